//! Moving the party in formation, and what it sees.

use super::parts::Play;
use crate::{
    actor::ActorId, content::Content, measures::marching, rules::statuses, sky::SIGHT_IN_MIST,
};
use rushlight_content::Weather;
use rushlight_nav::Vec2;

/// The distance between places in a formation, in pixels.
const SPACING: f32 = 58.0;

/// Sends those selected to `goal`, in place of wherever they were going.
pub(super) fn move_to(content: &Content, play: &mut Play, goal: Vec2) {
    for id in play.state.party.selected() {
        play.scene.actors.stop(id);
    }
    add_waypoint(content, play, goal);
}

/// Sends those selected to `goal` after everywhere else that they are going.
pub(super) fn add_waypoint(content: &Content, play: &mut Play, goal: Vec2) {
    play.activity.break_off(&mut play.outbox);
    let group = play.state.party.selected().to_vec();
    for id in &group {
        play.encounter.cancel_order(id);
    }
    form_up(content, play, &group, goal);
}

/// Stops the whole party where it is.
pub(super) fn halt(play: &mut Play) {
    play.activity.cancel_errand();
    for id in play.state.party.members() {
        play.scene.actors.stop(id);
    }
}

/// Stops the whole party, and ends any conversation or trade.
pub(super) fn interrupt(play: &mut Play) {
    play.activity.break_off(&mut play.outbox);
    halt(play);
}

/// Adds a place in a formation at `goal` to the route of each of `group` who can be sent.
pub(super) fn form_up(content: &Content, play: &mut Play, group: &[ActorId], goal: Vec2) {
    let actors = &mut play.scene.actors;
    let starts =
        actors.among(group).map(|actor| actors.stops(&actor.id).last().unwrap_or(actor.position));
    let starts = Vec::from_iter(starts);
    let widest = group.iter().map(|id| actors.body_radius(id)).fold(0.0, f32::max);
    for (id, place) in group.iter().zip(actors.map.formation(&starts, goal, SPACING, widest)) {
        if statuses::can_be_sent(&content.campaign, &play.state.story, id) {
            actors.queue(id, place);
        }
    }
}

/// Puts the members who are not in the scene yet in formation at the hero, or else at `entry`.
pub(super) fn gather(content: &Content, play: &mut Play, entry: Vec2) {
    play.state.party.set_members(play.state.story.party(&content.campaign));
    let members = play.state.party.members();
    let actors = &mut play.scene.actors;
    let front = actors.add(&ActorId::Hero, entry, marching(&content.campaign)).position;
    let places = actors.map.formation(&vec![front; members.len()], front, SPACING, 0.0);
    for (id, place) in members.iter().zip(places) {
        actors.add(id, place, marching(&content.campaign));
    }
}

/// Brings a new member to the leader, if they could not walk there.
pub(super) fn fetch_if_walled_off(content: &Content, play: &mut Play, id: &ActorId) {
    let leader = play.leader().position;
    let actors = &mut play.scene.actors;
    if play.state.party.members().contains(id)
        && let Some(position) = actors.get(id).map(|actor| actor.position)
        && !actors.map.are_joined(leader, position)
    {
        let places = actors.map.formation(&[leader; 2], leader, SPACING, 0.0);
        actors.place(id, places[1]);
        look_around(content, play);
    }
}

/// Lifts the fog round each member.
pub(crate) fn look_around(content: &Content, play: &mut Play) {
    if play.is_unseen {
        return;
    }
    let viewers = play.view(content).party().map(|member| member.position).collect();
    play.scene.fog.look_from(viewers, sight(content, play));
}

/// How far the party sees, in pixels.
pub(crate) fn sight(content: &Content, play: &Play) -> f32 {
    let sight =
        content.options.sight * play.modes.iter().map(|(_, mode)| mode.sight()).product::<f32>();
    let view = play.view(content);
    let is_outside = || view.party().any(|member| !view.layout().is_roofed(member.position));
    if view.weather() == Weather::Mist && is_outside() { sight * SIGHT_IN_MIST } else { sight }
}
