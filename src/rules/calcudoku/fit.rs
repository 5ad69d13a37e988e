//! What a person sees on holding a cage's combinations against its notes.

use std::cell::RefCell;
use std::rc::Rc;

use arrayvec::ArrayVec;

use super::{ArithmeticCage, MOST_CELLS, Operator, combinations};
use crate::logic::{Board, ClueGrounds, Grounds, Places, Site, Technique};
use crate::model::{Cell, DigitSet, Puzzle, UnitId};
use crate::rules::Multiset;

/// Nobody tries the orders of a combination over more blanks than this.
const MOST_ARRANGED: usize = 5;

/// A cage as the human solver keeps it.
#[derive(Clone)]
pub(crate) struct KnownCage(Rc<Remembered>);

struct Remembered {
    cage: ArithmeticCage,
    /// A search meets a cage with the same notes again and again, so each fit is cached under its [`KnownCage::state`].
    fits: RefCell<Vec<(u128, Rc<Fit>)>>,
}

/// The ways in which a cage's blanks can still be filled.
pub(super) struct Fit {
    pub blanks: ArrayVec<Cell, MOST_CELLS>,
    /// The digits that already stand in the cage.
    pub placed: Multiset,
    /// The combinations for the blanks, going by the target and the placed digits alone.
    pub listed: Vec<Multiset>,
    /// Those of the listed combinations that the notes of the blanks allow in some order.
    pub fitting: Vec<Multiset>,
    /// By blank, the digits that some arrangement puts there.
    pub usable: [DigitSet; MOST_CELLS],
    /// Each line with several of the blanks, and the digits that every arrangement puts in it.
    pub lines: ArrayVec<(UnitId, DigitSet), MOST_CELLS>,
}

impl KnownCage {
    pub(super) fn all_of<'b>(board: &'b Board) -> &'b [Self] {
        board.worked_out::<Vec<Self>>(|puzzle: &Puzzle| {
            let known =
                |cage: &ArithmeticCage| Self(Rc::new(Remembered { cage: cage.clone(), fits: RefCell::default() }));
            Vec::from_iter(puzzle.arithmetic_cages().map(known))
        })
    }

    pub(super) fn cage(&self) -> &ArithmeticCage {
        &self.0.cage
    }

    pub(super) fn blanks(&self, board: &Board) -> impl Iterator<Item = Cell> + Clone {
        self.cage().cells.iter().copied().filter(|&cell| board.digit(cell).is_none())
    }

    /// The cage must have a blank.
    pub(super) fn fit(&self, board: &Board) -> Rc<Fit> {
        let (state, mut fits) = (self.state(board), self.0.fits.borrow_mut());
        if let Some((_, fit)) = fits.iter().rfind(|(known, _)| *known == state) {
            return fit.clone();
        }
        let fit = Rc::new(Fit::new(board, self));
        fits.push((state, fit.clone()));
        fit
    }

    /// Ten bits for each cell: its notes, or else its digit and a flag.
    fn state(&self, board: &Board) -> u128 {
        let bits =
            |cell| board.digit(cell).map_or(board.candidates(cell).bits(), |it| DigitSet::of(it).bits() | 1 << 9);
        self.cells().fold(0, |state, cell| state << 10 | u128::from(bits(cell)))
    }
}

impl Site for KnownCage {
    fn all(board: &Board) -> Vec<Self> {
        let mut open = Self::all_of(board).to_vec();
        open.retain(|cage| cage.blanks(board).next().is_some());
        open
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cage().cells.iter().copied()
    }

    fn grounds(&self, _: Technique, _: &Board) -> Option<Grounds> {
        Some(Grounds::Clue(ClueGrounds::at(&self.cage().cells).with_details(self.clone())))
    }
}

impl ArithmeticCage {
    /// What its blanks must make beside the `placed` digits. A difference or a quotient stays as it is.
    pub(super) fn rest(&self, placed: Multiset) -> u64 {
        match (self.operation(), self.operation().result(placed.iter())) {
            (Operator::Add, Some(sum)) => self.target.saturating_sub(sum),
            (Operator::Multiply, Some(product)) => self.target / product,
            _ => self.target,
        }
    }
}

impl Fit {
    fn new(board: &Board, known: &KnownCage) -> Self {
        let (figure, cage) = (board.figure(), known.cage());
        let blanks: ArrayVec<_, _> = known.blanks(board).collect();
        let placed: Multiset = known.cells().filter_map(|cell| board.digit(cell)).collect();
        let listed = match cage.operation() {
            Operator::Subtract | Operator::Divide => {
                cage.combinations(figure).into_iter().filter_map(|whole| whole.less(placed)).collect()
            }
            operator => combinations::of(figure, &blanks, operator, cage.rest(placed)),
        };
        let slots = figure.slots(&blanks, |cell| board.candidates(cell));
        let noted = slots.iter().fold(DigitSet::EMPTY, |noted, slot| noted | slot.digits);
        let shared: ArrayVec<_, MOST_CELLS> = figure.shared_units(&blanks).collect();
        let mut lines: ArrayVec<_, _> = shared.iter().map(|(line, _)| (line.id, noted)).collect();
        let (mut fitting, mut usable) = (Vec::new(), [DigitSet::EMPTY; MOST_CELLS]);
        for &combination in listed.iter().filter(|combination| combination.digits().is_subset(noted)) {
            let mut fits = false;
            if blanks.len() <= MOST_ARRANGED {
                combination.arrange(&slots, &mut |way| {
                    usable.iter_mut().zip(way).for_each(|(usable, &digit)| *usable |= digit);
                    for ((_, needed), &(_, places)) in lines.iter_mut().zip(&shared) {
                        *needed &=
                            Places::from_bits(places).iter().fold(DigitSet::EMPTY, |all, place| all | way[place]);
                    }
                    fits = true;
                });
            } else if slots.iter().all(|slot| !(slot.digits & combination.digits()).is_empty()) {
                usable.iter_mut().zip(&slots).for_each(|(usable, slot)| *usable |= slot.digits & combination.digits());
                lines.iter_mut().for_each(|(_, needed)| *needed = DigitSet::EMPTY);
                fits = true;
            }
            fitting.extend(fits.then_some(combination));
        }
        Self { blanks, placed, listed, fitting, usable, lines }
    }
}

/// The digits that are in any of some combinations.
pub(super) fn digits_of<'c>(combinations: impl IntoIterator<Item = &'c Multiset>) -> DigitSet {
    combinations.into_iter().fold(DigitSet::EMPTY, |digits, combination| digits | combination.digits())
}
