//! The facts that a sandwich step rests on, which its words name and its diagram shows.

use super::Sandwich;
use super::family::Family;
use super::finders::{evidence, listed};
use super::line::{Evidence, Line, Span};
use crate::logic::{Board, Effect, Places, Step, Technique};
use crate::model::{Cell, Digit, DigitSet, Unit};

pub(crate) enum Argument {
    /// Where the 1 and the 9 cannot stand.
    Crusts(Crusts),
    /// What lies between two known ends.
    Filling(Filling),
    /// Each pair of ends that is left, with its sets.
    Cases(Vec<([Cell; 2], Vec<DigitSet>)>),
}

pub(crate) struct Crusts {
    /// How many cells the clue, by itself, allows between the crusts.
    pub widths: Vec<usize>,
    /// The crust that is placed already, and the blanks at the right distance from it.
    pub anchor: Option<(Cell, Vec<Cell>)>,
    pub bars: Vec<Bar>,
    pub mismatches: Vec<([Cell; 2], Mismatch)>,
    /// If the step fills a cell because it loses its other notes, those notes.
    pub lost: DigitSet,
}

/// A digit that a blank cannot hold.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bar {
    pub cell: Cell,
    pub digit: Digit,
    /// The peer that holds the digit. If there is none, an earlier step struck the digit out.
    pub by: Option<Cell>,
}

/// Why two ends at the right distance cannot have the clue between them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mismatch {
    /// The digits that are placed `between` the ends leave a remainder that the blanks cannot make, or can make only
    /// with a digit that is `taken`.
    Digits { between: DigitSet, blanks: usize, taken: DigitSet },
    /// Every set has one of these digits, and no cell between the ends can hold them. It is empty if the reason is less
    /// simple.
    Notes { homeless: DigitSet },
}

pub(crate) struct Filling {
    pub ends: [Cell; 2],
    pub width: usize,
    /// The digits placed between the ends, and those placed beyond them that rule out a set.
    pub between: DigitSet,
    pub beyond: DigitSet,
    /// The digits that rule out a set because they are in no note between the ends, or in none beyond them.
    pub not_between: DigitSet,
    pub not_beyond: DigitSet,
    /// The other sets that the notes forbid.
    pub unfit: Vec<DigitSet>,
    pub conclusion: Conclusion,
}

/// What leads from the sets to the step's effect.
pub(crate) enum Conclusion {
    /// The struck digits are in no set.
    InNoSet,
    /// Every set has these digits, so the cells beyond the ends lose them.
    Needed(DigitSet),
    LastBlank,
    /// The cell cannot hold any other digit of the sets.
    OnlyDigit(Vec<Bar>),
    /// Every set has the digit, and it has no other place between the ends.
    OnlyPlace,
    /// It takes going through the ways to fill the line.
    EveryWay,
}

impl Argument {
    /// A step has an argument only if it reasons from one clue.
    pub fn of(board: &Board, step: &Step) -> Option<Self> {
        let (evidence, unit) = (evidence(step.technique)?, &board.figure()[*step.units.first()?]);
        let study = Study { board, unit, line: Line::read(board, unit)?, evidence, effect: &step.effect };
        Some(match step.technique {
            Technique::SandwichEnd | Technique::SandwichCrusts | Technique::SandwichNotesCrusts => {
                Self::Crusts(study.crusts())
            }
            Technique::SandwichCases => {
                Self::Cases(study.line.ways(evidence).map(|(span, sets)| (study.ends(span), listed(sets))).collect())
            }
            _ => Self::Filling(study.filling(study.line.known_span()?)),
        })
    }

    pub fn bars(&self) -> &[Bar] {
        match self {
            Self::Crusts(Crusts { bars, .. })
            | Self::Filling(Filling { conclusion: Conclusion::OnlyDigit(bars), .. }) => bars,
            Self::Filling(_) | Self::Cases(_) => &[],
        }
    }

    /// The digits of the line that it rests on, if they are placed.
    pub fn digits(&self) -> DigitSet {
        Sandwich::CRUSTS
            | match self {
                Self::Crusts(crusts) => {
                    crusts.mismatches.iter().flat_map(|(_, mismatch)| mismatch.spoilers()).collect()
                }
                Self::Filling(filling) => filling.between | filling.beyond,
                Self::Cases(_) => Sandwich::FILLING,
            }
    }
}

