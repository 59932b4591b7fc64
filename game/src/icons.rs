//! The small pictures of abilities, statuses, items and classes.

use crate::view::texture;
use fyrox::resource::texture::{TexturePixelKind, TextureResource};
use glam::UVec2;
use image::imageops::{self, FilterType};
use rushlight_content::{AssetPath, Problem, read_asset};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// The side of an icon's texture. The HUD draws it at about half of this, where plain filtering is smooth.
const SIDE: u32 = 64;
const MAX_ICON_BYTES: u64 = 16 << 20;

/// Reads each icon once.
pub(crate) struct Icons {
    root: PathBuf,
    read: BTreeMap<AssetPath, Result<Option<TextureResource>, Problem>>,
}

impl Icons {
    pub(crate) fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), read: BTreeMap::new() }
    }

    /// The icon at `path`, if there is one and it can be read.
    pub(crate) fn get(&mut self, path: Option<&AssetPath>) -> Option<TextureResource> {
        let path = path?;
        let read = self.read.entry(path.clone()).or_insert_with(|| read(&self.root, path));
        read.as_ref().ok()?.clone()
    }

    pub(crate) fn forget(&mut self, has_changed: impl Fn(&Path) -> bool) {
        self.read.retain(|path, _| !has_changed(path.as_ref()));
    }

    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.read.values().filter_map(|read| read.as_ref().err())
    }
}

fn read(root: &Path, path: &AssetPath) -> Result<Option<TextureResource>, Problem> {
    let fault = |cause: String| Problem::in_file(path, format!("cannot read the icon: {cause}"));
    let bytes =
        read_asset(&root.join(path), MAX_ICON_BYTES).map_err(|error| fault(error.to_string()))?;
    let picture = image::load_from_memory(&bytes).map_err(|error| fault(error.to_string()))?;
    let small = imageops::resize(&picture.into_rgba8(), SIDE, SIDE, FilterType::CatmullRom);
    Ok(texture(UVec2::splat(SIDE), TexturePixelKind::RGBA8, small.into_raw()))
}
