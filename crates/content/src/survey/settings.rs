//! Checks the names, assets and numbers in `campaign.ron`.

use super::{Kind, Survey, Surveyed};
use crate::{
    AssetPath, Credit, Ending, Hero, LanguageSettings, MapPicture, Place, Rename, Resting, Rules,
    Settings, Slide, Start, Stats, Tag, language::text_id, records::settings::Version,
};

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
