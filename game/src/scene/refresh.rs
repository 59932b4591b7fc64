//! Reads changed textures and prefabs again.

use super::Scenes;
use fyrox::core::futures::executor::block_on;
use rushlight_content::Problem;
use std::path::{Path, PathBuf};

impl Scenes {
    /// Returns each asset in use that had changed, and why it keeps its old content if it does.
    pub(crate) fn refresh(
        &self,
        has_changed: impl Fn(&Path) -> bool,
    ) -> Vec<(PathBuf, Option<Problem>)> {
        self.resources.update_or_load_registry();
        let (in_use, mut refreshed) = (self.resources.state().resources(), Vec::new());
        for resource in in_use {
            let Some(path) =
                self.resources.resource_path(&resource).filter(|path| has_changed(path))
            else {
                continue;
            };
            let fault = match image::ImageFormat::from_path(&path) {
                Ok(_) => image::open(self.root.join(&path)).err().map(|error| {
                    Problem::in_file(&path, format!("cannot read the picture: {error}"))
                }),
                Err(_) => path
                    .extension()
                    .filter(|&extension| extension == "rgs")
                    .and_then(|_| self.load(&path).err()),
            };
            if fault.is_none() {
                // Only a reload of something that has failed can be waited for.
                resource.clone().commit_error(path.clone(), "changed".to_owned());
                self.resources.state().reload_resource(resource.clone());
                // A failure shows as a problem of the scene that uses it.
                let _ = block_on(resource);
            }
            refreshed.push((path, fault));
        }
        refreshed
    }
}
