//! The search for the largest cell: over the ways to divide a page, and the places for captions.

use super::captions::{Captions, Places, QR_MODULE};
use super::metrics::Room;
use super::text::{Banner, BannerWords};
use super::{Layout, Metrics};
use crate::book::Sheet;
use crate::book::file::MILLIMETRE;
use crate::model::Variant;

pub(super) const LEAST_PUZZLE_CELL: f64 = 5.0 * MILLIMETRE;
pub(super) const MOST_A_PAGE: usize = 48;

const PUZZLE_GAP: f64 = 20.0;
const ANSWER_GAP: f64 = 14.0;
/// For answers whose outline has notches of three cells, in which a narrow gap would be lost.
const WIDE_ANSWER_GAP: f64 = 46.0;

/// Up to so many rows, a reader finds one without numbers along the edge.
pub(super) const ROWS_AT_A_GLANCE: usize = 9;
/// The room for those numbers, in their own type size.
const EDGE_NUMBER_BAND: f64 = 1.75;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Puzzle { has_hints: bool },
    Answer,
}

/// Grids of one variant that want a layout.
#[derive(Clone)]
pub(crate) struct Request {
    pub sheet: Sheet,
    pub variant: Variant,
    pub role: Role,
    pub captions: Captions,
    /// For a worksheet.
    pub banner: Option<BannerWords>,
}

/// What a layout has if it can, and gives up where its cells would be too small.
#[derive(Clone, Copy)]
struct Extras {
    gap: f64,
    edge_numbers: Option<f64>,
    /// The grid has its digits alone.
    bare: bool,
}

impl Request {
    /// The layout with the largest cells for this many grids a page, if they fit.
    pub(super) fn best(&self, per_page: usize) -> Option<Layout> {
        if per_page > MOST_A_PAGE {
            return None;
        }
        let banner = match &self.banner {
            Some(words) => Some(words.on(&self.sheet)?),
            None => None,
        };
        self.extras_to_try().into_iter().find_map(|extras| {
            // More columns help only where they save a row.
            let columns = (1..=per_page).filter(|columns| (columns - 1) * per_page.div_ceil(*columns) < per_page);
            let choices = columns.flat_map(|columns| self.captions.places().map(move |places| (columns, places)));
            let layouts =
                choices.filter_map(|(columns, places)| self.arrange(per_page, columns, places, extras, banner));
            layouts.reduce(|best, other| if other.metrics.cell > best.metrics.cell { other } else { best })
        })
    }

    /// The space that keeps neighbours clearly apart.
    pub(super) fn wanted_gap(&self) -> f64 {
        match self.role {
            Role::Puzzle { .. } => PUZZLE_GAP,
            Role::Answer if has_notches(self.variant) => WIDE_ANSWER_GAP,
            Role::Answer => ANSWER_GAP,
        }
    }

    /// The extras to try, from the most generous to the most sparing.
    fn extras_to_try(&self) -> Vec<Extras> {
        let plain = Extras { gap: self.wanted_gap(), edge_numbers: None, bare: false };
        match self.role {
            Role::Puzzle { has_hints: true } if self.variant.figure().side() > ROWS_AT_A_GLANCE => {
                vec![Extras { edge_numbers: Some(self.sheet.sizes.least_type), ..plain }, plain]
            }
            Role::Puzzle { .. } => vec![plain],
            Role::Answer if has_notches(self.variant) => {
                [plain.gap, (plain.gap + ANSWER_GAP) / 2.0, ANSWER_GAP].map(|gap| Extras { gap, ..plain }).into()
            }
            Role::Answer => vec![plain, Extras { bare: true, ..plain }],
        }
    }

    fn arrange(
        &self,
        per_page: usize,
        columns: usize,
        places: Places,
        Extras { gap, edge_numbers, bare }: Extras,
        banner: Option<Banner>,
    ) -> Option<Layout> {
        let Self { sheet, variant, captions, .. } = self;
        let (size, is_answer) = (sheet.sizes.small_type, self.role == Role::Answer);
        let rows = per_page.div_ceil(columns);
        let share = |room: f64, count: usize| (room + gap) / count as f64 - gap;
        let slot_width = share(sheet.text_width(), columns);
        let slot_height = share(sheet.text_height() - banner.map_or(0.0, |banner| banner.height), rows);

        let mut room = if bare { Room::bare(*variant) } else { Room::of(*variant) };
        if is_answer {
            room.plan = 0.0;
        }
        let edge = edge_numbers.map_or(0.0, |size| EDGE_NUMBER_BAND * size);
        let narrowest = captions.column(places, 0.0, size);
        let across = slot_width - narrowest.gutter - narrowest.width - edge;

        // A smaller grid may break its captions into more lines, which make it smaller still.
        let mut margins = captions.margins(places, slot_width, size)?;
        let (metrics, figure) = loop {
            let space = [across, slot_height - margins.head - margins.foot - edge];
            let metrics = Metrics::legible(*variant, room, space, sheet.sizes.least_type)?.with_wider_band(edge);
            let figure = variant.figure().side() as f64 * metrics.cell;
            let needed = captions.margins(places, figure, size)?;
            if needed.head <= margins.head && needed.foot <= margins.foot {
                break (metrics, figure);
            }
            margins = needed;
        };
        let column = captions.column(places, slot_width - metrics.band - figure - metrics.far_band, size);
        let has_room_to_write = is_answer || metrics.cell >= LEAST_PUZZLE_CELL;
        (has_room_to_write && captions.column_height(places, column, size)? <= figure).then(|| Layout {
            per_page,
            columns,
            rows,
            gap,
            start: 0,
            banner,
            width: metrics.band + figure + metrics.far_band + column.gutter + column.width,
            height: margins.head + metrics.band + figure + metrics.far_band + metrics.plan + margins.foot,
            margins,
            column,
            places,
            credit_width: captions.credit_width(places, figure, column, size),
            qr_module: QR_MODULE,
            edge_numbers,
            bare,
            metrics,
        })
    }
}

/// Whether its outline is not a square.
fn has_notches(variant: Variant) -> bool {
    variant.figure().cell_count() < variant.figure().side().pow(2)
}
