//! Going through the ways in which a sandwich can lie, to say why the notes rule out a set or a candidate.

use super::Sandwich;
use super::finders::listed;
use super::line::{Evidence, Line, Span};
use crate::language::Moment;
use crate::logic::{Board, Confinement, Places};
use crate::model::{Cell, Digit, DigitSet, Unit};

/// Two ends, and the set between them.
pub(super) struct Way<'a> {
    board: &'a Board<'a>,
    pub ends: [Cell; 2],
    pub set: DigitSet,
    /// The blanks between the ends with the digits that they must hold, and then those beyond the ends.
    sides: [(Vec<Cell>, DigitSet); 2],
}

/// Why a way leaves no room for some candidates.
pub(super) enum Obstacle {
    /// Some would take room that other digits or cells need.
    Crowded(Vec<Confinement>),
    /// Each is on the wrong side of the ends, or in one of them.
    Sides { between: DigitSet, beyond: DigitSet },
}

impl<'a> Way<'a> {
    /// The ways of a step's line that `evidence` leaves.
    pub fn all(moment: &'a Moment, evidence: Evidence) -> Vec<Self> {
        let (board, unit) = (&moment.board, moment.unit());
        let line = Line::read(board, unit).expect("a sandwich step is in a line with a clue");
        let ways = line.ways(evidence).flat_map(|(span, sets)| listed(sets).into_iter().map(move |set| (span, set)));
        ways.map(|(span, set)| Self::new(board, unit, span, set)).collect()
    }

    fn new(board: &'a Board, unit: &Unit, span: Span, set: DigitSet) -> Self {
        let side = |places: Places, digits: DigitSet| {
            (places.cells(unit).filter(|&cell| board.digit(cell).is_none()).collect(), digits & board.missing(unit))
        };
        let sides = [side(span.inside(), set), side(span.outside(), Sandwich::FILLING - set)];
        Self { board, ends: [span.first, span.last].map(|place| unit.cells[place]), set, sides }
    }

    /// The plainest reason why the notes forbid it, if they do.
    pub fn shortage(&self) -> Option<Confinement> {
        let shortages =
            self.sides.iter().filter_map(|(cells, digits)| Confinement::shortage(self.board, cells, *digits));
        shortages.min_by_key(Confinement::size)
    }

    /// Whether the line can be filled in this way with `digit` in `cell`.
    pub fn allows(&self, cell: Cell, digit: Digit) -> bool {
        self.facts_about(cell, digit).is_some_and(|mut facts| !facts.any(|fact| fact.rules_out(cell, digit)))
    }

    /// Why it allows none of `candidates`, with as few and as plain facts as will do.
    pub fn obstacle(&self, candidates: &[(Cell, Digit)]) -> Obstacle {
        let mut open =
            Vec::from_iter(candidates.iter().filter(|&&(cell, digit)| self.facts_about(cell, digit).is_some()));
        let mut facts = Vec::new();
        while let Some(&&(cell, digit)) = open.first() {
            let is_open = |fact: &Confinement, (other, digit): (Cell, Digit)| {
                !(self.are_on_one_side(cell, other) && fact.rules_out(other, digit))
            };
            let burden = |fact: &Confinement| (fact.size(), open.iter().filter(|&&&it| is_open(fact, it)).count());
            let fitting =
                self.facts_about(cell, digit).into_iter().flatten().filter(|fact| fact.rules_out(cell, digit));
            let fact = fitting.min_by_key(burden).expect("a candidate that no way uses takes room that is needed");
            open.retain(|&&candidate| is_open(&fact, candidate));
            facts.push(fact);
        }
        if !facts.is_empty() {
            return Obstacle::Crowded(facts);
        }
        let [beyond, between] = self.sides.each_ref().map(|(cells, _)| {
            candidates.iter().filter(|(cell, _)| cells.contains(cell)).map(|&(_, digit)| digit).collect()
        });
        Obstacle::Sides { between, beyond }
    }

    /// What the notes say of the side that has both `cell` and `digit`, if one does.
    fn facts_about(&self, cell: Cell, digit: Digit) -> Option<impl Iterator<Item = Confinement>> {
        let (cells, digits) =
            self.sides.iter().find(|(cells, digits)| cells.contains(&cell) && digits.contains(digit))?;
        Some(Confinement::all(self.board, cells, *digits))
    }

    fn are_on_one_side(&self, cell: Cell, other: Cell) -> bool {
        self.sides.iter().any(|(cells, _)| cells.contains(&cell) && cells.contains(&other))
    }
}
