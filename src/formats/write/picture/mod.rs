//! A drawing for the terminal, of any figure with any marks.
//!
//! Lines run between boxes only, unless some mark needs the edges or the insides of single cells.

pub(in crate::formats) mod legend;
mod signs;

use self::signs::Signs;
use crate::language::Symbols;
use crate::marks::{self, Corner, Ink, Mark, Shape, Side};
use crate::model::{Cell, Digit, Figure, Position, Puzzle, Solution, UnitKind};

/// Stands on either side of a shaded cell.
pub(in crate::formats) const SHADE: char = '░';
/// Starts a line of labels above or below the figure, which would otherwise read back as a row.
pub(in crate::formats) const CLUE_CORNER: char = 'Σ';
/// Parts a row's label from its cells.
pub(in crate::formats) const GRID_EDGE: char = '┃';

/// A block has room for two sums, with a stroke between them.
const BLOCK_WIDTH: usize = r"45\45".len();

/// Every meeting of lines, indexed by the weights of its arms up, down, left and right as a number in base 3.
const JOINTS: &str =
    concat!(" ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳", "╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈", "╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋",);

/// Draws the givens, or `solution` if there is one, with the puzzle's marks.
pub(crate) fn picture(puzzle: &Puzzle, solution: Option<&Solution>, symbols: &Symbols) -> String {
    let digits = solution.map_or(puzzle.cells().into(), |full| full.digits().iter().copied().map(Some).collect());
    let sides = Vec::from_iter(puzzle.rules().iter().flat_map(|rule| rule.drawn().labels().outside).copied());
    let marks = marks::of(puzzle);
    let drawing = Drawing::new(puzzle.figure(), &marks, sides, digits, symbols);
    let lines = Vec::from_iter(legend::lines(puzzle.variant(), symbols).chain(drawing.lines()));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// A row and a column, which may lie outside the figure.
type Place = (isize, isize);

/// What lies between two neighbouring places.
#[derive(Clone, Copy)]
enum Line {
    None,
    Light,
    Heavy,
    Dotted,
}

impl Line {
    /// Where these lines meet from above, below, the left and the right. A dotted line stops short of the joint.
    fn joint(arms: [Self; 4]) -> char {
        let index = arms.into_iter().fold(0, |index, arm| index * 3 + arm as usize % 3);
        JOINTS.chars().nth(index).expect("there is a joint for each set of arms")
    }

    fn upright(self) -> char {
        [' ', '│', GRID_EDGE, '┊'][self as usize]
    }

    fn flat(self) -> char {
        [' ', '─', '━', '┈'][self as usize]
    }
}

struct Drawing<'a> {
    figure: &'a Figure,
    marks: &'a [Mark],
    /// The sides that have room for labels.
    sides: Vec<Side>,
    digits: Vec<Option<Digit>>,
    symbols: &'a Symbols,
    signs: Signs,
    /// Whether a line may run between any two cells.
    is_by_cell: bool,
    /// Whether each symbol has a character on either side, for its shading or its sign.
    is_padded: bool,
    /// The characters that a cell must be wide, for the small type of any square to fit.
    least_width: usize,
}

impl<'a> Drawing<'a> {
    fn new(
        figure: &'a Figure,
        marks: &'a [Mark],
        sides: Vec<Side>,
        digits: Vec<Option<Digit>>,
        symbols: &'a Symbols,
    ) -> Self {
        let is_by_cell = !figure.shape().is_sudoku()
            || marks.iter().any(|mark| !is_shading(mark) && !matches!(mark.shape, Shape::Label { .. }));
        let is_padded = is_by_cell || marks.iter().any(is_shading);
        let widths = marks.iter().map(|mark| match &mark.shape {
            // An odd width has a middle for the digit.
            Shape::Text { corner: Corner::TopLeft, text, .. } => text.chars().count() | 1,
            _ => 0,
        });
        let least_width = if figure.shape().has_blocks() { BLOCK_WIDTH } else { widths.max().unwrap_or(0) };
        Self {
            figure,
            marks,
            sides,
            digits,
            symbols,
            signs: Signs::new(figure, marks),
            is_by_cell,
            is_padded,
            least_width,
        }
    }

    fn lines(&self) -> Vec<String> {
        let margin = |label: &str| if self.sides.is_empty() { String::new() } else { format!("{label:>2} ") };
        let mut lines = Vec::from_iter(self.column_labels(Side::Top));
        for row in 0..=self.height() {
            if row % self.block().0 == 0 {
                lines.push(margin("") + &self.line_above(row));
            }
            if row < self.height() {
                let [left, right] = [Side::Left, Side::Right].map(|side| self.label(side, row));
                lines.push(format!("{}{} {right}", margin(left), self.row(row).trim_end()));
            }
        }
        lines.extend(self.column_labels(Side::Bottom));
        lines.extend(self.signs.key());
        lines
    }

