//! Singles: the full house, a cage's last cell, hidden and naked singles, and the shared cell that two grids settle together.

use super::{killer, sandwich};
use crate::logic::singles::{Sighting, Sign, is_straight};
use crate::logic::{Board, Effect, Grounds, Step, Technique};
use crate::model::{Cell, Digit, DigitSet, Unit};

/// A digit that can be placed, and the easiest technique that shows it.
#[derive(Clone, Copy, Debug)]
pub(in crate::logic) struct Single {
    pub technique: Technique,
    pub cell: Cell,
    pub digit: Digit,
}

impl Single {
    /// The easiest in sight. Among equals, a person stays with the grid and the digit of their `last` single.
    pub fn easiest(board: &Board, last: Option<Self>) -> Option<Self> {
        let figure = board.figure();
        let grid = |cell| if figure.has_overlaps() { figure.grids_of(cell).next_back() } else { None };
        let habit = last.map(|last| (grid(last.cell), last.digit));
        let singles = board.singles().iter().map(|&sighting| Self::new(board, sighting));
        singles.min_by_key(|single| {
            let detour =
                habit.map(|(last_grid, last_digit)| (grid(single.cell) != last_grid, single.digit != last_digit));
            (single.technique, detour, single.cell)
        })
    }

    fn new(board: &Board, Sighting { cell, digit, sign }: Sighting) -> Self {
        let technique = match sign {
            Sign::OtherEnd => Technique::SandwichEnd,
            Sign::LastInSandwich => Technique::SandwichLastCell,
            Sign::LastBlank => Technique::FullHouse,
            Sign::LastInCage => Technique::CageLastCell,
            Sign::OnlyPlaceInBox => Technique::HiddenSingleBox,
            _ if board.figure().is_shared(cell) && settling_pairs(board, cell).next().is_some() => {
                Technique::SharedCell
            }
            Sign::OnlyPlaceInLine => Technique::HiddenSingleLine,
            Sign::OnlyCandidate => Technique::NakedSingle,
        };
        Self { technique, cell, digit }
    }

    /// The step, by the reading that leans least on earlier eliminations and on a second grid.
    pub fn to_step(self, board: &Board) -> Step {
        // Reversed, so that a box comes before a line.
        let units = board.figure().units_of(self.cell).rev();
        let grids = board.figure().grids_of(self.cell);
        let is_only_place = |unit: &&Unit| board.places(unit, self.digit).len() == 1;
        let readings: Vec<Step> = match self.technique {
            Technique::FullHouse => {
                units.filter(|unit| board.missing(unit).len() == 1).map(|unit| self.full_house(unit)).collect()
            }
            Technique::HiddenSingleBox | Technique::HiddenSingleLine => units
                .filter(|unit| is_straight(unit.kind) == (self.technique == Technique::HiddenSingleLine))
                .filter(is_only_place)
                .map(|unit| self.hidden(board, unit))
                .collect(),
            Technique::SandwichEnd | Technique::SandwichLastCell => {
                units.filter_map(|line| self.by_clue(board, line)).collect()
            }
            Technique::CageLastCell => grids.map(|grid| self.last_in_cage(board, grid)).collect(),
            Technique::NakedSingle => grids.map(|grid| self.naked(board, &[grid])).collect(),
            Technique::SharedCell => settling_pairs(board, self.cell).map(|pair| self.naked(board, &pair)).collect(),
            other => unreachable!("no sign shows a {other}"),
        };
        let burden = |step: &Step| (step.struck_earlier.len(), step.grids.len(), step.witnesses.len());
        readings.into_iter().min_by_key(burden).expect("the sign of a single stands until its cell is filled")
    }

    fn full_house(self, unit: &Unit) -> Step {
        let witnesses = unit.cells.iter().copied().filter(|&cell| cell != self.cell).collect();
        Step { units: vec![unit.id], witnesses, ..self.bare_step(unit.grid) }
    }

    fn by_clue(self, board: &Board, line: &Unit) -> Option<Step> {
        let sighting = board.single_by_clue(line)?;
        if sighting.cell != self.cell || Self::new(board, sighting).technique != self.technique {
            return None;
        }
        let ways = sandwich::describe(self.technique, board, line)?;
        let &[[first, last]] = &ways.ends[..] else { return None };
        let is_witness = |&cell: &Cell| {
            cell == first || cell == last || sighting.sign == Sign::LastInSandwich && (first..last).contains(&cell)
        };
        let witnesses = line.cells.iter().copied().filter(|&cell| cell != self.cell).filter(is_witness).collect();
        Some(Step { units: vec![line.id], witnesses, grounds: Grounds::Sandwich(ways), ..self.bare_step(line.grid) })
    }

