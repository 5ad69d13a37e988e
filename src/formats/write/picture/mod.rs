//! A drawing for the terminal.

mod boxes;
pub(in crate::formats) mod cage;
mod lines;
pub(in crate::formats) mod sandwich;

use crate::language::Symbols;
use crate::model::{Cell, Figure, Position, Puzzle, Rule, Solution};

/// Draws the givens, or `solution` if there is one, with the puzzle's clues or cages.
pub(crate) fn picture(puzzle: &Puzzle, solution: Option<&Solution>, symbols: &Symbols) -> String {
    let drawing = Drawing { puzzle, solution, symbols, figure: puzzle.figure() };
    let lines = match puzzle.variant().rules() {
        [] => boxes::draw(&drawing, drawing.symbol_width() + 1),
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
    symbols: &'a Symbols,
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

    fn symbol_width(&self) -> usize {
        self.figure.digits().into_iter().map(|digit| self.symbols.of(digit).chars().count()).max().unwrap_or(1)
    }

    fn symbol(&self, place: Place) -> String {
        let Some(cell) = self.cell(place) else { return " ".to_owned() };
        let digit = self.solution.map(|solution| solution.digit(cell)).or(self.puzzle.given(cell));
        digit.map_or("·".to_owned(), |digit| self.symbols.of(digit))
    }
}
