//! The lines above a drawing, for its reader and for ours.

use crate::formats::entry::BARE_VARIANTS;
use crate::language::Symbols;
use crate::model::{UnitKind, Variant};

/// Starts the list of the symbols that stand for the digits.
pub(in crate::formats) const SYMBOLS: &str = "The symbols, in order:";

pub(super) fn lines(variant: Variant, symbols: &Symbols) -> impl Iterator<Item = String> {
    let list = Vec::from_iter(variant.figure().digits().into_iter().map(|digit| symbols.of(digit))).join(" ");
    of(variant).into_iter().chain((!symbols.are_numbers()).then(|| format!("{SYMBOLS} {list}")))
}

/// The first variant that has `text` as its legend.
pub(in crate::formats) fn variant_of(text: &str) -> Option<Variant> {
    // Every row of every grid comes this way, so most are turned away at once.
    if !text.starts_with("In ") {
        return None;
    }
    Variant::ALL.iter().copied().find(|&variant| of(variant).is_some_and(|legend| legend == text))
}

/// The kind of unit that lines cannot show, if the variant has one.
pub(in crate::formats) fn shaded_kind(variant: Variant) -> Option<UnitKind> {
    variant.figure().shape().units.iter().copied().find(|&kind| crate::marks::is_shown_by_shading(kind))
}

/// Nothing for a drawing that tells its variant by itself.
fn of(variant: Variant) -> Option<String> {
    let figure = variant.figure();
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
