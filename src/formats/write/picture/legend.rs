//! The lines above a drawing. They explain it to a person, and let gridpress recognise it when it is read back.

use crate::formats::entry::BARE_VARIANTS;
use crate::language::Symbols;
use crate::model::{Tiling, UnitKind, Variant};

/// Starts the list of the symbols that stand for the digits.
pub(in crate::formats) const SYMBOLS: &str = "The symbols, in order:";

pub(super) fn lines(variant: Variant, symbols: &Symbols) -> impl Iterator<Item = String> {
    let list = Vec::from_iter(variant.figure().digits().into_iter().map(|digit| symbols.of(digit))).join(" ");
    of(variant).into_iter().chain((!symbols.are_numbers()).then(|| format!("{SYMBOLS} {list}")))
}

/// The variant that has `text` as its legend.
pub(in crate::formats) fn variant_of(text: &str) -> Option<Variant> {
    let variant = text.strip_prefix("In ")?.split([' ', ',']).next()?.parse().ok()?;
    of(variant).is_some_and(|legend| legend == text).then_some(variant)
}

/// The kind of unit that lines cannot show, if the variant has one.
pub(in crate::formats) fn shaded_kind(variant: Variant) -> Option<UnitKind> {
    variant.figure().shape().units.iter().copied().find(|&kind| crate::marks::is_shown_by_shading(kind))
}

/// The legend for a drawing of `variant`, or `None` if the drawing needs no explanation.
fn of(variant: Variant) -> Option<String> {
    let figure = variant.figure();
    if !figure.shape().is_sudoku() {
        let words = match figure.shape().tiling {
            Tiling::Joined => "heavy lines enclose each cage, and its target is set into its top",
            Tiling::Apart => "each sign points at the lesser digit",
            Tiling::Blocked(_) => r"a block has the sum down before its `\`, and the sum across after it",
        };
        return Some(format!("In {variant}, {words}."));
    }
    let walled = if figure.shape().has_regions() { "regions" } else { "boxes" };
    let mut clauses = Vec::new();
    for rule in variant.rules() {
        let labels = rule.drawn().labels();
        if labels.in_corners {
            clauses.push(format!("solid lines enclose each {rule}; heavy and dotted lines part {walled}"));
        } else if labels.outside.is_empty() {
            clauses.push(format!("heavy lines part {walled}, and the marks are listed under the grid"));
        }
    }
    if clauses.is_empty() && figure.shape().has_regions() {
        clauses.push("each region within heavy lines holds every digit once".to_owned());
    }
    clauses.extend(shaded_kind(variant).map(|kind| format!("each shaded {kind} also holds every digit once")));
    let words = match &clauses[..] {
        [] if !variant.rules().is_empty() || BARE_VARIANTS.contains(&variant) => return None,
        [] if figure.has_overlaps() => "heavy lines mark where each grid ends".to_owned(),
        [] => "each row, column and box holds every digit once".to_owned(),
        _ => clauses.join("; "),
    };
    Some(format!("In {variant} sudoku, {words}."))
}
