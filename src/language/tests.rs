use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::{Language, Moment, Narrator, Symbols, coach, hint};
use crate::book::{Book, Keys};
use crate::logic::tests::from_elsewhere;
use crate::logic::{ClueGrounds, Grounds, Step, Technique};
use crate::model::{Cell, Digit, DigitSet, Id, Level, Position, Unit, UnitKind, Variant};
use crate::offer::generate;

fn english(variant: Variant) -> Narrator<'static> {
    Narrator { words: Language::English.phrases(), figure: variant.figure(), symbols: Symbols::NUMBERS }
}

fn placeholders(phrase: &str) -> BTreeSet<&str> {
    phrase.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

#[test]
fn every_language_has_the_same_phrases_placeholders_and_paragraphs() {
    let outline = |language: Language| -> BTreeMap<_, _> {
        let phrases = language.phrases().0.iter();
        phrases.map(|(key, phrase)| (key, (placeholders(phrase), phrase.split("\n\n").count()))).collect()
    };
    let model = outline(Language::English);
    for &language in Language::ALL {
        let found = outline(language);
        for key in model.keys().chain(found.keys()) {
            assert_eq!(found.get(key), model.get(key), "`{key}` in {language}");
        }
    }
}

/// The text between each pair of quotation marks in the Rust and Typst files under `folder`, with what precedes it.
fn literals(folder: &Path, found: &mut Vec<(String, String)>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            literals(&path, found);
        } else if path.extension().is_some_and(|kind| kind == "rs" || kind == "typ") && !path.ends_with("tests.rs") {
            let text = fs::read_to_string(&path).unwrap();
            let pieces: Vec<_> = text.split('"').collect();
            found.extend(pieces.windows(2).map(|pair| (pair[0].to_owned(), pair[1].to_owned())));
        }
    }
}

#[test]
fn every_key_that_code_or_a_template_names_has_a_phrase() {
    let phrases = &Language::English.phrases().0;
    let tables: BTreeSet<_> = phrases.keys().filter_map(|key| key.split('.').next()).collect();
    let mut found = Vec::new();
    for folder in ["src", "templates/book"] {
        literals(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut found);
    }
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-{}".contains(c));
    let keys = found.iter().filter(|(before, literal)| {
        let Some((table, name)) = literal.split_once('.') else { return false };
        let is_looked_up = ["say(", "words.get(", "words.fill(", "words.at("].iter().any(|call| before.ends_with(call));
        let is_file = ["typ", "json", "toml", "pdf", "csv", "png"].contains(&name);
        // The book file has tables of the same names, and a diagnostic names a setting or a section in the same way.
        let is_setting = Book::key(literal).is_some() || name.parse::<usize>().is_ok();
        is_word(table) && is_word(name) && (is_looked_up || tables.contains(table) && !is_file && !is_setting)
    });
    let keys: BTreeSet<_> = keys.map(|(_, key)| key).collect();
    assert!(keys.len() > 100, "the scan found only {keys:?}");
    let has_phrase = |named: &&String| phrases.keys().any(|key| can_be(named, key));
    assert_eq!(Vec::from_iter(keys.into_iter().filter(|named| !has_phrase(named))), [""; 0]);
}

/// Whether a literal is `key`, or becomes it once its braces are filled in or something follows its last hyphen.
fn can_be(literal: &str, key: &str) -> bool {
    match (literal.split_once('{'), literal.rsplit_once('}')) {
        (Some((start, _)), Some((_, end))) => key.starts_with(start) && key.ends_with(end),
        _ => key == literal || literal.ends_with('-') && key.starts_with(literal),
    }
}

#[test]
fn every_name_that_completes_a_key_has_a_phrase() {
    let words = Language::English.phrases();
    let techniques: BTreeSet<_> = Technique::ALL.iter().map(|&technique| words.technique(technique)).collect();
    assert_eq!(techniques.len(), Technique::ALL.len());
    for level in Level::ALL {
        assert!(
            words.find(&format!("level.{level}")).and(words.find(&format!("section.{}", level.difficulty()))).is_some(),
            "{level}"
        );
    }
    let variants: BTreeSet<_> = Variant::ALL.iter().map(|&variant| words.variant(variant)).collect();
    assert_eq!(variants.len(), Variant::ALL.len());
    for &variant in Variant::ALL {
        let units = || variant.figure().all_units().iter();
        let names: BTreeSet<_> = units().map(|unit| english(variant).in_unit(unit.id)).collect();
        assert_eq!(names.len(), units().count(), "two {variant} units have one name");
    }
}

