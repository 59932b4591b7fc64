//! Finding and adding records.

use super::{Desk, Edit};
use indexmap::IndexMap;
use rushlight_content::{
    Creature, Dialogue, Document, Item, Kind, Name, Npc, Place, Problem, Quest, WorldFile,
};
use std::path::{Path, PathBuf};

const ITEMS: &str = "data/items.ron";
const CREATURES: &str = "data/creatures.ron";

/// Where something is typed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// What it is.
    pub name: Name,
    /// Its file.
    pub file: PathBuf,
    /// Its place there.
    pub place: Place,
}

impl Desk {
    /// The ids of a kind, in order. `owner` is the dialogue of nodes or the quest of stages.
    pub fn ids(&self, kind: Kind, owner: &str) -> Vec<String> {
        if let Some(owners) = kind.owner() {
            let document = self
                .record(&Name::new(owners, owner))
                .and_then(|record| self.document(&record.file));
            let keys = |document: Document| {
                document.values().keys(&inner_table(kind)).into_iter().map(str::to_owned).collect()
            };
            return document.map(keys).unwrap_or_default();
        }
        self.loaded
            .uses()
            .filter(|(name, found)| name.kind == kind && found.is_definition)
            .map(|(name, _)| name.id.clone())
            .collect()
    }

    /// The names of a kind that a file mentions.
    pub fn mentions(&self, file: &Path, kind: Kind) -> std::collections::BTreeSet<&str> {
        self.loaded
            .uses()
            .filter(|(name, found)| name.kind == kind && found.file == file)
            .map(|(name, _)| name.id.as_str())
            .collect()
    }

    /// Where a region, connection, NPC, item, quest, creature, dialogue or node is typed.
    pub fn record(&self, name: &Name) -> Option<Record> {
        let listed = |list, index: Option<usize>| {
            Some((WorldFile::PATH.into(), Place::top(list).item(index?)))
        };
        let defined = |name: &Name| {
            self.loaded
                .uses()
                .find(|(other, found)| *other == name && found.is_definition)
                .map(|(_, found)| found.file.to_owned())
        };
        let (file, place) = match name.kind {
            Kind::Region => listed(
                "regions",
                self.world.regions.iter().position(|region| region.id.as_str() == name.id),
            )?,
            Kind::Connection => listed(
                "connections",
                self.world.connections.iter().position(|way| way.id.as_str() == name.id),
            )?,
            Kind::Node => (
                defined(&Name::new(Kind::Dialogue, &name.owner))?,
                inner_table(Kind::Node).field(&name.id),
            ),
            Kind::Item | Kind::Creature => (defined(name)?, Place::top(&name.id)),
            _ => (defined(name)?, Place::default()),
        };
        Some(Record { name: name.clone(), file, place })
    }

    /// The smallest record that is typed on a line of a file.
    pub fn record_at(&self, file: &Path, line: usize) -> Option<Name> {
        let document = self.document(file)?;
        let (values, defined) = (
            document.values(),
            self.loaded.uses().filter(|(_, found)| found.is_definition && found.file == file),
        );
        let holds_line = |name: &Name| {
            self.record(name).is_some_and(|record| values.spans_line(&record.place, line))
        };
        let name = defined.map(|(name, _)| name).find(|name| holds_line(name))?;
        let nodes = values
            .keys(&inner_table(Kind::Node))
            .into_iter()
            .map(|node| Name::within(Kind::Node, &name.id, node));
        Some(nodes.filter(|_| name.kind == Kind::Dialogue).find(holds_line).unwrap_or(name.clone()))
    }

    /// Whether a record's id or anything typed in it has these words, in any case.
    pub fn search(&self, kind: Kind, words: &str) -> Vec<String> {
        let (words, mut last) =
            (words.trim().to_lowercase(), None::<(PathBuf, Vec<(String, String)>)>);
        let mut text_of = |record: Record| {
            let (_, texts) = last
                .take()
                .filter(|(file, _)| *file == record.file)
                .or_else(|| Some((record.file.clone(), texts(&self.document(&record.file)?))))?;
            let key = if record.place == Place::default() { "" } else { &record.name.id };
            let text = texts.iter().find(|(other, _)| other == key).map(|(_, text)| text.clone());
            last = Some((record.file, texts));
            text
        };
        let mut is_found = |id: &String| {
            id.to_lowercase().contains(&words)
                || self
                    .record(&Name::new(kind, id))
                    .and_then(&mut text_of)
                    .is_some_and(|text| text.contains(&words))
        };
        self.ids(kind, "").into_iter().filter(|id| is_found(id)).collect()
    }

