//! Which of a campaign's files its game uses.

use crate::{ExportError, error::about};
use rushlight_authoring::voice;
use rushlight_content::{
    Campaign, FOLDERS, Language, Languages, Loaded, is_data_file, is_exported, known_files,
    language::translation_files, pack,
};
use rushlight_miniatures::ModelCache;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

/// What the engine found that the campaign's scenes use.
#[derive(Debug, Default)]
pub struct SceneFiles {
    /// The prefabs, pictures and other files, by their paths in the campaign.
    pub files: BTreeSet<PathBuf>,
    /// The path and the text of the engine's index of them, which a browser needs.
    pub index: (PathBuf, String),
}

/// A campaign's files, by their paths in it.
#[derive(Debug)]
pub struct Contents {
    /// Those that the game uses, each asset with the `.meta` file that holds its id.
    pub used: BTreeSet<PathBuf>,
    /// The others in `data/` and `assets/`, but for `.meta` files and editors' scratch files.
    pub left_out: BTreeSet<PathBuf>,
}

impl Contents {
    /// Sorts the files of the campaign in `root`. With no `scenes`, every asset is taken to be used.
    pub fn of(
        root: &Path,
        data: &Loaded,
        campaign: &Campaign,
        scenes: Option<&SceneFiles>,
    ) -> Result<Self, ExportError> {
        let mut all = BTreeSet::new();
        for folder in FOLDERS.map(|name| root.join(name)).iter().filter(|folder| folder.exists()) {
            for file in pack::files_under(folder) {
                let file = file.map_err(about(folder))?;
                all.insert(file.strip_prefix(root).unwrap_or(&file).to_owned());
            }
        }
        let mut used = BTreeSet::new();
        used.extend(
            all.iter().filter(|file| file.starts_with("data") && is_data_file(file)).cloned(),
        );
        used.extend(translation_files(root).into_iter().map(|(path, _)| path));
        match scenes {
            Some(scenes) => used.extend(assets(root, data, campaign, scenes)),
            None => used.extend(all.iter().filter(|file| file.starts_with("assets")).cloned()),
        }
        let ids = Vec::from_iter(used.iter().map(|file| file.with_added_extension("meta")));
        used.extend(ids.into_iter().filter(|file| file.starts_with("assets")));
        used.retain(|file| is_exported(file) && root.join(file).is_file());

        let mut left_out = &all - &used;
        left_out.retain(|file| file.extension().is_none_or(|extension| extension != "meta"));
        Ok(Self { used, left_out })
    }
}

/// Every asset that the game may ask for, whether or not the campaign has it.
fn assets(root: &Path, data: &Loaded, campaign: &Campaign, scenes: &SceneFiles) -> Vec<PathBuf> {
    let languages = Languages::load(root, campaign);
    let tags = Vec::from_iter(languages.all().iter().map(Language::tag));
    let recordings = voice::recordings(root, campaign, &tags);
    let mut files = Vec::from_iter(scenes.files.iter().cloned());
    files.extend(data.assets.iter().chain(&recordings).map(|asset| asset.as_str().into()));
    files.extend(ModelCache::new(root).linked_files(data));
    files.extend(known_files::wanted_by(campaign).into_iter().map(PathBuf::from));
    files
}
