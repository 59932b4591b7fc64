//! The names and numbers in schedules, guards, creatures, spells and behaviour.

use super::{Kind, Survey, Surveyed};
use crate::{
    Appointment, AssetPath, Behaviour, Creature, CreatureId, Guard, Loot, Place, Spell, SpellId,
    Stats, records::table::Table,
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
            experience: _,
            loot,
        } = self;
        survey.within(*hit_points as f32, 1.0..=1e6, place.field("hit_points"));
        if let Some(speed) = speed {
            survey.within(*speed, 1.0..=5000.0, place.field("speed"));
        }
        for (name, value) in [("armour", *armour), ("attack", *attack), ("traps", *traps)] {
            survey.within(value as f32, -1000.0..=1000.0, place.field(name));
        }
        for (index, spell) in spells.iter().enumerate() {
            survey.reads(Kind::Spell, spell, place.field("spells").item(index));
        }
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
            let Creature { name, miniature, peaceful: _, equipment, stats } = creature;
            survey.defines(Kind::Creature, id, place.key(id));
            let place = place.field(id);
            survey.words(name, &place.field("name"));
            survey.asset(miniature, AssetPath::MODELS, place.field("miniature"));
            equipment.survey(&place.field("equipment"), survey);
            stats.survey(&place.field("stats"), survey);
        }
    }
}

impl Surveyed for Table<SpellId, Spell> {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        for (id, spell) in &self.0 {
            let Spell { name, missile, strength: _, recharge, heals: _, radius, slows } = spell;
            survey.defines(Kind::Spell, id, place.key(id));
            let place = place.field(id);
            survey.words(name, &place.field("name"));
            survey.reads(Kind::Missile, missile, place.field("missile"));
            for (name, value) in [("radius", *radius), ("slows", *slows), ("recharge", *recharge)] {
                survey.within(value, 0.0..=5000.0, place.field(name));
            }
        }
    }
}
