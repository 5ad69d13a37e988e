//! An argument by cases: what the notes would allow with each of a few combinations.

use super::Narrator;
use crate::logic::Confinement;
use crate::model::Cell;

/// A clause such as "5 could go only in column 7". The caller names the cells, since it may know a shorter way to name
/// them.
pub(crate) fn confined(narrator: &Narrator, fact: &Confinement, in_cells: impl Fn(&[Cell]) -> String) -> String {
    let is_short = fact.room() < fact.size();
    let (key, cells, digits) = match fact {
        Confinement::OfCells(cells, digits) if digits.is_empty() => ("case.no-note", cells, digits),
        Confinement::OfCells(cells, digits) if is_short => ("case.too-few-notes", cells, digits),
        Confinement::OfCells(cells, digits) => ("case.notes", cells, digits),
        Confinement::OfDigits(digits, cells) if cells.is_empty() => ("case.no-place", cells, digits),
        Confinement::OfDigits(digits, cells) if is_short => ("case.too-few-places", cells, digits),
        Confinement::OfDigits(digits, cells) => ("case.places", cells, digits),
    };
    let (in_cells, any_digits) = (in_cells(cells), narrator.any_digit(*digits));
    narrator
        .words
        .fill(key, &[("digits", &narrator.digits(*digits)), ("any_digits", &any_digits), ("in_cells", &in_cells)])
}

/// Groups the cases that have the same outcome, and keeps their order.
pub(crate) fn by_outcome<C>(cases: impl IntoIterator<Item = (C, String)>) -> Vec<(Vec<C>, String)> {
    let mut groups: Vec<(Vec<C>, String)> = Vec::new();
    for (case, outcome) in cases {
        match groups.iter_mut().find(|group| group.1 == outcome) {
            Some((alike, _)) => alike.push(case),
            None => groups.push((vec![case], outcome)),
        }
    }
    groups
}

/// "With 2+5 or 3+5, 5 would have no place.", for each combination as it is written and the reason why it fails.
pub(crate) fn refuted(narrator: &Narrator, cases: impl IntoIterator<Item = (String, Confinement)>) -> String {
    let told = |fact| confined(narrator, &fact, |cells| narrator.in_cells(cells.iter().copied()));
    let groups = by_outcome(cases.into_iter().map(|(case, fact)| (case, told(fact))));
    let sentence = |(cases, outcome): (Vec<String>, String)| {
        narrator.say("case.with", &[("cases", &narrator.words.one_of(cases)), ("outcome", &outcome)])
    };
    Vec::from_iter(groups.into_iter().map(sentence)).join(" ")
}
