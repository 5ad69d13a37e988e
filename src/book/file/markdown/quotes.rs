//! What a straight quote in Markdown stands for. The parser curls them for English, and each language has its own.

use serde::Serialize;

/// It completes the phrase key `quotation.NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Mark {
    Open,
    Close,
    OpenSingle,
    CloseSingle,
}

/// The quotations of one paragraph.
#[derive(Default)]
pub(super) struct Quotes {
    single_is_open: bool,
}

impl Quotes {
    /// The mark that the parser has made `curled` from what was `typed`; none for other text, or for an apostrophe.
    pub fn mark(&mut self, typed: &str, curled: &str, following: &str) -> Option<Mark> {
        match (typed, curled) {
            ("\"", "“") => Some(Mark::Open),
            ("\"", "”") => Some(Mark::Close),
            ("'", "‘") => {
                self.single_is_open = true;
                Some(Mark::OpenSingle)
            }
            ("'", "’") if self.single_is_open && !following.starts_with(char::is_alphanumeric) => {
                self.single_is_open = false;
                Some(Mark::CloseSingle)
            }
            _ => None,
        }
    }
}
