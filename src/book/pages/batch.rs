//! `data/batch.json`: a few of a book's pages of grids, which can be set without the rest of it.

use std::ptr;

use serde::Serialize;

use super::arrangement::Heading;
use super::contents::Printed;
use super::run::Run;
use super::{Arrangement, Contents, DataFile, PuzzlePages};

/// A batch is full when its grids have so many cells. A smaller one spends more of its time on getting started, and a
/// larger one needs more memory.
const CELLS_IN_A_BATCH: usize = 6000;

#[derive(Default)]
pub(crate) struct Batch<'a> {
    stretches: Vec<Stretch<'a>>,
}

/// Consecutive pages of one section, or of the answers.
#[derive(Serialize)]
struct Stretch<'a> {
    /// The number of the first of them in the book.
    page: usize,
    /// The answers have none.
    section: Option<&'a Heading>,
    runs: Vec<Run>,
}

#[derive(Serialize)]
struct StretchData<'a> {
    #[serde(flatten)]
    stretch: &'a Stretch<'a>,
    /// Those of each run.
    puzzles: Vec<Vec<Printed<'a>>>,
}

impl Arrangement {
    /// Those of its pages that are `wanted`, in batches. `page_map` says where in the book they lie.
    pub fn batches(&self, page_map: &[PuzzlePages], wanted: impl Fn(usize) -> bool) -> Vec<Batch<'_>> {
        let sections = self.sections.iter().map(|section| (Some(&section.heading), &section.runs));
        let mut batches = Vec::<Batch>::new();
        for (section, runs) in sections.chain([(None, &self.answers)]) {
            for (index, piece) in runs.iter().flat_map(|run| run.page_by_page().enumerate()) {
                let PuzzlePages { puzzle, answer } = page_map[piece.first - 1];
                let Some(page) = section.map_or(answer, |_| Some(puzzle)).filter(|&page| wanted(page)) else {
                    continue;
                };
                let shares_page = piece.joins && piece.first != runs[0].first;
                if batches.last().is_none_or(|batch| batch.is_full() && !shares_page) {
                    batches.push(Batch::default());
                }
                let batch = batches.last_mut().expect("there is one by now");
                let runs = batch.runs_reaching(section, page, shares_page);
                match runs.last_mut().filter(|_| index > 0) {
                    Some(run) => run.append(piece),
                    None => runs.push(piece),
                }
            }
        }
        batches
    }
}

impl<'a> Batch<'a> {
    fn runs(&self) -> impl Iterator<Item = (&Stretch<'a>, &Run)> {
        self.stretches.iter().flat_map(|stretch| stretch.runs.iter().map(move |run| (stretch, run)))
    }

    fn is_full(&self) -> bool {
        let cells = self.runs().map(|(_, run)| run.count() * run.variant.figure().cell_count());
        cells.sum::<usize>() >= CELLS_IN_A_BATCH
    }

    /// The runs of the stretch to which this `page` of `section` belongs. It is a new one unless the last leads up to it.
    fn runs_reaching(&mut self, section: Option<&'a Heading>, page: usize, is_begun: bool) -> &mut Vec<Run> {
        let leads_up = |stretch: &Stretch| {
            let is_same_section = stretch.section.map(ptr::from_ref) == section.map(ptr::from_ref);
            is_same_section && (is_begun || stretch.next_page() == page)
        };
        if !self.stretches.last().is_some_and(leads_up) {
            self.stretches.push(Stretch { page, section, runs: Vec::new() });
        }
        &mut self.stretches.last_mut().expect("there is one by now").runs
    }

    /// The labels that `slots.typ` gives to its grids.
    pub fn labels(&self) -> impl Iterator<Item = String> {
        self.runs().flat_map(|(stretch, run)| {
            let role = if stretch.section.is_some() { "puzzle" } else { "answer" };
            (run.first..=run.last).map(move |number| format!("{role}-{number}"))
        })
    }

    /// `book_pages` is the page map of the book, if the batch is of its separate key.
    pub fn data_file(&self, contents: &Contents, book_pages: Option<&[PuzzlePages]>) -> DataFile {
        let stretches = self.stretches.iter().map(|stretch| {
            let puzzles = stretch.runs.iter().map(|run| {
                let puzzles = contents.puzzles[run.first - 1..run.last].iter();
                Vec::from_iter(puzzles.map(|puzzle| match stretch.section {
                    Some(_) => puzzle.as_puzzle(),
                    None => puzzle.as_answer(book_pages),
                }))
            });
            StretchData { stretch, puzzles: puzzles.collect() }
        });
        DataFile::json("batch", &Vec::from_iter(stretches))
    }
}

impl Stretch<'_> {
    /// The number of the page after its last.
    fn next_page(&self) -> usize {
        let shared = self.runs.iter().skip(1).filter(|run| run.joins).count();
        self.page + self.runs.iter().map(|run| run.pages.len()).sum::<usize>() - shared
    }
}
