//! Shows what effects have done, and carries out those that need the scene.

use super::{
    arrival::{self, Entry},
    partner,
    parts::Play,
    party, presence,
    provoking::{provoke, summon},
};
use crate::{
    actor::ActorId,
    combat::{impacts, wounds},
    content::Content,
    event::Event,
    log::{LogLine, Voice},
    message,
    refusal::Refusal,
    rules::{
        checks,
        effects::{self, Outcome},
        wording,
    },
    scene::{Scene, SceneUse},
};
use rushlight_content::{Effect, Message, language::text_id};

/// Makes `effects` happen or, if they cannot, says why in the log.
pub(crate) fn cause(content: &Content, play: &mut Play, effects: &[Effect]) {
    if let Err(refusal) = attempt(content, play, effects) {
        play.outbox.narrate(match refusal {
            Refusal::Needs(lack) => message::effects_need(lack),
            other => other.message(),
        });
    }
}

/// Makes `effects` happen, or changes nothing.
pub(super) fn attempt(
    content: &Content,
    play: &mut Play,
    effects: &[Effect],
) -> Result<(), Refusal> {
    check_teleports(content, play, effects)?;
    let outcome = effects::apply(content.rules(), &mut play.state.story, effects);
    carry_out(content, play, outcome.map_err(Refusal::Needs)?);
    Ok(())
}

/// Refuses effects that would take the party to a scene which cannot be played. The story's own rules
/// know nothing of scenes, so this is asked first.
pub(super) fn check_teleports(
    content: &Content,
    play: &Play,
    effects: &[Effect],
) -> Result<(), Refusal> {
    let may_teleport = |effect: &Effect| {
        matches!(
            effect,
            Effect::Teleport(_)
                | Effect::If(..)
                | Effect::Chance(..)
                | Effect::OneOf(_)
                | Effect::Quest(..)
                | Effect::SetQuest(..)
                | Effect::Custom(_)
        )
    };
    if !effects.iter().any(may_teleport) {
        return Ok(());
    }
    for effect in effects::force(content.rules(), &mut play.state.story.clone(), effects).happened {
        if let Effect::Teleport(region) = effect {
            let host = content.campaign.host_of(&region);
            Scene::new(content, &play.state, host, SceneUse::Survey).map_err(Refusal::NoScene)?;
        }
    }
    Ok(())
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
    let partner = partner::name(&play.activity);
    show(content, play, outcome, victim, &partner);
}

/// Does as [`carry_out`] does, but the conversation outlasts a teleport or the start of a fight.
pub(super) fn carry_out_and_talk_on(content: &Content, play: &mut Play, outcome: Outcome) {
    let partner = partner::name(&play.activity);
    let conversation = play.activity.conversation().cloned();
    play.activity.set_conversation(None);
    show(content, play, outcome, None, &partner);
    play.activity.set_conversation(conversation);
}

fn show(
    content: &Content,
    play: &mut Play,
    outcome: Outcome,
    victim: Option<&ActorId>,
    partner: &Message,
) {
    for effect in outcome.happened {
        if let Some(news) =
            wording::describe(&content.campaign, &play.state.story, &effect, partner)
        {
            play.outbox.narrate(news);
        }
        change_scene(content, play, &effect, victim);
        play.outbox.report(Event::Happened(effect));
    }
    presence::refresh(content, play);
    let story = &play.state.story;
    let level = story.level(&content.campaign);
    let party = play.state.party.members();
    if party.iter().all(|member| outcome.new_levels.get(member) == Some(&level)) {
        play.outbox.narrate(message::reached_level(level));
    } else {
        for (member, &level) in &outcome.new_levels {
            play.outbox.narrate(message::reached_own_level(
                story.name_of(&content.campaign, member),
                level,
            ));
        }
    }
    play.outbox.events.extend(outcome.new_levels.into_keys().map(Event::LevelledUp));
}

/// Shows the checks that have been rolled since this was last done.
pub(super) fn tell_rolls(content: &Content, play: &mut Play) {
    for (rolled, line) in checks::take_rolls(&content.campaign, &mut play.state.story) {
        play.outbox.narrate(line);
        play.outbox.report(Event::Checked {
            passed: rolled.margin() >= 0,
            actor: rolled.actor,
            skill: rolled.skill,
        });
    }
}

