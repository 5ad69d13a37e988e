//! Futoshiki: some neighbours in a Latin square have a sign between them, which points at the lesser digit.

use super::{PairRule, greater_than, thinning};
use crate::logic::Technique::*;

pub(in crate::rules) static RULE: PairRule = PairRule {
    is_marked: |_, _| true,
    thin: Some(thinning::thin),
    techniques: &[
        (MarkBesideDigit, "sign-beside-digit"),
        (SignRange, "sign-range"),
        (SignExtreme, "sign-extreme"),
        (SignChain, "sign-chain"),
        (MarkNotes, "sign-notes"),
    ],
    ..greater_than::RULE
};
