//! The commands' only use of the engine.

use rushlight_authoring::blockout::Blockout;
use rushlight_content::{Loaded, Problem};
use std::{error::Error, path::Path};

#[cfg(feature = "scenes")]
pub(crate) fn problems(root: &Path, loaded: &Loaded) -> Result<Vec<Problem>, Box<dyn Error>> {
    let scenes = rushlight_game::scene::Scenes::open(root)?;
    let mut problems = Vec::new();
    for path in loaded.assets_of_kind("rgs") {
        match (scenes.load(path.as_ref()), &loaded.campaign) {
            (Err(problem), _) => problems.push(problem),
            (Ok(scene), None) => problems.extend(scene.problems(None)),
            (Ok(scene), Some(campaign)) => {
                for region in
                    campaign.regions().filter(|region| region.scene.as_ref() == Some(path))
                {
                    problems.extend(scene.problems(Some((campaign, &region.id))));
                }
            }
        }
    }
    Ok(problems)
}

#[cfg(not(feature = "scenes"))]
pub(crate) fn problems(_: &Path, loaded: &Loaded) -> Result<Vec<Problem>, Box<dyn Error>> {
    let unread = |scene| {
        Problem::in_file(scene, "not checked: this rushlight was built without the engine")
            .as_warning()
    };
    Ok(loaded.assets_of_kind("rgs").map(unread).collect())
}

#[cfg(feature = "scenes")]
pub(crate) fn write(root: &Path, path: &Path, blockout: &Blockout) -> Result<(), Box<dyn Error>> {
    let scenes = rushlight_game::scene::Scenes::open(root)?;
    let mut builder = rushlight_game::scene::SceneBuilder::new(&scenes, path);
    builder.block_out(blockout)?;
    Ok(builder
        .save()
        .map_err(|error| Problem::in_file(path, format!("cannot write the scene: {error}")))?)
}

#[cfg(not(feature = "scenes"))]
pub(crate) fn write(_: &Path, _: &Path, _: &Blockout) -> Result<(), Box<dyn Error>> {
    Err("this rushlight was built without the engine, so it cannot write scenes".into())
}
