//! Whom an attack or an ability is best aimed at, and whether it would do any good.

use super::situations::Moment;
use crate::{
    actor::ActorId,
    combat::{
        areas::{self, Placed},
        combatants::{Combatant, opponents},
        conjuring,
        encounter::{Aim, Order},
        orders,
    },
    rules::{characters, statuses},
};
use rushlight_content::{
    Ability, AbilityEffect, AbilityId, AbilityTarget, Affected, Situation, TargetChoice,
};

/// Unless an action says when, healing waits until this share of a target's hit points is left.
const HURT: f32 = 0.5;

/// An attack on the opponent who suits `choice` best, of those for whom all of `when` holds.
pub(super) fn attack(
    moment: Moment,
    when: &[Situation],
    choice: Option<TargetChoice>,
    focus: Option<&ActorId>,
) -> Option<Order> {
    let suits = |foe: &&Combatant| {
        is_fair_game(moment, foe, focus)
            && when.iter().all(|situation| moment.holds(situation, Some(foe), 1))
    };
    let foes = opponents(moment.field, moment.me).filter(suits);
    pick(foes, moment.me, choice.unwrap_or(TargetChoice::Nearest))
        .map(|foe| Order::Attack(foe.id.clone()))
}

/// The order to use an ability where it does most good, unless it cannot be used or would do none.
pub(super) fn ability(
    moment: Moment,
    id: &AbilityId,
    when: &[Situation],
    choice: Option<TargetChoice>,
    focus: Option<&ActorId>,
) -> Option<Order> {
    let Moment { arena, field, me } = moment;
    let campaign = arena.rules.campaign;
    let is_ready = me.fighter.totals.abilities.contains(&id)
        && orders::hindrance(
            campaign,
            &arena.state.story,
            arena.encounter,
            (&me.id, &me.fighter),
            id,
            false,
        )
        .is_none();
    let ability = campaign.ruleset().abilities().get(id).filter(|_| is_ready)?;
    let is_for_friends = matches!(ability.target, AbilityTarget::User | AbilityTarget::Ally);
    let can_be_aimed_at = |other: &&Combatant| match ability.target {
        AbilityTarget::User => other.id == me.id,
        AbilityTarget::Ally => other.side == me.side && arena.side(&other.id).is_some(),
        AbilityTarget::Ground if ability.affected() == Affected::Friends => other.side == me.side,
        AbilityTarget::Foe | AbilityTarget::Ground => {
            other.side != me.side && other.is_standing() && is_fair_game(moment, other, focus)
        }
    };
    let mut worthwhile = Vec::new();
    for target in field.iter().filter(can_be_aimed_at) {
        let served = served(moment, ability, target, when);
        if served > 0 && when.iter().all(|situation| moment.holds(situation, Some(target), served))
        {
            worthwhile.push((target, served));
        }
    }
    // With no choice of its own, an area goes where it catches most.
    let most = worthwhile.iter().map(|(_, served)| *served).max()?;
    let best = worthwhile.iter().filter(|(_, served)| choice.is_some() || *served == most);
    let usual = if is_for_friends { TargetChoice::Weakest } else { TargetChoice::Nearest };
    let target = pick(best.map(|(target, _)| *target), me, choice.unwrap_or(usual))?;
    let aim = if ability.target == AbilityTarget::Ground {
        Aim::Ground(target.position)
    } else {
        Aim::Actor(target.id.clone())
    };
    let order = Order::Use { ability: id.clone(), aim, item: None };
    orders::check(arena, &me.id, &me.fighter, &order).ok().map(|()| order)
}

/// The one of `others` who suits `choice` best. Of two who are alike, it is the earlier.
pub(super) fn pick<'a, 'b>(
    others: impl Iterator<Item = &'a Combatant<'b>>,
    me: &Combatant,
    choice: TargetChoice,
) -> Option<&'a Combatant<'b>> {
    let rank = |other: &Combatant| match choice {
        TargetChoice::Nearest => other.position.distance(me.position),
        TargetChoice::Furthest => -other.position.distance(me.position),
        TargetChoice::Weakest => other.health.left as f32,
        TargetChoice::Strongest => -(other.health.left as f32),
    };
    others.min_by(|a, b| rank(a).total_cmp(&rank(b)))
}

/// Whether a foe is still up, and is the one that the player has picked if they have picked one.
fn is_fair_game(moment: Moment, foe: &Combatant, focus: Option<&ActorId>) -> bool {
    focus.is_none_or(|focus| *focus == foe.id)
        && moment.arena.side(&foe.id) == Some(foe.side)
        && !moment.arena.state.story.roster.is_down(&foe.id)
}

/// How many an ability would do its job on if it were aimed at `target`. It is none if it would harm a friend.
fn served(moment: Moment, ability: &Ability, target: &Combatant, when: &[Situation]) -> usize {
    let Moment { arena, field, me } = moment;
    let is_served =
        |one: &Combatant| ability.does.iter().any(|effect| does_good(moment, effect, one, when));
    let Some(area) = ability.area else { return is_served(target).into() };
    let placed = Placed { area, from: me.position, toward: target.position };
    let caught = field.iter().filter(|other| {
        // A target who is still out of reach will be caught once the user has come up.
        let is_aimed_at = other.id == target.id && ability.target != AbilityTarget::User;
        areas::affects(ability, me.side, other.side, other.id == me.id)
            && (is_aimed_at || placed.covers(&arena.scene.fog, other.position))
    });
    let mut count = 0;
    for one in caught {
        if ability.affected() == Affected::Everyone && one.side == me.side && one.is_standing() {
            return 0;
        }
        count += usize::from(is_served(one));
    }
    count
}

/// Whether an effect would change anything for `target`.
fn does_good(
    moment: Moment,
    effect: &AbilityEffect,
    target: &Combatant,
    when: &[Situation],
) -> bool {
    let Moment { arena, me, .. } = moment;
    let story = &arena.state.story;
    let any = |effects: &[AbilityEffect], one| {
        effects.iter().any(|effect| does_good(moment, effect, one, when))
    };
    match effect {
        AbilityEffect::Mend(_) => {
            let says_when = when
                .iter()
                .any(|one| matches!(one, Situation::TargetBelow(_) | Situation::HealthBelow(_)));
            target.health.left < target.health.most && (says_when || target.health.share() <= HURT)
        }
        AbilityEffect::OnUser(inner) => any(inner, me),
        AbilityEffect::Sometimes(_, inner) => any(inner, target),
        AbilityEffect::Summon(..) => conjuring::summoned_by(arena, &me.id).is_empty(),
        _ if !target.is_standing() => false,
        AbilityEffect::Strike(_) | AbilityEffect::Harm(_) => true,
        AbilityEffect::Damage(_, kind) => target.fighter.totals.resistances.get(kind) < 100,
        AbilityEffect::Refill(resource, _) => {
            let left = characters::resource_left(story, &target.id, &target.fighter, resource);
            (left as f32) < target.fighter.totals.resources.get(resource) as f32 * HURT
        }
        AbilityEffect::Inflict(status, _) => {
            !statuses::has(story, &target.id, status)
                && !target.fighter.totals.immunities.contains(&status)
        }
        AbilityEffect::Cure(status) => statuses::has(story, &target.id, status),
    }
}
