//! The sizes within one grid, in points.

use serde::Serialize;

use crate::book::file::MILLIMETRE;
use crate::book::pages::rule::Room;
use crate::model::Variant;

const LARGEST_CELL: f64 = 19.0 * MILLIMETRE;
const LARGEST_CELL_OF_SMALL_GRID: f64 = 26.0 * MILLIMETRE;

// Type sizes as shares of a cell.
const LARGEST_DIGIT: f64 = 0.72;
const CLUE: f64 = 0.46;

/// A figure of more cells across is drawn with smaller ones.
pub(super) const SMALL_FIGURE: usize = 12;

/// Whether its grids are of the sizes that children solve, which get large cells.
pub(crate) fn has_small_grids(variant: Variant) -> bool {
    variant.figure().size() <= 6
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Metrics {
    pub(super) cell: f64,
    digit: f64,
    clue: f64,
    /// The room for clues, to the left and above.
    pub(super) band: f64,
    /// The type size of labels within cells. Without one, their marks are left out too.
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
        let band = room.clue_clearance * cell + room.clue_width * clue;
        Self {
            cell,
            digit: type_size(room.digit),
            clue,
            band,
            label: room.label.map(type_size),
            plan: room.plan * cell,
        }
    }

    /// The largest grid that, with its clues and plan, fits this width and height.
    fn within(variant: Variant, room: Room, [width, height]: [f64; 2], least_type: f64) -> Self {
        let cells = variant.figure().side() as f64 + room.clue_clearance;
        let side = width.min(height / (1.0 + room.plan / cells));
        let largest = if has_small_grids(variant) { LARGEST_CELL_OF_SMALL_GRID } else { LARGEST_CELL };
        let cell = (side / (cells + room.clue_width * CLUE)).min((side - room.clue_width * least_type) / cells);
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
