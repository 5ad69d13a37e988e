//! `[style]`: the design of the pages, over that of the theme.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result};
use serde::{Deserialize, Deserializer, Serialize, de};
use toml::{Table, Value};

use super::furniture::{Quotation, QuotationsFile, RunningLine};
use super::keys::{KeyValue, choice_values, keys};
use super::kind::{Content, Kind};
use super::look::FAMILIES;
use super::values::from_text;
use super::{CaptionWording, Colour, Length};
use crate::model::named_enum;

choice_values!(CaptionPosition, Weight);
choice_values!(PageNumberPosition as |position| match position {
    PageNumberPosition::Outside => "Bottom, outside",
    PageNumberPosition::Centre => "Bottom, centre",
    PageNumberPosition::Top => "Top, outside",
});

keys! {
    #[serde(default)]
    pub(crate) struct Style {
        /// Prints each puzzle's id, such as `sandwich-tough-7`, in small type. If you turn this off, a setter's name is
        /// still printed.
        #[key(label = "Puzzle ids")]
        pub id: bool = true,
        /// Prints dots beside each puzzle, which show how hard it is.
        #[key(label = "Difficulty dots")]
        pub rating: bool = true,
        /// Prints beside each puzzle the page on which its answer is.
        #[key(label = "Page of the answer")]
        pub answer_line: bool = true,
        /// Gives each puzzle a line on which the reader can write the time taken.
        #[key(label = "Line for the time taken")]
        pub time_line: bool,
        /// Your own wording of each puzzle's title, such as `"Puzzle {number}"`. gridpress also fills in `{level}`,
        /// `{variant}` and `{date}`.
        #[key(label = "Title of each puzzle")]
        pub caption: Option<CaptionWording>,
        /// Where each puzzle's title is printed. Unless you choose, it is above the grid, or beside the grid if that
        /// makes the grid clearly larger.
        #[key(label = "Place of the puzzle's title")]
        pub caption_position: Option<CaptionPosition>,
        /// The white space round a page, such as `"0.75in"` or `"18mm"`. Give one length for all sides, or one for each
        /// of `top`, `bottom`, `inside` and `outside`. The inside margin widens by itself if the binding needs more.
        #[key(label = "Margins")]
        pub margin: Option<Margin>,
        /// The size of the digits, from 60% to 130% of the usual size.
        pub digit_size: Option<Percent<60, 130>>,
        /// How heavy a puzzle's digits are.
        pub digit_weight: Option<Weight>,
        /// The thickness of a grid's lines, from 50% to 300% of the usual thickness. No line gets thinner than a
        /// printer allows.
        #[key(label = "Thickness of grid lines")]
        pub line_weight: Option<Percent<50, 300>>,
        /// How dark the lines between cells are, from 20%, a pale grey, to 100%, which is black.
        #[key(label = "Darkness of grid lines")]
        pub line_ink: Option<Percent<20, 100>>,
        /// The name of the font for titles. It may be a built-in font or one of your own.
        #[key(suggests = FAMILIES)]
        pub title_font: Option<String>,
        /// The name of the font for running text.
        #[key(suggests = FAMILIES)]
        pub text_font: Option<String>,
        /// The name of the font for the digits in the grids.
        #[key(suggests = FAMILIES)]
        pub digit_font: Option<String>,
        /// The colour of titles, numbers and ornaments, if the pages print in colour. Unless you choose, it is the
        /// colour of the cover.
        #[key(label = "Accent colour")]
        pub colour | "color": Option<Colour>,
        /// The words at the top of each page. gridpress fills in `{title}`, `{chapter}`, `{series}` and `{author}`.
        /// Words before a `|` go near the spine, and words after it go at the outer edge. To have no words there, give
        /// only a `|`.
        #[key(label = "Running head")]
        pub head: Option<RunningLine>,
        /// The words at the bottom of each page. Write them in the same way as those at the top.
        #[key(label = "Running foot")]
        pub foot: Option<RunningLine>,
        /// Where the page number is printed.
        #[key(label = "Page numbers")]
        pub page_number: PageNumberPosition,
        /// A picture with an empty middle, which frames each page. It is stretched to fit within the margins.
        #[key(accepts = Content::Picture, rival = "background")]
        pub frame: Option<PathBuf>,
        /// A picture that fills each page and runs off its edges. Unless the picture is pale, it shows only in the
        /// margins.
        #[key(accepts = Content::Picture, rival = "frame")]
        pub background: Option<PathBuf>,
        /// A picture for the pages that open sections. A section's own picture takes its place.
        #[key(label = "Picture on openers", accepts = Content::Picture)]
        pub opener_picture: Option<PathBuf>,
        /// Quotations to print under the puzzles, one on each page in turn. Put ` -- ` before the name of a quotation's
        /// author.
        #[key(rival = "quotations_file")]
        pub quotations: Vec<Quotation>,
        /// A text file with a quotation on each line, in place of typed quotations.
        #[key(label = "Quotations from a file", rival = "quotations")]
        pub quotations_file: Option<QuotationsFile>,
    }
}

