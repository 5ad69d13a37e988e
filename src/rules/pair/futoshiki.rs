//! Futoshiki: some neighbours in a Latin square have a sign between them, which points at the lesser digit.

use super::{PairRule, greater_than};

pub(in crate::rules) static RULE: PairRule = PairRule { is_marked: |_, _| true, ..greater_than::RULE };
