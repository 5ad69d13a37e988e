//! The killer rule: the digits in a cage differ, and add up to its sum.

mod area;
mod argument;
pub(crate) mod finders;
mod fit;
pub(crate) mod innies;
#[cfg(feature = "cli")]
pub(crate) mod lessons;
#[cfg(feature = "cli")]
mod link;
mod recipe;
mod sieve;
#[cfg(all(test, feature = "engine"))]
mod step_tests;
mod sum;
#[cfg(feature = "engine")]
pub(crate) mod telling;

use std::fmt;

pub(crate) use self::fit::Fit;
pub(crate) use self::sum::combinations;
use super::{CodeParts, Constraint, Definition, Primitive};
use crate::marks::{Drawn, Emblem, Labels, Layer, Mark, Role, Shape, outlines};
use crate::model::{Cell, Digit, DigitSet, Figure, ParseCodeError, Puzzle, Solution, labels};

/// How far a cage's outline runs inside its cells, in tenths of a cell.
const INSET_TENTHS: i32 = 1;

pub(crate) struct CageRule;

/// Cells, joined edge to edge, whose digits all differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cage {
    /// In reading order. The sum is printed in the first.
    pub cells: Box<[Cell]>,
    /// What the digits add up to. Only a puzzle from elsewhere has a cage with no sum.
    pub sum: Option<u16>,
}

impl Cage {
    /// Turns a user's cages into constraints, in the order of a code. It fails if they could not be written in a code
    /// or drawn.
    pub(crate) fn constraints(figure: &Figure, mut cages: Vec<Self>) -> Result<Vec<Constraint>, String> {
        if cages.len() > labels::MOST_GROUPS {
            return Err(format!("there are {} cages, and the limit is {}", cages.len(), labels::MOST_GROUPS));
        }
        cages.iter_mut().for_each(|cage| cage.cells.sort());
        cages.sort_by(|a, b| a.cells.cmp(&b.cells));
        let mut is_caged = vec![false; figure.cell_count()];
        for cage in &cages {
            let first = figure.position(*cage.cells.first().ok_or("a cage has no cell; remove it")?);
            if let Some(&cell) = cage.cells.iter().find(|cell| std::mem::replace(&mut is_caged[cell.index()], true)) {
                return Err(format!("the cell at {} is in two cages; leave it in one", figure.position(cell)));
            } else if !figure.is_connected(&cage.cells) {
                return Err(format!("the cage at {first} is in pieces; join its cells edge to edge"));
            }
        }
        Ok(cages.into_iter().map(Constraint::Cage).collect())
    }

    /// The sets of `size` different digits among `digits` that add up to `sum`, in the order of a printed table.
    pub(crate) fn sets(digits: DigitSet, size: usize, sum: u16) -> Vec<DigitSet> {
        let mut sets: Vec<_> =
            digits.subsets().filter(|set| set.len() == size && u16::from(set.sum()) == sum).collect();
        sets.sort_by_cached_key(|&set| Vec::from_iter(set));
        sets
    }

    fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        let (figure, size) = (puzzle.figure(), self.cells.len());
        let the_cage = format!("the cage at {}", figure.position(self.cells[0]));
        if size > figure.size() {
            return Some(format!("{the_cage} has {size} cells, which is more than there are digits"));
        }
        puzzle.repeat_in("cage", &self.cells).or_else(|| {
            let sum = self.sum?;
            let givens: DigitSet = self.cells.iter().filter_map(|&cell| puzzle.given(cell)).collect();
            match &Self::sets(figure.digits(), size, sum)[..] {
                [] => Some(format!("{the_cage} has the sum {sum}, which no {size} different digits make")),
                sets if sets.iter().any(|&set| givens.is_subset(set)) => None,
                _ => Some(format!("{the_cage} has the sum {sum}, which it cannot make with its givens")),
            }
        })
    }

    /// The sum of some digits, as a cage counts it.
    pub(crate) fn sum_of(digits: impl IntoIterator<Item = Digit>) -> u16 {
        digits.into_iter().map(|digit| u16::from(digit.get())).sum()
    }
}

impl Puzzle {
    /// In the reading order of their first cells.
    pub(crate) fn cages(&self) -> impl Iterator<Item = &Cage> + Clone {
        self.constraints()
            .iter()
            .filter_map(|constraint| if let Constraint::Cage(cage) = constraint { Some(cage) } else { None })
    }
}

impl Definition for CageRule {
    /// Reads the labels and the sums.
    fn parse(&self, figure: &Figure, parts: CodeParts) -> Result<Vec<Constraint>, ParseCodeError> {
        let (Some(labels), Some(sums)) = (parts.next(), parts.next()) else {
            return Err(ParseCodeError::Part(
                "the cages are missing; after the cells, write `~`, a cage label for each cell, `~` and the sums"
                    .into(),
            ));
        };
        let groups = labels::parse(figure, labels.trim(), "cage")?;
        let sums = sums.split_terminator(',').map(|text| parse_sum(text.trim())).collect::<Result<Vec<_>, _>>()?;
        if sums.len() != groups.len() {
            let (cages, sums) = (groups.len(), sums.len());
            return Err(ParseCodeError::Part(format!(
                "the code has {cages} cages and {sums} sums; write one sum for each cage"
            )));
        }
        let cages = groups.into_iter().zip(sums).map(|(cells, sum)| Cage { cells: cells.into(), sum });
        Cage::constraints(figure, cages.collect()).map_err(ParseCodeError::Part)
    }

