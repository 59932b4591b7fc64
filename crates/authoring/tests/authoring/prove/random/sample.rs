//! One random campaign.

use rushlight_content::RegionId;
use rushlight_sim::Layout;
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// The rows on which the prover may leave a question open.
const DOUBTFUL: &[&str] = &[
    "Effect::Custom",
    "Condition::Custom",
    "Lock::Custom",
    "Condition::Status",
    "Condition::Anxiety",
    "Condition::Anxious",
    "Condition::Attribute",
    "Passage::JoinedText",
    "Feature::FallibleDice",
    "Effect::Fight",
    "Feature::SilentGuard",
];

/// The rows that tell one time from another.
const TIMED: &[&str] = &[
    "Condition::Time",
    "Lock::Time",
    "Feature::Schedule",
    "Condition::Anxiety",
    "Condition::Anxious",
];

/// A campaign's files and scenes.
pub(crate) struct Sample {
    /// Each file's path in the campaign, and its text.
    pub(crate) files: Vec<(String, String)>,
    pub(crate) scenes: BTreeMap<RegionId, Layout>,
    /// The rows of the tables that it uses, such as `Effect::Give`.
    pub(crate) used: BTreeSet<String>,
}

impl Sample {
    pub(crate) fn uses(&self, row: &str) -> bool {
        self.used.contains(row)
    }

    /// Whether it uses something that the prover cannot know.
    pub(crate) fn is_doubtful(&self) -> bool {
        DOUBTFUL.iter().any(|row| self.uses(row))
    }

    /// Whether waiting can change anything. Its only stretches of hours are day and night, from 6 and 18.
    pub(crate) fn is_timed(&self) -> bool {
        TIMED.iter().any(|row| self.uses(row))
    }

    /// Writes the files plainly, since waiting for the disk would take longer than the proof.
    pub(crate) fn write(&self, root: &Path) {
        for (file, text) in &self.files {
            let path = root.join(file);
            fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
            fs::write(path, text).expect("a writable file");
        }
    }
}
