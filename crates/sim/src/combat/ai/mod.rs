//! What fighters do unbidden. Of the actions that their tactics and their abilities offer, each takes the
//! best rated that can be done, as an order that the player could have given.

mod aiming;
mod situations;

use super::{
    combatants::{Combatant, opponents},
    encounter::{Arena, Order},
    footwork, orders, sides,
};
use crate::{
    actor::{ActorId, Side},
    event::Event,
    layout::{SceneObject, SceneObjectKind},
    log::{LogLine, Voice},
    measures::REACH,
    message,
    rules::{objects, statuses, wording},
};
use rushlight_content::{
    AbilityId, RatedAction, Restriction, Situation, Tactic, TacticsId, TargetChoice,
    language::text_id,
};
use rushlight_nav::Vec2;
use situations::Moment;
use std::cmp::Reverse;

/// How far one of the party who has no orders and no AI goes for a foe, in pixels.
const INITIATIVE: f32 = 480.0;
/// The rating of a plain attack, unless tactics list one.
const ATTACK_RATING: u32 = 1;
/// How long it takes to back away.
const RETREAT_SECONDS: f32 = 0.6;
/// How far a foe goes to open a door, in pixels.
const DOOR_RANGE: f32 = 700.0;

/// An order, and the rated action that it comes from if it does.
pub(super) struct Choice<'a> {
    pub(super) order: Order,
    listed: Option<Listed<'a>>,
}

/// A rated action, with its tactics and its place among them.
#[derive(Clone, Copy)]
struct Listed<'a> {
    tactics: &'a TacticsId,
    index: usize,
    action: &'a RatedAction,
}

/// Something that a fighter could do, whether their tactics list it or an ability hints at it.
struct Candidate<'a> {
    rating: u32,
    does: Intent<'a>,
    target: Option<TargetChoice>,
    when: &'a [Situation],
    listed: Option<Listed<'a>>,
}

/// As a [`Tactic`], but without owning an ability's id.
enum Intent<'a> {
    Attack,
    Use(&'a AbilityId),
    Other(&'a Tactic),
}

/// The order that `me` is to follow in this step, if any.
pub(super) fn choose<'a>(
    arena: &mut Arena<'a>,
    field: &[Combatant],
    me: &Combatant<'a>,
) -> Option<Choice<'a>> {
    let plain = |order| Choice { order, listed: None };
    if let Some(order) = compulsion(arena, field, me) {
        arena.encounter.cancel_order(&me.id);
        return order.map(plain);
    }
    let stance = arena.encounter.stances.get(&me.id)?;
    let is_member = arena.state.party.has(&me.id);
    let thinks = arena.encounter.is_on() && (!is_member || arena.state.story.uses_ai(&me.id));
    let is_moving = arena.scene.actors.is_moving(&me.id);
    let kept = stance
        .order
        .clone()
        .filter(|order| orders::check(arena, &me.id, &me.fighter, order).is_ok());
    let mut focus = None;
    match kept {
        // Someone who thinks still picks how to fight the foe that the player has picked.
        Some(Order::Attack(target)) if stance.is_ordered && thinks => focus = Some(target),
        Some(order @ Order::Go(_)) if is_moving => return Some(plain(order)),
        Some(order @ Order::Attack(_)) if !thinks => return Some(plain(order)),
        Some(order) if stance.is_ordered => return Some(plain(order)),
        // The player has sent them somewhere.
        None if is_member && is_moving && stance.order.is_none() => return None,
        _ => arena.encounter.stance_mut(&me.id).is_ordered = false,
    }
    if thinks {
        return think(arena, field, me, focus.as_ref());
    }
    let near = opponents(field, me).filter(|foe| foe.position.distance(me.position) <= INITIATIVE);
    let standing = near.filter(|foe| !arena.state.story.roster.is_down(&foe.id));
    aiming::pick(standing, me, TargetChoice::Nearest)
        .map(|foe| plain(Order::Attack(foe.id.clone())))
}

/// Notes that the action of a choice has been begun.
pub(super) fn note_done(arena: &mut Arena, me: &Combatant, choice: &Choice) {
    if let Some(listed) = choice.listed {
        note_listed(arena, me, listed);
    }
}

