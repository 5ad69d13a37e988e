//! The engine through its JSON, as the page uses it.

mod asking;

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::serve;
use crate::language::Language;
use crate::logic::tests::from_elsewhere;
use crate::model::{Level, Puzzle, Variant};

fn ask(request: &Value) -> Result<Value, String> {
    serde_json::from_str(&serve(request.to_string().as_bytes())).unwrap()
}

fn open(text: &str, onward: bool, voice: &Value) -> Value {
    ask(&json!({ "ask": "open", "text": text, "onward": onward, "voice": voice })).unwrap()
}

fn numbers(list: &Value) -> Vec<usize> {
    serde_json::from_value(list.clone()).unwrap()
}

/// An opened puzzle, and the reader's digits.
struct Game {
    puzzle: Value,
    digits: Vec<usize>,
    voice: Value,
}

impl Game {
    fn new(text: &str, language: Language) -> Self {
        let voice = json!({ "language": language });
        let puzzle = open(text, true, &voice);
        Self { digits: numbers(&puzzle["givens"]), puzzle, voice }
    }

    fn ask(&self, what: &str) -> Value {
        let Self { puzzle, digits, voice } = self;
        let (code, solution) = (&puzzle["code"], &puzzle["solution"]);
        ask(&json!({ "ask": what, "code": code, "solution": solution, "digits": digits, "voice": voice })).unwrap()
    }

    fn ask_about(&self, topic: &Value) -> Value {
        let Self { puzzle, digits, voice } = self;
        let (code, solution) = (&puzzle["code"], &puzzle["solution"]);
        ask(&json!({ "ask": "hint", "code": code, "solution": solution, "digits": digits, "topic": topic, "voice": voice }))
            .unwrap()
    }

    /// Fills about one blank in `odds`, in no order that a solver would take.
    fn scatter(&mut self, odds: u8, seed: u64) {
        let mut dice = fastrand::Rng::with_seed(seed);
        for (digit, answer) in self.digits.iter_mut().zip(numbers(&self.puzzle["solution"])) {
            if dice.u8(..odds) == 0 {
                *digit = answer;
            }
        }
    }

    /// Follows hints to the end, checks each, and returns the techniques that they named.
    fn follow_hints(&mut self) -> BTreeSet<String> {
        let (solution, mut titles) = (numbers(&self.puzzle["solution"]), BTreeSet::new());
        while let hint @ Value::Object(_) = self.ask("hint") {
            let [cell, digit] = ["cell", "digit"].map(|key| hint[key].as_u64().unwrap() as usize);
            assert_eq!((&hint["kind"], self.digits[cell], digit), (&json!("step"), 0, solution[cell]), "{hint}");
            assert!(!numbers(&hint["look"]["area"]).is_empty(), "{hint}");
            let reasons = hint["reasons"].as_array().unwrap();
            for remark in reasons.iter().chain([&hint["look"], &hint["answer"]]) {
                assert_sentences(&remark["text"]);
                for notes in remark["notes"].as_array().unwrap() {
                    let answer = solution[notes["cell"].as_u64().unwrap() as usize];
                    let is_kept = numbers(&notes["digits"]).contains(&answer);
                    assert!(is_kept && !numbers(&notes["struck"]).contains(&answer), "{hint}");
                }
            }
            titles.extend(reasons.iter().map(|reason| reason["title"].as_str().unwrap().to_owned()));
            self.digits[cell] = digit;
        }
        assert_eq!((&self.digits, &self.ask("judge")["solved"]), (&solution, &json!(true)));
        titles
    }
}

fn assert_sentences(text: &Value) {
    let text = text.as_str().unwrap();
    let has_gap = ["{", "  ", " .", " ,"].iter().any(|gap| text.contains(gap));
    assert!(!text.starts_with(char::is_lowercase) && text.ends_with('.') && !has_gap, "{text}");
}

#[test]
fn hints_from_any_position_are_right_and_lead_to_the_end() {
    let ids = Variant::ALL.iter().flat_map(|&variant| [Level::Standard, Level::Expert].map(|level| (variant, level)));
    for (seed, (variant, level)) in (0..).zip(ids.chain([(Variant::Sandwich, Level::Sparse)])) {
        let language = Language::ALL[seed as usize / 2 % Language::ALL.len()];
        let mut game = Game::new(&format!("{variant}-{level}-{seed}"), language);
        assert_sentences(&game.puzzle["rule"]);
        game.scatter(if level == Level::Standard || game.digits.len() > 150 { 2 } else { 30 }, seed);
        assert_eq!(game.ask("judge")["conflicts"], json!([]));
        game.follow_hints();
    }
}

