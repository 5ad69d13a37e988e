//! Reading manifests and exports, also after a spreadsheet has saved them again.

use std::cmp::Reverse;
use std::io::{BufRead, Cursor};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::{fmt, iter};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{Column, spreadsheet};
use crate::files;
use crate::formats::{Dialect, Line, Lines};
use crate::logic::{Rating, Technique};
use crate::model::{Id, Level, Puzzle, Variant};

/// The header must come after at most this many rows, such as a title that the user has added.
const TITLE_LIMIT: usize = 100;

/// The rows of a file, as a stream. A bad row is an error, after which the others still come.
pub(crate) struct Manifest {
    lines: Lines<Box<dyn BufRead>>,
    dialect: Dialect,
    header: Arc<Header>,
    has_rows: bool,
    ended: bool,
}

struct Header {
    file: String,
    names: Vec<String>,
    columns: Vec<Option<Column>>,
}

/// One row of the file. It displays as its place, such as "book.csv, line 7".
pub(crate) struct Row {
    header: Arc<Header>,
    line: usize,
    /// Whether a line break follows it.
    has_break: bool,
    cells: Vec<String>,
}

impl Manifest {
    pub fn open(path: &Path) -> Result<Self> {
        Self::new(path.display().to_string(), files::open_text(path)?)
    }

    /// Reads a manifest that has no file of its own. Messages call it `name`.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::new(name.to_owned(), Box::new(Cursor::new(bytes.to_owned())))
    }

    fn new(file: String, text: Box<dyn BufRead>) -> Result<Self> {
        let mut lines = Lines::new(text);
        let mut start = Vec::from_iter(iter::from_fn(|| lines.next_if(|_| true)).take(TITLE_LIMIT + 1));
        let no_header =
            || format!("{file} has no header row with an `id` or a `puzzle` column; give a CSV manifest or export");
        let (dialect, title_rows) = find_header(&start).with_context(no_header)?;
        lines.put_back(start.split_off(title_rows));
        let header = Arc::new(Header { file: file.clone(), names: Vec::new(), columns: Vec::new() });
        let mut manifest = Self { lines, dialect, header, has_rows: false, ended: false };
        let row = manifest.read_row()?.with_context(no_header)?;
        let columns: Vec<Option<Column>> = row.cells.iter().map(|name| name.parse().ok()).collect();
        if let Some(twice) = Column::ALL.iter().find(|&&it| columns.iter().filter(|&&c| c == Some(it)).count() > 1) {
            bail!("{row}: two columns are called `{twice}`; rename or remove one");
        }
        Ok(Self { header: Arc::new(Header { file, names: row.cells, columns }), ..manifest })
    }

    /// Whether `path` is a book's manifest, as opposed to an export, which can simply be made again from its seeds.
    pub fn is_of_a_book(path: &Path) -> bool {
        path.is_file() && Self::open(path).is_ok_and(|manifest| manifest.has(Column::Page))
    }

    pub fn has(&self, column: Column) -> bool {
        self.header.columns.contains(&Some(column))
    }

    /// The names of all the columns, including any that the user has added. Ours are given in their standard spelling.
    fn column_names(&self) -> impl Iterator<Item = &str> {
        let named = self.header.names.iter().zip(&self.header.columns);
        named.map(|(name, column)| column.map_or(name.as_str(), |column| column.name()))
    }

    /// Whether it has every column that `other` has, including any that the user has added.
    pub fn has_columns_of(&self, other: &Self) -> bool {
        other.column_names().all(|name| self.column_names().any(|ours| ours == name))
    }

    pub fn has_puzzles_of(self, other: Self) -> bool {
        self.agrees_with(other, [Column::Id, Column::Puzzle])
    }

    /// Whether `other` has the same puzzles, with the same difficulties and dates. All else can be worked out again.
    pub fn has_rows_of(self, other: Self) -> bool {
        self.agrees_with(other, [Column::Id, Column::Puzzle, Column::Difficulty, Column::Date])
    }

    /// Whether `other` has the same values, row for row, in those of `columns` that this file has.
    pub fn agrees_with<const N: usize>(self, other: Self, columns: [Column; N]) -> bool {
        let columns = columns.map(|column| Some(column).filter(|&column| self.has(column)));
        let values = |row: Result<Row>| row.ok().map(|row| columns.map(|column| row.value(column?).map(str::to_owned)));
        self.map(values).eq(other.map(values))
    }

    /// The next row that is not empty, and is not the header again.
    fn next_row(&mut self) -> Result<Option<Row>> {
        while let Some(row) = self.read_row()? {
            if !row.cells.iter().all(String::is_empty) && row.cells != self.header.names {
                self.has_rows = true;
                return Ok(Some(row));
            }
        }
        let file = &self.header.file;
        ensure!(self.has_rows, "{file} has a header but no rows; give a manifest or an export with puzzles");
        Ok(None)
    }

    /// The next row, whatever it holds.
    fn read_row(&mut self) -> Result<Option<Row>> {
        let Self { lines, dialect, header, .. } = self;
        let line =
            lines.next().transpose().map_err(|error| anyhow!("{}, line {}: {error}", header.file, error.line))?;
        let Some(mut line) = line else { return Ok(None) };
        let cells = dialect.finish_row(&mut line, lines, |text| header.starts_row(text, dialect.delimiter));
        let cells = cells.with_context(|| {
            format!(
                "{}, line {}: a quote (\") opens a cell and is not closed, so the rows from here on cannot be read; close it, or remove it",
                header.file, line.number
            )
        })?;
        let last_line = line.number + line.text.matches('\n').count();
        Ok(Some(Row { header: header.clone(), line: last_line, has_break: line.has_break, cells }))
    }
}

