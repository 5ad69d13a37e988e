//! A hint from the reader's own position, in three stages: where to look, why, and the digit.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::hard_steps::{Entry, HardStep};
use super::judge::judge;
use super::remark::{Remark, cells_of, lent};
use crate::language::{Moment, Narrator};
use crate::logic::{self, Step, Technique};
use crate::model::{Cell, Digit, Puzzle, Solution, UnitKind};

/// A cell that takes more steps than this is taught from the hardest of them on.
const MOST_STEPS_TOLD: usize = 4;

/// What a reader asks about, if not the next digit.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Topic {
    Cell(usize),
    /// An index into the [`hard_steps`].
    Hard(usize),
}

#[derive(Debug, Serialize)]
pub(super) struct Hint {
    pub kind: Kind,
    /// The reasons that lead up to those which the hint tells, for a reader who wants to go back to them.
    pub earlier: Vec<Remark>,
    pub look: Remark,
    pub reasons: Vec<Remark>,
    pub answer: Remark,
    pub cell: Cell,
    /// 0 to erase the cell.
    pub digit: u8,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Step,
    Mistake,
}

/// `position` has the reader's digits as its givens. Their notes play no part, as they may be wrong or incomplete.
/// A topic that is not a blank cell or a hard step of this position has no hint.
pub(super) fn hint(position: &Puzzle, solution: &Solution, topic: Option<Topic>, narrator: Narrator) -> Option<Hint> {
    mistake(position, solution, narrator).or_else(|| match topic {
        None => next_digit(position, solution, narrator),
        Some(Topic::Cell(index)) => about_cell(index, position, solution, narrator),
        Some(Topic::Hard(index)) => about_hard_step(index, position, solution, narrator),
    })
}

/// The hard steps that lie ahead. No path leads on from a wrong entry, so then there is no list.
pub(super) fn hard_steps(position: &Puzzle, solution: &Solution, narrator: Narrator) -> Option<Vec<Entry>> {
    wrong_entries(position, solution).is_empty().then(|| {
        let path = Moment::replay(position, logic::solve_from(position, solution));
        HardStep::all(&path).iter().map(|step| step.entry(narrator)).collect()
    })
}

fn wrong_entries(position: &Puzzle, solution: &Solution) -> Vec<(Cell, Digit)> {
    let entries = position.figure().cells().filter_map(|cell| Some((cell, position.given(cell)?)));
    entries.filter(|&(cell, digit)| digit != solution.digit(cell)).collect()
}

/// A wrong entry: one that the rules already show to be wrong, if there is any.
fn mistake(position: &Puzzle, solution: &Solution, narrator: Narrator) -> Option<Hint> {
    let wrong = wrong_entries(position, solution);
    let conflicts = judge(position, narrator).conflicts;
    let conflict_at = |cell| conflicts.iter().find(|conflict| conflict.cells.contains(&cell));
    let &(cell, digit) = wrong.iter().min_by_key(|&&(cell, _)| conflict_at(cell).is_none())?;

    let (in_place, area) = neighbourhood(cell, narrator);
    let verdict =
        narrator.say(if wrong.len() == 1 { "hint.mistake" } else { "hint.mistakes" }, &[("count", &wrong.len())]);
    let text = verdict + " " + &narrator.say("hint.look", &[("in_place", &in_place)]);
    let about_cell =
        |key| Remark { text: narrator.about_digit(key, cell, digit), cells: [cell].into(), ..Remark::default() };
    let reason = match conflict_at(cell) {
        Some(conflict) => {
            Remark { text: conflict.text.clone(), cells: conflict.cells.iter().copied().collect(), ..Remark::default() }
        }
        None => about_cell("hint.unseen-mistake"),
    };
    Some(Hint {
        kind: Kind::Mistake,
        look: Remark { text, area, ..Remark::default() },
        earlier: Vec::new(),
        reasons: vec![reason],
        answer: about_cell("hint.erased"),
        cell,
        digit: 0,
    })
}

/// The box or region of `cell`, or else its row, in words and as cells.
fn neighbourhood(cell: Cell, narrator: Narrator) -> (String, BTreeSet<Cell>) {
    let figure = narrator.figure;
    if let Some(unit) = figure.units_of(cell).find(|unit| matches!(unit.kind, UnitKind::Box | UnitKind::Region)) {
        return (narrator.in_unit(unit.id), cells_of([unit]));
    }
    // A kakuro's rows are no units.
    let row = figure.position(cell).row;
    let cells = figure.cells().filter(|&other| figure.position(other).row == row);
    (narrator.words.fill("place.row", &[("row", &(row + 1))]), cells.collect())
}

fn next_digit(position: &Puzzle, solution: &Solution, narrator: Narrator) -> Option<Hint> {
    let moments = Moment::replay(position, logic::to_next_digit(position, solution));
    let last = moments.last()?;
    // Whatever comes before a trial has led nowhere.
    let moments = if last.step.technique == Technique::Trial { std::slice::from_ref(last) } else { &moments };
    teach(moments, 0, narrator)
}

fn about_cell(index: usize, position: &Puzzle, solution: &Solution, narrator: Narrator) -> Option<Hint> {
    let cell = position.figure().cells().nth(index).filter(|&cell| position.given(cell).is_none())?;
    let moments = proof(cell, position, &logic::solve_from(position, solution));
    let hardest = (0..moments.len()).max_by_key(|&index| moments[index].step.technique)?;
    teach(&moments, if moments.len() > MOST_STEPS_TOLD { hardest } else { 0 }, narrator)
}

fn about_hard_step(index: usize, position: &Puzzle, solution: &Solution, narrator: Narrator) -> Option<Hint> {
    let steps = logic::solve_from(position, solution);
    let path = Moment::replay(position, steps.clone());
    let HardStep { moment: hard, cell } = HardStep::all(&path).into_iter().nth(index)?;
    let moments = proof(cell, position, &steps);
    let first = moments.iter().rposition(|moment| moment.step.technique == hard.step.technique);
    teach(&moments, first.unwrap_or(0), narrator)
}

fn proof<'p>(cell: Cell, position: &'p Puzzle, path: &[Step]) -> Vec<Moment<'p>> {
    logic::prove(cell, position, path).into_iter().map(|(board, step)| Moment { board, step }).collect()
}

/// The hint for some steps that end in a digit. It opens with the one at `first`.
fn teach(moments: &[Moment], first: usize, narrator: Narrator) -> Option<Hint> {
    let last = moments.last()?;
    let (cell, digit) = last.placed()?;
    let reason = |index| Remark::reason(&moments[index], &moments[..index], narrator);
    let (look, count) = (Remark::look(&moments[first], narrator), moments.len() - first);
    let sentences = [
        (count > 1).then(|| narrator.say("hint.steps", &[("count", &count)])),
        Some(look.text),
        (first > 0).then(|| narrator.say("hint.earlier", &[])),
    ];
    let answer = narrator.about_digit("step.goes", cell, digit);
    Some(Hint {
        kind: Kind::Step,
        earlier: (0..first).map(reason).collect(),
        look: Remark { text: Vec::from_iter(sentences.into_iter().flatten()).join(" "), lent: lent(last), ..look },
        reasons: (first..moments.len()).map(reason).collect(),
        answer: Remark { text: answer, cells: [cell].into(), lent: lent(last), ..Remark::default() },
        cell,
        digit: digit.get(),
    })
}
