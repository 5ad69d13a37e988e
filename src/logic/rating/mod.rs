//! The effort that a person spends on a puzzle. `docs/internals/difficulty.md` gives the model and the evidence for it.
//!
//! The steps of a stall have fixed prices. The cost of the singles between two stalls depends on the order in which
//! they are found, so each such [`run`] is played several times, in [`plays`] that keep step.

mod countdown;
mod plays;
mod race;
mod run;
#[cfg(test)]
mod tests;

use std::array;

use self::plays::Plays;
use self::race::Race;
use self::run::Run;
use super::path::{Move, walk};
use super::{Board, Single, Technique};
use crate::cpu;
use crate::model::Puzzle;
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
/// What each grid adds to [`Player::impatience`]. Each place where a rule lets a person look adds 1.
const GRID_IMPATIENCE: usize = 4;
/// The points for searching one blank, at a visibility of 1.
const SEARCH: u32 = 10;
/// Costs add up in this many parts of a point.
const PARTS: u32 = 1000;

/// A value for each play.
type Lanes<T> = [T; PLAYS];

/// Rates a puzzle by solving it as a person would.
pub fn rate(puzzle: &Verified) -> Rating {
    rate_with_techniques(puzzle).0
}

/// The technique of every move on the path, in half the time that a rating takes.
pub(crate) fn techniques_of(puzzle: &Verified) -> TechniqueSet {
    let mut techniques = TechniqueSet::default();
    walk(puzzle, |_, next| techniques.insert(next.technique()));
    techniques
}

/// The rating, and the technique of every move on the path.
pub(crate) fn rate_with_techniques(puzzle: &Verified) -> (Rating, TechniqueSet) {
    let mut player = Player::new(puzzle.puzzle());
    let reading = puzzle.puzzle().rules().iter().map(|rule| rule.reasoning().reading_price(puzzle.puzzle()));
    let mut parts = u64::from(PARTS) * u64::from(reading.sum::<u32>());
    let (mut hardest, mut techniques) = (Technique::FullHouse, TechniqueSet::default());
    // The path alternates between runs of singles and stalls. A stall is charged as it begins, and a run as it ends.
    let (mut run, mut is_stalled) = (None, false);
    walk(puzzle, |board, next| {
        if let Move::Single(single) = next {
            run.get_or_insert_with(|| (board.clone(), Vec::with_capacity(board.blanks() as usize))).1.push(single);
        } else if !is_stalled {
            parts += run.take().map_or(0, |(start, singles)| player.mean_run_cost(&start, &singles));
            parts += player.search_cost(board.blanks(), 0) as u64;
        }
        is_stalled = run.is_none();
        parts += u64::from(PARTS * next.technique().facts().price);
        hardest = hardest.max(next.technique());
        techniques.insert(next.technique());
    });
    parts += run.map_or(0, |(start, singles)| player.mean_run_cost(&start, &singles));
    (Rating { effort: parts.div_ceil(PARTS.into()) as u32, hardest }, techniques)
}

/// An imagined person who looks for singles.
struct Player {
    dice: Dice,
    /// The pull of other things to try, on the scale of visibility. It bounds the cost of a fruitless search.
    impatience: u32,
}

impl Player {
    fn new(puzzle: &Puzzle) -> Self {
        let clues: usize = puzzle.rules().iter().map(|rule| rule.reasoning().places_to_look(puzzle)).sum();
        let impatience = GRID_IMPATIENCE * puzzle.figure().grids().len() + clues;
        Self { dice: Dice(0), impatience: impatience as u32 }
    }

    /// The cost of placing singles until none is left. Every order of doing so places the same `singles`.
    fn mean_run_cost(&mut self, start: &Board, singles: &[Single]) -> u64 {
        let steps = singles.len() as u32;
        // The plays take their throws from one stream, each starting where the one before will stop.
        let mut dice: Lanes<Dice> = array::from_fn(|_| self.dice.set_aside(steps));
        // Many runs are of one single, which is not worth setting up the plays for.
        if let ([only], 1) = (start.singles(), steps) {
            return self.search_cost(start.blanks(), only.technique.facts().visibility.into()) as u64;
        }
        let run = Run::new(start, singles);
        let (mut plays, mut costs) = (Plays::new(&run), [0.0; PLAYS]);
        for step in 0..steps {
            let winners = cpu::widest(
                #[inline(always)]
                || self.search(&mut plays.race, start.blanks() - step, &mut dice, &mut costs),
            );
            if step + 1 < steps {
                plays.place(winners);
            }
        }
        costs.iter().sum::<f64>() as u64 / PLAYS as u64
    }

    /// Each play looks for a single among so many `blanks`, and pays for that. It returns the winners of the race.
    #[inline(always)]
    fn search(&self, race: &mut Race, blanks: u32, dice: &mut Lanes<Dice>, costs: &mut Lanes<f64>) -> Lanes<u32> {
        let (visibilities, mut tickets) = (race.line_up(), [0; PLAYS]);
        for lane in 0..PLAYS {
            costs[lane] += self.search_cost(blanks, visibilities[lane]);
            tickets[lane] = dice[lane].below(visibilities[lane]);
        }
        race.winners(tickets)
    }

    /// A search takes longer among more blanks, and less long the more there is to see.
    ///
    /// The cost is a whole number of parts. It is a float because vectors cannot divide integers, and numbers as small
    /// as these come out exact on every machine.
    #[inline(always)]
    fn search_cost(&self, blanks: u32, visibility: u32) -> f64 {
        (f64::from(PARTS * SEARCH * blanks) / f64::from(self.impatience + visibility)).floor()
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
