//! Kakuro: each run of white cells holds different digits that make its sum.

use std::collections::BTreeSet;
use std::{fmt, iter};

use super::{Cage, CodeParts, Constraint, Definition, Primitive};
use crate::marks::{Corner, Drawn, Ink, Layer, Mark, Pen, Point, Role, Shape};
use crate::model::{Cell, DigitSet, Figure, ParseCodeError, Position, Puzzle, Solution};

pub(crate) struct KakuroRule;

/// Two or more white cells in a line, from a block up to the next block or the edge.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Run {
    /// In reading order. The sum is printed in the block before the first.
    pub cells: Box<[Cell]>,
    /// Which way it goes.
    pub direction: Direction,
    /// What its digits, which all differ, add up to.
    pub sum: u16,
}

/// Which way a [`Run`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the right.
    Across,
    /// Downwards.
    Down,
}

impl Direction {
    /// The square so many steps on from `start`, or back from it.
    fn step(self, start: Position, steps: i8) -> Position {
        match self {
            Self::Across => Position { column: start.column.wrapping_add_signed(steps), ..start },
            Self::Down => Position { row: start.row.wrapping_add_signed(steps), ..start },
        }
    }
}

impl Run {
    /// The block in which its sum is printed.
    pub fn block(&self, figure: &Figure) -> Position {
        self.direction.step(figure.position(self.cells[0]), -1)
    }
}

/// The cells of a figure's runs in the order of a code: those across and then those down.
fn runs_of(figure: &Figure) -> impl Iterator<Item = (Direction, Box<[Cell]>)> {
    [Direction::Across, Direction::Down].into_iter().flat_map(move |direction| {
        let beside = move |cell, steps| figure.cell_at(direction.step(figure.position(cell), steps));
        let starts = figure.cells().filter(move |&cell| beside(cell, -1).is_none() && beside(cell, 1).is_some());
        starts.map(move |start| (direction, iter::successors(Some(start), |&cell| beside(cell, 1)).collect()))
    })
}

impl Puzzle {
    /// In the order of a code.
    pub(crate) fn runs(&self) -> impl Iterator<Item = &Run> + Clone {
        self.constraints().iter().filter_map(|it| if let Constraint::Run(run) = it { Some(run) } else { None })
    }
}

impl Definition for KakuroRule {
    fn parse(&self, figure: &Figure, parts: CodeParts) -> Result<Vec<Constraint>, ParseCodeError> {
        let run = |((direction, cells), text): (_, &str)| {
            let sum = text.trim().parse().map_err(|_| ParseCodeError::Part(format!("`{text}` is not a sum")))?;
            Ok(Constraint::Run(Run { cells, direction, sum }))
        };
        runs_of(figure).zip(parts.next().unwrap_or_default().split(',')).map(run).collect()
    }

    fn write(&self, puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "~{}", Vec::from_iter(puzzle.runs().map(|run| run.sum.to_string())).join(","))
    }

    fn is_kept(&self, puzzle: &Puzzle, solution: &Solution) -> bool {
        puzzle.runs().all(|Run { cells, sum, .. }| {
            let digits = solution.digits_in(cells);
            digits.clone().collect::<DigitSet>().len() == cells.len() && Cage::sum_of(digits) == *sum
        })
    }

    fn compile(&self, puzzle: &Puzzle) -> Vec<Primitive> {
        puzzle.runs().map(|run| Primitive::Distinct { cells: run.cells.clone(), sum: Some(run.sum) }).collect()
    }

    fn clash(&self, _puzzle: &Puzzle) -> Option<String> {
        None
    }
}

impl Drawn for KakuroRule {
    /// Each sum, and a diagonal through each block that holds one. The figure shades the blocks.
    fn marks(&self, puzzle: &Puzzle) -> Vec<Mark> {
        let diagonal = |Position { row, column }| {
            let points = [0.0, 1.0].map(|along| Point { x: f64::from(column) + along, y: f64::from(row) + along });
            let pen = Pen::Round { width: 0.02, ink: Ink::Black };
            Mark::new(Shape::Path { points: points.into(), pen }, Layer::Over, Role::Clue, &[])
        };
        let sum = |run: &Run| {
            let Position { row, column } = run.block(puzzle.figure());
            let (corner, name) = match run.direction {
                Direction::Across => (Corner::TopRight, "across"),
                Direction::Down => (Corner::BottomLeft, "down"),
            };
            let text = Shape::Text { row, column, corner, text: run.sum.to_string() };
            Mark::new(text, Layer::Over, Role::Clue, &run.cells).named(name)
        };
        let blocks = BTreeSet::from_iter(puzzle.runs().map(|run| run.block(puzzle.figure())));
        blocks.into_iter().map(diagonal).chain(puzzle.runs().map(sum)).collect()
    }
}

impl crate::generate::Recipe for KakuroRule {
    fn draw(&self, _: &Puzzle, _: &mut crate::generate::Workbench) -> Result<Vec<Constraint>, crate::LeftOut> {
        Err(crate::LeftOut::NotOffered)
    }
}

impl crate::logic::Reasoning for KakuroRule {
    fn places_to_look(&self, puzzle: &Puzzle) -> usize {
        puzzle.constraints().len()
    }
}

#[cfg(feature = "engine")]
impl crate::language::Told for KakuroRule {}

#[cfg(feature = "cli")]
impl crate::book::lessons::Taught for KakuroRule {}
