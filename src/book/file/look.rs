//! The designs that a book can have. Each is drawn by `theme-NAME.typ` and `cover-NAME.typ`.

use serde::Serialize;

use super::{Book, Colour};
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

impl Book {
    pub fn cover_colour(&self) -> Colour {
        self.cover.colour.unwrap_or(self.theme.cover_colour())
    }
}
