//! Recognising a puzzle that is another turned, mirrored or relabelled.

use sha2::{Digest, Sha256};

use crate::model::{Cell, Digit, DigitSet, Figure, Position, Puzzle, Variant};
use crate::rules::Primitive;

/// Seeds give twins only in grids of up to this many squares. Two 9×9 puzzles are twins only if someone made them so.
const LARGEST_GRID_WITH_TWINS: usize = 6 * 6;

/// A value that is equal for two puzzles exactly if they are twins: one is the other turned, mirrored or relabelled.
///
/// It is a digest, since an export may have millions to remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Likeness([u8; 32]);

/// One of the eight ways to turn and mirror a figure.
#[derive(Clone, Copy)]
struct Orientation {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Likeness {
    pub fn of(puzzle: &Puzzle) -> Self {
        let turn =
            |bits| Orientation { flips_rows: bits & 1 != 0, flips_columns: bits & 2 != 0, transposes: bits & 4 != 0 };
        let primitives = puzzle.primitives();
        let least = (0..8).map(|bits| view(puzzle, &primitives, turn(bits))).min().expect("there are eight views");
        let bytes = Vec::from_iter(least.into_iter().flat_map(u16::to_le_bytes));
        Self(Sha256::new_with_prefix(puzzle.variant().family()).chain_update(bytes).finalize().into())
    }

    /// Whether two seeds of this variant can give twins.
    pub(super) fn can_recur(variant: Variant) -> bool {
        variant.figure().cell_count() <= LARGEST_GRID_WITH_TWINS
    }

