//! A puzzle as an integer program in CPLEX LP format. `docs/integer-program.md` explains the model.

mod cage;
mod sandwich;

use crate::model::{Cell, Digit, Figure, Puzzle, Solution, Unit};
use crate::rules::Constraint;

/// Lines are broken before this many characters; some solvers read no more than 255.
const LINE_WIDTH: usize = 100;

/// The program whose feasible points are the solutions of `puzzle`, other than `forbidden`.
pub(crate) fn lp(puzzle: &Puzzle, forbidden: Option<&Solution>) -> String {
    let figure = puzzle.figure();
    let mut program = Program { figure, constraints: String::new(), binaries: Vec::new() };
    for cell in figure.cells() {
        program.cell(cell, puzzle.given(cell));
    }
    for unit in figure.units() {
        program.unit(unit);
    }
    for constraint in puzzle.constraints() {
        match constraint {
            Constraint::Sandwich(sandwich) => program.sandwich(&figure[sandwich.line], sandwich.sum),
            Constraint::Cage(cage) => program.cage(cage),
        }
    }
    if let Some(solution) = forbidden {
        let kept = sum(figure.cells().map(|cell| program.x(cell, solution.digit(cell))));
        program.require("other_solution", &format!("{kept} <= {}", figure.cell_count() - 1));
    }
    // Any solution will do, but GLPK wants a variable in the objective.
    format!(
        "\\ {} sudoku. x_ROW_COLUMN_DIGIT is 1 where that cell holds that digit.\n\
         Minimize\n nothing: 0 {}\nSubject To\n{}Binary\n{}End\n",
        puzzle.variant(),
        program.binaries[0],
        program.constraints,
        wrap(&program.binaries.join(" "), " "),
    )
}

struct Program<'a> {
    figure: &'a Figure,
    constraints: String,
    binaries: Vec<String>,
}

impl Program<'_> {
    fn place(&self, cell: Cell) -> String {
        let position = self.figure.position(cell);
        format!("{}_{}", position.row + 1, position.column + 1)
    }

    fn x(&self, cell: Cell, digit: Digit) -> String {
        format!("x_{}_{digit}", self.place(cell))
    }

    fn require(&mut self, name: &str, relation: &str) {
        self.constraints += &wrap(&format!("{name}: {relation}"), " + ");
    }

    fn cell(&mut self, cell: Cell, given: Option<Digit>) {
        let place = self.place(cell);
        let choices: Vec<_> = self.figure.digits().into_iter().map(|digit| self.x(cell, digit)).collect();
        self.require(&format!("cell_{place}"), &format!("{} = 1", choices.join(" + ")));
        self.binaries.extend(choices);
        if let Some(digit) = given {
            self.require(&format!("given_{place}"), &format!("{} = 1", self.x(cell, digit)));
        }
    }

    fn unit(&mut self, unit: &Unit) {
        for digit in self.figure.digits() {
            let places = sum(unit.cells.iter().map(|&cell| self.x(cell, digit)));
            self.require(&format!("{}_{}_has_{digit}", unit.kind, self.place(unit.cells[0])), &format!("{places} = 1"));
        }
    }
}

fn sum(terms: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(terms).join(" + ")
}

/// Indents `text` and breaks it into short lines, only after a `joint`.
fn wrap(text: &str, joint: &str) -> String {
    let mut lines = vec![String::new()];
    for piece in text.split_inclusive(joint) {
        match lines.last_mut() {
            Some(line) if line.len() + piece.len() < LINE_WIDTH => line.push_str(piece),
            _ => lines.push(piece.to_owned()),
        }
    }
    lines.iter().flat_map(|line| [" ", line.trim_end(), "\n"]).collect()
}
