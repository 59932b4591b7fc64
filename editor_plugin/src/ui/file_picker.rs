//! The window in which a file or a folder is picked from anywhere on the computer.

use directories::UserDirs;
use fyrox::core::pool::Handle;
use fyrox_ui::{
    UserInterface,
    file_browser::{FileSelector, FileSelectorBuilder, FileSelectorMessage, PathFilter},
    message::UiMessage,
    widget::WidgetBuilder,
    window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
};
use std::path::PathBuf;

/// The default one is closed.
#[derive(Default)]
pub(crate) struct FilePicker(Handle<FileSelector>);

impl FilePicker {
    pub(crate) fn open(ui: &mut UserInterface, title: &str, filter: PathFilter) -> Self {
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(560.0).with_height(520.0))
            .with_title(WindowTitle::text(title))
            .with_remove_on_close(true)
            .open(false);
        let selector = FileSelectorBuilder::new(window).with_filter(filter).with_path(home());
        let selector = selector.build(&mut ui.build_ctx());
        let alignment = WindowAlignment::Center;
        ui.send(selector, WindowMessage::Open { alignment, modal: true, focus_content: true });
        Self(selector)
    }

    /// The path that `message` picks, if it does.
    pub(crate) fn picked(&self, message: &UiMessage) -> Option<PathBuf> {
        match message.data() {
            Some(FileSelectorMessage::Commit(path)) if message.destination() == self.0 => {
                Some(path.clone())
            }
            _ => None,
        }
    }
}

/// The folder in which the designer keeps their own things.
pub(crate) fn home() -> PathBuf {
    let folders = UserDirs::new();
    folders.map(|own| own.document_dir().unwrap_or(own.home_dir()).to_owned()).unwrap_or_default()
}
