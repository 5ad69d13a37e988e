//! Grids of nine lines, and pictures of 21.

use super::*;
use crate::model::Position;

/// Draws each row as `row` with its `@` filled in, and puts `rule` between the bands.
fn drawn(code: &str, row: &str, rule: &str) -> String {
    let line = |cells: &str| cells.chars().fold(row.to_owned(), |line, cell| line.replacen('@', &cell.to_string(), 1));
    let rows: Vec<_> = nine_lines(code).lines().map(|cells| line(cells) + "\n").collect();
    rows.chunks(3).map(<[_]>::concat).collect::<Vec<_>>().join(rule)
}

fn five_grids(puzzle: &Puzzle, blank: char, gap: &str, space: &str) -> String {
    let symbol = |row, column| match puzzle.figure().cell_at(Position { row, column }) {
        Some(cell) => puzzle.given(cell).map_or(blank, Digit::to_char).to_string(),
        None => gap.to_owned(),
    };
    (0..21).map(|row| (0..21).map(|column| symbol(row, column)).collect::<Vec<_>>().join(space) + "\n").collect()
}

#[test]
fn frames_and_rules_are_told_from_blanks() {
    // Its fourth row is empty, and so looks like a rule.
    let mut code = classic().0;
    code.replace_range(27..36, ".........");
    for blank in [".", "0", "-", "*", "_"] {
        for (row, rule) in [
            ("@@@@@@@@@", ""),
            ("@@@ @@@ @@@", "\n"),
            ("@@@@@@@@@\n", "\n"),
            ("@@@|@@@|@@@", "-----------\n"),
            ("@@@|@@@|@@@", "---+---+---\n"),
            ("@@@|@@@|@@@", "---|---|---\n"),
            ("@@@!@@@!@@@", "---!---!---\n"),
            (" @ @ @ | @ @ @ | @ @ @", "-------|-------|-------\n"),
            ("[@, @, @, @, @, @, @, @, @],", ""),
            ("@\t@\t@\t@\t@\t@\t@\t@\t@", ""),
            ("@@@@@@@@@ # a row", "# a band\n"),
        ] {
            assert_reads(&drawn(&code.replace('.', blank), row, rule), &[&code]);
        }
        let grid = drawn(&code.replace('.', blank), "|@@@|@@@|@@@|", "|---+---+---|\n");
        assert_reads(&format!("*-----------*\n{grid}*-----------*\nI388\nE78007\n"), &[&code]);
    }
}

#[test]
fn a_blank_may_be_an_empty_field() {
    let mut code = classic().0;
    code.replace_range(..9, ".........");
    assert_reads(&drawn(&code, "@,@,@,@,@,@,@,@,@", "").replace('.', ""), &[&code]);
    assert_reads(&drawn(&code, "@\t@\t@\t@\t@\t@\t@\t@\t@", "").replace('.', ""), &[&code]);
}

#[test]
fn a_heading_is_the_title_of_its_grid() {
    let (code, solution) = classic();
    let (grid, solved) = (nine_lines(&code), nine_lines(&solution));
    let text =
        format!("Grid 01\n{grid}2024-03-15\n{grid}\n{solved}\nNumber of Givens: 38\nDifficulty: Easy\n{grid}{grid}");
    let found: Vec<_> = entries(text.as_bytes()).map(Result::unwrap).collect();
    let titles: Vec<_> = found.iter().map(|entry| (entry.line, entry.title.as_deref())).collect();
    assert_eq!(titles, [(2, Some("Grid 01")), (12, Some("2024-03-15")), (34, None), (43, None)]);
}

#[test]
fn a_date_or_a_number_is_a_heading_and_no_row() {
    let grid = nine_lines(&classic().0);
    for heading in ["1.12.2024", "12/1/2024", "2024-1-5", "20240105", "7"] {
        assert_eq!(entry(&format!("{heading}\n{grid}")).title.as_deref(), Some(heading));
    }
    assert_eq!(outcomes(&format!("7\n{grid}").repeat(5)), [classic().0.as_str(); 5]);
}

#[test]
fn a_grid_or_its_clues_are_never_dropped_as_headings() {
    let code = frozen(Variant::Classic).0.to_string().replace(['1', '2', '3', '4'], ".");
    let grid = nine_lines(&code);
    let spaced = drawn(&code, "@@@|@@@|@@@", "").replace('.', " ");
    assert_reads(&format!("A\n{spaced}B\n{grid}"), &["line 2: these lines look like a grid whose blanks", &code]);
    assert_reads(&format!("{grid}rows: 8,10,-,0,0,0,22,10,35"), &[&code, "line 10: the line seems to hold sandwich"]);
    let side_by_side: String = grid.lines().flat_map(|row| [row, "  ", row, "\n"]).collect();
    assert_reads(&side_by_side, &["line 1: the rows are 18 cells wide"]);
}

