//! The thermo rule: the digits on a thermometer rise from its bulb.

pub(crate) mod finders;
#[cfg(feature = "cli")]
mod link;
mod recipe;
#[cfg(feature = "engine")]
pub(crate) mod telling;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fmt;

use super::{CodeParts, Constraint, Definition, PairTable, Primitive};
use crate::marks::{Drawn, Emblem, Ink, Layer, Mark, Pen, Point, Role, Shape};
use crate::model::{Cell, Figure, ParseCodeError, Puzzle, Solution};

/// This is enough to put a thermometer of two cells on every edge of a 9×9 grid.
const MOST_THERMOMETERS: usize = 144;
/// The bulb and the stem are measured in cells.
const BULB_DIAMETER: f64 = 0.8;
const STEM_WIDTH: f64 = 0.33;

pub(crate) struct ThermoRule;

/// A line of cells whose digits rise. Those of a puzzle from elsewhere may share cells, which is how they branch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Thermometer {
    /// From the bulb to the tip. There are at least two, and each touches the next at an edge or a corner.
    pub cells: Box<[Cell]>,
}

impl Thermometer {
    /// Turns a user's thermometers into constraints, in the same order. It fails if they could not be drawn.
    fn constraints(figure: &Figure, lines: Vec<Vec<Cell>>) -> Result<Vec<Constraint>, String> {
        if lines.len() > MOST_THERMOMETERS {
            return Err(format!("there are {} thermometers, and the limit is {MOST_THERMOMETERS}", lines.len()));
        }
        let constraint = |cells: Vec<Cell>| {
            let place = |cell| figure.position(cell);
            let bulb = place(*cells.first().ok_or("a thermometer has no cell; remove it")?);
            let mut seen = BTreeSet::new();
            let fault = if cells.len() == 1 {
                "has only its bulb; give it a second cell, or remove it".to_owned()
            } else if let Some(&cell) = cells.iter().find(|&&cell| !seen.insert(cell)) {
                format!("passes {} twice; list each of its cells once", place(cell))
            } else if let Some([from, to]) = steps(&cells).find(|&step| !is_step(figure, step)) {
                format!("jumps from {} to {}; list every cell on its way", place(from), place(to))
            } else {
                return Ok(Constraint::Thermometer(Self { cells: cells.into() }));
            };
            Err(format!("the thermometer from {bulb} {fault}"))
        };
        lines.into_iter().map(constraint).collect()
    }
}

/// Names a length, a given or a pair of givens that leaves too few digits for the cells of a thermometer.
fn clash(puzzle: &Puzzle, cells: &[Cell]) -> Option<String> {
    let (figure, length) = (puzzle.figure(), cells.len());
    let givens = cells.iter().enumerate().filter_map(|(place, &cell)| {
        let digit = puzzle.given(cell)?;
        Some((place, usize::from(digit.get()), format!("the {digit} at {}", figure.position(cell))))
    });
    let givens = Vec::from_iter(givens);
    let is_too_close = |pair: &&[(usize, usize, _)]| pair[1].1 < pair[0].1 + (pair[1].0 - pair[0].0);
    let fault = if length > figure.size() {
        format!("has {length} cells, which is more than there are digits")
    } else if let Some([(.., earlier), (.., later)]) = givens.windows(2).find(is_too_close) {
        format!("cannot rise at every step from {earlier} to {later}")
    } else if let Some((.., given)) = givens.first().filter(|(place, digit, _)| digit <= place) {
        format!("has too few lower digits for its cells before {given}")
    } else {
        let (.., given) = givens.last().filter(|(place, digit, _)| digit + (length - 1 - place) > figure.size())?;
        format!("has too few higher digits for its cells after {given}")
    };
    Some(format!("the thermometer from {} {fault}", figure.position(cells[0])))
}

/// Each cell of a line but the last, with the one after it.
fn steps(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.windows(2).map(|pair| [pair[0], pair[1]])
}

