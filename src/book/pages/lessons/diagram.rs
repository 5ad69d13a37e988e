//! A position cropped to what one step needs, with the marks that show its reason. `diagram.typ` draws it.

use serde::Serialize;

use super::chain::{Tie, TieKind};
use super::scene::{Scene, cells_of, units_through};
use super::window::Window;
use crate::language::{Moment, Narrator};
use crate::logic::{Board, Grounds, Step, Technique};
use crate::marks::Marks;
use crate::model::{Cell, Digit, DigitSet, Figure, Position, Puzzle, UnitKind};
use crate::rules::Constraint;

/// A row and a column of the whole figure, from 0.
pub(super) type Spot = [u8; 2];

#[derive(Serialize)]
pub(in crate::book) struct Diagram {
    pub(super) window: Window,
    /// The top-left cell of each grid that is drawn. Other grids are left out, even within the window.
    pub(super) grids: Vec<Spot>,
    /// The rows and columns of a box. With regions, it only gives the size of the grid.
    box_size: [u8; 2],
    pub(super) squares: Vec<Square>,
    /// Those of the constraints that matter to the step.
    pub(super) marks: Marks,
    /// Sandwich clues, each after the number of its row or column.
    pub(super) row_clues: Vec<[u8; 2]>,
    pub(super) column_clues: Vec<[u8; 2]>,
    /// From a witness to a cell that it blocks.
    pub(super) rays: Vec<[Spot; 2]>,
    /// The pairs of cells that can hold the 1 and the 9.
    pub(super) spans: Vec<[Spot; 2]>,
    /// The links of a chain.
    pub(super) ties: Vec<Tie>,
    /// For a shared cell, what each of its grids allows.
    pub(super) allowances: Vec<Allowance>,
}

