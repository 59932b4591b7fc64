//! What an actor brings to a fight.

use crate::{
    actor::Actor,
    combat_rules::Fighter,
    rules::Rulebook,
    state::{Posture, State},
};
use rushlight_content::Campaign;

/// Someone's hit points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Health {
    /// How many they have.
    pub left: u32,
    /// How many they have when they are whole.
    pub most: u32,
}

/// What the rules of fights know of an actor, unless it has no record.
pub(crate) fn fighter<'a>(
    campaign: &'a Campaign,
    state: &State,
    actor: &Actor,
) -> Option<Fighter<'a>> {
    Some(Fighter {
        stats: actor.id.record(campaign)?.stats,
        level: if state.party.has(&actor.id) { state.story.level(campaign) } else { 1 },
        gear: actor.equipment.worn().filter_map(|(_, gear)| campaign.item_of(gear)).collect(),
    })
}

/// An actor's hit points, unless it has no record.
pub(crate) fn health(rules: Rulebook, state: &State, actor: &Actor) -> Option<Health> {
    let most = rules.customs.combat().hit_points(&fighter(rules.campaign, state, actor)?).max(1);
    let roster = &state.story.roster;
    let left = match roster.posture(&actor.id) {
        Posture::Fallen => 0,
        // An edit may have lowered their hit points below their wounds.
        Posture::Standing | Posture::Lying => most.saturating_sub(roster.wounds(&actor.id)).max(1),
    };
    Some(Health { left, most })
}

/// Whether the whole party has fallen, which ends the game.
pub(crate) fn has_party_fallen(state: &State) -> bool {
    state.party.members().iter().all(|id| state.story.roster.posture(id) == Posture::Fallen)
}
