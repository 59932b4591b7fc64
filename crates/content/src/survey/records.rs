//! Checks the names, assets and numbers in quests, items, objects and miniatures.

use super::{Kind, Name, Role, Survey, Surveyed};
use crate::{
    ArmourType, AssetPath, Item, ItemId, Miniatures, MissileLook, ModelStyle, ObjectId,
    ObjectRecord, Place, Quest, Slot, Stage, language::text_id, records::table::Table,
};
use std::ops::RangeInclusive;

const SCALES: RangeInclusive<f32> = 0.05..=10.0;

impl Surveyed for Quest {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { id, title, stages } = self;
        survey.defines(Kind::Quest, id, place.field("id"));
        survey.label(text_id::name(Kind::Quest, id), title, place.field("title"));
        for (key, stage) in stages {
            let Stage { text, region, ends: _, effects } = stage;
            let place = place.field("stages");
            survey.mention(Role::Repeats, Name::within(Kind::Stage, id, key), place.key(key));
            survey.text(text_id::part(Kind::Quest, id, key), text, &place.field(key).field("text"));
            if let Some(region) = region {
                survey.reads(Kind::Region, region, place.field(key).field("region"));
            }
            effects.survey(&place.field(key).field("effects"), survey);
        }
    }

    fn name_after(&mut self, stem: &str) {
        if self.id.as_str().is_empty() {
            self.id = stem.into();
        }
    }
}

impl Surveyed for Table<ItemId, Item> {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        for (id, item) in &self.0 {
            let Item {
                name,
                description,
                price: _,
                effects,
                consumable: _,
                when,
                slot,
                icon,
                ability,
                damage: _,
                damage_type,
                bonuses,
                missile,
                protection,
                model,
                armour,
                colour: _,
            } = item;
            survey.defines(Kind::Item, id, place.key(id));
            let place = place.field(id);
            survey.name(Kind::Item, id, name, &place);
            survey.shows_lack(when.as_ref(), &place.field("when"));
            survey.text(
                text_id::part(Kind::Item, id, "description"),
                description,
                &place.field("description"),
            );
            survey.asset(model, AssetPath::MODELS, place.field("model"));
            survey.asset(icon, AssetPath::PICTURES, place.field("icon"));
            if let Some(Slot::Extra(slot)) = slot {
                survey.reads(Kind::Slot, slot, place.field("slot").item(0));
            }
            if let Some(ability) = ability {
                survey.requires_ability(ability, place.field("ability"));
                if !effects.is_empty() {
                    survey.error(
                        place.field("ability"),
                        "an item has `effects` or an `ability`, and not both",
                    );
                }
            }
            if let Some(kind) = damage_type {
                survey.reads(Kind::DamageType, kind, place.field("damage_type"));
            }
            bonuses.survey(&place.field("bonuses"), survey);
            if slot.is_none() && !bonuses.is_empty() {
                survey.warning(
                    place.field("bonuses"),
                    "these count only while it is worn, and it has no `slot`",
                );
            }
            if let Some(armour) = armour {
                survey.reads(Kind::Armour, armour, place.field("armour"));
            }
            if let Some(missile) = missile {
                survey.reads(Kind::Missile, missile, place.field("missile"));
            }
            survey.within(*protection as f32, -1000.0..=1000.0, place.field("protection"));
            when.survey(&place.field("when"), survey);
            effects.survey(&place.field("effects"), survey);
        }
    }
}

impl Surveyed for Table<ObjectId, ObjectRecord> {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        for (id, object) in &self.0 {
            let ObjectRecord {
                present,
                when,
                refusal,
                effects,
                on_failure,
                on_disarming,
                retry: _,
                dialogue,
                once: _,
            } = object;
            survey.defines(Kind::Object, id, place.key(id));
            let place = place.field(id);
            when.survey(&place.field("when"), survey);
            present.survey(&place.field("present"), survey);
            if let Some(text) = refusal {
                survey.text(
                    text_id::part(Kind::Object, id, "refusal"),
                    text,
                    &place.field("refusal"),
                );
            } else {
                survey.shows_lack(when.as_ref(), &place.field("when"));
            }
            effects.survey(&place.field("effects"), survey);
            on_failure.survey(&place.field("on_failure"), survey);
            on_disarming.survey(&place.field("on_disarming"), survey);
            if let Some(tree) = dialogue {
                survey.reads(Kind::Dialogue, tree, place.field("dialogue"));
            }
        }
    }
}

impl Surveyed for Miniatures {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { scale, keywords, armour, missiles, models } = self;
        survey.within(*scale, SCALES, place.field("scale"));
        for (keyword, model) in keywords {
            survey.asset(model, AssetPath::MODELS, place.field("keywords").field(keyword));
        }
        for (name, armour) in armour {
            let ArmourType { suit, colour: _, strength } = armour;
            survey.mention(
                Role::Defines,
                Name::new(Kind::Armour, name),
                place.field("armour").key(name),
            );
            let place = place.field("armour").field(name);
            survey.asset(suit, AssetPath::MODELS, place.field("suit"));
            survey.within(*strength, 0.0..=1.0, place.field("strength"));
        }
        for (name, missile) in missiles {
            let MissileLook { model, burst } = missile;
            survey.mention(
                Role::Defines,
                Name::new(Kind::Missile, name),
                place.field("missiles").key(name),
            );
            let place = place.field("missiles").field(name);
            survey.asset(model, AssetPath::MODELS, place.field("model"));
            survey.asset(burst, AssetPath::MODELS, place.field("burst"));
        }
        for (model, style) in models {
            let ModelStyle { hide: _, pose: _, clips: _, turn, scale, sockets } = style;
            let place = place.field("models").field(model.as_str());
            survey.asset(model, &["glb", "gltf", "png", "jpg", "jpeg"], place.clone());
            survey.within(*scale, SCALES, place.field("scale"));
            for angle in turn.to_array() {
                survey.within(angle, -360.0..=360.0, place.field("turn"));
            }
            for length in sockets.values().flat_map(|socket| socket.to_array()) {
                survey.within(length, -2.0..=2.0, place.field("sockets"));
            }
        }
    }
}
