//! The sizes within one grid, in points.

use serde::Serialize;

use crate::book::file::MILLIMETRE;
use crate::marks::Side;
use crate::model::Variant;

const LARGEST_CELL: f64 = 19.0 * MILLIMETRE;
const LARGEST_CELL_OF_SMALL_GRID: f64 = 26.0 * MILLIMETRE;

// Type sizes as shares of a cell.
const LARGEST_DIGIT: f64 = 0.72;
const CLUE: f64 = 0.46;
const CORNER_LABEL: f64 = 0.25;
/// A larger label would touch the digit in its cell.
const LARGEST_CORNER_LABEL: f64 = 0.31;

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

/// The room that a variant takes, in and around its cells.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// Whether clues stand to the left or above, and whether to the right or below. A grid with its clues is square.
    bands: [bool; 2],
    has_corner_labels: bool,
    /// A digit's type size, in cells.
    digit: f64,
    /// The least cell in which everything can be read, in the least type size.
    pub least_cell: f64,
    /// The height of the plan under the figure, in cells.
    pub plan: f64,
}

impl Room {
    /// The room for a variant without its labels. Numbers of two figures are smaller, and need more of a cell.
    pub fn bare(variant: Variant) -> Self {
        let (digit, least_cell) = if variant.figure().size() > 9 { (0.52, 1.0 / 0.6) } else { (0.6, 0.0) };
        Self { bands: [false; 2], has_corner_labels: false, digit, least_cell, plan: 0.0 }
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
                (room.has_corner_labels, room.digit) = (true, 0.48);
                room.least_cell = room.least_cell.max(1.0 / LARGEST_CORNER_LABEL);
            }
        }
        room
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Metrics {
    pub(super) cell: f64,
    digit: f64,
    clue: f64,
    /// The room for clues, to the left and above.
    pub(super) band: f64,
    /// The same to the right and below.
    pub(super) far_band: f64,
    /// The type size of labels in the corners of cells, if there are any.
    pub(super) label: Option<f64>,
    /// The room for a plan of the grids, below.
    pub(super) plan: f64,
}

impl Metrics {
    /// For an image that holds nothing else.
    pub fn alone(variant: Variant) -> Self {
        Self::with_cell(Room::of(variant), if variant.figure().side() > SMALL_FIGURE { 24.0 } else { 32.0 }, 0.0)
    }

    /// The grid that, with its clues, fills a square of this side, or the least in which its rules can be read.
    pub fn about(variant: Variant, side: f64, least_type: f64) -> Self {
        let room = Room::of(variant);
        let cell = Self::within(variant, room, [side; 2], least_type).cell;
        Self::with_cell(room, cell.max(room.least_cell * least_type), least_type)
    }

    fn with_cell(room: Room, cell: f64, least_type: f64) -> Self {
        let type_size = |share: f64| (share * cell).max(least_type);
        let clue = type_size(CLUE);
        let [band, far_band] = room.bands.map(|has| if has { CLUE_CLEARANCE * cell + CLUE_WIDTH * clue } else { 0.0 });
        Self {
            cell,
            digit: type_size(room.digit),
            clue,
            band,
            far_band,
            label: room.has_corner_labels.then(|| type_size(CORNER_LABEL)),
            plan: room.plan * cell,
        }
    }

    /// The largest grid that, with its clues and plan, fits this width and height.
    fn within(variant: Variant, room: Room, [width, height]: [f64; 2], least_type: f64) -> Self {
        let bands: f64 = room.bands.map(f64::from).iter().sum();
        let (cells, clues) = (variant.figure().side() as f64 + bands * CLUE_CLEARANCE, bands * CLUE_WIDTH);
        let side = width.min(height / (1.0 + room.plan / cells));
        let largest = if has_small_grids(variant) { LARGEST_CELL_OF_SMALL_GRID } else { LARGEST_CELL };
        let cell = (side / (cells + clues * CLUE)).min((side - clues * least_type) / cells);
        // Whole twentieths of a point keep the numbers in the PDF short.
        Self::with_cell(room, (cell.min(largest) * 20.0).floor() / 20.0, least_type)
    }

    /// The same, if it can be read.
    pub(super) fn legible(variant: Variant, room: Room, space: [f64; 2], least_type: f64) -> Option<Self> {
        Some(Self::within(variant, room, space, least_type))
            .filter(|metrics| metrics.digit <= LARGEST_DIGIT * metrics.cell)
            .filter(|metrics| metrics.cell >= room.least_cell * least_type)
    }

    /// The same grid, with more room to its left and above it.
    pub(super) fn with_wider_band(self, more: f64) -> Self {
        Self { band: self.band + more, ..self }
    }
}
