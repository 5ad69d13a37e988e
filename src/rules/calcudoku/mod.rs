//! Calcudoku: the digits of a cage make its target by its operator. They may repeat, though not within a line.

use std::fmt;

use super::{CodeParts, Constraint, Definition, Multiset, Primitive};
use crate::marks::{self, Corner, Drawn, Labels, Layer, Mark, Role, Shape};
use crate::model::{Cell, Digit, DigitSet, Figure, ParseCodeError, Position, Puzzle, Solution, labels};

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

    /// Its letter in a code.
    fn letter(self) -> char {
        ['a', 's', 'm', 'd'][self as usize]
    }

    /// The sign that is printed for it.
    pub fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }
}

impl ArithmeticCage {
    /// What is printed in its corner, such as `12×`.
    pub fn label(&self) -> String {
        self.target.to_string().chars().chain(self.operator.map(Operator::sign)).collect()
    }

    fn is_made_by(&self, digits: impl Iterator<Item = Digit>) -> bool {
        let mut values = Vec::from_iter(digits.map(|digit| u64::from(digit.get())));
        values.sort_unstable();
        match (self.operator, &values[..]) {
            (Some(Operator::Subtract), [lesser, greater]) => greater - lesser == self.target,
            (Some(Operator::Divide), &[lesser, greater]) => lesser.checked_mul(self.target) == Some(greater),
            (Some(Operator::Multiply), _) => values.iter().product::<u64>() == self.target,
            _ => values.iter().sum::<u64>() == self.target,
        }
    }

    fn combinations(&self, digits: DigitSet) -> Vec<Multiset> {
        let extended = |start: Multiset| {
            digits.into_iter().filter(move |&digit| start.iter().all(|it| it <= digit)).map(move |it| start.with(it))
        };
        let all =
            self.cells.iter().fold(vec![Multiset::default()], |all, _| all.into_iter().flat_map(extended).collect());
        all.into_iter().filter(|it| self.is_made_by(it.iter())).collect()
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
        let groups = labels::parse(figure, parts.next().unwrap_or_default().trim(), "cage")?;
        let cage = |(cells, clue): (Vec<Cell>, &str)| {
            let operator = Operator::ALL.into_iter().find(|operator| clue.ends_with(operator.letter()));
            let target = clue.trim_end_matches(char::is_alphabetic).parse();
            let target = target.map_err(|_| ParseCodeError::Part(format!("`{clue}` is not a target")))?;
            Ok(Constraint::Arithmetic(ArithmeticCage { cells: cells.into(), target, operator }))
        };
        groups.into_iter().zip(parts.next().unwrap_or_default().split(',')).map(cage).collect()
    }

    fn write(&self, puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels = labels::write(puzzle.figure(), puzzle.arithmetic_cages().map(|cage| &*cage.cells));
        let clue = |cage: &ArithmeticCage| {
            String::from_iter(cage.target.to_string().chars().chain(cage.operator.map(Operator::letter)))
        };
        write!(f, "~{labels}~{}", Vec::from_iter(puzzle.arithmetic_cages().map(clue)).join(","))
    }

    fn is_kept(&self, puzzle: &Puzzle, solution: &Solution) -> bool {
        puzzle.arithmetic_cages().all(|cage| cage.is_made_by(solution.digits_in(&cage.cells)))
    }

    fn compile(&self, puzzle: &Puzzle) -> Vec<Primitive> {
        let primitive = |cage: &ArithmeticCage| Primitive::Combination {
            cells: cage.cells.clone(),
            combinations: cage.combinations(puzzle.figure().digits()).into(),
        };
        puzzle.arithmetic_cages().map(primitive).collect()
    }

    fn clash(&self, _puzzle: &Puzzle) -> Option<String> {
        None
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
}

impl crate::generate::Recipe for CalcudokuRule {
    fn draw(&self, _: &Puzzle, _: &mut crate::generate::Workbench) -> Result<Vec<Constraint>, crate::LeftOut> {
        Err(crate::LeftOut::NotOffered)
    }
}

impl crate::logic::Reasoning for CalcudokuRule {
    fn places_to_look(&self, puzzle: &Puzzle) -> usize {
        puzzle.constraints().len()
    }
}

#[cfg(feature = "engine")]
impl crate::language::Told for CalcudokuRule {}

#[cfg(feature = "cli")]
impl crate::book::lessons::Taught for CalcudokuRule {}
