//! The steps that place one digit with no pattern: singles, the carry-overs that follow them, and the trial.

use crate::logic::singles::is_straight;
use crate::logic::{Board, Deduction, Effect, Grounds, Single, Step, Technique};
use crate::model::{Cell, Digit, DigitSet, Solution, Unit};

impl Single {
    /// The easiest single in sight. Among equals, a person stays with the grid and the digit of their `last` single.
    pub fn easiest(board: &Board, last: Option<Self>) -> Option<Self> {
        let figure = board.figure();
        let singles = board.singles().iter().copied();
        if !figure.has_overlaps() {
            return singles.min_by_key(|single| single.rank(false, last));
        }
        let grid = |single: Self| figure.grids_of(single.cell).next_back();
        let last_grid = last.map(grid);
        let leaves_grid = |single: Self| last_grid.is_some_and(|last_grid| grid(single) != last_grid);
        singles.map(|single| single.or_shared_cell(board)).min_by_key(|&single| single.rank(leaves_grid(single), last))
    }

    /// Its technique, its detour and its cell, as the bytes of one number, which is quick to compare.
    fn rank(self, leaves_grid: bool, last: Option<Self>) -> u32 {
        let detour = 2 * u8::from(leaves_grid) + u8::from(last.is_some_and(|last| last.digit != self.digit));
        let [high, low] = (self.cell.index() as u16).to_be_bytes();
        u32::from_be_bytes([self.technique as u8, detour, high, low])
    }

    /// Two grids that settle a shared cell together show it more plainly than a line or its notes do.
    fn or_shared_cell(self, board: &Board) -> Self {
        let is_shared_cell = matches!(self.technique, Technique::HiddenSingleLine | Technique::NakedSingle)
            && board.figure().is_shared(self.cell)
            && settling_pairs(board, self.cell).next().is_some();
        if is_shared_cell { Self { technique: Technique::SharedCell, ..self } } else { self }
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
            Technique::NakedSingle => grids.map(|grid| self.naked(board, &[grid])).collect(),
            Technique::SharedCell => settling_pairs(board, self.cell).map(|pair| self.naked(board, &pair)).collect(),
            other => other.rule().expect("any other single is a rule's").reasoning().single_steps(board, self),
        };
        let burden = |step: &Step| (step.struck_earlier.len(), step.grids.len(), step.witnesses.len());
        readings.into_iter().min_by_key(burden).expect("the reason for a single stands until its cell is filled")
    }

    fn full_house(self, unit: &Unit) -> Step {
        let witnesses = unit.cells.iter().copied().filter(|&cell| cell != self.cell).collect();
        Step { units: vec![unit.id], witnesses, ..self.bare_step(unit.grid) }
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

    /// A naked single in the first of `grids`. It calls on a grid beyond them only for a digit that none of them rules out.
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
    pub fn bare_step(self, grid: usize) -> Step {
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
    let mates = board.group_cells(cell).filter(|&mate| board.digit(mate) == Some(digit));
    let in_groups = mates.map(|cell| Blocker { cell, grid });
    let in_units = board.figure().units_of(cell).rev().filter_map(blocker);
    let (near, far): (Vec<_>, _) = in_units.chain(in_groups).partition(|blocker| blocker.grid == grid);
    if near.is_empty() { far } else { near }
}

/// The carry-overs that follow `step`, if that fills a shared cell: one for each other grid in whose lines its digit
/// is still a note. `board` is the position before `step`.
pub(in crate::logic) fn carry_overs<'p>(board: &Board<'p>, step: &Step) -> Vec<Step> {
    let Effect::Place { cell, digit } = step.effect else { return Vec::new() };
    let (figure, found_in, digits) = (board.figure(), step.grid(), DigitSet::of(digit));
    let neighbours = figure.grids_of(cell).filter(|&grid| grid != found_in);
    let carry_into = |neighbour| {
        let cleared = neighbours.clone().take_while(move |&grid| grid != neighbour).chain([found_in]);
        let is_left = |&peer: &_| cleared.clone().all(|grid| figure.common_unit(grid, cell, peer).is_none());
        let notes_left = |line: &'p Unit| board.places(line, digit).cells(line).filter(is_left);
        let lines =
            figure.units_in(neighbour, cell).filter(|&unit| unit.kind.is_line() && notes_left(unit).next().is_some());
        let excluded = lines.clone().flat_map(notes_left).map(|peer| (peer, digits));
        let step = Deduction::new(board, lines, digits, [cell], excluded)?;
        Some(Step { grids: vec![neighbour, found_in], ..step.to_step(Technique::CarryOver, board, Grounds::Units) })
    };
    neighbours.clone().filter_map(carry_into).collect()
}

/// The first blank with the fewest candidates, and its true digit. It is the last resort, and the only step that
/// looks at the answer.
pub(in crate::logic) fn trial(board: &Board, answer: &Solution) -> Option<(Cell, Digit)> {
    let blanks = board.figure().cells().filter(|&cell| board.digit(cell).is_none());
    blanks.min_by_key(|&cell| board.candidates(cell).len()).map(|cell| (cell, answer.digit(cell)))
}

pub(in crate::logic) fn trial_step(board: &Board, cell: Cell, digit: Digit) -> Step {
    let grid = board.figure().grids_of(cell).next().expect("every cell lies in a grid");
    Step { digits: board.candidates(cell), ..Single { technique: Technique::Trial, cell, digit }.bare_step(grid) }
}
