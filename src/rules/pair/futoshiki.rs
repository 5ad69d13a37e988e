//! Futoshiki: some neighbours in a Latin square have a sign between them, which points at the lesser digit.

use super::{PairRule, Sign, greater_than, thinning};
use crate::logic::Technique::*;

pub(in crate::rules) static RULE: PairRule = PairRule {
    // Its chevron is the smaller, to keep clear of the squares on both sides of its gap.
    signs: &[Sign { look: |edge| greater_than::chevron(edge, [7, 12], 0.04), ..greater_than::LESS }],
    is_marked: |_, _| true,
    thin: Some(thinning::thin),
    emblem: Some(["132", "futoshiki4x4~................~lg......................"]),
    techniques: &[
        (MarkBesideDigit, "sign-beside-digit"),
        (SignRange, "sign-range"),
        (SignExtreme, "sign-extreme"),
        (SignChain, "sign-chain"),
        (MarkNotes, "sign-notes"),
    ],
    ..greater_than::RULE
};