impl Mismatch {
    /// The placed digits that spoil the sum.
    pub fn spoilers(self) -> DigitSet {
        match self {
            Self::Digits { between, taken, .. } => between | taken,
            Self::Notes { .. } => DigitSet::EMPTY,
        }
    }
}

struct Study<'a> {
    board: &'a Board<'a>,
    unit: &'a Unit,
    line: Line,
    evidence: Evidence,
    effect: &'a Effect,
}

impl Study<'_> {
    fn crusts(&self) -> Crusts {
        let line = &self.line;
        let widths = Vec::from_iter((0..8).filter(|&width| !Family::making(line.clue, width).is_empty()));
        let is_apart = |a: usize, b: usize| a != b && widths.contains(&(a.abs_diff(b) - 1));
        let anchor = (line.filled & (line.ones | line.nines)).only();
        let blanks = Places::all(9) - line.filled;
        let (refuted, lost) = self.refuted(blanks, anchor.is_some());

        let (mut bars, mut mismatches) = (Vec::new(), Vec::new());
        for (place, crust) in refuted {
            for partner in anchor.map_or(blanks, Places::of).iter().filter(|&partner| is_apart(place, partner)) {
                let span = Span { first: place.min(partner), last: place.max(partner) };
                let barred = [(place, crust), (partner, other(crust))].into_iter();
                let barred = barred.filter(|&(place, crust)| !line.options[place].contains(crust));
                let barred = barred.map(|(place, crust)| self.bar(self.unit.cells[place], crust));
                match barred.min_by_key(|bar| (!bars.contains(bar), bar.by.is_none())) {
                    Some(bar) => bars.push(bar),
                    None => mismatches.push((self.ends(span), self.mismatch(span))),
                }
            }
        }
        bars.sort();
        bars.dedup();
        mismatches.sort_by_key(|&(ends, _)| ends);
        mismatches.dedup();
        let reach = |anchor| blanks.iter().filter(|&place| is_apart(place, anchor)).collect::<Places>();
        let anchor = anchor.map(|anchor| (self.unit.cells[anchor], reach(anchor).cells(self.unit).collect()));
        Crusts { widths, anchor, bars, mismatches, lost }
    }

    /// Each crust, with its place, that the step must rule out, and the crusts among them that the step's own cell
    /// loses.
    fn refuted(&self, blanks: Places, has_anchor: bool) -> (Vec<(usize, Digit)>, DigitSet) {
        let in_cell = |cell, crusts: DigitSet| crusts.into_iter().map(move |crust| (self.place(cell), crust));
        let (cell, digit) = match *self.effect {
            Effect::Place { cell, digit } => (cell, digit),
            Effect::Strike(ref strikes) => {
                return (strikes.iter().flat_map(|&(cell, crusts)| in_cell(cell, crusts)).collect(), DigitSet::EMPTY);
            }
        };
        let others = blanks - Places::of(self.place(cell));
        let is_open = |place: usize| {
            let has = |place: usize, crust| self.line.options[place].contains(crust);
            let mut spans = self.line.ways(self.evidence).map(|(span, _)| span.ends());
            spans.any(|ends| (ends - Places::of(place)).only().is_some_and(|end| has(end, other(digit))))
                && has(place, digit)
        };
        if Sandwich::CRUSTS.contains(digit) && (has_anchor || !others.iter().any(is_open)) {
            return (others.iter().map(|place| (place, digit)).collect(), DigitSet::EMPTY);
        }
        let lost = self.board.candidates(cell) - DigitSet::of(digit);
        (in_cell(cell, lost).collect(), lost)
    }

    fn mismatch(&self, span: Span) -> Mismatch {
        let sets = self.line.fillings(span, Evidence::Digits);
        if !sets.is_empty() {
            let (homeless, left) = deciding(sets, self.absent(span.inside()), Family::without);
            return Mismatch::Notes { homeless: if left.is_empty() { homeless } else { DigitSet::EMPTY } };
        }
        let (between, blanks) = (self.placed(span.inside()), (span.inside() - self.line.filled).len());
        let rests = self.line.clue.checked_sub(between.sum()).map_or(Family::NONE, |rest| Family::making(rest, blanks));
        let (taken, _) = deciding(rests, self.placed(Places::all(9)), Family::without);
        Mismatch::Digits { between, blanks, taken }
    }

    fn filling(&self, span: Span) -> Filling {
        let (width, between) = (span.inside().len(), self.placed(span.inside()));
        let sets = between.into_iter().fold(Family::making(self.line.clue, width), Family::with);
        let (beyond, sets) = deciding(sets, self.placed(span.outside()), Family::without);
        let absent = |side| if self.evidence == Evidence::Notes { self.absent(side) } else { DigitSet::EMPTY };
        let (not_between, sets) = deciding(sets, absent(span.inside()), Family::without);
        let (not_beyond, sets) = deciding(sets, absent(span.outside()), Family::with);
        let left = self.line.fillings(span, self.evidence);
        let unfit = listed(sets).into_iter().filter(|&set| left.sets().all(|kept| kept != set)).collect();
        let conclusion = self.conclusion(span, left);
        Filling { ends: self.ends(span), width, between, beyond, not_between, not_beyond, unfit, conclusion }
    }

    fn conclusion(&self, span: Span, sets: Family) -> Conclusion {
        let (usable, needed) = (sets.union() & self.board.missing(self.unit), sets.intersection());
        let is_inside = |cell| span.inside().contains(self.place(cell));
        match *self.effect {
            Effect::Strike(ref strikes) => {
                let struck = |side| strikes.iter().filter(move |strike| is_inside(strike.0) == side);
                let [inside, outside] = [true, false].map(|side| DigitSet::from_iter(struck(side).flat_map(|s| s.1)));
                match (inside & usable).is_empty() && outside.is_subset(needed) {
                    true if outside.is_empty() => Conclusion::InNoSet,
                    true => Conclusion::Needed(outside),
                    false => Conclusion::EveryWay,
                }
            }
            Effect::Place { cell, digit } if is_inside(cell) => {
                let (rivals, blanks) = (usable - DigitSet::of(digit), span.inside() - self.line.filled);
                if blanks.len() == 1 {
                    Conclusion::LastBlank
                } else if (rivals & self.board.candidates(cell)).is_empty() {
                    Conclusion::OnlyDigit(rivals.into_iter().map(|rival| self.bar(cell, rival)).collect())
                } else if needed.contains(digit) && (self.board.places(self.unit, digit) & blanks).len() == 1 {
                    Conclusion::OnlyPlace
                } else {
                    Conclusion::EveryWay
                }
            }
            Effect::Place { cell, digit } => {
                let lost = self.board.candidates(cell) - DigitSet::of(digit);
                if lost.is_subset(needed) { Conclusion::Needed(lost) } else { Conclusion::EveryWay }
            }
        }
    }

    /// A box comes before a line, because its digit is nearer.
    fn bar(&self, cell: Cell, digit: Digit) -> Bar {
        let by = self.board.figure().units_of(cell).rev().find_map(|unit| self.board.holder(unit, digit));
        Bar { cell, digit, by }
    }

    /// The filling digits that stand in these places.
    fn placed(&self, places: Places) -> DigitSet {
        self.options(places & self.line.filled) - Sandwich::CRUSTS
    }

    /// The filling digits that none of these places holds or may hold.
    fn absent(&self, places: Places) -> DigitSet {
        Sandwich::FILLING - self.options(places)
    }

    fn options(&self, places: Places) -> DigitSet {
        places.iter().flat_map(|place| self.line.options[place]).collect()
    }

    fn place(&self, cell: Cell) -> usize {
        self.unit.cells.iter().position(|&other| other == cell).expect("a sandwich step acts in its line")
    }

    fn ends(&self, span: Span) -> [Cell; 2] {
        [span.first, span.last].map(|place| self.unit.cells[place])
    }
}

fn other(crust: Digit) -> Digit {
    if crust == Digit::ONE { Digit::NINE } else { Digit::ONE }
}

/// Applying `narrow` to `sets` with each of `digits` leaves some sets. This returns the digits that are needed for that
/// result, and the sets that are left.
fn deciding(sets: Family, digits: DigitSet, narrow: fn(Family, Digit) -> Family) -> (DigitSet, Family) {
    let narrowed = |digits: DigitSet| digits.into_iter().fold(sets, narrow);
    let left = narrowed(digits);
    let drop_if_idle = |kept: DigitSet, digit| {
        let fewer = kept - DigitSet::of(digit);
        if narrowed(fewer) == left { fewer } else { kept }
    };
    (digits.into_iter().fold(digits, drop_if_idle), left)
}
