//! Bare cells whose variant is named, and what becomes of them where it is not.

use super::*;
use crate::formats::entry::BARE_VARIANTS;
use crate::formats::{is_all_cells, lp, picture};
use crate::model::Position;

fn all_cells() -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(|&variant| is_all_cells(variant))
}

fn cells(puzzle: &Puzzle) -> String {
    puzzle.cells().iter().map(|cell| cell.map_or('.', Digit::to_char)).collect()
}

/// A line for each row of the figure, with `write` for each given or blank, and `gap` for each gap.
fn rows(puzzle: &Puzzle, write: fn(Option<Digit>) -> String, gap: &str, between: &str) -> Vec<String> {
    let (figure, side) = (puzzle.figure(), puzzle.figure().side() as u8);
    let at =
        |row, column| figure.cell_at(Position { row, column }).map_or(gap.into(), |cell| write(puzzle.given(cell)));
    (0..side).map(|row| Vec::from_iter((0..side).map(|column| at(row, column))).join(between)).collect()
}

fn number(given: Option<Digit>) -> String {
    given.map_or(0, Digit::get).to_string()
}

#[track_caller]
fn assert_refused(text: &str, variant: Option<Variant>, cause: &str) {
    let found = outcomes_as(text, variant);
    let are_errors = found.iter().all(|outcome| outcome.starts_with("line "));
    assert!(are_errors && found.iter().any(|error| error.contains(cause)), "{found:#?} in\n{text}");
}

