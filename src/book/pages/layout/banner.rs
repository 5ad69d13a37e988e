//! The words at the top of a worksheet, under its lines for a name and a date.

use serde::Serialize;

use super::text::{Ruler, Type};
use crate::book::Sheet;

const LEAST_TYPE_FOR_CHILDREN: f64 = 13.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct BannerWords<'a> {
    pub title: &'a str,
    /// The title that the book file gives the sheet's section.
    pub section: Option<&'a str>,
    /// An empty line stands between its paragraphs.
    pub rule: &'a str,
    pub is_for_children: bool,
}

/// The type sizes and the height of those words, in points.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Banner {
    title_type: f64,
    rule_type: f64,
    section: Option<String>,
    pub height: f64,
}

impl BannerWords<'_> {
    /// Nothing if a word is wider than the sheet.
    pub(super) fn on(&self, sheet: &Sheet, ruler: &dyn Ruler) -> Option<Banner> {
        let lines = |words: &str, separator: &str, size: f64, is_bold: bool| -> Option<usize> {
            let paragraphs = words.split(separator).map(|paragraph| paragraph.replace('\n', " "));
            paragraphs.map(|words| Type { ruler, size, is_bold }.text([words])?.lines(sheet.text_width())).sum()
        };
        let body = sheet.sizes.body_type;
        let rule_type = if self.is_for_children { body.max(LEAST_TYPE_FOR_CHILDREN) } else { body };
        // A title with a very long word is set smaller.
        let title_at = |size: f64| Some((size, lines(self.title, "\n", size, true)?));
        let (title_type, title_lines) = title_at(1.6 * body).or_else(|| title_at(body))?;
        let paragraphs = |words: &str, separator, is_bold| {
            let (lines, count) = (lines(words, separator, rule_type, is_bold)?, words.split(separator).count());
            Some((1.4 * lines as f64 + 0.5 * count as f64) * rule_type)
        };

        let name_and_date = 3.6 * body;
        let title = 1.25 * title_type * title_lines as f64;
        let section = self.section.map_or(Some(0.0), |section| paragraphs(section, "\n", true))?;
        let height = name_and_date + title + section + paragraphs(self.rule, "\n\n", false)? + rule_type;
        Some(Banner { title_type, rule_type, section: self.section.map(str::to_owned), height })
    }
}
