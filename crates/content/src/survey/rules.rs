//! The names and numbers in the tables of `data/rules/`, and in spells.

use super::{Kind, Name, Role, Survey, Surveyed};
use crate::{
    Ability, AbilityEffect, AbilityId, AbilityTarget, Amount, Area, AssetPath, Attribute,
    AttributeId, Bonus, Class, ClassId, ClassLevel, Creation, DamageTypeId, Hints, Label, Place,
    RatedAction, ResourceId, ResourcePool, Situation, Skill, SkillId, SlotId, Spell, Status,
    StatusId, Tactic, Tactics, TacticsId, Talent, TalentId, language::text_id,
    records::table::Table,
};
use std::ops::RangeInclusive;

/// For a length in pixels or a time in seconds.
const MEASURES: RangeInclusive<f32> = 0.0..=5000.0;
const SHARES: RangeInclusive<f32> = 0.0..=1.0;
const BONUSES: RangeInclusive<f32> = -100_000.0..=100_000.0;

/// Makes each table define its ids, list the fields that players read, and survey its records.
macro_rules! tables {
    ($($kind:ident: $id:ty => $record:ty [$($text:ident),*],)*) => {$(
        impl Surveyed for Table<$id, $record> {
            fn survey(&self, place: &Place, survey: &mut Survey) {
                for (id, record) in &self.0 {
                    survey.defines(Kind::$kind, id, place.key(id));
                    $(survey.$text(Kind::$kind, id, &record.$text, &place.field(id));)*
                    record.survey(&place.field(id), survey);
                }
            }
        }
    )*};
}

tables! {
    Skill: SkillId => Skill [name],
    Resource: ResourceId => ResourcePool [name],
    DamageType: DamageTypeId => Label [name],
    Slot: SlotId => Label [name],
    Talent: TalentId => Talent [name],
    Class: ClassId => Class [name, description],
    Ability: AbilityId => Ability [name, description],
    Ability: AbilityId => Spell [name],
    Status: StatusId => Status [name],
    Tactics: TacticsId => Tactics [],
}

impl Surveyed for Table<AttributeId, Attribute> {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        for (id, Attribute { name, description, each }) in &self.0 {
            survey.defines(Kind::Attribute, id, place.key(id));
            if !Amount::can_name(id.as_str()) {
                let message = format!("a formula could not name the attribute `{id}`");
                let help = "use letters, digits and `_`, but not `level`, `min`, `max` or dice";
                survey.error(place.key(id), message).help = Some(help.to_owned());
            }
            let place = place.field(id);
            survey.name(Kind::Attribute, id, name, &place);
            survey.description(Kind::Attribute, id, description, &place);
            each.survey(&place.field("each"), survey);
            if let Some(index) = each.iter().position(|one| matches!(one, Bonus::Attribute(..))) {
                survey.error(place.field("each").item(index), "one attribute cannot raise another");
            }
        }
    }
}

impl Surveyed for Bonus {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let first = place.item(0);
        let (kind, id, amount) = match self {
            Self::HitPoints(amount)
            | Self::Armour(amount)
            | Self::Attack(amount)
            | Self::Damage(amount)
            | Self::Power(amount)
            | Self::Speed(amount)
            | Self::Haste(amount) => return survey.within(*amount as f32, BONUSES, first),
            Self::Grants(ability) => return survey.requires_ability(ability, first),
            Self::Immune(status) => return survey.reads(Kind::Status, status, first),
            Self::Attribute(id, amount) => (Kind::Attribute, id.as_str(), amount),
            Self::Skill(id, amount) => (Kind::Skill, id.as_str(), amount),
            Self::Resource(id, amount) => (Kind::Resource, id.as_str(), amount),
            Self::Resist(id, amount) => (Kind::DamageType, id.as_str(), amount),
        };
        survey.reads(kind, id, first);
        survey.within(*amount as f32, BONUSES, place.item(1));
    }
}

impl Surveyed for Amount {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        for attribute in self.attributes() {
            survey.mention(Role::Computes, Name::new(Kind::Attribute, attribute), place.clone());
        }
    }
}

impl Surveyed for Skill {
    fn survey(&self, _: &Place, _: &mut Survey) {
        let Self { name: _, rolled_by: _, used_for: _ } = self;
    }
}

