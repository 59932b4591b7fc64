//! Finding records.

use super::EditSession;
use indexmap::{IndexMap, IndexSet};
use rushlight_content::{Document, Kind, Name, Place, Ruleset, WorldFile};
use serde::de::DeserializeOwned;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

/// Where a record is defined.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The record's kind and id.
    pub name: Name,
    /// The file that defines the record.
    pub file: PathBuf,
    /// The record's place in that file.
    pub place: Place,
}

/// The records of a session, with its unsaved edits.
#[derive(Clone, Copy)]
pub struct Records<'a> {
    pub(super) session: &'a EditSession,
}

impl<'a> Records<'a> {
    /// The ids of a kind, in order. `owner` is the dialogue of nodes or the quest of stages.
    pub fn ids(self, kind: Kind, owner: &str) -> Vec<String> {
        if kind == Kind::Node
            && let Some(dialogue) = self.session.dialogue(owner)
        {
            let titles = dialogue.nodes.keys().filter(|id| dialogue.title_of(id) == id.as_str());
            return titles.map(ToString::to_string).collect();
        }
        if let Some(owners) = kind.owner() {
            let document = self
                .record(&Name::new(owners, owner))
                .and_then(|record| self.session.document(&record.file));
            let keys = |document: Document| {
                document.values().keys(&inner_table(kind)).into_iter().map(str::to_owned).collect()
            };
            return document.map(keys).unwrap_or_default();
        }
        self.session
            .definitions
            .0
            .get(&kind)
            .into_iter()
            .flat_map(IndexMap::keys)
            .cloned()
            .collect()
    }

    /// The names of a kind that a file mentions.
    pub fn mentions(self, file: &Path, kind: Kind) -> BTreeSet<&'a str> {
        self.session
            .loaded
            .uses()
            .filter(|(name, found)| name.kind == kind && found.file == file)
            .map(|(name, _)| name.id.as_str())
            .collect()
    }

    /// Where a record is defined.
    pub fn record(self, name: &Name) -> Option<Record> {
        let listed = |list, index: Option<usize>| {
            Some((WorldFile::PATH.into(), Place::top(list).item(index?)))
        };
        let defined =
            |name: &Name| self.session.definitions.0.get(&name.kind)?.get(&name.id).cloned();
        let (file, place) = match name.kind {
            Kind::Region => listed(
                "regions",
                self.session.world.regions.iter().position(|region| region.id.as_str() == name.id),
            )?,
            Kind::Connection => listed(
                "connections",
                self.session.world.connections.iter().position(|way| way.id.as_str() == name.id),
            )?,
            Kind::Node => (
                defined(&Name::new(Kind::Dialogue, &name.owner))?,
                inner_table(Kind::Node).field(&name.id),
            ),
            Kind::Stage => (
                defined(&Name::new(Kind::Quest, &name.owner))?,
                inner_table(Kind::Stage).field(&name.id),
            ),
            Kind::Item | Kind::Creature | Kind::Object => (defined(name)?, Place::top(&name.id)),
            kind if Ruleset::file_of(kind).is_some() => (defined(name)?, Place::top(&name.id)),
            Kind::Ending => (defined(name)?, Place::top("endings").field(&name.id)),
            _ => (defined(name)?, Place::default()),
        };
        Some(Record { name: name.clone(), file, place })
    }

    /// Parses a record that has a file to itself, with its unsaved edits, even while other data has
    /// errors.
    pub fn read<T: DeserializeOwned>(self, name: &Name) -> Option<T> {
        self.session.document(&self.record(name)?.file)?.read().ok()
    }

    /// Each line of data that names something, apart from its own definition.
    pub fn uses(self, name: &Name) -> Vec<(PathBuf, usize)> {
        let uses = self
            .session
            .loaded
            .uses()
            .filter(|(other, found)| *other == name && !found.is_definition);
        let mut lines = Vec::from_iter(
            uses.map(|(_, found)| (found.file.to_owned(), found.problem(String::new()).line)),
        );
        lines.sort();
        lines.dedup();
        lines
    }

    /// Everything of a kind: its records, the nodes or stages of every owner, or each flag that is named anywhere.
    pub fn names(self, kind: Kind) -> Vec<Name> {
        if let Some(owners) = kind.owner() {
            let within = |owner: String| {
                Vec::from_iter(
                    self.ids(kind, &owner).iter().map(|id| Name::within(kind, &owner, id)),
                )
            };
            return self.ids(owners, "").into_iter().flat_map(within).collect();
        }
        let mut names =
            IndexSet::<_>::from_iter(self.ids(kind, "").iter().map(|id| Name::new(kind, id)));
        if !kind.needs_record() {
            let mentioned =
                self.session.loaded.uses().map(|(name, _)| name).filter(|name| name.kind == kind);
            names.extend(BTreeSet::from_iter(mentioned).into_iter().cloned());
        }
        names.into_iter().collect()
    }

    /// The innermost record that covers a line of a file.
    pub fn record_at(self, file: &Path, line: usize) -> Option<Name> {
        if let Some(script) = self
            .session
            .loaded
            .dialogues()
            .find(|dialogue| dialogue.script.as_ref().is_some_and(|script| script.path == file))
        {
            let before = script.nodes.iter().filter(|(_, node)| node.script.line_number <= line);
            let (id, _) = before.max_by_key(|(_, node)| node.script.line_number)?;
            return Some(Name::within(Kind::Node, &script.id, id));
        }
        let document = self.session.document(file)?;
        let values = document.values();
        let defined = self
            .session
            .loaded
            .uses()
            .filter(|(_, found)| found.is_definition && found.file == file);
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

    /// The ids of the records of a kind whose id or text contains `words`, ignoring case.
    pub fn search(self, kind: Kind, words: &str) -> Vec<String> {
        let words = words.trim().to_lowercase();
        // Many records share a file, so the last file's texts are cached.
        let mut cached = None::<(PathBuf, Vec<(String, String)>)>;
        let mut text_of = |record: Record| {
            let (_, texts) =
                cached.take().filter(|(file, _)| *file == record.file).or_else(|| {
                    Some((record.file.clone(), texts(&self.session.document(&record.file)?)))
                })?;
            let key = if record.place == Place::default() { "" } else { &record.name.id };
            let text = texts.iter().find(|(other, _)| other == key).map(|(_, text)| text.clone());
            cached = Some((record.file, texts));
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
}

/// A file's text in lower case: all of it under a blank key, and each entry under its own key.
fn texts(document: &Document) -> Vec<(String, String)> {
    let values = document.values();
    let text = |place: Place| values.get(&place).unwrap_or_default().to_lowercase();
    let entries = values
        .keys(&Place::default())
        .into_iter()
        .map(|key| (key.to_owned(), text(Place::top(key))));
    [(String::new(), text(Place::default()))].into_iter().chain(entries).collect()
}

/// The place of a dialogue's nodes or a quest's stages.
pub(super) fn inner_table(kind: Kind) -> Place {
    Place::top(if kind == Kind::Node { "nodes" } else { "stages" })
}
