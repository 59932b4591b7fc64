//! `rushlight generate`.

use crate::{Conclusion, new, progress::ProgressLine, scenes};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use rushlight_authoring::generate::{Progression, Recipe, generate};
use std::{
    error::Error,
    path::{Path, PathBuf},
};

#[derive(Args)]
pub(crate) struct Generation {
    /// Where to write it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// How many regions, up to 20000
    #[arg(long, value_name = "N", default_value_t = 12)]
    regions: usize,
    /// The same seed gives the same bytes
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// From 0, for just enough connections, to 1, for one between all neighbours [default: 0.3]
    #[arg(long, allow_negative_numbers = true)]
    density: Option<f32>,
    /// Weights of meadow, forest, marsh, mountain, desert, savanna and tundra, as in forest=2,marsh=1
    #[arg(long, value_name = "NAME=WEIGHT", value_delimiter = ',', value_parser = weighted)]
    biomes: Vec<(String, f32)>,
    /// The first region's biome
    #[arg(long, value_name = "NAME")]
    start_biome: Option<String>,
    /// How difficulty rises: by crossings from the start, by distance, or at random
    #[arg(long, default_value = "radial", value_parser = PossibleValuesParser::new(["linear", "radial", "random"]).map(|word| progression(&word)))]
    progression: Progression,
    /// Let every region play on plain ground
    #[arg(long)]
    no_scenes: bool,
}

fn weighted(typed: &str) -> Result<(String, f32), &'static str> {
    let (name, weight) = typed.split_once('=').unwrap_or((typed, "1"));
    let weight =
        weight.trim().parse().map_err(|_| "expected a name and a number, as in forest=2")?;
    Ok((name.trim().to_owned(), weight))
}

fn progression(word: &str) -> Progression {
    match word {
        "linear" => Progression::Linear,
        "random" => Progression::Random,
        _ => Progression::Radial,
    }
}

pub(crate) fn run(campaign: &Path, asked: Generation) -> Result<Conclusion, Box<dyn Error>> {
    let folder = new::folder(campaign, &asked.folder);
    let mut recipe = Recipe::new(asked.regions, asked.seed);
    recipe.density = asked.density.unwrap_or(recipe.density);
    recipe.progression = asked.progression;
    recipe.biomes = asked.biomes;
    recipe.start_biome = asked.start_biome;
    recipe.has_scenes = !asked.no_scenes;
    let world = generate(&recipe)?;
    if recipe.has_scenes {
        scenes::require_engine()?;
    }
    let mut changes = world.data();
    for (path, content) in rushlight_kit::art() {
        changes.write(path, content);
    }
    let mut transaction = new::begin(&folder, changes, world.scenes().map(|(path, _)| path))?;
    if recipe.has_scenes {
        let mut progress = ProgressLine::new();
        let counted = world.scenes().enumerate().map(|(index, scene)| {
            progress.update(|| format!("Writing scene {} of {}", index + 1, recipe.regions));
            scene
        });
        // The scenes are made from the staged art, and staged one by one since they may not fit in memory.
        let staging = transaction.staging().to_owned();
        scenes::build(&staging, counted, |scene| scene.add_to(&mut transaction))?;
    }
    new::commit(transaction)?;
    new::announce(&folder)
}
