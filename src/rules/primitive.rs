//! The few kinds of demand to which every rule compiles. They are all that the general solvers and the integer program
//! know of rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::model::{Cell, Digit, DigitSet, Figure, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Primitive {
    /// The cell holds one of these digits.
    Digits { cell: Cell, digits: DigitSet },
    /// The two cells hold digits that the table allows together.
    Pair { cells: [Cell; 2], table: PairTable },
    /// The cells hold different digits, which add up to the sum if there is one.
    Distinct { cells: Box<[Cell]>, sum: Option<u16> },
    /// The digits of the cells are those of one of the combinations, in any order. They may repeat, unless a unit
    /// forbids it. There are at most 16 cells.
    Combination { cells: Box<[Cell]>, combinations: Arc<[Multiset]> },
    /// The cells, which make up a unit, follow one of the patterns. A pattern has the digits allowed in each cell.
    Line { cells: Box<[Cell]>, patterns: Arc<[Box<[DigitSet]>]> },
}

/// Some cells, and what their digits add up to.
pub(crate) type Sum<'a> = (&'a [Cell], u16);

impl Primitive {
    /// Those of the sums that share no cell with an earlier one, and so can be set against the total of a unit.
    pub fn disjoint_sums(primitives: &[Self]) -> Vec<Sum<'_>> {
        let mut covered = BTreeSet::new();
        let sums = primitives.iter().filter_map(|primitive| match primitive {
            Self::Distinct { cells, sum } => Some((&**cells, (*sum)?)),
            Self::Digits { .. } | Self::Pair { .. } | Self::Combination { .. } | Self::Line { .. } => None,
        });
        sums.filter(|(cells, _)| cells.iter().filter(|&&cell| !covered.insert(cell)).count() == 0).collect()
    }
}

/// The digits that two cells may hold together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PairTable([DigitSet; Digit::MOST]);

impl PairTable {
    /// `allows` is asked about the values of the first digit and the second.
    pub fn new(digits: DigitSet, allows: impl Fn(u8, u8) -> bool) -> Self {
        let mut partners = [DigitSet::EMPTY; Digit::MOST];
        for first in digits {
            partners[first.index()] = digits.into_iter().filter(|second| allows(first.get(), second.get())).collect();
        }
        Self(partners)
    }

    /// The same table, read from the second cell.
    pub fn reversed(&self) -> Self {
        let mut partners = [DigitSet::EMPTY; Digit::MOST];
        for (first, seconds) in DigitSet::up_to(Digit::MOST).into_iter().zip(self.0) {
            seconds.into_iter().for_each(|second| partners[second.index()] |= DigitSet::of(first));
        }
        Self(partners)
    }

    /// The digits that the second cell may hold when the first holds `first`.
    pub fn partners(&self, first: Digit) -> DigitSet {
        self.0[first.index()]
    }
}

/// Digits that may repeat, in no order.
///
/// It is a stack of eight sets, each 16 bits wide: the digits that it has at least once, those that it has at least
/// twice, and so on. A ninth copy of a digit is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Multiset(u128);

impl Multiset {
    /// The bits that count the copies of `digit`.
    fn column(digit: Digit) -> u128 {
        let half = 0x0001_0001_0001_0001_u64 << digit.index();
        u128::from(half) << 64 | u128::from(half)
    }

    /// With one more of `digit`.
    pub fn with(self, digit: Digit) -> Self {
        Self(self.0 | (self.0 << Digit::MOST | u128::from(u16::MAX)) & Self::column(digit))
    }

    /// With one less of `digit`, if it has any.
    pub fn without(self, digit: Digit) -> Self {
        Self(self.0 & (self.0 >> Digit::MOST | !Self::column(digit)))
    }

    pub fn count(self, digit: Digit) -> usize {
        (self.0 & Self::column(digit)).count_ones() as usize
    }

    /// The digits that it has at least once.
    pub fn digits(self) -> DigitSet {
        DigitSet::from_bits(self.0 as u16)
    }

    /// Its digits with their repeats, rising.
    pub fn iter(self) -> impl Iterator<Item = Digit> {
        self.digits().into_iter().flat_map(move |digit| std::iter::repeat_n(digit, self.count(digit)))
    }

