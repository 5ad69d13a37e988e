//! The steps of many killers, held against their solutions and read as a person would read them.

use std::collections::BTreeSet;

use super::Cage;
use super::argument::Argument;
use super::finders::Reason;
use crate::language::{Language, Moment, Narrator, Symbols};
use crate::logic::Technique;
use crate::logic::tests::from_elsewhere;
use crate::model::{Cell, Digit, DigitSet, Id, Level, Variant};
use crate::offer::generate;
use crate::rules::Rule;
use crate::verify::Verified;

/// The most words in a step about one cage, and in one by the rule of 45, each with what it writes or strikes out.
const MOST_WORDS: [usize; 2] = [90, 110];

/// Expert puzzles of each killer variant, and a few as other setters make them.
fn killers() -> Vec<Verified> {
    let counts = [(Variant::Killer, 40), (Variant::KillerX, 10), (Variant::KillerJigsaw, 10), (Variant::Killer6, 10)];
    let ids = counts
        .into_iter()
        .flat_map(|(variant, count)| (0..count).map(move |seed| Id { variant, level: Level::Expert, seed }));
    let mut killers = Vec::from_iter(ids.filter_map(|id| generate(id).ok()));
    let foreign = (1..=10).zip(&killers).map(|(turn, ours)| from_elsewhere(ours, u64::MAX / 1009 * turn));
    killers.extend(Vec::from_iter(foreign));
    killers
}

#[test]
fn every_step_is_true_and_short_and_accounts_for_each_note_that_it_strikes() {
    let (mut techniques, mut lengths) = (BTreeSet::new(), [Vec::new(), Vec::new()]);
    for killer in killers() {
        for moment in Moment::path(&killer) {
            techniques.insert(moment.step.technique);
            let Some(reason) = moment.step.grounds.killer_reason() else { continue };
            check_against_solution(&moment, reason, &killer);
            check_combination_is_known(&moment, reason);
            let english = Narrator {
                words: Language::English.phrases(),
                figure: moment.board.figure(),
                symbols: Symbols::NUMBERS,
            };
            for &(cell, lost) in moment.struck() {
                let text = super::telling::reason(&english, &moment);
                assert!(lost.is_subset(ruled_out(&text, reason, cell)), "{cell:?} loses {lost:?}: {text}");
            }
            let (text, kind) = (english.tell(&moment), usize::from(reason.area.is_some()));
            lengths[kind].push((text.split(' ').count(), text));
        }
    }
    for (mut lengths, most) in lengths.into_iter().zip(MOST_WORDS) {
        lengths.sort();
        let (median, longest) = (&lengths[lengths.len() / 2], &lengths[lengths.len() - 1]);
        assert!(longest.0 <= most && median.0 <= most * 2 / 3, "{median:?}\n{longest:?}");
    }
    let unseen = Technique::ALL.iter().filter(|it| it.rule() == Some(Rule::Cage) && !techniques.contains(it));
    assert_eq!(Vec::from_iter(unseen), [&Technique::Trial; 0]);
}

fn check_against_solution(moment: &Moment, Reason { sum, argument, .. }: &Reason, killer: &Verified) {
    let (answer, step) = (killer.solution(), &moment.step);
    assert!(moment.placed().is_none_or(|(cell, digit)| answer.digit(cell) == digit), "{step:?}");
    assert!(moment.struck().iter().all(|&(cell, lost)| !lost.contains(answer.digit(cell))), "{step:?}");
    if matches!(argument, Argument::Subset { .. }) {
        return;
    }
    let [greater, lesser] = [sum.places() - sum.subtracted, sum.subtracted]
        .map(|side| Cage::sum_of(side.of_cells(&sum.cells).map(|cell| answer.digit(cell))));
    assert_eq!(greater, lesser + sum.total, "{step:?}");
    if argument.uses_combinations() {
        let set = DigitSet::from_iter(answer.digits_in(&sum.cells));
        assert!(sum.combinations.contains(&set), "{step:?}");
        let is_supposed = matches!(argument, Argument::Supposing { .. });
        assert!(is_supposed || !argument.causes().iter().any(|cause| cause.rules_out(set)), "{step:?}");
    }
}

/// No step uses a cage's only combination before the one that discovers it.
fn check_combination_is_known(Moment { board, step }: &Moment, Reason { sum, area, .. }: &Reason) {
    if let ([only], None) = (&sum.combinations[..], area) {
        let is_known = sum.cells.iter().all(|&cell| board.candidates(cell).is_subset(*only));
        assert_eq!(is_known, step.technique != Technique::CageOneSet, "{step:?}");
    }
}

/// The digits that the English `text` rules out in `cell`, going by its words alone.
fn ruled_out(text: &str, Reason { sum, .. }: &Reason, cell: Cell) -> DigitSet {
    let all = DigitSet::up_to(9);
    let listed = |lead: &str| text.split_once(lead).map(|(_, rest)| leading_digits(rest));
    let set = |lead: &str| listed(lead).map(DigitSet::from_iter);
    let is_objected_to = text.contains(". But ");
    let ruled_out = if !sum.cells.contains(&cell) {
        set("They need ").or(set("the empty cells hold ")).or(set("So they are "))
    } else if let Some(ways) = listed("their notes allow only ") {
        let order = (sum.places() - sum.subtracted).iter().chain(sum.subtracted.iter());
        let turn = order.map(|place| sum.cells[place]).position(|other| other == cell).unwrap();
        Some(all - ways.chunks(sum.cells.len()).map(|way| way[turn]).collect())
    } else if let Some((claim, _cause)) = text.split_once(", since ") {
        let limit = leading_digits(claim.rsplit(' ').next().unwrap())[0].index();
        Some(if claim.contains("is at most") { all - DigitSet::up_to(limit + 1) } else { DigitSet::up_to(limit) })
    } else {
        let named = set("so the other is not ").or(set("No set for that sum has ")).or(set(" take "));
        let left = set("so the other is ").or(set("That leaves ")).or(set("So they are "));
        named.or(set("With ").filter(|_| is_objected_to)).or(left.map(|left| all - left))
    };
    ruled_out.unwrap_or(DigitSet::EMPTY)
}

/// The digits of the list with which `text` begins, such as "1+8 or 2+7" or "2 to 7".
fn leading_digits(text: &str) -> Vec<Digit> {
    let (mut digits, mut is_range) = (Vec::<Digit>::new(), false);
    for word in text.split('.').next().unwrap().split([' ', ',', '+']) {
        match (word.parse::<usize>(), digits.last()) {
            (Ok(last), Some(first)) if is_range => digits.extend((first.index() + 1..last).map(Digit::from_index)),
            (Ok(digit), _) => digits.push(Digit::from_index(digit - 1)),
            _ if ["", "and", "or", "to", "against"].contains(&word) => {}
            _ => break,
        }
        is_range = word == "to";
    }
    digits
}
