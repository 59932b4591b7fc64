//! Notices when a campaign's files change.
//!
//! The operating system's file events are quick, but they miss files behind links, stop at a limit on
//! watches, and are dropped when too many come at once. So a thread also sweeps the folders now and
//! then, comparing each file's size and time, and restarts the system's watcher if that missed a change.

use crate::{
    Problem,
    files::names::{DATA, FOLDERS, is_backup_or_note, is_scratch},
};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError, Weak,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant, SystemTime},
};
use walkdir::WalkDir;

/// Long enough to join the steps of one save, short enough to feel instant.
const DEBOUNCE: Duration = Duration::from_millis(40);
const SWEEP_PAUSE: Duration = Duration::from_millis(500);
/// The pause between sweeps is at least this many times as long as a sweep, to limit the CPU load.
const SWEEP_SHARE: u32 = 100;

/// Notices changes to a campaign's data and assets, until it is dropped.
pub struct Watcher(Arc<Mutex<WatchState>>);

/// What a [`WatchThread`] reports to its [`Watcher`].
#[derive(Default)]
struct WatchState {
    changed: BTreeSet<PathBuf>,
    /// Why the system's watcher could not be started, if it could not.
    watch_error: Option<String>,
}

impl Watcher {
    /// Starts watching the campaign in the folder `root`, which should be a full path.
    pub fn new(root: &Path) -> Self {
        Self::with_starter(root, start_system_watcher)
    }

    fn with_starter(root: &Path, start_watcher: StartWatcher) -> Self {
        let state = Arc::default();
        let (sender, events) = mpsc::channel();
        let mut watch_thread = WatchThread {
            root: root.to_owned(),
            start_watcher,
            system: None,
            sender,
            events,
            stamps: BTreeMap::new(),
            state: Arc::downgrade(&state),
        };
        // These run before the thread starts, so that a save just after this returns is not missed.
        watch_thread.restart_watcher();
        watch_thread.sweep();
        thread::spawn(|| watch_thread.run());
        Self(state)
    }

    /// The files and folders that changed since the last call, from the campaign's folder.
    pub fn take_changed(&mut self) -> BTreeSet<PathBuf> {
        std::mem::take(&mut lock(&self.0).changed)
    }

    /// A warning for the author, while changes are found only by sweeping.
    pub fn problem(&self) -> Option<Problem> {
        let watch_error = lock(&self.0).watch_error.clone()?;
        let message =
            format!("saved files will show late, since they cannot be watched: {watch_error}");
        let help = "close other programs that watch files, or raise the system's limit".to_owned();
        Some(Problem::in_file(DATA, message).with_help(help).as_warning())
    }
}

type FileEvent = notify::Result<Event>;
type StartWatcher = fn(&Path, Sender<FileEvent>) -> notify::Result<RecommendedWatcher>;

/// The background thread of a [`Watcher`]. It ends once the watcher is dropped.
struct WatchThread {
    root: PathBuf,
    start_watcher: StartWatcher,
    system: Option<RecommendedWatcher>,
    sender: Sender<FileEvent>,
    events: Receiver<FileEvent>,
    /// The size and time of each file, when it was last looked at.
    stamps: BTreeMap<PathBuf, (u64, Option<SystemTime>)>,
    state: Weak<Mutex<WatchState>>,
}

impl WatchThread {
    fn run(mut self) {
        let mut next_sweep = Instant::now() + SWEEP_PAUSE;
        while self.state.strong_count() > 0 {
            let mut changed = self.wait_for_events(next_sweep);
            if changed.iter().any(|path| FOLDERS.iter().any(|folder| path == Path::new(folder))) {
                // A folder that was replaced whole is not the one that is being watched.
                self.restart_watcher();
            }
            for path in &changed {
                self.update_stamps(path);
            }
            let began = Instant::now();
            if began >= next_sweep {
                let missed = self.sweep();
                next_sweep = Instant::now() + SWEEP_PAUSE.max(began.elapsed() * SWEEP_SHARE);
                if !missed.is_empty() {
                    self.restart_watcher();
                }
                changed.extend(missed);
            }
            if let Some(state) = self.state.upgrade() {
                lock(&state).changed.extend(changed);
            }
        }
    }

