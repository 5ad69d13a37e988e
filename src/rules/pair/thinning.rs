//! The recipe's last step for a futoshiki, which starts with a sign on every edge: dropping the clues that are spare.
//!
//! A large futoshiki that has only just one solution can seldom be solved without guessing. So a clue goes only if a
//! fixed way of striking out candidates still finishes the puzzle. That way is part of the recipe, and shares nothing
//! with the human solver, which may change.

use std::mem;

use super::chain::Signs;
use super::{Edge, edges};
use crate::generate::{LeftOut, Workbench};
use crate::model::{Cell, Digit, DigitSet, Level, Puzzle, Unit};
use crate::rules::Constraint;

/// At this size, so few grids need subsets that a book would run out of them. An expert puzzle of this size need only
/// be unique.
const SMALLEST_SIZE: usize = 4;

/// The methods of striking out candidates, from the weakest. Each includes the singles, and finishes every puzzle that
/// the one before it does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Means {
    /// What chains of signs allow beside the known digits, and where a line's lowest and highest digit cannot stand.
    Chains,
    /// Each sign against the candidates on its two sides.
    Signs,
    /// That, and any cells of a line that have only as many candidates between them.
    Subsets,
}

pub(super) fn thin(mut puzzle: Puzzle, bench: &mut Workbench) -> Result<Puzzle, LeftOut> {
    let (means, too_weak) = match bench.level {
        Level::Gentle => (Means::Chains, None),
        Level::Standard => (Means::Signs, None),
        Level::Tough => (Means::Signs, Some(Means::Chains)),
        _ => (Means::Subsets, Some(Means::Signs)),
    };
    let may_search = means == Means::Subsets && puzzle.figure().size() == SMALLEST_SIZE;
    let is_solvable =
        |puzzle: &Puzzle, bench: &mut Workbench| Ok(means.finish(puzzle) || may_search && bench.is_unique(puzzle)?);
    if !is_solvable(&puzzle, bench)? {
        return Err(LeftOut::NotOffered);
    }
    let mut clues = Vec::from_iter(signs(&puzzle));
    bench.stream.shuffle(&mut clues);
    // The easier levels keep all their givens, and a sign on a quarter of the edges.
    let least_signs = if too_weak.is_none() { edges(puzzle.figure()).count() / 4 } else { 0 };
    clues.extend(givens(&puzzle).filter(|_| too_weak.is_some()));
    for clue in clues {
        let without = clue.taken_from(&puzzle);
        if without.constraints().len() >= least_signs && is_solvable(&without, bench)? {
            puzzle = without;
        }
    }
    match too_weak {
        Some(means) if means.finish(&puzzle) || has_spare_clue(&puzzle, bench)? => Err(LeftOut::NotOffered),
        _ => Ok(puzzle),
    }
}

/// Whether the puzzle would still have one solution with one clue fewer, even though the means could then not finish
/// it.
fn has_spare_clue(puzzle: &Puzzle, bench: &mut Workbench) -> Result<bool, LeftOut> {
    for clue in signs(puzzle).chain(givens(puzzle)) {
        if bench.is_unique(&clue.taken_from(puzzle))? {
            return Ok(true);
        }
    }
    Ok(false)
}

enum Clue {
    Sign(Constraint),
    Given(Cell),
}

fn signs(puzzle: &Puzzle) -> impl Iterator<Item = Clue> {
    puzzle.constraints().iter().cloned().map(Clue::Sign)
}

fn givens(puzzle: &Puzzle) -> impl Iterator<Item = Clue> {
    puzzle.figure().cells().filter(|&cell| puzzle.given(cell).is_some()).map(Clue::Given)
}

impl Clue {
    fn taken_from(&self, puzzle: &Puzzle) -> Puzzle {
        match self {
            Self::Sign(sign) => {
                let others = puzzle.constraints().iter().filter(|&other| other != sign).cloned();
                puzzle.clone().with_constraints(Vec::from_iter(others))
            }
            Self::Given(cell) => {
                let mut cells = puzzle.cells().to_vec();
                cells[cell.index()] = None;
                puzzle.clone().with_cells(cells)
            }
        }
    }
}

