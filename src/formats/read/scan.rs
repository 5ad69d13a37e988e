//! Finding the puzzle on a line that may also hold an id, a solution, a rating or a comment.

use super::code::{self, GRID_CELLS};
use super::expected::Expected;
use super::row::Row;
use super::symbols::{first_word, is_cell, is_separator, words};
use super::{fields, jigsaw, programs, sandwich, tagged};
use crate::formats::entry::Entry;
use crate::formats::error::Cause;
use crate::formats::link;

/// Bounds the work on one line; real lines have at most a link, a code and a solution.
const MOST_CANDIDATES: usize = 16;

/// A code or a link, and what came of reading it.
pub(super) struct Candidate<'a> {
    pub text: &'a str,
    pub entry: Result<Entry, Cause>,
    /// Whether its form can state rules, as a link or a tagged code does.
    may_have_rules: bool,
}

/// How likely a candidate is to be the puzzle of its line. The least likely comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// A web address. If the line has any other candidate, this is only the puzzle's source.
    Address,
    /// A grid with no blanks. If the line has a candidate of higher rank, this is its solution.
    FullGrid,
    /// A code that cannot be read. Beside a sound puzzle, it is a rounded solution or a comment.
    Damaged,
    Sound,
    /// A puzzle with rules that we cannot read. It outranks a plain code on the same line, which would lack those
    /// rules.
    RefusedRules,
}

impl Candidate<'_> {
    fn rank(&self) -> Rank {
        match &self.entry {
            Ok(entry) if entry.puzzle.cells().contains(&None) || !entry.puzzle.variant().rules().is_empty() => {
                Rank::Sound
            }
            Ok(_) => Rank::FullGrid,
            Err(cause) if cause.is_mere_address() => Rank::Address,
            Err(_) if self.may_have_rules => Rank::RefusedRules,
            Err(_) => Rank::Damaged,
        }
    }
}

/// The puzzle among the words of `text`, which stands on `line`, if anything there looks like one.
pub(super) fn find(line: usize, text: &str, expected: Expected) -> Option<Candidate<'_>> {
    let mut found = candidates(line, text, expected);
    // A word of a grid's length with several letters in it is not a damaged solution. It labels cages or other groups.
    let is_map = |word: &&str| word.len() == GRID_CELLS && word.matches(|symbol| !is_cell(symbol)).count() > 3;
    let map = found.iter().filter(|it| it.rank() == Rank::Damaged).map(|it| it.text).find(is_map);
    let best = found.iter().map(Candidate::rank).max()?;
    found.retain(|candidate| candidate.rank() == best);
    let mut puzzles = found.iter().flat_map(|candidate| &candidate.entry).map(|entry| &entry.puzzle);
    if puzzles.next().is_some_and(|first| puzzles.any(|other| other != first)) {
        found[0].entry = Err(Cause::SeveralPuzzles);
    } else if let Some(map) = map.filter(|_| found[0].entry.is_ok() && !found[0].may_have_rules) {
        found[0].entry = Err(Cause::UnreadFields { names: vec![map.to_owned()], stated: None });
    }
    found.into_iter().next()
}

/// Like [`find`], but for a line whose words have no header to explain them, so that any of them may name a further
/// rule.
pub(super) fn on_line(line: usize, text: &str, expected: Expected) -> Option<Result<Entry, Cause>> {
    let entry = find(line, text, expected)?.entry;
    Some(entry.and_then(|entry| fields::check_words(text, entry.puzzle.variant()).map(|()| entry)))
}

/// The puzzle of a CSV field or a JSON string, which may also have spaces, commas or line breaks between its cells.
pub(super) fn in_field(line: usize, text: &str, expected: Expected) -> Option<Result<Entry, Cause>> {
    let text = &text.replace('…', "...");
    let row = || Row::parse(line, text, expected).filter(|row| row.is_code(expected));
    on_line(line, text, expected)
        .or_else(|| Some(code::parse(line, &row()?.symbols, "", expected)))
        .or_else(|| fragment(text).map(Err))
}

/// The error for a word of `text` that looks like part of a puzzle, or for a short code that separators have broken up.
pub(super) fn fragment(text: &str) -> Option<Cause> {
    words(text).chain([text]).find(|part| code::is_fragment(part)).map(|part| Cause::Fragment(part.to_owned()))
}

fn candidates(line: usize, text: &str, expected: Expected) -> Vec<Candidate<'_>> {
    let mut found = Vec::new();
    let mut rest = text;
    while found.len() < MOST_CANDIDATES {
        let is_comment = rest.strip_prefix(' ').is_some_and(|after| after.starts_with("# "));
        rest = rest.trim_start_matches(is_separator);
        if rest.is_empty() || is_comment && !found.is_empty() {
            break;
        }
        let mut word = first_word(rest);
        if let Some(address) = link::at_start_of(rest) {
            word = address;
            let entry = match link::plain_cells(address) {
                Some(cells) => code::parse(line, cells, "", Expected::default()),
                None => link::read(line, rest),
            };
            // An unknown web address within a sentence only credits a source. It counts as a puzzle if it is the whole
            // line.
            if !matches!(entry, Err(Cause::UnknownLink)) || address == text.trim() {
                found.push(Candidate { text: address, entry, may_have_rules: true });
            }
        } else if let Some((text, puzzle)) = tagged::at_start_of(rest)
            .or_else(|| programs::at_start_of(rest))
            .or_else(|| jigsaw::at_start_of(rest, expected))
        {
            word = text;
            found.push(Candidate { text, entry: puzzle.map(|puzzle| Entry::new(line, puzzle)), may_have_rules: true });
        } else if code::looks_like_cells(word, expected)
            || word.len() == GRID_CELLS && rest[word.len()..].starts_with(':')
        {
            let candidate = code_at(line, rest, word, expected);
            word = candidate.text;
            found.push(candidate);
        }
        rest = &rest[word.len()..];
    }
    found
}

/// Reads the code at the start of `text`, whose first word is `cells`.
fn code_at<'a>(line: usize, text: &'a str, cells: &'a str, expected: Expected) -> Candidate<'a> {
    let parse = |code: &str| code::parse(line, cells, &code[cells.len()..], expected);
    let after = &text[cells.len()..];
    let (code, entry) = match after.trim_start_matches(' ').strip_prefix(':').filter(|it| sandwich::are_clues(it)) {
        Some(lists) => {
            let start = &text[..text.len() - lists.trim_start().len() + first_word(lists.trim_start()).len()];
            let code = tagged::with_list(text, start, |code| parse(code).is_ok());
            (code, parse(code))
        }
        None if sandwich::starts_with_loose_clues(after) => (cells, parse(cells).and(Err(Cause::LooseClues))),
        None => (cells, parse(cells)),
    };
    Candidate { text: code, entry, may_have_rules: false }
}
