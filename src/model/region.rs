//! Regions: the irregular units that a jigsaw has in place of boxes. They belong to the puzzle, not to its variant.

use std::fmt;

use super::{Cell, Figure, ParseCodeError, Puzzle, UnitKind, labels};

impl Puzzle {
    /// Gives a puzzle of a variant with regions its own, unless they do not divide its grid as regions must.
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

/// Reads the labels.
pub(super) fn parse<'a>(puzzle: Puzzle, parts: &mut impl Iterator<Item = &'a str>) -> Result<Puzzle, ParseCodeError> {
    let missing = "the regions are missing; after the cells, write `~` and a region label for each cell";
    let text = parts.next().ok_or_else(|| ParseCodeError::Part(missing.into()))?;
    let regions = labels::parse(puzzle.figure(), text.trim(), "region")?;
    puzzle.with_regions(regions).map_err(ParseCodeError::Part)
}

pub(super) fn write(figure: &Figure, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let regions = figure.units_of_kind(0, UnitKind::Region).iter().map(|region| &*region.cells);
    write!(f, "~{}", labels::write(figure, regions))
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
