//! A hint from the reader's own position, in three stages: where to look, why, and the digit.

use std::collections::BTreeSet;

use serde::Serialize;

use super::judge::judge;
use crate::language::{Moment, Narrator, coach};
use crate::logic::{self, Technique};
use crate::model::{Cell, DigitSet, Puzzle, Solution, Unit, UnitKind};

#[derive(Debug, Serialize)]
pub(super) struct Hint {
    pub kind: Kind,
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

/// Some words, and what to mark while they show.
#[derive(Debug, Default, Serialize)]
pub(super) struct Remark {
    pub title: Option<String>,
    pub text: String,
    pub area: BTreeSet<Cell>,
    pub cells: BTreeSet<Cell>,
    pub notes: Vec<Notes>,
}

/// A cell's candidates, and those of them that are ruled out.
#[derive(Debug, Serialize)]
pub(super) struct Notes {
    pub cell: Cell,
    pub digits: DigitSet,
    pub struck: DigitSet,
}

/// `position` has the reader's digits as its givens. Their notes play no part, as they may be wrong or incomplete.
pub(super) fn hint(position: &Puzzle, solution: &Solution, narrator: Narrator) -> Option<Hint> {
    mistake(position, solution, narrator).or_else(|| next_digit(position, solution, narrator))
}

/// A wrong entry: one that the rules already show to be wrong, if there is any.
fn mistake(position: &Puzzle, solution: &Solution, narrator: Narrator) -> Option<Hint> {
    let figure = position.figure();
    let entries = figure.cells().filter_map(|cell| Some((cell, position.given(cell)?)));
    let wrong = Vec::from_iter(entries.filter(|&(cell, digit)| digit != solution.digit(cell)));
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
    let (cell, digit) = last.placed()?;
    // Whatever comes before a trial has led nowhere.
    let moments = if last.step.technique == Technique::Trial { std::slice::from_ref(last) } else { &moments };
    let text = narrator.about_digit("step.goes", cell, digit);
    Some(Hint {
        kind: Kind::Step,
        look: look(&moments[0], moments.len(), narrator),
        reasons: moments.iter().map(|moment| reason(moment, narrator)).collect(),
        answer: Remark { text, cells: [cell].into(), ..Remark::default() },
        cell,
        digit: digit.get(),
    })
}

fn look(first: &Moment, count: usize, narrator: Narrator) -> Remark {
    let length = (count > 1).then(|| narrator.say("hint.steps", &[("count", &count)]));
    let area = match (first.starting_cell(), first.clue_cells()) {
        (Some(cell), _) => [cell].into(),
        (None, []) => cells_of(first.home_units()),
        (None, clue) => clue.iter().copied().collect(),
    };
    Remark {
        title: Some(narrator.technique(first).to_owned()),
        text: Vec::from_iter(length.into_iter().chain([coach::where_to_look(&narrator, first)])).join(" "),
        area,
        ..Remark::default()
    }
}

fn reason(moment: &Moment, narrator: Narrator) -> Remark {
    Remark {
        title: Some(narrator.technique(moment).to_owned()),
        text: coach::why(&narrator, moment),
        area: moment.area(),
        cells: moment.named_cells(),
        notes: notes(moment),
    }
}

fn notes(moment: &Moment) -> Vec<Notes> {
    let (step, board) = (&moment.step, &moment.board);
    let struck = if moment.placed().is_some() { &step.struck_earlier } else { moment.struck() };
    let cells = BTreeSet::from_iter(struck.iter().map(|&(cell, _)| cell).chain(moment.noted_cells()));
    let notes = |cell| {
        let struck = struck.iter().filter(|strike| strike.0 == cell).flat_map(|&(_, digits)| digits).collect();
        Notes { cell, digits: board.candidates(cell) | struck, struck }
    };
    cells.into_iter().filter(|&cell| board.digit(cell).is_none()).map(notes).collect()
}

fn cells_of<'a>(units: impl IntoIterator<Item = &'a Unit>) -> BTreeSet<Cell> {
    units.into_iter().flat_map(|unit| &unit.cells).copied().collect()
}
