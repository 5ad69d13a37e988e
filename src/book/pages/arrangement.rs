//! A book's puzzles and answers, divided into runs and laid out for one size of sheet.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::contents::PuzzleData;
use super::day::Month;
use super::drawing::Qr;
use super::layout::{BannerWords, Captions, Count, Labels, Layout, Request, Role, Shown};
use super::promises::{grow_harder, needs_no_guess};
use super::{Contents, Sheet};
use crate::book::{Book, Section, SectionFile, Source};
use crate::catalog::{Pick, Record};
use crate::model::{Id, Level, Variant};
use crate::text::with_apostrophes;

/// Figures of up to so many cells across can take turns on a page.
const LARGEST_SHARING_FIGURE: usize = 9;

/// How the puzzles and answers fill a sheet.
#[derive(Default)]
pub(crate) struct Arrangement {
    pub(super) sections: Vec<SectionData>,
    pub(super) answers: Vec<Run>,
}

/// A section, or one month of a dated section.
#[derive(Serialize)]
pub(super) struct SectionData {
    title: String,
    difficulty: Option<usize>,
    notes: Vec<String>,
    month: Option<Month>,
    runs: Vec<Run>,
}

/// Consecutive puzzles of one variant, from number `first` to number `last`.
#[derive(Serialize)]
pub(super) struct Run {
    variant: Variant,
    first: usize,
    last: usize,
    layout: Layout,
    shown: Shown,
}

type ByVariant = BTreeMap<Variant, Layout>;

