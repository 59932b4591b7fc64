//! What the running game knows of the campaign's assets.

use crate::Fonts;
use rushlight_content::{AssetPath, Problem};
use std::{collections::BTreeMap, path::PathBuf};

/// What is known of the campaign's assets.
#[derive(Default)]
pub(crate) struct Assets {
    pub(super) fonts: Option<(Vec<AssetPath>, Fonts)>,
    /// Those that keep their old content, and why.
    pub(super) broken: BTreeMap<PathBuf, Problem>,
    /// What only the game can find wrong with the data.
    pub(super) of_data: Vec<Problem>,
    /// What is wrong with them that the engine would not say.
    pub(super) audited: Vec<Problem>,
}

impl Assets {
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.broken.values().chain(&self.of_data).chain(&self.audited)
    }
}
