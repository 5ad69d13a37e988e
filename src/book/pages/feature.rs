//! What a figure needs drawn that an older template would leave out without a word.
//!
//! A template reports each feature that it draws, with `drew` in `drawing.typ`, and `render` refuses a document that
//! lacks a report. Whatever the first release's templates draw needs none.

use std::collections::BTreeSet;

use crate::language::Symbols;
use crate::model::{UnitKind, Variant, named_enum};
use crate::rules::Rule;

named_enum! {
    /// Its name is the one that templates report in `drew`.
    pub(crate) enum Feature as "feature" {
        Cages = "cages",
        Regions = "regions",
        Diagonals = "diagonals",
        Windows = "windows",
        /// A grid that is not 9×9.
        Sizes = "sizes",
        Plans = "plans",
        Symbols = "symbols",
    }
}

impl Feature {
    pub fn of(variant: Variant, symbols: &Symbols) -> BTreeSet<Self> {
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
        let others = [
            (Self::Sizes, variant.figure().size() != 9),
            (Self::Plans, variant.figure().has_deep_overlaps()),
            (Self::Symbols, !symbols.are_numbers()),
        ];
        let others = others.into_iter().filter(|&(_, is_needed)| is_needed).map(|(feature, _)| feature);
        variant.rules().iter().filter_map(of_rule).chain(of_units).chain(others).collect()
    }

    /// It completes "the … are missing".
    pub fn noun(self) -> &'static str {
        match self {
            Self::Cages | Self::Regions | Self::Diagonals | Self::Windows | Self::Symbols => self.name(),
            Self::Sizes => "grids that are not 9×9",
            Self::Plans => "plans of the overlapping grids",
        }
    }

    /// Whether an answer would mislead without it.
    pub fn is_needed_in_answers(self) -> bool {
        match self {
            Self::Cages | Self::Plans => false,
            Self::Regions | Self::Diagonals | Self::Windows | Self::Sizes | Self::Symbols => true,
        }
    }
}
