//! Runs of like grids, and the pages that they fill.

use std::iter::{repeat_n, zip};

use serde::Serialize;

use super::Sheet;
use super::contents::PuzzleData;
use super::layout::{Area, Layout, Slot, flow};
use crate::model::Variant;

/// Consecutive puzzles of one variant, from number `first` to number `last`.
#[derive(Serialize)]
pub(super) struct Run {
    pub variant: Variant,
    /// The variant whose rule explains them.
    #[serde(skip)]
    pub kind: Variant,
    pub first: usize,
    pub last: usize,
    pub layout: Layout,
    /// The places of its grids, page by page.
    pub pages: Vec<Vec<Slot>>,
    /// The first of those pages is one that is already begun.
    pub joins: bool,
    /// For each of its pages that no earlier run has puzzles on, how many pages of puzzles come before that.
    pub turns: Vec<Option<usize>>,
    /// Each puzzle's title, if the user has worded it.
    pub titles: Vec<String>,
}

impl Run {
    pub fn count(&self) -> usize {
        self.last + 1 - self.first
    }

    /// The same grids in the same places, as one run for each page.
    pub fn page_by_page(&self) -> impl Iterator<Item = Self> {
        let mut done = 0;
        self.pages.iter().enumerate().map(move |(index, slots)| {
            let own = done..done + slots.len();
            done = own.end;
            Self {
                first: self.first + own.start,
                last: self.first + own.end - 1,
                layout: self.layout.clone(),
                pages: vec![slots.clone()],
                joins: self.joins && index == 0,
                turns: Vec::from_iter(self.turns.get(index).copied()),
                titles: self.titles.get(own).unwrap_or_default().to_vec(),
                ..*self
            }
        })
    }

    /// Adds the pages that follow its own in the run from which both were cut.
    pub fn append(&mut self, next: Self) {
        self.last = next.last;
        self.pages.extend(next.pages);
        self.turns.extend(next.turns);
        self.titles.extend(next.titles);
    }
}

/// The runs of `puzzles`, which have no pages yet. There is one of `layouts` for each puzzle.
pub(super) fn runs<'a>(puzzles: &[PuzzleData], layouts: impl IntoIterator<Item = &'a Layout>) -> Vec<Run> {
    let run = |grids: &[(&PuzzleData, &Layout)]| {
        let (puzzle, layout) = grids[0];
        Run {
            variant: puzzle.drawing.variant,
            kind: puzzle.kind,
            first: puzzle.number,
            last: puzzle.number + grids.len() - 1,
            layout: layout.clone(),
            pages: Vec::new(),
            joins: false,
            turns: Vec::new(),
            titles: Vec::new(),
        }
    };
    let look = |(puzzle, layout): &(&PuzzleData, &Layout)| (puzzle.drawing.variant, layout.per_page);
    Vec::from_iter(zip(puzzles, layouts)).chunk_by(|a, b| look(a) == look(b)).map(run).collect()
}

/// Flows `runs` over pages that they share. A heading takes the place of one grid before them, and that is returned.
pub(super) fn fill_pages(sheet: &Sheet, runs: &mut [Run], has_heading: bool) -> Option<Area> {
    let heading = runs.first().filter(|_| has_heading).map(|run| &run.layout);
    let grids = runs.iter().flat_map(|run| repeat_n(&run.layout, run.count()));
    let mut slots = flow(sheet, heading.into_iter().chain(grids)).into_iter();
    let heading = if has_heading { slots.next() } else { None };
    let mut last_page = heading.map(|slot| slot.page);
    for run in runs {
        let own = Vec::from_iter(slots.by_ref().take(run.count()));
        run.joins = own.first().map(|slot| slot.page) == last_page;
        run.pages = own.chunk_by(|a, b| a.page == b.page).map(Vec::from).collect();
        last_page = own.last().map(|slot| slot.page);
    }
    heading.map(|slot| slot.area)
}
