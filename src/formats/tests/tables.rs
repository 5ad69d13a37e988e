//! CSV files, as programs write them and as spreadsheets save them again.

use super::*;

/// Fills in `@` with a code and `$` with its solution.
fn table(pattern: &str) -> String {
    let (code, solution) = classic();
    pattern.replace('@', &code).replace('$', &solution)
}

#[test]
fn the_puzzle_is_found_in_any_column() {
    let (code, _) = classic();
    for pattern in [
        "Puzzle,Solution,\n@,$,\n1 puzzle generated in 0.01 seconds.",
        "a,b,c\n$,7,@",
        "My puzzles, March,,\n\n#,Answer,Board\n,,\n1,$,@\n,,\nTotal,3,4",
        "title,puzzle,n\nTotal,@,1\nTotal,,1",
        "puzzle;grid\n17;@",
        "seed\tpuzzle\tsolution\n1.84467E+19\t@\t3.79427E+80",
        "tag,puzzle\n#new,@\n# a remark, with a comma",
        "note,puzzle,more\n\"two\nlines\",@,\"and \"\"two\"\"\nmore\"",
        &format!("start,puzzle\n{},@", ".".repeat(81)),
        &format!("id,puzzle\n1,\"{}\"", nine_lines(&code)),
    ] {
        assert_reads(&table(pattern), &[&code]);
    }
}

#[test]
fn setter_and_title_come_from_their_columns() {
    let code = table("@") + CLUES;
    for text in [
        format!("Title,Puzzle,Setter\nRye,\"{code}\",\"Lee, Ann\""),
        format!("Title,Puzzle,Setter\nRye,{code},\"Lee, Ann\""),
        format!("AUTHOR ; x ; title\nLee, Ann ; {code} ; Rye"),
        format!(r#"{{"setter": "Lee, Ann", "title": "Rye", "puzzle": "{code}"}}"#),
    ] {
        let Entry { puzzle, title, setter, .. } = entry(&text);
        assert_eq!((&puzzle.to_string(), title.as_deref(), setter.as_deref()), (&code, Some("Rye"), Some("Lee, Ann")));
    }
}

#[test]
fn a_damaged_row_is_never_replaced_by_its_solution() {
    let (code, _) = classic();
    for (field, message) in [
        ("4.0002E+78".into(), "a spreadsheet has rounded the puzzle to the number 4.0002E+78"),
        ("4,0002E+78".into(), "a spreadsheet has rounded"),
        (format!("{:0<81}", "400020007300106"), "a spreadsheet has rounded"),
        (format!("{:0>79}", "5").replacen('0', "4", 1), "the code has 79 cells, not 81; if a spreadsheet has stripped"),
        (String::new(), "the row holds no puzzle"),
        ("#NUM!".into(), "the row holds no puzzle"),
        ("\"@".into(), "a quoted field never ends"),
    ] {
        let text = table(&format!("n;puzzle;solution\n1;{field};$\n2;@;$"));
        assert_reads(&text, &[&format!("line 2: {message}"), &code]);
    }
}

#[test]
fn a_column_of_rules_is_refused_where_it_is_filled() {
    let text = table("puzzle,Diagonal,cages\n@,no,\n@,yes,\n@,,aabbc");
    assert_reads(&text, &[&table("@"), "line 3: `Diagonal` may hold", "line 4: `cages` may hold"]);
}

#[test]
fn a_variant_column_must_agree_with_the_code() {
    let (code, _) = classic();
    let rows = ["Classic Sudoku", "standard", "", "Arrow", "sandwich"].map(|name| format!("{name},{code}\n"));
    let refusals = ["line 5: the variant is given as `Arrow`", "line 6: the variant is given as `sandwich`"];
    assert_reads(&format!("Variant,puzzle\n{}", rows.concat()), &[&code, &code, &code, refusals[0], refusals[1]]);
}
