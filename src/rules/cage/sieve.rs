//! What rules out a sum's combinations, and the fewest such causes that a conclusion needs.

use arrayvec::ArrayVec;

use super::Cage;
use super::sum::{Cells, Combinations, Sum, combinations, notes_of, union};
use crate::logic::{Board, Places};
use crate::model::{Cell, Digit, DigitSet, Unit, UnitId};

/// The most causes that one step names.
const MOST_CAUSES: usize = 3;
/// Roughly the most words that one step spends on its causes.
const MOST_WORDS: usize = 36;
/// A neighbouring cell or cage can be a cause only if it has at most this many notes or combinations left.
const MOST_CHOICES: usize = 3;

pub(super) type Causes = ArrayVec<Cause, MOST_CAUSES>;

/// Something in the notes that rules out combinations.
#[derive(Clone, Debug)]
pub(crate) enum Cause {
    /// No cell of the sum has any of these digits.
    Unnoted(DigitSet),
    /// These cells of the sum have only these digits between them.
    Confined(Cells, DigitSet),
    /// Only this cell of the sum has these digits, so a combination can have just one of them.
    Crowded(Cell, DigitSet),
    /// The unit has the digit only in cells of the sum.
    Owed(UnitId, Digit),
    /// Another cell in a unit that holds the sum, with its notes. A combination must leave that cell at least one of
    /// them.
    RivalCell(UnitId, Cell, DigitSet),
    /// The blanks of another cage in such a unit, with the combinations that they have left.
    RivalCage(UnitId, Cells, ArrayVec<DigitSet, MOST_CHOICES>),
}

impl Cause {
    pub fn rules_out(&self, set: DigitSet) -> bool {
        match self {
            Self::Unnoted(digits) => !(set & *digits).is_empty(),
            Self::Confined(cells, digits) => (set & *digits).len() < cells.len(),
            Self::Crowded(_, digits) => (set & *digits).has_several(),
            Self::Owed(_, digit) => !set.contains(*digit),
            Self::RivalCell(_, _, notes) => notes.is_subset(set),
            Self::RivalCage(_, _, sets) => sets.iter().all(|&other| !(set & other).is_empty()),
        }
    }

    /// The unit through which it acts, if it lies outside the sum.
    pub fn unit(&self) -> Option<UnitId> {
        match *self {
            Self::Unnoted(_) | Self::Confined(..) | Self::Crowded(..) => None,
            Self::Owed(unit, _) | Self::RivalCell(unit, ..) | Self::RivalCage(unit, ..) => Some(unit),
        }
    }

    /// About how many words it takes to tell.
    fn words(&self) -> usize {
        match self {
            Self::Unnoted(_) | Self::Owed(..) => 9,
            Self::Confined(cells, _) => 6 + 6 * cells.len(),
            Self::Crowded(..) => 12,
            Self::RivalCell(..) => 18,
            Self::RivalCage(..) => 24,
        }
    }

    /// The cells that it names.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Unnoted(_) | Self::Owed(..) => &[],
            Self::Crowded(cell, _) | Self::RivalCell(_, cell, _) => std::slice::from_ref(cell),
            Self::Confined(cells, _) | Self::RivalCage(_, cells, _) => cells,
        }
    }
}

/// Some combinations, and the causes that rule out any of them.
pub(crate) struct Sieve<'s> {
    sets: &'s [DigitSet],
    /// The causes, with the plainest first. Each comes with the indices in `sets` of the combinations that it rules
    /// out.
    causes: Vec<(Cause, Places)>,
}