#[test]
fn hints_tell_the_hard_steps_too() {
    let mut titles = BTreeSet::new();
    for variant in [Variant::Classic, Variant::Sandwich, Variant::Jigsaw, Variant::Windoku, Variant::Killer] {
        for seed in 0..8 {
            let mut game = Game::new(&format!("{variant}-expert-{}", 100 * seed), Language::English);
            if variant == Variant::Killer && seed % 2 == 1 {
                let killer = crate::generate(game.puzzle["id"].as_str().unwrap().parse().unwrap()).unwrap();
                game =
                    Game::new(&from_elsewhere(&killer, u64::MAX / 1009 * seed).puzzle().to_string(), Language::English);
            }
            titles.extend(game.follow_hints());
        }
    }
    titles.extend(Game::new("jigsaw-expert-1", Language::English).follow_hints());
    for title in ["Pointing", "Naked pair", "Making the sum", "One cell in", "Law of leftovers", "Hidden window"] {
        assert!(titles.contains(title), "{title} is not among {titles:?}");
    }
}

#[test]
fn a_reason_leaves_its_subtraction_to_the_reader() {
    let hint = Game::new("killer-standard-1", Language::English).ask("hint");
    assert!(hint["reasons"][0]["text"].as_str().unwrap().ends_with("leaves 135 − 133 for the one cell left over."));
    assert_eq!(hint["answer"]["text"], "The 2 goes in row 7, column 5.");
}

#[test]
fn a_sandwich_reason_rings_the_cells_that_it_names() {
    let reason = Game::new("sandwich-tough-7", Language::English).ask("hint")["reasons"][0].take();
    let text = reason["text"].as_str().unwrap();
    assert!(text.contains("With the 9 in column 3") && text.contains("because of the 1 in row 3, column 6"), "{text}");
    assert_eq!(numbers(&reason["cells"]), [9, 11, 23]);
}

#[test]
fn a_wrong_entry_comes_before_any_step_and_a_visible_one_first() {
    let mut game = Game::new("classic-gentle-1", Language::English);
    let (givens, solution) = (game.digits.clone(), numbers(&game.puzzle["solution"]));
    let blanks = Vec::from_iter((0..81).filter(|&cell| givens[cell] == 0));
    let mut slips = blanks.iter().flat_map(|&cell| (1..=9).map(move |digit| (cell, digit)));
    let (unseen, _) = slips
        .find(|&(cell, digit)| {
            game.digits.clone_from(&givens);
            game.digits[cell] = digit;
            digit != solution[cell] && game.ask("judge")["conflicts"] == json!([])
        })
        .unwrap();
    let hint = game.ask("hint");
    assert_eq!((&hint["kind"], &hint["cell"], &hint["digit"]), (&json!("mistake"), &json!(unseen), &json!(0)));
    assert!(hint["reasons"][0]["text"].as_str().unwrap().contains("breaks no rule yet"));
    assert!(numbers(&hint["look"]["area"]).contains(&unseen));

    let seen = *blanks.last().unwrap();
    game.digits[seen] = *givens[seen / 9 * 9..].iter().find(|&&digit| digit > 0).unwrap();
    let hint = game.ask("hint");
    assert_eq!(hint["cell"], seen);
    assert!(hint["look"]["text"].as_str().unwrap().starts_with("2 of your entries are wrong."));
    assert!(hint["reasons"][0]["text"].as_str().unwrap().ends_with("is twice in row 9."));
}

/// The conflicts of a position that begins with `start`, and the status of the puzzle's first label.
fn judged(code: &str, start: &str, voice: &Value) -> (Vec<(String, Vec<usize>)>, Value) {
    let count = code.parse::<Puzzle>().unwrap().cells().len();
    let digits = Vec::from_iter(format!("{start:.<count$}").chars().map(|symbol| symbol.to_digit(10).unwrap_or(0)));
    let reply = ask(&json!({ "ask": "judge", "code": code, "digits": digits, "voice": voice })).unwrap();
    let conflict = |conflict: &Value| (conflict["text"].as_str().unwrap().to_owned(), numbers(&conflict["cells"]));
    (reply["conflicts"].as_array().unwrap().iter().map(conflict).collect(), reply["labels"][0].clone())
}