    fn height(&self) -> isize {
        self.figure.height() as isize
    }

    fn width(&self) -> isize {
        self.figure.width() as isize
    }

    /// Whether `place` is a cell or a block of a kakuro.
    fn is_in_kakuro(&self, (row, column): Place) -> bool {
        self.figure.shape().has_blocks() && (0..self.height()).contains(&row) && (0..self.width()).contains(&column)
    }

    /// How many rows and columns lie between one drawn line and the next.
    fn block(&self) -> (isize, isize) {
        let shape = self.figure.shape();
        if self.is_by_cell { (1, 1) } else { (shape.box_height.into(), shape.box_width.into()) }
    }

    /// The space on either side of each cell. Labels of two figures need more than one digit does.
    fn gap(&self) -> usize {
        if self.is_padded { 0 } else { 1 + usize::from(!self.sides.is_empty()) }
    }

    fn cell(&self, (row, column): Place) -> Option<Cell> {
        self.figure.cell_at(Position { row: row.try_into().ok()?, column: column.try_into().ok()? })
    }

    fn row(&self, row: isize) -> String {
        let (gap, mut text) = (" ".repeat(self.gap()), String::new());
        for column in 0..=self.width() {
            if column % self.block().1 == 0 {
                let (before, place) = ((row, column - 1), (row, column));
                text.push(self.signs.between(before, place).unwrap_or(self.line(before, place).upright()));
                text += &gap;
            }
            text.extend([&self.entry((row, column)), &gap].map(String::as_str));
        }
        text
    }

    fn line_above(&self, row: isize) -> String {
        let width = self.block().1 as usize;
        let length = width * (self.entry((0, 0)).chars().count() + self.gap()) + self.gap();
        let mut text = String::new();
        for column in (0..=self.width()).step_by(width) {
            let [up, down] = [row - 1, row].map(|row| self.line((row, column - 1), (row, column)));
            let [left, right] = [column - 1, column].map(|column| self.line((row - 1, column), (row, column)));
            let label = self.corner_label((row, column)).chars();
            let mut stretch = Vec::from_iter(label.chain(std::iter::repeat(right.flat())).take(length));
            if let Some(sign) = self.signs.between((row - 1, column), (row, column)) {
                stretch[length / 2] = sign;
            }
            text.push(Line::joint([up, down, left, right]));
            text.extend(stretch);
        }
        text
    }

    /// The line between two neighbouring places. It is heavy where a grid ends. If the puzzle has outlines, the walls
    /// of boxes give way to them, and are dotted where they cross one.
    fn line(&self, one: Place, other: Place) -> Line {
        match [one, other].map(|place| self.is_in_kakuro(place)) {
            [true, true] => return Line::Light,
            [true, false] | [false, true] => return Line::Heavy,
            [false, false] => {}
        }
        let cells = [one, other].map(|place| self.cell(place));
        let grids = |cell: Option<Cell>| Vec::from_iter(cell.into_iter().flat_map(|cell| self.figure.grids_of(cell)));
        if grids(cells[0]) != grids(cells[1]) {
            return Line::Heavy;
        }
        let [Some(first), Some(second)] = cells else { return Line::None };
        if !self.is_by_cell {
            return Line::Light;
        }
        let box_of = |cell| self.figure.units_of(cell).find(|unit| unit.kind == UnitKind::Box).map(|unit| unit.id);
        let is_wall = box_of(first) != box_of(second) || self.signs.has_wall_between(one, other);
        let has_outlines = self.outlines().next().is_some();
        let is_outline = self.outlines().any(|mark| mark.cells.contains(&first) != mark.cells.contains(&second));
        match (is_wall, is_outline, has_outlines) {
            (true, true, _) | (true, false, false) => Line::Heavy,
            (false, true, _) => Line::Light,
            (true, false, true) | (false, false, false) => Line::Dotted,
            (false, false, true) => Line::None,
        }
    }

