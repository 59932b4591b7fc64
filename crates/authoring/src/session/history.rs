//! The steps that can be undone and redone.

use rushlight_content::Document;
use std::path::{Path, PathBuf};

/// One thing that the designer did, or the undoing of it.
pub(super) struct UndoStep {
    pub(super) files: Vec<FileChange>,
    /// The old and the new id of a region, if it changed one.
    pub(super) region_rename: Option<(String, String)>,
}

/// A file before and after a step. A version is `None` if the file does not exist in it.
pub(super) struct FileChange {
    pub(super) file: PathBuf,
    pub(super) before: Option<Document>,
    pub(super) after: Option<Document>,
}

impl UndoStep {
    pub(super) fn of_file(file: &Path, before: Option<Document>, after: Option<Document>) -> Self {
        Self {
            files: vec![FileChange { file: file.to_owned(), before, after }],
            region_rename: None,
        }
    }

    pub(super) fn reversed(self) -> Self {
        let reverse =
            |FileChange { file, before, after }| FileChange { file, before: after, after: before };
        Self {
            files: self.files.into_iter().map(reverse).collect(),
            region_rename: self.region_rename.map(|(old, new)| (new, old)),
        }
    }
}

/// The steps that an undo or a redo would take, the next one last.
#[derive(Default)]
pub(super) struct History {
    pub(super) undo: Vec<UndoStep>,
    pub(super) redo: Vec<UndoStep>,
}

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Undo,
    Redo,
}
