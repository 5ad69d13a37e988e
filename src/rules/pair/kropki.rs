//! Kropki: a white dot joins digits that differ by 1, and a black dot digits of which one is twice the other.
//!
//! All dots are shown. A 1 beside a 2 has either dot, so neither rules that pair out.

use super::look::Crossing;
use super::{LinkForm, PairRule, Sign};
use crate::logic::Technique::*;
use crate::marks::{Ink, Shape};

pub(in crate::rules) static RULE: PairRule = PairRule {
    signs: &[
        Sign {
            name: "white-dot",
            letters: ['w'; 2],
            holds: |one, other| one.abs_diff(other) == 1,
            look: |edge| (dot(edge, Ink::White), '○'),
            link: LinkForm::Difference,
        },
        Sign {
            name: "black-dot",
            letters: ['b'; 2],
            holds: |one, other| one == 2 * other || other == 2 * one,
            look: |edge| (dot(edge, Ink::Black), '●'),
            link: LinkForm::Ratio,
        },
    ],
    missing_mark: Some("no-dot"),
    is_marked: |_, _| true,
    thin: None,
    emblem: None,
    techniques: &[
        (MarkBesideDigit, "dot-beside-digit"),
        (MarkDigits, "mark-digits"),
        (MissingMark, "missing-dot"),
        (MarkNotes, "mark-notes"),
        (UnmarkedNotes, "unmarked-notes"),
        (MarkRun, "mark-run"),
        (RunNeeds, "run-needs"),
    ],
    link_keys: &["difference", "ratio", "nonconsecutive", "negative"],
    link_words: "Digits differ by 1 at a white dot, and one is twice the other at a black dot. All dots are shown.",
};

fn dot(edge: Crossing, ink: Ink) -> Shape {
    Shape::Disc { centre: edge.point([0, 0]), diameter: 0.3, ink }
}
