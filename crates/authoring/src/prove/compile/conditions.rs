//! Each condition as a test. It mirrors `rules::conditions`.

use super::{
    builder::Builder,
    formulas, party, people,
    prowess::{self, Score},
};
use crate::prove::model::{Fact, Number, Test};
use rushlight_content::{Campaign, Condition, ItemId, ObjectId, QuestId, StageId};
use rushlight_sim::rules::{checks::PASSIVE_DIE, conditions};

/// The test that there is no condition, or that it holds.
pub(super) fn allows(builder: &mut Builder, condition: Option<&Condition>) -> Test {
    condition.map_or(Test::TRUE, |condition| test(builder, condition))
}

pub(super) fn test(builder: &mut Builder, condition: &Condition) -> Test {
    let campaign = builder.campaign;
    let mut at_least = |fact, least: i64| Test::AtLeast(builder.fact(fact), least);
    match condition {
        Condition::Flag(flag) => at_least(Fact::Flag(flag.clone()), 1),
        Condition::Counter(name, least) => at_least(Fact::Counter(name.clone()), (*least).into()),
        Condition::Item(item) => Test::reaches(party::count(builder, item), Number::Constant(1)),
        Condition::Items(item, least) => {
            Test::reaches(party::count(builder, item), Number::Constant((*least).into()))
        }
        Condition::Gold(least) => at_least(Fact::Gold, (*least).into()),
        Condition::Started(quest) => at_least(Fact::Stage(quest.clone()), 1),
        Condition::Ended(quest) => {
            at_least(Fact::Stage(quest.clone()), first_ending_rank(campaign, quest))
        }
        Condition::Quest(quest, stage) => {
            Test::equals(builder.fact(Fact::Stage(quest.clone())), rank(campaign, quest, stage))
        }
        Condition::Reached(quest, stage) => {
            at_least(Fact::Reached(quest.clone(), stage.clone()), 1)
        }
        Condition::Level(level) => prowess::has_level(builder, *level),
        Condition::Reputation(faction, least) => {
            at_least(Fact::Reputation(faction.clone()), (*least).into())
        }
        Condition::Ability(ability) => at_least(Fact::Ability(ability.clone()), 1),
        Condition::Time(from, until) => people::during(Some((*from, *until))),
        Condition::Visited(region) => at_least(Fact::Visited(region.clone()), 1),
        Condition::Heard(dialogue, node) => {
            at_least(Fact::Heard(dialogue.clone(), node.clone()), 1)
        }
        Condition::InParty(npc) => party::has(builder, npc),
        Condition::Open(object) => at_least(Fact::Opened(object.clone()), 1),
        Condition::Anxiety(least) | Condition::Anxious(_, least) if *least <= 0.0 => Test::TRUE,
        Condition::Anxiety(_) | Condition::Anxious(..) => {
            builder.unknown("the guards' anxiety".to_owned())
        }
        Condition::Defeated(npc) => at_least(Fact::Defeated(npc.clone()), 1),
        Condition::At(region) => people::party_is_in(builder, region),
        Condition::In(npc, region) => {
            campaign.npc(npc).map_or(Test::FALSE, |npc| people::is_in(builder, npc, region))
        }
        Condition::Approval(npc, least) => at_least(Fact::Approval(npc.clone()), (*least).into()),
        // Where a check is rolled, `checks` compiles it.
        Condition::Check(skill, difficulty) | Condition::Try(skill, difficulty) => {
            prowess::reaches(builder, Score::Skill(skill), difficulty.saturating_sub(PASSIVE_DIE))
        }
        Condition::Attribute(attribute, least) => {
            prowess::reaches(builder, Score::Attribute(attribute), *least)
        }
        Condition::Class(wanted) => {
            let index =
                prowess::classes(campaign).iter().position(|class| class.as_ref() == Some(wanted));
            index.map_or(Test::FALSE, |index| Test::equals(builder.fact(Fact::Class), index as i64))
        }
        Condition::Status(status) => builder.unknown(format!("the status `{status}`")),
        Condition::Exactly(amount) => {
            let more =
                conditions::one_more(amount).map_or(Test::FALSE, |more| test(builder, &more));
            test(builder, amount).and(more.not())
        }
        Condition::Not(inner) => test(builder, inner).not(),
        Condition::All(parts) => Test::all(parts.iter().map(|part| test(builder, part))),
        Condition::Any(parts) => Test::any(parts.iter().map(|part| test(builder, part))),
        Condition::Custom(name) => builder.unknown(format!("the custom condition `{name}`")),
        Condition::Script(formula) => formulas::truth(builder, formula, test),
    }
}

/// The test that an item's own condition lets it be used or worn.
pub(super) fn allows_item(builder: &mut Builder, item: &ItemId) -> Test {
    allows(builder, builder.campaign.item(item).and_then(|item| item.when.as_ref()))
}

/// The test that the nodes which name this record are in their scene.
pub(super) fn is_present(builder: &mut Builder, record: &ObjectId) -> Test {
    allows(builder, builder.campaign.object(record).and_then(|record| record.present.as_ref()))
}

/// A quest moves forward only to a stage of higher rank.
pub(super) fn rank(campaign: &Campaign, quest: &QuestId, stage: &StageId) -> i64 {
    let stages = campaign.quest(quest).into_iter().flat_map(|quest| &quest.stages);
    let (ending, others): (Vec<_>, Vec<_>) = stages.partition(|(_, stage)| stage.ends);
    1 + others.iter().chain(&ending).take_while(|(id, _)| *id != stage).count() as i64
}

pub(super) fn first_ending_rank(campaign: &Campaign, quest: &QuestId) -> i64 {
    let stages = campaign.quest(quest).into_iter().flat_map(|quest| quest.stages.values());
    1 + stages.filter(|stage| !stage.ends).count() as i64
}
