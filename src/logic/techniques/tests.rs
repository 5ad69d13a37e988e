//! Each technique on a small position. A cell and its digits are written `r1c2=34`, counting over the whole figure.

use super::single::{carry_overs, trial, trial_step};
use crate::logic::{Board, Effect, Single, Step, Technique, stall};
use crate::model::{Cell, Digit, DigitSet, Position, Puzzle, Solution, Variant};

fn parse(variant: Variant, entries: &str) -> impl Iterator<Item = (Cell, DigitSet)> {
    entries.split_whitespace().map(move |entry| {
        let [_, row, column, digits] = entry.split(['r', 'c', '=']).collect::<Vec<_>>()[..] else { panic!("{entry}") };
        let [row, column] = [row, column].map(|number| number.parse::<u8>().unwrap() - 1);
        let cell = variant.figure().cell_at(Position { row, column }).unwrap();
        (cell, digits.chars().filter_map(|symbol| variant.figure().digit_of(symbol)).collect())
    })
}

fn cells(variant: Variant, givens: &str) -> Vec<Option<Digit>> {
    let mut cells = vec![None; variant.figure().cell_count()];
    parse(variant, givens).for_each(|(cell, digits)| cells[cell.index()] = digits.only());
    cells
}

fn position(variant: Variant, givens: &str) -> Board<'static> {
    board_of(Puzzle::new(variant, cells(variant, givens)))
}

fn board_of(puzzle: Puzzle) -> Board<'static> {
    Board::new(Box::leak(Box::new(puzzle)))
}

fn classic(givens: &str) -> Board<'static> {
    position(Variant::Classic, givens)
}

/// A sandwich whose only clue is on row 1.
fn sandwich(clue: u8, givens: &str) -> Board<'static> {
    let mut clues = [None; 18];
    clues[0] = Some(clue);
    board_of(Puzzle::sandwich(cells(Variant::Sandwich, givens), clues))
}

/// Narrows some cells of one grid to these notes.
fn noted(mut board: Board<'static>, notes: &str) -> Board<'static> {
    parse(Variant::Classic, notes).for_each(|(cell, digits)| board.strike(cell, board.candidates(cell) - digits));
    board
}

/// A classic grid in which these rows have a 5 only in the listed columns.
fn fives(rows: &[(usize, &[usize])]) -> Board<'static> {
    let mut board = classic("");
    for &(row, columns) in rows {
        for column in (1..=9).filter(|column| !columns.contains(column)) {
            board.strike(Cell::new((row - 1) * 9 + column - 1), DigitSet::of(Digit::from_index(4)));
        }
    }
    board
}

fn find(technique: Technique, board: &Board) -> Option<Step> {
    let mut search = stall::Search::new(board);
    let index = search.finders.iter().rposition(|&(found, _)| found == technique).unwrap();
    search.try_finder(board, index).map(|finding| finding.to_step(board))
}

fn single(board: &Board) -> Step {
    Single::easiest(board, None).unwrap().to_step(board)
}

/// The step as `witnesses -> effect`.
fn sketch(board: &Board, step: &Step) -> String {
    let name = |&cell: &Cell| {
        let Position { row, column } = board.figure().position(cell);
        format!("r{}c{}", row + 1, column + 1)
    };
    let effect = match &step.effect {
        Effect::Place { cell, digit } => vec![format!("{}={digit}", name(cell))],
        Effect::Strike(strikes) => {
            strikes.iter().map(|(cell, digits)| format!("{}-{}", name(cell), spell(*digits))).collect()
        }
    };
    format!("{} -> {}", step.witnesses.iter().map(name).collect::<Vec<_>>().join(" "), effect.join(" "))
}

fn spell(digits: DigitSet) -> String {
    digits.into_iter().map(Digit::to_char).collect()
}

#[track_caller]
fn assert_finds(technique: Technique, board: &Board, expected: &str) -> Step {
    let step = if technique <= Technique::NakedSingle { single(board) } else { find(technique, board).unwrap() };
    assert_eq!((step.technique, sketch(board, &step).as_str()), (technique, expected));
    step
}

