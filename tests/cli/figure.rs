//! A figure as a reader sees it on a page, and as its puzzle's public figure and marks say that it should look.

use std::collections::BTreeMap;

use gridpress::marks::{self, Ink, Mark, Side};
use gridpress::{Cell, Figure, Position, Puzzle, Solution, Unit, UnitKind};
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
            let is_box = |unit: &&Unit| matches!(unit.kind, UnitKind::Box | UnitKind::Region);
            let is_extra = |unit: &&Unit| matches!(unit.kind, UnitKind::Diagonal | UnitKind::Window);
            let own_box = figure.units().filter(is_box).find(|unit| unit.cells.contains(&cell)).unwrap();
            let digit = puzzle.given(cell).or(solution.map(|solution| solution.digit(cell)));
            Square {
                digit: digit.map(|digit| digit.to_string()).unwrap_or_default(),
                is_bold: puzzle.given(cell).is_some(),
                is_shaded: grids_at(figure, cell) > 1
                    || figure.units().filter(is_extra).any(|unit| unit.cells.contains(&cell)),
                heavy: edges(figure, &own_box.cells, cell),
                ..Square::default()
            }
        };
        let (mut squares, mut clues) = (Vec::from_iter(figure.cells().map(square)), BTreeMap::new());
        for mark in marks {
            match &mark.shape {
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
        Self { squares, clues, traces: Traces::of(figure, marks), flaws: Vec::new() }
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

    pub fn has_corner_labels(&self) -> bool {
        self.squares.iter().any(|square| !square.label.is_empty())
    }

    /// It looks for clues only on the sides where the `wanted` look has any, since captions may stand on the others.
    pub fn read(page: &Page, border: Rect, figure: &Figure, wanted: &Self) -> Self {
        let side = border.width() / figure.side() as f64;
        let area = |Position { row, column }| {
            Rect::from_origin_size(border.origin() + side * Vec2::new(column.into(), row.into()), (side, side))
        };
        let (span, mut flaws) = (0..figure.side() as u8, Vec::new());
        for at in span.clone().flat_map(|row| span.clone().map(move |column| Position { row, column })) {
            if figure.cell_at(at).is_none() && !page.text_in(area(at)).is_empty() {
                flaws.push(format!("the gap at {at} has text"));
            }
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
            squares: figure.cells().map(|cell| Square::read(page, area(figure.position(cell)), &mut flaws)).collect(),
            clues: wanted.clues.keys().map(clues).collect(),
            traces: Traces::read(page, border, figure.side()),
            flaws,
        }
    }
}

impl Square {
    fn read(page: &Page, area: Rect, flaws: &mut Vec<String>) -> Self {
        let side = area.width();
        let mut letters: Vec<_> = page.letters_in(area).collect();
        letters.sort_by(|a, b| a.ink.x0.total_cmp(&b.ink.x0));
        let (label, digit): (Vec<_>, Vec<_>) =
            letters.into_iter().partition(|letter| letter.ink.center().y < area.y0 + 0.3 * side);
        let ink = |letters: &[&Letter]| letters.iter().map(|letter| letter.ink).reduce(|a, b| a.union(b));
        let text = |letters: &[&Letter]| letters.iter().map(|letter| letter.text.as_str()).collect::<String>();
        let strokes: Vec<_> = page.strokes.iter().filter(|it| !it.is_round && it.ink.overlaps(area)).collect();

        if ink(&digit).is_some_and(|ink| ink.center().distance(area.center()) >= 0.06 * side) {
            flaws.push(format!("a {} is off centre", text(&digit)));
        }
        let mut others = strokes.iter().map(|stroke| stroke.ink).chain(ink(&digit));
        if ink(&label).is_some_and(|corner| others.any(|other| other.overlaps(corner))) {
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

/// By side, whether `group` ends there.
fn edges(figure: &Figure, group: &[Cell], cell: Cell) -> [bool; 4] {
    let Position { row, column } = figure.position(cell);
    SIDES.map(|(down, right)| {
        let next = Position { row: row.wrapping_add_signed(down), column: column.wrapping_add_signed(right) };
        !figure.cell_at(next).is_some_and(|next| group.contains(&next))
    })
}
