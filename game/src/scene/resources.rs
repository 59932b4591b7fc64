//! All the assets that scenes use: listing them for an export, and loading them ahead in a browser.
//!
//! The rules ask for a scene and need it at once, but in a browser nothing may wait for a picture.
//! So an export for the web has an index of the assets that scenes use, and the game loads those first.

use super::{
    fingerprint::ReadLog,
    loader::{REGISTRY, Scenes},
};
use fyrox::{
    asset::{manager::ResourceManager, registry::RegistryContainerExt, untyped::UntypedResource},
    core::{
        SafeLock,
        futures::{executor::block_on, future::join_all},
    },
};
use rushlight_content::Problem;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

/// How many assets are loaded between two reports of progress.
const BATCH: usize = 8;

/// What a campaign's scenes use.
pub struct SceneAssets {
    /// Every prefab, picture and other file that loading them reads, by its path in the campaign.
    pub files: BTreeSet<PathBuf>,
    /// The path and the text of the engine's index of those files.
    pub index: (PathBuf, String),
}

impl SceneAssets {
    /// Loads the scenes at `paths` in the campaign in `root`, and notes what that reads.
    pub fn of<'a>(root: &Path, paths: impl IntoIterator<Item = &'a Path>) -> Result<Self, Problem> {
        let failure = |cause: String| Problem::in_file(REGISTRY, cause);
        let reads = Arc::new(ReadLog::default());
        let scenes = Scenes::open_noting(root, Some(reads.clone()))
            .map_err(|error| failure(format!("cannot start the engine: {error}")))?;
        for path in paths {
            let _scene = scenes.load(path)?;
            block_on(finish_loading(&scenes.resources));
        }
        let mut files = reads.files();
        files.retain(|_, content| content.is_some());
        let registry = scenes.resources.state().resource_registry.clone();
        let mut index = registry.safe_lock().inner().clone();
        index.retain(|_, path| files.contains_key(path));
        // An index that is written on Windows is read elsewhere.
        for path in index.values_mut() {
            *path = path.to_string_lossy().replace('\\', "/").into();
        }
        let index = index.serialize_to_string().map_err(|error| failure(error.to_string()))?;
        Ok(Self { files: files.into_keys().collect(), index: (REGISTRY.into(), index) })
    }
}

/// Loads every asset in the campaign's index. `report` is told what share is done, and is waited for.
pub(crate) async fn load_ahead<Turn: Future>(
    resources: &ResourceManager,
    report: impl Fn(f32) -> Turn,
) -> Vec<UntypedResource> {
    resources.update_or_load_registry();
    while !resources.registry_is_loaded() {
        report(0.0).await;
    }
    let registry = resources.state().resource_registry.clone();
    let ids = Vec::from_iter(registry.safe_lock().inner().keys().copied());
    let mut loaded = Vec::new();
    for batch in ids.chunks(BATCH) {
        loaded.extend(batch.iter().map(|&id| resources.state().request_uuid(id)));
        finish_loading(resources).await;
        report(loaded.len() as f32 / ids.len() as f32).await;
    }
    loaded
}

/// Waits for every asset that has been asked for, and for those that they ask for in turn, as a tile
/// set does for its pictures.
async fn finish_loading(resources: &ResourceManager) {
    loop {
        let mut waiting = resources.state().resources();
        waiting.retain(UntypedResource::is_loading);
        if waiting.is_empty() {
            return;
        }
        join_all(waiting).await;
    }
}
