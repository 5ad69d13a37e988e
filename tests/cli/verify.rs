//! `verify`.

use crate::support::{Folder, Row, rows, to_csv};

const COLUMNS: [&str; 10] =
    ["id", "variant", "level", "seed", "recipe", "givens", "puzzle", "solution", "rating", "technique"];

fn export(folder: &Folder) -> Vec<Row> {
    rows(&folder.run("export --level gentle --seeds 18446744073709551613..18446744073709551615").out)
}

#[test]
fn each_tampered_cell_is_named_with_its_line() {
    let folder = Folder::new();
    let clean = export(&folder);
    let solution = &clean[1]["solution"];
    let late_swap = format!("{}{}{}", &solution[..79], &solution[80..], &solution[79..80]);
    for (column, cell, message) in [
        ("variant", "classic", "variant is `classic`"),
        ("level", "tough", "level is `tough`"),
        ("seed", "7", "seed is `7`"),
        ("recipe", "2", "recipe is `2`"),
        ("givens", "31", "givens is `31`"),
        ("puzzle", &clean[0]["puzzle"], "puzzle differs"),
        ("puzzle", "", "puzzle differs from character 1"),
        ("solution", &late_swap, "solution differs from character 80"),
        ("id", "classic-expert-0", "classic-expert-0: not offered"),
        ("id", "", "seed is `18446744073709551614`, but the row has no id"),
    ] {
        let mut rows = clean.clone();
        rows[1].insert(column.into(), cell.into());
        folder.write("e.csv", to_csv(&rows, &COLUMNS, b','));
        folder.run("verify e.csv").exits(1).prints(&format!("e.csv, line 3: {message}")).says("of 3 rows, 1 failed");
    }
}

#[test]
fn a_file_that_a_spreadsheet_saved_again_still_verifies() {
    let folder = Folder::new();
    let mut rows = export(&folder);
    for row in &mut rows {
        let solution = format!("{:.5e}", row["solution"].parse::<f64>().unwrap()).replace('e', "E+");
        row.extend([
            ("solution".into(), solution),
            ("seed".into(), "1,84467E+19".into()),
            ("Notes".into(), "a;b".into()),
        ]);
    }
    let table = to_csv(&rows, &["Notes", "solution", "puzzle", "seed", "id"], b';').replacen("id", " ID", 1);
    let text = format!("\u{feff}My book;;;;\n\n{table};;;;\n").replace('\n', "\r\n");
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        let outcome = folder.write("e.csv", bytes).run("verify e.csv").succeeds().says("3 puzzles");
        assert_eq!(outcome.err.matches("rounded").count(), 1);
    }
}

#[test]
fn a_differing_or_missing_rating_is_no_fault() {
    let folder = Folder::new();
    let mut rows = export(&folder);
    rows[0].insert("rating".into(), "99999".into());
    folder.pipe(&to_csv(&rows, &COLUMNS, b','), "verify -").succeeds().says("line 2: the rating is 99999");
    assert!(!folder.pipe(&to_csv(&rows, &COLUMNS[..8], b','), "verify -").succeeds().err.contains("rating"));
}

#[test]
fn a_file_with_no_rows_is_an_error() {
    let folder = Folder::new();
    folder.write("e.csv", "id,puzzle\n,\n").run("verify e.csv").exits(2).says("no rows");
    folder.write("e.csv", "").run("verify e.csv").exits(2).says("no header row");
}

#[test]
fn a_row_without_an_id_is_proved_from_its_code() {
    let folder = Folder::new();
    folder
        .pipe(&format!("id,puzzle\n,{:.<81}\n", "1"), "verify -")
        .exits(1)
        .prints("line 2: the puzzle has more than one solution");
}

#[test]
fn a_manifest_of_the_first_format_opens_whole() {
    let folder = Folder::new();
    folder.write("old.csv", include_str!("../data/manifest-1.csv")).run("verify old.csv").succeeds().says("4 puzzles");
    folder.run("book --from-manifest old.csv --no-lessons").succeeds();
    for column in ["id", "level", "puzzle", "section", "choice", "setter", "rating", "technique"] {
        assert_eq!(folder.column("book.csv", column), folder.column("old.csv", column), "{column}");
    }
}
