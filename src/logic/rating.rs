//! The effort that a person spends on a puzzle.

use super::offers::Sign;
use super::path::{Move, walk};
use super::{Board, Technique};
use crate::verify::Verified;

/// How hard a puzzle is for a person. It is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating {
    /// The work of finding every step: 0 for a full grid, and more for a harder puzzle.
    pub effort: u32,
    /// The hardest technique on the solving path. For a full grid it is [`Technique::FullHouse`].
    pub hardest: Technique,
}

/// The number of orders in which each run of singles is played.
const ORDERS: u64 = 16;
/// Costs add up in this many parts of a point.
const PARTS: u64 = 1024;

/// Rates a puzzle by solving it as a person would.
pub fn rate(puzzle: &Verified) -> Rating {
    let mut dice = Dice(0);
    let mut parts = 0;
    let mut hardest = Technique::FullHouse;
    let mut in_run = false;
    walk(puzzle, |board, next| {
        let is_single = matches!(next, Move::Single(_));
        if is_single && !in_run {
            parts += (0..ORDERS).map(|_| play_singles(board.clone(), &mut dice)).sum::<u64>() / ORDERS;
        }
        in_run = is_single;
        parts += PARTS * price(next.technique());
        hardest = hardest.max(next.technique());
    });
    Rating { effort: parts.div_ceil(PARTS) as u32, hardest }
}

/// The cost of placing singles in a random order until none is left. Every order ends in the same position.
fn play_singles(mut board: Board, dice: &mut Dice) -> u64 {
    let mut parts = 0;
    while board.has_single() {
        let offers = board.offers();
        let ease: u32 = Sign::ALL.into_iter().zip([0, 4, 2, 1]).map(|(sign, weight)| weight * offers.count(sign)).sum();
        parts += 4 * PARTS * u64::from(board.blanks()) / u64::from(ease);
        let offer = offers.list()[dice.below(offers.list().len())];
        board.place(offer.cell, offer.digit);
    }
    parts
}

/// The points for a step, beyond the search for singles.
fn price(technique: Technique) -> u64 {
    use Technique::*;
    match technique {
        CarryOver | FullHouse | HiddenSingleBox | HiddenSingleLine | SharedCell | NakedSingle => 0,
        SandwichCrusts | SandwichSum | SandwichOutside => 10,
        Pointing | Claiming => 20,
        NakedPair | HiddenPair | SandwichSumNotes => 30,
        SandwichCrustsNotes | NakedTriple | HiddenTriple => 50,
        SandwichCases | XWing => 80,
        Swordfish | XyWing => 120,
        Trial => 300,
    }
}

/// A fixed stream of choices: a linear congruential generator with Knuth's MMIX constants.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}
