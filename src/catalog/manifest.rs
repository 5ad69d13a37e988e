//! Reading manifests and exports, also after a spreadsheet has saved them again.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, BufRead, Cursor, Read};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use csv::{StringRecord, Terminator};

use super::{Column, quotes, spreadsheet};
use crate::files;
use crate::logic::{Rating, Technique};
use crate::model::{Id, Level, Puzzle, Variant};

/// The most bytes in one row, and the most above the header.
const ROW_LIMIT: u64 = 1 << 20;
/// The most rows of title above the header.
const TITLE_LIMIT: usize = 100;

type Text = io::Take<io::Chain<Cursor<Vec<u8>>, Box<dyn BufRead>>>;

/// A reader that keeps what it has read, so that a row can be seen as it was typed.
struct Recorder {
    text: Text,
    unclaimed: VecDeque<u8>,
}

impl Read for Recorder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.text.read(buffer)?;
        self.unclaimed.extend(&buffer[..length]);
        Ok(length)
    }
}

/// The rows of a file, as a stream. A bad row is an error, after which the others still come.
pub(crate) struct Manifest {
    reader: csv::Reader<Recorder>,
    separator: u8,
    header: Arc<Header>,
    line: u64,
    /// The row last read has no line break after it.
    lacks_line_break: bool,
    rows: u64,
    ended: bool,
}

struct Header {
    file: String,
    names: StringRecord,
    columns: Vec<Option<Column>>,
}

/// It displays as its place: "book.csv, line 7".
pub(crate) struct Row {
    header: Arc<Header>,
    line: u64,
    cells: StringRecord,
}

impl Manifest {
    pub fn open(path: &Path) -> Result<Self> {
        Self::new(path.display().to_string(), files::open_text(path)?)
    }

    /// One that is in no file of its own, and is called `name` in messages.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self> {
        Self::new(name.to_owned(), Box::new(Cursor::new(bytes.to_owned())))
    }

    fn new(file: String, mut text: Box<dyn BufRead>) -> Result<Self> {
        let mut start = Vec::new();
        text.by_ref().take(ROW_LIMIT).read_to_end(&mut start).with_context(|| format!("cannot read {file}"))?;
        let (dialect, separator, title_rows) = find_header(&start).with_context(|| {
            format!("{file} has no header row with an `id` or a `puzzle` column; give a CSV manifest or export")
        })?;
        let text = Recorder { text: Cursor::new(start).chain(text).take(ROW_LIMIT), unclaimed: VecDeque::new() };
        let header = Arc::new(Header { file: file.clone(), names: StringRecord::new(), columns: Vec::new() });
        let mut manifest = Self {
            reader: dialect.from_reader(text),
            separator,
            header,
            line: 0,
            lacks_line_break: false,
            rows: 0,
            ended: false,
        };
        let mut names = StringRecord::new();
        for _ in 0..=title_rows {
            manifest.read_cells(&mut names)?;
        }
        let columns: Vec<Option<Column>> = names.iter().map(|name| name.parse().ok()).collect();
        if let Some(twice) = Column::ALL.iter().find(|&&it| columns.iter().filter(|&&c| c == Some(it)).count() > 1) {
            bail!("{file}, line {}: two columns are called `{twice}`; rename or remove one", manifest.line);
        }
        Ok(Self { header: Arc::new(Header { file, names, columns }), ..manifest })
    }

    /// Whether `path` is a book's manifest. An export is not: its seeds make it again.
    pub fn is_of_a_book(path: &Path) -> bool {
        path.is_file() && Self::open(path).is_ok_and(|manifest| manifest.has(Column::Page))
    }

    pub fn has(&self, column: Column) -> bool {
        self.header.columns.contains(&Some(column))
    }

    /// The columns' names, those of the user's own too, with ours in their plain spelling.
    fn column_names(&self) -> impl Iterator<Item = &str> {
        let named = self.header.names.iter().zip(&self.header.columns);
        named.map(|(name, column)| column.map_or(name, |column| column.name()))
    }

    /// Whether it has every column that `other` has, those of the user's own too.
    pub fn has_columns_of(&self, other: &Self) -> bool {
        other.column_names().all(|name| self.column_names().any(|ours| ours == name))
    }

    pub fn has_puzzles_of(self, other: Self) -> bool {
        self.agrees_with(other, [Column::Id, Column::Puzzle])
    }

    /// Whether `other` has the same puzzles, with all about them that could not be worked out again.
    pub fn has_rows_of(self, other: Self) -> bool {
        self.agrees_with(other, [Column::Id, Column::Puzzle, Column::Difficulty, Column::Date])
    }

    /// Whether `other` has the same values, row for row, in those of `columns` that this file has.
    pub fn agrees_with<const N: usize>(self, other: Self, columns: [Column; N]) -> bool {
        let columns = columns.map(|column| Some(column).filter(|&column| self.has(column)));
        let values = |row: Result<Row>| row.ok().map(|row| columns.map(|column| row.value(column?).map(str::to_owned)));
        self.map(values).eq(other.map(values))
    }

    fn next_row(&mut self) -> Result<Option<Row>> {
        let mut cells = StringRecord::new();
        while cells.iter().all(str::is_empty) || cells == self.header.names {
            if !self.read_cells(&mut cells)? {
                let file = &self.header.file;
                ensure!(self.rows > 0, "{file} has a header but no rows; give a manifest or an export with puzzles");
                return Ok(None);
            }
        }
        self.rows += 1;
        Ok(Some(Row { header: self.header.clone(), line: self.line, cells }))
    }

    /// Reads the next row, whatever it holds. It is false at the end of the file.
    fn read_cells(&mut self, cells: &mut StringRecord) -> Result<bool> {
        let file = &self.header.file;
        let start = self.reader.position().clone();
        self.reader.get_mut().text.set_limit(ROW_LIMIT);
        if !self.reader.read_record(cells).with_context(|| format!("cannot read {file}"))? {
            return Ok(false);
        }
        let length = (self.reader.position().byte() - start.byte()) as usize;
        let raw: Vec<u8> = self.reader.get_mut().unclaimed.drain(..length).collect();
        let empty_lines = raw.iter().take_while(|&&byte| byte == b'\n').count();
        let first_line = (start.line() + empty_lines as u64).max(self.line + 1);
        self.line = (self.reader.position().line() - 1).max(first_line);
        self.lacks_line_break = !matches!(raw.last(), Some(b'\r' | b'\n'));

        let typed = &raw[raw.iter().take_while(|byte| b"\r\n".contains(byte)).count()..];
        ensure!(
            !quotes::is_left_open(typed, self.separator) && !self.holds_several_rows(typed),
            "{file}, line {first_line}: a quote (\") opens a cell and is not closed, so the rows from here on cannot be read; close it, or remove it"
        );
        ensure!(
            self.reader.get_ref().text.limit() > 0,
            "{file}, line {first_line}: the row is over the limit of 1 MiB"
        );
        Ok(true)
    }

    /// Two stray quotes, such as ditto marks, make a well-formed cell of the rows between them.
    fn holds_several_rows(&self, typed: &[u8]) -> bool {
        let typed = String::from_utf8_lossy(typed);
        let lines = || typed.split(['\r', '\n']).filter(|line| !line.is_empty());
        let is_row = |line: &&str| {
            let cells = line.split(char::from(self.separator)).map(|cell| cell.trim_matches([' ', '"']));
            cells.zip(&self.header.columns).any(|(cell, column)| match column {
                Some(Column::Id) => cell.parse::<Id>().is_ok(),
                // A code may have been cut at a comma, so only its start counts: its name or its cells.
                Some(Column::Puzzle) => match cell.split_once('~') {
                    Some((name, _)) => name.parse::<Variant>().is_ok(),
                    None => cell.split(':').next().is_some_and(|givens| givens.parse::<Puzzle>().is_ok()),
                },
                _ => false,
            })
        };
        lines().count() > 1 && lines().filter(is_row).count() > 1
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
        row.transpose().map(|row| row?.whole(self.lacks_line_break))
    }
}

