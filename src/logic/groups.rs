//! What follows from the way that regions and windows lie across the rows and columns, before any digit is placed.

use std::cmp::Reverse;

use crate::model::{Cell, Figure, Unit, UnitId, UnitKind};

/// The most leftovers on each side that a person keeps in mind.
const MOST_LEFTOVERS: usize = 5;

/// It is empty for a figure with neither regions nor windows.
#[derive(Debug)]
pub(super) struct Groups {
    /// The smallest first.
    pub leftovers: Vec<Leftovers>,
    pub hidden_windows: Vec<HiddenWindow>,
}

/// Some neighbouring lines, set against as many regions. Both hold each digit equally often, so the cells that only
/// the lines have hold the same digits as those that only the regions have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leftovers {
    pub lines: Vec<UnitId>,
    /// In the lines, but in none of the regions.
    pub innies: Vec<Cell>,
    /// In the regions, but in none of the lines.
    pub outies: Vec<Cell>,
}

/// Cells that the windows leave over, which hold every digit once as a window does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HiddenWindow {
    /// Where some rows cross as many columns, in reading order.
    pub cells: Vec<Cell>,
}

impl Groups {
    pub fn new(figure: &Figure) -> Self {
        Self { leftovers: Leftovers::all(figure), hidden_windows: HiddenWindow::all(figure) }
    }
}

impl Leftovers {
    fn all(figure: &Figure) -> Vec<Self> {
        let regions = figure.units_of_kind(0, UnitKind::Region);
        // One line against one region is pointing or claiming.
        let runs = |lines| (2..=regions.len() / 2).flat_map(move |length| <[Unit]>::windows(lines, length));
        let mut all: Vec<_> =
            figure.lines(0).chunks(figure.size()).flat_map(runs).map(|lines| Self::new(lines, regions)).collect();
        all.retain(|leftovers| (1..=MOST_LEFTOVERS).contains(&leftovers.innies.len()));
        all.sort_by_key(|leftovers| (leftovers.innies.len(), leftovers.lines.len()));
        all
    }

    /// Against the regions that have most cells in the lines.
    fn new(lines: &[Unit], regions: &[Unit]) -> Self {
        let in_lines: Vec<_> = lines.iter().flat_map(|line| line.cells.iter().copied()).collect();
        let mut regions = Vec::from_iter(regions);
        regions.sort_by_cached_key(|region| Reverse(region.cells.iter().filter(|c| in_lines.contains(c)).count()));
        let in_regions: Vec<_> = regions[..lines.len()].iter().flat_map(|unit| unit.cells.iter().copied()).collect();
        let only = |these: &[Cell], others: &[Cell]| {
            let mut cells: Vec<_> = these.iter().copied().filter(|cell| !others.contains(cell)).collect();
            cells.sort();
            cells
        };
        Self {
            lines: lines.iter().map(|line| line.id).collect(),
            innies: only(&in_lines, &in_regions),
            outies: only(&in_regions, &in_lines),
        }
    }
}

impl HiddenWindow {
    /// The rows of two windows hold each digit three times, and the windows take two of those. The same goes for
    /// columns, and the cells in neither take what is left of the grid.
    fn all(figure: &Figure) -> Vec<Self> {
        let windows = figure.units_of_kind(0, UnitKind::Window);
        if windows.is_empty() {
            return Vec::new();
        }
        // The first window that the cell's row meets, and the first that its column meets.
        let bands = |&cell: &Cell| {
            let meets = |line: &Unit| windows.iter().position(|unit| unit.cells.iter().any(|c| line.cells.contains(c)));
            Vec::from_iter(figure.units_of(cell).filter(|unit| unit.kind.is_line()).map(meets))
        };
        let mut outside: Vec<_> = figure.cells().map(|cell| (bands(&cell), cell)).collect();
        outside.retain(|(bands, _)| bands.contains(&None));
        outside.sort();
        let groups = outside.chunk_by(|a, b| a.0 == b.0).rev();
        groups.map(|group| Self { cells: group.iter().map(|&(_, cell)| cell).collect() }).collect()
    }
}