#[test]
fn every_technique_between_the_singles_and_the_trial_has_a_finder() {
    for &technique in Technique::ALL {
        let is_found = technique > Technique::NakedSingle && technique < Technique::Trial;
        assert_eq!(!technique.facts().finders.is_empty(), is_found, "{technique}");
    }
}

#[test]
fn full_house() {
    let board = classic("r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c6=6 r1c7=7 r1c8=8 r1c9=9");
    assert_finds(Technique::FullHouse, &board, "r1c1 r1c2 r1c3 r1c4 r1c6 r1c7 r1c8 r1c9 -> r1c5=5");
}

#[test]
fn hidden_single_in_a_box() {
    let board = classic("r2c4=5 r3c7=5 r4c2=5 r7c3=5");
    assert_finds(Technique::HiddenSingleBox, &board, "r2c4 r3c7 r4c2 r7c3 -> r1c1=5");
}

#[test]
fn hidden_single_in_a_line() {
    let board = classic("r1c2=1 r1c3=2 r1c7=3 r1c8=4 r2c4=5 r5c9=5");
    assert_finds(Technique::HiddenSingleLine, &board, "r2c4 r5c9 -> r1c1=5");
}

#[test]
fn naked_single() {
    let board = classic("r1c4=1 r1c5=2 r1c9=3 r4c1=4 r5c1=6 r9c1=7 r2c2=8 r3c3=9");
    let step = assert_finds(Technique::NakedSingle, &board, "r1c4 r1c5 r1c9 r4c1 r5c1 r9c1 r2c2 r3c3 -> r1c1=5");
    assert_eq!(step.struck_earlier, []);
}

#[test]
fn a_single_owns_up_to_earlier_eliminations() {
    let board = noted(classic("r1c4=1 r1c5=2 r1c9=3 r4c1=4 r5c1=6 r9c1=7"), "r1c1=5");
    let step = assert_finds(Technique::NakedSingle, &board, "r1c4 r1c5 r1c9 r4c1 r5c1 r9c1 -> r1c1=5");
    assert!(step.struck_earlier.into_iter().eq(parse(Variant::Classic, "r1c1=89")));
}

#[test]
fn a_shared_cell_and_its_carry_over() {
    let mut board = position(Variant::Samurai, "r7c1=1 r7c2=2 r1c7=3 r2c7=4 r7c14=6 r7c15=7 r14c7=8 r15c7=9");
    let step = assert_finds(Technique::SharedCell, &board, "r7c1 r7c2 r1c7 r2c7 r7c14 r7c15 r14c7 r15c7 -> r7c7=5");
    let Effect::Place { cell, .. } = step.effect else { unreachable!() };
    assert_eq!([0, 1].map(|grid| spell(board.allowed_in(grid, cell))), ["12345", "56789"]);

    let [carry] = carry_overs(&board, &step).try_into().unwrap();
    board.apply(&step);
    assert_eq!(sketch(&board, &carry), "r7c7 -> r3c7-5 r4c7-5 r5c7-5 r6c7-5 r7c3-5 r7c4-5 r7c5-5 r7c6-5");
    assert_eq!((step.grids, carry.grids), (vec![0, 1], vec![1, 0]));
}

#[test]
fn pointing() {
    let board = fives(&[(2, &[4, 5, 6, 7, 8, 9]), (3, &[4, 5, 6, 7, 8, 9]), (1, &[1, 2, 5, 9])]);
    assert_finds(Technique::Pointing, &board, "r1c1 r1c2 -> r1c5-5 r1c9-5");
}

#[test]
fn claiming() {
    let board = fives(&[(1, &[1, 3])]);
    assert_finds(Technique::Claiming, &board, "r1c1 r1c3 -> r2c1-5 r2c2-5 r2c3-5 r3c1-5 r3c2-5 r3c3-5");
}

/// Leaves row 1 the digits 1 to 5, in its first five cells.
const ROW_END: &str = "r1c6=6 r1c7=7 r1c8=8 r1c9=9";

