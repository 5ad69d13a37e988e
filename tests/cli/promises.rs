//! What our own words say of a book: on its cover, in its listing, and on its pages.

use crate::pdf::{self, Page};
use crate::support::Folder;

/// All that one build prints, with no spaces.
struct Printed {
    book: String,
    cover: String,
    listing: String,
}

fn print(folder: &Folder, flags: &str) -> Printed {
    for command in ["book", "cover", "listing"] {
        folder.run(&format!("{command} book.toml {flags}")).succeeds();
    }
    let listing = folder.text("listing/listing.txt").replace(char::is_whitespace, "");
    Printed { book: text_of(folder, "book.pdf"), cover: text_of(folder, "cover.pdf"), listing }
}

fn text_of(folder: &Folder, name: &str) -> String {
    pdf::read(folder.bytes(name)).iter().map(Page::text).collect()
}

fn says(text: &str, words: &str) -> bool {
    text.contains(&words.replace(' ', ""))
}

fn sections(variant: &str, levels: &[&str]) -> String {
    levels.iter().map(|level| format!("[[section]]\nvariant = '{variant}'\nlevel = '{level}'\ncount = 2\n")).collect()
}

fn pages_of(book_file: &str) -> String {
    let folder = Folder::new();
    folder.write("book.toml", book_file).run("book book.toml --no-lessons").succeeds();
    text_of(&folder, "book.pdf")
}

#[test]
fn the_cover_and_the_listing_say_where_the_answers_are() {
    for (keys, at_the_back, apart) in [
        ("", true, false),
        ("separate_key = true", false, true),
        ("separate_key = true\npages.answers = false", false, false),
    ] {
        let folder = Folder::new();
        folder.write("book.toml", format!("{keys}\n{}", sections("classic", &["gentle"])));
        let Printed { cover, listing, .. } = print(&folder, "--no-lessons");
        for text in [cover, listing] {
            assert_eq!([says(&text, "at the back"), says(&text, "separate key")], [at_the_back, apart], "{keys}");
        }
    }
}

#[test]
fn no_starter_says_what_its_flags_make_untrue() {
    for kind in ["book", "daily", "booklet"] {
        let folder = Folder::new();
        folder.run(&format!("init --kind {kind} --from-seed 5000")).succeeds();
        let Printed { book, cover, listing } = print(&folder, "--variant 6x6 --level tough --count 2 --no-lessons");
        // The French for being stuck only begins like the French for a box.
        for text in [book, cover, listing].map(|text| text.to_lowercase().replace("blocage", "")) {
            assert!(says(&text, "sudoku 6×6") && says(&text, "every row, every column"), "{kind}: {text}");
            for untrue in ["sandwich", "lesson", "twelve", "every day", "monday", "easy ones"] {
                assert!(!says(&text, untrue), "{kind} says {untrue}: {text}");
            }
        }
    }
}

#[test]
fn our_subtitle_follows_the_puzzles_and_stays_from_under_a_users_title() {
    let days = |first, last| format!("[[section]]\nvariant = '6x6'\nfirst_date = {first}\nlast_date = {last}\n");
    let (january, march) = (days("2028-01-01", "2028-01-03"), days("2028-03-01", "2028-03-03"));
    for (book_file, start) in [
        (format!("pages.answers = false\n{}", days("2028-01-01", "2028-12-31")), "A puzzle for every day of 2028"),
        (january.clone(), "A new puzzle every day"),
        (january.clone() + &march, "Every row"),
        (january + &sections("classic", &["gentle"]), "2 kinds of sudoku"),
        (sections("twodoku", &["gentle"]), "2 grids, one puzzle"),
    ] {
        assert!(says(&pages_of(&book_file), start), "{book_file}");
    }
    assert!(!says(&pages_of(&format!("title = 'Mine'\n{}", sections("classic", &["gentle"]))), "Every row"));
}