    fn outlines(&self) -> impl Iterator<Item = &'a Mark> {
        self.marks.iter().filter(|mark| matches!(mark.shape, Shape::Outline { .. }))
    }

    /// The label that is set into the line above a place: the sum of a cage that starts there, or a target. It is
    /// usually empty.
    fn corner_label(&self, place: Place) -> &str {
        let outline = self.outlines().find(|mark| mark.cells.first().copied() == self.cell(place));
        outline.map_or(self.text(place, Corner::TopLeft).unwrap_or_default(), |mark| mark.label().unwrap_or("?"))
    }

    fn text(&self, place: Place, wanted: Corner) -> Option<&str> {
        self.marks.iter().find_map(|mark| match mark.shape {
            Shape::Text { row, column, corner, .. } if place == (row.into(), column.into()) && corner == wanted => {
                mark.label()
            }
            _ => None,
        })
    }

    /// A kakuro's block: its sum down and then its sum across, on either side of the diagonal.
    fn sums(&self, place: Place) -> String {
        let [down, across] = [Corner::BottomLeft, Corner::TopRight].map(|corner| self.text(place, corner));
        let diagonal = if down.or(across).is_some() { '\\' } else { SHADE };
        format!("{:░>2}{diagonal}{:░<2}", down.unwrap_or_default(), across.unwrap_or_default())
    }

    /// The label at one end of a row or a column. If it has none but others on that side do, it is a dash.
    fn label(&self, side: Side, line: isize) -> &str {
        let found = self.marks.iter().find_map(|mark| match &mark.shape {
            Shape::Label { side: its_side, index, text } if (*its_side, (*index).into()) == (side, line) => Some(text),
            _ => None,
        });
        found.map_or(if self.sides.contains(&side) { "-" } else { "" }, String::as_str)
    }

    /// Each label ends in line with its column's symbols.
    fn column_labels(&self, side: Side) -> Option<String> {
        let (pitch, padding) = (self.entry((0, 0)).chars().count() + self.gap(), usize::from(self.is_padded));
        let mut text = format!("{CLUE_CORNER:>2} ");
        for column in 0..self.width() {
            let line = if column % self.block().1 == 0 { 1 + self.gap() } else { 0 };
            let width = line + pitch - if column == 0 { self.gap() + padding } else { 0 };
            text += &format!("{:>width$}", self.label(side, column));
        }
        self.sides.contains(&side).then_some(text)
    }

    /// The symbol at `place` with its shading and its sign, as wide as any other.
    fn entry(&self, place: Place) -> String {
        let cell = self.cell(place);
        if cell.is_none() && self.is_in_kakuro(place) {
            return self.sums(place);
        }
        let symbol = |cell: Cell| self.digits[cell.index()].map_or("·".to_owned(), |digit| self.symbols.of(digit));
        let width = self.figure.digits().into_iter().map(|digit| self.symbols.of(digit).chars().count()).max();
        let symbol = format!("{:>1$}", cell.map(symbol).unwrap_or_default(), width.unwrap_or(1));
        if !self.is_padded {
            return symbol;
        }
        let shades = |mark: &Mark| is_shading(mark) && cell.is_some_and(|cell| mark.cells.contains(&cell));
        let ground = if self.marks.iter().any(shades) { SHADE } else { ' ' };
        let entry = format!("{ground}{symbol}{}", self.signs.between(place, place).unwrap_or(ground));
        format!("{entry:^0$}", self.least_width)
    }
}

