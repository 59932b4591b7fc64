//! Plays a campaign, or the built-in demo. The editor's Play expects this program's name.

use directories::ProjectDirs;
use rushlight_content::find_campaign;
use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

fn main() -> ExitCode {
    executor::run(default_folder)
}

/// The campaign to play by default: the exported one, else the one in the working directory, else
/// the demo.
fn default_folder() -> Result<PathBuf, String> {
    if let Some(root) = executor::own_campaign().or_else(|| find_campaign(Path::new(".")).ok()) {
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

/// Writes the demo into a folder named after its hash, so that different builds do not share one.
fn unpack_demo(cache: &Path) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    for file in rushlight_kit::demo() {
        file.hash(&mut hasher);
    }
    let root = cache.join(format!("demo-{:016x}", hasher.finish()));
    for (path, content) in rushlight_kit::demo() {
        let path = root.join(path);
        if !fs::metadata(&path).is_ok_and(|file| file.len() == content.len() as u64) {
            rushlight_content::write_atomically(&path, content)?;
        }
    }
    Ok(root)
}
