//! Items as the player handles them: where each lies, and in what order they are shown.

use rushlight_content::{ItemId, Slot};
use rushlight_sim::ActorId;

/// Where an item is, or can be dropped.
#[derive(Clone, PartialEq)]
pub(crate) enum Place {
    Pack,
    Worn(ActorId, Slot),
    /// Anywhere on a member's figure or portrait.
    Member(ActorId),
    Ground,
    Shop,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Thing {
    pub(super) item: ItemId,
    pub(super) place: Place,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Sorting {
    /// What is worn, slot by slot; then what is used, what is sold, and the rest.
    #[default]
    Kind,
    Name,
    /// The dearest first.
    Price,
}