named_enum! {
    pub(crate) enum CaptionPosition as "caption position" {
        Above = "above" | "top",
        Below = "below" | "bottom",
        Beside = "beside" | "side",
    }
}

named_enum! {
    #[derive(Default)]
    pub(crate) enum PageNumberPosition as "page number position" {
        #[default]
        Outside = "outside" | "bottom-outside",
        Centre = "centre" | "center" | "bottom-centre" | "bottom-center",
        Top = "top" | "top-outside",
    }
}

named_enum! {
    pub(crate) enum Weight as "weight" {
        Regular = "regular" | "normal",
        Bold = "bold",
        Black = "black" | "heavy",
    }
}

/// A whole percentage from `LEAST` to `MOST`. Templates get it as a factor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Percent<const LEAST: u16, const MOST: u16>(u16);

impl<const LEAST: u16, const MOST: u16> Percent<LEAST, MOST> {
    pub fn factor(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl<const LEAST: u16, const MOST: u16> FromStr for Percent<LEAST, MOST> {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let percent = text.trim().trim_end_matches('%').trim().parse().ok().filter(|it| (LEAST..=MOST).contains(it));
        percent.map(Self).with_context(|| {
            format!("`{text}` is not a percentage from {LEAST} to {MOST}; write a whole one, such as \"{MOST}%\"")
        })
    }
}

impl<'de, const LEAST: u16, const MOST: u16> Deserialize<'de> for Percent<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from_text(from)
    }
}

impl<const LEAST: u16, const MOST: u16> Serialize for Percent<LEAST, MOST> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.factor().serialize(serializer)
    }
}

impl<const LEAST: u16, const MOST: u16> KeyValue for Percent<LEAST, MOST> {
    fn kind() -> Kind {
        Kind::Percent { least: LEAST, most: MOST }
    }

    fn to_toml(&self) -> Option<Value> {
        Some(format!("{}%", self.0).into())
    }
}

/// The margins that a book states. A side that has none keeps ours.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, remote = "Self")]
pub(crate) struct Margin {
    pub top: Option<Length>,
    pub bottom: Option<Length>,
    pub inside: Option<Length>,
    pub outside: Option<Length>,
}

impl<'de> Deserialize<'de> for Margin {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let fault = |error: toml::de::Error| de::Error::custom(error.message());
        match Value::deserialize(from)? {
            sides @ Value::Table(_) => Self::deserialize(sides).map_err(fault),
            all => {
                let all = Some(Length::deserialize(all).map_err(fault)?);
                Ok(Self { top: all, bottom: all, inside: all, outside: all })
            }
        }
    }
}

impl KeyValue for Margin {
    fn kind() -> Kind {
        Kind::Sides
    }

    fn to_toml(&self) -> Option<Value> {
        let sides = [("top", self.top), ("bottom", self.bottom), ("inside", self.inside), ("outside", self.outside)];
        let stated = sides.into_iter().filter_map(|(side, length)| Some((side.to_owned(), length.to_toml()?)));
        Some(Table::from_iter(stated).into())
    }
}
