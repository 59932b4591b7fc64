//! What play has done to each character: the hero, NPCs and creatures alike.

use super::anxiety::Anxiety;
use crate::actor::ActorId;
use rushlight_content::{Campaign, Equipment, Gear, NpcId, RegionId, Settings, Slot};
use std::collections::BTreeMap;

/// Whether a character is on their feet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Posture {
    #[default]
    Standing,
    /// They were told to fall as a gesture, and are not hurt by it.
    Lying,
    /// They have no hit points left.
    Fallen,
}

/// Where effects have put an NPC.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    /// Where their record and their schedule say.
    #[default]
    Usual,
    /// In this region, and at this marker if there is one.
    Moved(RegionId, Option<String>),
    Removed,
}

/// How one character differs from their record.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Character {
    /// The slots that play has changed.
    pub(crate) equipment: BTreeMap<Slot, Option<Gear>>,
    /// The hit points that they have lost.
    pub(crate) wounds: u32,
    pub(crate) posture: Posture,
    /// Whether the party has ever beaten them in a fight.
    pub(crate) was_defeated: bool,
    /// A guard's own anxiety, on top of the one that all guards share.
    pub(crate) anxiety: Anxiety,
    pub(crate) whereabouts: Whereabouts,
}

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
        let is_unchanged = |id: &&NpcId| self.party_changes.iter().all(|(other, _)| other != *id);
        let original = campaign.settings().party.iter().filter(is_unchanged);
        let joined = self.party_changes.iter().filter(|(_, is_in)| *is_in).map(|(id, _)| id);
        let companions = original.chain(joined).filter(|id| campaign.npc(id).is_some());
        let members = [ActorId::Hero].into_iter().chain(companions.map(ActorId::from));
        members.take(Settings::LARGEST_PARTY).collect()
    }

    pub(crate) fn set_in_party(&mut self, npc: &NpcId, is_in: bool) {
        self.party_changes.retain(|(id, _)| id != npc);
        self.party_changes.push((npc.clone(), is_in));
    }

    /// What a character wears and holds.
    pub(crate) fn equipment(&self, campaign: &Campaign, id: &ActorId) -> Equipment {
        let record = id.record(campaign);
        let mut equipment = record.map(|record| record.equipment.clone()).unwrap_or_default();
        for (&slot, gear) in self.get(id).into_iter().flat_map(|character| &character.equipment) {
            equipment[slot].clone_from(gear);
        }
        equipment
    }
}