#[test]
fn a_repeat_is_told_once_and_in_the_readers_symbols() {
    let repeats = |start, voice| judged(&".".repeat(81), start, &voice).0;
    assert_eq!(repeats("33", json!({})), [("3 is twice in row 1.".into(), vec![0, 1])]);
    assert_eq!(repeats("3..3..3", json!({})), [("3 is 3 times in row 1.".into(), vec![0, 3, 6])]);
    assert_eq!(repeats("33", json!({ "symbols": "abcdefghi" }))[0].0, "c is twice in row 1.");
    assert_eq!(repeats("3.........3", json!({ "language": "de" }))[0].0, "Die 3 steht zweimal im linken oberen Block.");
}

#[test]
fn a_sum_is_broken_as_soon_as_it_cannot_be_made() {
    let sandwich = format!("{:.<81}:9,-,-,-,-,-,-,-,-:-,-,-,-,-,-,-,-,-", "");
    let killer = format!("killer~{:.<81}~{:.<81}~9", "", "..aa........a");
    let (in_row, in_cage) = ("between the 1 and the 9 in row 1", "in the cage of 9 that starts in row 1, column 3");
    let out_of_reach = |place| Some(format!("The digits {place} can no longer add up to 9."));
    for (code, start, status, text) in [
        (&sandwich, "14.", Some("open"), None),
        (&sandwich, "18", Some("open"), None),
        (&sandwich, "14.9", Some("open"), None),
        (&sandwich, "9451", Some("met"), None),
        (&sandwich, "1469", Some("broken"), out_of_reach(in_row)),
        (&sandwich, "14.95", Some("broken"), out_of_reach(in_row)),
        (&sandwich, "145.9", Some("broken"), out_of_reach(in_row)),
        (&killer, "..12", None, None),
        (&killer, "..12........6", None, None),
        (&killer, "..12........7", None, Some(format!("The digits {in_cage} add up to 10, not 9."))),
        (&killer, "..14", None, out_of_reach(in_cage)),
        (&killer, "..45", None, Some(format!("The digits {in_cage} already add up to 9, with more to come."))),
        (&killer, "..41........4", None, Some(format!("4 is twice {in_cage}."))),
    ] {
        let (conflicts, found) = judged(code, start, &json!({}));
        let texts = Vec::from_iter(conflicts.into_iter().map(|(text, _)| text));
        assert_eq!((texts, found), (Vec::from_iter(text), json!(status)), "{start}");
    }
    assert_eq!(judged(&sandwich, "19......5", &json!({})).0[0].1, [0, 1], "the 5 is not to blame");
}

#[test]
fn a_target_a_sign_and_each_of_two_runs_are_judged_in_their_own_words() {
    let calcudoku = format!("calcudoku4x4~{:.<16}~aaabaaccddddeeee~144m,1,3s,10a,10a", "");
    let futoshiki = format!("futoshiki4x4~{:.<16}~{:.<24}", "", "l");
    let kakuro = "kakuro2x2~....~4,4,4,4".to_owned();
    let broken: &[(_, _, &[usize], _)] = &[
        (&calcudoku, "11", &[0, 1], "1 is twice in row 1"),
        (&calcudoku, "1...21", &[0, 1, 2, 4, 5], "144×"),
        (&calcudoku, "...2", &[3], "row 1, column 4"),
        (&futoshiki, "21", &[0, 1], "sign"),
        (&kakuro, "12", &[0, 1], "across"),
        (&kakuro, "1.2", &[0, 2], "down"),
    ];
    for (code, start, cells, words) in broken {
        let (conflicts, _) = judged(code, start, &json!({}));
        assert!(conflicts.iter().any(|(text, found)| found == cells && text.contains(words)), "{conflicts:?}");
        for language in Language::ALL {
            for (text, _) in judged(code, start, &json!({ "language": language })).0 {
                assert_sentences(&json!(text));
            }
        }
    }
    for (code, start) in [(&calcudoku, "23..32"), (&futoshiki, "4"), (&kakuro, "1331")] {
        assert_eq!(judged(code, start, &json!({})).0, [], "{code}");
    }
}

