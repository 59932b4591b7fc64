//! The commands' only use of the engine.

use rushlight_authoring::blockout::Blockout;
use rushlight_content::{Changes, Loaded, Name, Problem};
use rushlight_export::SceneFiles;
use rushlight_game::{
    check_sounds,
    scene::{SceneAssets, SceneBuilder, SceneCache, Scenes},
};
use rushlight_lettering::Fonts;
use rushlight_sim::Layouts;
use std::{
    collections::BTreeMap,
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

/// What is wrong with scenes and sounds.
pub(crate) fn problems(root: &Path, loaded: &Loaded, fonts: Option<&Fonts>) -> Vec<Problem> {
    let mut problems = check_sounds(root, loaded);
    let mut users = BTreeMap::<_, Vec<_>>::new();
    if let Some(campaign) = &loaded.campaign {
        for region in campaign.regions() {
            users.entry(region.scene.as_ref()).or_default().push((campaign, &region.id));
        }
    }
    let scenes = SceneCache::open(root);
    for path in loaded.assets_of_kind("rgs") {
        let regions = users.remove(&Some(path)).unwrap_or_default();
        match scenes.problems(path.as_ref(), &regions, fonts) {
            Ok(found) => problems.extend(found),
            Err(unreadable) => problems.push(unreadable),
        }
    }
    if let Some(campaign) = &loaded.campaign {
        problems.extend(loaded.check_markers(campaign, |region| {
            Some(scenes.layout(region).ok()?.markers.into_keys().collect())
        }));
    }
    problems
}

/// The files that the campaign's scenes use.
pub(crate) fn files(root: &Path, loaded: &Loaded) -> Result<Option<SceneFiles>, Problem> {
    let SceneAssets { files, index } =
        SceneAssets::of(root, loaded.assets_of_kind("rgs").map(AsRef::as_ref))?;
    Ok(Some(SceneFiles { files, index }))
}

pub(crate) fn layouts(root: &Path) -> Arc<dyn Layouts> {
    Arc::new(SceneCache::open(root))
}

pub(crate) fn require_engine() -> Result<(), Box<dyn Error>> {
    Ok(())
}

/// Makes each scene from the assets in `root`, and hands its files to `take`. Nothing is written.
pub(crate) fn build(
    root: &Path,
    blockouts: impl IntoIterator<Item = (PathBuf, Blockout)>,
    mut take: impl FnMut(Changes) -> Result<(), Problem>,
) -> Result<(), Box<dyn Error>> {
    let scenes = Scenes::open(root)?;
    for (path, blockout) in blockouts {
        let mut builder = SceneBuilder::new(&scenes, &path);
        builder.block_out(&blockout)?;
        let mut files = Changes::default();
        builder.add_to(&mut files)?;
        take(files)?;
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
