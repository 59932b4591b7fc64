//! What lasts from one scene to the next.

mod anxiety;
mod checklist;
mod game_state;
mod life;
mod party;
mod roster;
mod story;
mod variables;

pub(crate) use anxiety::Anxiety;
pub(crate) use checklist::{Checklist, ChecklistEntry};
pub(crate) use game_state::{RegionMemory, State};
pub use life::{Awareness, Life};
pub(crate) use roster::{Character, Posture, Roster, Whereabouts};
pub use story::Story;
pub(crate) use variables::ScriptMemory;
