//! A campaign that follows its files.

use crate::{Campaign, Loaded, Problem, WatchError, load::load, shelf::Shelf, watch::Watcher};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

/// The last good content of a campaign's folder, and whatever is wrong with the files now.
pub struct LiveCampaign {
    shelf: Shelf,
    watcher: Watcher,
    campaign: Option<Arc<Campaign>>,
    latest: Loaded,
    revision: u64,
    changed: BTreeSet<PathBuf>,
}

impl LiveCampaign {
    /// Loads the campaign in the folder `root`, which should be a full path, and watches it.
    pub fn open(root: &Path) -> Result<Self, WatchError> {
        // Watching starts first, so that a save during the load is not missed.
        let (watcher, mut shelf) = (Watcher::new(root)?, Shelf::new(root));
        let mut latest = load(&mut shelf);
        let campaign = latest.campaign.take().map(Arc::new);
        Ok(Self { shelf, watcher, campaign, latest, revision: 0, changed: BTreeSet::new() })
    }

    /// Reloads if files have changed, and returns the new content if it is good and differs.
    pub fn poll(&mut self) -> Option<Arc<Campaign>> {
        self.changed = self.watcher.take_changed();
        if self.changed.is_empty() {
            return None;
        }
        self.shelf.forget(|file| self.changed.iter().any(|path| file.starts_with(path)));
        self.latest = load(&mut self.shelf);
        let fresh =
            self.latest.campaign.take().filter(|fresh| Some(fresh) != self.campaign.as_deref())?;
        self.revision += 1;
        Some(self.campaign.insert(Arc::new(fresh)).clone())
    }

    /// The files and folders that the last [`poll`](Self::poll) found changed.
    pub fn changed(&self) -> &BTreeSet<PathBuf> {
        &self.changed
    }

    /// Whether those include this file, or a folder that holds it.
    pub fn has_changed(&self, path: &Path) -> bool {
        path.ancestors().any(|path| self.changed.contains(path))
    }

    /// The campaign's folder.
    pub fn root(&self) -> &Path {
        &self.shelf.root
    }

    /// The last good content. There is none while the files have had errors from the start.
    pub fn campaign(&self) -> Option<&Arc<Campaign>> {
        self.campaign.as_ref()
    }

    /// What the last reading of the files found, except the campaign itself.
    pub fn latest(&self) -> &Loaded {
        &self.latest
    }

    /// What is wrong with the files as they are now.
    pub fn problems(&self) -> &[Problem] {
        &self.latest.problems
    }

    /// How many reloads have been applied.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}
