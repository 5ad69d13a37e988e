//! The reasons of the sandwich steps, in words.

use std::collections::BTreeSet;

use super::argument::{Argument, Bar, Conclusion, Crusts, Filling, Mismatch};
use super::{Sandwich, SandwichRule, SandwichWays};
use crate::language::{Moment, Narrator, Told, as_sum, capitalised};
use crate::logic::Technique;
use crate::model::{Cell, DigitSet};

/// The most places for a sandwich that are worth drawing one by one.
pub(crate) const MOST_ENDS: usize = 4;
/// The most pairs of ends whose faults are told one by one.
const MOST_MISMATCHES: usize = 2;

impl Told for SandwichRule {
    /// A sandwich's ends, and the digits that keep others out of its line.
    fn named_cells(&self, moment: &Moment) -> Option<Vec<Cell>> {
        let argument = Argument::of(&moment.board, &moment.step)?;
        let ends = match &argument {
            Argument::Crusts(crusts) => crusts.anchor.iter().map(|&(placed, _)| placed).collect(),
            Argument::Filling(filling) => filling.ends.to_vec(),
            Argument::Cases(cases) => cases.iter().flat_map(|&(ends, _)| ends).collect(),
        };
        Some(ends.into_iter().chain(argument.bars().iter().filter_map(|bar| bar.by)).collect())
    }

    /// The plain step for the crusts speaks of the 1 and the 9 alone, unless a cell is left with its last note.
    fn needs_all_notes(&self, technique: Technique) -> bool {
        technique != Technique::SandwichCrusts
    }
}

pub(crate) fn reason(narrator: &Narrator, moment: &Moment) -> String {
    let ways = moment.step.grounds.sandwich().expect("a sandwich step has its ways");
    let teller = Teller { narrator: *narrator, moment, ways };
    let sentences = match Argument::of(&moment.board, &moment.step).expect("a sandwich step has its argument") {
        Argument::Crusts(crusts) => teller.crusts(&crusts),
        Argument::Filling(filling) => teller.filling(&filling),
        Argument::Cases(cases) => teller.cases(&cases),
    };
    sentences.join(" ")
}

/// Tells one step. A cell of its line goes by the line that crosses there.
struct Teller<'a> {
    narrator: Narrator<'a>,
    moment: &'a Moment<'a>,
    ways: &'a SandwichWays,
}

