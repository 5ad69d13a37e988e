//! Which cells the diagram of a step shows, and which of them it picks out.

use super::window::Window;
use super::{cage, chain, sandwich, units};
use crate::language::Moment;
use crate::logic::{Grounds, NotesUsed, Technique};
use crate::model::{Cell, DigitSet, Figure, Unit};

pub(super) struct Scene {
    pub window: Window,
    /// The grids that are drawn.
    pub grids: Vec<usize>,
    pub shaded: Vec<Cell>,
    pub witnesses: Vec<Cell>,
    /// The cells whose notes are shown, besides those that lose some.
    pub noted: Vec<Cell>,
    /// The digits whose notes are shown.
    pub digits: DigitSet,
    /// A cell of each cage that is drawn.
    pub caged: Vec<Cell>,
}

impl Scene {
    pub fn of(moment: &Moment) -> Self {
        match &moment.step.grounds {
            Grounds::Units if moment.step.technique == Technique::XyzWing => chain::scene(moment),
            Grounds::Units => Self::around(moment, focus(moment)),
            grounds @ Grounds::Clue(_) => match (grounds.sandwich(), grounds.cage(), grounds.area_totals()) {
                (Some(ways), ..) => sandwich::scene(moment, ways),
                (_, Some(ways), _) => cage::cage_scene(moment, ways),
                (.., Some(totals)) => cage::run_scene(moment, totals),
                _ => Self::around(moment, moment.area().into_iter().collect()),
            },
            Grounds::Leftovers(sides) => units::leftovers_scene(moment, sides),
            Grounds::Chain(_) => chain::scene(moment),
            Grounds::Supposition(supposition) => sandwich::crossing_scene(moment, supposition),
            Grounds::HiddenWindow(window) => Self::around(moment, window.cells.clone()),
        }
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
            digits: noted_digits(moment),
            caged: window.cells(figure).collect(),
        }
    }
}

pub(super) fn cells_of<'a>(units: impl IntoIterator<Item = &'a Unit>) -> Vec<Cell> {
    units.into_iter().flat_map(|unit| unit.cells.iter().copied()).collect()
}

pub(super) fn units_through<'a>(figure: &'a Figure, grids: &'a [usize], cell: Cell) -> impl Iterator<Item = &'a Unit> {
    grids.iter().flat_map(move |&grid| figure.units_in(grid, cell))
}

/// The step's units, unless it reasons from the peers of a cell.
fn focus(moment: &Moment) -> Vec<Cell> {
    let Moment { board, step } = moment;
    if let (Technique::NakedSingle | Technique::SharedCell, Some((cell, _))) = (step.technique, moment.placed()) {
        [cells_of(units_through(board.figure(), &step.grids, cell)), board.group_cells(cell).collect()].concat()
    } else if step.technique == Technique::XyWing {
        step.witnesses.clone()
    } else {
        cells_of(moment.units())
    }
}

/// The digits whose notes matter to a step.
fn noted_digits(moment: &Moment) -> DigitSet {
    match moment.step.technique.notes_used() {
        NotesUsed::None => DigitSet::EMPTY,
        NotesUsed::OfItsDigits => moment.step.digits,
        NotesUsed::All => moment.board.figure().digits(),
    }
}
