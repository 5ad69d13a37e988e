//! `data/book.json` and `data/puzzles.json`: a book's contents, laid out for one size of sheet.
//!
//! Everything here follows from the book file and the records, never from how they were chosen, so that
//! a book made from its manifest is the same book.

use std::iter::repeat_n;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use super::drawing::{Drawing, Qr};
use super::example::GridExample;
use super::hints::Hint;
use super::layout::{Layout, Role, has_small_grids};
use super::{DataFile, Sheet, lessons, prose};
use crate::book::file::Pages;
use crate::book::{BookFile, Section, SectionFile};
use crate::catalog::{Record, in_order};
use crate::language::{Phrases, Wording};
use crate::logic::Technique;
use crate::model::{Level, Variant};
use crate::site;
use crate::text::for_caption;

/// The room that a layout keeps for a setter's name, which the template shortens if it must.
const SETTER_LETTERS: usize = 16;

pub(crate) struct Contents<'a> {
    pub book: &'a BookFile,
    pub sections: &'a [Section],
    words: &'a Phrases,
    pub(super) fitted_words: Phrases,
    /// All its grids are small.
    pub(super) is_for_children: bool,
    puzzles: Vec<PuzzleData>,
    lessons: Vec<lessons::Chapter>,
    hints: Vec<Hint>,
}

#[derive(Serialize)]
struct PuzzleData {
    number: usize,
    id: Option<String>,
    setter: Option<String>,
    level: Level,
    rating: u32,
    /// From 1 to 4: the level whose band holds the rating.
    difficulty: usize,
    qr: Option<Qr>,
    #[serde(flatten)]
    drawing: Drawing,
}

/// Consecutive puzzles of one variant, from number `first` to number `last`.
#[derive(Serialize)]
struct Run {
    variant: Variant,
    first: usize,
    last: usize,
    layout: Layout,
}

#[derive(Serialize)]
struct SectionData {
    title: String,
    difficulty: Option<usize>,
    notes: Vec<String>,
    runs: Vec<Run>,
}

/// How the puzzles and answers fill a sheet.
pub(crate) struct Arrangement {
    sections: Vec<SectionData>,
    answers: Vec<Run>,
}

impl<'a> Contents<'a> {
    pub fn new(book: &'a BookFile, sections: &'a [Section]) -> Self {
        let words = book.phrases();
        let records: Vec<_> = sections.iter().flat_map(|section| &section.records).collect();
        let puzzles = (1..).zip(&records).map(|(number, &record)| PuzzleData {
            number,
            id: record.id().map(|id| id.to_string()),
            setter: record.setter().map(for_caption),
            level: record.level(),
            rating: record.rating.effort,
            difficulty: record.difficulty.dots(),
            qr: book
                .play_url
                .as_ref()
                .and_then(|url| site::link(&url.0, record.id(), record.puzzle(), book.language, &book.symbols))
                .map(|link| Qr::new(&link)),
            drawing: Drawing::new(&record.verified),
        });
        let is_for_children = records.iter().all(|record| has_small_grids(record.variant()));
        let has_sparse = records.iter().any(|record| record.level() == Level::Sparse);
        let fitted_words = Wording { symbols: &book.symbols, for_children: is_for_children, has_sparse }.fit(words);
        let mut contents = Self {
            book,
            sections,
            words,
            fitted_words,
            is_for_children,
            puzzles: puzzles.collect(),
            lessons: Vec::new(),
            hints: Vec::new(),
        };
        if book.pages.lessons {
            let need = |section: &Section| Some((section.records.first()?.variant(), section.needs?));
            let needs = Vec::from_iter(sections.iter().filter_map(need));
            contents.lessons = lessons::chapters(&contents.variants(), &needs, &records, book);
        }
        let wanted = sections.iter().flat_map(|section| repeat_n(contents.has_hints(section), section.records.len()));
        let hinted = Vec::from_iter((1..).zip(&records).zip(wanted).filter(|&(_, wanted)| wanted));
        let hint = |((number, record), _): ((usize, &&Record), bool)| Hint::new(number, &record.verified, book);
        contents.hints = in_order(hinted, hint).collect();
        contents
    }

