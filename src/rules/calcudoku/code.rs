//! A calcudoku's part of a code: a cage label for each cell, and a clue for each cage.

use std::fmt;

use super::{ArithmeticCage, MOST_CELLS, Operator};
use crate::model::{Cell, Figure, ParseCodeError, Puzzle, labels};
use crate::rules::{CodeParts, Constraint};

const LETTERS: &str = "`a` for +, `s` for −, `m` for × or `d` for ÷";

pub(super) fn parse(figure: &Figure, parts: CodeParts) -> Result<Vec<Constraint>, ParseCodeError> {
    let fault = |text: String| Err(ParseCodeError::Part(text));
    let (Some(labels), Some(clues)) = (parts.next(), parts.next()) else {
        let remedy = "after the cells, write `~`, a cage label for each cell, `~` and the targets";
        return fault(format!("the cages are missing; {remedy}"));
    };
    let groups = labels::parse(figure, labels.trim(), "cage")?;
    if let Some(cell) = figure.cells().find(|cell| !groups.iter().any(|cells| cells.contains(cell))) {
        let place = figure.position(cell);
        return fault(format!("the cell at {place} is in no cage; put it in one, or give it a label of its own"));
    }
    let clues = Vec::from_iter(clues.trim().split_terminator(',').map(str::trim));
    if clues.len() != groups.len() {
        let (cages, targets) = (groups.len(), clues.len());
        return fault(format!("the code has {cages} cages and {targets} targets; write one target for each cage"));
    }
    let constraint = |(cells, clue): (Vec<Cell>, &str)| {
        let place = figure.position(cells[0]);
        let cage = parse_cage(figure, cells, clue).map(Constraint::Arithmetic);
        cage.map_err(|cause| ParseCodeError::Part(format!("the cage at {place} {cause}")))
    };
    groups.into_iter().zip(clues).map(constraint).collect()
}

/// The error completes a sentence that begins with the cage.
fn parse_cage(figure: &Figure, cells: Vec<Cell>, clue: &str) -> Result<ArithmeticCage, String> {
    let (size, shown) = (cells.len(), clue.escape_debug());
    if size > MOST_CELLS {
        return Err(format!("has {size} cells, and the limit is {MOST_CELLS}; check the labels"));
    } else if !figure.is_connected(&cells) {
        return Err("is in pieces; join its cells edge to edge".into());
    }
    let operator = clue.chars().next_back().and_then(Operator::of_letter);
    let mut number = clue.chars();
    if operator.is_some() {
        number.next_back();
    }
    let number = Some(number.as_str().trim_end()).filter(|number| number.bytes().all(|byte| byte.is_ascii_digit()));
    let Some(target) = number.and_then(|number| number.parse().ok()) else {
        return Err(format!("has `{shown}`, which is not a target; write a whole number, and then {LETTERS}"));
    };
    let operator = match (operator, size) {
        (Some(two_cells @ (Operator::Subtract | Operator::Divide)), 1 | 3..) => {
            let (sign, cells) = (two_cells.sign(), if size == 1 { "one cell".into() } else { format!("{size} cells") });
            return Err(format!(
                "has {cells} and the target {target}{sign}, but − and ÷ are for two cells only; \
                 check its labels and its letter, since gridpress has no rule for a longer difference or quotient"
            ));
        }
        (None, 2..) => {
            return Err(format!("has {size} cells and no operator; after its target {target}, write {LETTERS}"));
        }
        // The sum or the product of one digit is that digit.
        (_, 1) => None,
        _ => operator,
    };
    Ok(ArithmeticCage { cells: cells.into(), target, operator })
}

pub(super) fn write(puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "~{}", labels::write(puzzle.figure(), puzzle.arithmetic_cages().map(|cage| &*cage.cells)))?;
    for (index, cage) in puzzle.arithmetic_cages().enumerate() {
        write!(f, "{}{}", if index == 0 { '~' } else { ',' }, cage.target)?;
        cage.operator.into_iter().try_for_each(|operator| write!(f, "{}", operator.letter()))?;
    }
    Ok(())
}

impl Operator {
    /// Its letter in a code.
    fn letter(self) -> char {
        ['a', 's', 'm', 'd'][self as usize]
    }

    /// The operator with this letter, or with this sign as people type it.
    pub(super) fn of_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            'a' | '+' => Some(Self::Add),
            's' | '−' | '-' => Some(Self::Subtract),
            'm' | '×' | 'x' | '*' => Some(Self::Multiply),
            'd' | '÷' | '/' => Some(Self::Divide),
            _ => None,
        }
    }
}
