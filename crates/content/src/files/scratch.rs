//! Hidden folders for work in progress. A file lock tells those in use from those left by a crash.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

/// The name of the lock file. The system releases a lock when its holder ends, even by a crash.
const LOCK: &str = "lock";

/// A hidden folder that belongs to this process. Dropping it leaves it on disk, abandoned.
#[derive(Debug)]
pub struct ScratchFolder {
    path: PathBuf,
    lock: File,
}

impl ScratchFolder {
    /// Creates a scratch folder in `parent`, with a name that begins with `prefix`.
    pub fn create(parent: &Path, prefix: &str) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix(prefix).tempdir_in(parent)?;
        let lock = File::create(folder.path().join(LOCK))?;
        lock.lock()?;
        fs::write(folder.path().join(".gitignore"), "*\n")?;
        Ok(Self { path: folder.keep(), lock })
    }

    /// Takes over the scratch folders in `parent` whose names begin with `prefix` and whose owners have
    /// ended.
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

    /// The folder's path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Deletes the folder and its contents.
    pub fn remove(self) -> io::Result<()> {
        // Windows does not delete a file that is open.
        #[allow(clippy::drop_non_drop, reason = "only a browser has no files to close")]
        drop(self.lock);
        match fs::remove_dir_all(&self.path) {
            // Another program found it unlocked, and was quicker.
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }
}
