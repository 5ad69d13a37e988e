//! The commands that take or give puzzles, over every variant.

use gridpress::Variant;

use crate::support::{Folder, rows, vector};

/// The id, the code and the solution of a variant's first gentle puzzle.
fn first(folder: &Folder, variant: Variant) -> [String; 3] {
    let row =
        rows(&folder.run(&format!("export --variant {variant} --level gentle --seeds 1..3")).succeeds().out).remove(0);
    ["id", "puzzle", "solution"].map(|column| row[column].clone())
}

#[test]
fn an_export_of_each_level_verifies_and_checks() {
    let folder = Folder::new();
    for variant in Variant::ALL {
        for level in variant.levels() {
            let export =
                |seed| format!("export --variant {variant} --level {level} --seeds {seed} -o {variant}{level}.csv");
            assert!((1..30).any(|seed| folder.run(&export(seed)).code == 0), "{variant} {level}");
            folder.run(&format!("verify {variant}{level}.csv")).succeeds();
        }
        let checked = folder.run(&format!("check {variant}gentle.csv --variant {variant} --format csv")).succeeds();
        let solutions = Vec::from_iter(rows(&checked.out).into_iter().map(|row| row["solution"].clone()));
        assert_eq!(solutions, folder.column(&format!("{variant}gentle.csv"), "solution"));
    }
}

/// The codes that `check` finds in a file, when it is not told their variant.
#[track_caller]
fn checked_codes(folder: &Folder, name: &str) -> Vec<String> {
    let checked = folder.run(&format!("check {name} --format csv")).succeeds().out;
    rows(&checked).into_iter().map(|row| row["puzzle"].clone()).collect()
}

#[test]
fn check_reads_every_form_of_export_and_its_own_report() {
    let folder = Folder::new();
    for variant in Variant::ALL {
        let export = format!("export --variant {variant} --level gentle --seeds 1..3");
        for format in ["csv", "jsonl", "txt"] {
            folder.run(&format!("{export} --format {format} -o list.{format}")).succeeds();
        }
        folder.write("report.csv", folder.run("check list.csv --format csv").succeeds().out);
        for name in ["list.csv", "list.jsonl", "list.txt", "report.csv"] {
            assert_eq!(checked_codes(&folder, name), folder.column("list.csv", "puzzle"), "{variant} {name}");
        }
    }
}

#[test]
fn check_reads_the_manifest_of_a_book_of_every_variant() {
    let folder = Folder::new();
    let mut book = "economy = true\n[pages]\nrules = false\nlessons = false\nanswers = false\n".to_owned();
    for variant in Variant::ALL {
        book += &format!("[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\ncount = 1\n");
    }
    book += "[[section]]\npuzzles = 'own.txt'\nsetter = 'Lee, Ann'\n";
    book += "[[section]]\nvariant = '6x6'\nfirst_date = 2027-01-01\nlast_date = 2027-01-02\n";
    folder.write("own.txt", folder.run("show 6x6-gentle-700 --format code").succeeds().out);
    folder.write("book.toml", book).run("book book.toml").succeeds();
    let codes = folder.column("book.csv", "puzzle");
    assert_eq!(codes.len(), Variant::ALL.len() + 3);
    assert_eq!(checked_codes(&folder, "book.csv"), codes);
}

#[test]
fn each_format_reads_back_or_is_refused_by_name() {
    let folder = Folder::new();
    for &variant in Variant::ALL {
        let [id, code, solution] = first(&folder, variant);
        let name = variant.name().replace("killer6x6", "killer");
        folder.run(&format!("show {id} --format code --solution")).succeeds().prints(&solution);
        folder.run(&format!("show {id} --format lp")).succeeds().prints("Subject To");
        for format in ["text", "code", "sdk", "link"] {
            let shown = folder.run(&format!("show {id} --format {format}"));
            if shown.code != 0 {
                shown.exits(2).says(&format!("a {variant} puzzle has no {format} form"));
                continue;
            }
            for flag in [String::new(), format!("--variant {variant}")] {
                let back = folder.pipe(&shown.out, &format!("show - --format code {flag}"));
                if format == "text" && back.code != 0 {
                    assert!(back.out.is_empty() && (flag.is_empty() || !back.err.contains("--variant")), "{back:?}");
                    back.exits(2).says("a drawing of a").says(&format!(" {name}"));
                } else {
                    assert_eq!(back.succeeds().out.trim(), code, "{variant} {format}");
                }
            }
        }
    }
}

#[test]
fn a_level_that_a_variant_lacks_is_refused_at_once() {
    let folder = Folder::new();
    folder.write("book.toml", "[[section]]\nvariant = 'classic'\nlevel = 'master'");
    for command in [
        "book --variant classic --level master",
        "book book.toml",
        "export --variant classic --level gentle,master --seeds 1",
    ] {
        let outcome = folder.run(command).exits(2).says("its levels are beginner, gentle, standard, tough, expert");
        assert_eq!(outcome.out, "");
    }
    folder.run("export --help").prints("master").prints("sparse");
}

#[test]
fn symbols_change_drawings_and_no_code() {
    let folder = Folder::new();
    let [id, code, _] = first(&folder, Variant::Size4);
    let drawing = folder.run(&format!("show {id} --solution --symbols WORD")).succeeds().out;
    assert_eq!(drawing.lines().filter(|line| line.starts_with('┃') && line.contains('W')).count(), 4);
    folder.run(&format!("show {id} --format code --symbols WORD")).succeeds().prints(&code);
    folder.run(&format!("show {id} --symbols WORDS")).exits(2).says("are 5 characters, and 4x4 has 4 digits");
}

#[test]
fn symbols_are_checked_against_puzzles_from_anywhere() {
    let folder = Folder::new();
    folder
        .write("own.txt", vector("sandwich-gentle-7").0)
        .run("export --level gentle --seeds 1 -o list.csv")
        .succeeds();
    for command in [
        "book",
        "cover",
        "book --puzzles own.txt",
        "book --from-manifest list.csv",
        "show own.txt",
        "export --seeds 1 --images out",
    ] {
        folder.run(&format!("{command} --symbols letters")).exits(2).says("sandwich uses the values of its digits");
    }
}

#[test]
fn bare_cells_that_are_unique_as_another_variant_get_a_hint() {
    let folder = Folder::new();
    let code = folder.run("show windoku-tough-1 --format code").succeeds().out;
    let cells = code.strip_prefix("windoku~").unwrap();
    folder.pipe(cells, "check -").exits(1).says("give --variant windoku");
    folder.pipe(cells, "check - --variant windoku").succeeds().prints(code.trim());
}
