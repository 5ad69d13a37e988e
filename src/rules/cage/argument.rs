//! The short arguments that a person makes about a [`Sum`].
//!
//! A killer step strikes only what one of these arguments shows, so its reason can be told in a few sentences. A
//! conclusion that needs several arguments takes several steps.

use std::cmp::Reverse;

use super::Fit;
use super::sieve::{Cause, Causes, Sieve, sets_past};
use super::sum::{Cells, Combinations, Filling, Sum, notes_of, union};
use crate::logic::{Board, Deduction, Places, digit_worth};
use crate::model::{Cell, Digit, DigitSet, Unit};

/// The most ways of filling some cells that a person writes out.
const MOST_WAYS: usize = 4;
/// The most cells whose ways of being filled a person writes out.
const MOST_WRITTEN_OUT: usize = 5;

/// One argument about a sum. It refers to each cell by its place among the sum's cells.
#[derive(Clone, Debug)]
pub(crate) enum Argument {
    /// The sum has one cell, which takes the total.
    Total(Digit),
    /// The combinations that the causes leave have only the digits `kept`.
    Keeps { causes: Causes, kept: DigitSet },
    /// Every combination that the causes leave has the digit, and only one cell has it as a note.
    OnlyPlace { causes: Causes, digit: Digit, place: usize },
    /// Every combination that the causes leave has these digits, so they are struck from the cells that see all their
    /// places.
    Needs { causes: Causes, digits: DigitSet, places: Places },
    /// Of two cells, the notes of one allow only `partners` in the other.
    Partners { known: usize, partners: DigitSet },
    /// Each of these cells has an upper or a lower limit. It comes from the least or the most that the other cells can
    /// hold: those `beside` it in the sum, and those `across` from it in a difference.
    Limit { places: Places, is_upper: bool, limit: Digit, beside: Filling, across: Filling },
    /// With the digit in this cell, the others would need one of `rests`, and the causes rule them all out.
    Supposing { place: usize, digit: Digit, rests: Combinations, causes: Causes },
    /// The notes allow only these few ways.
    Ways(Vec<Filling>),
    /// Some cells of a cage have only as many notes between them, which its other cells lose.
    Subset { cells: Cells, digits: DigitSet },
}

impl Argument {
    /// What the total alone allows.
    pub fn by_total(board: &Board, sum: &Sum) -> Option<Self> {
        let kept = union(sum.combinations.iter().copied());
        let has_others = !kept.is_empty() && !notes_of(board, sum.cells.iter().copied()).is_subset(kept);
        has_others.then(|| Self::Keeps { causes: Causes::new(), kept })
    }

    /// The argument that a sum has only one combination, if the notes do not show that yet. No other argument about the
    /// sum may be made until they do, so that no step uses the combination before the step that discovers it.
    pub fn only_combination(board: &Board, sum: &Sum) -> Option<Self> {
        if sum.combinations.len() == 1 { Self::by_total(board, sum) } else { None }
    }

    /// The digits that are only in combinations that the sieve rules out.
    pub fn by_sifting(board: &Board, sum: &Sum, sieve: &Sieve) -> Option<Self> {
        let noted = notes_of(board, sum.cells.iter().copied()) & union(sum.combinations.iter().copied());
        let lost = noted - union(sieve.left());
        let against = |digits: DigitSet| sieve.causes_against(|set| !(set & digits).is_empty());
        let singly = lost.into_iter().filter_map(|digit| against(DigitSet::of(digit))).min_by_key(Causes::len)?;
        // All the lost digits are struck in one step if that takes only two causes, or no more than a single digit
        // would.
        let causes = against(lost).filter(|all| all.len() <= singly.len().max(2)).unwrap_or(singly);
        Some(Self::Keeps { kept: union(sets_past(&sum.combinations, &causes)), causes })
    }

    pub fn only_place(board: &Board, sum: &Sum, sieve: &Sieve) -> Option<Self> {
        sieve.left().reduce(|all, set| all & set)?.into_iter().find_map(|digit| {
            let place = sum.places_of(board, DigitSet::of(digit)).only()?;
            Some(Self::OnlyPlace { causes: sieve.causes_against(|set| !set.contains(digit))?, digit, place })
        })
    }

    /// The argument that the sum needs some digits. They are taken together if some cell sees all their places, and
    /// otherwise one by one.
    pub fn needs(board: &Board, sum: &Sum, sieve: &Sieve) -> Option<Self> {
        let needed = sieve.left().reduce(|all, set| all & set).filter(|needed| !needed.is_empty())?;
        let singly = needed.into_iter().map(DigitSet::of).filter(|&digit| digit != needed);
        [needed].into_iter().chain(singly).find_map(|digits| {
            let places = sum.places_of(board, digits);
            let digits = digits & notes_of(board, sum.onlookers(board, places, digits));
            digits.lowest()?;
            Some(Self::Needs { causes: sieve.causes_against(|set| !digits.is_subset(set))?, digits, places })
        })
    }

