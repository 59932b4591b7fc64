//! Everyone in a fight, as they are at the start of a step.

use super::encounter::Arena;
use crate::{
    actor::{ActorId, Side},
    fighter::{Fighter, Health},
    rules::characters,
};
use rushlight_nav::Vec2;

/// One fighter. Their numbers are worked out once a step, since everyone's tactics ask about everyone.
pub(super) struct Combatant<'a> {
    pub(super) id: ActorId,
    pub(super) side: Side,
    pub(super) position: Vec2,
    pub(super) fighter: Fighter<'a>,
    pub(super) health: Health,
}

impl Combatant<'_> {
    pub(super) fn is_standing(&self) -> bool {
        self.health.left > 0
    }
}

/// The party, then what it has summoned, then its foes.
pub(super) fn everyone<'a>(arena: &Arena<'a>) -> Vec<Combatant<'a>> {
    let story = &arena.state.story;
    let is_summoned = |id: &&ActorId| {
        matches!(id, ActorId::Creature(..))
            && story.roster.conjurer(id).is_some_and(|by| arena.state.party.has(by))
    };
    let summoned = arena.scene.actors.iter().map(|actor| &actor.id).filter(is_summoned);
    let friends = arena.state.party.members().iter().chain(summoned).map(|id| (id, Side::Party));
    let foes = arena.encounter.foes.iter().map(|id| (id, Side::Foes));
    let combatant = |(id, side): (&ActorId, Side)| {
        let position = arena.scene.actors.get(id)?.position;
        let fighter = characters::fighter(arena.rules.campaign, story, id)?;
        let health = characters::health_of(arena.rules, story, id, &fighter);
        Some(Combatant { id: id.clone(), side, position, fighter, health })
    };
    friends.chain(foes).filter_map(combatant).collect()
}

/// Those on the other side from `me` who are on their feet.
pub(super) fn opponents<'a, 'b>(
    field: &'b [Combatant<'a>],
    me: &Combatant,
) -> impl Iterator<Item = &'b Combatant<'a>> + Clone + use<'a, 'b> {
    let side = me.side;
    field.iter().filter(move |other| other.side != side && other.is_standing())
}