impl Teller<'_> {
    fn crusts(&self, crusts: &Crusts) -> Vec<String> {
        let Self { narrator, moment, ways } = self;
        let width = match (ways.clue, &crusts.widths[..]) {
            (0, _) => "sandwich.gaps-0",
            (35, _) => "sandwich.ends-35",
            (_, [1]) => "sandwich.gaps-1",
            _ => "sandwich.gaps",
        };
        let mut sentences = vec![self.say(width, &[("sizes", narrator.words.one_of(&crusts.widths))])];
        match &crusts.anchor {
            Some((anchor, reach)) => {
                let placed = moment.board.placed_in(&[*anchor]);
                let values = [
                    ("digit", narrator.digits(placed)),
                    ("in_cell", self.along(&[*anchor])),
                    ("other", narrator.digits(Sandwich::CRUSTS - placed)),
                    ("in_cells", narrator.words.one_of(reach.iter().map(|&cell| self.along(&[cell])))),
                ];
                sentences.push(self.say("sandwich.reach", &values));
            }
            None if ways.clue == 35 => {}
            None if ways.clue == 0 => sentences.push(self.say("sandwich.partner-0", &[])),
            None => sentences.push(self.say("sandwich.partner", &[])),
        }
        sentences.extend(self.bars(&crusts.bars));
        sentences.extend(self.mismatches(&crusts.mismatches));
        if let Some((_, digit)) = moment.placed() {
            if !crusts.lost.is_empty() {
                sentences.push(self.last_note(crusts.lost));
            } else if crusts.anchor.is_none() {
                sentences.push(self.say("sandwich.no-other-place", &[("digit", narrator.digits([digit]))]));
            }
        }
        sentences
    }

    /// For each digit, the cells that see it, and then those that lost it earlier.
    fn bars(&self, bars: &[Bar]) -> Vec<String> {
        let groups = BTreeSet::from_iter(bars.iter().map(|bar| (bar.by.is_none(), bar.digit)));
        let sentence = |(is_struck, digit)| {
            let group = bars.iter().filter(|bar| (bar.by.is_none(), bar.digit) == (is_struck, digit));
            let values = [
                ("digit", self.narrator.digits([digit])),
                ("in_cells", self.along(&Vec::from_iter(group.clone().map(|bar| bar.cell)))),
                ("in_others", self.narrator.in_cells(BTreeSet::from_iter(group.filter_map(|bar| bar.by)))),
            ];
            self.say(if is_struck { "sandwich.struck" } else { "sandwich.barred" }, &values)
        };
        groups.into_iter().map(sentence).collect()
    }

    fn mismatches(&self, mismatches: &[([Cell; 2], Mismatch)]) -> Vec<String> {
        let sentence = |group: &[&([Cell; 2], Mismatch)], cause: String| {
            let in_ends = self.narrator.words.one_of(group.iter().map(|(ends, _)| self.along(ends)));
            self.say("sandwich.misfit", &[("in_ends", in_ends), ("cause", cause)])
        };
        let (by_notes, by_digits): (Vec<&([Cell; 2], Mismatch)>, Vec<_>) =
            mismatches.iter().partition(|(_, mismatch)| matches!(mismatch, Mismatch::Notes { .. }));
        let mut sentences = Vec::new();
        for group in [by_digits, by_notes] {
            let runs = Vec::from_iter(group.chunk_by(|a, b| self.cause(a.1) == self.cause(b.1)));
            if runs.len() <= MOST_MISMATCHES {
                sentences.extend(runs.into_iter().map(|run| sentence(run, self.cause(run[0].1))));
            } else {
                let spoilers: DigitSet = group.iter().flat_map(|(_, mismatch)| mismatch.spoilers()).collect();
                let key = if spoilers.is_empty() { "sandwich.gaps-notes" } else { "sandwich.spoilt" };
                sentences.push(sentence(&group, self.fill(key, &[("digits", self.narrator.digits(spoilers))])));
            }
        }
        sentences
    }

    fn cause(&self, mismatch: Mismatch) -> String {
        let one_of = |digits: DigitSet| ("digits", self.narrator.words.one_of(digits));
        match mismatch {
            Mismatch::Notes { homeless } if homeless.is_empty() => self.fill("sandwich.gaps-notes", &[]),
            Mismatch::Notes { homeless } => self.fill("sandwich.homeless", &[one_of(homeless)]),
            Mismatch::Digits { between, blanks, taken } => {
                let rest = self.ways.clue.saturating_sub(between.sum());
                let key = match (blanks, taken.is_empty()) {
                    (0, _) => "sandwich.wrong-sum",
                    _ if rest == 0 => "sandwich.overfull",
                    (1, true) => "sandwich.no-digit",
                    (1, false) => "sandwich.digit-taken",
                    (_, true) => "sandwich.no-set",
                    (_, false) => "sandwich.set-taken",
                };
                let [sum, rest] = [between.sum(), rest].map(|number| number.to_string());
                self.fill(key, &[("sum", sum), ("rest", rest), ("count", blanks.to_string()), one_of(taken)])
            }
        }
    }

    fn filling(&self, filling: &Filling) -> Vec<String> {
        let Self { narrator, moment, ways } = self;
        let are_placed = moment.board.placed_in(&filling.ends) == Sandwich::CRUSTS;
        let ends = if are_placed { "sandwich.ends" } else { "sandwich.ends-notes" };
        let mut sentences = vec![self.say(ends, &[("in_ends", self.along(&filling.ends))])];
        if !matches!(filling.conclusion, Conclusion::LastBlank) {
            sentences.extend(self.sets(filling));
        }
        let digit = ("digit", narrator.digits(moment.placed().map(|(_, digit)| digit)));
        match &filling.conclusion {
            Conclusion::InNoSet => {}
            Conclusion::Needed(digits) => {
                sentences.push(self.say("sandwich.outside", &[("digits", narrator.digits(*digits))]));
                sentences.extend(moment.placed().map(|_| self.last_note(*digits)));
            }
            Conclusion::LastBlank if filling.between.is_empty() => sentences.push(self.say("sandwich.sum-of-one", &[])),
            Conclusion::LastBlank => {
                let terms = String::from_iter(filling.between.into_iter().map(|digit| format!(" − {digit}")));
                let arithmetic = format!("{}{terms} = {}", ways.clue, ways.clue - filling.between.sum());
                sentences.push(self.say("sandwich.last-cell", &[("arithmetic", arithmetic)]));
            }
            Conclusion::OnlyDigit(bars) => {
                let rivals = |is_seen| bars.iter().filter(move |bar| bar.by.is_some() == is_seen).map(|bar| bar.digit);
                let [seen, struck] = [true, false].map(|is_seen| narrator.digits(rivals(is_seen)));
                let key = match (seen.is_empty(), struck.is_empty()) {
                    (false, true) => "sandwich.sees",
                    (false, false) => "sandwich.sees-and-lost",
                    (true, _) => "sandwich.lost",
                };
                sentences.push(self.say(key, &[("seen", seen), ("struck", struck), digit]));
            }
            Conclusion::OnlyPlace => sentences.push(self.say("sandwich.only-place", &[digit])),
            Conclusion::EveryWay => sentences.push(self.every_way()),
        }
        sentences
    }

    /// What the notes rule out, and then the sets that are left.
    fn sets(&self, filling: &Filling) -> Vec<String> {
        let (narrator, mut sentences) = (&self.narrator, Vec::new());
        if filling.width == 0 {
            return vec![self.say("sandwich.ends-0", &[])];
        }
        let absent = [("sandwich.not-between", filling.not_between), ("sandwich.not-beyond", filling.not_beyond)];
        for (key, digits) in absent.into_iter().filter(|(_, digits)| !digits.is_empty()) {
            sentences.push(self.say(key, &[("digits", narrator.words.one_of(digits))]));
        }
        if !filling.unfit.is_empty() {
            sentences.push(self.say("sandwich.sum-notes", &[("sums", self.sums(&filling.unfit))]));
        }
        let key = match (filling.between.is_empty(), filling.beyond.is_empty()) {
            _ if filling.width == 1 => "sandwich.sum-of-one",
            (true, true) => "sandwich.sum",
            (false, true) => "sandwich.sum-with",
            (true, false) => "sandwich.sum-without",
            (false, false) => "sandwich.sum-with-without",
        };
        let values = [
            ("count", filling.width.to_string()),
            ("between", narrator.digits(filling.between)),
            ("beyond", narrator.digits(filling.beyond)),
            ("sums", self.sums(&self.ways.sets)),
        ];
        sentences.push(self.say(key, &values));
        sentences
    }

    fn cases(&self, cases: &[([Cell; 2], Vec<DigitSet>)]) -> Vec<String> {
        let key = if self.ways.clue == 0 { "sandwich.case-0" } else { "sandwich.case" };
        let case = |(ends, sets): &([Cell; 2], Vec<DigitSet>)| {
            self.fill(key, &[("in_ends", self.along(ends)), ("sums", self.sums(sets))])
        };
        let list = Vec::from_iter(cases.iter().map(case)).join(self.narrator.words.get("list.clauses"));
        vec![self.say("sandwich.cases", &[("count", cases.len().to_string()), ("cases", list)]), self.every_way()]
    }

    fn every_way(&self) -> String {
        match self.moment.placed() {
            Some((_, digit)) => self.say("sandwich.always", &[("digit", self.narrator.digits([digit]))]),
            None => self.say("sandwich.unused", &[]),
        }
    }

    fn last_note(&self, lost: DigitSet) -> String {
        self.say("sandwich.last-note", &[("digits", self.narrator.digits(lost))])
    }

    /// "2+7 or 3+6"
    fn sums(&self, sets: &[DigitSet]) -> String {
        self.narrator.words.one_of(sets.iter().copied().map(as_sum))
    }

    /// "in column 4" or "in columns 4 and 7", for cells of a row.
    fn along(&self, cells: &[Cell]) -> String {
        let across = self.moment.unit().kind.across().expect("a clue stands beside a line");
        let &[cell] = cells else { return self.narrator.in_lines(across, cells.iter().copied()) };
        let crossing = self.narrator.figure.units_of(cell).find(|unit| unit.kind == across);
        self.narrator.in_unit(crossing.expect("every cell has a row and a column").id)
    }

    fn say(&self, key: &str, values: &[(&str, String)]) -> String {
        capitalised(&self.fill(key, values))
    }

    /// Every phrase may also name the clue and its line.
    fn fill(&self, key: &str, values: &[(&str, String)]) -> String {
        let known = [("clue", self.ways.clue.to_string()), ("in_line", self.narrator.in_unit(self.moment.unit().id))];
        self.narrator
            .words
            .fill(key, &Vec::from_iter(known.iter().chain(values).map(|(name, text)| (*name, text as _))))
    }
}
