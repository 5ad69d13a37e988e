//! A position cropped to what one step needs, with the signs that show its reason. `diagram.typ` draws it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::scene::{Scene, Window, cells_of, marks_within_figure, units_through};
use crate::language::{Moment, Narrator};
use crate::logic::{Board, Link, Step, Technique};
use crate::marks::{self, Layer, Mark, Role, Rulings, Shape};
use crate::model::{Cell, Digit, DigitSet, Figure, Position, Puzzle, Tiling, UnitKind};

/// A row and a column of the whole figure, from 0.
pub(super) type Spot = [u8; 2];

#[derive(Serialize)]
pub(crate) struct Diagram {
    pub(super) window: Window,
    /// The top-left cell of each grid that is drawn. Other grids are left out, even within the window.
    pub(super) grids: Vec<Spot>,
    /// The rows and columns of each of those. A kakuro's include its row and column of sums.
    grid_size: [u8; 2],
    /// The rows and columns of a box. Without boxes, it only gives the number of digits.
    box_size: [u8; 2],
    /// How far a cell's square lies inside its place, as [`Rulings::inset`] has it.
    inset: f64,
    pub(super) squares: Vec<Square>,
    /// The heavy lines are those of boxes, and not a puzzle's own walls.
    has_boxes: bool,
    /// Blocks stand between the cells, and hold the labels.
    has_blocks: bool,
    /// Labels may stand in the corners of cells, so digits and notes must keep clear of those.
    has_corner_labels: bool,
    /// The puzzle has grey marks, for which a second shade could be mistaken, so shaded squares are framed instead.
    is_framed: bool,
    /// Those of the puzzle's marks that matter to the step. The template clips them to the window.
    pub(super) marks: Vec<Mark>,
    /// From a witness to a cell that it blocks.
    pub(super) rays: Vec<[Spot; 2]>,
    /// The ends of each bracket along a row or a column.
    pub(super) brackets: Vec<[Spot; 2]>,
    /// The keys of the phrases that explain brackets and wedges.
    meanings: BTreeMap<&'static str, &'static str>,
    /// The links of a chain.
    pub(super) ties: Vec<Tie>,
    /// For a shared cell, what each of its grids allows.
    pub(super) allowances: Vec<Allowance>,
}

#[derive(Serialize)]
pub(crate) struct Square {
    #[serde(skip)]
    pub cell: Cell,
    pub at: Spot,
    pub digit: Option<Digit>,
    /// The candidates that matter to the step, the struck ones included.
    pub notes: DigitSet,
    pub struck: DigitSet,
    pub shaded: bool,
    /// It lies in a unit that the puzzle itself shades.
    tinted: bool,
    pub wedged: bool,
    pub emphasis: Option<Emphasis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Emphasis {
    /// The cell that is asked about, with its digit if the step finds it.
    Target,
    /// A digit or some notes that give the reason.
    Witness,
    /// A blank that cannot take the target's digit.
    Blocked,
}

#[derive(Serialize)]
pub(super) struct Allowance {
    in_grid: String,
    pub digits: DigitSet,
}

/// A line from one note to the next.
#[derive(Serialize)]
pub(crate) struct Tie {
    pub ends: [(Spot, Digit); 2],
    pub kind: TieKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TieKind {
    /// One of the two is right.
    Strong,
    /// They cannot both be right.
    Weak,
    /// The second follows from supposing the first.
    Forced,
}

impl Tie {
    /// Joins each link to the next in another cell, by these kinds in turn.
    pub fn along(figure: &Figure, links: &[Link], kinds: &[TieKind]) -> Vec<Self> {
        let end = |link: Link| (spot(figure.position(link.cell)), link.digit);
        let pairs = links.windows(2).zip(kinds.iter().cycle()).filter(|(pair, _)| pair[0].cell != pair[1].cell);
        pairs.map(|(pair, &kind)| Self { ends: [end(pair[0]), end(pair[1])], kind }).collect()
    }
}

impl Diagram {
    /// The whole puzzle, as it is set.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self::of_givens(puzzle, Window::whole(puzzle.figure()))
    }

    /// The givens and the marks in a window.
    pub fn of_givens(puzzle: &Puzzle, window: Window) -> Self {
        let grids = Vec::from_iter(0..puzzle.figure().grids().len());
        Self::new(puzzle, |cell| puzzle.given(cell), &grids, window, marks::of(puzzle))
    }

