//! Makes up a world: regions, the ways between them, and a first scene for each.

mod biomes;
mod dressing;
mod network;
mod recipe;
mod sites;
mod text;

use crate::blockout::Blockout;
use biomes::{BIOMES, Biome};
use glam::Vec2;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
pub use recipe::{Progression, Recipe};
use rushlight_content::{Changes, did_you_mean};
use sites::PlannedRegion;
use sites::WorldPlan;
use std::{collections::HashMap, path::PathBuf};

/// A generated world. Nothing has been written yet.
#[derive(Debug)]
pub struct Generated(WorldPlan);

impl Generated {
    /// The campaign's data files. They name the kit's art.
    pub fn data(&self) -> Changes {
        text::files(&self.0)
    }

    /// Each scene's path and content, if the recipe asked for scenes.
    pub fn scenes(&self) -> impl ExactSizeIterator<Item = (PathBuf, Blockout)> {
        let count = if self.0.recipe.has_scenes { self.0.sites.len() } else { 0 };
        (0..count)
            .map(|index| (self.0.sites[index].scene().into(), dressing::dress(&self.0, index)))
    }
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
        // The roll is made even for a fixed first biome, so that the later rolls stay the same.
        let mut left = dice.random::<f32>() * weights.iter().map(|(_, weight)| weight).sum::<f32>();
        let is_picked = |(_, weight): &&(_, f32)| {
            left -= weight;
            left < 0.0
        };
        let rolled = weights.iter().find(is_picked).unwrap_or(&weights[0]).0;
        let biome = if index == 0 { first.unwrap_or(rolled) } else { rolled };
        let name = biome.name_a_place(&mut dice);
        let count = uses.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        let name = if *count == 1 { name } else { format!("{name} {count}") };
        PlannedRegion {
            id: name.to_lowercase().replace(' ', "-"),
            name,
            centre,
            biome,
            difficulty: 1,
            links: Vec::new(),
        }
    };
    let mut world = WorldPlan {
        recipe: recipe.clone(),
        sites: centres.into_iter().enumerate().map(&mut site).collect(),
        links,
    };
    for (index, &(from, to)) in world.links.iter().enumerate() {
        world.sites[from].links.push(index);
        world.sites[to].links.push(index);
    }
    world.assign_difficulty(&mut dice);
    Ok(Generated(world))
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

/// Each biome to choose from, with its weight. There is at least one, and no weight is zero.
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
    if !is_sound || weights.is_empty() {
        return Err("biome weights must be from 0 to 1000000, and not all 0".to_owned());
    }
    Ok(weights)
}
