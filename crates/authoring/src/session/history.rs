//! The steps that can be undone and redone.

use rushlight_content::{Document, Rename};
use std::path::{Path, PathBuf};

/// One thing that the designer did, or the undoing of it.
pub(super) struct UndoStep {
    pub(super) files: Vec<FileChange>,
    /// The id that it changed, if it changed one that scenes can name.
    pub(super) rename: Option<Rename>,
}

/// A file before and after a step. A version is `None` if the file does not exist in it.
pub(super) struct FileChange {
    pub(super) file: PathBuf,
    pub(super) before: Option<Document>,
    pub(super) after: Option<Document>,
}

impl UndoStep {
    pub(super) fn of_file(file: &Path, before: Option<Document>, after: Option<Document>) -> Self {
        Self { files: vec![FileChange { file: file.to_owned(), before, after }], rename: None }
    }

    pub(super) fn reversed(self) -> Self {
        let reverse =
            |FileChange { file, before, after }| FileChange { file, before: after, after: before };
        Self {
            files: self.files.into_iter().map(reverse).collect(),
            rename: self.rename.map(|done| Rename { from: done.to, to: done.from, ..done }),
        }
    }
}

/// The steps that an undo or a redo would take, the next one last.
#[derive(Default)]
pub(super) struct History {
    pub(super) undo: Vec<UndoStep>,
    pub(super) redo: Vec<UndoStep>,
}

impl History {
    /// Makes one step of all but the first `depth`. None of them may be a rename.
    pub(super) fn merge_after(&mut self, depth: usize) {
        let mut files: Vec<FileChange> = Vec::new();
        for change in self.undo.drain(depth..).flat_map(|step| step.files) {
            match files.iter_mut().find(|earlier| earlier.file == change.file) {
                Some(earlier) => earlier.before = change.before,
                None => files.push(change),
            }
        }
        if !files.is_empty() {
            self.undo.push(UndoStep { files, rename: None });
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Undo,
    Redo,
}
