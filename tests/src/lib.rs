//! Drives the built programs from outside, for the features and the benchmarks.

mod campaign;
pub mod executor;
pub mod mutation;
pub mod robot;

pub use campaign::Campaign;

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

/// One of the workspace's programs, which cargo puts in the folder above this one's.
pub fn program_path(name: &str) -> PathBuf {
    let this = env::current_exe().expect("the test knows its own path");
    let path = this.with_file_name(format!("../{name}{}", env::consts::EXE_SUFFIX));
    assert!(path.exists(), "{name} is not built: run `cargo build` first");
    path
}

/// A command for one of those programs.
pub fn program(name: &str, campaign: &Campaign) -> Command {
    as_player(&program_path(name), campaign)
}

/// A command for any program, with a home folder of its own.
pub fn as_player(path: &Path, campaign: &Campaign) -> Command {
    let mut command = Command::new(path);
    // So that the player's own options and saves are neither read nor changed.
    for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
        command.env(variable, campaign.root().join("player"));
    }
    command.env("LANGUAGE", "en");
    command.env("XDG_CACHE_HOME", campaign.cache());
    // Shaders are slow to compile, so all tests share those.
    command.env("MESA_SHADER_CACHE_DIR", env::temp_dir().join("rushlight-shader-cache"));
    let own_key = env::home_dir().map(|home| home.join(".Xauthority").into());
    command.envs(env::var_os("XAUTHORITY").or(own_key).map(|file| ("XAUTHORITY", file)));
    command
}

/// The checkout, which is also the demo's folder.
pub fn repository() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..")
}
