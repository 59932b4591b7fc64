//! Keeps a copy of unsaved work while the editor runs, and holds the copies that a crash left.

use rushlight_authoring::unsaved::{Backup, UnsavedWork};
use std::{
    io,
    path::Path,
    time::{Duration, Instant},
};

/// Copying a scene takes a moment, so a run of edits is copied once.
const DELAY: Duration = Duration::from_millis(300);

pub(crate) struct Backups {
    own: Backup,
    /// When the backup should next be written, if anything may have changed.
    due: Option<Instant>,
    /// Backups from earlier runs that the designer has not been asked about yet.
    found: Vec<Backup>,
    /// Backups that were restored. They stay on disk until this run has written its own.
    restored: Vec<Backup>,
}

impl Backups {
    pub(crate) fn new(root: &Path) -> Self {
        Self {
            own: Backup::new(root),
            due: None,
            found: Backup::abandoned(root),
            restored: Vec::new(),
        }
    }

    /// The work that the designer is to be asked about next.
    pub(crate) fn offered(&self) -> Option<&UnsavedWork> {
        self.found.last().map(Backup::work)
    }

    /// Ends the offer, and returns the work to be restored.
    pub(crate) fn accept(&mut self) -> Option<UnsavedWork> {
        let backup = self.found.pop()?;
        let work = backup.work().clone();
        self.restored.push(backup);
        Some(work)
    }

    pub(crate) fn decline(&mut self) -> io::Result<()> {
        self.found.pop().map_or(Ok(()), |mut backup| backup.keep(UnsavedWork::default()))
    }

    /// Leaves the work that was last accepted on disk, since it could not all be restored.
    pub(crate) fn keep_for_later(&mut self) {
        self.restored.pop();
    }

    pub(crate) fn note_change(&mut self) {
        self.due.get_or_insert_with(|| Instant::now() + DELAY);
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.due.is_some()
    }

    pub(crate) fn is_due(&self) -> bool {
        self.due.is_some_and(|due| due <= Instant::now())
    }

    /// Writes `work` as this run's backup, then deletes the restored ones.
    pub(crate) fn keep(&mut self, work: UnsavedWork) -> io::Result<()> {
        self.due = None;
        self.own.keep(work)?;
        for mut backup in self.restored.drain(..) {
            backup.keep(UnsavedWork::default())?;
        }
        Ok(())
    }
}
