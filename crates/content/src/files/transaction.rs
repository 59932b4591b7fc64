//! Writes several files so that, whatever stops the program, all of them change or none does.
//!
//! The new files are first written in full to a scratch folder, with a copy of each file that they
//! will replace. That is all the disk space that the job needs. Then a journal is written, the new
//! files are moved into place, and the journal is deleted. A journal that is still there therefore
//! means that the moves may be half done, and [`recover`] moves the copies back.

use super::scratch::ScratchFolder;
use crate::{Problem, write_atomically};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeSet,
    fs::{self, File},
    io,
    path::{Component, Path, PathBuf},
};
use walkdir::WalkDir;

const PREFIX: &str = ".rushlight-writing-";
/// In the scratch folder: the files as they will be, the files as they were, and the journal.
const NEW: &str = "new";
const OLD: &str = "old";
const JOURNAL: &str = "journal.ron";
/// In the scratch folder: the path of another folder in which the same command is writing.
const ELSEWHERE: &str = "elsewhere";

/// A set of file changes that is applied completely or not at all. Dropping it applies none of them.
#[derive(Debug)]
pub struct Transaction {
    root: PathBuf,
    /// `None` after a failed undo, so that dropping leaves the folder for [`recover`].
    scratch: Option<ScratchFolder>,
    staging: PathBuf,
    removals: Vec<PathBuf>,
    /// `root` and those of its ancestors that did not exist, deepest first.
    created_folders: Vec<PathBuf>,
}

/// The list of what a commit changes. It is on disk only while files are being moved.
#[derive(Default, Serialize, Deserialize)]
struct Journal {
    /// Each file with the checksum of its new content, or `None` if it is being removed.
    files: Vec<(PathBuf, Option<u32>)>,
    /// The folders that the commit creates, and that an undo removes.
    new_folders: BTreeSet<PathBuf>,
}

/// What [`recover`] found.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Recovery {
    /// How many files were put back as they were.
    pub restored: usize,
    /// Files that the stopped command had changed, and that someone has edited since.
    pub edited_since: Vec<PathBuf>,
}

impl Recovery {
    /// What to tell the author, if anything had to be undone.
    pub fn note(&self) -> Option<String> {
        if *self == Self::default() {
            return None;
        }
        let mut note = "an earlier command was stopped midway, so it has been undone".to_owned();
        for path in &self.edited_since {
            note += &format!("; {} was edited since, and is left as it is", path.display());
        }
        Some(note)
    }
}

/// Undoes any transaction in the folder `root` whose program has ended, and deletes its scratch files.
pub fn recover(root: &Path) -> Result<Recovery, Problem> {
    let mut recovery = Recovery::default();
    for scratch in ScratchFolder::abandoned(root, PREFIX) {
        let failure = |error: io::Error| {
            let message = format!("cannot undo a command that was stopped midway: {error}");
            Problem::in_file(scratch.path(), message)
        };
        if let Ok(text) = fs::read_to_string(scratch.path().join(JOURNAL)) {
            let journal: Journal =
                ron::from_str(&text).map_err(io::Error::other).map_err(failure)?;
            journal.undo(root, scratch.path(), &mut recovery).map_err(failure)?;
        }
        if let Ok(folder) = fs::read_to_string(scratch.path().join(ELSEWHERE)) {
            for other in ScratchFolder::abandoned(Path::new(&folder), PREFIX) {
                // One that has a journal belongs to a campaign there, and is undone with that.
                if !other.path().join(JOURNAL).exists() {
                    other.remove().map_err(failure)?;
                }
            }
        }
        // Its journal has been dealt with, so whatever stays is tried again next time.
        let _ = scratch.remove();
    }
    Ok(recovery)
}

