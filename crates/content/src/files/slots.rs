//! A campaign's named saves, each with a backup.

use super::names::{LONGEST_NAME, file_name, is_device_name};
use crate::{Disk, Problem, Storage, Text};
use std::{
    cmp::Reverse,
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

const MAX_PICTURE_BYTES: u64 = 16 << 20;
const EXTENSION: &str = "save";
const BACKUP: &str = "backup";
const PLAYTEST_FOLDER: &str = "playtest";

/// The saves of one campaign.
#[derive(Clone, Debug)]
pub struct Slots {
    /// Saves are written to the first folder, and read from the first folder that has them.
    folders: Vec<PathBuf>,
    storage: Arc<dyn Storage>,
}

impl Slots {
    /// The longest name of a save, in characters.
    pub const LONGEST_NAME: usize = LONGEST_NAME;

    /// The largest save.
    pub const MAX_BYTES: u64 = 256 << 20;

    /// The player's saves of the campaign with the id `campaign`, under `folder` on disk.
    pub fn new(folder: &Path, campaign: &str) -> Self {
        Self::in_storage(Arc::new(Disk), folder, campaign)
    }

    /// The player's saves of the campaign with the id `campaign`, under `folder` in `storage`.
    pub fn in_storage(storage: Arc<dyn Storage>, folder: &Path, campaign: &str) -> Self {
        let mut folders = Vec::from(stored_names(campaign).map(|name| folder.join(name)));
        folders.dedup();
        Self { folders, storage }
    }

    /// Makes new saves go to a playtest folder. The player's saves can still be loaded, but not
    /// replaced.
    pub fn for_playtest(mut self) -> Self {
        self.folders.insert(0, self.folders[0].join(PLAYTEST_FOLDER));
        self
    }

    /// The names of the saves, the latest first.
    pub fn list(&self) -> Vec<String> {
        let mut times = BTreeMap::new();
        for path in self.folders.iter().flat_map(|folder| self.storage.list(folder)) {
            if path.extension().is_some_and(|extension| extension == EXTENSION)
                && let Some(time) = self.storage.time_of(&path)
            {
                times.entry(Self::name_in(&path)).or_insert(time);
            }
        }
        let mut slots = Vec::from_iter(times);
        slots.sort_by_key(|(_, time)| Reverse(*time));
        slots.into_iter().map(|(name, _)| name).collect()
    }

    /// Whether there is a save to read under this name.
    pub fn has(&self, slot: &str) -> bool {
        self.find(slot).is_some()
    }

    /// Whether writing under this name would replace a save, or hide one.
    pub fn is_taken(&self, slot: &str) -> bool {
        self.folders.iter().any(|folder| self.exists(&save_path(folder, &escaped(slot))))
    }

    /// Reads the slot with `open`. If that fails and the backup can be read, returns the backup
    /// together with the slot's problem.
    pub fn read<T>(
        &self,
        slot: &str,
        open: impl Fn(&Text) -> Result<T, Problem>,
    ) -> Result<(T, Option<Problem>), Problem> {
        let path = self.find(slot).unwrap_or_else(|| self.own_path(slot));
        let read = |path: &Path| open(&self.storage.read_text(path, Self::MAX_BYTES)?);
        match read(&path) {
            Ok(save) => Ok((save, None)),
            Err(problem) => match read(&path.with_extension(BACKUP)) {
                Ok(backup) => Ok((backup, Some(problem))),
                Err(_) => Err(problem),
            },
        }
    }

    /// Writes the slot. What it held becomes the backup. A save that `can_be_read` refuses is never
    /// replaced, but is kept under another extension.
    pub fn write(
        &self,
        slot: &str,
        content: &str,
        can_be_read: impl Fn(&Text) -> bool,
    ) -> Result<(), Problem> {
        let path = self.own_path(slot);
        let failure = |error| Problem::in_file(&path, format!("cannot write the save: {error}"));
        if content.len() as u64 > Self::MAX_BYTES {
            return Err(failure(io::ErrorKind::FileTooLarge.into()));
        }
        let backup = path.with_extension(BACKUP);
        let readable =
            |file: &Path| self.storage.read_text(file, Self::MAX_BYTES).ok().filter(&can_be_read);
        if let Some(old) = readable(&path) {
            if readable(&backup).is_none() {
                self.set_aside(&backup).map_err(failure)?;
            }
            self.storage.write(&backup, old.as_str().as_bytes()).map_err(failure)?;
        } else {
            self.set_aside(&path).map_err(failure)?;
        }
        self.storage.write(&path, content.as_bytes()).map_err(failure)
    }

    /// When the slot was written.
    pub fn time_of(&self, slot: &str) -> Option<SystemTime> {
        self.storage.time_of(&self.find(slot)?)
    }

    /// The name for a file that holds a copy of the slot, which any system allows.
    pub fn file_name_for(slot: &str) -> String {
        format!("{}.{EXTENSION}", escaped(slot))
    }

    /// The name of the save that a file of this name holds.
    pub fn name_in(file: &Path) -> String {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        urlencoding::decode(&stem).map_or_else(|_| stem.to_string(), String::from)
    }

    /// The slot's picture, as a PNG file.
    pub fn picture(&self, slot: &str) -> io::Result<Vec<u8>> {
        self.storage.read(&self.picture_path(slot), MAX_PICTURE_BYTES)
    }

    /// Keeps a PNG file as the slot's picture.
    pub fn write_picture(&self, slot: &str, png: &[u8]) -> io::Result<()> {
        self.storage.write(&self.picture_path(slot), png)
    }

    fn picture_path(&self, slot: &str) -> PathBuf {
        self.find(slot).unwrap_or_else(|| self.own_path(slot)).with_extension("png")
    }

    fn own_path(&self, slot: &str) -> PathBuf {
        save_path(&self.folders[0], &escaped(slot))
    }

    fn find(&self, slot: &str) -> Option<PathBuf> {
        stored_names(slot)
            .iter()
            .flat_map(|stem| self.folders.iter().map(|folder| save_path(folder, stem)))
            .find(|path| self.exists(path))
    }

    fn exists(&self, path: &Path) -> bool {
        self.storage.time_of(path).is_some()
    }

    /// Renames `file`, if there is one, to `NAME.unreadable-N` with the first N that is free.
    fn set_aside(&self, file: &Path) -> io::Result<()> {
        let mut names = (1..).map(|number| file.with_extension(format!("unreadable-{number}")));
        match names.find(|name| !self.exists(name)) {
            Some(free) if self.exists(file) => self.storage.rename(file, &free),
            _ => Ok(()),
        }
    }
}

fn save_path(folder: &Path, stem: &str) -> PathBuf {
    folder.join(format!("{stem}.{EXTENSION}"))
}

/// The file stem for `name`, followed by the stem that Rushlight 0.1 used for it.
fn stored_names(name: &str) -> [String; 2] {
    [escaped(name), file_name(name)]
}

/// A file name that any system allows, and that no other name gives.
fn escaped(name: &str) -> String {
    let name = name.trim();
    let mut stem = String::new();
    for (index, character) in name.chars().take(LONGEST_NAME).enumerate() {
        let is_forbidden = character.is_ascii_control() || r#"<>:"/\|?*%."#.contains(character);
        if is_forbidden || (index == 0 && is_device_name(name)) {
            stem += &format!("%{:02X}", u32::from(character));
        } else {
            stem.push(character);
        }
    }
    if name.is_empty() || name.chars().count() > LONGEST_NAME {
        stem += &format!("~{:08x}", crc32fast::hash(name.as_bytes()));
    }
    stem
}
