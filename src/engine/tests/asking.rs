//! Hints about a cell or a hard step, for a reader who has not entered their digits.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{Game, assert_sentences, numbers};
use crate::language::Language;
use crate::logic::{self, Board, Effect, Grounds, Step, Technique};
use crate::model::{Cell, Digit, Variant};

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn lent(remark: &Value) -> BTreeMap<usize, usize> {
    list(&remark["lent"]).iter().map(|lent| (number(&lent["cell"]), number(&lent["digit"]))).collect()
}

/// The notes of a reader who has nothing but what a hint has shown them.
struct Reader {
    digits: Vec<usize>,
    size: usize,
    units: Vec<Vec<usize>>,
    groups: Vec<Vec<usize>>,
    struck: BTreeSet<(usize, usize)>,
}

impl Reader {
    fn new(Game { puzzle, digits, .. }: &Game) -> Self {
        let [units, groups] = ["units", "groups"].map(|key| Vec::from_iter(list(&puzzle[key]).iter().map(numbers)));
        // A calcudoku's cage may repeat a digit.
        let groups = if puzzle["family"] == "calcudoku" { Vec::new() } else { groups };
        Self { digits: digits.clone(), size: number(&puzzle["size"]), units, groups, struck: BTreeSet::new() }
    }

    fn notes(&self, cell: usize) -> Vec<usize> {
        let peers = self.units.iter().chain(&self.groups).filter(|cells| cells.contains(&cell)).flatten();
        let seen = BTreeSet::from_iter(peers.map(|&peer| self.digits[peer]));
        let is_open = |digit: &usize| !seen.contains(digit) && !self.struck.contains(&(cell, *digit));
        (1..=self.size).filter(|digit| self.digits[cell] == 0 && is_open(digit)).collect()
    }

    fn sees_single(&self, cell: usize, digit: usize) -> bool {
        let is_only_place = |unit: &Vec<usize>| {
            unit.iter().all(|&other| self.notes(other).contains(&digit) == (other == cell)) && unit.contains(&cell)
        };
        self.notes(cell) == [digit] || self.units.iter().any(is_only_place)
    }
}

/// Follows a hint, in which no note may be missing without a cause that was shown.
fn follow(game: &Game, hint: &Value) {
    let (mut reader, solution) = (Reader::new(game), numbers(&game.puzzle["solution"]));
    let (cell, digit) = (number(&hint["cell"]), number(&hint["digit"]));
    assert_eq!(digit, solution[cell], "{hint}");
    assert!(!lent(&hint["look"]).contains_key(&cell), "{hint}");
    assert_sentences(&hint["look"]["text"]);
    let reasons = Vec::from_iter(list(&hint["earlier"]).iter().chain(list(&hint["reasons"])));
    for (index, reason) in reasons.iter().enumerate() {
        assert_sentences(&reason["text"]);
        for (cell, digit) in lent(reason) {
            assert_eq!((game.digits[cell], digit), (0, solution[cell]), "{hint}");
            assert!(lent(&hint["look"]).contains_key(&cell), "{hint}");
            reader.digits[cell] = digit;
        }
        let mut strikes = Vec::new();
        for notes in list(&reason["notes"]) {
            let (cell, mut shown, struck) =
                (number(&notes["cell"]), numbers(&notes["digits"]), numbers(&notes["struck"]));
            assert!(!struck.contains(&solution[cell]), "{hint}");
            if index + 1 == reasons.len() {
                assert!(struck.iter().all(|&digit| reader.struck.contains(&(cell, digit))), "{hint}");
                shown.retain(|digit| !struck.contains(digit));
            }
            assert_eq!(shown, reader.notes(cell), "cell {cell} of {hint}");
            strikes.extend(struck.into_iter().map(|digit| (cell, digit)));
        }
        reader.struck.extend(strikes);
    }
    let is_last = |technique| reasons[reasons.len() - 1]["title"] == Language::English.phrases().technique(technique);
    let singles =
        [Technique::FullHouse, Technique::HiddenSingleBox, Technique::HiddenSingleLine, Technique::NakedSingle];
    assert!(!singles.into_iter().any(is_last) || reader.sees_single(cell, digit), "{hint}");
}

#[test]
fn in_every_variant_a_hint_shows_all_that_it_uses() {
    for variant in Variant::ALL {
        let game = Game::new(&format!("{variant}-standard-1"), Language::English);
        let blanks = Vec::from_iter((0..game.digits.len()).filter(|&cell| game.digits[cell] == 0));
        for &cell in blanks.iter().step_by(blanks.len().div_ceil(3)) {
            let hint = game.ask_about(&json!({ "cell": cell }));
            assert_eq!(hint["cell"], cell);
            follow(&game, &hint);
        }
    }
}

#[test]
fn each_hard_step_opens_under_its_name() {
    for id in ["classic-expert-17", "windmill-expert-2", "sandwich-tough-7", "killer6x6-tough-3", "kakuro9x9-expert-1"]
    {
        let game = Game::new(id, Language::English);
        let steps = game.ask("hard");
        assert!(!list(&steps).is_empty() && list(&steps).iter().rev().is_sorted_by_key(|step| number(&step["blanks"])));
        for (index, step) in list(&steps).iter().enumerate() {
            let hint = game.ask_about(&json!({ "hard": index }));
            assert_eq!([&hint["look"]["title"], &hint["reasons"][0]["title"]], [&step["name"]; 2], "{id}");
            assert!(lent(&hint["look"]).len() <= 20, "{id} is flooded by {hint}");
            follow(&game, &hint);
        }
        assert_eq!(game.ask_about(&json!({ "hard": list(&steps).len() })), Value::Null);
    }
    assert_eq!(Game::new("4x4-gentle-1", Language::English).ask("hard"), json!([]));
}

