//! A figure as a reader sees it on a page, and as its puzzle's public figure and constraints say that it should look.

use gridpress::{Cell, Constraint, Figure, Position, Puzzle, Solution, Unit, UnitKind};
use kurbo::{Point, Rect, Shape, Vec2};

use crate::pdf::{Letter, Page};

/// Up, left, down and right.
const SIDES: [(i8, i8); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

#[derive(Debug, PartialEq)]
pub struct Look {
    squares: Vec<Square>,
    /// Beside each row and column, if the puzzle has any clue.
    clues: Vec<String>,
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
        let mut look = Self { squares: figure.cells().map(square).collect(), clues: Vec::new(), flaws: Vec::new() };
        for constraint in puzzle.constraints() {
            match constraint {
                Constraint::Sandwich(sandwich) => {
                    look.clues.resize(lines(figure).count(), String::new());
                    look.clues[lines(figure).position(|line| line.id == sandwich.line).unwrap()] =
                        sandwich.sum.to_string();
                }
                Constraint::Cage(cage) => {
                    look.squares[cage.cells[0].index()].label = cage.sum.map(|sum| sum.to_string()).unwrap_or_default();
                    for &cell in &cage.cells {
                        look.squares[cell.index()].dashed = edges(figure, &cage.cells, cell);
                    }
                }
                other => panic!("nothing reads {other:?} back from a page"),
            }
        }
        look
    }

    /// With a character of `symbols` for each digit from 1, if there are any.
    pub fn in_symbols(mut self, symbols: &str) -> Self {
        for square in self.squares.iter_mut().filter(|square| !symbols.is_empty() && !square.digit.is_empty()) {
            square.digit = symbols.chars().nth(square.digit.parse::<usize>().unwrap() - 1).unwrap().into();
        }
        self
    }

    pub fn has_clues(&self) -> bool {
        !self.clues.is_empty()
    }

    pub fn without_cages(self) -> Self {
        let bare = |square| Square { label: String::new(), dashed: [false; 4], ..square };
        Self { squares: self.squares.into_iter().map(bare).collect(), ..self }
    }

    /// As a small sandwich answer is printed.
    pub fn with_crusts_for_clues(self) -> Self {
        let marked = |square: Square| Square { is_shaded: ["1", "9"].contains(&square.digit.as_str()), ..square };
        Self { squares: self.squares.into_iter().map(marked).collect(), clues: Vec::new(), ..self }
    }

    pub fn read(page: &Page, border: Rect, figure: &Figure, with_clues: bool) -> Self {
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
        let clue = |line: &Unit| {
            let away = if line.kind == UnitKind::Row { Vec2::new(-1.1, 0.0) } else { Vec2::new(0.0, -0.9) };
            page.text_in(area(figure.position(line.cells[0])) + side * away)
        };
        Self {
            squares: figure.cells().map(|cell| Square::read(page, area(figure.position(cell)), &mut flaws)).collect(),
            clues: lines(figure).filter(|_| with_clues).map(clue).collect(),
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
        let strokes: Vec<_> = page.strokes.iter().filter(|stroke| stroke.ink.overlaps(area)).collect();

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
            is_shaded: page.shading.iter().any(|path| path.contains(area.center())),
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

fn lines(figure: &Figure) -> impl Iterator<Item = &Unit> {
    figure.units().filter(|unit| matches!(unit.kind, UnitKind::Row | UnitKind::Column))
}

/// By side, whether `group` ends there.
fn edges(figure: &Figure, group: &[Cell], cell: Cell) -> [bool; 4] {
    let Position { row, column } = figure.position(cell);
    SIDES.map(|(down, right)| {
        let next = Position { row: row.wrapping_add_signed(down), column: column.wrapping_add_signed(right) };
        !figure.cell_at(next).is_some_and(|next| group.contains(&next))
    })
}
