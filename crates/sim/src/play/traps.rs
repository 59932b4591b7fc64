//! Finding traps, disarming them and walking into them.

use super::{effects, objects, parts::Play, party};
use crate::{
    actor::{Actor, ActorId},
    content::Content,
    event::Event,
    fog::Visibility,
    layout::{SceneObject, SceneObjectKind},
    message,
    rules::{
        self, checks,
        objects::{DISARMING_EXPERIENCE, FUMBLE},
    },
};
use rushlight_content::Effect;
use rushlight_nav::Shape;

/// Tries to find each hidden trap near the party.
pub(super) fn find(content: &Content, play: &mut Play) {
    let campaign = &content.campaign;
    let range = campaign.settings().behaviour.trap_range;
    let view = play.view(content);
    let can_be_found = |trap: &&SceneObject| {
        let is_near =
            |member: &Actor| Shape::rect(trap.footprint).distance_to(member.position) <= range;
        // A trap in the dark is not given away.
        let is_lit = view.visibility(trap.footprint.centre()) != Visibility::Unexplored;
        view.is_set(trap) && !view.is_found(trap) && view.party().any(is_near) && is_lit
    };
    let mut found = Vec::from_iter(view.traps().filter(can_be_found).cloned());
    let story = &mut play.state.story;
    found.retain(|trap| {
        let check = rules::objects::finding(campaign, &play.scene.region, trap);
        rules::objects::can_try(campaign, story, trap, &check)
            && checks::roll(content.rules(), story, check).margin() >= 0
    });
    // A roll that failed would give its trap away.
    story.checks.untold.retain(|rolled| rolled.margin() >= 0);
    effects::tell_rolls(content, play);
    if found.is_empty() {
        return play.outbox.narrate(message::no_traps_found());
    }
    for trap in found {
        play.state.story.found_traps.insert(trap.key(&play.scene.region));
        play.outbox.narrate(message::trap_found(trap.label(&content.campaign)));
        play.outbox.report(Event::TrapFound(trap.id));
    }
    effects::rebuild_ground(content, play);
}

pub(super) fn disarm(content: &Content, play: &mut Play, trap: &SceneObject) {
    let campaign = &content.campaign;
    let check = rules::objects::disarming(campaign, &play.scene.region, trap);
    if !rules::objects::can_try(campaign, &play.state.story, trap, &check) {
        return play.outbox.narrate(message::trap_beyond_party());
    }
    let rolled = checks::roll(content.rules(), &mut play.state.story, check);
    effects::tell_rolls(content, play);
    let expert = play.state.story.name_of(campaign, &rolled.actor);
    if rolled.margin() >= 0 {
        play.outbox.narrate(message::trap_disarmed(expert));
        play.state.story.used.insert(trap.key(&play.scene.region));
        play.outbox.report(Event::TrapDisarmed(trap.id.clone()));
        effects::rebuild_ground(content, play);
        effects::cause(content, play, &[Effect::Experience(DISARMING_EXPERIENCE)]);
        return effects::cause(content, play, rules::objects::on_disarming(campaign, trap));
    }
    play.outbox.narrate(message::trap_not_disarmed(expert));
    if rolled.margin() < -FUMBLE {
        spring(content, play, trap, &rolled.actor);
    }
    effects::cause(content, play, rules::objects::on_failure(campaign, trap));
}

/// Springs the first trap that is set and that one of the party has just stepped on. One whose check has failed is
/// still set, and is not rolled for again while they stand there.
pub(super) fn tick(content: &Content, play: &mut Play) {
    let victim = |play: &Play, trap: &SceneObject| {
        let victim = play.view(content).party().find(|member| trap.covers(member.position));
        victim.map(|member| member.id.clone())
    };
    let view = play.view(content);
    let pressed = view.traps().filter(|trap| victim(play, trap).is_some() && view.is_set(trap));
    let pressed = Vec::from_iter(pressed.cloned());
    if let Some(trap) = objects::newly_pressed(&mut play.scene, SceneObjectKind::Trap, pressed)
        && let Some(victim) = victim(play, &trap)
    {
        spring(content, play, &trap, &victim);
    }
}

fn spring(content: &Content, play: &mut Play, trap: &SceneObject, victim: &ActorId) {
    let key = trap.key(&play.scene.region);
    let was_known = !play.state.story.found_traps.insert(key.clone());
    let name = play.state.story.name_of(&content.campaign, victim);
    play.outbox.narrate(message::trap_sprung(name, trap.label(&content.campaign)));
    play.outbox.report(Event::TrapSprung(trap.id.clone()));
    party::halt(play);
    objects::use_object(content, play, trap, Some(victim));
    if was_known || !play.state.story.used.contains(&key) {
        effects::rebuild_ground(content, play);
    }
}
