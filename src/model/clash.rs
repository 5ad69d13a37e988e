//! Faults that a puzzle's givens show without any solving.

use std::fmt;

use super::{Digit, DigitSet, Position, Puzzle, Unit, UnitKind};

/// A reason, plain to see, why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    /// Two givens of one unit are equal.
    Repeat { digit: Digit, kind: UnitKind, places: [Position; 2] },
    /// No set of the digits 2 to 8 has this sum.
    ImpossibleClue { line: Unit, clue: u8 },
    /// A line's 1, 9 and all between them are given, and do not make the clue.
    WrongSum { line: Unit, clue: u8, sum: u8 },
}

impl Puzzle {
    pub(crate) fn clash(&self) -> Option<Clash> {
        let lines = self.figure().grids()[0].lines();
        let mut clued = lines.iter().zip(self.clues()).filter_map(|(line, clue)| Some((*line, (*clue)?)));
        (self.figure().units().find_map(|unit| self.repeat_in(unit)))
            .or_else(|| clued.find_map(|(line, clue)| self.broken_clue(line, clue)))
    }

    fn repeat_in(&self, unit: &Unit) -> Option<Clash> {
        unit.cells.iter().enumerate().find_map(|(place, &cell)| {
            let digit = self.given(cell)?;
            let &twin = unit.cells[place + 1..].iter().find(|&&other| self.given(other) == Some(digit))?;
            let places = [cell, twin].map(|cell| self.figure().position(cell));
            Some(Clash::Repeat { digit, kind: unit.kind, places })
        })
    }

    fn broken_clue(&self, line: Unit, clue: u8) -> Option<Clash> {
        if matches!(clue, 1 | 34 | 36..) {
            return Some(Clash::ImpossibleClue { line, clue });
        }
        let givens = line.cells.map(|cell| self.given(cell));
        let mut crusts = (0..9).filter(|&place| givens[place].is_some_and(|digit| DigitSet::CRUSTS.contains(digit)));
        let filling = &givens[crusts.next()? + 1..crusts.next()?];
        let sum = filling.iter().map(|given| given.map(Digit::get)).sum::<Option<u8>>()?;
        (sum != clue).then_some(Clash::WrongSum { line, clue, sum })
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Repeat { digit, kind, places: [first, second] } => {
                write!(f, "the digit {digit} repeats in a {kind}: at {first} and at {second}")
            }
            Self::ImpossibleClue { line, clue } => {
                write!(f, "{} {} has the clue {clue}, which no digits from 2 to 8 add up to", line.kind, line.index + 1)
            }
            Self::WrongSum { line, clue, sum } => write!(
                f,
                "{} {} has the clue {clue}, but the givens between its 1 and 9 add up to {sum}",
                line.kind,
                line.index + 1
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clash(start: &str, clues: &str) -> Option<String> {
        let puzzle: Puzzle = format!("{start:.<81}{clues}").parse().unwrap();
        puzzle.clash().map(|clash| clash.to_string())
    }

    #[test]
    fn each_clash_is_named_with_its_place() {
        assert_eq!(
            clash("5.........5", "").unwrap(),
            "the digit 5 repeats in a box: at row 1, column 1 and at row 2, column 2"
        );
        assert_eq!(
            clash("", ":-,-,-,-,-,-,-,-,-:0,34,-,-,-,-,-,-,-").unwrap(),
            "column 2 has the clue 34, which no digits from 2 to 8 add up to"
        );
        assert_eq!(
            clash("9231", ":6,-,-,-,-,-,-,-,-:-,-,-,-,-,-,-,-,-").unwrap(),
            "row 1 has the clue 6, but the givens between its 1 and 9 add up to 5"
        );
        assert_eq!(clash("92.1", ":6,-,-,-,-,-,-,-,-:-,-,-,-,-,-,-,-,-"), None);
    }
}
