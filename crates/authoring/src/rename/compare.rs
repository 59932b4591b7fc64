//! Checks that a renamed campaign is the old one under new ids. Each error says what would differ.

use super::Renames;
use rushlight_content::{Campaign, Gear, Kind, Loaded, Name};
use std::collections::BTreeMap;

/// Checks that every name is mentioned as often after the rename as before.
pub(super) fn mentions(before: &Loaded, after: &Loaded, renames: &Renames) -> Result<(), String> {
    let mut surplus = BTreeMap::<Name, isize>::new();
    for (name, _) in before.uses() {
        *surplus.entry(renames.name(name)).or_default() -= 1;
    }
    for (name, _) in after.uses() {
        *surplus.entry(name.clone()).or_default() += 1;
    }
    match surplus.into_iter().find(|(_, surplus)| *surplus != 0) {
        Some((name, _)) => Err(format!("what names the {} `{}` would change", name.kind, name.id)),
        None => Ok(()),
    }
}

/// Checks that whatever is implied by an id, such as an NPC's dialogue, stays the same.
pub(super) fn links(before: &Campaign, after: &Campaign, renames: &Renames) -> Result<(), String> {
    for npc in before.npcs() {
        let id = renames.id(Kind::Npc, npc.id.as_str());
        let meant =
            before.dialogue_of(npc).map(|tree| renames.id(Kind::Dialogue, tree.id.as_str()));
        let found = after.npc(&id.into()).and_then(|npc| after.dialogue_of(npc));
        if found.map(|tree| tree.id.as_str()) != meant {
            let tree = found
                .map_or("no dialogue".to_owned(), |tree| format!("the dialogue `{}`", tree.id));
            return Err(format!("the NPC `{id}` would talk from {tree}"));
        }
    }
    for (way, renamed) in before.connections().zip(after.connections()) {
        if renames.id(Kind::Connection, way.id.as_str()) != renamed.id.as_str() {
            return Err(format!("the connection `{}` would become `{}`", way.id, renamed.id));
        }
    }
    for (old, new) in renames.pairs.iter().filter(|(old, _)| old.kind == Kind::Item) {
        let [was, is] = [&old.id, new].map(|id| Gear::Item(id.as_str().into()));
        if let Some(slot) = before.item_of(&was).and_then(|item| item.slot.as_ref()?.socket())
            && before.look_of(slot, &was) != after.look_of(slot, &is)
        {
            return Err(format!(
                "a keyword would change how the item looks; first give `{was}` a `model`, or an `armour`"
            ));
        }
    }
    Ok(())
}
