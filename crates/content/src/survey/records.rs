//! The names, assets and numbers in each kind of record but dialogue.

use super::{Kind, Name, Role, Survey, Surveyed};
use crate::{
    Equipment, Gear, Hero, Item, ItemId, Miniatures, Npc, ObjectId, ObjectRecord, Place, Quest,
    Rules, Settings,
    records::{settings::Version, table::Table},
};
use std::ops::RangeInclusive;

pub(super) const MODEL: &[&str] = &["glb", "gltf"];
pub(super) const PICTURE: &[&str] = &["png", "jpg", "jpeg"];
const SCALES: RangeInclusive<f32> = 0.05..=10.0;

impl Surveyed for Version {
    fn survey(&self, _: &Place, _: &mut Survey) {}
}

impl Surveyed for Settings {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        survey.reads(Kind::Region, &self.start, place.field("start"));
        let hero = place.field("hero");
        survey.words(&self.hero.name, &hero.field("name"));
        survey.asset(&self.hero.miniature, MODEL, hero.field("miniature"));
        self.hero.equipment.survey(&hero.field("equipment"), survey);
        for (index, companion) in self.party.iter().enumerate() {
            let place = place.field("party").item(index);
            if index + 1 == Self::LARGEST_PARTY {
                survey.error(
                    place,
                    format!("a party holds {} at most, the hero included", Self::LARGEST_PARTY),
                );
                break;
            } else if self.party[..index].contains(companion) {
                survey.error(place.clone(), format!("`{companion}` is listed twice"));
            }
            survey.reads(Kind::Npc, companion, place);
        }
        self.effects.survey(&place.field("effects"), survey);
        for (name, start) in &self.starts {
            let place = place.field("starts").field(name);
            if let Some(region) = &start.region {
                survey.reads(Kind::Region, region, place.field("region"));
            }
            if let Some(at) = &start.at {
                survey.within(at.abs().element_sum(), 0.0..=1e6, place.field("at"));
            }
            start.effects.survey(&place.field("effects"), survey);
        }
        for (id, ending) in &self.endings {
            let place = place.field("endings");
            survey.defines(Kind::Ending, id, place.key(id));
            survey.words(&ending.title, &place.field(id).field("title"));
            survey.text(&ending.text, &place.field(id).field("text"));
        }
        self.hero.stats.survey(&hero.field("stats"), survey);
        self.behaviour.survey(&place.field("behaviour"), survey);
        self.rules.survey(&place.field("rules"), survey);
        for (index, font) in self.fonts.iter().enumerate() {
            survey.asset(font, &["ttf", "otf"], place.field("fonts").item(index));
        }
    }
}

impl Surveyed for Rules {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        survey.within(self.day_minutes, 0.1..=1440.0, place.field("day_minutes"));
        survey.within(self.start_hour, 0.0..=24.0, place.field("start_hour"));
        survey.within(self.resale, 0.0..=1.0, place.field("resale"));
        survey.within(self.discount, 0.0..=1.0, place.field("discount"));
        survey.within(self.travel_speed, 0.001..=1e6, place.field("travel_speed"));
        if !self.levels.is_sorted_by(|lower, higher| lower < higher) {
            survey.error(
                place.field("levels"),
                "each level must take more experience than the one before",
            );
        }
    }
}