/// How many rows down and columns to the right the second cell lies.
fn offset(figure: &Figure, cells: [Cell; 2]) -> [i32; 2] {
    let [from, to] = cells.map(|cell| figure.position(cell));
    [i32::from(to.row) - i32::from(from.row), i32::from(to.column) - i32::from(from.column)]
}

/// Whether two cells touch at an edge or a corner.
fn is_step(figure: &Figure, cells: [Cell; 2]) -> bool {
    offset(figure, cells).map(i32::abs).into_iter().max() == Some(1)
}

/// The cells of each thermometer, from its bulb.
fn lines(puzzle: &Puzzle) -> impl Iterator<Item = &[Cell]> {
    puzzle.constraints().iter().filter_map(|constraint| match constraint {
        Constraint::Thermometer(thermometer) => Some(&*thermometer.cells),
        _ => None,
    })
}

impl Definition for ThermoRule {
    /// Reads lines such as `0-1-2,40-49-58`.
    fn parse(&self, figure: &Figure, parts: CodeParts) -> Result<Vec<Constraint>, ParseCodeError> {
        let remedy = "write each thermometer's cell numbers from its bulb, as in `0-1-2,40-49-58`";
        let missing = || format!("the thermometers are missing; after the cells and a `~`, {remedy}");
        let cell = |text: &str| {
            let (number, last) = (text.trim().parse::<usize>().ok(), figure.cell_count() - 1);
            let bad = || format!("`{}` is not a cell number from 0 to {last}; {remedy}", text.escape_debug());
            number.filter(|&number| number <= last).map(Cell::new).ok_or_else(bad)
        };
        let read =
            |text: &str| text.trim().split_terminator(',').map(|line| line.split('-').map(cell).collect()).collect();
        let lines = parts.next().ok_or_else(missing).and_then(read);
        lines.and_then(|lines| Thermometer::constraints(figure, lines)).map_err(ParseCodeError::Part)
    }

    fn write(&self, puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|cell| cell.index().to_string())).join("-");
        write!(f, "~{}", Vec::from_iter(lines(puzzle).map(numbers)).join(","))
    }

    fn is_kept(&self, puzzle: &Puzzle, solution: &Solution) -> bool {
        lines(puzzle).all(|cells| solution.digits_in(cells).is_sorted_by(|earlier, later| earlier < later))
    }

    /// A step that several branches share comes once.
    fn compile(&self, puzzle: &Puzzle) -> Vec<Primitive> {
        let table = PairTable::new(puzzle.figure().digits(), |earlier, later| earlier < later);
        let steps = BTreeSet::from_iter(lines(puzzle).flat_map(steps));
        steps.into_iter().map(|cells| Primitive::Pair { cells, table }).collect()
    }

    fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        lines(puzzle).find_map(|cells| clash(puzzle, cells))
    }
}

#[cfg(feature = "cli")]
impl crate::book::lessons::Taught for ThermoRule {}

impl Drawn for ThermoRule {
    fn marks(&self, puzzle: &Puzzle) -> Vec<Mark> {
        let centre = |&cell: &Cell| {
            let position = puzzle.figure().position(cell);
            Point { x: f64::from(position.column) + 0.5, y: f64::from(position.row) + 0.5 }
        };
        let stem_and_bulb = |cells: &[Cell]| {
            let pen = Pen::Round { width: STEM_WIDTH, ink: Ink::Grey };
            let stem = Shape::Path { points: cells.iter().map(centre).collect(), pen };
            let bulb = Shape::Disc { centre: centre(&cells[0]), diameter: BULB_DIAMETER, ink: Ink::Grey };
            let [stem, bulb] = [stem, bulb].map(|shape| Mark::new(shape, Layer::Under, Role::Clue, cells));
            [stem.named("thermometer"), bulb]
        };
        lines(puzzle).flat_map(stem_and_bulb).collect()
    }

    fn emblem(&self) -> Option<Emblem> {
        let puzzle = format!("thermo~{:.<81}~0-1-2", "").parse().ok()?;
        Some(Emblem { digits: "246", marks: self.marks(&puzzle) })
    }
}
