//! Makes up a world: regions, the ways between them, and a first scene for each.

mod biomes;
mod dressing;
mod network;
mod text;

use crate::blockout::Blockout;
use biomes::{BIOMES, Biome};
use glam::Vec2;
use pathfinding::prelude::dijkstra_all;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rushlight_content::{Changes, did_you_mean};
use std::{collections::HashMap, ops::RangeInclusive, path::PathBuf};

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

    /// With the usual settings.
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
    /// By the distance from it on the map.
    Radial,
    /// It does not.
    Random,
}

/// A generated world. Nothing has been written yet.
#[derive(Debug)]
pub struct Generated {
    recipe: Recipe,
    sites: Vec<Site>,
    /// Pairs of indices into `sites`.
    links: Vec<(usize, usize)>,
}

#[derive(Debug)]
struct Site {
    id: String,
    name: String,
    centre: Vec2,
    biome: &'static Biome,
    difficulty: u32,
    /// Indices into the links.
    links: Vec<usize>,
}

/// Fails with a sentence if the recipe cannot be followed.
pub fn generate(recipe: &Recipe) -> Result<Generated, String> {
    if !Recipe::REGIONS.contains(&recipe.regions) {
        return Err(format!("there must be from 1 to {} regions", Recipe::REGIONS.end()));
    }
    if !(0.0..=1.0).contains(&recipe.density) {
        return Err(format!("the density must be from 0 to 1, but is {}", recipe.density));
    }
    let weights = weights(recipe)?;
    let first = recipe.start_biome.as_deref().map(biome).transpose()?;
    let mut dice = ChaCha8Rng::seed_from_u64(recipe.seed);
    let centres = network::scatter(recipe.regions, &mut dice);
    let links = network::join(&centres, recipe.density, &mut dice);
    let mut uses = HashMap::new();
    let mut site = |(index, centre): (usize, Vec2)| {
        let mut left = dice.random::<f32>() * weights.iter().map(|(_, weight)| weight).sum::<f32>();
        let is_picked = |(_, weight): &&(_, f32)| {
            left -= weight;
            left < 0.0
        };
        let biome = first
            .filter(|_| index == 0)
            .unwrap_or(weights.iter().find(is_picked).unwrap_or(&weights[0]).0);
        let name = biome.name_a_place(&mut dice);
        let count = uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        let name = if *count == 1 { name } else { format!("{name} {count}") };
        Site {
            id: name.to_lowercase().replace(' ', "-"),
            name,
            centre,
            biome,
            difficulty: 1,
            links: Vec::new(),
        }
    };
    let mut world = Generated {
        recipe: recipe.clone(),
        sites: centres.into_iter().enumerate().map(&mut site).collect(),
        links,
    };
    for (index, &(from, to)) in world.links.iter().enumerate() {
        [from, to].into_iter().for_each(|end| world.sites[end].links.push(index));
    }
    world.grade(&mut dice);
    Ok(world)
}

impl Generated {
    /// The campaign's data files. They name the kit's art.
    pub fn data(&self) -> Changes {
        text::files(self)
    }

    /// Each scene's path and content, if the recipe asked for scenes.
    pub fn scenes(&self) -> impl ExactSizeIterator<Item = (PathBuf, Blockout)> {
        let count = if self.recipe.has_scenes { self.sites.len() } else { 0 };
        (0..count).map(|index| (self.sites[index].scene().into(), dressing::dress(self, index)))
    }

    fn other_end(&self, link: usize, site: usize) -> usize {
        let (from, to) = self.links[link];
        from + to - site
    }

    fn link_id(&self, link: usize) -> String {
        let (from, to) = self.links[link];
        format!("{}-{}", self.sites[from].id, self.sites[to].id)
    }

    fn grade(&mut self, dice: &mut ChaCha8Rng) {
        let crossings = dijkstra_all(&0, |&site| {
            Vec::from_iter(
                self.sites[site].links.iter().map(|&link| (self.other_end(link, site), 1u16)),
            )
        });
        let remoteness = |(index, site): (usize, &Site)| match self.recipe.progression {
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

impl Site {
    fn scene(&self) -> String {
        format!("assets/scenes/{}.rgs", self.id)
    }
}

fn biome(name: &str) -> Result<&'static Biome, String> {
    BIOMES.iter().find(|biome| biome.name == name).ok_or_else(|| {
        let names = BIOMES.each_ref().map(|biome| biome.name);
        format!(
            "there is no biome `{name}`; {}",
            did_you_mean(name, names)
                .unwrap_or_else(|| format!("choose from {}", names.join(", ")))
        )
    })
}

/// There is at least one, and none is zero.
fn weights(recipe: &Recipe) -> Result<Vec<(&'static Biome, f32)>, String> {
    if recipe.biomes.is_empty() {
        return Ok(BIOMES.iter().map(|biome| (biome, 1.0)).collect());
    }
    let mut weights = recipe
        .biomes
        .iter()
        .map(|(name, weight)| Ok((biome(name)?, *weight)))
        .collect::<Result<Vec<_>, String>>()?;
    let is_sound = weights.iter().all(|(_, weight)| (0.0..=1e6).contains(weight));
    weights.retain(|(_, weight)| *weight > 0.0);
    (is_sound && !weights.is_empty())
        .then_some(weights)
        .ok_or("biome weights must be from 0 to 1000000, and not all 0".to_owned())
}
