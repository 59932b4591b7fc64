//! What the names in a sketch's legend stand for.

use super::{ground, prefab};
use crate::rooms::{Trim, WallStyle};
use rushlight_content::{NpcId, did_you_mean};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The doors of which the kit has a form for a wall that runs north and south.
const KIT_DOORS: [&str; 2] = ["door-wood", "door-iron"];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Symbol {
    Ground(PathBuf),
    Wall(WallStyle, Trim),
    /// Its prefab, and the one for a wall that runs north and south.
    Door(PathBuf, PathBuf),
    Prop(PathBuf),
    Npc(NpcId),
    Entrance,
    /// A space, or what lies past the end of a row.
    Blank,
}

impl Symbol {
    /// Finds what a name in the legend stands for. The error is a spelling hint, if there is one.
    pub(super) fn named(root: &Path, name: &str) -> Result<Self, Option<String>> {
        if let Some(id) = name.strip_prefix("npc ") {
            Ok(Self::Npc(id.trim().into()))
        } else if let Some((style, trim)) = WallStyle::of_block(name) {
            Ok(Self::Wall(style, trim))
        } else if root.join(ground(name)).is_file() {
            Ok(Self::Ground(ground(name)))
        } else if !root.join(prefab(name)).is_file() {
            Err(did_you_mean(name, known_names(root)))
        } else if is_called(&prefab(name), "door") {
            let side_on = prefab(&format!("{name}-side"));
            let has_side = KIT_DOORS.contains(&name) || root.join(&side_on).is_file();
            Ok(Self::Door(prefab(name), if has_side { side_on } else { prefab(name) }))
        } else {
            Ok(Self::Prop(prefab(name)))
        }
    }

    pub(super) fn is_in_wall(&self) -> bool {
        matches!(self, Self::Wall(..) | Self::Door(..))
    }
}

/// Whether `word` is a part of a file's name.
pub(super) fn is_called(path: &Path, word: &str) -> bool {
    path.file_stem().is_some_and(|stem| stem.to_string_lossy().split('-').any(|part| part == word))
}

fn known_names(root: &Path) -> Vec<String> {
    let folders = [ground("any"), prefab("any")]
        .into_iter()
        .filter_map(|path| fs::read_dir(root.join(path.parent()?)).ok());
    let files = folders.flatten().flatten();
    let mut names = Vec::from_iter(
        files.filter_map(|file| Some(file.path().file_stem()?.to_str()?.to_owned())),
    );
    names.sort();
    names
}
