//! Where the kit's programs find each other.

use std::{env, path::PathBuf};

/// The path of one of the kit's programs: beside the running one if it is there, or else a bare
/// name for the system to find.
pub fn sibling_program(name: &str) -> PathBuf {
    let name = format!("{name}{}", env::consts::EXE_SUFFIX);
    let beside = env::current_exe().ok().map(|own| own.with_file_name(&name));
    beside.filter(|path| path.is_file()).unwrap_or(name.into())
}
