//! A folder of named saves, each with a backup.

use crate::{Problem, Text, write_atomically};
use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

const MAX_SAVE_BYTES: u64 = 256 << 20;
const EXTENSION: &str = "save";
const BACKUP: &str = "backup";

/// The saves of one campaign.
#[derive(Clone, Debug)]
pub struct Slots(PathBuf);

impl Slots {
    /// Those of the campaign called `campaign`, under the player's `folder`.
    pub fn new(folder: &Path, campaign: &str) -> Self {
        Self(folder.join(file_name(campaign)))
    }

    /// Their names, the latest first.
    pub fn list(&self) -> Vec<String> {
        let files = fs::read_dir(&self.0)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|file| file.path().extension().is_some_and(|found| found == EXTENSION));
        let mut slots: Vec<_> = files
            .filter_map(|file| {
                Some((
                    Reverse(file.metadata().ok()?.modified().ok()?),
                    file.path().file_stem()?.to_str()?.to_owned(),
                ))
            })
            .collect();
        slots.sort();
        slots.into_iter().map(|(_, name)| name).collect()
    }

    /// What `open` makes of the slot or else of its backup, with why the slot itself would not do.
    pub fn read<T>(
        &self,
        slot: &str,
        open: impl Fn(&Text) -> Result<T, Problem>,
    ) -> Result<(T, Option<Problem>), Problem> {
        let read = |extension| {
            open(&Text::read(Path::new(""), &self.path(slot, extension), MAX_SAVE_BYTES)?)
        };
        read(EXTENSION).map(|save| (save, None)).or_else(|problem| {
            read(BACKUP).map(|save| (save, Some(problem.clone()))).map_err(|_| problem)
        })
    }

    /// Replaces the slot. What it held becomes the backup, unless that is not `is_good`.
    pub fn write(
        &self,
        slot: &str,
        content: &str,
        is_good: impl Fn(&Text) -> bool,
    ) -> Result<(), Problem> {
        let path = self.path(slot, EXTENSION);
        let old = Text::read(Path::new(""), &path, MAX_SAVE_BYTES).ok().filter(is_good);
        (old.map_or(Ok(()), |old| write_atomically(&self.path(slot, BACKUP), old.as_str()))
            .and_then(|()| write_atomically(&path, content)))
        .map_err(|error| Problem::in_file(path, format!("cannot write the save: {error}")))
    }

    fn path(&self, slot: &str, extension: &str) -> PathBuf {
        self.0.join(format!("{}.{extension}", file_name(slot)))
    }
}

/// `name` as far as any system can have it as the name of a file.
pub fn file_name(name: &str) -> String {
    let name: String = name
        .trim()
        .chars()
        .take(48)
        .map(|c| if c.is_alphanumeric() || " -_'".contains(c) { c } else { '-' })
        .collect();
    if name.is_empty() { "unnamed".to_owned() } else { name }
}
