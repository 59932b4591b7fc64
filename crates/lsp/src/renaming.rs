//! Plans a rename as `rushlight rename` does, and hands it to the client as edits.

use crate::{
    lines::Lines,
    navigation,
    project::{Cursor, Project},
};
use lsp_types::{
    CreateFile, DocumentChangeOperation, DocumentChanges, OneOf,
    OptionalVersionedTextDocumentIdentifier, Range, RenameFile, ResourceOp, TextDocumentEdit,
    TextEdit, WorkspaceEdit,
};
use rushlight_authoring::rename::{RenameError, plan_after};
use rushlight_content::{Changes, Kind, Name, Text};
use std::{ops, path::Path};

/// The range of the id at the cursor, or why nothing there can be renamed.
pub(crate) fn prepare(cursor: &Cursor) -> Result<Range, String> {
    renamable(cursor).map(|(_, span)| cursor.lines.range(&span))
}

pub(crate) fn rename(cursor: &Cursor, new: &str) -> Result<WorkspaceEdit, String> {
    let project = cursor.project;
    let (old, _) = renamable(cursor)?;
    let mut changes =
        plan_after(&project.root, &project.unsaved(), &old, new).map_err(|error| match error {
            RenameError::BadName(cause) => cause,
            RenameError::Problems(problems) => {
                format!(
                    "Mend the errors first. {}",
                    problems.first().map(ToString::to_string).unwrap_or_default()
                )
            }
        })?;
    (project.tools.rename_in_scenes)(&project.root, &old, new, &mut changes)?;
    let operations = operations(project, &changes)?;
    Ok(WorkspaceEdit {
        document_changes: Some(DocumentChanges::Operations(operations)),
        ..WorkspaceEdit::default()
    })
}

fn renamable(cursor: &Cursor) -> Result<(Name, ops::Range<usize>), String> {
    let (name, span) = navigation::name_at(cursor).ok_or("There is no id here.")?;
    if !Kind::RENAMABLE.contains(&name.kind) {
        return Err(format!("A {} cannot be renamed.", name.kind));
    }
    Ok((name, span))
}

fn operations(
    project: &Project,
    changes: &Changes,
) -> Result<Vec<DocumentChangeOperation>, String> {
    let mut operations = Vec::new();
    for file in changes.paths() {
        let Some(content) = changes.get(file) else { continue };
        let uri = project.uri(file);
        // A rename removes a file only in order to write it under a new name in the same folder.
        let was_here = |old: &&Path| changes.get(old).is_none() && old.parent() == file.parent();
        let is_new = !project.root.join(file).exists() && project.unsaved().get(file).is_none();
        let former = changes.paths().find(was_here).filter(|_| is_new);
        if let Some(former) = former {
            let (old_uri, new_uri) = (project.uri(former), uri.clone());
            let moving = RenameFile { old_uri, new_uri, options: None, annotation_id: None };
            operations.push(DocumentChangeOperation::Op(ResourceOp::Rename(moving)));
        } else if is_new {
            let making = CreateFile { uri: uri.clone(), options: None, annotation_id: None };
            operations.push(DocumentChangeOperation::Op(ResourceOp::Create(making)));
        }
        let after = Text::decode(file, content).map_err(|problem| problem.to_string())?;
        let edits = edits(&project.lines(former.unwrap_or(file)), after.as_str());
        if !edits.is_empty() {
            operations.push(DocumentChangeOperation::Edit(TextDocumentEdit {
                text_document: OptionalVersionedTextDocumentIdentifier { uri, version: None },
                edits: edits.into_iter().map(OneOf::Left).collect(),
            }));
        }
    }
    Ok(operations)
}

/// Edits that turn `before` into `after`, and touch no line that they need not.
fn edits(before: &Lines, after: &str) -> Vec<TextEdit> {
    let edit = |span, text: &str| TextEdit::new(before.range(&span), text.to_owned());
    if before.each().count() == after.split('\n').count() {
        let changed = before.each().zip(after.split('\n')).filter(|((_, old), new)| old != new);
        return changed.map(|((start, old), new)| edit(start..start + old.len(), new)).collect();
    }
    let old = before.text();
    let start = same_length(old.split_inclusive('\n'), after.split_inclusive('\n'));
    let end = same_length(
        old[start..].split_inclusive('\n').rev(),
        after[start..].split_inclusive('\n').rev(),
    );
    vec![edit(start..old.len() - end, &after[start..after.len() - end])]
}

/// How many bytes of whole lines two texts have in common before they differ.
fn same_length<'a>(
    old: impl Iterator<Item = &'a str>,
    new: impl Iterator<Item = &'a str>,
) -> usize {
    old.zip(new).take_while(|(old, new)| old == new).map(|(line, _)| line.len()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lines::Encoding;

    #[test]
    fn edits_give_the_new_text() {
        let texts = ["", "a", "a\n", "a\n灯\nc\n", "a\n🕯\nc\n", "a\na\n灯\nc", "c\n"];
        for (before, after) in
            texts.into_iter().flat_map(|before| texts.map(|after| (before, after)))
        {
            let lines = Lines::new(before, Encoding::Utf16);
            let mut text = before.to_owned();
            for TextEdit { range, new_text } in edits(&lines, after).into_iter().rev() {
                text.replace_range(lines.offset(range.start)..lines.offset(range.end), &new_text);
            }
            assert_eq!(text, after, "from {before:?}");
        }
    }
}
