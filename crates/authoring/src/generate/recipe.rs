//! What a generated world is to be like.

use std::ops::RangeInclusive;

/// What to generate. The same recipe gives the same bytes.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// How many regions.
    pub regions: usize,
    /// Decides every roll of the dice.
    pub seed: u64,
    /// From 0, for just enough connections to join all regions, to 1, for one between all neighbours.
    pub density: f32,
    /// Each biome's name and weight. With none, all are equally likely.
    pub biomes: Vec<(String, f32)>,
    /// The biome of the first region, in place of a random one.
    pub start_biome: Option<String>,
    /// How difficulty is spread.
    pub progression: Progression,
    /// Whether regions name scenes.
    pub has_scenes: bool,
}

impl Recipe {
    /// The values that `regions` may have.
    pub const REGIONS: RangeInclusive<usize> = 1..=rushlight_content::WorldFile::MOST_REGIONS;

    /// A recipe with the default settings.
    pub fn new(regions: usize, seed: u64) -> Self {
        Self {
            regions,
            seed,
            density: 0.3,
            biomes: Vec::new(),
            start_biome: None,
            progression: Progression::Radial,
            has_scenes: true,
        }
    }
}

/// How difficulty rises from 1 at the start to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progression {
    /// By the number of crossings from the start.
    Linear,
    /// By the distance from the start on the map.
    Radial,
    /// At random, apart from the start.
    Random,
}
