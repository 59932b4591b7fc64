//! Every data file as parsed, before the references between them are checked.

use crate::{
    Dialogue, Kind, Name, Npc, Problem, Quest,
    campaign::Records,
    parse_cache::{ParseCache, Parsed, Shared, SourceFile},
    survey::Surveyed,
};
use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use std::{
    collections::{HashMap, HashSet},
    hash::Hash,
    path::Path,
    sync::Arc,
};

/// The records of the files that have been read so far, and their problems.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) records: Records,
    pub(super) sources: Vec<Arc<SourceFile>>,
    /// The file of each NPC and dialogue.
    pub(super) homes: HashMap<Name, Arc<SourceFile>>,
    /// Names that a file which failed to parse may define. References to them are not reported, since
    /// that would only repeat the parse error. A blank id stands for every id of its kind.
    pub(super) excused: HashSet<Name>,
    pub(super) problems: Vec<Problem>,
}

impl Draft {
    pub(super) fn read(&mut self, cache: &mut ParseCache, path: &Path) {
        let file_or_folder = path.iter().nth(1).and_then(|step| step.to_str()).unwrap_or_default();
        match file_or_folder {
            "campaign.ron" => self.records.settings = self.read_table(cache, path, Kind::Ending),
            "world.ron" => {
                let world = self.read_table(cache, path, Kind::Region);
                if let Some(world) = world {
                    self.records.set_world(world);
                } else {
                    self.excused.insert(Name::new(Kind::Connection, ""));
                }
            }
            "items.ron" => {
                self.records.items = self.read_table(cache, path, Kind::Item).unwrap_or_default()
            }
            "creatures.ron" => {
                self.records.creatures =
                    self.read_table(cache, path, Kind::Creature).unwrap_or_default()
            }
            "spells.ron" => {
                self.records.spells = self.read_table(cache, path, Kind::Spell).unwrap_or_default()
            }
            "objects.ron" => {
                self.records.objects =
                    self.read_table(cache, path, Kind::Object).unwrap_or_default()
            }
            "miniatures.ron" => {
                let miniatures = self.read_table(cache, path, Kind::Armour);
                if miniatures.is_none() {
                    self.excused.insert(Name::new(Kind::Missile, ""));
                }
                self.records.miniatures = miniatures.unwrap_or_default();
            }
            "renames.ron" => {
                self.records.renames =
                    self.read_table(cache, path, Kind::Custom).unwrap_or_default()
            }
            "npcs" => self.read_record(
                cache,
                path,
                Kind::Npc,
                |npc: &Npc| &npc.id,
                |records| &mut records.npcs,
            ),
            "dialogue" => self.read_record(
                cache,
                path,
                Kind::Dialogue,
                |tree: &Dialogue| &tree.id,
                |records| &mut records.dialogues,
            ),
            "quests" => self.read_record(
                cache,
                path,
                Kind::Quest,
                |quest: &Quest| &quest.id,
                |records| &mut records.quests,
            ),
            _ => {
                let help = "people go in data/npcs/, conversations in data/dialogue/ and quests in data/quests/";
                self.problems.push(
                    Problem::in_file(path, "nothing reads this file")
                        .with_help(help.to_owned())
                        .as_warning(),
                );
            }
        }
    }

    /// Reads a file that holds all the records of a kind.
    fn read_table<T: DataFile>(
        &mut self,
        cache: &mut ParseCache,
        path: &Path,
        kind: Kind,
    ) -> Option<Shared<T>> {
        let (records, _) = self.parse::<T>(cache, path, Name::new(kind, ""))?;
        Some(records)
    }

    /// Reads a file that holds one record, and adds the record to `table`.
    fn read_record<T: DataFile, Id: AsRef<str> + Clone + Eq + Hash>(
        &mut self,
        cache: &mut ParseCache,
        path: &Path,
        kind: Kind,
        id_of: fn(&T) -> &Id,
        table: fn(&mut Records) -> &mut IndexMap<Id, Shared<T>>,
    ) {
        let likely_name = Name::new(kind, path.file_stem().unwrap_or_default().to_string_lossy());
        if let Some((record, source)) = self.parse::<T>(cache, path, likely_name) {
            self.homes.insert(Name::new(kind, id_of(&record)), source);
            table(&mut self.records).insert(id_of(&record).clone(), record);
        }
    }

    /// Parses a file and collects its problems. If it fails to parse, `likely_name` is excused.
    fn parse<T: DataFile>(
        &mut self,
        cache: &mut ParseCache,
        path: &Path,
        likely_name: Name,
    ) -> Option<Parsed<T>> {
        match cache.get::<T>(path) {
            Ok((record, source)) => {
                self.add_source(&source);
                Some((record, source))
            }
            Err(problem) => {
                self.problems.push(problem);
                self.excused.insert(likely_name);
                None
            }
        }
    }

    /// Adds a file that has been parsed, with its own problems.
    pub(super) fn add_source(&mut self, source: &Arc<SourceFile>) {
        for fault in &source.survey.faults {
            let problem =
                source.problem(&fault.place, &fault.message).with_help(fault.help.clone());
            self.problems.push(Problem { severity: fault.severity, ..problem });
        }
        self.sources.push(source.clone());
    }

    pub(super) fn is_excused(&self, kind: Kind, id: &str) -> bool {
        !self.excused.is_empty()
            && ["", id].iter().any(|id| self.excused.contains(&Name::new(kind, id)))
    }
}

trait DataFile: DeserializeOwned + Surveyed + Send + Sync + 'static {}

impl<T: DeserializeOwned + Surveyed + Send + Sync + 'static> DataFile for T {}
