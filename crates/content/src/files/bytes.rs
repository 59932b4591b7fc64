//! Reading with a limit, and writing whole or not at all.

use super::pack::packed_file;
use atomic_write_file::AtomicWriteFile;
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

/// The start of the pointer file that Git LFS leaves in place of a file that has not been fetched.
const LFS_POINTER: &[u8] = b"version https://git-lfs.github.com/spec/";

/// The content of a plain file of at most `max_bytes`.
pub fn read_bytes(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    if let Some(content) = packed_file(path) {
        check_length(content.len() as u64, max_bytes)?;
        return Ok(content.to_vec());
    }
    // Opening a pipe would wait for a writer for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    check_length(metadata.len(), max_bytes)?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(max_bytes).read_to_end(&mut bytes)?;
    if bytes.starts_with(LFS_POINTER) {
        return Err(io::Error::other(
            "it is a Git LFS pointer, and not the file itself; `git lfs pull` fetches that",
        ));
    }
    Ok(bytes)
}

pub(super) fn check_length(length: u64, max_bytes: u64) -> io::Result<()> {
    if length > max_bytes {
        return Err(io::Error::other(format!("it is over the limit of {} MiB", max_bytes >> 20)));
    }
    Ok(())
}

/// The content of a picture, model, sound or font of at most `max_bytes`. None of those can be empty.
pub fn read_asset(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let bytes = read_bytes(path, max_bytes)?;
    if bytes.is_empty() {
        return Err(io::Error::other("the file is empty"));
    }
    Ok(bytes)
}

/// Replaces or makes the file at `path`, and its folder. A link is written through, not replaced.
pub fn write_atomically(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(content.as_ref())?;
    file.commit()
}
