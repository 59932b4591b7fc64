//! Seeded chance.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rushlight_nav::Vec2;
use std::{f32::consts::TAU, ops::Range};

/// Each roller has dice of its own, so adding one NPC changes nothing for the others.
#[derive(Clone, Debug)]
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64, roller: &str) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        // FNV-1a, since the standard hasher may change between Rust releases.
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        generator.set_stream(roller.bytes().fold(0xcbf2_9ce4_8422_2325, mix));
        Self(generator)
    }

    pub(crate) fn between(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.0.random::<f32>()
    }

    pub(crate) fn within_circle(&mut self, radius: f32) -> Vec2 {
        Vec2::from_angle(self.between(0.0..TAU)) * radius * self.between(0.0..1.0).sqrt()
    }
}
