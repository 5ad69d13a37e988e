//! Recipe steps 1 to 5: from an id to a puzzle that awaits its separate proof.

mod board;
mod cells;
mod classic;
mod fill;
mod linked;
mod remove;
mod sandwich;
mod search;
mod stream;
#[cfg(test)]
mod tests;

use self::cells::{Cells, Spot};
use self::classic::Key;
use self::linked::Linked;
use self::sandwich::Sandwich;
use self::search::{Budget, Entry};
use self::stream::Stream;
use crate::model::{Digit, Id, Puzzle, Solution};

/// How long the searches for one id may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limits {
    /// The recipe's step limits, which guard a walk over many seeds.
    Recipe,
    /// No limit, so that a named id is never lost.
    None,
}

/// Why a seed gives no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum LeftOut {
    /// No more givens could go, and more are left than the level allows.
    #[error("not offered")]
    NotOffered,
    /// A search reached its step limit, and so proved nothing.
    #[error("gave up")]
    GaveUp,
}

/// A puzzle that the generator holds to be unique.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub puzzle: Puzzle,
    /// The figure from which the givens were taken.
    pub filled: Solution,
    /// The steps of the hardest single removal.
    pub longest_search: u64,
}

/// The puzzle that `id` means.
pub(crate) fn draft(id: Id, limits: Limits) -> Result<Draft, LeftOut> {
    let figure = id.variant.figure();
    let mut budget = Budget::new(figure, limits);
    let mut stream = Stream::of(id);
    let filled = fill::fill(figure, &mut stream);
    let groups = remove::groups(id, &mut stream);
    let target = id.variant.target_givens(id.level);

    let mut entries = vec![Entry { grid: 0, spot: Spot::at(0), digit: Digit::ONE }; figure.cell_count()];
    let mut keys: [Key; 5] = Default::default();
    for (index, grid) in figure.grids().iter().enumerate().rev() {
        for (offset, &cell) in grid.cells.iter().enumerate() {
            let (spot, digit) = (Spot::at(offset), filled.digit(cell));
            entries[cell.index()] = Entry { grid: index as u8, spot, digit };
            keys[index].0[digit.index()] |= Cells::of(spot);
        }
    }
    let clues = id.variant.has_clues().then(|| filled.sandwich_clues());
    let givens = match &clues {
        Some(clues) => remove::givens(Sandwich::new(keys[0].clone(), clues), &entries, &groups, target, &mut budget),
        None if figure.has_overlaps() => {
            remove::givens(Linked::new(figure, keys), &entries, &groups, target, &mut budget)
        }
        None => remove::givens(keys[0].clone(), &entries, &groups, target, &mut budget),
    }?;

    let mut cells = vec![None; figure.cell_count()];
    givens.into_iter().for_each(|cell| cells[cell.index()] = Some(filled.digit(cell)));
    let puzzle = match clues {
        Some(clues) => Puzzle::sandwich(cells, clues),
        None => Puzzle::new(id.variant, cells),
    };
    Ok(Draft { puzzle, filled, longest_search: budget.longest })
}
