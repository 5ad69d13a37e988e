//! A step as a printed hint tells it: what to look for and where, in words that need only the printed grid.

use super::{Moment, Narrator};
use crate::logic::{Effect, Grounds, Technique};
use crate::model::{Cell, DigitSet, Position, Unit, UnitKind};

/// A pattern of more cells is named by its units, or by its two ends.
const MOST_CELLS: usize = 4;

/// A children's book teaches the singles under other names. These are the phrases that hold those names.
const CHILDRENS_LESSONS: [(Technique, &str); 4] = [
    (Technique::FullHouse, "lesson-title.last-gap"),
    (Technique::HiddenSingleBox, "lesson-title.only-place"),
    (Technique::HiddenSingleLine, "lesson-title.only-place"),
    (Technique::NakedSingle, "lesson-title.only-fit"),
];

/// The name of a step's technique in the lessons for small grids.
pub(crate) fn childrens_technique<'a>(narrator: &Narrator<'a>, moment: &Moment) -> &'a str {
    let name = narrator.technique(moment);
    let lesson = CHILDRENS_LESSONS.iter().find(|&&(technique, _)| narrator.words.technique(technique) == name);
    lesson.map_or(name, |(_, title)| narrator.words.get(&narrator.words.key_for(title, narrator.figure)))
}

/// Where to look for a step, such as "with 3 and 7 in row 4". For a trial, it says that there is nothing to find.
pub(crate) fn whereabouts(narrator: &Narrator, moment: &Moment) -> String {
    let step = &moment.step;
    if step.technique == Technique::Trial {
        return narrator.words.get("hints.trial").to_owned();
    }
    if let Some(place) = moment.told().and_then(|rule| rule.whereabouts(narrator, moment)) {
        return place;
    }
    let with = |digits: DigitSet, place: String| match step.effect {
        Effect::Place { .. } => place,
        Effect::Strike(_) => {
            narrator.words.fill("hints.with", &[("digits", &narrator.digits(digits)), ("in_place", &place)])
        }
    };
    let units = Vec::from_iter(moment.units());
    match &step.grounds {
        Grounds::Units => with(step.digits, in_pattern(narrator, moment)),
        Grounds::Clue(clue) if !clue.cells.is_empty() => along(narrator, clue.cells.clone()),
        Grounds::Clue(_) | Grounds::Leftovers(_) => in_units(narrator, &units),
        Grounds::HiddenWindow(window) => with(step.digits, at_cells(narrator, &window.cells[..1])),
        Grounds::Chain(links) => {
            with(DigitSet::of(links[0].digit), along(narrator, links.iter().map(|link| link.cell).collect()))
        }
        Grounds::Supposition(supposition) => {
            let supposed = supposition.links[0];
            with(DigitSet::of(supposed.digit), at_cells(narrator, &[supposed.cell]))
        }
    }
}

fn in_pattern(narrator: &Narrator, moment: &Moment) -> String {
    let (units, cells) = (Vec::from_iter(moment.units()), &moment.step.witnesses);
    match units[..] {
        [] => at_cells(narrator, &Vec::from_iter(moment.starting_cell())),
        [_, _, ..] if cells.len() <= MOST_CELLS => at_cells(narrator, cells),
        // A step lists the units that hold its pattern before those that cross it, and only the former are named.
        [first, ..] => in_units(narrator, &units[..units.iter().take_while(|unit| unit.kind == first.kind).count()]),
    }
}

/// The cells of a short chain or clue, or the ends of a long one.
fn along(narrator: &Narrator, mut cells: Vec<Cell>) -> String {
    cells.dedup();
    match cells[..] {
        [first, .., last] if cells.len() > MOST_CELLS => narrator
            .words
            .fill("hints.chain", &[("first", &narrator.short_cell(first)), ("last", &narrator.short_cell(last))]),
        _ => at_cells(narrator, &cells),
    }
}

/// "at R1C2 and R1C7"
fn at_cells(narrator: &Narrator, cells: &[Cell]) -> String {
    narrator
        .words
        .fill("hints.at", &[("cells", &narrator.words.all_of(cells.iter().map(|&cell| narrator.short_cell(cell))))])
}

/// One unit, some parallel lines, or boxes or regions side by side.
fn in_units(narrator: &Narrator, units: &[&Unit]) -> String {
    let first = units[0];
    if first.kind == UnitKind::Box && (units.len() > 1 || narrator.figure.has_overlaps()) {
        in_block(narrator, units)
    } else if units.len() > 1 && first.kind.is_line() {
        narrator.of_grid(narrator.in_lines(first.kind, units.iter().map(|line| line.cells[0])), first.grid)
    } else if units.len() > 1 && first.kind == UnitKind::Region {
        let cells = narrator.words.all_of(units.iter().map(|region| narrator.short_cell(region.cells[0])));
        narrator.words.fill("place.regions", &[("cells", &cells)])
    } else {
        narrator.in_unit(first.id)
    }
}

/// "in rows 1–3, columns 4–9", which needs no grid's name.
fn in_block(narrator: &Narrator, boxes: &[&Unit]) -> String {
    let span = |line: fn(Position) -> u8| {
        let lines = boxes.iter().flat_map(|unit| &unit.cells).map(|&cell| line(narrator.figure.position(cell)) + 1);
        format!("{}–{}", lines.clone().fold(u8::MAX, u8::min), lines.fold(0, u8::max))
    };
    narrator.words.fill("hints.block", &[("rows", &span(|at| at.row)), ("columns", &span(|at| at.column))])
}