impl Means {
    /// Whether they leave every cell one candidate. The order of the strikes makes no difference to that.
    fn finish(self, puzzle: &Puzzle) -> bool {
        let (figure, Signs(signs)) = (puzzle.figure(), Signs::of(puzzle));
        let mut candidates = Candidates::of(puzzle);
        // These know only the signs and the cells that have one candidate left.
        let mut ranges = Candidates::of(puzzle);
        while mem::take(&mut candidates.has_changed) | mem::take(&mut ranges.has_changed) {
            if self == Self::Chains {
                signs.iter().for_each(|&sign| ranges.strike_by_sign(sign));
                figure.cells().for_each(|cell| candidates.share_with(&mut ranges, cell));
                for &sign @ [lesser, greater] in &signs {
                    let line = figure.common_unit(0, lesser, greater).expect("neighbours share a line");
                    candidates.strike_extremes(sign, line);
                }
            } else {
                signs.iter().for_each(|&sign| candidates.strike_by_sign(sign));
            }
            figure.units().for_each(|line| candidates.strike_by_singles(&line.cells));
            if self == Self::Subsets && !candidates.has_changed {
                figure.units().for_each(|line| candidates.strike_by_subsets(&line.cells));
            }
        }
        figure.cells().all(|cell| candidates.is_known(cell))
    }
}

/// The digits that each cell may still hold. The filled figure's digit is always among them.
struct Candidates {
    by_cell: Vec<DigitSet>,
    has_changed: bool,
}

impl Candidates {
    fn of(puzzle: &Puzzle) -> Self {
        let by_cell = puzzle.cells().iter().map(|given| given.map_or(puzzle.figure().digits(), DigitSet::of)).collect();
        Self { by_cell, has_changed: true }
    }

    fn at(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    fn is_known(&self, cell: Cell) -> bool {
        !self.at(cell).has_several()
    }

    fn strike(&mut self, cell: Cell, digits: DigitSet) {
        self.keep(cell, self.at(cell) - digits);
    }

    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        self.has_changed |= !self.at(cell).is_subset(digits);
        self.by_cell[cell.index()] &= digits;
    }

    /// The cell keeps within its range, which shrinks to its digit once that is known.
    fn share_with(&mut self, ranges: &mut Self, cell: Cell) {
        self.keep(cell, ranges.at(cell));
        if self.is_known(cell) {
            ranges.keep(cell, self.at(cell));
        }
    }

    fn strike_by_sign(&mut self, [lesser, greater]: Edge) {
        let [least, most] = [self.at(lesser).lowest(), self.at(greater).highest()].map(|it| it.map_or(0, Digit::index));
        self.strike(greater, DigitSet::up_to(least + 1));
        self.keep(lesser, DigitSet::up_to(most));
    }

    /// Of two open cells, the greater cannot take the lowest digit that their line lacks, nor the lesser the highest.
    fn strike_extremes(&mut self, [lesser, greater]: Edge, line: &Unit) {
        if !self.is_known(lesser) && !self.is_known(greater) {
            let known = line.cells.iter().filter_map(|&cell| self.at(cell).only()).collect();
            let missing = DigitSet::up_to(line.cells.len()) - known;
            self.strike(greater, missing.lowest().into_iter().collect());
            self.strike(lesser, missing.highest().into_iter().collect());
        }
    }

    fn strike_by_singles(&mut self, line: &[Cell]) {
        let (mut once, mut twice, mut known) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for digits in line.iter().map(|&cell| self.at(cell)) {
            twice |= once & digits;
            once |= digits;
            known |= if digits.has_several() { DigitSet::EMPTY } else { digits };
        }
        for &cell in line {
            if !self.is_known(cell) {
                self.strike(cell, if self.at(cell).is_subset(twice) { known } else { twice });
            }
        }
    }

    fn strike_by_subsets(&mut self, line: &[Cell]) {
        let open = Vec::from_iter(line.iter().copied().filter(|&cell| !self.is_known(cell)));
        for digits in open.iter().fold(DigitSet::EMPTY, |missing, &cell| missing | self.at(cell)).subsets() {
            if open.iter().filter(|&&cell| self.at(cell).is_subset(digits)).count() == digits.len() {
                for &cell in &open {
                    if !self.at(cell).is_subset(digits) {
                        self.strike(cell, digits);
                    }
                }
            }
        }
    }
}
