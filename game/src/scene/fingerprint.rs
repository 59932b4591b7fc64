//! Tells whether the files that a scene was read from have changed.

use fyrox::core::parking_lot::Mutex;
use rushlight_content::{MAX_SCENE_BYTES, read_bytes};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

/// Stands for some bytes, and changes when they do.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fingerprint {
    length: usize,
    checksum: u32,
}

/// Files by their paths in the campaign. One that could not be read has no fingerprint.
pub(super) type Fingerprints = BTreeMap<PathBuf, Option<Fingerprint>>;

impl Fingerprint {
    pub(super) fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len(), checksum: crc32fast::hash(bytes) }
    }

    pub(super) fn of_file(path: &Path) -> Option<Self> {
        read_bytes(path, MAX_SCENE_BYTES).ok().map(|bytes| Self::of(&bytes))
    }

    /// Stands for which asset has which id. Scenes name assets by id alone, so one that appears,
    /// moves or goes can change a scene, though no file that the scene read has changed.
    pub(super) fn of_asset_ids(root: &Path) -> Self {
        let mut listing = Vec::new();
        let walk = WalkDir::new(root.join("assets")).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().flatten() {
            let path = entry.path();
            if is_meta(path) && path.with_extension("").exists() {
                listing.extend_from_slice(path.as_os_str().as_encoded_bytes());
                listing.extend(read_bytes(path, MAX_SCENE_BYTES).unwrap_or_default());
            }
        }
        Self::of(&listing)
    }
}

/// The files that an engine has read or looked for, as it found them.
#[derive(Default)]
pub(super) struct ReadLog(Mutex<Fingerprints>);

impl ReadLog {
    pub(super) fn note(&self, path: &Path, content: Option<&[u8]>) {
        // The engine reads every `.meta` file, and `Fingerprint::of_asset_ids` covers them all.
        if !is_meta(path) {
            let fingerprint = content.map(Fingerprint::of);
            self.0.lock().entry(path.to_owned()).or_insert(fingerprint);
        }
    }

    pub(super) fn files(&self) -> Fingerprints {
        self.0.lock().clone()
    }
}

fn is_meta(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "meta")
}