impl Transaction {
    /// Starts a transaction for files under `root`, which need not exist yet.
    pub fn begin(root: &Path) -> Result<Self, Problem> {
        recover(root)?;
        let mut transaction = Self {
            root: root.to_owned(),
            scratch: None,
            staging: PathBuf::new(),
            removals: Vec::new(),
            created_folders: missing_folders(Path::new(""), root).collect(),
        };
        let failure = |error| Problem::in_file(root, format!("cannot write here: {error}"));
        fs::create_dir_all(root).map_err(failure)?;
        let scratch = ScratchFolder::create(root, PREFIX).map_err(failure)?;
        transaction.staging = scratch.path().join(NEW);
        transaction.scratch = Some(scratch);
        fs::create_dir(&transaction.staging).map_err(failure)?;
        Ok(transaction)
    }

    /// The folder that holds the new files, laid out as they will be. Any file put there is committed.
    pub fn staging(&self) -> &Path {
        &self.staging
    }

    /// Adds files to what will be committed. One that has no content is to be removed.
    pub(super) fn stage<'a>(
        &mut self,
        files: impl IntoIterator<Item = (&'a PathBuf, &'a Option<Vec<u8>>)>,
    ) -> Result<(), Problem> {
        for (path, content) in files {
            let Some(content) = content else {
                self.removals.push(path.clone());
                continue;
            };
            let staged = self.staging.join(path);
            make_parent(&staged)
                .and_then(|()| fs::write(&staged, content))
                .map_err(|error| cannot_write(path, &error))?;
        }
        Ok(())
    }

    /// Has [`recover`] clear up after this program's transactions in `folder` too, should it be stopped.
    pub fn also_covers(&self, folder: &Path) -> io::Result<()> {
        let folder = std::path::absolute(folder)?;
        fs::write(self.staging.with_file_name(ELSEWHERE), folder.to_string_lossy().as_bytes())
    }

    /// Puts every staged file in its place. If that fails, the folder is left as it was.
    pub fn commit(mut self) -> Result<(), Problem> {
        let scratch = self.staging.with_file_name("");
        let journal = self.prepare(&scratch)?;
        let Err(problem) = journal.apply(&self.root, &scratch) else { return Ok(()) };
        if journal.undo(&self.root, &scratch, &mut Recovery::default()).is_err() {
            self.scratch = None;
            return Err(problem.with_help("the next command will undo the rest".to_owned()));
        }
        Err(problem)
    }

    /// Backs up the old files and writes the journal, so that all an undo needs is on disk.
    fn prepare(&self, scratch: &Path) -> Result<Journal, Problem> {
        let mut journal = Journal::default();
        for entry in WalkDir::new(&self.staging).sort_by_file_name() {
            let entry = entry.map_err(|error| cannot_write(&self.staging, &error.into()))?;
            if entry.file_type().is_dir() {
                continue;
            }
            let path = entry.path().strip_prefix(&self.staging).unwrap_or(entry.path());
            let checksum = sync(entry.path())
                .and_then(|()| self.back_up(path, scratch))
                .and_then(|()| checksum(entry.path()))
                .map_err(|error| cannot_write(path, &error))?;
            journal.files.push((path.to_owned(), checksum));
            journal.new_folders.extend(missing_folders(&self.root, path).skip(1));
        }
        // Removals come last, so that a record that moves to another file is never missing from both.
        for path in &self.removals {
            self.back_up(path, scratch).map_err(|error| cannot_write(path, &error))?;
            journal.files.push((path.clone(), None));
        }
        ron::to_string(&journal)
            .map_err(io::Error::other)
            .and_then(|text| write_atomically(&scratch.join(JOURNAL), text))
            .map_err(|error| cannot_write(&self.root, &error))?;
        Ok(journal)
    }

    /// Copies the file that is at `path` now, if there is one, and passes its permissions on.
    fn back_up(&self, path: &Path, scratch: &Path) -> io::Result<()> {
        let target = self.root.join(path);
        if !target.exists() {
            return Ok(());
        }
        let copy = scratch.join(OLD).join(path);
        let staged = self.staging.join(path);
        write_atomically(&copy, fs::read(&target)?)?;
        let permissions = fs::metadata(&target)?.permissions();
        if staged.exists() {
            fs::set_permissions(staged, permissions.clone())?;
        }
        fs::set_permissions(copy, permissions)
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // Whatever cannot be deleted now is deleted by the next command.
        if let Some(scratch) = self.scratch.take() {
            let _ = scratch.remove();
        }
        // Only an empty folder can be removed, so this undoes nothing that was committed.
        for folder in &self.created_folders {
            let _ = fs::remove_dir(folder);
        }
    }
}

