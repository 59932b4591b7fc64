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
    let (readers, seeds) = (Readers::default(), bound(1, 0)..bound(2, 10_000));
    let (mut refused, mut failures, mut slowest) = (0, Vec::new(), (Duration::ZERO, 0));
    for seed in seeds.clone() {
        // A hang or an abort leaves its seed on show.
        eprint!("{seed}\r");
        let began = Instant::now();
        let (count, failed) = readers.try_spoiled(seed..seed + 1);
        (refused, slowest) = (refused + count, slowest.max((began.elapsed(), seed)));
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