#[test]
fn naked_subsets() {
    let pair = noted(classic(ROW_END), "r1c1=12 r1c4=12");
    assert_finds(Technique::NakedPair, &pair, "r1c1 r1c4 -> r1c2-12 r1c3-12 r1c5-12");
    let triple = noted(classic(ROW_END), "r1c1=12 r1c2=23 r1c4=13");
    assert_finds(Technique::NakedTriple, &triple, "r1c1 r1c2 r1c4 -> r1c3-123 r1c5-123");
}

#[test]
fn hidden_subsets() {
    let pair = noted(classic(ROW_END), "r1c2=345 r1c3=345 r1c5=345");
    assert_finds(Technique::HiddenPair, &pair, "r1c1 r1c4 -> r1c1-345 r1c4-345");
    let triple = noted(classic(ROW_END), "r1c3=45 r1c5=45");
    assert_finds(Technique::HiddenTriple, &triple, "r1c1 r1c2 r1c4 -> r1c1-45 r1c2-45 r1c4-45");
}

#[test]
fn x_wing() {
    let board = fives(&[(1, &[2, 7]), (2, &[1, 4, 5]), (3, &[1, 4, 5, 9]), (5, &[2, 7])]);
    let struck = "r4c2-5 r4c7-5 r6c2-5 r6c7-5 r7c2-5 r7c7-5 r8c2-5 r8c7-5 r9c2-5 r9c7-5";
    assert_finds(Technique::XWing, &board, &format!("r1c2 r1c7 r5c2 r5c7 -> {struck}"));
}

#[test]
fn swordfish() {
    let board = fives(&[(1, &[1, 4]), (4, &[4, 7]), (7, &[1, 7])]);
    let struck = [2, 3, 5, 6, 8, 9].map(|row| format!("r{row}c1-5 r{row}c4-5 r{row}c7-5")).join(" ");
    assert_finds(Technique::Swordfish, &board, &format!("r1c1 r1c4 r4c4 r4c7 r7c1 r7c7 -> {struck}"));
    assert!(find(Technique::XWing, &board).is_none());
}

#[test]
fn xy_wing() {
    let board = noted(classic(""), "r1c1=12 r1c5=13 r5c1=23");
    assert_finds(Technique::XyWing, &board, "r1c1 r1c5 r5c1 -> r5c5-3");
}

#[test]
fn skyscraper() {
    let board = fives(&[(1, &[1, 5]), (5, &[1, 6])]);
    assert_finds(Technique::Skyscraper, &board, "r1c1 r1c5 r5c1 r5c6 -> r2c6-5 r3c6-5 r4c5-5 r6c5-5");
    assert!(find(Technique::Skyscraper, &fives(&[(1, &[1, 5]), (5, &[1, 8])])).is_none());
}

#[test]
fn kite() {
    let but_one = [2, 3, 4, 5, 6, 7, 8, 9];
    let mut rows = Vec::from_iter([3, 4, 5, 6, 8, 9].map(|row| (row, &but_one[..])));
    rows.push((1, &[2, 7]));
    assert_finds(Technique::Kite, &fives(&rows), "r1c2 r1c7 r2c1 r7c1 -> r7c7-5");
}

#[test]
fn xyz_wing() {
    let board = noted(classic(""), "r1c1=123 r1c5=13 r2c2=23");
    assert_finds(Technique::XyzWing, &board, "r1c1 r1c5 r2c2 -> r1c2-3 r1c3-3");
}

#[test]
fn w_wing() {
    let board = noted(fives(&[(9, &[1, 5])]), "r1c1=35 r5c5=35");
    assert_finds(Technique::WWing, &board, "r1c1 r5c5 r9c1 r9c5 -> r1c5-3 r5c1-3");
}

