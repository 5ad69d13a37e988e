//! The colours that a theme puts with a cover's own.

use std::collections::BTreeMap;

use crate::book::file::{Colour, Paint, Separation, Theme};

const CREAM: Colour = Colour::from_hex(0xf8f0dc);
const GOLD: Colour = Colour::from_hex(0xdcb66a);
const INDIGO: Colour = Colour::from_hex(0x2a2163);
/// Coral, turquoise, violet, yellow and sky blue.
const BRIGHT: [Colour; 5] = [
    Colour::from_hex(0xe8405a),
    Colour::from_hex(0x0fa3a3),
    Colour::from_hex(0x7a55d6),
    Colour::YELLOW,
    Colour::from_hex(0x8fd3ff),
];

pub(super) struct Palette {
    ground: Colour,
    /// A tone of the ground, for a faint pattern on it.
    pattern: Colour,
    pub lettering: Colour,
    /// For what must catch the eye, and two more for decoration.
    accents: [Colour; 3],
    on_accent: Colour,
    /// What a puzzle stands on, and its ink.
    paper: Colour,
    grid: Colour,
}

impl Palette {
    pub fn new(theme: Theme, ground: Colour) -> Self {
        // Of two colours, the one that stands out on the ground.
        let against = |dark, light| if ground.is_light() { dark } else { light };
        match theme {
            Theme::Modern => {
                let deep = against(Colour::NAVY, ground.deepened());
                Self {
                    ground,
                    pattern: ground.mixed(against(Colour::BLACK, Colour::WHITE), 0.09),
                    lettering: against(Colour::BLACK, Colour::WHITE),
                    accents: [against(Colour::NAVY, Colour::YELLOW); 3],
                    on_accent: against(ground, deep),
                    paper: Colour::WHITE,
                    grid: deep,
                }
            }
            Theme::Classic => {
                let deep = ground.deepened().mixed(Colour::BLACK, 0.45);
                let gilt = if GOLD.reads_on(ground) { GOLD } else { CREAM };
                Self {
                    ground,
                    pattern: ground.mixed(gilt, 0.09),
                    lettering: against(deep, CREAM),
                    accents: [against(Colour::BURGUNDY, gilt); 3],
                    on_accent: against(CREAM, deep),
                    paper: CREAM,
                    grid: deep,
                }
            }
            Theme::Playful => {
                let mut accents = BRIGHT;
                accents.sort_by_key(|colour| colour.resembles(ground));
                let [first, second, third, ..] = accents;
                Self {
                    ground,
                    pattern: ground.mixed(Colour::WHITE, if ground.is_light() { 0.3 } else { 0.08 }),
                    lettering: against(INDIGO, Colour::WHITE),
                    accents: [first, second, third],
                    on_accent: if first.is_light() { INDIGO } else { Colour::WHITE },
                    paper: Colour::WHITE,
                    grid: INDIGO,
                }
            }
        }
    }

    /// By the names that templates use.
    pub fn paints(&self, separation: Option<&Separation>) -> BTreeMap<&'static str, Paint> {
        let [accent, second, third] = self.accents;
        let small = |colour: Colour| if separation.is_some() { colour.for_small_print() } else { colour };
        let colours = [
            ("ground", self.ground),
            ("pattern", self.pattern),
            ("lettering", small(self.lettering)),
            ("accent", accent),
            ("second", second),
            ("third", third),
            ("on_accent", small(self.on_accent)),
            ("card", Colour::WHITE),
            ("paper", self.paper),
            ("grid", small(self.grid)),
            ("shade", small(self.grid.mixed(self.paper, 0.85))),
        ];
        colours.into_iter().map(|(name, colour)| (name, colour.paint(separation))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_can_be_read_on_a_cover_of_any_colour() {
        let steps = || (0..=255).step_by(15);
        let grounds =
            steps().flat_map(|red| steps().flat_map(move |green| steps().map(move |blue| [red, green, blue])));
        for ground in grounds {
            for &theme in Theme::ALL {
                let palette = Palette::new(theme, ground.into());
                assert!(palette.lettering.reads_on(palette.ground), "{theme} on {ground:?}");
                assert!(palette.on_accent.reads_on(palette.accents[0]), "{theme} on {ground:?}");
                assert!(palette.grid.reads_on(palette.paper), "{theme} on {ground:?}");
            }
        }
    }
}
