//! The engine's view of a campaign's folder.
//!
//! Left to itself the engine reads from the working directory and writes its index there. Playing
//! and checking must work from anywhere and change nothing.

use super::fingerprint::ReadLog;
use fyrox::{
    asset::io::{ResourceIo, ResourceIoFuture, normalize_path},
    core::io::FileError,
};
use rushlight_content::{pack, read_bytes};
use std::{
    ffi::OsStr,
    fs,
    future::ready,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

const MAX_ASSET_BYTES: u64 = 1 << 30;

type Paths = Box<dyn Iterator<Item = PathBuf> + Send>;
type IoResult<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

pub(super) struct CampaignIo {
    pub(super) root: PathBuf,
    /// Where to note each file that the engine reads, if anyone wants to know.
    pub(super) reads: Option<Arc<ReadLog>>,
}

/// Writes succeed and do nothing, since the engine rebuilds its index only where it can write. A pack
/// comes with its index.
impl ResourceIo for CampaignIo {
    fn can_write(&self) -> bool {
        !pack::is_packed(&self.root)
    }

    fn can_read_directories(&self) -> bool {
        !pack::is_packed(&self.root)
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> IoResult<'a, Vec<u8>> {
        Box::pin(async move {
            // The engine looks for optional files, and knows only this error to mean that there is none.
            let content = if self.exists_sync(path) {
                read_bytes(&self.root.join(path), MAX_ASSET_BYTES)
            } else {
                Err(io::ErrorKind::NotFound.into())
            };
            if let Some(reads) = &self.reads {
                reads.note(path, content.as_deref().ok());
            }
            Ok(content?)
        })
    }

    fn canonicalize_path(&self, path: &Path) -> Result<PathBuf, FileError> {
        normalize_path(path)
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> IoResult<'a, Paths> {
        Box::pin(async move {
            let entries = fs::read_dir(self.root.join(path))?.flatten();
            let paths: Vec<_> = entries.map(|entry| path.join(entry.file_name())).collect();
            Ok(Box::new(paths.into_iter()) as Paths)
        })
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        pack::exists(&self.root.join(path))
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(pack::is_file(&self.root.join(path))))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.root.join(path).is_dir()))
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> IoResult<'a, ()> {
        ignored()
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> IoResult<'a, ()> {
        ignored()
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> IoResult<'a, ()> {
        ignored()
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> IoResult<'a, ()> {
        ignored()
    }
}

fn ignored<'a>() -> IoResult<'a, ()> {
    Box::pin(ready(Ok(())))
}
