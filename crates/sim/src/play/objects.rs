//! Using the scene's objects, and walking into its triggers.

use super::{effects, partner, parts::Play, party, talk};
use crate::{
    activity::Partner,
    actor::ActorId,
    content::Content,
    event::Event,
    layout::{SceneObject, SceneObjectKind},
    message,
    refusal::Refusal,
    rules::objects,
    scene::Scene,
};
use rushlight_content::{Effect, ObjectId};

/// Uses an object, or says in the log why it cannot be used. A trap harms its `victim`.
pub(super) fn use_object(
    content: &Content,
    play: &mut Play,
    object: &SceneObject,
    victim: Option<&ActorId>,
) {
    let usage = objects::usage(&content.campaign, &play.scene.region, object);
    let is_spent = !usage.repeats && play.state.story.used.contains(&usage.key);
    // A trap is spent whatever comes of it.
    if !is_spent
        && victim.is_none()
        && let Err(refusal) = effects::check_teleports(content, play, &usage.effects)
    {
        return play.outbox.narrate(refusal.message());
    }
    let used =
        objects::use_object(content.rules(), &mut play.state.story, &play.scene.region, object);
    effects::tell_rolls(content, play);
    let used = match used {
        Ok(used) => used,
        Err(reason) => return play.outbox.narrate(reason),
    };
    if let Some(is_open) = used.became_open {
        show_change(content, play, &object.id, is_open);
    }
    let Some(outcome) = used.outcome else { return };
    let serial = play.scene.serial;
    effects::carry_out_on(content, play, outcome, victim);
    if used.has_failed {
        return;
    }
    let partner = Partner::Object(object.id.clone());
    if play.scene.serial == serial
        && partner::own_dialogue(&content.campaign, &play.scene, &partner).is_some()
    {
        party::halt(play);
        talk::begin(content, play, partner, false);
    } else if usage.effects.is_empty() && object.kind == SceneObjectKind::Chest {
        play.outbox.narrate(message::chest_empty());
    }
}

/// Opens or shuts an object without using it.
pub(super) fn set_open(
    content: &Content,
    play: &mut Play,
    id: &ObjectId,
    is_open: bool,
) -> Result<(), Refusal> {
    if objects::set_open(&mut play.state.story, &play.scene.region, play.scene.object(id)?, is_open)
    {
        show_change(content, play, id, is_open);
    }
    Ok(())
}

/// The nearest pickup that has this id, or that gives the item with this id.
pub(super) fn find_pickup(content: &Content, play: &Play, id: &str) -> Result<ObjectId, Refusal> {
    let gives_it = |effect: &Effect| matches!(effect, Effect::Give(item) | Effect::GiveItems(item, _) if item.as_str() == id);
    let is_wanted = |object: &&SceneObject| {
        let effects = objects::usage(&content.campaign, &play.scene.region, object).effects;
        object.kind == SceneObjectKind::Pickup
            && (object.id.as_str() == id || effects.iter().any(gives_it))
    };
    let distance =
        |object: &SceneObject| object.footprint.centre().distance(play.leader().position);
    let pickups = play.view(content).clickable_objects().filter(is_wanted);
    match pickups.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        Some(nearest) => Ok(nearest.id.clone()),
        None => Err(Refusal::NothingHere(id.into())),
    }
}

/// A trigger works when one of the party is inside it and its condition holds, and that was not so before.
pub(super) fn tick_triggers(content: &Content, play: &mut Play) {
    if play.activity.is_talking() {
        return;
    }
    let Play { state, scene, .. } = play;
    let is_pressed = |object: &&SceneObject| {
        object.kind == SceneObjectKind::Trigger
            && scene.layout.has(&object.node)
            && scene
                .actors
                .among(state.party.members())
                .any(|member| object.covers(member.position))
            && objects::is_allowed(content.rules(), &state.story, object)
    };
    let pressed = Vec::from_iter(scene.layout.objects.iter().filter(is_pressed).cloned());
    if let Some(trigger) = newly_pressed(scene, SceneObjectKind::Trigger, pressed) {
        use_object(content, play, &trigger, None);
    }
}

/// Takes all the objects of one kind that are pressed now, and returns the first that was not before.
pub(super) fn newly_pressed(
    scene: &mut Scene,
    kind: SceneObjectKind,
    pressed: Vec<SceneObject>,
) -> Option<SceneObject> {
    let others = scene.layout.objects.iter().filter(|object| object.kind != kind);
    scene.pressed_triggers.retain(|id| others.clone().chain(&pressed).any(|kept| kept.id == *id));
    let fresh = pressed.into_iter().find(|object| !scene.pressed_triggers.contains(&object.id))?;
    scene.pressed_triggers.push(fresh.id.clone());
    Some(fresh)
}

fn show_change(content: &Content, play: &mut Play, id: &ObjectId, is_open: bool) {
    effects::rebuild_ground(content, play);
    play.outbox.report(if is_open { Event::Opened(id.clone()) } else { Event::Shut(id.clone()) });
}