impl Surveyed for ResourcePool {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { name: _, colour: _, regain } = self;
        survey.within(*regain, MEASURES, place.field("regain"));
    }
}

impl Surveyed for Label {
    fn survey(&self, _: &Place, _: &mut Survey) {
        let Self { name: _ } = self;
    }
}

impl Surveyed for Talent {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { name: _, bonuses } = self;
        bonuses.survey(&place.field("bonuses"), survey);
    }
}

impl Surveyed for Class {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { name: _, description: _, icon, equipment, tactics, each_level, levels } = self;
        survey.asset(icon, AssetPath::PICTURES, place.field("icon"));
        equipment.survey(&place.field("equipment"), survey);
        if let Some(tactics) = tactics {
            survey.reads(Kind::Tactics, tactics, place.field("tactics"));
        }
        each_level.survey(&place.field("each_level"), survey);
        for (index, ClassLevel { bonuses, choose }) in levels.iter().enumerate() {
            let place = place.field("levels").item(index);
            bonuses.survey(&place.field("bonuses"), survey);
            survey.reads_each(Kind::Talent, choose, &place.field("choose"));
        }
    }
}

impl Surveyed for Creation {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { figures, classes, points, most } = self;
        for (index, figure) in figures.iter().enumerate() {
            survey.asset(figure, AssetPath::MODELS, place.field("figures").item(index));
        }
        survey.reads_each(Kind::Class, classes, &place.field("classes"));
        survey.within(*points as f32, 0.0..=1000.0, place.field("points"));
        survey.within(*most as f32, 0.0..=1000.0, place.field("most"));
    }
}

impl Surveyed for Ability {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self {
            name: _,
            description: _,
            icon,
            target,
            area,
            affects,
            range,
            cost,
            casting,
            cooldown,
            missile,
            does,
            ai: Hints { rating: _, target: _, when },
            spell: _,
        } = self;
        survey.asset(icon, AssetPath::PICTURES, place.field("icon"));
        area.survey(&place.field("area"), survey);
        let only_summons = does.iter().all(|effect| matches!(effect, AbilityEffect::Summon(..)));
        match (target, area) {
            (AbilityTarget::User, Some(Area::Cone(..) | Area::Line(..))) => {
                let message =
                    "a cone or a line must point somewhere; aim it at a `Foe` or the `Ground`";
                survey.error(place.field("area"), message);
            }
            (AbilityTarget::Ground, None) if !only_summons => {
                let message =
                    "with no `area`, an ability that is aimed at the ground can only summon";
                survey.error(place.field("target"), message);
            }
            (_, None) if affects.is_some() => {
                survey.warning(place.field("affects"), "this does nothing without an `area`");
            }
            _ => {}
        }
        if let Some(range) = range {
            survey.within(*range, 40.0..=5000.0, place.field("range"));
        }
        for resource in cost.keys() {
            survey.reads(Kind::Resource, resource, place.field("cost").key(resource));
        }
        survey.within(*casting, MEASURES, place.field("casting"));
        survey.within(*cooldown, MEASURES, place.field("cooldown"));
        if let Some(missile) = missile {
            survey.reads(Kind::Missile, missile, place.field("missile"));
        }
        does.survey(&place.field("does"), survey);
        when.survey(&place.field("ai").field("when"), survey);
    }
}

impl Surveyed for Area {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let (Self::Circle(length) | Self::Cone(length, _) | Self::Line(length, _)) = self;
        survey.within(*length, 1.0..=5000.0, place.item(0));
        match self {
            Self::Circle(_) => {}
            Self::Cone(_, degrees) => survey.within(*degrees, 1.0..=360.0, place.item(1)),
            Self::Line(_, width) => survey.within(*width, 1.0..=5000.0, place.item(1)),
        }
    }
}

