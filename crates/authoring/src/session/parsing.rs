//! Checks that an edited file still parses as its kind of record.

use indexmap::IndexMap;
use rushlight_content::{
    Creature, Dialogue, Document, Item, Npc, ObjectRecord, Problem, Quest, Settings, Spell,
    WorldFile,
};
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
        _ => Ok(()),
    }
}
