//! What the rules alone say of a reader's position. Nothing here is told the answer.

use serde::Serialize;

use crate::language::Narrator;
use crate::model::{Cell, Digit, DigitSet, Puzzle};
use crate::rules::cage::telling::in_cage;
use crate::rules::{Cage, Constraint, Sandwich};

#[derive(Debug, Serialize)]
pub(super) struct Judgement {
    pub conflicts: Vec<Conflict>,
    pub constraints: Vec<Status>,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Status {
    Open,
    Met,
    Broken,
}

/// `position` has the reader's digits as its givens.
pub(super) fn judge(position: &Puzzle, narrator: Narrator) -> Judgement {
    let mut judge = Judge { position, narrator, conflicts: Vec::new() };
    for unit in position.figure().units() {
        judge.find_repeats(&unit.cells, || narrator.in_unit(unit.id));
    }
    let constraints = Vec::from_iter(position.constraints().iter().map(|constraint| match constraint {
        Constraint::Sandwich(sandwich) => judge.sandwich(sandwich),
        Constraint::Cage(cage) => judge.cage(cage),
    }));
    let solved = judge.conflicts.is_empty() && !position.cells().contains(&None);
    Judgement { conflicts: judge.conflicts, constraints, solved }
}

struct Judge<'a> {
    position: &'a Puzzle,
    narrator: Narrator<'a>,
    conflicts: Vec<Conflict>,
}

/// Cells whose digits must add up.
struct Sum<'a> {
    cells: &'a [Cell],
    target: u16,
    /// The digits that the blanks among the cells may still take.
    unused: DigitSet,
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

    /// A line stays open until it has just one 1 and one 9.
    fn sandwich(&mut self, &Sandwich { line, sum }: &Sandwich) -> Status {
        let (narrator, cells) = (self.narrator, &self.position.figure()[line].cells);
        let digit = |place: usize| self.position.given(cells[place]);
        let crusts = (0..cells.len()).filter(|&place| digit(place).is_some_and(|it| Sandwich::CRUSTS.contains(it)));
        let [first, last] = Vec::from_iter(crusts)[..] else { return Status::Open };
        if digit(first) == digit(last) {
            return Status::Open;
        }
        let unused = Sandwich::FILLING - self.digits_in(cells).collect();
        let in_place = || narrator.words.fill("conflict.in-sandwich", &[("in_line", &narrator.in_unit(line))]);
        self.add_up(Sum { cells: &cells[first + 1..last], target: sum.into(), unused }, &cells[first..=last], in_place)
    }

    fn cage(&mut self, Cage { cells, sum }: &Cage) -> Status {
        let narrator = self.narrator;
        let in_place = || in_cage(&narrator, cells, *sum);
        if self.find_repeats(cells, in_place) {
            return Status::Broken;
        }
        let placed: DigitSet = self.digits_in(cells).collect();
        match *sum {
            Some(target) => {
                self.add_up(Sum { cells, target, unused: self.position.figure().digits() - placed }, cells, in_place)
            }
            None if placed.len() == cells.len() => Status::Met,
            None => Status::Open,
        }
    }

    /// Marks the cells `shown` if the sum cannot be made.
    fn add_up(&mut self, Sum { cells, target, unused }: Sum, shown: &[Cell], in_place: impl Fn() -> String) -> Status {
        let (total, blanks) = (Cage::sum_of(self.digits_in(cells)), cells.len() - self.digits_in(cells).count());
        if target.checked_sub(total).is_some_and(|rest| !Cage::sets(unused, blanks, rest).is_empty()) {
            return if blanks == 0 { Status::Met } else { Status::Open };
        }
        let key = match blanks {
            0 => "conflict.wrong-sum",
            _ if total >= target && total > 0 => "conflict.too-much",
            _ => "conflict.out-of-reach",
        };
        let text = self.narrator.say(key, &[("in_place", &in_place()), ("total", &total), ("sum", &target)]);
        self.conflicts.push(Conflict { kind: Kind::Sum, text, cells: shown.to_vec() });
        Status::Broken
    }
}
