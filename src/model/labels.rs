//! The part of a code that sorts cells into groups, such as cages and a jigsaw's regions: one label for each cell.

use std::fmt;

use super::{Cell, Figure, ParseCodeError, Puzzle, UnitKind};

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

impl Puzzle {
    /// Gives a jigsaw its regions. It fails unless they divide the grid into connected parts of the right size.
    pub(crate) fn with_regions(self, mut regions: Vec<Vec<Cell>>) -> Result<Self, String> {
        let bare = self.variant().figure();
        regions.iter_mut().for_each(|cells| cells.sort());
        regions.sort();
        if let Some(cell) = bare.cells().find(|cell| !regions.iter().any(|cells| cells.contains(cell))) {
            return Err(format!("the cell at {} is in no region; put it in one", bare.position(cell)));
        }
        for cells in regions.iter().filter(|cells| !cells.is_empty()) {
            let (first, size) = (bare.position(cells[0]), bare.size());
            if cells.len() != size {
                return Err(format!("the region at {first} has {} cells; give each region {size}", cells.len()));
            } else if !bare.is_connected(cells) {
                return Err(format!("the region at {first} is in pieces; join its cells edge to edge"));
            }
        }
        regions.retain(|cells| !cells.is_empty());
        Ok(self.with_figure(bare.with_regions(regions)))
    }
}

/// Reads the irregular units that a jigsaw has in place of boxes. They belong to the puzzle, not to its variant.
pub(super) fn parse_regions<'a>(
    puzzle: Puzzle,
    parts: &mut impl Iterator<Item = &'a str>,
) -> Result<Puzzle, ParseCodeError> {
    let missing = "the regions are missing; after the cells, write `~` and a region label for each cell";
    let text = parts.next().ok_or_else(|| ParseCodeError::Part(missing.into()))?;
    let regions = parse(puzzle.figure(), text.trim(), "region")?;
    puzzle.with_regions(regions).map_err(ParseCodeError::Part)
}

pub(super) fn write_regions(figure: &Figure, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let regions = figure.units_of_kind(0, UnitKind::Region).iter().map(|region| &*region.cells);
    write!(f, "~{}", write(figure, regions))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn jigsaw(labels: &str) -> Result<String, String> {
        let puzzle = format!("jigsaw6x6~{:.<36}~{labels}", "").parse::<Puzzle>();
        puzzle.map(|puzzle| puzzle.to_string()[47..].to_owned()).map_err(|error| error.to_string())
    }

    #[test]
    fn any_labels_become_the_plain_ones() {
        assert_eq!(jigsaw("555111551110522200222000344444333334").unwrap(), "aaabbbaabbbcadddccdddcccefffffeeeeef");
    }

    #[test]
    fn regions_must_cover_the_grid_in_equal_parts() {
        assert!(
            jigsaw(".55111551110522200222000344444333334").unwrap_err().contains("row 1, column 1 is in no region")
        );
        assert!(jigsaw("555511551110522200222000344444333334").unwrap_err().contains("has 7 cells"));
        assert!(jigsaw("555111551110522200222000344433333444").unwrap_err().contains("is in pieces"));
        assert!(jigsaw("555").unwrap_err().contains("3 region labels; write 36"));
    }
}
