//! `[style]`: which captions a puzzle has.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Style {
    pub id: bool,
    pub rating: bool,
    pub answer_line: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { id: true, rating: true, answer_line: true }
    }
}
