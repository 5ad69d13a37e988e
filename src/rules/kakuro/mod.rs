//! Kakuro: each run of white cells holds different digits that make its sum.

pub(crate) mod area;
pub(crate) mod finders;
#[cfg(feature = "cli")]
mod lessons;
mod remainder;
#[cfg(feature = "engine")]
pub(crate) mod telling;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::{fmt, iter};

pub(crate) use super::cage::combinations;
use super::{Cage, CodeParts, Constraint, Definition, Primitive};
use crate::generate::{LeftOut, Recipe, Workbench};
use crate::marks::{Corner, Drawn, Emblem, Ink, Layer, Mark, Pen, Point, Role, Shape};
use crate::model::{Cell, DigitSet, Figure, ParseCodeError, Position, Puzzle, Solution};

/// A longer run would need a digit twice.
pub(crate) const LONGEST_RUN: usize = 9;
const GREATEST_SUM: u16 = 45;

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
    const fn name(self) -> &'static str {
        match self {
            Self::Across => "across",
            Self::Down => "down",
        }
    }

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

    fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        let Self { cells, direction, sum } = self;
        let (the_run, length) = (in_words(puzzle.figure(), *direction, cells), cells.len());
        let givens: DigitSet = cells.iter().filter_map(|&cell| puzzle.given(cell)).collect();
        puzzle.repeat_in("run", cells).or_else(|| match combinations(length, *sum) {
            [] => Some(format!("{the_run} has the sum {sum}, which no {length} different digits make")),
            sets if sets.iter().any(|&set| givens.is_subset(set)) => None,
            _ => Some(format!("{the_run} has the sum {sum}, which it cannot make with its givens")),
        })
    }
}

/// Names a run in a message.
fn in_words(figure: &Figure, direction: Direction, cells: &[Cell]) -> String {
    format!("the run {} that starts at {}", direction.name(), figure.position(cells[0]))
}

/// A run without its sum.
type BareRun = (Direction, Box<[Cell]>);

