//! The sizes within one grid, in points.

use serde::Serialize;

use crate::book::file::MILLIMETRE;
use crate::marks::{Rulings, Side};
use crate::model::Variant;

const LARGEST_CELL: f64 = 19.0 * MILLIMETRE;
const LARGEST_CELL_OF_SMALL_GRID: f64 = 26.0 * MILLIMETRE;

// Type sizes as shares of a cell.
const LARGEST_DIGIT: f64 = 0.72;
const CLUE: f64 = 0.46;
const CORNER_LABEL: f64 = 0.25;
/// A larger label would touch the digit in its cell.
const LARGEST_CORNER_LABEL: f64 = 0.31;
const SUM_IN_BLOCK: f64 = 0.34;
/// A larger sum would touch the diagonal of its block.
const LARGEST_SUM_IN_BLOCK: f64 = 0.42;

/// The share of a cell's width that a label in its corner may take, and keep clear of the walls.
const WIDEST_CORNER_LABEL: f64 = 0.84;
/// The width of each character of such a label at its narrowest, in its type size.
const LABEL_CHARACTER: f64 = 0.58;

/// The space between a figure and the clues outside it, in cells.
const CLUE_CLEARANCE: f64 = 0.3;
/// The width of a clue of two digits, in its type size.
const CLUE_WIDTH: f64 = 1.3;
/// The share of a cell that a clue may take, and still stand apart from its neighbours.
const WIDEST_CLUE: f64 = 0.85;

/// A figure of more cells across is drawn with smaller ones.
pub(super) const SMALL_FIGURE: usize = 12;

/// Whether its grids are of the sizes that children solve, which get large cells.
pub(crate) fn has_small_grids(variant: Variant) -> bool {
    variant.figure().size() <= 6
}

/// The least cell whose corner holds so many characters on one line, in their type size.
pub(super) fn cell_for_label(characters: usize) -> f64 {
    characters as f64 * LABEL_CHARACTER / WIDEST_CORNER_LABEL
}

/// The room that a variant takes, in and around its cells.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// The width and the height of the figure, in cells. Where they stand apart, it ends with the outer squares.
    figure: [f64; 2],
    /// The share of a cell that its square takes.
    pub square: f64,
    /// Whether clues stand to the left or above, and whether to the right or below. Either takes room on both its sides.
    bands: [bool; 2],
    /// The type size of the labels within the figure, in cells, if it has any.
    label: Option<f64>,
    /// A digit's type size, in cells.
    digit: f64,
    /// The least cell in which everything can be read, in the least type size.
    pub least_cell: f64,
    /// In points.
    largest_cell: f64,
    /// The height of the plan under the figure, in cells.
    pub plan: f64,
}

impl Room {
    /// The room for a variant without its labels. Numbers of two figures are smaller, and need more of a cell.
    pub fn bare(variant: Variant) -> Self {
        let figure = variant.figure();
        let (digit, least_cell) = if figure.size() > 9 { (0.52, 1.0 / 0.6) } else { (0.6, 0.0) };
        let gap = 2.0 * Rulings::inset_of(figure);
        Self {
            figure: [figure.width(), figure.height()].map(|cells| cells as f64 - gap),
            square: 1.0 - gap,
            bands: [false; 2],
            label: None,
            digit: digit * (1.0 - gap),
            least_cell,
            largest_cell: if has_small_grids(variant) { LARGEST_CELL_OF_SMALL_GRID } else { LARGEST_CELL },
            plan: 0.0,
        }
    }

    pub fn of(variant: Variant) -> Self {
        let mut room =
            Self { plan: if variant.figure().has_deep_overlaps() { 2.0 } else { 0.0 }, ..Self::bare(variant) };
        for labels in variant.rules().iter().map(|rule| rule.drawn().labels()) {
            for side in labels.outside {
                room.bands[usize::from(matches!(side, Side::Right | Side::Bottom))] = true;
                room.least_cell = room.least_cell.max(CLUE_WIDTH / WIDEST_CLUE);
            }
            if labels.in_corners {
                // The digits are smaller, to stay clear of the labels.
                (room.label, room.digit) = (Some(CORNER_LABEL), 0.48);
                room.least_cell = room.least_cell.max(1.0 / LARGEST_CORNER_LABEL);
            }
        }
        if variant.figure().shape().has_blocks() {
            (room.label, room.least_cell) = (Some(SUM_IN_BLOCK), 1.0 / LARGEST_SUM_IN_BLOCK);
        }
        room
    }

