//! The reasons of the calcudoku steps, in words.

use std::rc::Rc;

use super::finders::FEW;
use super::fit::{Fit, KnownCage, digits_of};
use super::lines::{Balance, completed_by};
use super::{ArithmeticCage, CalcudokuRule, Operator};
use crate::language::{Moment, Narrator, Told, cases, reasons};
use crate::logic::{Confinement, Technique};
use crate::model::{Cell, Digit, DigitSet};
use crate::rules::Multiset;

/// A longer list of combinations is harder to read than to work out.
const MOST_NAMED: usize = 6;

impl Told for CalcudokuRule {
    fn in_clue(&self, narrator: &Narrator, moment: &Moment) -> String {
        moment.step.grounds.details().map(|known: &KnownCage| in_cage(narrator, known.cage())).unwrap_or_default()
    }

    fn whereabouts(&self, narrator: &Narrator, moment: &Moment) -> Option<String> {
        Some(narrator.words.fill("hints.cage", &[("cell", &narrator.short_cell(*moment.clue_cells().first()?))]))
    }

    /// Lines have many cells, of which only those left over matter.
    fn needs_all_notes(&self, technique: Technique) -> bool {
        !matches!(technique, Technique::LinesSum | Technique::LinesProduct)
    }
}

/// "in the 12× cage that starts in row 1, column 2"
fn in_cage(narrator: &Narrator, cage: &ArithmeticCage) -> String {
    narrator
        .words
        .fill("calcudoku.place", &[("label", &cage.label()), ("in_cell", &narrator.in_cells([cage.cells[0]]))])
}

/// "2×3×3", in the order given.
fn joined(digits: impl IntoIterator<Item = Digit>, operator: Operator) -> String {
    Vec::from_iter(digits.into_iter().map(|digit| digit.to_string())).join(&operator.sign().to_string())
}

pub(crate) fn last_cell(narrator: &Narrator, moment: &Moment) -> String {
    let argument = Argument::about(narrator, moment);
    let (Argument { cage, fit, in_cage, .. }, digit) = (&argument, narrator.digits(moment.step.digits));
    let inverse = match cage.operator {
        None => return narrator.say("calcudoku.only-cell", &[("in_cage", in_cage)]),
        Some(Operator::Add) => Operator::Subtract,
        Some(Operator::Multiply) => Operator::Divide,
        Some(Operator::Subtract | Operator::Divide) => {
            let (placed, partners) = (narrator.digits(fit.placed.iter()), digits_of(&fit.listed));
            let beside = narrator.say(
                "calcudoku.beside",
                &[("in_cage", in_cage), ("placed", &placed), ("partners", &narrator.any_digit(partners))],
            );
            return sentences([beside].into_iter().chain(reasons::lacking(narrator, moment, fit.blanks[0], partners)));
        }
    };
    let terms = [cage.target.to_string()].into_iter().chain(fit.placed.iter().map(|digit| digit.to_string()));
    let arithmetic = format!("{} = {digit}", Vec::from_iter(terms).join(&format!(" {} ", inverse.sign())));
    narrator.say("cage.last-cell", &[("in_cage", in_cage), ("arithmetic", &arithmetic)])
}

/// A step that strikes from the whole cage the digits of no combination.
pub(crate) fn combinations(narrator: &Narrator, moment: &Moment) -> String {
    let argument = Argument::about(narrator, moment);
    let struck = moment.struck().iter().fold(DigitSet::EMPTY, |all, &(_, digits)| all | digits);
    if !(struck & digits_of(&argument.fit.listed)).is_empty() {
        argument.fitting()
    } else if argument.fit.listed.len() > MOST_NAMED {
        argument.demand() + " " + &narrator.say("calcudoku.in-none", &[("digits", &narrator.any_digit(struck))])
    } else {
        argument.listed()
    }
}