impl Surveyed for AbilityEffect {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let [first, second] = [place.item(0), place.item(1)];
        match self {
            Self::Strike(amount) | Self::Harm(amount) | Self::Mend(amount) => {
                amount.survey(&first, survey);
            }
            Self::Damage(amount, kind) => {
                amount.survey(&first, survey);
                survey.reads(Kind::DamageType, kind, second);
            }
            Self::Refill(resource, amount) => {
                survey.reads(Kind::Resource, resource, first);
                amount.survey(&second, survey);
            }
            Self::Inflict(status, seconds) => {
                survey.reads(Kind::Status, status, first);
                survey.within(*seconds, MEASURES, second);
            }
            Self::Cure(status) => survey.reads(Kind::Status, status, first),
            Self::Summon(creature, seconds) => {
                survey.reads(Kind::Creature, creature, first);
                survey.within(*seconds, MEASURES, second);
            }
            Self::Sometimes(chance, effects) => {
                survey.within(*chance, SHARES, first);
                effects.survey(&second, survey);
            }
            Self::OnUser(effects) => effects.survey(&first, survey),
        }
    }
}

impl Surveyed for Spell {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { name: _, icon, missile, strength: _, recharge, heals: _, radius, slows } = self;
        survey.asset(icon, AssetPath::PICTURES, place.field("icon"));
        survey.reads(Kind::Missile, missile, place.field("missile"));
        for (name, value) in [("radius", *radius), ("slows", *slows), ("recharge", *recharge)] {
            survey.within(value, MEASURES, place.field(name));
        }
    }
}

impl Surveyed for Status {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self {
            name,
            icon,
            stacks,
            bonuses,
            restricts: _,
            absorbs,
            every,
            does,
            afterwards,
            until_rest,
            after_falling,
        } = self;
        if name.trim().is_empty() {
            survey.error(place.clone(), "a status needs a `name`");
        }
        survey.asset(icon, AssetPath::PICTURES, place.field("icon"));
        survey.within(*stacks as f32, 1.0..=99.0, place.field("stacks"));
        bonuses.survey(&place.field("bonuses"), survey);
        absorbs.survey(&place.field("absorbs"), survey);
        survey.within(*every, 0.2..=5000.0, place.field("every"));
        does.survey(&place.field("does"), survey);
        afterwards.survey(&place.field("afterwards"), survey);
        if *after_falling && !until_rest {
            let message = "this gives it no time to last, so it needs `until_rest` too";
            survey.error(place.field("after_falling"), message);
        }
    }
}

impl Surveyed for Tactics {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { actions } = self;
        actions.survey(&place.field("actions"), survey);
    }
}

impl Surveyed for RatedAction {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { rating: _, does, target, when, once: _, say } = self;
        let argument = place.field("does").item(0);
        match does {
            Tactic::Attack | Tactic::Flee | Tactic::OpenDoor => {}
            Tactic::Use(ability) => survey.requires_ability(ability, argument),
            Tactic::Become(tactics) => survey.reads(Kind::Tactics, tactics, argument),
            Tactic::KeepRange(range) | Tactic::CallForHelp(range) => {
                survey.within(*range, MEASURES, argument);
            }
        }
        when.survey(&place.field("when"), survey);
        if !matches!(does, Tactic::Attack | Tactic::Use(_)) {
            let message = "only `Attack` and `Use` have a target";
            if let Some(index) = when.iter().position(asks_about_a_target) {
                survey.error(place.field("when").item(index), message);
            } else if target.is_some() {
                survey.error(place.field("target"), message);
            }
        }
        if let Some(text) = say {
            survey.text(text_id::said(text), text, &place.field("say"));
        }
    }
}

fn asks_about_a_target(situation: &Situation) -> bool {
    match situation {
        Situation::Unless(inner) => asks_about_a_target(inner),
        Situation::TargetBelow(_)
        | Situation::TargetHas(_)
        | Situation::TargetIsCasting
        | Situation::Catches(_) => true,
        Situation::HealthBelow(_)
        | Situation::Has(_)
        | Situation::FoeWithin(_)
        | Situation::Alone
        | Situation::After(_)
        | Situation::Story(_) => false,
    }
}

impl Surveyed for Situation {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let first = place.item(0);
        match self {
            Self::HealthBelow(share) | Self::TargetBelow(share) => {
                survey.within(*share, SHARES, first);
            }
            Self::Has(status) | Self::TargetHas(status) => {
                survey.reads(Kind::Status, status, first);
            }
            Self::FoeWithin(measure) | Self::After(measure) => {
                survey.within(*measure, MEASURES, first);
            }
            Self::Story(condition) => condition.survey(&first, survey),
            Self::Unless(inner) => inner.survey(&first, survey),
            Self::TargetIsCasting | Self::Alone | Self::Catches(_) => {}
        }
    }
}
