//! Remembers what reading each scene gave, so that tools start the engine only for what has changed.

use super::{
    cache_folder::CacheFolder,
    fingerprint::{Fingerprint, Fingerprints, ReadLog},
    loader::{Scenes, locate},
};
use directories::ProjectDirs;
use fyrox::core::parking_lot::Mutex;
use rushlight_content::{Campaign, MAX_SCENE_BYTES, Problem, Region, RegionId, Text, read_bytes};
use rushlight_lettering::Fonts;
use rushlight_sim::{Layout, LayoutProblem, Layouts, check_layout_characters};
use serde::{Deserialize, Serialize};
use std::{
    collections::HashMap,
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

/// The layouts and problems of a campaign's scenes, kept from one run of a program to the next.
///
/// It serves one command: it looks at each asset once, and does not see later edits.
pub struct SceneCache {
    reader: Mutex<Reader>,
    /// The layouts that have been asked for, since a proof asks for each many times.
    layouts: Mutex<HashMap<PathBuf, Layout>>,
}

/// What reading one scene gave, and all that it depended on. Nothing in it depends on the data.
#[derive(Serialize, Deserialize)]
struct Entry {
    scene: Fingerprint,
    asset_ids: Fingerprint,
    /// Every file that the engine had read by then. It loads a prefab once for all scenes, so it
    /// cannot say which of them were for this one.
    assets: Fingerprints,
    layout: Layout,
    faults: Vec<LayoutProblem>,
}

/// One scene, from the cache or from the engine.
struct Reading {
    /// The content of the scene's file.
    bytes: Vec<u8>,
    entry: Entry,
    lost_assets: Vec<Problem>,
}

struct Reader {
    root: PathBuf,
    folder: Option<CacheFolder>,
    asset_ids: Option<Fingerprint>,
    /// The assets that have been looked at, as they are now.
    assets: Fingerprints,
    /// It is started for the first scene that has no valid entry.
    engine: Option<Scenes>,
    engine_reads: Arc<ReadLog>,
}

impl SceneCache {
    /// For the campaign in `root`, with its entries in the user's cache folder.
    pub fn open(root: &Path) -> Self {
        let folders = ProjectDirs::from("", "", "rushlight");
        Self::in_folder(root, folders.as_ref().map(ProjectDirs::cache_dir))
    }

    /// For the campaign in `root`, with its entries under `cache`. With no such folder, or with
    /// one inside the campaign, nothing is stored.
    pub fn in_folder(root: &Path, cache: Option<&Path>) -> Self {
        let folder = match cache {
            Some(cache) if !cache.starts_with(root) => CacheFolder::under(cache),
            _ => None,
        };
        let reader = Reader {
            root: root.to_owned(),
            folder,
            asset_ids: None,
            assets: Fingerprints::new(),
            engine: None,
            engine_reads: Arc::default(),
        };
        Self { reader: Mutex::new(reader), layouts: Mutex::default() }
    }

    /// What is wrong with the scene at `path`: by itself, as the scene of each of `regions`, and
    /// when its words are drawn in `fonts`. It fails if the scene cannot be read at all.
    pub fn problems(
        &self,
        path: &Path,
        regions: &[(&Campaign, &RegionId)],
        fonts: Option<&Fonts>,
    ) -> Result<Vec<Problem>, Problem> {
        let Reading { bytes, entry, lost_assets } = self.reader.lock().read(path)?;
        let Entry { layout, mut faults, .. } = entry;
        for (campaign, region) in regions {
            faults.extend(layout.check_against(campaign, region));
        }
        if let Some(fonts) = fonts {
            faults.extend(check_layout_characters(&layout, |character| fonts.lack(character)));
        }
        let mut problems = lost_assets;
        // Finding the lines of a large scene takes a while, and only a fault needs them.
        if !faults.is_empty() {
            let text = Text::decode(path, &bytes)?;
            problems.extend(faults.into_iter().map(|fault| locate(&text, fault)));
        }
        Ok(problems)
    }
}

impl fmt::Debug for SceneCache {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("SceneCache")
    }
}

impl Layouts for SceneCache {
    fn layout(&self, region: &Region) -> Result<Layout, Problem> {
        let Some(scene) = &region.scene else { return Ok(Layout::default()) };
        let path: &Path = scene.as_ref();
        let mut layouts = self.layouts.lock();
        if let Some(layout) = layouts.get(path) {
            return Ok(layout.clone());
        }
        let layout = self.reader.lock().read(path)?.entry.layout;
        layouts.insert(path.to_owned(), layout.clone());
        Ok(layout)
    }
}

impl Reader {
    fn read(&mut self, path: &Path) -> Result<Reading, Problem> {
        let file = self.root.join(path);
        let bytes = read_bytes(&file, MAX_SCENE_BYTES)
            .map_err(|error| Problem::in_file(path, format!("cannot read the file: {error}")))?;
        let scene = Fingerprint::of(&bytes);
        let asset_ids =
            *self.asset_ids.get_or_insert_with(|| Fingerprint::of_asset_ids(&self.root));
        let stored = self.folder.as_ref().and_then(|folder| folder.read::<Entry>(&file));
        if let Some(entry) = stored
            && entry.scene == scene
            && entry.asset_ids == asset_ids
            && self.are_unchanged(&entry.assets)
        {
            return Ok(Reading { bytes, entry, lost_assets: Vec::new() });
        }

        let text = Text::decode(path, &bytes)?;
        let loaded = self.engine(path)?.load_text(text)?;
        let lost_assets = loaded.lost_assets().to_vec();
        let faults = loaded.layout.check_alone();
        let assets = self.engine_reads.files();
        let entry = Entry { scene, asset_ids, assets, layout: loaded.layout, faults };
        // Only the engine can tell whether a lost asset is back, so such a scene is read each time.
        if lost_assets.is_empty()
            && let Some(folder) = &self.folder
        {
            folder.write(&file, &entry);
        }
        Ok(Reading { bytes, entry, lost_assets })
    }

    fn are_unchanged(&mut self, assets: &Fingerprints) -> bool {
        for (path, then) in assets {
            let look = || Fingerprint::of_file(&self.root.join(path));
            if *self.assets.entry(path.clone()).or_insert_with(look) != *then {
                return false;
            }
        }
        true
    }

    /// The engine, which is needed for the scene at `path`.
    fn engine(&mut self, path: &Path) -> Result<Scenes, Problem> {
        if let Some(engine) = &self.engine {
            return Ok(engine.clone());
        }
        if let Some(folder) = &self.folder {
            folder.remove_old_entries();
        }
        let engine = Scenes::open_noting(&self.root, Some(self.engine_reads.clone()))
            .map_err(|error| Problem::in_file(path, format!("cannot start the engine: {error}")))?;
        self.engine = Some(engine.clone());
        Ok(engine)
    }
}
