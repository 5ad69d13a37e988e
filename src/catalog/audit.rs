//! Checking a row of a manifest or an export, by making its puzzle again and comparing the two.

use anyhow::{Result, bail};

use super::{Column, Origin, Record, Row, prove, spreadsheet};
use crate::logic;
use crate::model::{Level, Puzzle, RECIPE, Variant};
use crate::offer::generate;

/// The result of checking one row.
#[derive(Default)]
pub(crate) struct Audit {
    /// The puzzle, if it could be made and proved. Its rating and difficulty are the row's, where it has them.
    pub record: Option<Record>,
    /// Each way in which the row is wrong.
    pub faults: Vec<String>,
    /// A spreadsheet has rounded the seed or the solution.
    pub rounded: bool,
    /// A note that the row's rating is not the one that this release gives. That is no fault, since ratings may be
    /// refined.
    pub rerated: Option<String>,
}

/// Fails only if the row cannot be read; a row that is wrong has [`Audit::faults`].
pub(crate) fn audit(row: &Row, step_limit: u64) -> Result<Audit> {
    let made = match (row.id()?, row.puzzle()?) {
        (Some(id), _) => generate(id).map(|verified| Record::of_id(id, verified)).map_err(|why| format!("{id}: {why}")),
        (None, Some(puzzle)) => prove(&puzzle, step_limit)
            .map(|verified| Record::outside(verified, row.level(), row.value(Column::Setter).map(str::to_owned))),
        (None, None) => bail!("{row}: the row has neither an id nor a puzzle"),
    };
    let mut record = match made {
        Ok(record) => record,
        Err(fault) => return Ok(Audit { faults: vec![fault], ..Audit::default() }),
    };

    let mut audit = Audit::default();
    for column in [Column::Variant, Column::Level, Column::Seed, Column::Recipe, Column::Givens] {
        audit.compare(column, row.value(column), &record);
    }
    // The puzzle and its solution are what the file is for, so an empty cell in these columns counts as a difference.
    for column in [Column::Puzzle, Column::Solution] {
        audit.compare(column, row.cell(column), &record);
    }
    let stated = [Column::Rating, Column::Technique].map(|column| row.value(column));
    if stated != [None, None] && row.rating() != Some(record.rating) {
        let [effort, technique] = stated.map(Option::unwrap_or_default);
        let logic::Rating { effort: new_effort, hardest } = record.rating;
        audit.rerated = Some(format!("the rating is {effort} ({technique}), and is now {new_effort} ({hardest})"));
    }
    record.restore(row, None);
    Ok(Audit { record: Some(record), ..audit })
}

impl Audit {
    fn compare(&mut self, column: Column, cell: Option<&str>, record: &Record) {
        let Some(cell) = cell else { return };
        let truth = column.cell(record, None).unwrap_or_default();
        if cell == truth {
            return;
        }
        let plain = plain_form(column, cell).unwrap_or_else(|| cell.to_owned());
        if plain == truth {
            return;
        }
        if matches!(column, Column::Seed | Column::Solution) && spreadsheet::is_rounded(cell, &truth) {
            self.rounded = true;
            return;
        }
        let source = match record.origin {
            Origin::Recipe(id) => id.to_string(),
            Origin::Outside { .. } => "the puzzle".to_owned(),
        };
        self.faults.push(match column {
            _ if truth.is_empty() => format!("{column} is `{cell}`, but the row has no id"),
            Column::Recipe => format!("recipe is `{cell}`, but this release knows only recipe {RECIPE}"),
            Column::Puzzle | Column::Solution => {
                let place = plain.chars().zip(truth.chars()).take_while(|(a, b)| a == b).count() + 1;
                format!("{column} differs from character {place}; {source} gives {truth}")
            }
            _ => format!("{column} is `{cell}`, but {source} gives `{truth}`"),
        });
    }
}

/// The cell's value in the spelling that gridpress writes, so that it can be compared with ours.
fn plain_form(column: Column, cell: &str) -> Option<String> {
    match column {
        Column::Variant => cell.parse::<Variant>().ok().map(|variant| variant.to_string()),
        Column::Level => cell.parse::<Level>().ok().map(|level| level.to_string()),
        Column::Puzzle => cell.parse::<Puzzle>().ok().map(|puzzle| puzzle.to_string()),
        _ => spreadsheet::whole_number(cell),
    }
}