/// What a status makes `me` do, if one does. Someone who must flee and is cornered does nothing.
fn compulsion(arena: &mut Arena, field: &[Combatant], me: &Combatant) -> Option<Option<Order>> {
    let source_of = |restriction| {
        let active =
            statuses::restricting(arena.rules.campaign, &arena.state.story, &me.id, restriction)?;
        Some(opponents(field, me).find(|other| other.id == active.source))
    };
    if let Some(source) = source_of(Restriction::MustFlee) {
        let feared = source.map_or(Vec::from_iter(opponents(field, me)), |source| vec![source]);
        let dangers = Vec::from_iter(feared.into_iter().map(|other| other.position));
        return Some(footwork::retreat(arena, me, &dangers).map(Order::Go));
    }
    let source = source_of(Restriction::MustAttack)??;
    Some(Some(Order::Attack(source.id.clone())))
}

fn think<'a>(
    arena: &mut Arena<'a>,
    field: &[Combatant],
    me: &Combatant<'a>,
    focus: Option<&ActorId>,
) -> Option<Choice<'a>> {
    for Candidate { does, target, when, listed, .. } in candidates(arena, me) {
        let moment = Moment { arena, field, me };
        let order = match does {
            Intent::Attack => aiming::attack(moment, when, target, focus),
            Intent::Use(ability) => aiming::ability(moment, ability, when, target, focus),
            Intent::Other(_) if !when.iter().all(|situation| moment.holds(situation, None, 0)) => {
                None
            }
            Intent::Other(tactic) => manoeuvre(arena, field, me, tactic, listed),
        };
        if let Some(order) = order {
            // The player's choice of foe outlasts only the orders that are aimed at that foe.
            if order.target() != focus {
                arena.encounter.stance_mut(&me.id).is_ordered = false;
            }
            return Some(Choice { order, listed });
        }
    }
    None
}

/// All that `me` could do, the best rated first.
fn candidates<'a>(arena: &Arena<'a>, me: &Combatant<'a>) -> Vec<Candidate<'a>> {
    let ruleset = arena.rules.campaign.ruleset();
    let stance = arena.encounter.stances.get(&me.id);
    let own = me
        .fighter
        .stats
        .tactics
        .as_ref()
        .or(me.fighter.class.and_then(|class| class.tactics.as_ref()));
    let current = stance.and_then(|stance| stance.phase.as_ref()).or(own);
    let tactics = current.and_then(|id| ruleset.tactics().get_key_value(id));
    let mut candidates = Vec::new();
    let mut actions: &[RatedAction] = &[];
    if let Some((tactics, record)) = tactics {
        actions = &record.actions;
        for (index, action) in actions.iter().enumerate() {
            if action.once
                && stance.is_some_and(|stance| stance.done.contains(&(tactics.clone(), index)))
            {
                continue;
            }
            let does = match &action.does {
                Tactic::Attack => Intent::Attack,
                Tactic::Use(ability) => Intent::Use(ability),
                other => Intent::Other(other),
            };
            let listed = Some(Listed { tactics, index, action });
            candidates.push(Candidate {
                rating: action.rating,
                does,
                target: action.target,
                when: &action.when,
                listed,
            });
        }
    }
    for &id in &me.fighter.totals.abilities {
        let is_listed = actions
            .iter()
            .any(|action| matches!(&action.does, Tactic::Use(listed) if listed == id));
        if let Some(hints) =
            ruleset.abilities().get(id).map(|ability| &ability.ai).filter(|_| !is_listed)
        {
            candidates.push(Candidate {
                rating: hints.rating,
                does: Intent::Use(id),
                target: hints.target,
                when: &hints.when,
                listed: None,
            });
        }
    }
    let always_attacks = |action: &RatedAction| {
        action.does == Tactic::Attack && action.when.is_empty() && !action.once
    };
    if !actions.iter().any(always_attacks) {
        candidates.push(Candidate {
            rating: ATTACK_RATING,
            does: Intent::Attack,
            target: None,
            when: &[],
            listed: None,
        });
    }
    candidates.retain(|candidate| candidate.rating > 0);
    candidates.sort_by_key(|candidate| Reverse(candidate.rating));
    candidates
}