    /// The paths in the next burst of file events. The set is empty if none comes before `deadline`.
    fn wait_for_events(&self, mut deadline: Instant) -> BTreeSet<PathBuf> {
        let mut changed = BTreeSet::new();
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(received) = self.events.recv_timeout(left)
        {
            let is_first = changed.is_empty();
            match received {
                // On Linux merely reading a file raises an event, so a reload would cause the next.
                Ok(Event { kind: EventKind::Access(_), .. }) | Err(_) => {}
                Ok(event) => {
                    let paths = event.paths.iter().flat_map(|path| path.strip_prefix(&self.root));
                    changed.extend(paths.filter(|path| is_watched(path)).map(Path::to_owned));
                }
            }
            if is_first && !changed.is_empty() {
                deadline = Instant::now() + DEBOUNCE;
            }
        }
        changed
    }

    fn restart_watcher(&mut self) {
        // The old watches go first, since they count toward the system's limit.
        self.system = None;
        let outcome = (self.start_watcher)(&self.root, self.sender.clone());
        if let Some(state) = self.state.upgrade() {
            lock(&state).watch_error = outcome.as_ref().err().map(|error| match &error.kind {
                notify::ErrorKind::MaxFilesWatch => "the limit on watches is reached".to_owned(),
                _ => error.to_string(),
            });
        }
        self.system = outcome.ok();
    }

    /// Checks every watched file, and returns those that changed.
    fn sweep(&mut self) -> Vec<PathBuf> {
        FOLDERS.iter().flat_map(|folder| self.update_stamps(Path::new(folder))).collect()
    }

    /// Brings the stamps at or under `path` up to date, and returns the files whose stamps differed.
    fn update_stamps(&mut self, path: &Path) -> Vec<PathBuf> {
        let known = self.stamps.range(path.to_owned()..).map(|(file, _)| file);
        let mut gone: BTreeSet<_> =
            known.take_while(|file| file.starts_with(path)).cloned().collect();
        let mut changed = Vec::new();
        let walk = WalkDir::new(self.root.join(path)).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| !is_scratch(entry.file_name())).flatten() {
            if let Ok(file) = entry.path().strip_prefix(&self.root)
                && let Ok(metadata) = entry.metadata()
                && metadata.is_file()
                && is_watched(file)
            {
                gone.remove(file);
                let stamp = (metadata.len(), metadata.modified().ok());
                if self.stamps.insert(file.to_owned(), stamp) != Some(stamp) {
                    changed.push(file.to_owned());
                }
            }
        }
        for file in gone {
            self.stamps.remove(&file);
            changed.push(file);
        }
        changed
    }
}

fn start_system_watcher(
    root: &Path,
    sender: Sender<FileEvent>,
) -> notify::Result<RecommendedWatcher> {
    let mut system = notify::recommended_watcher(sender)?;
    // The root is watched only to learn when one of the folders is replaced whole.
    system.watch(root, RecursiveMode::NonRecursive)?;
    for folder in FOLDERS.map(|name| root.join(name)).iter().filter(|path| path.is_dir()) {
        system.watch(folder, RecursiveMode::Recursive)?;
    }
    Ok(system)
}

fn is_watched(path: &Path) -> bool {
    FOLDERS.iter().any(|folder| path.starts_with(folder))
        && !path.iter().any(is_scratch)
        && !(path.starts_with(DATA) && is_backup_or_note(path))
}

/// Ignores poisoning, since nothing that is done under the lock can leave the state half written.
fn lock(state: &Mutex<WatchState>) -> MutexGuard<'_, WatchState> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    fn next_change(watcher: &mut Watcher) -> BTreeSet<PathBuf> {
        let mut polls = (0..2000).map(|_| {
            thread::sleep(Duration::from_millis(10));
            watcher.take_changed()
        });
        polls.find(|changed| !changed.is_empty()).unwrap_or_default()
    }

    #[test]
    fn changes_arrive_when_the_system_refuses_to_watch_or_falls_silent() {
        let refusing: StartWatcher =
            |_, _| Err(notify::Error::new(notify::ErrorKind::MaxFilesWatch));
        let silent: StartWatcher = |_, sender| notify::recommended_watcher(sender);
        for (start_watcher, has_warning) in [(refusing, true), (silent, false)] {
            let folder = tempfile::tempdir().unwrap();
            let mut watcher = Watcher::with_starter(folder.path(), start_watcher);
            assert_eq!(watcher.problem().is_some(), has_warning);
            let file = folder.path().join("data/items.ron");
            crate::write_atomically(&file, "{}").unwrap();
            assert_eq!(next_change(&mut watcher), ["data/items.ron".into()].into());
            fs::remove_file(&file).unwrap();
            assert_eq!(next_change(&mut watcher), ["data/items.ron".into()].into());
        }
    }
}
