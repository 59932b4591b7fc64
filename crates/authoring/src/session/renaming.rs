//! Renames an id among the unsaved edits.

use super::{EditSession, FileChange, Subject, UndoStep};
use crate::rename::{RenameError, plan_after};
use rushlight_content::{Document, Kind, Name, Problem, Rename};
use std::path::Path;

impl EditSession {
    /// Gives something another id in every data file, as one undo step of `subject`. Scenes follow
    /// [`renames`](Self::renames).
    pub fn rename(&mut self, old: &Name, new: &str, subject: Subject) -> Result<(), Problem> {
        if old.id == new {
            return Ok(());
        }
        let fault = |cause: String| Problem::in_file("data", cause);
        if !Kind::RENAMABLE.contains(&old.kind) {
            return Err(fault(format!("a {} cannot be renamed", old.kind)));
        }
        let changes =
            plan_after(&self.root, &self.pending(), old, new).map_err(|error| match error {
                RenameError::BadName(cause) => fault(cause),
                RenameError::Problems(_) => fault("mend the errors before renaming".to_owned()),
            })?;
        let change = |file: &Path| {
            let after = changes.get(file).map(|bytes| Document::from_bytes(file, bytes));
            Ok(FileChange {
                file: file.to_owned(),
                before: self.document(file),
                after: after.transpose()?,
            })
        };
        let files = changes.paths().map(change).collect::<Result<_, Problem>>()?;
        let Name { kind, owner, id: from } = old.clone();
        let rename = Rename { kind, owner, from, to: new.to_owned() };
        let rename = if kind.is_in_scenes() { Some(rename) } else { None };
        self.apply_and_record(subject, UndoStep { files, rename });
        Ok(())
    }
}
