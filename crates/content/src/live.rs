//! A campaign that follows its files.

use crate::{Campaign, Problem, WatchError, watch::Watcher};
use std::{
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
        })
    }

    /// Reloads if files have changed, and returns the new content if it is good and differs.
    pub fn poll(&mut self) -> Option<Arc<Campaign>> {
        if !self.watcher.take_changed() {
            return None;
        }
        let loaded = Campaign::load(&self.root);
        self.problems = loaded.problems;
        let fresh = loaded.campaign.filter(|fresh| Some(fresh) != self.campaign.as_deref())?;
        self.revision += 1;
        Some(self.campaign.insert(Arc::new(fresh)).clone())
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
