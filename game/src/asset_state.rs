//! The loaded fonts, and the problems found in the campaign's assets.

use crate::Fonts;
use rushlight_content::{AssetPath, Problem};
use std::{collections::BTreeMap, path::PathBuf};

#[derive(Default)]
pub(crate) struct Assets {
    /// The loaded fonts, with the paths that they were read from.
    pub(super) fonts: Option<(Vec<AssetPath>, Fonts)>,
    /// Assets that failed to reload, and so keep their old content.
    pub(super) broken: BTreeMap<PathBuf, Problem>,
    /// Problems in the data that only the game can find: missing glyphs and unregistered Rust.
    pub(super) data_problems: Vec<Problem>,
    /// Problems from the asset audit, which the engine itself does not report.
    pub(super) audited: Vec<Problem>,
}

impl Assets {
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.broken.values().chain(&self.data_problems).chain(&self.audited)
    }
}
