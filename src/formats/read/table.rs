//! The rows of a CSV file, under a header.

use std::io::BufRead;

use super::expected::Expected;
use super::fields::{self, Role};
use super::{code, notes, scan};
use crate::formats::csv::Dialect;
use crate::formats::entry::Entry;
use crate::formats::error::Cause;
use crate::formats::lines::{Line, Lines};
use crate::model::{Puzzle, Variant};

/// The header of a CSV file.
pub(super) struct Table {
    dialect: Dialect,
    names: Vec<String>,
    columns: Vec<Option<Role>>,
}

impl Table {
    /// Takes `text` for a header if it has several names, and one that we know.
    pub fn from_header(text: &str) -> Option<Self> {
        const TELLING: [Role; 5] = [Role::Puzzle, Role::Solution, Role::Setter, Role::Title, Role::Variant];
        Dialect::DELIMITERS.into_iter().filter(|&it| text.contains(it)).map(Dialect::new).find_map(|dialect| {
            let names = dialect.split(text).filter(|names| has_several(names))?;
            let columns: Vec<_> = names.iter().map(|name| Role::named(name)).collect();
            columns.iter().flatten().any(|role| TELLING.contains(role)).then_some(Self { dialect, names, columns })
        })
    }

    /// Whether `text` has a field for each column, and is not a remark that starts with `# `.
    pub fn fits(&self, text: &str) -> bool {
        !text.starts_with("# ") && self.dialect.split(text).is_some_and(|fields| fields.len() == self.columns.len())
    }

    /// Whether `text` is a spreadsheet's row of totals, in which the sum of the puzzles' column may look like another
    /// puzzle.
    pub fn is_total(&self, text: &str) -> bool {
        let fields = self.dialect.split(text).unwrap_or_default();
        let is_title = self.columns[0] == Some(Role::Title) && self.field(Role::Puzzle, &fields) != Some("");
        fields.first().is_some_and(|label| label.eq_ignore_ascii_case("total")) && !is_title
    }

    /// The puzzle in the row that `line` starts. It is no error if the row is empty, or has only a note, an id or the
    /// header.
    pub fn read(
        &self,
        line: &mut Line,
        lines: &mut Lines<impl BufRead>,
        expected: Expected,
    ) -> Option<Result<Entry, Cause>> {
        let has_puzzle = |text: &str| scan::find(0, text, expected).is_some();
        let Some(mut fields) = self.dialect.finish_row(line, lines, has_puzzle) else {
            return Some(Err(Cause::OpenQuote));
        };
        let text = &line.text;
        match scan::find(line.number, text, expected) {
            Some(found) if !fields.iter().any(|field| field.contains(found.text)) && !self.is_whole(&fields) => {
                // The commas of an unquoted code have shifted the later fields.
                const STAND_IN: &str = "\0";
                fields = self.dialect.split(&text.replacen(found.text, STAND_IN, 1)).unwrap_or_default();
                fields.iter_mut().for_each(|field| *field = field.replacen(STAND_IN, found.text, 1));
            }
            None if !has_several(&fields) || Self::from_header(text).is_some() => return None,
            None if !self.columns.contains(&Some(Role::Puzzle)) && notes::ids(text).next().is_some() => return None,
            _ => {}
        }
        Some(self.entry(line.number, &fields, expected))
    }

    /// Whether the row has a field for each column, and a sound code in the puzzle's. Numbers beside it are then no part
    /// of that code.
    fn is_whole(&self, fields: &[String]) -> bool {
        fields.len() == self.columns.len()
            && self.field(Role::Puzzle, fields).is_some_and(|code| code.parse::<Puzzle>().is_ok())
    }

    fn entry(&self, line: usize, fields: &[String], expected: Expected) -> Result<Entry, Cause> {
        let field = |role| self.field(role, fields);
        let stated = fields::stated_variant(field)?;
        let expected = expected.unless(stated);
        // A solution never stands in for a puzzle that is missing.
        let solution = field(Role::Solution).filter(|_| field(Role::Puzzle).is_some());
        let is_solution = |text: &str| solution == Some(text) && field(Role::Puzzle) != solution;
        let others: Vec<_> = fields.iter().map(String::as_str).filter(|text| !is_solution(text)).collect();
        let in_field = |text| scan::in_field(line, text, expected);
        let found = match scan::find(line, &others.join(" ; "), expected).map(|found| found.entry) {
            several @ Some(Err(Cause::SeveralPuzzles)) => field(Role::Puzzle).and_then(in_field).or(several),
            None => field(Role::Puzzle).into_iter().chain(others).find_map(in_field),
            found => found,
        };
        let found = found.unwrap_or(Err(Cause::NoPuzzle));
        let variant = found.as_ref().map_or(expected.0.unwrap_or(Variant::Classic), |entry| entry.puzzle.variant());
        let rules = self.names.iter().zip(fields).filter(|(name, text)| fields::adds_rule(name, text, variant));
        let names: Vec<_> = rules.map(|(name, _)| name.clone()).collect();
        if !names.is_empty() {
            return Err(Cause::UnreadFields { names, stated });
        }
        let mut entry = Expected(stated).admit_beside_field(found?).map_err(|error| error.cause)?;
        fields::check_words(field(Role::Puzzle).unwrap_or_default(), variant)?;
        fields::describe(&mut entry, field, true);
        entry.solution = field(Role::Solution).and_then(|text| code::stated_solution(text, entry.puzzle.figure()));
        Ok(entry)
    }

    fn field<'a>(&self, role: Role, fields: &'a [String]) -> Option<&'a str> {
        Some(fields.get(self.columns.iter().position(|&column| column == Some(role))?)?)
    }
}

fn has_several(fields: &[String]) -> bool {
    fields.iter().filter(|field| !field.is_empty()).count() > 1
}
