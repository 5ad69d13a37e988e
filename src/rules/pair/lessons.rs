//! The lessons of a rule about pairs: one for each technique that it uses.

use super::PairRule;
use crate::book::lessons::{Scene, Taught, Topic};
use crate::language::Moment;
use crate::logic::Technique;
use crate::marks::Shape;
use crate::model::{DigitSet, Level};
use crate::rules::Rule;

impl Taught for PairRule {
    fn topics(&self, _: Rule) -> Vec<Topic> {
        self.techniques.iter().map(|&(technique, lesson)| Topic::named(lesson, technique, is_clear)).collect()
    }

    /// The examples come from expert puzzles, since at easier levels the givens do most of the work. A tough puzzle
    /// will do if the recipe drops every spare clue.
    fn level(&self) -> Level {
        if self.thin.is_some() { Level::Tough } else { Level::Expert }
    }

    /// The diagram has smaller dots than a puzzle, since they would cover the notes. It leaves out the marks on its
    /// rim, which would cover the numbers of the rows and columns.
    fn scene(&self, moment: &Moment) -> Option<Scene> {
        let (mut scene, figure) = (Scene::of_clue(moment), moment.board.figure());
        scene.marks.retain(|mark| mark.cells.iter().all(|&cell| scene.window.contains(figure.position(cell))));
        for mark in &mut scene.marks {
            if let Shape::Disc { diameter, .. } = &mut mark.shape {
                *diameter *= 0.6;
            }
        }
        Some(scene)
    }
}

/// Whether a step shows the whole point of its technique, and is short to tell.
fn is_clear(moment: &Moment) -> bool {
    let struck = moment.struck().iter().fold(DigitSet::EMPTY, |all, &(_, digits)| all | digits);
    match moment.step.technique {
        // With only four digits, a cell that loses several has just one left, and the step places that.
        Technique::MarkBesideDigit if moment.board.figure().size() == 4 => !struck.is_empty(),
        Technique::MarkBesideDigit | Technique::MissingMark => struck.has_several(),
        Technique::SignRange => moment.struck().len() == 3 && moment.clue_cells().len() == 3 && turns_corner(moment),
        Technique::MarkNotes => moment.step.digits.len() <= 3,
        // A futoshiki's line has fewer signs than a greater-than sudoku's box, so a shorter chain must do.
        Technique::SignChain if moment.board.figure().is_latin_square() => moment.step.witnesses.len() == 2,
        Technique::MarkRun | Technique::SignChain => matches!(moment.step.witnesses.len(), 3 | 4),
        _ => !struck.is_empty(),
    }
}

fn turns_corner(moment: &Moment) -> bool {
    let &[first, .., last] = moment.clue_cells() else { return false };
    moment.board.figure().common_unit(0, first, last).is_none()
}
