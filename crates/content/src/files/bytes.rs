//! Reading with a limit, and writing whole or not at all.

use atomic_write_file::AtomicWriteFile;
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

/// The content of a plain file of at most `max_bytes`.
pub fn read_bytes(path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for a writer for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if metadata.len() > max_bytes {
        return Err(io::Error::other(format!("it is over the limit of {} MiB", max_bytes >> 20)));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces or makes the file at `path`, and its folder. A link is written through, not replaced.
pub fn write_atomically(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(content.as_ref())?;
    file.commit()
}
