//! Following an order: closing in, getting ready, and striking.

use super::{
    ai,
    combatants::{self, Combatant},
    encounter::{Aim, Arena, Order, STEP_SECONDS, Strike},
    footwork, orders, sides, strikes,
};
use crate::{
    actor::Side,
    event::Event,
    measures::REACH,
    message,
    rules::{objects, statuses},
};
use rushlight_content::{
    Ability, AbilityId, AbilityTarget, ItemId, Kind, ObjectId, Restriction, name_of,
};
use rushlight_nav::Shape;

/// Gives everyone who is in the fight, or in the party, their turn.
pub(crate) fn take_all(arena: &mut Arena) {
    let field = combatants::everyone(arena);
    for me in &field {
        // They may have fallen or vanished earlier in this step.
        if arena.side(&me.id) == Some(me.side) && !arena.state.story.roster.is_down(&me.id) {
            footwork::set_pace(arena, me);
            take_turn(arena, &field, me);
        }
    }
}

fn take_turn<'a>(arena: &mut Arena<'a>, field: &[Combatant], me: &Combatant<'a>) {
    let is_restricted = |kind| {
        statuses::restricting(arena.rules.campaign, &arena.state.story, &me.id, kind).is_some()
    };
    let [is_held, is_stunned] = [Restriction::NoMoving, Restriction::NoActions].map(is_restricted);
    if is_held {
        arena.scene.actors.stop(&me.id);
    }
    if me.side == Side::Foes && sides::gives_up(arena, field, me) {
        return;
    }
    let is_fighting = arena.encounter.is_on();
    let stance = arena.encounter.stance_mut(&me.id);
    let time = STEP_SECONDS * me.fighter.tempo();
    stance.seconds = if is_fighting { stance.seconds + STEP_SECONDS } else { 0.0 };
    stance.recovering = if stance.recovering > 0.0 { stance.recovering - time } else { 0.0 };
    if let Some(left) = &mut stance.casting {
        *left -= time;
        return go_on_casting(arena, me);
    }
    if is_stunned {
        return;
    }
    let Some(choice) = ai::choose(arena, field, me) else { return stand_down(arena, me) };
    if follow(arena, field, me, choice.order.clone()) {
        ai::note_done(arena, me, &choice);
    }
}

/// Stops a fighter who was following an order.
fn stand_down(arena: &mut Arena, me: &Combatant) {
    if arena.encounter.order(&me.id).is_some() {
        arena.scene.actors.stop(&me.id);
        arena.encounter.cancel_order(&me.id);
    }
}

/// Follows `order` for one step, and says whether its deed has been begun.
fn follow(arena: &mut Arena, field: &[Combatant], me: &Combatant, order: Order) -> bool {
    let stance = arena.encounter.stance_mut(&me.id);
    stance.order = Some(order.clone());
    let is_rested = stance.recovering <= 0.0;
    let combat = arena.rules.customs.combat();
    match order {
        Order::Go(place) => {
            footwork::walk_to(arena, me, place);
            true
        }
        Order::Open(door) => open(arena, me, &door),
        Order::Attack(target) => {
            let aim = Aim::Actor(target);
            let Some(point) = aim.point(arena.scene) else { return false };
            let can_strike =
                footwork::close_in(arena, field, me, point, combat.reach(&me.fighter, None))
                    && is_rested;
            if can_strike {
                recover(arena, me, false);
                strikes::launch(
                    arena,
                    &me.fighter,
                    Strike { by: me.id.clone(), from: me.position, aim, ability: None },
                );
            }
            can_strike
        }
        Order::Use { ability: id, aim, item } => {
            let Some(ability) = arena.rules.campaign.ruleset().abilities().get(&id) else {
                return false;
            };
            let Some(point) = aim.point(arena.scene) else { return false };
            let reach =
                ability.range.unwrap_or_else(|| combat.reach(&me.fighter, ability.spell.as_ref()));
            let can_begin = footwork::close_in(arena, field, me, point, reach) && is_rested;
            if can_begin {
                begin(arena, me, (&id, ability), aim, item);
            }
            can_begin
        }
    }
}

