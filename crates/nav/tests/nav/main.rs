//! The crate's behaviour, through its public API.

mod crowds;
mod maps;
mod scenes;
mod search;
mod walls;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
