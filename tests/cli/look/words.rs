//! `[words]`, and `gridpress words`.

use super::*;

#[test]
fn a_level_is_reworded_everywhere_however_its_key_is_spelt() {
    let folder = folder_with("[words]\nlevel.gentle = 'Easy'");
    for text in [text_of(&folder.book_pages("")), folder.cover_sheet("").text()] {
        assert!(text.contains("Easy") && !text.contains("Gentle"), "{text}");
    }
    let book = folder.bytes("book.pdf");
    for key in
        ["[words]\n'level.gentle'", "[words.level]\ngentle", "[words]\ngentle", "[words]\nGentle", "words.Leicht"]
    {
        folder.write("book.toml", format!("{key} = 'Easy'")).book_pages("");
        assert!(folder.bytes("book.pdf") == book, "{key}");
    }
}

#[test]
fn phrases_that_mention_a_level_or_a_variant_follow_its_new_name() {
    let folder = folder_with("[words]\nsparse = 'Thin'\nvariant.sandwich = 'Toastie'");
    for (language, old_names) in [("en", ["Sparse", "SandwichSudoku"]), ("fr", ["Épuré", "udokusandwich"])] {
        folder.run(&format!("book book.toml --level sparse --seeds 1..4 --language {language}")).succeeds();
        let text = text_of(&pdf::read(folder.bytes("book.pdf")));
        assert!(text.contains("Toastie") && old_names.iter().all(|name| !text.contains(name)), "{text}");
    }
}

#[test]
fn the_users_wording_holds_in_a_childrens_book_and_in_a_walk() {
    let folder = folder_with("[words]\nanswer.intro = 'Peek'\nrules.4x4 = 'Use {digits}!'\n'Step by step' = 'Slowly'");
    folder.run("book book.toml --variant 4x4 --level gentle --seeds 1..1 --no-lessons").succeeds();
    let text = text_of(&pdf::read(folder.bytes("book.pdf")));
    ["Peek", "Use the numbers 1 to 4!"].iter().for_each(|words| assert_has(&text, words));
    folder.run("explain 4x4-gentle-1 --book book.toml -o walk.pdf").succeeds();
    assert_has(&text_of(&pdf::read(folder.bytes("walk.pdf"))), "Slowly");
}

#[test]
fn a_slip_is_named_with_its_line_and_its_remedy() {
    for (line, message) in [
        ("level.gentel = 'Easy'", "unknown phrase `level.gentel` under [words]; the nearest is `gentle`"),
        ("levels.gentle = 'Easy'", "the nearest is `level.gentle`"),
        ("Gentel = 'Easy'", "the nearest is `gentle`"),
        ("zzz = 'Easy'", "`gridpress words` lists them all"),
        ("level.zzz = 'Easy'", "`gridpress words level.` lists"),
        ("sandwich = 'Toastie'", "variant.sandwich; write the one that you mean"),
        ("answer-on = 'See {pgae}'", "`{pgae}` in `puzzle.answer-on`; the nearest is `page`"),
        ("answer_on = 'See {page'", "stray `{`; its placeholders are {page}"),
        ("gentle = 'Easy}'", "stray `}`; this phrase has no placeholder"),
        ("gentle = 1", "must be in quotes"),
        ("tough = 'Hard'", "`level.tough` is reworded twice"),
        (&format!("gentle = '{}'", "a".repeat(5001)), "shorten it to 5000"),
    ] {
        let folder = folder_with(&format!("[words]\nTough = 'Stiff'\n{line}"));
        folder.run("book book.toml").exits(2).says("book.toml, line 3: ").says(message);
    }
}

#[test]
fn every_phrase_can_be_emptied_or_reworded_and_stays_text() {
    let sections = ["sandwich", "killer6x6", "twodoku"]
        .map(|variant| format!("[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\nseeds = '1..1'\n"));
    let book = format!("volume = 1\nauthor = 'A'\nintroduction = 'I'\npages.hints = true\n{}", sections.concat());
    let folder = folder_with(&book);
    folder.run("book book.toml --no-lessons --typst sources").succeeds();
    let settings: serde_json::Value = serde_json::from_slice(&folder.bytes("sources/data/settings.json")).unwrap();
    for phrase in ["", "#a $*"] {
        let words = settings["words"].as_object().unwrap().keys().map(|key| format!("{key} = '{phrase}'\n"));
        folder.write("book.toml", format!("{book}[words]\n{}", words.collect::<String>()));
        for (command, file) in [("book book.toml", "book.pdf"), ("cover book.toml", "cover.pdf")] {
            folder.run(command).succeeds();
            let text = text_of(&pdf::read(folder.bytes(file))).replace("twodoku-gentle", "");
            assert_has(&text, phrase);
            assert!(["the", "Gentle", "Sudoku"].iter().all(|word| !text.contains(word)), "{text}");
        }
    }
}

#[test]
fn a_stored_book_may_reword_phrases_that_are_no_longer_printed() {
    let folder = folder_with(
        "[words]\n'First step:' = 'Begin:'\nhardest = 'Then:'\nstep.terms = 'Count.'\nin-sandwich = 'Inside {in_line}'",
    );
    assert_has(&text_of(&folder.book_pages("--hints")), "When you are stuck");
}

#[test]
fn the_whole_list_of_phrases_can_be_pasted_and_leaves_the_book_as_it_is() {
    for language in ["en", "de", "fr", "es"] {
        let book = format!("language = '{language}'\n");
        let folder = folder_with(&book);
        let list = folder.run(&format!("words --language {language}")).succeeds().prints("\nrules.killer = ").out;
        let before = text_of(&folder.book_pages("--hints"));
        assert_eq!(text_of(&folder.write("book.toml", book + &list).book_pages("--hints")), before, "{language}");
    }
}

#[test]
fn a_phrase_is_found_by_its_name_or_its_text_in_any_letter_case() {
    let folder = Folder::new();
    assert_eq!(folder.run("words Level.GENTLE").succeeds().out, "[words]\nlevel.gentle = \"Gentle\"\n");
    for command in ["words ANSWER on page", "words puzzle.answer_on"] {
        folder.run(command).succeeds().prints("puzzle.answer-on = \"Answer on page {page}\"");
    }
    folder.run("words --language fr ÉPURÉ").succeeds().prints("level.sparse = \"Épuré\"");
    // No book prints the player's phrases, so there is nothing to change in them.
    for pattern in ["zzz", "conflict.twice"] {
        let outcome = folder.run(&format!("words {pattern}")).exits(2);
        assert_eq!(outcome.says(&format!("no phrase of the language `en` has \"{pattern}\"")).out, "");
    }
}
