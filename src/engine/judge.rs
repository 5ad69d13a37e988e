//! What the rules alone say of a reader's position. Nothing here is told the answer.

use serde::Serialize;

use crate::language::Narrator;
use crate::marks::{Mark, Shape};
use crate::model::{Cell, Digit, DigitSet, Puzzle};
use crate::rules::{Multiset, Primitive, Rule};

#[derive(Debug, Serialize)]
pub(super) struct Judgement {
    pub conflicts: Vec<Conflict>,
    /// The status of each label outside the figure.
    pub labels: Vec<Status>,
    pub solved: bool,
}

#[derive(Debug, Serialize)]
pub(super) struct Conflict {
    kind: Kind,
    pub text: String,
    pub cells: Vec<Cell>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Repeat,
    Sum,
    Other,
}

/// How a clue stands, from the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Broken,
    Open,
    Met,
}

/// `position` has the reader's digits as its givens.
pub(super) fn judge(position: &Puzzle, narrator: Narrator) -> Judgement {
    let mut judge = Judge { position, narrator, conflicts: Vec::new() };
    for unit in position.figure().units() {
        judge.find_repeats(&unit.cells, || narrator.in_unit(unit.id));
    }
    let mut labels = Vec::new();
    for &rule in position.rules() {
        let (marks, primitives) = (rule.drawn().marks(position), rule.definition().compile(position));
        let statuses = Vec::from_iter(primitives.iter().map(|primitive| judge.primitive(primitive, rule, &marks)));
        for label in marks.iter().filter(|mark| matches!(mark.shape, Shape::Label { .. })) {
            let own = primitives.iter().zip(&statuses).filter(|(primitive, _)| cells_of(primitive) == label.cells);
            labels.push(own.map(|(_, &status)| status).min().unwrap_or(Status::Open));
        }
    }
    let solved = judge.conflicts.is_empty() && !position.cells().contains(&None);
    Judgement { conflicts: judge.conflicts, labels, solved }
}

fn cells_of(primitive: &Primitive) -> &[Cell] {
    match primitive {
        Primitive::Digits { cell, .. } => std::slice::from_ref(cell),
        Primitive::Pair { cells, .. } => cells,
        Primitive::Distinct { cells, .. } | Primitive::Combination { cells, .. } | Primitive::Line { cells, .. } => {
            cells
        }
    }
}

struct Judge<'a> {
    position: &'a Puzzle,
    narrator: Narrator<'a>,
    conflicts: Vec<Conflict>,
}