/// The order for a tactic that is neither an attack nor an ability. A shout or a change of phase takes
/// no time, so it is done here and needs no order.
fn manoeuvre(
    arena: &mut Arena,
    field: &[Combatant],
    me: &Combatant,
    tactic: &Tactic,
    listed: Option<Listed>,
) -> Option<Order> {
    let dangers = Vec::from_iter(opponents(field, me).map(|other| other.position));
    let can_move = statuses::can_be_sent(arena.rules.campaign, &arena.state.story, &me.id);
    match tactic {
        Tactic::KeepRange(range) => {
            let is_pressed = dangers.iter().any(|danger| danger.distance(me.position) < *range);
            // There must be time to get there before the next blow is due.
            let has_time = arena.encounter.stance_mut(&me.id).recovering > RETREAT_SECONDS;
            return if can_move && is_pressed && has_time {
                footwork::retreat(arena, me, &dangers).map(Order::Go)
            } else {
                None
            };
        }
        Tactic::Flee if can_move => return footwork::retreat(arena, me, &dangers).map(Order::Go),
        Tactic::OpenDoor if can_move => return door_in_the_way(arena, me, &dangers),
        Tactic::CallForHelp(range) if me.side == Side::Foes => {
            let helpers = sides::within_call(arena, me, *range);
            if helpers.is_empty() {
                return None;
            }
            arena.outbox.narrate(message::calls_for_help(arena.name(&me.id)));
            helpers.iter().for_each(|helper| sides::provoke(arena, helper));
        }
        Tactic::Become(tactics) => arena.encounter.stance_mut(&me.id).phase = Some(tactics.clone()),
        Tactic::Attack
        | Tactic::Use(_)
        | Tactic::Flee
        | Tactic::OpenDoor
        | Tactic::CallForHelp(_) => return None,
    }
    note_listed(arena, me, listed?);
    None
}

/// The order to open the nearest door that `me` can get to, if there is no way to any of `opponents`.
fn door_in_the_way(arena: &mut Arena, me: &Combatant, opponents: &[Vec2]) -> Option<Order> {
    if opponents.iter().any(|other| arena.scene.actors.map.are_joined(me.position, *other)) {
        return None;
    }
    let story = &arena.state.story;
    let region = &arena.scene.region;
    let distance = |door: &SceneObject| door.footprint.centre().distance(me.position);
    let can_be_opened = |door: &&SceneObject| {
        // A lock, or anything that opening it does to the story, is for the party alone.
        let usage = objects::usage(arena.rules.campaign, region, door);
        let is_plain = usage.when.is_none() && usage.effects.is_empty() && usage.dialogue.is_none();
        door.kind == SceneObjectKind::Door
            && distance(door) <= DOOR_RANGE
            && arena.scene.layout.has(&door.node)
            && !objects::is_open(story, region, door)
            && (is_plain || story.used.contains(&usage.key))
    };
    let mut doors = Vec::from_iter(arena.scene.layout.objects.iter().filter(can_be_opened));
    doors.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    let map = &mut arena.scene.actors.map;
    let leads_there = |door: &&SceneObject| {
        let sides = door.footprint.grown(REACH / 2.0).side_middles();
        let mut is_beside = |point| sides.iter().any(|side| map.are_joined(point, *side));
        is_beside(me.position) && opponents.iter().any(|other| is_beside(*other))
    };
    doors.into_iter().find(leads_there).map(|door| Order::Open(door.id.clone()))
}

fn note_listed(arena: &mut Arena, me: &Combatant, Listed { tactics, index, action }: Listed) {
    if !action.once && action.say.is_none() {
        return;
    }
    let is_first = arena.encounter.stance_mut(&me.id).done.insert((tactics.clone(), index));
    if let Some(text) = action.say.as_ref().filter(|_| is_first) {
        let name = arena.name(&me.id);
        let text = wording::fill(
            arena.rules.campaign,
            &arena.state.story,
            text_id::said(text),
            text,
            &name,
        );
        arena.outbox.log.add(LogLine::new(Voice::Other(name), text.clone()));
        arena.outbox.report(Event::Remarked { actor: me.id.clone(), text });
    }
}
