//! The recipe's step for thermometers: of all the lines along which the filled figure rises, it lays long and straight
//! ones that keep clear of each other.

use std::cmp::Reverse;

use super::{ThermoRule, Thermometer, is_step, offset, steps};
use crate::generate::{LeftOut, Recipe, Workbench};
use crate::model::{Cell, Figure, Position, Puzzle, Solution};
use crate::rules::Constraint;

const FEWEST_CELLS: usize = 3;

/// The most cells of each thermometer, in the order in which they are laid.
fn lengths(figure: &Figure) -> &'static [usize] {
    match figure.size() {
        6 => &[5, 4, 4, 3, 3],
        _ => &[7, 6, 6, 5, 5, 5, 4, 4, 3, 3],
    }
}

impl Recipe for ThermoRule {
    fn draw(&self, blank: &Puzzle, bench: &mut Workbench) -> Result<Vec<Constraint>, LeftOut> {
        let (figure, lengths) = (blank.figure(), lengths(blank.figure()));
        let mut lines = rising_lines(figure, bench.filled, lengths[0]);
        bench.stream.shuffle(&mut lines);
        lines.sort_by_cached_key(|line| (Reverse(line.len()), bends(figure, line)));
        let mut laid = Vec::new();
        for &length in lengths {
            let Some(line) = lines.iter().find(|line| line.len() <= length).cloned() else { break };
            lines.retain(|other| !other.iter().any(|cell| line.contains(cell)) && !cross(figure, &line, other));
            laid.push(line);
        }
        laid.sort();
        Ok(laid.into_iter().map(|cells| Constraint::Thermometer(Thermometer { cells: cells.into() })).collect())
    }
}

/// Every line of up to `most_cells` that could be a thermometer, in the lexicographic order of their cell numbers.
fn rising_lines(figure: &Figure, filled: &Solution, most_cells: usize) -> Vec<Vec<Cell>> {
    let higher_neighbours = Vec::from_iter(figure.cells().map(|cell| {
        let is_higher = |&next: &Cell| filled.digit(next) > filled.digit(cell) && is_step(figure, [cell, next]);
        Vec::from_iter(figure.cells().filter(is_higher))
    }));
    let mut lines = Vec::from_iter(figure.cells().map(|bulb| vec![bulb]));
    let mut extended = 0;
    while let Some(line) = lines.get(extended).filter(|line| line.len() < most_cells).cloned() {
        let longer = higher_neighbours[line[line.len() - 1].index()].iter().map(|&next| [&line[..], &[next]].concat());
        lines.extend(longer.filter(|line| !ends_in_sharp_turn(figure, line) && !cross(figure, line, line)));
        extended += 1;
    }
    lines.retain(|line| line.len() >= FEWEST_CELLS);
    lines.sort();
    lines
}

/// A turn by more than a right angle would print as a blot.
fn ends_in_sharp_turn(figure: &Figure, line: &[Cell]) -> bool {
    let [.., before, corner, after] = *line else { return false };
    let [into, out] = [[before, corner], [corner, after]].map(|step| offset(figure, step));
    into[0] * out[0] + into[1] * out[1] < 0
}

fn bends(figure: &Figure, line: &[Cell]) -> usize {
    let directions = Vec::from_iter(steps(line).map(|step| offset(figure, step)));
    directions.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

/// Whether a step of one line and another step of the other have the same middle, as the diagonals of a square do.
fn cross(figure: &Figure, one: &[Cell], other: &[Cell]) -> bool {
    let doubled_middle = |step: [Cell; 2]| {
        let [from, to] = step.map(|cell| figure.position(cell));
        Position { row: from.row + to.row, column: from.column + to.column }
    };
    steps(one).any(|own| steps(other).any(|step| step != own && doubled_middle(step) == doubled_middle(own)))
}