    fn last_in_cage(self, board: &Board, grid: usize) -> Step {
        let cage = board.cages().of(self.cell).expect("the last cell of a cage lies in one");
        let witnesses = cage.cells.iter().copied().filter(|&cell| cell != self.cell).collect();
        let grounds = Grounds::Cage(killer::cage::describe(self.technique, board, cage));
        Step { witnesses, grounds, ..self.bare_step(grid) }
    }

    fn hidden(self, board: &Board, unit: &Unit) -> Step {
        let mut step = Step { units: vec![unit.id], ..self.bare_step(unit.grid) };
        let blanks = unit.cells.iter().copied().filter(|&cell| cell != self.cell && board.digit(cell).is_none());
        let mut rivals: Vec<(Cell, Vec<Blocker>)> =
            blanks.map(|cell| (cell, blockers(board, unit.grid, cell, self.digit))).collect();
        // The blocker that covers most blanks comes first, so that few are named.
        while let Some(widest) = rivals
            .iter()
            .flat_map(|(_, blockers)| blockers)
            .copied()
            .max_by_key(|blocker| rivals.iter().filter(|(_, blockers)| blockers.contains(blocker)).count())
        {
            widest.testify(&mut step);
            rivals.retain(|(_, blockers)| !blockers.contains(&widest));
        }
        step.witnesses.sort();
        step.struck_earlier = rivals.into_iter().map(|(cell, _)| (cell, step.digits)).collect();
        step
    }

    /// In the first of `grids`. It calls on a grid beyond them only for a digit that none of them rules out.
    fn naked(self, board: &Board, grids: &[usize]) -> Step {
        let mut step = Step { grids: grids.to_vec(), ..self.bare_step(grids[0]) };
        let mut unblocked = DigitSet::EMPTY;
        for rival in board.figure().digits() - step.digits {
            let blockers = blockers(board, step.grid(), self.cell, rival);
            match blockers.iter().min_by_key(|blocker| !step.grids.contains(&blocker.grid)) {
                Some(blocker) => blocker.testify(&mut step),
                None => unblocked |= DigitSet::of(rival),
            }
        }
        step.struck_earlier.extend((!unblocked.is_empty()).then_some((self.cell, unblocked)));
        step
    }

    /// The placement in `grid`, with no reason given.
    pub(super) fn bare_step(self, grid: usize) -> Step {
        Step {
            technique: self.technique,
            grids: vec![grid],
            units: Vec::new(),
            digits: DigitSet::of(self.digit),
            witnesses: Vec::new(),
            effect: Effect::Place { cell: self.cell, digit: self.digit },
            struck_earlier: Vec::new(),
            grounds: Grounds::Units,
        }
    }
}

/// Each two grids, in both orders, whose placed digits leave `cell` one digit together, where no grid does so alone.
fn settling_pairs<'b>(board: &'b Board, cell: Cell) -> impl Iterator<Item = [usize; 2]> + 'b {
    let (grids, allowed) = (board.figure().grids_of(cell), move |grid| board.allowed_in(grid, cell));
    let is_open = grids.clone().all(|grid| allowed(grid).has_several());
    let firsts = grids.clone().filter(move |_| is_open);
    let pairs = firsts.flat_map(move |first| grids.clone().map(move |second| [first, second]));
    pairs.filter(move |&[first, second]| (allowed(first) & allowed(second)).len() == 1)
}

/// A placed digit that keeps its like out of a peer, by the rules of `grid`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Blocker {
    cell: Cell,
    grid: usize,
}

impl Blocker {
    fn testify(self, step: &mut Step) {
        if !step.witnesses.contains(&self.cell) {
            step.witnesses.push(self.cell);
        }
        if !step.grids.contains(&self.grid) {
            step.grids.push(self.grid);
        }
    }
}

/// The placed digits that keep `digit` out of `cell`: those of `grid`, unless only another grid has any.
fn blockers(board: &Board, grid: usize, cell: Cell, digit: Digit) -> Vec<Blocker> {
    let blocker = |unit: &Unit| Some(Blocker { cell: board.holder(unit, digit)?, grid: unit.grid });
    let mates = board.cage_around(cell).iter().filter(|&&mate| board.digit(mate) == Some(digit));
    let in_cage = mates.map(|&cell| Blocker { cell, grid });
    let in_units = board.figure().units_of(cell).rev().filter_map(blocker);
    let (near, far): (Vec<_>, _) = in_units.chain(in_cage).partition(|blocker| blocker.grid == grid);
    if near.is_empty() { far } else { near }
}