    /// Adds a record with just what it needs.
    pub fn add(&mut self, name: &Name) -> Result<(), Problem> {
        let (id, fault) =
            (Document::quote(&name.id), |cause: String| Problem::in_file("data", cause));
        if name.id.is_empty() || !name.id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
            return Err(fault(format!(
                "type an id of letters, digits and dashes for the new {}",
                name.kind
            )));
        }
        let (file, region) = (
            |folder| PathBuf::from(format!("data/{folder}/{}.ron", name.id)),
            self.world.regions.first().map(|region| &region.id),
        );
        let (file, text) = match name.kind {
            Kind::Npc => (file("npcs"), format!("Npc(\n    name: {id},\n    region: {},\n)\n", Document::quote(&region.cloned().unwrap_or_default()))),
            Kind::Quest => (file("quests"), format!("Quest(\n    title: {id},\n    stages: {{\n        \"begun\": (text: \"\"),\n    }},\n)\n")),
            Kind::Dialogue => (file("dialogue"), "Dialogue(\n    start: [(node: \"greet\")],\n    nodes: {\n        \"greet\": (text: \"Hello.\"),\n    },\n)\n".to_owned()),
            Kind::Item => (ITEMS.into(), "{\n}\n".to_owned()),
            Kind::Creature => (CREATURES.into(), "{\n}\n".to_owned()),
            kind => return Err(fault(format!("a {kind} cannot be added in this way"))),
        };
        let is_table = matches!(name.kind, Kind::Item | Kind::Creature);
        if self.ids(name.kind, "").contains(&name.id) || !is_table && self.document(&file).is_some()
        {
            return Err(fault(format!("the {} `{}` is there already", name.kind, name.id)));
        }
        let mut document = self.document(&file).unwrap_or(Document::new(&file, &text));
        is_table.then(|| document.set(&Place::top(&name.id), &format!("(name: {id})")));
        self.replace(&file, document)
    }

    /// Adds a node to a dialogue, and has the reply at `reply` lead to it. Returns its id.
    pub fn add_node(&mut self, tree: &Record, reply: Option<&Place>) -> Result<String, Problem> {
        let taken = self.ids(Kind::Node, &tree.name.id);
        let id = (taken.len() + 1..)
            .map(|number| format!("node-{number}"))
            .find(|id| !taken.contains(id))
            .unwrap_or_default();
        let link = reply.map(|reply| Edit::Set(reply.field("next"), Document::quote(&id)));
        self.edit(
            &tree.file,
            &Vec::from_iter(
                [Edit::Set(inner_table(Kind::Node).field(&id), "(text: \"\")".to_owned())]
                    .into_iter()
                    .chain(link),
            ),
        )
        .map(|()| id)
    }
}

/// In lower case: the whole file under a blank key, and each entry under its own.
fn texts(document: &Document) -> Vec<(String, String)> {
    let values = document.values();
    let text = |place: Place| values.get(&place).unwrap_or_default().to_lowercase();
    let entries = values
        .keys(&Place::default())
        .into_iter()
        .map(|key| (key.to_owned(), text(Place::top(key))));
    [(String::new(), text(Place::default()))].into_iter().chain(entries).collect()
}

fn inner_table(kind: Kind) -> Place {
    Place::top(if kind == Kind::Node { "nodes" } else { "stages" })
}

/// Fails if the file could not be read as what it is.
pub(super) fn check_shape(file: &Path, document: &Document) -> Result<(), Problem> {
    match file.iter().nth(1).and_then(|step| step.to_str()).unwrap_or_default() {
        "world.ron" => document.read::<WorldFile>().map(drop),
        "npcs" => document.read::<Npc>().map(drop),
        "quests" => document.read::<Quest>().map(drop),
        "dialogue" => document.read::<Dialogue>().map(drop),
        "items.ron" => document.read::<IndexMap<String, Item>>().map(drop),
        "creatures.ron" => document.read::<IndexMap<String, Creature>>().map(drop),
        _ => Ok(()),
    }
}
