//! `check`.

use crate::support::{Folder, rows, vector};

#[test]
fn csv_gives_each_status_with_the_plain_code() {
    let folder = Folder::new();
    let (code, solution) = vector("sandwich-tough-7");
    let [multiple, none] = ["1", "11"].map(|start| format!("{start:.<81}"));
    let input = format!("{}\n{}  a comment\n{none}\n", code.replacen('.', "0", 3), multiple.replace('.', "_"));
    let outcome = folder.pipe(&input, "check - --format csv").exits(1).says("of 3 puzzles, 2 failed the check");
    assert!(outcome.out.starts_with("puzzle,status,solution,rating,technique\n"));
    let found: Vec<_> = rows(&outcome.out)
        .iter()
        .map(|row| ["puzzle", "status", "solution"].map(|column| row[column].clone()))
        .collect();
    assert_eq!(found, [[code, "unique", solution], [&multiple, "multiple", ""], [&none, "none", ""]]);
}

#[test]
fn a_code_can_be_the_argument_even_with_hyphens_for_blanks() {
    let (code, solution) = vector("classic-gentle-7");
    Folder::new().run_with("check", &code.replace('.', "-")).succeeds().prints("unique, rating").prints(solution);
}

#[test]
fn two_solutions_are_shown_with_where_they_differ() {
    let (_, solution) = vector("classic-gentle-7");
    let without_two_digits = solution.replace(['1', '2'], ".");
    let outcome = Folder::new().run_with("check", &without_two_digits).exits(1).prints("multiple").prints("(");
    let grids: Vec<_> = outcome.out.split_whitespace().filter(|word| word.len() == 81 && !word.contains('.')).collect();
    let differences = grids[0].chars().zip(grids[1].chars()).filter(|(a, b)| a != b).count();
    assert!(differences >= 4 && outcome.out.contains(&format!("they differ in {differences} cells: row ")));
}

#[test]
fn a_clash_is_named() {
    let code = vector("sandwich-tough-7").0.replace(":0,2,", ":0,34,");
    Folder::new().run_with("check", &code).exits(1).prints("row 2 has the clue 34");
}

#[test]
fn a_search_that_runs_out_is_undecided() {
    let folder = Folder::new();
    let empty = ".".repeat(81);
    folder.run_with("check --step-limit 1", &empty).exits(1).prints("undecided").prints("raise --step-limit");
    folder.run_with("check", &empty).exits(1).prints("multiple");
}

#[test]
fn a_bad_line_is_reported_and_the_others_are_checked() {
    let folder = Folder::new();
    let (code, _) = vector("classic-gentle-7");
    folder.write("list.txt", format!("{code}\n{}\nto follow\n{code}\n", &code[1..]));
    let outcome = folder
        .run("check list.txt --format csv")
        .exits(2)
        .says("list.txt, line 2:")
        .says("line 3:")
        .says("2 could not be read");
    assert_eq!(rows(&outcome.out).len(), 2);
}

#[test]
fn a_closed_pipe_does_not_turn_a_fault_into_a_pass() {
    let folder = Folder::new();
    folder.write("list.txt", ".".repeat(81) + &format!("\n{}", vector("classic-gentle-7").0).repeat(2000));
    for command in ["check list.txt", "show list.txt --solution"] {
        let mut child = folder.command(command).spawn().unwrap();
        drop(child.stdout.take());
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(1), "{command}");
    }
}
