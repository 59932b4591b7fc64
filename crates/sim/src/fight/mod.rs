//! Fights in real time: who is in one, and whom each is after.

mod blows;
mod rules;
mod wounds;

pub(crate) use blows::Strike;
pub(crate) use rules::UsualRules;
pub use rules::{CombatRules, Fighter};
pub use wounds::Health;

use crate::{
    Actor, ActorId, Doing, Event, Refusal, State, TICK_SECONDS, World, dice::Dice, life::walking,
    party::marching,
};
use rushlight_content::{Kind, Name, SpellId};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A creature's fight draws in others this near, in pixels.
const PACK: f32 = 240.0;
/// How far one of the party goes unbidden for a foe.
const INITIATIVE: f32 = 480.0;
/// The share of its speed that something slowed keeps.
const SLOWED: f32 = 0.45;
/// Paths and glances cost more than the rest, so each is renewed once in this many ticks.
const RENEWAL: u64 = 15;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Fight {
    foes: BTreeSet<ActorId>,
    stances: BTreeMap<ActorId, Stance>,
    wounds: BTreeMap<ActorId, u32>,
    /// The game hour up to which wounds have had their time to heal.
    healed_until: f64,
    /// Whoever sprang the trap whose effects are happening.
    #[serde(skip)]
    pub(crate) victim: Option<ActorId>,
    pub(crate) dice: Dice,
}

/// What someone is about in a fight. Times are seconds left.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Stance {
    target: Option<ActorId>,
    spell: Option<SpellId>,
    recovering: f32,
    slowed: f32,
    recharging: BTreeMap<SpellId, f32>,
}

impl Fight {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            foes: BTreeSet::new(),
            stances: BTreeMap::new(),
            wounds: BTreeMap::new(),
            healed_until: 0.0,
            victim: None,
            dice: Dice::new(seed, "fights"),
        }
    }
}

impl World {
    /// Whether anyone is after the party.
    pub fn is_fighting(&self) -> bool {
        !self.fight.foes.is_empty()
    }

    /// Whether a click on this actor means an attack.
    pub fn is_enemy(&self, id: &ActorId) -> bool {
        self.fight.foes.contains(id)
            || matches!(id, ActorId::Creature(..))
                && self.actor(id).is_some_and(|actor| !actor.is_down)
    }