    /// The same, where the longest label in the corner of a cell has so many characters. The last of them, which is a
    /// target's operator, may stand under the others.
    pub fn with_label(self, characters: usize) -> Self {
        Self { least_cell: self.least_cell.max(cell_for_label(characters.saturating_sub(1))), ..self }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Metrics {
    pub(super) cell: f64,
    /// The width and the height of the figure, without its clues.
    #[serde(skip)]
    pub(super) figure: [f64; 2],
    digit: f64,
    clue: f64,
    /// The room for clues, to the left and above.
    pub(super) band: f64,
    /// The same to the right and below.
    pub(super) far_band: f64,
    /// The type size of the labels in the corners of cells or in blocks, if there are any.
    pub(super) label: Option<f64>,
    /// The room for a plan of the grids, below.
    pub(super) plan: f64,
}

impl Metrics {
    /// For an image that holds nothing else, of a puzzle whose `longest_label` has so many characters.
    pub fn alone(variant: Variant, longest_label: usize) -> Self {
        let usual: f64 = if variant.figure().side() > SMALL_FIGURE { 24.0 } else { 32.0 };
        // Labels are no smaller than in the usual cell, however long they are.
        let cell = usual.max((cell_for_label(longest_label) * CORNER_LABEL * usual).ceil());
        Self::with_cell(Room::of(variant), cell, 0.0)
    }

    /// The grid that, with its clues, fills this width or height, or the least in which its rules can be read.
    pub fn about(variant: Variant, longest_label: usize, space: [f64; 2], least_type: f64) -> Self {
        let room = Room::of(variant).with_label(longest_label);
        let cell = Self::within(room, space, least_type).cell;
        Self::with_cell(room, cell.max(room.least_cell * least_type), least_type)
    }

    fn with_cell(room: Room, cell: f64, least_type: f64) -> Self {
        let type_size = |share: f64| (share * cell).max(least_type);
        let clue = type_size(CLUE);
        let [band, far_band] = room.bands.map(|has| if has { CLUE_CLEARANCE * cell + CLUE_WIDTH * clue } else { 0.0 });
        Self {
            cell,
            figure: room.figure.map(|cells| cells * cell),
            digit: type_size(room.digit),
            clue,
            band,
            far_band,
            label: room.label.map(type_size),
            plan: room.plan * cell,
        }
    }

    /// The largest grid that, with its clues and plan, fits this width and height.
    fn within(room: Room, [width, height]: [f64; 2], least_type: f64) -> Self {
        let bands: f64 = room.bands.map(f64::from).iter().sum();
        let ([across, down], clues) = (room.figure.map(|cells| cells + bands * CLUE_CLEARANCE), bands * CLUE_WIDTH);
        let fitting =
            |length: f64, cells: f64| (length / (cells + clues * CLUE)).min((length - clues * least_type) / cells);
        let cell = fitting(width, across).min(fitting(height / (1.0 + room.plan / down), down));
        // A long label may need more than the cell that is otherwise large enough.
        let largest = room.largest_cell.max((room.least_cell * least_type).ceil());
        // Whole twentieths of a point keep the numbers in the PDF short.
        Self::with_cell(room, (cell.min(largest) * 20.0).floor() / 20.0, least_type)
    }

    /// The same, if it can be read.
    pub(super) fn legible(room: Room, space: [f64; 2], least_type: f64) -> Option<Self> {
        Some(Self::within(room, space, least_type))
            .filter(|metrics| metrics.digit <= LARGEST_DIGIT * room.square * metrics.cell)
            .filter(|metrics| metrics.cell >= room.least_cell * least_type)
    }

    /// The width and the height of the figure with its clues, but without its plan.
    pub(super) fn with_clues(&self) -> [f64; 2] {
        self.figure.map(|length| self.band + length + self.far_band)
    }

    /// The same grid, with more room to its left and above it.
    pub(super) fn with_wider_band(self, more: f64) -> Self {
        Self { band: self.band + more, ..self }
    }
}
