//! The recipe's random numbers. Nothing else knows which generator makes them.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use crate::model::{Id, RECIPE};

/// The random stream of one id.
pub(crate) struct Stream(ChaCha8Rng);

impl Stream {
    pub fn of(id: Id) -> Self {
        Self(ChaCha8Rng::from_seed(Sha256::digest(format!("gridpress/{RECIPE}/{id}")).into()))
    }

    /// The recipe's own shuffle: those of the `rand` crate have changed between releases.
    pub fn shuffle<T>(&mut self, list: &mut [T]) {
        for last in (1..list.len()).rev() {
            list.swap(last, self.below(last + 1));
        }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }
}
