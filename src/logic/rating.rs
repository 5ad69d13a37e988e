//! The effort that a person spends on a puzzle. `docs/internals/difficulty.md` gives the model and the evidence for it.

use super::path::{Move, walk};
use super::{Board, Single, Technique};
use crate::model::{Digit, Puzzle};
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

/// Some techniques, such as all those on a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TechniqueSet(u128);

const _: () = assert!(Technique::ALL.len() <= u128::BITS as usize, "each technique needs a bit of its own");

impl TechniqueSet {
    pub fn insert(&mut self, technique: Technique) {
        self.0 |= 1 << technique as u32;
    }

    pub fn contains(self, technique: Technique) -> bool {
        self.0 & 1 << technique as u32 != 0
    }

    /// From easy to hard.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<T: IntoIterator<Item = Technique>>(techniques: T) -> Self {
        let mut set = Self::default();
        techniques.into_iter().for_each(|technique| set.insert(technique));
        set
    }
}

/// The number of times that each run of singles is played.
const PLAYS: usize = 16;
/// How much sooner a person sees a single of the digit that they have just placed.
const SAME_DIGIT: i32 = 8;
/// What each grid adds to [`Player::impatience`]. Each place where a rule lets a person look adds 1.
const GRID_IMPATIENCE: usize = 4;
/// The points for searching one blank, at a visibility of 1.
const SEARCH: u32 = 10;
/// Costs add up in this many parts of a point.
const PARTS: u32 = 1000;

/// Rates a puzzle by solving it as a person would.
pub fn rate(puzzle: &Verified) -> Rating {
    rate_with_techniques(puzzle).0
}

/// The rating, and the technique of every move on the path.
pub(crate) fn rate_with_techniques(puzzle: &Verified) -> (Rating, TechniqueSet) {
    let mut player = Player::new(puzzle.puzzle());
    let reading = puzzle.puzzle().rules().iter().map(|rule| rule.reasoning().reading_price(puzzle.puzzle()));
    let mut parts = u64::from(PARTS) * u64::from(reading.sum::<u32>());
    let (mut hardest, mut techniques) = (Technique::FullHouse, TechniqueSet::default());
    // The path alternates between runs of singles and stalls. A stall is charged as it begins, and a run as it ends.
    let (mut run_start, mut is_stalled) = (None, false);
    walk(puzzle, |board, next| {
        let is_single = matches!(next, Move::Single(_));
        if is_single {
            run_start.get_or_insert_with(|| player.copy_of(board));
        } else if !is_stalled {
            parts += run_start.take().map_or(0, |start| player.mean_run_cost(start, board.blanks()));
            parts += player.search_cost(board, 0);
        }
        is_stalled = !is_single;
        parts += u64::from(PARTS * next.technique().facts().price);
        hardest = hardest.max(next.technique());
        techniques.insert(next.technique());
    });
    parts += run_start.map_or(0, |start| player.mean_run_cost(start, 0));
    (Rating { effort: parts.div_ceil(PARTS.into()) as u32, hardest }, techniques)
}

/// An imagined person who looks for singles.
struct Player<'p> {
    dice: Dice,
    /// The pull of other things to try, on the scale of visibility. It bounds the cost of a fruitless search.
    impatience: u32,
    /// The boards of finished plays are kept, so that a new play need not allocate one.
    spare_boards: Vec<Board<'p>>,
}

/// One way through a run of singles.
#[derive(Clone, Copy)]
struct Play {
    dice: Dice,
    /// What it places next, as an index into the singles in sight.
    choice: usize,
}

impl<'p> Player<'p> {
    fn new(puzzle: &Puzzle) -> Self {
        let clues: usize = puzzle.rules().iter().map(|rule| rule.reasoning().places_to_look(puzzle)).sum();
        let impatience = GRID_IMPATIENCE * puzzle.figure().grids().len() + clues;
        Self { dice: Dice(0), impatience: impatience as u32, spare_boards: Vec::new() }
    }