impl Journal {
    fn apply(&self, root: &Path, scratch: &Path) -> Result<(), Problem> {
        for (path, checksum) in &self.files {
            let target = root.join(path);
            let outcome = match checksum {
                Some(_) => move_file(&scratch.join(NEW).join(path), &target),
                None if target.exists() => fs::remove_file(target),
                None => Ok(()),
            };
            outcome.map_err(|error| cannot_write(path, &error))?;
        }
        fs::remove_file(scratch.join(JOURNAL)).map_err(|error| cannot_write(root, &error))
    }

    /// Restores the old files. It can be interrupted and run again any number of times.
    ///
    /// Checksums tell how far each file got. One that matches its backup needs nothing, and one that
    /// matches the journal is restored. Any other has been edited since, and is left alone.
    fn undo(&self, root: &Path, scratch: &Path, recovery: &mut Recovery) -> io::Result<()> {
        // A journal may have come with someone else's campaign, and must not reach outside it.
        let is_inside = |path: &Path| path.components().all(|c| matches!(c, Component::Normal(_)));
        for (path, written) in self.files.iter().rev().filter(|(path, _)| is_inside(path)) {
            let target = root.join(path);
            let old = scratch.join(OLD).join(path);
            let now = checksum(&target)?;
            if now == checksum(&old)? {
                continue;
            }
            if now != *written {
                let was_moved = written.is_some() && !scratch.join(NEW).join(path).exists();
                if was_moved {
                    recovery.edited_since.push(path.clone());
                }
                continue;
            }
            if old.exists() {
                // The copy stays, since a missing one would mean that there had been no file.
                let link = scratch.join("restoring");
                let _ = fs::remove_file(&link);
                fs::hard_link(&old, &link).or_else(|_| fs::copy(&old, &link).map(drop))?;
                move_file(&link, &target)?;
            } else {
                fs::remove_file(&target)?;
            }
            recovery.restored += 1;
        }
        // Deepest first. One that holds a file by now is left.
        for folder in self.new_folders.iter().rev().filter(|folder| is_inside(folder)) {
            let _ = fs::remove_dir(root.join(folder));
        }
        fs::remove_file(scratch.join(JOURNAL))
    }
}

/// `path` and the folders above it, as far as they are missing under `root`.
fn missing_folders<'a>(root: &'a Path, path: &'a Path) -> impl Iterator<Item = PathBuf> + 'a {
    let is_missing = |path: &&Path| !path.as_os_str().is_empty() && !root.join(path).exists();
    path.ancestors().take_while(is_missing).map(Path::to_owned)
}

/// Moves a file. A link at `to` is written through, not replaced.
fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    make_parent(to)?;
    match fs::rename(from, to.canonicalize().as_deref().unwrap_or(to)) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            write_atomically(to, fs::read(from)?)?;
            fs::remove_file(from)
        }
        outcome => outcome,
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn sync(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.sync_all()
}

/// The CRC-32 of the file at `path`, or `None` if there is no file.
fn checksum(path: &Path) -> io::Result<Option<u32>> {
    if !path.is_file() {
        return Ok(None);
    }
    Ok(Some(crc32fast::hash(&fs::read(path)?)))
}

fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    Problem::in_file(path, format!("cannot write the file: {error}"))
}
