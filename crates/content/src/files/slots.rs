//! A campaign's named saves, each with a backup.

use super::names::{LONGEST_NAME, file_name, is_device_name};
use crate::{Problem, Text, write_atomically};
use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

const MAX_SAVE_BYTES: u64 = 256 << 20;
const EXTENSION: &str = "save";
const BACKUP: &str = "backup";
const PLAYTEST_FOLDER: &str = "playtest";

/// The saves of one campaign.
#[derive(Clone, Debug)]
pub struct Slots {
    /// Saves are written to the first folder, and read from the first folder that has them.
    folders: Vec<PathBuf>,
}

impl Slots {
    /// The longest name of a save, in characters.
    pub const LONGEST_NAME: usize = LONGEST_NAME;

    /// The player's saves of the campaign with the id `campaign`, under `folder`.
    pub fn new(folder: &Path, campaign: &str) -> Self {
        let mut folders = Vec::from(stored_names(campaign).map(|name| folder.join(name)));
        folders.dedup();
        Self { folders }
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
        for file in self.folders.iter().flat_map(fs::read_dir).flatten().flatten() {
            let path = file.path();
            if path.extension().is_some_and(|extension| extension == EXTENSION)
                && let Some(stem) = path.file_stem().and_then(|stem| stem.to_str())
                && let Ok(time) = file.metadata().and_then(|metadata| metadata.modified())
            {
                let name = urlencoding::decode(stem).unwrap_or(stem.into());
                times.entry(name.into_owned()).or_insert(time);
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
        self.folders.iter().any(|folder| save_path(folder, &escaped(slot)).exists())
    }

    /// Reads the slot with `open`. If that fails and the backup can be read, returns the backup
    /// together with the slot's problem.
    pub fn read<T>(
        &self,
        slot: &str,
        open: impl Fn(&Text) -> Result<T, Problem>,
    ) -> Result<(T, Option<Problem>), Problem> {
        let path = self.find(slot).unwrap_or_else(|| self.own_path(slot));
        let read = |path: &Path| open(&Text::read(Path::new(""), path, MAX_SAVE_BYTES)?);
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
        if content.len() as u64 > MAX_SAVE_BYTES {
            return Err(failure(io::ErrorKind::FileTooLarge.into()));
        }
        let backup = path.with_extension(BACKUP);
        let readable =
            |file: &Path| Text::read(Path::new(""), file, MAX_SAVE_BYTES).ok().filter(&can_be_read);
        if let Some(old) = readable(&path) {
            if readable(&backup).is_none() {
                set_aside(&backup).map_err(failure)?;
            }
            write_atomically(&backup, old.as_str()).map_err(failure)?;
        } else {
            set_aside(&path).map_err(failure)?;
        }
        write_atomically(&path, content).map_err(failure)
    }

    /// When the slot was written.
    pub fn time_of(&self, slot: &str) -> Option<SystemTime> {
        self.find(slot)?.metadata().and_then(|file| file.modified()).ok()
    }

    /// Where the slot's picture is, or would be.
    pub fn picture_of(&self, slot: &str) -> PathBuf {
        self.find(slot).unwrap_or_else(|| self.own_path(slot)).with_extension("png")
    }

    fn own_path(&self, slot: &str) -> PathBuf {
        save_path(&self.folders[0], &escaped(slot))
    }

    fn find(&self, slot: &str) -> Option<PathBuf> {
        stored_names(slot)
            .iter()
            .flat_map(|stem| self.folders.iter().map(|folder| save_path(folder, stem)))
            .find(|path| path.exists())
    }
}

/// Renames `file`, if there is one, to `NAME.unreadable-N` with the first N that is free.
fn set_aside(file: &Path) -> io::Result<()> {
    let mut names = (1..).map(|number| file.with_extension(format!("unreadable-{number}")));
    match names.find(|name| !name.exists()) {
        Some(free) if file.is_file() => fs::rename(file, free),
        _ => Ok(()),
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
