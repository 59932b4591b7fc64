//! Generated worlds.

#![cfg(unix)]

use crate::Folder;
use rushlight_authoring::generate::{Progression, Recipe, generate};
use rushlight_sim::{Customs, Locks, Rulebook, Story, WorldGraph};
use std::{os::unix::fs::symlink, path::Path};

fn written(recipe: &Recipe) -> Folder {
    let folder = Folder::with(&[]);
    let demo = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    generate(recipe)
        .expect("a sound recipe")
        .data()
        .commit(folder.root())
        .expect("a writable folder");
    for shared in ["assets", "data/miniatures.ron"] {
        symlink(demo.join(shared), folder.root().join(shared)).expect("a writable folder");
    }
    folder
}

fn bare(regions: usize, seed: u64) -> Recipe {
    let mut recipe = Recipe::new(regions, seed);
    recipe.has_scenes = false;
    recipe
}

#[test]
fn any_world_is_spread_out_and_connected_and_repeats_with_its_seed() {
    for (seed, regions) in (0..).zip([1, 2, 3, 4, 9, 150]) {
        let mut recipe = bare(regions, seed);
        let customs = Customs::default();
        let story = Story::default();
        recipe.density = 0.0;
        let folder = written(&recipe);
        let campaign = written(&recipe).campaign();
        let graph = WorldGraph::new(Rulebook { campaign: &campaign, customs: &customs }, &story);
        assert_eq!(
            (
                graph.reachable(&campaign.settings().start, Locks::Heeded).count(),
                campaign.connections().count()
            ),
            (regions, regions - 1)
        );
        assert!(campaign.regions().all(|a| {
            campaign.regions().all(|b| a.id == b.id || a.centre.distance(b.centre) >= 100.0)
        }));
        assert_eq!(folder.read("data/world.ron"), written(&recipe).read("data/world.ron"));
        assert_ne!(
            folder.read("data/world.ron"),
            written(&bare(regions, seed + 99)).read("data/world.ron")
        );
    }
}

#[test]
fn the_recipe_sets_density_biomes_and_difficulty() {
    let mut recipe = bare(200, 1);
    recipe.density = 1.0;
    recipe.start_biome = Some("tundra".to_owned());
    recipe.biomes =
        vec![("forest".to_owned(), 3.0), ("marsh".to_owned(), 1.0), ("desert".to_owned(), 0.0)];
    let campaign = written(&recipe).campaign();
    let count =
        |biome| campaign.regions().filter(|region| region.biome.as_deref() == Some(biome)).count();
    assert!(
        campaign.connections().count() > 550
            && (130..170).contains(&count("forest"))
            && (count("tundra"), count("desert")) == (1, 0)
    );
    let is_radial = |progression| {
        let mut recipe = bare(60, 1);
        recipe.progression = progression;
        let campaign = written(&recipe).campaign();
        assert_eq!(
            (
                campaign.regions().next().unwrap().difficulty,
                campaign.regions().map(|region| region.difficulty).max()
            ),
            (1, Some(10))
        );
        campaign.regions().all(|a| {
            campaign
                .regions()
                .all(|b| a.centre.length() > b.centre.length() || a.difficulty <= b.difficulty)
        })
    };
    assert_eq!(
        [Progression::Radial, Progression::Linear, Progression::Random].map(is_radial),
        [true, false, false]
    );
    recipe.start_biome = Some("tundr".to_owned());
    assert_eq!(generate(&recipe).unwrap_err(), "there is no biome `tundr`; did you mean `tundra`?");
}
