//! What a step strikes out, in the fewest words: the rest of a unit, the notes that go, or the notes that stay.

use super::{Moment, Narrator};
use crate::model::{Cell, DigitSet, Unit};

/// Up to so many cells, or so many digits, are always named one by one.
const MOST_NAMED: usize = 2;

type Notes = Vec<(Cell, DigitSet)>;

/// The sentence that tells the reader what to do to their notes.
pub(super) fn order(narrator: &Narrator, moment: &Moment) -> String {
    let (rests, others) = rests_of_units(moment);
    let mut clauses = clauses(narrator, &others);
    let mut key = "step.strike";
    if !rests.is_empty() {
        let in_rests = narrator.words.all_of(rests.iter().map(|unit| narrator.in_rest_of(unit.id)));
        clauses.insert(0, clause(narrator, moment.step.digits, &in_rests));
    } else if let Some(kept) = kept_if_shorter(moment) {
        (key, clauses) = ("step.keep", self::clauses(narrator, &kept));
    }
    narrator.say(key, &[("notes", &clauses.join(narrator.words.get("list.clauses")))])
}

/// The units in which every cell outside the step's pattern loses the step's digits, and the strikes that lie in no
/// such unit.
fn rests_of_units<'p>(moment: &Moment<'p>) -> (Vec<&'p Unit>, Notes) {
    let Moment { board, step } = moment;
    let (pattern, mut units, mut others) = (&step.witnesses, Vec::new(), moment.struck().to_vec());
    let noted = |cell| board.candidates(cell) & step.digits;
    let is_struck = |cell| moment.struck().contains(&(cell, noted(cell)));
    let Some(&first) = pattern.first().filter(|_| pattern.iter().all(|&cell| !noted(cell).is_empty())) else {
        return (units, others);
    };
    for unit in board.figure().units_of(first).filter(|unit| pattern.iter().all(|cell| unit.cells.contains(cell))) {
        let rest = unit.cells.iter().copied().filter(|&cell| !pattern.contains(&cell) && !noted(cell).is_empty());
        let rest = Vec::from_iter(rest);
        let unnamed = others.iter().filter(|(cell, _)| rest.contains(cell)).count();
        if unnamed > MOST_NAMED && rest.iter().all(|&cell| is_struck(cell)) {
            others.retain(|(cell, _)| !rest.contains(cell));
            units.push(unit);
        }
    }
    (units, others)
}

/// The notes that the struck cells keep, if that takes fewer digits to say. One list serves them all where it can.
fn kept_if_shorter(moment: &Moment) -> Option<Notes> {
    let lost = moment.struck();
    let mut kept = Vec::from_iter(lost.iter().map(|&(cell, lost)| (cell, moment.board.candidates(cell) - lost)));
    let [all_lost, all_kept] = [lost, &kept].map(|notes| DigitSet::from_iter(notes.iter().flat_map(|it| it.1)));
    if (all_lost & all_kept).is_empty() {
        kept.iter_mut().for_each(|(_, digits)| *digits = all_kept);
    }
    let length = |notes| digit_lists(notes).iter().map(|digits| digits.len()).sum::<usize>();
    let is_shorter = all_lost.len() > MOST_NAMED && length(&kept) < length(lost);
    is_shorter.then_some(kept)
}

/// Each list of digits once, in the order of the cells.
fn digit_lists(notes: &[(Cell, DigitSet)]) -> Vec<DigitSet> {
    let mut lists = Vec::new();
    for &(_, digits) in notes {
        if !lists.contains(&digits) {
            lists.push(digits);
        }
    }
    lists
}

/// Cells with the same digits are named together.
fn clauses(narrator: &Narrator, notes: &[(Cell, DigitSet)]) -> Vec<String> {
    let cells_with = |list| notes.iter().filter(move |&&(_, digits)| digits == list).map(|&(cell, _)| cell);
    digit_lists(notes).into_iter().map(|list| clause(narrator, list, &narrator.in_cells(cells_with(list)))).collect()
}

fn clause(narrator: &Narrator, digits: DigitSet, in_cells: &str) -> String {
    narrator.words.fill("step.notes", &[("digits", &narrator.digits(digits)), ("in_cells", &in_cells)])
}
