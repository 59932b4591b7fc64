//! What play has done to each character: the hero, NPCs and creatures alike.

use super::character::{Character, Posture, Whereabouts};
use crate::actor::ActorId;
use rushlight_content::{Campaign, Equipment, Item, NpcId};
use std::collections::BTreeMap;

/// Everyone whom play has changed, and who is in the party.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster {
    pub(crate) characters: BTreeMap<ActorId, Character>,
    /// Each NPC who has joined (`true`) or left the party since the start, in order.
    pub(crate) party_changes: Vec<(NpcId, bool)>,
}

impl Roster {
    pub(crate) fn get(&self, id: &ActorId) -> Option<&Character> {
        self.characters.get(id)
    }

    pub(crate) fn get_mut(&mut self, id: &ActorId) -> &mut Character {
        self.characters.entry(id.clone()).or_default()
    }

    pub(crate) fn posture(&self, id: &ActorId) -> Posture {
        self.get(id).map_or(Posture::Standing, |character| character.posture)
    }

    pub(crate) fn whereabouts(&self, id: &ActorId) -> &Whereabouts {
        self.get(id).map_or(&Whereabouts::Usual, |character| &character.whereabouts)
    }

    pub(crate) fn is_down(&self, id: &ActorId) -> bool {
        self.posture(id) != Posture::Standing
    }

    pub(crate) fn was_defeated(&self, id: &ActorId) -> bool {
        self.get(id).is_some_and(|character| character.was_defeated)
    }

    pub(crate) fn has_grudge(&self, id: &ActorId) -> bool {
        self.get(id).is_some_and(|character| character.has_grudge)
    }

    pub(crate) fn end_grudge(&mut self, id: &ActorId) {
        if let Some(character) = self.characters.get_mut(id) {
            character.has_grudge = false;
        }
    }

    pub(crate) fn wounds(&self, id: &ActorId) -> u32 {
        self.get(id).map_or(0, |character| character.wounds)
    }

    /// Ends the gesture of everyone who is only lying down.
    pub(crate) fn stand_up_the_unhurt(&mut self) {
        for character in self.characters.values_mut() {
            if character.posture == Posture::Lying {
                character.posture = Posture::Standing;
            }
        }
    }

    /// The hero, then those who were there from the start, then those who joined.
    pub(crate) fn party(&self, campaign: &Campaign) -> Vec<ActorId> {
        [ActorId::Hero].into_iter().chain(self.companions(campaign).map(ActorId::from)).collect()
    }

    pub(crate) fn is_in_party(&self, campaign: &Campaign, id: &ActorId) -> bool {
        match id {
            ActorId::Hero => true,
            ActorId::Npc(npc) => self.companions(campaign).any(|member| member == npc),
            ActorId::Creature(..) | ActorId::Node(_) => false,
        }
    }

    /// Who has summoned this creature, if an ability made it.
    pub(crate) fn conjurer(&self, id: &ActorId) -> Option<&ActorId> {
        self.get(id)?.conjured.as_ref().map(|conjured| &conjured.by)
    }

    fn companions<'a>(&'a self, campaign: &'a Campaign) -> impl Iterator<Item = &'a NpcId> {
        let is_unchanged = |id: &&NpcId| self.party_changes.iter().all(|(other, _)| other != *id);
        let original = campaign.settings().party.iter().filter(is_unchanged);
        let joined = self.party_changes.iter().filter(|(_, is_in)| *is_in).map(|(id, _)| id);
        let companions = original.chain(joined).filter(|id| campaign.npc(id).is_some());
        companions.take(campaign.settings().rules.party_size - 1)
    }

    pub(crate) fn set_in_party(&mut self, npc: &NpcId, is_in: bool) {
        self.party_changes.retain(|(id, _)| id != npc);
        self.party_changes.push((npc.clone(), is_in));
    }

    /// What a character wears and holds.
    pub(crate) fn equipment(&self, campaign: &Campaign, id: &ActorId) -> Equipment {
        let record = id.record(campaign);
        let mut equipment = record.map(|record| record.equipment.clone()).unwrap_or_default();
        for (slot, gear) in self.get(id).into_iter().flat_map(|character| &character.equipment) {
            equipment.set(slot, gear.clone());
        }
        equipment
    }

    /// The records of what a character wears and holds, the weapon first.
    pub(crate) fn worn_items<'a>(&self, campaign: &'a Campaign, id: &ActorId) -> Vec<&'a Item> {
        let items = |equipment: &Equipment| {
            equipment.worn().filter_map(|(_, gear)| campaign.item_of(gear)).collect()
        };
        let is_changed = self.get(id).is_some_and(|character| !character.equipment.is_empty());
        match id.record(campaign) {
            // Most fighters never change their gear, and this is asked often enough for a copy to tell.
            Some(record) if !is_changed => items(record.equipment),
            _ => items(&self.equipment(campaign, id)),
        }
    }
}
