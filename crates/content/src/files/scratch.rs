//! Hidden folders for work in progress, which can be told from those that a dead program left.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

/// The system lets go of a lock when its holder ends, however that happens.
const LOCK: &str = "lock";

/// A hidden folder that belongs to this process. Dropping it leaves it on disk, abandoned.
#[derive(Debug)]
pub struct ScratchFolder {
    path: PathBuf,
    lock: File,
}

impl ScratchFolder {
    /// Makes one in `parent`, with a name that begins with `prefix`.
    pub fn create(parent: &Path, prefix: &str) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix(prefix).tempdir_in(parent)?;
        let lock = File::create(folder.path().join(LOCK))?;
        lock.lock()?;
        fs::write(folder.path().join(".gitignore"), "*\n")?;
        Ok(Self { path: folder.keep(), lock })
    }

    /// Takes over those in `parent` whose names begin with `prefix`, and whose owners have ended.
    pub fn abandoned(parent: &Path, prefix: &str) -> Vec<Self> {
        let entries = fs::read_dir(parent).into_iter().flatten().flatten();
        entries
            .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
            .filter_map(|entry| {
                let path = entry.path();
                let lock = File::options().append(true).create(true).open(path.join(LOCK)).ok()?;
                lock.try_lock().ok()?;
                Some(Self { path, lock })
            })
            .collect()
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Deletes it, with all that it holds.
    pub fn remove(self) -> io::Result<()> {
        // Windows does not delete a file that is open.
        drop(self.lock);
        match fs::remove_dir_all(&self.path) {
            // Another program found it unlocked, and was quicker.
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }
}
