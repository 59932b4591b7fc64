//! Seeded chance.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rushlight_content::Roll;
use rushlight_nav::Vec2;
use serde::{Deserialize, Serialize};
use std::{f32::consts::TAU, ops::Range};

/// Each roller has dice of its own, so adding one NPC changes nothing for the others.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "DicePosition", into = "DicePosition")]
pub(crate) struct Dice(ChaCha8Rng);

/// The seed, the stream and how far along it the dice are.
pub(crate) type DicePosition = (Vec<u8>, u64, u64);

impl From<Dice> for DicePosition {
    fn from(Dice(generator): Dice) -> Self {
        (generator.get_seed().into(), generator.get_stream(), generator.get_word_pos() as u64)
    }
}

impl From<DicePosition> for Dice {
    fn from((seed, stream, position): DicePosition) -> Self {
        let mut generator = ChaCha8Rng::from_seed(seed.try_into().unwrap_or_default());
        generator.set_stream(stream);
        generator.set_word_pos(position.into());
        Self(generator)
    }
}

impl Dice {
    pub(crate) fn new(seed: u64, roller: &str) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stable_hash(roller));
        Self(generator)
    }

    /// The dice of fights and traps, before their first roll.
    pub(crate) fn of_fights(seed: u64) -> Self {
        Self::new(seed, "fights")
    }

    pub(crate) fn between(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.0.random::<f32>()
    }

    pub(crate) fn chance(&mut self, likelihood: f32) -> bool {
        self.between(0.0..1.0) < likelihood
    }

    pub(crate) fn roll(&mut self, Roll { count, sides, bonus }: Roll) -> i32 {
        (0..count).map(|_| i32::from(self.0.random_range(1..=sides.max(1)))).sum::<i32>()
            + i32::from(bonus)
    }

    /// One of `rows`, each as likely as its weight.
    pub(crate) fn pick<'a, T>(
        &mut self,
        rows: &'a [T],
        weight: impl Fn(&T) -> f32,
    ) -> Option<&'a T> {
        let mut left = self.between(0.0..rows.iter().map(&weight).sum());
        let is_picked = |row: &&T| {
            left -= weight(row);
            left < 0.0
        };
        rows.iter().find(is_picked).or(rows.last())
    }

    pub(crate) fn within_circle(&mut self, radius: f32) -> Vec2 {
        Vec2::from_angle(self.between(0.0..TAU)) * radius * self.between(0.0..1.0).sqrt()
    }
}

/// FNV-1a, since the standard hasher may change between Rust releases.
pub(crate) fn stable_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
