//! Reasoning from cages: from the sum of one, and from the sums of all that lie in a run of units.
//!
//! Cage mates see each other, but a cage is no unit: it need not hold any one digit.

pub(in crate::logic) mod cage;
mod fit;
pub(super) mod run;

use crate::model::Digit;

/// The digit that a sum leaves for one cell, if that is a digit at all.
pub(in crate::logic) fn digit_worth(value: i32) -> Option<Digit> {
    usize::try_from(value - 1).ok().filter(|&index| index < Digit::MOST).map(Digit::from_index)
}
