//! The player's options, and the file in which they last.

use directories::ProjectDirs;
use fyrox::{engine::GraphicsContext, plugin::PluginContext, window::Fullscreen};
use rushlight_content::{Options, Problem};
use std::path::PathBuf;

pub(crate) struct Preferences {
    pub(crate) options: Options,
    /// Why the file could not be read or written.
    pub(crate) problem: Option<Problem>,
    /// There is none for a user who has no home folder.
    path: Option<PathBuf>,
    /// What the window was last asked to be.
    is_full_screen: bool,
}

impl Preferences {
    pub(crate) fn load() -> Self {
        let path = ProjectDirs::from("", "", "rushlight")
            .map(|folders| folders.config_dir().join("options.ron"));
        let read = path.as_deref().map_or_else(|| Ok(Options::default()), Options::read);
        Self {
            problem: read.clone().err().map(Problem::as_warning),
            options: read.unwrap_or_default(),
            path,
            is_full_screen: false,
        }
    }

    pub(crate) fn fit_window(&mut self, context: &PluginContext) {
        let wanted = self.options.full_screen;
        if let GraphicsContext::Initialized(graphics) = &*context.graphics_context
            && std::mem::replace(&mut self.is_full_screen, wanted) != wanted
        {
            graphics.window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
        }
    }

    pub(crate) fn keep(&mut self, options: &Options) {
        if let Some(path) = self.path.as_ref().filter(|_| self.options != *options) {
            let failure = options.write(path).err();
            self.problem = failure.map(|error| {
                Problem::in_file(path, format!("cannot save the options: {error}")).as_warning()
            });
        }
        self.options = options.clone();
    }
}
