//! A puzzle's hint: where to begin, what to look for at its hardest point, and a digit that leads past that.

mod hardest;
#[cfg(test)]
mod tests;

use serde::Serialize;

use self::hardest::HardestStep;
use super::audience::Voice;
use super::lessons::has_childrens_lessons;
use crate::language::{Moment, hint};
use crate::verify::Verified;

#[derive(Serialize)]
pub(super) struct Hint {
    number: usize,
    /// None for a puzzle with no empty cell.
    parts: Option<Parts>,
    /// What its reader must know of its figure and rules.
    terms: Vec<String>,
}

#[derive(Serialize)]
struct Parts {
    /// The first cell that the path fills.
    start: String,
    technique: String,
    place: String,
    /// The digit that leads past the hardest step, and its cell.
    digit: String,
    cell: String,
}

impl Hint {
    pub fn new(number: usize, verified: &Verified, voice: Voice) -> Self {
        let (puzzle, path) = (verified.puzzle(), Moment::path(verified));
        let narrator = voice.narrator(puzzle.figure());
        let start = path.iter().find_map(Moment::placed);
        let parts = start.zip(HardestStep::of(&path)).map(|((start, _), hardest)| {
            let (cell, digit) = hardest.way_past(verified.solution());
            let technique = if voice.is_for_children && has_childrens_lessons(puzzle.variant()) {
                hint::childrens_technique(&narrator, hardest.moment)
            } else {
                narrator.technique(hardest.moment)
            };
            Parts {
                start: narrator.short_cell(start),
                technique: technique.to_owned(),
                place: hint::whereabouts(&narrator, hardest.moment),
                digit: narrator.digits([digit]),
                cell: narrator.short_cell(cell),
            }
        });
        Self { number, parts, terms: narrator.terms(puzzle.variant().rules()) }
    }
}
