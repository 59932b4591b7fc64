//! What the party does between fights: resting, sneaking, and changing who is in it.

use super::{arrival, effects, parts::Play, party, renewal};
use crate::{
    actor::Actor,
    combat::STEP_TICKS,
    content::Content,
    fog::Visibility,
    message,
    npc::guards,
    refusal::Refusal,
    rules::{self, companions, conditions, people, sneaking, wording},
};
use rushlight_content::{Effect, NpcId};

/// The check against a watcher is rolled this many pixels before they could see the party.
const FOREWARNING: f32 = 60.0;

/// Why the party cannot rest here and now, if it cannot.
pub(crate) fn why_no_rest(content: &Content, play: &Play) -> Option<Refusal> {
    let view = play.view(content);
    let range = content.campaign.settings().behaviour.join_range;
    let is_threat = |actor: &Actor| {
        view.is_fierce(&actor.id)
            && view.visibility(actor.position) == Visibility::InSight
            && view.party().any(|member| member.position.distance(actor.position) <= range)
    };
    if play.encounter.is_on() || view.actors().any(is_threat) {
        return Some(Refusal::NoWay(message::no_rest_near_foes()));
    }
    let (rules, story) = (content.rules(), &play.state.story);
    let unmet =
        conditions::unmet(rules, story, content.campaign.settings().rules.rest.when.as_ref());
    let lack = unmet.map(|unmet| wording::lack(rules, story, unmet));
    let lack = lack.or_else(|| {
        rules::effects::obstacle(rules, story, &rules::effects::of_resting(rules.campaign))
    });
    lack.map(|lack| Refusal::NoWay(message::rest_needs(lack)))
}

pub(super) fn rest(content: &Content, play: &mut Play) -> Result<(), Refusal> {
    if let Some(refusal) = why_no_rest(content, play) {
        return Err(refusal);
    }
    let all = rules::effects::of_resting(&content.campaign);
    effects::check_teleports(content, play, &all)?;
    party::interrupt(play);
    effects::attempt(content, play, &all)?;
    renewal::follow_day(content, play);
    Ok(())
}

pub(super) fn set_sneaking(content: &Content, play: &mut Play, is_on: bool) -> Result<(), Refusal> {
    if !sneaking::is_possible(&content.campaign) {
        return Err(Refusal::Misfit(message::no_sneaking()));
    } else if is_on && play.encounter.is_on() {
        return Err(Refusal::NoWay(message::no_time_in_fight()));
    }
    play.state.story.is_sneaking = is_on;
    Ok(())
}

/// Rolls against each guard and fierce creature that the sneaking party is about to come in sight of.
pub(super) fn tick_sneaking(content: &Content, play: &mut Play) {
    if !play.state.story.is_sneaking || !play.state.ticks.is_multiple_of(STEP_TICKS) {
        return;
    }
    let arena = play.arena(content);
    let behaviour = &content.campaign.settings().behaviour;
    let mut watchers = Vec::new();
    for actor in arena.scene.actors.iter() {
        let sight = if people::is_fierce(&content.campaign, &arena.state.story, &actor.id) {
            behaviour.creature_sight
        } else if guards::minds_the_party(arena.rules, arena.state, &actor.id) {
            guards::full_sight(&content.campaign, arena.state, &actor.id)
        } else {
            continue;
        };
        let mut party = arena.scene.actors.among(arena.state.party.members());
        if party.any(|member| {
            member.position.distance(actor.position) <= sight + FOREWARNING
                && arena.scene.fog.is_line_clear(member.position, actor.position)
        }) {
            watchers.push(actor.id.clone());
        }
    }
    for watcher in watchers {
        sneaking::roll(content.rules(), &mut play.state.story, &watcher);
    }
    effects::tell_rolls(content, play);
}

/// Sends one companion to wait and calls in another, or does either alone.
pub(super) fn swap(
    content: &Content,
    play: &mut Play,
    leaves: Option<NpcId>,
    joins: Option<NpcId>,
) -> Result<(), Refusal> {
    if play.encounter.is_on() {
        return Err(Refusal::NoWay(message::no_time_in_fight()));
    }
    companions::swap(&content.campaign, &mut play.state.story, leaves.as_ref(), joins.as_ref())?;
    let happened =
        leaves.map(Effect::Dismiss).into_iter().chain(joins.clone().map(Effect::Recruit));
    // Someone who waited far off in this same scene comes at once too.
    if let Some(npc) = &joins {
        play.scene.actors.remove(&npc.into());
    }
    arrival::populate(content, play, play.hero().position);
    effects::carry_out(
        content,
        play,
        rules::effects::Outcome { happened: happened.collect(), ..Default::default() },
    );
    Ok(())
}
