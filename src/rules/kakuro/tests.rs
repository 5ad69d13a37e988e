//! Codes and their faults, and the steps of the human solver with their words.

use std::collections::BTreeSet;

use crate::logic::{Effect, Technique, rate, solve};
use crate::model::{Id, Level, Puzzle, Variant};
use crate::offer::generate;
use crate::rules::Rule;
use crate::verify::{Verdict, Verified, decide};

fn verified(code: &str) -> Verified {
    let Verdict::Unique(verified) = decide(&code.parse().unwrap(), u64::MAX) else { panic!("{code} is not unique") };
    verified
}

fn generated(level: Level) -> impl Iterator<Item = Verified> {
    (1..=8).map(move |seed| generate(Id { variant: Variant::Kakuro9, level, seed }).unwrap())
}

#[test]
fn a_bad_code_names_its_place_and_its_remedy() {
    for (code, fault) in [
        ("kakuro2x2~....", "2 runs across, 2 down and 0 sums"),
        ("kakuro2x2~....~3,4,4,3,9", "2 runs across, 2 down and 5 sums"),
        ("kakuro2x2~....~3,4,-,3", "the run down that starts at row 2, column 2 has `-` for its sum"),
        ("kakuro2x2~....~3,99999,4,3", "the run across that starts at row 3, column 2 has `99999` for its sum"),
        ("kakuro2x3~..xxx.~3", "the white cell at row 3, column 4 has none beside it"),
        ("kakuro2x2~xxxx~", "every square is a block"),
        ("kakuro2x10~..........xxxxxxxxxx~45", "starts at row 2, column 2 has 10 cells, and the limit is 9"),
    ] {
        let message = code.parse::<Puzzle>().unwrap_err().to_string();
        assert!(message.contains(fault), "{code}: {message}");
    }
    assert_eq!("kakuro2x2~0.X.~ 3, 4,".parse::<Puzzle>().unwrap().to_string(), "kakuro2x2~..x.~3,4");
}

#[test]
fn a_mistyped_sum_is_named_where_one_step_shows_it() {
    for (code, reason) in [
        ("kakuro2x2~....~3,4,4,3", ""),
        ("kakuro2x2~....~3,4,4,60", "down that starts at row 2, column 3 has the sum 60, which no 2 different digits"),
        ("kakuro2x2~5...~3,4,4,3", "has the sum 3, which it cannot make with its givens"),
        ("kakuro2x2~11..~3,4,4,3", "the digit 1 repeats in a run"),
        ("kakuro2x2~....~3,4,4,5", "the sums across make 7 and the sums down make 9"),
        ("kakuro2x2~....~3,17,16,4", "the sums that cross at row 2, column 2 have no digit in common"),
    ] {
        let found = code.parse::<Puzzle>().unwrap().contradiction().unwrap_or_default();
        assert!(found.contains(reason) && found.is_empty() == reason.is_empty(), "{code}: {found}");
    }
}

/// Follows the path, and returns its techniques.
fn sound_techniques(puzzle: &Verified) -> BTreeSet<Technique> {
    let (answer, steps) = (puzzle.solution(), solve(puzzle));
    for step in &steps {
        match &step.effect {
            &Effect::Place { cell, digit } => assert_eq!(digit, answer.digit(cell), "{step:?}"),
            Effect::Strike(strikes) => {
                assert!(strikes.iter().all(|&(cell, lost)| !lost.contains(answer.digit(cell))), "{step:?}");
            }
        }
    }
    steps.iter().map(|step| step.technique).collect()
}

#[test]
fn every_technique_is_used_and_sound_and_each_level_needs_its_own() {
    // Few puzzles need a note to be tested, as this one does.
    let mut used = sound_techniques(&generate("kakuro9x9-expert-53".parse().unwrap()).unwrap());
    for &level in Level::COMMON {
        for puzzle in generated(level) {
            let techniques = sound_techniques(&puzzle);
            let hardest = *techniques.last().unwrap();
            assert_eq!(hardest.suits_gentle(), level < Level::Tough, "{level}: {hardest}");
            assert_eq!(hardest == Technique::KakuroCrossing, level == Level::Gentle, "{level}: {hardest}");
            assert_ne!(hardest, Technique::Trial);
            used.extend(techniques);
        }
    }
    let mut own = Technique::ALL.iter().filter(|technique| technique.rule() == Some(Rule::Kakuro));
    assert_eq!(own.find(|technique| !used.contains(technique)), None);
}

#[test]
fn givens_and_cells_in_only_one_run_are_solved_like_any_others() {
    for code in ["kakuro2x3~.....x~12,4,3,4", "kakuro2x2~.9x.~17,10"] {
        assert!(sound_techniques(&verified(code)).last().unwrap().suits_gentle(), "{code}");
    }
}

#[test]
fn the_largest_size_is_proved_and_rated() {
    // A hundred patches of four cells, which no run joins.
    let cells = format!("{0}{0}{1}", "..x".repeat(10), "x".repeat(30)).repeat(10);
    let across = format!("{}{}", "3,".repeat(10), "4,".repeat(10)).repeat(10);
    let puzzle = verified(&format!("kakuro30x30~{cells}~{across}{}", "3,4,".repeat(100)));
    assert_eq!(rate(&puzzle).hardest, Technique::KakuroCrossing);
}

#[cfg(feature = "engine")]
mod words {
    use super::*;
    use crate::language::{Language, Moment, Narrator, Symbols, coach};

    fn narrator(puzzle: &Verified, language: Language) -> Narrator<'_> {
        Narrator { words: language.phrases(), figure: puzzle.puzzle().figure(), symbols: Symbols::NUMBERS }
    }

    #[test]
    fn a_run_goes_by_its_sum_and_its_line_and_a_hint_holds_the_digit_back() {
        let puzzle = verified("kakuro2x2~....~3,4,4,3");
        let (narrator, path) = (narrator(&puzzle, Language::English), Moment::path(&puzzle));
        let argument = "In the 3 across in row 2, 2 cells make 3, so they are 1+2. \
                        In the 4 down in column 2, 2 cells make 4, so they are 1+3.";
        assert_eq!(narrator.tell(&path[0]), format!("Write 1 in row 2, column 2. {argument} Only the 1 suits both."));
        assert_eq!(coach::why(&narrator, &path[0]), format!("{argument} Only one digit fits in row 2, column 2."));
    }

    #[test]
    fn two_runs_of_one_sum_in_one_line_go_by_their_first_cells() {
        let puzzle = verified("kakuro2x5~..x....x..~3,3,4,4,4,3,4,3");
        let told = narrator(&puzzle, Language::English).tell(&Moment::path(&puzzle)[0]);
        assert!(told.contains("In the 3 across that starts in row 2, column 2,"), "{told}");
    }

    #[test]
    fn every_step_is_told_whole_in_every_language() {
        for puzzle in generated(Level::Expert).take(3) {
            for moment in Moment::path(&puzzle) {
                for narrator in Language::ALL.iter().map(|&language| narrator(&puzzle, language)) {
                    for text in [
                        narrator.tell(&moment),
                        coach::where_to_look(&narrator, &moment),
                        coach::why(&narrator, &moment),
                    ] {
                        assert!(!text.contains('{') && !text.contains("  ") && !text.contains(" ."), "{text}");
                    }
                }
            }
        }
    }
}