#[test]
fn places_use_the_whole_figure_and_name_their_grids() {
    let narrator = english(Variant::Windmill);
    let cell = |row: u8, column: u8| narrator.figure.cell_at(Position { row: row - 1, column: column - 1 }).unwrap();
    assert_eq!(narrator.in_cell_and_grids(cell(7, 8)), "in row 7, column 8, in the top and middle grids");
    assert_eq!(narrator.in_cell_and_grids(cell(21, 10)), "in row 21, column 10, in the bottom grid");
    assert_eq!(narrator.in_cells([cell(5, 4), cell(3, 4)]), "in rows 3 and 5, column 4");
    assert_eq!(
        narrator.in_cells([cell(3, 5), cell(1, 6), cell(3, 4)]),
        "in row 1, column 6 and in row 3, columns 4 and 5"
    );
    let bottom = |kind, index: usize| narrator.figure.units_of_kind(3, kind)[index].id;
    assert_eq!(narrator.in_unit(bottom(UnitKind::Column, 0)), "in column 10 of the bottom grid");
    assert_eq!(
        narrator.in_unit(bottom(UnitKind::Box, 5)),
        "in the box at rows 16–18, columns 16–18 of the bottom grid"
    );
}

#[test]
fn a_phrase_names_the_values_that_a_finder_gives() {
    let puzzle = generate("classic-gentle-1".parse().unwrap()).unwrap();
    let mut moment = Moment::path(&puzzle).remove(0);
    let cells = [Cell::new(1), Cell::new(2)];
    let grounds = (ClueGrounds::at(&cells).with_phrase("test.values"))
        .with("low", DigitSet::up_to(3))
        .with("digit", Digit::NINE)
        .with("in_tip", cells[1]);
    moment.step.grounds = Grounds::Clue(grounds);
    let mut words = Language::English.phrases().clone();
    words.set("test.values", "{in_tip}, the {digit} leaves {any_low}, and not all of {low}.".to_owned());
    let narrator = Narrator { words: &words, ..english(Variant::Classic) };
    assert_eq!(narrator.reason(&moment), "In row 1, column 3, the 9 leaves 1, 2 or 3, and not all of 1, 2 and 3.");
    assert_eq!(hint::whereabouts(&narrator, &moment), "at R1C2 and R1C3");
    assert_eq!(moment.area(), cells.into());
}

/// Puzzles that need the techniques that the first few seeds do not.
const RARE: [&str; 20] = [
    "calcudoku9x9-expert-44",
    "classic-expert-17",
    "classic-expert-52",
    "classic-expert-118",
    "classic-expert-132",
    "classic-expert-157",
    "classic-expert-227",
    "classic-expert-342",
    "classic-expert-393",
    "classic-expert-440",
    "classic-expert-824",
    "classic-expert-1246",
    "classic-expert-3859",
    "classic-expert-5411",
    "classic-expert-10323",
    "killer-expert-14",
    "killer-expert-37",
    "killer-expert-67",
    "sandwich-expert-18",
    "sandwich-expert-797",
];

/// The longest steps go through all the ends of a sandwich, or all the links of a chain.
const MOST_WORDS: usize = 230;

/// Whether the second step finds digits locked in the very cells in which the first has just found them.
fn repeats_pattern(Moment { step: first, .. }: &Moment, Moment { step: second, .. }: &Moment) -> bool {
    use Technique::{Claiming, NakedPair, NakedTriple, Pointing};
    let are_locked =
        [first, second].iter().all(|it| matches!(it.technique, Pointing | Claiming | NakedPair | NakedTriple));
    let cells = |step: &Step| BTreeSet::from_iter(step.witnesses.iter().copied());
    are_locked && cells(first) == cells(second) && second.digits.is_subset(first.digits)
}