impl Header {
    /// Whether the line `text` looks like the start of a row: ignoring quotes, it has an id or a puzzle in the right
    /// column.
    fn starts_row(&self, text: &str, delimiter: char) -> bool {
        let cells = text.split(delimiter).map(|cell| cell.trim_matches([' ', '"']));
        cells.zip(&self.columns).any(|(cell, column)| match column {
            Some(Column::Id) => cell.parse::<Id>().is_ok(),
            // A code may have been cut at a comma, so only its start counts: its name or its cells.
            Some(Column::Puzzle) => match cell.split_once('~') {
                Some((name, _)) => name.parse::<Variant>().is_ok(),
                None => cell.split(':').next().is_some_and(|givens| givens.parse::<Puzzle>().is_ok()),
            },
            _ => false,
        })
    }
}

impl Iterator for Manifest {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Result<Row>> {
        if self.ended {
            return None;
        }
        let row = self.next_row();
        self.ended = !matches!(row, Ok(Some(_)));
        row.transpose().map(|row| row?.whole())
    }
}

/// The dialect, and the index of the first line in which the most names of our columns appear.
fn find_header(start: &[Line]) -> Option<(Dialect, usize)> {
    let dialects = Dialect::DELIMITERS.map(Dialect::new);
    let candidates = start.iter().enumerate().flat_map(|(index, line)| {
        dialects.iter().filter_map(move |dialect| {
            // A quoted column name may go on in the next line, so an open quote is closed here before giving up.
            let names = dialect.split(&line.text).or_else(|| dialect.split(&format!("{}\"", line.text)))?;
            let known: Vec<Column> = names.iter().filter_map(|name| name.parse().ok()).collect();
            let rank = (Reverse(known.len()), dialect.delimiter != ',');
            (known.contains(&Column::Id) || known.contains(&Column::Puzzle)).then_some((rank, index, dialect.delimiter))
        })
    });
    candidates.min().map(|(_, index, delimiter)| (Dialect::new(delimiter), index))
}

impl Row {
    fn whole(self) -> Result<Self> {
        let missing = self.header.columns.iter().skip(self.cells.len()).flatten().next();
        let is_cut_name = |cell: &str| {
            cell.parse::<Technique>().is_err() && Technique::ALL.iter().any(|whole| whole.name().starts_with(cell))
        };
        let ends_short = |&&last: &&Column| match last {
            Column::Technique => self.cell(last).is_some_and(is_cut_name),
            // A row that was pasted from an older manifest also lacks a difficulty, but such a row ends in a line
            // break.
            Column::Difficulty => self.value(last).is_none() && !self.has_break,
            _ => false,
        };
        let last = self.header.columns.last().and_then(Option::as_ref).filter(|_| self.value(Column::Rating).is_some());
        if let Some(column) = missing.or(last.filter(ends_short)) {
            bail!(
                "{self}: the row is cut off before the end of its `{column}` cell; restore the file, or remove the row"
            );
        }
        ensure!(
            self.value(Column::Id).or(self.value(Column::Puzzle)).is_some(),
            "{self}: the row has neither an id nor a puzzle; fill one in, or remove the row"
        );
        Ok(self)
    }

    /// The cell, which may be empty, if the file has this column.
    pub fn cell(&self, column: Column) -> Option<&str> {
        self.cells.get(self.header.columns.iter().position(|&other| other == Some(column))?).map(String::as_str)
    }

    /// The cell, unless it is missing or empty.
    pub fn value(&self, column: Column) -> Option<&str> {
        self.cell(column).filter(|cell| !cell.is_empty()).map(spreadsheet::from_text)
    }

