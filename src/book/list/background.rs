//! What a book's past and its series say about its puzzles.

use anyhow::{Context, Result};

use super::{DayLog, Lock};
use crate::book::{Book, PuzzleName};
use crate::catalog::{Manifest, Shelf};
use crate::offer::generate;

#[derive(Default)]
pub(crate) struct Background {
    /// The puzzles as they were last built, which the book keeps.
    pub lock: Option<Lock>,
    pub days: DayLog,
    /// The manifests of the volumes before it.
    pub earlier_volumes: Vec<Lock>,
    /// Whatever else the other volumes of its series have had.
    pub in_series: Vec<PuzzleName>,
}

impl Background {
    /// A shelf that refuses the book's excluded manifests, the puzzles of its series, and its rejects.
    pub(super) fn shelf(&self, book: &Book) -> Result<Shelf> {
        let mut shelf = Shelf::default();
        for path in &book.exclude {
            for row in Manifest::open(path).context("cannot exclude")? {
                let row = row?;
                shelf.exclude(row.id()?, row.puzzle()?);
            }
        }
        for (id, row) in self.earlier_volumes.iter().flat_map(Lock::rows) {
            shelf.exclude(*id, row.puzzle()?);
        }
        self.in_series.iter().for_each(|name| exclude(name, &mut shelf));
        for name in &book.rejected {
            match name {
                PuzzleName::Id(id) => generate(*id).into_iter().for_each(|made| shelf.reject(made.puzzle().clone())),
                PuzzleName::Code(puzzle) => shelf.reject(puzzle.clone()),
            }
        }
        Ok(shelf)
    }

    /// Keeps the puzzle of every day on record from any other day. The book must first have taken those that it keeps.
    pub(super) fn exclude_days(&self, shelf: &mut Shelf) {
        self.days.puzzles().for_each(|name| exclude(name, shelf));
    }
}

fn exclude(name: &PuzzleName, shelf: &mut Shelf) {
    match *name {
        PuzzleName::Id(id) => shelf.exclude(Some(id), None),
        PuzzleName::Code(ref puzzle) => shelf.exclude(None, Some(puzzle.clone())),
    }
}
