//! Picks places for a brush that scatters props, such as trees and grass.

use glam::Vec2;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rushlight_sim::Layout;

/// How many places one dab tries.
const TRIES: usize = 12;
/// Nothing is put this near to a wall, another prop or the entrance, in pixels.
const CLEARANCE: f32 = 24.0;

/// One stroke of the brush.
pub struct Scatter {
    /// How far from the pointer it reaches, in pixels.
    radius: f32,
    /// The least distance between two of its props, in pixels.
    spacing: f32,
    dice: ChaCha8Rng,
    taken: Vec<Vec2>,
}

/// One prop that the brush has put down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scattered {
    /// Where it stands.
    pub foot: Vec2,
    /// A factor on its size, so that no two look alike.
    pub size: f32,
    /// Which of the brush's props it is.
    pub kind: usize,
}

impl Scatter {
    /// Begins a stroke. It keeps its `spacing` from the props that stand at `taken` too.
    pub fn new(radius: f32, spacing: f32, taken: Vec<Vec2>) -> Self {
        Self { radius, spacing, dice: ChaCha8Rng::seed_from_u64(taken.len() as u64), taken }
    }

    /// The props to add round `centre`, of a brush that has `kinds` of them.
    pub fn dab(&mut self, centre: Vec2, kinds: usize, layout: &Layout) -> Vec<Scattered> {
        let mut added = Vec::new();
        for _ in 0..TRIES {
            let heading = Vec2::from_angle(self.dice.random_range(0.0..std::f32::consts::TAU));
            // The root spreads them evenly over the disc.
            let foot = (centre + heading * self.radius * self.dice.random::<f32>().sqrt()).round();
            let is_spaced = self.taken.iter().all(|other| other.distance(foot) >= self.spacing);
            if is_spaced && is_open(layout, foot) {
                self.taken.push(foot);
                let size = self.dice.random_range(0.85..1.15);
                added.push(Scattered { foot, size, kind: self.dice.random_range(0..kinds.max(1)) });
            }
        }
        added
    }
}

fn is_open(layout: &Layout, foot: Vec2) -> bool {
    let mut arrivals = layout.exits.iter().map(|(.., place)| *place).chain(layout.entrance);
    layout.bounds.contains(foot)
        && layout.obstacles.iter().all(|obstacle| obstacle.shape.distance_to(foot) > CLEARANCE)
        && arrivals.all(|place| place.distance(foot) > CLEARANCE * 4.0)
}
