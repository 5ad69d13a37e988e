//! A puzzle as an integer program in CPLEX LP format. `docs/reference/integer-program.md` explains the model.

use std::collections::HashMap;

use crate::model::{Cell, Digit, DigitSet, Figure, Puzzle, Solution, Unit};
use crate::rules::{Multiset, PairTable, Primitive};

/// Lines are broken before this many characters; some solvers read no more than 255.
const LINE_WIDTH: usize = 100;

/// The program whose feasible points are the solutions of `puzzle`, other than `forbidden`.
pub(crate) fn lp(puzzle: &Puzzle, forbidden: Option<&Solution>) -> String {
    let figure = puzzle.figure();
    let mut program = Program { figure, constraints: String::new(), binaries: Vec::new(), names: HashMap::new() };
    for cell in figure.cells() {
        program.cell(cell, puzzle.given(cell));
    }
    for unit in figure.units() {
        program.unit(unit);
    }
    for primitive in puzzle.primitives() {
        match primitive {
            Primitive::Digits { cell, digits } => program.digits(cell, digits),
            Primitive::Pair { cells, table } => program.pair(cells, &table),
            Primitive::Distinct { cells, sum } => program.distinct(&cells, sum),
            Primitive::Combination { cells, combinations } => program.combination(&cells, &combinations),
            Primitive::Line { cells, patterns } => program.line(&cells, &patterns),
        }
    }
    if let Some(solution) = forbidden {
        let kept = sum(figure.cells().map(|cell| program.x(cell, solution.digit(cell))));
        program.require("other_solution", &format!("{kept} <= {}", figure.cell_count() - 1));
    }
    // Any solution will do, but GLPK wants a variable in the objective.
    format!(
        "\\ {} puzzle. x_ROW_COLUMN_DIGIT is 1 where that cell holds that digit.\n\
         Minimize\n nothing: 0 {}\nSubject To\n{}Binary\n{}End\n",
        puzzle.variant(),
        program.binaries[0],
        program.constraints,
        wrap(&program.binaries.join(" "), &[' ']),
    )
}

struct Program<'a> {
    figure: &'a Figure,
    constraints: String,
    binaries: Vec<String>,
    /// How often each primitive's name has been given.
    names: HashMap<String, usize>,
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
        self.constraints += &wrap(&format!("{name}: {relation}"), &['+', '-']);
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

    /// The name of a primitive of this `kind` at these cells. Two rules, or two runs, may each have one there, so later
    /// ones are numbered.
    fn name(&mut self, kind: &str, cells: &[Cell]) -> String {
        let name = format!("{kind}_{}", Vec::from_iter(cells.iter().map(|&cell| self.place(cell))).join("_"));
        match *self.names.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => name,
            count => format!("{name}_no{count}"),
        }
    }

    /// Says that `cell` holds `digit` only if one of these variables is 1.
    fn imply(&mut self, name: &str, (cell, digit): (Cell, Digit), one_of: impl Iterator<Item = String>) {
        self.require(name, format!("{} - {} >= 0", sum(one_of), self.x(cell, digit)).trim_start());
    }

    fn digits(&mut self, cell: Cell, digits: DigitSet) {
        let name = self.name("digits", &[cell]);
        for digit in self.figure.digits() - digits {
            self.require(&format!("{name}_not_{digit}"), &format!("{} = 0", self.x(cell, digit)));
        }
    }

    fn pair(&mut self, cells @ [first, second]: [Cell; 2], table: &PairTable) {
        let (name, digits) = (self.name("pair", &cells), self.figure.digits());
        let reversed = table.reversed();
        for digit in digits {
            for (role, cell, other, partners) in
                [("first", first, second, table.partners(digit)), ("second", second, first, reversed.partners(digit))]
            {
                let partners = Vec::from_iter(partners.into_iter().map(|partner| self.x(other, partner)));
                self.imply(&format!("{name}_{role}_{digit}"), (cell, digit), partners.into_iter());
            }
        }
    }

    fn distinct(&mut self, cells: &[Cell], total: Option<u16>) {
        let (name, mut terms) = (self.name("cage", &cells[..1]), Vec::new());
        for digit in self.figure.digits() {
            let places = Vec::from_iter(cells.iter().map(|&cell| self.x(cell, digit)));
            self.require(&format!("{name}_once_{digit}"), &format!("{} <= 1", places.join(" + ")));
            terms.extend(places.iter().map(|x| format!("{digit} {x}")));
        }
        if let Some(total) = total {
            self.require(&format!("{name}_sum"), &format!("{} = {total}", sum(terms)));
        }
    }

    /// One combination is chosen, and the cells hold each digit as often as it does.
    fn combination(&mut self, cells: &[Cell], combinations: &[Multiset]) {
        let name = self.name("target", &cells[..1]);
        let chosen = self.choose_one(&name, combinations.len());
        for digit in self.figure.digits() {
            let places = sum(cells.iter().map(|&cell| self.x(cell, digit)));
            let counts = combinations.iter().map(|combination| combination.count(digit)).zip(&chosen);
            let taken = counts.filter(|&(count, _)| count > 0).map(|(count, y)| format!(" - {count} {y}"));
            self.require(&format!("{name}_count_{digit}"), &format!("{places}{} = 0", String::from_iter(taken)));
        }
    }

    /// So many new variables, of which exactly one is 1.
    fn choose_one(&mut self, name: &str, count: usize) -> Vec<String> {
        let chosen = Vec::from_iter((1..=count).map(|number| format!("y_{name}_{number}")));
        // With nothing to choose from, this constraint cannot be written. The program is still infeasible, since the
        // cells are then allowed no digit.
        if !chosen.is_empty() {
            self.require(name, &format!("{} = 1", chosen.join(" + ")));
        }
        self.binaries.extend_from_slice(&chosen);
        chosen
    }

    fn line(&mut self, cells: &[Cell], patterns: &[Box<[DigitSet]>]) {
        let name = self.name("line", &[cells[0], cells[cells.len() - 1]]);
        let chosen = self.choose_one(&name, patterns.len());
        for (place, &cell) in cells.iter().enumerate() {
            for digit in self.figure.digits() {
                let allowing = chosen.iter().zip(patterns).filter(|(_, pattern)| pattern[place].contains(digit));
                self.imply(
                    &format!("{name}_at_{}_{digit}", place + 1),
                    (cell, digit),
                    allowing.map(|(y, _)| y.clone()),
                );
            }
        }
    }
}

fn sum(terms: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(terms).join(" + ")
}

/// Indents `text` and breaks it into short lines, only after one of the `joints`.
fn wrap(text: &str, joints: &[char]) -> String {
    let mut lines = vec![String::new()];
    for piece in text.split_inclusive(joints) {
        match lines.last_mut() {
            Some(line) if line.len() + piece.len() < LINE_WIDTH => line.push_str(piece),
            _ => lines.push(piece.to_owned()),
        }
    }
    lines.iter().flat_map(|line| [" ", line.trim(), "\n"]).collect()
}
