//! The user's own wording of a puzzle's title.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use regex::{Captures, Regex};

use super::keys::{Kind, text_values};
use super::values::LINE_LIMIT;
use crate::model::named_enum;
use crate::text::{for_caption, with_apostrophes};

static IN_BRACES: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\{([^{}]*)\}").expect("the pattern is valid"));

named_enum! {
    pub(crate) enum Placeholder as "placeholder" {
        Number = "number",
        Level = "level",
        Variant = "variant",
        Date = "date",
    }
}

/// Words such as `Puzzle {number}`, in which every name in braces is a [`Placeholder`].
#[derive(Clone, Debug)]
pub(crate) struct CaptionWording(String);

text_values!(CaptionWording: Kind::Form("text"));

impl CaptionWording {
    pub fn has(&self, placeholder: Placeholder) -> bool {
        IN_BRACES.captures_iter(&self.0).any(|found| found[1].parse() == Ok(placeholder))
    }

    /// One puzzle's title. A value is never searched for placeholders of its own.
    pub fn fill<'a>(&self, value: impl Fn(Placeholder) -> &'a str) -> String {
        let wording = with_apostrophes(&for_caption(&self.0));
        let value = |found: &Captures| found[1].parse().map_or("", &value);
        IN_BRACES.replace_all(&wording, value).trim().to_owned()
    }
}

impl FromStr for CaptionWording {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let length = text.chars().count();
        ensure!(length <= LINE_LIMIT, "the caption has {length} characters; shorten it to {LINE_LIMIT} at most");
        for found in IN_BRACES.captures_iter(text) {
            found[1].parse::<Placeholder>()?;
        }
        let has_lone_brace = IN_BRACES.replace_all(text, "").contains(['{', '}']);
        ensure!(!has_lone_brace, "`{text}` has a brace without its partner; write a placeholder as {{number}}");
        Ok(Self(text.to_owned()))
    }
}

impl fmt::Display for CaptionWording {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
