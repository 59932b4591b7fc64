//! What a programmer implements to add a mode.

use rushlight_content::{Message, Weather};
use std::{any::Any, collections::BTreeMap, fmt::Debug};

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

    /// The line for the HUD in a form that can be translated. By default it is `status`, as it is.
    fn message(&self) -> Message {
        Message::plain(self.status())
    }
}

/// What a mode begins with.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ModeSetup {
    /// The difficulty of the harder of the two regions, from 1 to 10.
    pub difficulty: u32,
    /// The weather of the region ahead or, if that is clear, of the one behind.
    pub weather: Weather,
    /// The connection's own numbers.
    pub settings: BTreeMap<String, f32>,
    /// The seed for any dice that the mode rolls.
    pub seed: u64,
}
