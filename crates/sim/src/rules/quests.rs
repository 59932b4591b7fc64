//! How a quest moves from stage to stage.

use crate::state::Story;
use rushlight_content::{Campaign, Effect, Node, Npc, QuestId, RegionId, StageId};

/// Whether the quest is at a stage that ends it.
pub fn has_ended(campaign: &Campaign, story: &Story, id: &QuestId) -> bool {
    let present = story.stages(id).last().and_then(|stage| campaign.quest(id)?.stages.get(stage));
    present.is_some_and(|stage| stage.ends)
}

/// What happens the first time that a quest reaches a stage.
pub fn rewards<'a>(campaign: &'a Campaign, quest: &QuestId, stage: &StageId) -> &'a [Effect] {
    let stage = campaign.quest(quest).and_then(|quest| quest.stages.get(stage));
    stage.map_or(&[], |stage| &stage.effects)
}

/// Whether going from `from` to `to` is a step forward: to an end, or to a stage that is listed later.
pub fn is_forward(campaign: &Campaign, id: &QuestId, from: &StageId, to: &StageId) -> bool {
    let Some(quest) = campaign.quest(id) else { return false };
    let ends = |stage| quest.stages.get(stage).is_some_and(|stage| stage.ends);
    !ends(from) && (ends(to) || quest.stages.get_index_of(from) < quest.stages.get_index_of(to))
}

/// Moves a quest on, and says whether that changed it.
///
/// A stage that was skipped still counts as reached when the party comes upon it later, since players
/// find things in any order. The present stage then stays.
pub(super) fn advance(
    campaign: &Campaign,
    story: &mut Story,
    id: &QuestId,
    stage: &StageId,
) -> bool {
    if has_ended(campaign, story, id) {
        return false;
    }
    let Some(present) = story.stages(id).last().cloned() else {
        return set_stage(story, id, stage);
    };
    if is_forward(campaign, id, &present, stage) {
        return set_stage(story, id, stage);
    }
    if story.stages(id).contains(stage) {
        return false;
    }
    set_stage(story, id, stage);
    set_stage(story, id, &present)
}

/// Makes `stage` the quest's present one, and says whether it was not already.
pub(super) fn set_stage(story: &mut Story, quest: &QuestId, stage: &StageId) -> bool {
    match story.quests.iter_mut().find(|(id, _)| id == quest) {
        Some((_, stages)) if stages.last() == Some(stage) => return false,
        Some((_, stages)) => {
            stages.retain(|earlier| earlier != stage);
            stages.push(stage.clone());
        }
        None => story.quests.push((quest.clone(), vec![stage.clone()])),
    }
    true
}

/// The region to which each quest that has not ended leads next: the one that its stage names or, with none,
/// the home of someone whose conversation brings its next stage.
pub fn leads<'a>(campaign: &'a Campaign, story: &'a Story) -> Vec<(&'a QuestId, &'a RegionId)> {
    let lead = |(id, reached): &'a (QuestId, Vec<StageId>)| {
        let stages = &campaign.quest(id)?.stages;
        let (index, _, stage) =
            stages.get_full(reached.last()?).filter(|(.., stage)| !stage.ends)?;
        let giver = || {
            let advance = Effect::Quest(id.clone(), stages.get_index(index + 1)?.0.clone());
            let brings_it = |node: &Node| {
                node.effects.contains(&advance)
                    || node.replies.iter().any(|reply| reply.effects.contains(&advance))
            };
            let talks = |npc: &&Npc| {
                campaign.dialogue_of(npc).is_some_and(|talk| talk.nodes.values().any(brings_it))
            };
            campaign.npcs().find(talks).map(|npc| &npc.region)
        };
        Some((id, stage.region.as_ref().or_else(giver)?))
    };
    story.quests.iter().filter_map(lead).collect()
}
