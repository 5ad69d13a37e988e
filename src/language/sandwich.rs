//! The reasons of the sandwich steps, in words.

use std::collections::BTreeSet;

use super::narrator::as_sum;
use super::{Moment, Narrator};
use crate::logic::{SandwichWays, Technique};

/// The most places for a sandwich that are worth naming or drawing one by one.
pub(crate) const MOST_ENDS: usize = 4;

impl Narrator<'_> {
    pub(super) fn sandwich(&self, moment: &Moment, reasons: Reasons) -> String {
        let sandwich = moment.step.grounds.sandwich().expect("a sandwich step has its ways");
        let line = moment.unit();
        let across = line.kind.across().expect("a clue stands beside a line");
        let in_line = self.in_unit(line.id);
        let in_ends = self.words.one_of(sandwich.ends.iter().map(|&ends| self.in_lines(across, ends)));
        let sizes = self.words.one_of(sandwich.sets.iter().map(|set| set.len()).collect::<BTreeSet<_>>());
        let sums = self.words.one_of(sandwich.sets.iter().copied().map(as_sum));
        let digits = self.digits(moment.step.digits);
        let sentence = |key| {
            self.say(
                key,
                &[
                    ("clue", &sandwich.clue),
                    ("in_line", &in_line),
                    ("in_ends", &in_ends),
                    ("sizes", &sizes),
                    ("sums", &sums),
                    ("digits", &digits),
                ],
            )
        };
        reasons(moment, sandwich).into_iter().map(sentence).collect::<Vec<_>>().join(" ")
    }
}

/// Gives the keys of the sentences that make up a reason.
type Reasons = fn(&Moment, &SandwichWays) -> Vec<&'static str>;

pub(super) fn sum(moment: &Moment, sandwich: &SandwichWays) -> Vec<&'static str> {
    let sum = if sandwich.sets.iter().all(|set| set.len() == 1) { "sandwich.sum-of-one" } else { "sandwich.sum" };
    if moment.step.technique == Technique::SandwichOutside { vec![sum, "sandwich.outside"] } else { vec![sum] }
}

pub(super) fn fit(moment: &Moment, sandwich: &SandwichWays) -> Vec<&'static str> {
    let has_sums = moment.step.technique == Technique::SandwichNotesSum && sandwich.clue > 0;
    vec![if has_sums { "sandwich.sum-notes" } else { "sandwich.ends-notes" }, "sandwich.unused"]
}

pub(super) fn crusts(moment: &Moment, sandwich: &SandwichWays) -> Vec<&'static str> {
    let by_notes = moment.step.technique == Technique::SandwichNotesCrusts;
    let has_few_ends = sandwich.ends.len() <= MOST_ENDS;
    let mut keys = vec![match (sandwich.clue, by_notes, has_few_ends) {
        (35, false, _) => "sandwich.ends-35",
        (0, false, true) => "sandwich.ends-0",
        (0, false, false) => "sandwich.gaps-0",
        (_, false, true) => "sandwich.ends",
        (_, false, false) => "sandwich.gaps",
        (_, true, true) => "sandwich.ends-notes",
        (_, true, false) => "sandwich.gaps-notes",
    }];
    // Without this, a reader would wonder why a cell that was just named as an end loses a crust.
    if has_few_ends && moment.struck().iter().any(|(cell, _)| sandwich.ends.as_flattened().contains(cell)) {
        keys.push("sandwich.partner");
    }
    keys
}
