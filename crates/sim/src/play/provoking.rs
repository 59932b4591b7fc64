//! How a fight begins.

use super::{parts::Play, party};
use crate::{actor::ActorId, combat::sides, content::Content, npc::residents};
use rushlight_content::NpcId;

/// How far from the leader someone who comes to fight appears, in pixels.
const APPROACH: f32 = 300.0;

/// Turns someone on the party, unless they cannot fight or already do. The party drops what it is doing.
pub(crate) fn provoke(content: &Content, play: &mut Play, id: &ActorId) {
    if !play.encounter.is_on() && sides::can_be_provoked(&play.arena(content), id) {
        party::interrupt(play);
        play.watched = None;
    }
    sides::provoke(&mut play.arena(content), id);
    play.encounter.news.has_begun = false;
}

/// Brings an NPC who is in another region, walled off or too far off to keep up a fight, to the party.
pub(crate) fn summon(content: &Content, play: &mut Play, npc: &NpcId) {
    let id = ActorId::from(npc);
    let give_up = content.campaign.settings().behaviour.give_up;
    let leader = play.leader().position;
    let position = play.scene.actors.get(&id).map(|actor| actor.position);
    let from = match position {
        Some(at)
            if at.distance(leader) < give_up && play.scene.actors.map.are_joined(leader, at) =>
        {
            return;
        }
        Some(at) => at,
        None => {
            play.scene.summoned.insert(npc.clone());
            residents::sync(content.rules(), &mut play.state, &mut play.scene);
            let exits = play.scene.exits.iter().map(|exit| exit.position);
            let nearest = exits.min_by(|a, b| a.distance(leader).total_cmp(&b.distance(leader)));
            nearest.unwrap_or(play.scene.layout.bounds.centre())
        }
    };
    // They appear on the way that they would have walked, so no wall is between them and the party.
    let mut place = leader;
    let mut left = APPROACH.min(give_up / 2.0);
    for corner in play.scene.actors.map.find_path(leader, from, 0.0).points {
        let next = place.move_towards(corner, left);
        left = (left - next.distance(place)).max(0.0);
        place = next;
    }
    play.scene.actors.place(&id, place);
}
