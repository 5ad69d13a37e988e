//! What the user says about a book.
//!
//! A [`BookFile`] is one file as it was typed. A [`Book`] is the settings that come of it, together with its earlier
//! volumes and any [`Overrides`]. [`keys`] describes each key once, for both.

mod amend;
mod blame;
mod book;
mod box_size;
mod calendar;
mod caption;
mod colour;
mod controls;
mod cover;
mod edition;
mod furniture;
mod isbn;
mod keys;
mod kind;
mod length;
mod look;
mod markdown;
mod mistakes;
mod origins;
mod overrides;
mod printer;
#[cfg(test)]
mod reference;
mod schema;
mod section;
mod separation;
mod sequel;
mod source;
mod spelling;
mod starter;
mod statement;
mod style;
mod values;
mod weekdays;
mod words;

pub(crate) use self::amend::Amendment;
pub(crate) use self::blame::{Blame, StatedTexts};
pub(crate) use self::book::{Audience, Book, Pages};
pub(crate) use self::box_size::BoxSize;
pub(crate) use self::calendar::{Calendar, Day, Span};
pub(crate) use self::caption::{CaptionWording, Placeholder};
pub(crate) use self::colour::{Colour, Paint};
pub(crate) use self::controls::key_catalog;
pub(crate) use self::edition::Editions;
pub(crate) use self::furniture::RunningLine;
pub(crate) use self::isbn::Isbn;
pub(crate) use self::keys::{KeyValue, Keys, Role, settings_of};
pub(super) use self::length::MILLIMETRE;
pub(crate) use self::length::{INCH, Length, Trim};
pub(crate) use self::look::{Accent, Families, Theme, Typefaces};
pub(crate) use self::markdown::{Markdown, PictureSource};
pub(crate) use self::origins::Origins;
pub(crate) use self::overrides::{DEFAULT_LEVELS, Overrides, Selection};
pub(crate) use self::printer::{Binding, Ink, Paper, Press, Printer};
pub(crate) use self::schema::json_schema;
pub(crate) use self::section::{Days, SectionFile, Source};
pub(crate) use self::separation::{Inks, PRESS_PROFILE, Separation};
pub(crate) use self::sequel::continued;
pub(crate) use self::source::BookFile;
pub(crate) use self::starter::Starter;
pub(crate) use self::style::{CaptionPosition, PageNumberPosition, Style, Weight};
pub(crate) use self::values::{PuzzleName, Whole};
pub(crate) use self::words::Phrase;
