//! How one cell is found: the few digits and strikes of the path on which it rests, and nothing else.
//!
//! No technique says what it reads. The path is cut off where the cell comes into sight, and then each strike and each
//! digit is left out in turn, and stays out if the rest still lead to the cell. What remains is played again from the
//! start, so every step of a proof holds on a board that has only the proof's own digits.

use std::cmp::Reverse;

use super::finder::Sites;
use super::{Board, Deduction, Effect, Grounds, Single, Step, Technique};
use crate::model::{Cell, Digit, DigitSet, Puzzle, Unit, UnitId};

/// The steps that find `cell`, each with the position before it. The last places the digit, and the others strike.
/// `path` must lead from `position`, in which the cell is blank, to the solution.
pub(crate) fn prove<'p>(cell: Cell, position: &'p Puzzle, path: &[Step]) -> Vec<(Board<'p>, Step)> {
    let start = Board::new(position);
    let (all, goal) = history(cell, start.clone(), path);
    // A reader takes in a digit at a glance and a strike in a stage of its own, so the strikes go first.
    let facts = Vec::from_iter(&all);
    let facts = goal.thin_out(&start, facts, |fact| matches!(fact, Fact::Strike(_)));
    let facts = goal.thin_out(&start, facts, |fact| matches!(fact, Fact::Digit(..)));

    let (mut board, mut steps) = (start, Vec::new());
    for fact in facts {
        if let Fact::Strike(original) = fact {
            steps.extend(original.found_in(&board).map(|step| (board.clone(), step)));
        }
        fact.apply(&mut board);
    }
    let last = goal.step(&board).expect("a fact is left out only if the others reach the goal");
    steps.push((board, last));
    steps
}

/// Something that the path has learnt on its way to the cell.
enum Fact<'p> {
    Digit(Cell, Digit),
    Strike(Original<'p>),
}

impl Fact<'_> {
    /// Adds the fact to `board`, unless it is a strike whose reason does not hold there.
    fn apply(&self, board: &mut Board) -> bool {
        match self {
            Self::Digit(cell, digit) => board.place(*cell, *digit),
            Self::Strike(original) => match original.found_in(board) {
                Some(step) => board.apply(&step),
                None => return false,
            },
        }
        true
    }
}

/// How the cell gets its digit.
enum Goal<'p> {
    Single(Cell),
    Placement(Original<'p>),
}

impl<'p> Goal<'p> {
    fn step(&self, board: &Board) -> Option<Step> {
        match self {
            Self::Single(cell) => single_at(*cell, board).map(|single| single.to_step(board)),
            Self::Placement(original) => original.found_in(board),
        }
    }

    /// Leaves out those of the chosen facts that the goal can do without. The latest go first, since a reader is less
    /// likely to have them.
    fn thin_out<'f>(
        &self,
        start: &Board<'p>,
        mut facts: Vec<&'f Fact<'p>>,
        is_chosen: fn(&Fact) -> bool,
    ) -> Vec<&'f Fact<'p>> {
        let (mut board, mut positions) = (start.clone(), Vec::new());
        for (index, fact) in facts.iter().enumerate() {
            positions.extend(is_chosen(fact).then(|| (index, board.clone())));
            fact.apply(&mut board);
        }
        for (skipped, mut board) in positions.into_iter().rev() {
            let holding = Vec::from_iter(facts[skipped + 1..].iter().copied().filter(|fact| fact.apply(&mut board)));
            if self.step(&board).is_some() {
                facts.splice(skipped.., holding);
            }
        }
        facts
    }
}

/// All that the path learns before `cell` can be filled.
///
/// The singles in sight are placed together, wave by wave, and not in the path's own order. The cell is then reached by
/// the shortest way, and a digit on which it rests is always reached sooner, so questions never go round in a circle.
fn history<'p>(cell: Cell, mut board: Board<'p>, path: &[Step]) -> (Vec<Fact<'p>>, Goal<'p>) {
    let mut facts = Vec::new();
    for run in path.chunk_by(|step, next| is_plain(step.technique) && is_plain(next.technique)) {
        if single_at(cell, &board).is_some() {
            break;
        }
        let step = &run[0];
        if is_plain(step.technique) {
            let is_in_run = |&&Single { cell, digit, .. }: &&Single| {
                run.iter().any(|step| step.effect == Effect::Place { cell, digit })
            };
            while single_at(cell, &board).is_none() {
                let wave = Vec::from_iter(board.singles().iter().filter(is_in_run).copied());
                if wave.is_empty() {
                    break;
                }
                for single in wave {
                    board.place(single.cell, single.digit);
                    facts.push(Fact::Digit(single.cell, single.digit));
                }
            }
            continue;
        }
        let original = Original { step: Box::new(step.clone()), board: Box::new(board.clone()) };
        match step.effect {
            Effect::Place { cell: placed, .. } if placed == cell => return (facts, Goal::Placement(original)),
            Effect::Place { cell, digit } => {
                board.place(cell, digit);
                facts.push(Fact::Digit(cell, digit));
            }
            Effect::Strike(_) => {
                board.apply(step);
                facts.push(Fact::Strike(original));
            }
        }
    }
    (facts, Goal::Single(cell))
}

