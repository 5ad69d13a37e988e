//! A step as a hint tells it: what to look for and where, in words that need only the printed grid.

use super::{Moment, Narrator};
use crate::logic::{Effect, Grounds, Link, Technique};
use crate::model::{Cell, DigitSet, Position, Unit, UnitKind};

/// A pattern of more cells is named by its units, or by its two ends.
const MOST_CELLS: usize = 4;

/// The lessons that teach children the singles, under other names.
const CHILDRENS_LESSONS: [(Technique, &str); 4] = [
    (Technique::FullHouse, "lesson-title.last-gap"),
    (Technique::HiddenSingleBox, "lesson-title.only-place"),
    (Technique::HiddenSingleLine, "lesson-title.only-place"),
    (Technique::NakedSingle, "lesson-title.only-fit"),
];

impl<'a> Narrator<'a> {
    /// "R3C4"
    pub fn short_cell(&self, cell: Cell) -> String {
        let Position { row, column } = self.figure.position(cell);
        self.words.fill("hints.cell", &[("row", &(row + 1)), ("column", &(column + 1))])
    }

    /// The name of a step's technique in the lessons for small grids.
    pub fn childrens_technique(&self, moment: &Moment) -> &'a str {
        let name = self.technique(moment);
        let lesson = CHILDRENS_LESSONS.iter().find(|&&(technique, _)| self.words.technique(technique) == name);
        lesson.map_or(name, |(_, title)| self.words.get(title))
    }

    /// "with 3 and 7 in row 4". A trial has nothing to find, and says so.
    pub fn whereabouts(&self, moment: &Moment) -> String {
        let step = &moment.step;
        if step.technique == Technique::Trial {
            return self.words.get("hints.trial").to_owned();
        }
        let with = |digits: DigitSet, place: String| match step.effect {
            Effect::Place { .. } => place,
            Effect::Strike(_) => {
                self.words.fill("hints.with", &[("digits", &self.digits(digits)), ("in_place", &place)])
            }
        };
        let units = Vec::from_iter(moment.units());
        match &step.grounds {
            Grounds::Units => with(step.digits, self.in_pattern(moment)),
            Grounds::Sandwich(_) | Grounds::Run(_) | Grounds::Leftovers(_) => self.in_units(&units),
            Grounds::Cage(cage) => self.words.fill("hints.cage", &[("cell", &self.short_cell(cage.cells[0]))]),
            Grounds::HiddenWindow(window) => with(step.digits, self.at_cells(&window.cells[..1])),
            Grounds::Chain(links) => with(DigitSet::of(links[0].digit), self.along(links)),
            Grounds::Supposition(supposition) => {
                let supposed = supposition.links[0];
                with(DigitSet::of(supposed.digit), self.at_cells(&[supposed.cell]))
            }
        }
    }

    fn in_pattern(&self, moment: &Moment) -> String {
        let (units, cells) = (Vec::from_iter(moment.units()), &moment.step.witnesses);
        match units[..] {
            [] => self.at_cells(&[moment.placed().expect("only a single has no unit").0]),
            [_, _, ..] if cells.len() <= MOST_CELLS => self.at_cells(cells),
            // The units that hold a pattern come before those that cross it.
            [first, ..] => self.in_units(&units[..units.iter().take_while(|unit| unit.kind == first.kind).count()]),
        }
    }

    /// A short chain's cells, or a long one's ends.
    fn along(&self, links: &[Link]) -> String {
        let mut cells = Vec::from_iter(links.iter().map(|link| link.cell));
        cells.dedup();
        match cells[..] {
            [first, .., last] if cells.len() > MOST_CELLS => {
                self.words.fill("hints.chain", &[("first", &self.short_cell(first)), ("last", &self.short_cell(last))])
            }
            _ => self.at_cells(&cells),
        }
    }

    /// "at R1C2 and R1C7"
    fn at_cells(&self, cells: &[Cell]) -> String {
        self.words.fill("hints.at", &[("cells", &self.words.all_of(cells.iter().map(|&cell| self.short_cell(cell))))])
    }

    /// One unit, some parallel lines, or boxes side by side.
    fn in_units(&self, units: &[&Unit]) -> String {
        let first = units[0];
        if first.kind == UnitKind::Box && (units.len() > 1 || self.figure.has_overlaps()) {
            self.in_block(units)
        } else if units.len() > 1 && first.kind.is_line() {
            self.of_grid(self.in_lines(first.kind, units.iter().map(|line| line.cells[0])), first.grid)
        } else {
            self.in_unit(first.id)
        }
    }

    /// "in rows 1–3, columns 4–9", which needs no grid's name.
    fn in_block(&self, boxes: &[&Unit]) -> String {
        let span = |line: fn(Position) -> u8| {
            let lines = boxes.iter().flat_map(|unit| &unit.cells).map(|&cell| line(self.figure.position(cell)) + 1);
            format!("{}–{}", lines.clone().fold(u8::MAX, u8::min), lines.fold(0, u8::max))
        };
        self.words.fill("hints.block", &[("rows", &span(|at| at.row)), ("columns", &span(|at| at.column))])
    }
}
