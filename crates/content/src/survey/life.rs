//! The names and numbers in schedules, guards, creatures and behaviour.

use super::{Kind, Survey, Surveyed};
use crate::{
    Appointment, AssetPath, Behaviour, Creature, CreatureId, Guard, Loot, Place, Stats,
    records::table::Table,
};

impl Surveyed for Behaviour {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self {
            walk_speed,
            pause,
            switch_chance,
            switch_growth,
            sight,
            cone,
            notice_seconds,
            shout,
            search_seconds,
            spook_rate,
            spook_angle,
            spook_seconds,
            reverse_chance,
            own_anxiety,
            shared_anxiety,
            half_life,
            wariness,
            wary_above,
            search_above,
            search_rate,
            creature_sight,
            give_up,
            healing,
            trap_range,
            join_range,
        } = self;
        let shares = [
            ("switch_chance", *switch_chance),
            ("switch_growth", *switch_growth),
            ("reverse_chance", *reverse_chance),
            ("own_anxiety", *own_anxiety),
            ("shared_anxiety", *shared_anxiety),
            ("wariness", *wariness),
            ("wary_above", *wary_above),
            ("search_above", *search_above),
        ];
        let amounts = [
            ("sight", *sight),
            ("shout", *shout),
            ("search_seconds", *search_seconds),
            ("spook_rate", *spook_rate),
            ("search_rate", *search_rate),
            ("creature_sight", *creature_sight),
            ("give_up", *give_up),
            ("healing", *healing),
            ("trap_range", *trap_range),
            ("join_range", *join_range),
        ];
        let divisors = [
            ("walk_speed", *walk_speed),
            ("notice_seconds", *notice_seconds),
            ("half_life", *half_life),
        ];
        let angles = [("cone", *cone), ("spook_angle", *spook_angle)];
        for (fields, range) in [
            (&shares[..], 0.0..=1.0),
            (&amounts, 0.0..=5000.0),
            (&divisors, 0.01..=5000.0),
            (&angles, 0.0..=360.0),
        ] {
            fields
                .iter()
                .for_each(|&(name, value)| survey.within(value, range.clone(), place.field(name)));
        }
        for (name, (least, most)) in [("pause", *pause), ("spook_seconds", *spook_seconds)] {
            survey.within(least, 0.0..=5000.0, place.field(name).item(0));
            survey.within(most, least.max(0.0)..=5000.0, place.field(name).item(1));
        }
    }
}

impl Surveyed for Appointment {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { hour, region, marker: _, wander, routes: _ } = self;
        survey.within(*hour, 0.0..=23.99, place.field("hour"));
        if let Some(region) = region {
            survey.reads(Kind::Region, region, place.field("region"));
        }
        if let Some(wander) = *wander {
            survey.within(wander, 0.0..=5000.0, place.field("wander"));
        }
    }
}

impl Surveyed for Guard {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { when, wary_routes: _ } = self;
        when.survey(&place.field("when"), survey);
    }
}

impl Surveyed for Stats {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self {
            hit_points,
            armour,
            attack,
            damage: _,
            speed,
            traps,
            spells,
            damage_type,
            abilities,
            class,
            level,
            attributes,
            talents,
            bonuses,
            tactics,
            watch,
            experience: _,
            loot,
        } = self;
        survey.within(*hit_points as f32, 1.0..=1e6, place.field("hit_points"));
        if let Some(speed) = speed {
            survey.within(*speed, 1.0..=5000.0, place.field("speed"));
        }
        for (name, value) in
            [("armour", *armour), ("attack", *attack), ("traps", *traps), ("watch", *watch)]
        {
            survey.within(value as f32, -1000.0..=1000.0, place.field(name));
        }
        for (field, list) in [("spells", spells), ("abilities", abilities)] {
            for (index, ability) in list.iter().enumerate() {
                survey.requires_ability(ability, place.field(field).item(index));
            }
        }
        if let Some(kind) = damage_type {
            survey.reads(Kind::DamageType, kind, place.field("damage_type"));
        }
        if let Some(class) = class {
            survey.reads(Kind::Class, class, place.field("class"));
        }
        if let Some(tactics) = tactics {
            survey.reads(Kind::Tactics, tactics, place.field("tactics"));
        }
        survey.within(*level as f32, 1.0..=1000.0, place.field("level"));
        for (attribute, score) in attributes {
            let place = place.field("attributes");
            survey.reads(Kind::Attribute, attribute, place.key(attribute));
            survey.within(*score as f32, -1000.0..=1000.0, place.field(attribute));
        }
        survey.reads_each(Kind::Talent, talents, &place.field("talents"));
        bonuses.survey(&place.field("bonuses"), survey);
        loot.survey(&place.field("loot"), survey);
    }
}

impl Surveyed for Loot {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { effects, chance } = self;
        survey.within(*chance, 0.0..=1.0, place.field("chance"));
        effects.survey(&place.field("effects"), survey);
    }
}

impl Surveyed for Table<CreatureId, Creature> {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        for (id, creature) in &self.0 {
            let Creature { name, miniature, appearance, peaceful: _, equipment, stats } = creature;
            survey.defines(Kind::Creature, id, place.key(id));
            let place = place.field(id);
            survey.name(Kind::Creature, id, name, &place);
            survey.asset(miniature, AssetPath::MODELS, place.field("miniature"));
            appearance.survey(&place.field("appearance"), survey);
            equipment.survey(&place.field("equipment"), survey);
            stats.survey(&place.field("stats"), survey);
        }
    }
}
