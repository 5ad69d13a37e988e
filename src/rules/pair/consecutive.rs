//! Consecutive: a bar joins digits that differ by 1. All bars are shown.

use super::look::Crossing;
use super::{LinkForm, PairRule, Sign};
use crate::logic::Technique::*;
use crate::marks::{Ink, Shape};

pub(in crate::rules) static RULE: PairRule = PairRule {
    signs: &[Sign {
        name: "bar",
        letters: ['c'; 2],
        holds: |one, other| one.abs_diff(other) == 1,
        look: bar,
        link: LinkForm::Difference,
    }],
    missing_mark: Some("no-bar"),
    is_marked: |_, _| true,
    thin: None,
    emblem: None,
    techniques: &[
        (MarkBesideDigit, "bar-beside-digit"),
        (MissingMark, "missing-bar"),
        (MarkNotes, "mark-notes"),
        (UnmarkedNotes, "unmarked-notes"),
        (MarkRun, "mark-run"),
        (RunNeeds, "run-needs"),
    ],
    link_keys: &["difference", "nonconsecutive"],
    link_words: "A dot joins digits that differ by 1. All dots are shown.",
};

/// The bar lies along the edge. It is hollow, so that it also shows on the heavy line between boxes.
fn bar(edge: Crossing) -> (Shape, char) {
    let corners = [[-9, -30], [9, -30], [9, 30], [-9, 30]].map(|corner| edge.point(corner)).into();
    (Shape::Area { corners, ink: Ink::White }, if edge.right == 0 { '=' } else { '‖' })
}

#[cfg(test)]
mod tests {
    use super::super::tests::read;

    #[test]
    fn only_digits_that_differ_by_one_have_a_bar() {
        let clashes = |givens, across| read("consecutive", givens, across, "").unwrap().clash().is_some();
        assert!(!clashes("45", "c") && !clashes("48", "") && clashes("45", "") && clashes("48", "c"));
    }
}
