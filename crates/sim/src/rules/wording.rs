//! The story in words: variables, what a condition lacks, and what an effect did.

use super::{checks::skill_name, descriptions, variables};
use super::{conditions::holds, rulebook::Rulebook};
use crate::actor::ActorId;
use crate::{
    message::{self, Message},
    state::Story,
};
use rushlight_content::{Campaign, Condition, Effect, ItemId, NpcId, QuestId, template};
use rushlight_content::{
    Expression, RegionId, Statement, ValueKind,
    yarn::vocabulary::{self, KitCommand},
};

/// `text` with its variables filled in. `partner` is the name of whoever is being talked to.
pub fn fill(campaign: &Campaign, story: &Story, text: &str, partner: &str) -> String {
    template::fill(text, |name| variable(campaign, story, name, partner))
}

/// The value of one variable of a text.
pub(super) fn variable(campaign: &Campaign, story: &Story, name: &str, partner: &str) -> String {
    match name {
        "hero" => story.name_of(campaign, &ActorId::Hero).to_owned(),
        "npc" => partner.to_owned(),
        "gold" => story.gold.to_string(),
        "level" => story.level(campaign).to_string(),
        "time" => clock(story.hour()),
        "day" => story.day().to_string(),
        _ if story.scripts.texts.contains_key(name) => {
            variables::get(story, name, ValueKind::Text).to_string()
        }
        _ if story.scripts.fractions.contains_key(name) => {
            variables::get(story, name, ValueKind::Number).to_string()
        }
        counter => story.counters.get(counter).unwrap_or(&0).to_string(),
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
        phrases.reduce(join).unwrap_or_else(|| message::verbatim(""))
    };
    match condition {
        Condition::Item(item) | Condition::Items(item, 1) => {
            message::lacks_item(item_name(campaign, item))
        }
        Condition::Items(item, count) => message::lacks_items(item_name(campaign, item), *count),
        Condition::Gold(gold) => message::lacks_gold(*gold),
        Condition::Level(level) => message::lacks_level(*level),
        Condition::Counter(counter, least) => message::lacks_count(spaced(counter), *least),
        Condition::Reputation(faction, least) => {
            message::lacks_standing(faction_name(campaign, faction), *least)
        }
        Condition::Time(from, until) => message::lacks_time(clock(*from), clock(*until)),
        Condition::Ended(quest)
        | Condition::Started(quest)
        | Condition::Quest(quest, _)
        | Condition::Reached(quest, _) => message::lacks_progress(quest_title(campaign, quest)),
        Condition::Visited(id) => message::lacks_visit(region_name(campaign, id)),
        Condition::Heard(..) => message::lacks_hearing(),
        Condition::InParty(npc) => message::lacks_companion(npc_name(campaign, npc)),
        Condition::Open(object) => message::lacks_open(spaced(object.as_str())),
        Condition::Ability(id) => message::verbatim(ability_name(campaign, id)),
        Condition::At(id) => message::lacks_place(region_name(campaign, id)),
        Condition::In(npc, id) => {
            message::lacks_someone_there(npc_name(campaign, npc), region_name(campaign, id))
        }
        Condition::Approval(npc, _) => message::lacks_approval(npc_name(campaign, npc)),
        Condition::Check(skill, _) | Condition::Try(skill, _) => {
            message::lacks_success(skill_name(campaign, skill))
        }
        Condition::Attribute(id, least) => {
            let attribute = campaign.ruleset().attributes().get(id);
            message::lacks_score(attribute.map_or(id.as_str(), |attribute| &attribute.name), *least)
        }
        Condition::Class(id) => {
            let class = campaign.ruleset().classes().get(id);
            message::lacks_class(class.map_or(id.as_str(), |class| &class.name))
        }
        Condition::Status(id) => message::lacks_status(descriptions::status_name(campaign, id)),
        Condition::Exactly(amount) => message::lacks_exactly(lack(rules, story, amount)),
        Condition::Script(_) => message::lacks_something(),
        Condition::Flag(id) | Condition::Custom(id) => message::verbatim(spaced(id)),
        Condition::Anxiety(_) | Condition::Anxious(..) => message::lacks_anxiety(),
        Condition::Defeated(npc) => message::lacks_defeat(npc_name(campaign, npc)),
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
    partner: &str,
) -> Option<Message> {
    Some(match effect {
        Effect::Give(item) | Effect::GiveItems(item, 1) => {
            message::gained_item(item_name(campaign, item))
        }
        Effect::GiveItems(item, count) => message::gained_items(item_name(campaign, item), *count),
        Effect::Take(item) | Effect::TakeItems(item, 1) | Effect::TakeUpTo(item, 1) => {
            message::lost_item(item_name(campaign, item))
        }
        Effect::TakeItems(item, count) | Effect::TakeUpTo(item, count) => {
            message::lost_items(item_name(campaign, item), *count)
        }
        Effect::Earn(gold) => message::gained_gold(*gold),
        Effect::Pay(gold) | Effect::PayUpTo(gold) => message::paid_gold(*gold),
        Effect::Experience(points @ 1..) => message::gained_experience(*points),
        Effect::Quest(id, stage) | Effect::SetQuest(id, stage) => {
            let quest = campaign.quest(id)?;
            if quest.stages.get(stage)?.ends {
                message::quest_ended(&quest.title)
            } else {
                message::quest_changed(&quest.title)
            }
        }
        Effect::Reputation(faction, change @ 0..) => {
            message::standing_rose(faction_name(campaign, faction), *change)
        }
        Effect::Reputation(faction, change) => {
            message::standing_fell(faction_name(campaign, faction), change.unsigned_abs())
        }
        Effect::Learn(ability) => message::learnt(ability_name(campaign, ability)),
        Effect::Wait(_) | Effect::WaitUntil(_) => {
            message::time_passed(clock(story.hour()), story.day())
        }
        Effect::ExperienceFor(id, points @ 1..) => {
            message::gained_own_experience(story.name_of(campaign, &id.as_str().into()), *points)
        }
        Effect::Approve(npc, 1..) => message::approves(npc_name(campaign, npc)),
        Effect::Approve(npc, ..0) => message::disapproves(npc_name(campaign, npc)),
        Effect::Teach(id, ability) => {
            let name = story.name_of(campaign, &id.as_str().into());
            message::taught(name, descriptions::ability_name(campaign, ability))
        }
        Effect::Cure(status) => message::party_cured(descriptions::status_name(campaign, status)),
        Effect::Rest => message::rested(),
        Effect::Recruit(npc) if story.roster.get(&npc.into()).is_some_and(|one| one.is_on_call) => {
            message::waits_for_room(npc_name(campaign, npc))
        }
        Effect::Recruit(npc) => message::joined(npc_name(campaign, npc)),
        Effect::Dismiss(npc) => message::left(npc_name(campaign, npc)),
        Effect::Say(text) => message::verbatim(fill(campaign, story, text, partner)),
        Effect::Script(Statement::Command(text)) => {
            message::verbatim(commanded(campaign, text).err()?)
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

pub(super) fn npc_name<'a>(campaign: &'a Campaign, id: &'a NpcId) -> &'a str {
    campaign.npc(id).map_or(id.as_str(), |npc| &npc.name)
}

pub(super) fn item_name<'a>(campaign: &'a Campaign, id: &'a ItemId) -> &'a str {
    campaign.item(id).map_or(id.as_str(), |item| &item.name)
}

fn quest_title<'a>(campaign: &'a Campaign, id: &'a QuestId) -> &'a str {
    campaign.quest(id).map_or(id.as_str(), |quest| &quest.title)
}

fn region_name<'a>(campaign: &'a Campaign, id: &'a RegionId) -> &'a str {
    campaign.region(id).map_or(id.as_str(), |region| &region.name)
}

/// What players call a faction.
pub fn faction_name(campaign: &Campaign, id: &str) -> String {
    campaign.settings().factions.get(id).cloned().unwrap_or_else(|| capitalised(id))
}

/// What players call an ability.
pub fn ability_name(campaign: &Campaign, id: &str) -> String {
    let of_record = campaign.ruleset().abilities().get(id).map(|ability| &ability.name);
    campaign.settings().abilities.get(id).or(of_record).cloned().unwrap_or_else(|| capitalised(id))
}

fn capitalised(id: &str) -> String {
    let words = spaced(id);
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}

/// An id that has no record to name it, as words.
fn spaced(id: &str) -> String {
    id.replace(['-', '_'], " ")
}
