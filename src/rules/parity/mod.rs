//! The odd-even rule: a cell with a grey disc holds an odd digit, and a cell with a grey square an even one.

pub(crate) mod finders;
#[cfg(feature = "cli")]
mod link;
mod recipe;
#[cfg(test)]
mod tests;

use std::fmt;

use super::{CodeParts, Constraint, Definition, Primitive};
#[cfg(feature = "cli")]
use crate::book::lessons::{Scene, Taught};
use crate::marks::{Drawn, Emblem, Ink, Layer, Mark, Point, Role, Shape};
use crate::model::{Cell, Digit, DigitSet, Figure, ParseCodeError, Position, Puzzle, Solution};

/// The width of a disc or a square, in hundredths of a cell.
const MARK_WIDTH: i32 = 70;

pub(crate) struct ParityRule;

/// Whether a digit is odd or even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parity {
    /// 1, 3, 5 and so on. A grey disc stands for these.
    Odd,
    /// 2, 4, 6 and so on. A grey square stands for these.
    Even,
}

/// A cell whose digit is known to be odd, or known to be even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParityCell {
    /// The cell that has the mark.
    pub cell: Cell,
    /// What the mark says.
    pub parity: Parity,
}

impl Parity {
    const BOTH: [Self; 2] = [Self::Odd, Self::Even];

    fn of(digit: Digit) -> Self {
        if digit.get().is_multiple_of(2) { Self::Even } else { Self::Odd }
    }

    /// Those of `digits` that have this parity.
    fn among(self, digits: DigitSet) -> DigitSet {
        digits.into_iter().filter(|&digit| Self::of(digit) == self).collect()
    }

    /// It names the mark, completes the keys of phrases, and is the mark's key in a link.
    const fn name(self) -> &'static str {
        match self {
            Self::Odd => "odd",
            Self::Even => "even",
        }
    }

    /// Its letter in a code.
    fn letter(self) -> char {
        match self {
            Self::Odd => 'o',
            Self::Even => 'e',
        }
    }

    /// By cell, what its mark says if it has one.
    fn by_cell(puzzle: &Puzzle) -> Vec<Option<Self>> {
        let mut parities = vec![None; puzzle.figure().cell_count()];
        marked_cells(puzzle).for_each(|ParityCell { cell, parity }| parities[cell.index()] = Some(parity));
        parities
    }
}

/// In reading order.
fn marked_cells(puzzle: &Puzzle) -> impl Iterator<Item = ParityCell> {
    let constraints = puzzle.constraints().iter();
    constraints.filter_map(|constraint| if let Constraint::Parity(marked) = *constraint { Some(marked) } else { None })
}

impl Definition for ParityRule {
    /// Reads a letter for each cell.
    fn parse(&self, figure: &Figure, parts: CodeParts) -> Result<Vec<Constraint>, ParseCodeError> {
        let (text, cells) = (parts.next().unwrap_or_default().trim(), figure.cell_count());
        let fault = |fault: String| {
            let remedy = format!("write `o` for odd, `e` for even or `.` for each of the {cells} cells");
            ParseCodeError::Part(format!("{fault}; after the cells and `~`, {remedy}"))
        };
        if text.chars().count() != cells {
            return Err(fault(format!("the code has {} parities", text.chars().count())));
        }
        let read = |(cell, letter): (Cell, char)| match Parity::BOTH.into_iter().find(|it| it.letter() == letter) {
            Some(parity) => Ok(Constraint::Parity(ParityCell { cell, parity })),
            None => Err(fault(format!("the parity at {} is `{}`", figure.position(cell), letter.escape_debug()))),
        };
        figure.cells().zip(text.chars()).filter(|&(_, letter)| letter != '.').map(read).collect()
    }

    fn write(&self, puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = Parity::by_cell(puzzle).into_iter().map(|parity| parity.map_or('.', Parity::letter));
        write!(f, "~{}", String::from_iter(letters))
    }

    fn is_kept(&self, puzzle: &Puzzle, solution: &Solution) -> bool {
        marked_cells(puzzle).all(|ParityCell { cell, parity }| Parity::of(solution.digit(cell)) == parity)
    }

    fn compile(&self, puzzle: &Puzzle) -> Vec<Primitive> {
        let digits = puzzle.figure().digits();
        let primitive = |ParityCell { cell, parity }| Primitive::Digits { cell, digits: parity.among(digits) };
        marked_cells(puzzle).map(primitive).collect()
    }

    fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        let (figure, marks) = (puzzle.figure(), Parity::by_cell(puzzle));
        let wrong_given = |ParityCell { cell, parity }| {
            let digit = puzzle.given(cell).filter(|&digit| Parity::of(digit) != parity)?;
            Some(format!("the {digit} at {} is in a cell that is marked {}", figure.position(cell), parity.name()))
        };
        let known = |cell: Cell| marks[cell.index()].or(puzzle.given(cell).map(Parity::of));
        marked_cells(puzzle).find_map(wrong_given).or_else(|| {
            figure.units().flat_map(|unit| Parity::BOTH.map(|parity| (unit, parity))).find_map(|(unit, parity)| {
                let cells = unit.cells.iter().filter(|&&cell| known(cell) == Some(parity)).count();
                let (digits, name) = (parity.among(figure.digits()).len(), parity.name());
                (cells > digits).then(|| {
                    let place = format!("{} {}", unit.kind, unit.index + 1);
                    format!("{place} has {cells} cells that must be {name}, but there are only {digits} {name} digits")
                })
            })
        })
    }

    fn interchangeable_with(&self, digit: Digit) -> DigitSet {
        Parity::of(digit).among(DigitSet::up_to(Digit::MOST))
    }
}

impl ParityCell {
    fn mark(self, figure: &Figure) -> Mark {
        let Position { row, column } = figure.position(self.cell);
        let from_centre = |[right, down]: [i32; 2]| {
            let along = |line: u8, side: i32| f64::from(100 * i32::from(line) + 50 + side * MARK_WIDTH / 2) / 100.0;
            Point { x: along(column, right), y: along(row, down) }
        };
        let (ink, diameter) = (Ink::Grey, f64::from(MARK_WIDTH) / 100.0);
        let corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(from_centre).into();
        let (shape, sign) = match self.parity {
            Parity::Odd => (Shape::Disc { centre: from_centre([0, 0]), diameter, ink }, '○'),
            Parity::Even => (Shape::Area { corners, ink }, '□'),
        };
        Mark { sign: Some(sign), ..Mark::new(shape, Layer::Under, Role::Clue, &[self.cell]).named(self.parity.name()) }
    }
}

impl Drawn for ParityRule {
    fn marks(&self, puzzle: &Puzzle) -> Vec<Mark> {
        marked_cells(puzzle).map(|marked| marked.mark(puzzle.figure())).collect()
    }

    fn emblem(&self) -> Option<Emblem> {
        let puzzle = format!("oddeven~{:.<81}~{:.<81}", "", "oeo").parse().ok()?;
        Some(Emblem { digits: "123", marks: self.marks(&puzzle) })
    }
}

#[cfg(feature = "cli")]
impl Taught for ParityRule {
    /// Only the cells of the reason show notes, since another mark may still have some that it rules out.
    fn scene(&self, moment: &crate::language::Moment) -> Option<Scene> {
        Some(Scene { noted: moment.step.witnesses.clone(), ..Scene::of_clue(moment) })
    }
}
