//! The one-line strings of other sudoku programs. JSudoku's are read, and the rarer ones are refused by name.

use std::collections::BTreeMap;

use super::symbols::is_cell;
use crate::formats::error::Cause;
use crate::model::{Cell, Puzzle, Variant};
use crate::rules::Cage;

/// The string with which `text` starts, if it does, and its puzzle.
pub(super) fn at_start_of(text: &str) -> Option<(&str, Result<Puzzle, Cause>)> {
    let string = |others: &str| text.split(|c: char| !c.is_alphanumeric() && !others.contains(c)).next();
    if text.starts_with("SumoCueV") {
        return Some((string("=+")?, Err(Cause::RareForm("a string of SumoCue"))));
    }
    // The other two forms start with the size of a box and a colon, as in `3x3:`, `3x3k:` or `9j:`.
    if !matches!(text.as_bytes(), [b'1'..=b'9', b'x' | b'X' | b'j', ..]) {
        return None;
    }
    let id = string(":_,")?;
    let runs = id.split([':', ',']).nth(1)?;
    match string(":")?.splitn(4, ':').collect::<Vec<_>>()[..] {
        [boxes, letters, "k" | "K", numbers] => Some((string(":")?, jsudoku(boxes, letters, numbers))),
        // In Solo's game ids, letters stand for runs of blanks.
        [_, _] if runs.contains(|c| !is_cell(c)) && (runs.contains(char::is_numeric) || id.contains('_')) => {
            Some((id, Err(Cause::RareForm("a game id of Simon Tatham's Solo"))))
        }
        _ => None,
    }
}

/// JSudoku writes a killer as `3x3::k:`, and for each cell 256 × its cage's sum + the cage's id, and `:`.
fn jsudoku(boxes: &str, letters: &str, numbers: &str) -> Result<Puzzle, Cause> {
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
