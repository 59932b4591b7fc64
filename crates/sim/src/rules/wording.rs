//! The story in words: variables, what a condition lacks, and what an effect did.

use super::{checks::skill_name, conditions::holds, rulebook::Rulebook, variables};
use crate::{actor::ActorId, message, state::Story};
use rushlight_content::{
    Campaign, Condition, Effect, Expression, Kind, Message, Statement, Value, ValueKind,
    language::text_id,
    name_of,
    yarn::vocabulary::{self, KitCommand},
};

/// The text with this id, and the values that its variables have now. `partner` is the name of whoever
/// is being talked to.
pub fn fill(
    campaign: &Campaign,
    story: &Story,
    id: String,
    text: &str,
    partner: &Message,
) -> Message {
    Message::filled(id, text, |name| variable(campaign, story, name, partner))
}

/// The text with this id, outside any conversation.
pub fn narration(campaign: &Campaign, story: &Story, id: String, text: &str) -> Message {
    fill(campaign, story, id, text, &Message::default())
}

/// The value of one variable of a text.
pub(super) fn variable(
    campaign: &Campaign,
    story: &Story,
    name: &str,
    partner: &Message,
) -> Message {
    match name {
        "hero" => story.name_of(campaign, &ActorId::Hero),
        "npc" => partner.clone(),
        "gold" => story.gold.into(),
        "level" => story.level(campaign).into(),
        "time" => Message::plain(clock(story.hour())),
        "day" => story.day().into(),
        _ if story.scripts.texts.contains_key(name) => {
            value(&variables::get(story, name, ValueKind::Text))
        }
        _ if story.scripts.fractions.contains_key(name) => {
            value(&variables::get(story, name, ValueKind::Number))
        }
        counter => Message::plain(story.counters.get(counter).unwrap_or(&0)),
    }
}

/// A script's value as it is shown. Only text can be translated.
pub(super) fn value(value: &Value) -> Message {
    match value {
        Value::Text(text) => Message::label(text_id::value(text), text),
        Value::Bool(_) | Value::Number(_) => Message::plain(value),
    }
}

/// The effect that a script's command stands for once its values are known, or why there is none.
pub(super) fn commanded(campaign: &Campaign, text: &[Expression]) -> Result<Effect, String> {
    let [Expression::Value(text)] = text else { return Err(String::new()) };
    match vocabulary::command(&text.to_string())? {
        KitCommand::Effect(effect) => campaign.check_effect(&effect).map(|()| effect),
        KitCommand::Direction(_) => Err(format!("`{text}` must be written out in full")),
    }
}

