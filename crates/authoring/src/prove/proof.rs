//! What the prover finds.

use glam::Vec2;
use rushlight_content::{ConnectionId, CreatureId, ItemId, NpcId, ObjectId, Problem, RegionId};
use serde::Serialize;
use std::fmt;

/// What every proof takes for granted.
pub const ASSUMPTIONS: [&str; 10] = [
    "Fights and races can be won, and the party can run from a fight.",
    "Custom conditions and guards' nerves may go either way. Custom effects change nothing.",
    "So may what scripts compute, and where someone is. Any line of a group may be the one that is said.",
    "The player can wait for any hour, and can keep clear of guards, triggers and traps.",
    "People stay where their records put them, scene nodes are always present, and the effects of arriving or winning can be put off.",
    "Any check may succeed, even after it has failed. Attributes, statuses and a created hero's class may go either way.",
    "The player does not swap companions.",
    "The party walks: it does not fast-travel.",
    "Companions keep what they wear.",
    "Nobody hoards more of anything than the whole campaign gives or asks for at once.",
];

/// All that a run of the prover has found.
#[derive(Clone, Debug, Serialize)]
pub struct Proof {
    /// The overall result.
    pub verdict: Verdict,
    /// Whether each ending can be reached, and how.
    pub endings: Vec<EndingProof>,
    /// Whether the player can get stuck, and a short way to do so. The last step is the fatal one.
    pub dead_end: Answer<Vec<ProofStep>>,
    /// An error for a dead end and for each unreachable ending or region, and a warning for each
    /// unreachable stage, item or line.
    pub problems: Vec<Problem>,
    /// The questions that the budget did not cover.
    pub undecided: Vec<String>,
    /// How many moves its searches tried.
    pub moves_tried: usize,
    /// See [`ASSUMPTIONS`].
    pub assumptions: &'static [&'static str],
}

/// Whether a campaign can be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Every ending and region can be reached, and the player cannot get stuck.
    Proved,
    /// An ending or region cannot be reached, or the player can get stuck.
    Failed,
    /// The budget ran out first.
    NotDecided,
}

/// The answer to one question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "answer", content = "steps", rename_all = "snake_case")]
pub enum Answer<T> {
    /// It can happen, and this shows how.
    Yes(T),
    /// It cannot happen.
    No,
    /// The budget ran out first.
    NotDecided,
}

/// What was found about one ending.
#[derive(Clone, Debug, Serialize)]
pub struct EndingProof {
    /// The ending's id in `campaign.ron`.
    pub id: String,
    /// The ending's heading.
    pub title: String,
    /// Whether it can be reached.
    #[serde(flatten)]
    pub reached: Answer<Vec<ProofStep>>,
}

/// One thing for a player to do.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ProofStep {
    /// The step in words, for a designer.
    pub words: String,
    /// The step as data, for a program.
    #[serde(flatten)]
    pub action: PlayerAction,
    /// The region whose scene the party is in afterwards.
    pub region: RegionId,
    /// The hours between which the step must be taken, if the time matters.
    pub hours: Option<(f32, f32)>,
    /// The file and line that offer the step, unless it comes only from a scene.
    pub place: Option<(String, usize)>,
}

/// What a [`ProofStep`] does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "deed", rename_all = "snake_case")]
#[allow(missing_docs, reason = "a step's words say each")]
pub enum PlayerAction {
    /// Has the party rest.
    Rest,
    Travel {
        connection: ConnectionId,
    },
    /// Walks into another room of the scene.
    Pass {
        to: Vec2,
    },
    Walk {
        to: Vec2,
    },
    Talk {
        npc: NpcId,
    },
    /// Gives a reply. `index` counts all the node's replies, from 0.
    Reply {
        index: usize,
    },
    /// Goes on to the next line of a conversation.
    Continue,
    /// Leaves a conversation, a shop or a fight.
    Leave,
    Use {
        object: ObjectId,
    },
    UseItem {
        item: ItemId,
    },
    Gather {
        item: ItemId,
    },
    Buy {
        trader: NpcId,
        item: ItemId,
    },
    Sell {
        trader: NpcId,
        item: ItemId,
    },
    Defeat {
        npc: NpcId,
    },
    /// Kills a creature that the scene places at `near`, or else one of the day's packs.
    Hunt {
        creature: CreatureId,
        near: Option<Vec2>,
    },
}

impl fmt::Display for ProofStep {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.words)?;
        if let Some((file, line)) = &self.place {
            write!(formatter, "  ({file}:{line})")?;
        }
        Ok(())
    }
}

impl Proof {
    /// The verdict as a sentence.
    pub fn summary(&self) -> String {
        let errors = self.problems.iter().filter(|problem| problem.is_error()).count();
        match self.verdict {
            Verdict::Proved if self.endings.is_empty() => {
                "Proved: every region can be reached. The campaign has no ending.".to_owned()
            }
            Verdict::Proved => {
                "Proved: every ending and region can be reached, and the player cannot get stuck."
                    .to_owned()
            }
            Verdict::Failed => format!(
                "Failed: {errors} {} in the way.",
                if errors == 1 { "fault is" } else { "faults are" }
            ),
            Verdict::NotDecided => format!(
                "Not decided: the budget ran out after {} moves had been tried.",
                self.moves_tried
            ),
        }
    }
}
