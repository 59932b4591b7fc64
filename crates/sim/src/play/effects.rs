//! Shows what effects have done, and carries out those that need the scene.

use super::{
    arrival::{self, Entry},
    partner,
    parts::Play,
    party,
    provoking::provoke,
};
use crate::{
    actor::ActorId,
    combat::wounds,
    content::Content,
    event::Event,
    message,
    rules::{
        effects::{self, Outcome},
        wording,
    },
};
use rushlight_content::Effect;

/// Makes `effects` happen or, if they cannot, says why in the log.
pub(crate) fn cause(content: &Content, play: &mut Play, effects: &[Effect]) {
    match effects::apply(content.rules(), &mut play.state.story, effects) {
        Ok(outcome) => carry_out(content, play, outcome),
        Err(reason) => play.outbox.narrate(reason),
    }
}

/// Carries out in the scene what has happened in the story. Any harm is to the leader.
pub(super) fn carry_out(content: &Content, play: &mut Play, outcome: Outcome) {
    carry_out_on(content, play, outcome, None);
}

/// Does as [`carry_out`] does, but any harm is to `victim` if there is one.
pub(super) fn carry_out_on(
    content: &Content,
    play: &mut Play,
    outcome: Outcome,
    victim: Option<&ActorId>,
) {
    let partner = partner::name(&content.campaign, &play.scene, &play.activity);
    for effect in outcome.happened {
        if let Some(news) =
            wording::describe(&content.campaign, &play.state.story, &effect, &partner)
        {
            play.outbox.narrate(news);
        }
        change_scene(content, play, &effect, victim);
        play.outbox.report(Event::Happened(effect));
    }
    if let Some(level) = outcome.new_level {
        play.outbox.narrate(message::reached_level(level));
    }
}

/// Follows a change in what blocks feet or sight.
pub(crate) fn rebuild_ground(content: &Content, play: &mut Play) {
    play.scene.rebuild_ground(&play.state.story);
    party::look_around(content, play);
}

fn change_scene(content: &Content, play: &mut Play, effect: &Effect, victim: Option<&ActorId>) {
    match effect {
        Effect::Recruit(_) | Effect::Dismiss(_) | Effect::Take(_) | Effect::TakeItems(..) => {
            arrival::populate(content, play, play.hero().position);
        }
        Effect::Open(_) | Effect::Shut(_) => rebuild_ground(content, play),
        Effect::Unlock(connection) => {
            play.outbox.report(Event::ConnectionUnlocked(connection.clone()))
        }
        Effect::Fight(npc) => provoke(content, play, &npc.into()),
        Effect::Hurt(roll) => {
            let victim = victim.unwrap_or(play.state.party.leader()).clone();
            wounds::hurt(&mut play.arena(content), &victim, *roll);
        }
        Effect::Heal(roll) => wounds::heal_party(&mut play.arena(content), *roll),
        Effect::Shop(npc) => play.activity.set_shop(Some(npc.clone())),
        Effect::Teleport(region) => {
            if let Err(refusal) = arrival::enter(content, play, region, Entry::Usual) {
                play.outbox.narrate(refusal.message());
            }
        }
        // These change only the story.
        Effect::Set(_)
        | Effect::Clear(_)
        | Effect::Add(..)
        | Effect::SetCounter(..)
        | Effect::Give(_)
        | Effect::GiveItems(..)
        | Effect::Earn(_)
        | Effect::Pay(_)
        | Effect::Quest(..)
        | Effect::Experience(_)
        | Effect::Level(_)
        | Effect::Reputation(..)
        | Effect::Learn(_)
        | Effect::Forget(_)
        | Effect::Wait(_)
        | Effect::WaitUntil(_)
        | Effect::Visit(_)
        | Effect::Lock(_)
        | Effect::Connect(_)
        | Effect::Disconnect(_)
        | Effect::Alarm(_)
        | Effect::Say(_)
        | Effect::End(_)
        | Effect::Custom(_) => {}
    }
}