fn is_shading(mark: &Mark) -> bool {
    matches!(mark.shape, Shape::Area { ink: Ink::Shade, .. }) && mark.sign.is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marks::{Layer, Pen, Point, Role};
    use crate::model::Variant;

    fn drawn(figure: &Figure, marks: &[Mark], sides: &[Side]) -> Vec<String> {
        let drawing = Drawing::new(figure, marks, sides.into(), vec![None; figure.cell_count()], Symbols::NUMBERS);
        drawing.lines().iter().map(|line| line.trim_end().to_owned()).collect()
    }

    fn clue(shape: Shape, cells: &[usize]) -> Mark {
        Mark::new(shape, Layer::Over, Role::Clue, &Vec::from_iter(cells.iter().map(|&cell| Cell::new(cell))))
    }

    #[test]
    fn signs_paths_and_labels_each_have_their_place() {
        let disc = |x, y, ink| Shape::Disc { centre: Point { x, y }, diameter: 0.3, ink };
        let path = |points: [(f64, f64); 3]| Shape::Path {
            points: points.map(|(x, y)| Point { x, y }).into(),
            pen: Pen::Round { width: 0.1, ink: Ink::Grey },
        };
        let label = |side| clue(Shape::Label { side, index: 1, text: "12".into() }, &[]);
        let marks = [
            clue(disc(1.0, 0.5, Ink::White), &[0, 1]).named("white-dot"),
            clue(disc(0.5, 1.0, Ink::Black), &[0, 4]).named("black-dot"),
            Mark { sign: Some('<'), ..clue(path([(3.1, 0.4), (2.9, 0.5), (3.1, 0.6)]), &[2, 3]).named("sign") },
            Mark { sign: Some('o'), ..clue(disc(3.5, 1.5, Ink::Grey), &[7]).named("odd") },
            clue(disc(1.5, 3.5, Ink::Grey), &[13]),
            clue(path([(1.5, 3.5), (1.5, 2.5), (2.5, 2.5)]), &[13, 9, 10]).named("thermometer"),
            label(Side::Right),
            label(Side::Bottom),
        ];
        let expected = [
            "   ┏━━━━━━━┳━━━━━━━┓",
            "   ┃ · ○ · ┃ · < · ┃ -",
            "   ┃┈●┈ ┈┈┈┃┈┈┈ ┈┈┈┃",
            "   ┃ · ┊ · ┃ · ┊ ·o┃ 12",
            "   ┣━━━━━━━╋━━━━━━━┫",
            "   ┃ · ┊ ·a┃ ·a┊ · ┃ -",
            "   ┃┈┈┈ ┈┈┈┃┈┈┈ ┈┈┈┃",
            "   ┃ · ┊ ·A┃ · ┊ · ┃ -",
            "   ┗━━━━━━━┻━━━━━━━┛",
            " Σ   -  12   -   -",
            "Marks: ● black dot, o odd, < sign, ○ white dot.",
            "Marked a: the thermometer that starts at A, through r4c2, r3c2, r3c3.",
        ];
        assert_eq!(drawn(Variant::Size4.figure(), &marks, &[Side::Right, Side::Bottom]), expected);
    }

    #[track_caller]
    fn assert_drawn(code: &str, expected: &[&str]) {
        let drawing = picture(&code.parse().unwrap(), None, Symbols::NUMBERS);
        assert_eq!(Vec::from_iter(drawing.lines().skip(1).take(expected.len())), expected, "{drawing}");
    }

    #[test]
    fn a_kakuro_has_its_sums_in_its_blocks() {
        let expected = [
            r"┏━━━━━┯━━━━━┯━━━━━┯━━━━━┓",
            r"┃░░░░░│░4\░░│17\░░│░░░░░┃",
            r"┠─────┼─────┼─────┼─────┨",
            r"┃░░\9░│  ·  │  ·  │░░░░░┃",
            r"┠─────┼─────┼─────┼─────┨",
            r"┃░░\12│  ·  │  ·  │░░░░░┃",
            r"┗━━━━━┷━━━━━┷━━━━━┷━━━━━┛",
        ];
        assert_drawn("kakuro2x3~..x..x~9,12,4,17", &expected);
    }

    #[test]
    fn cells_widen_for_the_longest_target() {
        let expected = [
            "┏144×━━━━━━━━━━━━━┳1━━━━┓",
            "┃  ·  ┊  ·  ┊  ·  ┃  ·  ┃",
            "┃┈┈┈┈┈ ┈┈┈┈┈┏3−━━━┻━━━━━┫",
            "┃  ·  ┊  ·  ┃  ·  ┊  ·  ┃",
        ];
        assert_drawn(&format!("calcudoku4x4~{:.<16}~aaabaaccddddeeee~144m,1,3s,10a,10a", ""), &expected);
    }

    #[test]
    fn a_futoshiki_has_its_signs_and_no_boxes() {
        let expected = ["┏━━━━━━━━━━━━━━━┓", "┃ · < · ┊ 4 > · ┃", "┃┈┈┈ ┈v┈ ┈┈┈ ┈┈┈┃"];
        assert_drawn(&format!("futoshiki4x4~{:.<16}~{:.<12}{:.<12}", "..4", "l.g", ".g"), &expected);
    }

    #[test]
    fn outlines_combine_with_shading_and_with_regions() {
        let killer: Puzzle = format!("killer~{:.<81}~{:.<81}~17", "", "aa").parse().unwrap();
        let with_cage =
            |puzzle: Puzzle| drawn(puzzle.figure(), &[marks::of(&puzzle), marks::of(&killer)].concat(), &[]);
        let diagonal = with_cage(Puzzle::blank(Variant::Diagonal));
        assert!(diagonal[0].starts_with("┏17━━━━━┯") && diagonal[1].starts_with("┃░·░  · │ · ┊"), "{diagonal:#?}");
        let jigsaw = with_cage(format!("jigsaw6x6~{:.<36}~aaabbbaabbbcadddccdddcccefffffeeeeef", "").parse().unwrap());
        assert_eq!(
            jigsaw[1..4],
            ["┃ ·   · │ · ┊ ·   ·   · ┃", "┠───────┘┈┈┈         ┈┈┈┃", "┃ ·   · ┊ ·   ·   · ┊ · ┃"]
        );
    }
}
