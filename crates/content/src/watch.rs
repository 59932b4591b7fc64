//! Notices when a campaign's files change.

use crate::shelf::{DATA, is_data_file, is_scratch};
use notify::{EventKind, RecommendedWatcher, RecursiveMode};
use notify_debouncer_full::{DebounceEventResult, Debouncer, NoCache, new_debouncer_opt};
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

/// Long enough to join the steps of one save, short enough to feel instant.
const SETTLE: Duration = Duration::from_millis(40);

const FOLDERS: [&str; 2] = [DATA, "assets"];

/// The system would not report changes to files.
#[derive(Debug, thiserror::Error)]
#[error("cannot watch for changed files: {0}")]
pub struct WatchError(notify::Error);

/// Notices changes to a campaign's data and assets.
pub struct Watcher {
    root: PathBuf,
    debouncer: Debouncer<RecommendedWatcher, NoCache>,
    events: Receiver<DebounceEventResult>,
}

impl Watcher {
    /// For the campaign in the folder `root`, which should be a full path.
    pub fn new(root: &Path) -> Result<Self, WatchError> {
        let (sender, events) = mpsc::channel();
        let mut watcher = Self {
            root: root.to_owned(),
            debouncer: new_debouncer_opt(SETTLE, None, sender, NoCache, notify::Config::default())
                .map_err(WatchError)?,
            events,
        };
        // The root is watched only to learn when one of the folders is replaced whole.
        (watcher.debouncer.watch(root, RecursiveMode::NonRecursive)).map_err(WatchError)?;
        for folder in FOLDERS.map(|name| root.join(name)).iter().filter(|path| path.is_dir()) {
            (watcher.debouncer.watch(folder, RecursiveMode::Recursive)).map_err(WatchError)?;
        }
        Ok(watcher)
    }

    /// The paths, from the campaign's folder, that changed since the last call.
    ///
    /// Where the system has lost track, the path is a whole folder's.
    pub fn take_changed(&mut self) -> BTreeSet<PathBuf> {
        let mut changed = BTreeSet::new();
        for batch in self.events.try_iter() {
            if batch.as_ref().map_or(true, |events| events.iter().any(|event| event.need_rescan()))
            {
                changed.extend(FOLDERS.map(PathBuf::from));
            }
            let events = batch.unwrap_or_default();
            // On Linux merely reading a file raises an event, so a reload would cause the next.
            for event in events.iter().filter(|event| !matches!(event.kind, EventKind::Access(_))) {
                for path in &event.paths {
                    let within = path.strip_prefix(&self.root).unwrap_or(path);
                    if FOLDERS.iter().any(|folder| within == Path::new(folder)) {
                        // If the folder is gone, its return raises another event.
                        let _ = self.debouncer.watch(path, RecursiveMode::Recursive);
                    }
                    changed.extend(matters(within).then(|| within.to_owned()));
                }
            }
        }
        changed
    }
}

fn matters(path: &Path) -> bool {
    let could_be_folder = path.extension().is_none();
    FOLDERS.iter().any(|folder| path.starts_with(folder))
        && !path.iter().any(is_scratch)
        && (!path.starts_with(DATA) || is_data_file(path) || could_be_folder)
}
