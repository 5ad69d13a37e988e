//! The rule of 45. The blanks by which an area's cages fall short of it are its innies, and those by which they stick
//! out are its outies. The area's total says what they add up to, or by how much they differ.
//!
//! A step has the area as its `units`, and is otherwise like one in a cage, with the innies before the outies.

use std::cell::OnceCell;

use super::area::{Area, Areas};
use super::argument::{Argument, Reach};
use super::finders::Reason;
use super::sum::{Cells, Sum};
use crate::logic::{Board, ClueGrounds, Deduction, Grounds, Places, Site};
use crate::model::Cell;

/// The most blanks that a person readily treats as a hidden cage.
const MOST_BLANKS: usize = 4;
/// The most blanks that a person treats as a hidden cage when all else fails.
const MOST_FAR_BLANKS: usize = 5;

/// What an area's total says about a few blanks. It holds until the next digit is placed.
pub(crate) struct Balance {
    /// An index for [`Areas::get`].
    area: usize,
    /// The blanks of the area that no counted cage covers, and then those of the counted cages that lie outside it.
    cells: Cells,
    /// How many of `cells` lie inside the area.
    innies: usize,
    /// Most balances are never looked at, so the sum is worked out on first use.
    sum: OnceCell<Box<Sum>>,
}

/// A balance that a person turns to only when the usual ones fail: it has more blanks, or a larger area.
pub(crate) struct FarBalance(Balance);

impl Site for Balance {
    fn all(board: &Board) -> Vec<Self> {
        Self::among(board, &Areas::of(board).usual, Self::is_usual_shape)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }
}

impl Site for FarBalance {
    fn all(board: &Board) -> Vec<Self> {
        let areas = Areas::of(board);
        let fits =
            |innies, outies| innies + outies <= if innies == 0 || outies == 0 { MOST_FAR_BLANKS } else { MOST_BLANKS };
        let mut balances = Balance::among(board, areas.usual.iter().chain(areas.large(board.figure())), fits);
        balances.retain(|it| it.area >= areas.usual.len() || !Balance::is_usual_shape(it.innies, it.outies()));
        balances.into_iter().map(Self).collect()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.cells()
    }
}

impl Balance {
    /// Whether a balance is of the usual kind: a few innies alone, a few outies alone, or one of each.
    fn is_usual_shape(innies: usize, outies: usize) -> bool {
        matches!((innies, outies), (..=MOST_BLANKS, 0) | (0, ..=MOST_BLANKS) | (1, 1))
    }

