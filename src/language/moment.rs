//! A step together with the position in which it is taken: all that is needed to tell it or to draw it.

use std::collections::BTreeSet;

use super::Told;
use crate::logic::{self, Board, Effect, Grounds, NotesUsed, Step, Technique};
use crate::model::{Cell, Digit, DigitSet, Puzzle, Unit};
use crate::verify::Verified;

#[derive(Clone, Debug)]
pub(crate) struct Moment<'p> {
    /// The position before the step.
    pub board: Board<'p>,
    pub step: Step,
}

impl<'p> Moment<'p> {
    /// Every step from the givens to the solution.
    pub fn path(puzzle: &'p Verified) -> Vec<Self> {
        Self::replay(puzzle.puzzle(), logic::solve(puzzle))
    }

    /// Steps that follow one another from the position `start`.
    pub fn replay(start: &'p Puzzle, steps: Vec<Step>) -> Vec<Self> {
        let mut board = Board::new(start);
        let moment = |step| {
            let moment = Self { board: board.clone(), step };
            board.apply(&moment.step);
            moment
        };
        steps.into_iter().map(moment).collect()
    }

    /// The step's units, in its order.
    pub fn units(&self) -> impl DoubleEndedIterator<Item = &'p Unit> + Clone {
        self.step.units.iter().map(|&unit| &self.board.figure()[unit])
    }

    /// The unit in which the step's pattern lies. Naked singles and trials have none.
    pub fn unit(&self) -> &'p Unit {
        &self.board.figure()[self.step.units[0]]
    }

    pub fn placed(&self) -> Option<(Cell, Digit)> {
        match self.step.effect {
            Effect::Place { cell, digit } => Some((cell, digit)),
            Effect::Strike(_) => None,
        }
    }

    pub fn struck(&self) -> &[(Cell, DigitSet)] {
        match &self.step.effect {
            Effect::Place { .. } => &[],
            Effect::Strike(strikes) => strikes,
        }
    }

    /// The cells of the clue from which the step reasons. There are none if it has no clue, or if its units already say
    /// where the clue is.
    pub fn clue_cells(&self) -> &[Cell] {
        self.step.grounds.clue().map_or(&[], |clue| &clue.cells)
    }

    /// How the rule from which the step reasons is put into words, if the step uses a rule.
    pub(super) fn told(&self) -> Option<&'static dyn Told> {
        Some(self.step.technique.rule()?.told())
    }

    /// The cells that the step reasons about: those of its clue, or else those of its units.
    pub fn area(&self) -> BTreeSet<Cell> {
        let (step, figure) = (&self.step, self.board.figure());
        match (&step.grounds, self.placed()) {
            (Grounds::Clue(clue), _) if !clue.cells.is_empty() => clue.cells.iter().copied().collect(),
            (Grounds::HiddenWindow(window), _) => window.cells.iter().copied().collect(),
            (_, Some((cell, _))) if matches!(step.technique, Technique::NakedSingle | Technique::SharedCell) => {
                let units = figure.units_of(cell).filter(|unit| step.grids.contains(&unit.grid));
                units.flat_map(|unit| &unit.cells).copied().chain(self.board.group_cells(cell)).collect()
            }
            _ => self.units().flat_map(|unit| &unit.cells).copied().collect(),
        }
    }

    /// The cells that the words name. The reader is left to find the cell of a full house or a hidden single.
    pub fn named_cells(&self) -> BTreeSet<Cell> {
        let named = self.told().and_then(|rule| rule.named_cells(self)).unwrap_or_else(|| self.step.witnesses.clone());
        match self.step.technique {
            Technique::FullHouse => BTreeSet::new(),
            Technique::HiddenSingleBox | Technique::HiddenSingleLine => named.into_iter().collect(),
            _ => named.into_iter().chain(self.placed().map(|(cell, _)| cell)).collect(),
        }
    }

    /// A cell of each cage that the step counts although it sticks out of the step's area.
    pub fn outlying_cells(&self) -> Vec<Cell> {
        self.told().map_or(Vec::new(), |rule| rule.outlying_cells(self))
    }

    /// The cells whose notes a reader needs to see, besides the cells that lose notes in this step.
    pub fn noted_cells(&self) -> BTreeSet<Cell> {
        let technique = self.step.technique;
        if technique.notes_used() == NotesUsed::None {
            return BTreeSet::new();
        }
        // Leftovers span several units, of which only a few cells matter.
        let needs_all = self.told().map_or(technique != Technique::Leftovers, |rule| rule.needs_all_notes(technique));
        if needs_all { &self.area() | &self.named_cells() } else { self.named_cells() }
    }

    /// The cell from which a reader finds the step, unless they find it from a unit or a clue.
    pub fn starting_cell(&self) -> Option<Cell> {
        let step = &self.step;
        match &step.grounds {
            Grounds::Chain(links) => Some(links[0].cell),
            Grounds::Supposition(supposition) => Some(supposition.links[0].cell),
            Grounds::Units if matches!(step.technique, Technique::XyWing | Technique::XyzWing) => {
                Some(step.witnesses[0])
            }
            Grounds::Units | Grounds::HiddenWindow(_) if step.units.is_empty() => {
                self.placed().map(|(cell, _)| cell).or(step.witnesses.first().copied())
            }
            _ => None,
        }
    }

    /// The units that hold the step's pattern, without those that only cross it.
    pub fn home_units(&self) -> Vec<&'p Unit> {
        let count = match self.step.technique {
            Technique::Pointing | Technique::Claiming | Technique::NakedPair | Technique::NakedTriple => 1,
            Technique::XWing | Technique::Swordfish => self.step.units.len() / 2,
            _ => self.step.units.len(),
        };
        self.units().take(count).collect()
    }
}
