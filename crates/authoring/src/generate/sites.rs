//! The regions of a generated world, and the links between them.

use super::biomes::Biome;
use super::recipe::{Progression, Recipe};
use glam::Vec2;
use pathfinding::prelude::dijkstra_all;
use rand::Rng;
use rand_chacha::ChaCha8Rng;

#[derive(Debug)]
pub(super) struct WorldPlan {
    pub(super) recipe: Recipe,
    pub(super) sites: Vec<PlannedRegion>,
    /// Pairs of indices into `sites`.
    pub(super) links: Vec<(usize, usize)>,
}

#[derive(Debug)]
pub(super) struct PlannedRegion {
    pub(super) id: String,
    pub(super) name: String,
    pub(super) centre: Vec2,
    pub(super) biome: &'static Biome,
    pub(super) difficulty: u32,
    /// Indices into the links.
    pub(super) links: Vec<usize>,
}

impl WorldPlan {
    pub(super) fn other_end(&self, link: usize, site: usize) -> usize {
        let (from, to) = self.links[link];
        if site == from { to } else { from }
    }

    pub(super) fn link_id(&self, link: usize) -> String {
        let (from, to) = self.links[link];
        format!("{}-{}", self.sites[from].id, self.sites[to].id)
    }

    pub(super) fn assign_difficulty(&mut self, dice: &mut ChaCha8Rng) {
        let crossings = dijkstra_all(&0, |&site| {
            Vec::from_iter(
                self.sites[site].links.iter().map(|&link| (self.other_end(link, site), 1u16)),
            )
        });
        let remoteness = |(index, site): (usize, &PlannedRegion)| match self.recipe.progression {
            _ if index == 0 => 0.0,
            Progression::Linear => crossings[&index].1.into(),
            Progression::Radial => site.centre.length(),
            Progression::Random => dice.random(),
        };
        let remoteness: Vec<f32> = self.sites.iter().enumerate().map(remoteness).collect();
        let most = remoteness.iter().fold(f32::MIN_POSITIVE, |most, &next| most.max(next));
        for (site, remoteness) in self.sites.iter_mut().zip(remoteness) {
            site.difficulty = 1 + (remoteness / most * 9.0).round() as u32;
        }
    }
}

impl PlannedRegion {
    pub(super) fn scene(&self) -> String {
        format!("assets/scenes/{}.rgs", self.id)
    }
}
