//! Who a game is played by, and so which tools it offers.

use crate::{Action, Settings, files::pack};
use std::path::Path;

/// Who is playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    /// The campaign's authors and their playtesters, who have every tool and see every warning.
    #[default]
    Authors,
    /// The players of a release.
    Players,
}

impl Audience {
    /// The file by which an export marks a campaign as a release.
    pub const MARKER: &str = "rushlight-release.txt";

    /// The audience of the campaign in the folder `root`.
    pub fn of(root: &Path) -> Self {
        if pack::is_file(&root.join(Self::MARKER)) { Self::Players } else { Self::Authors }
    }

    /// Whether this audience has a key for `action`, in a campaign with these settings.
    pub fn may(self, action: Action, settings: &Settings) -> bool {
        match action {
            Action::Console | Action::Workings => self == Self::Authors,
            Action::Fog => self == Self::Authors || settings.fog_button,
            _ => true,
        }
    }
}
