//! Making a puzzle of 9 rows, or of the 21 rows of a five-grid picture.

use super::code::{self, is_blank, is_cell};
use super::row::Row;
use crate::formats::error::Fault;
use crate::formats::{Entry, ReadError};
use crate::model::{Position, Puzzle, Variant};

/// How many rows the grid has that `rows` are part of. In a five-grid picture, most rows are wide.
pub(super) fn height<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    let (all, wide) =
        rows.into_iter().fold((0, 0), |(all, wide), row| (all + 1, wide + usize::from(row.width() >= 15)));
    if wide * 3 > all { 21 } else { 9 }
}

/// Reads as many rows as [`height`] asks for.
pub(super) fn read(rows: &[Row], column_clues: Option<String>) -> Result<Entry, ReadError> {
    let line = rows[0].line;
    for row in rows {
        if let Some(stranger) = row.symbols.chars().find(|&symbol| !is_cell(symbol)) {
            return Err(Fault::RowSymbol(stranger).at(row.line));
        }
    }
    let cells = cells(rows)?;
    let puzzle = with_clues(&cells, rows, column_clues).map_err(|fault| fault.at(line))?;
    let credits = rows.iter().find(|row| !row.is_doubtful).map(|row| row.credits.clone()).unwrap_or_default();
    Ok(Entry { title: credits.title.or(credits.heading), setter: credits.setter, ..Entry::new(line, puzzle) })
}

/// The cells of the one figure that `rows` fit, or else the first fault in the figure that they fit best.
fn cells(rows: &[Row]) -> Result<String, ReadError> {
    let variants = Variant::ALL.iter().filter(|variant| !variant.has_clues() && variant.figure().side() == rows.len());
    let read_as =
        |&variant| (0..).zip(rows).map(|(number, row)| without_gaps(variant, number, row)).collect::<Vec<_>>();
    let faults = |reading: &Vec<Result<_, _>>| reading.iter().filter(|row| row.is_err()).count();
    let mut readings: Vec<_> = variants.map(read_as).collect();
    readings.sort_by_key(faults);
    if readings.get(1).is_some_and(|second| faults(second) == 0) {
        return Err(Fault::EitherFigure.at(rows[0].line));
    }
    readings.swap_remove(0).into_iter().collect()
}

/// A row's cells. Its gaps are left out or written as blanks, and those at its end may be cut off.
fn without_gaps(variant: Variant, number: u8, row: &Row) -> Result<String, ReadError> {
    let figure = variant.figure();
    let is_gap = |column: usize| figure.cell_at(Position { row: number, column: column as u8 }).is_none();
    let columns: Vec<_> = (0..figure.side()).filter(|&column| !is_gap(column)).collect();
    let symbols: Vec<_> = row.symbols.chars().collect();
    let found = symbols.len();
    if found == columns.len() {
        return Ok(row.symbols.clone());
    }
    if found != figure.side() && columns.last().is_none_or(|last| found != last + 1) {
        let wanted =
            if found.abs_diff(columns.len()) <= found.abs_diff(figure.side()) { columns.len() } else { figure.side() };
        return Err(Fault::RowLength { found, wanted }.at(row.line));
    }
    match (0..found).find(|&column| is_gap(column) && !is_blank(symbols[column])) {
        Some(column) => Err(Fault::DigitInGap { variant, column: column + 1 }.at(row.line)),
        None => Ok(columns.into_iter().map(|column| symbols[column]).collect()),
    }
}

fn with_clues(cells: &str, rows: &[Row], column_clues: Option<String>) -> Result<Puzzle, Fault> {
    let row_clues: Vec<_> = rows.iter().filter_map(|row| row.clue.as_deref()).collect();
    match column_clues {
        None if row_clues.is_empty() => code::parse(cells, ""),
        Some(columns) if row_clues.len() == 9 => code::parse(cells, &format!(":{}:{columns}", row_clues.join(","))),
        _ => Err(Fault::LostClues),
    }
}