    /// The cost of placing singles until none is left. Every order of doing so ends with the same `blanks_left`.
    fn mean_run_cost(&mut self, start: Board<'p>, blanks_left: u32) -> u64 {
        // The plays take their throws from one stream, each starting where the one before will stop.
        let mut plays =
            [(); PLAYS].map(|()| Play { dice: self.dice.set_aside(start.blanks() - blanks_left), choice: 0 });
        self.play_together(start, None, &mut plays) / PLAYS as u64
    }

    /// The cost of the rest of some plays that have made the same choices so far. They share a board until they part.
    fn play_together(&mut self, mut board: Board<'p>, mut last: Option<Digit>, mut plays: &mut [Play]) -> u64 {
        let mut parts = 0;
        while plays.len() > 1 && board.has_single() {
            let race = Race::new(&board, last);
            parts += plays.len() as u64 * self.search_cost(&board, race.total);
            plays.iter_mut().for_each(|play| play.choice = race.winner(&mut play.dice));
            plays.sort_unstable_by_key(|play| play.choice);
            while let Some(parting) = plays.iter().position(|play| play.choice != plays[0].choice) {
                let leaving;
                (leaving, plays) = plays.split_at_mut(parting);
                let mut own_board = self.copy_of(&board);
                let placed = place(&mut own_board, leaving[0].choice);
                parts += self.play_together(own_board, Some(placed), leaving);
            }
            last = Some(place(&mut board, plays[0].choice));
        }
        parts += self.play_alone(&mut board, last, plays[0].dice);
        self.spare_boards.push(board);
        parts
    }

    fn play_alone(&self, board: &mut Board, mut last: Option<Digit>, mut dice: Dice) -> u64 {
        let mut parts = 0;
        while board.has_single() {
            let race = Race::new(board, last);
            parts += self.search_cost(board, race.total);
            last = Some(place(board, race.winner(&mut dice)));
        }
        parts
    }

    fn copy_of(&mut self, board: &Board<'p>) -> Board<'p> {
        let Some(mut spare) = self.spare_boards.pop() else { return board.clone() };
        spare.rewind(board);
        spare
    }

    /// A search takes longer among more blanks, and less long the more there is to see.
    fn search_cost(&self, board: &Board, visibility: u32) -> u64 {
        (PARTS * SEARCH * board.blanks() / (self.impatience + visibility)).into()
    }
}

/// Places the single at `choice`, and returns its digit.
fn place(board: &mut Board, choice: usize) -> Digit {
    let Single { cell, digit, .. } = board.singles()[choice];
    board.place(cell, digit);
    digit
}

/// The singles in sight race for the player's eye, and each wins in proportion to its visibility.
struct Race<'b> {
    singles: &'b [Single],
    /// The digit just placed.
    last: Option<Digit>,
    total: u32,
}

impl<'b> Race<'b> {
    fn new(board: &'b Board, last: Option<Digit>) -> Self {
        let visibility = board.visibility();
        let total = visibility.of_all + last.map_or(0, |last| (SAME_DIGIT - 1) * visibility.by_digit[last.index()]);
        Self { singles: board.singles(), last, total: total as u32 }
    }

    fn winner(&self, dice: &mut Dice) -> usize {
        let (ticket, mut passed) = (dice.below(self.total) as i32, 0);
        let losers = self.singles.iter().take_while(|single| {
            passed +=
                single.technique.facts().visibility * if Some(single.digit) == self.last { SAME_DIGIT } else { 1 };
            passed <= ticket
        });
        losers.count()
    }
}

/// A fixed stream of choices: a linear congruential generator with Knuth's MMIX constants.
#[derive(Clone, Copy)]
struct Dice(u64);

impl Dice {
    fn throw(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        self.0 >> 32
    }

    fn below(&mut self, bound: u32) -> u32 {
        ((self.throw() * u64::from(bound)) >> 32) as u32
    }

    /// Dice for the next so many throws, which these then skip.
    fn set_aside(&mut self, throws: u32) -> Self {
        let aside = *self;
        (0..throws).for_each(|_| _ = self.throw());
        aside
    }
}
