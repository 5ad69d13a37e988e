use super::*;
use crate::language::{Symbols, Wording};

/// Only a book for children prints the phrases with these names, or with one that ends in `children`.
const CHILDRENS_NAMES: [&str; 6] = ["last-gap", "only-place", "only-fit", "first-notes", "tricks", "plain-blurb"];

/// A key with one of these words belongs to a rule that uses the values of digits, which no book in symbols has.
const WORDS_OF_VALUE_RULES: &str = "bar cage clue clues consecutive crusts difference dot greaterthan innie killer kropki \
    mark one-set order outie outside parity row-and-column run sandwich sign sum sums thermo unmarked \
    calcudoku futoshiki kakuro lines method.target technique.target -without-boxes lesson.last-cell pair. rules.numbers";

/// In German, "Sie" and "Ihre" also mean "they" and "their". These are the sentences that begin so.
const THIRD_PERSON: [&str; 12] = [
    "Sie dürfen um",
    "Sie füllen diese",
    "Sie haben die meisten",
    "Sie liegen alle",
    "Sie müssen alle",
    "Sie sind am",
    "Sie überlappen",
    "Ihre Felder",
    "Ihre Länge",
    "Ihre Summe",
    "Ihre Zeichen",
    "Ihre Ziffern",
];

/// Every phrase that a book can print, by its key.
fn printed(language: Language, symbols: &Symbols, for_children: bool) -> Vec<(String, String)> {
    let reworded = language.reworded(!symbols.are_numbers(), for_children);
    let fitted = Wording { symbols, for_children, has_sparse: true }.fit(&reworded);
    let is_printed = |key: &str| {
        let (_, name) = key.split_once('.').unwrap();
        let name = name.trim_end_matches("-without-boxes");
        let is_childrens = name.ends_with("children") || CHILDRENS_NAMES.contains(&name) && !key.starts_with("hidden");
        !Language::is_for_player_alone(key) && (for_children || !is_childrens)
    };
    fitted.0.into_iter().filter(|(key, _)| is_printed(key)).collect()
}

fn words(phrase: &str) -> Vec<&str> {
    let outside_braces = phrase.split('{').map(|piece| piece.split_once('}').map_or(piece, |(_, rest)| rest));
    let words = outside_braces.flat_map(|piece| piece.split(|letter: char| !letter.is_alphabetic()));
    words.filter(|word| !word.is_empty()).collect()
}

fn has_any(phrase: &str, wanted: &str) -> bool {
    words(phrase).iter().any(|word| wanted.split_whitespace().any(|wanted| word.to_lowercase() == wanted))
}

fn is_formal(language: Language, phrase: &str) -> bool {
    match language {
        Language::English => false,
        Language::German => phrase.match_indices(['S', 'I']).any(|(start, _)| {
            let (before, rest) = phrase.split_at(start);
            let (word, next) = (words(rest)[0], words(rest).get(1).copied().unwrap_or_default());
            let opens = before.trim_end().is_empty() || before.trim_end().ends_with(['.', ':', '?']);
            let is_singular = word == "Sie" && (next == "kann" || !next.ends_with('n') && next != "sind");
            let is_third = opens && (is_singular || THIRD_PERSON.iter().any(|known| rest.starts_with(known)));
            (word == "Sie" || word == "Ihnen" || word.starts_with("Ihr")) && !is_third
        }),
        Language::French => {
            let is_verb = |word: &&str| word.ends_with("ez") && !["assez", "chez"].contains(word);
            has_any(phrase, "vous votre vos êtes dites faites") || words(phrase).iter().any(is_verb)
        }
        Language::Spanish => {
            let orders = ["Anote", "Busque", "Complete", "Elija", "Empiece", "Escriba", "Mire", "Siga", "Tache", "Use"];
            has_any(phrase, "usted ustedes") || words(phrase).iter().any(|word| orders.contains(word))
        }
    }
}

/// It knows the pronouns, and at the start of a sentence every order that the table for children gives.
fn is_familiar(language: Language, phrase: &str) -> bool {
    let pronouns = match language {
        Language::German => "du dir dich dein deine deinem deinen deiner deines schau versuche finde mach",
        Language::French => "tu te toi ton ta tes",
        Language::English | Language::Spanish => return false,
    };
    let orders = language.rewording().for_children.values().filter(|new| !new.contains(' '));
    let orders = Vec::from_iter(orders.map(|order| capitalised(order) + " "));
    // A name such as "Barre absente" or "Marque et candidats" is no sentence.
    let sentences = phrase.split_inclusive(['.', '!', '?']).filter(|sentence| sentence.ends_with(['.', '!', '?']));
    let gives_order = |sentence: &str| orders.iter().any(|order| sentence.trim_start().starts_with(order));
    has_any(phrase, pronouns) || phrase.contains(" t’") || sentences.into_iter().any(gives_order)
}

