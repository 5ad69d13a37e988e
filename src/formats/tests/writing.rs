//! What the writers write.

use std::collections::HashMap;

use super::*;
use crate::formats::error::NoForm;
use crate::formats::{link, lp, picture, sdk};
use crate::model::DigitSet;
use crate::rules::Primitive;

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    let (samurai, _) = frozen(Variant::Samurai);
    assert!(sdk(&samurai, None, None).unwrap_err().to_string().starts_with("a samurai puzzle has no sdk form"));
    assert!(link(&samurai, "", None, None).unwrap_err().to_string().starts_with("a samurai puzzle has no link form"));
    assert_eq!(sdk(&frozen(Variant::Sandwich).0, None, None), Err(NoForm::Sdk(Variant::Sandwich)));
    assert_eq!(sdk(&frozen(Variant::Killer).0, None, None), Err(NoForm::Sdk(Variant::Killer)));
}

#[test]
fn a_link_states_the_setters_rules_or_else_ours() {
    let rules = |stated| entry(&link(&frozen(Variant::Sandwich).0, "Rye", None, stated).unwrap()).rules.unwrap();
    assert!(rules(None).contains("between the 1 and the 9"));
    assert_eq!(rules(Some("Sums lie between 2 and 8.")), "Sums lie between 2 and 8.");
}

#[test]
fn clues_stand_in_line_with_their_cells() {
    let drawing = picture(&format!("{:.<81}{CLUES}", "12..5...9").parse().unwrap(), None, Symbols::NUMBERS);
    let top = [
        " Σ    -  4  -     - 20  -     -  -  2",
        "   ┏━━━━━━━━━━━┯━━━━━━━━━━━┯━━━━━━━━━━━┓",
        " 0 ┃  1  2  ·  │  ·  5  ·  │  ·  ·  9  ┃",
        " - ┃  ·  ·  ·  │  ·  ·  ·  │  ·  ·  ·  ┃",
    ];
    assert_eq!(drawing.lines().take(4).collect::<Vec<_>>(), top);
    assert_reads(drawing.split_once('\n').unwrap().1, &["line 2: the drawing has lost some of its sandwich clues"]);
}

#[test]
fn heavy_lines_show_where_grids_end() {
    let (puzzle, solution) = frozen(Variant::Samurai);
    let drawing = picture(&puzzle, Some(&solution), Symbols::NUMBERS);
    assert_eq!(drawing.lines().nth(8), Some("┠───────┼───────╆━━━━━━━╋━━━━━━━╋━━━━━━━╅───────┼───────┨"));
    assert_reads(&drawing, &[&solution.to_string()]);
}

/// The values that the model's definitions give to its variables. The others are 0.
fn point(puzzle: &Puzzle, solution: &Solution) -> HashMap<String, i32> {
    let figure = puzzle.figure();
    let mut values = HashMap::new();
    for cell in figure.cells() {
        let place = figure.position(cell);
        values.insert(format!("x_{}_{}_{}", place.row + 1, place.column + 1, solution.digit(cell)), 1);
    }
    for primitive in puzzle.primitives() {
        if let Primitive::Combination { cells, combinations } = &primitive {
            let (digits, first) = (solution.digits_in(cells).collect(), figure.position(cells[0]));
            let number = combinations.iter().position(|&combination| combination == digits).unwrap() + 1;
            values.insert(format!("y_target_{}_{}_{number}", first.row + 1, first.column + 1), 1);
        }
        let Primitive::Line { cells, patterns } = primitive else { continue };
        let fits =
            |pattern: &[DigitSet]| solution.digits_in(&cells).zip(pattern).all(|(digit, set)| set.contains(digit));
        let number = patterns.iter().position(|pattern| fits(pattern)).unwrap() + 1;
        let [first, last] = [cells[0], cells[cells.len() - 1]].map(|cell| figure.position(cell));
        let ends = [first.row, first.column, last.row, last.column].map(|index| (index + 1).to_string());
        values.insert(format!("y_line_{}_{number}", ends.join("_")), 1);
    }
    values
}

/// The names of the constraints of `program` that `values` break.
fn broken(program: &str, values: &HashMap<String, i32>) -> Vec<String> {
    let constraints = program.split_once("Subject To").unwrap().1.split_once("Binary").unwrap().0;
    let mut words = constraints.split_whitespace();
    let (mut broken, mut name, mut total, mut factor) = (Vec::new(), "", 0, 1);
    while let Some(word) = words.next() {
        match (word, word.parse::<i32>()) {
            ("=" | "<=" | ">=", _) => {
                let bound = words.next().unwrap().parse().unwrap();
                if total < bound && word != "<=" || total > bound && word != ">=" {
                    broken.push(name.to_owned());
                }
            }
            ("+", _) => factor = 1,
            ("-", _) => factor = -1,
            (_, Ok(number)) => factor *= number,
            _ if word.ends_with(':') => (name, total, factor) = (word.trim_end_matches(':'), 0, 1),
            _ => total += factor * values.get(word).unwrap_or(&0),
        }
    }
    broken
}

#[test]
fn the_solution_meets_every_constraint_but_the_cut() {
    for &variant in Variant::ALL {
        let (puzzle, solution) = frozen(variant);
        let program = lp(&puzzle, Some(&solution));
        assert_eq!(broken(&program, &point(&puzzle, &solution)), ["other_solution"]);
        assert!(program.lines().all(|line| line.len() <= 100));
    }
}

#[test]
fn a_cage_must_hold_the_combination_that_is_chosen() {
    let (puzzle, solution) = frozen(Variant::Calcudoku6);
    let mut values = point(&puzzle, &solution);
    let digit = solution.digits()[0];
    values.remove(&format!("x_1_1_{digit}"));
    assert!(broken(&lp(&puzzle, None), &values).contains(&format!("target_1_1_count_{digit}")));
}

#[test]
fn a_line_can_follow_no_other_pattern() {
    let (puzzle, solution) = frozen(Variant::Sandwich);
    let (program, mut values) = (lp(&puzzle, None), point(&puzzle, &solution));
    let of_first_row = |name: &&str| name.starts_with("y_line_1_1_1_9_");
    let patterns = Vec::from_iter(program.split_once("Binary").unwrap().1.split_whitespace().filter(of_first_row));
    let mut allowed = 0;
    for &chosen in &patterns {
        values.extend(patterns.iter().map(|&name| (name.to_owned(), i32::from(name == chosen))));
        allowed += usize::from(broken(&program, &values).is_empty());
    }
    assert_eq!((patterns.len() > 1, allowed), (true, 1));
}
