//! Reads changed textures and prefabs again.

use super::Scenes;
use crate::sound_files;
use fyrox::core::futures::executor::block_on;
use rushlight_content::{MAX_SCENE_BYTES, Problem, read_asset};
use std::path::{Path, PathBuf};

impl Scenes {
    /// Reloads the changed assets that are in use, and returns their paths. One that comes with a
    /// problem keeps its old content.
    pub(crate) fn refresh(
        &self,
        has_changed: impl Fn(&Path) -> bool,
    ) -> Vec<(PathBuf, Option<Problem>)> {
        self.resources.update_or_load_registry();
        let in_use = self.resources.state().resources();
        let mut refreshed = Vec::new();
        for resource in in_use {
            let Some(path) =
                self.resources.resource_path(&resource).filter(|path| has_changed(path))
            else {
                continue;
            };
            let fault = self.check_asset(&path).err();
            if fault.is_none() {
                // Mark it as failed first, because the engine can only wait for such a reload.
                resource.clone().commit_error(path.clone(), "changed".to_owned());
                self.resources.state().reload_resource(resource.clone());
                // A failure shows as a problem of the scene that uses it.
                let _ = block_on(resource);
            }
            refreshed.push((path, fault));
        }
        refreshed
    }

    fn check_asset(&self, path: &Path) -> Result<(), Problem> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if extension == "rgs" {
            return self.load(path).map(drop);
        }
        if sound_files::EXTENSIONS.contains(&extension.as_str()) {
            return sound_files::check(&self.root, path);
        }
        let Ok(format) = image::ImageFormat::from_path(path) else { return Ok(()) };
        let fault =
            |cause: String| Problem::in_file(path, format!("cannot read the picture: {cause}"));
        let bytes = read_asset(&self.root.join(path), MAX_SCENE_BYTES)
            .map_err(|error| fault(error.to_string()))?;
        image::load_from_memory_with_format(&bytes, format)
            .map(drop)
            .map_err(|error| fault(error.to_string()))
    }
}
