//! The hints as they are printed, and the numbers along a large figure's edge.

use gridpress::{Puzzle, Variant};
use kurbo::{Rect, Vec2};
use serde_json::Value;

use crate::pages::assert_printed_truly;
use crate::pdf::{self, Page};
use crate::support::Folder;

fn section(variant: impl std::fmt::Display, rest: &str) -> String {
    format!("[[section]]\nvariant = '{variant}'\n{rest}\n")
}

/// Builds `book.toml`, and gives the hints of its template data.
fn build(folder: &Folder, flags: &str) -> Vec<Value> {
    folder.run(&format!("book book.toml --no-lessons --typst sources {flags}")).succeeds();
    let data: Value = serde_json::from_slice(&folder.bytes("sources/data/book.json")).unwrap();
    data["hints"].as_array().unwrap().clone()
}

#[test]
fn a_printed_hint_names_the_hardest_technique_and_a_digit_of_the_answer() {
    let folder = Folder::new();
    folder.write("book.toml", ["classic", "windmill"].map(|name| section(name, "level = 'tough'\ncount = 2")).concat());
    build(&folder, "--hints");
    let pages = pdf::read(folder.bytes("book.pdf"));
    let at = pages.iter().position(|page| page.shows("When you are stuck")).unwrap();
    let text = pages[at].text();
    let (mut rest, rows) = (text.split_once("stuckDigit").unwrap().1, folder.rows("book.csv"));
    assert!(at < rows[0]["answer_page"].parse().unwrap() && !text.contains("notes"));
    for row in rows {
        let steps = folder.run(&format!("explain {} --format jsonl", row["id"])).succeeds().out;
        let steps: Vec<Value> = steps.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let cell = |step: &Value| format!("R{}C{}", step["place"]["cell"]["row"], step["place"]["cell"]["column"]);
        let is_placing = |step: &&Value| !step["place"].is_null();
        let (hint, after) = rest.split_at(rest.find('=').unwrap() + 2);
        rest = after;

        let start = format!("{}{}", row["number"], cell(steps.iter().find(is_placing).unwrap()));
        let name = hint.strip_prefix(&start).unwrap_or_else(|| panic!("{hint} does not open with {start}"));
        let letters = |text: &str| text.to_lowercase().replace('-', "");
        assert!(letters(name).starts_with(&letters(&row["technique"])[..4]), "{hint} for {}", row["technique"]);
        let mut later = steps.iter().skip_while(|step| step["technique"] != row["technique"]).filter(is_placing);
        assert!(later.any(|step| hint.ends_with(&format!("{}={}", cell(step), step["place"]["digit"]))), "{hint}");
    }
}

#[test]
fn twenty_five_of_the_tallest_hints_fit_a_6x9_page_in_every_language() {
    let hardest = |variant: &Variant| section(variant, "level = 'expert'\ncount = 4");
    let folder = Folder::new();
    let sections: String = Variant::ALL.iter().map(hardest).collect();
    folder.write("book.toml", format!("trim = '6x9'\n[pages]\nanswers = false\nrules = false\n{sections}"));
    for language in ["en", "de", "fr", "es"] {
        let count = build(&folder, &format!("--hints --printer kdp --language {language}")).len();
        let pages = pdf::read(folder.bytes("book.pdf"));
        // Each hint has one equals sign, on its first line.
        let signs = |page: &Page| Vec::from_iter(page.letters.iter().filter(|it| it.text == "=").map(|it| it.ink.y0));
        let rows: Vec<_> = pages.iter().map(signs).filter(|rows| !rows.is_empty()).collect();
        assert_eq!([count, rows.concat().len()], [4 * Variant::ALL.len(); 2]);
        let tallest = rows.iter().flat_map(|rows| rows.windows(2)).map(|pair| pair[1] - pair[0]).fold(0.0, f64::max);
        // The first page has the heading. Text ends above the margin and the page number.
        let fitting = (9.0 * 72.0 - 63.4 - rows[1][0]) / tallest;
        println!("{language}: {fitting:.1} of the tallest; pages hold {:?}", Vec::from_iter(rows.iter().map(Vec::len)));
        assert!(fitting >= 25.0, "in {language}, only {fitting} hints of {tallest} pt fit");
        assert!(pages.iter().flat_map(|page| &page.letters).all(|letter| letter.size > 6.99));
    }
}

#[test]
fn a_sections_switch_overrides_the_books() {
    let folder = Folder::new();
    let sections = |switches: [&str; 3]| switches.map(|it| section("classic", &format!("count = 2\n{it}"))).concat();
    let numbers = |flags| Vec::from_iter(build(&folder, flags).iter().map(|hint| hint["number"].as_u64().unwrap()));
    let has_chapter = || pdf::read(folder.bytes("book.pdf")).iter().any(|page| page.shows("Hints"));

    folder.write("book.toml", sections(["hints = false", "hints = true", ""]));
    assert_eq!((numbers(""), has_chapter()), (vec![3, 4], true));
    assert_eq!(numbers("--hints"), [3, 4, 5, 6]);
    folder.write("book.toml", sections(["hints = false"; 3]));
    assert_eq!((numbers("--hints"), has_chapter()), (vec![], false));
}

#[test]
fn a_large_figure_with_a_hint_has_its_rows_and_columns_numbered() {
    for flags in ["--trim 6x9 --printer kdp", "--trim a4 --large-print"] {
        let folder = Folder::new();
        let sections = [("windmill", true), ("16x16", true), ("flower", true), ("samurai", false), ("classic", true)];
        let toml = |(name, hints)| section(name, &format!("level = 'gentle'\ncount = 1\nhints = {hints}"));
        folder.write("book.toml", sections.map(toml).concat());
        build(&folder, flags);
        assert_printed_truly(&folder, sections.len());
        let pages = pdf::read(folder.bytes("book.pdf"));
        for (row, (name, hints)) in folder.rows("book.csv").iter().zip(sections) {
            let page = &pages[row["page"].parse::<usize>().unwrap() - 1];
            let side = row["puzzle"].parse::<Puzzle>().unwrap().figure().side();
            let border = page.outlines.iter().max_by(|a, b| a.width().total_cmp(&b.width())).unwrap();
            let cell = border.width() / side as f64;
            let text_at = |row: f64, column: f64| {
                page.text_in(Rect::from_origin_size(border.origin() + cell * Vec2::new(column, row), (cell, cell)))
            };
            for line in 0..side {
                let number = if hints && side > 9 { (line + 1).to_string() } else { String::new() };
                assert_eq!(text_at(line as f64, -1.0), number, "{name}");
                assert!(text_at(-1.0, line as f64).starts_with(&number), "{name}");
            }
        }
    }
}

#[test]
fn the_rules_name_the_grids_as_hints_and_lessons_do() {
    let folder = Folder::new();
    folder.run("book --variant windmill --level gentle --count 1 --no-lessons --language de").succeeds();
    assert!(pdf::read(folder.bytes("book.pdf")).iter().any(|page| page.shows("Mitte Oben Rechts Unten Links")));
}

#[test]
fn the_answers_speak_of_bold_givens_only_if_there_are_some() {
    for (variant, has_givens) in [("killer", false), ("classic", true)] {
        let folder = Folder::new();
        folder.run(&format!("book --variant {variant} --level tough --count 1 --no-lessons")).succeeds();
        assert_eq!(pdf::read(folder.bytes("book.pdf")).iter().any(|page| page.shows("gave are bold")), has_givens);
    }
}