    /// Of two cells, each needs a note in the other that completes the sum.
    pub fn partners(board: &Board, sum: &Sum) -> Option<Self> {
        let notes = <[Cell; 2]>::try_from(&sum.cells[..]).ok()?.map(|cell| board.candidates(cell));
        let reading = |known: usize| {
            let partners = notes[known].into_iter().filter_map(|digit| sum.partner(known, digit));
            let partners = DigitSet::from_iter(partners) & board.figure().digits();
            (!notes[1 - known].is_subset(partners)).then_some(Self::Partners { known, partners })
        };
        match [0, 1].map(reading) {
            // Both cells lose notes. Listing the possible pairs says so in one step. Failing that, the cell with fewer
            // notes gives the shorter reason.
            [Some(first), Some(second)] => {
                Self::ways(board, sum).or(Some(if notes[1].len() < notes[0].len() { second } else { first }))
            }
            [first, second] => first.or(second),
        }
    }

    /// Each limit that the least or the most of the other cells sets on one of three or more.
    pub fn limits(board: &Board, sum: &Sum) -> Vec<Self> {
        let limit = move |place: usize, is_upper: bool| {
            let beside = sum.extremes(board, sum.side_of(place) - Places::of(place), is_upper)?;
            let across = sum.extremes(board, sum.places() - sum.side_of(place), !is_upper)?;
            let worth = |digits: &Filling| digits.iter().map(|digit| i32::from(digit.get())).sum::<i32>();
            let limit = digit_worth(sum.sign(place) * i32::from(sum.total) + worth(&across) - worth(&beside))?;
            let notes = board.candidates(sum.cells[place]);
            let bites = if is_upper { notes.highest()? > limit } else { notes.lowest()? < limit };
            bites.then_some(Self::Limit { places: Places::of(place), is_upper, limit, beside, across })
        };
        let places = sum.places().iter().filter(|_| sum.cells.len() > 2);
        let mut limits: Vec<Self> = Vec::new();
        for new in places.flat_map(|place| [true, false].into_iter().filter_map(move |is_upper| limit(place, is_upper)))
        {
            if !limits.iter_mut().any(|earlier| earlier.absorb(&new)) {
                limits.push(new);
            }
        }
        limits
    }

    /// Merges another limit into this one if both have the same cause, so that one step tells them together.
    fn absorb(&mut self, other: &Self) -> bool {
        match (self, other) {
            (
                Self::Limit { places, is_upper, limit, beside, across },
                Self::Limit { places: more, is_upper: same_way, limit: same, beside: same_beside, across: same_across },
            ) if (&*is_upper, &*limit, &*beside, &*across) == (same_way, same, same_beside, same_across) => {
                *places |= *more;
                true
            }
            _ => false,
        }
    }

    pub fn ways(board: &Board, sum: &Sum) -> Option<Self> {
        let ways = Self::Ways(sum.ways(board, MOST_WAYS)?);
        let strikes = ways.losses(board, sum).any(|(_, lost)| !lost.is_empty());
        strikes.then_some(ways)
    }

    /// A note with which the other cells could not finish the sum. The cell with the fewest notes is tried first.
    pub fn supposing(board: &Board, sum: &Sum) -> Option<Self> {
        sum.combinations.first()?;
        let (usable, possible) =
            (Fit::new(board, &sum.cells, &sum.combinations).usable, union(sum.combinations.clone()));
        let suppose = |place: usize, digit: Digit| {
            let with_digit = sum.combinations.iter().filter(|set| set.contains(digit));
            let rests: Combinations = with_digit.map(|&set| set - DigitSet::of(digit)).collect();
            let causes = Sieve::new(board, &sum.cells_but(place), &rests).causes_against(|_| true)?;
            Some(Self::Supposing { place, digit, rests, causes })
        };
        let unusable = sum.places().iter().flat_map(|place| {
            ((board.candidates(sum.cells[place]) & possible) - usable[place])
                .into_iter()
                .map(move |digit| (place, digit))
        });
        let mut unusable = Vec::from_iter(unusable);
        unusable.sort_by_key(|&(place, _)| board.candidates(sum.cells[place]).len());
        unusable.into_iter().find_map(|(place, digit)| suppose(place, digit))
    }

    /// Of some arguments, the first that settles a cell, or else the first of those that strike the most.
    pub fn strongest(board: &Board, sum: &Sum, arguments: impl IntoIterator<Item = Self>) -> Option<Self> {
        arguments.into_iter().min_by_key(|argument| {
            let settles =
                argument.losses(board, sum).any(|(cell, lost)| !(board.candidates(cell) - lost).has_several());
            (!settles).then(|| Reverse(argument.losses(board, sum).map(|(_, lost)| lost.len()).sum::<usize>()))
        })
    }

    /// Whether it reasons from the sets of different digits that make the sum.
    pub fn uses_combinations(&self) -> bool {
        matches!(self, Self::Keeps { .. } | Self::OnlyPlace { .. } | Self::Needs { .. } | Self::Supposing { .. })
    }