#[test]
fn each_layout_is_read_at_each_size() {
    for variant in all_cells() {
        let (puzzle, solution) = frozen(variant);
        let (code, cells) = (puzzle.to_string(), cells(&puzzle));
        let letter = |given: Option<Digit>| given.map_or('.', Digit::to_char).to_string();
        for text in [
            cells.clone(),
            format!("{}\n{solution}", cells.replace('.', "0").to_lowercase()),
            format!("No;Puzzle;Solution\n1;{cells};{solution}"),
            format!(r#"{{"puzzle": "{cells}"}}"#),
            format!("Grid 01\n{}", rows(&puzzle, letter, " ", "").join("\n")),
            rows(&puzzle, letter, ".", " ").join("\n"),
            rows(&puzzle, number, " ", " ").join("\n"),
            rows(&puzzle, number, "", ",").join("\n"),
            format!("[[{}]]", rows(&puzzle, number, "0", ",").join("],[")),
            Vec::from_iter(puzzle.cells().iter().copied().map(number)).join(" "),
        ] {
            assert_eq!(outcomes_as(&format!("{text}\n\n{text}"), Some(variant)), [code.as_str(); 2], "{text}");
        }
        assert_reads(&format!("variant,puzzle\n{variant},{cells}"), &[&code]);
    }
}

#[test]
fn cells_that_fit_another_variant_get_a_hint() {
    for variant in all_cells().filter(|variant| !BARE_VARIANTS.contains(variant) && variant.figure().cell_count() != 81)
    {
        assert_refused(&cells(&frozen(variant).0), None, &format!("--variant {variant}"));
    }
}

#[test]
fn a_code_or_an_id_of_another_variant_is_refused() {
    for text in [frozen(Variant::Windoku).0.to_string(), "windoku-gentle-1".to_owned()] {
        assert_refused(&text, Some(Variant::Diagonal), "is a windoku puzzle");
    }
    assert_refused(&classic().0, Some(Variant::Killer), "is a classic puzzle");
}

#[test]
fn numbers_of_two_figures_are_never_guessed_at() {
    let mut lines = ["0 0 0 0 0 0 0 0 0 0 0 0"; 12];
    lines[3] = "12 0 0 0 0 0 0 0 0 0 0";
    assert_refused(&lines.join("\n"), Some(Variant::Size12), "line 4: the row has 11 cells");
}

#[test]
fn a_large_grid_may_count_from_zero_or_be_in_letters() {
    for (variant, name) in [Variant::Size12, Variant::Size16].into_iter().flat_map(|it| [(it, "hex"), (it, "letters")])
    {
        let ((puzzle, solution), symbols) = (frozen(variant), name.parse::<Symbols>().unwrap());
        let written = |given: &Option<Digit>| given.map_or(".".to_owned(), |digit| symbols.of(digit));
        let line: String = puzzle.cells().iter().map(written).collect();
        let solved: String = solution.digits().iter().map(|&digit| symbols.of(digit)).collect();
        let block = |cells: &str| cells.as_bytes().chunks(variant.figure().size()).collect::<Vec<_>>().join(&b'\n');
        let [grid, solved_grid] = [&line, &solved].map(|cells| String::from_utf8(block(cells)).unwrap());
        let from_zero = |given: Option<Digit>| given.map_or(-1, |digit| i32::from(digit.get()) - 1).to_string();
        for text in [
            format!("{line}\n{solved}"),
            format!("Challenging 001\n{grid}\n\n{solved_grid}"),
            grid.to_lowercase(),
            format!("{variant}~{line}"),
            picture(&puzzle, None, &symbols),
            rows(&puzzle, from_zero, "", " ").join("\n").replace('-', "−"),
            rows(&puzzle, from_zero, "", ",").join("\n").replace("-1", ""),
            format!("[[{}]]", rows(&puzzle, from_zero, "", ",").join("],[")),
        ] {
            assert_eq!(outcomes_as(&text, Some(variant)), [puzzle.to_string()], "{text}");
        }
        let found = entry(&format!("variant,puzzle,solution\n{variant},{line},{solved}"));
        assert_eq!(found.solution, Some(solution.to_string()));
        let unnamed = outcomes(&grid);
        assert!(unnamed.len() == 1 && unnamed[0].contains(&format!("--variant {variant}")), "{unnamed:?}");
    }
}

#[test]
fn a_zero_that_may_be_a_digit_is_never_dropped() {
    assert_refused(&format!("{:.<256}", "0FG"), Some(Variant::Size16), "`0` may be a digit");
    assert_refused(&classic().0.replace('9', "0"), None, "`0` may be a digit");
    assert_reads(&classic().0.replacen('.', "0", 3), &[&classic().0]);
}

#[test]
fn a_jigsaw_is_read_with_its_regions_or_not_at_all() {
    for variant in [Variant::Jigsaw, Variant::Jigsaw6] {
        let (puzzle, _) = frozen(variant);
        let (code, cells) = (puzzle.to_string(), cells(&puzzle));
        let labels = code.rsplit('~').next().unwrap();
        for (first, separator) in
            [(b'0', " "), (b'1', ":"), (b'A', "|"), (b'1', ","), (b'0', "~"), (b'A', ""), (b'0', "")]
        {
            let labels: String = labels.bytes().map(|label| char::from(label - b'a' + first)).collect();
            let line = format!("{cells}{separator}{labels}");
            assert_eq!(outcomes_as(&line, Some(variant)), [code.as_str()]);
            assert_refused(&line, None, &format!("--variant {variant}"));
        }
        assert_eq!(outcomes_as(&format!("puzzle,regions\n{cells},{labels}"), Some(variant)), [code.as_str()]);
        assert_refused(&cells, Some(variant), "are missing");
        assert_refused(labels, Some(variant), "no givens come before them");
        for rule in ["X", "x", "XH", "D"] {
            assert_refused(&format!("{cells}|{labels}|{rule}"), Some(variant), &format!("`|{rule}` seems to add"));
        }
        let below = outcomes_as(&format!("{cells}\n{labels}\nX"), Some(variant));
        assert!(below.len() == 2 && below[1].starts_with("line 3: "), "{below:?}");
    }
}

#[test]
fn a_jigsaws_regions_may_stand_below_its_givens() {
    for (variant, first) in
        [Variant::Jigsaw, Variant::Jigsaw6].into_iter().flat_map(|it| [b'0', b'1', b'A'].map(|f| (it, f)))
    {
        let (puzzle, solution) = frozen(variant);
        let (code, cells) = (puzzle.to_string(), cells(&puzzle).replace('.', "0"));
        let labels: String = code.rsplit('~').next().unwrap().bytes().map(|it| char::from(it - b'a' + first)).collect();
        let block = |text: &str| {
            let rows = text.as_bytes().chunks(variant.figure().size()).collect::<Vec<_>>();
            String::from_utf8(rows.join(&b'\n')).unwrap()
        };
        let (grid, map) = (block(&cells), block(&labels));
        for text in [
            format!("{cells}\n{labels}\n{solution}"),
            format!("Givens: {cells}\nRegions: {labels}"),
            format!("{grid}\n{map}"),
            format!("Grid 01\n{grid}\n\nRegions\n{}", map.replace("", " ")),
        ] {
            assert_eq!(outcomes_as(&format!("{text}\n\n{text}"), Some(variant)), [code.as_str(); 2], "{text}");
            if variant == Variant::Jigsaw && !text.ends_with(&solution.to_string()) {
                let unnamed = outcomes(&text);
                assert!(unnamed.len() == 1 && unnamed[0].contains("give --variant jigsaw"), "{unnamed:?}");
            }
        }
    }
}

#[test]
fn a_field_that_may_add_a_rule_is_never_dropped() {
    let (code, _) = classic();
    for pattern in [
        "@|X",
        "@||H",
        "@ 3.2 X",
        "@,Anti-Knight,hard",
        "Sudoku X: @",
        &format!("@ {:.<81}", "ab.ab.ab"),
        "puzzle,extra\n@,X",
        "puzzle,n\n@|X,1",
        "puzzle,constraints\n@,\"thermo, arrows\"",
        "puzzle,Is Diagonal\n@,1",
        r#"["@|X"]"#,
        r#"{"puzzle": "@", "sudokuX": true}"#,
        r#"{"puzzle": "@", "mode": "windoku"}"#,
        r#"{"diagonal": ["@"]}"#,
    ] {
        assert_refused(&pattern.replace('@', &code), None, "rule");
    }
    for pattern in [
        "@ needs an X-Wing",
        "@ # diagonal",
        ":0000:x:@:::",
        "puzzle,done,level,title\n@,X,Killer,Arrow",
        r#"{"puzzle": "@", "symmetry": "diagonal", "isDiagonal": false}"#,
    ] {
        assert_reads(&pattern.replace('@', &code), &[&code]);
    }
    assert_eq!(outcomes_as(&format!("{code}|X"), Some(Variant::Diagonal)), [format!("diagonal~{code}")]);
    let sandwich = format!("{code}{CLUES}");
    assert_reads(&format!(r#"{{"classic": ["{code}"], "sandwich": ["{sandwich}"]}}"#), &[&code, &sandwich]);
}

#[test]
fn separate_grids_join_in_the_one_order_that_agrees() {
    let (puzzle, _) = frozen(Variant::Samurai);
    let alone =
        |cells: &[_]| Puzzle::new(Variant::Classic, Vec::from_iter(cells.iter().map(|&cell| puzzle.given(cell))));
    let mut grids = Vec::from_iter(puzzle.figure().grids().iter().map(|grid| alone(&grid.cells).to_string()));
    let samurai = Some(Variant::Samurai);
    for _ in 0..5 {
        grids.rotate_left(1);
        assert_eq!(outcomes_as(&grids.join("\n"), samurai), [puzzle.to_string()]);
    }
    assert_refused(&grids[1..].join("\n"), samurai, "only 4");
    grids[0] = classic().0;
    assert_refused(&grids.join("\n"), samurai, "in no order");
    let open = Vec::from_iter((1..=5).map(|digit| format!("{digit:.^81}")));
    assert_refused(&open.join("\n"), samurai, "in 120 orders");
}

#[test]
fn a_drawing_without_its_legend_or_in_symbols_is_never_a_classic() {
    for variant in [Variant::Jigsaw, Variant::Diagonal, Variant::Windoku] {
        let drawing = picture(&frozen(variant).0, None, Symbols::NUMBERS);
        assert_refused(drawing.split_once('\n').unwrap().1, None, "this is a drawing of");
    }
    assert_refused(&picture(&frozen(Variant::Classic).0, None, &"hex".parse().unwrap()), None, "symbols");
}

#[test]
fn no_two_constraints_of_a_program_share_a_name() {
    for &variant in Variant::ALL {
        let (puzzle, solution) = frozen(variant);
        let program = lp(&puzzle, Some(&solution));
        let mut names = Vec::from_iter(program.lines().filter_map(|line| Some(line.split_once(':')?.0)));
        names.sort_unstable();
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{variant}");
        let for_units = names.iter().filter(|name| name.contains("_has_")).count();
        assert_eq!(for_units, puzzle.figure().units().count() * puzzle.figure().size(), "{variant}");
    }
}
