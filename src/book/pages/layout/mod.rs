//! How many grids go on a page, how large they are, and where their captions stand. Lengths are in points.
//!
//! [`parts`] measures what captions say, and [`captions`] sets that round a grid in one of the [`places`]. [`search`]
//! tries those places with each division of the page, for the number that [`count`] asks. [`flow`] then fills pages.

mod allowance;
mod banner;
mod captions;
mod corner;
mod count;
mod flow;
mod metrics;
mod parts;
mod places;
mod search;
mod strip;
#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeMap;

use serde::Serialize;

pub(super) use self::allowance::Allowance;
use self::banner::Banner;
pub(super) use self::banner::BannerWords;
pub(crate) use self::captions::Area;
use self::captions::Caption;
pub(super) use self::corner::{BoxLayout, BoxWords, Corner, Lineup};
pub(super) use self::count::Count;
pub(super) use self::flow::{Slot, flow};
pub(super) use self::metrics::{Metrics, has_small_grids};
pub(super) use self::parts::{Captioner, Labels, Shown};
use self::search::{Extras, best_together};
pub(super) use self::search::{Needs, Request, Role};
pub(super) use self::strip::Strip;
pub(crate) use self::text::Ruler;
use crate::book::Sheet;

#[derive(Clone, Debug, Serialize)]
pub(super) struct Layout {
    pub per_page: usize,
    columns: usize,
    rows: usize,
    #[serde(skip)]
    extras: Extras,
    /// The least space between one row of grids and the next.
    #[serde(skip)]
    row_gap: f64,
    banner: Option<Banner>,
    strip: Strip,
    /// The size of one grid with its caption.
    width: f64,
    height: f64,
    caption: Caption,
    /// The type size of the numbers of rows and columns, which stand in the band.
    edge_numbers: Option<f64>,
    /// There is no room for the marks of its rules.
    bare: bool,
    #[serde(flatten)]
    metrics: Metrics,
}

/// Makes those `layouts` that have the same count a page divide it alike, so that their grids can take turns on it.
/// Each is that of the request in the same place. They stay as they are if no one way suits them all.
pub(super) fn align(requests: &[Request], layouts: &mut [Layout]) {
    let mut groups = BTreeMap::<_, Vec<usize>>::new();
    for (index, layout) in layouts.iter().enumerate() {
        groups.entry(layout.per_page).or_default().push(index);
    }
    for (per_page, group) in groups.into_iter().filter(|(_, group)| group.len() > 1) {
        let (requests, extras): (Vec<_>, Vec<_>) =
            group.iter().map(|&index| (requests[index].clone(), layouts[index].extras)).unzip();
        for (index, layout) in group.into_iter().zip(best_together(&requests, &extras, per_page).unwrap_or_default()) {
            layouts[index] = layout;
        }
    }
}

/// A layout for each of `grids`, which come with the layouts of their own kind. Where those would leave a page part
/// empty, because the next grid is too large to join it, its grids are made as large as their number allows.
pub(super) fn enlarge(sheet: &Sheet, mut grids: &[(&Request, &Layout)]) -> Vec<Layout> {
    let slots = flow(sheet, grids.iter().map(|&(_, layout)| layout));
    let page = |slots: &[Slot]| {
        let (count, on_page) = (slots.len(), grids.split_off(..slots.len()).unwrap_or_default());
        let larger = |&(request, layout): &(&Request, &Layout)| {
            if layout.per_page > count { request.best(count) } else { Some(layout.clone()) }
        };
        let larger = on_page.iter().map(larger).collect::<Option<Vec<_>>>();
        let fitting = larger.filter(|layouts| flow(sheet, layouts).iter().all(|slot| slot.page == 0));
        fitting.unwrap_or_else(|| on_page.iter().map(|&(_, layout)| layout.clone()).collect())
    };
    slots.chunk_by(|a, b| a.page == b.page).flat_map(page).collect()
}