#[test]
fn no_reason_leaves_the_reader_to_find_its_digits() {
    let empty_words = |language| match language {
        Language::English => ["some notes", "go through the ways", "and the clues", "a note that clashes"],
        Language::German => ["manche notizen", "die möglichkeiten durch", "lassen die randzahlen", "ein kandidat, der"],
        Language::French => ["certains candidats", "en revue les façons", "les indices ne", "un candidat incompatible"],
        Language::Spanish => ["algunos candidatos", "repasa las formas", "las pistas no", "un candidato que"],
    };
    let tables = ["step", "sandwich", "thermo", "pair", "order", "leftovers", "chain", "case", "kakuro", "calcudoku"];
    for &language in Language::ALL {
        let reasons = language.phrases().iter().filter(|(key, _)| tables.contains(&key.split('.').next().unwrap()));
        for (key, phrase) in reasons {
            assert!(
                !empty_words(language).iter().any(|words| phrase.to_lowercase().contains(words)),
                "{key}: {phrase}"
            );
        }
    }
}

#[test]
fn a_step_names_its_cause_and_says_no_more() {
    for (id, wanted) in [
        (
            "sandwich-master-700012",
            "The clue 11 in row 5 then rules out the 9 in row 5, column 3. That leaves the 9 no",
        ),
        ("sandwich-expert-5", "With 2+3+5+8 between them, 6 could go only in row 1."),
        (
            "jigsaw-tough-700038",
            "start in rows 1, 2 and 7, column 1. So the one cell left over, in row 8, column 3, equals",
        ),
        ("windoku-expert-700002", "Pointing. In the top-right window, the 7"),
        ("kropki-expert-3", "With 1 or 9 in row 9, column 3, the marks would need a second 2 or 8 in row 9, column 4."),
        ("futoshiki6x6-expert-3", "A sign beside a digit. Write 1 in row 5, column 6. The sign makes the cell"),
        ("kakuro6x6-tough-2", "so they are 1+2. Keep only 1 and 2 in rows 5 and 7, column 5."),
        ("kakuro6x6-tough-2", "the 3 empty cells make 8, which always takes the 1."),
        ("kakuro6x6-expert-2", "With 1+2+9, the 9 would have no place."),
        ("thermo-expert-1", "Room on a thermometer. Write 1 in row 7, column 6."),
    ] {
        let puzzle = generate(id.parse().unwrap()).unwrap();
        let narrator = Narrator { figure: puzzle.puzzle().figure(), ..english(Variant::Classic) };
        let steps = Vec::from_iter(Moment::path(&puzzle).iter().map(|moment| narrator.name_and_tell(moment)));
        assert!(steps.iter().any(|step| step.contains(wanted)), "{id}: {steps:#?}");
    }
}

#[test]
fn every_step_is_told_in_whole_sentences_that_name_what_it_changes() {
    let mut told = BTreeSet::new();
    for &variant in Variant::ALL {
        let seeds = if variant.figure().cell_count() <= 81 || variant == Variant::Windmill { 12 } else { 2 };
        let rare = RARE.iter().map(|id| id.parse::<Id>().unwrap()).filter(|id| id.variant == variant);
        let ids = (0..seeds).map(|seed| Id { variant, level: Level::Expert, seed }).chain(rare);
        let mut puzzles = Vec::from_iter(ids.filter_map(|id| generate(id).ok()));
        if variant == Variant::Killer {
            let foreign = (1..).zip(&puzzles).map(|(turn, ours)| from_elsewhere(ours, u64::MAX / 1009 * turn));
            puzzles.extend(Vec::from_iter(foreign));
        }
        let moments = Vec::from_iter(puzzles.iter().flat_map(Moment::path));
        for pair in moments.windows(2) {
            assert!(!repeats_pattern(&pair[0], &pair[1]), "{variant}: {:?}", pair[1].step);
        }
        for moment in moments {
            told.insert(moment.step.technique);
            let english = Narrator { figure: moment.board.figure(), ..english(variant) };
            for &language in Language::ALL {
                let text = Narrator { words: language.phrases(), ..english }.name_and_tell(&moment);
                let has_gap = ["{", "  ", " .", " ,"].iter().any(|gap| text.contains(gap));
                let is_capitalised = text.split(". ").all(|sentence| sentence.starts_with(char::is_uppercase));
                assert!(is_capitalised && text.ends_with('.') && !has_gap, "{text}");
                assert!(text.split(' ').count() <= MOST_WORDS, "{text}");
            }
            for help in [coach::where_to_look, coach::why, hint::whereabouts].map(|help| help(&english, &moment)) {
                assert!(!help.ends_with(' ') && !help.contains('{') && !help.contains(" ."), "{help}");
            }
            let text = english.tell(&moment);
            assert!(
                !(english.figure.shape().has_regions() && english.name_and_tell(&moment).contains("box")),
                "{text}"
            );
            if variant.rules().is_empty() {
                check_symbols(english, &moment);
            }
            check_arithmetic(&text);
            if let Some((cell, digit)) = moment.placed() {
                assert!(text.starts_with(&format!("Write {digit} in {}", english.figure.position(cell))), "{text}");
            } else {
                assert_eq!(read_strikes(&text, &english, &moment), strikes(&moment), "{text}");
            }
        }
    }
    assert_eq!(Vec::from_iter(told), Technique::ALL);
}

