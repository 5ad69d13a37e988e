//! How much room words take in the book's fonts. Lengths are in points.

use std::collections::BTreeSet;

/// Knows the widths of letters in the fonts of a book's text.
pub(crate) trait Ruler {
    /// How far a letter moves the next one along, in ems.
    fn advance(&self, letter: char, is_bold: bool) -> f64;
}

/// Kerning draws most pairs of letters together, but it sets a few apart.
const KERNING_ALLOWANCE: f64 = 1.01;

/// Type of one size and weight.
#[derive(Clone, Copy)]
pub(super) struct Type<'a> {
    pub ruler: &'a dyn Ruler,
    pub size: f64,
    pub is_bold: bool,
}

/// A paragraph in each of the forms that it takes from one puzzle to the next, as the widths of its words.
#[derive(Clone)]
pub(super) struct Text(Vec<Vec<Word>>);

#[derive(Clone, Copy)]
struct Word {
    width: f64,
    /// The space after it, which vanishes at the end of a line.
    space: f64,
}

impl Type<'_> {
    pub fn width(self, words: &str) -> f64 {
        let ems: f64 = words.chars().map(|letter| self.ruler.advance(letter, self.is_bold)).sum();
        KERNING_ALLOWANCE * ems * self.size
    }

    /// A paragraph that takes these forms, or nothing if it has none.
    ///
    /// Every digit counts as the widest. A thousand ids then have few forms, and a layout does not hang on its seeds.
    pub fn text(self, forms: impl IntoIterator<Item: AsRef<str>>) -> Option<Text> {
        let advance = |digit| self.ruler.advance(digit, self.is_bold);
        let widest = ('0'..='9').max_by(|&a, &b| advance(a).total_cmp(&advance(b)))?.to_string();
        let alike = |form: &str| form.replace(|letter: char| letter.is_ascii_digit(), &widest);
        let forms = BTreeSet::from_iter(forms.into_iter().map(|form| alike(form.as_ref())));
        let word = |word: &str| {
            let letters = word.trim_end_matches(' ');
            Word { width: self.width(letters), space: self.width(&word[letters.len()..]) }
        };
        let words = |form: &String| form.split_inclusive(may_end_a_line).map(word).collect();
        (!forms.is_empty()).then(|| Text(forms.iter().map(words).collect()))
    }
}

/// Chinese and Japanese have no spaces, and break after any character.
fn may_end_a_line(letter: char) -> bool {
    matches!(letter, ' ' | '-' | '\u{2e80}'..='\u{9fff}')
}

impl Text {
    /// Something of this width that is never broken.
    pub fn unbroken(width: f64) -> Self {
        Self(vec![vec![Word { width, space: 0.0 }]])
    }

    /// The width of its longest form, on one line.
    pub fn width(&self) -> f64 {
        self.0.iter().map(|words| words.iter().map(|word| word.width + word.space).sum()).fold(0.0, f64::max)
    }

    /// The narrowest column that holds each of its words.
    pub fn least_width(&self) -> f64 {
        self.0.iter().flatten().map(|word| word.width).fold(0.0, f64::max)
    }

    /// The most lines that it takes in a column this wide, or nothing if a word is wider.
    pub fn lines(&self, width: f64) -> Option<usize> {
        let mut most = 0;
        for words in &self.0 {
            let (mut lines, mut used) = (1, 0.0);
            for word in words {
                if word.width > width {
                    return None;
                }
                if used + word.width > width {
                    (lines, used) = (lines + 1, 0.0);
                }
                used += word.width + word.space;
            }
            most = most.max(lines);
        }
        Some(most)
    }
}
