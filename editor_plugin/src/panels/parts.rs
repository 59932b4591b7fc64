//! Lines that several panels show.

use crate::{
    ui::{FormCell, FormLine, Tone},
    workspace::{EditorRequest, Workspace, short_name},
};
use rushlight_authoring::session::{Edit, FormControl, Record, Subject};
use std::path::{Path, PathBuf};

/// Shown for a field that is left out.
const DEFAULT: &str = "(default)";

/// Save, Undo and Redo, the panel's `own` buttons, and what is unsaved or has just happened.
pub(super) fn toolbar<S>(
    workspace: &Workspace,
    subject: Subject,
    own: impl IntoIterator<Item = FormCell<S>>,
    hint: &str,
) -> Vec<FormLine<S>> {
    let common = [
        FormCell::button("Save", |_, workspace| workspace.ask(EditorRequest::Save)),
        FormCell::button("Undo", move |_, workspace| workspace.ask(EditorRequest::Undo(subject))),
        FormCell::button("Redo", move |_, workspace| workspace.ask(EditorRequest::Redo(subject))),
    ];
    let unsaved: Vec<_> = workspace.unsaved().map(short_name).collect();
    let state = match &unsaved[..] {
        [] => FormCell::text("  All saved", Tone::Faded),
        [file] => FormCell::text(format!("  * Unsaved: {file}"), Tone::Accent),
        _ => FormCell::text(format!("  * Unsaved: {} files", unsaved.len()), Tone::Accent),
    };
    let notice = match &workspace.notice {
        Some(notice) => {
            FormCell::text(&notice.text, if notice.is_error { Tone::Error } else { Tone::Plain })
        }
        None => FormCell::text(hint, Tone::Faded),
    };
    vec![FormLine::of(common.into_iter().chain(own).chain([state])), notice.into()]
}

/// Every field of a record.
pub(super) fn fields<S>(
    workspace: &Workspace,
    record: &Record,
) -> impl Iterator<Item = FormLine<S>> {
    workspace.session.form(record).into_iter().map(|row| {
        FormLine::of(row.controls.into_iter().map(|control| cell(control, record.file.clone())))
            .labelled(&row.label, row.help, row.depth)
    })
}

pub(super) fn edit(workspace: &mut Workspace, file: &Path, edit: Edit) {
    workspace.attempt(|session| session.edit(file, &[edit]));
}

fn cell<S>(control: FormControl, file: PathBuf) -> FormCell<S> {
    match control {
        FormControl::Entry { ref text, is_optional, .. } => FormCell::entry(
            text.clone(),
            if is_optional { DEFAULT } else { "" },
            move |_, workspace, typed| {
                if let Some(change) = control.typed(typed) {
                    edit(workspace, &file, change);
                }
            },
        ),
        FormControl::Pick { options, chosen } => {
            let named = |(label, change): (String, _)| {
                (if label.is_empty() { DEFAULT.to_owned() } else { label }, change)
            };
            let (labels, changes): (_, Vec<_>) = options.into_iter().map(named).unzip();
            FormCell::pick(labels, chosen, move |_, workspace, _, index| {
                edit(workspace, &file, changes[index].clone())
            })
        }
        FormControl::Switch(is_on, change) => {
            FormCell::switch("", is_on, move |_, workspace| edit(workspace, &file, change.clone()))
        }
        FormControl::Button(label, change) => {
            FormCell::button(label, move |_, workspace| edit(workspace, &file, change.clone()))
        }
    }
}
