//! The stack of modes: ways of playing that lie on top of walking about.

mod race;

pub use race::Race;

use crate::{Event, Refusal, TICK_SECONDS, World};
use rushlight_content::{ConnectionId, Weather};
use serde::{Deserialize, Serialize};
use std::{any::Any, collections::BTreeMap, fmt::Debug};

pub(crate) const DUNGEON: &str = "dungeon";

/// A way of playing. It must depend only on its setup and its calls, since a save replays those.
pub trait Mode: Any + Debug + Send + Sync {
    /// Moves on while it is on top of the stack. Once it is over, returns whether it was won.
    fn tick(&mut self, _seconds: f32) -> Option<bool> {
        None
    }

    /// The player's input, from -1 for up to 1 for down.
    fn steer(&mut self, _toward: f32) {}

    /// Whether the party waits until it is over.
    fn takes_over(&self) -> bool {
        true
    }

    /// Multiplies how far the party sees.
    fn sight(&self) -> f32 {
        1.0
    }

    /// Whether the party may fast-travel meanwhile.
    fn allows_fast_travel(&self) -> bool {
        false
    }

    /// A line for the HUD.
    fn status(&self) -> String {
        String::new()
    }
}

/// What a mode begins with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ModeSetup {
    /// That of the harder of the regions concerned, from 1 to 10.
    pub difficulty: u32,
    /// That of the region ahead or, if that is clear, of the one behind.
    pub weather: Weather,
    /// The connection's own numbers.
    pub settings: BTreeMap<String, f32>,
    /// For its dice.
    pub seed: u64,
}

/// All that it takes to make a mode again as it is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct History {
    pub(crate) name: String,
    pub(crate) setup: ModeSetup,
    /// The connection that winning it crosses.
    pub(crate) crossing: Option<ConnectionId>,
    /// Each steer, and the ticks that have followed it.
    moves: Vec<(Option<f32>, u32)>,
}

#[derive(Debug)]
struct Dungeon;

impl Mode for Dungeon {
    fn takes_over(&self) -> bool {
        false
    }

    fn sight(&self) -> f32 {
        0.8
    }
}

pub(crate) fn built_in(name: &str, setup: &ModeSetup) -> Option<Box<dyn Mode>> {
    match name {
        DUNGEON => Some(Box::new(Dungeon)),
        "race" => Some(Box::new(Race::new(setup))),
        _ => None,
    }
}

impl History {
    pub(crate) fn new(name: &str, setup: ModeSetup, crossing: Option<ConnectionId>) -> Self {
        Self { name: name.to_owned(), setup, crossing, moves: vec![(None, 0)] }
    }
}

impl World {
    /// The modes in play by name, the top one last.
    pub fn modes(&self) -> impl DoubleEndedIterator<Item = (&str, &dyn Mode)> {
        self.modes.iter().map(|(history, mode)| (history.name.as_str(), &**mode))
    }

    /// The mode on top, if the party is waiting for it.
    pub fn ruling_mode(&self) -> Option<&dyn Mode> {
        self.modes.last().map(|(_, mode)| &**mode).filter(|mode| mode.takes_over())
    }

    /// Returns whether there is such a mode.
    pub(crate) fn push_mode(&mut self, history: History) -> bool {
        let Some(mut mode) = self.customs.mode(&history.name, &history.setup) else { return false };
        // An hour's worth is more than any real mode lasts.
        let ticks = history
            .moves
            .iter()
            .flat_map(|&(steer, ticks)| [Err(steer)].into_iter().chain((0..ticks).map(Ok)))
            .take(216_000);
        for step in ticks {
            match step {
                Err(steer) => steer.into_iter().for_each(|toward| mode.steer(toward)),
                Ok(_) => drop(mode.tick(TICK_SECONDS)),
            }
        }
        self.modes.push((history, mode));
        true
    }

    pub(crate) fn steer(&mut self, toward: f32) -> Result<(), Refusal> {
        let (history, mode) = self
            .modes
            .last_mut()
            .filter(|(_, mode)| mode.takes_over())
            .ok_or(Refusal::NothingToSteer)?;
        let toward = Some(toward.clamp(-1.0, 1.0))
            .filter(|toward| toward.is_finite())
            .ok_or(Refusal::NotAPlace)?;
        if history.moves.last().is_none_or(|(last, _)| *last != Some(toward)) {
            history.moves.push((Some(toward), 0));
            mode.steer(toward);
        }
        Ok(())
    }

    pub(crate) fn tick_mode(&mut self) {
        let Some((history, mode)) = self.modes.last_mut() else { return };
        if let Some((_, ticks)) = history.moves.last_mut() {
            *ticks = ticks.saturating_add(1);
        }
        if let Some(is_won) = mode.tick(TICK_SECONDS)
            && let Some((history, _)) = self.modes.pop()
        {
            self.events.push(Event::ModeEnded { mode: history.name, won: is_won });
            match history.crossing {
                Some(way) if is_won => self.finish_crossing(&way),
                Some(_) => self.log.narrate("The party ends up back where it set out.".to_owned()),
                None => {}
            }
        }
    }
}
