//! Hit points: losing them, falling, and getting them back.

use crate::{ActorId, Doing, Event, State, World, life::walking};
use rushlight_content::{Effect, Roll};

/// Someone's hit points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Health {
    /// How many they have.
    pub left: u32,
    /// How many they have when they are whole.
    pub most: u32,
}

impl World {
    /// There is none for an actor who is not here, or has no record.
    pub fn health(&self, id: &ActorId) -> Option<Health> {
        let most = self.customs.combat().hit_points(&self.fighter(id)?).max(1);
        let is_slain = self.lives.get(id).is_some_and(|life| life.doing == Doing::Down);
        Some(Health {
            left: if is_slain {
                0
            } else {
                most.saturating_sub(*self.fight.wounds.get(id).unwrap_or(&0))
            },
            most,
        })
    }

    /// Whether the whole party is down, which ends the game.
    pub fn has_fallen(&self) -> bool {
        !self.fight.wounds.is_empty()
            && self
                .party
                .members
                .iter()
                .all(|id| self.health(id).is_some_and(|health| health.left == 0))
    }

    pub(crate) fn hurt(&mut self, roll: Roll) {
        let (id, damage) = (
            self.fight.victim.clone().unwrap_or_else(|| self.leader().id.clone()),
            self.fight.dice.roll(roll).max(0) as u32,
        );
        if let Some(name) = self.actor(&id).map(|actor| actor.name.clone()) {
            self.log.narrate(format!("{name} takes {damage} damage."));
        }
        self.wound(&id, damage);
    }

    pub(crate) fn heal_party(&mut self, roll: Roll) {
        let amount = self.fight.dice.roll(roll).max(0) as u32;
        self.party.members.clone().iter().for_each(|id| self.mend(id, amount));
    }

    pub(super) fn wound(&mut self, id: &ActorId, damage: u32) {
        let Some(Health { left: left @ 1.., most }) = self.health(id) else { return };
        self.fight.wounds.insert(id.clone(), most - left.saturating_sub(damage));
        self.events.push(Event::Hurt { actor: id.clone(), damage });
        if damage >= left {
            self.stage.stop(id);
            self.set_down(id, true);
            self.log.narrate(format!("{} falls.", self.stage.actors[id].name));
            self.events.push(Event::Fell(id.clone()));
            if !self.party.members.contains(id) {
                self.defeat(id);
            }
        }
    }

    pub(super) fn mend(&mut self, id: &ActorId, amount: u32) {
        let amount = self.close_wounds(id, amount);
        if amount > 0 {
            self.log.narrate(format!("{} regains {amount}.", self.stage.actors[id].name));
            self.events.push(Event::Healed { actor: id.clone(), amount });
        }
    }

    /// Gets a fallen member up, with one hit point.
    pub(super) fn help_up(&mut self, id: &ActorId) {
        if self.health(id).is_some_and(|health| health.left == 0) {
            self.close_wounds(id, 1);
        }
    }

    /// Wounds close with the game's clock, so a journey or a rest heals too.
    pub(super) fn tick_healing(&mut self) {
        let (rate, hours) =
            (f64::from(self.campaign.settings().behaviour.healing), self.story.hours);
        let points = ((hours - self.fight.healed_until) * rate) as u32;
        let is_resting = !self.is_fighting() && !self.fight.wounds.is_empty();
        if points > 0 || !is_resting {
            self.fight.healed_until = hours;
            self.party
                .members
                .clone()
                .iter()
                .filter(|_| is_resting)
                .for_each(|id| _ = self.close_wounds(id, points));
        }
    }

    /// Returns how many hit points that gave back.
    fn close_wounds(&mut self, id: &ActorId, amount: u32) -> u32 {
        let Some(Health { left, most }) = self.health(id) else { return 0 };
        let amount = amount.min(most - left);
        self.fight.wounds.insert(id.clone(), most - left - amount);
        self.fight.wounds.retain(|_, wounds| *wounds > 0);
        if left == 0 && amount > 0 {
            self.set_down(id, false);
        }
        amount
    }

    fn set_down(&mut self, id: &ActorId, is_down: bool) {
        if let Some(actor) = self.stage.actors.get_mut(id) {
            actor.is_down = is_down;
        }
    }

    fn defeat(&mut self, id: &ActorId) {
        let (stats, mut flat) = (
            self.fighter(id).map(|fighter| fighter.stats.clone()).unwrap_or_default(),
            walking(1.0),
        );
        flat.avoid_radius = 0.0;
        self.stage.add(id.clone(), self.stage.actors[id].position, flat);
        if let Some(life) = self.lives.get_mut(id) {
            life.turn_to(State::Calm, Doing::Down);
        }
        self.story.defeated.extend(self.record_of_npc(id).map(|npc| npc.id.clone()));
        self.drop_foe(id);
        let loot = stats
            .loot
            .into_iter()
            .filter(|loot| self.fight.dice.chance(loot.chance))
            .flat_map(|loot| loot.effects);
        let spoils = Vec::from_iter([Effect::Experience(stats.experience)].into_iter().chain(loot));
        self.cause(&spoils);
    }
}
