//! The parts of a story as numbers, and which of them each condition reads.

use super::{FactId, Test};
use indexmap::IndexSet;
use rushlight_content::{
    Campaign, Condition, ConnectionId, DialogueId, Effect, ItemId, NodeId, NpcId, ObjectId,
    QuestId, RegionId, Settings, StageId,
};
use rushlight_content::{Expression, Operator, Value};
use rushlight_sim::{
    Rulebook, Story,
    rules::{conditions, trade},
};
use std::collections::HashSet;

/// An amount, or 1 for so and 0 for not so.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fact {
    Flag(String),
    Ability(String),
    At(QuestId, StageId),
    Reached(QuestId, StageId),
    Ended(QuestId),
    Visited(RegionId),
    Heard(DialogueId, NodeId),
    /// How many times a script's node has been left.
    Visits(DialogueId, NodeId),
    InParty(NpcId),
    Open(ObjectId),
    /// How many more the party has room for.
    FreePlaces,
    Gold,
    Experience,
    Counter(String),
    Reputation(String),
    Approval(NpcId),
    Carried(ItemId),
    /// How many of something that can be worn are not.
    Packed(ItemId),
    Stock(NpcId, ItemId),
    Noted(WorldFact),
}

/// What the world keeps track of, and a story alone cannot be asked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum WorldFact {
    Defeated(NpcId),
    Removed(NpcId),
    Slain(RegionId, usize),
    /// An object is open, which it may be from the start.
    Ajar(ObjectId),
    Used(ObjectId),
    /// An object's check has been failed.
    Botched(ObjectId),
    Spent(DialogueId, NodeId, usize),
    Unlocked(ConnectionId),
    Closed(ConnectionId),
    Present(ConnectionId),
}

impl Fact {
    /// Its value in `story`, unless it is a note.
    pub(crate) fn measure(&self, rules: Rulebook, story: &Story) -> Option<i64> {
        let holds = |condition| i64::from(conditions::holds(rules, story, &condition));
        Some(match self.clone() {
            Self::Flag(flag) => holds(Condition::Flag(flag)),
            Self::Ability(ability) => holds(Condition::Ability(ability)),
            Self::At(quest, stage) => holds(Condition::Quest(quest, stage)),
            Self::Reached(quest, stage) => holds(Condition::Reached(quest, stage)),
            Self::Ended(quest) => holds(Condition::Ended(quest)),
            Self::FreePlaces => {
                (rules.campaign.settings().rules.party_size - story.party(rules.campaign).len())
                    as i64
            }
            Self::Visited(region) => holds(Condition::Visited(region)),
            Self::Heard(tree, node) => holds(Condition::Heard(tree, node)),
            Self::Visits(tree, node) => story.times_through(&tree, &node).into(),
            Self::InParty(npc) => holds(Condition::InParty(npc)),
            Self::Open(object) => holds(Condition::Open(object)),
            Self::Gold => story.gold().into(),
            Self::Experience => story.experience().into(),
            Self::Counter(name) => story.counters().get(&name).copied().unwrap_or(0).into(),
            Self::Reputation(name) => story.reputation().get(&name).copied().unwrap_or(0).into(),
            Self::Approval(npc) => story.approval(&npc).into(),
            Self::Carried(item) => story.count(rules.campaign, &item).into(),
            Self::Packed(item) => story.pack().get(&item).copied().unwrap_or(0).into(),
            Self::Stock(npc, item) => {
                let wares = trade::for_sale(rules.campaign, story, rules.campaign.npc(&npc)?);
                wares.iter().find(|ware| ware.item == item).map_or(0, |ware| ware.count.into())
            }
            Self::Noted(_) => return None,
        })
    }

    /// The effect that takes `excess` off an amount.
    pub(crate) fn less(&self, excess: i64) -> Option<Effect> {
        Some(match self.clone() {
            Self::Gold => Effect::Pay(excess.try_into().ok()?),
            Self::Carried(item) => Effect::TakeItems(item, excess.try_into().ok()?),
            Self::Counter(name) => Effect::Add(name, (-excess).try_into().ok()?),
            Self::Reputation(name) => Effect::Reputation(name, (-excess).try_into().ok()?),
            Self::Approval(npc) => Effect::Approve(npc, (-excess).try_into().ok()?),
            _ => return None,
        })
    }

    /// The least and the most that it can be.
    pub(crate) fn range(&self) -> (i64, i64) {
        match self {
            Self::Counter(_) | Self::Reputation(_) | Self::Approval(_) => (i64::MIN, i64::MAX),
            Self::FreePlaces => (0, Settings::LARGEST_PARTY as i64 - 1),
            Self::Visits(..)
            | Self::Gold
            | Self::Experience
            | Self::Carried(_)
            | Self::Packed(_)
            | Self::Stock(..) => (0, i64::MAX),
            _ => (0, 1),
        }
    }
}

/// Numbers the facts as they are first mentioned.
pub(crate) struct Facts<'a> {
    pub(crate) campaign: &'a Campaign,
    pub(crate) all: IndexSet<Fact>,
    /// The variables to which scripts give values that they compute.
    pub(crate) computed: HashSet<String>,
}

