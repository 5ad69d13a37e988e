//! A book's puzzles and answers, divided into runs and laid out for one size of sheet.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde::Serialize;

use super::contents::PuzzleData;
use super::day::Month;
use super::drawing::Qr;
use super::layout::{
    Allowance, Area, BannerWords, Captioner, Count, Labels, Layout, Needs, Request, Role, Ruler, Shown, Strip, align,
    enlarge,
};
use super::promises::{grow_harder, needs_no_guess};
use super::run::{Run, fill_pages, runs};
use super::{Contents, Sheet};
use crate::book::{Book, Section, SectionFile, Source};
use crate::catalog::{Pick, Record};
use crate::diagnostic::MendedBy;
use crate::language::Phrases;
use crate::model::{Id, Level, Variant};
use crate::text::with_apostrophes;

/// In a book of days, figures of up to so many cells across agree on a count a page.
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
    #[serde(flatten)]
    pub heading: Heading,
    pub runs: Vec<Run>,
}

/// All that is said of a section, on its opener and on its pages.
#[derive(Serialize)]
pub(super) struct Heading {
    title: String,
    difficulty: Option<usize>,
    notes: Vec<String>,
    month: Option<Month>,
    /// Where a month's heading stands on its first page.
    month_area: Option<Area>,
}

/// The layout of each variant among some puzzles, and the request that it answers.
type ByVariant<'a> = BTreeMap<Variant, (Request<'a>, Layout)>;

