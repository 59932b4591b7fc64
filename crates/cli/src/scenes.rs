//! The commands' only use of the engine.

use rushlight_authoring::blockout::Blockout;
use rushlight_content::{Changes, Loaded, Name, Problem};
use rushlight_game::{
    Fonts,
    scene::{Library, SceneBuilder, Scenes},
};
use rushlight_sim::Layouts;
use std::{
    collections::BTreeMap,
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

/// What is wrong with scenes and fonts.
pub(crate) fn problems(root: &Path, loaded: &Loaded) -> Result<Vec<Problem>, Box<dyn Error>> {
    let (scenes, mut problems) = (Scenes::open(root)?, Vec::new());
    let mut users = BTreeMap::<_, Vec<_>>::new();
    if let Some(campaign) = &loaded.campaign {
        campaign.regions().for_each(|region| {
            users.entry(region.scene.as_ref()).or_default().push((campaign, &region.id))
        });
        problems.extend(Fonts::load(root, &campaign.settings().fonts).check(loaded));
    }
    for path in loaded.assets_of_kind("rgs") {
        match (scenes.load(path.as_ref()), users.get(&Some(path))) {
            (Err(problem), _) => problems.push(problem),
            (Ok(scene), None) => problems.extend(scene.problems(None)),
            (Ok(scene), Some(regions)) => {
                problems.extend(regions.iter().flat_map(|&region| scene.problems(Some(region))))
            }
        }
    }
    Ok(problems)
}

pub(crate) fn layouts(root: &Path) -> Result<Arc<dyn Layouts>, Box<dyn Error>> {
    Ok(Arc::new(Library::new(Scenes::open(root)?)))
}

pub(crate) fn require_engine() -> Result<(), Box<dyn Error>> {
    Ok(())
}

pub(crate) fn write(
    root: &Path,
    blockouts: impl IntoIterator<Item = (PathBuf, Blockout)>,
) -> Result<(), Box<dyn Error>> {
    let scenes = Scenes::open(root)?;
    for (path, blockout) in blockouts {
        let mut builder = SceneBuilder::new(&scenes, &path);
        builder.block_out(&blockout)?;
        builder
            .save()
            .map_err(|error| Problem::in_file(path, format!("cannot write the scene: {error}")))?;
    }
    Ok(())
}

pub(crate) fn rename(
    root: &Path,
    old: &Name,
    new: &str,
    changes: &mut Changes,
) -> Result<(), Box<dyn Error>> {
    Ok(Scenes::open(root)?.rename(old, new, changes)?)
}
