//! Making puzzles from rows of cells. The rows may be one grid, a picture of overlapping grids, or such grids one after
//! another.

use std::collections::HashSet;
use std::io::BufRead;

use super::expected::Expected;
use super::row::{PENCIL_MARKS, Row};
use super::symbols::{is_blank, is_gap, is_lettered};
use super::{code, sandwich};
use crate::formats::entry::Entry;
use crate::formats::error::{Cause, ReadError};
use crate::formats::lines::{Line, Lines};
use crate::model::{Digit, Grid, Position, Puzzle, Variant};

/// The height of the figure to which `rows` belong, judged from their widths.
///
/// A row may be written without the figure's gaps, so the width that a third of the rows reach decides. If the variant
/// is named, the widest row decides, since only a few rows of its figure may be wide.
pub(super) fn height<'a>(rows: impl IntoIterator<Item = &'a Row>, expected: Expected) -> usize {
    let mut widths: Vec<_> = rows.into_iter().map(Row::width).collect();
    widths.sort_by(|a, b| b.cmp(a));
    let width = widths.get(if expected.0.is_some() { 0 } else { widths.len() / 3 }).copied().unwrap_or(0);
    expected.sides().min_by_key(|&side| (side.abs_diff(width), side < width)).unwrap_or(width)
}

/// The puzzles that a block of rows makes, or else one error that says why it makes none.
pub(super) fn read_all(
    mut rows: Vec<Row>,
    mut column_clues: Option<String>,
    expected: Expected,
) -> Vec<Result<Entry, ReadError>> {
    drop_numbering(&mut rows, expected.size());
    let Some(first) = rows.first() else { return Vec::new() };
    let (side, width) = (height(&rows, expected), first.width());
    if let Err(cause) = expected.admit_bare_cells() {
        return vec![Err(cause.at(first.line))];
    }
    let cause = match rows.len() {
        _ if rows.iter().any(|row| row.symbols.contains(PENCIL_MARKS)) => Cause::PencilMarks,
        1 => Cause::Fragment(first.symbols.escape_debug().to_string()),
        _ if !expected.is_side(width) && rows.iter().all(|row| row.width() == width) => {
            Cause::Width { found: width, wanted: expected.figure().side() }
        }
        count if count % side == 0 => {
            return rows.chunks(side).map(|rows| read(rows, column_clues.take(), expected)).collect();
        }
        // A smaller figure has this many rows, so the fault is in their width. Reading them gives that error.
        count if expected.is_side(count) => return vec![read(&rows, column_clues, expected)],
        count => Cause::RowCount(count, expected.variants().collect()),
    };
    vec![Err(cause.at(first.line))]
}

/// Drops the numbers that pandas and spreadsheets put above a grid's columns and before its rows.
fn drop_numbering(rows: &mut Vec<Row>, side: usize) {
    let symbol = |number: usize| char::from_digit(number as u32, 36).map(|symbol| symbol.to_ascii_uppercase());
    let numbers_from = |start: usize| (start..start + side).filter_map(symbol).collect::<String>();
    let top = rows.len() % side;
    let is_numbered = |rows: &[Row]| {
        let labels: String = rows.iter().filter_map(|row| row.symbols.chars().next()).collect();
        rows.iter().all(|row| row.width() == side + 1) && (labels == numbers_from(0) || labels == numbers_from(1))
    };
    let has_labels = is_numbered(&rows[top..]);
    if has_labels {
        rows[top..].iter_mut().for_each(|row| row.symbols = row.symbols.split_off(1));
    }
    // A top row that runs from 1 to 9 could be a real row, so it is dropped only if the rows are numbered too.
    if top == 1 && (rows[0].symbols == numbers_from(0) || has_labels && rows[0].symbols == numbers_from(1)) {
        rows.remove(0);
    }
}

/// Looks at up to `height` rows from `first` on, and takes their lines only if `read_block` makes something of them.
pub(super) fn take_block<R, B>(
    first: &Line,
    lines: &mut Lines<impl BufRead>,
    height: usize,
    read_row: impl Fn(&Line) -> Option<R>,
    read_block: impl FnOnce(Vec<R>) -> Option<B>,
) -> Option<B> {
    let (mut taken, mut rows) = (Vec::new(), vec![read_row(first)?]);
    // There may be a ruled line under each row.
    while rows.len() < height && taken.len() < 2 * height {
        let Some(line) = lines.next_if(|line| read_row(line).is_some() || is_gap(&line.text)) else { break };
        rows.extend(read_row(&line));
        taken.push(line);
    }
    let block = read_block(rows);
    lines.put_back(if block.is_some() { Vec::new() } else { taken });
    block
}

