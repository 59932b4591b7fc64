//! What an effect needs in order to happen.

use super::companions;
use crate::{
    actor::ActorId,
    message,
    state::{Story, Whereabouts},
};
use rushlight_content::{Campaign, Effect, ItemId, Kind, Message, Statement, name_of};

/// Whether `effect`, or any that it leads to, can ever be impossible.
pub(super) fn can_fail(effect: &Effect) -> bool {
    match effect {
        Effect::Pay(_)
        | Effect::Take(_)
        | Effect::TakeItems(..)
        | Effect::Recruit(_)
        | Effect::Fight(_)
        | Effect::Quest(..)
        | Effect::SetQuest(..)
        | Effect::If(..)
        | Effect::Chance(..)
        | Effect::OneOf(_)
        | Effect::Script(Statement::Command(_))
        | Effect::Custom(_) => true,
        Effect::Script(Statement::Assign(..) | Statement::Call(_))
        | Effect::Remark(..)
        | Effect::Talk(..)
        | Effect::Move(..)
        | Effect::MoveTo(..)
        | Effect::Remove(..)
        | Effect::Restore(..)
        | Effect::Spawn(..)
        | Effect::Set(..)
        | Effect::Clear(..)
        | Effect::Add(..)
        | Effect::SetCounter(..)
        | Effect::Give(..)
        | Effect::GiveItems(..)
        | Effect::TakeUpTo(..)
        | Effect::Earn(..)
        | Effect::PayUpTo(..)
        | Effect::Experience(..)
        | Effect::ExperienceFor(..)
        | Effect::Approve(..)
        | Effect::Teach(..)
        | Effect::Inflict(..)
        | Effect::Cure(..)
        | Effect::Rest
        | Effect::Level(..)
        | Effect::Reputation(..)
        | Effect::Learn(..)
        | Effect::Forget(..)
        | Effect::Wait(..)
        | Effect::WaitUntil(..)
        | Effect::Visit(..)
        | Effect::Teleport(..)
        | Effect::Dismiss(..)
        | Effect::Open(..)
        | Effect::Shut(..)
        | Effect::Unlock(..)
        | Effect::Lock(..)
        | Effect::Connect(..)
        | Effect::Disconnect(..)
        | Effect::Hurt(..)
        | Effect::Heal(..)
        | Effect::Alarm(..)
        | Effect::Shop(..)
        | Effect::Say(..)
        | Effect::End(..) => false,
    }
}

/// What `effect` lacks in the story as it is `now`. An amount is given as what the party would have
/// needed at the `start` of the list, since that is what the player can see.
pub(super) fn lack(
    campaign: &Campaign,
    start: &Story,
    now: &Story,
    effect: &Effect,
) -> Option<Message> {
    match effect {
        Effect::Pay(gold) if *gold > now.gold => {
            Some(message::lacks_gold(start.gold.saturating_add(gold - now.gold)))
        }
        Effect::Take(item) => lack_of_items(campaign, start, now, item, 1),
        Effect::TakeItems(item, count) => lack_of_items(campaign, start, now, item, *count),
        Effect::Recruit(npc) => {
            let has_place = !companions::is_full(campaign, now)
                || now.roster.is_in_party(campaign, &npc.into())
                || companions::can_be_swapped(campaign, npc);
            if has_place {
                None
            } else {
                Some(message::lacks_room(name_of(campaign, Kind::Npc, npc)))
            }
        }
        Effect::Fight(npc) => {
            let id = ActorId::from(npc);
            if now.party(campaign).contains(&id) {
                Some(message::lacks_dismissal(name_of(campaign, Kind::Npc, npc)))
            } else if now.roster.was_defeated(&id)
                || *now.roster.whereabouts(&id) == Whereabouts::Removed
            {
                Some(message::lacks_undefeated(name_of(campaign, Kind::Npc, npc)))
            } else {
                None
            }
        }
        _ => None,
    }
}

fn lack_of_items(
    campaign: &Campaign,
    start: &Story,
    now: &Story,
    item: &ItemId,
    count: u32,
) -> Option<Message> {
    let shortfall = count.saturating_sub(now.count(campaign, item));
    if shortfall == 0 {
        return None;
    }
    Some(match start.count(campaign, item).saturating_add(shortfall) {
        1 => message::lacks_item(name_of(campaign, Kind::Item, item)),
        needed => message::lacks_items(name_of(campaign, Kind::Item, item), needed),
    })
}
