//! The things that a player may or may not come to.

use super::game::Game;
use rushlight_content::{Campaign, Condition, DialogueId, NodeId, QuestId, RegionId, StageId};
use rushlight_sim::rules::conditions;
use std::fmt;

/// Something whose reach the prover reports. As text, it is in the words of the prover's problems.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Region(RegionId),
    Ending(String),
    Stage(QuestId, StageId),
    Line(DialogueId, NodeId),
}

impl Subject {
    pub(crate) fn all(campaign: &Campaign) -> Vec<Self> {
        let mut all =
            Vec::from_iter(campaign.regions().map(|region| Self::Region(region.id.clone())));
        all.extend(campaign.settings().endings.keys().cloned().map(Self::Ending));
        if let Some(quest) = campaign.quest(&"job".into()) {
            all.extend(quest.stages.keys().map(|id| Self::Stage(quest.id.clone(), id.clone())));
        }
        for dialogue in campaign.dialogues() {
            for (id, node) in &dialogue.nodes {
                // A script has nodes that only join others.
                if dialogue.script.is_none() || !node.text.is_empty() {
                    all.push(Self::Line(dialogue.id.clone(), id.clone()));
                }
            }
        }
        all
    }

    /// Whether the game has come to it, by the end of its move.
    pub(super) fn is_seen_in(&self, game: &Game) -> bool {
        let world = &game.world;
        let holds =
            |condition: Condition| conditions::holds(world.rules(), world.story(), &condition);
        match self {
            Self::Region(id) => game
                .entered
                .iter()
                .any(|region| region == id || world.campaign().host_of(region) == id),
            Self::Ending(id) => world.story().ending() == Some(id.as_str()),
            Self::Stage(quest, id) => holds(Condition::Reached(quest.clone(), id.clone())),
            // The story does not note a script's lines, and the log does not have silent nodes.
            Self::Line(dialogue, id) => {
                holds(Condition::Heard(dialogue.clone(), id.clone()))
                    || world.log().lines().any(|line| {
                        matches!(&line.quote, Some(quote)
                            if quote.dialogue == *dialogue && quote.node == *id)
                    })
            }
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Region(id) => write!(formatter, "the region `{id}`"),
            Self::Ending(id) => write!(formatter, "the ending `{id}`"),
            Self::Stage(quest, id) => write!(formatter, "the stage `{id}` of `{quest}`"),
            Self::Line(dialogue, id) => write!(formatter, "the line `{id}` of `{dialogue}`"),
        }
    }
}
