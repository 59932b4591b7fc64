//! Checks the names, assets and numbers in NPCs, and in anyone's looks and gear.

use super::{Kind, MarkerUse, Name, Role, Survey, Surveyed};
use crate::{
    Appearance, AssetPath, Companion, Equipment, Gear, Hero, Npc, Place, Remark, Slot,
    language::text_id,
};

impl Surveyed for Appearance {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { size, colours: _ } = self;
        survey.within(*size, 0.2..=6.0, place.field("size"));
    }
}

impl Surveyed for Companion {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { waits_in, marker } = self;
        match waits_in {
            Some(region) => {
                survey.reads(Kind::Region, region, place.field("waits_in"));
                if let Some(marker) = marker {
                    let post = MarkerUse::Post(region.clone());
                    survey.markers.push((marker.clone(), post, place.field("marker")));
                }
            }
            None if marker.is_some() => {
                survey.error(
                    place.field("marker"),
                    "this needs the region that it is in, as `waits_in`",
                );
            }
            None => {}
        }
    }
}

impl Surveyed for Npc {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self {
            id,
            name,
            region,
            miniature,
            dialogue,
            sprite,
            appearance,
            portrait,
            marker: _,
            faction,
            stock,
            equipment,
            schedule,
            guard,
            stats,
            companion,
            present,
            remarks,
        } = self;
        survey.defines(Kind::Npc, id, place.field("id"));
        present.survey(&place.field("present"), survey);
        for (index, Remark { text, when, once: _ }) in remarks.iter().enumerate() {
            let place = place.field("remarks").item(index);
            survey.text(
                text_id::listed(Kind::Npc, id, "remark", index),
                text,
                &place.field("text"),
            );
            when.survey(&place.field("when"), survey);
        }
        if id.as_str() == Hero::ID || id.as_str().contains(':') {
            survey.error(
                place.field("id"),
                format!("the id `{}` is the hero's or has a colon, which are kept for the game's own actors", *id),
            );
        }
        survey.name(Kind::Npc, id, name, place);
        survey.reads(Kind::Region, region, place.field("region"));
        if let Some(tree) = dialogue {
            survey.reads(Kind::Dialogue, tree, place.field("dialogue"));
        }
        survey.asset(miniature, AssetPath::MODELS, place.field("miniature"));
        survey.asset(sprite, AssetPath::PICTURES, place.field("sprite"));
        survey.asset(portrait, AssetPath::PICTURES, place.field("portrait"));
        appearance.survey(&place.field("appearance"), survey);
        if miniature.is_some() && sprite.is_some() {
            survey.warning(place.field("sprite"), "the miniature is drawn, and not this sprite");
        }
        if let Some(faction) = faction {
            survey.reads(Kind::Faction, faction, place.field("faction"));
        }
        for item in stock.keys() {
            survey.reads(Kind::Item, item, place.field("stock").key(item));
        }
        equipment.survey(&place.field("equipment"), survey);
        stats.survey(&place.field("stats"), survey);
        companion.survey(&place.field("companion"), survey);
        guard.survey(&place.field("guard"), survey);
        schedule.survey(&place.field("schedule"), survey);
        if !schedule.is_sorted_by(|earlier, later| earlier.hour + 0.1 <= later.hour) {
            survey.error(
                place.field("schedule"),
                "each hour must be at least 0.1 later than the one before",
            );
        }
    }

    fn name_after(&mut self, stem: &str) {
        if self.id.as_str().is_empty() {
            self.id = stem.into();
        }
    }
}

impl Surveyed for Equipment {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        for (slot, gear) in self.worn() {
            let place = if let Slot::Extra(id) = &slot {
                survey.reads(Kind::Slot, id, place.field("extra").key(id));
                place.field("extra").field(id)
            } else {
                place.field(slot.name())
            };
            match gear {
                Gear::Model(model) => survey.asset(model, AssetPath::MODELS, place),
                Gear::Item(item) => {
                    survey.mention(Role::Repeats, Name::new(Kind::Item, item), place.clone());
                    survey.gear.push((slot, gear.clone(), place));
                }
            }
        }
    }
}
