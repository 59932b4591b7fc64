//! The campaigns that were opened last.

use directories::ProjectDirs;
use rushlight_content::{find_campaign, write_atomically};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

const MOST_KEPT: usize = 8;

/// The folders that still hold a campaign, the latest first.
pub(crate) fn list() -> Vec<PathBuf> {
    let stored = file().and_then(|file| fs::read(file).ok()).unwrap_or_default();
    let mut folders: Vec<PathBuf> = serde_json::from_slice(&stored).unwrap_or_default();
    folders.retain(|folder| find_campaign(folder).is_ok());
    folders
}

pub(crate) fn remember(root: &Path) -> io::Result<()> {
    let Some(file) = file() else { return Ok(()) };
    let others = list().into_iter().filter(|other| other != root);
    let folders = Vec::from_iter([root.to_owned()].into_iter().chain(others).take(MOST_KEPT));
    write_atomically(&file, &serde_json::to_vec_pretty(&folders)?)
}

fn file() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "rushlight")?.config_dir().join("recent-campaigns.json"))
}