#[test]
fn the_back_counts_master_and_sparse_puzzles() {
    let folder = Folder::new();
    folder.write("book.toml", sections("sandwich", &["gentle", "master", "sparse"]));
    folder.run("cover book.toml --no-lessons").succeeds();
    assert!(says(&text_of(&folder, "cover.pdf"), "Gentle 2 Master 2 Sparse 2"));
}

#[test]
fn an_opener_compares_its_section_only_with_those_that_are_there() {
    let notes = ["Start here!", "A little harder now", "The hardest of all", "one row after another"];
    let counts = |words: &str, levels: &[&str]| {
        let pages = pages_of(&format!("{words}\n{}", sections("6x6", levels)));
        notes.map(|note| pages.matches(&note.replace(' ', "")).count())
    };
    assert_eq!(counts("", &["gentle", "standard", "expert"]), [1, 1, 1, 0]);
    assert_eq!(counts("", &["standard", "expert", "gentle", "expert"]), [0, 0, 0, 4]);
    assert_eq!(counts("words.section.standard = 'A little harder now'", &["standard"]), [0, 1, 0, 0]);
}

#[test]
fn beginner_comes_before_gentle_and_has_no_dot() {
    let folder = Folder::new();
    folder.write("book.toml", sections("classic", &["gentle", "beginner"]));
    folder.run("book book.toml --no-lessons").succeeds();
    folder.run("book --from-manifest book.csv --no-lessons -o again.pdf").succeeds();
    assert_eq!(["book.csv", "again.csv"].map(|name| folder.column(name, "difficulty")), [["1", "1", "0", "0"]; 2]);
    folder.run("cover book.toml --no-lessons").succeeds();
    let cover = text_of(&folder, "cover.pdf");
    assert!(says(&cover, "Beginner to Gentle") && says(&cover, "Beginner 2 Gentle 2"));
}

#[test]
fn an_opener_says_where_a_person_starts_under_a_rule() {
    let pages = pages_of(&sections("killer6x6", &["beginner", "gentle"]));
    assert!(says(&pages, "Begin with the sums") && says(&pages, "Less is filled in") && !says(&pages, "Start here"));
    let gentle = sections("sandwich", &["gentle"]);
    assert!(says(&pages_of(&gentle), "the smallest clues first"));
    assert!(says(&pages_of(&format!("words.section.gentle = 'Off you go'\n{gentle}")), "Off you go"));
}

#[test]
fn only_puzzles_whose_ratings_rise_are_said_to_grow_harder() {
    let book_file = sections("classic", &["gentle"]).replace("count = 2", "count = 6");
    assert!(says(&pages_of(&book_file), "from easier to harder"));
    assert!(!says(&pages_of(&(book_file + "rating = '27..27'")), "from easier to harder"));
}

#[test]
fn nothing_says_that_no_guess_is_needed_of_a_book_that_needs_one() {
    for (needs, is_said) in [("", true), ("needs = 'trial'\nfrom_seed = 19457", false)] {
        let folder = Folder::new();
        folder.write("book.toml", sections("6x6", &["expert"]).replace("count = 2", "count = 1") + needs);
        let Printed { book, cover, listing } = print(&folder, "");
        let said =
            [says(&book, "never need to guess"), says(&cover, "No guessing"), says(&listing, "never have to guess")];
        assert_eq!(said, [is_said; 3], "{needs}");
    }
}

fn cover_of(book_file: &str) -> String {
    let folder = Folder::new();
    folder.write("book.toml", book_file).run("cover book.toml --no-lessons").succeeds();
    text_of(&folder, "cover.pdf")
}

#[test]
fn the_cover_and_the_listing_call_levels_by_the_books_own_names() {
    let named = |name| format!("{}title = '{name}'\nlevel_name = '{name}'\n", sections("classic", &["gentle"]));
    let folder = Folder::new();
    folder.write("book.toml", named("Very Easy") + &named("Easy"));
    let Printed { cover, listing, .. } = print(&folder, "--no-lessons");
    assert!(
        ["Very Easy to Easy", "Very Easy 2 Easy 2", "Puzzle 4 · Easy"].iter().all(|it| says(&cover, it)),
        "{cover}"
    );
    assert!(says(&listing, "Very Easy (2) and Easy (2)") && says(&listing, "Sudoku, Very Easy 2"), "{listing}");
    assert!(!says(&cover, "Gentle") && !says(&listing, "Gentle"));
}

