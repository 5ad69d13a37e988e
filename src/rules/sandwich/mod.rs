//! The sandwich rule: a clue gives the sum of the digits between a line's 1 and 9.

pub(crate) mod argument;
pub(crate) mod crossing;
mod family;
pub(crate) mod finders;
#[cfg(feature = "cli")]
mod lessons;
mod line;
#[cfg(feature = "cli")]
mod link;
mod recipe;
#[cfg(feature = "engine")]
pub(crate) mod telling;
#[cfg(feature = "engine")]
mod ways;

use std::fmt;

pub(crate) use self::finders::SandwichWays;
use super::{CodeParts, Constraint, Definition, Primitive};
use crate::marks::{Drawn, Emblem, Example, Ink, Labels, Layer, Mark, Role, Shape, Side};
use crate::model::{Digit, DigitSet, Figure, ParseCodeError, Puzzle, Solution, Unit, UnitId, UnitKind};

pub(crate) struct SandwichRule;

/// A clue or none for each line: nine rows from the top, then nine columns from the left.
pub(crate) type Clues = [Option<u8>; 18];

/// A row or column whose digits between the 1 and the 9 have a known sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Sandwich {
    /// The row or column.
    pub line: UnitId,
    /// The clue, which counts neither the 1 nor the 9.
    pub sum: u8,
}

impl Sandwich {
    /// The 1 and the 9.
    pub(crate) const CRUSTS: DigitSet = DigitSet::from_bits(0b1_0000_0001);
    /// The digits 2 to 8, which can lie between the crusts.
    pub(crate) const FILLING: DigitSet = DigitSet::from_bits(0b0_1111_1110);

    /// The puzzle's clues by line. A puzzle of another variant has none.
    pub(crate) fn clues(puzzle: &Puzzle) -> Clues {
        let mut clues = [None; 18];
        puzzle.sandwiches().for_each(|Self { line, sum }| clues[line.index()] = Some(sum));
        clues
    }

    /// Each way to make the clue, as the digits that it allows in each cell of the line.
    fn patterns(self) -> impl Iterator<Item = Box<[DigitSet]>> {
        let pattern = |filling: DigitSet, first_crust: usize| {
            let (mut pattern, last_crust) = ([Self::FILLING - filling; 9], first_crust + filling.len() + 1);
            pattern[first_crust..last_crust].fill(filling);
            (pattern[first_crust], pattern[last_crust]) = (Self::CRUSTS, Self::CRUSTS);
            pattern.into()
        };
        let fillings = Self::FILLING.subsets().filter(move |filling| filling.sum() == self.sum);
        fillings.flat_map(move |filling| (0..8 - filling.len()).map(move |first| pattern(filling, first)))
    }

    /// The clue of a full line.
    pub(crate) fn sum_of(line: impl IntoIterator<Item = Digit>) -> u8 {
        let is_filling = |digit: &Digit| Self::FILLING.contains(*digit);
        line.into_iter().skip_while(is_filling).skip(1).take_while(is_filling).map(Digit::get).sum()
    }

    fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        let (line, clue) = (&puzzle.figure()[self.line], self.sum);
        let has_clue = || format!("{} {} has the clue {clue}", line.kind, line.index + 1);
        if matches!(clue, 1 | 34 | 36..) {
            return Some(format!("{}, which no digits from 2 to 8 add up to", has_clue()));
        }
        let givens: Vec<_> = line.cells.iter().map(|&cell| puzzle.given(cell)).collect();
        let is_crust = |&place: &usize| givens[place].is_some_and(|digit| Self::CRUSTS.contains(digit));
        let mut crusts = (0..givens.len()).filter(is_crust);
        let filling = &givens[crusts.next()? + 1..crusts.next()?];
        let sum = filling.iter().map(|given| given.map(Digit::get)).sum::<Option<u8>>()?;
        (sum != clue).then(|| format!("{}, but the givens between its 1 and 9 add up to {sum}", has_clue()))
    }
}

impl Puzzle {
    pub(crate) fn sandwiches(&self) -> impl Iterator<Item = Sandwich> {
        self.constraints()
            .iter()
            .filter_map(|constraint| if let Constraint::Sandwich(clue) = *constraint { Some(clue) } else { None })
    }

    #[cfg(test)]
    pub(crate) fn sandwich(cells: impl Into<Box<[Option<Digit>]>>, clues: Clues) -> Self {
        let variant = crate::model::Variant::Sandwich;
        Self::new(variant, cells).with_constraints(constraints(variant.figure(), clues))
    }
}

/// The constraint of each line that has a clue, in the order of a code.
pub(crate) fn constraints(figure: &Figure, clues: Clues) -> Vec<Constraint> {
    let clued = figure.lines(0).iter().zip(clues);
    clued.filter_map(|(line, clue)| Some(Constraint::Sandwich(Sandwich { line: line.id, sum: clue? }))).collect()
}

impl Definition for SandwichRule {
    /// Reads the row clues and the column clues.
    fn parse(&self, figure: &Figure, parts: CodeParts) -> Result<Vec<Constraint>, ParseCodeError> {
        let mut clues = [None; 18];
        for slots in clues.chunks_mut(9) {
            let list = parts.next().filter(|list| list.split(',').count() == 9).ok_or(ParseCodeError::ClueLists)?;
            for (text, slot) in list.split(',').map(str::trim).zip(slots) {
                if text != "-" {
                    *slot = Some(text.parse().map_err(|_| ParseCodeError::Clue(text.to_owned()))?);
                }
            }
        }
        Ok(constraints(figure, clues))
    }

