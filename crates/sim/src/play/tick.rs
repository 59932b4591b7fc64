//! The order in which things happen in one tick.

use super::{
    camp, effects, errands, fights, objects, partner, parts::Play, party, presence,
    provoking::provoke, regions, remarks, renewal, spyglass, talk, traps, travel,
};
use crate::{
    activity::Partner,
    actor::ActorId,
    content::Content,
    measures::TICK_SECONDS,
    npc::{
        guards::{self, Watch},
        residents, walking,
    },
};
use std::mem;

pub(crate) fn tick(content: &Content, play: &mut Play) {
    if talk::tick_cutscene(content, play) {
        return settle(content, play);
    }
    let day_minutes = f64::from(content.campaign.settings().rules.day_minutes);
    play.state.ticks += 1;
    play.state.story.hours += 24.0 * f64::from(TICK_SECONDS) / 60.0 / day_minutes;
    travel::tick_mode(content, play);
    if play.modes.ruling().is_some() {
        return;
    }
    renewal::follow_day(content, play);
    play.outbox.events.extend(play.scene.actors.tick());
    residents::sync_if_due(content.rules(), &mut play.state, &mut play.scene);
    walking::tick(&content.campaign, &mut play.state, &mut play.scene, play.activity.waiting_npc());
    camp::tick_sneaking(content, play);
    tick_guards(content, play);
    fights::tick(content, play);
    spyglass::tick(content, play);
    errands::tick(content, play);
    objects::tick_triggers(content, play);
    traps::tick(content, play);
    regions::tick(content, play);
    fights::tick_missiles(content, play);
    presence::tick(content, play);
    remarks::tick(content, play);
    party::look_around(content, play);
    settle(content, play);
}

/// Does what a command or a tick has left due: the effects of arriving, and a conversation that was asked for.
pub(crate) fn settle(content: &Content, play: &mut Play) {
    // An arrival that these effects cause waits for the next tick, so that two cannot loop for ever.
    for region in mem::take(&mut play.arrivals) {
        if let Some(region) =
            content.campaign.region(&region).filter(|region| !region.on_arrival.is_empty())
        {
            effects::cause(content, play, &region.on_arrival);
        }
    }
    talk::begin_pending(content, play);
}

fn tick_guards(content: &Content, play: &mut Play) {
    guards::tick_truce(&mut play.state, play.activity.is_talking());
    for guard in guards::on_duty(&play.state, &play.scene) {
        let Play { state, scene, outbox, activity, .. } = play;
        let is_party_talking = activity.is_talking();
        if (Watch { rules: content.rules(), state, scene, outbox, is_party_talking }).tick(&guard) {
            catch_party(content, play, &guard);
        }
    }
}

/// A guard who has caught the party starts their conversation or, if they have none, a fight.
fn catch_party(content: &Content, play: &mut Play, guard: &ActorId) {
    let Some(npc) = guard.npc() else { return };
    let partner = Partner::Npc(npc.clone());
    if play.encounter.is_on()
        || partner::own_dialogue(&content.campaign, &play.scene, &partner).is_none()
    {
        return provoke(content, play, guard);
    }
    guards::call_off(&mut play.state, &mut play.scene);
    party::interrupt(play);
    let leader = play.leader().position;
    play.scene.actors.face(guard, leader);
    talk::begin(content, play, partner, true);
}
