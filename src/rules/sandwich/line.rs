//! A clued line, and the ways in which its sandwich can still lie.

use super::family::Family;
use crate::logic::{Board, Places};
use crate::model::{Digit, DigitSet, Unit};

/// What a person takes into account when they ask whether a filling is possible.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// Only the digits placed in the line.
    Digits,
    /// The notes of its blanks too.
    Notes,
}

/// The places of the two crusts, whichever is which.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub first: usize,
    pub last: usize,
}

impl Span {
    pub fn ends(self) -> Places {
        Places::of(self.first) | Places::of(self.last)
    }

    pub fn inside(self) -> Places {
        Places::between(self.first, self.last)
    }

    pub fn outside(self) -> Places {
        Places::all(9) - self.inside() - self.ends()
    }
}

pub(super) struct Line {
    pub clue: u8,
    /// By place, the placed digit or the candidates.
    pub options: [DigitSet; 9],
    pub filled: Places,
    /// Where the 1 stands or may stand.
    pub ones: Places,
    /// Where the 9 stands or may stand.
    pub nines: Places,
}

impl Line {
    /// A unit is read only if it has a clue.
    pub fn read(board: &Board, unit: &Unit) -> Option<Self> {
        let clue = board.clue(unit.id)?;
        let options = |cell| board.digit(cell).map_or(board.candidates(cell), DigitSet::of);
        let options: [DigitSet; 9] = std::array::from_fn(|place| options(unit.cells[place]));
        let filled = (0..9).filter(|&place| board.digit(unit.cells[place]).is_some()).collect();
        let [ones, nines] =
            [Digit::ONE, Digit::NINE].map(|crust| (0..9).filter(|&place| options[place].contains(crust)).collect());
        Some(Self { clue, options, filled, ones, nines })
    }

    /// The span, once only two cells are left for the crusts.
    pub fn known_span(&self) -> Option<Span> {
        let mut ends = (self.ones | self.nines).iter();
        let span = Span { first: ends.next()?, last: ends.next()? };
        ends.next().is_none().then_some(span)
    }

    /// Each span that can make the clue, with its fillings.
    pub fn ways(&self, evidence: Evidence) -> impl Iterator<Item = (Span, Family)> + Clone {
        let ways = self.spans().map(move |span| (span, self.fillings(span, evidence)));
        ways.filter(|(_, fillings)| !fillings.is_empty())
    }

    /// The sets that make the clue within `span`, and leave the other digits for the cells outside.
    pub fn fillings(&self, span: Span, evidence: Evidence) -> Family {
        let sums = Family::making(self.clue, span.last - span.first - 1);
        if sums.is_empty() {
            return sums;
        }
        let placed = |places: Places| (places & self.filled).iter().flat_map(|place| self.options[place]);
        let sets = placed(span.outside()).fold(placed(span.inside()).fold(sums, Family::with), Family::without);
        if evidence == Evidence::Digits || sets.is_empty() {
            return sets;
        }
        sets & self.fitting(span.inside()) & self.fitting(span.outside()).complements()
    }

    /// The sets of filling digits that these places can hold.
    pub fn fitting(&self, places: Places) -> Family {
        Family::fitting(places.iter().map(|place| self.options[place]))
    }

    fn spans(&self) -> impl Iterator<Item = Span> + Clone {
        (self.ones | self.nines).iter().flat_map(|first| {
            let partners = |crust: Places, other| if crust.contains(first) { other } else { Places::NONE };
            let lasts = (partners(self.ones, self.nines) | partners(self.nines, self.ones)) & Places::between(first, 9);
            lasts.iter().map(move |last| Span { first, last })
        })
    }
}
