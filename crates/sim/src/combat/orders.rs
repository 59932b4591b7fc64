//! Which orders can be given. The player's and everyone's own are held to the same rules.

use super::encounter::{Aim, Arena, Encounter, Order};
use crate::{
    actor::{ActorId, Side},
    fighter::Fighter,
    message,
    refusal::Refusal,
    rules::{characters, equipment, statuses},
    state::Story,
};
use rushlight_content::{
    AbilityId, AbilityTarget, Campaign, ItemId, Kind, Message, Name, ResourceId, Restriction,
    StatusId, name_of,
};

/// Why someone cannot use an ability just now.
#[derive(Clone, Debug, PartialEq)]
pub enum Hindrance {
    /// They are not on their feet.
    Down,
    /// This status forbids it.
    Restricted(StatusId),
    /// It is ready again in this many seconds.
    Recharging(f32),
    /// They have too little of this resource.
    Lacks(ResourceId),
}

impl Hindrance {
    /// What the player is told.
    pub fn message(&self, campaign: &Campaign) -> Message {
        match self {
            Self::Down => message::not_while_down(),
            Self::Restricted(status) => message::not_while(name_of(campaign, Kind::Status, status)),
            Self::Recharging(seconds) => message::ready_in(seconds.ceil() as u32),
            Self::Lacks(resource) => {
                message::too_little(name_of(campaign, Kind::Resource, resource))
            }
        }
    }
}

/// What keeps `user` from an ability, which is their own unless it `is_an_items`.
pub(crate) fn hindrance(
    campaign: &Campaign,
    story: &Story,
    encounter: &Encounter,
    (user, fighter): (&ActorId, &Fighter),
    id: &AbilityId,
    is_an_items: bool,
) -> Option<Hindrance> {
    if story.roster.is_down(user) {
        return Some(Hindrance::Down);
    }
    let always = [Restriction::NoActions, Restriction::MustAttack, Restriction::MustFlee];
    let own = [Restriction::NoAbilities].into_iter().filter(|_| !is_an_items);
    let mut restrictions = always.into_iter().chain(own);
    if let Some(active) =
        restrictions.find_map(|kind| statuses::restricting(campaign, story, user, kind))
    {
        return Some(Hindrance::Restricted(active.id.clone()));
    }
    if let Some(&seconds) = encounter.stances.get(user).and_then(|stance| stance.cooldowns.get(id))
    {
        return Some(Hindrance::Recharging(seconds));
    }
    let cost = campaign.ruleset().abilities().get(id).into_iter().flat_map(|ability| &ability.cost);
    let mut lacking = cost.filter(|(resource, amount)| {
        characters::resource_left(story, user, fighter, resource) < **amount
    });
    lacking.next().map(|(resource, _)| Hindrance::Lacks(resource.clone()))
}

/// Refuses an order that `id` cannot follow now.
pub(super) fn check(
    arena: &Arena,
    id: &ActorId,
    fighter: &Fighter,
    order: &Order,
) -> Result<(), Refusal> {
    match order {
        Order::Attack(target) => require_opponent(arena, id, target),
        Order::Use { ability, aim, item } => {
            check_use(arena, (id, fighter), ability, aim, item.as_ref())
        }
        Order::Go(_) => Ok(()),
        Order::Open(door) => arena.scene.object(door).map(drop),
    }
}

/// Has a party member drop what they are doing for the player's order, or changes nothing.
pub(crate) fn give(arena: &mut Arena, id: &ActorId, order: Order) -> Result<(), Refusal> {
    let campaign = arena.rules.campaign;
    let fighter =
        characters::fighter(campaign, &arena.state.story, id).filter(|_| arena.state.party.has(id));
    check(arena, id, &fighter.ok_or_else(|| Refusal::NotInParty(id.clone()))?, &order)?;
    arena.scene.actors.stop(id);
    let stance = arena.encounter.stance_mut(id);
    // An ability would be wasted on a foe who fell while it waited for a swing.
    if matches!(order, Order::Use { .. }) && !stance.is_after_ability {
        stance.recovering = 0.0;
    }
    stance.drop_order();
    stance.order = Some(order);
    stance.is_ordered = true;
    Ok(())
}

/// What an ability is aimed at, given whom or where the player has picked.
pub(crate) fn aim(
    arena: &Arena,
    user: &ActorId,
    id: &AbilityId,
    picked: Option<Aim>,
) -> Result<Aim, Refusal> {
    let campaign = arena.rules.campaign;
    campaign.require(&Name::new(Kind::Ability, id)).map_err(Refusal::Unknown)?;
    Ok(match (campaign.ruleset().abilities()[id].target, picked) {
        (AbilityTarget::User, _) | (AbilityTarget::Ally, None) => Aim::Actor(user.clone()),
        (AbilityTarget::Ground, Some(Aim::Actor(target))) => {
            Aim::Ground(arena.scene.actors.find(&target)?.position)
        }
        (_, Some(picked)) => picked,
        (_, None) => return Err(Refusal::NoWay(message::needs_target())),
    })
}

fn check_use(
    arena: &Arena,
    (user, fighter): (&ActorId, &Fighter),
    id: &AbilityId,
    aim: &Aim,
    item: Option<&ItemId>,
) -> Result<(), Refusal> {
    let campaign = arena.rules.campaign;
    let story = &arena.state.story;
    let has_it = match item {
        Some(item) => equipment::usable(arena.rules, story, item)?.ability.as_ref() == Some(id),
        None => fighter.totals.abilities.contains(&id),
    };
    let is_ready = has_it
        && hindrance(campaign, story, arena.encounter, (user, fighter), id, item.is_some())
            .is_none();
    let Some(ability) = campaign.ruleset().abilities().get(id).filter(|_| is_ready) else {
        return Err(Refusal::NotReady(id.clone()));
    };
    match (ability.target, aim) {
        (AbilityTarget::User | AbilityTarget::Ally, Aim::Actor(target)) => {
            arena.scene.actors.find(target)?;
            if arena.side(target) == arena.side(user) {
                Ok(())
            } else {
                Err(Refusal::NotInParty(target.clone()))
            }
        }
        (AbilityTarget::Foe, Aim::Actor(target)) => require_opponent(arena, user, target),
        // An area needs no one at its middle, and may have been fixed in place as its casting began.
        (AbilityTarget::Foe, Aim::Ground(_)) if ability.area.is_some() => Ok(()),
        (AbilityTarget::Ground, Aim::Ground(point))
            if arena.scene.layout.bounds.contains(*point) =>
        {
            Ok(())
        }
        (AbilityTarget::Ground, _) => Err(Refusal::NotAPlace),
        (_, Aim::Ground(_)) => Err(Refusal::NoWay(message::needs_target())),
    }
}

fn require_opponent(arena: &Arena, id: &ActorId, target: &ActorId) -> Result<(), Refusal> {
    arena.scene.actors.find(target)?;
    let is_opponent = match arena.side(id) {
        Some(Side::Party) => arena.encounter.is_enemy(arena.state, target),
        own => arena.side(target).is_some_and(|side| Some(side) != own),
    };
    if is_opponent && !arena.state.story.roster.is_down(target) {
        Ok(())
    } else {
        Err(Refusal::NotAnEnemy(target.clone()))
    }
}
