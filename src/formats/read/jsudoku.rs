//! JSudoku's strings for a 9×9 killer: `3x3::k:`, and for each cell 256 × its cage's sum + the cage's id, and `:`.

use std::collections::BTreeMap;

use crate::formats::error::Cause;
use crate::model::{Cell, Puzzle, Variant};
use crate::rules::Cage;

/// The string with which `text` starts, if it does.
pub(super) fn at_start_of(text: &str) -> Option<&str> {
    let [.., numbers] = parts(text)?;
    let rest = numbers.trim_start_matches(|symbol: char| symbol == ':' || symbol.is_alphanumeric());
    Some(&text[..text.len() - rest.len()])
}

/// The size of a box, the letters of further rules, and all that follows `k:`.
fn parts(text: &str) -> Option<[&str; 3]> {
    if !matches!(text.as_bytes(), [b'1'..=b'9', b'x' | b'X', b'1'..=b'9', b':', ..]) {
        return None;
    }
    let (letters, rest) = text[4..].split_once(':')?;
    Some([&text[..3], letters, rest.strip_prefix(['k', 'K'])?.strip_prefix(':')?])
}

/// Reads what [`at_start_of`] found.
pub(super) fn parse(text: &str) -> Result<Puzzle, Cause> {
    let [boxes, letters, numbers] = parts(text).unwrap_or_default();
    if !boxes.eq_ignore_ascii_case("3x3") {
        return Err(Cause::Unsupported(vec![format!("boxes of {boxes}")]));
    } else if letters.eq_ignore_ascii_case("d") {
        return Err(Cause::Unsupported(vec!["diagonals together with cages".to_owned()]));
    } else if !letters.is_empty() {
        return Err(Cause::Unsupported(vec![format!("JSudoku's `{letters}`")]));
    }
    let figure = Variant::Killer.figure();
    let numbers: Vec<_> = numbers.split_terminator(':').collect();
    if numbers.len() != figure.cell_count() {
        return Err(Cause::BadJSudoku(format!("has {} numbers, not {}", numbers.len(), figure.cell_count())));
    }
    let mut cages: BTreeMap<u8, (u8, Vec<Cell>)> = BTreeMap::new();
    for (cell, number) in figure.cells().zip(numbers) {
        let bad = |why| Cause::BadJSudoku(format!("has `{number}` for {}, which {why}", figure.position(cell)));
        let [sum, id] = number.parse::<u16>().map_err(|_| bad("is no cage's number"))?.to_be_bytes();
        // A cell in no cage has the sum 0.
        if sum > 0 {
            let (first_sum, cells) = cages.entry(id).or_insert((sum, Vec::new()));
            if sum != *first_sum {
                return Err(bad("gives its cage a second sum"));
            }
            cells.push(cell);
        }
    }
    let cages = cages.into_values().map(|(sum, cells)| Cage { cells: cells.into(), sum: Some(sum.into()) });
    let constraints = Cage::constraints(figure, cages.collect()).map_err(Cause::BadCages)?;
    Ok(Puzzle::blank(Variant::Killer).with_constraints(constraints))
}
