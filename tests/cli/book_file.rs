//! Book files: `init`, overrides, the lock, series, languages and templates.

use crate::pdf;
use crate::support::{Folder, to_csv};

const TWO_SECTIONS: &str = "title = 'Frist'\n[pages]\nlessons = false\n\
    [[section]]\nlevel = 'gentle'\ncount = 2\n[[section]]\nvariant = 'classic'\nlevel = 'tough'\ncount = 3\n";

#[test]
fn the_starter_file_builds_as_it_is_and_is_never_replaced() {
    let folder = Folder::new();
    folder.run("init mine").succeeds();
    folder.run("book mine/book.toml").succeeds();
    assert_eq!(folder.column("mine/book.csv", "section"), ["1", "2", "3"].map(|section| [section; 20]).concat());
    assert_eq!(pdf::read(folder.bytes("mine/book.pdf"))[0].size, (432.0, 648.0));

    folder.write("mine/book.toml", "title = 'Mine'").run("init mine").exits(2).says("exists already");
    folder.run("init mine --templates").succeeds();
    assert_eq!(folder.text("mine/book.toml"), "title = 'Mine'");
    assert_eq!(folder.list("mine/templates"), ["my-theme.typ"]);
}

#[test]
fn the_schema_is_printed_or_written_but_never_over_another_kind_of_file() {
    let folder = Folder::new();
    let printed = folder.run("schema").succeeds().prints("\"title\": \"Trim size\"").out;
    folder.run("schema -o book.schema.json").succeeds();
    assert_eq!(folder.text("book.schema.json"), printed);
    folder.write("book.csv", "mine").run("schema -o book.csv").exits(2).says("end its name in .json");
    assert_eq!(folder.text("book.csv"), "mine");
}

#[test]
fn the_front_and_back_matter_print_and_can_be_switched_off() {
    let folder = Folder::new();
    let texts = "subtitle = 'Sub'\nauthor = 'Writer'\npublisher = 'House'\nyear = 2031\nisbn = '978-0-306-40615-7'\n\
        dedication = 'For #you'\nintroduction = '= Not a heading'\n[[closing]]\ntitle = 'Last'\ntext = 'Words'\n[[section]]\ncount = 1\n";
    folder.write("book.toml", texts).run("book book.toml --no-lessons").succeeds();
    let pages = pdf::read(folder.bytes("book.pdf"));
    for words in
        ["Sub", "© 2031 Writer", "House", "ISBN 978-0-306-40615-7", "For #you", "= Not a heading", "Last Words"]
    {
        assert!(pages.iter().any(|page| page.shows(words)), "{words}");
    }

    let switches = [
        "title",
        "copyright",
        "dedication",
        "contents",
        "introduction",
        "rules",
        "lessons",
        "openers",
        "answers",
        "closing",
    ];
    folder.write("book.toml", format!("{texts}[pages]\n{} = false", switches.join(" = false\n")));
    folder.run("book book.toml").succeeds();
    assert_eq!(pdf::read(folder.bytes("book.pdf")).len(), 1);
    assert_eq!(folder.column("book.csv", "answer_page"), [""]);
}

#[test]
fn flags_override_the_file() {
    let folder = Folder::new();
    folder
        .write("b.toml", TWO_SECTIONS)
        .run("book b.toml --level tough --count 1 --trim 7x10 --title Second")
        .succeeds();
    assert!(matches!(&folder.column("b.csv", "id")[..], [id] if id.starts_with("classic-tough")));
    let first = &pdf::read(folder.bytes("b.pdf"))[0];
    assert!(first.size == (504.0, 720.0) && first.shows("Second"));
}

#[test]
fn the_manifest_keeps_each_section_whose_choice_stands() {
    let folder = Folder::new();
    folder.write("book.toml", TWO_SECTIONS).run("book book.toml").succeeds();
    let fresh = folder.column("book.csv", "id");

    // As if an earlier release had chosen and rated otherwise.
    let mut rows = folder.rows("book.csv");
    rows[0]
        .extend([("id", "sandwich-gentle-900"), ("rating", "9999")].map(|(column, cell)| (column.into(), cell.into())));
    rows[2].insert("id".into(), "classic-tough-18446744073709551615".into());
    folder.write("book.csv", to_csv(&rows, &["number", "id", "section", "choice", "rating", "technique"], b','));
    let locked = folder.column("book.csv", "id");

    folder.write("book.toml", TWO_SECTIONS.replace("Frist", "First")).run("book book.toml").succeeds();
    assert_eq!(folder.column("book.csv", "id"), locked);
    assert_eq!(folder.column("book.csv", "rating")[0], "9999");
    folder.run("book book.toml -o proof.pdf").succeeds();
    assert_eq!(folder.column("proof.csv", "id"), locked);

    folder
        .write("book.toml", TWO_SECTIONS.replace("count = 3", "count = 3\nfrom_seed = 0"))
        .run("book book.toml")
        .succeeds();
    let ids = folder.column("book.csv", "id");
    assert!(ids[..2] == locked[..2] && !ids.contains(&locked[2]));

    folder.write("book.toml", TWO_SECTIONS).run("book book.toml --choose-again").succeeds();
    assert_eq!(folder.column("book.csv", "id"), fresh);

    folder
        .write("book.csv", "id,puzzle\nsandwich-gen")
        .run("book book.toml")
        .exits(2)
        .says("--choose-again")
        .says("cut off");
}