impl Contents<'_> {
    /// The interior's puzzles, and their answers unless those are apart.
    pub fn arrange(&self, sheet: &Sheet) -> Result<Arrangement> {
        let (mut rest, mut sections) = (&self.puzzles[..], Vec::new());
        for section in self.sections {
            let puzzles = rest.split_off(..section.records.len()).unwrap_or_default();
            sections.extend(self.section_data(sheet, section, puzzles)?);
        }
        let has_answers = self.book.pages.answers && !self.book.separate_key;
        Ok(Arrangement { sections, ..if has_answers { self.arrange_answers(sheet)? } else { Arrangement::default() } })
    }

    pub fn arrange_answers(&self, sheet: &Sheet) -> Result<Arrangement> {
        let mut answers = Vec::new();
        for puzzles in self.puzzles.chunk_by(|a, b| a.date.is_some() == b.date.is_some()) {
            let dates = puzzles.iter().filter_map(|puzzle| Some(puzzle.date.as_ref()?.short.as_str()));
            let captions = Captions::of_answers(&self.fitted_words, dates);
            let request = |variant| Request {
                sheet: *sheet,
                variant,
                role: Role::Answer,
                captions: captions.clone(),
                banner: None,
            };
            answers.extend(runs(puzzles, &layouts(puzzles, answer_count(self.book), request)?, self.shown()));
        }
        share_pages(&mut answers);
        Ok(Arrangement { sections: Vec::new(), answers })
    }

    pub(super) fn shown(&self) -> Shown {
        Shown::new(self.book, self.is_for_children)
    }

    fn section_data(&self, sheet: &Sheet, section: &Section, puzzles: &[PuzzleData]) -> Result<Vec<SectionData>> {
        let (book, words, is_dated) = (self.book, &self.fitted_words, !section.dates.is_empty());
        let stated = section.stated(book);
        let shown = Shown { variant: is_dated && self.variants.len() > 1, ..self.shown() };
        let role = Role::Puzzle { has_hints: self.has_hints(section) };
        let request = |variant: Variant| {
            let of_variant = puzzles.iter().filter(|puzzle| puzzle.drawing.variant == variant);
            let labels = Vec::from_iter(of_variant.map(PuzzleData::labels));
            let banner = || BannerWords::new(self.title(), self.rule(variant), self.is_for_children);
            let captions = Captions::of_puzzles(words, variant, shown, &labels);
            Request { sheet: *sheet, variant, role, captions, banner: book.worksheets.then(banner) }
        };
        let layouts = layouts(puzzles, puzzle_count(book, stated, is_dated), request)?;
        let title = stated.and_then(|stated| stated.title.as_deref().map(with_apostrophes));
        if is_dated {
            let months = puzzles.chunk_by(|a, b| a.month() == b.month());
            return Ok(months
                .filter_map(|puzzles| self.month_data(puzzles, runs(puzzles, &layouts, shown), title.clone()))
                .collect());
        }

        let records = &section.records;
        let level = common(records, |record| self.opener_level(record));
        let earlier = puzzles.first().map_or(0, |puzzle| puzzle.number - 1);
        let mut notes = Vec::from_iter(level.map(|level| self.level_note(level, earlier, records)));
        if !self.is_for_children && grow_harder(records) && needs_no_guess(records) {
            notes.push(words.get("section.promise"));
        }
        if common(records, Record::level) == Some(Level::Sparse) {
            notes.push(words.get("rules.no-clue"));
        }
        Ok(vec![SectionData {
            title: title.unwrap_or_else(|| self.section_title(records)),
            difficulty: level.filter(|_| shown.rating).map(Level::dots),
            notes: notes.into_iter().map(str::to_owned).collect(),
            month: None,
            runs: runs(puzzles, &layouts, shown),
        }])
    }

    fn month_data(&self, puzzles: &[PuzzleData], mut runs: Vec<Run>, section: Option<String>) -> Option<SectionData> {
        let month = Month::of(puzzles.first()?.date.as_ref()?, &self.fitted_words, section);
        // A worksheet has one rule, and no heading but its own.
        if !self.book.worksheets {
            // The month's heading takes the first slot.
            runs[0].layout.start_at(1);
            share_pages(&mut runs);
        }
        Some(SectionData { title: month.title.clone(), difficulty: None, notes: Vec::new(), month: Some(month), runs })
    }

    fn section_title(&self, records: &[Record]) -> String {
        let (words, is_mixed) = (self.book.phrases(), self.variants.len() > 1);
        match (common(records, Record::variant), common(records, Record::level)) {
            (_, Some(level)) if !is_mixed => words.level(level).to_owned(),
            (Some(variant), Some(level)) => words
                .fill("section.mixed-title", &[("variant", &words.variant(variant)), ("level", &words.level(level))]),
            (Some(variant), None) if is_mixed => words.variant(variant).to_owned(),
            _ => words.get("section.guest-title").to_owned(),
        }
    }
}

impl Arrangement {
    fn puzzle_runs(&self) -> impl Iterator<Item = &Run> {
        self.sections.iter().flat_map(|section| &section.runs)
    }

    /// The pages that puzzles and answers begin: the book has at least this many.
    pub fn grid_pages(&self) -> usize {
        self.puzzle_runs().chain(&self.answers).map(|run| run.layout.pages(run.count())).sum()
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

    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }
}

impl Run {
    fn count(&self) -> usize {
        self.last + 1 - self.first
    }
}

fn puzzle_count(book: &Book, stated: Option<&SectionFile>, is_dated: bool) -> Count {
    let default = match (book.worksheets, is_dated) {
        (true, _) => Count::Exactly(1),
        (false, true) => Count::Thrifty,
        (false, false) => Count::Comfortable,
    };
    default.stated_or(stated.and_then(|stated| stated.per_page).or(book.per_page).map(|count| count.0))
}

fn answer_count(book: &Book) -> Count {
    let default = if book.economy { Count::Thrifty } else { Count::Comfortable };
    default.stated_or(book.answers_per_page.map(|count| count.0))
}

