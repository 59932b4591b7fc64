//! How the time to generate a world without scenes grows with its size.

use rushlight_authoring::generate::{Recipe, generate};
use std::{hint::black_box, time::Instant};

fn main() {
    let best_seconds = |regions| {
        let run = |seed| {
            let mut recipe = Recipe::new(regions, seed);
            let began = Instant::now();
            recipe.has_scenes = false;
            black_box(generate(&recipe).expect("a sound recipe").data());
            began.elapsed().as_secs_f64()
        };
        (0..9).map(run).fold(f64::INFINITY, f64::min)
    };
    let small = best_seconds(1_000);
    let large = best_seconds(10_000);
    println!(
        "10,000 regions take {:.1}x as long as 1,000 ({:.1} ms and {:.1} ms)",
        large / small,
        large * 1e3,
        small * 1e3
    );
}
