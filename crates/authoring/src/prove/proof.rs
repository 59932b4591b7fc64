//! What the prover finds.

use super::{action::PlayerAction, luck::Luck};
use rushlight_content::{Problem, RegionId};
use serde::Serialize;
use std::fmt;

/// What every proof takes for granted.
pub const ASSUMPTIONS: [&str; 5] = [
    "Races and other travel modes can be won.",
    "The party can keep out of a guard's sight, and get away from creatures that it could beat.",
    "The party heals between one harm and the next.",
    "Dice that can be rolled again will in the end fall each way.",
    "An item that begins a conversation, a fight, a shop or a journey is used between conversations.",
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
    /// unreachable stage, item or line, and for each needed fight with poor odds.
    pub problems: Vec<Problem>,
    /// The questions that are left open, each with its cause.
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
    /// A limit was reached first, or the answer hangs on something that the prover cannot know.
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
    /// The proof's `undecided` says why.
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
    /// How the step's dice must fall, if that matters.
    #[serde(skip)]
    pub luck: Option<Luck>,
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
            Verdict::NotDecided => {
                format!("Not decided: {}.", self.undecided.first().map_or("", String::as_str))
            }
        }
    }
}