/// The cells of a figure's runs in the order of a code: those across and then those down.
pub(crate) fn runs_of(figure: &Figure) -> impl Iterator<Item = BareRun> {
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

/// The runs of a user's figure. It fails if the figure cannot be a kakuro. A cell that lies in only one run is allowed.
fn checked_runs_of(figure: &Figure) -> Result<Vec<BareRun>, String> {
    let runs = Vec::from_iter(runs_of(figure));
    let in_runs = BTreeSet::from_iter(runs.iter().flat_map(|(_, cells)| cells));
    if figure.cell_count() == 0 {
        Err("every square is a block; write `.` for a white cell".to_owned())
    } else if let Some(cell) = figure.cells().find(|cell| !in_runs.contains(cell)) {
        let place = figure.position(cell);
        Err(format!("the white cell at {place} has none beside it, so it is in no run; write `x` to make it a block"))
    } else if let Some((direction, cells)) = runs.iter().find(|(_, cells)| cells.len() > LONGEST_RUN) {
        let (the_run, length) = (in_words(figure, *direction, cells), cells.len());
        Err(format!(
            "{the_run} has {length} cells, and the limit is {LONGEST_RUN}; write `x` for the block that ends it"
        ))
    } else {
        Ok(runs)
    }
}

impl Definition for KakuroRule {
    /// Reads the sums.
    fn parse(&self, figure: &Figure, parts: CodeParts) -> Result<Vec<Constraint>, ParseCodeError> {
        let runs = checked_runs_of(figure).map_err(ParseCodeError::Part)?;
        let sums = Vec::from_iter(parts.next().unwrap_or_default().trim().split_terminator(',').map(str::trim));
        if sums.len() != runs.len() {
            let across = runs.iter().filter(|(direction, _)| *direction == Direction::Across).count();
            let (down, found) = (runs.len() - across, sums.len());
            return Err(ParseCodeError::Part(format!(
                "the code has {across} runs across, {down} down and {found} sums; after the cells, write `~` and a sum \
                 for each run, with commas, and those across first"
            )));
        }
        let run = |((direction, cells), text): (BareRun, &str)| match text.parse() {
            Ok(sum) => Ok(Constraint::Run(Run { cells, direction, sum })),
            Err(_) => Err(ParseCodeError::Part(format!(
                "{} has `{}` for its sum; write a number from 3 to {GREATEST_SUM}",
                in_words(figure, direction, &cells),
                text.escape_debug()
            ))),
        };
        runs.into_iter().zip(sums).map(run).collect()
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

    fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        puzzle.runs().find_map(|run| run.clash(puzzle))
    }

    fn beyond_reach(&self, puzzle: &Puzzle) -> Option<String> {
        unequal_totals(puzzle).or_else(|| barren_crossing(puzzle))
    }
}

/// Where every cell has two runs, the sums across and the sums down both add up all the digits.
fn unequal_totals(puzzle: &Puzzle) -> Option<String> {
    let [across, down] = [Direction::Across, Direction::Down].map(|direction| {
        let runs = puzzle.runs().filter(|run| run.direction == direction);
        let is_whole = runs.clone().map(|run| run.cells.len()).sum::<usize>() == puzzle.figure().cell_count();
        is_whole.then(|| runs.map(|run| u32::from(run.sum)).sum::<u32>())
    });
    let (across, down) = across.zip(down).filter(|(across, down)| across != down)?;
    Some(format!("the sums across make {across} and the sums down make {down}, but both add up the same cells"))
}

/// A cell whose two sums have no digit in common.
fn barren_crossing(puzzle: &Puzzle) -> Option<String> {
    let mut allowed = vec![puzzle.figure().digits(); puzzle.figure().cell_count()];
    for Run { cells, sum, .. } in puzzle.runs() {
        let digits: DigitSet = combinations(cells.len(), *sum).iter().copied().flatten().collect();
        cells.iter().for_each(|cell| allowed[cell.index()] &= digits);
    }
    let cell = puzzle.figure().cells().find(|cell| allowed[cell.index()].is_empty())?;
    Some(format!("the sums that cross at {} have no digit in common", puzzle.figure().position(cell)))
}

impl Drawn for KakuroRule {
    /// Each sum, and a diagonal through each block that holds one. The figure shades the blocks.
    fn marks(&self, puzzle: &Puzzle) -> Vec<Mark> {
        let sum = |run: &Run| {
            let Position { row, column } = run.block(puzzle.figure());
            let corner = match run.direction {
                Direction::Across => Corner::TopRight,
                Direction::Down => Corner::BottomLeft,
            };
            let text = Shape::Text { row, column, corner, text: run.sum.to_string() };
            Mark::new(text, Layer::Over, Role::Clue, &run.cells).named(run.direction.name())
        };
        let blocks = BTreeSet::from_iter(puzzle.runs().map(|run| run.block(puzzle.figure())));
        blocks.into_iter().map(diagonal).chain(puzzle.runs().map(sum)).collect()
    }

    fn emblem(&self) -> Option<Emblem> {
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| Point { x, y }).into();
        let block = Mark::new(Shape::Area { corners, ink: Ink::Grey }, Layer::Under, Role::Unit, &[]);
        let sum = Shape::Text { row: 0, column: 0, corner: Corner::TopRight, text: "6".into() };
        let sum = Mark::new(sum, Layer::Over, Role::Clue, &[]);
        Some(Emblem { digits: ".123", marks: vec![block, diagonal(Position { row: 0, column: 0 }), sum] })
    }
}

/// The line that splits a block.
fn diagonal(Position { row, column }: Position) -> Mark {
    let points = [0.0, 1.0].map(|along| Point { x: f64::from(column) + along, y: f64::from(row) + along });
    let pen = Pen::Round { width: 0.02, ink: Ink::Black };
    Mark::new(Shape::Path { points: points.into(), pen }, Layer::Over, Role::Clue, &[])
}

impl Recipe for KakuroRule {
    /// Reads the sums off the filled figure, whose digits have been repaired until those sums leave only one solution.
    fn draw(&self, blank: &Puzzle, bench: &mut Workbench) -> Result<Vec<Constraint>, LeftOut> {
        let run = |(direction, cells): BareRun| {
            Constraint::Run(Run { sum: Cage::sum_of(bench.filled.digits_in(&cells)), cells, direction })
        };
        Ok(runs_of(blank.figure()).map(run).collect())
    }
}
