//! The player's options, and the file that stores them.

use crate::platform::Platform;
use fyrox::{engine::GraphicsContext, plugin::PluginContext, window::Fullscreen};
use rushlight_content::{Options, Problem, Storage};
use std::{path::PathBuf, sync::Arc};

pub(crate) struct Preferences {
    pub(crate) options: Options,
    /// Why the file could not be read or written.
    pub(crate) problem: Option<Problem>,
    /// The options file. It is `None` for a user who has no home folder.
    path: Option<PathBuf>,
    storage: Arc<dyn Storage>,
    /// Whether the window was last set to full screen.
    is_full_screen: bool,
}

impl Preferences {
    pub(crate) fn load(platform: &Platform) -> Self {
        let read = match &platform.options_file {
            Some(path) => Options::read(&*platform.storage, path),
            None => Ok(Options::default()),
        };
        Self {
            problem: read.clone().err().map(Problem::as_warning),
            options: read.unwrap_or_default(),
            path: platform.options_file.clone(),
            storage: platform.storage.clone(),
            is_full_screen: false,
        }
    }

    pub(crate) fn fit_window(&mut self, context: &PluginContext) {
        let wanted = self.options.full_screen;
        if let GraphicsContext::Initialized(graphics) = &*context.graphics_context
            && self.is_full_screen != wanted
        {
            self.is_full_screen = wanted;
            let mode = if wanted { Some(Fullscreen::Borderless(None)) } else { None };
            graphics.window.set_fullscreen(mode);
        }
    }

    pub(crate) fn save_if_changed(&mut self, options: &Options) {
        if let Some(path) = &self.path
            && self.options != *options
        {
            let failure = options.write(&*self.storage, path).err();
            self.problem = failure.map(|error| {
                Problem::in_file(path, format!("cannot save the options: {error}")).as_warning()
            });
        }
        self.options = options.clone();
    }
}
