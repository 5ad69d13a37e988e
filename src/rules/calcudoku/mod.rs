//! Calcudoku: the digits of a cage make its target by its operator. They may repeat, though not within a line.

mod code;
mod combinations;
pub(crate) mod finders;
mod fit;
#[cfg(feature = "cli")]
mod lessons;
pub(crate) mod lines;
mod plain;
mod recipe;
#[cfg(feature = "engine")]
pub(crate) mod telling;
#[cfg(test)]
pub(crate) mod tests;
mod trades;

use std::fmt;

use super::{CodeParts, Constraint, Definition, Multiset, Primitive};
use crate::marks::{self, Corner, Drawn, Emblem, Labels, Layer, Mark, Pen, Point, Role, Shape};
use crate::model::{Cell, Digit, Figure, ParseCodeError, Position, Puzzle, Solution};

/// The most cells in a cage from elsewhere. A larger one has too many combinations to list.
const MOST_CELLS: usize = 12;

pub(crate) struct CalcudokuRule;

/// Cells, joined edge to edge, whose digits make a target.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ArithmeticCage {
    /// In reading order. The target is printed in the first.
    pub cells: Box<[Cell]>,
    /// What the digits make.
    pub target: u64,
    /// A cage of one cell has none, and holds its target.
    pub operator: Option<Operator>,
}

/// How the digits of a cage make its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    /// Their sum.
    Add,
    /// The greater of two, less the other.
    Subtract,
    /// Their product.
    Multiply,
    /// The greater of two, divided by the other.
    Divide,
}

impl Operator {
    const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The sign that is printed for it.
    pub fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    /// What it makes of some digits. Only two have a difference, and a quotient only if it is whole.
    fn result(self, digits: impl Iterator<Item = Digit>) -> Option<u64> {
        let mut values = digits.map(|digit| digit.get());
        match self {
            Self::Add => Some(values.map(u64::from).sum()),
            Self::Multiply => Some(values.map(u64::from).product()),
            Self::Subtract | Self::Divide => {
                let (Some(one), Some(other), None) = (values.next(), values.next(), values.next()) else { return None };
                let (lesser, greater) = (one.min(other), one.max(other));
                match self {
                    Self::Subtract => Some((greater - lesser).into()),
                    _ => greater.is_multiple_of(lesser).then(|| (greater / lesser).into()),
                }
            }
        }
    }
}

impl ArithmeticCage {
    /// What is printed in its corner, such as `12×`.
    pub fn label(&self) -> String {
        self.target.to_string().chars().chain(self.operator.map(Operator::sign)).collect()
    }

    /// A cage of one cell counts as a sum.
    fn operation(&self) -> Operator {
        self.operator.unwrap_or(Operator::Add)
    }

    fn is_made_by(&self, digits: impl Iterator<Item = Digit>) -> bool {
        self.operation().result(digits) == Some(self.target)
    }

    fn combinations(&self, figure: &Figure) -> Vec<Multiset> {
        combinations::of(figure, &self.cells, self.operation(), self.target)
    }

    fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        let figure = puzzle.figure();
        let givens: Multiset = self.cells.iter().filter_map(|&cell| puzzle.given(cell)).collect();
        let cause = match (&self.combinations(figure)[..], self.cells.len()) {
            ([], 1) => format!("is not a digit from 1 to {}", figure.size()),
            ([], size) => format!("its {size} cells cannot make with the digits from 1 to {}", figure.size()),
            (all, _) if all.iter().any(|combination| combination.includes(givens)) => return None,
            _ => "it cannot make with its givens".to_owned(),
        };
        Some(format!("the cage at {} has the target {}, which {cause}", figure.position(self.cells[0]), self.label()))
    }
}

impl Puzzle {
    /// In the reading order of their first cells.
    pub(crate) fn arithmetic_cages(&self) -> impl Iterator<Item = &ArithmeticCage> + Clone {
        self.constraints().iter().filter_map(|it| if let Constraint::Arithmetic(cage) = it { Some(cage) } else { None })
    }
}

impl Definition for CalcudokuRule {
    fn parse(&self, figure: &Figure, parts: CodeParts) -> Result<Vec<Constraint>, ParseCodeError> {
        code::parse(figure, parts)
    }

    fn write(&self, puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        code::write(puzzle, f)
    }

    fn is_kept(&self, puzzle: &Puzzle, solution: &Solution) -> bool {
        puzzle.arithmetic_cages().all(|cage| cage.is_made_by(solution.digits_in(&cage.cells)))
    }

    fn compile(&self, puzzle: &Puzzle) -> Vec<Primitive> {
        let primitive = |cage: &ArithmeticCage| Primitive::Combination {
            cells: cage.cells.clone(),
            combinations: cage.combinations(puzzle.figure()).into(),
        };
        puzzle.arithmetic_cages().map(primitive).collect()
    }

    fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        puzzle.arithmetic_cages().find_map(|cage| cage.clash(puzzle))
    }
}

impl Drawn for CalcudokuRule {
    /// The walls between the cages, and each cage's target.
    fn marks(&self, puzzle: &Puzzle) -> Vec<Mark> {
        let figure = puzzle.figure();
        let mut cage_of = vec![None; figure.cell_count()];
        for (index, cage) in puzzle.arithmetic_cages().enumerate() {
            cage.cells.iter().for_each(|cell| cage_of[cell.index()] = Some(index));
        }
        let mut marks = marks::walls(figure, Role::Clue, |cell, other| cage_of[cell.index()] != cage_of[other.index()]);
        marks.extend(puzzle.arithmetic_cages().map(|cage| {
            let Position { row, column } = figure.position(cage.cells[0]);
            let target = Shape::Text { row, column, corner: Corner::TopLeft, text: cage.label() };
            Mark::new(target, Layer::Over, Role::Clue, &cage.cells).named("target")
        }));
        marks
    }

    fn labels(&self) -> Labels {
        Labels { in_corners: true, ..Labels::default() }
    }

    fn emblem(&self) -> Option<Emblem> {
        let wall = Shape::Path { points: [0.0, 1.0].map(|y| Point { x: 2.0, y }).into(), pen: Pen::Wall };
        let target = |column, text: &str| Shape::Text { row: 0, column, corner: Corner::TopLeft, text: text.into() };
        let marks = [wall, target(0, "6×"), target(2, "5+")].map(|it| Mark::new(it, Layer::Over, Role::Clue, &[]));
        Some(Emblem { digits: "2314", marks: marks.into() })
    }
}
