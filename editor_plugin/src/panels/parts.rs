//! Lines that several panels show.

use crate::{
    ui::{Choice, FormCell, FormLine, Tone},
    workspace::{EditorRequest, Workspace, short_name},
};
use rushlight_authoring::session::{
    Edit, FormControl, FormRow, Record, Subject, adding, form, renaming,
};
use rushlight_content::{Kind, Name, Npc, yarn};
use std::path::{Path, PathBuf};

const PREVIEW_SIDE: f32 = 40.0;

/// Save, Undo and Redo, the panel's `own` buttons, and what is unsaved or has just happened. With no
/// `subject`, Undo and Redo are the Scene tab's.
pub(crate) fn toolbar<S>(
    workspace: &Workspace,
    subject: Option<Subject>,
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

/// Every field of a record. A Yarn script has none.
pub(crate) fn fields<S>(workspace: &Workspace, record: &Record) -> Vec<FormLine<S>> {
    if yarn::is_script(&record.file) {
        return Vec::new();
    }
    rows(workspace, form::of_record(&workspace.session, record), &record.file)
}

/// The lines of a form whose edits are made in `file`.
pub(super) fn rows<S>(workspace: &Workspace, rows: Vec<FormRow>, file: &Path) -> Vec<FormLine<S>> {
    let line = |row: FormRow| {
        let cells = row.controls.into_iter().flat_map(|control| {
            preview(workspace, &control).into_iter().chain([cell(control, file.to_owned())])
        });
        FormLine::of(cells).labelled(&row.label, row.help, row.depth)
    };
    rows.into_iter().map(line).collect()
}

/// The entry that changes an id. `follow` is told the new name.
pub(super) fn rename_line<S>(
    old: &Name,
    subject: Subject,
    follow: impl Fn(&mut S, Name) + 'static,
) -> FormLine<S> {
    let old = old.clone();
    let entry = FormCell::entry(old.id.clone(), "", move |state, workspace, new| {
        if workspace
            .attempt(|session| renaming::rename(session, &old, new.trim(), subject))
            .is_some()
        {
            follow(state, Name { id: new.trim().to_owned(), ..old.clone() });
        }
    });
    FormLine::from(entry).labelled(
        "id",
        "What data and scenes call it. Changing it changes them too",
        0,
    )
}

/// A button that shows an NPC's conversation, and begins one if they have none.
pub(crate) fn talk_button<S>(npc: &str) -> FormCell<S> {
    let npc = npc.to_owned();
    FormCell::button("Write their talk", move |_, workspace| {
        let session = &workspace.session;
        let trees = session.records().ids(Kind::Dialogue, "");
        let named =
            session.records().read::<Npc>(&Name::new(Kind::Npc, &npc)).and_then(|npc| npc.dialogue);
        let mut candidates = Npc::dialogue_ids_by_name(&npc).into_iter().chain(named);
        let own = candidates.find(|id| trees.contains(&id.to_string()));
        let tree = Name::new(Kind::Dialogue, own.as_ref().map_or(npc.as_str(), |id| id.as_str()));
        if own.is_some() || workspace.attempt(|session| adding::add(session, &tree)).is_some() {
            workspace.ask(EditorRequest::Show(tree));
        }
    })
}

pub(super) fn edit(workspace: &mut Workspace, file: &Path, edit: Edit) {
    workspace.attempt(|session| session.edit(file, &[edit]));
}

/// The picture of the model or the icon that a list has chosen.
fn preview<S>(workspace: &Workspace, control: &FormControl) -> Option<FormCell<S>> {
    let FormControl::Pick { options, chosen } = control else { return None };
    Some(FormCell::picture(workspace.thumbnails.of(&options[(*chosen)?].label)?, PREVIEW_SIDE))
}

fn cell<S>(control: FormControl, file: PathBuf) -> FormCell<S> {
    match control {
        FormControl::Entry { ref text, default, .. } => {
            FormCell::entry(text.clone(), default, move |_, workspace, typed| {
                if let Some(change) = control.typed(typed) {
                    edit(workspace, &file, change);
                }
            })
        }
        FormControl::Pick { options, chosen } => {
            let options = options.into_iter();
            let (choices, changes): (_, Vec<_>) = options
                .map(|option| (Choice { label: option.label, help: option.help }, option.edit))
                .unzip();
            FormCell::pick(choices, chosen, move |_, workspace, index| {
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
