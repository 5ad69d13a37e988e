//! A drawing for the terminal: light lines between boxes, and heavy ones wherever a grid ends.

use crate::model::{Digit, Figure, Position, Puzzle, Rule, Solution};

/// Starts the line of column clues, which would otherwise read back as a row.
pub(in crate::formats) const CLUE_CORNER: char = 'Σ';
/// Parts a row's clue from its cells.
pub(in crate::formats) const GRID_EDGE: char = '┃';

/// Every meeting of lines, indexed by the weights of its arms up, down, left and right as a number in base 3.
const JOINTS: &str =
    concat!(" ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳", "╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈", "╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋",);

#[derive(Clone, Copy)]
enum Weight {
    None,
    Light,
    Heavy,
}

/// Draws the givens, or `solution` if there is one, with any sandwich clues to the left and above.
pub(crate) fn picture(puzzle: &Puzzle, solution: Option<&Solution>) -> String {
    let drawing = Drawing { puzzle, solution, figure: puzzle.figure() };
    let mut lines = Vec::from_iter(puzzle.variant().has(Rule::Sandwich).then(|| drawing.column_clues()));
    for band in 0..drawing.boxes() {
        lines.push(drawing.rule_above(band));
        lines.extend((0..3).map(|step| drawing.row(band * 3 + step)));
    }
    lines.push(drawing.rule_above(drawing.boxes()));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// A box's band and stack. Those at -1 lie outside the figure.
type BoxPlace = (i8, i8);

struct Drawing<'a> {
    puzzle: &'a Puzzle,
    solution: Option<&'a Solution>,
    figure: &'a Figure,
}

impl Drawing<'_> {
    fn boxes(&self) -> i8 {
        (self.figure.side() / 3) as i8
    }

    /// The width of a cell with the space before it. Two-digit clues need the wider one.
    fn pitch(&self) -> usize {
        if self.puzzle.variant().has(Rule::Sandwich) { 3 } else { 2 }
    }

    /// The space after a box's last cell, which matches that before its first.
    fn padding(&self) -> String {
        " ".repeat(self.pitch() - 1)
    }

    fn margin(&self, text: &str) -> String {
        if self.puzzle.variant().has(Rule::Sandwich) { format!("{text:>2} ") } else { String::new() }
    }

    fn clue(&self, line: i8) -> String {
        self.puzzle.clues().get(line as usize).copied().flatten().map_or("-".into(), |sum| sum.to_string())
    }

    fn column_clues(&self) -> String {
        let stack = |stack: i8| self.box_text(|step| self.clue(9 + stack * 3 + step));
        format!("{} {}", self.margin(&CLUE_CORNER.to_string()), [0, 1, 2].map(stack).join(" "))
    }

    fn box_text(&self, text: impl Fn(i8) -> String) -> String {
        [0, 1, 2].map(|step| format!("{:>1$}", text(step), self.pitch())).concat() + &self.padding()
    }

    fn row(&self, row: i8) -> String {
        let mut line = self.margin(&self.clue(row));
        for stack in 0..=self.boxes() {
            let side = self.weight((row / 3, stack - 1), (row / 3, stack));
            line.push(joint([side, side, Weight::None, Weight::None]));
            line += &self.box_text(|step| self.symbol(row, stack * 3 + step).into());
        }
        line
    }

    fn symbol(&self, row: i8, column: i8) -> char {
        match (self.figure.cell_at(Position { row: row as u8, column: column as u8 }), self.solution) {
            (None, _) => ' ',
            (Some(cell), Some(solution)) => solution.digit(cell).to_char(),
            (Some(cell), None) => self.puzzle.given(cell).map_or('·', Digit::to_char),
        }
    }

    fn rule_above(&self, band: i8) -> String {
        let mut line = self.margin("");
        for stack in 0..=self.boxes() {
            let [up, down] = [band - 1, band].map(|band| self.weight((band, stack - 1), (band, stack)));
            let [left, right] = [stack - 1, stack].map(|stack| self.weight((band - 1, stack), (band, stack)));
            line.push(joint([up, down, left, right]));
            line.extend(std::iter::repeat_n(joint([Weight::None, Weight::None, right, right]), self.pitch() * 4 - 1));
        }
        line
    }

    /// The line between two neighbouring boxes.
    fn weight(&self, one: BoxPlace, other: BoxPlace) -> Weight {
        match [one, other].map(|place| self.grids_at(place)) {
            [one, other] if one != other => Weight::Heavy,
            [one, _] if one.is_empty() => Weight::None,
            _ => Weight::Light,
        }
    }

    fn grids_at(&self, (band, stack): BoxPlace) -> Vec<Position> {
        let (Ok(row), Ok(column)) = (u8::try_from(band * 3), u8::try_from(stack * 3)) else { return Vec::new() };
        let grids =
            self.figure.cell_at(Position { row, column }).into_iter().flat_map(|cell| self.figure.grids_of(cell));
        grids.map(|grid| self.figure.grids()[grid].origin).collect()
    }
}

fn joint(arms: [Weight; 4]) -> char {
    let index = arms.into_iter().fold(0, |index, arm| index * 3 + arm as usize);
    JOINTS.chars().nth(index).expect("there is a joint for each of the 81 sets of arms")
}
