//! The licence notices that travel with a game.

use crate::{ExportError, error::about};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// The file that has the notices of all that the kit itself puts in a game.
pub(crate) const FILE: &str = "licences.txt";

pub(crate) const OF_THE_KIT: &str = concat!(
    "This game is made with Rushlight. These are the notices of the kit's code and art, of its fonts,\n",
    "and of the libraries in its program. Those of the game's own files are in the folder `licences`,\n",
    "if it has any.\n\n\n# Rushlight\n\n",
    include_str!("../../../LICENSE-MIT"),
    "\n\n# Lato and Noto Sans\n\n",
    include_str!("../../../LICENSE-OFL"),
    "\n\n# DejaVu Serif\n\n",
    include_str!("../../../LICENSE-DEJAVU"),
    "\n\n",
    include_str!("../../../LICENSE-LIBRARIES"),
);

/// The notices that the campaign in `root` keeps beside any of the `used` files, or in a folder above one.
pub(crate) fn of_campaign(
    root: &Path,
    used: &BTreeSet<PathBuf>,
) -> Result<Vec<PathBuf>, ExportError> {
    let mut notices = Vec::new();
    for folder in BTreeSet::from_iter(used.iter().flat_map(|file| file.ancestors().skip(1))) {
        let full = root.join(folder);
        for entry in fs::read_dir(&full).map_err(about(&full))?.flatten() {
            if is_notice(&entry.file_name().to_string_lossy()) && entry.path().is_file() {
                notices.push(folder.join(entry.file_name()));
            }
        }
    }
    Ok(notices)
}

/// Whether a file is named as licences are: `LICENSE`, `OFL.txt`, `Lora-license.md` and the like.
fn is_notice(name: &str) -> bool {
    const WORDS: [&str; 10] = [
        "licence",
        "licences",
        "license",
        "licenses",
        "copying",
        "copyright",
        "notice",
        "ofl",
        "attribution",
        "credits",
    ];
    let name = name.to_lowercase();
    let is_text = name.rsplit_once('.').is_none_or(|(_, extension)| {
        // The dot in `LICENSE-CC-BY-4.0` begins no extension.
        ["txt", "md", "html", "rtf", "pdf"].contains(&extension) || extension.parse::<u8>().is_ok()
    });
    let mut words = name.split(|character: char| !character.is_alphabetic());
    is_text && !name.starts_with(['.', '#']) && words.any(|word| WORDS.contains(&word))
}
