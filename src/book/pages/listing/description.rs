//! A draft of a book's description, in its own language. It claims only what is true of the book.

use super::Listing;
use crate::book::pages::promises::Promise;
use crate::book::pages::prose::paragraphs;

/// What the description lists, of a book that keeps the promise.
const FEATURES: [(Promise, &str); 9] = [
    (Promise::LargePrint, "description.large-print"),
    (Promise::Dated, "description.dated"),
    (Promise::Unique, "description.unique"),
    (Promise::NoGuessing, "description.no-guessing"),
    (Promise::Rules, "description.rules"),
    (Promise::Lessons, "description.lessons"),
    (Promise::Hints, "description.hints"),
    (Promise::AnswersAtTheBack, "description.answers"),
    (Promise::SeparateKey, "description.separate-key"),
];

impl Listing<'_> {
    /// Each paragraph is one line, to be pasted into a form.
    pub(super) fn description(&self) -> String {
        let contents = self.contents;
        let blurb = contents
            .book
            .cover
            .blurb
            .clone()
            .unwrap_or_else(|| contents.book.symbols.spelt_out(&contents.default_blurb()));
        let features: Vec<_> = contents.promises(&FEATURES).iter().map(|feature| format!("• {feature}")).collect();
        let own = [self.summary(), features.join("\n")].into_iter().filter(|paragraph| !paragraph.is_empty());
        paragraphs(&blurb, " ").into_iter().chain(own).collect::<Vec<_>>().join("\n\n")
    }

    fn summary(&self) -> String {
        let (words, records) = (&self.contents.fitted_words, self.contents.records());
        let list = |counts: Vec<(&str, usize)>| match counts[..] {
            [(only, _)] => only.to_owned(),
            _ => words.all_of(counts.iter().map(|(name, count)| format!("{name} ({count})"))),
        };
        let kinds = list(self.contents.counts_by_kind());
        let levels = list(self.contents.levels());
        let count = records.count();
        let opening = if count == 1 { "description.one" } else { "description.count" };
        let sentences = [
            words.fill(opening, &[("count", &count), ("kinds", &kinds)]),
            words.fill("description.levels", &[("levels", &levels)]),
        ];
        sentences.join(" ")
    }
}