    pub fn records(&self) -> impl Iterator<Item = &'a Record> + Clone + use<'a> {
        self.sections.iter().flat_map(|section| &section.records)
    }

    /// In the order of their first puzzles.
    pub fn variants(&self) -> Vec<Variant> {
        let first_puzzle = |variant: &Variant| self.records().position(|record| record.variant() == *variant);
        let mut variants: Vec<_> =
            Variant::ALL.iter().copied().filter(|variant| first_puzzle(variant).is_some()).collect();
        variants.sort_by_key(first_puzzle);
        variants
    }

    /// The numbers of the puzzles that go without the QR code that the book asks for.
    pub fn without_qr_code(&self) -> Vec<usize> {
        let lacking = self.puzzles.iter().filter(|puzzle| self.book.play_url.is_some() && puzzle.qr.is_none());
        lacking.map(|puzzle| puzzle.number).collect()
    }

    /// The book file leaves the number of puzzles on a page to us.
    pub(super) fn has_default_layouts(&self) -> bool {
        self.book.per_page.is_none() && self.book.sections.iter().all(|section| section.per_page.is_none())
    }

    pub fn title(&self) -> &str {
        self.book.title.as_deref().unwrap_or_else(|| match self.variants()[..] {
            [variant] => self.words.variant(variant),
            _ => self.words.get("book.mixed-title"),
        })
    }

    pub fn arrange(&self, sheet: &Sheet) -> Result<Arrangement> {
        let mut rest = &self.puzzles[..];
        let sections = self.sections.iter().map(|section| {
            let puzzles = rest.split_off(..section.records.len()).unwrap_or_default();
            self.section_data(sheet, section, puzzles)
        });
        let sections = sections.collect::<Result<_>>()?;
        let answers = if self.book.pages.answers { &self.puzzles[..] } else { &[] };
        let per_page = self.book.answers_per_page.map(|count| count.0);
        Ok(Arrangement {
            sections,
            answers: runs(answers, |variant, _| Layout::choose(sheet, variant, Role::Answer, per_page))?,
        })
    }

    fn section_data(&self, sheet: &Sheet, section: &Section, puzzles: &[PuzzleData]) -> Result<SectionData> {
        let unstated = SectionFile::default();
        let stated = section.stated(self.book).unwrap_or(&unstated);
        let records = &section.records;
        // Children's books show no ratings, so their notes go by the level that is printed.
        let level = common(records, if self.is_for_children { Record::level } else { |record| record.difficulty });
        let keeps_promise = !self.is_for_children
            && records.len() > 1
            && records.is_sorted_by_key(|record| record.rating.effort)
            && records.iter().all(|record| record.rating.hardest != Technique::Trial);

        let per_page = stated.per_page.or(self.book.per_page).map(|count| count.0);
        let words = &self.fitted_words;
        let mut notes = Vec::from_iter(level.map(|level| words.get(&format!("section.{level}"))));
        if keeps_promise {
            notes.push(words.get("section.promise"));
        }
        if common(records, Record::level) == Some(Level::Sparse) {
            notes.push(words.get("rules.no-clue"));
        }
        let role = |puzzles: &[PuzzleData]| self.role(puzzles, self.has_hints(section));
        Ok(SectionData {
            title: stated.title.clone().unwrap_or_else(|| self.section_title(records)),
            difficulty: level.filter(|_| !self.is_for_children).map(Level::dots),
            notes: notes.into_iter().map(str::to_owned).collect(),
            runs: runs(puzzles, |variant, puzzles| Layout::choose(sheet, variant, role(puzzles), per_page))?,
        })
    }

    fn has_hints(&self, section: &Section) -> bool {
        section.stated(self.book).and_then(|stated| stated.hints).unwrap_or(self.book.pages.hints)
    }

    fn section_title(&self, records: &[Record]) -> String {
        match (common(records, Record::variant), common(records, Record::level)) {
            (_, Some(level)) if self.variants().len() == 1 => self.words.level(level).to_owned(),
            (Some(variant), Some(level)) => self.words.fill(
                "section.mixed-title",
                &[("variant", &self.words.variant(variant)), ("level", &self.words.level(level))],
            ),
            (Some(variant), None) if self.variants().len() > 1 => self.words.variant(variant).to_owned(),
            _ => self.words.get("section.guest-title").to_owned(),
        }
    }