    /// The likeness of a puzzle that is small enough for seeds to give its twin. For any other, the work is skipped.
    pub(super) fn of_small(puzzle: &Puzzle) -> Option<Self> {
        Self::can_recur(puzzle.variant()).then(|| Self::of(puzzle))
    }
}

/// The puzzle after a turn, as numbers that do not depend on its labels or on the order of its units and primitives.
///
/// The numbers include the positions of the cells, since turning most kakuros gives a different figure.
fn view(puzzle: &Puzzle, primitives: &[Primitive], turn: Orientation) -> Vec<u16> {
    let figure = puzzle.figure();
    let turned = turn.positions(figure);
    let in_reading_order = sorted(turned.iter().copied());
    let images = Vec::from_iter(turned.iter().map(|at| Cell::new(in_reading_order.partition_point(|it| it < at))));
    let mut cells = vec![None; images.len()];
    images.iter().zip(puzzle.cells()).for_each(|(image, &given)| cells[image.index()] = given);

    // Digits that may trade places are renamed in the order in which they first appear, which undoes any relabelling.
    let (mut labels, mut unused) = (vec![None; figure.size()], figure.digits());
    let mut relabel = |digit: Digit| {
        *labels[digit.index()].get_or_insert_with(|| {
            let rules = puzzle.rules().iter();
            let free = rules.fold(unused, |free, rule| free & rule.definition().interchangeable_with(digit));
            let label = free.lowest().unwrap_or(digit);
            unused -= DigitSet::of(label);
            label
        })
    };
    let mut numbers = vec![cells.len() as u16];
    numbers.extend(in_reading_order.iter().map(|at| u16::from_be_bytes([at.row, at.column])));
    numbers.extend(cells.into_iter().map(|given| given.map_or(0, |it| u16::from(relabel(it).get()))));

    let image = |cell: Cell| images[cell.index()].index() as u16;
    // Rows and columns are still lines after a turn, so they are left out. But a turn may move regions, or stand oblong
    // boxes on end.
    let units = figure
        .units()
        .filter(|unit| !unit.kind.is_line())
        .map(|unit| sorted(unit.cells.iter().map(|&cell| image(cell))));
    let demands = primitives.iter().map(|primitive| demand(primitive, figure.digits(), image));
    for group in sorted(units).into_iter().chain(sorted(demands)) {
        numbers.extend([group.len() as u16].into_iter().chain(group));
    }
    numbers
}

/// A primitive as numbers that are the same in whichever order it lists its cells. `image` gives each cell's new index.
fn demand(primitive: &Primitive, digits: DigitSet, image: impl Fn(Cell) -> u16) -> Vec<u16> {
    match primitive {
        Primitive::Digits { cell, digits } => vec![0, image(*cell), digits.bits()],
        Primitive::Pair { cells, table } => {
            let [first, second] = cells.map(image);
            // The table is read from the cell that now comes first, so that a thermometer differs from its reverse.
            let table = if first < second { *table } else { table.reversed() };
            [1, first.min(second), first.max(second)]
                .into_iter()
                .chain(digits.into_iter().map(|it| table.partners(it).bits()))
                .collect()
        }
        Primitive::Distinct { cells, sum } => {
            [vec![2, sum.unwrap_or(u16::MAX)], sorted(cells.iter().map(|&cell| image(cell)))].concat()
        }
        Primitive::Combination { cells, combinations } => {
            let digits =
                sorted(combinations.iter()).into_iter().flat_map(|it| it.iter()).map(|digit| digit.get().into());
            [vec![4, cells.len() as u16], sorted(cells.iter().map(|&cell| image(cell))), digits.collect()].concat()
        }
        Primitive::Line { cells, patterns } => {
            let by_cell = |pattern: &[DigitSet]| {
                sorted(cells.iter().zip(pattern).map(|(&cell, digits)| [image(cell), digits.bits()]))
            };
            [3].into_iter().chain(sorted(patterns.iter().map(|pattern| by_cell(pattern))).concat().concat()).collect()
        }
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

impl Orientation {
    /// Where each cell of `figure` comes to lie, counted from the first row and the first column that have a cell.
    fn positions(self, figure: &Figure) -> Vec<Position> {
        let along = |coordinate: fn(Position) -> u8, flips: bool| {
            let places = figure.cells().map(move |cell| coordinate(figure.position(cell)));
            let (first, last) = (places.clone().min().unwrap_or(0), places.clone().max().unwrap_or(0));
            places.map(move |place| if flips { last - place } else { place - first })
        };
        let flipped = along(|at| at.row, self.flips_rows).zip(along(|at| at.column, self.flips_columns));
        let turned = flipped.map(|(row, column)| if self.transposes { (column, row) } else { (row, column) });
        turned.map(|(row, column)| Position { row, column }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Sandwich;

    fn made(id: &str) -> Puzzle {
        crate::generate(id.parse().unwrap()).unwrap().puzzle().clone()
    }

    /// The cells after a quarter turn.
    fn turned<T: Copy>(variant: Variant, cells: &[T]) -> Vec<T> {
        let figure = variant.figure();
        let source = |Position { row, column }| Position { row: figure.side() as u8 - 1 - column, column: row };
        figure.cells().map(|cell| cells[figure.cell_at(source(figure.position(cell))).unwrap().index()]).collect()
    }

    fn swapped(puzzle: &Puzzle, one: char, other: char) -> Puzzle {
        let code = puzzle.to_string();
        let (cells, clues) = code.split_at(puzzle.cells().len());
        let swap = |symbol| {
            if symbol == one {
                other
            } else if symbol == other {
                one
            } else {
                symbol
            }
        };
        (cells.chars().map(swap).collect::<String>() + clues).parse().unwrap()
    }

    #[test]
    fn a_turn_and_new_labels_hide_nothing() {
        for variant in [Variant::Classic, Variant::Windmill, Variant::Samurai] {
            let [puzzle, other] = [1, 2].map(|seed| made(&format!("{variant}-gentle-{seed}")));
            let disguise = swapped(&Puzzle::new(variant, turned(variant, puzzle.cells())), '2', '7');
            assert!(disguise != puzzle && Likeness::of(&disguise) == Likeness::of(&puzzle), "{variant}");
            assert!(Likeness::of(&other) != Likeness::of(&puzzle), "{variant}");
        }
    }

    #[test]
    fn a_turn_that_changes_the_boxes_is_no_disguise() {
        let puzzle = made("6x6-gentle-1");
        let quarter = turned(Variant::Size6, puzzle.cells());
        let half = turned(Variant::Size6, &quarter);
        let is_alike = |cells| Likeness::of(&Puzzle::new(Variant::Size6, cells)) == Likeness::of(&puzzle);
        assert!(!is_alike(quarter) && is_alike(half));
    }

    #[test]
    fn regions_turn_with_their_givens() {
        let [puzzle, other] = [1, 2].map(|seed| made(&format!("jigsaw-gentle-{seed}")));
        let code = puzzle.to_string();
        let turn = |part: &str| String::from_iter(turned(Variant::Jigsaw, &Vec::from_iter(part.chars())));
        let disguise = format!("jigsaw~{}~{}", turn(&code[7..88]), turn(&code[89..])).parse().unwrap();
        assert!(Likeness::of(&disguise) == Likeness::of(&puzzle));
        assert!(Likeness::of(&other.with_cells(puzzle.cells())) != Likeness::of(&puzzle));
    }

    #[test]
    fn odd_digits_trade_places_with_odd_ones_and_even_with_even() {
        let puzzle = made("oddeven-gentle-1");
        let is_alike = |one: &str, other: &str| {
            let code = puzzle.to_string().replace(one, "?").replace(other, one).replace('?', other);
            Likeness::of(&code.parse().unwrap()) == Likeness::of(&puzzle)
        };
        assert!(is_alike("1", "5") && is_alike("2", "8") && !is_alike("1", "2"));
    }

    fn are_alike(one: &str, other: &str) -> bool {
        Likeness::of(&one.parse().unwrap()) == Likeness::of(&other.parse().unwrap())
    }

    #[test]
    fn a_kakuro_turns_with_its_blocks_even_into_another_size() {
        let wide = "kakuro2x3~..x..x~3,4,4,3";
        assert!(are_alike(wide, "kakuro2x3~x..x..~3,4,3,4") && are_alike(wide, "kakuro3x2~....xx~4,3,3,4"));
        let stairs = "kakuro3x3~..x...x..~3,7,12,4,15,3";
        assert!(are_alike(stairs, "kakuro3x3~x.......x~3,7,12,15,4,3"));
        assert!(!are_alike(stairs, "kakuro3x3~x.......x~3,7,12,4,15,3"));
        assert!(Likeness::can_recur(Variant::Kakuro6) && !Likeness::can_recur(Variant::Kakuro9));
    }

    #[test]
    fn targets_and_signs_turn_with_their_cells() {
        let calcudoku = |cages, clues| format!("calcudoku4x4~{:.<16}~{cages}~{clues}", "");
        let rows = calcudoku("aabbccddeeffgghh", "3a,7a,1s,2d,5a,4m,12m,1s");
        assert!(are_alike(&rows, &calcudoku("abcdabcdefghefgh", "3a,1s,5a,12m,7a,2d,4m,1s")));
        assert!(!are_alike(&rows, &calcudoku("abcdabcdefghefgh", "3a,7a,1s,2d,5a,4m,12m,1s")));
        let futoshiki = |edges| format!("futoshiki4x4~{:.<16}~{edges:.<24}", "");
        assert!(are_alike(&futoshiki("l"), &futoshiki("..g")) && !are_alike(&futoshiki("l"), &futoshiki("g")));
    }

    #[test]
    fn a_mirror_hides_nothing() {
        let puzzle = made("classic-gentle-1");
        let mirrored = Puzzle::new(Variant::Classic, puzzle.cells().rchunks(9).collect::<Vec<_>>().concat());
        assert!(mirrored != puzzle && Likeness::of(&mirrored) == Likeness::of(&puzzle));
    }

    #[test]
    fn sandwich_clues_turn_with_their_lines_and_fix_all_digits_but_1_and_9() {
        let puzzle = made("sandwich-gentle-1");
        let cells = turned(Variant::Sandwich, puzzle.cells());
        // The columns become the rows, and the rows become the columns from the right.
        let clues = std::array::from_fn(|line| Sandwich::clues(&puzzle)[if line < 9 { 9 + line } else { 17 - line }]);
        let is_alike = |other: Puzzle| Likeness::of(&other) == Likeness::of(&puzzle);
        assert!(is_alike(swapped(&Puzzle::sandwich(cells.clone(), clues), '1', '9')));
        assert!(!is_alike(Puzzle::sandwich(cells, Sandwich::clues(&puzzle))));
        assert!(!is_alike(swapped(&puzzle, '2', '7')));
    }
}
