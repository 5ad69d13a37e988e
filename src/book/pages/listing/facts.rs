//! The text of a listing: a few tables, and the description.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Listing, tally};
use crate::book::file::{INCH, MILLIMETRE};
use crate::book::pages::promises::Promise;
use crate::book::{Ink, Isbn, Press, Printer, Trim};
use crate::language::Language;

/// A label and its value.
type Row = (String, String);

impl Listing<'_> {
    /// `spine` is absent until the user has copied it from the printer's cover template.
    pub fn text(&self, spine: Option<f64>) -> String {
        let blocks = [
            table("BOOK", self.names()),
            table(if self.is_for_screen() { "FILE" } else { "PRINT" }, self.make(spine)),
            table("PUZZLES", self.puzzles()),
            table("PAGES BY USE", self.pages_by_use()),
            table("PAGES BY CHAPTER", self.pages_by_chapter()),
            table("TO DECLARE", self.declarations()),
            format!("DESCRIPTION (a draft)\n{}\n", self.description()),
        ];
        blocks.join("\n")
    }

    fn is_for_screen(&self) -> bool {
        self.contents.book.printer.rules().is_screen
    }

    fn names(&self) -> Vec<Row> {
        let book = self.contents.book;
        let names = [
            ("Title", Some(self.contents.title().to_owned())),
            ("Subtitle", self.contents.subtitle()),
            ("Series", book.series.clone()),
            ("Volume", book.volume.map(|volume| volume.0.to_string())),
            ("Author", book.author.clone()),
            ("Publisher", book.publisher.clone()),
            ("Year", book.year.map(|year| year.0.to_string())),
            ("ISBN", book.isbn.as_ref().map(Isbn::hyphenated)),
            ("Language", Some(book.language.to_string())),
        ];
        names.into_iter().filter_map(|(label, name)| Some(row(label, name?))).collect()
    }

    /// How the book is made.
    fn make(&self, spine: Option<f64>) -> Vec<Row> {
        let (book, pages) = (self.contents.book, self.pagination.count);
        let printer = &book.printer.rules().name;
        let inches = |length: f64| (length / INCH * 100.0).round() / 100.0;
        let sides = [book.trim.width, book.trim.height];
        let ([width, height], [width_mm, height_mm]) = (sides.map(inches), sides.map(|side| side / MILLIMETRE));
        let trim = format!("{width} x {height} in ({width_mm:.0} x {height_mm:.0} mm)");
        let large_print = row("Large print", if book.large_print { "yes" } else { "no" });
        if self.is_for_screen() {
            return vec![row("Made for", printer), row("Pages", pages), row("Page size", trim), large_print];
        }
        let ink = match book.ink {
            Ink::Black => "black ink",
            Ink::Colour => "standard colour",
            Ink::PremiumColour => "premium colour",
        };
        let [width, height] = self.pagination.page_size;
        let bleed = if book.trim.holds(Trim { width, height }) { "no bleed" } else { "with bleed" };
        let spine = match spine {
            Some(spine) => format!("{:.3} in ({:.1} mm)", spine / INCH, spine / MILLIMETRE),
            None => format!("as on {printer}'s cover template; copy it into `spine_width` under [cover]"),
        };
        // A book that is printed at home may yet go to KDP, but one for another printer has that one's prices.
        let at_kdp = Press::new(Printer::Kdp, book.paper, book.trim, book.binding, book.ink)
            .ok()
            .and_then(|kdp| kdp.cost(pages));
        let cost = match (book.printer, at_kdp) {
            (Printer::Kdp | Printer::Home, Some(dollars)) => row(
                "KDP print cost",
                format!("about ${dollars:.2} a copy in the US (an estimate, since prices change)"),
            ),
            (Printer::Kdp | Printer::Home, None) => {
                row("KDP print cost", format!("none, since KDP does not print {pages} pages at this trim in {ink}"))
            }
            _ => row("Print cost", format!("see {printer}'s own calculator")),
        };
        vec![
            row("Made for", printer),
            row("Pages", pages),
            row("Binding", book.binding),
            row("Trim", trim),
            row("Spine", spine),
            row("Interior", format!("{ink} on {} paper, {bleed}", book.paper)),
            large_print,
            cost,
        ]
    }

    fn puzzles(&self) -> Vec<Row> {
        let (words, records) = (&self.contents.fitted_words, self.contents.records());
        let kinds = tally(self.contents.puzzles.iter().map(|puzzle| (words.variant(puzzle.kind), &puzzle.level_name)));
        let rows = kinds.into_iter().map(|((variant, level), count)| row(format!("{variant}, {level}"), count));
        rows.chain([row("In all", records.count())]).collect()
    }

    fn pages_by_use(&self) -> Vec<Row> {
        let puzzles: BTreeSet<_> = self.page_map.iter().map(|pages| pages.puzzle).collect();
        let in_book =
            self.page_map.iter().filter_map(|pages| pages.answer.filter(|_| !self.contents.book.separate_key));
        let answers: BTreeSet<_> = in_book.filter(|page| !puzzles.contains(page)).collect();
        let (count, blank) = (self.pagination.count, &self.pagination.blank);
        let others = (1..=count).filter(|page| [&puzzles, &answers, blank].iter().all(|used| !used.contains(page)));
        vec![
            row("Puzzles", puzzles.len()),
            row("Answers", answers.len()),
            row("Titles and text", others.count()),
            row("Blank", blank.len()),
            row("In all", count),
        ]
    }

    fn pages_by_chapter(&self) -> Vec<Row> {
        let first = self.pagination.chapters.first().map_or(self.pagination.count + 1, |chapter| chapter.first_page);
        let front = Some(("Front matter", 1..first)).filter(|(_, pages)| !pages.is_empty());
        let numbers = |Range { start, end }: Range<usize>| match end - start {
            0 | 1 => start.to_string(),
            _ => format!("{start}-{}", end - 1),
        };
        front.into_iter().chain(self.pagination.spans()).map(|(title, pages)| row(numbers(pages), title)).collect()
    }

    /// What a printer's form asks about how the book was made, and where the printer will not sell it.
    fn declarations(&self) -> Vec<Row> {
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
            Printer::Home | Printer::Screen => None,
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

fn row(label: impl ToString, value: impl ToString) -> Row {
    (label.to_string(), value.to_string().replace('\n', " "))
}

fn table(heading: &str, rows: Vec<Row>) -> String {
    let width = rows.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    let lines: String = rows.iter().map(|(label, value)| format!("{label:width$}  {value}\n")).collect();
    format!("{heading}\n{lines}")
}