impl Facts<'_> {
    pub(crate) fn id(&mut self, fact: Fact) -> FactId {
        self.all.insert_full(fact).0
    }

    pub(crate) fn noted(&mut self, note: WorldFact, is_so: bool) -> Test {
        Test::is(self.id(Fact::Noted(note)), is_so)
    }

    pub(crate) fn packed(&mut self, item: &ItemId) -> FactId {
        let can_be_worn = self.campaign.item(item).is_some_and(|item| item.slot.is_some());
        self.id(if can_be_worn { Fact::Packed } else { Fact::Carried }(item.clone()))
    }

    /// The test that there is no condition, or that it holds.
    pub(crate) fn allows(&mut self, condition: Option<&Condition>) -> Test {
        condition.map_or(Test::TRUE, |condition| self.test(condition, true))
    }

    /// The test that `condition` can turn out as `wanted`.
    pub(crate) fn test(&mut self, condition: &Condition, wanted: bool) -> Test {
        let campaign = self.campaign;
        let is_computed = matches!(condition, Condition::Flag(name) | Condition::Counter(name, _) if self.computed.contains(name));
        let stages = |quest| campaign.quest(quest).into_iter().flat_map(|quest| &quest.stages);
        let mut least = |fact, amount: i64| Test::AtLeast(self.id(fact), amount);
        let test = match condition {
            _ if is_computed => return Test::TRUE,
            Condition::Exactly(amount) => {
                let more = conditions::one_more(amount).map(|more| Condition::Not(Box::new(more)));
                let parts = [(**amount).clone()].into_iter().chain(more).collect();
                return self.test(&Condition::All(parts), wanted);
            }
            Condition::Script(formula) => match visits_needed(formula) {
                Some((fact, times, is_enough)) if is_enough => least(fact, times),
                Some((fact, times, _)) => least(fact, times).not(),
                None => return Test::TRUE,
            },
            Condition::Flag(flag) => least(Fact::Flag(flag.clone()), 1),
            Condition::Ability(ability) => least(Fact::Ability(ability.clone()), 1),
            Condition::Quest(quest, stage) => least(Fact::At(quest.clone(), stage.clone()), 1),
            Condition::Reached(quest, stage) => {
                least(Fact::Reached(quest.clone(), stage.clone()), 1)
            }
            Condition::Visited(region) => least(Fact::Visited(region.clone()), 1),
            Condition::Heard(tree, node) => least(Fact::Heard(tree.clone(), node.clone()), 1),
            Condition::InParty(npc) => least(Fact::InParty(npc.clone()), 1),
            Condition::Open(object) => least(Fact::Open(object.clone()), 1),
            Condition::Defeated(npc) => least(Fact::Noted(WorldFact::Defeated(npc.clone())), 1),
            Condition::Item(item) => least(Fact::Carried(item.clone()), 1),
            Condition::Items(item, count) => least(Fact::Carried(item.clone()), (*count).into()),
            Condition::Gold(gold) => least(Fact::Gold, (*gold).into()),
            Condition::Counter(name, amount) => {
                least(Fact::Counter(name.clone()), (*amount).into())
            }
            Condition::Reputation(name, amount) => {
                least(Fact::Reputation(name.clone()), (*amount).into())
            }
            Condition::Approval(npc, amount) => {
                least(Fact::Approval(npc.clone()), (*amount).into())
            }
            // A class is fixed, unless the player creates the hero.
            Condition::Class(class) if campaign.settings().hero.creation.is_none() => {
                if campaign.settings().hero.stats.class.as_ref() == Some(class) {
                    Test::TRUE
                } else {
                    Test::FALSE
                }
            }
            Condition::Level(..=1) => Test::TRUE,
            Condition::Level(level) => {
                let needed = campaign.settings().rules.levels.get(*level as usize - 2);
                needed.map_or(Test::FALSE, |&needed| least(Fact::Experience, needed.into()))
            }
            Condition::Started(quest) => Test::Any(
                stages(quest)
                    .map(|(id, _)| least(Fact::Reached(quest.clone(), id.clone()), 1))
                    .collect(),
            ),
            Condition::Ended(quest) => least(Fact::Ended(quest.clone()), 1),
            Condition::Time(from, until) => Test::Hours(*from, *until),
            Condition::Not(inner) => return self.test(inner, !wanted),
            Condition::All(parts) | Condition::Any(parts) => {
                let parts = parts.iter().map(|part| self.test(part, wanted)).collect();
                return if matches!(condition, Condition::All(_)) == wanted {
                    Test::All(parts)
                } else {
                    Test::Any(parts)
                };
            }
            // These may go either way.
            Condition::At(_)
            | Condition::In(..)
            | Condition::Check(..)
            | Condition::Try(..)
            | Condition::Attribute(..)
            | Condition::Class(_)
            | Condition::Status(_)
            | Condition::Custom(_)
            | Condition::Anxiety(_)
            | Condition::Anxious(..) => {
                return Test::TRUE;
            }
        };
        if wanted { test } else { test.not() }
    }
}

/// For a comparison of a node's visits with a number: their fact, a count, and whether it asks for that
/// count to be reached or not to be.
fn visits_needed(formula: &Expression) -> Option<(Fact, i64, bool)> {
    let Expression::Binary(operator, operands) = formula else { return None };
    let [Expression::Visits(tree, node), Expression::Value(Value::Number(number))] = &**operands
    else {
        return None;
    };
    let (times, is_enough) = match operator {
        Operator::Greater => (number.floor() + 1.0, true),
        Operator::AtLeast => (number.ceil(), true),
        Operator::AtMost => (number.floor() + 1.0, false),
        Operator::Less => (number.ceil(), false),
        Operator::Equal | Operator::Unequal if *number == 0.0 => {
            (1.0, *operator == Operator::Unequal)
        }
        _ => return None,
    };
    Some((Fact::Visits(tree.clone(), node.clone()), times as i64, is_enough))
}
