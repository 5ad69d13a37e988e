//! What a person deduces from the signs within one unit, which put its blanks partly in order.
//!
//! | technique | `units` | `digits` | `witnesses` |
//! |---|---|---|---|
//! | the lowest or highest digit | the unit | that digit | its places that the signs allow |
//! | a chain | the unit | the lowest or highest notes of the cells beyond | the cells beyond |

use super::finders::{Neighbours, reached_from, within};
use super::greater_than::LESS;
use crate::logic::{Board, ClueGrounds, Deduction, Grounds, Site};
use crate::model::{Cell, Digit, DigitSet, UnitId};

/// The blanks of a unit as its signs order them, seen from the low digits or from the high ones.
pub(crate) struct Order {
    unit: UnitId,
    is_from_lowest: bool,
    /// Each blank, followed by those that the signs put beyond it, towards the end from which the order is seen.
    chains: Vec<Vec<Cell>>,
}

impl Site for Order {
    /// Boxes come first, since they have the most signs.
    fn all(board: &Board) -> Vec<Self> {
        let mut orders = Vec::new();
        let mut units = Vec::from_iter(board.figure().units());
        units.sort_by_key(|unit| unit.kind.is_line());
        for unit in units {
            let mut signs = within(board, unit);
            signs.retain(|pair| pair.relation.name == LESS.name);
            for is_from_lowest in [true, false].into_iter().filter(|_| !signs.is_empty()) {
                let leads_to_end = |pair: &&Neighbours| (pair.to == pair.relation.cells[0]) == is_from_lowest;
                let blanks = unit.cells.iter().filter(|&&cell| board.digit(cell).is_none());
                let chains = blanks.map(|&cell| reached_from(cell, signs.iter().filter(leads_to_end))).collect();
                orders.push(Self { unit: unit.id, is_from_lowest, chains });
            }
        }
        orders
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.chains.iter().map(|chain| chain[0])
    }
}

impl Order {
    /// The `count` of `digits` that lie nearest to its end.
    fn outermost(&self, digits: DigitSet, count: usize) -> DigitSet {
        let skipped = if self.is_from_lowest { 0 } else { digits.len().saturating_sub(count) };
        digits.into_iter().skip(skipped).take(count).collect()
    }

    /// The digits from its end up to `last`.
    fn up_to(&self, last: Digit, all: DigitSet) -> DigitSet {
        if self.is_from_lowest { DigitSet::up_to(last.index() + 1) } else { all - DigitSet::up_to(last.index()) }
    }

    fn either<T>(&self, from_lowest: T, from_highest: T) -> T {
        if self.is_from_lowest { from_lowest } else { from_highest }
    }
}

/// The lowest digit that a unit lacks cannot be greater than another of its blanks, nor the highest less.
pub(crate) fn extreme(board: &Board, order: &Order) -> Option<Deduction> {
    let unit = &board.figure()[order.unit];
    let digit = order.outermost(board.missing(unit), 1).only()?;
    let places = order.chains.iter().filter(|chain| board.candidates(chain[0]).contains(digit));
    let barred = places.clone().filter(|chain| chain.len() > 1).map(|chain| (chain[0], DigitSet::of(digit)));
    let left = places.filter(|chain| chain.len() == 1).map(|chain| chain[0]);
    let striking = Deduction::new(board, [unit], DigitSet::of(digit), left.clone(), barred)?;
    let (deduction, phrase) = match Vec::from_iter(left)[..] {
        [cell] => (Deduction::placing([unit], cell, digit), order.either("order.only-lowest", "order.only-highest")),
        _ => (striking, order.either("order.lowest", "order.highest")),
    };
    Some(deduction.on(Grounds::Clue(ClueGrounds::at(&[]).with_phrase(phrase))))
}

/// The blanks that are less than a cell take different digits, so the cell is greater than as many of their notes.
/// The same goes for those that are greater.
pub(crate) fn chain(board: &Board, order: &Order) -> Option<Deduction> {
    order.chains.iter().find_map(|chain| {
        let &[cell, ref beyond @ ..] = &chain[..] else { return None };
        if beyond.len() < 2 {
            return None;
        }
        let notes = beyond.iter().fold(DigitSet::EMPTY, |notes, &cell| notes | board.candidates(cell));
        let needed = order.outermost(notes, beyond.len());
        let last = order.either(needed.highest(), needed.lowest())?;
        let excluded = [(cell, order.up_to(last, board.figure().digits()))];
        let deduction = Deduction::new(board, [&board.figure()[order.unit]], needed, beyond.iter().copied(), excluded)?;
        let grounds = ClueGrounds::at(&[])
            .with_phrase(order.either("order.above", "order.below"))
            .with("in_cell", cell)
            .with("count", beyond.len().to_string())
            .with("last", last);
        Some(deduction.on(Grounds::Clue(grounds)))
    })
}
