//! Keeps a copy of an editor's unsaved work in the campaign's folder, to offer again after a crash.

use rushlight_content::{FOLDERS, ScratchFolder, write_atomically};
use serde::{Deserialize, Serialize};
use std::{
    fs, io,
    path::{Component, Path, PathBuf},
};

const PREFIX: &str = ".rushlight-unsaved-";
const FILE: &str = "work.json";

/// All that an editor has which the disk does not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UnsavedWork {
    /// The data files that were edited.
    pub data: Vec<UnsavedFile>,
    /// The scenes that were edited. One that was never saved has an empty path.
    pub scenes: Vec<UnsavedFile>,
    /// The old and new id of each region whose change the scenes on disk have yet to follow.
    pub region_renames: Vec<(String, String)>,
}

/// One edited file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnsavedFile {
    /// Its path from the campaign's folder.
    pub path: PathBuf,
    /// What it would be saved as. There is none if it would be removed.
    pub text: Option<String>,
    /// What it was edited from.
    pub base: Fingerprint,
}

/// Tells whether a file's content has changed. A missing file has one too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(Option<(usize, u32)>);

impl Fingerprint {
    /// Of a file that holds `content`.
    pub fn of(content: &[u8]) -> Self {
        Self(Some((content.len(), crc32fast::hash(content))))
    }

    /// Of whatever is at `path` now.
    pub fn of_file(path: &Path) -> Self {
        if !path.is_file() {
            return Self::default();
        }
        fs::read(path).map_or(Self::default(), |content| Self::of(&content))
    }
}

impl UnsavedWork {
    /// The files that it would change.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.data.iter().chain(&self.scenes).map(|file| file.path.as_path())
    }
}

/// One editor's copy of its unsaved work. The copy outlasts this, unless it has been emptied.
#[derive(Debug)]
pub struct Backup {
    root: PathBuf,
    folder: Option<ScratchFolder>,
    work: UnsavedWork,
}

impl Backup {
    /// For an editor of the campaign in `root`. Nothing is written until there is work to keep.
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), folder: None, work: UnsavedWork::default() }
    }

    /// The copies left by editors of the campaign in `root` that ended without saving or discarding.
    pub fn abandoned(root: &Path) -> Vec<Self> {
        let mut backups = Vec::new();
        for folder in ScratchFolder::abandoned(root, PREFIX) {
            let Ok(json) = fs::read(folder.path().join(FILE)) else {
                // The editor ended before its first copy was written.
                let _ = folder.remove();
                continue;
            };
            if let Ok(work) = serde_json::from_slice::<UnsavedWork>(&json)
                && work.paths().all(stays_in_campaign)
            {
                backups.push(Self { root: root.to_owned(), folder: Some(folder), work });
            }
        }
        backups
    }

    /// What it holds.
    pub fn work(&self) -> &UnsavedWork {
        &self.work
    }

    /// Makes `work` what it holds. With no work, nothing stays on disk.
    pub fn keep(&mut self, work: UnsavedWork) -> io::Result<()> {
        if work == self.work {
            return Ok(());
        }
        if work.paths().next().is_none() {
            self.folder.take().map_or(Ok(()), ScratchFolder::remove)?;
        } else {
            let folder = match &mut self.folder {
                Some(folder) => folder,
                none => none.insert(ScratchFolder::create(&self.root, PREFIX)?),
            };
            write_atomically(&folder.path().join(FILE), serde_json::to_vec(&work)?)?;
        }
        self.work = work;
        Ok(())
    }
}

/// A copy may have come with someone else's campaign.
fn stays_in_campaign(path: &Path) -> bool {
    let is_plain = path.components().all(|step| matches!(step, Component::Normal(_)));
    let is_scene = path.extension().is_none_or(|extension| extension == "rgs");
    is_plain && (is_scene || FOLDERS.iter().any(|folder| path.starts_with(folder)))
}