    pub fn causes(&self) -> &[Cause] {
        match self {
            Self::Keeps { causes, .. }
            | Self::OnlyPlace { causes, .. }
            | Self::Needs { causes, .. }
            | Self::Supposing { causes, .. } => causes,
            Self::Total(_) | Self::Partners { .. } | Self::Limit { .. } | Self::Ways(_) | Self::Subset { .. } => &[],
        }
    }

    /// The digits that it leaves possible in one cell of the sum.
    fn allowed(&self, board: &Board, sum: &Sum, at: usize) -> DigitSet {
        let all = board.figure().digits();
        match *self {
            Self::Total(digit) => DigitSet::of(digit),
            Self::Keeps { kept, .. } => kept,
            Self::OnlyPlace { digit, place, .. } if place == at => DigitSet::of(digit),
            Self::Partners { known, partners } if known != at => partners,
            Self::Limit { places, is_upper: true, limit, .. } if places.contains(at) => {
                DigitSet::up_to(limit.index() + 1)
            }
            Self::Limit { places, limit, .. } if places.contains(at) => all - DigitSet::up_to(limit.index()),
            Self::Supposing { place, digit, .. } if place == at => all - DigitSet::of(digit),
            Self::Ways(ref ways) => ways.iter().map(|way| way[at]).collect(),
            Self::Subset { ref cells, digits } if !cells.contains(&sum.cells[at]) => all - digits,
            _ => all,
        }
    }

    /// Each cell of the sum, with the notes that it loses.
    fn losses(&self, board: &Board, sum: &Sum) -> impl Iterator<Item = (Cell, DigitSet)> {
        sum.cells.iter().enumerate().map(|(at, &cell)| (cell, board.candidates(cell) - self.allowed(board, sum, at)))
    }

    /// The deduction that the argument makes. If all it does is leave one cell with one note, it places that digit,
    /// which saves the reader a separate step.
    pub fn deduce<'u>(&self, board: &Board, sum: &Sum, units: impl IntoIterator<Item = &'u Unit>) -> Option<Deduction> {
        let mut losers = self.losses(board, sum).filter(|(_, lost)| !lost.is_empty());
        let placement = match (self, losers.next(), losers.next()) {
            (&Self::Needs { digits, places, .. }, ..) => {
                let excluded = sum.onlookers(board, places, digits).map(|cell| (cell, digits));
                return Deduction::new(board, units, digits, places.of_cells(&sum.cells), excluded);
            }
            (&Self::Total(digit), ..) => return Some(Deduction::placing(units, sum.cells[0], digit)),
            (_, Some((cell, lost)), None) => (board.candidates(cell) - lost).only().map(|digit| (cell, digit)),
            _ => None,
        };
        if let Some((cell, digit)) = placement {
            return Some(
                Deduction::placing(units, cell, digit).witnessed_by(sum.cells.iter().copied().filter(|&it| it != cell)),
            );
        }
        let left = union(self.losses(board, sum).map(|(cell, lost)| board.candidates(cell) - lost));
        Deduction::new(board, units, left, sum.cells.iter().copied(), self.losses(board, sum))
    }
}

/// How far a person looks for an argument. Each reach finds only the arguments that the ones before it do not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// What a glance at the notes of the sum's own cells shows.
    Glance,
    /// Going through its ways, or supposing a note.
    Cases,
    /// The digits that a unit has only in the sum.
    OwedDigits,
    /// Those digits, and also the other cells and cages in the sum's units.
    Rivals,
}

impl Reach {
    pub fn argue(self, board: &Board, sum: &Sum) -> Option<Argument> {
        if let Some(only) = Argument::only_combination(board, sum) {
            return (self == Self::Glance).then_some(only);
        }
        if self == Self::Cases {
            let ways = if sum.cells.len() <= MOST_WRITTEN_OUT { Argument::ways(board, sum) } else { None };
            return ways.or_else(|| Argument::supposing(board, sum));
        }
        let mut sieve = Sieve::new(board, &sum.cells, &sum.combinations);
        if self == Self::Glance {
            let plain = [Argument::by_total(board, sum), Argument::only_place(board, sum, &sieve)];
            let others = [Argument::partners(board, sum), Argument::by_sifting(board, sum, &sieve)];
            let arguments = plain.into_iter().chain(others).flatten().chain(Argument::limits(board, sum));
            return Argument::strongest(board, sum, arguments).or_else(|| Argument::needs(board, sum, &sieve));
        }
        if sum.combinations.len() > 1 {
            sieve.add_owed_digits(board, sum);
            if self == Self::Rivals {
                sieve.add_rivals(board, sum);
            }
        }
        let is_its_own = |cause: &Cause| cause.unit().is_some();
        let arguments = [Argument::only_place, Argument::by_sifting, Argument::needs].into_iter();
        let mut arguments = arguments.filter(|_| sieve.looks_outside()).filter_map(|argue| argue(board, sum, &sieve));
        arguments.find(|argument| argument.causes().iter().any(is_its_own))
    }
}
