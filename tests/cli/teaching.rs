//! `explain`, the lessons and the hints.

use serde_json::Value;

use crate::pdf;
use crate::support::{Folder, vector};

fn steps(folder: &Folder, puzzle: &str) -> Vec<Value> {
    let out = folder.run(&format!("explain {puzzle} --format jsonl")).succeeds().out;
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// All the text of a PDF, without its spaces.
fn text_of(folder: &Folder, name: &str) -> String {
    squeezed(&pdf::read(folder.bytes(name)).iter().map(pdf::Page::text).collect::<String>())
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[track_caller]
fn assert_in_order<'a>(mut text: &str, phrases: impl IntoIterator<Item = &'a str>) {
    for phrase in phrases {
        text = text.split_once(&squeezed(phrase)).unwrap_or_else(|| panic!("no {phrase:?} in its place")).1;
    }
}

#[test]
fn the_placements_of_a_path_are_the_answer() {
    let folder = Folder::new();
    for id in ["sandwich-tough-7", "classic-gentle-7", "windmill-tough-7", "samurai-tough-7"] {
        let (code, solution) = vector(id);
        let mut placed = Vec::new();
        for (number, step) in (1..).zip(steps(&folder, id)) {
            assert_eq!(step["step"], number);
            assert_ne!(step["place"].is_null(), step["strike"].as_array().unwrap().is_empty(), "{step}");
            let (cell, digit) = (&step["place"]["cell"], &step["place"]["digit"]);
            placed.extend(digit.as_u64().map(|digit| (cell["row"].as_u64(), cell["column"].as_u64(), digit)));
        }
        placed.sort();
        let missing = code.chars().zip(solution.chars()).filter(|&(given, _)| given == '.').map(|(_, digit)| digit);
        assert_eq!(String::from_iter(placed.iter().map(|(.., digit)| digit.to_string())), String::from_iter(missing));
    }
}

#[test]
fn the_text_has_a_line_for_each_step_and_a_code_explains_like_its_id() {
    let folder = Folder::new();
    let text = folder.run("explain windmill-tough-7").succeeds().prints(" and middle grids.").out;
    let steps = steps(&folder, vector("windmill-tough-7").0);
    assert_eq!(text.lines().count(), steps.len());
    for (line, step) in text.lines().zip(steps) {
        assert!(line.trim().starts_with(&format!("{}. ", step["step"])), "{line}");
        assert!(line.ends_with(step["sentence"].as_str().unwrap()), "{line}");
    }
}

#[test]
fn a_step_for_programs_names_its_unit_and_witnesses() {
    let (_, solution) = vector("classic-gentle-7");
    let [step] = &steps(&Folder::new(), &format!("{}.", &solution[..80]))[..] else { panic!("one blank is one step") };
    assert_eq!(step["technique"], "full-house");
    assert_eq!(step["units"].to_string(), r#"[{"grid":"only","kind":"box","number":9}]"#);
    assert_eq!(step["witnesses"].as_array().unwrap().len(), 8);
    let sentence =
        format!("Write {} in row 9, column 9. It is the only digit missing in the bottom-right box.", &solution[80..]);
    assert_eq!(step["sentence"], sentence);
}

#[test]
fn explain_speaks_each_language() {
    for (language, words) in [("de", "Setzen Sie die"), ("FR", "Écrivez"), ("spanish", "Escribe un")] {
        Folder::new().run(&format!("explain classic-gentle-7 --language {language}")).succeeds().prints(words);
    }
}

#[test]
fn explain_says_what_it_cannot_do() {
    let folder = Folder::new();
    folder.run(&format!("explain {}", ".".repeat(81))).exits(1).says("more than one solution");
    folder.run(&format!("explain {}", vector("classic-gentle-7").1)).succeeds().says("no empty cell");
    folder.run("explain classic-gentle-7 -o walk.png").exits(2).says(".pdf");
    folder.run("explain classic-gentle-7 -o walk.pdf --format jsonl").exits(2).says("--format");
    assert_eq!(folder.list("."), [""; 0]);
}

#[test]
fn the_walk_folds_singles_and_tells_every_other_step() {
    let folder = Folder::new();
    folder.run("explain classic-gentle-7 -o gentle.pdf").succeeds();
    let count = steps(&folder, "classic-gentle-7").len();
    assert_in_order(&text_of(&folder, "gentle.pdf"), ["classic-gentle-7", &format!("Steps 1 to {count} Singles")]);

    folder.run("explain sandwich-tough-5 -o tough.pdf").succeeds();
    let steps = steps(&folder, "sandwich-tough-5");
    let strikes = steps.iter().filter(|step| step["place"].is_null()).map(|step| step["sentence"].as_str().unwrap());
    assert!(strikes.clone().count() > 0);
    assert_in_order(&text_of(&folder, "tough.pdf"), strikes);
}

#[test]
fn the_windmill_chapter_has_its_basic_lessons_and_its_ending() {
    let folder = Folder::new();
    folder.run("book --variant windmill --level gentle --count 1").succeeds();
    let headings = [
        "1 Five grids in one",
        "18 cells",
        "2 The full house",
        "3 The naked single",
        "4 The hidden single",
        "Making notes",
        "Notes in a shared cell",
        "Solving a shared cell",
        "Carry-over: into the next grid",
        "A solving routine",
        "Common mistakes",
        "Tips for beginners",
    ];
    assert_in_order(&text_of(&folder, "book.pdf"), headings);
}

#[test]
fn the_killer_chapter_ends_with_its_table_and_hints_say_what_a_cage_sees() {
    let folder = Folder::new();
    folder.run("book --variant killer --level gentle --count 1 --trim 6x9 --hints").succeeds();
    let phrases = [
        "1 The full house",
        "Sums with only one set",
        "The rule of 45",
        "A solving routine",
        "The sets for every sum",
        "2 cells",
        "8 cells",
        "23456789",
        "It also sees the other cells of its cage.",
        "When you are stuck",
    ];
    assert_in_order(&text_of(&folder, "book.pdf"), phrases);
}

#[test]
fn a_walk_takes_the_language_of_a_book() {
    let folder = Folder::new();
    folder.write("book.toml", "language = 'de'\n");
    folder.run("explain killer-gentle-1 -o walk.pdf --book book.toml").succeeds();
    assert_in_order(&text_of(&folder, "walk.pdf"), ["Killer-Sudoku", "Felder seines Käfigs"]);
}

#[test]
fn lessons_and_hints_pass_preflight_in_every_language_on_tight_pages() {
    let folder = Folder::new();
    for (language, variants, flags) in [
        ("de", ["sandwich", "classic"], "--trim 6x9 --large-print"),
        ("en", ["sandwich", "classic"], "--trim 5x8"),
        ("es", ["windmill", "samurai"], "--trim 6x9"),
        ("fr", ["windmill", "samurai"], "--trim a4 --large-print"),
        ("español", ["windmill", "samurai"], "--trim a4 --large-print"),
    ] {
        let section = |variant| format!("[[section]]\nvariant = '{variant}'\nlevel = 'tough'\ncount = 2\n");
        folder.write(&format!("{language}.toml"), variants.map(section).concat());
        folder.run(&format!("book {language}.toml --language {language} --printer kdp --hints {flags}")).succeeds();
    }
}

#[test]
fn steps_follow_the_symbols_and_data_keeps_numbers() {
    let folder = Folder::new();
    let text = folder.run("explain 4x4-gentle-1 --symbols WORD").succeeds().out;
    for (line, step) in text.lines().zip(steps(&folder, "4x4-gentle-1 --symbols WORD")) {
        let symbol = ["W", "O", "R", "D"][step["place"]["digit"].as_u64().unwrap() as usize - 1];
        assert!(line.contains(&format!("Write {symbol} in row")), "{line}");
    }
    folder.run("explain 4x4-gentle-1 --symbols WXYZ -o walk.pdf").succeeds();
    let walk = text_of(&folder, "walk.pdf");
    assert!(walk.contains("areW,X,YandZ") && walk.contains("R1C2=X") && !walk.contains("=2"), "{walk}");
    folder.run("explain killer-gentle-1 --symbols letters").exits(2).says("must print as numbers");
}

#[test]
fn a_mixed_book_teaches_each_lesson_once() {
    let folder = Folder::new();
    let section = |variant| format!("[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\ncount = 1\n");
    folder
        .write("book.toml", ["4x4", "6x6", "jigsaw", "diagonal", "windoku", "twodoku", "flower"].map(section).concat());
    folder.run("book book.toml").succeeds();
    let text = text_of(&folder, "book.pdf");
    let titles = [
        "The full house When",
        "Hidden single in a region A",
        "Hidden single on a diagonal Each",
        "Hidden single in a window Each",
        "Two grids in one",
        "Solving a shared cell",
        "Five grids in a flower",
    ];
    assert_in_order(&text, titles);
    titles.iter().for_each(|title| assert_eq!(text.matches(&squeezed(title)).count(), 1, "{title}"));
}

#[test]
fn a_variant_with_nothing_new_to_teach_has_no_chapter() {
    let section = |variant| format!("[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\nseeds = '1..1'\n");
    let folder = Folder::new();
    folder.write("book.toml", ["6x6", "4x4"].map(section).concat());
    folder.run("book book.toml --typst sources").succeeds();
    let book: Value = serde_json::from_slice(&folder.bytes("sources/data/book.json")).unwrap();
    assert_eq!(book["lessons"].as_array().unwrap().len(), 1);
}

#[test]
fn a_book_teaches_the_techniques_that_it_needs_once_and_no_others() {
    let folder = Folder::new();
    let section = |needs| format!("[[section]]\nvariant = 'classic'\nlevel = 'expert'\ncount = 1\nneeds = '{needs}'\n");
    folder.write("book.toml", ["kite", "pointing", "kite"].map(section).concat());
    // The second build takes its puzzles and their ratings from the manifest.
    for _ in 0..2 {
        folder.run("book book.toml").succeeds();
        let text = text_of(&folder, "book.pdf");
        let lessons = ["Making notes", "Pointing If", "Kite Find a row", "Strike out", "Look for patterns"];
        assert_in_order(&text, lessons);
        assert!(text.matches("KiteFind").count() == 1 && !text.contains("XY-") && !text.contains("Swordfish"));
    }

    folder.run("book --variant classic --level gentle --count 2 -o gentle.pdf").succeeds();
    let text = text_of(&folder, "gentle.pdf").to_lowercase();
    assert!(text.contains("hiddensingle") && ["pointing", "pair", "pattern"].iter().all(|term| !text.contains(term)));
}

#[test]
fn a_lesson_stands_before_the_lessons_that_build_on_it_wherever_its_chapter_is() {
    let folder = Folder::new();
    let sections = "[[section]]\nids = ['6x6-gentle-1']\n[[section]]\nids = ['4x4-gentle-1', 'thermo6x6-gentle-1']";
    folder.write("book.toml", format!("audience = 'adults'\n{sections}")).run("book book.toml").succeeds();
    assert_in_order(&text_of(&folder, "book.pdf"), ["The full house When", "Room on a thermometer Each"]);
}

#[test]
fn a_diagram_that_is_taller_than_the_page_goes_on_over_the_page() {
    let folder = Folder::new();
    folder.write("book.toml", "trim = '8x4'\n[[section]]\nids = ['killer6x6-gentle-1', 'diagonal-gentle-1']");
    folder.run("book book.toml --typst sources").succeeds();
    let book: Value = serde_json::from_slice(&folder.bytes("sources/data/book.json")).unwrap();
    let lessons = book["lessons"].as_array().unwrap().iter().flat_map(|chapter| chapter["lessons"].as_array().unwrap());
    let start = |lesson: &Value| String::from_iter(lesson["example"]["caption"].as_str().unwrap().chars().take(20));
    assert_in_order(&text_of(&folder, "book.pdf"), Vec::from_iter(lessons.map(start)).iter().map(String::as_str));
}

#[test]
fn a_35_with_one_end_given_opens_the_path_and_says_why() {
    let sentence = "Write 1 in row 9, column 7. The clue 35 in column 7 puts the 1 and the 9 at the two ends. \
                    With the 9 in row 1, the 1 can go only in row 9.";
    assert_eq!(steps(&Folder::new(), "sandwich-expert-20")[0]["sentence"], sentence);
}
