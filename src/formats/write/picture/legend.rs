//! The lines above a drawing, for its reader and for ours.

use super::{cage, shaded_kind};
use crate::formats::read::BARE_VARIANTS;
use crate::language::Symbols;
use crate::model::Variant;
use crate::rules::Rule;

/// Starts the list of the symbols that stand for the digits.
pub(in crate::formats) const SYMBOLS: &str = "The symbols, in order:";

pub(super) fn lines(variant: Variant, symbols: &Symbols) -> impl Iterator<Item = String> {
    let list = Vec::from_iter(variant.figure().digits().into_iter().map(|digit| symbols.of(digit))).join(" ");
    of(variant).into_iter().chain((!symbols.are_numbers()).then(|| format!("{SYMBOLS} {list}")))
}

/// The first variant that has `text` as its legend.
pub(in crate::formats) fn variant_of(text: &str) -> Option<Variant> {
    // Every row of every grid comes this way, so most are turned away at once.
    if !text.starts_with("In ") && text != cage::LEGEND {
        return None;
    }
    Variant::ALL.iter().copied().find(|&variant| of(variant).is_some_and(|legend| legend == text))
}

/// Nothing for a drawing that tells its variant by itself.
fn of(variant: Variant) -> Option<String> {
    let figure = variant.figure();
    let words = match (variant.rules().first(), shaded_kind(variant)) {
        (Some(Rule::Sandwich), _) => return None,
        (Some(Rule::Cage), _) => return Some(cage::LEGEND.to_owned()),
        (None, _) if BARE_VARIANTS.contains(&variant) => return None,
        (None, Some(kind)) => format!("each shaded {kind} also holds every digit once"),
        (None, None) if figure.has_overlaps() => "heavy lines mark where each grid ends".to_owned(),
        (None, None) if figure.shape().has_regions() => {
            "each region within heavy lines holds every digit once".to_owned()
        }
        (None, None) => "each row, column and box holds every digit once".to_owned(),
    };
    Some(format!("In {variant} sudoku, {words}."))
}
