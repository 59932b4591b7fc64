//! Which campaign to play when none is named.

use directories::ProjectDirs;
use rushlight_content::find_campaign;
use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
};

/// The campaign in this program's own folder, as an exported game has.
pub(crate) fn exported() -> Option<PathBuf> {
    find_campaign(env::current_exe().ok()?.parent()?).ok()
}

/// The one that this program was exported with, or the one in the working directory, or the demo.
pub(crate) fn usual() -> Result<PathBuf, String> {
    if let Some(root) = exported().or_else(|| find_campaign(Path::new(".")).ok()) {
        return Ok(root);
    }
    eprintln!(
        "There is no campaign in this folder, so this is the demo. `rushlight new DIR` makes one."
    );
    let cache = ProjectDirs::from("", "", "rushlight")
        .map_or_else(env::temp_dir, |folders| folders.cache_dir().to_owned());
    unpack_demo(&cache)
        .map_err(|error| format!("cannot unpack the demo in {}: {error}", cache.display()))
}

/// The folder is named after its content, so that each build of the demo has its own.
fn unpack_demo(cache: &Path) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    rushlight_kit::demo().for_each(|file| file.hash(&mut hasher));
    let root = cache.join(format!("demo-{:016x}", hasher.finish()));
    for (path, content) in rushlight_kit::demo().map(|(path, content)| (root.join(path), content)) {
        if !fs::metadata(&path).is_ok_and(|file| file.len() == content.len() as u64) {
            rushlight_content::write_atomically(&path, content)?;
        }
    }
    Ok(root)
}