impl<'s> Sieve<'s> {
    /// What the notes of `cells` say about the `sets` that they might hold.
    pub fn new(board: &Board, cells: &[Cell], sets: &'s [DigitSet]) -> Self {
        let mut sieve = Self { sets, causes: Vec::new() };
        let (mut noted, mut noted_twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in cells {
            noted_twice |= noted & board.candidates(cell);
            noted |= board.candidates(cell);
        }
        sieve.add(Cause::Unnoted(union(sets.iter().copied()) - noted));
        cells.iter().for_each(|&cell| sieve.add(Cause::Confined(Cells::from_iter([cell]), board.candidates(cell))));
        // For one or two cells, the causes that have been added already say all that the others would.
        if cells.len() > 2 {
            cells.iter().for_each(|&cell| sieve.add(Cause::Crowded(cell, board.candidates(cell) - noted_twice)));
        }
        for size in (2..=3).filter(|size| size + 1 < cells.len()) {
            narrow_subsets(board, cells, size, size + 1)
                .for_each(|(cells, notes)| sieve.add(Cause::Confined(cells, notes)));
        }
        sieve
    }

    /// Adds the digits that a unit has only in the cells of `sum`.
    pub fn add_owed_digits(&mut self, board: &Board, sum: &Sum) {
        for (place, &cell) in sum.cells.iter().enumerate() {
            // Each unit is met at the first of its cells in the sum.
            let is_new = |unit: &&Unit| !sum.cells[..place].iter().any(|earlier| unit.cells.contains(earlier));
            for unit in board.figure().units_of(cell).filter(is_new) {
                let elsewhere = notes_of(board, unit.cells.iter().copied().filter(|cell| !sum.cells.contains(cell)));
                (board.missing(unit) - elsewhere).into_iter().for_each(|digit| self.add(Cause::Owed(unit.id, digit)));
            }
        }
    }

    /// Adds the cells and cages with few choices in the units that hold all the cells of `sum`.
    pub fn add_rivals(&mut self, board: &Board, sum: &Sum) {
        for unit in units_holding(board, &sum.cells) {
            let is_other = |cell: &Cell| unit.cells.contains(cell) && !sum.cells.contains(cell);
            let others =
                unit.cells.iter().copied().filter(|cell| board.digit(*cell).is_none() && !sum.cells.contains(cell));
            for cell in others.clone().filter(|&cell| board.candidates(cell).len() <= MOST_CHOICES) {
                self.add(Cause::RivalCell(unit.id, cell, board.candidates(cell)));
            }
            for cell in others {
                let Some(cage) = board.groups_of(cell).next() else { continue };
                let blanks: Cells = cage.cells.iter().copied().filter(|&mate| board.digit(mate).is_none()).collect();
                if let Some(total) = cage.sum.filter(|_| blanks[0] == cell && blanks.iter().all(is_other)) {
                    let (rest, noted) =
                        (total - Cage::sum_of(board.placed_in(cage.cells)), notes_of(board, blanks.clone()));
                    let mut sets = combinations(blanks.len(), rest).iter().copied().filter(|set| set.is_subset(noted));
                    let few = sets.by_ref().take(MOST_CHOICES).collect();
                    if sets.next().is_none() {
                        self.add(Cause::RivalCage(unit.id, blanks, few));
                    }
                }
            }
        }
    }

    /// Keeps a cause unless a plainer one rules out as much.
    fn add(&mut self, cause: Cause) {
        let ruled_out = self.those(|set| cause.rules_out(set));
        if !ruled_out.is_empty() && self.causes.iter().all(|&(_, earlier)| !(ruled_out - earlier).is_empty()) {
            self.causes.push((cause, ruled_out));
        }
    }

    fn those(&self, is_wanted: impl Fn(DigitSet) -> bool) -> Places {
        (0..self.sets.len()).filter(|&place| is_wanted(self.sets[place])).collect()
    }

    pub fn looks_outside(&self) -> bool {
        self.causes.last().is_some_and(|(cause, _)| cause.unit().is_some())
    }

    /// The combinations that no cause rules out.
    pub fn left(&self) -> impl Iterator<Item = DigitSet> {
        let ruled_out = self.causes.iter().fold(Places::NONE, |all, &(_, ruled_out)| all | ruled_out);
        (0..self.sets.len()).filter(move |&place| !ruled_out.contains(place)).map(|place| self.sets[place])
    }

    /// A few causes that together rule out every combination that `is_unwanted`, or `None` if they would take too long
    /// to tell.
    pub fn causes_against(&self, is_unwanted: impl Fn(DigitSet) -> bool) -> Option<Causes> {
        let (mut unwanted, mut causes) = (self.those(&is_unwanted), Causes::new());
        while !unwanted.is_empty() {
            let (cause, ruled_out) = self.causes.iter().min_by_key(|&&(_, ruled_out)| (unwanted - ruled_out).len())?;
            causes.try_push(cause.clone()).ok()?;
            unwanted -= *ruled_out;
        }
        // Of the digits that no cell has, only those that the argument needs are named.
        if let Some((index, &Cause::Unnoted(mut digits))) =
            causes.iter().enumerate().find(|(_, cause)| matches!(cause, Cause::Unnoted(_)))
        {
            for digit in digits {
                causes[index] = Cause::Unnoted(digits - DigitSet::of(digit));
                if !sets_past(self.sets, &causes).into_iter().any(&is_unwanted) {
                    digits -= DigitSet::of(digit);
                }
            }
            causes[index] = Cause::Unnoted(digits);
            causes.retain(|cause| !matches!(cause, Cause::Unnoted(DigitSet::EMPTY)));
        }
        (causes.iter().map(Cause::words).sum::<usize>() <= MOST_WORDS).then_some(causes)
    }
}

/// The combinations that none of `causes` rules out.
pub(super) fn sets_past(sets: &[DigitSet], causes: &[Cause]) -> Combinations {
    sets.iter().copied().filter(|&set| !causes.iter().any(|cause| cause.rules_out(set))).collect()
}

/// Each group of `size` of the `cells` that has at most `most_notes` different notes, together with those notes.
pub(super) fn narrow_subsets(
    board: &Board,
    cells: &[Cell],
    size: usize,
    most_notes: usize,
) -> impl Iterator<Item = (Cells, DigitSet)> {
    let narrow: Places = (0..cells.len()).filter(|&place| board.candidates(cells[place]).len() <= most_notes).collect();
    narrow.subsets(size).filter_map(move |places| {
        let notes = notes_of(board, places.of_cells(cells));
        (notes.len() <= most_notes).then(|| (places.of_cells(cells).collect(), notes))
    })
}

/// The units in which all of `cells` lie.
pub(super) fn units_holding<'p>(board: &Board<'p>, cells: &[Cell]) -> impl Iterator<Item = &'p Unit> {
    board.figure().units_of(cells[0]).filter(|unit| cells.iter().all(|cell| unit.cells.contains(cell)))
}
