//! What differs between a game in a window of its own and one in a browser's page.

use directories::ProjectDirs;
use rushlight_content::{Disk, Storage};
use std::{path::PathBuf, pin::Pin, sync::Arc};

/// What a game asks of the page that it plays in.
pub trait Browser {
    /// Where the player's saves and options last from one visit to the next.
    fn storage(&self) -> Arc<dyn Storage>;

    /// Shows what share of the pictures are ready, and gives the page a turn to draw that.
    fn show_progress(&self, share: f32) -> Pin<Box<dyn Future<Output = ()>>>;

    /// Makes the canvas ready for a frame of this many pixels.
    fn begin_frame(&self, width: u32, height: u32);

    /// Hands the player a file.
    fn download(&self, name: &str, content: &[u8]);

    /// Asks the player to pick a file, which [`Self::take_file`] then gives.
    fn ask_for_file(&self);

    /// The name and the content of the file that the player has picked, once.
    fn take_file(&self) -> Option<(String, Vec<u8>)>;

    /// The next request that a script of the page has for the control port.
    fn take_request(&self) -> Option<PageRequest>;

    /// Answers the request with this `id`.
    fn answer(&self, id: u32, status: u16, content_type: &str, body: &[u8]);
}

/// A request for the control port, which a page makes with no HTTP.
pub struct PageRequest {
    /// Tells it from the others that are waiting.
    pub id: u32,
    /// `GET` or `POST`.
    pub method: String,
    /// The route.
    pub path: String,
    /// JSON, or nothing.
    pub body: String,
}

#[derive(Clone)]
pub(crate) struct Platform {
    pub(crate) storage: Arc<dyn Storage>,
    /// It is `None` for a user who has no home folder, as is `saves_folder`.
    pub(crate) options_file: Option<PathBuf>,
    pub(crate) saves_folder: Option<PathBuf>,
    pub(crate) browser: Option<&'static dyn Browser>,
}

impl Platform {
    pub(crate) fn desktop() -> Self {
        let folders = ProjectDirs::from("", "", "rushlight");
        Self {
            storage: Arc::new(Disk),
            options_file: folders.as_ref().map(|folders| folders.config_dir().join("options.ron")),
            saves_folder: folders.map(|folders| folders.data_dir().join("saves")),
            browser: None,
        }
    }

    pub(crate) fn page(browser: &'static dyn Browser) -> Self {
        Self {
            storage: browser.storage(),
            options_file: Some("options.ron".into()),
            saves_folder: Some("saves".into()),
            browser: Some(browser),
        }
    }
}