#[test]
fn chains_of_pairs_of_one_digit_and_of_both() {
    let pairs = noted(classic(""), "r1c1=12 r1c5=23 r5c5=34 r5c9=14");
    assert_finds(Technique::XyChain, &pairs, "r1c1 r1c5 r5c5 r5c9 -> r1c9-1 r5c1-1");
    let one_digit = fives(&[(1, &[1, 4]), (4, &[4, 7]), (7, &[7, 2])]);
    assert_finds(Technique::Colouring, &one_digit, "r1c1 r1c4 r4c4 r4c7 r7c2 r7c7 -> r2c2-5 r3c2-5 r8c1-5 r9c1-5");
    let both = noted(fives(&[(1, &[1, 5])]), "r5c5=35 r5c1=35");
    assert_eq!(find(Technique::MixedChain, &both).unwrap().grounds.chain().unwrap().len(), 4);
}

/// A crust in the corner needs its partner both beside it and below it, and those cells share a box.
#[test]
fn sandwich_crossing() {
    let mut clues = [None; 18];
    (clues[0], clues[9]) = (Some(0), Some(0));
    let board = board_of(Puzzle::sandwich([None; 81], clues));
    let step = assert_finds(Technique::SandwichCrossing, &board, "r1c1 r1c2 -> r1c1-1");
    assert_eq!(step.grounds.supposition().unwrap().homeless.0, Digit::NINE);
}

#[test]
fn a_clue_of_35_puts_the_crusts_at_the_ends() {
    let struck = "r1c2-19 r1c3-19 r1c4-19 r1c5-19 r1c6-19 r1c7-19 r1c8-19";
    assert_finds(Technique::SandwichCrusts, &sandwich(35, ""), &format!(" -> {struck}"));
}

#[test]
fn a_clue_gives_some_digits_at_a_glance() {
    assert_finds(Technique::SandwichEnd, &sandwich(35, "r1c9=9"), "r1c9 -> r1c1=1");
    assert_finds(Technique::SandwichEnd, &sandwich(3, "r1c2=1"), "r1c2 -> r1c4=9");
    assert!(!sandwich(3, "r1c3=1").has_single());
    assert_finds(Technique::SandwichLastCell, &sandwich(7, "r1c3=1 r1c5=9"), "r1c3 r1c5 -> r1c4=7");
    assert_finds(Technique::SandwichLastCell, &sandwich(7, "r1c3=9 r1c4=2 r1c6=1"), "r1c3 r1c4 r1c6 -> r1c5=5");
}

#[test]
fn a_clue_of_0_puts_the_crusts_side_by_side() {
    let struck = "r1c1-9 r1c2-9 r1c3-9 r1c7-9 r1c8-9 r1c9-9";
    assert_finds(Technique::SandwichCrusts, &sandwich(0, "r1c5=1"), &format!("r1c5 -> {struck}"));
}

#[test]
fn sandwich_sum_and_outside() {
    let board = sandwich(10, "r1c1=1 r1c4=9 r1c9=4");
    let step = assert_finds(Technique::SandwichSum, &board, "r1c1 r1c4 -> r1c2-56 r1c3-56");
    assert_eq!(step.grounds.sandwich().unwrap().sets.iter().copied().map(spell).collect::<Vec<_>>(), ["28", "37"]);
    assert!(find(Technique::SandwichOutside, &board).is_none());

    let board = sandwich(10, "r1c1=1 r1c4=9 r1c8=3 r1c9=4");
    assert_finds(Technique::SandwichOutside, &board, "r1c1 r1c4 -> r1c5-28 r1c6-28 r1c7-28");
}

#[test]
fn sandwich_sum_by_notes() {
    let board = noted(sandwich(10, "r1c1=1 r1c4=9"), "r1c2=23 r1c3=2378");
    assert_finds(Technique::SandwichNotesSum, &board, "r1c1 r1c4 -> r1c3-23");
}

/// With the clue 7 and a 1 in the first cell, the 9 can stand only in the third or the fourth.
const LATE_CELLS: &str = "r1c5=2345678 r1c6=2345678 r1c7=2345678 r1c8=2345678 r1c9=2345678";

#[test]
fn sandwich_crusts_by_notes() {
    let board = noted(sandwich(7, "r1c1=1"), &format!("r1c2=23 {LATE_CELLS}"));
    assert_finds(Technique::SandwichNotesCrusts, &board, "r1c1 -> r1c4=9");
    assert!(find(Technique::SandwichCrusts, &board).is_none());
}

