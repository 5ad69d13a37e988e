//! `data/book.json` and `data/puzzles.json`: a book's contents, as templates get them.
//!
//! Everything here follows from the book file and the records, never from how they were chosen, so that
//! a book made from its manifest is the same book.

use std::collections::BTreeSet;
use std::iter::repeat_n;
use std::sync::OnceLock;

use serde::Serialize;
use serde_json::json;

use super::day::Day;
use super::drawing::{Drawing, Qr};
use super::example::GridExample;
use super::hints::Hint;
use super::layout::Labels;
use super::{Arrangement, DataFile, lessons, parts, prose};
use crate::book::file::Pages;
use crate::book::{Book, Section};
use crate::catalog::{Column, MANIFEST_COLUMNS, Manifest, Placement, Record, Row, header_line, in_order};
use crate::language::Phrases;
use crate::model::{Level, Variant};
use crate::site;
use crate::text::for_caption;

pub(crate) struct Contents<'a> {
    pub book: &'a Book,
    pub sections: &'a [Section],
    pub(super) fitted_words: Phrases,
    pub(super) is_for_children: bool,
    /// The [kinds](kinds) of its puzzles, in the order of the first of each.
    pub(super) variants: Vec<Variant>,
    pub(super) puzzles: Vec<PuzzleData>,
    /// These two take long to work out, and a cover or a listing needs neither.
    lessons: OnceLock<Vec<lessons::Chapter>>,
    hints: OnceLock<Vec<Hint>>,
}

#[derive(Serialize)]
pub(super) struct PuzzleData {
    pub number: usize,
    /// The variant as which it is named, explained and counted.
    #[serde(skip)]
    pub kind: Variant,
    pub id: Option<String>,
    setter: Option<String>,
    pub level: Level,
    /// What the book calls that level here.
    pub level_name: String,
    /// From 1 to 4: the level whose band holds the rating.
    difficulty: usize,
    pub date: Option<Day>,
    /// Where the player opens it. Its QR code holds this.
    #[serde(skip)]
    pub link: Option<String>,
    #[serde(flatten)]
    pub drawing: Drawing,
}

/// A puzzle as templates get it.
#[derive(Serialize)]
pub(super) struct Printed<'a> {
    #[serde(flatten)]
    puzzle: &'a PuzzleData,
    qr: Option<Qr>,
    /// A separate key cannot look up the page of the book that has the puzzle, so it is told.
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
}

impl PuzzleData {
    fn new(
        number: usize,
        record: &Record,
        kind: Variant,
        date: Option<Day>,
        level_name: Option<String>,
        book: &Book,
    ) -> Self {
        let url = book.play_url.as_ref();
        let link = url.and_then(|url| site::link(&url.0, record.id(), record.puzzle(), book.language, &book.symbols));
        Self {
            number,
            kind,
            id: record.id().map(|id| id.to_string()),
            setter: record.setter().map(for_caption),
            level: record.level(),
            level_name: level_name.unwrap_or_else(|| book.phrases().level(record.level()).to_owned()),
            difficulty: record.difficulty.dots(),
            date,
            link,
            drawing: Drawing::new(&record.verified),
        }
    }

    pub fn labels(&self) -> Labels<'_> {
        Labels {
            number: self.number,
            level: self.level,
            level_name: &self.level_name,
            id: self.id.as_deref(),
            setter: self.setter.as_deref(),
            date: self.date.as_ref().map(|day| day.long.as_str()),
            qr_modules: self.link.as_deref().map_or(0, Qr::modules_for),
        }
    }

    pub fn as_puzzle(&self) -> Printed<'_> {
        Printed { puzzle: self, qr: self.link.as_deref().map(Qr::new), page: None }
    }

    /// `book_pages` is the page map of the book, if this answer is printed apart from that.
    pub fn as_answer(&self, book_pages: Option<&[PuzzlePages]>) -> Printed<'_> {
        Printed { puzzle: self, qr: None, page: book_pages.map(|map| map[self.number - 1].puzzle) }
    }

    pub fn month(&self) -> Option<(i32, time::Month)> {
        self.date.as_ref().map(Day::month)
    }
}

