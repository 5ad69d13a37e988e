//! The lines around grids: comments, headings, ids, and the headers and sections of `.sdk` files.

use std::mem;

use super::symbols::words;
use crate::formats::entry::{Item, one_line};
use crate::formats::error::{Cause, ReadError};
use crate::model::{Id, Level, ParseIdError, Variant};

/// What the lines above a grid say about it.
#[derive(Clone, Default)]
pub(super) struct Credits {
    pub heading: Option<String>,
    pub title: Option<String>,
    pub setter: Option<String>,
}

#[derive(Default)]
pub(super) struct Notes {
    credits: Credits,
    pub has_headings: bool,
    /// The first ids that were met since the last puzzle. If a puzzle comes before any further id, they were its
    /// heading. Otherwise they start a list of ids.
    first_ids: Option<Vec<Result<Item, ReadError>>>,
    has_puzzle_section: bool,
    /// How many more lines belong to a section that holds a player's work.
    lines_to_pass: usize,
}

impl Notes {
    /// Hands over what has been said since the last puzzle.
    pub fn take_credits(&mut self) -> Credits {
        self.first_ids = None;
        mem::take(&mut self.credits)
    }

    /// Hands over the ids that turned out to head no puzzle.
    pub fn take_ids(&mut self) -> Vec<Result<Item, ReadError>> {
        self.first_ids.as_mut().map(mem::take).unwrap_or_default()
    }

    /// Whether `text` is to be skipped as part of a saved game: the name of a section, or one of the nine rows of a
    /// section that holds a player's work.
    pub fn is_saved_game(&mut self, text: &str) -> bool {
        let name = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        match name.filter(|name| name.chars().all(char::is_alphabetic)).map(str::to_lowercase).as_deref() {
            Some("puzzle") => (self.has_puzzle_section, self.lines_to_pass) = (true, 0),
            Some(_) if self.has_puzzle_section => self.lines_to_pass = 9,
            Some("state" | "pencilmarks" | "colours") => self.lines_to_pass = 9,
            _ if self.lines_to_pass > 0 && !text.is_empty() && !is_comment(text) => self.lines_to_pass -= 1,
            _ => return false,
        }
        true
    }

    pub fn comment(&mut self, text: &str) {
        let Some(text) = text.strip_prefix('#') else { return };
        let (key, value) = text.split_once(':').unwrap_or_default();
        match key.trim().to_lowercase().as_str() {
            "author" | "setter" => self.credits.setter = one_line(value),
            "title" => self.credits.title = one_line(value),
            // `#A` names the author and `#D` the description, unless a small letter follows and makes a word, such as
            // `#Also`.
            _ => match text.split_at_checked(1).filter(|(_, rest)| !rest.starts_with(char::is_lowercase)) {
                Some(("A", name)) => self.credits.setter = one_line(name),
                Some(("D", description)) => self.credits.title = one_line(description),
                _ => {}
            },
        }
    }

    /// Notes a line of text as a possible heading. If it shows that the ids met so far are a list, it returns them.
    pub fn heading(&mut self, line: usize, text: &str) -> Vec<Result<Item, ReadError>> {
        self.has_headings = true;
        if !is_report(text) {
            self.credits.heading = one_line(text);
        }
        let ids = ids(text).map(|id| id.map(|id| Item::Id { line, id }).map_err(|e| Cause::Id(e).at(line)));
        let ids: Vec<_> = ids.collect();
        match self.first_ids {
            _ if ids.is_empty() => {}
            None => self.first_ids = Some(ids),
            Some(_) => return self.take_ids().into_iter().chain(ids).collect(),
        }
        Vec::new()
    }
}

/// The words of `text` that are meant as ids. One with a single wrong part counts, so that it is reported.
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

/// Whether `text` is part of the report that qqwing prints under a grid, which is not the heading of the next grid.
pub(super) fn is_report(text: &str) -> bool {
    const REPORTS: [&str; 7] =
        ["Round: ", "Number of ", "Difficulty: ", "Time: ", " to the puzzle", "Puzzle is not", " generated in "];
    REPORTS.iter().any(|words| text.contains(words))
}

/// Whether `text` is a comment. `#12` with more after it numbers a puzzle, and `#,` starts a header.
pub(super) fn is_comment(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else { return text.starts_with("//") };
    let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = (1..9).contains(&(rest.len() - after_number.len()));
    !(after_number.starts_with([',', ';']) || is_numbered && after_number.starts_with([' ', '\t', ':']))
}
