//! The one way in which a game keeps the player's own files: saves, their pictures, and options.

use super::bytes::{check_length, read_bytes, write_atomically};
use crate::{Problem, Text};
use std::{
    collections::BTreeMap,
    fmt, fs, io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    time::SystemTime,
};

/// Somewhere to keep files from one game to the next.
pub trait Storage: fmt::Debug + Send + Sync {
    /// The content of a file of at most `max_bytes`.
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>>;

    /// Replaces or makes a file, whole or not at all.
    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()>;

    /// Gives a file another path.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// When the file at `path` was written, if there is one.
    fn time_of(&self, path: &Path) -> Option<SystemTime>;

    /// The paths of the files in `folder`.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// The text of a file of at most `max_bytes`.
    fn read_text(&self, path: &Path, max_bytes: u64) -> Result<Text, Problem> {
        let bytes = self
            .read(path, max_bytes)
            .map_err(|error| Problem::in_file(path, format!("cannot read the file: {error}")))?;
        Text::decode(path, &bytes)
    }
}

/// The computer's own files.
#[derive(Debug)]
pub struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        read_bytes(path, max_bytes)
    }

    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        write_atomically(path, content)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if !from.is_file() {
            return Err(io::Error::other("something that is not a plain file has that name"));
        }
        fs::rename(from, to)
    }

    fn time_of(&self, path: &Path) -> Option<SystemTime> {
        path.metadata().and_then(|file| file.modified()).ok()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect()
    }
}

/// A file of a [`Mirror`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredFile {
    /// Its bytes.
    pub content: Vec<u8>,
    /// When it was written.
    pub written: SystemTime,
}

/// A store that can be written to at any time but read only by waiting, as a browser's database is.
pub trait Database: fmt::Debug + Send + Sync {
    /// The time, which a program in a browser has to ask its page for.
    fn now(&self) -> SystemTime;

    /// Begins to store `file` under `path` or, with none, to remove what is there. Changes are made in order.
    fn put(&self, path: &Path, file: Option<&StoredFile>);
}

/// The files of a [`Database`], held in memory so that they can be read at once.
#[derive(Debug)]
pub struct Mirror<D> {
    files: Mutex<BTreeMap<PathBuf, StoredFile>>,
    database: D,
}

impl<D: Database> Mirror<D> {
    /// An empty mirror, which passes each change on to `database`.
    pub const fn new(database: D) -> Self {
        Self { files: Mutex::new(BTreeMap::new()), database }
    }

    /// Takes note of what the database has under `path`: from an earlier visit, or from another tab.
    pub fn learn(&self, path: &Path, file: Option<StoredFile>) {
        match file {
            Some(file) => self.files().insert(path.to_owned(), file),
            None => self.files().remove(path),
        };
    }

    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, StoredFile>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, path: &Path, file: Option<StoredFile>) {
        self.database.put(path, file.as_ref());
        self.learn(path, file);
    }
}

impl<D: Database> Storage for Mirror<D> {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        let files = self.files();
        let file = files.get(path).ok_or(io::ErrorKind::NotFound)?;
        check_length(file.content.len() as u64, max_bytes)?;
        Ok(file.content.clone())
    }

    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        let file = StoredFile { content: content.to_vec(), written: self.database.now() };
        self.change(path, Some(file));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let file = self.files().get(from).cloned().ok_or(io::ErrorKind::NotFound)?;
        // In this order, a tab that is closed midway leaves two copies rather than none.
        self.change(to, Some(file));
        self.change(from, None);
        Ok(())
    }

    fn time_of(&self, path: &Path) -> Option<SystemTime> {
        self.files().get(path).map(|file| file.written)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.files().keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }
}
