//! `listing`.

use image::{ColorType, GenericImageView};

use super::{ISBN, book_with};
use crate::pdf;
use crate::support::Folder;

const MIXED: &str = "trim = '6x9'\nanswers_per_page = 4\nper_page = 1\n[pages]\nlessons = false\n\
    [[section]]\nvariant = 'classic'\nlevel = 'gentle'\ncount = 9\nfrom_seed = 7\n\
    [[section]]\nvariant = 'classic'\nlevel = 'standard'\ncount = 5\nfrom_seed = 7\n\
    [[section]]\nvariant = 'sandwich'\nlevel = 'gentle'\ncount = 3\nfrom_seed = 7\n";

/// The value of each row with this label.
fn values<'a>(listing: &'a str, label: &str) -> Vec<&'a str> {
    listing.lines().filter_map(|line| Some(line.strip_prefix(label)?.strip_prefix("  ")?.trim())).collect()
}

fn build_and_list(keys: &str) -> Folder {
    let folder = Folder::new();
    folder.write("book.toml", format!("{keys}\n{MIXED}")).run("book book.toml").succeeds();
    let outcome = folder.run("listing book.toml -o shop").succeeds();
    assert!(!outcome.err.contains("warning"), "{}", outcome.err);
    folder
}

/// Each page of the sample is one of the book's or its key's, and each puzzle in it has its answer in it.
fn assert_sample_is_real(folder: &Folder, answers_in: &str) {
    let texts = |name: &str| -> Vec<_> { pdf::read(folder.bytes(name)).iter().map(pdf::Page::text).collect() };
    let (book, key, sample) = (texts("book.pdf"), texts(answers_in), texts("shop/sample.pdf"));
    assert!(sample.iter().all(|page| !page.is_empty() && (book.contains(page) || key.contains(page))));
    assert!(sample[0] == book[0] && sample[1].contains("Filleveryemptycell"));

    let has = |pages: &[String], number: &str| sample.contains(&pages[number.parse::<usize>().unwrap() - 1]);
    let shown: Vec<_> = folder.rows("book.csv").into_iter().filter(|row| has(&book, &row["page"])).collect();
    assert_eq!(Vec::from_iter(shown.iter().map(|row| row["number"].as_str())), ["1", "10", "15", "17"]);
    assert!(shown.iter().all(|row| has(&key, &row["answer_page"])));
}

#[test]
fn the_facts_and_the_sample_are_those_of_the_built_book() {
    let folder = build_and_list(&format!("printer = 'kdp'\n{ISBN}"));
    let (listing, pages) = (folder.text("shop/listing.txt"), pdf::read(folder.bytes("book.pdf")));
    let distinct = |column| {
        let mut numbers = folder.column("book.csv", column);
        numbers.dedup();
        numbers.len().to_string()
    };
    let blank = pages.iter().filter(|page| page.ink().is_none()).count();
    for (label, value) in [
        ("ISBN", "978-0-306-40615-7"),
        ("Pages", &pages.len().to_string()),
        ("Trim", "6 x 9 in (152 x 229 mm)"),
        ("Spine", &format!("{:.3} in", pages.len() as f64 * 0.002252)),
        ("KDP print cost", "about $2.30"),
        ("Classic Sudoku, Gentle", "9"),
        ("Classic Sudoku, Standard", "5"),
        ("Sandwich Sudoku, Gentle", "3"),
        ("Puzzles", &distinct("page")),
        ("Answers", &distinct("answer_page")),
        ("Blank", &blank.to_string()),
    ] {
        let [found] = values(&listing, label)[..] else { panic!("no one {label} in {listing}") };
        assert!(found == value || found.starts_with(&format!("{value} ")), "{label}: {found}, not {value}");
    }
    let answers_row = listing.lines().find(|line| line.ends_with("  Answers")).unwrap();
    let (first, last) = answers_row.split_once(' ').unwrap().0.split_once('-').unwrap();
    assert!(pages[first.parse::<usize>().unwrap() - 1].shows("Answers") && last == pages.len().to_string());

    assert!(listing.contains("17 puzzles: Classic Sudoku (14) and Sandwich Sudoku (3). Difficulty: Gentle (12) and"));
    assert!(listing.contains("at the back") && !listing.contains("• Lessons") && !listing.contains("Hints"));
    assert_sample_is_real(&folder, "book.pdf");
}

#[test]
fn a_separate_key_gives_the_samples_answers() {
    let folder = build_and_list("separate_key = true");
    let listing = folder.text("shop/listing.txt");
    assert!(
        listing.contains("separate key") && !listing.contains("at the back") && values(&listing, "Answers") == ["0"]
    );
    assert_sample_is_real(&folder, "book-key.pdf");
}

#[test]
fn the_description_is_in_the_books_language_and_follows_its_switches() {
    let folder = book_with("language = 'de'", "blurb = \"Eins\\nzwei.\\n\\nDrei.\"");
    folder.run("listing book.toml --count 1 --hints").succeeds();
    let listing = folder.text("listing/listing.txt");
    assert!(
        listing.contains("Eins zwei.\n\nDrei.\n\nDieses Buch enthält ein Rätsel: Klassisches Sudoku."),
        "{listing}"
    );
    assert!(listing.contains("• Lösungshilfen") && listing.contains("KDP does not print"), "{listing}");
}