    /// The spells that an actor knows, with the seconds until each can be cast.
    pub fn spells(&self, id: &ActorId) -> impl Iterator<Item = (&SpellId, f32)> + use<'_> {
        let stance = self.fight.stances.get(id);
        let known = self.fighter(id).into_iter().flat_map(|fighter| &fighter.stats.spells);
        known.map(move |spell| {
            (spell, stance.and_then(|stance| stance.recharging.get(spell)).copied().unwrap_or(0.0))
        })
    }

    pub(crate) fn attack(&mut self, target: ActorId) -> Result<(), Refusal> {
        self.require_enemy(&target)?;
        self.break_off();
        for id in self.selected().to_vec() {
            self.order(id, target.clone(), None);
        }
        Ok(())
    }

    pub(crate) fn cast(
        &mut self,
        caster: ActorId,
        id: SpellId,
        target: ActorId,
    ) -> Result<(), Refusal> {
        self.campaign.require(&Name::new(Kind::Spell, &id)).map_err(Refusal::Unknown)?;
        let member = |id: &ActorId| {
            self.party()
                .find(|member| member.id == *id)
                .ok_or_else(|| Refusal::NotInParty(id.clone()))
        };
        let is_ready = !member(&caster)?.is_down
            && self.spells(&caster).any(|(known, wait)| *known == id && wait == 0.0);
        let spell = self
            .campaign
            .spell(&id)
            .filter(|_| is_ready)
            .ok_or_else(|| Refusal::NotReady(id.clone()))?;
        if spell.heals { member(&target).map(drop) } else { self.require_enemy(&target) }?;
        self.break_off();
        self.order(caster, target, Some(id));
        Ok(())
    }

    pub(crate) fn cancel_orders(&mut self, group: &[ActorId]) {
        let stances = self.fight.stances.iter_mut().filter(|(id, _)| group.contains(id));
        stances.for_each(|(_, stance)| (stance.target, stance.spell) = (None, None));
    }

    /// Turns someone on the party, with their pack or the guards whom they can call.
    pub(crate) fn provoke(&mut self, id: &ActorId) {
        let Some(position) = self
            .actor(id)
            .filter(|actor| {
                !actor.is_down && self.plans.contains_key(id) && !self.fight.foes.contains(id)
            })
            .map(|actor| actor.position)
        else {
            return;
        };
        let is_packmate = |other: &&Actor| {
            self.is_fierce(other)
                && other.position.distance(position) <= PACK
                && self.place.fog.is_line_clear(position, other.position)
        };
        let helpers = match self.record_of_npc(id) {
            Some(npc) => {
                npc.guard.as_ref().map(|_| self.guards_within_shout(id)).unwrap_or_default()
            }
            None => self.actors().filter(is_packmate).map(|other| other.id.clone()).collect(),
        };
        if !self.is_fighting() {
            self.break_off();
            self.halt_party();
            self.lower_spyglass();
            self.log.narrate(format!("{} attacks!", self.stage.actors[id].name));
            self.events.push(Event::FightStarted);
        }
        for foe in helpers.into_iter().chain([id.clone()]) {
            if let Some(life) = self.lives.get_mut(&foe) {
                life.turn_to(State::Alert, Doing::Fighting);
            }
            self.stage.stop(&foe);
            self.fight.foes.insert(foe);
        }
    }

    pub(crate) fn tick_fight(&mut self) {
        if self.ticks.is_multiple_of(RENEWAL) {
            self.take_sides();
        }
        for stance in self.fight.stances.values_mut() {
            stance.recovering -= TICK_SECONDS * if stance.slowed > 0.0 { SLOWED } else { 1.0 };
            (stance.recovering, stance.slowed) =
                (stance.recovering.max(0.0), (stance.slowed - TICK_SECONDS).max(0.0));
            stance.recharging.values_mut().for_each(|left| *left -= TICK_SECONDS);
            stance.recharging.retain(|_, left| *left > 0.0);
        }
        for id in Vec::from_iter(self.party.members.iter().chain(&self.fight.foes).cloned()) {
            self.take_turn(&id);
        }
        self.tick_healing();
    }

    /// Whoever was fighting lets the party go.
    pub(crate) fn end_fight(&mut self) {
        self.fight.foes.clone().iter().for_each(|foe| self.drop_foe(foe));
    }

    fn order(&mut self, id: ActorId, target: ActorId, spell: Option<SpellId>) {
        self.stage.stop(&id);
        let stance = self.fight.stances.entry(id).or_default();
        // A spell has its own recharge, and would be wasted on a foe who fell while it waited for a swing.
        if spell.is_some() {
            stance.recovering = 0.0;
        }
        (stance.target, stance.spell) = (Some(target), spell);
    }

    fn require_enemy(&self, id: &ActorId) -> Result<(), Refusal> {
        self.stage.find(id)?;
        self.is_enemy(id).then_some(()).ok_or_else(|| Refusal::NotAnEnemy(id.clone()))
    }

    fn is_fierce(&self, actor: &Actor) -> bool {
        !actor.is_down
            && matches!(&actor.id, ActorId::Creature(kind, _) if self.campaign.creature(kind).is_some_and(|creature| !creature.peaceful))
    }

    /// Creatures notice the party, and foes that have lost it give up.
    fn take_sides(&mut self) {
        let behaviour = &self.campaign.settings().behaviour;
        let near = |actor: &Actor, range: f32| {
            Vec::from_iter(
                self.party()
                    .map(|member| member.position)
                    .filter(|at| at.distance(actor.position) <= range),
            )
        };
        let notices = |actor: &&Actor| {
            self.is_fierce(actor)
                && near(actor, behaviour.creature_sight)
                    .iter()
                    .any(|&at| self.place.fog.is_line_clear(actor.position, at))
        };
        let has_lost = |id: &&ActorId| {
            self.actor(id).is_none_or(|foe| {
                !self.plans.contains_key(id) || near(foe, behaviour.give_up).is_empty()
            })
        };
        let noticing = Vec::from_iter(
            self.actors()
                .filter(|_| self.talk.is_none())
                .filter(notices)
                .map(|actor| actor.id.clone()),
        );
        Vec::from_iter(self.fight.foes.iter().filter(has_lost).cloned())
            .iter()
            .for_each(|foe| self.drop_foe(foe));
        noticing.iter().for_each(|id| self.provoke(id));
    }

    fn drop_foe(&mut self, id: &ActorId) {
        if let Some(life) = self.lives.get_mut(id).filter(|life| life.doing != Doing::Down) {
            life.turn_to(State::Calm, Doing::Returning);
        }
        self.stage.stop(id);
        // Stopping them later would cancel an order given meanwhile.
        for (member, stance) in
            self.fight.stances.iter_mut().filter(|(_, stance)| stance.target.as_ref() == Some(id))
        {
            (stance.target, stance.spell) = (None, None);
            self.stage.stop(member);
        }
        self.fight.stances.remove(id);
        self.fight.wounds.remove(id);
        if self.fight.foes.remove(id) && !self.is_fighting() {
            self.events.push(Event::FightEnded);
            self.party.members.clone().iter().for_each(|member| self.help_up(member));
        }
    }

    fn take_turn(&mut self, id: &ActorId) {
        let Some(position) =
            self.actor(id).filter(|actor| !actor.is_down).map(|actor| actor.position)
        else {
            return;
        };
        let (is_foe, mut stance) =
            (self.fight.foes.contains(id), self.fight.stances.get(id).cloned().unwrap_or_default());
        let had_target = stance.target.is_some();
        self.aim(id, is_foe, &mut stance);
        let Some((target, fighter)) = stance
            .target
            .as_ref()
            .and_then(|target| self.actor(target))
            .cloned()
            .zip(self.fighter(id))
        else {
            if had_target {
                self.stage.stop(id);
            }
            if let Some(kept) = self.fight.stances.get_mut(id) {
                (kept.target, kept.spell) = (None, None);
            }
            return;
        };
        let (rules, spell) = (
            self.customs.combat(),
            stance.spell.as_ref().and_then(|spell| self.campaign.spell(spell)),
        );
        let is_in_reach = position.distance(target.position) <= rules.reach(&fighter, spell)
            && self.place.fog.is_line_clear(position, target.position);
        let (mut settings, round) =
            (if is_foe { walking(fighter.stats.speed) } else { marching() }, rules.round(&fighter));
        settings.speed *= if stance.slowed > 0.0 && is_foe { SLOWED } else { 1.0 };
        if is_in_reach {
            self.stage.stop(id);
            self.stage.face(id, target.position);
        } else if self.ticks.is_multiple_of(RENEWAL) {
            self.stage.add(id.clone(), position, settings);
            self.stage.send(id, target.position);
        }
        let strike = (is_in_reach && stance.recovering == 0.0).then(|| Strike {
            by: id.clone(),
            at: target.id,
            spell: stance.spell.take(),
        });
        if let Some(strike) = &strike {
            stance.recovering = round * self.fight.dice.between(0.9..1.1);
            stance.recharging.extend(
                strike
                    .spell
                    .iter()
                    .filter_map(|id| Some((id.clone(), self.campaign.spell(id)?.recharge))),
            );
        }
        self.fight.stances.insert(id.clone(), stance);
        if let Some(strike) = strike {
            self.loose(strike);
        }
    }

    /// Keeps a target that is still worth it. Failing that, foes and idle members take the nearest.
    fn aim(&self, id: &ActorId, is_foe: bool, stance: &mut Stance) {
        let heals = |spell: &SpellId| self.campaign.spell(spell).is_some_and(|spell| spell.heals);
        let is_worth_it = |target: &ActorId| {
            if stance.spell.as_ref().is_some_and(heals) {
                self.actor(target).is_some()
            } else {
                self.is_enemy(target)
            }
        };
        if !is_foe && stance.target.as_ref().is_some_and(is_worth_it) {
            return;
        }
        let position = self.stage.actors[id].position;
        let gap = |other: &&Actor| other.position.distance(position);
        let is_idle = stance.target.is_some() || !self.stage.is_moving(id);
        let others: Vec<_> = match is_foe {
            true => self.party().filter(|member| !member.is_down).collect(),
            false => self
                .fight
                .foes
                .iter()
                .filter_map(|foe| self.actor(foe))
                .filter(|foe| is_idle && gap(foe) <= INITIATIVE)
                .collect(),
        };
        stance.target = others
            .into_iter()
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
            .map(|other| other.id.clone());
        stance.spell = self
            .spells(id)
            .find(|(spell, wait)| is_foe && *wait == 0.0 && !heals(spell))
            .map(|(spell, _)| spell.clone());
    }
}