#[test]
fn a_puzzle_to_try_has_its_rule_once() {
    let killers = sections("killer6x6", &["gentle"]);
    for book_file in
        [killers.clone() + &sections("classic", &["gentle"]), format!("cover.blurb = 'Mine'\n{killers}"), killers]
    {
        let cover = cover_of(&book_file);
        assert!(says(&cover, "Puzzle 2") && cover.matches("dashedline").count() == 1, "{cover}");
    }
}

#[test]
fn only_children_with_small_grids_are_promised_big_squares() {
    for (audience, variant, is_said) in
        [("children", "6x6", true), ("adults", "6x6", false), ("children", "classic", false)]
    {
        let cover = cover_of(&format!("audience = '{audience}'\n{}", sections(variant, &["gentle"])));
        assert_eq!(says(&cover, "small hands"), is_said, "{audience} {variant}");
    }
}

#[test]
fn a_childrens_cover_has_one_form_of_address() {
    let cover = cover_of(&format!("audience = 'children'\nlanguage = 'fr'\n{}", sections("sandwich", &["gentle"])));
    assert!(says(&cover, "Trouve le 1") && says(&cover, "Prends un crayon"), "{cover}");
    assert!(["Trouvez", "Remplissez", "vous"].iter().all(|word| !says(&cover, word)), "{cover}");
}

/// By language, its words for a box, in lower case.
const BOXES: [(&str, &[&str]); 4] =
    [("en", &["box"]), ("de", &["block", "blöcke"]), ("fr", &["bloc"]), ("es", &["bloque"])];

#[test]
fn nothing_in_a_book_of_other_puzzles_speaks_of_sudoku_or_of_boxes() {
    let kinds = ["calcudoku4x4", "futoshiki5x5", "kakuro6x6"].map(|kind| sections(kind, &["gentle", "expert"]));
    for (index, (language, boxes)) in BOXES.into_iter().enumerate() {
        let (folder, audience) = (Folder::new(), ["adults", "children"][index % 2]);
        let keys = format!("language = '{language}'\naudience = '{audience}'\nprinter = 'kdp'\n[pages]\nhints = true");
        let Printed { book, cover, listing } =
            print(folder.write("book.toml", format!("{keys}\n{}", kinds.concat())), "");
        assert!(["Calcudoku", "Futoshiki", "Kakuro"].iter().all(|name| book.contains(name) && listing.contains(name)));
        // The file's own bytes have its title and its other metadata.
        let file = String::from_utf8_lossy(&folder.bytes("book.pdf")).to_lowercase();
        assert!(!file.contains("sudoku"), "{language}");
        // The French for being stuck begins with the word for a box.
        for text in [book, cover, listing].map(|text| text.to_lowercase().replace("blocage", "")) {
            for word in boxes.iter().chain(&["sudoku", "kenken", "kendoku"]) {
                let found = text.find(word).map(|start| String::from_iter(text[start..].chars().take(60)));
                assert_eq!(found, None, "{language}");
            }
        }
    }
}

#[test]
fn a_book_is_named_for_what_all_its_puzzles_are() {
    let pages = |language: &str, variants: [&str; 2]| {
        pages_of(&format!("language = '{language}'\n{}", variants.map(|it| sections(it, &["gentle"])).concat()))
    };
    let sizes = pages("en", ["futoshiki4x4", "futoshiki5x5"]);
    assert!(says(&sizes, "sign by sign") && !says(&sizes, "Collection") && !says(&sizes, "Good to know"));
    let mixed = pages("fr", ["twodoku", "futoshiki4x4"]);
    for words in ["2 sortes de jeux", "Chaque jeu a une solution", "Sudoku double", "deux grilles de sudoku"] {
        assert!(says(&mixed, words), "{words}");
    }
    assert!(!says(&mixed, "Chaque sudoku"));
}
