//! Keeps a copy of an editor's unsaved work in the campaign's folder, to offer again after a crash.

use rushlight_content::{FOLDERS, Rename, ScratchFolder, write_atomically};
use serde::{Deserialize, Serialize};
use std::{
    fs, io,
    path::{Component, Path, PathBuf},
};

const PREFIX: &str = ".rushlight-unsaved-";
const FILE: &str = "work.json";

/// All of an editor's unsaved changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UnsavedWork {
    /// The data files that were edited.
    pub data: Vec<UnsavedFile>,
    /// The scenes that were edited. One that was never saved has an empty path.
    pub scenes: Vec<UnsavedFile>,
    /// The renames that the scenes on disk have yet to follow.
    pub renames: Vec<Rename>,
}

/// One edited file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnsavedFile {
    /// The file's path from the campaign's folder.
    pub path: PathBuf,
    /// The text to save, or `None` if the file is to be removed.
    pub text: Option<String>,
    /// The fingerprint of the file when editing began.
    pub base: Fingerprint,
}

/// A file's length and checksum, to tell whether it has changed. The default stands for a missing
/// file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(Option<(usize, u32)>);

impl Fingerprint {
    /// The fingerprint of a file that holds `content`.
    pub fn of(content: &[u8]) -> Self {
        Self(Some((content.len(), crc32fast::hash(content))))
    }

    /// The fingerprint of the file at `path`.
    pub fn of_file(path: &Path) -> Self {
        if !path.is_file() {
            return Self::default();
        }
        fs::read(path).map_or(Self::default(), |content| Self::of(&content))
    }
}

impl UnsavedWork {
    /// The files that saving this work would change.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.data.iter().chain(&self.scenes).map(|file| file.path.as_path())
    }
}

/// One editor's copy of its unsaved work. The copy stays on disk when this is dropped, unless it
/// has been emptied.
#[derive(Debug)]
pub struct Backup {
    root: PathBuf,
    folder: Option<ScratchFolder>,
    work: UnsavedWork,
}

impl Backup {
    /// An empty backup for the campaign in `root`. Nothing is written until there is work to keep.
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

    /// The work in this backup.
    pub fn work(&self) -> &UnsavedWork {
        &self.work
    }

    /// Replaces the backup with `work`. If that is empty, the copy on disk is removed.
    pub fn keep(&mut self, work: UnsavedWork) -> io::Result<()> {
        if work == self.work {
            return Ok(());
        }
        if work.paths().next().is_none() {
            if let Some(folder) = self.folder.take() {
                folder.remove()?;
            }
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

/// Whether a path is safe to restore. A backup may have come with someone else's campaign.
fn stays_in_campaign(path: &Path) -> bool {
    let is_plain = path.components().all(|step| matches!(step, Component::Normal(_)));
    let is_scene = path.extension().is_none_or(|extension| extension == "rgs");
    is_plain && (is_scene || FOLDERS.iter().any(|folder| path.starts_with(folder)))
}
