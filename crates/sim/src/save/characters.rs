//! Stores and restores characters, their checks and their stances in a fight.
//!
//! Each type is taken apart field by field, so that a new field cannot be left out by accident.

use super::format2::{
    StoredAnxiety, StoredCharacter, StoredCheck, StoredCheckSite, StoredHero, StoredOrder,
    StoredPosture, StoredStance, StoredStatus,
};
use crate::{
    combat::{Aim, Order, Stance},
    state::{
        ActiveStatus, Anxiety, Attempts, Character, CheckId, CheckSite, Checks, Conjured,
        HeroChoices, Posture, Whereabouts,
    },
};

pub(super) fn store(character: Character) -> StoredCharacter {
    let Character {
        equipment,
        wounds,
        posture,
        was_defeated,
        has_grudge,
        anxiety,
        whereabouts,
        experience,
        talents,
        taught,
        statuses,
        spent,
        approval,
        is_on_call,
        uses_ai,
        conjured,
    } = character;
    let store_status = |ActiveStatus { id, stacks, seconds_left, absorbs, source, next_in }| {
        StoredStatus { id, stacks, seconds_left, absorbs, source: source.into(), next_in }
    };
    StoredCharacter {
        equipment: Vec::from_iter(equipment),
        wounds,
        posture: match posture {
            Posture::Standing => StoredPosture::Standing,
            Posture::Lying => StoredPosture::Lying,
            Posture::Fallen => StoredPosture::Fallen,
        },
        was_defeated,
        has_grudge,
        anxiety: store_anxiety(anxiety),
        is_removed: whereabouts == Whereabouts::Removed,
        moved_to: if let Whereabouts::Moved(region, marker) = whereabouts {
            Some((region, marker))
        } else {
            None
        },
        experience,
        talents: Vec::from_iter(talents),
        taught,
        statuses: statuses.into_iter().map(store_status).collect(),
        spent: Vec::from_iter(spent),
        approval,
        is_on_call,
        uses_ai,
        conjured: conjured.map(|Conjured { by, seconds_left }| (by.into(), seconds_left)),
    }
}

pub(super) fn restore(stored: StoredCharacter) -> Character {
    let restore_status = |StoredStatus { id, stacks, seconds_left, absorbs, source, next_in }| {
        ActiveStatus { id, stacks, seconds_left, absorbs, source: source.into(), next_in }
    };
    Character {
        equipment: stored.equipment.into_iter().collect(),
        wounds: stored.wounds,
        posture: match stored.posture {
            StoredPosture::Standing => Posture::Standing,
            StoredPosture::Lying => Posture::Lying,
            StoredPosture::Fallen => Posture::Fallen,
        },
        was_defeated: stored.was_defeated,
        has_grudge: stored.has_grudge,
        anxiety: restore_anxiety(stored.anxiety),
        whereabouts: match stored.moved_to {
            Some((region, marker)) => Whereabouts::Moved(region, marker),
            None if stored.is_removed => Whereabouts::Removed,
            None => Whereabouts::Usual,
        },
        experience: stored.experience,
        talents: stored.talents.into_iter().collect(),
        taught: stored.taught,
        statuses: stored.statuses.into_iter().map(restore_status).collect(),
        spent: stored.spent.into_iter().collect(),
        approval: stored.approval,
        is_on_call: stored.is_on_call,
        uses_ai: stored.uses_ai,
        conjured: stored
            .conjured
            .map(|(by, seconds_left)| Conjured { by: by.into(), seconds_left }),
    }
}

pub(super) fn store_anxiety(Anxiety { level, hours }: Anxiety) -> StoredAnxiety {
    StoredAnxiety { level, hours }
}

pub(super) fn restore_anxiety(StoredAnxiety { level, hours }: StoredAnxiety) -> Anxiety {
    Anxiety { level, hours }
}

pub(super) fn store_hero(
    HeroChoices { name, figure, class, attributes }: HeroChoices,
) -> StoredHero {
    StoredHero { name, figure, class, attributes: Vec::from_iter(attributes) }
}

