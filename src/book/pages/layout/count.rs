//! How many grids go on a page, and what is said if they do not fit.

use anyhow::{Error, Result};

use super::Layout;
use super::allowance::{Allowance, Reckoning};
use super::metrics::{Room, SMALL_FIGURE, cell_for_label, has_small_grids};
use super::search::{LEAST_PUZZLE_CELL, MOST_A_PAGE, Request, Role};
use crate::book::file::MILLIMETRE;
use crate::diagnostic::Diagnostic;

/// The trims that a refusal suggests.
pub(super) const USUAL_TRIMS: [&str; 8] = ["5x8", "5.5x8.5", "a5", "6x9", "7x10", "8x10", "a4", "letter"];
const USUAL_COUNTS: [usize; 8] = [1, 2, 3, 4, 6, 8, 9, 12];
/// How much larger than the least for its rules a cell must be to leave room for pencil notes.
const ROOM_FOR_NOTES: f64 = 1.3;
/// A grid of few cells has larger ones, so as to be at least this wide.
const LEAST_SMALL_GRID: f64 = 68.0 * MILLIMETRE;
/// A wide grid gives up this share of its cells' size, so as not to leave half of its page empty.
const COST_OF_SHARING: f64 = 0.08;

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

impl Request<'_> {
    /// The layout for `count`. Where that leaves the number to us, it is reckoned with `allowance` for the captions.
    pub fn choose(&self, count: Count, allowance: &Allowance) -> Result<Layout> {
        self.with_count(count, allowance).ok_or_else(|| self.refusal(count))
    }

    pub(super) fn with_count(&self, count: Count, allowance: &Allowance) -> Option<Layout> {
        let (counts, plain) = match (count, self.role) {
            (Count::Exactly(count), _) => return self.best(count),
            (Count::Thrifty, Role::Answer) => (Vec::from_iter(1..=MOST_A_PAGE), None),
            // The count must suit plain captions too, so room that is won beside the grid goes to larger cells.
            (Count::Comfortable, Role::Puzzle { .. }) => (USUAL_COUNTS.into(), Some(allowance.plain())),
            _ => (USUAL_COUNTS.into(), None),
        };
        let mut wanted = self.wanted_cell(count);
        let figure = self.variant.figure();
        if let Some(alone) = allowance.reckon(self, 1).filter(|_| figure.width() != figure.height()) {
            wanted = wanted.min((1.0 - COST_OF_SHARING) * alone.cell);
        }
        // A page must have no empty slot, its grids must stand well apart, and their cells must be large enough.
        let suits = |&per_page: &usize| {
            let is_good =
                |page: Reckoning| page.slots == per_page && page.gap >= self.wanted_gap() && page.cell >= wanted;
            let mut pages = plain.iter().chain([allowance]).map(|allowance| allowance.reckon(self, per_page));
            pages.all(|page| page.is_some_and(is_good))
        };
        counts.into_iter().rev().filter(suits).chain([1]).find_map(|per_page| self.best(per_page))
    }

    /// The least cell that a default `count` gives.
    fn wanted_cell(&self, count: Count) -> f64 {
        let (figure, sizes, room) = (self.variant.figure(), self.sheet.sizes, Room::of(self.variant));
        let for_rules = ROOM_FOR_NOTES * room.least_cell * sizes.least_type;
        let for_rules = for_rules.max(cell_for_label(self.needs.longest_label) * sizes.least_type);
        let for_small_grid = LEAST_SMALL_GRID / figure.side() as f64;
        // Squares that stand apart may be a little smaller, since notes can spill into the gaps between them.
        let with_gap = |square: f64| square * (2.0 - room.square);
        match (self.role, count) {
            (Role::Puzzle { .. }, _) if has_small_grids(self.variant) => {
                let least = 14.0 * MILLIMETRE;
                for_rules.max(if sizes.large_print { with_gap(least) } else { least }).max(for_small_grid)
            }
            (Role::Puzzle { .. }, Count::Thrifty) if sizes.large_print => with_gap(10.5 * MILLIMETRE),
            (Role::Puzzle { .. }, Count::Thrifty) => with_gap(8.0 * MILLIMETRE),
            (Role::Puzzle { .. }, _) if sizes.large_print => for_rules.max(with_gap(14.0 * MILLIMETRE)),
            // A kakuro's cells have few notes, and its blocks leave room for more.
            (Role::Puzzle { .. }, _) if figure.shape().has_blocks() => for_small_grid.max(8.0 * MILLIMETRE),
            (Role::Puzzle { .. }, _) => for_rules.max(with_gap(9.3 * MILLIMETRE)),
            (Role::Answer, Count::Thrifty) => 0.0,
            (Role::Answer, _) if figure.size() > 9 => 13.0,
            (Role::Answer, _) if figure.side() > SMALL_FIGURE => 10.5,
            (Role::Answer, _) => 10.0 / room.square,
        }
    }

    fn refusal(&self, count: Count) -> Error {
        let (what, key) = match self.role {
            Role::Puzzle { .. } => ("puzzles", "per_page"),
            Role::Answer => ("answers", "answers_per_page"),
        };
        let asked = if let Count::Exactly(count) = count { format!(" at {count} a page") } else { String::new() };
        let fitting =
            Vec::from_iter((1..=MOST_A_PAGE).filter(|&count| self.best(count).is_some()).map(|it| it.to_string()));
        let mut mending_key = if fitting.is_empty() { "trim" } else { key };
        let mut remedy = match &fitting[..] {
            [] => match &self.fitting_trims()[..] {
                [] => "choose a trim larger than letter".to_owned(),
                trims => format!("the usual trims that fit are {}", trims.join(", ")),
            },
            counts => format!("the choices of `{key}` that fit are {}", counts.join(", ")),
        };
        let per_page = if let Count::Exactly(count) = count { count } else { 1 };
        if (Self { position: None, ..self.clone() }).best(per_page).is_some() {
            remedy.insert_str(0, "they fit without `caption_position`, and with it ");
            mending_key = "style.caption_position";
        } else if (Self { parts: self.parts.without_wording(), ..self.clone() }).best(per_page).is_some() {
            remedy.insert_str(0, "they fit with a shorter `caption`, and with this one ");
            mending_key = "style.caption";
        }
        let (variant, least_type) = (self.variant, self.sheet.sizes.least_type);
        let least_cell =
            (LEAST_PUZZLE_CELL.max(self.room().least_cell * least_type) / MILLIMETRE * 10.0).round() / 10.0;
        let named = self.needs.puzzle.map_or(String::new(), |number| format!(" (see puzzle {number})"));
        let cause = format!(
            "{variant} {what} do not fit this trim{asked}: a puzzle's cells must be at least {least_cell} mm, and all type at least {least_type} pt{named}"
        );
        Diagnostic::error(cause).remedy(remedy).key(mending_key).into()
    }

    fn fitting_trims(&self) -> Vec<&'static str> {
        let cut = |name: &str| self.sheet.cut_to(name.parse().expect("the usual trims are valid"));
        USUAL_TRIMS.into_iter().filter(|name| Self { sheet: cut(name), ..self.clone() }.best(1).is_some()).collect()
    }
}
