//! Which cells the diagram of a step shows, and which of them it picks out.

use std::collections::BTreeMap;

use serde::Serialize;

use super::diagram::{Tie, TieKind};
use crate::language::Moment;
use crate::logic::{Grounds, Leftovers, NotesUsed, Technique};
use crate::marks::{self, Mark};
use crate::model::{Cell, DigitSet, Figure, Position, Puzzle, Shape, Unit};

pub(crate) struct Scene {
    pub window: Window,
    /// The grids that are drawn.
    pub grids: Vec<usize>,
    pub shaded: Vec<Cell>,
    pub witnesses: Vec<Cell>,
    /// The cells whose notes are shown, besides those that lose some.
    pub noted: Vec<Cell>,
    /// The digits whose notes are shown.
    pub digits: DigitSet,
    /// Those of the puzzle's marks that are drawn, as far as they lie in the window.
    pub marks: Vec<Mark>,
    /// Each leads from a witness to a cell that it blocks.
    pub rays: Vec<[Cell; 2]>,
    pub ties: Vec<Tie>,
    /// The ends of each bracket along a row or a column.
    pub brackets: Vec<[Cell; 2]>,
    /// The cells that have a wedge in their corner.
    pub wedged: Vec<Cell>,
    /// For "bracket" and "wedge", which mean what a rule makes them mean, the key of the phrase that explains each.
    pub meanings: BTreeMap<&'static str, &'static str>,
}

impl Scene {
    pub fn of(moment: &Moment) -> Self {
        let Moment { board, step } = moment;
        let of_rule = step.technique.rule().and_then(|rule| rule.taught().scene(moment));
        of_rule.unwrap_or_else(|| match &step.grounds {
            Grounds::Units if step.technique == Technique::XyzWing => Self::of_chain(moment),
            Grounds::Units if step.technique == Technique::XyWing => Self::around(moment, step.witnesses.clone()),
            Grounds::Units | Grounds::HiddenWindow(_) => Self::around(moment, moment.area().into_iter().collect()),
            Grounds::Chain(links) => Self {
                ties: Tie::along(board.figure(), links, &[TieKind::Strong, TieKind::Weak]),
                ..Self::of_chain(moment)
            },
            Grounds::Leftovers(sides) => Self::of_leftovers(moment, sides),
            Grounds::Clue(_) | Grounds::Supposition(_) => Self::of_clue(moment),
        })
    }

    /// The whole boxes that hold the step and these cells to shade.
    pub fn around(moment: &Moment, shaded: Vec<Cell>) -> Self {
        let (figure, step) = (moment.board.figure(), &moment.step);
        let mut cells = [&shaded[..], &step.witnesses].concat();
        cells.extend(moment.placed().map(|(cell, _)| cell));
        cells.extend(moment.struck().iter().map(|&(cell, _)| cell));
        if let (Technique::CarryOver, &[shared]) = (step.technique, &step.witnesses[..]) {
            // The same lines in the grid that the digit comes from, to show where one grid ends and the other begins.
            let lines = units_through(figure, &step.grids, shared);
            cells.extend(cells_of(lines.filter(|line| moment.units().any(|unit| unit.kind == line.kind))));
        }
        let window = Window::around(figure, cells).in_whole_boxes(figure);
        Self {
            window,
            grids: step.grids.clone(),
            noted: shaded.clone(),
            shaded,
            witnesses: step.witnesses.clone(),
            digits: match step.technique.notes_used() {
                NotesUsed::None => DigitSet::EMPTY,
                NotesUsed::OfItsDigits => step.digits,
                NotesUsed::All => figure.digits(),
            },
            marks: marks_within_figure(moment.board.puzzle()),
            rays: Vec::new(),
            ties: Vec::new(),
            brackets: Vec::new(),
            wedged: Vec::new(),
            meanings: BTreeMap::new(),
        }
    }

    /// A step of any rule, with the cells of its clue shaded.
    pub fn of_clue(moment: &Moment) -> Self {
        let mut scene = Self::around(moment, moment.area().into_iter().collect());
        scene.noted.extend(&scene.witnesses);
        moment.units().for_each(|line| scene.add_labels(moment.board.puzzle(), line));
        scene
    }

