//! A drawing for the terminal.

mod boxes;
mod cage;
pub(in crate::formats) mod legend;
mod lines;
mod region;
pub(in crate::formats) mod sandwich;
mod walls;

use crate::language::Symbols;
use crate::model::{Cell, Figure, Position, Puzzle, Solution, UnitId, UnitKind, Variant};
use crate::rules::Rule;

/// Stands on either side of a shaded cell.
pub(in crate::formats) const SHADE: char = '░';

/// Draws the givens, or `solution` if there is one, with the puzzle's regions, shading, clues or cages.
pub(crate) fn picture(puzzle: &Puzzle, solution: Option<&Solution>, symbols: &Symbols) -> String {
    let drawing = Drawing { puzzle, solution, symbols, figure: puzzle.figure() };
    let lines = match puzzle.variant().rules() {
        [] if drawing.figure.shape().has_regions() => walls::draw(&drawing, &region::WALLS),
        [] if shaded_kind(puzzle.variant()).is_some() => boxes::draw(&drawing, 0),
        [] => boxes::draw(&drawing, 1),
        [Rule::Sandwich] => sandwich::draw(&drawing),
        [Rule::Cage] => walls::draw(&drawing, &cage::WALLS),
        [_, _, ..] => unreachable!("no variant has two rules"),
    };
    let lines = Vec::from_iter(legend::lines(puzzle.variant(), symbols).chain(lines));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The kind of unit that lines cannot show, if the variant has one.
pub(in crate::formats) fn shaded_kind(variant: Variant) -> Option<UnitKind> {
    variant.figure().shape().units.iter().copied().find(|kind| match kind {
        UnitKind::Row | UnitKind::Column | UnitKind::Box | UnitKind::Region => false,
        UnitKind::Diagonal | UnitKind::Window => true,
    })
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

    fn unit_at(&self, place: Place, kind: UnitKind) -> Option<UnitId> {
        self.figure.units_of(self.cell(place)?).find(|unit| unit.kind == kind).map(|unit| unit.id)
    }

    /// The symbol at `place` with its shading, as wide as any other.
    fn entry(&self, place: Place) -> String {
        let symbol = format!("{:>1$}", self.symbol(place), self.symbol_width());
        match shaded_kind(self.puzzle.variant()).map(|kind| self.unit_at(place, kind)) {
            None => symbol,
            Some(None) => format!(" {symbol} "),
            Some(Some(_)) => format!("{SHADE}{symbol}{SHADE}"),
        }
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
