//! The designs that a book can have. Each is drawn by `theme-NAME.typ` and `cover-NAME.typ`.

use serde::Serialize;

use super::{Book, Colour, Ink, Paint};
use crate::model::named_enum;

named_enum! {
    #[derive(Default)]
    pub(crate) enum Theme as "theme" {
        #[default]
        Modern = "modern",
        Classic = "classic",
        Playful = "playful",
    }
}

/// The embedded font families, which a book may name without a file.
pub(super) const FAMILIES: &[&str] = &["Inter", "Source Serif 4", "Playfair Display", "Nunito", "Fredoka"];

/// Two of the embedded font families.
#[derive(Clone, Copy)]
pub(crate) struct Typefaces {
    /// For text and digits. None is wider than Inter, by which layouts make room for captions.
    pub text: &'static str,
    /// For titles.
    pub display: &'static str,
}

impl Typefaces {
    /// It has the most characters, so it stands behind every other.
    pub const INTER: Self = Self { text: "Inter", display: "Inter" };
}

/// The font families that a document is set in, once the user's are put before the theme's.
#[derive(Clone, Serialize)]
pub(crate) struct Families {
    /// For text, in order of preference.
    #[serde(rename = "fonts")]
    pub text: Vec<String>,
    /// For titles, likewise.
    #[serde(rename = "display_fonts")]
    pub display: Vec<String>,
    /// It has a regular and a bold, by which an answer tells its givens from the rest.
    #[serde(rename = "digit_font")]
    pub digits: String,
    /// For the digits of an unsolved puzzle, which need only one weight.
    #[serde(rename = "given_font")]
    pub givens: String,
    /// The text's family has an italic, and the book may use it.
    pub italics: bool,
}

impl Theme {
    /// Large print takes no serif.
    pub fn typefaces(self, large_print: bool) -> Typefaces {
        match self {
            Self::Modern => Typefaces::INTER,
            Self::Classic if large_print => Typefaces::INTER,
            Self::Classic => Typefaces { text: "Source Serif 4", display: "Playfair Display" },
            Self::Playful => Typefaces { text: "Nunito", display: "Fredoka" },
        }
    }

    fn cover_colour(self) -> Colour {
        match self {
            Self::Modern => Colour::NAVY,
            Self::Classic => Colour::BURGUNDY,
            Self::Playful => Colour::YELLOW,
        }
    }
}

/// The tones of a colour interior's one colour.
#[derive(Serialize)]
pub(crate) struct Accent {
    /// For titles, and for the ground of white figures.
    lettering: Paint,
    ornament: Paint,
    /// For shaded cells. It is as dark as the grey that it replaces.
    shade: Paint,
}

/// The share of white's light that a colour gives.
fn luminance(colour: Colour) -> f64 {
    let [red, green, blue] = <[u8; 3]>::from(colour).map(|channel| libm::pow(f64::from(channel) / 255.0, 2.2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// `colour`, mixed with as little of `other` as gives it a luminance that `suits`.
fn toned(colour: Colour, other: Colour, suits: impl Fn(f64) -> bool) -> Colour {
    let mut tones = (0..100).map(|percent| colour.mixed(other, f64::from(percent) / 100.0));
    tones.find(|&tone| suits(luminance(tone))).unwrap_or(other)
}

impl Book {
    /// Nothing for an interior in black ink.
    pub fn accent(&self) -> Option<Accent> {
        let separation = self.printer.rules().separation.as_ref();
        let paint = |tone: Colour| if separation.is_some() { tone.for_small_print() } else { tone }.paint(separation);
        (self.ink != Ink::Black).then(|| {
            let colour = self.style.colour.unwrap_or(self.cover_colour());
            let ornament = toned(colour, Colour::BLACK, |light| light <= 0.7);
            Accent {
                lettering: paint(toned(colour, Colour::BLACK, |light| light <= 0.25)),
                ornament: paint(ornament),
                shade: paint(toned(ornament, Colour::WHITE, |light| light >= 0.72)),
            }
        })
    }

    pub fn cover_colour(&self) -> Colour {
        self.cover.colour.unwrap_or(self.theme.cover_colour())
    }
}
