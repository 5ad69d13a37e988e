//! A drawing for the terminal.

mod boxes;
pub(in crate::formats) mod cage;
mod lines;
pub(in crate::formats) mod sandwich;

use crate::model::{Cell, Digit, Figure, Position, Puzzle, Rule, Solution};

/// Draws the givens, or `solution` if there is one, with the puzzle's clues or cages.
pub(crate) fn picture(puzzle: &Puzzle, solution: Option<&Solution>) -> String {
    let drawing = Drawing { puzzle, solution, figure: puzzle.figure() };
    let lines = match puzzle.variant().rules() {
        [] => boxes::draw(&drawing, 2),
        [Rule::Sandwich] => sandwich::draw(&drawing),
        [Rule::Cage] => cage::draw(&drawing),
        [_, _, ..] => unreachable!("no variant has two rules"),
    };
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// A row and a column, which may lie outside the figure.
type Place = (isize, isize);

struct Drawing<'a> {
    puzzle: &'a Puzzle,
    solution: Option<&'a Solution>,
    figure: &'a Figure,
}

impl Drawing<'_> {
    fn side(&self) -> isize {
        self.figure.side() as isize
    }

    /// The rows and the columns of a box.
    fn box_size(&self) -> (isize, isize) {
        (self.figure.shape().box_height.into(), self.figure.shape().box_width.into())
    }

    fn cell(&self, (row, column): Place) -> Option<Cell> {
        self.figure.cell_at(Position { row: row.try_into().ok()?, column: column.try_into().ok()? })
    }

    fn symbol(&self, place: Place) -> char {
        match (self.cell(place), self.solution) {
            (None, _) => ' ',
            (Some(cell), Some(solution)) => solution.digit(cell).to_char(),
            (Some(cell), None) => self.puzzle.given(cell).map_or('·', Digit::to_char),
        }
    }
}