/// In letters, a step has no number left but those of its places.
fn check_symbols(english: Narrator, moment: &Moment) {
    let text = Narrator { symbols: &"letters".parse().unwrap(), ..english }.tell(moment);
    let is_number = |word: &str| word.starts_with(|letter: char| letter.is_ascii_digit());
    let words = Vec::from_iter(text.split(' ').filter(|&word| word != "and"));
    for pair in words.windows(2).filter(|pair| is_number(pair[1]) && !is_number(pair[0])) {
        assert!(["row", "rows", "column", "columns", "by", "match"].contains(&pair[0]), "{text}");
    }
}

/// Works out the "45 − 31 + 2 = 16" in a step, if it has one.
fn check_arithmetic(text: &str) {
    let Some((before, after)) = text.split_once(" = ") else { return };
    let is_arithmetic = |word: &&str| word.parse::<i64>().is_ok() || ["+", "−", "×", "÷"].contains(word);
    let mut words = Vec::from_iter(before.rsplit(' ').take_while(is_arithmetic));
    words.reverse();
    let total = words[1..].chunks(2).fold(words[0].parse::<i64>().unwrap(), |total, step| {
        let term: i64 = step[1].parse().unwrap();
        match step[0] {
            "+" => total + term,
            "−" => total - term,
            "×" => total * term,
            _ => total / term,
        }
    });
    assert_eq!(after.split([' ', '.', ',']).next(), Some(&*total.to_string()), "{text}");
}

/// Each struck note, as its row, column and digit.
fn strikes(moment: &Moment) -> BTreeSet<[u8; 3]> {
    let notes = moment.struck().iter().flat_map(|&(cell, digits)| {
        let Position { row, column } = moment.board.figure().position(cell);
        digits.into_iter().map(move |digit| [row + 1, column + 1, digit.get()])
    });
    notes.collect()
}

/// The same, as a reader would take them from the English.
fn read_strikes(text: &str, english: &Narrator, Moment { board, step }: &Moment) -> BTreeSet<[u8; 3]> {
    let numbers = |text: &str| Vec::from_iter(text.split([' ', ',', '.']).filter_map(|word| word.parse::<u8>().ok()));
    let kept = text.split_once("Keep only ");
    let mut notes = BTreeSet::new();
    for clause in kept.or(text.split_once("Strike out ")).unwrap().1.split("; ") {
        let digits = numbers(clause.split(" in ").next().unwrap());
        let is_named = |unit: &&Unit| {
            let in_rest = english.in_rest_of(unit.id);
            clause.split(&in_rest).nth(1).is_some_and(|after| !after.starts_with(char::is_numeric))
        };
        let units = english.figure.all_units().iter().filter(is_named);
        let mut cells = Vec::from_iter(units.flat_map(|unit| unit.cells.iter().copied()));
        cells.retain(|cell| !step.witnesses.contains(cell));
        if cells.is_empty() {
            for (rows, columns) in clause.split("in row").skip(1).map(|cells| cells.split_once("column").unwrap()) {
                for row in numbers(rows) {
                    let at =
                        |column: u8| english.figure.cell_at(Position { row: row - 1, column: column - 1 }).unwrap();
                    cells.extend(numbers(columns).into_iter().map(at));
                }
            }
        }
        for cell in cells {
            let Position { row, column } = english.figure.position(cell);
            let lost =
                board.candidates(cell).into_iter().filter(|digit| digits.contains(&digit.get()) == kept.is_none());
            notes.extend(lost.map(|digit| [row + 1, column + 1, digit.get()]));
        }
    }
    notes
}
