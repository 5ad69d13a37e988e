//! A step put into words: what to write or strike out, and why.

use std::fmt::Display;

use super::{Moment, Phrases, sandwich};
use crate::logic::{Board, Step, Technique};
use crate::model::{Cell, DigitSet, Figure, Rule, UnitId};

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
                self.reason(moment),
            ],
            None => [self.reason(moment), self.strikes(moment.struck())],
        };
        sentences.join(" ")
    }

    /// What a reader of these rules' steps must know, besides `step.terms`.
    pub fn terms(&self, rules: &[Rule]) -> Vec<String> {
        let key = |rule: &Rule| match rule {
            Rule::Sandwich => None,
            Rule::Cage => Some("cage.terms"),
        };
        rules.iter().filter_map(key).map(|key| self.say(key, &[])).collect()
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

    fn reason(&self, moment: &Moment) -> String {
        use Technique::*;
        let step = &moment.step;
        match step.technique {
            CarryOver => self.carry_over(step),
            FullHouse => self.say("step.full-house", &[("in_unit", &self.in_unit(moment.unit().id))]),
            SharedCell => self.shared_cell(moment),
            HiddenSingleBox | HiddenSingleLine => self.hidden_single(moment),
            NakedSingle => self.naked_single(moment),
            Pointing | Claiming => self.locked(step),
            NakedPair | NakedTriple => self.subset("step.naked-subset", moment),
            HiddenPair | HiddenTriple => self.subset("step.hidden-subset", moment),
            XWing | Swordfish => self.fish(step),
            XyWing => self.xy_wing(moment),
            Trial => self.say("step.trial", &[("digits", &self.words.all_of(step.digits))]),
            SandwichCrusts | SandwichNotesCrusts => self.sandwich(moment, sandwich::crusts),
            SandwichSum | SandwichOutside => self.sandwich(moment, sandwich::sum),
            SandwichNotesSum | SandwichCases => self.sandwich(moment, sandwich::fit),
            CageLastCell => self.last_in_cage(moment),
            CageOneSet | CageSets => self.cage_sets(moment),
            CageNotes => self.cage_notes(moment),
            CageNeeds => self.cage_needs(moment),
            SingleInnie | SingleOutie | HiddenCage | InOutDifference => self.run(moment),
        }
    }

    fn shared_cell(&self, moment: &Moment) -> String {
        let (Some((cell, _)), &[first, second, ..]) = (moment.placed(), &moment.step.grids[..]) else {
            unreachable!("a shared cell is filled from two grids")
        };
        self.allowances(&moment.board, cell, [first, second])
    }

    fn hidden_single(&self, moment: &Moment) -> String {
        let (step, digit) = (&moment.step, self.words.all_of(moment.step.digits));
        let key = match (step.witnesses.is_empty(), step.struck_earlier.is_empty()) {
            (false, true) => "step.hidden-single",
            (false, false) => "step.hidden-single-partly-struck",
            (true, _) => "step.hidden-single-struck",
        };
        let in_unit = self.in_unit(moment.unit().id);
        let in_cells = self.in_cells(step.witnesses.iter().copied());
        let in_struck = self.in_cells(step.struck_earlier.iter().map(|&(cell, _)| cell));
        self.say(key, &[("digit", &digit), ("in_unit", &in_unit), ("in_cells", &in_cells), ("in_struck", &in_struck)])
    }

    fn naked_single(&self, moment: &Moment) -> String {
        let step = &moment.step;
        let is_caged = moment.placed().is_some_and(|(cell, _)| !moment.board.cage_around(cell).is_empty());
        let struck: DigitSet = step.struck_earlier.iter().flat_map(|&(_, digits)| digits).collect();
        let seen = self.figure.digits() - step.digits - struck;
        let key = match (seen.is_empty(), struck.is_empty()) {
            (true, _) => "step.naked-single-struck",
            (false, false) => "step.naked-single-partly-struck",
            (false, true) if step.grids.len() > 1 => "step.naked-single-two-grids",
            (false, true) if is_caged => "cage.naked-single",
            (false, true) => "step.naked-single",
        };
        self.say(key, &[("seen", &self.words.all_of(seen)), ("struck", &self.words.all_of(struck))])
    }

    fn carry_over(&self, step: &Step) -> String {
        let (digit, in_cell) = (self.words.all_of(step.digits), self.in_cells(step.witnesses.iter().copied()));
        self.say(
            "step.carry-over",
            &[("digit", &digit), ("in_cell", &in_cell), ("in_grid", &self.in_grid(step.grid()))],
        )
    }

    fn locked(&self, step: &Step) -> String {
        let [unit, crossing] = step.units[..] else { unreachable!("a digit is locked in two units") };
        let [in_unit, in_other] = [unit, crossing].map(|unit| self.in_unit(unit));
        let (digit, in_cells) = (self.words.all_of(step.digits), self.in_cells(step.witnesses.iter().copied()));
        self.say(
            "step.locked",
            &[("digit", &digit), ("in_unit", &in_unit), ("in_cells", &in_cells), ("in_other", &in_other)],
        )
    }

    fn subset(&self, key: &str, moment: &Moment) -> String {
        let (digits, in_unit) = (self.words.all_of(moment.step.digits), self.in_unit(moment.unit().id));
        let in_cells = self.in_cells(moment.step.witnesses.iter().copied());
        self.say(key, &[("digits", &digits), ("in_unit", &in_unit), ("in_cells", &in_cells)])
    }

    fn fish(&self, step: &Step) -> String {
        let in_lines = |lines: &[UnitId]| {
            self.in_lines(self.figure[lines[0]].kind, lines.iter().map(|&line| self.figure[line].cells[0]))
        };
        let (base, cover) = step.units.split_at(step.units.len() / 2);
        let in_base = self.of_grid(in_lines(base), step.grid());
        let digit = self.words.all_of(step.digits);
        self.say("step.fish", &[("digit", &digit), ("in_base", &in_base), ("in_cover", &in_lines(cover))])
    }

    fn xy_wing(&self, Moment { board, step }: &Moment) -> String {
        let [pivot, first, second] = step.witnesses[..] else { unreachable!("an XY-wing is three cells") };
        let wings = [first, second];
        let [x, y] = wings.map(|wing| self.words.all_of(board.candidates(wing) & board.candidates(pivot)));
        let z = self.words.all_of(step.digits - board.candidates(pivot));
        let [in_first, in_second] = wings.map(|wing| self.in_cells([wing]));
        let in_pivot = self.of_grid(self.in_cells([pivot]), step.grid());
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

/// "2+3+7"
pub(super) fn as_sum(set: DigitSet) -> String {
    set.into_iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}
