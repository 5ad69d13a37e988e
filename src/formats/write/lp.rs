//! A puzzle as an integer program in CPLEX LP format. `docs/integer-program.md` explains the model.

use crate::model::{Cage, Cell, Constraint, Digit, Figure, Puzzle, Sandwich, Solution, Unit};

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

    fn sandwich(&mut self, line: &Unit, clue: u8) {
        let name = format!("{}{}", line.kind, line.index + 1);
        let variable = |letter, place: usize| format!("{letter}_{name}_{place}");
        for (place, &cell) in (1..).zip(&line.cells) {
            let [v, k, l, r, f, i] = ['V', 'K', 'L', 'R', 'F', 'I'].map(|letter| variable(letter, place));
            let value = sum(self.figure.digits().into_iter().map(|digit| format!("{digit} {}", self.x(cell, digit))));
            let crust = sum(Sandwich::CRUSTS.into_iter().map(|digit| self.x(cell, digit)));
            self.define(&v, equal(&v, &value));
            self.define(&k, equal(&k, &crust));
            self.define(&l, if place == 1 { equal(&l, &k) } else { or(&l, &variable('L', place - 1), &k) });
            self.define(&r, if place == 9 { equal(&r, &k) } else { or(&r, &variable('R', place + 1), &k) });
            self.define(&f, and(&f, &l, &r));
            self.define(&i, product(&i, &v, &f));
            self.binaries.extend([k, l, r, f]);
        }
        // The 1 and the 9 are counted too.
        let total = sum((1..=9).map(|place| variable('I', place)));
        self.require(&format!("clue_{name}"), &format!("{total} = {}", u32::from(clue) + 10));
    }

    fn cage(&mut self, cage: &Cage) {
        let name = format!("cage_{}", self.place(cage.cells[0]));
        let mut terms = Vec::new();
        for digit in self.figure.digits() {
            let places: Vec<_> = cage.cells.iter().map(|&cell| self.x(cell, digit)).collect();
            self.require(&format!("{name}_once_{digit}"), &format!("{} <= 1", places.join(" + ")));
            terms.extend(places.iter().map(|x| format!("{digit} {x}")));
        }
        if let Some(total) = cage.sum {
            self.require(&format!("{name}_sum"), &format!("{} = {total}", sum(terms)));
        }
    }

    fn define(&mut self, variable: &str, relations: Vec<String>) {
        for (letter, relation) in ('a'..).zip(relations) {
            self.require(&format!("{variable}_{letter}"), &relation);
        }
    }
}

fn equal(z: &str, sum: &str) -> Vec<String> {
    vec![format!("{sum} - {z} = 0")]
}

fn or(z: &str, a: &str, b: &str) -> Vec<String> {
    vec![format!("{z} - {a} >= 0"), format!("{z} - {b} >= 0"), format!("{z} - {a} - {b} <= 0")]
}

fn and(z: &str, a: &str, b: &str) -> Vec<String> {
    vec![format!("{z} - {a} <= 0"), format!("{z} - {b} <= 0"), format!("{z} - {a} - {b} >= -1")]
}

/// For `value` up to 9 and a binary `flag`. That `z` is at least 0 is the format's default bound.
fn product(z: &str, value: &str, flag: &str) -> Vec<String> {
    vec![format!("{z} - {value} <= 0"), format!("{z} - 9 {flag} <= 0"), format!("{z} - {value} - 9 {flag} >= -9")]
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
