//! Fights, as the player orders them and as they go on.

use super::{effects, parts::Play, party, provoking::provoke};
use crate::{
    actor::ActorId,
    combat::{Aim, Order, STEP_TICKS, orders, sides, strikes, turns, upkeep, wounds},
    content::Content,
    npc::residents,
    refusal::Refusal,
};
use rushlight_content::{AbilityId, ItemId};
use std::mem;

/// Sends those selected after an enemy.
pub(super) fn attack(content: &Content, play: &mut Play, target: ActorId) -> Result<(), Refusal> {
    for id in play.state.party.selected().to_vec() {
        orders::give(&mut play.arena(content), &id, Order::Attack(target.clone()))?;
    }
    play.activity.break_off(&mut play.outbox);
    Ok(())
}

/// Has a party member get within reach and use an ability: their own, or that of an item in the pack.
pub(super) fn use_ability(
    content: &Content,
    play: &mut Play,
    user: &ActorId,
    (ability, item): (AbilityId, Option<ItemId>),
    picked: Option<Aim>,
) -> Result<(), Refusal> {
    let mut arena = play.arena(content);
    let aim = orders::aim(&arena, user, &ability, picked)?;
    orders::give(&mut arena, user, Order::Use { ability, aim, item })?;
    play.activity.break_off(&mut play.outbox);
    Ok(())
}

/// At each step: changes sides, runs the timers, gives each fighter their turn, and lets wounds heal.
pub(super) fn tick(content: &Content, play: &mut Play) {
    if play.state.ticks.is_multiple_of(STEP_TICKS) {
        step(content, play);
    }
    wounds::heal_with_time(&mut play.arena(content));
}

pub(super) fn tick_missiles(content: &Content, play: &mut Play) {
    strikes::fly_missiles(&mut play.arena(content));
    answer_news(content, play);
}

fn step(content: &Content, play: &mut Play) {
    sides::drop_absent_foes(&mut play.arena(content));
    let is_talking = play.activity.is_talking();
    if !is_talking {
        for creature in sides::creatures_that_notice(&play.arena(content)) {
            provoke(content, play, &creature);
        }
    }
    upkeep::run(&mut play.arena(content), is_talking);
    // A fight that begins in a conversation waits for its last word.
    if !(is_talking && play.encounter.is_on()) {
        turns::take_all(&mut play.arena(content));
    }
    answer_news(content, play);
    send_guards_home(content, play);
}

/// A guard who was brought here for a fight leaves once they are out of it, since they have no post here.
fn send_guards_home(content: &Content, play: &mut Play) {
    let count = play.scene.summoned.len();
    play.scene.summoned.retain(|npc| {
        let id = ActorId::from(npc);
        content.campaign.npc(npc).is_some_and(|npc| npc.guard.is_none())
            || play.encounter.foes.contains(&id)
            || play.state.story.roster.was_defeated(&id)
    });
    if play.scene.summoned.len() < count {
        residents::sync(content.rules(), &mut play.state, &mut play.scene);
    }
}

/// Does what a fight's beginning, its spoils and its end mean for the rest of the game.
fn answer_news(content: &Content, play: &mut Play) {
    let news = mem::take(&mut play.encounter.news);
    if news.has_begun {
        party::interrupt(play);
        play.watched = None;
    }
    for spoils in news.spoils {
        effects::cause(content, play, &spoils);
    }
    if news.is_won {
        let regions = play.view(content).surroundings();
        for on_victory in Vec::from_iter(regions.map(|region| region.on_victory.clone())) {
            effects::cause(content, play, &on_victory);
        }
    }
}
