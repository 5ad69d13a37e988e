//! Grids of any sizes, flowed in their order into rows, and the rows into pages.
//!
//! Each grid takes the share of a page that it would have among its own kind. A row has the columns of its widest grid
//! and the height of its tallest, so unlike grids line up, and no page holds more than their counts allow.

use serde::Serialize;

use super::Layout;
use super::captions::Area;
use crate::book::Sheet;

/// Shares of a page are summed as floats, and three thirds must fit.
const WHOLE_PAGE: f64 = 1.0 + 1e-9;

/// The place of one grid, in points from the top left of the text area.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Slot {
    /// Counted from the flow's first page.
    #[serde(skip)]
    pub page: usize,
    /// The grid with its caption.
    #[serde(skip)]
    pub area: Area,
    /// The corner of the band for the grid's clues.
    x: f64,
    y: f64,
    /// Halfway to its neighbour on the left, if it has one.
    divide: Option<f64>,
}

#[derive(Clone)]
struct Row<'a>(Vec<&'a Layout>);

#[derive(Default)]
struct Page<'a>(Vec<Row<'a>>);

/// A slot for each of these grids.
pub(crate) fn flow<'a>(sheet: &Sheet, grids: impl IntoIterator<Item = &'a Layout>) -> Vec<Slot> {
    let mut pages: Vec<Page> = Vec::new();
    for grid in grids {
        if !pages.last_mut().is_some_and(|page| page.take(grid)) {
            pages.push(Page(vec![Row(vec![grid])]));
        }
    }
    let slots = |(number, page): (usize, &Page)| page.slots(sheet, number, number + 1 == pages.len());
    pages.iter().enumerate().flat_map(slots).collect()
}

impl Row<'_> {
    fn columns(&self) -> usize {
        self.0.iter().map(|grid| grid.columns).min().unwrap_or(1)
    }

    fn most(&self, measure: impl Fn(&Layout) -> f64) -> f64 {
        self.0.iter().map(|grid| measure(grid)).fold(0.0, f64::max)
    }

    /// Its share of the page's height.
    fn share(&self) -> f64 {
        self.most(|grid| 1.0 / grid.rows as f64)
    }
}

impl<'a> Page<'a> {
    /// Adds the grid to the last row or else under it, and says whether either had room.
    fn take(&mut self, grid: &'a Layout) -> bool {
        if self.fullness() + 1.0 / grid.per_page as f64 > WHOLE_PAGE {
            return false;
        }
        let height = self.share();
        if let Some(last) = self.0.last_mut() {
            let longer = Row([&last.0[..], &[grid]].concat());
            if longer.0.len() <= longer.columns() && height - last.share() + longer.share() <= WHOLE_PAGE {
                *last = longer;
                return true;
            }
        }
        let row = Row(vec![grid]);
        let has_room = height + row.share() <= WHOLE_PAGE;
        self.0.extend(has_room.then_some(row));
        has_room
    }

    /// How much of their counts a page its grids have used up.
    fn fullness(&self) -> f64 {
        self.0.iter().flat_map(|row| &row.0).map(|grid| 1.0 / grid.per_page as f64).sum()
    }

    fn share(&self) -> f64 {
        self.0.iter().map(Row::share).sum()
    }

    fn slots(&self, sheet: &Sheet, page: usize, is_last: bool) -> Vec<Slot> {
        // Rows stand where they would on a full page, so that a part-filled one lines up with the page facing it.
        let last = &self.0[self.0.len() - 1];
        let missing = ((WHOLE_PAGE - self.share()) / last.share()) as usize;
        let rows = self.0.iter().chain([last].repeat(missing));
        let heights = Vec::from_iter(rows.map(|row| row.most(|grid| grid.height)));
        let banner = last.most(|grid| grid.banner.as_ref().map_or(0.0, |banner| banner.height));
        let room = sheet.text_height() - banner - last.most(|grid| grid.strip.height());
        let tops = spread(&heights, room, last.most(|grid| grid.row_gap));

        let mut slots = Vec::new();
        for (index, (row, top)) in self.0.iter().zip(tops).enumerate() {
            let (width, columns) = (row.most(|grid| grid.width), row.columns());
            let lefts = spread(&vec![width; columns], sheet.text_width(), row.most(|grid| grid.extras.gap));
            let pitch = lefts.get(1).map_or(0.0, |second| second - lefts[0]);
            // A short row is centred, unless it is short only because the grids have run out.
            let has_run_out = is_last && index + 1 == self.0.len() && self.fullness() < 2.0 - WHOLE_PAGE;
            let indent = if has_run_out { 0.0 } else { (columns - row.0.len()) as f64 * pitch / 2.0 };
            for (column, (grid, left)) in row.0.iter().zip(lefts).enumerate() {
                let (x, y) = (indent + left + (width - grid.width) / 2.0, banner + top);
                slots.push(Slot {
                    page,
                    area: Area { x, y, width: grid.width, height: grid.height },
                    x: x + grid.caption.left,
                    y: y + grid.caption.head,
                    divide: (column > 0).then_some(indent + left - (pitch - width) / 2.0),
                });
            }
        }
        slots
    }
}

/// Where things of these sizes start, when they are spread over `room`.
///
/// The outer gaps are half as wide as the inner ones, but they give way before an inner one goes under `gap`.
fn spread(sizes: &[f64], room: f64, gap: f64) -> Vec<f64> {
    let (count, spare) = (sizes.len() as f64, room - sizes.iter().sum::<f64>());
    let inner = (spare / count).max(gap).min(spare / (count - 1.0).max(1.0));
    let mut next = (spare - (count - 1.0) * inner) / 2.0;
    let start = |size: &f64| {
        let start = next;
        next += size + inner;
        start
    };
    sizes.iter().map(start).collect()
}
