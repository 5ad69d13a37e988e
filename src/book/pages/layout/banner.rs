//! The top of a worksheet: lines for a name and a date, the title, and the rule.

use serde::Serialize;

use super::text::{Text, lines_of};
use crate::book::Sheet;

const LEAST_TYPE_FOR_CHILDREN: f64 = 13.0;

#[derive(Clone)]
pub(crate) struct BannerWords {
    title: Vec<Text>,
    rule: Vec<Text>,
    is_for_children: bool,
}

/// In points.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Banner {
    title_type: f64,
    rule_type: f64,
    pub height: f64,
}

impl BannerWords {
    pub fn new(title: &str, rule: &str, is_for_children: bool) -> Self {
        let paragraphs = |text: &str| text.split("\n\n").filter_map(|paragraph| Text::of([paragraph])).collect();
        Self { title: paragraphs(title), rule: paragraphs(rule), is_for_children }
    }

    /// Nothing if a word is wider than the sheet.
    pub(super) fn on(&self, sheet: &Sheet) -> Option<Banner> {
        let body = sheet.sizes.body_type;
        let rule_type = if self.is_for_children { body.max(LEAST_TYPE_FOR_CHILDREN) } else { body };
        // A title's letters are heavy, and so a tenth wider. One with a very long word is set smaller.
        let title_at = |size: f64| Some((size, lines_of(&self.title, sheet.text_width() / (1.1 * size))?));
        let (title_type, title_lines) = title_at(1.6 * body).or_else(|| title_at(body))?;
        // Sentences have more spaces and narrow letters than captions do.
        let rule_lines = lines_of(&self.rule, 1.1 * sheet.text_width() / rule_type)?;

        let name_and_date = 3.6 * body;
        let title = 1.25 * title_type * title_lines as f64;
        let rule = (1.4 * rule_lines as f64 + 0.5 * self.rule.len() as f64 + 1.0) * rule_type;
        Some(Banner { title_type, rule_type, height: name_and_date + title + rule })
    }
}