    fn write(&self, puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels = labels::write(puzzle.figure(), puzzle.cages().map(|cage| &*cage.cells));
        let sums: Vec<_> = puzzle.cages().map(|cage| cage.sum.map_or("-".to_owned(), |sum| sum.to_string())).collect();
        write!(f, "~{labels}~{}", sums.join(","))
    }

    fn is_kept(&self, puzzle: &Puzzle, solution: &Solution) -> bool {
        puzzle.cages().all(|Cage { cells, sum }| {
            let digits = solution.digits_in(cells);
            digits.clone().collect::<DigitSet>().len() == cells.len()
                && sum.is_none_or(|sum| sum == Cage::sum_of(digits))
        })
    }

    fn compile(&self, puzzle: &Puzzle) -> Vec<Primitive> {
        puzzle.cages().map(|Cage { cells, sum }| Primitive::Distinct { cells: cells.clone(), sum: *sum }).collect()
    }

    fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        puzzle.cages().find_map(|cage| cage.clash(puzzle))
    }

    fn beyond_reach(&self, puzzle: &Puzzle) -> Option<String> {
        puzzle.cages().find_map(|cage| {
            let (sum, place) = (cage.sum?, puzzle.figure().position(cage.cells[0]));
            (!puzzle.can_make(&cage.cells, puzzle.figure().digits(), sum))
                .then(|| format!("the cage at {place} has the sum {sum}, which the givens around it rule out"))
        })
    }
}

impl Drawn for CageRule {
    /// Each cage has an outline, and one more for each hole in it.
    fn marks(&self, puzzle: &Puzzle) -> Vec<Mark> {
        let mut marks = Vec::new();
        for Cage { cells, sum } in puzzle.cages() {
            let mut label = sum.map(|sum| sum.to_string());
            let mut name = Some("cage");
            for corners in outlines(puzzle.figure(), cells, INSET_TENTHS) {
                let outline = Shape::Outline { corners, label: label.take() };
                marks.push(Mark { name: name.take(), ..Mark::new(outline, Layer::Over, Role::Clue, cells) });
            }
        }
        marks
    }

    fn labels(&self) -> Labels {
        Labels { in_corners: true, ..Labels::default() }
    }

    fn emblem(&self) -> Option<Emblem> {
        let puzzle = format!("killer~{:.<81}~{:.<81}~6", "", "aaa").parse().ok()?;
        Some(Emblem { digits: "123", marks: self.marks(&puzzle) })
    }
}

fn parse_sum(text: &str) -> Result<Option<u16>, ParseCodeError> {
    if text == "-" {
        return Ok(None);
    }
    let remedy = "write a whole number, or `-` for a cage with no sum";
    text.parse()
        .map(Some)
        .map_err(|_| ParseCodeError::Part(format!("`{}` is not a sum; {remedy}", text.escape_debug())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn killer(givens: &str, labels: &str, sums: &str) -> Result<Puzzle, String> {
        format!("killer~{givens:.<81}~{labels:.<81}~{sums}").parse().map_err(|error: ParseCodeError| error.to_string())
    }

    #[test]
    fn labels_are_put_in_order_and_gaps_are_kept() {
        let code = killer("5", "ZZ.77....Z", "12, -").unwrap().to_string();
        assert_eq!(code, format!("killer~{:.<81}~{:.<81}~12,-", "5", "aa.bb....a"));
        assert_eq!(killer("", "", "").unwrap().to_string().parse::<Puzzle>().unwrap().constraints(), []);
    }

    #[test]
    fn a_bad_code_names_its_fault() {
        let fault = |labels, sums| killer("", labels, sums).unwrap_err();
        assert!(fault("aabb", "3").contains("2 cages and 1 sums"));
        assert!(fault("aa", "x").contains("`x` is not a sum"));
        assert!(fault("a!", "3").contains("`!` is not a cage label"));
        assert!(fault("aba", "3,4").contains("the cage at row 1, column 1 is in pieces"));
        assert!(fault("........aa", "3").contains("in pieces"));
        assert!(format!("killer~{:.<81}", "").parse::<Puzzle>().unwrap_err().to_string().contains("cages are missing"));
    }

    #[test]
    fn a_broken_cage_is_named_with_its_place() {
        let clash = |givens, labels, sums| killer(givens, labels, sums).unwrap().clash();
        assert!(clash("", ".aa", "18").unwrap().starts_with("the cage at row 1, column 2 has the sum 18, which no 2"));
        assert!(clash("9", "aa", "5").unwrap().ends_with("cannot make with its givens"));
        assert!(clash("", "aaaaaaaaaa", "-").unwrap().contains("has 10 cells"));
        assert!(clash("..5.........5", "..aa........a", "-").unwrap().contains("repeats in a cage"));
        assert_eq!(clash("4", "aa", "5"), None);
    }
}
