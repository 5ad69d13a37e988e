//! A step put into words: what to write or strike out, and why.

use std::fmt::Display;

use super::{Moment, Phrases};
use crate::logic::{Board, Step, Technique};
use crate::model::{Cell, Digit, DigitSet, Figure, UnitId};

/// Tells the steps of one figure in one language.
#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub words: &'a Phrases,
    pub figure: &'a Figure,
}

impl Narrator<'_> {
    /// A placement and then its reason, or a pattern and then what it strikes out.
    pub fn tell(&self, moment: &Moment) -> String {
        let sentences = match moment.placed() {
            Some((cell, digit)) => [
                self.say("step.write", &[("digit", &digit), ("in_cell", &self.in_cell_and_grids(cell))]),
                self.single(moment, cell, digit),
            ],
            None => [self.pattern(moment), self.strikes(moment.struck())],
        };
        sentences.join(" ")
    }

    /// The same, after the name of the technique.
    pub fn name_and_tell(&self, moment: &Moment) -> String {
        let technique = self.words.technique(moment.step.technique);
        self.say("step.named", &[("technique", &technique), ("sentences", &self.tell(moment))])
    }

    /// What each of a shared cell's two grids allows in it.
    pub fn allowances(&self, board: &Board, cell: Cell, grids: [usize; 2]) -> String {
        let [in_first, in_second] = grids.map(|grid| self.in_grid(grid));
        let [first, second] = grids.map(|grid| self.words.all_of(board.allowed_in(grid, cell)));
        self.say(
            "step.shared-cell",
            &[("in_first", &in_first), ("first", &first), ("in_second", &in_second), ("second", &second)],
        )
    }

    /// A phrase as a sentence, which begins with a capital even where it begins with a place.
    pub(super) fn say(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let phrase = self.words.fill(key, values);
        let mut letters = phrase.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    fn single(&self, Moment { board, step }: &Moment, cell: Cell, digit: Digit) -> String {
        match step.technique {
            Technique::FullHouse => self.say("step.full-house", &[("in_unit", &self.in_unit(step.units[0]))]),
            Technique::HiddenSingleBox | Technique::HiddenSingleLine => self.hidden_single(step, digit),
            Technique::SharedCell => self.allowances(board, cell, [step.grids[0], step.grids[1]]),
            Technique::Trial => self.say("step.trial", &[("digits", &self.words.all_of(step.digits))]),
            _ => self.naked_single(step),
        }
    }

    fn hidden_single(&self, step: &Step, digit: Digit) -> String {
        let key = match (step.witnesses.is_empty(), step.struck_earlier.is_empty()) {
            (false, true) => "step.hidden-single",
            (false, false) => "step.hidden-single-partly-struck",
            (true, _) => "step.hidden-single-struck",
        };
        let in_unit = self.in_unit(step.units[0]);
        let in_cells = self.in_cells(step.witnesses.iter().copied());
        let in_struck = self.in_cells(step.struck_earlier.iter().map(|&(cell, _)| cell));
        self.say(key, &[("digit", &digit), ("in_unit", &in_unit), ("in_cells", &in_cells), ("in_struck", &in_struck)])
    }

    fn naked_single(&self, step: &Step) -> String {
        let struck: DigitSet = step.struck_earlier.iter().flat_map(|&(_, digits)| digits).collect();
        let seen = self.figure.digits() - step.digits - struck;
        let key = match (seen.is_empty(), struck.is_empty()) {
            (true, _) => "step.naked-single-struck",
            (false, false) => "step.naked-single-partly-struck",
            (false, true) if step.grids.len() > 1 => "step.naked-single-two-grids",
            (false, true) => "step.naked-single",
        };
        self.say(key, &[("seen", &self.words.all_of(seen)), ("struck", &self.words.all_of(struck))])
    }

    fn pattern(&self, moment: &Moment) -> String {
        let step = &moment.step;
        if let Some(sandwich) = &step.sandwich {
            return self.sandwich(moment, sandwich);
        }
        let digits = self.words.all_of(step.digits);
        let in_unit = self.in_unit(step.units[0]);
        let in_cells = self.in_cells(step.witnesses.iter().copied());
        let subset = |key| self.say(key, &[("digits", &digits), ("in_unit", &in_unit), ("in_cells", &in_cells)]);
        match step.technique {
            Technique::CarryOver => self.say(
                "step.carry-over",
                &[("digit", &digits), ("in_cell", &in_cells), ("in_grid", &self.in_grid(step.grids[0]))],
            ),
            Technique::Pointing | Technique::Claiming => {
                let in_other = self.in_unit(step.units[1]);
                self.say(
                    "step.locked",
                    &[("digit", &digits), ("in_unit", &in_unit), ("in_cells", &in_cells), ("in_other", &in_other)],
                )
            }
            Technique::NakedPair | Technique::NakedTriple => subset("step.naked-subset"),
            Technique::HiddenPair | Technique::HiddenTriple => subset("step.hidden-subset"),
            Technique::XWing | Technique::Swordfish => self.fish(step),
            Technique::XyWing => self.xy_wing(moment),
            other => unreachable!("a {other} step places a digit or has a sandwich"),
        }
    }

    fn fish(&self, step: &Step) -> String {
        let in_lines = |lines: &[UnitId]| {
            self.in_lines(self.figure[lines[0]].kind, lines.iter().map(|&line| self.figure[line].cells[0]))
        };
        let (base, cover) = step.units.split_at(step.units.len() / 2);
        let in_base = self.of_grid(in_lines(base), step.grids[0]);
        let digit = self.words.all_of(step.digits);
        self.say("step.fish", &[("digit", &digit), ("in_base", &in_base), ("in_cover", &in_lines(cover))])
    }

    fn xy_wing(&self, Moment { board, step }: &Moment) -> String {
        let (pivot, wings) = (step.witnesses[0], [step.witnesses[1], step.witnesses[2]]);
        let [x, y] = wings.map(|wing| self.words.all_of(board.candidates(wing) & board.candidates(pivot)));
        let z = self.words.all_of(step.digits - board.candidates(pivot));
        let [in_first, in_second] = wings.map(|wing| self.in_cells([wing]));
        let in_pivot = self.of_grid(self.in_cells([pivot]), step.grids[0]);
        self.say(
            "step.xy-wing",
            &[
                ("in_pivot", &in_pivot),
                ("in_first", &in_first),
                ("in_second", &in_second),
                ("x", &x),
                ("y", &y),
                ("z", &z),
            ],
        )
    }

    /// Cells that lose the same digits are named together.
    fn strikes(&self, strikes: &[(Cell, DigitSet)]) -> String {
        let mut losses = Vec::new();
        for &(_, digits) in strikes {
            if !losses.contains(&digits) {
                losses.push(digits);
            }
        }
        let clause = |lost: DigitSet| {
            let cells = strikes.iter().filter(|&&(_, digits)| digits == lost).map(|&(cell, _)| cell);
            self.words.fill("step.notes", &[("digits", &self.words.all_of(lost)), ("in_cells", &self.in_cells(cells))])
        };
        let clauses: Vec<_> = losses.into_iter().map(clause).collect();
        self.say("step.strike", &[("notes", &clauses.join(self.words.get("list.clauses")))])
    }
}
