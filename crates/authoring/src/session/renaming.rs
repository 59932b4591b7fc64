//! Renames an id among the unsaved edits.

use super::{EditSession, FileChange, Subject, UndoStep};
use crate::rename::{RenameError, plan_after};
use rushlight_content::{Document, Kind, Name, Place, Problem, Rename, WorldFile};
use std::path::Path;

/// Gives something another id in every data file, as one undo step of `subject`. Scenes follow
/// [`renames`](EditSession::renames).
pub fn rename(
    session: &mut EditSession,
    old: &Name,
    new: &str,
    subject: Subject,
) -> Result<(), Problem> {
    if old.id == new {
        return Ok(());
    }
    let fault = |cause: String| Problem::in_file("data", cause);
    if !Kind::RENAMABLE.contains(&old.kind) {
        return Err(fault(format!("a {} cannot be renamed", old.kind)));
    }
    let changes =
        plan_after(&session.root, &session.pending(), old, new).map_err(|error| match error {
            RenameError::BadName(cause) => fault(cause),
            RenameError::Problems(_) => fault("mend the errors before renaming".to_owned()),
        })?;
    let change = |file: &Path| {
        let after = changes.get(file).map(|bytes| Document::from_bytes(file, bytes));
        Ok(FileChange {
            file: file.to_owned(),
            before: session.document(file),
            after: after.transpose()?,
        })
    };
    let mut files: Vec<_> = changes.paths().map(change).collect::<Result<_, Problem>>()?;
    if let Some(fog) = fog_of_new_region(session, old) {
        let world = files.iter_mut().find(|change| change.file == Path::new(WorldFile::PATH));
        if let Some(world) = world.and_then(|change| change.after.as_mut()) {
            world.remove(&fog);
        }
    }
    let Name { kind, owner, id: from } = old.clone();
    let rename = Rename { kind, owner, from, to: new.to_owned() };
    let rename = if kind.is_in_scenes() { Some(rename) } else { None };
    session.apply_and_record(subject, UndoStep { files, rename });
    Ok(())
}

/// The place of the `fog` that a region leaves out, if that region has never been saved. A rename writes out the
/// fog that followed from the old id, but a new region's first id means nothing.
fn fog_of_new_region(session: &EditSession, name: &Name) -> Option<Place> {
    let record = session.records().record(name).filter(|_| name.kind == Kind::Region)?;
    let saved: WorldFile = session.on_disk(&record.file)?.read().ok()?;
    let is_saved = saved.regions.iter().any(|region| {
        Rename::follow(&session.renames, Kind::Region, region.id.as_str()) == name.id
    });
    let fog = record.place.field("fog");
    if is_saved || session.document(&record.file)?.has(&fog) { None } else { Some(fog) }
}
