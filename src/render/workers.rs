//! Work that takes much memory while it lasts, spread over a few threads.

use std::collections::BTreeMap;
use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

const MOST_WORKERS: usize = 8;

/// It is bounded, and so is the memory, however many cores there are.
pub(super) fn count() -> usize {
    rayon::current_num_threads().min(MOST_WORKERS)
}

/// Does the `work` for each index below `jobs`, and gives the outcomes in order.
///
/// A plain parallel iterator would not do, since a thread that waits within Typst takes up another job meanwhile.
pub(super) fn share<T: Send>(jobs: usize, work: impl Fn(usize) -> T + Sync) -> impl Iterator<Item = T> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < jobs);
    let worker = |_| iter::from_fn(take).map(|index| (index, work(index)));
    (0..count()).into_par_iter().flat_map_iter(worker).collect::<BTreeMap<_, _>>().into_values()
}
