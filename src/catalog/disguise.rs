//! Recognising a puzzle that is another turned, mirrored or relabelled.

use sha2::{Digest, Sha256};

use crate::model::{Cell, Digit, DigitSet, Position, Puzzle, Variant};
use crate::rules::Primitive;

/// The most digits of a grid whose seeds give twins. Two 9×9 puzzles are alike only if someone has made them so.
const LARGEST_GRID_WITH_TWINS: usize = 6;

/// What a puzzle has in common with each of its disguises, and with no other puzzle. Two such puzzles are twins.
///
/// It is a digest, since an export may have millions to remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Likeness([u8; 32]);

/// One of the eight ways to turn and mirror a square.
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
        let least = (0..8)
            .filter_map(|bits| view(puzzle, &primitives, turn(bits)))
            .min()
            .expect("a figure fits itself unturned");
        let bytes = Vec::from_iter(least.into_iter().flat_map(u16::to_le_bytes));
        Self(Sha256::new_with_prefix(puzzle.variant().name()).chain_update(bytes).finalize().into())
    }

    /// Whether two seeds of this variant can give twins.
    pub(super) fn can_recur(variant: Variant) -> bool {
        variant.figure().size() <= LARGEST_GRID_WITH_TWINS
    }

    /// The likeness of a puzzle whose twin a seed can give. Any other is spared the work.
    pub(super) fn of_small(puzzle: &Puzzle) -> Option<Self> {
        Self::can_recur(puzzle.variant()).then(|| Self::of(puzzle))
    }
}

/// The puzzle after a turn, as numbers that do not depend on its labels or on the order of its units and primitives.
///
/// There is no view if the turn makes another figure, as a mirror does of a windmill.
fn view(puzzle: &Puzzle, primitives: &[Primitive], turn: Orientation) -> Option<Vec<u16>> {
    let figure = puzzle.figure();
    let images = figure.cells().map(|cell| figure.cell_at(turn.apply(figure.position(cell), figure.side())));
    let images: Vec<Cell> = images.collect::<Option<_>>()?;
    let mut cells = vec![None; images.len()];
    images.iter().zip(puzzle.cells()).for_each(|(image, &given)| cells[image.index()] = given);

    // The digits that may trade places are handed out in the order in which they first appear.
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
    let mut numbers = Vec::from_iter(cells.into_iter().map(|given| given.map_or(0, |it| relabel(it).get().into())));

    let image = |cell: Cell| images[cell.index()].index() as u16;
    // Lines stay lines, but a turn may move regions, or stand oblong boxes on end.
    let units = figure
        .units()
        .filter(|unit| !unit.kind.is_line())
        .map(|unit| sorted(unit.cells.iter().map(|&cell| image(cell))));
    let demands = primitives.iter().map(|primitive| demand(primitive, figure.digits(), image));
    for group in sorted(units).into_iter().chain(sorted(demands)) {
        numbers.extend([group.len() as u16].into_iter().chain(group));
    }
    Some(numbers)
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
            let digits = combinations.iter().flat_map(|it| it.iter()).map(|digit| digit.get().into());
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
    fn apply(self, Position { row, column }: Position, side: usize) -> Position {
        let (row, column) = if self.transposes { (column, row) } else { (row, column) };
        let flip = |flips: bool, place: u8| if flips { side as u8 - 1 - place } else { place };
        Position { row: flip(self.flips_rows, row), column: flip(self.flips_columns, column) }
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
