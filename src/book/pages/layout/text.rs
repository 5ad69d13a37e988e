//! How much room words take, estimated before Typst sets them. Widths are in ems.

use std::collections::BTreeSet;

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
