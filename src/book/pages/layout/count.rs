//! How many grids go on a page when the book file does not say.

use super::metrics::{Room, SMALL_FIGURE, has_small_grids};
use super::search::MOST_A_PAGE;
use super::{Layout, Request, Role};
use crate::book::file::MILLIMETRE;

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

impl Request {
    pub(super) fn with_count(&self, count: Count) -> Option<Layout> {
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