/// An hour of the day, as in "18:30".
pub fn clock(hour: f32) -> String {
    // An hour such as 8.4 is stored as a little less than itself.
    let minutes = (hour * 60.0 + 0.001) as u32;
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

/// What it would take for `condition` to hold, as in "20 gold and level 3".
pub fn lack(rules: Rulebook, story: &Story, condition: &Condition) -> Message {
    let campaign = rules.campaign;
    // Only the parts that decide the outcome are named.
    let list = |parts: &[Condition], join: fn(Message, Message) -> Message| {
        let outcome = holds(rules, story, condition);
        let deciding = parts.iter().filter(|part| holds(rules, story, part) == outcome);
        let phrases = deciding.take(MOST_PARTS_NAMED).map(|part| lack(rules, story, part));
        phrases.reduce(join).unwrap_or_default()
    };
    match condition {
        Condition::Item(item) | Condition::Items(item, 1) => {
            message::lacks_item(name_of(campaign, Kind::Item, item))
        }
        Condition::Items(item, count) => {
            message::lacks_items(name_of(campaign, Kind::Item, item), *count)
        }
        Condition::Gold(gold) => message::lacks_gold(*gold),
        Condition::Level(level) => message::lacks_level(*level),
        Condition::Counter(counter, least) => message::lacks_count(Message::of_id(counter), *least),
        Condition::Reputation(faction, least) => {
            message::lacks_standing(name_of(campaign, Kind::Faction, faction), *least)
        }
        Condition::Time(from, until) => {
            message::lacks_time(Message::plain(clock(*from)), Message::plain(clock(*until)))
        }
        Condition::Ended(quest)
        | Condition::Started(quest)
        | Condition::Quest(quest, _)
        | Condition::Reached(quest, _) => {
            message::lacks_progress(name_of(campaign, Kind::Quest, quest))
        }
        Condition::Visited(id) => message::lacks_visit(name_of(campaign, Kind::Region, id)),
        Condition::Heard(..) => message::lacks_hearing(),
        Condition::InParty(npc) => message::lacks_companion(name_of(campaign, Kind::Npc, npc)),
        Condition::Open(object) => message::lacks_open(Message::of_id(object.as_str())),
        Condition::Ability(id) => name_of(campaign, Kind::Ability, id),
        Condition::At(id) => message::lacks_place(name_of(campaign, Kind::Region, id)),
        Condition::In(npc, id) => message::lacks_someone_there(
            name_of(campaign, Kind::Npc, npc),
            name_of(campaign, Kind::Region, id),
        ),
        Condition::Approval(npc, _) => message::lacks_approval(name_of(campaign, Kind::Npc, npc)),
        Condition::Check(skill, _) | Condition::Try(skill, _) => {
            message::lacks_success(skill_name(campaign, skill))
        }
        Condition::Attribute(id, least) => {
            message::lacks_score(name_of(campaign, Kind::Attribute, id), *least)
        }
        Condition::Class(id) => message::lacks_class(name_of(campaign, Kind::Class, id)),
        Condition::Status(id) => message::lacks_status(name_of(campaign, Kind::Status, id)),
        Condition::Exactly(amount) => message::lacks_exactly(lack(rules, story, amount)),
        Condition::Script(_) => message::lacks_something(),
        Condition::Flag(id) | Condition::Custom(id) => Message::of_id(id),
        Condition::Anxiety(_) | Condition::Anxious(..) => message::lacks_anxiety(),
        Condition::Defeated(npc) => message::lacks_defeat(name_of(campaign, Kind::Npc, npc)),
        Condition::Not(inner) => message::lacks_absence(lack(rules, story, inner)),
        Condition::All(parts) => list(parts, message::lacks_both),
        Condition::Any(parts) => list(parts, message::lacks_either),
    }
}

/// A longer list would not be read, and each part makes the message one level deeper.
const MOST_PARTS_NAMED: usize = 12;

/// What the log says of an effect that has happened, if it says anything.
pub(crate) fn describe(
    campaign: &Campaign,
    story: &Story,
    effect: &Effect,
    partner: &Message,
) -> Option<Message> {
    Some(match effect {
        Effect::Give(item) | Effect::GiveItems(item, 1) => {
            message::gained_item(name_of(campaign, Kind::Item, item))
        }
        Effect::GiveItems(item, count) => {
            message::gained_items(name_of(campaign, Kind::Item, item), *count)
        }
        Effect::Take(item) | Effect::TakeItems(item, 1) | Effect::TakeUpTo(item, 1) => {
            message::lost_item(name_of(campaign, Kind::Item, item))
        }
        Effect::TakeItems(item, count) | Effect::TakeUpTo(item, count) => {
            message::lost_items(name_of(campaign, Kind::Item, item), *count)
        }
        Effect::Earn(gold) => message::gained_gold(*gold),
        Effect::Pay(gold) | Effect::PayUpTo(gold) => message::paid_gold(*gold),
        Effect::Experience(points @ 1..) => message::gained_experience(*points),
        Effect::Quest(id, stage) | Effect::SetQuest(id, stage) => {
            let quest = campaign.quest(id)?;
            if quest.stages.get(stage)?.ends {
                message::quest_ended(name_of(campaign, Kind::Quest, id))
            } else {
                message::quest_changed(name_of(campaign, Kind::Quest, id))
            }
        }
        Effect::Reputation(faction, change @ 0..) => {
            message::standing_rose(name_of(campaign, Kind::Faction, faction), *change)
        }
        Effect::Reputation(faction, change) => {
            message::standing_fell(name_of(campaign, Kind::Faction, faction), change.unsigned_abs())
        }
        Effect::Learn(ability) => message::learnt(name_of(campaign, Kind::Ability, ability)),
        Effect::Wait(_) | Effect::WaitUntil(_) => {
            message::time_passed(Message::plain(clock(story.hour())), story.day())
        }
        Effect::ExperienceFor(id, points @ 1..) => {
            message::gained_own_experience(story.name_of(campaign, &id.as_str().into()), *points)
        }
        Effect::Approve(npc, 1..) => message::approves(name_of(campaign, Kind::Npc, npc)),
        Effect::Approve(npc, ..0) => message::disapproves(name_of(campaign, Kind::Npc, npc)),
        Effect::Teach(id, ability) => {
            let name = story.name_of(campaign, &id.as_str().into());
            message::taught(name, name_of(campaign, Kind::Ability, ability))
        }
        Effect::Cure(status) => message::party_cured(name_of(campaign, Kind::Status, status)),
        Effect::Rest => message::rested(),
        Effect::Recruit(npc) if story.roster.get(&npc.into()).is_some_and(|one| one.is_on_call) => {
            message::waits_for_room(name_of(campaign, Kind::Npc, npc))
        }
        Effect::Recruit(npc) => message::joined(name_of(campaign, Kind::Npc, npc)),
        Effect::Dismiss(npc) => message::left(name_of(campaign, Kind::Npc, npc)),
        Effect::Say(text) => fill(campaign, story, text_id::said(text), text, partner),
        Effect::Script(Statement::Command(text)) => {
            Message::plain(commanded(campaign, text).err()?)
        }
        Effect::Script(Statement::Assign(..) | Statement::Call(_))
        | Effect::Remark(..)
        | Effect::Talk(_)
        | Effect::Move(..)
        | Effect::MoveTo(..)
        | Effect::Remove(_)
        | Effect::Restore(_)
        | Effect::Spawn(..)
        | Effect::If(..)
        | Effect::Chance(..)
        | Effect::OneOf(_)
        | Effect::Experience(0)
        | Effect::ExperienceFor(_, 0)
        | Effect::Approve(_, 0)
        | Effect::Inflict(..)
        | Effect::Set(_)
        | Effect::Clear(_)
        | Effect::Add(..)
        | Effect::SetCounter(..)
        | Effect::Level(_)
        | Effect::Forget(_)
        | Effect::Visit(_)
        | Effect::Teleport(_)
        | Effect::Open(_)
        | Effect::Shut(_)
        | Effect::Unlock(_)
        | Effect::Lock(_)
        | Effect::Connect(_)
        | Effect::Disconnect(_)
        | Effect::Fight(_)
        | Effect::Hurt(_)
        | Effect::Heal(_)
        | Effect::Alarm(_)
        | Effect::Shop(_)
        | Effect::End(_)
        | Effect::Custom(_) => return None,
    })
}
