//! The story in words: variables, what a condition lacks, and what an effect did.

use super::{Rulebook, Story};
use rushlight_content::{Campaign, Condition, Effect, ItemId, NpcId, QuestId, template};

impl Story {
    /// `text` with its variables filled in. `partner` is the name of whoever is being talked to.
    pub fn fill(&self, campaign: &Campaign, text: &str, partner: &str) -> String {
        template::fill(text, |name| match name {
            "hero" => campaign.settings().hero.name.clone(),
            "npc" => partner.to_owned(),
            "gold" => self.gold.to_string(),
            "level" => self.level(campaign).to_string(),
            "time" => clock(self.hour()),
            "day" => self.day().to_string(),
            counter => self.counters.get(counter).unwrap_or(&0).to_string(),
        })
    }

    /// What it would take for `condition` to hold, as in "20 gold and level 3".
    pub fn lack(&self, rules: Rulebook, condition: &Condition) -> String {
        let campaign = rules.campaign;
        let list = |parts: &[Condition], link| {
            let unmet =
                parts.iter().filter(|part| self.holds(rules, part) == self.holds(rules, condition));
            Vec::from_iter(unmet.map(|part| self.lack(rules, part))).join(link)
        };
        match condition {
            Condition::Item(item) => items(campaign, item, 1),
            Condition::Items(item, count) => items(campaign, item, *count),
            Condition::Gold(gold) => format!("{gold} gold"),
            Condition::Level(level) => format!("level {level}"),
            Condition::Counter(counter, least) => format!("{least} {}", spaced(counter)),
            Condition::Reputation(faction, least) => {
                format!("a standing of {least} with {}", spaced(faction))
            }
            Condition::Time(from, until) => {
                format!("the time to be from {} to {}", clock(*from), clock(*until))
            }
            Condition::Ended(quest)
            | Condition::Started(quest)
            | Condition::Quest(quest, _)
            | Condition::Reached(quest, _) => format!("progress in “{}”", title(campaign, quest)),
            Condition::Visited(region) => format!(
                "a visit to {}",
                campaign.region(region).map_or(region.as_str(), |region| &region.name)
            ),
            Condition::InParty(npc) => format!("{} in the party", name(campaign, npc)),
            Condition::Open(object) => format!("the {} open", spaced(object.as_str())),
            Condition::Flag(id) | Condition::Ability(id) | Condition::Custom(id) => spaced(id),
            Condition::Anxiety(_) | Condition::Anxious(..) => "nervous guards".to_owned(),
            Condition::Defeated(npc) => format!("{} defeated", name(campaign, npc)),
            Condition::Not(inner) => format!("to be without {}", self.lack(rules, inner)),
            Condition::All(parts) => list(parts, " and "),
            Condition::Any(parts) => list(parts, " or "),
            _ => "something that you have yet to hear".to_owned(),
        }
    }

    /// What the log says of an effect that has happened, if anything.
    pub(crate) fn tell(
        &self,
        campaign: &Campaign,
        effect: &Effect,
        partner: &str,
    ) -> Option<String> {
        Some(match effect {
            Effect::GiveItems(item, count) => format!("Gained {}.", items(campaign, item, *count)),
            Effect::TakeItems(item, count) => {
                format!("Parted with {}.", items(campaign, item, *count))
            }
            Effect::Earn(gold) => format!("Gained {gold} gold."),
            Effect::Pay(gold) => format!("Paid {gold} gold."),
            Effect::Experience(points @ 1..) => format!("Gained {points} experience."),
            Effect::Quest(quest, stage) => {
                let ends = campaign.quest(quest)?.stages.get(stage)?.ends;
                format!(
                    "{}: {}",
                    if ends { "Quest ended" } else { "Journal" },
                    title(campaign, quest)
                )
            }
            Effect::Reputation(faction, change) => {
                format!("Standing with {}: {change:+}.", spaced(faction))
            }
            Effect::Learn(ability) => format!("Learnt {}.", spaced(ability)),
            Effect::Wait(_) | Effect::WaitUntil(_) => {
                format!("It is {} on day {}.", clock(self.hour()), self.day())
            }
            Effect::Recruit(npc) => format!("{} joins the party.", name(campaign, npc)),
            Effect::Dismiss(npc) => format!("{} leaves the party.", name(campaign, npc)),
            Effect::Say(text) => self.fill(campaign, text, partner),
            _ => return None,
        })
    }
}

/// An hour of the day, as in "18:30".
pub fn clock(hour: f32) -> String {
    let minutes = (hour * 60.0) as u32;
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

fn spaced(id: &str) -> String {
    id.replace(['-', '_'], " ")
}

fn items(campaign: &Campaign, item: &ItemId, count: u32) -> String {
    let name = campaign.item(item).map_or(item.as_str(), |item| &item.name);
    if count == 1 { format!("the {name}") } else { format!("{name} ×{count}") }
}

fn title<'a>(campaign: &'a Campaign, quest: &'a QuestId) -> &'a str {
    campaign.quest(quest).map_or(quest.as_str(), |quest| &quest.title)
}

fn name<'a>(campaign: &'a Campaign, npc: &'a NpcId) -> &'a str {
    campaign.npc(npc).map_or(npc.as_str(), |npc| &npc.name)
}