impl Contents<'_> {
    /// The interior's puzzles, and their answers unless those are apart.
    pub fn arrange(&self, sheet: &Sheet, ruler: &dyn Ruler) -> Result<Arrangement> {
        let (mut rest, mut sections) = (&self.puzzles[..], Vec::new());
        for turns in Section::printed_together(self.sections) {
            let puzzles = rest.split_off(..turns.iter().map(|turn| turn.records.len()).sum::<usize>());
            sections.extend(self.section_data(sheet, ruler, turns, puzzles.unwrap_or_default())?);
        }
        number_pages(&mut sections);
        let has_answers = self.book.pages.answers && !self.book.separate_key;
        let answers = if has_answers { self.arrange_answers(sheet, ruler)?.answers } else { Vec::new() };
        Ok(Arrangement { sections, answers })
    }

    pub fn arrange_answers(&self, sheet: &Sheet, ruler: &dyn Ruler) -> Result<Arrangement> {
        let planner = Planner { book: self.book, words: &self.fitted_words, sheet: *sheet, ruler };
        let mut answers = Vec::new();
        for puzzles in self.puzzles.chunk_by(|a, b| a.date.is_some() == b.date.is_some()) {
            let dates = Vec::from_iter(puzzles.iter().filter_map(|puzzle| Some(puzzle.date.as_ref()?.short.as_str())));
            let request = |variant| planner.answers(variant, self.puzzles.len(), &dates);
            let layouts = layouts(puzzles, answer_count(self.book), request)?;
            answers.extend(runs(puzzles, puzzles.iter().map(|puzzle| &layouts[&puzzle.drawing.variant].1)));
        }
        fill_pages(sheet, &mut answers, false);
        Ok(Arrangement { sections: Vec::new(), answers })
    }

    pub(super) fn shown(&self) -> Shown {
        Shown::new(self.book, self.is_for_children)
    }

    /// One section, or the months of several that take `turns`.
    fn section_data(
        &self,
        sheet: &Sheet,
        ruler: &dyn Ruler,
        turns: &[Section],
        puzzles: &[PuzzleData],
    ) -> Result<Vec<SectionData>> {
        let section = &turns[0];
        let (book, words, is_dated) = (self.book, &self.fitted_words, !section.dates.is_empty());
        let stated = Section::all_stated(turns, book);
        let mut titles = Vec::from_iter(stated.iter().filter_map(|stated| stated.title.as_deref()));
        titles.dedup();
        let title = (!titles.is_empty()).then(|| with_apostrophes(&titles.join(" · ")));
        let stated = stated.into_iter().find(|stated| stated.per_page.is_some());
        let has_hints = turns.iter().any(|turn| self.has_hints(turn));
        let is_mixed = if is_dated { self.variants.len() > 1 } else { self.sole_kind(section).is_none() };
        let shown = Shown { variant: is_mixed, ..self.shown() };
        let symbols = puzzles.iter().map(|puzzle| puzzle.drawing.variant.figure().size()).max().unwrap_or(0);
        let request = |variant: Variant| {
            let of_variant = puzzles.iter().filter(|puzzle| puzzle.drawing.variant == variant);
            let labels = Vec::from_iter(of_variant.map(PuzzleData::labels));
            let banner = BannerWords {
                title: self.title(),
                section: title.as_deref(),
                rule: self.rule(variant),
                is_for_children: self.is_for_children,
            };
            let planner = Planner { book, words, sheet: *sheet, ruler };
            planner.puzzles(variant, shown, &labels, has_hints, banner, symbols)
        };
        let layouts = layouts(puzzles, puzzle_count(book, stated, is_dated), request)?;
        if is_dated {
            let month = |puzzles: &[PuzzleData]| {
                let month = Month::of(puzzles.first()?.date.as_ref()?, words, title.clone());
                let (runs, month_area) = self.puzzle_pages(sheet, puzzles, &layouts, true);
                let title = month.title.clone();
                let heading = Heading { title, difficulty: None, notes: Vec::new(), month: Some(month), month_area };
                Some(SectionData { heading, runs })
            };
            return Ok(puzzles.chunk_by(|a, b| a.month() == b.month()).filter_map(month).collect());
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
        let heading = Heading {
            title: title.clone().unwrap_or_else(|| self.section_title(section)),
            difficulty: level.filter(|_| shown.rating).map(Level::dots),
            notes: notes.into_iter().map(str::to_owned).collect(),
            month: None,
            month_area: None,
        };
        Ok(vec![SectionData { heading, runs: self.puzzle_pages(sheet, puzzles, &layouts, false).0 }])
    }

    /// The runs of `puzzles` on their pages, and the place of the heading before them if they are a month.
    fn puzzle_pages(
        &self,
        sheet: &Sheet,
        puzzles: &[PuzzleData],
        layouts: &ByVariant,
        is_month: bool,
    ) -> (Vec<Run>, Option<Area>) {
        let grids = puzzles.iter().map(|puzzle| &layouts[&puzzle.drawing.variant]);
        // The other kinds have so many sizes that a section may change size from each puzzle to the next.
        let has_many_sizes = layouts.len() > 1 && layouts.keys().any(|variant| !variant.is_sudoku());
        let mut runs = if has_many_sizes && !is_month && !self.book.worksheets {
            runs(puzzles, &enlarge(sheet, &Vec::from_iter(grids.map(|(request, layout)| (request, layout)))))
        } else {
            runs(puzzles, grids.map(|(_, layout)| layout))
        };
        if let Some(wording) = &self.book.style.caption {
            for run in &mut runs {
                let name = self.fitted_words.variant(run.variant);
                let own = &self.puzzles[run.first - 1..run.last];
                run.titles = own.iter().map(|puzzle| puzzle.labels().title(wording, name)).collect();
            }
        }
        if self.book.worksheets {
            // A worksheet has the rule of one variant, and no heading but its own.
            for alike in runs.chunk_by_mut(|a, b| a.kind == b.kind) {
                fill_pages(sheet, alike, false);
            }
            return (runs, None);
        }
        let heading = fill_pages(sheet, &mut runs, is_month);
        (runs, heading)
    }

    fn section_title(&self, section: &Section) -> String {
        let (words, is_mixed, records) = (&self.fitted_words, self.variants.len() > 1, &section.records);
        let usual_name = || common(records, Record::level).map(|level| words.level(level).to_owned());
        match (self.sole_kind(section), section.level_name(self.book).or_else(usual_name)) {
            (_, Some(level)) if !is_mixed => level,
            (Some(variant), Some(level)) => {
                words.fill("section.mixed-title", &[("variant", &words.variant(variant)), ("level", &level)])
            }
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
        self.puzzle_runs().chain(&self.answers).map(|run| run.pages.len() - usize::from(run.joins)).sum()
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

    /// Where each puzzle stands in the text area of its page, and then each answer.
    pub fn areas(&self) -> [Vec<Area>; 2] {
        let of_run = |run: &Run| Vec::from_iter(run.pages.iter().flatten().map(|slot| slot.area));
        [self.puzzle_runs().flat_map(of_run).collect(), self.answers.iter().flat_map(of_run).collect()]
    }

    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty()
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

/// Words the requests for a book's layouts, each with the allowance by which its default count is reckoned.
#[derive(Clone, Copy)]
struct Planner<'a> {
    book: &'a Book,
    words: &'a Phrases,
    sheet: Sheet,
    ruler: &'a dyn Ruler,
}

impl<'a> Planner<'a> {
    fn puzzles(
        self,
        variant: Variant,
        shown: Shown,
        labels: &[Labels],
        has_hints: bool,
        banner: BannerWords<'a>,
        symbols: usize,
    ) -> (Request<'a>, Allowance) {
        let Self { book, words, sheet, ruler } = self;
        let (role, parts) = (Role::Puzzle { has_hints }, self.captioner().of_puzzles(variant, shown, labels));
        let (position, banner) = (book.style.caption_position, book.worksheets.then_some(banner));
        let strip = Strip::new(book, &sheet, ruler, symbols);
        let request = Request { sheet, ruler, variant, role, parts, position, banner, strip, needs: Needs::default() };
        (request, Allowance::of_puzzles(words, variant, shown, labels))
    }

    fn answers(self, variant: Variant, last: usize, dates: &[&str]) -> (Request<'a>, Allowance) {
        let Self { words, sheet, ruler, .. } = self;
        let parts = self.captioner().of_answers(last, dates, sheet.is_screen);
        let (role, strip, needs) = (Role::Answer, Strip::default(), Needs::default());
        let request = Request { sheet, ruler, variant, role, parts, position: None, banner: None, strip, needs };
        (request, Allowance::of_answers(words, dates))
    }

    fn captioner(self) -> Captioner<'a> {
        let Self { book, words, sheet, ruler } = self;
        Captioner { words, ruler, sizes: sheet.sizes, wording: book.style.caption.as_ref() }
    }
}

/// A layout for each variant among `puzzles`. Dated ones take turns, so they agree on a count where they can.
fn layouts<'a>(
    puzzles: &[PuzzleData],
    count: Count,
    request: impl Fn(Variant) -> (Request<'a>, Allowance),
) -> Result<ByVariant<'a>> {
    let variants = BTreeSet::from_iter(puzzles.iter().map(|puzzle| puzzle.drawing.variant));
    let request = |&variant: &Variant| {
        let (request, allowance) = request(variant);
        (Request { needs: needs(puzzles, variant), ..request }, allowance)
    };
    let (requests, allowances): (Vec<_>, Vec<_>) = variants.iter().map(request).unzip();
    let choose = |index: usize, count| requests[index].choose(count, &allowances[index]);
    let mut layouts = (0..requests.len()).map(|index| choose(index, count)).collect::<Result<Vec<_>>>()?;

    let is_dated = puzzles.iter().all(|puzzle| puzzle.date.is_some());
    let agrees = |&index: &usize| is_dated && requests[index].variant.figure().side() <= LARGEST_SHARING_FIGURE;
    let agreeing = (0..requests.len()).filter(agrees);
    if let Some(least) = agreeing.clone().map(|index| layouts[index].per_page).min() {
        for index in agreeing {
            layouts[index] = choose(index, Count::Exactly(least))?;
        }
    }
    align(&requests, &mut layouts);
    Ok(variants.into_iter().zip(requests.into_iter().zip(layouts)).collect())
}

