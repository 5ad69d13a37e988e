//! What a person deduces from one run, or from two that cross.
//!
//! | technique | `digits` | `witnesses` |
//! |---|---|---|
//! | last cell | the digit | the run's filled cells |
//! | crossing, needed digit, area | the digit | none |
//! | combinations, notes, ways | those that are left | none |
//! | partner | those that go with the witness's notes | the other blank |
//! | least and most | those within the limit | the other blanks |
//! | pair or triple | the two or three | their cells |
//! | supposing | the one supposed | the other blanks |

use super::remainder::{Remainder, notes_of, union};
use super::{KakuroRule, LONGEST_RUN, Run};
use crate::logic::{
    Board, ClueGrounds, Deduction, DistinctGroup, Grounds, Reasoning, Single, Site, Step, Technique, digit_worth,
};
use crate::model::{Cell, Digit, DigitSet, Puzzle};

/// The most ways of filling a run that a person writes out.
const MOST_WAYS: usize = 4;

impl Reasoning for KakuroRule {
    fn places_to_look(&self, puzzle: &Puzzle) -> usize {
        puzzle.runs().count()
    }

    fn distinct_groups<'p>(&self, puzzle: &'p Puzzle) -> Vec<DistinctGroup<'p>> {
        let group = |Run { cells, sum, .. }: &'p Run| DistinctGroup {
            cells,
            sum: Some(*sum),
            last_cell: Technique::KakuroLastCell,
        };
        puzzle.runs().map(group).collect()
    }

    fn single_steps(&self, board: &Board, single: Single) -> Vec<Step> {
        let step = |run: Remainder| Step {
            witnesses: run.cells.iter().copied().filter(|&cell| cell != single.cell).collect(),
            grounds: run.to_grounds(),
            ..single.bare_step(0)
        };
        Remainder::through(board, single.cell).filter(|run| run.blanks.len() == 1).map(step).collect()
    }
}

/// A blank whose two runs have just one digit in common, going by their placed digits alone.
#[derive(Clone)]
pub(crate) struct Crossing {
    pub cell: Cell,
    digit: Digit,
    pub runs: [Remainder; 2],
}

impl Site for Crossing {
    /// Those with the fewest combinations are the easiest to see.
    fn all(board: &Board) -> Vec<Self> {
        let at = |cell| {
            let mut runs = Remainder::through(board, cell);
            let runs = [runs.next()?, runs.next()?];
            Some(Self { cell, digit: (runs[0].digits() & runs[1].digits()).only()?, runs })
        };
        let blanks = board.figure().cells().filter(|&cell| board.digit(cell).is_none());
        let mut crossings = Vec::from_iter(blanks.filter_map(at));
        crossings.sort_by_key(|Self { runs: [across, down], .. }| across.sets.len() + down.sets.len());
        crossings
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        std::iter::empty()
    }

    fn grounds(&self, _: Technique, _: &Board) -> Option<Grounds> {
        Some(Grounds::Clue(ClueGrounds::at(&cells_of(&self.runs)).with_details(self.clone())))
    }
}

/// In reading order, and each once.
pub(super) fn cells_of(runs: &[Remainder]) -> Vec<Cell> {
    let mut cells = Vec::from_iter(runs.iter().flat_map(|run| run.cells.iter().copied()));
    cells.sort();
    cells.dedup();
    cells
}

pub(crate) fn crossing(_: &Board, &Crossing { cell, digit, .. }: &Crossing) -> Option<Deduction> {
    Some(Deduction::placing([], cell, digit))
}

pub(crate) fn one_combination(board: &Board, run: &Remainder) -> Option<Deduction> {
    if run.sets.len() == 1 { keeping(board, run, run.digits()) } else { None }
}

/// Strikes the digits that are in none of several combinations.
pub(crate) fn combinations(board: &Board, run: &Remainder) -> Option<Deduction> {
    if run.sets.len() > 1 { keeping(board, run, run.digits()) } else { None }
}

/// Of a run's last two blanks, each needs a note in the other that completes the sum.
pub(crate) fn partner(board: &Board, run: &Remainder) -> Option<Deduction> {
    let [first, second] = run.blanks[..] else { return None };
    let deduce = |[known, cell]: [Cell; 2]| {
        let partner = |digit: Digit| digit_worth(i32::from(run.rest()) - i32::from(digit.get()));
        let partners: DigitSet = (board.candidates(known) & run.digits()).into_iter().filter_map(partner).collect();
        striking(board, partners, [known], [(cell, board.figure().digits() - partners)])
    };
    // The blank with fewer notes makes the shorter argument.
    let mut readings = [[first, second], [second, first]];
    readings.sort_by_key(|&[known, _]| board.candidates(known).len());
    readings.into_iter().find_map(deduce)
}

/// The least that a run's other blanks can make, which keeps one blank low, or the most, which keeps it high.
pub(super) struct Limit {
    pub is_least: bool,
    /// The digits with which the others make it.
    pub others: DigitSet,
    pub allowed: DigitSet,
}

