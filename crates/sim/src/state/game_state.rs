//! The story, and all else that outlasts a scene.

use super::{life::Life, notebook::Notebook, party::Party, story::Story};
use crate::{actor::ActorId, dice::Dice, fog::Fog};
use rushlight_content::{Campaign, DialogueId, RegionId};
use std::collections::BTreeMap;

/// What lasts from one scene to the next.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(crate) story: Story,
    pub(crate) party: Party,
    pub(crate) notebook: Notebook,
    /// The whereabouts of everyone who has been seen and is not in the party.
    pub(crate) lives: BTreeMap<ActorId, Life>,
    /// What is remembered of each scene that the party has left.
    pub(crate) memories: BTreeMap<RegionId, RegionMemory>,
    /// Seeds every set of dice in the game.
    pub(crate) seed: u64,
    /// The dice of fights and traps.
    pub(crate) dice: Dice,
    /// How many ticks the game has run for.
    pub(crate) ticks: u64,
    /// The game hour up to which the party's wounds have had their time to heal.
    pub(crate) healed_until: f64,
    /// The game hour up to which statuses, cooldowns and resources have been run on.
    pub(crate) timed_until: f64,
    /// The seconds for which guards will leave the party alone.
    pub(crate) truce: f32,
    /// The conversations that effects have asked for, which wait until the party is free.
    pub(crate) pending_talks: Vec<DialogueId>,
}

/// What outlasts a visit to a scene.
#[derive(Clone, Debug)]
pub(crate) struct RegionMemory {
    pub(crate) fog: Fog,
    /// Whether the player has the fog on there.
    pub(crate) is_fogged: bool,
}

impl State {
    pub(crate) fn new(mut story: Story, seed: u64) -> Self {
        story.scripts.seed = seed;
        Self {
            timed_until: story.hours,
            story,
            party: Party::default(),
            notebook: Notebook::default(),
            lives: BTreeMap::new(),
            memories: BTreeMap::new(),
            seed,
            dice: Dice::of_fights(seed),
            ticks: 0,
            healed_until: 0.0,
            truce: 0.0,
            pending_talks: Vec::new(),
        }
    }

    /// Seconds of play since the midnight before the game began, counting those that were skipped.
    pub(crate) fn now(&self, campaign: &Campaign) -> f64 {
        self.story.hours * campaign.settings().rules.hour_seconds()
    }
}
