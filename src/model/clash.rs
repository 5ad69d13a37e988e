//! Faults that a puzzle's givens show without any solving.

use super::{Cell, Digit, DigitSet, Puzzle, Unit};
use crate::rules::{Cage, Primitive};

impl Puzzle {
    /// How the givens break a rule, if they do.
    pub(crate) fn clash(&self) -> Option<String> {
        let repeat = self.figure().units().find_map(|unit| self.repeat_in(unit.kind.name(), &unit.cells));
        repeat.or_else(|| self.rules().iter().find_map(|rule| rule.definition().clash(self)))
    }

    /// A [`Self::clash`], or else a reason for having no solution that a reader can check in one step.
    pub(crate) fn contradiction(&self) -> Option<String> {
        self.clash()
            .or_else(|| self.wrong_total())
            .or_else(|| self.figure().cells().find_map(|cell| self.cell_without_digit(cell)))
            .or_else(|| self.figure().units().find_map(|unit| self.digit_without_cell(unit)))
            .or_else(|| self.rules().iter().find_map(|rule| rule.definition().beyond_reach(self)))
    }

    /// Cages that fill the grid, or a unit, must add up to what its digits do.
    fn wrong_total(&self) -> Option<String> {
        let (figure, primitives) = (self.figure(), self.primitives());
        let sums = Primitive::disjoint_sums(&primitives);
        let fault = |what: &str, cells: &[Cell]| {
            let inside = sums.iter().filter(|(summed, _)| summed.iter().all(|cell| cells.contains(cell)));
            let found: usize = inside.clone().map(|&(_, sum)| usize::from(sum)).sum();
            let wanted = usize::from(figure.digits().sum()) * cells.len() / figure.size();
            let is_filled = inside.map(|(summed, _)| summed.len()).sum::<usize>() == cells.len();
            (is_filled && found != wanted)
                .then(|| format!("the sums of the cages in {what} make {found}, not {wanted}"))
        };
        // A kakuro's rows have gaps, so its grid has no known total.
        let in_grid = fault("the grid", &Vec::from_iter(figure.cells())).filter(|_| !figure.shape().has_blocks());
        let in_unit = figure.units().find_map(|unit| fault(&format!("{} {}", unit.kind, unit.index + 1), &unit.cells));
        in_grid.into_iter().chain(in_unit).reduce(|in_grid, in_unit| format!("{in_grid}; {in_unit}"))
    }

    /// The given of `cell`, or else the digits that no given in one of its units rules out.
    fn candidates(&self, cell: Cell) -> DigitSet {
        let is_seen = |digit| {
            self.figure().units_of(cell).flat_map(|unit| &unit.cells).any(|&other| self.given(other) == Some(digit))
        };
        let fits = |&digit: &Digit| self.given(cell).map_or_else(|| !is_seen(digit), |given| given == digit);
        self.figure().digits().into_iter().filter(fits).collect()
    }

    fn cell_without_digit(&self, cell: Cell) -> Option<String> {
        let place = self.figure().position(cell);
        self.candidates(cell).is_empty().then(|| format!("the givens leave no digit for the cell at {place}"))
    }

    fn digit_without_cell(&self, unit: &Unit) -> Option<String> {
        let possible: DigitSet = unit.cells.iter().flat_map(|&cell| self.candidates(cell)).collect();
        let digit = self.figure().digits().into_iter().find(|&digit| !possible.contains(digit))?;
        let start = self.figure().position(unit.cells[0]);
        Some(format!("the givens leave no place for a {digit} in the {} that starts at {start}", unit.kind))
    }

    /// Whether `cells` might make `sum` with different `digits`. It is a quick test: in some combination, each cell
    /// must have a candidate, and each digit must have a cell.
    pub(crate) fn can_make(&self, cells: &[Cell], digits: DigitSet, sum: u16) -> bool {
        let candidates = Vec::from_iter(cells.iter().map(|&cell| self.candidates(cell)));
        Cage::sets(digits, cells.len(), sum).into_iter().any(|set| {
            candidates.iter().all(|own| set.into_iter().any(|digit| own.contains(digit)))
                && set.into_iter().all(|digit| candidates.iter().any(|own| own.contains(digit)))
        })
    }

    /// Names two equal givens among `cells`, which make up a `what`.
    pub(crate) fn repeat_in(&self, what: &str, cells: &[Cell]) -> Option<String> {
        cells.iter().enumerate().find_map(|(place, &cell)| {
            let digit = self.given(cell)?;
            let &twin = cells[place + 1..].iter().find(|&&other| self.given(other) == Some(digit))?;
            let [first, second] = [cell, twin].map(|cell| self.figure().position(cell));
            Some(format!("the digit {digit} repeats in a {what}: at {first} and at {second}"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_is_named_with_its_places() {
        let puzzle: Puzzle = format!("{:.<81}", "5.........5").parse().unwrap();
        assert_eq!(puzzle.clash().unwrap(), "the digit 5 repeats in a box: at row 1, column 1 and at row 2, column 2");
    }

    #[test]
    fn a_contradiction_of_one_step_is_named() {
        let sandwich = |cells: &str, clue| format!("{cells:.<81}:{clue},-,-,-,-,-,-,-,-:-,-,-,-,-,-,-,-,-");
        for (code, reason) in [
            ("4x4~123....4........".to_owned(), "no digit for the cell at row 1, column 4"),
            ("4x4~12...3..........".to_owned(), ""),
            (format!("{:.<81}", "123.........4...........4.."), "no place for a 4 in the row that starts at row 1"),
            (format!("killer~{:.<81}~{:.<81}~20,26", "", "aaaabbbbb"), "the cages in row 1 make 46, not 45"),
            (format!("killer~{:.<81}~{:.<81}~3", "..1", "aa"), "sum 3, which the givens around it rule out"),
            (sandwich("1..9", 20), "row 1 has the clue 20, which it cannot make"),
            (sandwich("....1", 22), "row 1 has the clue 22, which it cannot make"),
            (sandwich("....1", 21), ""),
            (sandwich("19", 0), ""),
        ] {
            let found = code.parse::<Puzzle>().unwrap().contradiction().unwrap_or_default();
            assert!(found.contains(reason) && found.is_empty() == reason.is_empty(), "{code}: {found}");
        }
    }

    #[test]
    fn no_sound_puzzle_has_a_contradiction() {
        let codes = include_str!("../../tests/data/vectors.txt").lines().filter_map(|line| line.split(' ').nth(1));
        let puzzles = Vec::from_iter(codes.filter_map(|code| code.parse::<Puzzle>().ok()));
        assert!(puzzles.len() > 100);
        puzzles.iter().for_each(|puzzle| assert_eq!(puzzle.contradiction(), None, "{puzzle}"));
    }
}
