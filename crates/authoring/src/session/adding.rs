//! Adds records, each with only its required fields, and takes them out.

use super::{Edit, EditSession, Record, Subject, UndoStep, records::inner_table};
use rushlight_content::{
    Document, Kind, Name, Place, Problem, Ruleset, Settings, why_not_portable,
};
use std::path::{Path, PathBuf};

/// The first id of the form `stem`, `stem-2`, `stem-3` that nothing of this kind has.
pub fn free_name(session: &EditSession, kind: Kind, stem: &str) -> Name {
    let words =
        stem.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = Vec::from_iter(words).join("-").to_lowercase();
    let stem = if stem.is_empty() { "new".to_owned() } else { stem };
    let taken = session.records().ids(kind, "");
    let mut ids = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    Name::new(kind, ids.find(|id| !taken.contains(id)).unwrap_or_default())
}

/// Takes a record out, with its file if it has one to itself.
pub fn remove(session: &mut EditSession, record: &Record) -> Result<(), Problem> {
    let file = &record.file;
    if record.place != Place::default() {
        return session.edit(file, &[Edit::Remove(record.place.clone())]);
    }
    session
        .apply_and_record(Subject::of(file), UndoStep::of_file(file, session.document(file), None));
    Ok(())
}

/// Adds an NPC, dialogue, quest, item, creature, object or ending, or an entry of the ruleset.
pub fn add(session: &mut EditSession, name: &Name) -> Result<(), Problem> {
    let id = Document::quote(&name.id);
    let fault = |cause: String| Problem::in_file("data", cause);
    if name.id.is_empty() || !name.id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        return Err(fault(format!(
            "type an id of letters, digits and dashes for the new {}",
            name.kind
        )));
    }
    let taken = || fault(format!("the {} `{}` is there already", name.kind, name.id));
    if session.records().ids(name.kind, "").contains(&name.id) {
        return Err(taken());
    }
    let first =
        |kind| Document::quote(session.records().ids(kind, "").first().map_or("", String::as_str));
    let (folder, text) = match name.kind {
        Kind::Npc => ("npcs", format!("Npc(\n    name: {id},\n    region: {},\n)\n", first(Kind::Region))),
        Kind::Quest => ("quests", format!("Quest(\n    title: {id},\n    stages: {{\n        \"begun\": (text: \"\"),\n    }},\n)\n")),
        Kind::Dialogue => ("dialogue", "Dialogue(\n    start: [(node: \"greet\")],\n    nodes: {\n        \"greet\": (text: \"Hello.\"),\n    },\n)\n".to_owned()),
        Kind::Item => return add_entry(session, "data/items.ron", name, &format!("(name: {id})")),
        Kind::Creature => return add_entry(session, "data/creatures.ron", name, &format!("(name: {id})")),
        Kind::Object => return add_entry(session, "data/objects.ron", name, "()"),
        Kind::Ending => return add_ending(session, &id),
        kind => {
            let file = Ruleset::file_of(kind).ok_or_else(|| fault(format!("a {kind} cannot be added in this way")))?;
            let entry = match kind {
                Kind::Tactics => "()".to_owned(),
                Kind::Resource => format!("(name: {id}, colour: \"#6f9fdf\")"),
                _ => format!("(name: {id})"),
            };
            return add_entry(session, file, name, &entry);
        }
    };
    let file = PathBuf::from(format!("data/{folder}/{}.ron", name.id));
    if session.document(&file).is_some() {
        return Err(taken());
    }
    if let Some(cause) = why_not_portable(&session.root, &file) {
        return Err(fault(format!("the id `{}` cannot name a file: {cause}", name.id)));
    }
    session.replace(&file, Document::new(&file, &text))
}

/// Adds a node to a dialogue, and has the reply at `reply` lead to it. Returns its id.
pub fn add_node(
    session: &mut EditSession,
    tree: &Record,
    reply: Option<&Place>,
) -> Result<String, Problem> {
    let taken = session.records().ids(Kind::Node, &tree.name.id);
    let id = (taken.len() + 1..)
        .map(|number| format!("node-{number}"))
        .find(|id| !taken.contains(id))
        .unwrap_or_default();
    let place = inner_table(Kind::Node).field(&id);
    let mut edits = vec![Edit::Set(place, "(text: \"\")".to_owned())];
    if let Some(reply) = reply {
        edits.push(Edit::Set(reply.field("next"), Document::quote(&id)));
    }
    session.edit(&tree.file, &edits)?;
    Ok(id)
}

fn add_entry(
    session: &mut EditSession,
    file: impl AsRef<Path>,
    name: &Name,
    value: &str,
) -> Result<(), Problem> {
    let file = file.as_ref();
    let mut document = session.document(file).unwrap_or(Document::new(file, "{\n}\n"));
    document.set(&Place::top(&name.id), value);
    session.replace(file, document)
}

fn add_ending(session: &mut EditSession, quoted_id: &str) -> Result<(), Problem> {
    let file = Path::new(Settings::PATH);
    let place = Place::top("endings");
    let entry = format!("{quoted_id}: (title: {quoted_id}, text: \"\")");
    let is_listed = session.document(file).is_some_and(|settings| settings.has(&place));
    let edit =
        if is_listed { Edit::Push(place, entry) } else { Edit::Set(place, format!("{{{entry}}}")) };
    session.edit(file, &[edit])
}
