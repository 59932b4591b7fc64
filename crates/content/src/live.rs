//! A campaign that reloads when its files change.

use crate::{Campaign, Loaded, Problem, load::load, parse_cache::ParseCache, watch::Watcher};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

/// How long a file may be missing before its records are dropped. Version control and some editors
/// remove a file for a moment, which would otherwise end a conversation or send an NPC home.
const MISSING_FILE_GRACE: Duration = Duration::from_millis(1500);

/// The last good content of a campaign's folder, and whatever is wrong with the files now.
pub struct LiveCampaign {
    cache: ParseCache,
    /// It is `None` for a campaign whose files are not expected to change.
    watcher: Option<Watcher>,
    campaign: Option<Arc<Campaign>>,
    /// The files that `campaign` was read from.
    files: Vec<PathBuf>,
    /// When one of `files` went missing. Reloads wait until it is back or the grace period ends.
    missing_since: Option<Instant>,
    latest: Loaded,
    revision: u64,
    changed: BTreeSet<PathBuf>,
}

impl LiveCampaign {
    /// Loads the campaign in the folder `root`, which should be a full path, and watches it.
    pub fn open(root: &Path) -> Self {
        // Watching starts first, so that a save during the load is not missed.
        Self::with(root, Some(Watcher::new(root)))
    }

    /// Loads the campaign in the folder `root` once and for all.
    pub fn unwatched(root: &Path) -> Self {
        Self::with(root, None)
    }

    fn with(root: &Path, watcher: Option<Watcher>) -> Self {
        let mut cache = ParseCache::new(root);
        let mut latest = load(&mut cache);
        Self {
            cache,
            watcher,
            campaign: latest.campaign.take().map(Arc::new),
            files: latest.files().map(Path::to_owned).collect(),
            missing_since: None,
            latest,
            revision: 0,
            changed: BTreeSet::new(),
        }
    }

    /// Reloads if files have changed, and returns the new content if it is good and differs.
    pub fn poll(&mut self) -> Option<Arc<Campaign>> {
        self.changed = self.watcher.as_mut()?.take_changed();
        if self.missing_since.is_some_and(|since| since.elapsed() >= MISSING_FILE_GRACE) {
            self.missing_since = None;
            let root = &self.cache.root;
            self.changed.extend(self.files.extract_if(.., |file| !root.join(file).exists()));
        }
        if self.changed.is_empty() {
            return None;
        }
        self.cache.forget(|file| self.changed.iter().any(|path| file.starts_with(path)));
        let is_gone = |file: &PathBuf| self.has_changed(file) && !self.root().join(file).exists();
        if self.files.iter().any(is_gone) {
            self.missing_since.get_or_insert_with(Instant::now);
        }
        if self.missing_since.is_some() {
            if self.files.iter().any(|file| !self.root().join(file).exists()) {
                return None;
            }
            self.missing_since = None;
        }
        self.latest = load(&mut self.cache);
        let fresh = self.latest.campaign.take()?;
        self.files = self.latest.files().map(Path::to_owned).collect();
        if Some(&fresh) == self.campaign.as_deref() {
            return None;
        }
        self.revision += 1;
        self.campaign = Some(Arc::new(fresh));
        self.campaign.clone()
    }

    /// A warning for the author, if the operating system refuses to report file changes.
    pub fn watch_problem(&self) -> Option<Problem> {
        self.watcher.as_ref()?.problem()
    }

    /// The files and folders that the last [`poll`](Self::poll) found changed.
    pub fn changed(&self) -> &BTreeSet<PathBuf> {
        &self.changed
    }

    /// Whether the last poll found a change to this file, or to a folder that holds it.
    pub fn has_changed(&self, path: &Path) -> bool {
        path.ancestors().any(|path| self.changed.contains(path))
    }

    /// The campaign's folder.
    pub fn root(&self) -> &Path {
        &self.cache.root
    }

    /// The last good content. There is none while the files have had errors from the start.
    pub fn campaign(&self) -> Option<&Arc<Campaign>> {
        self.campaign.as_ref()
    }

    /// The result of the last load, without the campaign itself.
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