/// The dialect, its separator, and the row in which most of our columns' names appear.
fn find_header(start: &[u8]) -> Option<(csv::ReaderBuilder, u8, usize)> {
    // Ending rows at one byte keeps line numbers true; trimming removes the other half of a CRLF.
    let end = if start.contains(&b'\n') { b'\n' } else { b'\r' };
    let dialect = |separator| {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).trim(csv::Trim::All);
        builder.delimiter(separator).terminator(Terminator::Any(end));
        builder
    };
    let candidates = b",;\t|".iter().flat_map(|&separator| {
        let rows = dialect(separator).from_reader(start).into_records().take(TITLE_LIMIT).enumerate();
        rows.filter_map(move |(index, row)| {
            let known: Vec<Column> = row.ok()?.iter().filter_map(|name| name.parse().ok()).collect();
            (known.contains(&Column::Id) || known.contains(&Column::Puzzle)).then_some((known.len(), separator, index))
        })
    });
    let (_, separator, index) = candidates.min_by_key(|&(known, ..)| std::cmp::Reverse(known))?;
    Some((dialect(separator), separator, index))
}

impl Row {
    fn whole(self, lacks_line_break: bool) -> Result<Self> {
        let missing = self.header.columns.iter().skip(self.cells.len()).flatten().next();
        let is_cut_name = |cell: &str| {
            cell.parse::<Technique>().is_err() && Technique::ALL.iter().any(|whole| whole.name().starts_with(cell))
        };
        let ends_short = |&&last: &&Column| match last {
            Column::Technique => self.cell(last).is_some_and(is_cut_name),
            // A row that was pasted from an older manifest has none either, but goes on to its line break.
            Column::Difficulty => self.value(last).is_none() && lacks_line_break,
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
        self.cells.get(self.header.columns.iter().position(|&other| other == Some(column))?)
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
