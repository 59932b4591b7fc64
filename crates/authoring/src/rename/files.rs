//! The data files that a rename has opened so far.

use rushlight_content::{Changes, Document, Problem};
use std::{
    collections::{BTreeMap, btree_map::Entry},
    path::{Path, PathBuf},
};

pub(super) struct EditedFiles<'a> {
    pub(super) root: &'a Path,
    /// Pending changes, which are read in place of the files on disk.
    earlier: Changes,
    documents: BTreeMap<PathBuf, Document>,
    moves: BTreeMap<PathBuf, PathBuf>,
}

impl<'a> EditedFiles<'a> {
    pub(super) fn new(root: &'a Path, earlier: Changes) -> Self {
        Self { root, earlier, documents: BTreeMap::new(), moves: BTreeMap::new() }
    }

    pub(super) fn open(&mut self, file: &Path) -> Result<&mut Document, Problem> {
        Ok(match self.documents.entry(file.to_owned()) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(unopened) => unopened.insert(match self.earlier.get(file) {
                Some(bytes) => Document::from_bytes(file, bytes)?,
                None => Document::open(self.root, file)?,
            }),
        })
    }

    /// Opens a file that may not exist yet, in which case it begins as `blank`.
    pub(super) fn open_or(&mut self, file: &Path, blank: &str) -> Result<&mut Document, Problem> {
        if self.earlier.get(file).is_none() && !self.root.join(file).exists() {
            self.documents.entry(file.to_owned()).or_insert_with(|| Document::new(file, blank));
        }
        self.open(file)
    }

    /// Moves a file, which must have been opened.
    pub(super) fn move_file(&mut self, from: &Path, to: PathBuf) {
        self.moves.insert(from.to_owned(), to);
    }

    /// The earlier changes, with the edits and moves made here on top.
    pub(super) fn into_changes(self) -> Changes {
        let mut changes = self.earlier;
        for (file, document) in &self.documents {
            if self.moves.contains_key(file) {
                changes.remove(file);
            }
            changes.write(self.moves.get(file).unwrap_or(file), document.to_bytes());
        }
        changes
    }
}
