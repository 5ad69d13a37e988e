//! Tests of the readers and writers together, through the module's own interface.

use proptest::test_runner::{Config, RngSeed};

pub(super) fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}
