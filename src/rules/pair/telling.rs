//! The reasons of the steps about pairs and runs, in words. Each begins with what its marks say.

use std::collections::{BTreeMap, BTreeSet};

use super::PairRule;
use super::chain::Chain;
use super::finders::{Neighbours, Run};
use super::greater_than::LESS;
use crate::language::{Moment, Narrator, Told, reasons};
use crate::model::{Cell, Digit, DigitSet};

/// A list of more ways to fill a run than this is given only if every other reason would be longer still.
const MOST_WAYS: usize = 6;

impl Told for PairRule {
    /// The lessons call a mark a dot, a bar or a sign.
    fn technique_name(&self, moment: &Moment) -> Option<&'static str> {
        let mut lessons = Self::all_of(moment.board.puzzle()).flat_map(|rule| rule.techniques);
        lessons.find(|&&(technique, _)| technique == moment.step.technique).map(|&(_, name)| name)
    }

    fn why(&self, narrator: &Narrator, moment: &Moment) -> Option<String> {
        moment.step.grounds.details::<Neighbours>().map(|_| limit_by_digit(narrator, moment))
    }
}

pub(crate) fn beside_digit(narrator: &Narrator, moment: &Moment) -> String {
    let pair = pair_of(moment);
    let allowed = (pair.to, pair.allowed_by(moment.step.digits));
    reasons::within_ranges(narrator, moment, limit_by_digit(narrator, moment), [allowed])
}

fn limit_by_digit(narrator: &Narrator, moment: &Moment) -> String {
    let (pair, digit) = (pair_of(moment), moment.step.digits);
    let allowed = pair.allowed_by(digit);
    match is_less(pair) {
        Some(true) => limit(narrator, pair, "pair.below-digit", digit, allowed),
        Some(false) => limit(narrator, pair, "pair.above-digit", digit, allowed),
        None if pair.relation.has_mark => limit(narrator, pair, "pair.digit-allows", digit, allowed),
        None => limit(narrator, pair, "pair.digit-bars", digit, narrator.figure.digits() - allowed - digit),
    }
}

pub(crate) fn digits_taken(narrator: &Narrator, moment: &Moment) -> String {
    let (pair, taken) = (pair_of(moment), moment.step.digits);
    edge(narrator, pair) + " " + &limit(narrator, pair, "pair.no-partner", taken, narrator.figure.digits() - taken)
}

/// The reason why a neighbour's notes rule out some digits. Across a dot or a bar, it argues from the struck notes if
/// they are fewer than the neighbour's.
pub(crate) fn by_notes(narrator: &Narrator, moment: &Moment) -> String {
    let (pair, notes) = (pair_of(moment), moment.step.digits);
    let allowed = pair.allowed_by(notes);
    let struck = moment.board.candidates(pair.to) - allowed;
    let have_partners = struck.into_iter().all(|digit| !pair.needed_by(DigitSet::of(digit)).is_empty());
    let reason = match is_less(pair) {
        Some(true) => return limit(narrator, pair, "pair.below-notes", notes.highest().into_iter().collect(), allowed),
        Some(false) => return limit(narrator, pair, "pair.above-notes", notes.lowest().into_iter().collect(), allowed),
        None if !pair.relation.has_mark => limit(narrator, pair, "pair.notes-bar", notes, struck),
        None if have_partners && struck.len() < notes.len() => {
            limit(narrator, pair, "pair.notes-lack", pair.needed_by(struck), struck)
        }
        None => limit(narrator, pair, "pair.notes-allow", notes, allowed),
    };
    edge(narrator, pair) + " " + &reason
}

/// If a sign joins the pair, whether the cell that it limits is the lesser.
fn is_less(pair: &Neighbours) -> Option<bool> {
    (pair.relation.name == LESS.name).then_some(pair.to == pair.relation.cells[0])
}

/// What a dot, a bar or the lack of one says of its two cells.
fn edge(narrator: &Narrator, pair: &Neighbours) -> String {
    narrator.say(&format!("pair.{}", pair.relation.name), &[("in_cells", &narrator.in_cells(pair.relation.cells))])
}

