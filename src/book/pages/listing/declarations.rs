//! What a printer's form asks about how a book was made, and where the printer will not sell it.

use super::Listing;
use super::facts::{Row, row};
use crate::book::Printer;
use crate::book::pages::promises::Promise;
use crate::language::Language;

impl Listing<'_> {
    pub(super) fn declarations(&self) -> Vec<Row> {
        let book = self.contents.book;
        let translation = match book.language {
            Language::English => "no",
            _ => "yes: the same text, from English",
        };
        let mut rows = vec![
            row("Source of puzzles", self.source_of_puzzles()),
            row("AI-written text", self.model_written_text()),
            row("AI translation", translation),
            row("AI images", "no: an algorithm draws the grids and the ornaments"),
            row("Your own parts", "declare any words or pictures of yours that an AI tool made"),
        ];
        let restriction = match book.printer {
            Printer::Kdp => Some("KDP's Expanded Distribution does not accept puzzle books, so leave it off"),
            Printer::Ingram => {
                Some("IngramSpark may refuse \"content created using automated means\", so ask it first")
            }
            Printer::Lulu => Some("Lulu's Global Distribution excludes puzzle books, but its own shop takes them"),
            Printer::Home => None,
        };
        rows.extend(restriction.map(|restriction| row("Distribution", restriction)));
        rows
    }

    fn source_of_puzzles(&self) -> String {
        let records = self.contents.records();
        match (records.clone().filter(|record| record.id().is_some()).count(), records.count()) {
            (0, _) => "your own files, so declare how they were made".to_owned(),
            (made, all) if made == all => "an algorithm, with no AI model".to_owned(),
            (made, all) => {
                format!("an algorithm, with no AI model, for {made} of {all}, and your own files for the rest")
            }
        }
    }

    /// Every book has some of our words, if only as headings.
    fn model_written_text(&self) -> String {
        let (contents, book) = (self.contents, self.contents.book);
        let parts = [
            (contents.keeps(Promise::Rules) || book.worksheets, "the rules"),
            (contents.keeps(Promise::Lessons), "the lessons"),
            (contents.keeps(Promise::Hints), "the hints"),
            (book.subtitle.is_none() && contents.subtitle().is_some(), "the subtitle"),
            (book.cover.blurb.is_none(), "the blurb"),
            (true, "the headings and other fixed phrases"),
        ];
        let parts = Vec::from_iter(parts.into_iter().filter_map(|(has_it, part)| has_it.then_some(part)));
        format!("yes: {}, and the draft description below", parts.join(", "))
    }
}
