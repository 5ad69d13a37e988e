//! The search for the best layout: over the ways to divide a page, and the places for captions.

use std::slice;

use super::banner::{Banner, BannerWords};
use super::captions::Compositor;
use super::metrics::Room;
use super::parts::Parts;
use super::places::Places;
use super::text::Ruler;
use super::{Layout, Metrics, Strip};
use crate::book::file::MILLIMETRE;
use crate::book::{CaptionPosition, Sheet};
use crate::model::Variant;

pub(super) const LEAST_PUZZLE_CELL: f64 = 5.0 * MILLIMETRE;
pub(super) const MOST_A_PAGE: usize = 48;

const PUZZLE_GAP: f64 = 20.0;
/// Between rows that a tight caption already parts, in ems of its type.
const TIGHT_ROW_GAP: f64 = 1.3;
const ANSWER_GAP: f64 = 14.0;
/// For answers whose outline has notches of three cells, in which a narrow gap would be lost.
const WIDE_ANSWER_GAP: f64 = 46.0;
/// Where squares stand apart, grids stand this many times further apart, so that two are not taken for one.
const GAP_AMONG_SQUARES: f64 = 2.0;

/// The shares of its worth that a layout loses for each line of its captions, and for lines wider than its grids.
const LINE_COST: f64 = 0.002;
const OVERHANG_COST: f64 = 0.1;
/// The same for each break in a column, since a narrow one with a word on each line looks cramped.
const BREAK_COST: f64 = 0.025;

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
pub(crate) struct Request<'a> {
    pub sheet: Sheet,
    pub ruler: &'a dyn Ruler,
    pub variant: Variant,
    pub role: Role,
    pub parts: Parts,
    /// Where the book file wants the title.
    pub position: Option<CaptionPosition>,
    /// For a worksheet.
    pub banner: Option<BannerWords<'a>>,
    pub strip: Strip,
    pub needs: Needs,
}

/// What is known of a request's puzzles, once there are any.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    /// The characters of the longest label in the corner of a cell.
    pub longest_label: usize,
    /// The number of a puzzle that needs as much room as any, for a refusal to name.
    pub puzzle: Option<usize>,
}

/// What a layout has if it can, and gives up where its cells would be too small.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extras {
    pub gap: f64,
    edge_numbers: Option<f64>,
    /// The grid has its digits alone.
    bare: bool,
    /// The caption has the part that can be spared.
    has_credit: bool,
}

/// The ways to divide a page into columns and rows for so many grids. More columns help only where they save a row.
pub(super) fn divisions(per_page: usize) -> impl Iterator<Item = [usize; 2]> + Clone {
    let all = (1..=per_page).map(move |columns| [columns, per_page.div_ceil(columns)]);
    all.filter(move |[columns, rows]| (columns - 1) * rows < per_page)
}

/// One of `count` equal parts of `room`, with a `gap` between them.
pub(super) fn share(room: f64, count: usize, gap: f64) -> f64 {
    (room + gap) / count as f64 - gap
}

/// The best layouts that divide a page alike and place their captions alike, each request with its `extras`.
pub(super) fn best_together(requests: &[Request], extras: &[Extras], per_page: usize) -> Option<Vec<Layout>> {
    let banner = |request: &Request| match request.banner {
        Some(words) => words.on(&request.sheet, request.ruler).map(Some),
        None => Some(None),
    };
    let banners = requests.iter().map(banner).collect::<Option<Vec<_>>>()?;
    let all_places = Places::all(requests, extras.iter().all(|extras| extras.has_credit));
    let (mut best, mut best_worth) = (None, 0.0);
    for division @ [columns, rows] in divisions(per_page) {
        // No caption leaves a larger grid than none does, which saves trying most places.
        let uncaptioned = |(request, &extras): (&Request, &Extras)| {
            let width = share(request.sheet.text_width(), columns, extras.gap);
            Some(request.grid_within(extras, [width, share(request.sheet.text_height(), rows, 0.0)])?.cell)
        };
        let Some(limit) = requests.iter().zip(extras).map(uncaptioned).sum::<Option<f64>>() else { continue };
        for &(places, liking) in &all_places {
            if liking * limit <= best_worth {
                break;
            }
            let layouts = requests.iter().zip(extras).zip(&banners);
            let layouts = layouts.map(|((it, &extras), banner)| it.arrange(per_page, division, places, extras, banner));
            let Some(layouts) = layouts.collect::<Option<Vec<_>>>() else { continue };
            let worth = liking * layouts.iter().map(Layout::worth).sum::<f64>();
            if worth > best_worth {
                (best, best_worth) = (Some(layouts), worth);
            }
        }
    }
    best
}

