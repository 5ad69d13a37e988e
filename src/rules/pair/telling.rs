//! The reasons of the steps about pairs and runs, in words. Each begins with what its marks say.

use super::PairRule;
use super::chain::Chain;
use super::finders::{Neighbours, Run};
use crate::language::{Moment, Narrator, Told};
use crate::model::{Cell, Digit, DigitSet};

/// A longer list of the ways to fill a run would be harder to read than to work out.
const MOST_WAYS: usize = 6;

impl Told for PairRule {
    fn why(&self, narrator: &Narrator, moment: &Moment) -> Option<String> {
        moment.step.grounds.details::<Neighbours>().map(|_| limit_by_digit(narrator, moment))
    }
}

pub(crate) fn beside_digit(narrator: &Narrator, moment: &Moment) -> String {
    with_rivals(limit_by_digit(narrator, moment), pair_of(moment).allowed_by(moment.step.digits), narrator, moment)
}

/// The words of a `limit`, and if the step places a digit, why its cell takes no other of those that are `allowed`.
fn with_rivals(limit: String, allowed: DigitSet, narrator: &Narrator, moment: &Moment) -> String {
    let Some((cell, digit)) = moment.placed() else { return limit };
    let rivals = allowed - DigitSet::of(digit);
    let struck = rivals & moment.board.allowed_in(moment.step.grid(), cell);
    let seen = rivals - struck;
    let key = match (seen.is_empty(), struck.is_empty()) {
        (true, true) => return limit,
        (false, true) => "pair.sees",
        (true, false) => "pair.lost",
        (false, false) => "pair.sees-and-lost",
    };
    let [seen, struck] = [seen, struck].map(|digits| narrator.digits(digits));
    limit + " " + &narrator.say(key, &[("seen", &seen), ("struck", &struck)])
}

fn limit_by_digit(narrator: &Narrator, moment: &Moment) -> String {
    let (pair, digit) = (pair_of(moment), moment.step.digits);
    match pair.allowed_by(digit) {
        allowed if pair.relation.has_mark => about_pair(narrator, moment, "pair.digit-allows", allowed),
        allowed => about_pair(narrator, moment, "pair.digit-bars", narrator.figure.digits() - allowed - digit),
    }
}

pub(crate) fn digits_taken(narrator: &Narrator, moment: &Moment) -> String {
    about_pair(narrator, moment, "pair.no-partner", narrator.figure.digits() - moment.step.digits)
}

pub(crate) fn by_notes(narrator: &Narrator, moment: &Moment) -> String {
    let pair = pair_of(moment);
    match pair.allowed_by(moment.step.digits) {
        allowed if pair.relation.has_mark => about_pair(narrator, moment, "pair.notes-allow", allowed),
        allowed => about_pair(narrator, moment, "pair.notes-bar", moment.board.candidates(pair.to) - allowed),
    }
}

/// What the edge says, and then the phrase `key`. That has the step's digits as its `{cause}`.
fn about_pair(narrator: &Narrator, moment: &Moment, key: &str, outcome: DigitSet) -> String {
    let &Neighbours { relation, from, to, .. } = pair_of(moment);
    let [in_first, in_second, in_other, in_cell] =
        [relation.cells[0], relation.cells[1], from, to].map(|cell| narrator.in_cells([cell]));
    let [cause, outcome] = [moment.step.digits, outcome]
        .map(|digits| narrator.words.one_of(digits.into_iter().map(|digit| narrator.digits([digit]))));
    let edge = narrator.say(
        &format!("pair.{}", relation.name),
        &[("in_cells", &narrator.in_cells(relation.cells)), ("in_first", &in_first), ("in_second", &in_second)],
    );
    let limit =
        narrator.say(key, &[("cause", &cause), ("in_other", &in_other), ("in_cell", &in_cell), ("outcome", &outcome)]);
    edge + " " + &limit
}

fn pair_of<'m>(moment: &'m Moment) -> &'m Neighbours {
    moment.step.grounds.details().expect("a step about a pair has its pair")
}

/// The two ends of the chain, and then what they leave each blank.
pub(crate) fn range(narrator: &Narrator, moment: &Moment) -> String {
    let chain: &Chain = moment.step.grounds.details().expect("a step about a chain has its chain");
    let cells = moment.clue_cells();
    let [from, to] = [("from", cells[0]), ("to", cells[cells.len() - 1])].map(|(end, cell)| {
        let digit = moment.board.digit(cell);
        let key = format!("sign-range.{end}-{}", if digit.is_some() { "digit" } else { "blank" });
        narrator.words.fill(&key, &[("digit", &narrator.digits(digit)), ("in_cell", &narrator.in_cells([cell]))])
    });
    let spell = |range: DigitSet| {
        let ends = DigitSet::from_iter(range.lowest().into_iter().chain(range.highest()));
        Vec::from_iter(ends.into_iter().map(|digit| narrator.digits([digit]))).join("–")
    };
    let (count, ranges) = (chain.blanks.len(), narrator.words.all_of(chain.ranges(&moment.board).map(spell)));
    let key = if count == 1 { "sign-range.one-blank" } else { "sign-range.blanks" };
    let limits = narrator.say(key, &[("from", &from), ("to", &to), ("count", &count), ("ranges", &ranges)]);
    let mut ranges = chain.blanks.iter().zip(chain.ranges(&moment.board));
    match moment.placed().and_then(|(cell, _)| ranges.find(|&(&blank, _)| blank == cell)) {
        Some((_, allowed)) => with_rivals(limits, allowed, narrator, moment),
        None => limits,
    }
}

pub(crate) fn run(narrator: &Narrator, moment: &Moment) -> String {
    let ways = ways(narrator, moment).unwrap_or_else(|| narrator.say("pair.unused", &[]));
    narrator.say_of_step("pair.run", moment) + " " + &ways
}

pub(crate) fn run_needs(narrator: &Narrator, moment: &Moment) -> String {
    let [run, needs] = ["pair.run", "pair.needs"].map(|key| narrator.say_of_step(key, moment));
    Vec::from_iter([Some(run), ways(narrator, moment), Some(needs)].into_iter().flatten()).join(" ")
}

/// The sentence that lists the ways to fill the step's run, each in reading order, unless there are too many.
fn ways(narrator: &Narrator, moment: &Moment) -> Option<String> {
    let run: &Run = moment.step.grounds.details().expect("a step about a run has its run");
    let mut ways: Vec<Vec<(Cell, Digit)>> = Vec::new();
    run.each_way(&moment.board, &mut |way| ways.push(run.cells.iter().copied().zip(way.iter().copied()).collect()));
    ways.iter_mut().for_each(|way| way.sort());
    ways.sort();
    let spell = |way: &Vec<_>| Vec::from_iter(way.iter().map(|&(_, digit)| narrator.digits([digit]))).join("–");
    (ways.len() <= MOST_WAYS)
        .then(|| narrator.say("pair.ways", &[("ways", &narrator.words.one_of(ways.iter().map(spell)))]))
}
