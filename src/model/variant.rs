//! The levels, and what follows from a variant's row.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::{Extent, Figure, Goal, Shape, Spec, Tiling, UnknownName, Variant, named_enum, written_by_name};
use crate::rules::Rule;

named_enum! {
    /// How much a puzzle gives away. Easier levels compare as less.
    #[non_exhaustive]
    pub enum Level as "level" {
        /// For some variants alone: the most of all. Its number is -1, so that the common levels count from 0.
        Beginner numbered -1 = "beginner",
        /// The most of the levels that every variant has. Also called easy.
        Gentle = "gentle" | "easy",
        /// Also called medium.
        Standard = "standard" | "medium",
        /// Also called hard.
        Tough = "tough" | "hard",
        /// The least of the levels that every variant has.
        Expert = "expert",
        /// For sandwich alone: every clue, and hardly any givens.
        Master = "master",
        /// For sandwich alone: few givens, and only some of the clues.
        Sparse = "sparse",
    }
}

impl Level {
    /// The four levels that every variant has, rising. [`Variant::levels`] may list more.
    pub const COMMON: &'static [Self] = &[Self::Gentle, Self::Standard, Self::Tough, Self::Expert];
}

/// A level that a variant does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NoSuchLevel {
    variant: Variant,
    level: Level,
}

impl fmt::Display for NoSuchLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { variant, level } = *self;
        if variant == variant.listed() {
            let levels = Vec::from_iter(variant.levels().map(Level::name)).join(", ");
            return write!(f, "{variant} has no level {level}; its levels are {levels}");
        }
        let sizes = Variant::ALL.iter().filter(|listed| listed.family() == variant.family());
        let sizes = Vec::from_iter(sizes.map(|listed| listed.name())).join(", ");
        write!(
            f,
            "gridpress makes no {variant} puzzles, and only reads their codes; the sizes that it makes are {sizes}"
        )
    }
}

impl Variant {
    /// The name that it shares with its other sizes, such as "killer".
    pub(crate) fn family(self) -> &'static str {
        self.spec().family
    }

    /// Itself, or for a kakuro of another size, the one of [`Self::ALL`] whose words and lessons serve for it.
    pub(crate) fn listed(self) -> Self {
        let Self::OtherKakuro(extent) = self else { return self };
        let distance = |variant: Self| Some((variant.extent()?.area().abs_diff(extent.area()), variant));
        Self::ALL.iter().copied().filter_map(distance).min().expect("some kakuros are listed").1
    }

    /// The size of a kakuro.
    pub(crate) fn extent(self) -> Option<Extent> {
        if let Tiling::Blocked(extent) = self.spec().shape.tiling { Some(extent) } else { None }
    }

    /// The variant's figure. It lacks a jigsaw's regions and a kakuro's blocks, which only
    /// [`Puzzle::figure`](super::Puzzle::figure) has.
    pub(crate) fn figure(self) -> &'static Figure {
        static FIGURES: [OnceLock<Box<Figure>>; Variant::ALL.len() + Extent::COUNT] = [const { OnceLock::new() }; _];
        FIGURES[self.index()].get_or_init(|| Box::new(Figure::new(self.spec().shape)))
    }

    pub(crate) fn rules(self) -> &'static [Rule] {
        self.spec().rules
    }

    pub(crate) fn is_sudoku(self) -> bool {
        self.spec().shape.is_sudoku()
    }

    /// Whether it is one grid of lines and boxes, with no rule of its own.
    pub(crate) fn is_plain(self) -> bool {
        self.rules().is_empty() && self.spec().shape == self.spec().shape.plain()
    }

    /// Its levels in their order: those of [`Level::COMMON`], and any of its own.
    pub fn levels(self) -> impl Iterator<Item = Level> + Clone {
        self.spec().goals.iter().map(|goal| goal.level)
    }

    pub(crate) fn goal(self, level: Level) -> Result<&'static Goal, NoSuchLevel> {
        self.spec().goals.iter().find(|goal| goal.level == level).ok_or(NoSuchLevel { variant: self, level })
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let name = word.trim().to_lowercase();
        let of_size = |extent: Extent| Self::spelt(extent.name()).unwrap_or(Self::OtherKakuro(extent));
        Self::spelt(&name).or_else(|| Extent::named(&name).map(of_size)).ok_or_else(|| UnknownName {
            what: "variant",
            word: word.to_owned(),
            choices: Self::ALL.iter().map(|variant| variant.name()).collect(),
        })
    }
}

written_by_name!(Variant);

impl Extent {
    /// The variant's row of data. A kakuro that has no row gets that of the nearest size, with its bands scaled to its
    /// area.
    pub(super) fn spec(self) -> &'static Spec {
        static SPECS: [OnceLock<Box<Spec>>; Extent::COUNT] = [const { OnceLock::new() }; _];
        SPECS[self.index()].get_or_init(|| {
            let nearest = Variant::OtherKakuro(self).listed();
            let scaled = |band: u32| band * self.area() as u32 / nearest.figure().cell_count() as u32;
            let bands = nearest.spec().bands.map(scaled);
            Box::new(Spec { shape: Shape::blocked(self), goals: &[], bands, ..*nearest.spec() })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kakuro_may_have_any_size_within_the_limit() {
        let read = |name: &str| name.parse::<Variant>().ok();
        assert_eq!([read("Kakuro"), read("kakuro09×9")], [Some(Variant::Kakuro9); 2]);
        assert_eq!([read("kakuro1x9"), read("kakuro9x31"), read("kakuro9")], [None; 3]);
        let wide = read("KAKURO11×19").unwrap();
        assert_eq!((wide.name(), wide.listed(), wide.levels().count()), ("kakuro11x19", Variant::Kakuro15, 0));
        assert_eq!((wide.figure().height(), wide.figure().width()), (12, 20));
    }
}