/// Refuses an item whose use would let time pass in the middle of a fight.
pub(super) fn check_time(
    content: &Content,
    play: &Play,
    effects: &[Effect],
) -> Result<(), Refusal> {
    let takes_time =
        |effect: &Effect| matches!(effect, Effect::Wait(_) | Effect::WaitUntil(_) | Effect::Rest);
    if play.encounter.is_on()
        && effects::force(content.rules(), &mut play.state.story.clone(), effects)
            .happened
            .iter()
            .any(takes_time)
    {
        return Err(Refusal::NoWay(message::no_time_in_fight()));
    }
    Ok(())
}

/// Follows a change in what blocks feet or sight.
pub(crate) fn rebuild_ground(content: &Content, play: &mut Play) {
    play.scene.rebuild_ground(&play.state.story);
    party::look_around(content, play);
}

fn change_scene(content: &Content, play: &mut Play, effect: &Effect, victim: Option<&ActorId>) {
    match effect {
        Effect::Dismiss(npc) => {
            play.encounter.stances.remove(&npc.into());
            arrival::populate(content, play, play.hero().position);
        }
        Effect::Recruit(npc) => {
            arrival::populate(content, play, play.hero().position);
            party::fetch_if_walled_off(content, play, &npc.into());
        }
        Effect::Take(_) | Effect::TakeItems(..) | Effect::TakeUpTo(..) => {
            arrival::populate(content, play, play.hero().position);
        }
        Effect::Open(_) | Effect::Shut(_) => rebuild_ground(content, play),
        Effect::Unlock(connection) => {
            play.outbox.report(Event::ConnectionUnlocked(connection.clone()))
        }
        Effect::Fight(npc) => {
            // An earlier effect of the same list may have made them present.
            if play.scene.absent.contains(&npc.into()) {
                arrival::populate(content, play, play.hero().position);
            }
            summon(content, play, npc);
            provoke(content, play, &npc.into());
        }
        Effect::Hurt(roll) => {
            let victim = victim.unwrap_or(play.state.party.leader()).clone();
            wounds::hurt(&mut play.arena(content), &victim, *roll);
        }
        Effect::Heal(roll) => wounds::heal_party(&mut play.arena(content), *roll),
        Effect::Inflict(status, seconds) => {
            let victim = victim.unwrap_or(play.state.party.leader()).clone();
            impacts::inflict(&mut play.arena(content), &victim, &victim, status, *seconds);
        }
        Effect::Rest => {
            play.encounter.stances.values_mut().for_each(|stance| stance.cooldowns.clear())
        }
        Effect::Shop(npc) => play.activity.set_shop(Some(npc.clone())),
        Effect::Teleport(region) => {
            if let Err(refusal) = arrival::enter(content, play, region, Entry::Usual) {
                play.outbox.narrate(refusal.message());
            }
        }
        Effect::Remark(npc, text) => {
            let actor = ActorId::from(npc);
            if let Some(speaker) = play.scene.actors.get(&actor) {
                let id = text_id::said(text);
                let text =
                    wording::fill(&content.campaign, &play.state.story, id, text, &speaker.name);
                play.outbox.log.add(LogLine::new(Voice::Other(speaker.name.clone()), text.clone()));
                play.outbox.report(Event::Remarked { actor, text });
            }
        }
        Effect::Talk(dialogue) if play.state.pending_talks.contains(dialogue) => {}
        Effect::Talk(dialogue) => play.state.pending_talks.push(dialogue.clone()),
        Effect::Move(npc, _)
        | Effect::MoveTo(npc, ..)
        | Effect::Remove(npc)
        | Effect::Restore(npc) => {
            // Their plan was made for where they were.
            play.scene.plans.remove(&npc.into());
            play.state.lives.remove(&npc.into());
            play.scene.summoned.remove(npc);
            arrival::populate(content, play, play.hero().position);
        }
        // These change only the story, which the scene follows afterwards.
        Effect::Spawn(..)
        | Effect::If(..)
        | Effect::Chance(..)
        | Effect::OneOf(_)
        | Effect::Script(_)
        | Effect::Set(_)
        | Effect::Clear(_)
        | Effect::Add(..)
        | Effect::SetCounter(..)
        | Effect::Give(_)
        | Effect::GiveItems(..)
        | Effect::Earn(_)
        | Effect::Pay(_)
        | Effect::PayUpTo(_)
        | Effect::SetQuest(..)
        | Effect::Quest(..)
        | Effect::Experience(_)
        | Effect::ExperienceFor(..)
        | Effect::Approve(..)
        | Effect::Teach(..)
        | Effect::Cure(_)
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