    /// Adds the labels that stand at the ends of a row or a column.
    pub fn add_labels(&mut self, puzzle: &Puzzle, line: &Unit) {
        self.marks
            .extend(marks::of(puzzle).into_iter().filter(|mark| stands_outside(mark) && *mark.cells == *line.cells));
    }

    /// A chain or a wing. The units of its strong links are shaded, and only its own cells show their notes.
    fn of_chain(moment: &Moment) -> Self {
        let figure = moment.board.figure();
        let mut scene = Self::around(moment, cells_of(moment.units()));
        scene.noted.clone_from(&scene.witnesses);
        // A struck note may see an end of the chain in a grid that no link runs through.
        for &(cell, _) in moment.struck() {
            for &end in &scene.witnesses {
                let joining =
                    Vec::from_iter(figure.grids_of(cell).filter(|&grid| figure.common_unit(grid, cell, end).is_some()));
                if !joining.iter().any(|grid| scene.grids.contains(grid)) {
                    scene.grids.extend(joining.first());
                }
            }
        }
        scene
    }

    /// The lines and all that sticks out of them, with both sides shaded.
    fn of_leftovers(moment: &Moment, sides: &Leftovers) -> Self {
        let shaded = [&sides.innies[..], &sides.outies].concat();
        let cells = cells_of(moment.units()).into_iter().chain(sides.outies.iter().copied());
        Self { window: Window::around(moment.board.figure(), cells), ..Self::around(moment, shaded) }
    }
}

/// Rows and columns of the whole figure, from 0. `bottom` and `right` lie just outside.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Window {
    pub top: u8,
    pub left: u8,
    pub bottom: u8,
    pub right: u8,
}

impl Window {
    pub fn whole(figure: &Figure) -> Self {
        Self { top: 0, left: 0, bottom: figure.height() as u8, right: figure.width() as u8 }
    }

    /// The smallest that holds `cells`, and in a kakuro the squares above and before them, where their sums may be.
    pub fn around(figure: &Figure, cells: impl IntoIterator<Item = Cell>) -> Self {
        let inside_out = Self { top: u8::MAX, left: u8::MAX, bottom: 0, right: 0 };
        let sums = u8::from(figure.shape().has_blocks());
        cells.into_iter().map(|cell| figure.position(cell)).fold(inside_out, |window, Position { row, column }| Self {
            top: window.top.min(row - sums),
            left: window.left.min(column - sums),
            bottom: window.bottom.max(row + 1),
            right: window.right.max(column + 1),
        })
    }

    /// Grown so that it cuts through no box, or in a Latin square through no row.
    pub fn in_whole_boxes(self, figure: &Figure) -> Self {
        if figure.shape().has_regions() || figure.shape().has_blocks() {
            return self;
        }
        let &Shape { box_height, box_width, .. } = figure.shape();
        Self {
            top: self.top / box_height * box_height,
            left: self.left / box_width * box_width,
            bottom: self.bottom.next_multiple_of(box_height),
            right: self.right.next_multiple_of(box_width),
        }
    }

    pub fn contains(self, Position { row, column }: Position) -> bool {
        (self.top..self.bottom).contains(&row) && (self.left..self.right).contains(&column)
    }

    pub fn height(self) -> usize {
        (self.bottom - self.top).into()
    }
}

fn stands_outside(mark: &Mark) -> bool {
    matches!(mark.shape, marks::Shape::Label { .. })
}

/// All the marks but the labels outside the figure, which a diagram shows only where its step uses them.
pub(super) fn marks_within_figure(puzzle: &Puzzle) -> Vec<Mark> {
    marks::of(puzzle).into_iter().filter(|mark| !stands_outside(mark)).collect()
}

pub(crate) fn cells_of<'a>(units: impl IntoIterator<Item = &'a Unit>) -> Vec<Cell> {
    units.into_iter().flat_map(|unit| unit.cells.iter().copied()).collect()
}

pub(super) fn units_through<'a>(figure: &'a Figure, grids: &'a [usize], cell: Cell) -> impl Iterator<Item = &'a Unit> {
    grids.iter().flat_map(move |&grid| figure.units_in(grid, cell))
}