    pub fn number<T: FromStr>(&self, column: Column) -> Option<T> {
        spreadsheet::whole_number(self.value(column)?)?.parse().ok()
    }

    pub fn id(&self) -> Result<Option<Id>> {
        self.value(Column::Id).map(str::parse).transpose().with_context(|| self.to_string())
    }

    pub fn level(&self) -> Option<Level> {
        self.value(Column::Level)?.parse().ok()
    }

    pub fn puzzle(&self) -> Result<Option<Puzzle>> {
        let puzzle = self.value(Column::Puzzle).map(str::parse).transpose();
        puzzle.map_err(|error| anyhow!("{self}: the `puzzle` cell is cut off or damaged: {error}"))
    }

    /// The rating as it was recorded, if this release knows its technique.
    pub fn rating(&self) -> Option<Rating> {
        Some(Rating { effort: self.number(Column::Rating)?, hardest: self.value(Column::Technique)?.parse().ok()? })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}", self.header.file, self.line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let describe = |row: Result<Row>| match row {
            Ok(row) => format!("{row}: {}", row.id().unwrap().unwrap()),
            Err(error) => error.to_string(),
        };
        match Manifest::new("m.csv".into(), Box::new(Cursor::new(text.to_owned()))) {
            Ok(manifest) => manifest.map(describe).collect(),
            Err(error) => vec![error.to_string()],
        }
    }

    #[test]
    fn a_resaved_file_gives_its_rows_with_their_true_lines() {
        let text = "Puzzle;;\r\n\r\nNotes; ID ;Level\r\n;;\r\n\"a;b\";Classic-Easy-1;x\r\n\r\n;classic-tough-2;\"y\"";
        assert_eq!(read(text), ["m.csv, line 5: classic-gentle-1", "m.csv, line 7: classic-tough-2"]);
        assert_eq!(read("id\rclassic-tough-2\r"), ["m.csv, line 2: classic-tough-2"]);
    }

    #[test]
    fn a_row_cut_anywhere_is_an_error() {
        let header = "id,givens,rating,technique\n";
        for row in Technique::ALL.iter().map(|technique| format!("classic-tough-21,28,310,{technique}")) {
            assert_eq!(read(&format!("{header}{row}")), ["m.csv, line 2: classic-tough-21"]);
            for cut in (1..row.len()).map(|length| &row[..length]) {
                let message = &read(&format!("{header}{cut}"))[0];
                assert!(message.starts_with("m.csv, line 2: the row is cut off"), "{cut}: {message}");
            }
        }
    }

    #[test]
    fn an_empty_difficulty_is_cut_off_only_where_the_file_stops() {
        let (header, row) = ("id,rating,technique,difficulty\n", "classic-tough-21,310,pointing,3");
        for cut in (1..row.len()).map(|length| &row[..length]) {
            assert!(read(&format!("{header}{cut}"))[0].contains("the row is cut off"), "{cut}");
        }
        for whole in [row, "classic-tough-21,310,pointing,\n", "classic-tough-21,310,pointing,\r\n"] {
            assert_eq!(read(&format!("{header}{whole}")), ["m.csv, line 2: classic-tough-21"]);
        }
    }

    #[test]
    fn a_quote_that_swallows_rows_is_named_by_its_line() {
        for text in [
            "id,notes\n\nclassic-tough-1,\"oops\nclassic-tough-2,\n",
            "id,notes\n\nclassic-tough-1,\"oops\nnonsense,\"a, b\"\n",
            "id,notes\n\nclassic-tough-1,\"\nclassic-tough-2,\"\n",
            "notes;id\r\n\r\n\";classic-tough-1\r\n\";classic-tough-2\r\n",
            "title\n\nid,\"notes\nclassic-tough-1,\n",
        ] {
            assert!(read(text)[0].starts_with("m.csv, line 3: a quote"), "{text}: {:?}", read(text));
        }
    }

    #[test]
    fn notes_may_have_lines_and_quotes() {
        let text =
            "id,notes\nclassic-tough-1,\"a \"\"good\"\" one,\nlike classic-tough-9\"\nclassic-tough-2,5\" wide\n";
        assert_eq!(read(text), ["m.csv, line 3: classic-tough-1", "m.csv, line 4: classic-tough-2"]);
    }

    #[test]
    fn files_that_are_no_manifest_say_why() {
        assert!(read("")[0].contains("no header row"));
        assert!(read("id,puzzle\n,\n")[0].contains("no rows"));
        assert!(read("id,ID\n")[0].contains("two columns are called `id`"));
        assert!(read(&format!("id\n{}", "x".repeat(3 << 20)))[0].contains("over the limit"));
    }
}
