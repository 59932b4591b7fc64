//! Each actor's name, miniature and equipment.

use crate::{ActorId, Refusal, World};
use rushlight_content::{Gear, Slot};

impl World {
    pub(crate) fn equip(
        &mut self,
        id: ActorId,
        slot: Slot,
        gear: Option<Gear>,
    ) -> Result<(), Refusal> {
        let name = &self.stage.find(&id)?.name;
        if let Some(gear) = &gear {
            self.campaign.misfit(slot, gear).map_or(Ok(()), |fault| Err(Refusal::Misfit(fault)))?;
            let item = self.campaign.item_of(gear);
            item.into_iter()
                .for_each(|item| self.log.narrate(format!("{name} equips the {}.", item.name)));
        }
        self.equipped.insert((id, slot), gear);
        self.dress_all();
        Ok(())
    }

    /// A slot follows the actor's record, until play has changed it.
    pub(crate) fn dress_all(&mut self) {
        let hero = &self.campaign.settings().hero;
        for actor in self.stage.actors.values_mut() {
            let record = match &actor.id {
                ActorId::Hero => Some((&hero.name, &hero.miniature, &hero.equipment)),
                ActorId::Npc(id) => {
                    self.campaign.npc(id).map(|npc| (&npc.name, &npc.miniature, &npc.equipment))
                }
                ActorId::Node(_) => None,
            };
            let Some((name, miniature, equipment)) = record else { continue };
            (actor.name, actor.miniature) = (name.clone(), miniature.clone());
            for slot in Slot::ALL {
                actor.equipment[slot] = self
                    .equipped
                    .get(&(actor.id.clone(), slot))
                    .unwrap_or(&equipment[slot])
                    .clone();
            }
        }
    }
}
