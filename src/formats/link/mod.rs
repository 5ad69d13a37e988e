//! Reading and writing links, above all those of f-puzzles and SudokuPad. This file finds the puzzle within an address.

mod data;
mod packing;
mod units;
mod values;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub(crate) use data::Linked;
pub(super) use data::read as read_data;
pub(crate) use values::{Object, cell_name, cell_named, is_in_use, items, number, objects};

use super::entry::Entry;
pub(crate) use super::error::Cause;
use super::error::NoForm;
use crate::model::Puzzle;

/// Sites whose links stand for puzzles, even when they carry none.
const PUZZLE_SITES: [&str; 5] =
    ["sudokupad.app/", "f-puzzles.com/", "app.crackingthecryptic.com/", "tinyurl.com/", "bit.ly/"];
/// The parts of an address that are directly followed by the plain cells of a classic puzzle.
const BEFORE_CELLS: [&str; 2] = ["sudokuwiki.org/sudoku.htm?bd=", "sudokuexchange.com/play/?s="];
/// Sites that pack a puzzle in a form of their own. Each entry has the site, the text that marks such a link, and the
/// site's name.
const FOREIGN_FORMS: [(&str, &str, &str); 3] = [
    ("sudokumaker.app/", "puzzle=", "SudokuMaker"),
    ("sudokuwiki.org/", "bd=", "SudokuWiki"),
    ("sudokuexchange.com/", "s=", "Sudoku Exchange"),
];
/// The other ways in which a link can start: as any web address, or as a bare payload. Packed JSON starts with `N4I`.
const OTHER_STARTS: [&str; 8] = ["https:", "http:", "www.", "fpuzzlesN4I", "fpuzN4I", "sclN4I", "ctcN4I", "N4Ig"];
const OWN_FORMATS: [&str; 3] = ["scl", "ctc", "scf"];
/// SudokuPad's short ids are about ten characters, and may start like any format.
const LONGEST_SHORT_ID: usize = 24;

/// A SudokuPad link that carries the puzzle, its title, its setter, and the setter's rules or else ours.
pub(crate) fn link(puzzle: &Puzzle, title: &str, setter: Option<&str>, rules: Option<&str>) -> Result<String, NoForm> {
    if puzzle.figure().has_overlaps() {
        return Err(NoForm::Link(puzzle.variant()));
    }
    if !puzzle.figure().shape().is_sudoku() {
        return Err(NoForm::NoSudoku(puzzle.variant()));
    }
    let payload = lz_str::compress_to_base64(&data::write(puzzle, title, setter, rules));
    Ok(format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC)))
}

/// The link with which `text` starts, if it does.
pub(super) fn at_start_of(text: &str) -> Option<&str> {
    let starts_with = |start: &&str| text.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));
    let is_end = |c: char| c.is_whitespace() || "\"',;|<>()[]".contains(c);
    let mut starts = PUZZLE_SITES.iter().chain(&OTHER_STARTS).chain(FOREIGN_FORMS.iter().map(|(site, ..)| site));
    if starts.any(starts_with) { text.split(is_end).next() } else { None }
}

/// The cells of a link that spells them out.
pub(super) fn plain_cells(address: &str) -> Option<&str> {
    let lower = address.to_ascii_lowercase();
    let start = BEFORE_CELLS.iter().find_map(|mark| Some(lower.find(mark)? + mark.len()))?;
    let cells = address[start..].split(['&', '#']).next()?;
    Some(cells).filter(|cells| !cells.contains(char::is_alphabetic))
}

/// Why a link that has no f-puzzles payload cannot be read.
fn refusal(address: &str) -> Cause {
    let address = address.to_ascii_lowercase();
    let after = |site: &str| address.split_once(site).map_or("", |(_, rest)| rest);
    match FOREIGN_FORMS.iter().find(|(site, mark, _)| after(site).split(['?', '&']).any(|part| part.starts_with(mark)))
    {
        // SudokuWiki's other pages are for other variants, so the cells in such a link are not the whole puzzle.
        Some((.., "SudokuWiki")) if !address.contains("/sudoku.htm") => {
            Cause::RareForm("a link to another page of SudokuWiki than the one for classic puzzles")
        }
        Some((.., name)) => Cause::ForeignLink(name),
        None if PUZZLE_SITES.iter().any(|site| !after(site).is_empty()) => Cause::ShortLink,
        None => Cause::UnknownLink,
    }
}

/// Reads the f-puzzles payload of the link with which `text` starts.
pub(super) fn read(line: usize, text: &str) -> Result<Entry, Cause> {
    let address = at_start_of(text).unwrap_or(text);
    let start = payload_start(address)?;
    // If each `+` of a payload has become a space, the address seems to end early. So all the rest of the text is used,
    // and the payload's own end mark stops the unpacking.
    let payload = percent_decode_str(&text[start..]).map(|byte| if byte == b' ' { b'+' } else { byte });
    let json = packing::unpack(payload)?;
    data::read(line, &serde_json::from_str(&json).map_err(|_| Cause::DamagedLink)?)
}

fn payload_start(address: &str) -> Result<usize, Cause> {
    let after = |marks: &[&str]| marks.iter().find_map(|mark| Some(address.find(mark)? + mark.len()));
    if let Some(start) = after(&["?load=", "&load="]) {
        return Ok(start);
    }
    let start = after(&["?puzzleid=", "&puzzleid="]).unwrap_or_else(|| id_start(address));
    let id = &address[start..];
    if let Some(prefix) = ["fpuzzles", "fpuz"].into_iter().find(|prefix| id.starts_with(prefix)) {
        return Ok(start + prefix.len());
    }
    let is_long = id.split(['?', '&']).next().is_some_and(|id| id.len() > LONGEST_SHORT_ID);
    match OWN_FORMATS.into_iter().find(|format| id.starts_with(format)) {
        Some(format) if is_long => Err(Cause::OwnFormat(format)),
        _ if id.starts_with("N4I") && is_long => Ok(start),
        _ => Err(refusal(address)),
    }
}

/// Where the first part of the path begins that starts like a puzzle id. A later `/` belongs to the payload.
fn id_start(address: &str) -> usize {
    let mut parts = std::iter::once(0).chain(address.match_indices('/').map(|(slash, _)| slash + 1));
    let is_id = |&start: &usize| ["fpuz", "N4I"].iter().chain(&OWN_FORMATS).any(|id| address[start..].starts_with(id));
    parts.find(is_id).unwrap_or(0)
}