#[derive(Serialize)]
pub(super) struct Square {
    #[serde(skip)]
    pub cell: Cell,
    pub at: Spot,
    pub digit: Option<Digit>,
    /// The candidates that matter to the step, the struck ones included.
    pub notes: DigitSet,
    pub struck: DigitSet,
    pub shaded: bool,
    /// A blank of a sandwich that can hold neither the 1 nor the 9.
    pub crustless: bool,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mark {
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

impl Diagram {
    /// The whole puzzle, as it is set.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let figure = puzzle.figure();
        let mut diagram = Self::of_figure(figure, &Board::new(puzzle), Window::around(figure, figure.cells()));
        figure.lines(0).iter().for_each(|line| diagram.add_clue(puzzle, line));
        diagram
    }

    /// The position after a run of steps, with the digits that it placed shaded.
    pub fn of_run(puzzle: &Puzzle, run: &[Moment]) -> Self {
        let figure = puzzle.figure();
        let placed = run.iter().filter_map(Moment::placed);
        // A cage's last cell follows from all of the cage.
        let cages = run.iter().filter_map(|moment| moment.step.grounds.cage()).flat_map(|cage| cage.cells.clone());
        let window = Window::around(figure, placed.clone().map(|(cell, _)| cell).chain(cages)).in_whole_boxes(figure);
        let mut diagram = Self::of_figure(figure, &run[0].board, window);
        for (cell, digit) in placed {
            let square = diagram.square(cell);
            (square.digit, square.shaded) = (Some(digit), true);
        }
        diagram
    }

    pub fn of_step(puzzle: &Puzzle, moment: &Moment, narrator: Narrator) -> Self {
        Self::of_scene(puzzle, moment, &Scene::of(moment), narrator)
    }

    pub(super) fn of_scene(puzzle: &Puzzle, moment: &Moment, scene: &Scene, narrator: Narrator) -> Self {
        let (figure, Moment { board, step }) = (narrator.figure, moment);
        let mut diagram = Self::new(figure, board, &scene.grids, scene.window);
        diagram.add_cages(puzzle, &scene.caged);
        diagram.shade(&scene.shaded);
        diagram.mark(scene.witnesses.iter().copied(), Mark::Witness);
        diagram.write_notes(moment, scene);
        if let Some((cell, digit)) = moment.placed() {
            diagram.mark([cell], Mark::Target);
            diagram.square(cell).digit = Some(digit);
            if matches!(step.technique, Technique::HiddenSingleBox | Technique::HiddenSingleLine) {
                diagram.block_rivals(figure, step);
            } else if step.technique == Technique::SharedCell {
                diagram.list_allowances(board, cell, &step.grids, narrator);
            }
        }
        match &step.grounds {
            Grounds::Clue(_) => step.grounds.sandwich().into_iter().for_each(|ways| diagram.add_sandwich(moment, ways)),
            Grounds::Supposition(supposition) => diagram.add_crossing(moment, supposition),
            Grounds::Chain(links) => diagram.tie(figure, links, &[TieKind::Strong, TieKind::Weak]),
            Grounds::Units | Grounds::Leftovers(_) | Grounds::HiddenWindow(_) => {}
        }
        diagram
    }

    /// A shared blank, with a witness for each digit that only one of its `grids` rules out.
    pub(super) fn of_shared_cell(board: &Board, cell: Cell, grids: [usize; 2], narrator: Narrator) -> Self {
        let figure = narrator.figure;
        let focus = cells_of(units_through(figure, &grids, cell));
        let mut diagram = Self::new(figure, board, &grids, Window::around(figure, focus.iter().copied()));
        diagram.shade(&focus);
        diagram.mark([cell], Mark::Target);
        diagram.list_allowances(board, cell, &grids, narrator);
        let [first, second] = grids.map(|grid| board.allowed_in(grid, cell));
        let holder = |digit| focus.iter().copied().find(|&peer| board.digit(peer) == Some(digit));
        diagram.mark(((first | second) - (first & second)).into_iter().filter_map(holder), Mark::Witness);
        diagram
    }

    /// How much there is to look at.
    pub(super) fn clutter(&self) -> usize {
        self.squares.iter().map(|square| 1 + usize::from(square.digit.is_some()) + square.notes.len()).sum()
    }

    fn of_figure(figure: &Figure, board: &Board, window: Window) -> Self {
        let mut diagram = Self::new(figure, board, &Vec::from_iter(0..figure.grids().len()), window);
        diagram.add_cages(board.puzzle(), &Vec::from_iter(window.cells(figure)));
        diagram
    }

    fn new(figure: &Figure, board: &Board, grids: &[usize], window: Window) -> Self {
        let grids = grids.iter().map(|&grid| &figure.grids()[grid]);
        let is_drawn =
            |&cell: &Cell| window.contains(figure.position(cell)) && grids.clone().any(|grid| grid.contains(cell));
        let square = |cell| Square {
            cell,
            at: spot(figure.position(cell)),
            digit: board.digit(cell),
            notes: DigitSet::EMPTY,
            struck: DigitSet::EMPTY,
            shaded: false,
            crustless: false,
            mark: None,
        };
        Self {
            window,
            squares: figure.cells().filter(is_drawn).map(square).collect(),
            grids: grids.map(|grid| spot(grid.origin)).collect(),
            box_size: [figure.shape().box_height, figure.shape().box_width],
            marks: Marks::new(figure, []),
            row_clues: Vec::new(),
            column_clues: Vec::new(),
            rays: Vec::new(),
            spans: Vec::new(),
            ties: Vec::new(),
            allowances: Vec::new(),
        }
    }

    pub(super) fn square(&mut self, cell: Cell) -> &mut Square {
        self.squares.iter_mut().find(|square| square.cell == cell).expect("the window holds every cell of its step")
    }

    fn shade(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.square(cell).shaded = true);
    }

    fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) {
        cells.into_iter().for_each(|cell| self.square(cell).mark = Some(mark));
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
            square.mark = Some(Mark::Blocked);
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

    /// Draws the cages that hold any of `cells`.
    fn add_cages(&mut self, puzzle: &Puzzle, cells: &[Cell]) {
        let is_drawn = |constraint: &&Constraint| match constraint {
            Constraint::Cage(cage) => cage.cells.iter().any(|cell| cells.contains(cell)),
            Constraint::Sandwich(_) => false,
        };
        self.marks = Marks::new(puzzle.figure(), puzzle.constraints().iter().filter(is_drawn));
    }
}

pub(super) fn spot(Position { row, column }: Position) -> Spot {
    [row, column]
}
