//! The rows of a CSV file, under a header.

use std::io::BufRead;

use super::expected::Expected;
use super::fields::{self, Role};
use super::lines::{Line, Lines};
use super::{code, scan};
use crate::formats::Entry;
use crate::formats::error::{Cause, LINE_LIMIT};
use crate::model::Puzzle;

/// The most lines that the quoted fields of one row may span.
const TALLEST_RECORD: usize = 100;

/// The header of a CSV file.
pub(super) struct Table {
    delimiter: u8,
    names: Vec<String>,
    columns: Vec<Option<Role>>,
}

impl Table {
    /// Takes `text` for a header if it has several names, and one that we know.
    pub fn from_header(text: &str) -> Option<Self> {
        b"\t;,|".iter().filter(|&&delimiter| text.as_bytes().contains(&delimiter)).find_map(|&delimiter| {
            let names = split(text, delimiter)?;
            let columns: Vec<_> = names.iter().map(|name| Role::named(name)).collect();
            let is_telling = |role: &Role| {
                matches!(role, Role::Puzzle | Role::Solution | Role::Setter | Role::Title | Role::Variant)
            };
            (has_several(&names) && columns.iter().flatten().any(is_telling)).then_some(Self {
                delimiter,
                names,
                columns,
            })
        })
    }

    /// Whether `text` has a field for each column, and is not a remark that starts with `# `.
    pub fn fits(&self, text: &str) -> bool {
        !text.starts_with("# ") && split(text, self.delimiter).is_some_and(|fields| fields.len() == self.columns.len())
    }

    /// Whether `text` is a spreadsheet's row of sums, where the sum of the puzzles may look like one more.
    pub fn is_total(&self, text: &str) -> bool {
        let label = text.split(char::from(self.delimiter)).next().unwrap_or_default();
        let is_title = || {
            let fields = split(text, self.delimiter).unwrap_or_default();
            self.columns[0] == Some(Role::Title) && self.field(Role::Puzzle, &fields) != Some("")
        };
        label.trim_matches(['"', ' ']).eq_ignore_ascii_case("total") && !is_title()
    }

    /// The puzzle of the row that `line` starts. An empty row, a note in one field, an id and a header need none.
    pub fn read(
        &self,
        line: &mut Line,
        lines: &mut Lines<impl BufRead>,
        expected: Expected,
    ) -> Option<Result<Entry, Cause>> {
        let Some(mut fields) = self.finish_record(line, lines) else { return Some(Err(Cause::OpenQuote)) };
        let text = &line.text;
        match scan::find(line.number, text, expected) {
            Some(found) if !fields.iter().any(|field| field.contains(found.text)) && !self.is_whole(&fields) => {
                // The commas of an unquoted code have shifted the later fields.
                const STAND_IN: &str = "\0";
                fields = split(&text.replacen(found.text, STAND_IN, 1), self.delimiter).unwrap_or_default();
                fields.iter_mut().for_each(|field| *field = field.replacen(STAND_IN, found.text, 1));
            }
            Some(_) => {}
            None if !has_several(&fields) || Self::from_header(text).is_some() => return None,
            None if !self.columns.contains(&Some(Role::Puzzle)) && scan::ids(text).next().is_some() => return None,
            None => {}
        }
        Some(self.entry(line.number, &fields, expected))
    }

    /// Whether the row has a field for each column, and a sound code in the puzzle's. Numbers beside it are then no part
    /// of that code.
    fn is_whole(&self, fields: &[String]) -> bool {
        fields.len() == self.columns.len()
            && self.field(Role::Puzzle, fields).is_some_and(|code| code.parse::<Puzzle>().is_ok())
    }

    /// Adds the further lines of a row that has line breaks within quotes. A stray quote swallows no puzzle.
    fn finish_record(&self, line: &mut Line, lines: &mut Lines<impl BufRead>) -> Option<Vec<String>> {
        let has_puzzle = |text: &str| scan::find(0, text, Expected::default()).is_some();
        for _ in 0..TALLEST_RECORD {
            if let Some(fields) = split(&line.text, self.delimiter) {
                return Some(fields);
            }
            let next = lines.next_if(|next| {
                line.text.len() + next.text.len() < LINE_LIMIT && !(has_puzzle(&next.text) && has_puzzle(&line.text))
            })?;
            line.text.extend(["\n", &next.text]);
        }
        None
    }

    fn entry(&self, line: usize, fields: &[String], expected: Expected) -> Result<Entry, Cause> {
        let field = |role| self.field(role, fields);
        let stated = fields::stated_variant(field)?;
        let expected = expected.unless(stated);
        let rules = self.names.iter().zip(&self.columns).zip(fields);
        let rules = rules.filter(|((_, role), field)| **role == Some(Role::Rule) && !fields::is_unset(field));
        let names: Vec<_> = rules
            .map(|((name, _), _)| name.trim().to_owned())
            .filter(|name| !(expected.has_regions() && name.eq_ignore_ascii_case("regions")))
            .collect();
        if !names.is_empty() {
            return Err(Cause::UnreadFields { names, stated });
        }
        // A solution never stands in for a puzzle that is missing.
        let solution = field(Role::Solution).filter(|_| field(Role::Puzzle).is_some());
        let is_solution = |text: &str| solution == Some(text) && field(Role::Puzzle) != solution;
        let others: Vec<_> = fields.iter().map(|text| text.trim()).filter(|text| !is_solution(text)).collect();
        let found = match scan::find(line, &others.join(" ; "), expected).map(|found| found.entry) {
            Some(Err(Cause::SeveralPuzzles)) => field(Role::Puzzle)
                .and_then(|text| scan::in_field(line, text, expected))
                .or(Some(Err(Cause::SeveralPuzzles))),
            None => field(Role::Puzzle).into_iter().chain(others).find_map(|text| scan::in_field(line, text, expected)),
            found => found,
        };
        let mut entry = Expected(stated).admit(found.ok_or(Cause::NoPuzzle)??)?;
        fields::describe(&mut entry, field, true);
        entry.solution = field(Role::Solution)
            .and_then(|text| code::stated_solution(text, entry.puzzle.figure()))
            .or(entry.solution);
        Ok(entry)
    }

    fn field<'a>(&self, role: Role, fields: &'a [String]) -> Option<&'a str> {
        Some(fields.get(self.columns.iter().position(|&column| column == Some(role))?)?.trim())
    }
}

fn has_several(fields: &[String]) -> bool {
    fields.iter().filter(|field| !field.trim().is_empty()).count() > 1
}

/// The fields of one record, or nothing if a quote is left open.
fn split(text: &str, delimiter: u8) -> Option<Vec<String>> {
    if !text.contains('"') {
        return Some(text.split(char::from(delimiter)).map(str::to_owned).collect());
    }
    // The csv crate closes an open quote at the end of its input, so see whether a second record gets swallowed.
    let text = format!("{text}\nend");
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut records = reader.records().flatten();
    let (fields, _end) = (records.next()?, records.next()?);
    Some(fields.iter().map(str::to_owned).collect())
}
