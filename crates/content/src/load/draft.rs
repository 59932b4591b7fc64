//! Every data file as parsed, before the references between them are checked.

use crate::{
    Ability, AbilityId, Creature, CreatureId, Dialogue, Item, ItemId, Kind, Name, Npc, Problem,
    Quest, Ruleset, Spell, Status,
    campaign::Records,
    parse_cache::{ParseCache, Parsed, Shared, SourceFile},
    records::table::Table,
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
    /// These three are added to the campaign's own tables once every file has been read.
    spells: Shared<Table<AbilityId, Spell>>,
    ruleset_items: Shared<Table<ItemId, Item>>,
    ruleset_creatures: Shared<Table<CreatureId, Creature>>,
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
                self.spells = self.read_table(cache, path, Kind::Ability).unwrap_or_default()
            }
            "rules" => self.read_rules(cache, path),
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
            "theme.ron" => {
                self.records.theme = self.read_table(cache, path, Kind::Custom).unwrap_or_default()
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

    fn read_rules(&mut self, cache: &mut ParseCache, path: &Path) {
        // The file's type follows from the field that it is read into.
        macro_rules! read {
            ($table:expr, $kind:ident) => {
                $table = self.read_table(cache, path, Kind::$kind).unwrap_or_default()
            };
        }
        let name = path.strip_prefix(Ruleset::FOLDER).unwrap_or(path).with_extension("");
        match name.to_str().unwrap_or_default() {
            "attributes" => read!(self.records.ruleset.attributes, Attribute),
            "skills" => read!(self.records.ruleset.skills, Skill),
            "resources" => read!(self.records.ruleset.resources, Resource),
            "damage_types" => read!(self.records.ruleset.damage_types, DamageType),
            "slots" => read!(self.records.ruleset.slots, Slot),
            "talents" => read!(self.records.ruleset.talents, Talent),
            "classes" => read!(self.records.ruleset.classes, Class),
            "abilities" => read!(self.records.ruleset.abilities, Ability),
            "statuses" => read!(self.records.ruleset.statuses, Status),
            "tactics" => read!(self.records.ruleset.tactics, Tactics),
            "items" => read!(self.ruleset_items, Item),
            "creatures" => read!(self.ruleset_creatures, Creature),
            _ => {
                let names =
                    Ruleset::TABLES.iter().map(|(_, name)| *name).chain(["items", "creatures"]);
                let help = format!("the tables here are {}", Vec::from_iter(names).join(", "));
                let problem = Problem::in_file(path, "nothing reads this file").with_help(help);
                self.problems.push(problem.as_warning());
            }
        }
    }

    /// Joins the tables that two files can fill. Where both have an id, the ruleset's entry gives way.
    pub(super) fn join_tables(&mut self) {
        let records = &mut self.records;
        records.items = Table::joined(&records.items, &self.ruleset_items);
        records.creatures = Table::joined(&records.creatures, &self.ruleset_creatures);
        if self.spells.0.is_empty() {
            return;
        }
        let ruleset = &mut records.ruleset;
        let spells = self.spells.0.iter().map(|(id, spell)| (id.clone(), Ability::from(spell)));
        ruleset.abilities =
            Table::joined(&Shared::new(Table(spells.collect())), &ruleset.abilities);
        let slowed = Table([(Status::SLOWED_BY_SPELL.into(), Status::slowed_by_spell())].into());
        ruleset.statuses = Table::joined(&ruleset.statuses, &Shared::new(slowed));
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
