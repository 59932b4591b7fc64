//! What each condition means.

use super::{Rulebook, Story};
use crate::ActorId;
use rushlight_content::Condition;

impl Story {
    /// Whether `condition` is true now.
    pub fn holds(&self, rules: Rulebook, condition: &Condition) -> bool {
        let campaign = rules.campaign;
        match condition {
            Condition::Flag(flag) => self.flags.contains(flag),
            Condition::Counter(counter, least) => self.counters.get(counter).unwrap_or(&0) >= least,
            Condition::Item(item) => self.count(campaign, item) > 0,
            Condition::Items(item, least) => self.count(campaign, item) >= *least,
            Condition::Gold(least) => self.gold >= *least,
            Condition::Started(quest) => !self.stages(quest).is_empty(),
            Condition::Ended(quest) => {
                let stage = self
                    .stages(quest)
                    .last()
                    .and_then(|stage| campaign.quest(quest)?.stages.get(stage));
                stage.is_some_and(|stage| stage.ends)
            }
            Condition::Quest(quest, stage) => self.stages(quest).last() == Some(stage),
            Condition::Reached(quest, stage) => self.stages(quest).contains(stage),
            Condition::Level(least) => self.level(campaign) >= *least,
            Condition::Reputation(faction, least) => {
                self.reputation.get(faction).unwrap_or(&0) >= least
            }
            Condition::Ability(ability) => self.abilities.contains(ability),
            &Condition::Time(from, until) if from <= until => (from..until).contains(&self.hour()),
            &Condition::Time(from, until) => !(until..from).contains(&self.hour()),
            Condition::Visited(region) => self.visits.contains_key(region),
            Condition::Heard(tree, node) => self.heard.contains(&(tree.clone(), node.clone())),
            Condition::InParty(npc) => self.party(campaign).contains(&ActorId::Npc(npc.clone())),
            Condition::Open(object) => self.opened.get(object) == Some(&true),
            Condition::Anxiety(least) => self.anxiety(campaign, None) >= *least,
            Condition::Anxious(guard, least) => self.anxiety(campaign, Some(guard)) >= *least,
            Condition::Defeated(npc) => self.defeated.contains(npc),
            Condition::Not(inner) => !self.holds(rules, inner),
            Condition::All(parts) => parts.iter().all(|part| self.holds(rules, part)),
            Condition::Any(parts) => parts.iter().any(|part| self.holds(rules, part)),
            Condition::Custom(name) => {
                rules.customs.conditions.get(name).is_some_and(|holds| holds(self))
            }
            other => unreachable!("{other:?} has no meaning"),
        }
    }

    /// Whether there is no condition, or it holds.
    pub fn allows(&self, rules: Rulebook, condition: &Option<Condition>) -> bool {
        condition.as_ref().is_none_or(|condition| self.holds(rules, condition))
    }
}
