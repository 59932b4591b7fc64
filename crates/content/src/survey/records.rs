//! Checks the names, assets and numbers in settings, NPCs, quests, items, objects and miniatures.

use super::{Kind, MarkerUse, Name, Role, Survey, Surveyed};
use crate::{
    Appearance, ArmourType, AssetPath, Credit, Ending, Equipment, Gear, Hero, Item, ItemId,
    LanguageSettings, MapPicture, Miniatures, MissileLook, ModelStyle, Npc, ObjectId, ObjectRecord,
    Place, Quest, Rename, Rules, Settings, Stage, Start, Tag,
    language::text_id,
    records::{settings::Version, table::Table},
};
use crate::{Companion, Resting, Slot, Stats};
use crate::{Remark, Slide};
use std::ops::RangeInclusive;

const SCALES: RangeInclusive<f32> = 0.05..=10.0;

impl Surveyed for Version {
    fn survey(&self, _: &Place, _: &mut Survey) {}
}

/// Former ids are not mentions: a later rename must leave them as they are.
impl Surveyed for Rename {
    fn survey(&self, _: &Place, _: &mut Survey) {}
}

impl Surveyed for Settings {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self {
            format: _,
            title,
            id: _,
            start,
            hero,
            party,
            effects,
            starts,
            endings,
            factions,
            abilities,
            rules,
            behaviour,
            fonts,
            language: _,
            languages,
            credits,
            world_map,
            fog_button: _,
        } = self;
        for (index, Credit { role, names: _ }) in credits.iter().enumerate() {
            survey.label(
                text_id::credit(index),
                role,
                place.field("credits").item(index).field("role"),
            );
        }
        world_map.survey(&place.field("world_map"), survey);
        survey.label(text_id::TITLE.to_owned(), title, place.field("title"));
        survey.reads(Kind::Region, start, place.field("start"));
        hero.survey(&place.field("hero"), survey);
        for (index, companion) in party.iter().enumerate() {
            let place = place.field("party").item(index);
            if index + 1 == rules.party_size {
                survey.error(
                    place,
                    format!("a party holds {} at most, the hero included", rules.party_size),
                );
                break;
            } else if party[..index].contains(companion) {
                survey.error(place.clone(), format!("`{companion}` is listed twice"));
            }
            survey.reads(Kind::Npc, companion, place);
        }
        effects.survey(&place.field("effects"), survey);
        for (name, playtest) in starts {
            let Start { region, at, effects } = playtest;
            let place = place.field("starts").field(name);
            if let Some(region) = region {
                survey.reads(Kind::Region, region, place.field("region"));
            }
            if let Some(at) = at {
                survey.within(at.abs().element_sum(), 0.0..=1e6, place.field("at"));
            }
            effects.survey(&place.field("effects"), survey);
        }
        for (id, ending) in endings {
            let Ending { title, text, slides } = ending;
            let place = place.field("endings");
            survey.defines(Kind::Ending, id, place.key(id));
            survey.label(text_id::name(Kind::Ending, id), title, place.field(id).field("title"));
            survey.text(
                text_id::part(Kind::Ending, id, "text"),
                text,
                &place.field(id).field("text"),
            );
            for (index, Slide { text, when, picture }) in slides.iter().enumerate() {
                let place = place.field(id).field("slides").item(index);
                survey.text(
                    text_id::listed(Kind::Ending, id, "slide", index),
                    text,
                    &place.field("text"),
                );
                when.survey(&place.field("when"), survey);
                survey.asset(picture, AssetPath::PICTURES, place.field("picture"));
            }
        }
        for (kind, field, names) in
            [(Kind::Faction, "factions", factions), (Kind::Ability, "abilities", abilities)]
        {
            for (id, name) in names {
                survey.reads(kind, id, place.field(field).key(id));
                survey.label(text_id::name(kind, id), name, place.field(field).field(id));
            }
        }
        behaviour.survey(&place.field("behaviour"), survey);
        rules.survey(&place.field("rules"), survey);
        for (index, font) in fonts.iter().enumerate() {
            survey.asset(font, AssetPath::FONTS, place.field("fonts").item(index));
        }
        for (code, LanguageSettings { name: _, fonts, face: _ }) in languages {
            let place = place.field("languages");
            if let Err(fault) = code.parse::<Tag>() {
                survey.error(place.key(code), fault);
            }
            for (index, font) in fonts.iter().enumerate() {
                survey.asset(font, AssetPath::FONTS, place.field(code).field("fonts").item(index));
            }
        }
    }
}

impl Surveyed for MapPicture {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { picture, from, to } = self;
        survey.asset(picture, AssetPath::PICTURES, place.field("picture"));
        if !(*to - *from).is_finite() || !to.cmpgt(*from).all() {
            survey.error(place.field("to"), "this corner must be east and south of `from`");
        }
    }
}

impl Surveyed for Appearance {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { size, colours: _ } = self;
        survey.within(*size, 0.2..=6.0, place.field("size"));
    }
}

impl Surveyed for Hero {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { name, miniature, equipment, stats, creation } = self;
        creation.survey(&place.field("creation"), survey);
        if stats.level != 1 {
            let message = "the hero begins at level 1; put `Level` among the campaign's `effects`";
            survey.error(place.field("stats").field("level"), message);
        }
        survey.label(text_id::HERO.to_owned(), name, place.field("name"));
        survey.asset(miniature, AssetPath::MODELS, place.field("miniature"));
        equipment.survey(&place.field("equipment"), survey);
        stats.survey(&place.field("stats"), survey);
        if stats.experience != Stats::default().experience {
            let message = "`experience` is what defeating someone is worth, so the hero has none; \
                to begin with some, put `Experience` among the campaign's `effects`";
            survey.warning(place.field("stats").field("experience"), message);
        }
    }
}

impl Surveyed for Rules {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self {
            day_minutes,
            start_hour,
            levels,
            resale,
            discount,
            travel_speed,
            party_size,
            catch_up,
            interrupt,
            rest,
        } = self;
        survey.within(
            *party_size as f32,
            1.0..=Settings::LARGEST_PARTY as f32,
            place.field("party_size"),
        );
        survey.within(*catch_up, 0.0..=1.0, place.field("catch_up"));
        survey.within(*interrupt, 0.0..=1.0, place.field("interrupt"));
        rest.survey(&place.field("rest"), survey);
        survey.within(*day_minutes, 0.1..=1440.0, place.field("day_minutes"));
        survey.within(*start_hour, 0.0..=24.0, place.field("start_hour"));
        survey.within(*resale, 0.0..=1.0, place.field("resale"));
        survey.within(*discount, 0.0..=1.0, place.field("discount"));
        survey.within(*travel_speed, 0.001..=1e6, place.field("travel_speed"));
        if !levels.is_sorted_by(|lower, higher| lower < higher) {
            survey.error(
                place.field("levels"),
                "each level must take more experience than the one before",
            );
        }
    }
}

impl Surveyed for Resting {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { hours, when, effects } = self;
        survey.within(*hours, 0.0..=240.0, place.field("hours"));
        survey.shows_lack(when.as_ref(), &place.field("when"));
        when.survey(&place.field("when"), survey);
        effects.survey(&place.field("effects"), survey);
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
