//! Faults among a campaign's assets that the engine would pass over in silence.

use rushlight_content::{MAX_FILE_BYTES, MAX_SCENE_BYTES, Problem, Text, is_scratch, parse};
use serde::Deserialize;
use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

/// What the engine keeps beside each asset. Scenes refer to an asset by this id alone.
#[derive(Deserialize)]
#[serde(rename = "ResourceMetadata")]
struct Meta {
    resource_id: String,
}

/// Assets that share an id, `.meta` files that cannot be read, and prefabs with a merge conflict.
///
/// The scenes for which `is_checked_elsewhere` holds are not read.
pub fn assets(root: &Path, is_checked_elsewhere: impl Fn(&Path) -> bool) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut owners = HashMap::new();
    let walk = WalkDir::new(root.join("assets")).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_scratch(entry.file_name())).flatten() {
        let path = entry.path().strip_prefix(root).unwrap_or(entry.path());
        let outcome = match path.extension().and_then(|extension| extension.to_str()) {
            Some("meta") => check_id(root, path, &mut owners),
            Some("rgs") if !is_checked_elsewhere(path) && !is_binary_scene(entry.path()) => {
                Text::read(root, path, MAX_SCENE_BYTES).map(drop)
            }
            _ => Ok(()),
        };
        problems.extend(outcome.err());
    }
    problems
}

/// Fails if another asset has the id in `meta`. `owners` maps each id seen so far to its asset.
fn check_id(
    root: &Path,
    meta: &Path,
    owners: &mut HashMap<String, PathBuf>,
) -> Result<(), Problem> {
    let asset = meta.with_extension("");
    let Ok(file) = root.join(&asset).canonicalize() else { return Ok(()) };
    let text = Text::read(root, meta, MAX_FILE_BYTES)?;
    let Meta { resource_id } = parse(&text)?;
    let first = owners.entry(resource_id.to_lowercase()).or_insert_with(|| asset.clone());
    // A link gives one file a second path.
    if root.join(&first).canonicalize().is_ok_and(|other| other == file) {
        return Ok(());
    }
    let [first, second] = [&*first, &asset].map(|path| path.to_string_lossy().replace('\\', "/"));
    let message =
        format!("`{first}` and `{second}` have one id, so scenes may show either for both");
    let start = text.as_str().find(&resource_id).unwrap_or_default();
    let help = "delete the .meta file of the copy, and the editor will give it an id of its own";
    Err(text.problem(start..start + resource_id.len(), message).with_help(help.to_owned()))
}

/// Older editors saved prefabs in a binary form, which the engine still reads.
fn is_binary_scene(path: &Path) -> bool {
    let mut magic = [0; 4];
    let read = std::fs::File::open(path)
        .and_then(|mut file| std::io::Read::read_exact(&mut file, &mut magic));
    read.is_ok() && [b"FBAF", b"RG3D"].contains(&&magic)
}
