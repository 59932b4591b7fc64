//! Wearing, using, buying and selling.

use crate::{ActorId, Refusal, World};
use rushlight_content::{Gear, Item, ItemId, Npc, Slot};

impl World {
    /// The trader whose shop is open.
    pub fn shop(&self) -> Option<&Npc> {
        self.campaign.npc(self.shop.as_ref()?)
    }

    pub(crate) fn trade(&mut self, item: &ItemId, is_buying: bool) -> Result<(), Refusal> {
        let trader =
            self.shop.as_ref().and_then(|id| self.campaign.npc(id)).ok_or(Refusal::NoShop)?;
        if is_buying {
            self.story.buy(&self.campaign, trader, item)
        } else {
            self.story.sell(&self.campaign, trader, item)
        }
    }

    pub(crate) fn equip(
        &mut self,
        id: ActorId,
        slot: Slot,
        gear: Option<Gear>,
    ) -> Result<(), Refusal> {
        self.stage.find(&id)?;
        gear.as_ref()
            .and_then(|gear| self.campaign.misfit(slot, gear))
            .map_or(Ok(()), |fault| Err(Refusal::Misfit(fault)))?;
        self.story.equipped.insert((id, slot), gear);
        self.dress_all();
        Ok(())
    }

    /// Swaps an item from the pack with whatever a member has in its slot.
    pub(crate) fn wear(&mut self, id: ActorId, item: ItemId) -> Result<(), Refusal> {
        let slot = self
            .usable(&item)?
            .slot
            .ok_or_else(|| Refusal::Misfit(format!("`{item}` cannot be worn")))?;
        self.take_off(id.clone(), slot)?;
        self.story.stow(&item, -1);
        self.equip(id, slot, Some(Gear::Item(item)))
    }

    pub(crate) fn take_off(&mut self, id: ActorId, slot: Slot) -> Result<(), Refusal> {
        let member = self
            .party()
            .find(|member| member.id == id)
            .ok_or_else(|| Refusal::NotInParty(id.clone()))?;
        if let Some(Gear::Item(item)) =
            member.equipment[slot].clone().filter(|gear| self.campaign.item_of(gear).is_some())
        {
            self.story.stow(&item, 1);
        }
        self.equip(id, slot, None)
    }

    pub(crate) fn use_item(&mut self, id: ItemId) -> Result<(), Refusal> {
        let item = self.usable(&id)?.clone();
        if item.effects.is_empty() {
            return Err(Refusal::Misfit(format!("`{id}` has no use")));
        }
        self.story.stow(&id, -i64::from(item.consumable));
        self.cause(&item.effects);
        Ok(())
    }

    /// Gives each actor the name, the miniature and the equipment that it should have.
    pub(crate) fn dress_all(&mut self) {
        let hero = &self.campaign.settings().hero;
        for actor in self.stage.actors.values_mut() {
            let record = match &actor.id {
                ActorId::Hero => Some((&hero.name, hero.miniature.as_ref())),
                ActorId::Npc(id) => self.campaign.npc(id).map(|npc| (&npc.name, npc.figure())),
                ActorId::Creature(kind, _) => self
                    .campaign
                    .creature(kind)
                    .map(|creature| (&creature.name, creature.miniature.as_ref())),
                ActorId::Node(_) => None,
            };
            if let Some((name, miniature)) = record {
                (actor.name, actor.miniature) = (name.clone(), miniature.cloned());
                actor.equipment = self.story.equipment(&self.campaign, &actor.id);
            }
        }
    }

    fn usable(&self, id: &ItemId) -> Result<&Item, Refusal> {
        let item = self.campaign.item(id).filter(|_| self.story.pack().contains_key(id));
        let item = item.ok_or_else(|| Refusal::NotCarried(id.clone()))?;
        self.demand(&item.when).map(|()| item)
    }
}
