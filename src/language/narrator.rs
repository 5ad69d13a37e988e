//! A step put into words: what to write or strike out, and why.

use std::fmt::Display;

use super::{Moment, Phrases, Symbols};
use crate::logic::{Board, Step, Technique};
use crate::model::{Cell, Digit, DigitSet, Figure, UnitId, UnitKind};
use crate::rules::Rule;

/// Tells the steps of one figure in one language.
#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub words: &'a Phrases,
    /// The puzzle's own, since a variant's has no regions.
    pub figure: &'a Figure,
    pub symbols: &'a Symbols,
}

impl<'a> Narrator<'a> {
    /// "2, 3 and 5". Every digit in a sentence comes through here, so that it prints as the grids do.
    pub fn digits(&self, digits: impl IntoIterator<Item = Digit>) -> String {
        self.words.all_of(digits.into_iter().map(|digit| self.symbols.of(digit)))
    }

    /// A text written for the digits 1 to 9, with this figure's first and last digit in their place.
    pub fn with_own_range(&self, text: &str) -> String {
        let range = |first: &str, last: &str| self.words.fill("list.range", &[("first", &first), ("last", &last)]);
        let digits = self.figure.digits();
        text.replace(&range("1", "9"), &range(&self.digits(digits.lowest()), &self.digits(digits.highest())))
    }

    /// A placement and then its reason, or a pattern and then what it strikes out.
    pub fn tell(&self, moment: &Moment) -> String {
        let sentences = match moment.placed() {
            Some((cell, digit)) => [self.about_digit("step.write", cell, digit), self.reason(moment)],
            None => [self.reason(moment), self.strikes(moment.struck())],
        };
        sentences.join(" ")
    }

    /// A sentence that names a digit and its cell.
    pub fn about_digit(&self, key: &str, cell: Cell, digit: Digit) -> String {
        self.say(key, &[("digit", &self.digits([digit])), ("in_cell", &self.in_cell_and_grids(cell))])
    }

    /// A step without orders, which some languages would give to a child in another form.
    pub fn describe(&self, moment: &Moment) -> String {
        let Some((cell, digit)) = moment.placed() else { return self.reason(moment) };
        let goes = self.say("step.goes", &[("digit", &self.digits([digit])), ("in_cell", &self.in_cells([cell]))]);
        goes + " " + &self.reason(moment)
    }

    /// What a reader of the steps of this figure and these rules must know, sentence by sentence.
    pub fn terms(&self, rules: &[Rule]) -> Vec<String> {
        let of_unit = |kind: &UnitKind| self.words.get(&format!("terms.{kind}"));
        let of_rule = |rule: &Rule| match rule {
            Rule::Sandwich => None,
            Rule::Cage => Some(self.words.get("cage.terms")),
        };
        let sight = self.figure.shape().units.iter().map(of_unit).chain(rules.iter().filter_map(of_rule));
        let terms = [self.words.get("terms.counting")].into_iter().chain(sight);
        terms.map(str::to_owned).chain(self.symbols_note()).collect()
    }

    /// What is meant by a digit, unless they are numbers.
    pub fn symbols_note(&self) -> Option<String> {
        if self.symbols.are_numbers() {
            return None;
        }
        Some(self.say("terms.symbols", &[("digits", &self.digits(self.figure.digits()))]))
    }

