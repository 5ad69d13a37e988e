//! A figure as a reader sees it on a page, and as its puzzle's public figure and marks say that it should look.

use std::collections::BTreeMap;

use gridpress::marks::{self, Corner, Ink, Mark, Rulings, Side};
use gridpress::{Cell, Constraint, Figure, Position, Puzzle, Solution, Unit, UnitKind};
use kurbo::{Point, Rect, Shape, Vec2};

use crate::pdf::{Letter, Page};
use crate::traces::{Traces, ink_of};

/// Up, left, down and right.
const SIDES: [(i8, i8); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

#[derive(Debug, PartialEq)]
pub struct Look {
    squares: Vec<Square>,
    /// For each side that has any label, the one at each row or column.
    clues: BTreeMap<Side, Vec<String>>,
    /// The text in each half of a block that has any.
    sums: BTreeMap<(Position, Corner), String>,
    traces: Traces,
    /// What no figure should show, such as a digit that is off centre.
    pub flaws: Vec<String>,
}

#[derive(Debug, Default, PartialEq)]
struct Square {
    digit: String,
    is_bold: bool,
    is_shaded: bool,
    /// In its top-left corner.
    label: String,
    /// By side: a heavy line lies on it, and a dashed one a tenth of a cell inside it.
    heavy: [bool; 4],
    dashed: [bool; 4],
}

impl Look {
    pub fn of(puzzle: &Puzzle, solution: Option<&Solution>) -> Self {
        Self::with_marks(puzzle, solution, &marks::of(puzzle))
    }

    /// As an answer is printed that has no room for labels.
    pub fn bare(puzzle: &Puzzle, solution: &Solution) -> Self {
        let kept = marks::of(puzzle).into_iter().filter(|mark| !mark.shape.is_labelled());
        Self::with_marks(puzzle, Some(solution), &Vec::from_iter(kept.chain(marks::aids(puzzle, solution))))
    }

    pub fn with_marks(puzzle: &Puzzle, solution: Option<&Solution>, marks: &[Mark]) -> Self {
        let figure = puzzle.figure();
        let square = |cell| {
            let is_extra = |unit: &&Unit| matches!(unit.kind, UnitKind::Diagonal | UnitKind::Window);
            let digit = puzzle.given(cell).or(solution.map(|solution| solution.digit(cell)));
            Square {
                digit: digit.map(|digit| digit.to_string()).unwrap_or_default(),
                is_bold: puzzle.given(cell).is_some(),
                is_shaded: grids_at(figure, cell) > 1
                    || figure.units().filter(is_extra).any(|unit| unit.cells.contains(&cell)),
                heavy: heavy_edges(puzzle, cell),
                ..Square::default()
            }
        };
        let (mut squares, mut clues) = (Vec::from_iter(figure.cells().map(square)), BTreeMap::new());
        let mut sums = BTreeMap::new();
        for mark in marks {
            match &mark.shape {
                marks::Shape::Text { corner: Corner::TopLeft, text, .. } => {
                    squares[mark.cells[0].index()].label += text
                }
                &marks::Shape::Text { row, column, corner, ref text } => {
                    sums.insert((Position { row, column }, corner), text.clone());
                }
                marks::Shape::Label { side, index, text } => {
                    clues.entry(*side).or_insert(vec![String::new(); figure.side()])[usize::from(*index)] =
                        text.clone();
                }
                marks::Shape::Outline { label, .. } => {
                    squares[mark.cells[0].index()].label += label.as_deref().unwrap_or_default();
                    for &cell in &mark.cells {
                        squares[cell.index()].dashed = edges(figure, &mark.cells, cell);
                    }
                }
                _ => {}
            }
        }
        Self { squares, clues, sums, traces: Traces::of(figure, marks), flaws: Vec::new() }
    }

    #[track_caller]
    pub fn assert_on(&self, page: &Page, border: Rect, figure: &Figure) {
        assert_eq!(&Self::read(page, border, figure, self), self);
    }

    /// With a character of `symbols` for each digit from 1, if there are any.
    pub fn in_symbols(mut self, symbols: &str) -> Self {
        for square in self.squares.iter_mut().filter(|square| !symbols.is_empty() && !square.digit.is_empty()) {
            square.digit = symbols.chars().nth(square.digit.parse::<usize>().unwrap() - 1).unwrap().into();
        }
        self
    }

    pub fn has_clues(&self, side: Side) -> bool {
        self.clues.contains_key(&side)
    }

    pub fn has_sums_in_blocks(&self) -> bool {
        !self.sums.is_empty()
    }

    pub fn has_corner_labels(&self) -> bool {
        self.squares.iter().any(|square| !square.label.is_empty())
    }

    /// It looks for clues only on the sides where the `wanted` look has any, since captions may stand on the others.
    pub fn read(page: &Page, border: Rect, figure: &Figure, wanted: &Self) -> Self {
        let placed = Placed::new(border, figure);
        let (side, area) = (placed.cell, |position| placed.area(position));
        let (span, mut flaws, mut sums) = (0..figure.width() as u8, Vec::new(), BTreeMap::new());
        let squares =
            (0..figure.height() as u8).flat_map(|row| span.clone().map(move |column| Position { row, column }));
        for at in squares.filter(|&at| figure.cell_at(at).is_none()) {
            let halves = [(at, Corner::TopRight), (at, Corner::BottomLeft)].into_iter();
            sums.extend(halves.zip(sums_in(page, area(at), &mut flaws)).filter(|(_, sum)| !sum.is_empty()));
        }
        let last = figure.side() as u8 - 1;
        let clue = |beyond, index| {
            let (row, column, away) = match beyond {
                Side::Left => (index, 0, Vec2::new(-1.1, 0.0)),
                Side::Right => (index, last, Vec2::new(1.1, 0.0)),
                Side::Top => (0, index, Vec2::new(0.0, -0.9)),
                Side::Bottom => (last, index, Vec2::new(0.0, 0.9)),
            };
            page.text_in(area(Position { row, column }) + side * away)
        };
        let clues = |&beyond| (beyond, span.clone().map(|index| clue(beyond, index)).collect());
        Self {
            squares: figure
                .cells()
                .map(|cell| Square::read(page, &placed, figure.position(cell), &mut flaws))
                .collect(),
            clues: wanted.clues.keys().map(clues).collect(),
            sums,
            traces: Traces::read(page, placed.whole, figure.width()),
            flaws,
        }
    }
}

/// Where a figure lies on its page.
pub struct Placed {
    /// With the margin that squares which stand apart have round them.
    whole: Rect,
    pub cell: f64,
    /// The width of that margin, into which a caption may reach.
    margin: f64,
}

impl Placed {
    pub fn new(border: Rect, figure: &Figure) -> Self {
        let inset = Rulings::new(figure).inset;
        let cell = border.width() / (figure.width() as f64 - 2.0 * inset);
        Self { whole: border.inflate(inset * cell, inset * cell), cell, margin: inset * cell }
    }

    pub fn area(&self, Position { row, column }: Position) -> Rect {
        let corner = self.whole.origin() + self.cell * Vec2::new(column.into(), row.into());
        Rect::from_origin_size(corner, (self.cell, self.cell))
    }
}

/// The text above the falling diagonal of the block in `area`, and the text below it.
pub fn sums_in(page: &Page, area: Rect, flaws: &mut Vec<String>) -> [String; 2] {
    let mut letters = Vec::from_iter(page.letters_in(area));
    letters.sort_by(|a, b| a.ink.x0.total_cmp(&b.ink.x0));
    let mut sums = [String::new(), String::new()];
    for letter in letters {
        let offset = letter.ink.center() - area.origin();
        sums[usize::from(offset.y > offset.x)] += &letter.text;
        if letter.size < 6.99 || page.strokes.iter().any(|stroke| stroke.touches(letter.ink)) {
            flaws.push(format!("a {} in a block is too small or touches a line", letter.text));
        }
    }
    sums
}

impl Square {
    fn read(page: &Page, placed: &Placed, at: Position, flaws: &mut Vec<String>) -> Self {
        let (area, side) = (placed.area(at), placed.cell);
        let mut letters: Vec<_> = page.letters_in(area.inset(-placed.margin)).collect();
        letters.sort_by(|a, b| a.ink.x0.total_cmp(&b.ink.x0));
        // A long target's operator may stand under its number.
        let is_operator = |letter: &Letter| "+−×÷".contains(&letter.text) && letter.ink.x1 < area.x0 + 0.35 * side;
        let is_high = |letter: &Letter| letter.ink.center().y < area.y0 + 0.3 * side;
        let (mut label, digit): (Vec<_>, Vec<_>) = letters.into_iter().partition(|it| is_high(it) || is_operator(it));
        label.sort_by_key(|letter| !is_high(letter));
        let ink = |letters: &[&Letter]| letters.iter().map(|letter| letter.ink).reduce(|a, b| a.union(b));
        let text = |letters: &[&Letter]| letters.iter().map(|letter| letter.text.as_str()).collect::<String>();
        let strokes: Vec<_> = page.strokes.iter().filter(|it| !it.is_round && it.ink.overlaps(area)).collect();

        if ink(&digit).is_some_and(|ink| ink.center().distance(area.center()) >= 0.06 * side) {
            flaws.push(format!("a {} is off centre", text(&digit)));
        }
        let mut others = strokes.iter().map(|stroke| stroke.ink).chain(ink(&digit));
        if others.any(|other| label.iter().any(|letter| letter.ink.overlaps(other))) {
            flaws.push(format!("something touches the sum {}", text(&label)));
        }
        if label.iter().any(|letter| letter.size < 6.99) {
            flaws.push(format!("the sum {} is too small", text(&label)));
        }
        // Late along each side, past any label.
        let probe = |(down, right): (i8, i8), reach: f64| -> Point {
            let offset = |step: i8| if step == 0 { 0.3 } else { reach * f64::from(step) };
            area.center() + side * Vec2::new(offset(right), offset(down))
        };
        let at = |point| strokes.iter().filter(move |stroke| stroke.ink.contains(point));
        let thinnest = page.strokes.iter().map(|stroke| stroke.width).fold(f64::MAX, f64::min);
        Self {
            digit: text(&digit),
            is_bold: digit.iter().any(|letter| letter.is_bold),
            is_shaded: page
                .paths
                .iter()
                .any(|it| it.pen.is_none() && ink_of(it) == Ink::Shade && it.path.contains(area.center())),
            label: text(&label),
            heavy: SIDES.map(|way| at(probe(way, 0.5)).any(|stroke| stroke.width > 1.5 * thinnest)),
            dashed: SIDES.map(|way| at(probe(way, 0.4)).any(|stroke| stroke.is_dashed)),
        }
    }
}

/// How many grids hold `cell`.
pub fn grids_at(figure: &Figure, cell: Cell) -> usize {
    figure.grids().iter().filter(|grid| grid.cells.contains(&cell)).count()
}

/// By side, whether the cell's box, region or walled cage ends there. A kakuro has only its border.
fn heavy_edges(puzzle: &Puzzle, cell: Cell) -> [bool; 4] {
    let figure = puzzle.figure();
    let boxes = figure.units().filter(|unit| matches!(unit.kind, UnitKind::Box | UnitKind::Region));
    let cages = puzzle.constraints().iter().filter_map(|constraint| match constraint {
        Constraint::Arithmetic(cage) => Some(&cage.cells),
        _ => None,
    });
    let Position { row, column } = figure.position(cell);
    match boxes.map(|unit| &unit.cells).chain(cages).find(|cells| cells.contains(&cell)) {
        Some(cells) => edges(figure, cells, cell),
        None if Rulings::new(figure).inset > 0.0 => [false; 4],
        None => [false, false, usize::from(row) + 1 == figure.height(), usize::from(column) + 1 == figure.width()],
    }
}

/// By side, whether `group` ends there.
fn edges(figure: &Figure, group: &[Cell], cell: Cell) -> [bool; 4] {
    let Position { row, column } = figure.position(cell);
    SIDES.map(|(down, right)| {
        let next = Position { row: row.wrapping_add_signed(down), column: column.wrapping_add_signed(right) };
        !figure.cell_at(next).is_some_and(|next| group.contains(&next))
    })
}
