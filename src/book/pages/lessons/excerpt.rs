//! The examples that show the rules on the rules page.

use std::collections::{BTreeMap, HashSet};
use std::mem::discriminant;

use super::search::{FIRST_SEED, MOST_SEEDS};
use super::{Diagram, Example, Window};
use crate::language::{Narrator, Phrases, Symbols};
use crate::marks::{Ink, Mark, Role, Shape};
use crate::model::{Id, Level, Variant};
use crate::offer::generate;
use crate::rules::Rule;

/// For each of `variants`, the examples of each of its rules.
pub(crate) fn rule_examples(
    variants: &[Variant],
    words: &Phrases,
    symbols: &Symbols,
) -> BTreeMap<Variant, Vec<Vec<Example>>> {
    let of_variant = |&variant: &Variant| {
        let listed = variant.listed();
        let narrator = Narrator { words, figure: listed.figure(), symbols };
        (variant, variant.rules().iter().map(|&rule| rule.taught().examples(rule, listed, narrator)).collect())
    };
    variants.iter().map(of_variant).collect()
}

/// Two boxes of a solved puzzle, or a whole band of them if the rule has labels outside the figure. A puzzle that is
/// no sudoku has a piece of about that size.
///
/// Of a few puzzles, it is the piece that shows the most kinds of mark, and then the most cells with a mark.
pub(super) fn solved(rule: Rule, variant: Variant) -> Diagram {
    let (shape, size) = (variant.figure().shape(), variant.figure().side() as u8);
    let (height, width) = match rule.drawn().labels().outside {
        _ if !shape.is_sudoku() => (3, size.min(6)),
        [] => (shape.box_height, 2 * shape.box_width),
        _ => (shape.box_height, size),
    };
    let windows = (0..=size - height)
        .step_by(height.into())
        .flat_map(|top| [0, size - width].map(|left| Window { top, left, bottom: top + height, right: left + width }));
    let seeds = (FIRST_SEED..).take(MOST_SEEDS);
    let puzzles = seeds.filter_map(|seed| generate(Id::new(variant, Level::Gentle, seed)).ok());
    let excerpts = puzzles.take(3).flat_map(|verified| {
        let digits = Vec::from_iter(verified.solution().digits().iter().copied().map(Some));
        let full = verified.puzzle().clone().with_cells(digits);
        windows.clone().map(move |window| {
            let mut diagram = Diagram::of_givens(&full, window);
            // A reader could not check a clue that is cut off.
            let is_whole = |mark: &Mark| mark.cells.iter().all(|&cell| window.contains(full.figure().position(cell)));
            diagram.marks.retain(|mark| mark.role == Role::Unit || is_whole(mark));
            diagram
        })
    });
    excerpts.max_by_key(richness).expect("every variant offers gentle puzzles")
}

/// The number of different looks among a diagram's clues, and the number of cells in those clues.
fn richness(diagram: &Diagram) -> (usize, usize) {
    let clues = diagram.marks.iter().filter(|mark| mark.role == Role::Clue);
    let ink = |mark: &Mark| match mark.shape {
        Shape::Disc { ink, .. } | Shape::Area { ink, .. } => ink,
        _ => Ink::Black,
    };
    let looks = HashSet::<_>::from_iter(clues.clone().map(|mark| (discriminant(&mark.shape), ink(mark) as u8)));
    (looks.len(), clues.map(|mark| mark.cells.len()).sum())
}