    /// The name of a step's technique. The usual names speak of boxes and lines, so other units have their own.
    pub fn technique(&self, moment: &Moment) -> &'a str {
        let unusual = moment.units().map(|unit| unit.kind).find(|&kind| !kind.is_line() && kind != UnitKind::Box);
        match (moment.step.technique, unusual) {
            (Technique::HiddenSingleBox | Technique::HiddenSingleLine, Some(kind)) => {
                self.words.get(&format!("technique.hidden-single-{kind}"))
            }
            (Technique::Pointing | Technique::Claiming, Some(_)) => self.words.get("technique.locked"),
            (technique, _) => self.words.technique(technique),
        }
    }

    /// The step told after the name of its technique.
    pub fn name_and_tell(&self, moment: &Moment) -> String {
        let technique = self.technique(moment);
        self.say("step.named", &[("technique", &technique), ("sentences", &self.tell(moment))])
    }

    /// What each of a shared cell's two grids allows in it.
    pub fn allowances(&self, board: &Board, cell: Cell, grids: [usize; 2]) -> String {
        let [in_first, in_second] = grids.map(|grid| self.in_grid(grid));
        let [first, second] = grids.map(|grid| self.digits(board.allowed_in(grid, cell)));
        self.say(
            "step.shared-cell",
            &[("in_first", &in_first), ("first", &first), ("in_second", &in_second), ("second", &second)],
        )
    }

    /// A phrase as a sentence, which begins with a capital even where it begins with a place.
    pub fn say(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        capitalised(&self.words.fill(key, values))
    }

    pub(super) fn reason(&self, moment: &Moment) -> String {
        use Technique::*;
        let step = &moment.step;
        match step.technique {
            CarryOver => self.carry_over(step),
            FullHouse => self.say("step.full-house", &[("in_unit", &self.in_unit(moment.unit().id))]),
            SharedCell => self.shared_cell(moment),
            HiddenSingleBox | HiddenSingleLine => self.hidden_single(moment),
            NakedSingle => self.naked_single(moment),
            Pointing | Claiming => self.locked(step),
            CommonPeer => self.common_peer(step, &self.in_unit(moment.unit().id)),
            HiddenWindow => self.hidden_window(moment),
            Leftovers => self.leftovers(moment),
            NakedPair | NakedTriple => self.subset("step.naked-subset", moment),
            HiddenPair | HiddenTriple => self.subset("step.hidden-subset", moment),
            XWing | Swordfish => self.fish(step),
            XyWing => self.wing("step.xy-wing", moment),
            XyzWing => self.wing("step.xyz-wing", moment),
            Skyscraper | Kite | WWing | Colouring | XyChain | MixedChain => self.chain(moment),
            Trial => self.say("step.trial", &[("digits", &self.digits(step.digits))]),
            SandwichCrossing => self.crossing(moment),
            SandwichEnd | SandwichLastCell | SandwichCrusts | SandwichSum | SandwichOutside | SandwichNotesSum
            | SandwichNotesCrusts | SandwichCases => self.sandwich(moment),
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
        let (step, digit) = (&moment.step, self.digits(moment.step.digits));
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
        let (cell, _) = moment.placed().expect("a single places a digit");
        let struck: DigitSet = step.struck_earlier.iter().flat_map(|&(_, digits)| digits).collect();
        let seen = self.figure.digits() - step.digits - struck;
        let key = match (seen.is_empty(), struck.is_empty()) {
            (true, _) => "step.naked-single-struck",
            (false, false) => "step.naked-single-partly-struck",
            (false, true) if step.grids.len() > 1 => match self.figure.grids_of(cell).count() {
                2 => "step.naked-single-two-grids",
                _ => "step.naked-single-many-grids",
            },
            (false, true) if !moment.board.cage_around(cell).is_empty() => "cage.naked-single",
            (false, true) => match self.figure.units_of(cell).next_back().expect("every cell has units").kind {
                UnitKind::Row | UnitKind::Column | UnitKind::Box => "step.naked-single",
                UnitKind::Region => "step.naked-single-region",
                UnitKind::Diagonal => "step.naked-single-diagonal",
                UnitKind::Window => "step.naked-single-window",
            },
        };
        self.say(key, &[("seen", &self.digits(seen)), ("struck", &self.digits(struck))])
    }

    fn carry_over(&self, step: &Step) -> String {
        let (digit, in_cell) = (self.digits(step.digits), self.in_cells(step.witnesses.iter().copied()));
        self.say(
            "step.carry-over",
            &[("digit", &digit), ("in_cell", &in_cell), ("in_grid", &self.in_grid(step.grid()))],
        )
    }

    fn locked(&self, step: &Step) -> String {
        let [unit, crossing] = step.units[..] else { unreachable!("a digit is locked in two units") };
        let [in_unit, in_other] = [unit, crossing].map(|unit| self.in_unit(unit));
        let (digit, in_cells) = (self.digits(step.digits), self.in_cells(step.witnesses.iter().copied()));
        self.say(
            "step.locked",
            &[("digit", &digit), ("in_unit", &in_unit), ("in_cells", &in_cells), ("in_other", &in_other)],
        )
    }

    pub(super) fn common_peer(&self, step: &Step, in_unit: &str) -> String {
        let (digit, in_cells) = (self.digits(step.digits), self.in_cells(step.witnesses.iter().copied()));
        self.say("step.common-peer", &[("digit", &digit), ("in_unit", &in_unit), ("in_cells", &in_cells)])
    }

    fn subset(&self, key: &str, moment: &Moment) -> String {
        let (digits, in_unit) = (self.digits(moment.step.digits), self.in_unit(moment.unit().id));
        let in_cells = self.in_cells(moment.step.witnesses.iter().copied());
        self.say(key, &[("digits", &digits), ("in_unit", &in_unit), ("in_cells", &in_cells)])
    }

    fn fish(&self, step: &Step) -> String {
        let in_lines = |lines: &[UnitId]| {
            self.in_lines(self.figure[lines[0]].kind, lines.iter().map(|&line| self.figure[line].cells[0]))
        };
        let (base, cover) = step.units.split_at(step.units.len() / 2);
        let in_base = self.of_grid(in_lines(base), step.grid());
        let digit = self.digits(step.digits);
        self.say("step.fish", &[("digit", &digit), ("in_base", &in_base), ("in_cover", &in_lines(cover))])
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
            self.words.fill("step.notes", &[("digits", &self.digits(lost)), ("in_cells", &self.in_cells(cells))])
        };
        let clauses: Vec<_> = losses.into_iter().map(clause).collect();
        self.say("step.strike", &[("notes", &clauses.join(self.words.get("list.clauses")))])
    }
}

pub(super) fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "2+3+7"
pub(super) fn as_sum(set: DigitSet) -> String {
    set.into_iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}
