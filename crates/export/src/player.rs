//! Finds the program that plays a campaign on each target.

use crate::{ExportError, Target};
use rushlight_content::Text;
use std::path::{Path, PathBuf};

const PLAYER: &str = "rushlight-player";

/// The player for `target` that came with the kit whose programs are in the folder `kit`. For the
/// web it is a folder.
pub fn find_player(kit: &Path, target: Target) -> Result<PathBuf, ExportError> {
    let folder = kit.join("players");
    let mut player = folder.join(target.name());
    if target != Target::Web {
        player.push(target.program(PLAYER));
    }
    if !player.exists() {
        // Cargo puts this system's player among the kit's programs, and `executor` can play a game too.
        let mut programs =
            [PLAYER, "executor"].map(|name| kit.join(target.program(name))).into_iter();
        let own = programs.find(|program| target == Target::HOST && program.is_file());
        return own.ok_or(ExportError::NoPlayer { target, folder });
    }
    let version = Text::read(&folder, Path::new("version.txt"), 1 << 10);
    match version.as_ref().map_or("of no known version", |text| text.as_str().trim()) {
        env!("CARGO_PKG_VERSION") => Ok(player),
        other => Err(ExportError::OtherVersion(folder, other.to_owned())),
    }
}
