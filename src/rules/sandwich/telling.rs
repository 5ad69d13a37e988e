//! The reasons of the sandwich steps, in words.

use std::collections::BTreeSet;

use super::argument::{Argument, Bar, Conclusion, Crusts, Filling, Mismatch};
use super::line::Evidence;
use super::ways::{Obstacle, Way};
use super::{Sandwich, SandwichRule, SandwichWays};
use crate::language::{Moment, Narrator, Told, as_sum, capitalised, cases};
use crate::logic::{Confinement, Technique};
use crate::model::{Cell, Digit, DigitSet};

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

/// Puts one step into words. It names a cell of the step's line by the row or column that crosses the line there.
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
        let sentence = |(group, cause): (Vec<([Cell; 2], Mismatch)>, String)| {
            let in_ends = self.narrator.words.one_of(group.iter().map(|(ends, _)| self.along(ends)));
            self.say("sandwich.misfit", &[("in_ends", in_ends), ("cause", cause)])
        };
        let (by_notes, by_digits): (Vec<&([Cell; 2], Mismatch)>, Vec<_>) =
            mismatches.iter().partition(|(_, mismatch)| matches!(mismatch, Mismatch::Notes { .. }));
        let (by_sets, by_notes): (Vec<_>, Vec<_>) =
            by_notes.into_iter().partition(|(_, mismatch)| *mismatch == Mismatch::Notes { homeless: DigitSet::EMPTY });
        let by_cause = |group: Vec<_>| {
            cases::by_outcome(group.into_iter().map(|it: &([Cell; 2], Mismatch)| (*it, self.cause(it.1))))
        };
        let spoilers: DigitSet = by_digits.iter().flat_map(|(_, mismatch)| mismatch.spoilers()).collect();
        let mut causes = by_cause(by_digits.clone());
        if causes.len() > MOST_MISMATCHES && !spoilers.is_empty() {
            let cause = self.fill("sandwich.spoilt", &[("digits", self.narrator.digits(spoilers))]);
            causes = vec![(by_digits.into_iter().copied().collect(), cause)];
        }
        let mut sentences = Vec::from_iter(causes.into_iter().chain(by_cause(by_notes)).map(sentence));
        let ways = Way::all(self.moment, Evidence::Digits);
        let unfit = ways.iter().filter(|way| by_sets.iter().any(|(ends, _)| *ends == way.ends));
        sentences.extend(self.by_ends(&self.shortages(unfit), true));
        sentences
    }

    fn cause(&self, mismatch: Mismatch) -> String {
        let one_of = |digits: DigitSet| ("digits", self.narrator.words.one_of(digits));
        match mismatch {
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
            Conclusion::EveryWay => sentences.extend(self.every_way()),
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
        let ways = Way::all(self.moment, Evidence::Digits);
        sentences.extend(self.by_sets(&self.shortages(ways.iter().filter(|way| filling.unfit.contains(&way.set)))));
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
        let opening = self.say("sandwich.cases", &[("count", cases.len().to_string()), ("cases", list)]);
        [opening].into_iter().chain(self.every_way()).collect()
    }

    /// Why none of the ways that the notes leave has room for what the step rules out.
    fn every_way(&self) -> Vec<String> {
        let ways = Way::all(self.moment, Evidence::Notes);
        let (ruled_out, conclusion) = self.ruled_out(&ways);
        let outcomes = Vec::from_iter(ways.iter().map(|way| (way, self.obstacle(way.obstacle(&ruled_out)))));
        let mut sentences = match &outcomes[..] {
            [(_, outcome), _, ..] if outcomes.iter().all(|(_, other)| other == outcome) => {
                vec![self.say("case.each", &[("outcome", outcome.clone())])]
            }
            _ if self.ways.ends.len() == 1 && self.ways.clue > 0 => self.by_sets(&outcomes),
            _ => self.by_ends(&outcomes, false),
        };
        sentences.extend(conclusion);
        sentences
    }

    /// The candidates that the step rules out, and for a placement the sentence that leads from those to its digit.
    fn ruled_out(&self, ways: &[Way]) -> (Vec<(Cell, Digit)>, Option<String>) {
        let Self { narrator, moment, .. } = self;
        let notes = |&(cell, digits): &(Cell, DigitSet)| digits.into_iter().map(move |digit| (cell, digit));
        let Some((cell, digit)) = moment.placed() else {
            return (moment.struck().iter().flat_map(notes).collect(), None);
        };
        let lost = moment.board.candidates(cell) - DigitSet::of(digit);
        let is_possible = |rival| Sandwich::CRUSTS.contains(rival) || ways.iter().any(|way| way.allows(cell, rival));
        if !lost.into_iter().any(is_possible) {
            return (notes(&(cell, lost)).collect(), Some(self.last_note(lost)));
        }
        let others = moment.board.places(moment.unit(), digit).cells(moment.unit()).filter(|&other| other != cell);
        let conclusion = self.say("sandwich.no-other-place", &[("digit", narrator.digits([digit]))]);
        (others.map(|other| (other, digit)).collect(), Some(conclusion))
    }

    fn obstacle(&self, obstacle: Obstacle) -> String {
        let clauses = match obstacle {
            Obstacle::Crowded(facts) => Vec::from_iter(facts.iter().map(|fact| self.confined(fact))),
            Obstacle::Sides { between, beyond } if (between | beyond).is_empty() => {
                vec![self.fill("sandwich.at-ends", &[])]
            }
            Obstacle::Sides { between, beyond } => {
                let sides = [("sandwich.lie-between", between), ("sandwich.lie-beyond", beyond)].into_iter();
                let sides = sides.filter(|(_, digits)| !digits.is_empty());
                sides.map(|(key, digits)| self.fill(key, &[("digits", self.narrator.digits(digits))])).collect()
            }
        };
        self.narrator.words.all_of(clauses)
    }

    /// Each of some ways that the notes forbid, with the reason.
    fn shortages<'w>(&self, ways: impl Iterator<Item = &'w Way<'w>>) -> Vec<(&'w Way<'w>, String)> {
        ways.filter_map(|way| Some((way, self.confined(&way.shortage()?)))).collect()
    }

    fn confined(&self, fact: &Confinement) -> String {
        cases::confined(&self.narrator, fact, |cells| self.along(cells))
    }

    /// What follows from each of some ways that have the same ends.
    fn by_sets(&self, outcomes: &[(&Way, String)]) -> Vec<String> {
        let groups = cases::by_outcome(outcomes.iter().map(|(way, outcome)| (way.set, outcome.clone())));
        let sentence = |(sets, outcome): (Vec<_>, _)| {
            self.say("sandwich.with-sets", &[("sums", self.sums(&sets)), ("outcome", outcome)])
        };
        groups.into_iter().map(sentence).collect()
    }

    /// What follows from each of some ways. Sets that the reader knows are named only where they make a difference.
    fn by_ends(&self, outcomes: &[(&Way, String)], are_sets_new: bool) -> Vec<String> {
        let mut sentences = Vec::new();
        for same_ends in outcomes.chunk_by(|a, b| a.0.ends == b.0.ends) {
            let groups = cases::by_outcome(same_ends.iter().map(|(way, outcome)| (way.set, outcome.clone())));
            let names_sets = groups.len() > 1 || are_sets_new && self.ways.clue > 0;
            let key = if names_sets { "sandwich.with-ends-and-sets" } else { "sandwich.with-ends" };
            let in_ends = ("in_ends", self.along(&same_ends[0].0.ends));
            for (sets, outcome) in groups {
                sentences.push(self.say(key, &[in_ends.clone(), ("sums", self.sums(&sets)), ("outcome", outcome)]));
            }
        }
        sentences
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