    /// Whether it has each digit at least as often as `part` has.
    pub fn includes(self, part: Self) -> bool {
        part.0 & !self.0 == 0
    }

    /// What is left once the digits of `part` are taken out, if it has them all.
    pub fn less(self, part: Self) -> Option<Self> {
        self.includes(part).then(|| part.iter().fold(self, Self::without))
    }

    /// Shows `visit` each way to give its digits to `slots`, of which there must be as many.
    pub fn arrange(self, slots: &[Slot], visit: &mut impl FnMut(&[DigitSet])) {
        self.arrange_from(0, slots, &mut [DigitSet::EMPTY; Digit::MOST][..slots.len()], visit);
    }

    fn arrange_from(self, next: usize, slots: &[Slot], way: &mut [DigitSet], visit: &mut impl FnMut(&[DigitSet])) {
        let Some(slot) = slots.get(next) else { return visit(way) };
        let peers = (0..next).filter(|earlier| slot.peers >> earlier & 1 != 0);
        for digit in peers.fold(self.digits() & slot.digits, |free, peer| free - way[peer]) {
            way[next] = DigitSet::of(digit);
            if next + 1 == slots.len() {
                visit(way);
            } else {
                self.without(digit).arrange_from(next + 1, slots, way, visit);
            }
        }
    }
}

impl FromIterator<Digit> for Multiset {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::default(), Self::with)
    }
}

/// One of the cells over which a [`Multiset`] is arranged.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    /// The digits that it may take.
    pub digits: DigitSet,
    /// A bit for each earlier slot with which it shares a unit, and from which it must therefore differ.
    peers: u16,
}

impl Figure {
    /// The slots of `cells`, each of which may take its `digits`.
    pub(crate) fn slots(&self, cells: &[Cell], digits: impl Fn(Cell) -> DigitSet) -> ArrayVec<Slot, { Digit::MOST }> {
        let units = |cell| self.memberships(cell).iter().map(|membership| membership.unit);
        let slot = |(place, &cell): (usize, &Cell)| {
            let is_peer = |&earlier: &usize| units(cell).any(|unit| units(cells[earlier]).any(|other| other == unit));
            Slot { digits: digits(cell), peers: (0..place).filter(is_peer).map(|earlier| 1 << earlier).sum() }
        };
        cells.iter().enumerate().map(slot).collect()
    }

    /// The units that hold two or more of `cells`, each with a bit for the place in `cells` of each that it holds.
    pub(crate) fn shared_units(&self, cells: &[Cell]) -> impl Iterator<Item = (&Unit, u16)> {
        cells.iter().enumerate().flat_map(move |(first, &cell)| {
            self.units_of(cell).filter_map(move |unit| {
                let is_inside = |&place: &usize| self.memberships(cells[place]).iter().any(|it| it.unit == unit.id);
                let places: u16 = (0..cells.len()).filter(is_inside).map(|place| 1 << place).sum();
                (places.trailing_zeros() as usize == first && !places.is_power_of_two()).then_some((unit, places))
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Variant;

    fn multiset(values: &[u8]) -> Multiset {
        values.iter().filter_map(|&value| Digit::new(value)).collect()
    }

    #[test]
    fn a_multiset_counts_its_repeats() {
        let whole = multiset(&[9, 2, 2, 16, 2]);
        assert_eq!(Vec::from_iter(whole.iter().map(Digit::get)), [2, 2, 2, 9, 16]);
        assert_eq!(whole.less(multiset(&[2, 16, 2])), Some(multiset(&[2, 9])));
        assert_eq!(whole.less(multiset(&[9, 9])), None);
    }

    #[test]
    fn a_digit_repeats_only_in_cells_that_share_no_unit() {
        let figure = Variant::Calcudoku4.figure();
        let ways = |cells: [usize; 3]| {
            let (slots, mut ways) = (figure.slots(&cells.map(Cell::new), |_| figure.digits()), Vec::new());
            multiset(&[1, 1, 3]).arrange(&slots, &mut |way| ways.push(format!("{way:?}")));
            ways
        };
        assert_eq!(ways([0, 1, 4]), ["[{3}, {1}, {1}]"]);
        assert!(ways([0, 1, 2]).is_empty());
    }
}
