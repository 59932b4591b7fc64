//! Modes: ways of playing that lie on top of walking about.

mod mode;
mod race;
mod stack;

use rushlight_content::known_files::RACE;

pub use mode::{Mode, ModeSetup};
pub use race::Race;
pub(crate) use stack::{ModeHistory, ModeStack};

/// The name of the mode that is in play while the party is in a dungeon.
pub(crate) const DUNGEON: &str = "dungeon";

/// The names of the kit's own modes.
pub const BUILT_IN_MODES: [&str; 2] = [DUNGEON, RACE];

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
        RACE => Some(Box::new(Race::new(setup))),
        _ => None,
    }
}