impl Limit {
    /// The limit that strikes a note from `cell`, if either the least or the most of the other blanks does.
    pub fn on(board: &Board, run: &Remainder, cell: Cell) -> Option<Self> {
        let limit = |is_least: bool| {
            let others = extreme_digits(board, &run.blanks_but(cell), is_least)?;
            let left = i32::from(run.rest()) - i32::from(others.sum());
            let fits =
                |digit: &Digit| if is_least { i32::from(digit.get()) <= left } else { i32::from(digit.get()) >= left };
            let allowed = board.figure().digits().into_iter().filter(fits).collect();
            (!board.candidates(cell).is_subset(allowed)).then_some(Self { is_least, others, allowed })
        };
        limit(true).or_else(|| limit(false))
    }
}

/// The lowest note of each of `cells`, or the highest. Where two would be equal, one moves on to the next noted digit.
fn extreme_digits(board: &Board, cells: &[Cell], is_least: bool) -> Option<DigitSet> {
    // Turning 1 to 9 into 9 to 1 makes the highest digits the lowest, and turning again restores them.
    let turned = |set: DigitSet| match is_least {
        true => set,
        false => set.into_iter().map(|digit| Digit::from_index(LONGEST_RUN - 1 - digit.index())).collect(),
    };
    let (noted, mut taken) = (turned(notes_of(board, cells)), DigitSet::EMPTY);
    for &cell in cells {
        let too_low = DigitSet::up_to(turned(board.candidates(cell)).lowest()?.index());
        taken |= DigitSet::of((noted - too_low - taken).lowest()?);
    }
    Some(turned(taken))
}

pub(crate) fn least_and_most(board: &Board, run: &Remainder) -> Option<Deduction> {
    run.blanks.iter().filter(|_| run.blanks.len() > 2).find_map(|&cell| {
        let Limit { allowed, .. } = Limit::on(board, run, cell)?;
        striking(board, allowed, run.blanks_but(cell), [(cell, board.figure().digits() - allowed)])
    })
}

/// A digit that is in every combination that the notes allow, and is noted in just one blank.
pub(crate) fn needed_digit(board: &Board, run: &Remainder) -> Option<Deduction> {
    let needed = run.sets_past(run.obstacles(board)).into_iter().reduce(|all, set| all & set)?;
    needed.into_iter().find_map(|digit| {
        let mut places = run.blanks.iter().filter(|&&cell| board.candidates(cell).contains(digit));
        let (Some(&cell), None) = (places.next(), places.next()) else { return None };
        Some(Deduction::placing([], cell, digit))
    })
}

/// Strikes the digits that are only in combinations that the notes rule out.
pub(crate) fn by_notes(board: &Board, run: &Remainder) -> Option<Deduction> {
    keeping(board, run, union(run.sets_past(run.obstacles(board))))
}

/// `SIZE` blanks with only as many notes between them, which the rest of the run loses.
pub(crate) fn subset<const SIZE: usize>(board: &Board, run: &Remainder) -> Option<Deduction> {
    run.subsets(board, SIZE).find_map(|(cells, digits)| {
        let others = run.blanks.iter().filter(|cell| !cells.contains(cell));
        striking(board, digits, cells.iter().copied(), others.map(|&cell| (cell, digits)))
    })
}

/// Strikes the notes that none of the few ways to fill a run uses.
pub(crate) fn few_ways(board: &Board, run: &Remainder) -> Option<Deduction> {
    let fit = run.fit(board);
    let excluded = run.blanks.iter().zip(fit.usable).map(|(&cell, usable)| (cell, board.figure().digits() - usable));
    striking(board, union(fit.usable), [], excluded).filter(|_| fit.ways().nth(MOST_WAYS).is_none())
}

/// Strikes one note with which the other blanks could not finish the sum.
pub(crate) fn supposing(board: &Board, run: &Remainder) -> Option<Deduction> {
    let unusable = run.blanks.iter().zip(run.fit(board).usable).flat_map(|(&cell, usable)| {
        ((board.candidates(cell) & run.digits()) - usable).into_iter().map(move |digit| (cell, digit))
    });
    let cases = |digit| run.sets.iter().filter(|set| set.contains(digit)).count();
    let (cell, digit) = unusable.min_by_key(|&(cell, digit)| (board.candidates(cell).len(), cases(digit)))?;
    striking(board, DigitSet::of(digit), run.blanks_but(cell), [(cell, DigitSet::of(digit))])
}

/// Strikes all but `digits` from the run.
fn keeping(board: &Board, run: &Remainder, digits: DigitSet) -> Option<Deduction> {
    striking(board, digits, [], run.blanks.iter().map(|&cell| (cell, board.figure().digits() - digits)))
}

/// A deduction that strikes notes. If all it does is leave one cell with one note, it places that digit, which saves
/// the reader a separate step.
fn striking(
    board: &Board,
    digits: DigitSet,
    witnesses: impl IntoIterator<Item = Cell>,
    excluded: impl IntoIterator<Item = (Cell, DigitSet)>,
) -> Option<Deduction> {
    Some(Deduction::new(board, [], digits, witnesses, excluded)?.or_placing_if_alone(board))
}
