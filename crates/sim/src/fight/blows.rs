//! Blows, arrows and spells, from the swing to where they land.

use super::Fighter;
use crate::{ActorId, Event, Missile, World};
use rushlight_content::SpellId;
use serde::{Deserialize, Serialize};

/// An attack or a spell on its way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Strike {
    pub(super) by: ActorId,
    pub(crate) at: ActorId,
    pub(super) spell: Option<SpellId>,
}

impl World {
    /// What the rules know of an actor who is here and has a record.
    pub(crate) fn fighter(&self, id: &ActorId) -> Option<Fighter<'_>> {
        let stats = match id {
            ActorId::Hero => &self.campaign.settings().hero.stats,
            ActorId::Npc(npc) => &self.campaign.npc(npc)?.stats,
            ActorId::Creature(kind, _) => &self.campaign.creature(kind)?.stats,
            ActorId::Node(_) => return None,
        };
        let gear = self
            .actor(id)?
            .equipment
            .worn()
            .filter_map(|(_, gear)| self.campaign.item_of(gear))
            .collect();
        Some(Fighter {
            stats,
            level: if self.party.members.contains(id) {
                self.story.level(&self.campaign)
            } else {
                1
            },
            gear,
        })
    }

    pub(super) fn loose(&mut self, strike: Strike) {
        let spell = strike.spell.as_ref().and_then(|spell| self.campaign.spell(spell));
        let look = spell
            .map(|spell| spell.missile.as_str())
            .or_else(|| self.customs.combat().missile(&self.fighter(&strike.by)?))
            .map(str::to_owned);
        let (by, target) = (&self.stage.actors[&strike.by], self.stage.actors[&strike.at].position);
        if let Some(spell) = spell {
            self.log.narrate(format!("{} casts {}.", by.name, spell.name));
        }
        self.events.push(Event::Swung(strike.by.clone()));
        match look {
            Some(look) => self.missiles.push(Missile {
                look,
                position: by.position,
                target,
                strike: Some(strike),
            }),
            None => self.land(&strike),
        }
    }

    pub(crate) fn land(&mut self, strike: &Strike) {
        match &strike.spell {
            Some(spell) => self.land_spell(strike, spell),
            None => self.land_blow(strike),
        };
    }

    fn land_blow(&mut self, Strike { by, at, .. }: &Strike) -> Option<()> {
        let (attacker, defender, mut dice) = (
            self.fighter(by)?,
            self.fighter(at).filter(|_| !self.stage.actors[at].is_down)?,
            self.fight.dice.clone(),
        );
        let damage = self.customs.combat().blow(&attacker, &defender, &mut |roll| dice.roll(roll));
        self.fight.dice = dice;
        self.provoke(at);
        let [by_name, at_name] = [by, at].map(|id| &self.stage.actors[id].name);
        self.log.narrate(damage.map_or(format!("{by_name} misses {at_name}."), |damage| {
            format!("{by_name} hits {at_name} for {damage}.")
        }));
        match damage {
            Some(damage) => self.wound(at, damage),
            None => self.events.push(Event::Missed(at.clone())),
        }
        Some(())
    }

    fn land_spell(&mut self, Strike { by, at, .. }: &Strike, id: &SpellId) -> Option<()> {
        let (campaign, mut dice) = (self.campaign.clone(), self.fight.dice.clone());
        let (spell, centre) = (campaign.spell(id)?, self.actor(at)?.position);
        let strength =
            self.customs.combat().spell(&self.fighter(by)?, spell, &mut |roll| dice.roll(roll));
        self.fight.dice = dice;
        let is_member = |id: &ActorId| self.party.members.contains(id);
        let is_meant = |id: &ActorId| {
            if is_member(by) == spell.heals { is_member(id) } else { self.is_enemy(id) }
        };
        let within = self.actors().filter(|actor| {
            is_meant(&actor.id)
                && (spell.heals || !actor.is_down)
                && actor.position.distance(centre) <= spell.radius
        });
        let struck = Vec::from_iter(within.map(|actor| (actor.id.clone(), actor.name.clone())));
        struck.iter().for_each(|(id, _)| self.provoke(id));
        for (id, name) in struck {
            self.fight.stances.entry(id.clone()).or_default().slowed = spell.slows;
            if spell.heals {
                self.mend(&id, strength);
            } else {
                self.log.narrate(format!("{} hits {name} for {strength}.", spell.name));
                self.wound(&id, strength);
            }
        }
        Some(())
    }
}
