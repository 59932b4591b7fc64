//! Writes out values that are implied by an id, where the new id would imply something else.

use super::{EditedFiles, Renames};
use rushlight_content::{
    Campaign, Document, Gear, Kind, Loaded, Name, Npc, Place, Problem, Socket, WorldFile,
};
use rushlight_sim::starts_fogged_by_name;
use std::path::Path;

pub(super) fn write_out(
    loaded: &Loaded,
    campaign: &Campaign,
    renames: &Renames,
    files: &mut EditedFiles,
) -> Result<(), Problem> {
    let mut pins = connection_ids(campaign, renames);
    pins.extend(fog(campaign, renames));
    if !pins.is_empty() {
        let world = files.open(Path::new(WorldFile::PATH))?;
        let untyped: Vec<_> = {
            let typed = world.values();
            let is_untyped =
                |place: &Place| typed.get(place).is_none_or(|ron| ["\"\"", "None"].contains(&ron));
            pins.into_iter().filter(|(place, _)| is_untyped(place)).collect()
        };
        for (place, value) in &untyped {
            world.set(place, value);
        }
    }
    for (record, place, value) in dialogues(campaign, renames).chain(looks(campaign, renames)) {
        let definition =
            loaded.uses().find(|(name, found)| **name == record && found.is_definition);
        if let Some((_, found)) = definition {
            files.open(found.file)?.set(&place, &value);
        }
    }
    Ok(())
}

/// A connection with no typed id is named after its ends, and numbered among those with the same ends.
fn connection_ids(campaign: &Campaign, renames: &Renames) -> Vec<(Place, String)> {
    let (old, new) = &renames.pairs[0];
    let mut pins = Vec::new();
    for (index, way) in campaign.connections().enumerate() {
        let ends = format!("{}-{}", way.from, way.to);
        let is_affected = match old.kind {
            Kind::Region => [&way.from, &way.to].iter().any(|end| end.as_str() == old.id),
            Kind::Connection => {
                way.id.as_str() == old.id || old.id.starts_with(&ends) || new.starts_with(&ends)
            }
            _ => false,
        };
        if is_affected {
            let place = Place::top("connections").item(index).field("id");
            pins.push((place, Document::quote(&way.id)));
        }
    }
    pins
}

/// A region with no scene starts fogged or clear by the words in its id.
fn fog(campaign: &Campaign, renames: &Renames) -> Option<(Place, String)> {
    campaign.regions().enumerate().find_map(|(index, region)| {
        let is_fogged = starts_fogged_by_name(region.id.as_str());
        let would_be = starts_fogged_by_name(renames.id(Kind::Region, region.id.as_str()));
        if region.scene.is_some() || region.inside.is_some() || is_fogged == would_be {
            return None;
        }
        Some((Place::top("regions").item(index).field("fog"), is_fogged.to_string()))
    })
}

/// An NPC has the dialogue that is named after them.
fn dialogues<'a>(
    campaign: &'a Campaign,
    renames: &'a Renames,
) -> impl Iterator<Item = (Name, Place, String)> + 'a {
    campaign.npcs().filter_map(|npc| {
        let tree = &campaign.dialogue_of(npc)?.id;
        let found_by_name = Npc::dialogue_ids_by_name(renames.id(Kind::Npc, npc.id.as_str()))
            .contains(&renames.id(Kind::Dialogue, tree.as_str()).into());
        if found_by_name || npc.dialogue.as_ref() == Some(tree) {
            return None;
        }
        Some((Name::new(Kind::Npc, &npc.id), Place::top("dialogue"), Document::quote(tree)))
    })
}

/// An item that can be worn takes its type of armour and its model from keywords in its id.
fn looks(campaign: &Campaign, renames: &Renames) -> Vec<(Name, Place, String)> {
    let (old, new) = &renames.pairs[0];
    let item = campaign.item(&old.id.as_str().into());
    let (Kind::Item, Some(item), Some(slot)) =
        (old.kind, item, item.and_then(|item| item.slot.as_ref()?.socket()))
    else {
        return Vec::new();
    };
    let tables = campaign.miniatures();
    let mut pins = Vec::new();
    let mut pin = |field, value| pins.push((old.clone(), Place::top(&old.id).field(field), value));
    if let Some(armour) = tables.armour_by_keyword(&old.id)
        && slot == Socket::Armour
        && item.armour.is_none()
        && tables.armour_by_keyword(new) != Some(armour)
    {
        pin("armour", Document::quote(armour));
    }
    if let Some(model) = tables.model_by_keyword(&old.id)
        && item.model.is_none()
        && campaign.look_of(slot, &Gear::Item(old.id.as_str().into())).model == Some(model)
        && tables.model_by_keyword(new) != Some(model)
    {
        pin("model", Document::quote(model));
    }
    pins
}
