//! Stands in for `scenes.rs` in a build without the engine.

use rushlight_authoring::blockout::Blockout;
use rushlight_content::{
    AssetPath, Campaign, Changes, Kind, Loaded, MAX_SCENE_BYTES, Name, Problem, Region, Text,
};
use rushlight_export::SceneFiles;
use rushlight_lettering::Fonts;
use rushlight_sim::{Layout, Layouts};
use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

const NO_ENGINE: &str = "this rushlight was built without the engine";

pub(crate) fn problems(_: &Path, loaded: &Loaded, _: Option<&Fonts>) -> Vec<Problem> {
    let unread = |asset| Problem::in_file(asset, format!("not checked: {NO_ENGINE}")).as_warning();
    ["rgs", "ogg", "wav"]
        .into_iter()
        .flat_map(|kind| loaded.assets_of_kind(kind))
        .map(unread)
        .collect()
}

pub(crate) fn files(_: &Path, _: &Loaded) -> Result<Option<SceneFiles>, Problem> {
    Ok(None)
}

pub(crate) fn layouts(_: &Path) -> Arc<dyn Layouts> {
    Arc::new(PlainGround)
}

#[derive(Debug)]
struct PlainGround;

impl Layouts for PlainGround {
    fn layout(&self, region: &Region) -> Result<Layout, Problem> {
        let unread =
            |scene| Err(Problem::in_file(scene, format!("cannot read the scene: {NO_ENGINE}")));
        region.scene.as_ref().map_or(Ok(Layout::default()), unread)
    }
}

pub(crate) fn require_engine() -> Result<(), Box<dyn Error>> {
    Err(format!("{NO_ENGINE}, so it cannot write scenes").into())
}

pub(crate) fn build(
    _: &Path,
    _: impl IntoIterator<Item = (PathBuf, Blockout)>,
    _: impl FnMut(Changes) -> Result<(), Problem>,
) -> Result<(), Box<dyn Error>> {
    require_engine()
}

pub(crate) fn rename(
    root: &Path,
    old: &Name,
    _: &str,
    _: &mut Changes,
) -> Result<(), Box<dyn Error>> {
    let loaded = Campaign::load(root);
    // Few scenes show a counter, and one that does has its name in braces.
    let may_name = |scene: &AssetPath| {
        old.kind != Kind::Counter
            || Text::read(root, scene.as_ref(), MAX_SCENE_BYTES)
                .map_or(true, |text| text.as_str().contains(&format!("{{{}}}", old.id)))
    };
    if old.kind.is_in_scenes() && loaded.assets_of_kind("rgs").any(may_name) {
        return Err(format!("{NO_ENGINE}, so it cannot rename what scenes may name").into());
    }
    Ok(())
}
