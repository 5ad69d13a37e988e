//! A draft of a book's description, in its own language. It claims only what is true of the book.

use super::{Listing, tally};
use crate::catalog::Record;
use crate::logic::Technique;

impl Listing<'_> {
    /// Each paragraph is one line, to be pasted into a form.
    pub(super) fn description(&self) -> String {
        let blurb = self.contents.book.cover.blurb.iter().flat_map(|blurb| paragraphs(blurb));
        let features: Vec<_> = self.features().map(|feature| format!("• {feature}")).collect();
        let own = [self.summary(), features.join("\n")].into_iter().filter(|paragraph| !paragraph.is_empty());
        blurb.chain(own).collect::<Vec<_>>().join("\n\n")
    }

    fn summary(&self) -> String {
        let (words, records) = (&self.contents.fitted_words, self.contents.records());
        let variants = tally(records.clone().map(Record::variant));
        let mut levels = tally(records.clone().map(Record::level));
        levels.sort();

        let list = |counts: Vec<(&str, usize)>| match counts[..] {
            [(only, _)] => only.to_owned(),
            _ => words.all_of(counts.iter().map(|(name, count)| format!("{name} ({count})"))),
        };
        let kinds = list(variants.iter().map(|&(variant, count)| (words.variant(variant), count)).collect());
        let levels = list(levels.iter().map(|&(level, count)| (words.level(level), count)).collect());
        let count = records.count();
        let opening = if count == 1 { "description.one" } else { "description.count" };
        let sentences = [
            words.fill(opening, &[("count", &count), ("kinds", &kinds)]),
            words.fill("description.levels", &[("levels", &levels)]),
        ];
        sentences.join(" ")
    }

    fn features(&self) -> impl Iterator<Item = &str> {
        let (contents, book) = (self.contents, self.contents.book);
        let has_answers = self.page_map.iter().all(|pages| pages.answer.is_some());
        let claims = [
            ("description.large-print", book.large_print),
            ("description.dated", contents.sections.iter().all(|section| !section.dates.is_empty())),
            ("description.unique", true),
            ("description.no-guessing", contents.records().all(|record| record.rating.hardest != Technique::Trial)),
            ("description.rules", self.chapter("rules.title").is_some()),
            ("description.lessons", book.pages.lessons),
            ("description.hints", self.chapter("hints.title").is_some()),
            ("description.answers", has_answers && !book.separate_key),
            ("description.separate-key", has_answers && book.separate_key),
        ];
        claims.into_iter().filter(|&(_, holds)| holds).map(|(key, _)| contents.fitted_words.get(key))
    }
}

/// An empty line starts a paragraph, as on the cover.
fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(|lines| lines.join(" ")).collect()
}