    /// The position after a run of steps, with the digits that it placed shaded.
    pub fn of_run(run: &[Moment]) -> Self {
        let board = &run[0].board;
        let (puzzle, figure) = (board.puzzle(), board.figure());
        let placed = run.iter().filter_map(Moment::placed);
        // A digit that a clue gives follows from the other cells of that clue.
        let by_clues = run.iter().filter_map(|moment| moment.step.grounds.clue());
        let cells = placed.clone().map(|(cell, _)| cell).chain(by_clues.flat_map(|clue| clue.cells.clone()));
        let (window, grids) =
            (Window::around(figure, cells).in_whole_boxes(figure), Vec::from_iter(0..figure.grids().len()));
        let mut diagram = Self::new(puzzle, |cell| board.digit(cell), &grids, window, marks_within_figure(puzzle));
        for (cell, digit) in placed {
            let square = diagram.square(cell);
            (square.digit, square.shaded) = (Some(digit), true);
        }
        diagram
    }

    pub fn of_step(moment: &Moment, narrator: Narrator) -> Self {
        Self::of_scene(moment, Scene::of(moment), narrator)
    }

    pub fn of_scene(moment: &Moment, mut scene: Scene, narrator: Narrator) -> Self {
        let (figure, Moment { board, step }) = (narrator.figure, moment);
        let marks = std::mem::take(&mut scene.marks);
        let mut diagram = Self::new(board.puzzle(), |cell| board.digit(cell), &scene.grids, scene.window, marks);
        diagram.shade(&scene.shaded);
        diagram.emphasise(scene.witnesses.iter().copied(), Emphasis::Witness);
        diagram.write_notes(moment, &scene);
        scene.wedged.iter().for_each(|&cell| diagram.square(cell).wedged = true);
        let spots = |pairs: &[[Cell; 2]]| pairs.iter().map(|ends| ends.map(|end| spot(figure.position(end)))).collect();
        (diagram.rays, diagram.brackets) = (spots(&scene.rays), spots(&scene.brackets));
        (diagram.ties, diagram.meanings) = (scene.ties, scene.meanings);
        if let Some((cell, digit)) = moment.placed() {
            diagram.emphasise([cell], Emphasis::Target);
            let square = diagram.square(cell);
            (square.digit, square.wedged) = (Some(digit), false);
            if matches!(step.technique, Technique::HiddenSingleBox | Technique::HiddenSingleLine) {
                diagram.block_rivals(figure, step);
            } else if step.technique == Technique::SharedCell {
                diagram.list_allowances(board, cell, &step.grids, narrator);
            }
        }
        diagram
    }

    /// A blank with its notes, and a witness for each digit that it sees.
    pub(super) fn of_notes(board: &Board, cell: Cell) -> Self {
        let (puzzle, figure, notes) = (board.puzzle(), board.figure(), board.candidates(cell));
        let (grids, seen) = (Vec::from_iter(figure.grids_of(cell)), cells_of(figure.units_of(cell)));
        let holder = |digit| seen.iter().copied().find(|&peer| board.digit(peer) == Some(digit));
        let witnesses = Vec::from_iter((figure.digits() - notes).into_iter().filter_map(holder).chain([cell]));
        // The reader must be able to check that the cell sees none of its notes.
        let window = Window::around(figure, seen.iter().copied());
        let mut diagram = Self::new(puzzle, |cell| board.digit(cell), &grids, window, marks_within_figure(puzzle));
        diagram.shade(&seen);
        diagram.emphasise(witnesses, Emphasis::Witness);
        diagram.square(cell).notes = notes;
        diagram
    }

    /// A shared blank, with a witness for each digit that only one of its `grids` rules out.
    pub(super) fn of_shared_cell(board: &Board, cell: Cell, grids: [usize; 2], narrator: Narrator) -> Self {
        let figure = narrator.figure;
        let focus = cells_of(units_through(figure, &grids, cell));
        let (puzzle, window) = (board.puzzle(), Window::around(figure, focus.iter().copied()));
        let mut diagram = Self::new(puzzle, |cell| board.digit(cell), &grids, window, marks_within_figure(puzzle));
        diagram.shade(&focus);
        diagram.emphasise([cell], Emphasis::Target);
        diagram.list_allowances(board, cell, &grids, narrator);
        let [first, second] = grids.map(|grid| board.allowed_in(grid, cell));
        let holder = |digit| focus.iter().copied().find(|&peer| board.digit(peer) == Some(digit));
        diagram.emphasise(((first | second) - (first & second)).into_iter().filter_map(holder), Emphasis::Witness);
        diagram
    }

    /// How much there is to look at.
    pub(super) fn clutter(&self) -> usize {
        self.squares.iter().map(|square| 1 + usize::from(square.digit.is_some()) + square.notes.len()).sum()
    }