#[test]
fn without_boxes_a_mistake_is_looked_for_in_its_row() {
    let mut game = Game::new("kakuro2x3~..x..x~9,12,4,17", Language::English);
    assert_eq!([&game.puzzle["height"], &game.puzzle["width"]], [3, 4]);
    game.digits[3] = 8;
    let look = game.ask("hint")["look"].take();
    assert_eq!(
        (&look["text"], numbers(&look["area"])),
        (&json!("One of your entries is wrong. Look in row 3."), vec![2, 3])
    );
    game.digits[3] = 0;
    game.follow_hints();
}

#[test]
fn each_family_on_offer_has_one_usual_size() {
    let offers = ask(&json!({ "ask": "catalogue", "voice": {} })).unwrap();
    let families =
        offers.as_array().unwrap().iter().map(|offer| (offer["family"]["key"].as_str(), offer["usual"] == true));
    let usual = Vec::from_iter(families.clone().filter(|&(_, is_usual)| is_usual));
    assert_eq!(usual.len(), BTreeSet::from_iter(families.map(|(family, _)| family)).len());
}

#[test]
fn a_screen_reader_hears_of_every_clue() {
    for &variant in Variant::ALL.iter().filter(|variant| !variant.rules().is_empty()) {
        let puzzle = open(&format!("{variant}-gentle-1"), true, &json!({}));
        assert!(!format!("{}{}", puzzle["surroundings"], puzzle["spokenLabels"]).contains('{'), "{variant}");
        let clues = puzzle["marks"].as_array().unwrap().iter().filter(|mark| mark["role"] == "clue");
        for cell in clues.filter(|mark| mark["shape"] != "label").flat_map(|mark| numbers(&mark["cells"])) {
            assert_ne!(puzzle["surroundings"][cell], json!([]), "{variant}");
        }
    }
    let killer = open("killer-standard-1", false, &json!({}));
    let size = numbers(&killer["groups"][0]).len();
    assert_eq!(killer["surroundings"][0], json!([format!("cage 1, size {size}, sum 15")]));
    assert_eq!(open("sandwich-tough-7", false, &json!({}))["spokenLabels"][1], "Row 2, sum 2:");
    assert_eq!(open("diagonal-gentle-1", true, &json!({}))["surroundings"][40], json!(["diagonal 1", "diagonal 2"]));
}

#[test]
fn each_refusal_has_its_kind_and_its_words() {
    let clashing = format!("{:.<81}", "11");
    for (text, kind) in [
        ("", "unreadable"),
        ("sandwich-tough", "unreadable"),
        ("killer~123", "unreadable"),
        (&"a".repeat(20_000), "unreadable"),
        ("classic-expert-0", "not-offered"),
        ("classic-master-1", "not-offered"),
        (&clashing, "no-solution"),
        (&".".repeat(81), "not-unique"),
    ] {
        let reply = open(text, false, &json!({ "language": "fr" }));
        assert_eq!(reply["refusal"], kind, "{text}");
        assert_sentences(&reply["text"]);
    }
}

#[test]
fn an_id_and_its_code_open_the_same_puzzle() {
    let mut by_id = open(" Irregular-EASY-007 ", false, &json!({}));
    assert_eq!((by_id["id"].take(), by_id["level"].take()["key"].take()), (json!("jigsaw-gentle-7"), json!("gentle")));
    assert_eq!(open(by_id["code"].as_str().unwrap(), false, &json!({})), by_id);
}

#[test]
fn a_voice_that_does_not_suit_falls_back_to_english_and_numbers() {
    let first_symbol = |id, voice| open(id, false, &voice)["symbols"][0].clone();
    assert_eq!(first_symbol("6x6-gentle-1", json!({ "symbols": "shapes" })), "○");
    assert_eq!(first_symbol("classic-gentle-1", json!({ "symbols": "shapes" })), "1");
    assert_eq!(first_symbol("killer6x6-gentle-1", json!({ "symbols": "letters" })), "1");
    assert_eq!(first_symbol("4x4-gentle-1", json!({ "symbols": "aabb", "language": null })), "1");
    assert_eq!(open("4x4-gentle-1", false, &json!({ "language": "xx" }))["level"]["name"], "Gentle");
}

#[test]
fn a_malformed_request_is_an_error_and_no_panic() {
    let code = ".".repeat(81);
    assert!(serve(b"\xff").starts_with(r#"{"Err":"#));
    for digits in [vec![0; 80], vec![10; 81]] {
        let error = ask(&json!({ "ask": "judge", "code": code, "digits": digits, "voice": {} })).unwrap_err();
        assert_eq!(error, "a position of this puzzle is 81 digits from 0 to 9");
    }
}