fn begin(
    arena: &mut Arena,
    me: &Combatant,
    (id, ability): (&AbilityId, &Ability),
    aim: Aim,
    item: Option<ItemId>,
) {
    // An area passes over someone with a grudge unless they are in the fight.
    if let Aim::Actor(target) = &aim
        && arena.state.story.roster.has_grudge(target)
    {
        sides::provoke(arena, target);
    }
    if ability.casting == 0.0 {
        return release(arena, me, (id, ability), aim, item);
    }
    // An area that takes time stays where it was aimed, so that those in it can get out.
    let stays = ability.target == AbilityTarget::Foe && ability.area.is_some();
    let aim = aim.point(arena.scene).filter(|_| stays).map_or(aim, Aim::Ground);
    arena.scene.actors.stop(&me.id);
    arena.outbox.narrate(message::prepares(
        arena.name(&me.id),
        name_of(arena.rules.campaign, Kind::Ability, id),
    ));
    arena.outbox.report(Event::Casting { actor: me.id.clone(), ability: id.clone() });
    let stance = arena.encounter.stance_mut(&me.id);
    stance.order = Some(Order::Use { ability: id.clone(), aim, item });
    stance.casting = Some(ability.casting);
}

fn go_on_casting(arena: &mut Arena, me: &Combatant) {
    let stance = arena.encounter.stance_mut(&me.id);
    let is_ready = stance.casting.is_some_and(|left| left <= 0.0);
    let order = stance
        .order
        .clone()
        .filter(|order| orders::check(arena, &me.id, &me.fighter, order).is_ok());
    let Some(Order::Use { ability: id, aim, item }) = order else {
        return arena.encounter.cancel_order(&me.id);
    };
    if is_ready && let Some(ability) = arena.rules.campaign.ruleset().abilities().get(&id) {
        release(arena, me, (&id, ability), aim, item);
    }
}

/// Pays for an ability, and lets it go.
fn release(
    arena: &mut Arena,
    me: &Combatant,
    (id, ability): (&AbilityId, &Ability),
    aim: Aim,
    item: Option<ItemId>,
) {
    let story = &mut arena.state.story;
    for (resource, amount) in &ability.cost {
        *story.roster.get_mut(&me.id).spent.entry(resource.clone()).or_default() += *amount as f32;
    }
    if let Some(item) =
        item.filter(|item| arena.rules.campaign.item(item).is_some_and(|item| item.consumable))
    {
        story.add_items(&item, -1);
    }
    recover(arena, me, true);
    let stance = arena.encounter.stance_mut(&me.id);
    if ability.cooldown > 0.0 {
        stance.cooldowns.insert(id.clone(), ability.cooldown);
    }
    // Whoever was sent after a foe keeps at that foe.
    match &aim {
        Aim::Actor(target) if stance.is_ordered && ability.target == AbilityTarget::Foe => {
            stance.order = Some(Order::Attack(target.clone()));
            stance.casting = None;
        }
        _ => stance.drop_order(),
    }
    strikes::launch(
        arena,
        &me.fighter,
        Strike { by: me.id.clone(), from: me.position, aim, ability: Some(id.clone()) },
    );
}

fn recover(arena: &mut Arena, me: &Combatant, is_after_ability: bool) {
    let round =
        arena.rules.customs.combat().round(&me.fighter) * arena.state.dice.between(0.9..1.1);
    let stance = arena.encounter.stance_mut(&me.id);
    stance.recovering += round;
    stance.is_after_ability = is_after_ability;
}

fn open(arena: &mut Arena, me: &Combatant, id: &ObjectId) -> bool {
    let Ok(door) = arena.scene.object(id).cloned() else { return false };
    if Shape::rect(door.footprint).distance_to(me.position) > REACH {
        // A walk to a place that is blocked ends as near to it as can be.
        footwork::walk_to(arena, me, door.footprint.centre());
        return false;
    }
    objects::set_open(&mut arena.state.story, &arena.scene.region, &door, true);
    arena.scene.rebuild_ground(&arena.state.story);
    arena.outbox.report(Event::Opened(door.id));
    arena.encounter.cancel_order(&me.id);
    true
}
