//! Checks that an edited file still parses as its kind of record.

use indexmap::IndexMap;
use rushlight_content::{
    Ability, Attribute, Class, Creature, Dialogue, Document, Item, Label, Miniatures, Npc,
    ObjectRecord, Problem, Quest, ResourcePool, Ruleset, Settings, Skill, Spell, Status, Tactics,
    Talent, Theme, WorldFile,
};
use serde::de::DeserializeOwned;
use std::path::Path;

/// Fails if the document does not parse as the kind of record that its path calls for.
pub(super) fn check_shape(file: &Path, document: &Document) -> Result<(), Problem> {
    if rushlight_content::yarn::is_script(file) {
        return Ok(());
    }
    match file.iter().nth(1).and_then(|step| step.to_str()).unwrap_or_default() {
        "world.ron" => document.read::<WorldFile>().map(drop),
        "npcs" => document.read::<Npc>().map(drop),
        "quests" => document.read::<Quest>().map(drop),
        "dialogue" => document.read::<Dialogue>().map(drop),
        "items.ron" => document.read::<IndexMap<String, Item>>().map(drop),
        "creatures.ron" => document.read::<IndexMap<String, Creature>>().map(drop),
        "objects.ron" => document.read::<IndexMap<String, ObjectRecord>>().map(drop),
        "spells.ron" => document.read::<IndexMap<String, Spell>>().map(drop),
        "campaign.ron" => document.read::<Settings>().map(drop),
        "miniatures.ron" => document.read::<Miniatures>().map(drop),
        "theme.ron" => document.read::<Theme>().map(drop),
        "rules" => check_rules(file, document),
        _ => Ok(()),
    }
}

fn check_rules(file: &Path, document: &Document) -> Result<(), Problem> {
    fn table<Record: DeserializeOwned>(document: &Document) -> Result<(), Problem> {
        document.read::<IndexMap<String, Record>>().map(drop)
    }
    let name = file.strip_prefix(Ruleset::FOLDER).unwrap_or(file).with_extension("");
    match name.to_str().unwrap_or_default() {
        "attributes" => table::<Attribute>(document),
        "skills" => table::<Skill>(document),
        "resources" => table::<ResourcePool>(document),
        "damage_types" | "slots" => table::<Label>(document),
        "talents" => table::<Talent>(document),
        "classes" => table::<Class>(document),
        "abilities" => table::<Ability>(document),
        "statuses" => table::<Status>(document),
        "tactics" => table::<Tactics>(document),
        "items" => table::<Item>(document),
        "creatures" => table::<Creature>(document),
        _ => Ok(()),
    }
}
