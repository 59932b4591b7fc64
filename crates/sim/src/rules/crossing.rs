//! Whether a connection can be crossed, and what crossing it does.

use super::{
    conditions,
    rulebook::Rulebook,
    wording::{lack, narration},
};
use crate::{message, state::Story};
use rushlight_content::{
    Campaign, Condition, Connection, ConnectionKind, Effect, Kind, Lock, Message, RegionId,
    language::text_id,
};

/// Whether a connection can be crossed now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passage {
    /// It is unlocked.
    Open,
    /// It can be crossed in person, which unlocks it.
    Untried,
    /// It cannot be crossed, and the player is told this.
    Locked(Message),
    /// It is not there.
    Absent,
}

/// What a connection's lock asks for, until it has been unlocked.
pub fn lock_condition(connection: &Connection) -> Option<Condition> {
    let ability = |name: &str| Condition::Ability(name.to_owned());
    match (&connection.kind, &connection.lock) {
        (ConnectionKind::Gap, Lock::None) => {
            Some(Condition::Any(vec![ability("jump"), ability("fly")]))
        }
        (_, lock) => lock.condition(),
    }
}

/// What must hold at every crossing from `from`, whatever the lock.
pub fn standing_conditions(
    campaign: &Campaign,
    connection: &Connection,
    from: &RegionId,
) -> Vec<Condition> {
    let far_end = campaign.region(connection.other_end(from));
    let level = far_end.map(|region| Condition::Level(region.level));
    connection.when.clone().into_iter().chain(level).collect()
}

/// What the first crossing does: a key may be used up, and most locks stay open.
pub fn unlocking(connection: &Connection) -> Vec<Effect> {
    let unlock = Effect::Unlock(connection.id.clone());
    match &connection.lock {
        Lock::None | Lock::Time(..) => Vec::new(),
        Lock::ConsumableKey(key) => vec![Effect::Take(key.clone()), unlock],
        Lock::FirstTraversal
        | Lock::Key(_)
        | Lock::Quest(_)
        | Lock::Level(_)
        | Lock::Reputation(..)
        | Lock::Ability(_)
        | Lock::Custom(_) => vec![unlock],
    }
}

/// What crossing now would do, once the party has arrived. Each list stands or falls by itself.
pub fn effects(story: &Story, connection: &Connection) -> Vec<Vec<Effect>> {
    let mut lists = Vec::new();
    if !story.unlocked.contains_key(&connection.id) {
        lists.push(unlocking(connection));
    }
    if let ConnectionKind::Custom(name) = &connection.kind {
        lists.push(vec![Effect::Custom(name.clone())]);
    }
    lists
}

/// Whether it has not been removed, or has been added.
pub fn is_present(story: &Story, connection: &Connection) -> bool {
    story.connected.get(&connection.id).copied().unwrap_or(!connection.absent)
}

/// Whether `connection` can be crossed from `from`.
pub fn passage(
    rules: Rulebook,
    story: &Story,
    connection: &Connection,
    from: &RegionId,
) -> Passage {
    if !is_present(story, connection) {
        return Passage::Absent;
    }
    if !connection.leaves(from) {
        return Passage::Locked(message::one_way());
    }
    let locked = |usual: Message| match &connection.refusal {
        Some(text) => {
            let id = text_id::part(Kind::Connection, &connection.id, "refusal");
            Passage::Locked(narration(rules.campaign, story, id, text))
        }
        None => Passage::Locked(usual),
    };
    let mut needs = Vec::new();
    let is_unlocked = story.unlocked.get(&connection.id).copied();
    match is_unlocked {
        Some(false) if connection.kind == ConnectionKind::Bridge => {
            return locked(message::bridge_raised());
        }
        Some(false) => return locked(message::way_closed()),
        Some(true) => {}
        None => needs.extend(lock_condition(connection)),
    }
    needs.extend(standing_conditions(rules.campaign, connection, from));
    let needs = Condition::All(needs);
    if !conditions::holds(rules, story, &needs) {
        return locked(message::connection_needs(lack(rules, story, &needs)));
    }
    let opens_in_person = matches!(connection.lock, Lock::FirstTraversal | Lock::ConsumableKey(_));
    if is_unlocked.is_none() && opens_in_person { Passage::Untried } else { Passage::Open }
}