#[test]
fn a_grid_that_cannot_be_read_is_refused_once_with_its_cause() {
    let (code, solution) = classic();
    let grid = nine_lines(&code);
    let marks = drawn(&code, "| @ @ @ | @ @ @ | @ @ @ |", "+---+\n").replace('.', "2468");
    // Some of its rows are as full as a short row with blanks.
    let spaced = drawn(&(solution[..16].to_owned() + &code[16..]), "|@@@|@@@|@@@|", "+---+\n");
    let spaced = spaced.replacen(&solution[..1], " ", 1).replace('.', " ");
    let spread = drawn(&code, "@.@.@.@.@.@.@.@.@", "").replacen('\n', ".\n", 1);
    for (bad, message) in [
        (marks, "line 1: this is a grid of pencil marks"),
        (spaced, "line 1: these lines look like a grid whose blanks are spaces"),
        (spread, "line 1: the row has 18 cells; write 9"),
        ("12.4.6\n".repeat(6), "line 1: the rows are 6 cells wide"),
    ] {
        assert_reads(&format!("{bad}\n{grid}"), &[message, &code]);
    }
}

#[test]
fn the_numbers_of_rows_and_columns_are_no_cells() {
    let (code, _) = classic();
    let rows = drawn(&code, "@,@,@,@,@,@,@,@,@", "");
    assert_reads(&format!("0,1,2,3,4,5,6,7,8\n{rows}"), &[&code]);
    for (first, header) in
        [(0, ",0,1,2,3,4,5,6,7,8\n"), (1, ",1,2,3,4,5,6,7,8,9\n"), (0, ",0,1,2,3,4,5,6,7,8\n\n"), (0, "")]
    {
        for blank in ["0", ""] {
            let rows: Vec<_> = (first..).zip(rows.lines()).map(|(number, row)| format!("{number},{row}\n")).collect();
            assert_reads(&format!("{header}{}", rows.concat().replace('.', blank)), &[&code]);
        }
    }
}

#[test]
fn only_the_puzzle_section_of_an_sdk_file_holds_givens() {
    let (code, _) = classic();
    let (grid, played) = (nine_lines(&code), nine_lines(&code.replacen('.', "1", 3)));
    let marks = ",29,,145,,,,,\n".repeat(9);
    let text =
        format!("#AAnn Lee\n#D No. 5\n#B 123456789\n#Also\n[Puzzle]\n{grid}[State]\n{played}[PencilMarks]\n{marks}");
    let found = entry(&text);
    assert_eq!((found.setter.as_deref(), found.title.as_deref()), (Some("Ann Lee"), Some("No. 5")));
    assert_reads(&format!("{text}{grid}"), &[&code, &code]);
}

#[test]
fn a_damaged_grid_borrows_nothing_from_the_next() {
    let (code, _) = classic();
    let grid = nine_lines(&code);
    let banded = drawn(&code, "@@@@@@@@@", "\n");
    for (bad, message) in [
        (grid[10..].to_owned(), "line 1: the grid has 8 rows"),
        (banded[10..].to_owned(), "line 1: the grid has 8 rows"),
        (format!("{grid}123456789\n"), "line 1: the grid has 10 rows"),
        (format!("{}{}", &grid[..20], &grid[21..]), "line 3: the row has 8 cells; write 9"),
        (format!("{}?{}", &grid[..20], &grid[21..]), "line 3: the row holds `?`"),
    ] {
        for between in ["\n", "Next\n", "=====\n", "---------\n"] {
            assert_reads(&format!("{bad}{between}{grid}"), &[message, &code]);
        }
    }
    assert_reads(&format!("{}{grid}", &grid[10..]), &["line 1: the grid has 17 rows"]);
}

#[test]
fn five_grid_pictures_are_read_with_any_gap() {
    for variant in [Variant::Samurai, Variant::Windmill] {
        let (puzzle, _) = frozen(variant);
        let code = puzzle.to_string();
        for blank in ['.', '0', '-'] {
            for (gap, space) in ["", " ", ".", "0", "-"].into_iter().flat_map(|gap| [(gap, ""), (gap, " ")]) {
                let picture = five_grids(&puzzle, blank, gap, space);
                assert_reads(&format!("{picture}\n{picture}"), &[&code, &code]);
            }
        }
        let picture = five_grids(&puzzle, '0', ".", "");
        assert_reads(
            &picture.lines().flat_map(|line| [line.trim_end_matches('.'), "\n"]).collect::<String>(),
            &[&code],
        );
    }
}

#[test]
fn a_damaged_five_grid_picture_names_its_fault() {
    let picture = five_grids(&frozen(Variant::Samurai).0, '0', ".", "");
    assert_reads(&picture.replacen("...", ".5.", 1), &["line 1: column 11 holds a digit, but is a gap in a samurai"]);
    assert_reads(&picture[1..], &["line 1: the row has 20 cells; write 21"]);
    assert_reads(&picture[22..], &["line 1: the grid has 20 rows"]);
    assert_reads(&format!("{}\n", ".".repeat(21)).repeat(21), &["line 1: the picture fits both"]);
}
