//! Checks that the files which data names exist and are of the right kind.

use crate::{
    AssetPath, Problem, did_you_mean,
    files::{draft::Source, outline::Place},
};
use std::{collections::BTreeSet, fs, path::Path};

pub(super) struct Assets<'a> {
    root: &'a Path,
    /// Every file that was asked about and is there.
    pub(super) found: BTreeSet<AssetPath>,
}

impl<'a> Assets<'a> {
    pub(super) fn new(root: &'a Path) -> Self {
        Self { root, found: BTreeSet::new() }
    }

    pub(super) fn model(
        &mut self,
        asset: &AssetPath,
        source: &Source,
        place: &Place,
    ) -> Option<Problem> {
        self.file(asset, &["glb"], source, place)
    }

    pub(super) fn file(
        &mut self,
        asset: &AssetPath,
        extensions: &[&str],
        source: &Source,
        place: &Place,
    ) -> Option<Problem> {
        let path = self.root.join(asset);
        if !extensions.iter().any(|wanted| asset.has_extension(wanted)) {
            let message = format!("`{asset}` must be a .{} file", extensions.join(" or ."));
            return Some(source.problem(place, message));
        }
        if path.is_file() {
            self.found.insert(asset.clone());
            return None;
        }
        let beside = path.parent().and_then(|folder| fs::read_dir(folder).ok());
        let mut names: Vec<_> = (beside.into_iter().flatten().flatten())
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect();
        names.sort();
        let hint = did_you_mean(&path.file_name()?.to_string_lossy(), names);
        Some(source.problem(place, format!("there is no file `{asset}`")).with_help(hint))
    }
}
