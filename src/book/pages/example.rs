//! The filled units that show a grid's rule on the rules page.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::drawing::{BLANK, Drawn, rows_of};
use crate::marks::{self, Layer};
use crate::model::{Cell, Id, Level, Puzzle, UnitKind, Variant};
use crate::offer::generate;

const CLASSIC: &str = "379426815654718293281359476815274639426193758937865142562947381143582967798631524";

/// It is drawn as an answer with no givens.
#[derive(Serialize)]
pub(super) struct GridExample {
    /// The variant as which it is drawn, which has the same units, and no rule if there is such a variant.
    variant: Variant,
    givens: char,
    filled: String,
    marks: Vec<Drawn>,
    /// The row and column of each cell to shade, beyond those that the figure shades itself.
    highlighted: BTreeSet<[u8; 2]>,
}

impl GridExample {
    /// For classic, and for each of `variants` that is one grid with units, unless its rules are all that sets it
    /// apart from classic.
    pub fn all(variants: &[Variant]) -> BTreeMap<Variant, Self> {
        let is_plain = |variant: &&Variant| {
            let figure = variant.figure();
            let has_one_set_of_units = !figure.has_overlaps() && !figure.shape().has_blocks();
            has_one_set_of_units && (variant.rules().is_empty() || figure.shape().units != [UnitKind::Box])
        };
        let plain = variants.iter().chain([&Variant::Classic]).filter(is_plain);
        plain.map(|&variant| (variant, Self::new(&full_grid(variant.without_rules())))).collect()
    }

    /// It shows the shaded units, or else a row, a column and any box or region.
    fn new(full: &Puzzle) -> Self {
        let figure = full.figure();
        let (size, marks) = (figure.size(), marks::of(full));
        let is_plain = marks.iter().all(|mark| mark.layer == Layer::Over);
        let lower_left = Cell::new(size * (size - 1));
        let from_right = if figure.is_latin_square() { 2 } else { figure.shape().box_width.into() };
        let units = figure.units().filter(|unit| match unit.kind {
            UnitKind::Diagonal | UnitKind::Window => true,
            UnitKind::Row => is_plain && unit.index == 1,
            UnitKind::Column => is_plain && unit.index == size - from_right,
            UnitKind::Box | UnitKind::Region => is_plain && unit.cells.contains(&lower_left),
        });
        let shown: BTreeSet<_> = units.flat_map(|unit| &unit.cells).collect();
        let highlighted = shown.iter().filter(|_| is_plain).map(|&&cell| figure.position(cell));
        Self {
            variant: full.variant(),
            givens: BLANK,
            filled: rows_of(figure, |cell| Some(full.given(cell).filter(|_| shown.contains(&cell))?.to_char())),
            marks: Drawn::all(marks),
            highlighted: highlighted.map(|at| [at.row, at.column]).collect(),
        }
    }
}

fn full_grid(variant: Variant) -> Puzzle {
    if variant == Variant::Classic {
        return CLASSIC.parse().expect("the example is a puzzle code");
    }
    // Books count their seeds from 1, so this gives away none of their answers.
    let verified = generate(Id::new(variant, Level::Gentle, 0)).expect("every variant offers this seed");
    let digits = verified.solution().digits().iter().copied().map(Some);
    verified.puzzle().clone().with_cells(Vec::from_iter(digits)).with_constraints([])
}
