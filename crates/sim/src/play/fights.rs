//! Fights, as the player orders them and as they go on.

use super::{effects, parts::Play, provoking::provoke};
use crate::{
    actor::ActorId,
    combat::{Order, Strike, ai, sides, strikes, turns, wounds},
    content::Content,
    event::Event,
    refusal::Refusal,
};
use rushlight_content::{Kind, Name, SpellId};

/// Sends those selected after an enemy.
pub(super) fn attack(content: &Content, play: &mut Play, target: ActorId) -> Result<(), Refusal> {
    require_enemy(content, play, &target)?;
    play.activity.break_off(&mut play.outbox);
    for id in play.state.party.selected().to_vec() {
        turns::give_order(
            &mut play.arena(content),
            &id,
            Order { target: target.clone(), spell: None },
        );
    }
    Ok(())
}

/// Has a party member get within reach and cast a spell.
pub(super) fn cast(
    content: &Content,
    play: &mut Play,
    caster: ActorId,
    id: SpellId,
    target: ActorId,
) -> Result<(), Refusal> {
    let campaign = &content.campaign;
    campaign.require(&Name::new(Kind::Spell, &id)).map_err(Refusal::Unknown)?;
    if !play.state.party.has(&caster) {
        return Err(Refusal::NotInParty(caster));
    }
    let is_ready = caster.record(campaign).is_some_and(|record| record.stats.spells.contains(&id))
        && play.encounter.recharge(&caster, &id) == 0.0
        && !play.state.story.roster.is_down(&caster);
    if !is_ready {
        return Err(Refusal::NotReady(id));
    }
    if !campaign.spell(&id).is_some_and(|spell| spell.heals) {
        require_enemy(content, play, &target)?;
    } else if !play.state.party.has(&target) {
        return Err(Refusal::NotInParty(target));
    }
    play.activity.break_off(&mut play.outbox);
    turns::give_order(&mut play.arena(content), &caster, Order { target, spell: Some(id) });
    Ok(())
}

/// Changes sides, gives each fighter their turn, and lets wounds heal.
pub(super) fn tick(content: &Content, play: &mut Play) {
    if play.state.ticks.is_multiple_of(turns::RENEWAL_TICKS) {
        let is_talking = play.activity.is_talking();
        let mut arena = play.arena(content);
        let noticing = if is_talking { Vec::new() } else { sides::creatures_that_notice(&arena) };
        sides::drop_lost_foes(&mut arena);
        for creature in noticing {
            provoke(content, play, &creature);
        }
    }
    // A fight that begins in a conversation waits for its last word.
    if play.activity.is_talking() && play.encounter.is_on() {
        return;
    }
    turns::run_timers(&mut play.arena(content));
    for id in Vec::from_iter(play.state.party.members().iter().chain(&play.encounter.foes).cloned())
    {
        take_turn(content, play, &id);
    }
    wounds::heal_with_time(&mut play.arena(content));
}

pub(super) fn tick_missiles(content: &Content, play: &mut Play) {
    for missile in strikes::fly_missiles(&mut play.arena(content)) {
        play.outbox.report(Event::Landed { missile: missile.look, at: missile.target });
        if let Some(strike) = missile.strike {
            land(content, play, &strike);
        }
    }
}

fn take_turn(content: &Content, play: &mut Play, id: &ActorId) {
    let mut arena = play.arena(content);
    let Some(actor) = arena.scene.actors.get(id) else { return };
    if arena.state.story.roster.is_down(id) {
        return;
    }
    let Some(order) = ai::choose_order(&arena, actor) else {
        return turns::stand_down(&mut arena, id);
    };
    if let Some(strike) = turns::follow(&mut arena, id, order)
        && let Some(strike) = strikes::launch(&mut arena, strike)
    {
        land(content, play, &strike);
    }
}

fn land(content: &Content, play: &mut Play, strike: &Strike) {
    let Some(impact) = strikes::roll(&content.campaign, &mut play.arena(content), strike) else {
        return;
    };
    for target in &impact.targets {
        provoke(content, play, target);
    }
    let was_on = play.encounter.is_on();
    for target in &impact.targets {
        for spoils in strikes::hit(&mut play.arena(content), &impact, target) {
            effects::cause(content, play, &spoils);
        }
    }
    // Only a blow that fells the last foe ends a fight here.
    if was_on && !play.encounter.is_on() {
        for region in Vec::from_iter(
            play.view(content).surroundings().map(|region| region.on_victory.clone()),
        ) {
            effects::cause(content, play, &region);
        }
    }
}

fn require_enemy(content: &Content, play: &Play, id: &ActorId) -> Result<(), Refusal> {
    play.scene.actors.find(id)?;
    if play.view(content).is_enemy(id) { Ok(()) } else { Err(Refusal::NotAnEnemy(id.clone())) }
}
