//! Finding the puzzle on a line that may also hold an id, a solution, a rating or a comment.

use super::expected::Expected;
use super::row::Row;
use super::{code, jsudoku, region, sandwich, tagged};
use crate::formats::error::Cause;
use crate::formats::{Entry, link};
use crate::model::{Id, Level, ParseIdError, Puzzle, Variant};

/// Bounds the work on one line; real lines have at most a link, a code and a solution.
const MOST_CANDIDATES: usize = 16;

/// A code or a link, and what came of reading it.
pub(super) struct Candidate<'a> {
    pub text: &'a str,
    pub entry: Result<Entry, Cause>,
    /// Whether its form can state rules, as a link or a tagged code does.
    may_have_rules: bool,
}

/// How strong a candidate's claim is to be the puzzle of its line, from the weakest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// Beside anything else, it is the puzzle's source.
    Address,
    /// Beside anything below, it is the solution.
    FullGrid,
    /// Beside a sound puzzle, it is a rounded solution or a comment.
    Damaged,
    Sound,
    /// A code beside it would drop its rules.
    RefusedRules,
}

impl Candidate<'_> {
    fn claim(&self) -> Claim {
        match &self.entry {
            Ok(entry) if entry.puzzle.cells().contains(&None) || !entry.puzzle.variant().rules().is_empty() => {
                Claim::Sound
            }
            Ok(_) => Claim::FullGrid,
            Err(cause) if cause.is_mere_address() => Claim::Address,
            Err(_) if self.may_have_rules => Claim::RefusedRules,
            Err(_) => Claim::Damaged,
        }
    }

    fn differs_from(&self, other: &Self) -> bool {
        matches!((&self.entry, &other.entry), (Ok(one), Ok(other)) if one.puzzle != other.puzzle)
    }
}

/// The puzzle of the line numbered `line`, if anything in `text` looks like one.
pub(super) fn find(line: usize, text: &str, expected: Expected) -> Option<Candidate<'_>> {
    let mut found = candidates(line, text, expected);
    let strongest = found.iter().map(Candidate::claim).max()?;
    found.retain(|candidate| candidate.claim() == strongest);
    if found.iter().any(|other| other.differs_from(&found[0])) {
        found[0].entry = Err(Cause::SeveralPuzzles);
    }
    found.into_iter().next()
}

/// The puzzle of a CSV field or a JSON string, which may also have spaces, commas or line breaks between its cells.
pub(super) fn in_field(line: usize, text: &str, expected: Expected) -> Option<Result<Entry, Cause>> {
    if let Some(found) = find(line, text, expected) {
        return Some(found.entry);
    }
    match Row::parse(line, text, expected).filter(|row| row.is_code(expected)) {
        Some(row) => Some(code::parse(line, &row.symbols, "", expected)),
        None => fragment(text).map(Err),
    }
}

/// The fault of a word of `text` that looks like part of a puzzle, or of a short code that separators have broken up.
pub(super) fn fragment(text: &str) -> Option<Cause> {
    words(text).chain([text]).find(|part| code::is_fragment(part)).map(|part| Cause::Fragment(part.to_owned()))
}

/// The words of `text` that are ids, or are ids but for one part.
pub(super) fn ids(text: &str) -> impl Iterator<Item = Result<Id, ParseIdError>> {
    let is_meant = |word: &&str| match word.split('-').collect::<Vec<_>>()[..] {
        [variant, level, seed] => {
            let sound =
                [variant.parse::<Variant>().is_ok(), level.parse::<Level>().is_ok(), seed.parse::<u64>().is_ok()];
            sound.into_iter().filter(|&is_sound| is_sound).count() >= 2 && !seed.contains(char::is_alphabetic)
        }
        _ => false,
    };
    words(text).filter(is_meant).map(str::parse)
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
            let entry = link::read(line, rest);
            // Any other web address within a sentence is a credit, not a puzzle.
            if !matches!(entry, Err(Cause::UnknownLink)) || address == text.trim() {
                found.push(Candidate { text: address, entry, may_have_rules: true });
            }
        } else if let Some((text, puzzle)) = named_code(rest, expected) {
            word = text;
            found.push(Candidate { text, entry: puzzle.map(|puzzle| Entry::new(line, puzzle)), may_have_rules: true });
        } else if code::looks_like_cells(word, expected)
            || word.len() == code::grid_cells() && rest[word.len()..].starts_with(':')
        {
            let candidate = code_at(line, rest, word, expected);
            word = candidate.text;
            found.push(candidate);
        }
        rest = &rest[word.len()..];
    }
    found
}

/// The code with which `text` starts, if it is of a form that holds more than cells, and its puzzle.
fn named_code(text: &str, expected: Expected) -> Option<(&str, Result<Puzzle, Cause>)> {
    let tagged = tagged::at_start_of(text).map(|code| (code, tagged::parse(code)));
    tagged
        .or_else(|| jsudoku::at_start_of(text).map(|code| (code, jsudoku::parse(code))))
        .or_else(|| region::at_start_of(text, expected))
}

/// Reads the code at the start of `text`, whose first word is `cells`.
fn code_at<'a>(line: usize, text: &'a str, cells: &str, expected: Expected) -> Candidate<'a> {
    let after = &text[cells.len()..];
    let clues = &after[..sandwich::clues_length(after)];
    let entry = match code::parse(line, cells, clues, expected) {
        Ok(_) if clues.is_empty() && sandwich::starts_with_loose_clues(after) => Err(Cause::LooseClues),
        entry => entry,
    };
    Candidate { text: &text[..cells.len() + clues.len()], entry, may_have_rules: false }
}

/// Whether `word` can stand in the list that ends a code: a clue, a sum, or `-` for neither.
pub(super) fn is_list_item(word: &str) -> bool {
    word == "-" || word.parse::<u8>().is_ok()
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub(super) fn first_word(text: &str) -> &str {
    &text[..text.find(is_separator).unwrap_or(text.len())]
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, ',' | ';' | ':' | '|' | '/' | '#' | '=' | '"' | '\'' | '`' | '“' | '”')
        || matches!(symbol, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>')
}
