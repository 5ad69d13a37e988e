//! f-puzzles and SudokuPad links: where in the address the puzzle is.

mod data;
mod packing;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub(super) use data::read as read_data;

use super::error::Fault;
use super::{Entry, NoForm};
use crate::model::Puzzle;

/// Sites whose links stand for puzzles, even when they carry none.
const PUZZLE_SITES: [&str; 5] =
    ["sudokupad.app/", "f-puzzles.com/", "app.crackingthecryptic.com/", "tinyurl.com/", "bit.ly/"];
/// How other addresses start, and how puzzle ids do: packed JSON starts with `N4I`.
const OTHER_STARTS: [&str; 8] = ["https://", "http://", "www.", "fpuzzlesN4I", "fpuzN4I", "sclN4I", "ctcN4I", "N4Ig"];
const OWN_FORMATS: [&str; 3] = ["scl", "ctc", "scf"];
/// SudokuPad's short ids are about ten characters, and may start like any format.
const LONGEST_SHORT_ID: usize = 24;

/// A SudokuPad link that carries the puzzle, its title, its setter, and the setter's rules or else ours.
pub(crate) fn link(puzzle: &Puzzle, title: &str, setter: Option<&str>, rules: Option<&str>) -> Result<String, NoForm> {
    NoForm::unless_one_grid(puzzle.variant(), "link")?;
    let payload = lz_str::compress_to_base64(&data::write(puzzle, title, setter, rules));
    Ok(format!("https://sudokupad.app/fpuzzles{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC)))
}

/// The link with which `text` starts, if it does.
pub(super) fn at_start_of(text: &str) -> Option<&str> {
    let starts_with = |start: &&str| text.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));
    let is_end = |c: char| c.is_whitespace() || "\"',;|<>()[]".contains(c);
    PUZZLE_SITES.iter().chain(&OTHER_STARTS).any(starts_with).then(|| &text[..text.find(is_end).unwrap_or(text.len())])
}

pub(super) fn is_to_puzzle_site(address: &str) -> bool {
    let address = address.to_ascii_lowercase();
    PUZZLE_SITES.iter().any(|site| address.split_once(site).is_some_and(|(_, id)| !id.is_empty()))
}

/// Reads the link with which `text` starts.
pub(super) fn read(line: usize, text: &str) -> Result<Entry, Fault> {
    let start = payload_start(at_start_of(text).unwrap_or(text))?;
    // A payload whose `+` became spaces runs past the end of the address. Its end mark stops the unpacking.
    let payload = percent_decode_str(&text[start..]).map(|byte| if byte == b' ' { b'+' } else { byte });
    let json = packing::unpack(payload)?;
    data::read(line, &serde_json::from_str(&json).map_err(|_| Fault::DamagedLink)?)
}

fn payload_start(address: &str) -> Result<usize, Fault> {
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
        Some(format) if is_long => Err(Fault::OwnFormat(format)),
        _ if id.starts_with("N4I") && is_long => Ok(start),
        _ => Err(Fault::ShortLink),
    }
}

/// Where the first part of the path begins that starts like a puzzle id. A later `/` belongs to the payload.
fn id_start(address: &str) -> usize {
    let mut parts = std::iter::once(0).chain(address.match_indices('/').map(|(slash, _)| slash + 1));
    let is_id = |&start: &usize| ["fpuz", "N4I"].iter().chain(&OWN_FORMATS).any(|id| address[start..].starts_with(id));
    parts.find(is_id).unwrap_or(0)
}
