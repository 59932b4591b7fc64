//! Wraps each prop in `assets/source/props.json` as a prefab in `assets/prefabs/`.
//!
//! `./dev art` runs this from the campaign's folder after rendering the sprites.

use rushlight_game::scene::{PropArt, SceneBuilder, Scenes};
use std::{
    collections::BTreeMap,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(".");
    let props: BTreeMap<String, PropArt> =
        serde_json::from_slice(&fs::read("assets/source/props.json")?)?;
    for folder in
        ["assets/sprites/props", "assets/sprites/ground", "assets/models", "assets/shaders"]
    {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension != "meta") {
                SceneBuilder::write_meta(root, &path)?;
            }
        }
    }
    let scenes = Scenes::open(root)?;
    for (name, art) in &props {
        let [sprite, shadow] = ["", "-shadow"]
            .map(|part| PathBuf::from(format!("assets/sprites/props/{name}{part}.png")));
        let mut prefab = SceneBuilder::new(&scenes, format!("assets/prefabs/{name}.rgs"));
        prefab.wrap_prop(&sprite, &shadow, art)?;
        prefab.save()?;
    }
    println!("wrapped {} props", props.len());
    Ok(())
}