#[test]
fn a_kept_range_says_if_it_lacks_seeds() {
    let folder = Folder::new();
    folder.write("book.toml", "[[section]]\nseeds = '1..3'").write("used.csv", "id\nsandwich-standard-2");
    for _ in ["chosen", "kept"] {
        assert!(!folder.run("book book.toml --no-lessons --exclude used.csv").succeeds().err.contains("warning"));
    }
    std::fs::remove_file(folder.path("book.excluded.csv")).unwrap();
    folder.run("book book.toml --no-lessons").succeeds().says("lacks 1 puzzle of the seeds 1..3");
}

#[test]
fn a_manifest_of_some_sections_keeps_their_own_titles() {
    let folder = Folder::new();
    folder
        .write("book.toml", TWO_SECTIONS.replace("count = 2", "title = 'Warm'").replace("count = 3", "title = 'Hot'"));
    folder.run("book book.toml --level tough --count 1 -o part.pdf").succeeds();
    folder.run("book book.toml --from-manifest part.csv -o again.pdf").succeeds();
    assert!(folder.bytes("again.pdf") == folder.bytes("part.pdf"));
}

#[test]
fn a_second_volume_repeats_nothing_even_if_it_was_built_first() {
    let folder = Folder::new();
    folder.write("series/one.toml", TWO_SECTIONS).write("series/two.toml", TWO_SECTIONS);
    folder.run("book series/one.toml").succeeds();
    folder.run("book series/two.toml").succeeds();
    folder.write("series/two.toml", format!("exclude = ['one.csv']\n{TWO_SECTIONS}"));
    folder.run("book series/two.toml").succeeds().says("replaced puzzles 1 to 5");
    let [one, two] = ["series/one.csv", "series/two.csv"].map(|file| folder.column(file, "puzzle"));
    assert!(two.len() == 5 && two.iter().all(|puzzle| !one.contains(puzzle)));

    folder.run("book series/one.toml --exclude series/one.csv").exits(2).says("its own manifest would replace");
}

#[test]
fn a_book_is_printed_in_its_language() {
    let folder = Folder::new();
    folder.run("book --language de --level gentle --count 1 --hints").succeeds();
    let pages = pdf::read(folder.bytes("book.pdf"));
    assert!(pages.iter().any(|page| page.shows("Seite")));
    assert!(pages.iter().all(|page| ["Answer", "page", "Gentle", "column"].iter().all(|word| !page.shows(word))));
}

#[test]
fn a_template_replaces_ours_and_its_errors_have_file_and_line() {
    let folder = Folder::new();
    folder.write("b/book.toml", format!("templates = 'own'\n{TWO_SECTIONS}"));
    folder.run("book b/book.toml").exits(2).says("templates folder");
    folder
        .write("b/own/name.txt", "Mine")
        .write_template("b/own/title.typ", "#let title-page(book) = page(read(\"name.txt\") + book.title)");
    folder.run("book b/book.toml").succeeds();
    assert_eq!(pdf::read(folder.bytes("b/book.pdf"))[0].text(), "MineFrist");

    folder
        .write_template("b/own/title.typ", "\n\n#let title-page(book) = nothing")
        .run("book b/book.toml")
        .exits(2)
        .says("title.typ, line 3: unknown variable");
}

#[test]
fn templates_read_only_their_own_folder() {
    let folder = Folder::new();
    folder.write("book.toml", format!("templates = 'own'\n{TWO_SECTIONS}")).write("secret.txt", "hidden");
    let attempt = |source: &str| {
        folder.write_template("own/title.typ", source).run("book book.toml").exits(2).says("title.typ, line 1")
    };
    attempt("#read(\"../secret.txt\")");
    attempt("#import \"@preview/example:0.1.0\"").says("packages need the network");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(folder.path("secret.txt"), folder.path("own/link.txt")).unwrap();
        attempt("#read(\"link.txt\")").says("only their own folder");
    }
}