    fn role(&self, puzzles: &[PuzzleData], has_hints: bool) -> Role {
        let longest = |measure: fn(&PuzzleData) -> Option<usize>| puzzles.iter().filter_map(measure).max().unwrap_or(0);
        Role::Puzzle {
            credit: longest(|puzzle| {
                puzzle.id.as_ref().map(String::len).or(puzzle.setter.as_ref().and(Some(SETTER_LETTERS)))
            }),
            reference: self.words.fill("puzzle.answer-on", &[("page", &888)]).chars().count(),
            qr_modules: longest(|puzzle| Some(puzzle.qr.as_ref()?.modules)),
            has_hints,
        }
    }

    pub fn data_files(&self, arrangement: &Arrangement) -> [DataFile; 2] {
        let book = self.book;
        let has_imprint = [&book.copyright, &book.author, &book.publisher].iter().any(|text| text.is_some())
            || book.year.is_some()
            || book.isbn.is_some();
        let pages = Pages {
            copyright: book.pages.copyright && (has_imprint || book.pages.title),
            dedication: book.pages.dedication && book.dedication.is_some(),
            introduction: book.pages.introduction && prose::introduction(book).is_some(),
            hints: !self.hints.is_empty(),
            ..book.pages.clone()
        };
        let data = json!({
            "book": {
                "title": self.title(),
                "subtitle": book.subtitle,
                "series": book.series,
                "volume": book.volume,
                "author": book.author,
                "publisher": book.publisher,
                "year": book.year,
                "isbn": book.isbn,
                "copyright": book.copyright,
                "dedication": book.dedication,
                "introduction": prose::introduction(book),
                "closing": prose::closing(book),
            },
            "pages": pages,
            "variants": self.variants(),
            "examples": GridExample::all(&self.variants()),
            "lessons": self.lessons,
            "sections": arrangement.sections,
            "hints": self.hints,
            "answers": arrangement.answers,
        });
        [DataFile::json("book", &data), DataFile::json("puzzles", &self.puzzles)]
    }
}

impl Arrangement {
    fn puzzle_runs(&self) -> impl Iterator<Item = &Run> {
        self.sections.iter().flat_map(|section| &section.runs)
    }

    /// The pages of puzzles and answers alone: the book has at least this many.
    pub fn grid_pages(&self) -> usize {
        self.puzzle_runs()
            .chain(&self.answers)
            .map(|run| (run.last + 1 - run.first).div_ceil(run.layout.per_page))
            .sum()
    }

    /// How many puzzles, in any sections, are enough to move the page count by `pages`.
    pub fn puzzles_for(&self, pages: usize) -> usize {
        let fullest = |runs: &mut dyn Iterator<Item = &Run>| runs.map(|run| run.layout.per_page).max();
        let per_page = [fullest(&mut self.puzzle_runs()), fullest(&mut self.answers.iter())];
        let pages_a_puzzle: f64 = per_page.into_iter().flatten().map(|count| 1.0 / count as f64).sum();
        // Each section and the key may first fill a part-filled page and the blank one after it.
        let slack = 2 * (self.sections.len() + 1);
        ((pages + slack) as f64 / pages_a_puzzle).ceil() as usize
    }
}

/// The value that all records share, if they do.
fn common<T: PartialEq>(records: &[Record], value: fn(&Record) -> T) -> Option<T> {
    records.first().map(value).filter(|first| records.iter().all(|record| value(record) == *first))
}

fn runs(puzzles: &[PuzzleData], layout: impl Fn(Variant, &[PuzzleData]) -> Result<Layout>) -> Result<Vec<Run>> {
    let run = |puzzles: &[PuzzleData]| {
        let (variant, first) = (puzzles[0].drawing.variant, puzzles[0].number);
        Ok(Run { variant, first, last: first + puzzles.len() - 1, layout: layout(variant, puzzles)? })
    };
    puzzles.chunk_by(|a, b| a.drawing.variant == b.drawing.variant).map(run).collect()
}
