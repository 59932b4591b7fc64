//! What lasts from one scene to the next.

mod anxiety;
mod character;
mod checklist;
mod checks;
mod game_state;
mod life;
mod notebook;
mod party;
mod roster;
mod story;
mod variables;

pub(crate) use anxiety::Anxiety;
pub use character::{ActiveStatus, HeroChoices};
pub(crate) use character::{Character, Conjured, Posture, Whereabouts};
pub(crate) use checklist::{Checklist, ChecklistEntry};
pub use checks::Rolled;
pub(crate) use checks::{Attempts, CheckId, CheckSite, Checks};
pub(crate) use game_state::{RegionMemory, State};
pub use life::{Awareness, Life};
pub use notebook::{Notebook, Pile};
pub(crate) use roster::Roster;
pub use story::Story;
pub(crate) use variables::ScriptMemory;
