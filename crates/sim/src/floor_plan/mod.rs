//! A scene as rooms: what can be walked to from where, and what is in the way.
//!
//! `ground` lists the cells that the permanent obstacles leave open. `signatures` says of each cell what
//! can block it, what covers it and who sees it. Joined cells of one signature are a patch (`patches`).
//! The patches that nothing can block are the `rooms`, and chains of the others are the `doorways`.

mod doorways;
mod ground;
mod patches;
mod people;
mod plan;
mod rooms;
mod signatures;
mod wilds;

pub use doorways::Doorway;
pub use patches::Room;
pub use people::Presence;
pub use plan::FloorPlan;
pub use rooms::RoomPlan;
pub use signatures::Barrier;