#[test]
fn few_digits_are_lent_and_asking_about_them_leads_back_to_the_givens() {
    let game = Game::new("classic-standard-1", Language::English);
    let blanks = (0..81).filter(|&cell| game.digits[cell] == 0);
    let mut needs =
        BTreeMap::from_iter(blanks.map(|cell| (cell, lent(&game.ask_about(&json!({ "cell": cell }))["look"]))));
    let total: usize = needs.values().map(BTreeMap::len).sum();
    assert!(0 < total && total < 4 * needs.len(), "{total} digits for {} cells", needs.len());
    while !needs.is_empty() {
        let ready = needs.iter().find(|(_, lent)| lent.keys().all(|cell| !needs.contains_key(cell)));
        let cell = *ready.expect("the questions go round in a circle").0;
        needs.remove(&cell);
    }
}

#[test]
fn a_cell_in_sight_of_the_readers_digits_needs_no_others() {
    let mut game = Game::new("classic-standard-1", Language::English);
    game.scatter(4, 1);
    let (reader, solution) = (Reader::new(&game), numbers(&game.puzzle["solution"]));
    let in_sight = Vec::from_iter((0..81).filter(|&cell| reader.sees_single(cell, solution[cell])));
    assert!(in_sight.len() > 1);
    for cell in in_sight {
        let hint = game.ask_about(&json!({ "cell": cell }));
        assert_eq!((&hint["cell"], &hint["look"]["lent"], list(&hint["reasons"]).len()), (&json!(cell), &json!([]), 1));
    }
}

#[test]
fn only_a_blank_has_a_hint_and_a_wrong_entry_still_comes_first() {
    let mut game = Game::new("classic-gentle-1", Language::English);
    let [given, blank] =
        [false, true].map(|is_blank| game.digits.iter().position(|&it| (it == 0) == is_blank).unwrap());
    for cell in [given, 81, 70_000] {
        assert_eq!(game.ask_about(&json!({ "cell": cell })), Value::Null);
    }
    game.digits[blank] = numbers(&game.puzzle["solution"])[blank] % 9 + 1;
    assert_eq!((&game.ask_about(&json!({ "hard": 0 }))["kind"], game.ask("hard")), (&json!("mistake"), Value::Null));
}

#[test]
fn a_single_marks_the_cages_whose_strikes_it_uses() {
    let game = Game::new("killer6x6-tough-3", Language::English);
    let hint = game.ask("hint");
    let (last, strikes) = list(&hint["reasons"]).split_last().unwrap();
    let cages = BTreeSet::from_iter(strikes.iter().map(|strike| numbers(&strike["area"])));
    assert!(cages.len() > 1 && cages.iter().all(|cage| list(&game.puzzle["groups"]).contains(&json!(cage))));
    assert_eq!(BTreeSet::from_iter(list(&last["clues"]).iter().map(numbers)), cages);
}

/// Whether the step's witnesses can be filled, given the digits in `chosen`, so that its units have room for its digits.
/// A witness that takes none of the step's digits is `None`.
fn can_be_filled(board: &Board, step: &Step, chosen: &mut Vec<(Cell, Option<Digit>)>) -> bool {
    let allows = |chosen: &[(Cell, Option<Digit>)], cell: Cell, digit: Digit| {
        let agrees = |&(other, taken): &(Cell, Option<Digit>)| {
            if other == cell { taken == Some(digit) } else { taken != Some(digit) || !board.sees(cell, other) }
        };
        board.digit(cell) == Some(digit) || board.candidates(cell).contains(digit) && chosen.iter().all(agrees)
    };
    let has_room = step.units.iter().all(|&unit| {
        step.digits.into_iter().all(|digit| board.figure()[unit].cells.iter().any(|&cell| allows(chosen, cell, digit)))
    });
    let open = step.witnesses.iter().find(|&&cell| chosen.iter().all(|&(other, _)| other != cell));
    let (true, Some(&cell)) = (has_room, open) else { return has_room };
    let options = board.candidates(cell).into_iter().filter(|&digit| allows(chosen, cell, digit));
    BTreeSet::from_iter(options.map(|digit| step.digits.contains(digit).then_some(digit))).into_iter().any(|option| {
        chosen.push((cell, option));
        let is_possible = can_be_filled(board, step, chosen);
        chosen.pop();
        is_possible
    })
}

/// A rule's step is found anew among the digits that are shown, but a pattern of notes is only compared.
#[test]
fn a_pattern_still_forces_its_strikes_among_the_digits_that_are_shown() {
    let mut techniques = BTreeSet::new();
    for seed in [10, 17, 52, 56, 118, 157, 227, 342, 393] {
        let verified = crate::generate(format!("classic-expert-{seed}").parse().unwrap()).unwrap();
        let path = logic::solve(&verified);
        for pair in path.windows(2) {
            let (Effect::Strike(_), Effect::Place { cell, .. }) = (&pair[0].effect, &pair[1].effect) else { continue };
            for (board, step) in logic::prove(*cell, verified.puzzle(), &path) {
                let (Effect::Strike(strikes), Grounds::Units | Grounds::Chain(_)) = (&step.effect, &step.grounds)
                else {
                    continue;
                };
                for &(cell, digits) in strikes {
                    for digit in digits {
                        assert!(!can_be_filled(&board, &step, &mut vec![(cell, Some(digit))]), "{step:?}");
                    }
                }
                techniques.insert(step.technique);
            }
        }
    }
    assert!(techniques.len() >= 6, "{techniques:?}");
}
