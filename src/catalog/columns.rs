//! The columns of manifests and exports, and what a record puts in each.

use super::{Record, spreadsheet};
use crate::model::{RECIPE, named_enum};

named_enum! {
    pub(crate) enum Column as "column" {
        Number = "number",
        Id = "id",
        Variant = "variant",
        Level = "level",
        Seed = "seed",
        Recipe = "recipe",
        Givens = "givens",
        Page = "page",
        AnswerPage = "answer_page" | "answer page" | "answer-page",
        Puzzle = "puzzle",
        Solution = "solution",
        Section = "section",
        Choice = "choice",
        Setter = "setter",
        Rating = "rating",
        Technique = "technique",
        Difficulty = "difficulty",
        Date = "date",
    }
}

use Column::*;

// The columns that we write. Each list ends with a column in which no value is the start of another value, so a row
// that was cut off in its last cell can be recognised.
pub(crate) const MANIFEST_COLUMNS: &[Column] = &[
    Number, Id, Variant, Level, Seed, Recipe, Givens, Page, AnswerPage, Puzzle, Section, Choice, Setter, Rating,
    Technique, Difficulty,
];
pub(crate) const EXPORT_COLUMNS: &[Column] =
    &[Id, Variant, Level, Seed, Recipe, Givens, Puzzle, Solution, Rating, Technique];

/// Where a puzzle stands in a book.
pub(crate) struct Placement<'a> {
    pub number: usize,
    pub page: usize,
    pub answer_page: Option<usize>,
    pub section: usize,
    pub choice: &'a str,
    pub date: Option<time::Date>,
}

impl Column {
    /// The cell of this column for `record`; nothing where the column does not apply.
    pub fn cell(self, record: &Record, placement: Option<&Placement>) -> Option<String> {
        Some(match self {
            Number => placement?.number.to_string(),
            Id => record.id()?.to_string(),
            Variant => record.variant().to_string(),
            Level => record.level().to_string(),
            Seed => record.id()?.seed.to_string(),
            Recipe => record.id().and(Some(RECIPE))?.to_string(),
            Givens => record.puzzle().givens().to_string(),
            Page => placement?.page.to_string(),
            AnswerPage => placement?.answer_page?.to_string(),
            Puzzle => record.puzzle().to_string(),
            Solution => record.verified.solution().to_string(),
            Section => placement?.section.to_string(),
            Choice => spreadsheet::as_text(placement?.choice),
            Setter => spreadsheet::as_text(record.setter()?),
            Rating => record.rating.effort.to_string(),
            Technique => record.rating.hardest.to_string(),
            Difficulty => record.difficulty.dots().to_string(),
            Date => placement?.date?.to_string(),
        })
    }
}

impl Record {
    pub fn csv_line(&self, columns: &[Column], placement: Option<&Placement>) -> Vec<u8> {
        csv_line(columns.iter().map(|column| column.cell(self, placement).unwrap_or_default()))
    }
}

pub(crate) fn header_line(columns: &[Column]) -> Vec<u8> {
    csv_line(columns.iter().map(|column| column.name()))
}

/// One whole line of CSV. Threads can make such lines in parallel, and a writer never leaves half of one behind.
pub(crate) fn csv_line(cells: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(1024).from_writer(Vec::new());
    writer.write_record(cells).expect("writing to memory cannot fail");
    writer.into_inner().expect("writing to memory cannot fail")
}
