//! What a hint claims, held against the answer and the solver, over the first seeds of every variant and level.

use super::*;
use crate::language::{Language, Narrator, Symbols, hint};
use crate::logic::{Technique, rate};
use crate::model::{Id, Variant};
use crate::offer::generate;
use crate::verify::{Verdict, decide};

fn puzzles(seeds: u64) -> impl Iterator<Item = (Id, Verified)> {
    let levels = Variant::ALL.iter().flat_map(|&variant| variant.levels().map(move |level| (variant, level)));
    let ids = levels.flat_map(move |(variant, level)| (1..=seeds).map(move |seed| Id { variant, level, seed }));
    ids.filter_map(|id| Some((id, generate(id).ok()?)))
}

#[test]
fn the_digit_is_the_answers_and_nearly_always_leads_on_by_easier_steps() {
    let (mut hard, mut led_on, mut finished) = (0, 0, 0);
    for (id, verified) in puzzles(4) {
        let path = Moment::path(&verified);
        let hardest = HardestStep::of(&path).unwrap();
        let (Moment { board, step }, (cell, digit)) = (hardest.moment, hardest.way_past(verified.solution()));
        assert_eq!(step.technique, rate(&verified).hardest, "{id}");
        assert_eq!((board.digit(cell), digit), (None, verified.solution().digit(cell)), "{id}");
        if step.technique.suits_gentle() {
            continue;
        }
        let mut cells = Vec::from_iter(board.figure().cells().map(|cell| board.digit(cell)));
        cells[cell.index()] = Some(digit);
        let Verdict::Unique(helped) = decide(&verified.puzzle().clone().with_cells(cells), u64::MAX) else {
            panic!("{id} is not unique with its hint")
        };
        let onward = Moment::path(&helped);
        let mut easier = onward.iter().take_while(|moment| moment.step.technique < step.technique);
        hard += 1;
        finished += usize::from(easier.clone().count() == onward.len());
        led_on += usize::from(easier.any(|moment| moment.placed().is_some()));
    }
    let counts = format!("of {hard} digits, {led_on} lead on and {finished} lead to the end");
    println!("{counts}");
    assert!(hard >= 50 && 100 * led_on >= 95 * hard && 3 * finished >= 2 * hard, "{counts}");
}

#[test]
fn any_step_can_be_hinted_at_in_every_language() {
    for (id, verified) in puzzles(2) {
        let (figure, path) = (verified.puzzle().figure(), Moment::path(&verified));
        for language in Language::ALL {
            let narrator = Narrator { words: language.phrases(), figure, symbols: Symbols::NUMBERS };
            for moment in path.iter().filter(|moment| moment.step.technique != Technique::CarryOver) {
                let place = hint::whereabouts(&narrator, moment);
                // Two lines of a 6×9 page hold this beside the technique's name.
                let letters = narrator.technique(moment).chars().count() + place.chars().count();
                assert!(!place.contains('{') && letters <= 100, "{id}: {} {place}", narrator.technique(moment));
                let is_trial = moment.step.technique == Technique::Trial;
                assert_eq!(place == narrator.words.get("hints.trial"), is_trial, "{id}");
            }
        }
    }
}

#[test]
fn a_lesson_has_the_name_that_hints_give_its_technique() {
    let same = ["full-house", "naked-single", "shared-cell", "carry-over", "pointing", "naked-pair", "cage-notes"];
    let more = ["cage-needs", "hidden-cage", "leftovers", "common-peer", "hidden-window"];
    let others = [
        ("crusts", "sandwich-crusts"),
        ("sum", "sandwich-sum"),
        ("outside", "sandwich-outside"),
        ("one-set", "cage-one-set"),
        ("last-cell", "cage-last-cell"),
        ("innie", "single-innie"),
        ("outie", "single-outie"),
        ("region-single", "hidden-single-region"),
        ("diagonal-single", "hidden-single-diagonal"),
        ("window-single", "hidden-single-window"),
        ("region-line", "pointing"),
        ("diagonal-box", "claiming"),
        ("window-box", "pointing"),
    ];
    for (lesson, technique) in same.into_iter().chain(more).map(|name| (name, name)).chain(others) {
        for words in Language::ALL.iter().map(|language| language.phrases()) {
            let [title, name] = [format!("lesson-title.{lesson}"), format!("technique.{technique}")]
                .map(|key| words.get(&key).to_lowercase());
            // An article or a plural may change the ends of words.
            let mut stems = name.split(' ').map(|word| String::from_iter(word.chars().take(5)));
            assert!(stems.all(|stem| title.contains(&stem)), "`{title}` teaches `{name}`");
        }
    }
}
