//! A step as the player's hint tells it: first where to look, and then why. The digit or its cell is held back where
//! possible, so that the reader can find it.

use super::{Moment, Narrator};
use crate::logic::Technique;
use crate::model::Cell;

/// The first stage of a hint, such as "Look in row 4."
pub(crate) fn where_to_look(narrator: &Narrator, moment: &Moment) -> String {
    if let Some(cell) = moment.starting_cell() {
        return look_at(narrator, cell);
    }
    let in_place = match moment.told().filter(|_| !moment.clue_cells().is_empty()) {
        Some(rule) => rule.in_clue(narrator, moment),
        None => match &moment.home_units()[..] {
            lines @ [first, _, ..] if first.kind.is_line() => {
                narrator.of_grid(narrator.in_lines(first.kind, lines.iter().map(|line| line.cells[0])), first.grid)
            }
            units => narrator.words.all_of(units.iter().map(|unit| narrator.in_unit(unit.id))),
        },
    };
    narrator.say("hint.look", &[("in_place", &in_place)])
}

/// The reason for a placement, as something for the reader to finish. A step that strikes notes is told whole.
pub(crate) fn why(narrator: &Narrator, moment: &Moment) -> String {
    let Some((cell, digit)) = moment.placed() else { return narrator.tell(moment) };
    if let Some(why) = moment.told().and_then(|rule| rule.why(narrator, moment)) {
        return why;
    }
    let sentences = match moment.step.technique {
        Technique::FullHouse => vec![narrator.say_of_step("hint.full-house", moment)],
        Technique::HiddenSingleBox | Technique::HiddenSingleLine => one_place(narrator, moment),
        Technique::NakedSingle | Technique::SharedCell => {
            vec![narrator.say("hint.one-digit", &[("in_cell", &narrator.in_cells([cell]))]), narrator.reason(moment)]
        }
        Technique::Trial => vec![narrator.say("hint.trial", &[])],
        // A subtraction is left for the reader to work out.
        _ => vec![look_at(narrator, cell), narrator.reason(moment).replace(&format!(" = {digit}"), "")],
    };
    sentences.join(" ")
}

fn look_at(narrator: &Narrator, cell: Cell) -> String {
    narrator.say("hint.look-at-cell", &[("in_cell", &narrator.in_cell_and_grids(cell))])
}

fn one_place(narrator: &Narrator, moment: &Moment) -> Vec<String> {
    let (step, digit) = (&moment.step, narrator.digits(moment.step.digits));
    let struck = Vec::from_iter(step.struck_earlier.iter().map(|&(cell, _)| cell));
    let causes = [("hint.struck", &struck), ("hint.blocked", &step.witnesses)];
    let causes = causes.into_iter().filter(|(_, cells)| !cells.is_empty()).map(|(key, cells)| {
        narrator.say(key, &[("digit", &digit), ("in_cells", &narrator.in_cells(cells.iter().copied()))])
    });
    let claim = narrator.say("hint.one-place", &[("digit", &digit), ("in_unit", &narrator.in_unit(moment.unit().id))]);
    [claim].into_iter().chain(causes).collect()
}
