//! How many grids go on a page, how large they are, and where their captions stand. Lengths are in points.

mod captions;
mod metrics;
mod search;
#[cfg(test)]
mod tests;
mod text;

use anyhow::{Error, Result, anyhow};
use serde::Serialize;

pub(super) use self::captions::{Captions, Labels, Shown};
use self::captions::{Column, Margins, Places};
pub(super) use self::metrics::{Metrics, has_small_grids};
use self::metrics::{Room, SMALL_FIGURE};
use self::search::{LEAST_PUZZLE_CELL, MOST_A_PAGE};
pub(super) use self::search::{Request, Role};
use self::text::Banner;
pub(super) use self::text::BannerWords;
use crate::book::file::MILLIMETRE;

/// The trims that a refusal suggests.
const USUAL_TRIMS: [&str; 8] = ["5x8", "5.5x8.5", "a5", "6x9", "7x10", "8x10", "a4", "letter"];

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Layout {
    pub per_page: usize,
    columns: usize,
    rows: usize,
    /// The least space between slots.
    gap: f64,
    /// The slot of the first grid, from 0. Past that, it goes on a page that is already begun.
    pub start: usize,
    banner: Option<Banner>,
    /// A slot holds the grid, its head and foot, and the column beside it.
    width: f64,
    height: f64,
    #[serde(flatten)]
    margins: Margins,
    column: Column,
    #[serde(flatten)]
    places: Places,
    credit_width: f64,
    qr_module: f64,
    /// The type size of the numbers of rows and columns, which stand in the band.
    edge_numbers: Option<f64>,
    /// There is no room for the marks of its rules.
    bare: bool,
    #[serde(flatten)]
    metrics: Metrics,
}

impl Request {
    pub fn choose(&self, count: Count) -> Result<Layout> {
        self.with_count(count).ok_or_else(|| self.refusal(count))
    }

    fn refusal(&self, count: Count) -> Error {
        let (what, key) = match self.role {
            Role::Puzzle { .. } => ("puzzles", "per_page"),
            Role::Answer => ("answers", "answers_per_page"),
        };
        let asked = if let Count::Exactly(count) = count { format!(" at {count} a page") } else { String::new() };
        let fitting = (1..=MOST_A_PAGE).filter(|&count| self.best(count).is_some());
        let remedy = match &Vec::from_iter(fitting.map(|count| count.to_string()))[..] {
            [] => match &self.fitting_trims()[..] {
                [] => "choose a trim larger than letter".to_owned(),
                trims => format!("the usual trims that fit are {}", trims.join(", ")),
            },
            counts => format!("the choices of `{key}` that fit are {}", counts.join(", ")),
        };
        let (variant, least_type) = (self.variant, self.sheet.sizes.least_type);
        let least_cell =
            (LEAST_PUZZLE_CELL.max(Room::of(variant).least_cell * least_type) / MILLIMETRE * 10.0).round() / 10.0;
        anyhow!(
            "{variant} {what} do not fit this trim{asked}: a puzzle's cells must be at least {least_cell} mm, and all type at least {least_type} pt; {remedy}"
        )
    }

    fn fitting_trims(&self) -> Vec<&'static str> {
        let cut = |name: &str| self.sheet.cut_to(name.parse().expect("the usual trims are valid"));
        USUAL_TRIMS.into_iter().filter(|name| Self { sheet: cut(name), ..self.clone() }.best(1).is_some()).collect()
    }

    fn with_count(&self, count: Count) -> Option<Layout> {
        let fullest = |counts: &mut dyn Iterator<Item = usize>| {
            counts
                .filter_map(|count| self.best(count))
                .find(|layout| self.suits(layout, count))
                .or_else(|| self.best(1))
        };
        match (count, self.role) {
            (Count::Exactly(count), _) => self.best(count),
            (Count::Thrifty, Role::Answer) => fullest(&mut (1..=MOST_A_PAGE).rev()),
            (Count::Comfortable, Role::Puzzle { .. }) => {
                // The count must suit plain captions too, so room that is won beside the grid goes to larger cells.
                let usual = Self { captions: self.captions.plain(), ..self.clone() };
                let is_usual = |&per_page: &usize| usual.best(per_page).is_some_and(|it| self.suits(&it, count));
                fullest(&mut USUAL_COUNTS.into_iter().rev().filter(is_usual))
            }
            _ => fullest(&mut USUAL_COUNTS.into_iter().rev()),
        }
    }

    /// Whether the page has no empty slot, its grids stand well apart, and their cells are large enough.
    fn suits(&self, layout: &Layout, count: Count) -> bool {
        let (figure, sizes) = (self.variant.figure(), self.sheet.sizes);
        let for_rules = ROOM_FOR_NOTES * Room::of(self.variant).least_cell * sizes.least_type;
        let wanted = match (self.role, count) {
            (Role::Puzzle { .. }, _) if has_small_grids(self.variant) => {
                for_rules.max(14.0 * MILLIMETRE).max(68.0 * MILLIMETRE / figure.size() as f64)
            }
            (Role::Puzzle { .. }, Count::Thrifty) if sizes.large_print => 10.5 * MILLIMETRE,
            (Role::Puzzle { .. }, Count::Thrifty) => 8.0 * MILLIMETRE,
            (Role::Puzzle { .. }, _) if sizes.large_print => for_rules.max(14.0 * MILLIMETRE),
            (Role::Puzzle { .. }, _) => for_rules.max(9.3 * MILLIMETRE),
            (Role::Answer, Count::Thrifty) => 0.0,
            (Role::Answer, _) if figure.size() > 9 => 13.0,
            (Role::Answer, _) if figure.side() > SMALL_FIGURE => 10.5,
            (Role::Answer, _) => 10.0,
        };
        layout.columns * layout.rows == layout.per_page
            && layout.gap >= self.wanted_gap()
            && layout.metrics.cell >= wanted
    }
}

impl Layout {
    /// Starts in the first slot that is clear of `count` grids laid out as `before`, if their last page has one.
    pub fn follow(&mut self, before: &Self, count: usize) {
        let used = (before.start + count - 1) % before.per_page + 1;
        self.start_at(if (self.columns, self.rows) == (before.columns, before.rows) {
            used
        } else {
            (used.div_ceil(before.columns) * self.rows).div_ceil(before.rows) * self.columns
        });
    }

    /// Starts in this slot, or on a new page if there is none such.
    pub fn start_at(&mut self, slot: usize) {
        self.start = if slot < self.per_page { slot } else { 0 };
    }

    /// The pages that so many grids begin.
    pub fn pages(&self, count: usize) -> usize {
        (self.start + count).div_ceil(self.per_page) - usize::from(self.start > 0)
    }
}

const USUAL_COUNTS: [usize; 8] = [1, 2, 3, 4, 6, 8, 9, 12];
/// How much larger than the least for its rules a cell must be to leave room for pencil notes.
const ROOM_FOR_NOTES: f64 = 1.3;

#[derive(Clone, Copy)]
pub(crate) enum Count {
    Exactly(usize),
    /// As many as leave room for pencil notes, or read easily.
    Comfortable,
    /// As many as can still be written in, or read at all.
    Thrifty,
}

impl Count {
    pub fn stated_or(self, stated: Option<usize>) -> Self {
        stated.map_or(self, Self::Exactly)
    }
}
