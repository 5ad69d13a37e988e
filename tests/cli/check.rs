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

#[test]
fn a_list_of_ids_is_checked_and_a_bad_one_is_placed() {
    let list = "Volume 1\nclassic-gentle-7\nclassic-gentel-7\nclassic-expert-7\n\nSandwich-Hard-7 # the last\n";
    let outcome = Folder::new().pipe(list, "check - --format csv").exits(2);
    let outcome = outcome.says("line 3: unknown level `gentel`").says("line 4: classic-expert-7 gives no puzzle");
    let codes: Vec<_> = rows(&outcome.out).iter().map(|row| row["puzzle"].clone()).collect();
    assert_eq!(codes, ["classic-gentle-7", "sandwich-tough-7"].map(|id| vector(id).0));
}

#[test]
fn a_solution_column_that_disagrees_fails_the_check() {
    let folder = Folder::new();
    let (code, solution) = vector("classic-gentle-7");
    let (first, second) = (&solution[..1], &solution[1..2]);
    let wrong = format!("{second}{}", &solution[1..]);
    let table = format!("puzzle,solution\n{code},{solution}\n{code},{wrong}\n{code},\n{code},3.79427E+80\n");
    let message = format!("disagrees: row 1, column 1 is {first}, not {second}");
    folder.pipe(&table, "check -").exits(1).prints(&message).says("of 4 puzzles, 1 failed the check");
    folder.pipe(&table, "check - --format csv").exits(1).says("line 3: unique").says(&message);
    folder.pipe(&format!("puzzle,solution\n{code},{}", &solution[1..]), "check -").exits(1).prints("has 80 cells");
}

#[test]
fn users_text_cannot_act_on_the_terminal() {
    let folder = Folder::new();
    let (text, (code, _)) = (r"a\u001b[2J\u202eb\u2067", vector("classic-gentle-7"));
    let name = "own\u{202e}.json";
    folder.write(name, format!(r#"{{"title": "{text}", "setter": "{text}", "rules": "{text}", "puzzle": "{code}"}}"#));
    for command in ["check", "show"] {
        let outcome = folder.run_with(command, name).succeeds().says("the setter's rules");
        assert!(!outcome.out.contains(['\u{1b}', '\u{202e}', '\u{2067}']), "{outcome:?}");
        assert!(!outcome.err.contains(['\u{1b}', '\u{202e}', '\u{2067}']), "{outcome:?}");
    }
}

#[test]
fn a_killer_is_checked_from_its_code_its_link_and_each_export() {
    let folder = Folder::new();
    let export =
        |format| folder.run(&format!("export --variant killer --level gentle --seeds 1 --format {format}")).out;
    let line = export("txt");
    let [id, code, solution] = line.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{line}") };
    let link = folder.run_with("show --format link", id).succeeds().out;
    for argument in [code, link.trim()] {
        folder.run_with("check", argument).succeeds().prints(code).prints(solution);
    }
    for format in ["txt", "csv", "jsonl"] {
        folder.pipe(&export(format), "check -").succeeds().prints(code).says("1 puzzle checked");
    }
    folder.pipe(&format!("puzzle\n\"{code}\"\n"), "verify -").succeeds();
    folder.run_with("show --format sdk", code).exits(2).says("a killer puzzle has no sdk form");
    let drawing = folder.run_with("show", code).succeeds().out;
    folder.pipe(&drawing, "check -").exits(2).says("this is a drawing of a killer");
}
