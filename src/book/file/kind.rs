//! The types of the keys' values, in as much detail as a message, a control or a schema needs.

use std::fmt;

use serde::Serialize;

use super::keys::Key;

/// The type of a key's value. It displays as the words that messages and the reference use for it.
pub(crate) enum Kind {
    Switch,
    Text {
        is_long: bool,
    },
    /// It is whole, and not negative.
    Number,
    Date,
    Colour,
    Percent {
        least: u16,
        most: u16,
    },
    Path(Content),
    /// The `subject` is the name of the enum, such as `Variant`. The `spellings` are all that are read, in any case.
    OneOf {
        subject: &'static str,
        choices: Vec<Choice>,
        spellings: &'static [&'static str],
    },
    /// Any other value that is read from its text, with the words that describe it, such as "an ISBN".
    Form(&'static str),
    /// One length, or a table with one for any of a page's sides.
    Sides,
    Symbols,
    /// A table of texts, by the names of the phrases that they replace.
    Phrases,
    List(Box<Kind>),
    /// Its keys are looked up when they are needed, since an edition has the keys of the book that holds it.
    Table(fn() -> &'static [Key]),
}

/// What the file at a path is to hold.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Content {
    Picture,
    Font,
    Markdown,
    /// A PDF, or a picture of a page.
    Pages,
    Any,
}

/// A value as a book file has it, and as a menu shows it.
#[derive(Serialize)]
pub(crate) struct Choice {
    pub name: &'static str,
    pub label: String,
}

impl Choice {
    pub fn new(name: &'static str, label: impl Into<String>) -> Self {
        Self { name, label: label.into() }
    }
}

/// "Large print" for `large_print`.
pub(super) fn in_words(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if matches!(letter, '_' | '-') { ' ' } else { letter });
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

impl Kind {
    /// Whether a value that is not in quotes, such as a number, is read as if it were.
    pub(super) fn takes_bare_values(&self) -> bool {
        !matches!(
            self,
            Self::Switch | Self::Text { .. } | Self::Path(_) | Self::OneOf { .. } | Self::List(_) | Self::Table(_)
        )
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Switch => "`true` or `false`",
            Self::Text { .. } => "text",
            Self::Number => "a whole number",
            Self::Date => "a date such as 2027-01-31",
            Self::Colour => "a colour",
            Self::Percent { .. } => "a percentage",
            Self::Path(_) => "a path",
            Self::OneOf { choices, .. } => {
                return write!(f, "one of `{}`", Vec::from_iter(choices.iter().map(|it| it.name)).join("`, `"));
            }
            Self::Form(words) => words,
            Self::Sides => "a length, or a table of them",
            Self::Symbols => "a name, characters, or a list of pictures",
            Self::Phrases => "a table of phrases",
            Self::List(item) => return write!(f, "a list, each item {item}"),
            Self::Table(_) => "a table",
        })
    }
}
