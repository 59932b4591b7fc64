//! Carries out a cutscene's directions.
//!
//! Walkers follow their paths exactly, and nothing else in the scene moves. So one long step of time
//! ends in the same state as many short ones, and that is how a cutscene is skipped.

use super::{parts::Play, party};
use crate::{
    actor::ActorId, content::Content, event::Event, message, staging::Staging, state::Posture,
};
use rushlight_content::{Direction, Message, Pose};
use rushlight_nav::Vec2;

/// In pixels a second.
const PACE: f32 = 130.0;
/// How near one actor walks to another, in pixels.
const TALKING_DISTANCE: f32 = 64.0;
const GESTURE_SECONDS: f32 = 0.7;
const CAMERA_SECONDS: f32 = 0.9;

/// Stops everyone where they are, for a cutscene to begin.
pub(super) fn hold_still(play: &mut Play) {
    party::halt(play);
    for actor in Vec::from_iter(play.scene.actors.iter().cloned()) {
        play.scene.actors.carry(&actor.id, actor.position, Vec2::ZERO, actor.facing);
    }
}

/// Where an actor or a marker is.
pub(crate) fn find(play: &Play, target: &str) -> Option<Vec2> {
    let actor = play.scene.actors.get(&target.into()).map(|actor| actor.position);
    actor.or_else(|| play.scene.layout.markers.get(target).copied())
}

/// Begins one direction. One that names something which is not here is said in the log, and passed over.
pub(super) fn begin(play: &mut Play, staging: &mut Staging, direction: &Direction) {
    let (actor, target) = match direction {
        Direction::Walk(actor, target) | Direction::Face(actor, target) => {
            (Some(actor.as_str()), Some(target.as_str()))
        }
        Direction::Gesture(actor, _) => (Some(actor.as_str()), None),
        Direction::Camera(target) => (None, Some(target.as_str())),
        _ => (None, None),
    };
    if let Some(missing) = actor.into_iter().chain(target).find(|name| find(play, name).is_none()) {
        return play.outbox.narrate(message::not_on_stage(Message::plain(missing)));
    }
    let id = ActorId::from(actor.unwrap_or_default());
    let place = target.and_then(|target| find(play, target)).unwrap_or_default();
    let mut seconds = 0.0;
    match direction {
        Direction::Walk(_, target) => {
            let Some(from) = play.scene.actors.get(&id).map(|actor| actor.position) else { return };
            let is_taken = play.scene.actors.get(&target.as_str().into()).is_some();
            let goal = if is_taken { place.move_towards(from, TALKING_DISTANCE) } else { place };
            let radius = play.scene.actors.body_radius(&id);
            staging.walks.retain(|(walker, _)| *walker != id);
            let corners = play.scene.actors.map.find_path(from, goal, radius).points;
            staging.walks.push((id, [vec![from], corners].concat()));
        }
        Direction::Face(..) => play.scene.actors.face(&id, place),
        Direction::Gesture(_, pose) => {
            seconds = GESTURE_SECONDS;
            let posture = &mut play.state.story.roster.get_mut(&id).posture;
            match pose {
                Pose::Swing => play.outbox.report(Event::Swung(id)),
                // Only hit points bring back someone who has really fallen.
                _ if *posture == Posture::Fallen => {}
                Pose::Fall => *posture = Posture::Lying,
                Pose::Rise => *posture = Posture::Standing,
            }
        }
        Direction::Camera(target) => {
            staging.camera = Some(target.clone());
            seconds = CAMERA_SECONDS;
        }
        Direction::FadeOut(length) => (staging.fading_to, staging.fade_seconds) = (1.0, *length),
        Direction::FadeIn(length) => {
            staging.darkness = 1.0;
            (staging.fading_to, staging.fade_seconds) = (0.0, *length);
        }
        Direction::Wait(length) => seconds = *length,
        Direction::Picture(picture) => staging.picture = Some(picture.clone()),
        Direction::HidePicture => staging.picture = None,
        Direction::Sound(sound) => play.outbox.report(Event::Sounded(sound.clone())),
        Direction::Music(music) => play.scene.music = Some(music.clone()),
    }
    staging.wait_seconds = staging.wait_seconds.max(seconds);
}

/// Moves the directions on, and says whether they have all finished.
pub(super) fn advance(
    content: &Content,
    play: &mut Play,
    staging: &mut Staging,
    seconds: f32,
) -> bool {
    if seconds >= staging.fade_seconds {
        staging.darkness = staging.fading_to;
    } else {
        staging.darkness += (staging.fading_to - staging.darkness) * seconds / staging.fade_seconds;
    }
    staging.fade_seconds = (staging.fade_seconds - seconds).max(0.0);
    staging.wait_seconds = (staging.wait_seconds - seconds).max(0.0);
    staging.walks.retain_mut(|(id, corners)| walk(play, id, corners, PACE * seconds));
    let has_finished =
        staging.walks.is_empty() && staging.fade_seconds == 0.0 && staging.wait_seconds == 0.0;
    if has_finished {
        party::look_around(content, play);
    }
    has_finished
}

/// Moves an actor `distance` along its corners, and says whether it has further to go.
/// The first corner is the one that it has last passed.
fn walk(play: &mut Play, id: &ActorId, corners: &mut Vec<Vec2>, mut distance: f32) -> bool {
    let Some(actor) = play.scene.actors.get(id) else { return false };
    let mut position = actor.position;
    let mut facing = actor.facing;
    while let [from, to, ..] = corners[..] {
        facing = (to - from).normalize_or(facing);
        if position.distance(to) > distance {
            position = position.move_towards(to, distance);
            break;
        }
        distance -= position.distance(to);
        position = to;
        corners.remove(0);
    }
    let goes_on = corners.len() > 1;
    play.scene.actors.carry(id, position, if goes_on { facing * PACE } else { Vec2::ZERO }, facing);
    if let Some(life) = play.state.lives.get_mut(id) {
        life.position = position;
        life.heading = facing;
        life.is_astray = true;
    }
    goes_on
}
