//! Spoils files 10,000 times, or by the seeds from one number up to another. `./dev bench mutate` runs it.

use rushlight_tests::mutation::Readers;
use std::{
    env,
    time::{Duration, Instant},
};

fn main() {
    let bound = |index, usual| {
        env::args().nth(index).map_or(usual, |number| number.parse().expect("a number"))
    };
    let readers = Readers::default();
    let seeds = bound(1, 0)..bound(2, 10_000);
    let mut refused = 0;
    let mut failures = Vec::new();
    let mut slowest = (Duration::ZERO, 0);
    for seed in seeds.clone() {
        // A hang or an abort leaves its seed on show.
        eprint!("{seed}\r");
        let began = Instant::now();
        let (count, failed) = readers.try_spoiled(seed..seed + 1);
        refused += count;
        slowest = slowest.max((began.elapsed(), seed));
        failures.extend(failed);
    }
    println!(
        "{} cases, of which {refused} were refused. The slowest took {:.1?}, with the seed {}",
        seeds.count(),
        slowest.0,
        slowest.1
    );
    assert_eq!(failures, []);
}
