//! The names and numbers in schedules, guards, creatures, spells and behaviour.

use super::{Kind, Survey, Surveyed, records::MODEL};
use crate::{
    Appointment, Behaviour, Creature, CreatureId, Guard, Loot, Place, Spell, SpellId, Stats,
    records::table::Table,
};

impl Surveyed for Behaviour {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let shares = [
            ("switch_chance", self.switch_chance),
            ("switch_growth", self.switch_growth),
            ("reverse_chance", self.reverse_chance),
            ("own_anxiety", self.own_anxiety),
            ("shared_anxiety", self.shared_anxiety),
            ("wariness", self.wariness),
            ("wary_above", self.wary_above),
            ("search_above", self.search_above),
        ];
        let amounts = [
            ("sight", self.sight),
            ("shout", self.shout),
            ("search_seconds", self.search_seconds),
            ("spook_rate", self.spook_rate),
            ("search_rate", self.search_rate),
            ("creature_sight", self.creature_sight),
            ("give_up", self.give_up),
            ("healing", self.healing),
            ("trap_range", self.trap_range),
        ];
        let divisors = [
            ("walk_speed", self.walk_speed),
            ("notice_seconds", self.notice_seconds),
            ("half_life", self.half_life),
        ];
        let angles = [("cone", self.cone), ("spook_angle", self.spook_angle)];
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
        for (name, (least, most)) in [("pause", self.pause), ("spook_seconds", self.spook_seconds)]
        {
            survey.within(least, 0.0..=5000.0, place.field(name).item(0));
            survey.within(most, least.max(0.0)..=5000.0, place.field(name).item(1));
        }
    }
}

impl Surveyed for Appointment {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        survey.within(self.hour, 0.0..=23.99, place.field("hour"));
        if let Some(region) = &self.region {
            survey.reads(Kind::Region, region, place.field("region"));
        }
        if let Some(wander) = self.wander {
            survey.within(wander, 0.0..=5000.0, place.field("wander"));
        }
    }
}

impl Surveyed for Guard {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        self.when.survey(&place.field("when"), survey);
    }
}

impl Surveyed for Stats {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        survey.within(self.hit_points as f32, 1.0..=1e6, place.field("hit_points"));
        survey.within(self.speed, 1.0..=5000.0, place.field("speed"));
        for (name, value) in
            [("armour", self.armour), ("attack", self.attack), ("traps", self.traps)]
        {
            survey.within(value as f32, -1000.0..=1000.0, place.field(name));
        }
        for (index, spell) in self.spells.iter().enumerate() {
            survey.reads(Kind::Spell, spell, place.field("spells").item(index));
        }
        self.loot.survey(&place.field("loot"), survey);
    }
}

impl Surveyed for Loot {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        survey.within(self.chance, 0.0..=1.0, place.field("chance"));
        self.effects.survey(&place.field("effects"), survey);
    }
}

impl Surveyed for Table<CreatureId, Creature> {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        for (id, creature) in &self.0 {
            survey.defines(Kind::Creature, id, place.key(id));
            let place = place.field(id);
            survey.words(&creature.name, &place.field("name"));
            survey.asset(&creature.miniature, MODEL, place.field("miniature"));
            creature.equipment.survey(&place.field("equipment"), survey);
            creature.stats.survey(&place.field("stats"), survey);
        }
    }
}

impl Surveyed for Table<SpellId, Spell> {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        for (id, spell) in &self.0 {
            survey.defines(Kind::Spell, id, place.key(id));
            let place = place.field(id);
            survey.words(&spell.name, &place.field("name"));
            survey.reads(Kind::Missile, &spell.missile, place.field("missile"));
            for (name, value) in
                [("radius", spell.radius), ("slows", spell.slows), ("recharge", spell.recharge)]
            {
                survey.within(value, 0.0..=5000.0, place.field(name));
            }
        }
    }
}