#[test]
fn a_book_has_one_form_of_address() {
    let letters = "letters".parse().unwrap();
    let mut wrong = Vec::new();
    for &language in Language::ALL {
        for symbols in [Symbols::NUMBERS, &letters] {
            wrong.extend(printed(language, symbols, true).into_iter().filter(|(_, text)| is_formal(language, text)));
            wrong.extend(printed(language, symbols, false).into_iter().filter(|(_, text)| is_familiar(language, text)));
        }
    }
    assert!(wrong.is_empty(), "reword these, or add to rewording.toml: {wrong:#?}");
}

#[test]
fn the_check_of_address_finds_both_forms() {
    for language in [Language::German, Language::French] {
        let (adults, childrens) = (language.phrases(), language.reworded(false, true));
        for key in ["step.write", "lesson.naked-single", "cage-sums.intro", "tips.any"] {
            assert!(is_formal(language, adults.get(key)) && is_familiar(language, childrens.get(key)), "{key}");
        }
    }
}

#[test]
fn a_book_in_symbols_never_speaks_of_digits() {
    let has_values = |key: &str| {
        let is_named = |name: &str| match name.contains(['.', '-']) {
            true => key.starts_with(name) || key.ends_with(name),
            false => key.split(['.', '-']).any(|word| word.starts_with(name)),
        };
        WORDS_OF_VALUE_RULES.split_whitespace().any(is_named)
    };
    let shapes = "shapes".parse().unwrap();
    let mut wrong = Vec::new();
    for &language in Language::ALL {
        let nouns = match language {
            Language::English => "digit digits number numbers",
            Language::German => "ziffer ziffern zahl",
            Language::French => "chiffre chiffres nombre nombres",
            Language::Spanish => "cifra cifras número números dígito dígitos",
        };
        let speaks_of_digits = |text: &str| has_any(text, nouns) || words(text).contains(&"Zahlen");
        let phrases = [false, true].into_iter().flat_map(|for_children| printed(language, &shapes, for_children));
        wrong.extend(phrases.filter(|(key, text)| !has_values(key) && speaks_of_digits(text)));
    }
    assert!(wrong.is_empty(), "reword these, or add to rewording.toml: {wrong:#?}");
}

#[test]
fn every_entry_has_a_phrase_to_change_and_leaves_its_placeholders() {
    for &language in Language::ALL {
        let Rewording { for_children, in_symbols, .. } = language.rewording();
        let text = String::from_iter(language.phrases().iter().map(|(_, phrase)| phrase));
        for old in for_children.keys().chain(in_symbols.keys()) {
            assert!(text.contains(old) || text.contains(&capitalised(old)), "no phrase in {language} has `{old}`");
        }
        let placeholders = |phrases: &Phrases| {
            let pieces = phrases.iter().flat_map(|(_, phrase)| phrase.split('{').skip(1));
            Vec::from_iter(pieces.filter_map(|piece| Some(piece.split_once('}')?.0.to_owned())))
        };
        assert_eq!(placeholders(&language.reworded(true, true)), placeholders(language.phrases()));
    }
}

#[test]
fn a_title_names_a_level_only_if_it_says_nothing_else() {
    use Language::*;
    for (language, title, name) in [
        (English, "Very Easy", Some("Very Easy")),
        (English, "Easy Puzzles", Some("Easy")),
        (English, "MEDIUM-HARD SUDOKU", Some("MEDIUM-HARD")),
        (German, "Sehr leichte Rätsel", Some("Sehr leicht")),
        (French, "Très facile", Some("Très facile")),
        (French, "Grilles moyennes", Some("Moyen")),
        (Spanish, "Sudokus muy fáciles", Some("Muy fácil")),
        (English, "Easy to Hard", None),
        (English, "Hard Times", None),
        (English, "Extra Puzzles", None),
        (German, "Easy", None),
    ] {
        assert_eq!(language.level_in_title(title).as_deref(), name, "{title}");
    }
}