    /// The balances of some areas whose numbers of innies and outies `fit`, with the fewest blanks first.
    fn among<'a>(
        board: &Board,
        areas: impl IntoIterator<Item = &'a Area>,
        fit: impl Fn(usize, usize) -> bool,
    ) -> Vec<Self> {
        let cages = &Areas::of(board).cages;
        let is_blank = |cell: &Cell| board.digit(*cell).is_none();
        let blanks_of = |cells: &[Cell]| (0..cells.len()).filter(|&at| is_blank(&cells[at])).collect();
        let blanks: Vec<Places> = cages.iter().map(|cage| blanks_of(&cage.cells)).collect();
        let (mut balances, mut open) = (Vec::new(), Vec::new());
        for (index, area) in areas.into_iter().enumerate() {
            // Only a cage with blanks on both sides leaves a choice: to count it or not.
            open.clear();
            open.extend(area.crossings.iter().filter_map(|crossing| {
                let (inside, outside) =
                    (blanks[crossing.cage] & crossing.inside, blanks[crossing.cage] - crossing.inside);
                (!inside.is_empty() && !outside.is_empty()).then_some((
                    &cages[crossing.cage].cells[..],
                    inside,
                    outside,
                ))
            }));
            let loose = area.loose.iter().copied().filter(is_blank);
            // Each such cage brings the blanks of one of its sides, whether it is counted or not.
            let fewest: usize = open.iter().map(|(_, inside, outside)| inside.len().min(outside.len())).sum();
            if !fit(fewest + loose.clone().count(), 0) {
                continue;
            }
            for counted in (0..1 << open.len()).map(Places::from_bits) {
                let uncounted = (0..open.len()).filter(|&cage| !counted.contains(cage)).map(|cage| open[cage]);
                let counted = counted.iter().map(|cage| open[cage]);
                let innies =
                    loose.clone().count() + uncounted.clone().map(|(_, inside, _)| inside.len()).sum::<usize>();
                let outies = counted.clone().map(|(_, _, outside)| outside.len()).sum();
                if innies + outies > 0 && fit(innies, outies) {
                    let inside = loose.clone().chain(uncounted.flat_map(|(cells, inside, _)| inside.of_cells(cells)));
                    let outside = counted.flat_map(|(cells, _, outside)| outside.of_cells(cells));
                    let mut cells: Cells = inside.chain(outside).collect();
                    cells[..innies].sort();
                    cells[innies..].sort();
                    balances.push(Self { area: index, cells, innies, sum: OnceCell::new() });
                }
            }
        }
        balances.sort_by_key(|balance| balance.cells.len());
        balances
    }

    fn outies(&self) -> usize {
        self.cells.len() - self.innies
    }

    fn is_difference(&self) -> bool {
        self.innies > 0 && self.outies() > 0
    }

    fn area<'b>(&self, board: &'b Board) -> &'b Area {
        Areas::of(board).get(board.figure(), self.area)
    }

    /// The blanks as a [`Sum`]. In a difference, the side with the lesser total is the one that is subtracted.
    fn sum(&self, board: &Board) -> &Sum {
        self.sum.get_or_init(|| {
            let difference = self.area(board).totals(board, &self.cells[..self.innies]).difference();
            let innies: Places = (0..self.innies).collect();
            let lesser = if difference < 0 { innies } else { Places::all(self.cells.len()) - innies };
            Box::new(Sum::of_any(board, self.cells.clone(), lesser, difference.unsigned_abs() as u16))
        })
    }

    /// The deduction from the first of `reaches` that has an argument.
    fn deduce(&self, board: &Board, reaches: &[Reach]) -> Option<Deduction> {
        let sum = self.sum(board);
        let argument = match sum.cells[..] {
            [cell] => Argument::Total(board.candidate_worth(cell, sum.total.into())?),
            _ => reaches.iter().find_map(|reach| reach.argue(board, sum))?,
        };
        let area = self.area(board);
        let deduction = argument.deduce(board, sum, area.units.iter().map(|&unit| &board.figure()[unit]))?;
        let reason = Reason { sum: sum.clone(), argument, area: Some(area.totals(board, &self.cells[..self.innies])) };
        Some(deduction.on(Grounds::Clue(ClueGrounds::at(&[]).with_details(reason))))
    }

    fn is_hidden_cage(&self) -> bool {
        self.cells.len() > 1 && !self.is_difference()
    }
}

/// The reaches that need only the notes of the balance's own blanks.
const OWN_NOTES: &[Reach] = &[Reach::Glance, Reach::Cases];

pub(crate) fn single_innie(board: &Board, balance: &Balance) -> Option<Deduction> {
    ((balance.innies, balance.outies()) == (1, 0)).then(|| balance.deduce(board, &[]))?
}

pub(crate) fn single_outie(board: &Board, balance: &Balance) -> Option<Deduction> {
    ((balance.innies, balance.outies()) == (0, 1)).then(|| balance.deduce(board, &[]))?
}

pub(crate) fn hidden_cage(board: &Board, balance: &Balance) -> Option<Deduction> {
    balance.is_hidden_cage().then(|| balance.deduce(board, OWN_NOTES))?
}

pub(crate) fn difference(board: &Board, balance: &Balance) -> Option<Deduction> {
    balance.is_difference().then(|| balance.deduce(board, OWN_NOTES))?
}

/// Rules out the sets of a hidden cage that clash with the rest of its units.
pub(crate) fn hidden_clash(board: &Board, balance: &Balance) -> Option<Deduction> {
    balance.is_hidden_cage().then(|| balance.deduce(board, &[Reach::Rivals]))?
}

pub(crate) fn large_hidden_cage(board: &Board, FarBalance(balance): &FarBalance) -> Option<Deduction> {
    (!balance.is_difference()).then(|| balance.deduce(board, OWN_NOTES))?
}

pub(crate) fn large_difference(board: &Board, FarBalance(balance): &FarBalance) -> Option<Deduction> {
    balance.is_difference().then(|| balance.deduce(board, OWN_NOTES))?
}