/// Whether it is a single or a carry-over, which a person sees with no search for a pattern.
pub(crate) fn is_plain(technique: Technique) -> bool {
    technique.facts().finders.is_empty() && technique != Technique::Trial
}

fn single_at(cell: Cell, board: &Board) -> Option<Single> {
    board.singles().iter().copied().find(|single| single.cell == cell)
}

/// A step of the path, in the position in which the path took it.
struct Original<'p> {
    step: Box<Step>,
    board: Box<Board<'p>>,
}

impl Original<'_> {
    /// The step as it can be taken in a position that knows less.
    fn found_in(&self, board: &Board) -> Option<Step> {
        let is_unchanged = board.figure().cells().all(|cell| self.has_same_notes(board, cell));
        if is_unchanged || self.step.technique == Technique::Trial {
            return Some(Step::clone(&self.step));
        }
        match self.has_same_pattern(board) {
            Some(holds) => holds.then(|| Step::clone(&self.step)),
            None => self.look_again(board),
        }
    }

    fn has_same_notes(&self, board: &Board, cell: Cell) -> bool {
        board.candidates(cell) == self.board.candidates(cell)
    }

    /// Whether a pattern of notes still stands, if the step spells one out. Its finder could not tell, because among
    /// more notes that may come upon another pattern first.
    fn has_same_pattern(&self, board: &Board) -> Option<bool> {
        use Technique::*;
        let Step { technique, units, digits, witnesses, effect: Effect::Strike(_), grounds, .. } = &*self.step else {
            return None;
        };
        let has_same_places = |unit: UnitId, digit| {
            let unit: &Unit = &board.figure()[unit];
            board.places(unit, digit) == self.board.places(unit, digit)
        };
        let are_confined_in =
            |units: &[UnitId]| units.iter().all(|&unit| digits.into_iter().all(|digit| has_same_places(unit, digit)));
        Some(match (grounds, technique) {
            // Only the strong links, which are every other one, depend on the notes.
            (Grounds::Chain(links), _) => links.iter().skip(1).step_by(2).all(|link| match link.unit {
                Some(unit) => has_same_places(unit, link.digit),
                None => self.has_same_notes(board, link.cell),
            }),
            (_, NakedPair | NakedTriple | XyWing | XyzWing) => {
                witnesses.iter().all(|&cell| self.has_same_notes(board, cell))
            }
            (_, Pointing | Claiming | CommonPeer | HiddenPair | HiddenTriple) => are_confined_in(&units[..1]),
            (_, XWing | Swordfish) => are_confined_in(&units[..units.len() / 2]),
            _ => return None,
        })
    }

    /// What the step's technique finds in the same units or clue, if that does at least part of what the step did.
    fn look_again(&self, board: &Board) -> Option<Step> {
        let technique = self.step.technique;
        let found_by = |sites: &dyn Sites, site, deduction: Deduction| {
            // Grounds are costly, and most findings can be turned down without them.
            let bare = deduction.to_step(technique, board, Grounds::Units);
            if bare.units != self.step.units || overlap(&bare.effect, &self.step.effect) == 0 {
                return None;
            }
            let grounds = sites.grounds(site, technique, board).unwrap_or_else(|| deduction.grounds.clone());
            (clue_cells(&grounds) == clue_cells(&self.step.grounds))
                .then(|| deduction.to_step(technique, board, grounds))
        };
        let steps = technique.facts().finders.iter().flat_map(|finder| {
            let sites = finder.sites(board);
            (0..sites.count()).filter_map(move |site| found_by(&*sites, site, finder.look(board, &*sites, site)?))
        });
        steps.min_by_key(|step| Reverse(overlap(&step.effect, &self.step.effect)))
    }
}

fn clue_cells(grounds: &Grounds) -> &[Cell] {
    grounds.clue().map_or(&[], |clue| &clue.cells)
}

/// How many digits both place, or how many notes both strike.
fn overlap(one: &Effect, other: &Effect) -> usize {
    let (Effect::Strike(one), Effect::Strike(other)) = (one, other) else { return usize::from(one == other) };
    let struck_by_other =
        |cell| other.iter().find(|strike| strike.0 == cell).map_or(DigitSet::EMPTY, |strike| strike.1);
    one.iter().map(|&(cell, digits)| (digits & struck_by_other(cell)).len()).sum()
}
