//! The line around a set of cells.

use std::collections::BTreeSet;

use super::Point;
use crate::model::{Cell, Figure};

/// A row and a column, or a step in them.
type Pair = (i32, i32);

const EAST: Pair = (0, 1);

/// The corners of each closed line that runs `inset` tenths of a cell inside `cells`, with them on its right hand.
///
/// The first line starts at the top left of the first cell. Cells that meet only at a corner are not joined there.
pub(crate) fn outlines(figure: &Figure, cells: &[Cell], inset: i32) -> Vec<Vec<Point>> {
    let positions = cells.iter().map(|&cell| figure.position(cell));
    let inside: BTreeSet<Pair> = positions.map(|at| (at.row.into(), at.column.into())).collect();
    // Every line runs east along the top of some cell.
    let mut tops: BTreeSet<_> =
        inside.iter().copied().filter(|&cell| !inside.contains(&step(cell, left_of(EAST)))).collect();
    let mut outlines = Vec::new();
    while let Some(&start) = tops.first() {
        let (mut cell, mut heading, mut corners) = (start, EAST, Vec::new());
        loop {
            if heading == EAST {
                tops.remove(&cell);
            }
            let (ahead, left) = (step(cell, heading), left_of(heading));
            let corner = |forward: i32| {
                let along = |index: i32, heading, left| 10 * index + 5 + forward * heading + (5 - inset) * left;
                let (x, y) = (along(cell.1, heading.1, left.1), along(cell.0, heading.0, left.0));
                Point { x: f64::from(x) / 10.0, y: f64::from(y) / 10.0 }
            };
            if !inside.contains(&ahead) {
                corners.push(corner(5 - inset));
                heading = (-left.0, -left.1);
            } else if inside.contains(&step(ahead, left)) {
                corners.push(corner(5 + inset));
                (cell, heading) = (step(ahead, left), left);
            } else {
                cell = ahead;
            }
            if (cell, heading) == (start, EAST) {
                break;
            }
        }
        // The walk meets the corner behind its start last.
        corners.rotate_right(1);
        outlines.push(corners);
    }
    outlines
}

fn step((row, column): Pair, (down, right): Pair) -> Pair {
    (row + down, column + right)
}

fn left_of((down, right): Pair) -> Pair {
    (-right, down)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Variant;

    /// Each outline of the `#`s, as x and y in tenths.
    fn traced(rows: &[&str]) -> Vec<Vec<(i32, i32)>> {
        let picture: String = rows.iter().map(|row| format!("{row:9}")).collect();
        let cells: Vec<_> = picture.match_indices('#').map(|(index, _)| Cell::new(index)).collect();
        let tenths = |point: &Point| ((10.0 * point.x).round() as i32, (10.0 * point.y).round() as i32);
        outlines(Variant::Classic.figure(), &cells, 1).iter().map(|line| line.iter().map(tenths).collect()).collect()
    }

    #[test]
    fn inner_and_outer_corners_keep_their_distance() {
        assert_eq!(traced(&["#"]), [[(1, 1), (9, 1), (9, 9), (1, 9)]]);
        assert_eq!(traced(&[" #", "##"]), [[(11, 1), (19, 1), (19, 19), (1, 19), (1, 11), (11, 11)]]);
    }

    #[test]
    fn a_ring_has_a_second_line_around_its_hole() {
        let [outer, inner] = [[(1, 1), (29, 1), (29, 29), (1, 29)], [(9, 21), (21, 21), (21, 9), (9, 9)]];
        assert_eq!(traced(&["###", "# #", "###"]), [outer, inner]);
    }

    #[test]
    fn cells_that_touch_at_a_corner_stay_apart() {
        let around = [(1, 1), (29, 1), (29, 19), (21, 19), (21, 9), (9, 9), (9, 21), (19, 21), (19, 29), (1, 29)];
        assert_eq!(traced(&["###", "# #", "##"]), [around]);
    }
}
