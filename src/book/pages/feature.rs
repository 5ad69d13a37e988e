//! What a figure needs drawn that an older template would leave out without a word.
//!
//! A template reports each feature that it draws, with `drew` in `drawing.typ`, and `render` refuses a document that
//! lacks a report. Whatever the first release's templates draw needs none.

use std::collections::BTreeSet;

use crate::model::{Rule, UnitKind, Variant, named_enum};

named_enum! {
    /// Its name is the one that templates report, and completes "the puzzle's … are not drawn".
    pub(crate) enum Feature as "feature" {
        Cages = "cages",
        Regions = "regions",
        Diagonals = "diagonals",
        Windows = "windows",
    }
}

impl Feature {
    pub fn of(variant: Variant) -> BTreeSet<Self> {
        let of_rule = |rule: &Rule| match rule {
            Rule::Sandwich => None,
            Rule::Cage => Some(Self::Cages),
        };
        let of_unit = |kind| match kind {
            UnitKind::Row | UnitKind::Column | UnitKind::Box => None,
            UnitKind::Region => Some(Self::Regions),
            UnitKind::Diagonal => Some(Self::Diagonals),
            UnitKind::Window => Some(Self::Windows),
        };
        let of_units = variant.spec().shape.units.iter().copied().filter_map(of_unit);
        variant.rules().iter().filter_map(of_rule).chain(of_units).collect()
    }

    /// Whether an answer would mislead without it.
    pub fn is_needed_in_answers(self) -> bool {
        match self {
            Self::Cages => false,
            Self::Regions | Self::Diagonals | Self::Windows => true,
        }
    }
}
