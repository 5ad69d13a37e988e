//! How much room words take, estimated before Typst sets them. Widths are in ems.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::book::Sheet;

const AVERAGE_LETTER: f64 = 0.58;
/// A long word is most likely a seed, whose digits are wider than letters.
const DIGIT: f64 = 0.64;

/// A paragraph in each of the forms that it takes from one puzzle to the next, as the lengths of its words.
#[derive(Clone)]
pub(super) struct Text(BTreeSet<Vec<usize>>);

impl Text {
    /// Nothing if it has no form.
    pub fn of(forms: impl IntoIterator<Item: AsRef<str>>) -> Option<Self> {
        let words = |form: &str| form.split_inclusive([' ', '-', '\n']).map(|word| word.chars().count()).collect();
        let forms: BTreeSet<_> = forms.into_iter().map(|form| words(form.as_ref())).collect();
        (!forms.is_empty()).then_some(Self(forms))
    }

    /// A single word.
    pub fn unbroken(letters: usize) -> Self {
        Self([vec![letters]].into())
    }

    /// Of its longest form.
    pub fn letters(&self) -> usize {
        self.0.iter().map(|words| words.iter().sum()).max().unwrap_or(0)
    }

    /// On one line.
    pub fn width(&self) -> f64 {
        self.letters() as f64 * AVERAGE_LETTER
    }

    /// The narrowest column that holds each of its words.
    pub fn least_width(&self) -> f64 {
        self.0.iter().flatten().max().map_or(0.0, |&letters| letters as f64 * DIGIT)
    }

    /// The most lines that it takes in a column this wide, or nothing if a word is wider.
    pub fn lines(&self, width: f64) -> Option<usize> {
        let room = (width / AVERAGE_LETTER) as usize;
        let mut most = 0;
        for words in &self.0 {
            let (mut lines, mut used) = (1, 0);
            for &word in words {
                if word > room {
                    return None;
                }
                (lines, used) = if used + word <= room { (lines, used + word) } else { (lines + 1, word) };
            }
            most = most.max(lines);
        }
        Some(most)
    }
}

/// The lines of several paragraphs together.
pub(super) fn lines_of(paragraphs: &[Text], width: f64) -> Option<usize> {
    paragraphs.iter().map(|text| text.lines(width)).sum()
}

/// The width of several paragraphs on one line, a letter apart.
pub(super) fn width_in_a_row(paragraphs: &[Text]) -> f64 {
    paragraphs.iter().map(|text| text.width() + AVERAGE_LETTER).sum::<f64>() - AVERAGE_LETTER
}

const LEAST_TYPE_FOR_CHILDREN: f64 = 13.0;

/// The words at the top of a worksheet, under its lines for a name and a date.
#[derive(Clone)]
pub(crate) struct BannerWords {
    title: Vec<Text>,
    rule: Vec<Text>,
    is_for_children: bool,
}

/// The type sizes and the height of those words, in points.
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
