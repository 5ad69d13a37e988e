//! The part of a code that sorts cells into groups, such as cages: one label for each cell.

use super::{Cell, Figure, ParseCodeError};

const LABELS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const NO_GROUP: char = '.';

/// The most groups that a code can hold.
pub(crate) const MOST_GROUPS: usize = LABELS.len();

/// The cells of each label, in the order in which the labels first appear. `what` is a group's name, such as "cage".
pub(crate) fn parse(figure: &Figure, text: &str, what: &str) -> Result<Vec<Vec<Cell>>, ParseCodeError> {
    let (count, wanted) = (text.chars().count(), figure.cell_count());
    if count != wanted {
        return Err(ParseCodeError::Part(format!(
            "the code has {count} {what} labels; write {wanted}, one for each cell"
        )));
    }
    let mut groups: Vec<(char, Vec<Cell>)> = Vec::new();
    for (cell, label) in figure.cells().zip(text.chars()).filter(|&(_, label)| label != NO_GROUP) {
        if !label.is_ascii_alphanumeric() {
            let label = label.escape_debug();
            return Err(ParseCodeError::Part(format!("`{label}` is not a {what} label; write a letter or a digit")));
        }
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.push(cell),
            None => groups.push((label, vec![cell])),
        }
    }
    Ok(groups.into_iter().map(|(_, cells)| cells).collect())
}

/// The inverse of [`parse`], for groups in the order of their first cells.
pub(crate) fn write<'a>(figure: &Figure, groups: impl Iterator<Item = &'a [Cell]>) -> String {
    let mut labels = vec![NO_GROUP; figure.cell_count()];
    for (cells, &label) in groups.zip(LABELS) {
        cells.iter().for_each(|cell| labels[cell.index()] = label.into());
    }
    String::from_iter(labels)
}