    fn write(&self, puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (line, clue) in Sandwich::clues(puzzle).iter().enumerate() {
            f.write_str(if line % 9 == 0 { ":" } else { "," })?;
            match clue {
                Some(sum) => write!(f, "{sum}")?,
                None => f.write_str("-")?,
            }
        }
        Ok(())
    }

    fn is_kept(&self, puzzle: &Puzzle, solution: &Solution) -> bool {
        puzzle
            .sandwiches()
            .all(|Sandwich { line, sum }| Sandwich::sum_of(solution.digits_in(&puzzle.figure()[line].cells)) == sum)
    }

    fn compile(&self, puzzle: &Puzzle) -> Vec<Primitive> {
        let line = |clue: Sandwich| Primitive::Line {
            cells: puzzle.figure()[clue.line].cells.clone(),
            patterns: clue.patterns().collect(),
        };
        puzzle.sandwiches().map(line).collect()
    }

    fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        puzzle.sandwiches().find_map(|clue| clue.clash(puzzle))
    }

    fn beyond_reach(&self, puzzle: &Puzzle) -> Option<String> {
        puzzle.sandwiches().find_map(|Sandwich { line, sum }| {
            let Unit { cells, kind, index, .. } = &puzzle.figure()[line];
            let mut spans = (0..cells.len()).flat_map(|last| (0..last).map(move |first| (first, last)));
            let fits = |(first, last): (usize, usize)| {
                puzzle.can_make(&[cells[first], cells[last]], Sandwich::CRUSTS, Sandwich::CRUSTS.sum().into())
                    && puzzle.can_make(&cells[first + 1..last], Sandwich::FILLING, sum.into())
            };
            (!spans.any(fits))
                .then(|| format!("{kind} {} has the clue {sum}, which it cannot make with the givens", index + 1))
        })
    }

    fn anchor_digits(&self) -> DigitSet {
        Sandwich::CRUSTS
    }

    fn interchangeable_with(&self, digit: Digit) -> DigitSet {
        if Sandwich::CRUSTS.contains(digit) { Sandwich::CRUSTS } else { DigitSet::of(digit) }
    }
}

fn label(line: &Unit, sum: u8) -> Mark {
    let (side, name) = if line.kind == UnitKind::Row { (Side::Left, "row-sum") } else { (Side::Top, "column-sum") };
    let shape = Shape::Label { side, index: line.index as u8, text: sum.to_string() };
    Mark::new(shape, Layer::Over, Role::Clue, &line.cells).named(name)
}

impl Drawn for SandwichRule {
    fn marks(&self, puzzle: &Puzzle) -> Vec<Mark> {
        puzzle.sandwiches().map(|Sandwich { line, sum }| label(&puzzle.figure()[line], sum)).collect()
    }

    fn examples(&self, figure: &Figure) -> Vec<Example> {
        let row = &figure.lines(0)[0];
        let filling = Mark::shading(figure, &row.cells[3..6], Ink::Shade, Role::Aid);
        vec![
            Example {
                digits: &[6, 2, 1, 4, 3, 5, 9, 8, 7],
                marks: filling.chain([label(row, 12)]).collect(),
                caption: "mark.sandwich-sum-example",
            },
            Example {
                digits: &[5, 7, 3, 8, 2, 9, 1, 6, 4],
                marks: vec![label(row, 0)],
                caption: "mark.sandwich-zero-example",
            },
        ]
    }

    fn labels(&self) -> Labels {
        Labels { outside: &[Side::Top, Side::Left], ..Labels::default() }
    }

    /// With the 1s and the 9s shaded, a reader can still find each sandwich.
    fn aids(&self, puzzle: &Puzzle, solution: &Solution) -> Vec<Mark> {
        let crusts = puzzle.figure().cells().filter(|&cell| Sandwich::CRUSTS.contains(solution.digit(cell)));
        crusts.flat_map(|cell| Vec::from_iter(Mark::shading(puzzle.figure(), &[cell], Ink::Grey, Role::Aid))).collect()
    }

    fn aids_phrase(&self) -> Option<&'static str> {
        Some("answer.crusts")
    }

    fn emblem(&self) -> Option<Emblem> {
        Some(Emblem { digits: "1.5.9", marks: Vec::new() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_counts_between_the_crusts_in_either_order() {
        let sum = |line: [u8; 9]| Sandwich::sum_of(line.map(|value| Digit::new(value).unwrap()));
        assert_eq!(sum([4, 1, 2, 3, 9, 5, 6, 7, 8]), 5);
        assert_eq!(sum([4, 2, 9, 1, 3, 5, 6, 7, 8]), 0);
        assert_eq!(sum([9, 2, 3, 4, 5, 6, 7, 8, 1]), 35);
    }

    #[test]
    fn a_broken_clue_is_named_with_its_line() {
        let clash = |start: &str, clues: &str| format!("{start:.<81}{clues}").parse::<Puzzle>().unwrap().clash();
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
