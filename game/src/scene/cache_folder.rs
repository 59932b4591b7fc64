//! The scene cache's files. None of this can fail: whatever goes wrong only leaves an entry missing.

use rushlight_content::{MAX_SCENE_BYTES, read_bytes, write_atomically};
use serde::{Serialize, de::DeserializeOwned};
use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    time::Duration,
};

/// An entry is removed at this age, so that those of deleted scenes and campaigns do not pile up.
const LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// A folder with one file for each scene: a header, and then the entry.
pub(super) struct CacheFolder {
    path: PathBuf,
    /// Tells this build of the program from others, which may read a scene differently.
    build: u64,
}

impl CacheFolder {
    /// This program's folder under `cache`. Programs that shared one would replace each other's entries.
    pub(super) fn under(cache: &Path) -> Option<Self> {
        let program = env::current_exe().ok()?;
        let file = fs::metadata(&program).ok()?;
        Some(Self {
            path: cache.join("scenes").join(program.file_stem()?),
            build: hash((file.len(), file.modified().ok()?)),
        })
    }

    /// The entry for the scene file at `scene`, if this build wrote it and it is whole.
    pub(super) fn read<T: DeserializeOwned>(&self, scene: &Path) -> Option<T> {
        let bytes = read_bytes(&self.file_for(scene), MAX_SCENE_BYTES).ok()?;
        let (header, body) = bytes.split_first_chunk::<8>()?;
        if *header != self.header(body) {
            return None;
        }
        bincode::deserialize(body).ok()
    }

    pub(super) fn write(&self, scene: &Path, entry: &impl Serialize) {
        let Ok(body) = bincode::serialize(entry) else { return };
        let mut bytes = self.header(&body).to_vec();
        bytes.extend(body);
        _ = write_atomically(&self.file_for(scene), bytes);
    }

    pub(super) fn remove_old_entries(&self) {
        let Ok(files) = fs::read_dir(&self.path) else { return };
        for file in files.flatten() {
            let written = file.metadata().and_then(|metadata| metadata.modified());
            if written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LIFETIME)) {
                _ = fs::remove_file(file.path());
            }
        }
    }

    /// Differs if `body` is damaged, or if another build wrote it.
    fn header(&self, body: &[u8]) -> [u8; 8] {
        hash((self.build, crc32fast::hash(body))).to_le_bytes()
    }

    fn file_for(&self, scene: &Path) -> PathBuf {
        self.path.join(format!("{:016x}", hash(scene)))
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
