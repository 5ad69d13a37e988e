//! Faults that a puzzle's givens show without any solving.

use super::{Cell, Puzzle};

impl Puzzle {
    /// A reason, plain to see, why the puzzle has no solution.
    pub(crate) fn clash(&self) -> Option<String> {
        let repeat = self.figure().units().find_map(|unit| self.repeat_in(unit.kind.name(), &unit.cells));
        repeat.or_else(|| self.rules().iter().find_map(|rule| rule.definition().clash(self)))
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
}
