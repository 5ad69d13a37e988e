//! The examples of rules on the rules page.

mod cage;

use std::collections::BTreeMap;

use serde::Serialize;

/// The data of those examples on the rules page that a template cannot work out by itself.
#[derive(Serialize)]
pub(super) struct Examples {
    /// By the size of the grid.
    cage: BTreeMap<usize, cage::Example>,
}

impl Examples {
    pub fn new() -> Self {
        Self { cage: cage::Example::by_size() }
    }
}
