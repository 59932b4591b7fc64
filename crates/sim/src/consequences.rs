//! Carries out effects: in the story, in the log and on the stage.

use crate::{ActorId, Event, Refusal, Rulebook, Story, World};
use rushlight_content::{Condition, Effect};

impl World {
    /// The story so far.
    pub fn story(&self) -> &Story {
        &self.story
    }

    /// What it is judged by.
    pub fn rules(&self) -> Rulebook<'_> {
        Rulebook { campaign: &self.campaign, customs: &self.customs }
    }

    /// Refuses with what is lacking, unless there is no condition or it holds.
    pub(crate) fn demand(&self, condition: &Option<Condition>) -> Result<(), Refusal> {
        let unmet =
            condition.as_ref().filter(|condition| !self.story.holds(self.rules(), condition));
        unmet.map_or(Ok(()), |condition| {
            Err(Refusal::Needs(self.story.lack(self.rules(), condition)))
        })
    }

    pub(crate) fn cause(&mut self, effects: &[Effect]) {
        let (level, partner) = (self.story.level(&self.campaign), self.partner_name());
        let happened = self
            .story
            .apply(Rulebook { campaign: &self.campaign, customs: &self.customs }, effects);
        for effect in happened {
            if let Some(line) = self.story.tell(&self.campaign, &effect, &partner) {
                self.log.narrate(line);
            }
            self.stage_effect(&effect);
            self.events.push(Event::Happened(effect));
        }
        let reached = self.story.level(&self.campaign);
        if reached > level {
            self.log.narrate(format!("The party reaches level {reached}."));
        }
    }

    fn stage_effect(&mut self, effect: &Effect) {
        match effect {
            Effect::Recruit(_) | Effect::Dismiss(_) | Effect::TakeItems(..) => {
                self.populate(self.hero().position)
            }
            Effect::Open(_) | Effect::Shut(_) => self.rebuild_ground(),
            Effect::Unlock(way) => self.events.push(Event::ConnectionUnlocked(way.clone())),
            Effect::Fight(npc) => self.provoke(&ActorId::Npc(npc.clone())),
            Effect::Hurt(roll) => self.hurt(*roll),
            Effect::Heal(roll) => self.heal_party(*roll),
            Effect::Shop(npc) => self.shop = Some(npc.clone()),
            Effect::Teleport(region) => {
                let refusal = self.teleport(region.clone(), None).err();
                if let Some(refusal) = refusal {
                    self.log.narrate(refusal.to_string());
                }
            }
            _ => {}
        }
    }
}