impl Judge<'_> {
    fn digits_in(&self, cells: &[Cell]) -> impl Iterator<Item = Digit> {
        cells.iter().filter_map(|&cell| self.position.given(cell))
    }

    /// Whether any digit repeats among `cells`. Twins that share several units are told once.
    fn find_repeats(&mut self, cells: &[Cell], in_place: impl Fn() -> String) -> bool {
        let digits: DigitSet = self.digits_in(cells).collect();
        for digit in digits {
            let twins = Vec::from_iter(cells.iter().copied().filter(|&cell| self.position.given(cell) == Some(digit)));
            let is_told = self.conflicts.iter().any(|told| told.kind == Kind::Repeat && told.cells == twins);
            if twins.len() > 1 && !is_told {
                let key = if twins.len() == 2 { "conflict.twice" } else { "conflict.often" };
                // The digit goes in last, since a symbol must not be made a capital.
                let text = self.narrator.say(key, &[("count", &twins.len()), ("in_place", &in_place())]);
                let text = text.replace("{digit}", &self.narrator.digits([digit]));
                self.conflicts.push(Conflict { kind: Kind::Repeat, text, cells: twins });
            }
        }
        digits.len() < self.digits_in(cells).count()
    }

    fn primitive(&mut self, primitive: &Primitive, rule: Rule, marks: &[Mark]) -> Status {
        let cells = cells_of(primitive);
        let digits = Vec::from_iter(cells.iter().map(|&cell| self.position.given(cell)));
        let culprits = match (primitive, &digits[..]) {
            (Primitive::Distinct { sum, .. }, _) => return self.distinct(cells, *sum, rule, marks),
            (Primitive::Line { patterns, .. }, _) => {
                match self.line(cells, patterns, rule.definition().anchor_digits()) {
                    Ok(status) => return status,
                    Err(culprits) => culprits,
                }
            }
            (Primitive::Digits { digits, .. }, &[Some(digit)]) if !digits.contains(digit) => cells.to_vec(),
            (Primitive::Pair { table, .. }, &[Some(first), Some(second)])
                if !table.partners(first).contains(second) =>
            {
                cells.to_vec()
            }
            (Primitive::Combination { combinations, .. }, _) if !self.can_complete(cells, combinations) => {
                cells.to_vec()
            }
            _ if digits.contains(&None) => return Status::Open,
            _ => return Status::Met,
        };
        // Twins in a unit often break a rule for pairs too, and are told once.
        if !self.conflicts.iter().any(|told| told.cells == culprits) {
            let text = self.tell(rule, cells, &culprits, marks);
            self.conflicts.push(Conflict { kind: Kind::Other, text, cells: culprits });
        }
        Status::Broken
    }

    /// Whether one of the combinations has all the digits that stand in `cells`.
    fn can_complete(&self, cells: &[Cell], combinations: &[Multiset]) -> bool {
        let placed = self.digits_in(cells).collect();
        combinations.iter().any(|combination| combination.includes(placed))
    }

    /// Says that the digits in `culprits` break what `rule` asks of `cells`, in the rule's own sentence if it has one.
    fn tell(&self, rule: Rule, cells: &[Cell], culprits: &[Cell], marks: &[Mark]) -> String {
        let narrator = self.narrator;
        let in_cells = narrator.words.all_of(culprits.iter().map(|&cell| narrator.in_cell_and_grids(cell)));
        let unit = self.position.figure().units().find(|unit| *unit.cells == *cells);
        let in_unit = unit.map_or(in_cells.clone(), |unit| narrator.in_unit(unit.id));
        let label = marks.iter().filter(|mark| mark.cells == cells).find_map(Mark::label).unwrap_or_default();
        let own = format!("conflict.{rule}");
        let key = if narrator.words.find(&own).is_some() { &own } else { "conflict.any" };
        let in_cell = narrator.in_cell_and_grids(cells[0]);
        narrator.say(key, &[("in_cells", &in_cells), ("in_cell", &in_cell), ("in_unit", &in_unit), ("label", &label)])
    }

    /// The status of a line that can still follow a pattern, or else a few of its cells whose digits fit none.
    fn line(&self, cells: &[Cell], patterns: &[Box<[DigitSet]>], anchors: DigitSet) -> Result<Status, Vec<Cell>> {
        let placed: DigitSet = self.digits_in(cells).collect();
        if !anchors.is_subset(placed) {
            return Ok(Status::Open);
        }
        let mut digits = Vec::from_iter(cells.iter().map(|&cell| self.position.given(cell)));
        let fits = |digits: &[Option<Digit>], pattern: &[DigitSet], unused: DigitSet| {
            let mut places = digits.iter().zip(pattern);
            places.all(|(digit, &allowed)| digit.map_or(unused.is_subset(allowed), |digit| allowed.contains(digit)))
        };
        let any_fits = |digits: &[_], unused| patterns.iter().any(|pattern| fits(digits, pattern, unused));
        if any_fits(&digits, DigitSet::EMPTY) {
            // It is met once the digits that are left fit in any order.
            let unused = self.position.figure().digits() - placed;
            return Ok(if any_fits(&digits, unused) { Status::Met } else { Status::Open });
        }
        // Besides the anchors, a digit is to blame only if the line could be mended without it.
        for place in 0..digits.len() {
            let digit = digits[place].take();
            if digit.is_some_and(|digit| anchors.contains(digit)) || any_fits(&digits, DigitSet::EMPTY) {
                digits[place] = digit;
            }
        }
        Err(cells.iter().zip(digits).filter_map(|(&cell, digit)| digit.and(Some(cell))).collect())
    }

    fn distinct(&mut self, cells: &[Cell], sum: Option<u16>, rule: Rule, marks: &[Mark]) -> Status {
        let narrator = self.narrator;
        let in_place = || {
            let in_cell = narrator.in_cell_and_grids(cells[0]);
            // Two runs may start in one cell, and only the names of their marks tell them apart.
            let names = marks.iter().filter(|mark| mark.cells == cells).filter_map(|mark| mark.name);
            let plain = if sum.is_some() { format!("{rule}.place") } else { format!("{rule}.place-no-sum") };
            let mut keys = names.map(|name| format!("{rule}.place-{name}")).chain([plain]);
            match keys.find(|key| narrator.words.find(key).is_some()) {
                Some(key) => narrator.words.fill(&key, &[("sum", &sum.unwrap_or_default()), ("in_cell", &in_cell)]),
                None => narrator.words.all_of(cells.iter().map(|&cell| narrator.in_cell_and_grids(cell))),
            }
        };
        if self.find_repeats(cells, in_place) {
            return Status::Broken;
        }
        let placed: DigitSet = self.digits_in(cells).collect();
        let (total, blanks) = (u16::from(placed.sum()), cells.len() - placed.len());
        let mut fillings = (self.position.figure().digits() - placed).subsets().filter(|set| set.len() == blanks);
        let Some(target) = sum.filter(|&sum| !fillings.any(|set| total + u16::from(set.sum()) == sum)) else {
            return if blanks == 0 { Status::Met } else { Status::Open };
        };
        let key = match blanks {
            0 => "conflict.wrong-sum",
            _ if total >= target && total > 0 => "conflict.too-much",
            _ => "conflict.out-of-reach",
        };
        let text = narrator.say(key, &[("in_place", &in_place()), ("total", &total), ("sum", &target)]);
        self.conflicts.push(Conflict { kind: Kind::Sum, text, cells: cells.to_vec() });
        Status::Broken
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Voice;
    use crate::rules::PairTable;

    #[test]
    fn a_cell_or_a_pair_is_judged_once_it_is_filled() {
        let (position, voice): (Puzzle, _) = (format!("{:.<81}", "12").parse().unwrap(), Voice::default());
        let mut judge = Judge { position: &position, narrator: voice.narrator(&position), conflicts: Vec::new() };
        let table = PairTable::new(position.figure().digits(), |first, second| first < second);
        let rises = |cells: [usize; 2]| Primitive::Pair { cells: cells.map(Cell::new), table };
        let is_one = |cell| Primitive::Digits { cell: Cell::new(cell), digits: DigitSet::from_bits(1) };
        let primitives = [rises([0, 1]), rises([1, 2]), rises([1, 0]), is_one(0), is_one(2), is_one(1)];
        let statuses = primitives.map(|primitive| judge.primitive(&primitive, Rule::Cage, &[]));
        assert_eq!(statuses[..], [Status::Met, Status::Open, Status::Broken].repeat(2));
        assert_eq!(judge.conflicts[0].cells, [1, 0].map(Cell::new));
        assert_eq!(judge.conflicts[1].text, "A rule is broken in row 1, column 2.");
    }
}
