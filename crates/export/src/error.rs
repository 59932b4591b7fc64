//! Why nothing was exported.

use crate::Target;
use rushlight_content::Problem;
use std::{
    io,
    path::{Path, PathBuf},
};

/// Why nothing was exported.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// Something is there that no export wrote.
    #[error("{} exists already and is not an earlier export, so nothing was written", .0.display())]
    Taken(PathBuf),
    /// An earlier export has a file that would be lost with it.
    #[error("`{}` has been added to {} or changed since it was exported, so nothing was written; move that file away, or export somewhere else", .file, .out.display())]
    Edited {
        /// The earlier export.
        out: PathBuf,
        /// The file in it.
        file: String,
    },
    /// The destination would be among the files that are copied.
    #[error("{} is inside the campaign's own data or assets", .0.display())]
    Inside(PathBuf),
    /// The destination is the campaign, or holds it.
    #[error("{} holds the campaign itself, so nothing was written", .0.display())]
    Around(PathBuf),
    /// The kit has no player for the target.
    #[error(
        "there is no player for {target} in {}\n\
        help: copy the `players` folder from an archive of Rushlight {} to there, or run \
        `./dev players {}` in a checkout of that version",
        .folder.display(), env!("CARGO_PKG_VERSION"), .folder.display()
    )]
    NoPlayer {
        /// What it was wanted for.
        target: Target,
        /// Where the players were looked for.
        folder: PathBuf,
    },
    /// The players came with another version of the kit, and might not read this one's data.
    #[error("the players in {} are those of Rushlight {}, and this is {}", .0.display(), .1, env!("CARGO_PKG_VERSION"))]
    OtherVersion(PathBuf, String),
    /// The player is not what its target needs.
    #[error("{} is not a player for {}: {}", .0.display(), .1, .2)]
    BadPlayer(PathBuf, Target, String),
    /// A browser needs the index of assets that only the engine can make.
    #[error("this rushlight was built without the engine, so it cannot export for the web")]
    NoEngine,
    /// The campaign's files come to more than a browser can hold.
    #[error("the game's files come to {} MiB, and a game for the web can have {}", .0 >> 20, rushlight_content::pack::MAX_PACK_BYTES >> 20)]
    TooLarge(u64),
    /// A file could not be read or written.
    #[error("cannot export {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    /// There is nowhere to put the copy together.
    #[error("{}: {}", .0.file, .0.message)]
    Unwritable(Problem),
    /// The copy is not the campaign that was checked.
    #[error("the campaign changed while it was being exported, so nothing was written")]
    Changed,
}

/// Makes an error of the system's into one that names `path`.
pub(crate) fn about<E: Into<io::Error>>(path: &Path) -> impl Fn(E) -> ExportError {
    move |error| ExportError::Io(path.to_owned(), error.into())
}