#[test]
fn sandwich_cases() {
    let board = noted(sandwich(7, "r1c1=1"), &format!("r1c2=2678 {LATE_CELLS}"));
    assert_finds(Technique::SandwichCases, &board, "r1c1 r1c3 r1c4 -> r1c2-68 r1c3-234678 r1c4-7");
}

fn killer(givens: &str, labels: &str, sums: &str) -> Board<'static> {
    let puzzle: Puzzle = format!("killer~{:.<81}~{labels:.<81}~{sums}", "").parse().unwrap();
    board_of(puzzle.with_cells(cells(Variant::Killer, givens)))
}

#[test]
fn cage_mates_see_each_other_across_boxes() {
    let (mut board, mate) = (killer("r1c3=5", "..a........aa", "-"), Cell::new(12));
    assert_eq!(spell(board.candidates(mate)), "12346789");
    board = killer("", "..a........aa", "-");
    board.place(Cell::new(2), Digit::ONE);
    assert_eq!(spell(board.candidates(mate)), "23456789");
}

#[test]
fn the_sets_of_one_cage() {
    assert_finds(Technique::CageLastCell, &killer("r1c1=4", "aa", "11"), "r1c1 -> r1c2=7");
    assert_finds(Technique::CageOneSet, &killer("", "aa", "16"), "r1c1 r1c2 -> r1c1-1234568 r1c2-1234568");
    assert_finds(Technique::CageSets, &killer("", "aa", "10"), "r1c1 r1c2 -> r1c1-5 r1c2-5");
    assert_finds(Technique::CageNotes, &noted(killer("", "aa", "5"), "r1c1=12 r1c2=1234"), "r1c1 r1c2 -> r1c2-12");
    let board = noted(killer("", "..aa.......a", "8"), "r2c3=2345");
    let struck = [1, 2, 5, 6, 7, 8, 9].map(|column| format!("r1c{column}-1")).join(" ");
    assert_finds(Technique::CageNeeds, &board, &format!("r1c3 r1c4 -> {struck}"));
}

#[test]
fn the_rule_of_45() {
    assert_finds(Technique::SingleInnie, &killer("", "aaaabbbb", "10,28"), " -> r1c9=7");
    assert_finds(Technique::SingleOutie, &killer("", "aaaabbbbb........b", "11,38"), " -> r2c9=4");
    assert_finds(Technique::HiddenCage, &killer("", "aaaabbb", "10,19"), "r1c8 r1c9 -> r1c8-1234568 r1c9-1234568");
    let board = killer("", "aaaabbbbca.......c", "15,23,10");
    assert_finds(Technique::InOutDifference, &board, "r1c9 r2c1 -> r1c9-1234567 r2c1-3456789");
}

#[test]
fn outies_that_do_not_see_each_other_may_repeat_a_digit() {
    let board = killer("", "aaaabbbbba.......b........b", "15,34");
    // Only 1, 2 and 1 make 4: the middle cell sees both others.
    assert_finds(Technique::HiddenCage, &board, "r2c1 r2c9 r3c9 -> r2c1-23456789 r3c9-23456789");
}

#[test]
fn a_trial_takes_the_true_digit_of_the_narrowest_cell() {
    let board = noted(classic(""), "r1c1=123 r5c5=47");
    let (cell, digit) = trial(&board, &Solution::new([Digit::from_index(6); 81])).unwrap();
    assert_eq!(sketch(&board, &trial_step(&board, cell, digit)), " -> r5c5=7");
}

#[test]
fn a_way_out_leaves_out_eliminations_that_lead_nowhere() {
    let board = noted(fives(&[(9, &[1, 3])]), "r1c1=12 r1c4=12 r1c7=13");
    assert!(find(Technique::Claiming, &board).is_some());
    let techniques: Vec<_> = stall::way_out(&board).iter().map(|finding| finding.technique).collect();
    assert_eq!(techniques, [Technique::NakedPair]);
}
