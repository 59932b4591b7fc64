//! NPCs, and the zones that they live in.

use super::{
    Importer,
    shapes::{JsonNpc, JsonZone},
};
use rushlight_content::{Document, Kind, Name, Text};

impl Importer<'_> {
    pub(super) fn npc(&mut self, npc: &JsonNpc, text: &Text) {
        self.drop_fields(Kind::Npc, &npc.extra);
        self.wanted.insert(Name::new(Kind::Region, &npc.location));
        if self.claim(Kind::Npc, &npc.id, text) {
            let fields = [
                ("name", npc.title.as_ref().or(Some(&npc.id))),
                ("region", Some(&npc.location)),
                ("dialogue", npc.dialogue_tree.as_ref()),
            ];
            let lines = fields.iter().filter_map(|&(name, value)| {
                Some(format!("    {name}: {},\n", Document::quote(value?)))
            });
            self.put_file(Kind::Npc, &npc.id, ("npcs", "Npc"), &lines.collect::<String>());
        }
    }

    pub(super) fn zone(&mut self, zone: &JsonZone, text: &Text) {
        self.drop_fields(Kind::Region, &zone.extra);
        if self.claim(Kind::Region, &zone.id, text) {
            let mut fields =
                vec![("name", Document::quote(zone.title.as_ref().unwrap_or(&zone.id)))];
            let kind = match zone.zone_type.as_deref().map(str::to_lowercase).as_deref() {
                Some("dungeon") => Some("Dungeon"),
                Some("interior" | "building") => Some("Building"),
                _ => None,
            };
            if let Some(kind) = kind {
                fields.push(("kind", kind.to_owned()));
            }
            self.regions.insert(zone.id.clone(), fields);
        }
    }
}
