//! How the dice of a step must fall, in terms that a real game can be asked about.

use super::model::Fact;
use rushlight_content::{Condition, DialogueId, NodeId};
use rushlight_sim::{Rulebook, Story, World, rules::conditions};

/// How the dice of one step must fall.
#[derive(Clone, Debug, PartialEq)]
pub struct Luck {
    /// Whether each check succeeds.
    pub(super) checks: Vec<bool>,
    /// By how much each fact that the step could change does change.
    pub(super) changes: Vec<(Fact, i64)>,
    /// The node at which a conversation then waits, if one does.
    pub(super) prompt: Option<(DialogueId, NodeId)>,
    /// Whether more of a change will do, as when a whole pack of creatures is killed.
    pub(super) is_least: bool,
}

impl Luck {
    /// Whether a step has gone this way, given the story before it and whether each of its checks succeeded.
    pub fn is_met(&self, before: &Story, world: &World, checks: &[bool]) -> bool {
        let has_changed = |(fact, wanted): &(Fact, i64)| {
            let [before, after] =
                [before, world.story()].map(|story| measure(fact, world.rules(), story));
            after.zip(before).is_none_or(|(after, before)| {
                after - before == *wanted || self.is_least && after - before > *wanted
            })
        };
        let prompt = world.prompt().map(|prompt| (prompt.dialogue, prompt.node));
        // A walk may roll more than once, as when each of the party comes to a trigger.
        let has_rolled = checks == self.checks
            || self.checks.len() == 1 && checks.contains(&true) == self.checks[0];
        (self.checks.is_empty() || has_rolled)
            && self.changes.iter().all(has_changed)
            && (self.prompt.is_none() || prompt == self.prompt)
    }

    /// Whether a fact that was to stay as it was has changed. Amounts do not count, since each kill adds to them.
    pub(super) fn is_spoilt(&self, before: &Story, world: &World) -> bool {
        let mut kept =
            self.changes.iter().filter(|(fact, wanted)| *wanted == 0 && !fact.is_amount());
        kept.any(|(fact, _)| {
            measure(fact, world.rules(), before) != measure(fact, world.rules(), world.story())
        })
    }
}

/// A fact's value in a story, if the story shows it.
pub(super) fn measure(fact: &Fact, rules: Rulebook, story: &Story) -> Option<i64> {
    let holds = |condition| conditions::holds(rules, story, &condition).into();
    Some(match fact.clone() {
        Fact::Flag(flag) => holds(Condition::Flag(flag)),
        Fact::Ability(ability) => holds(Condition::Ability(ability)),
        Fact::Reached(quest, stage) => holds(Condition::Reached(quest, stage)),
        Fact::Visited(region) => holds(Condition::Visited(region)),
        Fact::Heard(dialogue, node) => holds(Condition::Heard(dialogue, node)),
        Fact::InParty(npc) => holds(Condition::InParty(npc)),
        Fact::Defeated(npc) => holds(Condition::Defeated(npc)),
        Fact::Grudge(npc) => story.has_grudge(&npc).into(),
        Fact::Counter(name) => story.counters().get(&name).copied().unwrap_or(0).into(),
        Fact::Reputation(name) => story.reputation().get(&name).copied().unwrap_or(0).into(),
        Fact::Approval(npc) => story.approval(&npc).into(),
        Fact::Gold => story.gold().into(),
        Fact::Experience => story.experience().into(),
        Fact::Pack(item) => story.count(rules.campaign, &item).into(),
        _ => return None,
    })
}