impl Surveyed for Npc {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        survey.defines(Kind::Npc, &self.id, place.field("id"));
        if self.id.as_str() == Hero::ID || self.id.as_str().contains(':') {
            survey.error(
                place.field("id"),
                format!("the id `{}` is the hero's or has a colon, which are kept for the game's own actors", self.id),
            );
        }
        survey.words(&self.name, &place.field("name"));
        survey.reads(Kind::Region, &self.region, place.field("region"));
        if let Some(tree) = &self.dialogue {
            survey.reads(Kind::Dialogue, tree, place.field("dialogue"));
        }
        survey.asset(&self.miniature, MODEL, place.field("miniature"));
        survey.asset(&self.sprite, PICTURE, place.field("sprite"));
        survey.asset(&self.portrait, PICTURE, place.field("portrait"));
        if self.miniature.is_some() && self.sprite.is_some() {
            survey.warning(place.field("sprite"), "the miniature is drawn, and not this sprite");
        }
        if let Some(faction) = &self.faction {
            survey.reads(Kind::Faction, faction, place.field("faction"));
        }
        self.stock
            .keys()
            .for_each(|item| survey.reads(Kind::Item, item, place.field("stock").key(item)));
        self.equipment.survey(&place.field("equipment"), survey);
        self.stats.survey(&place.field("stats"), survey);
        self.guard.survey(&place.field("guard"), survey);
        self.schedule.survey(&place.field("schedule"), survey);
        if !self.schedule.is_sorted_by(|earlier, later| earlier.hour + 0.1 <= later.hour) {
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
            let place = place.field(slot.name());
            match gear {
                Gear::Model(model) => survey.asset(model, MODEL, place),
                Gear::Item(item) => {
                    survey.mention(Role::Repeats, Name::new(Kind::Item, item), place.clone());
                    survey.gear.push((slot, gear.clone(), place));
                }
            }
        }
    }
}

impl Surveyed for Quest {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        survey.defines(Kind::Quest, &self.id, place.field("id"));
        survey.words(&self.title, &place.field("title"));
        for (id, stage) in &self.stages {
            let place = place.field("stages");
            survey.mention(Role::Repeats, Name::within(Kind::Stage, &self.id, id), place.key(id));
            survey.text(&stage.text, &place.field(id).field("text"));
            stage.effects.survey(&place.field(id).field("effects"), survey);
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
            survey.defines(Kind::Item, id, place.key(id));
            let place = place.field(id);
            survey.words(&item.name, &place.field("name"));
            survey.text(&item.description, &place.field("description"));
            survey.asset(&item.model, MODEL, place.field("model"));
            if let Some(armour) = &item.armour {
                survey.reads(Kind::Armour, armour, place.field("armour"));
            }
            if let Some(missile) = &item.missile {
                survey.reads(Kind::Missile, missile, place.field("missile"));
            }
            survey.within(item.protection as f32, -1000.0..=1000.0, place.field("protection"));
            item.when.survey(&place.field("when"), survey);
            item.effects.survey(&place.field("effects"), survey);
        }
    }
}

impl Surveyed for Table<ObjectId, ObjectRecord> {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        for (id, object) in &self.0 {
            survey.defines(Kind::Object, id, place.key(id));
            let place = place.field(id);
            object.when.survey(&place.field("when"), survey);
            if let Some(text) = &object.refusal {
                survey.text(text, &place.field("refusal"));
            }
            object.effects.survey(&place.field("effects"), survey);
            if let Some(tree) = &object.dialogue {
                survey.reads(Kind::Dialogue, tree, place.field("dialogue"));
            }
        }
    }
}

impl Surveyed for Miniatures {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        survey.within(self.scale, SCALES, place.field("scale"));
        for (keyword, model) in &self.keywords {
            survey.asset(model, MODEL, place.field("keywords").field(keyword));
        }
        for (name, armour) in &self.armour {
            survey.mention(
                Role::Defines,
                Name::new(Kind::Armour, name),
                place.field("armour").key(name),
            );
            let place = place.field("armour").field(name);
            survey.asset(&armour.suit, MODEL, place.field("suit"));
            survey.within(armour.strength, 0.0..=1.0, place.field("strength"));
        }
        for (name, missile) in &self.missiles {
            survey.mention(
                Role::Defines,
                Name::new(Kind::Missile, name),
                place.field("missiles").key(name),
            );
            let place = place.field("missiles").field(name);
            survey.asset(&missile.model, MODEL, place.field("model"));
            survey.asset(&missile.burst, MODEL, place.field("burst"));
        }
        for (model, style) in &self.models {
            let place = place.field("models").field(model.as_str());
            survey.asset(model, &["glb", "gltf", "png", "jpg", "jpeg"], place.clone());
            survey.within(style.scale, SCALES, place.field("scale"));
            for angle in style.turn.to_array() {
                survey.within(angle, -360.0..=360.0, place.field("turn"));
            }
            for length in style.sockets.values().flat_map(|socket| socket.to_array()) {
                survey.within(length, -2.0..=2.0, place.field("sockets"));
            }
        }
    }
}