/// A step about one cell of a cage. It goes by the combinations if they are few, or else by the cell's own notes.
pub(crate) fn one_cell(narrator: &Narrator, moment: &Moment) -> String {
    let argument = Argument::about(narrator, moment);
    let (fit, is_placing) = (&argument.fit, moment.placed().is_some());
    let cell = moment.placed().map_or_else(|| moment.struck()[0].0, |(cell, _)| cell);
    let notes = moment.board.candidates(cell);
    let (lost, listed) = (notes - moment.step.digits, digits_of(&fit.listed));
    let (opening, still_open) = if fit.listed.len() <= FEW && !lost.is_subset(listed) {
        (argument.listed(), listed)
    } else if fit.fitting.len() <= FEW && (lost - digits_of(&fit.fitting)).len() > 2 {
        (argument.fitting(), digits_of(&fit.fitting))
    } else {
        let own = narrator.say("calcudoku.notes", &[("digits", &narrator.digits(notes))]);
        (sentences([argument.demand()].into_iter().chain(is_placing.then_some(own))), notes)
    };
    let lacking = reasons::lacking(narrator, moment, cell, still_open).filter(|_| is_placing);
    sentences([opening].into_iter().chain(lacking).chain(argument.refutations(cell, lost & still_open)))
}

pub(crate) fn needs(narrator: &Narrator, moment: &Moment) -> String {
    let argument = Argument::about(narrator, moment);
    let (fit, needed, line) = (&argument.fit, moment.step.digits, moment.unit());
    let is_noted_elsewhere = fit
        .blanks
        .iter()
        .any(|cell| !line.cells.contains(cell) && !(moment.board.candidates(*cell) & needed).is_empty());
    let is_always_listed = fit.listed.iter().all(|combination| needed.is_subset(combination.digits()));
    let opening = if is_always_listed && !is_noted_elsewhere { argument.listed() } else { argument.fitting() };
    let key = if is_noted_elsewhere { "calcudoku.needs-arranged" } else { "calcudoku.needs" };
    opening + " " + &narrator.say_of_step(key, moment)
}

pub(crate) fn holds(narrator: &Narrator, moment: &Moment) -> String {
    let argument = Argument::about(narrator, moment);
    let (fit, held) = (&argument.fit, moment.step.digits);
    let listed = fit.listed.iter().filter(|combination| held.is_subset(combination.digits())).count();
    let key = if listed == fit.fitting_with(held).count() { "calcudoku.leaves" } else { "calcudoku.notes-leave" };
    narrator.say_of_step("calcudoku.holds", moment)
        + " "
        + &narrator.say(key, &[("ways", &argument.ways(fit.fitting_with(held)))])
}

/// What the lines make, what their cages take of that, and what follows for the blanks that are left over.
pub(crate) fn lines(narrator: &Narrator, moment: &Moment) -> String {
    let Balance { operator, total, counted, sticks_out, rest, ways } =
        moment.step.grounds.details().expect("a step of whole lines has its balance");
    let in_lines = match moment.units().count() {
        1 => narrator.in_unit(moment.unit().id),
        _ => narrator.in_lines(moment.unit().kind, moment.units().map(|line| line.cells[0])),
    };
    let (key, inverse) = match operator {
        Operator::Add => ("calcudoku.lines-sum", Operator::Subtract),
        _ => ("calcudoku.lines-product", Operator::Divide),
    };
    let whole = narrator.say(key, &[("in_lines", &in_lines), ("total", total)]);
    let share = |(known, worth): &(KnownCage, u64)| {
        let (cage, fit) = (known.cage(), known.fit(&moment.board));
        let is_plain = cage.operation() == *operator;
        let worth = if is_plain {
            worth.to_string()
        } else {
            format!("{worth} ({})", joined(fit.fitting[0].iter(), *operator))
        };
        format!("{worth} {}", in_cage(narrator, cage))
    };
    let shares = narrator.say("calcudoku.shares", &[("shares", &narrator.words.all_of(counted.iter().map(share)))]);

    let worths = |sign: char| Vec::from_iter(counted.iter().map(|(_, it)| it.to_string())).join(&format!(" {sign} "));
    let (key, arithmetic) = if *sticks_out {
        ("calcudoku.sticking-out", format!("{} {} {total} = {rest}", worths(operator.sign()), inverse.sign()))
    } else {
        ("calcudoku.left-over", format!("{total} {} {} = {rest}", inverse.sign(), worths(inverse.sign())))
    };
    let cells = &moment.step.witnesses;
    let left =
        narrator.say(key, &[("arithmetic", &arithmetic), ("in_cells", &narrator.in_cells(cells.iter().copied()))]);
    let ways = narrator.words.one_of(ways.iter().map(|way| joined(way.iter().copied(), *operator)));
    let in_order = match completed_by(&moment.board, cells).next() {
        Some(cage) => narrator.say("calcudoku.in-order-with", &[("label", &cage.label()), ("ways", &ways)]),
        None => narrator.say("calcudoku.in-order", &[("ways", &ways)]),
    };
    sentences([whole, shares, left].into_iter().chain((cells.len() > 1).then_some(in_order)))
}

fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(sentences).join(" ")
}

/// The sentences from which a step in one cage is told.
struct Argument<'a> {
    narrator: &'a Narrator<'a>,
    moment: &'a Moment<'a>,
    cage: &'a ArithmeticCage,
    fit: Rc<Fit>,
    in_cage: String,
}

impl<'a> Argument<'a> {
    fn about(narrator: &'a Narrator, moment: &'a Moment) -> Self {
        let known: &KnownCage = moment.step.grounds.details().expect("a step in a cage has its cage");
        let cage = known.cage();
        Self { narrator, moment, cage, fit: known.fit(&moment.board), in_cage: in_cage(narrator, cage) }
    }

    /// "1×6 or 2×3". A difference or a quotient has its greater digit first.
    fn ways<'c>(&self, combinations: impl IntoIterator<Item = &'c Multiset>) -> String {
        let operator = self.cage.operation();
        self.narrator.words.one_of(combinations.into_iter().map(|combination| {
            let mut digits = Vec::from_iter(combination.iter());
            if matches!(operator, Operator::Subtract | Operator::Divide) {
                digits.reverse();
            }
            joined(digits, operator)
        }))
    }

    /// What the blanks must make.
    fn demand(&self) -> String {
        let key = match self.cage.operation() {
            Operator::Add => "calcudoku.must-add",
            Operator::Subtract => "calcudoku.must-differ",
            Operator::Multiply => "calcudoku.must-multiply",
            Operator::Divide => "calcudoku.must-divide",
        };
        self.narrator.say(key, &[("in_cage", &self.in_cage), ("rest", &self.cage.rest(self.fit.placed))])
    }

    /// The combinations that the target and the placed digits leave, or only the demand if they are too many to name.
    fn listed(&self) -> String {
        let ways = self.ways(&self.fit.listed);
        if self.fit.listed.len() > MOST_NAMED {
            self.demand()
        } else if self.fit.blanks.len() == self.cage.cells.len() {
            self.narrator.say("cage.sets", &[("in_cage", &self.in_cage), ("sums", &ways)])
        } else {
            self.demand() + " " + &self.narrator.say("calcudoku.only-as", &[("ways", &ways)])
        }
    }

    /// The listed combinations, what rules some of them out, and those that are left.
    fn fitting(&self) -> String {
        let (Self { narrator, fit, .. }, board) = (self, &self.moment.board);
        let mut misfits = Vec::from_iter(fit.listed.iter().copied().filter(|it| !fit.fitting.contains(it)));
        let mut told = vec![self.listed()];
        if misfits.is_empty() {
            return self.listed();
        }
        let absent = fit.blanks.iter().fold(digits_of(&misfits), |absent, &cell| absent - board.candidates(cell));
        if !absent.is_empty() {
            misfits.retain(|misfit| (misfit.digits() & absent).is_empty());
            told.push(narrator.say("calcudoku.absent", &[("digits", &narrator.any_digit(absent))]));
        }
        for &cell in &fit.blanks {
            let notes = board.candidates(cell);
            if misfits.extract_if(.., |misfit| (misfit.digits() & notes).is_empty()).count() > 0 {
                let (in_cell, digits) = (narrator.in_cells([cell]), narrator.any_digit(notes));
                told.push(narrator.say("calcudoku.limited", &[("in_cell", &in_cell), ("digits", &digits)]));
            }
        }
        if (1..=FEW).contains(&misfits.len()) {
            told.push(self.misfits(&fit.blanks, misfits.drain(..).as_slice()));
        }
        let key = if misfits.is_empty() { "calcudoku.leaves" } else { "calcudoku.notes-leave" };
        told.push(match fit.fitting.len() {
            ..=MOST_NAMED => narrator.say(key, &[("ways", &self.ways(&fit.fitting))]),
            count => narrator.say("calcudoku.leaves-many", &[("count", &count)]),
        });
        sentences(told)
    }

    /// Says why the notes of `blanks` rule out some of `combinations`. It also returns the other combinations, which
    /// fail only because a digit would repeat in a line.
    fn shortages(&self, blanks: &[Cell], combinations: &[Multiset]) -> (Option<String>, Vec<Multiset>) {
        let (mut short, mut others) = (Vec::new(), Vec::new());
        for &combination in combinations {
            // A digit that comes twice can serve two cells, so counting digits then proves nothing.
            let is_proof = |fact: &Confinement| fact.room() == 0 || combination.digits().len() == blanks.len();
            match Confinement::shortage(&self.moment.board, blanks, combination.digits()).filter(is_proof) {
                Some(fact) => short.push((self.ways([&combination]), fact)),
                None => others.push(combination),
            }
        }
        ((!short.is_empty()).then(|| cases::refuted(self.narrator, short)), others)
    }

    /// Why `blanks` cannot hold any of a few `combinations`.
    fn misfits(&self, blanks: &[Cell], combinations: &[Multiset]) -> String {
        let (short, repeating) = self.shortages(blanks, combinations);
        let no_room = || self.narrator.say("calcudoku.no-room", &[("ways", &self.ways(&repeating))]);
        sentences(short.into_iter().chain((!repeating.is_empty()).then(no_room)))
    }

    /// Why none of `digits` can stand in `cell`: it is in no combination, or the other blanks cannot supply the rest.
    fn refutations(&self, cell: Cell, digits: DigitSet) -> impl Iterator<Item = String> {
        let Self { narrator, fit, .. } = self;
        let (unlisted, supposed) = (digits - digits_of(&fit.listed), digits & digits_of(&fit.listed));
        let in_none = narrator.say("calcudoku.in-none", &[("digits", &narrator.any_digit(unlisted))]);
        let rests = supposed.into_iter().flat_map(|digit| {
            fit.listed.iter().filter(move |whole| whole.digits().contains(digit)).map(move |whole| whole.without(digit))
        });
        let rests = Vec::from_iter(rests);
        let (key, rest) = if fit.blanks.len() == 2 {
            ("calcudoku.no-partner", narrator.any_digit(digits_of(&rests)))
        } else if rests.len() <= FEW {
            ("calcudoku.rest", self.ways(&rests))
        } else {
            let worths = supposed.into_iter().map(|digit| self.cage.rest(fit.placed.with(digit)));
            ("calcudoku.no-rest", narrator.words.one_of(worths))
        };
        let (digits, in_cell) = (narrator.any_digit(supposed), narrator.in_cells([cell]));
        let supposition = narrator.say(key, &[("digits", &digits), ("in_cell", &in_cell), ("rest", &rest)]);
        let cause = match Vec::from_iter(fit.blanks.iter().copied().filter(|&other| other != cell))[..] {
            [partner] => reasons::lacking(narrator, self.moment, partner, digits_of(&rests)),
            ref others => (1..=FEW).contains(&rests.len()).then(|| self.misfits(others, &rests)),
        };
        let claims = [(unlisted, in_none), (supposed, supposition)].into_iter().filter(|(of, _)| !of.is_empty());
        claims.map(|(_, claim)| claim).chain(cause)
    }
}