pub(super) fn restore_hero(
    StoredHero { name, figure, class, attributes }: StoredHero,
) -> HeroChoices {
    HeroChoices { name, figure, class, attributes: attributes.into_iter().collect() }
}

/// Every roll has been shown by the time that a game can be saved.
pub(super) fn store_checks(Checks { attempts, untold: _ }: Checks) -> Vec<StoredCheck> {
    let store = |(CheckId { site, skill, difficulty }, Attempts { count, has_passed })| {
        let site = match site {
            CheckSite::Talk(dialogue, node, earlier) => {
                StoredCheckSite::Talk(dialogue, node, earlier)
            }
            CheckSite::Object(key) => StoredCheckSite::Object(key),
            CheckSite::FindingTrap(key) => StoredCheckSite::FindingTrap(key),
            CheckSite::DisarmingTrap(key) => StoredCheckSite::DisarmingTrap(key),
            CheckSite::Watcher(actor, day) => StoredCheckSite::Watcher(actor.into(), day),
        };
        StoredCheck { site, skill, difficulty, count, has_passed }
    };
    attempts.into_iter().map(store).collect()
}

pub(super) fn restore_checks(stored: Vec<StoredCheck>) -> Checks {
    let restore = |StoredCheck { site, skill, difficulty, count, has_passed }| {
        let site = match site {
            StoredCheckSite::Talk(dialogue, node, earlier) => {
                CheckSite::Talk(dialogue, node, earlier)
            }
            StoredCheckSite::Object(key) => CheckSite::Object(key),
            StoredCheckSite::FindingTrap(key) => CheckSite::FindingTrap(key),
            StoredCheckSite::DisarmingTrap(key) => CheckSite::DisarmingTrap(key),
            StoredCheckSite::Watcher(actor, day) => CheckSite::Watcher(actor.into(), day),
        };
        (CheckId { site, skill, difficulty }, Attempts { count, has_passed })
    };
    Checks { attempts: stored.into_iter().map(restore).collect(), untold: Vec::new() }
}

pub(super) fn store_stance(stance: Stance) -> StoredStance {
    let Stance {
        order,
        is_ordered,
        casting,
        recovering,
        is_after_ability,
        cooldowns,
        phase,
        done,
        seconds,
        cut_off,
    } = stance;
    let order = order.map(|order| match order {
        Order::Attack(target) => StoredOrder::Attack(target.into()),
        Order::Use { ability, aim: Aim::Actor(target), item } => {
            StoredOrder::UseOn(ability, item, target.into())
        }
        Order::Use { ability, aim: Aim::Ground(point), item } => {
            StoredOrder::UseAt(ability, item, point.into())
        }
        Order::Go(place) => StoredOrder::Go(place.into()),
        Order::Open(door) => StoredOrder::Open(door),
    });
    let cooldowns = Vec::from_iter(cooldowns);
    let done = Vec::from_iter(done);
    StoredStance {
        order,
        is_ordered,
        casting,
        recovering,
        is_after_ability,
        cooldowns,
        phase,
        done,
        seconds,
        cut_off,
    }
}

pub(super) fn restore_stance(stored: StoredStance) -> Stance {
    let StoredStance {
        order,
        is_ordered,
        casting,
        recovering,
        is_after_ability,
        cooldowns,
        phase,
        done,
        seconds,
        cut_off,
    } = stored;
    let order = order.map(|order| match order {
        StoredOrder::Attack(target) => Order::Attack(target.into()),
        StoredOrder::UseOn(ability, item, target) => {
            Order::Use { ability, aim: Aim::Actor(target.into()), item }
        }
        StoredOrder::UseAt(ability, item, point) => {
            Order::Use { ability, aim: Aim::Ground(point.into()), item }
        }
        StoredOrder::Go(place) => Order::Go(place.into()),
        StoredOrder::Open(door) => Order::Open(door),
    });
    let cooldowns = cooldowns.into_iter().collect();
    let done = done.into_iter().collect();
    Stance {
        order,
        is_ordered,
        casting,
        recovering,
        is_after_ability,
        cooldowns,
        phase,
        done,
        seconds,
        cut_off,
    }
}