impl<'a> Contents<'a> {
    pub fn new(book: &'a Book, sections: &'a [Section]) -> Self {
        let words = book.phrases();
        let records: Vec<_> = sections.iter().flat_map(|section| &section.records).collect();
        let dates = sections.iter().flat_map(|section| (0..section.records.len()).map(|day| section.dates.get(day)));
        let level_names = sections.iter().flat_map(|section| repeat_n(section.level_name(book), section.records.len()));
        let kinds = Vec::from_iter(sections.iter().flat_map(|section| kinds(sections, section)));
        let places = (1..).zip(records.iter().zip(&kinds)).zip(dates.zip(level_names));
        let puzzles = in_order(places, |((number, (record, &kind)), (date, name))| {
            PuzzleData::new(number, record, kind, date.map(|&date| Day::new(date, words)), name, book)
        });
        let mut variants = Vec::new();
        for &variant in &kinds {
            if !variants.contains(&variant) {
                variants.push(variant);
            }
        }
        let is_for_children = book.is_for_children(variants.iter().copied());
        let mut fitted_words = book.fitted_words(sections, is_for_children);
        for variant in BTreeSet::from_iter(records.iter().map(|record| record.variant())) {
            lend_words(&mut fitted_words, variant);
        }
        let (puzzles, lessons, hints) = (puzzles.collect(), OnceLock::new(), OnceLock::new());
        Self { book, sections, fitted_words, is_for_children, variants, puzzles, lessons, hints }
    }

    fn lessons(&self) -> &[lessons::Chapter] {
        self.lessons.get_or_init(|| {
            let puzzles = Vec::from_iter(self.puzzles.iter().map(|puzzle| puzzle.kind).zip(self.records()));
            let kinds = if self.book.pages.lessons { self.kinds_as_taught() } else { Vec::new() };
            lessons::chapters(&kinds, &puzzles, self.voice())
        })
    }

    /// The variants that have a chapter of lessons.
    pub fn taught_variants(&self) -> impl Iterator<Item = Variant> {
        self.lessons().iter().map(|chapter| chapter.variant)
    }

    fn hints(&self) -> &[Hint] {
        let hint = |(number, record): (usize, &Record)| Hint::new(number, &record.verified, self.voice());
        self.hints.get_or_init(|| in_order(self.hinted(), hint).collect())
    }

    /// The puzzles that have a hint, each with its number.
    pub fn hinted(&self) -> impl Iterator<Item = (usize, &'a Record)> {
        let wanted = self.sections.iter().flat_map(|section| repeat_n(self.has_hints(section), section.records.len()));
        (1..).zip(self.records()).zip(wanted).filter_map(|(puzzle, is_wanted)| is_wanted.then_some(puzzle))
    }

    pub fn records(&self) -> impl Iterator<Item = &'a Record> + Clone + use<'a> {
        self.sections.iter().flat_map(|section| &section.records)
    }

    /// The kind of all a section's puzzles, if they are of one.
    pub(super) fn sole_kind(&self, section: &Section) -> Option<Variant> {
        let mut kinds = kinds(self.sections, section);
        kinds.next().filter(|&first| kinds.all(|kind| kind == first))
    }

    pub fn level_names(&self) -> impl Iterator<Item = String> {
        self.puzzles.iter().map(|puzzle| puzzle.level_name.clone())
    }

    /// The numbers of the puzzles that go without the QR code that the book asks for.
    pub fn without_qr_code(&self) -> Vec<usize> {
        let lacking = self.puzzles.iter().filter(|puzzle| self.book.play_url.is_some() && puzzle.link.is_none());
        lacking.map(|puzzle| puzzle.number).collect()
    }

    /// The book file leaves the number of puzzles on a page to us.
    pub(super) fn has_default_layouts(&self) -> bool {
        self.book.per_page.is_none() && self.book.sections.iter().all(|section| section.per_page.is_none())
    }

    pub fn title(&self) -> &str {
        self.book.title.as_deref().unwrap_or_else(|| self.own_title())
    }

    /// A variant's rule in words, with an empty line between paragraphs.
    pub(super) fn rule(&self, variant: Variant) -> &str {
        self.fitted_words.get(&format!("rules.{variant}"))
    }

    /// Whether a section or the key has a title page. A month has none.
    fn has_openers(&self, arrangement: &Arrangement) -> bool {
        let has_undated = self.sections.iter().any(|section| section.dates.is_empty());
        self.book.pages.openers && !self.book.economy && (has_undated || arrangement.has_answers())
    }

    pub(super) fn has_hints(&self, section: &Section) -> bool {
        section.stated(self.book).and_then(|stated| stated.hints).unwrap_or(self.book.pages.hints)
    }

    /// `data/puzzles.json` for a document that is set in one piece. `book_pages` is the page map of the book, if that
    /// document is its separate key.
    pub fn puzzles_file(&self, book_pages: Option<&[PuzzlePages]>) -> DataFile {
        let printed = in_order(&self.puzzles, |puzzle| match book_pages {
            Some(_) => puzzle.as_answer(book_pages),
            None => puzzle.as_puzzle(),
        });
        DataFile::json("puzzles", &Vec::from_iter(printed))
    }

