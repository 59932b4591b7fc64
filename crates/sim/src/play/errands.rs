//! Walking over to someone or something, to deal with it on arrival.

use super::{objects, parts::Play, party, talk, traps, travel};
use crate::{
    activity::{Activity, Errand, Partner},
    actor::ActorId,
    content::Content,
    layout::SceneObjectKind,
    measures::{REACH, TALK_RANGE},
    message,
    npc::walking,
    refusal::Refusal,
    scene::Actors,
};
use rushlight_content::{NpcId, ObjectId};
use rushlight_nav::{Rect, Shape, Vec2};

/// How near the hero comes before talking, in pixels.
const TALK_DISTANCE: f32 = 52.0;
/// How far from an object someone stands to use it, in pixels.
const USING_DISTANCE: f32 = 30.0;

/// Sends the hero to talk to an NPC. Others who are selected follow.
pub(super) fn go_and_talk(content: &Content, play: &mut Play, npc: NpcId) -> Result<(), Refusal> {
    let other = ActorId::from(&npc);
    let goal = play.scene.actors.find(&other)?.position;
    if play.encounter.is_on() || play.state.story.roster.is_down(&other) {
        return Err(Refusal::Busy);
    }
    if play.state.story.has_grudge(&npc) {
        let name = play.state.story.name_of(&content.campaign, &other);
        return Err(Refusal::NoWay(message::bears_grudge(name)));
    }
    play.activity.break_off(&mut play.outbox);
    walking::detain(&mut play.state, &mut play.scene, &npc);
    let mut followers = play.state.party.selected().to_vec();
    followers.retain(|id| *id != ActorId::Hero && *id != other);
    for id in followers.iter().chain([&ActorId::Hero]) {
        play.scene.actors.stop(id);
    }
    let start = play.hero().position;
    if let Some([front, back]) = places_to_talk(&mut play.scene.actors, start, goal) {
        party::form_up(content, play, &[ActorId::Hero], front);
        party::form_up(content, play, &followers, back);
    }
    play.activity = Activity::Approaching(Errand::Talk(npc));
    Ok(())
}

/// Sends those selected to an object, for their leader to use it.
pub(super) fn go_and_use(content: &Content, play: &mut Play, id: ObjectId) -> Result<(), Refusal> {
    let object = play.scene.object(&id)?;
    let view = play.view(content);
    if object.kind == SceneObjectKind::Trap && !(view.is_found(object) && view.is_set(object)) {
        return Err(Refusal::NothingHere(id));
    }
    let around = object.footprint.grown(USING_DISTANCE);
    let leader = play.leader().clone();
    let side = nearest_side(&mut play.scene.actors, &leader.id, leader.position, around);
    party::move_to(content, play, side.unwrap_or(around.centre()));
    play.activity = Activity::Approaching(Errand::Use(leader.id, id));
    Ok(())
}

/// Does the errand, once whoever is on it has stopped walking.
pub(super) fn tick(content: &Content, play: &mut Play) {
    let Some(errand) = play.activity.errand() else { return };
    let walker = match errand {
        Errand::Talk(_) => &ActorId::Hero,
        Errand::Use(walker, _) | Errand::Travel(walker, _) => walker,
    };
    if play.scene.actors.is_moving(walker) {
        return;
    }
    let errand = errand.clone();
    play.activity.cancel_errand();
    match errand {
        Errand::Talk(npc) => meet(content, play, npc),
        Errand::Use(user, object) => reach(content, play, &user, &object),
        Errand::Travel(_, connection) => {
            if let Err(refusal) = travel::set_out(content, play, &connection) {
                play.outbox.narrate(refusal.message());
            }
        }
    }
}

/// A place for the hero and one for the rest. They stand to one side where there is room, and so hide nobody.
fn places_to_talk(actors: &mut Actors, start: Vec2, goal: Vec2) -> Option<[Vec2; 2]> {
    let radius = actors.body_radius(&ActorId::Hero);
    let map = &mut actors.map;
    let mut corners = map.find_path(start, goal, radius).points;
    let end = corners.pop()?;
    let last_corner = corners.pop().unwrap_or(start);
    let beside = goal + Vec2::X * TALK_DISTANCE.copysign(last_corner.x - goal.x);
    let front = if end == goal && map.line_clear(goal, beside, radius) {
        beside
    } else {
        end.move_towards(last_corner, (TALK_DISTANCE - end.distance(goal)).max(0.0))
    };
    let backs = [front * 2.0 - goal, front.move_towards(last_corner, TALK_DISTANCE)];
    let back = backs.into_iter().find(|&back| map.line_clear(front, back, radius));
    Some([front, back.unwrap_or(front)])
}

/// The middle of whichever side of `area` is the shortest walk from `start`, if any can be reached.
fn nearest_side(actors: &mut Actors, walker: &ActorId, start: Vec2, area: Rect) -> Option<Vec2> {
    let radius = actors.body_radius(walker);
    let mut reachable = Vec::new();
    for side in area.side_middles() {
        let path = actors.map.find_path(start, side, radius);
        if path.reached {
            reachable.push((side, path.length(start)));
        }
    }
    reachable.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(side, _)| side)
}

fn meet(content: &Content, play: &mut Play, npc: NpcId) {
    let Some(other) = play.scene.actors.get(&(&npc).into()).cloned() else { return };
    let hero = play.hero().position;
    if hero.distance(other.position) > TALK_RANGE {
        return play.outbox.narrate(message::no_way_to(other.name));
    }
    play.scene.actors.face(&ActorId::Hero, other.position);
    play.scene.actors.face(&other.id, hero);
    talk::begin(content, play, Partner::Npc(npc), false);
}

fn reach(content: &Content, play: &mut Play, user: &ActorId, id: &ObjectId) {
    let Some(position) = play.scene.actors.get(user).map(|actor| actor.position) else { return };
    let Ok(object) = play.scene.object(id).cloned() else { return };
    if Shape::rect(object.footprint).distance_to(position) > REACH {
        return play.outbox.narrate(message::out_of_reach(object.label(&content.campaign)));
    }
    play.scene.actors.face(user, object.footprint.centre());
    if object.kind == SceneObjectKind::Trap {
        traps::disarm(content, play, &object);
    } else {
        objects::use_object(content, play, &object, None);
    }
}