/// Reads as many rows as a figure has.
fn read(rows: &[Row], column_clues: Option<String>, expected: Expected) -> Result<Entry, ReadError> {
    let line = rows[0].line;
    for row in rows.iter().filter(|row| !is_lettered(&row.symbols, expected.size())) {
        if let Some(stranger) = row.symbols.chars().find(|&symbol| !expected.is_cell(symbol)) {
            return Err(Cause::RowSymbol(stranger, expected.size()).at(row.line));
        }
    }
    let cells = cells(rows, expected)?;
    let clues = sandwich::drawn_clues(&Vec::from_iter(rows.iter().filter_map(|row| row.clue.as_deref())), column_clues);
    let entry = clues.and_then(|clues| code::parse(line, &cells, &clues, expected)).map_err(|cause| cause.at(line))?;
    let credits = rows.iter().find(|row| !row.is_doubtful).map(|row| row.credits.clone()).unwrap_or_default();
    Ok(Entry { title: credits.title.or(credits.heading), setter: credits.setter, ..entry })
}

/// The cells of the one figure that `rows` fit, or else the first fault in the figure that they fit best.
fn cells(rows: &[Row], expected: Expected) -> Result<String, ReadError> {
    let variants = expected.variants().filter(|variant| variant.figure().side() == rows.len());
    let read_as = |variant| (0..).zip(rows).map(|(number, row)| without_gaps(variant, number, row)).collect::<Vec<_>>();
    let mut readings: Vec<_> = variants.map(|variant| (variant, read_as(variant))).collect();
    readings.sort_by_key(|(_, reading)| reading.iter().filter(|row| row.is_err()).count());
    if let [(first, _), (second, reading), ..] = &readings[..]
        && reading.iter().all(Result::is_ok)
    {
        return Err(Cause::EitherFigure(*first, *second).at(rows[0].line));
    }
    readings.swap_remove(0).1.into_iter().collect()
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
        return Err(Cause::RowLength { found, wanted }.at(row.line));
    }
    match (0..found).find(|&column| is_gap(column) && !is_blank(symbols[column])) {
        Some(column) => Err(Cause::DigitInGap { variant, column: column + 1 }.at(row.line)),
        None => Ok(columns.into_iter().map(|column| symbols[column]).collect()),
    }
}

/// What is known of each cell of a figure: `None` until a grid covers it, and then `Some` of its given or its blank.
type Covering = Vec<Option<Option<Digit>>>;

/// The one puzzle that separate `grids` make. Programs disagree on their order, so the overlaps decide it.
pub(super) fn join(variant: Variant, grids: &[Entry]) -> Result<Entry, Cause> {
    let figure = variant.figure();
    if grids.len() != figure.grids().len() {
        return Err(Cause::GridCount { variant, found: grids.len() });
    }
    let mut found = HashSet::new();
    lay(figure.grids(), &Vec::from_iter(grids), vec![None; figure.cell_count()], &mut found);
    match &Vec::from_iter(found)[..] {
        [] => Err(Cause::NoOrder(variant)),
        [cells] => {
            let cells = Vec::from_iter(cells.iter().map(|cell| cell.flatten()));
            Ok(Entry { puzzle: Puzzle::new(variant, cells), solution: None, ..grids[0].clone() })
        }
        several => Err(Cause::SeveralOrders { variant, count: several.len() }),
    }
}

/// Finds each way to lay the `loose` grids on `places`, so that they agree with what is `covered` and with each other.
fn lay(places: &[Grid], loose: &[&Entry], covered: Covering, found: &mut HashSet<Covering>) {
    let Some((place, later)) = places.split_first() else {
        found.insert(covered);
        return;
    };
    for index in 0..loose.len() {
        let (mut rest, mut covered) = (loose.to_vec(), covered.clone());
        let mut givens = place.cells.iter().zip(rest.remove(index).puzzle.cells());
        if givens.all(|(cell, given)| covered[cell.index()].get_or_insert(*given) == given) {
            lay(later, &rest, covered, found);
        }
    }
}
