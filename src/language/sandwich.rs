//! The reasons of the sandwich steps, in words.

use std::collections::BTreeSet;

use super::{Moment, Narrator};
use crate::logic::{SandwichWays, Technique};
use crate::model::{DigitSet, UnitKind};

/// The most places for a sandwich that are worth naming or drawing one by one.
pub(crate) const MOST_ENDS: usize = 4;

impl Narrator<'_> {
    pub(super) fn sandwich(&self, moment: &Moment, sandwich: &SandwichWays) -> String {
        let line = moment.unit();
        let across = if line.kind == UnitKind::Row { UnitKind::Column } else { UnitKind::Row };
        let in_line = self.in_unit(line.id);
        let in_ends = self.words.one_of(sandwich.ends.iter().map(|&ends| self.in_lines(across, ends)));
        let sizes = self.words.one_of(sandwich.sets.iter().map(|set| set.len()).collect::<BTreeSet<_>>());
        let sums = self.words.one_of(sandwich.sets.iter().copied().map(as_sum));
        let digits = self.words.all_of(moment.step.digits);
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

/// The keys of the sentences that make up the reason.
fn reasons(moment: &Moment, sandwich: &SandwichWays) -> Vec<&'static str> {
    let sum = if sandwich.sets.iter().all(|set| set.len() == 1) { "sandwich.sum-of-one" } else { "sandwich.sum" };
    match moment.step.technique {
        Technique::SandwichSum => vec![sum],
        Technique::SandwichOutside => vec![sum, "sandwich.outside"],
        Technique::SandwichNotesSum if sandwich.clue > 0 => vec!["sandwich.sum-notes", "sandwich.unused"],
        Technique::SandwichNotesSum | Technique::SandwichCases => vec!["sandwich.ends-notes", "sandwich.unused"],
        _ => crust_reasons(moment, sandwich),
    }
}

fn crust_reasons(moment: &Moment, sandwich: &SandwichWays) -> Vec<&'static str> {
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

/// "2+3+7"
fn as_sum(set: DigitSet) -> String {
    set.into_iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}
