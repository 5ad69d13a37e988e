//! What `--count` chooses, in a book and in an export, with `needs`, `hardest` and `rating`.

use crate::support::{Folder, rows, to_csv};

const WORKBOOK: &str = "[[section]]\nvariant = 'classic'\nlevel = 'expert'\ncount = 2\nneeds = 'Naked-Pair'\n";

/// Puzzles that were chosen afresh would be the same ones, but only kept ones take their rating from the manifest.
#[track_caller]
fn assert_is_locked(folder: &Folder) {
    let mut rows = folder.rows("book.csv");
    rows[0].insert("rating".into(), "1".into());
    let columns = Vec::from_iter(rows[0].keys().map(String::as_str));
    folder.write("book.csv", to_csv(&rows, &columns, b',')).run("book book.toml --no-lessons").succeeds();
    assert_eq!(folder.column("book.csv", "rating")[0], "1");
}

#[test]
fn a_workbook_is_locked_by_its_technique_and_made_again_from_its_manifest() {
    let folder = Folder::new();
    folder.write("book.toml", WORKBOOK).run("book book.toml").succeeds();
    assert_eq!(folder.column("book.csv", "technique"), ["naked-pair"; 2]);
    assert_eq!(folder.column("book.csv", "choice"), ["2 from seed 1 needs naked-pair"; 2]);
    folder.run("book --from-manifest book.csv -o again.pdf").succeeds();
    assert!(folder.bytes("again.pdf") == folder.bytes("book.pdf"));

    assert_is_locked(&folder);
    folder.write("book.csv", to_csv(&folder.rows("book.csv"), &["id", "rating", "technique"], b','));
    folder.run("book book.toml --no-lessons --needs pointing --rating 200..").succeeds();
    assert_eq!(folder.column("book-proof.csv", "technique"), ["pointing"; 2]);
    assert_eq!(folder.column("book-proof.csv", "choice"), ["2 from seed 1 needs pointing rating 200.."; 2]);

    folder.write("stray.csv", folder.text("book-proof.csv").replace("needs pointing", "needs claiming"));
    let stray = folder.run("book --from-manifest stray.csv --no-lessons -o again.pdf").succeeds();
    stray.says("puzzle 2 is pointing, but its section asks for claiming");
}

#[test]
fn the_hardest_technique_is_kept_to_and_locked_and_leaves_the_band_in_force() {
    let folder = Folder::new();
    let section = "[[section]]\nvariant = 'classic'\nlevel = 'tough'\ncount = 3\nhardest = 'pointing'\n";
    folder.write("book.toml", format!("[pages]\nlessons = false\n{section}")).run("book book.toml").succeeds();
    assert_eq!(folder.column("book.csv", "technique"), ["pointing"; 3]);
    assert_eq!(folder.column("book.csv", "difficulty"), ["3"; 3]);
    assert_eq!(folder.column("book.csv", "choice"), ["3 from seed 1 hardest pointing"; 3]);
    assert_is_locked(&folder);

    let export = folder.run("export --variant classic --level tough --count 3 --hardest pointing").succeeds();
    let in_book = folder.column("book.csv", "id");
    assert!(rows(&export.out).iter().all(|row| in_book.contains(&row["id"])));

    folder.run("book book.toml --hardest skyscraper").succeeds();
    assert_eq!(folder.column("book-proof.csv", "choice"), ["3 from seed 1 hardest skyscraper"; 3]);
    folder.write("stray.csv", folder.text("book.csv").replace(",pointing,", ",kite,"));
    let stray = folder.run("book --from-manifest stray.csv --no-lessons -o again.pdf").succeeds();
    stray.says("puzzle 3 is kite, but its section stops at pointing");
}

#[test]
fn a_rating_replaces_the_band_and_the_techniques_of_a_level() {
    let export = Folder::new().run("export --variant classic --level tough --count 5 --rating 50..55").succeeds();
    let rows = rows(&export.out);
    assert!(rows.len() == 5 && rows.iter().all(|row| (50..=55).contains(&row["rating"].parse::<u32>().unwrap())));
    assert!(rows.iter().all(|row| row["technique"].contains("single")));
}