/// A layout for each variant among `puzzles`. Dated ones take turns, so they agree on a count where they can.
fn layouts(puzzles: &[PuzzleData], count: Count, request: impl Fn(Variant) -> Request) -> Result<ByVariant> {
    let mut requests = BTreeMap::new();
    for variant in puzzles.iter().map(|puzzle| puzzle.drawing.variant) {
        requests.entry(variant).or_insert_with(|| request(variant));
    }
    let choose = |request: &Request, count| Ok((request.variant, request.choose(count)?));
    let mut layouts = requests.values().map(|request| choose(request, count)).collect::<Result<ByVariant>>()?;

    let is_dated = puzzles.iter().all(|puzzle| puzzle.date.is_some());
    requests.retain(|variant, _| is_dated && variant.figure().side() <= LARGEST_SHARING_FIGURE);
    if let Some(least) = requests.keys().map(|variant| layouts[variant].per_page).min() {
        let agreed = requests.values().map(|request| choose(request, Count::Exactly(least)));
        layouts.extend(agreed.collect::<Result<ByVariant>>()?);
    }
    Ok(layouts)
}

fn runs(puzzles: &[PuzzleData], layouts: &ByVariant, shown: Shown) -> Vec<Run> {
    let run = |puzzles: &[PuzzleData]| {
        let (variant, first) = (puzzles[0].drawing.variant, puzzles[0].number);
        Run { variant, first, last: first + puzzles.len() - 1, layout: layouts[&variant], shown }
    };
    puzzles.chunk_by(|a, b| a.drawing.variant == b.drawing.variant).map(run).collect()
}

/// Starts each run on the last page of the one before it, where that has room.
fn share_pages(runs: &mut [Run]) {
    for index in 1..runs.len() {
        let (before, count) = (runs[index - 1].layout, runs[index - 1].count());
        runs[index].layout.follow(&before, count);
    }
}

/// The value that all records share, if they do.
fn common<T: PartialEq>(records: &[Record], value: impl Fn(&Record) -> T) -> Option<T> {
    records.first().map(&value).filter(|first| records.iter().all(|record| value(record) == *first))
}

/// Refuses what cannot fit, before any puzzle is made. The captions are the shortest that each section can have.
pub(crate) fn check_layouts(book: &Book) -> Result<()> {
    let (sheet, words) = (book.sheet(book.press()?, 0), book.phrases());
    let key_sheet = book.sheet(book.key_press()?, 0);
    for section in &book.sections {
        let first_id = first_id(section);
        let id = first_id.map(|id| id.to_string());
        let link = book.play_url.as_ref().zip(id.as_ref()).map(|(url, id)| format!("{}#{id}", url.0));
        let labels = Labels {
            level: first_id.map_or(Level::Tough, |id| id.level),
            id: id.as_deref(),
            setter: None,
            date: None,
            qr_modules: link.map_or(0, |link| Qr::new(&link).modules),
        };
        for variant in section.variants()? {
            let shown = Shown::new(book, book.is_for_children([variant]));
            let captions = Captions::of_puzzles(words, variant, shown, &[labels]);
            let banner = book.worksheets.then(|| BannerWords::new("", "", false));
            let puzzles = Request { sheet, variant, role: Role::Puzzle { has_hints: false }, captions, banner };
            puzzles.choose(puzzle_count(book, Some(section), false))?;
            if book.pages.answers {
                let captions = Captions::of_answers(words, []);
                let answers = Request { sheet: key_sheet, variant, role: Role::Answer, captions, banner: None };
                answers.choose(Count::Comfortable.stated_or(book.answers_per_page.map(|count| count.0)))?;
            }
        }
    }
    Ok(())
}

/// Where a section starts to look for its puzzles.
fn first_id(section: &SectionFile) -> Option<Id> {
    let Ok(Source::Recipe(choice)) = section.source() else { return None };
    match choice.pick {
        Pick::Count { from_seed, .. } => Some(Id::new(choice.variant, choice.level, from_seed)),
        Pick::Seeds(seeds) => seeds.ids(choice.variant, choice.level).next(),
    }
}