    pub fn book_file(&self, arrangement: &Arrangement) -> DataFile {
        let book = self.book;
        let has_imprint = [&book.copyright, &book.author, &book.publisher].iter().any(|text| text.is_some())
            || book.year.is_some()
            || book.isbn.is_some();
        let pages = Pages {
            copyright: book.pages.copyright && (has_imprint || book.pages.title),
            dedication: book.pages.dedication && book.dedication.is_some(),
            introduction: book.pages.introduction && prose::introduction(book).is_some(),
            openers: self.has_openers(arrangement),
            hints: !self.hints().is_empty(),
            answers: arrangement.has_answers(),
            ..book.pages.clone()
        };
        let data = json!({
            "book": {
                "title": self.title(),
                "subtitle": self.subtitle(),
                "series": book.series,
                "volume": book.volume,
                "author": book.author,
                "publisher": book.publisher,
                "year": book.year,
                "isbn": book.isbn,
                "copyright": book.copyright,
                "dedication": book.dedication,
                "introduction": prose::introduction(book),
                "introduction_markdown": prose::introduction_markdown(book),
                "closing": prose::closing(book),
                "opener_picture": parts::usual_picture(book),
            },
            "pages": pages,
            "economy": book.economy,
            "worksheets": book.worksheets,
            "shown": self.shown(),
            "has_ids": self.puzzles.iter().any(|puzzle| puzzle.id.is_some()),
            "has_givens": self.records().any(|record| record.puzzle().givens() > 0),
            "has_qr_codes": self.puzzles.iter().any(|puzzle| puzzle.link.is_some()),
            "variants": self.variants,
            "examples": GridExample::all(&self.variants),
            "rule_examples": lessons::rule_examples(&self.variants, &self.fitted_words, &book.symbols),
            "lessons": self.lessons(),
            "sections": arrangement.sections,
            "leads": self.leads(),
            "furniture": self.furniture(),
            "hints": self.hints(),
            "answers": arrangement.answers,
        });
        DataFile::json("book", &data)
    }

    /// Its records, with the pages on which they came to lie. `page_map` has an entry for each record.
    pub fn manifest(&self, page_map: &[PuzzlePages]) -> Vec<u8> {
        let mut columns = MANIFEST_COLUMNS.to_vec();
        if self.sections.iter().any(|section| !section.dates.is_empty()) {
            columns.push(Column::Date);
        }
        let mut manifest = header_line(&columns);
        let places =
            self.sections.iter().flat_map(|section| (0..section.records.len()).map(move |place| (section, place)));
        for ((number, pages), (section, place)) in (1..).zip(page_map).zip(places) {
            let placement = Placement {
                number,
                page: pages.puzzle,
                answer_page: pages.answer,
                section: section.number,
                choice: &section.choice,
                date: section.dates.get(place).copied(),
            };
            manifest.extend(section.records[place].csv_line(&columns, Some(&placement)));
        }
        manifest
    }
}

/// The kind of each puzzle of a `section`. That is its variant, but a section of kakuros from elsewhere may have any
/// number of sizes, and a reader wants their rules once. So all of those are of the kind of the book's first.
pub(super) fn kinds(sections: &[Section], section: &Section) -> impl Iterator<Item = Variant> {
    let unlisted = |section: &Section| section.records.iter().map(Record::variant).find(|it| *it != it.listed());
    let shared = unlisted(section).and_then(|_| sections.iter().find_map(unlisted));
    let kind = move |variant: Variant| shared.filter(|it| it.family() == variant.family()).unwrap_or(variant);
    section.records.iter().map(Record::variant).map(kind)
}

/// Gives a kakuro from elsewhere the phrases that templates look up by a variant's name.
fn lend_words(words: &mut Phrases, variant: Variant) {
    words.set(&format!("variant.{variant}"), words.variant(variant).to_owned());
    words.set(&format!("rules.{variant}"), words.get(&format!("rules.{}", variant.listed())).to_owned());
}

/// Where one puzzle is printed, in pages from 1.
#[derive(Clone, Copy)]
pub(crate) struct PuzzlePages {
    pub puzzle: usize,
    pub answer: Option<usize>,
}

impl PuzzlePages {
    /// The page map that a book's manifest holds.
    pub fn all_in(manifest: Manifest) -> Option<Vec<Self>> {
        let pages = |row: Row| {
            let page = |column| row.value(column)?.parse().ok();
            Some(Self { puzzle: page(Column::Page)?, answer: page(Column::AnswerPage) })
        };
        manifest.map(|row| pages(row.ok()?)).collect()
    }
}
