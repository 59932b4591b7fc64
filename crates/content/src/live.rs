//! A campaign that follows its files.

use crate::{Campaign, Problem, WatchError, watch::Watcher};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

/// The last good content of a campaign's folder, and whatever is wrong with the files now.
pub struct LiveCampaign {
    root: PathBuf,
    watcher: Watcher,
    campaign: Option<Arc<Campaign>>,
    problems: Vec<Problem>,
    revision: u64,
    changed: BTreeSet<PathBuf>,
}

impl LiveCampaign {
    /// Loads the campaign in the folder `root`, which should be a full path, and watches it.
    pub fn open(root: &Path) -> Result<Self, WatchError> {
        // Watching starts first, so that a save during the load is not missed.
        let watcher = Watcher::new(root)?;
        let loaded = Campaign::load(root);
        Ok(Self {
            root: root.to_owned(),
            watcher,
            campaign: loaded.campaign.map(Arc::new),
            problems: loaded.problems,
            revision: 0,
            changed: BTreeSet::new(),
        })
    }

    /// Reloads if files have changed, and returns the new content if it is good and differs.
    pub fn poll(&mut self) -> Option<Arc<Campaign>> {
        self.changed = self.watcher.take_changed();
        if self.changed.is_empty() {
            return None;
        }
        let loaded = Campaign::load(&self.root);
        self.problems = loaded.problems;
        let fresh = loaded.campaign.filter(|fresh| Some(fresh) != self.campaign.as_deref())?;
        self.revision += 1;
        Some(self.campaign.insert(Arc::new(fresh)).clone())
    }

    /// Whether the last [`poll`](Self::poll) found that this file, or a folder that holds it, had changed.
    pub fn has_changed(&self, path: &Path) -> bool {
        path.ancestors().any(|path| self.changed.contains(path))
    }

    /// The campaign's folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The last good content. There is none while the files have had errors from the start.
    pub fn campaign(&self) -> Option<&Arc<Campaign>> {
        self.campaign.as_ref()
    }

    /// What is wrong with the files as they are now.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// How many reloads have been applied.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}