/// Those of the first puzzle of `variant` that has the longest label.
fn needs(puzzles: &[PuzzleData], variant: Variant) -> Needs {
    let of_variant = puzzles.iter().filter(|puzzle| puzzle.drawing.variant == variant);
    let needs = of_variant.map(|it| Needs { longest_label: it.drawing.longest_label, puzzle: Some(it.number) });
    needs.rev().max_by_key(|needs| needs.longest_label).unwrap_or_default()
}

/// Gives each page of puzzles its turn, by which it takes a quotation.
fn number_pages(sections: &mut [SectionData]) {
    let mut turns = 0..;
    for (index, run) in sections.iter_mut().flat_map(|section| section.runs.iter_mut().enumerate()) {
        // What a section's first run joins is its heading.
        let is_shared = |page: usize| page == 0 && run.joins && index > 0;
        run.turns = (0..run.pages.len()).map(|page| if is_shared(page) { None } else { turns.next() }).collect();
    }
}

/// The value that all records share, if they do.
pub(super) fn common<T: PartialEq>(records: &[Record], value: impl Fn(&Record) -> T) -> Option<T> {
    records.first().map(&value).filter(|first| records.iter().all(|record| value(record) == *first))
}

/// Refuses what cannot fit, before any puzzle is made. The captions are the shortest that each section can have.
pub(crate) fn check_layouts(book: &Book, ruler: &dyn Ruler) -> Result<()> {
    book.check_margins()?;
    let words = book.phrases();
    let planner = Planner { book, words, sheet: book.sheet(book.press()?, 0), ruler };
    let key_planner = Planner { sheet: book.sheet(book.key_press()?, 0), ..planner };
    let check = |(request, allowance): (Request, Allowance), count| request.choose(count, &allowance).map(drop);
    for (index, section) in book.sections.iter().enumerate() {
        let first_id = first_id(section);
        let id = first_id.map(|id| id.to_string());
        let link = book.play_url.as_ref().zip(id.as_ref()).map(|(url, id)| format!("{}#{id}", url.0));
        let level = first_id.map_or(Level::Tough, |id| id.level);
        let labels = Labels {
            number: 1,
            level,
            level_name: section.level_name.as_deref().unwrap_or(words.level(level)),
            id: id.as_deref(),
            setter: None,
            date: None,
            qr_modules: link.map_or(0, |link| Qr::modules_for(&link)),
        };
        for variant in section.variants()? {
            let shown = Shown::new(book, book.is_for_children([variant]));
            let puzzles =
                planner.puzzles(variant, shown, &[labels], false, BannerWords::default(), variant.figure().size());
            let fit = check(puzzles, puzzle_count(book, Some(section), false));
            if section.per_page.is_some() { fit.mended_by(format_args!("section.{index}.per_page")) } else { fit }?;
            if book.pages.answers {
                check(key_planner.answers(variant, 1, &[]), answer_count(book))?;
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
