//! The effort that a person spends on a puzzle. `docs/difficulty.md` gives the model and the evidence for it.

use super::path::{Move, walk};
use super::singles::{Sighting, Sign};
use super::{Board, Technique};
use crate::model::{Constraint, Digit, Puzzle};
use crate::verify::Verified;

/// How hard a puzzle is for a person. It is the same on every machine, but a later release may refine it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Rating {
    /// The work of finding every step: 0 for a full grid, and more for a harder puzzle.
    pub effort: u32,
    /// The hardest technique on the solving path. For a full grid it is [`Technique::FullHouse`].
    pub hardest: Technique,
}

/// The number of times that each run of singles is played.
const PLAYS: u64 = 16;
/// How much sooner a person sees a single of the digit that they have just placed.
const SAME_DIGIT: u32 = 8;
/// What each grid adds to [`Player::impatience`]. Each constraint adds 1.
const GRID_IMPATIENCE: usize = 4;
/// The points for searching one blank, at a visibility of 1.
const SEARCH: u32 = 10;
/// Costs add up in this many parts of a point.
const PARTS: u32 = 1000;

/// Rates a puzzle by solving it as a person would.
pub fn rate(puzzle: &Verified) -> Rating {
    let mut player = Player::new(puzzle.puzzle());
    let mut parts = u64::from(PARTS) * puzzle.puzzle().constraints().iter().map(reading_price).sum::<u64>();
    let mut hardest = Technique::FullHouse;
    let mut was_single = None;
    walk(puzzle, |board, next| {
        // The path alternates between runs of singles and stalls, and each is charged as it begins.
        let is_single = matches!(next, Move::Single(_));
        if was_single.replace(is_single) != Some(is_single) {
            parts += if is_single { player.mean_run_cost(board) } else { player.search_cost(board, 0) };
        }
        parts += u64::from(PARTS * price(next.technique()));
        hardest = hardest.max(next.technique());
    });
    Rating { effort: parts.div_ceil(PARTS.into()) as u32, hardest }
}

/// An imagined person who looks for singles.
struct Player {
    dice: Dice,
    /// The pull of other things to try, on the scale of visibility. It bounds the cost of a fruitless search.
    impatience: u32,
}

impl Player {
    fn new(puzzle: &Puzzle) -> Self {
        let impatience = GRID_IMPATIENCE * puzzle.figure().grids().len() + puzzle.constraints().len();
        Self { dice: Dice(0), impatience: impatience as u32 }
    }

    /// The cost of placing singles until none is left. Every order of doing so ends in the same position.
    fn mean_run_cost(&mut self, start: &Board) -> u64 {
        let mut board = start.clone();
        let mut parts = 0;
        for _ in 0..PLAYS {
            parts += self.play_run(&mut board);
            board.rewind(start);
        }
        parts / PLAYS
    }

    /// The singles in sight race for the player's eye, and each wins in proportion to its visibility.
    fn play_run(&mut self, board: &mut Board) -> u64 {
        let mut parts = 0;
        let mut last = None;
        while board.has_single() {
            let total = board.singles().iter().map(|single| visibility(single, last)).sum();
            parts += self.search_cost(board, total);
            let (ticket, mut passed) = (self.dice.below(total), 0);
            let losers = board.singles().iter().take_while(|single| {
                passed += visibility(single, last);
                passed <= ticket
            });
            let winner = board.singles()[losers.count()];
            board.place(winner.cell, winner.digit);
            last = Some(winner.digit);
        }
        parts
    }

    /// A search takes longer among more blanks, and less long the more there is to see.
    fn search_cost(&self, board: &Board, visibility: u32) -> u64 {
        (PARTS * SEARCH * board.blanks() / (self.impatience + visibility)).into()
    }
}

/// How readily a person sees a single, having just placed the digit `last`.
fn visibility(single: &Sighting, last: Option<Digit>) -> u32 {
    let plainness = match single.sign {
        Sign::LastBlank | Sign::LastInCage | Sign::OnlyPlaceInBox => 20,
        Sign::OnlyPlaceInLine | Sign::OtherEnd | Sign::LastInSandwich => 15,
        Sign::OnlyCandidate => 1,
    };
    if Some(single.digit) == last { plainness * SAME_DIGIT } else { plainness }
}

/// The points for a step, beyond the search for singles.
fn price(technique: Technique) -> u32 {
    use Technique::*;
    match technique {
        CarryOver | FullHouse | CageLastCell | SharedCell | HiddenSingleBox | HiddenSingleLine | NakedSingle => 0,
        SandwichEnd | SandwichLastCell => 0,
        SandwichCrusts | SandwichSum | SandwichOutside | CageOneSet | CageSets => 10,
        SingleInnie | SingleOutie | CageNotes | CageNeeds | Pointing | Claiming => 20,
        HiddenWindow | CommonPeer | Leftovers | NakedPair | HiddenPair | SandwichNotesSum => 40,
        SandwichNotesCrusts | NakedTriple | HiddenTriple => 80,
        HiddenCage | SandwichCases | InOutDifference | XWing => 120,
        SandwichCrossing | Skyscraper | Kite => 160,
        Swordfish | XyWing => 200,
        XyzWing | WWing | Colouring => 240,
        XyChain => 300,
        MixedChain => 400,
        Trial => 500,
    }
}

/// The points for taking in a constraint, whether or not a step uses it.
fn reading_price(constraint: &Constraint) -> u64 {
    match constraint {
        Constraint::Sandwich(_) => 0,
        // People know the sets of up to three digits by heart, and must work out the longer ones.
        Constraint::Cage(cage) if cage.cells.len() > 3 => 60,
        Constraint::Cage(_) => 0,
    }
}

/// A fixed stream of choices: a linear congruential generator with Knuth's MMIX constants.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * u64::from(bound)) >> 32) as u32
    }
}
