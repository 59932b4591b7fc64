//! Wraps each prop in `assets/source/props.json` as a prefab in `assets/prefabs/`.
//!
//! `./dev art` runs this from the campaign's folder after rendering the sprites.

use rushlight_content::Changes;
use rushlight_game::{
    nodes::ObjectKind,
    scene::{PropArt, SceneBuilder, Scenes},
};
use std::{collections::BTreeMap, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(".");
    let props: BTreeMap<String, PropArt> =
        serde_json::from_slice(&fs::read("assets/source/props.json")?)?;
    let mut ids = Changes::default();
    for folder in [
        "assets/sprites/props",
        "assets/sprites/ground",
        "assets/models",
        "assets/shaders",
        "assets/sounds",
    ] {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension != "meta") {
                SceneBuilder::add_meta(root, &path, &mut ids);
            }
        }
    }
    // The engine indexes assets as it opens the campaign, so they need their ids first.
    ids.commit(root)?;
    let scenes = Scenes::open(root)?;
    let mut prefabs = Changes::default();
    for (name, art) in &props {
        let mut prefab = SceneBuilder::new(&scenes, format!("assets/prefabs/{name}.rgs"));
        let open = format!("{name}-open");
        match props.get(&open) {
            _ if name.ends_with("-open") => continue,
            Some(open_art) if name.starts_with("door") => {
                prefab.wrap_side_door([(name, art), (&open, open_art)])?
            }
            Some(open_art) => {
                prefab.wrap_object(ObjectKind::Chest, [(name, art), (&open, open_art)])?
            }
            None if name.starts_with("door") => prefab.wrap_door(name, art)?,
            None => prefab.wrap_prop(name, art)?,
        }
        prefab.add_to(&mut prefabs)?;
    }
    prefabs.commit(root)?;
    println!("wrapped {} props", props.len());
    Ok(())
}
