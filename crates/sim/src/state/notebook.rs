//! What a game keeps for the player's sake, and that no condition can ask about.

use rushlight_content::{ItemId, QuestId, RegionId};
use rushlight_nav::Vec2;
use std::collections::BTreeMap;

/// The journey keeps only this many of its latest stops.
const MOST_STOPS: usize = 200;

/// What a game keeps for the player's sake, and that no condition can ask about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notebook {
    /// The quest whose present stage stays in view.
    pub tracked: Option<QuestId>,
    /// The regions that the party has come through, the latest last.
    pub journey: Vec<RegionId>,
    /// What the party has left on the ground, in any scene.
    pub piles: Vec<Pile>,
}

/// Items that the party has left in one place.
#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    /// The region whose scene it is in.
    pub scene: RegionId,
    /// Where it lies, in map pixels.
    pub position: Vec2,
    /// How many of each item it has. It is never empty.
    pub items: BTreeMap<ItemId, u32>,
}

impl Notebook {
    pub(crate) fn note_stop(&mut self, region: &RegionId) {
        if self.journey.last() != Some(region) {
            self.journey.drain(..self.journey.len().saturating_sub(MOST_STOPS - 1));
            self.journey.push(region.clone());
        }
    }
}