impl Layout {
    fn worth(&self) -> f64 {
        let overhang = if self.caption.overhangs { OVERHANG_COST } else { 0.0 };
        let lines =
            (1.0 - LINE_COST * self.caption.line_count as f64) * (1.0 - BREAK_COST * self.caption.breaks).max(0.1);
        self.metrics.cell * lines * (1.0 - overhang)
    }
}

impl Request<'_> {
    /// The best layout for this many grids a page, if they fit.
    pub(super) fn best(&self, per_page: usize) -> Option<Layout> {
        if per_page > MOST_A_PAGE {
            return None;
        }
        // An id is never broken, so it is left out where no place holds it whole.
        let uncredited = self.extras_to_try().into_iter().map(|extras| Extras { has_credit: false, ..extras });
        let mut all = self.extras_to_try().into_iter().chain(uncredited.filter(|_| self.parts.credit.is_some()));
        all.find_map(|extras| best_together(slice::from_ref(self), &[extras], per_page)?.pop())
    }

    /// The space that keeps neighbours clearly apart.
    pub(super) fn wanted_gap(&self) -> f64 {
        let gap = match self.role {
            Role::Puzzle { .. } => PUZZLE_GAP,
            Role::Answer if has_notches(self.variant) => WIDE_ANSWER_GAP,
            Role::Answer => ANSWER_GAP,
        };
        if Room::bare(self.variant).square < 1.0 { GAP_AMONG_SQUARES * gap } else { gap }
    }

    /// The extras to try, from the most generous to the most sparing.
    pub(super) fn extras_to_try(&self) -> Vec<Extras> {
        let plain = Extras { gap: self.wanted_gap(), edge_numbers: None, bare: false, has_credit: true };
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

    /// The largest grid that fits this width and height, if it can be read, and a puzzle also written in.
    pub(super) fn grid_within(&self, extras: Extras, space: [f64; 2]) -> Option<Metrics> {
        let room = if extras.bare { Room::bare(self.variant) } else { self.room() };
        let edge = extras.edge_numbers.map_or(0.0, |size| EDGE_NUMBER_BAND * size);
        let metrics = Metrics::legible(room, space.map(|it| it - edge), self.sheet.sizes.least_type)?;
        let can_be_written_in = room.square * metrics.cell >= LEAST_PUZZLE_CELL;
        (self.role == Role::Answer || can_be_written_in).then(|| metrics.with_wider_band(edge))
    }

    /// The room that one of its grids takes with its labels.
    pub(super) fn room(&self) -> Room {
        let mut room = Room::of(self.variant).with_label(self.needs.longest_label);
        if self.role == Role::Answer {
            room.plan = 0.0;
        }
        room
    }

    fn arrange(
        &self,
        per_page: usize,
        [columns, rows]: [usize; 2],
        places: Places,
        extras: Extras,
        banner: &Option<Banner>,
    ) -> Option<Layout> {
        let (sheet, gap, is_answer) = (&self.sheet, extras.gap, self.role == Role::Answer);
        let compositor = Compositor::new(&self.parts, places, sheet, is_answer);
        let has_close_rows = places.is_tight && compositor.is_on_one_side() && !is_answer;
        let row_gap = if has_close_rows { gap.min(TIGHT_ROW_GAP * sheet.sizes.small_type) } else { gap };
        let slot_width = share(sheet.text_width(), columns, gap);
        let reserved = banner.as_ref().map_or(0.0, |it| it.height) + self.strip.height();
        let slot_height = share(sheet.text_height() - reserved, rows, row_gap);

        // A smaller grid may break its caption into more lines, which make it smaller still.
        let mut taken = 0.0;
        loop {
            let metrics = self.grid_within(extras, [slot_width - compositor.least_across(), slot_height - taken])?;
            let [grid_width, grid_height] = metrics.with_clues();
            let caption = compositor.set(&metrics, slot_width - grid_width)?;
            let height = caption.head + grid_height + metrics.plan + caption.foot;
            if height <= slot_height + 1e-6 {
                return Some(Layout {
                    per_page,
                    columns,
                    rows,
                    row_gap,
                    extras,
                    edge_numbers: extras.edge_numbers,
                    bare: extras.bare,
                    banner: banner.clone(),
                    strip: self.strip,
                    width: caption.left + grid_width + caption.right,
                    height,
                    caption,
                    metrics,
                });
            }
            // Each round takes more than the last, so this ends.
            taken = (caption.head + caption.foot).max(taken + 0.05);
        }
    }
}

/// Whether it has several grids, which leave gaps in the square around them.
fn has_notches(variant: Variant) -> bool {
    let figure = variant.figure();
    figure.has_overlaps() && figure.cell_count() < figure.side().pow(2)
}
