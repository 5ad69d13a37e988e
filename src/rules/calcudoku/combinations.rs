//! The combinations of digits that make a target.

use super::Operator;
use crate::model::{Cell, Digit, DigitSet, Figure, Position};
use crate::rules::Multiset;

/// The combinations with which `cells` could make `target`, by their lowest digits.
///
/// None has a digit more often than the cells have rows or columns, but a few may still not suit their shape.
pub(super) fn of(figure: &Figure, cells: &[Cell], operator: Operator, target: u64) -> Vec<Multiset> {
    let lines = |line: fn(Position) -> u8| {
        cells.iter().fold(0u32, |lines, &cell| lines | 1 << line(figure.position(cell))).count_ones() as usize
    };
    let mut search =
        Search { operator, most_repeats: lines(|at| at.row).min(lines(|at| at.column)), found: Vec::new() };
    search.extend(Multiset::default(), figure.digits(), cells.len(), target);
    search.found
}

struct Search {
    operator: Operator,
    most_repeats: usize,
    found: Vec<Multiset>,
}

impl Search {
    /// Finds each way to complete `chosen` with `count` more of `digits`, taken rising, that make `rest`.
    fn extend(&mut self, chosen: Multiset, mut digits: DigitSet, count: usize, rest: u64) {
        let most_repeats = self.most_repeats;
        let has_room = |digit| !chosen.digits().contains(digit) || chosen.count(digit) < most_repeats;
        if count == 1 {
            let last = u8::try_from(rest).ok().and_then(Digit::new);
            let last = last.filter(|&digit| digits.contains(digit) && has_room(digit));
            return self.found.extend(last.map(|digit| chosen.with(digit)));
        }
        for digit in digits {
            let value = u64::from(digit.get());
            let rest = match self.operator {
                Operator::Add => rest.checked_sub(value).filter(|&rest| rest >= value * (count as u64 - 1)),
                Operator::Multiply => rest.is_multiple_of(value).then(|| rest / value),
                // This is the lesser of two digits, and the rest is the greater.
                Operator::Subtract => rest.checked_add(value),
                Operator::Divide => rest.checked_mul(value),
            };
            if let Some(rest) = rest.filter(|_| has_room(digit)) {
                self.extend(chosen.with(digit), digits, count - 1, rest);
            }
            digits -= DigitSet::of(digit);
        }
    }
}