    fn new(
        puzzle: &Puzzle,
        digit: impl Fn(Cell) -> Option<Digit>,
        grids: &[usize],
        window: Window,
        mut marks: Vec<Mark>,
    ) -> Self {
        let figure = puzzle.figure();
        let is_framed = marks.iter().any(|mark| mark.layer == Layer::Under);
        crop(&mut marks, figure, window);
        let (has_blocks, (rows, columns)) = (figure.shape().has_blocks(), figure.shape().grid_lengths());
        let sums = u8::from(has_blocks);
        let grids = grids.iter().map(|&grid| &figure.grids()[grid]);
        let is_drawn =
            |&cell: &Cell| window.contains(figure.position(cell)) && grids.clone().any(|grid| grid.contains(cell));
        let square = |cell| Square {
            cell,
            at: spot(figure.position(cell)),
            digit: digit(cell),
            notes: DigitSet::EMPTY,
            struck: DigitSet::EMPTY,
            shaded: false,
            tinted: marks.iter().any(|mark| mark.role == Role::Unit && mark.cells.contains(&cell)),
            wedged: false,
            emphasis: None,
        };
        Self {
            window,
            squares: figure.cells().filter(is_drawn).map(square).collect(),
            grids: grids.map(|grid| spot(grid.origin).map(|line| line - sums)).collect(),
            grid_size: [rows + sums, columns + sums],
            inset: Rulings::inset_of(figure),
            has_blocks,
            box_size: [figure.shape().box_height, figure.shape().box_width],
            has_boxes: figure.shape().units.contains(&UnitKind::Box),
            has_corner_labels: puzzle.rules().iter().any(|rule| rule.drawn().labels().in_corners),
            is_framed,
            marks,
            rays: Vec::new(),
            brackets: Vec::new(),
            meanings: BTreeMap::new(),
            ties: Vec::new(),
            allowances: Vec::new(),
        }
    }

    fn square(&mut self, cell: Cell) -> &mut Square {
        self.squares.iter_mut().find(|square| square.cell == cell).expect("the window holds every cell of its step")
    }

    pub fn shade(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.square(cell).shaded = true);
    }

    pub fn emphasise(&mut self, cells: impl IntoIterator<Item = Cell>, emphasis: Emphasis) {
        cells.into_iter().for_each(|cell| self.square(cell).emphasis = Some(emphasis));
    }

    fn write_notes(&mut self, moment: &Moment, scene: &Scene) {
        for &(cell, struck) in moment.struck() {
            self.square(cell).struck = struck;
        }
        for square in &mut self.squares {
            if scene.noted.contains(&square.cell) || !square.struck.is_empty() {
                square.notes = moment.board.candidates(square.cell) & scene.digits;
            }
        }
    }

    /// Crosses the other blanks of a hidden single's unit, each at the end of a ray if a witness is in line with it.
    fn block_rivals(&mut self, figure: &Figure, step: &Step) {
        let witnesses = step.witnesses.iter().map(|&witness| spot(figure.position(witness)));
        for square in self.squares.iter_mut().filter(|square| square.shaded && square.digit.is_none()) {
            square.emphasis = Some(Emphasis::Blocked);
            let in_line = witnesses.clone().find(|&[row, column]| row == square.at[0] || column == square.at[1]);
            let diagonals = figure.units_of(square.cell).filter(|unit| unit.kind == UnitKind::Diagonal);
            let on_diagonal = diagonals.flat_map(|unit| &unit.cells).find(|cell| step.witnesses.contains(cell));
            let in_line = in_line.or(on_diagonal.map(|&witness| spot(figure.position(witness))));
            // Across two grids, a visible line need not be a unit.
            self.rays.extend(in_line.filter(|_| step.grids.len() == 1).map(|witness| [witness, square.at]));
        }
    }

    fn list_allowances(&mut self, board: &Board, cell: Cell, grids: &[usize], narrator: Narrator) {
        let allowance = |&grid| Allowance { in_grid: narrator.in_grid(grid), digits: board.allowed_in(grid, cell) };
        self.allowances = grids.iter().map(allowance).collect();
    }
}

/// Leaves out the marks that say nothing of the cells in `window`, and those that would mislead if they were cut off.
fn crop(marks: &mut Vec<Mark>, figure: &Figure, window: Window) {
    let is_shown = |&cell: &Cell| window.contains(figure.position(cell));
    // A cage that is cut off lies open, but nothing would show that of a run, and half a sign would be a stray line.
    let must_be_whole = figure.shape().tiling != Tiling::Joined;
    marks.retain(|mark| match mark.shape {
        _ if mark.role == Role::Unit || mark.cells.is_empty() => true,
        Shape::Text { row, column, .. } if !window.contains(Position { row, column }) => false,
        _ if must_be_whole => mark.cells.iter().all(is_shown),
        _ => mark.cells.iter().any(is_shown),
    });
}

pub(super) fn spot(Position { row, column }: Position) -> Spot {
    [row, column]
}
