//! Finding traps, disarming them and walking into them.

use super::{effects, objects, parts::Play, party};
use crate::{
    actor::Actor, combat::fighters::fighter, content::Content, event::Event, fog::Visibility,
    layout::SceneObject, message,
};
use rushlight_content::Effect;
use rushlight_nav::Shape;

/// An attempt to disarm that fails by more than this springs the trap.
const FUMBLE: i32 = 9;
/// The experience that disarming a trap gives.
const EXPERIENCE: u32 = 10;

/// Tries to find each hidden trap near the party.
pub(super) fn find(content: &Content, play: &mut Play) {
    let range = content.campaign.settings().behaviour.trap_range;
    let view = play.view(content);
    let can_be_found = |trap: &&SceneObject| {
        let is_near =
            |member: &Actor| Shape::rect(trap.footprint).distance_to(member.position) <= range;
        // A trap in the dark is not given away.
        let is_lit = view.visibility(trap.footprint.centre()) != Visibility::Unexplored;
        view.is_set(trap) && !view.is_found(trap) && view.party().any(is_near) && is_lit
    };
    let mut found = Vec::from_iter(view.traps().filter(can_be_found).cloned());
    found.retain(|trap| attempt(content, play, trap.find_difficulty).1 >= 0);
    if found.is_empty() {
        play.outbox.narrate(message::no_traps_found());
    }
    for trap in found {
        play.state.story.found_traps.insert(trap.key(&play.scene.region));
        play.outbox.narrate(message::trap_found(&trap.name));
        play.outbox.report(Event::TrapFound(trap.id));
    }
}

pub(super) fn disarm(content: &Content, play: &mut Play, trap: &SceneObject) {
    let (expert, margin) = attempt(content, play, trap.disarm_difficulty);
    if margin >= 0 {
        play.outbox.narrate(message::trap_disarmed(&expert.name));
        play.state.story.used.insert(trap.key(&play.scene.region));
        play.outbox.report(Event::TrapDisarmed(trap.id.clone()));
        return effects::cause(content, play, &[Effect::Experience(EXPERIENCE)]);
    }
    play.outbox.narrate(message::trap_not_disarmed(&expert.name));
    if margin < -FUMBLE {
        spring(content, play, trap, &expert);
    }
}

/// Springs the first trap that is set and has one of the party in it.
pub(super) fn tick(content: &Content, play: &mut Play) {
    let view = play.view(content);
    let sprung = view.traps().find_map(|trap| {
        let victim = view.party().find(|member| trap.covers(member.position))?;
        if view.is_set(trap) { Some((trap.clone(), victim.clone())) } else { None }
    });
    if let Some((trap, victim)) = sprung {
        spring(content, play, &trap, &victim);
    }
}

fn spring(content: &Content, play: &mut Play, trap: &SceneObject, victim: &Actor) {
    play.state.story.found_traps.insert(trap.key(&play.scene.region));
    play.outbox.narrate(message::trap_sprung(&victim.name, &trap.name));
    play.outbox.report(Event::TrapSprung(trap.id.clone()));
    party::halt(play);
    objects::use_object(content, play, trap, Some(&victim.id));
}

/// The best of the party tries. Returns who that is, and by how much they succeed.
fn attempt(content: &Content, play: &mut Play, difficulty: i32) -> (Actor, i32) {
    let view = play.view(content);
    let able = view.party().filter(|member| !view.is_down(&member.id));
    let fighters = able.filter_map(|member| {
        Some((member.clone(), fighter(&content.campaign, &play.state, member)?))
    });
    let Some((expert, fighter)) = fighters.max_by_key(|(_, fighter)| fighter.stats.traps) else {
        return (play.hero().clone(), -1);
    };
    let dice = &mut play.state.dice;
    (expert, content.customs.combat().trap(&fighter, difficulty, &mut |roll| dice.roll(roll)))
}
