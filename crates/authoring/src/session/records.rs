//! Finding records.

use super::EditSession;
use indexmap::IndexSet;
use rushlight_content::Dialogue;
use rushlight_content::{Document, Kind, Name, Place, Ruleset, WorldFile};
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};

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

impl EditSession {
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
        let defined =
            self.loaded.uses().filter(|(name, found)| name.kind == kind && found.is_definition);
        IndexSet::<_>::from_iter(defined.map(|(name, _)| &name.id)).into_iter().cloned().collect()
    }

    /// The names of a kind that a file mentions.
    pub fn mentions(&self, file: &Path, kind: Kind) -> std::collections::BTreeSet<&str> {
        self.loaded
            .uses()
            .filter(|(name, found)| name.kind == kind && found.file == file)
            .map(|(name, _)| name.id.as_str())
            .collect()
    }

    /// Where a record is defined.
    pub fn record(&self, name: &Name) -> Option<Record> {
        let listed = |list, index: Option<usize>| {
            Some((WorldFile::PATH.into(), Place::top(list).item(index?)))
        };
        let defined = |name: &Name| {
            self.loaded
                .uses()
                .filter(|(other, found)| *other == name && found.is_definition)
                // The campaign's own entry replaces the ruleset's.
                .min_by_key(|(_, found)| Ruleset::holds(found.file))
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
            Kind::Item | Kind::Creature | Kind::Object => (defined(name)?, Place::top(&name.id)),
            kind if Ruleset::file_of(kind).is_some() => (defined(name)?, Place::top(&name.id)),
            Kind::Ending => (defined(name)?, Place::top("endings").field(&name.id)),
            _ => (defined(name)?, Place::default()),
        };
        Some(Record { name: name.clone(), file, place })
    }

    /// Parses a record that has a file to itself, with its unsaved edits, even while other data has
    /// errors.
    pub fn read<T: DeserializeOwned>(&self, name: &Name) -> Option<T> {
        self.document(&self.record(name)?.file)?.read().ok()
    }

    /// A dialogue with its unsaved edits or, if it is a script, as it last compiled.
    pub fn dialogue(&self, name: &Name) -> Option<Dialogue> {
        let compiled =
            self.campaign().and_then(|campaign| campaign.dialogue(&name.id.as_str().into()));
        compiled.filter(|dialogue| dialogue.script.is_some()).cloned().or_else(|| self.read(name))
    }

    /// The innermost record that covers a line of a file.
    pub fn record_at(&self, file: &Path, line: usize) -> Option<Name> {
        let document = self.document(file)?;
        let values = document.values();
        let defined =
            self.loaded.uses().filter(|(_, found)| found.is_definition && found.file == file);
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
    pub fn search(&self, kind: Kind, words: &str) -> Vec<String> {
        let words = words.trim().to_lowercase();
        // Many records share a file, so the last file's texts are cached.
        let mut cached = None::<(PathBuf, Vec<(String, String)>)>;
        let mut text_of = |record: Record| {
            let (_, texts) = cached
                .take()
                .filter(|(file, _)| *file == record.file)
                .or_else(|| Some((record.file.clone(), texts(&self.document(&record.file)?))))?;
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
