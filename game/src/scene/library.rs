//! Gives the world its layouts, and the game the scenes that they came from.

use super::{LoadedScene, Scenes};
use fyrox::core::parking_lot::Mutex;
use rushlight_content::{Problem, Region, RegionId};
use rushlight_sim::{Layout, Layouts};
use std::{
    fmt,
    path::{Path, PathBuf},
};

/// The layouts of a campaign's scenes, read as they are asked for.
pub struct Library {
    scenes: Scenes,
    /// A scene to play in place of one region's own.
    substitute: Option<(RegionId, PathBuf)>,
    /// The scene last read for its layout. The game asks for it next, and need not read it twice.
    last_read: Mutex<Option<(RegionId, LoadedScene)>>,
}

impl fmt::Debug for Library {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Library")
    }
}

impl Library {
    /// Creates a library that reads each region's own scene.
    pub fn new(scenes: Scenes) -> Self {
        Self { scenes, substitute: None, last_read: Mutex::default() }
    }

    pub(crate) fn with_substitute(self, substitute: Option<(RegionId, PathBuf)>) -> Self {
        Self { substitute, ..self }
    }

    /// The loaded scene of `region`, or `None` if it has no scene file.
    pub(crate) fn scene(&self, region: &Region) -> Result<Option<LoadedScene>, Problem> {
        match self.last_read.lock().take() {
            Some((id, scene)) if id == region.id => Ok(Some(scene)),
            _ => self.read(region),
        }
    }

    fn read(&self, region: &Region) -> Result<Option<LoadedScene>, Problem> {
        self.path(region).map(|path| self.scenes.load(path)).transpose()
    }

    pub(crate) fn path<'a>(&'a self, region: &'a Region) -> Option<&'a Path> {
        let substitute = self.substitute.as_ref().filter(|(id, _)| *id == region.id);
        substitute.map(|(_, path)| path.as_path()).or(region.scene.as_ref().map(AsRef::as_ref))
    }
}

impl Layouts for Library {
    fn layout(&self, region: &Region) -> Result<Layout, Problem> {
        let scene = self.read(region)?;
        let layout = scene.as_ref().map(|scene| scene.layout.clone());
        *self.last_read.lock() = scene.map(|scene| (region.id.clone(), scene));
        Ok(layout.unwrap_or_default())
    }
}