#[test]
fn an_export_has_the_books_puzzles_in_every_format() {
    let folder = Folder::new();
    let choice = "--level gentle,tough --count 2 --from-seed 30";
    folder.run(&format!("book {choice} --no-lessons")).succeeds();
    let mut in_book = folder.rows("book.csv");
    in_book.sort_by_key(|row| (row["level"].clone(), row["seed"].parse::<u64>().unwrap()));
    let ids: Vec<_> = in_book.iter().map(|row| row["id"].as_str()).collect();

    folder.run(&format!("export {choice} --images art --format svg --skipped skipped.csv")).succeeds();
    assert_eq!(folder.column("art/manifest.csv", "id"), ids);
    assert!(ids.iter().all(|id| folder.text(&format!("art/{id}-answer.svg")).starts_with("<svg")));
    for (format, header_lines) in [("csv", 1), ("jsonl", 0), ("txt", 0)] {
        let text = folder.run(&format!("export {choice} --format {format}")).succeeds().out;
        let lines: Vec<_> = text.lines().skip(header_lines).collect();
        assert!(lines.len() == ids.len() && lines.iter().zip(&ids).all(|(line, id)| line.contains(id)), "{text}");
    }
}

#[test]
fn a_puzzle_that_is_not_worth_printing_is_passed_over_with_its_reason() {
    let folder = Folder::new();
    let export = folder.run("export --level gentle --count 32 --skipped skipped.csv").succeeds();
    assert!(folder.text("skipped.csv").contains("sandwich-gentle-32,with a unit given whole"));
    let verdict_without_clues = |id: &str| {
        let code = folder.run(&format!("show {id} --format code")).succeeds().out;
        folder.pipe(&code[..81], "check -").code
    };
    let skipped = folder.rows("skipped.csv");
    let needless = skipped.iter().find(|row| row["reason"].contains("own rule")).unwrap();
    assert_eq!(verdict_without_clues(&needless["id"]), 0);
    assert!(rows(&export.out).iter().all(|row| verdict_without_clues(&row["id"]) == 1));
}

#[test]
fn what_cannot_be_chosen_is_refused_with_a_remedy() {
    let folder = Folder::new();
    folder.write("cage.toml", format!("\n{}", WORKBOOK.replace("Naked-Pair", "cage-sets")));
    folder.write("range.toml", WORKBOOK.replace("count = 2", "seeds = '1..2'"));
    for (command, message) in [
        ("book cage.toml", "line 2: no classic puzzle needs `cage-sets`"),
        ("book range.toml", "go only with `count`"),
        ("book --needs xwing", "the nearest is `x-wing`"),
        ("book --variant classic --level expert --hardest pointing", "choose the level tough, or raise `hardest`"),
        ("export --count 1 --needs x-wing --hardest naked-pair", "remove one of the two"),
        ("export --hardest x-wing --seeds 1..2", "cannot be used with"),
        ("book --rating 9..1", "write 1..9"),
        ("book --needs x-wing --seeds 1..2", "cannot be used with"),
        ("book --rating 1..2 --from-manifest book.csv", "cannot be used with"),
        ("book --count 1 --from-manifest book.csv", "cannot be used with"),
        ("export --count 1 --variant 4x4 --needs swordfish", "no 4x4 puzzle needs `swordfish`"),
        ("export --count 1 --variant 4x4 --rating 900.. -o out.csv", "widen the range of ratings"),
        ("export --count 5 --from-seed 18446744073709551615", "start from a lower seed"),
        ("export --count 0", "write 1 or more"),
        ("export --count 1 --seeds 1..2", "cannot be used with"),
        ("export --needs x-wing --seeds 1..2", "cannot be used with"),
        ("export --needs x-wing", "--count"),
    ] {
        folder.run(command).exits(2).says(message);
    }
    assert_eq!(folder.list(""), ["cage.toml", "range.toml"]);
}
