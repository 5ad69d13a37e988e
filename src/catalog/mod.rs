//! Records of proved and rated puzzles: making them, choosing them, and their CSV.

mod audit;
mod choice;
mod columns;
mod demand;
mod disguise;
mod lineup;
mod manifest;
mod record;
mod select;
mod spreadsheet;
mod standard;
mod tally;
mod worth;

use std::iter;

use rayon::prelude::*;

pub(crate) use self::audit::{Audit, audit};
pub(crate) use self::choice::{Choice, Pick, SeedRange};
pub(crate) use self::columns::{Column, EXPORT_COLUMNS, MANIFEST_COLUMNS, Placement, csv_line, header_line};
pub(crate) use self::demand::{Demand, RatingRange};
pub(crate) use self::disguise::Likeness;
pub(crate) use self::manifest::{Manifest, Row};
pub(crate) use self::record::{OUTSIDE_STEP_LIMIT, Origin, Record, misreading, prove, why_unsolvable};
pub(crate) use self::select::Shelf;
pub(crate) use self::spreadsheet::as_text;
pub(crate) use self::tally::{Reason, Tally};

/// A batch has up to this many items for each thread, so that little time is spent waiting for its last item.
const MOST_ITEMS_A_THREAD: usize = 512;

/// Maps `items` on all threads, a batch at a time, and only as far as the results are asked for.
///
/// Batches start small and grow by half, so a caller that stops early has wasted little.
pub(crate) fn in_order<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> impl Iterator<Item = R> {
    let mut items = items.into_iter().fuse();
    let mut items_a_thread = 2;
    let batches = iter::from_fn(move || {
        let batch: Vec<T> = items.by_ref().take(items_a_thread * rayon::current_num_threads()).collect();
        items_a_thread = (items_a_thread * 3 / 2).min(MOST_ITEMS_A_THREAD);
        (!batch.is_empty()).then(|| batch.into_par_iter().with_max_len(4).map(&work).collect::<Vec<R>>())
    });
    batches.flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_input_gives_its_results_in_order() {
        assert!(in_order(0u64.., |number| number * 2).take(5000).eq((0..10_000).step_by(2)));
    }
}