#[test]
fn the_front_is_trimmed_and_rgb_for_ingram_too() {
    let folder = book_with("printer = 'ingram'\ntemplates = 'own'", "");
    let sheet = "#import \"setup.typ\": *\n#show: base\n#let cover = json(\"data/cover.json\").cover\n\
        #set page(width: cover.width * 1pt, height: cover.height * 1pt, margin: 0pt, fill: cmyk(0%, 0%, 0%, 100%))\n\
        #place(dx: (cover.width - 441) * 1pt, dy: 9pt, rect(width: 6in, height: 9in, fill: cmyk(0%, 100%, 100%, 0%)))";
    folder.write_template("own/cover.typ", sheet).run("listing book.toml").succeeds();
    let front = image::load_from_memory(&folder.bytes("listing/front.jpg")).unwrap();
    assert_eq!((front.dimensions(), front.color()), ((1800, 2700), ColorType::Rgb8));
    for (x, y) in [(0, 0), (1799, 0), (0, 2699), (1799, 2699)] {
        assert!(matches!(front.get_pixel(x, y).0, [232..242, 24..34, 30..40, _]), "{:?}", front.get_pixel(x, y));
    }
    assert!(values(&folder.text("listing/listing.txt"), "Spine")[0].contains("cover template"));
}

#[test]
fn an_edited_listing_is_kept_and_a_strangers_file_is_spared() {
    let folder = book_with("", "");
    folder.write("shop/front.jpg", "mine").run("listing book.toml --count 1 -o shop").exits(2).says("front.jpg");
    assert_eq!(folder.list("shop"), ["front.jpg"]);

    folder.run("listing book.toml --count 1").succeeds();
    folder.write("listing/listing.txt", "better words").run("listing book.toml --count 1").succeeds();
    assert_eq!(folder.text("listing/listing.1.txt"), "better words");
}

#[test]
fn what_must_be_declared_is_what_the_book_has() {
    let listing = |keys: &str| {
        let folder = Folder::new();
        folder.write("own.txt", crate::support::vector("classic-gentle-7").0);
        folder.write("book.toml", keys).run("listing book.toml --no-lessons").succeeds();
        folder.text("listing/listing.txt")
    };
    let ours = listing(
        "printer = 'kdp'\nlanguage = 'de'\nper_page = 1\n[[section]]\nvariant = '4x4'\nlevel = 'gentle'\ncount = 14\nhints = true",
    );
    assert!(
        values(&ours, "AI-written text")[0].starts_with("yes: the rules, the hints, the subtitle, the blurb,"),
        "{ours}"
    );
    assert!(values(&ours, "AI translation")[0].starts_with("yes") && ours.contains("Expanded Distribution"));
    assert_eq!(values(&ours, "Source of puzzles"), ["an algorithm, with no AI model"]);

    let own = listing("title = 'A'\n[pages]\nrules = false\n[cover]\nblurb = 'B'\n[[section]]\npuzzles = 'own.txt'");
    assert!(values(&own, "AI-written text")[0].starts_with("yes: the headings"), "{own}");
    assert!(values(&own, "Source of puzzles")[0].starts_with("your own") && !own.contains("Distribution"));
}

#[test]
fn another_printers_book_is_not_given_kdps_cost() {
    let listing = build_and_list("printer = 'ingram'").text("shop/listing.txt");
    assert!(!listing.contains("KDP") && values(&listing, "Print cost") == ["see IngramSpark's own calculator"]);
}

#[test]
fn the_cover_and_the_listing_of_a_built_book_do_not_set_its_pages_again() {
    let folder = Folder::new();
    // Only the interior has page numbers, and they can be set only while that file is there.
    let hooks =
        "#import \"theme-hooks.typ\": hooks\n#let my-theme = hooks(folio: number => read(\"mark.txt\") + number)";
    folder.write("own/my-theme.typ", hooks).write("own/mark.txt", "p");
    folder
        .write("book.toml", format!("templates = 'own'\nseparate_key = true\n{MIXED}"))
        .run("book book.toml")
        .succeeds();
    std::fs::remove_file(folder.path("own/mark.txt")).unwrap();
    folder.run("cover book.toml").succeeds();
    folder.run("listing book.toml -o shop").succeeds();
    assert_sample_is_real(&folder, "book-key.pdf");

    // Without the book's PDF there is no other way, and it gives the same listing.
    std::fs::remove_file(folder.path("book.pdf")).unwrap();
    folder.run("listing book.toml -o again").exits(2).says("mark.txt");
    folder.write("own/mark.txt", "p").run("listing book.toml -o again").succeeds();
    for name in ["listing.txt", "sample.pdf"] {
        assert!(folder.bytes(&format!("again/{name}")) == folder.bytes(&format!("shop/{name}")), "{name}");
    }
}
