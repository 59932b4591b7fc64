//! Lines that several panels show.

use crate::{
    ui::{Cell, Line, Tone},
    workspace::{Request, Workspace, short_name},
};
use rushlight_authoring::desk::{Control, Edit, Record, Subject};
use std::path::{Path, PathBuf};

/// Shown for a field that is left out.
const DEFAULT: &str = "(default)";

/// Save, Undo and Redo, the panel's `own` buttons, and what is unsaved or has just happened.
pub(super) fn toolbar<S>(
    workspace: &Workspace,
    subject: Subject,
    own: impl IntoIterator<Item = Cell<S>>,
    hint: &str,
) -> Vec<Line<S>> {
    let common = [
        Cell::button("Save", |_, workspace| workspace.ask(Request::Save)),
        Cell::button("Undo", move |_, workspace| workspace.ask(Request::Undo(subject))),
        Cell::button("Redo", move |_, workspace| workspace.ask(Request::Redo(subject))),
    ];
    let unsaved: Vec<_> = workspace.unsaved().map(short_name).collect();
    let state = match &unsaved[..] {
        [] => Cell::text("  All saved", Tone::Faded),
        [file] => Cell::text(format!("  * Unsaved: {file}"), Tone::Accent),
        _ => Cell::text(format!("  * Unsaved: {} files", unsaved.len()), Tone::Accent),
    };
    let notice = match &workspace.notice {
        Some((words, has_failed)) => {
            Cell::text(words, if *has_failed { Tone::Error } else { Tone::Plain })
        }
        None => Cell::text(hint, Tone::Faded),
    };
    vec![Line::of(common.into_iter().chain(own).chain([state])), notice.into()]
}

/// Every field of a record.
pub(super) fn fields<S>(workspace: &Workspace, record: &Record) -> impl Iterator<Item = Line<S>> {
    workspace.desk.form(record).into_iter().map(|row| {
        Line::of(row.controls.into_iter().map(|control| cell(control, record.file.clone())))
            .labelled(&row.label, row.help, row.depth)
    })
}

pub(super) fn edit(workspace: &mut Workspace, file: &Path, edit: Edit) {
    workspace.attempt(|desk| desk.edit(file, &[edit]));
}

fn cell<S>(control: Control, file: PathBuf) -> Cell<S> {
    match control {
        Control::Entry { ref text, is_optional, .. } => Cell::entry(
            text.clone(),
            if is_optional { DEFAULT } else { "" },
            move |_, workspace, typed| {
                if let Some(change) = control.typed(typed) {
                    edit(workspace, &file, change);
                }
            },
        ),
        Control::Pick { options, chosen } => {
            let named = |(label, change): (String, _)| {
                (if label.is_empty() { DEFAULT.to_owned() } else { label }, change)
            };
            let (labels, changes): (_, Vec<_>) = options.into_iter().map(named).unzip();
            Cell::pick(labels, chosen, move |_, workspace, _, index| {
                edit(workspace, &file, changes[index].clone())
            })
        }
        Control::Switch(is_on, change) => {
            Cell::switch("", is_on, move |_, workspace| edit(workspace, &file, change.clone()))
        }
        Control::Button(label, change) => {
            Cell::button(label, move |_, workspace| edit(workspace, &file, change.clone()))
        }
    }
}
