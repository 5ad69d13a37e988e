//! Named fields around a puzzle: the rows of a CSV file, and JSON objects.

use serde_json::{Map, Value};

use super::row::Row;
use super::{code, scan};
use crate::formats::error::Fault;
use crate::formats::{Entry, link, one_line};
use crate::model::Variant;

/// What a column or a key holds. The puzzle itself is found by its content, whatever its name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Puzzle,
    Solution,
    Setter,
    Title,
    Variant,
}

impl Role {
    fn named(name: &str) -> Option<Self> {
        let letters = name.chars().filter(|c| c.is_alphanumeric());
        match letters.collect::<String>().to_lowercase().as_str() {
            "puzzle" | "puzzles" | "puzzlecode" | "sudoku" | "sudokupuzzle" | "code" | "grid" | "quiz" | "quizzes"
            | "question" => Some(Self::Puzzle),
            "solution" | "solutions" | "answer" | "answers" => Some(Self::Solution),
            "setter" | "settername" | "setby" | "author" | "authorname" | "constructor" => Some(Self::Setter),
            "title" | "puzzletitle" => Some(Self::Title),
            "variant" => Some(Self::Variant),
            _ => None,
        }
    }
}

/// The header of a CSV file.
pub(super) struct Table {
    delimiter: u8,
    columns: Vec<Option<Role>>,
}

impl Table {
    /// Takes `text` for a header if it has several names, and one that we know.
    pub fn from_header(text: &str) -> Option<Self> {
        b"\t;,|".iter().filter(|&&delimiter| text.as_bytes().contains(&delimiter)).find_map(|&delimiter| {
            let names = split(text, delimiter)?;
            let columns: Vec<_> = names.iter().map(|name| Role::named(name)).collect();
            (has_several(&names) && columns.iter().any(Option::is_some)).then_some(Self { delimiter, columns })
        })
    }

    /// Whether `text` ends inside a quoted field, which goes on in the next line.
    pub fn is_unfinished(&self, text: &str) -> bool {
        text.contains('"') && split(text, self.delimiter).is_none()
    }

    /// Whether `text` has a field for each column, and is not a remark that starts with `# `.
    pub fn fits(&self, text: &str) -> bool {
        !text.starts_with("# ") && split(text, self.delimiter).is_some_and(|fields| fields.len() == self.columns.len())
    }

    /// Whether `text` is a spreadsheet's row of sums, where the sum of the puzzles may look like one more.
    pub fn is_total(&self, text: &str) -> bool {
        let label = text.split(char::from(self.delimiter)).next().unwrap_or_default();
        self.columns[0] != Some(Role::Title) && label.trim_matches(['"', ' ']).eq_ignore_ascii_case("total")
    }

    /// The puzzle of a row. An empty row, a note in one field and a further header need none.
    pub fn read(&self, line: usize, text: &str) -> Option<Result<Entry, Fault>> {
        let Some(mut fields) = split(text, self.delimiter) else { return Some(Err(Fault::OpenQuote)) };
        let Some(found) = scan::find(line, text) else {
            let needs_puzzle = has_several(&fields) && Self::from_header(text).is_none();
            return needs_puzzle.then(|| spaced_puzzle(line, &fields).and_then(|entry| self.describe(entry, &fields)));
        };
        let entry = match (found.entry, self.field(Role::Puzzle, &fields)) {
            (Err(Fault::SeveralPuzzles), Some(field)) => {
                scan::find(line, field).map_or(Err(Fault::SeveralPuzzles), |found| found.entry)
            }
            // A solution never stands in for a puzzle that is missing.
            (_, Some(field)) if field != found.text && self.field(Role::Solution, &fields) == Some(found.text) => {
                scan::find(line, field).map_or_else(|| spaced_puzzle(line, &fields), |found| found.entry)
            }
            (entry, _) => entry,
        };
        if !fields.iter().any(|field| field.contains(found.text)) {
            // The commas of an unquoted sandwich code have shifted the later fields.
            fields = split(&text.replacen(found.text, "", 1), self.delimiter).unwrap_or_default();
        }
        Some(entry.and_then(|entry| self.describe(entry, &fields)))
    }

    fn describe(&self, entry: Entry, fields: &[String]) -> Result<Entry, Fault> {
        describe(entry, |role| self.field(role, fields))
    }

    fn field<'a>(&self, role: Role, fields: &'a [String]) -> Option<&'a str> {
        Some(fields.get(self.columns.iter().position(|&column| column == Some(role))?)?.trim())
    }
}

/// Reads a line of JSON Lines: an object with a code in it, or f-puzzles' own data.
pub(super) fn read_object(line: usize, text: &str) -> Result<Entry, Fault> {
    let object: Map<String, Value> = serde_json::from_str(text.trim_end_matches(',')).map_err(Fault::Json)?;
    if object.contains_key("size") && object.get("grid").is_some_and(Value::is_array) {
        return link::read_data(line, &object);
    }
    // A list or an object beside the code may be clues or a rule.
    if let Some((key, _)) =
        object.iter().find(|(key, value)| Role::named(key).is_none() && (value.is_array() || value.is_object()))
    {
        return Err(Fault::UnreadKey(key.escape_debug().to_string()));
    }
    let field =
        |role| object.iter().filter(|(key, _)| Role::named(key) == Some(role)).find_map(|(_, value)| value.as_str());
    let others = object.iter().filter(|(key, _)| Role::named(key) != Some(Role::Solution));
    let others = others.map(|(_, value)| value.to_string()).collect::<Vec<_>>().join(" ");
    let found = field(Role::Puzzle).and_then(|code| scan::find(line, code)).or_else(|| scan::find(line, &others));
    describe(found.ok_or(Fault::NoPuzzle)?.entry?, field)
}

/// Adds the title and the setter, and refuses a puzzle whose variant has rules that its code does not carry.
fn describe<'a>(entry: Entry, field: impl Fn(Role) -> Option<&'a str>) -> Result<Entry, Fault> {
    let text = |role| field(role).and_then(one_line);
    let found = entry.puzzle.variant();
    if let Some(named) = text(Role::Variant).filter(|named| !is_name_of(found, named)) {
        return Err(Fault::OtherVariant { named, found });
    }
    Ok(Entry { title: text(Role::Title).or(entry.title), setter: text(Role::Setter).or(entry.setter), ..entry })
}

fn is_name_of(variant: Variant, name: &str) -> bool {
    const NO_RULE: [&str; 7] = ["sudoku", "standard", "normal", "regular", "vanilla", "9x9", "9×9"];
    name.to_lowercase().split(' ').all(|word| NO_RULE.contains(&word) || word.parse() == Ok(variant))
}

/// A puzzle whose field has spaces or line breaks between its cells.
fn spaced_puzzle(line: usize, fields: &[String]) -> Result<Entry, Fault> {
    let spaced = fields.iter().filter(|field| field.trim().contains(char::is_whitespace));
    let row = spaced.filter_map(|field| Row::parse(line, field)).find(Row::is_code).ok_or(Fault::NoPuzzle)?;
    Ok(Entry::new(line, code::parse(&row.symbols, "")?))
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