/// The phrase `key`, in which the `cause` in one cell of a pair has an `outcome` in the other.
fn limit(narrator: &Narrator, pair: &Neighbours, key: &str, cause: DigitSet, outcome: DigitSet) -> String {
    let [in_other, in_cell] = [pair.from, pair.to].map(|cell| narrator.in_cells([cell]));
    let [cause, outcome] = [cause, outcome].map(|digits| narrator.any_digit(digits));
    let joins = narrator.words.find(&format!("pair.{}-joins", pair.relation.name)).unwrap_or_default();
    narrator.say(
        key,
        &[("joins", &joins), ("cause", &cause), ("in_other", &in_other), ("in_cell", &in_cell), ("outcome", &outcome)],
    )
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
    reasons::within_ranges(narrator, moment, limits, chain.blanks.iter().copied().zip(chain.ranges(&moment.board)))
}

/// The ways to fill a run, or else where each note that is struck comes to a dead end.
pub(crate) fn run(narrator: &Narrator, moment: &Moment) -> String {
    let ways = ways(moment);
    let listed = narrator.say("pair.ways", &[("ways", &spelt(narrator, &ways, "–"))]);
    let refuted = (ways.len() > MOST_WAYS).then(|| dead_ends(narrator, moment));
    narrator.say_of_step("pair.run", moment) + " " + &refuted.filter(|it| it.len() < listed.len()).unwrap_or(listed)
}

/// Many ways to fill a run are told by their digits alone, since the order makes no difference here.
pub(crate) fn run_needs(narrator: &Narrator, moment: &Moment) -> String {
    let ways = ways(moment);
    let listed = if ways.len() <= MOST_WAYS {
        narrator.say("pair.ways", &[("ways", &spelt(narrator, &ways, "–"))])
    } else {
        let sets = ways.into_iter().map(|way| Vec::from_iter(DigitSet::from_iter(way))).collect();
        narrator.say("pair.sets", &[("sets", &spelt(narrator, &sets, "/"))])
    };
    [narrator.say_of_step("pair.run", moment), listed, narrator.say_of_step("pair.needs", moment)].join(" ")
}

fn run_of<'m>(moment: &'m Moment) -> &'m Run {
    moment.step.grounds.details().expect("a step about a run has its run")
}

/// The ways to fill the step's run, each in reading order.
fn ways(moment: &Moment) -> BTreeSet<Vec<Digit>> {
    let (run, mut ways) = (run_of(moment), BTreeSet::new());
    run.each_way(&moment.board, &mut |way| {
        ways.insert(BTreeMap::from_iter(run.cells.iter().zip(way.iter().copied())).into_values().collect());
    });
    ways
}

/// "2–4–5 or 4–2–1"
fn spelt(narrator: &Narrator, ways: &BTreeSet<Vec<Digit>>, joint: &str) -> String {
    let spell = |way: &Vec<Digit>| Vec::from_iter(way.iter().map(|&digit| narrator.digits([digit]))).join(joint);
    narrator.words.one_of(ways.iter().map(spell))
}

/// The notes of a cell that fail at the same cell and in the same way share a sentence.
fn dead_ends(narrator: &Narrator, moment: &Moment) -> String {
    let mut failures = BTreeMap::<(Cell, Cell, bool), [DigitSet; 2]>::new();
    for &(cell, struck) in moment.struck() {
        for digit in struck {
            let (end, repeats) =
                run_of(moment).dead_end(&moment.board, cell, digit).expect("no way uses a struck note");
            let [digits, all_repeats] = failures.entry((cell, end, repeats.is_empty())).or_default();
            *digits |= DigitSet::of(digit);
            *all_repeats |= repeats;
        }
    }
    let sentences = failures.into_iter().map(|((cell, end, lacks_note), digits)| {
        let [in_cell, in_other] = [cell, end].map(|cell| narrator.in_cells([cell]));
        let [digits, repeats] = digits.map(|digits| narrator.any_digit(digits));
        narrator.say(
            if lacks_note { "pair.dead-end" } else { "pair.repeat" },
            &[("digits", &digits), ("in_cell", &in_cell), ("repeats", &repeats), ("in_other", &in_other)],
        )
    });
    Vec::from_iter(sentences).join(" ")
}
