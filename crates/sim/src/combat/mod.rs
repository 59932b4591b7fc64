//! Fights in real time: who is in one, what each means to do, and what comes of it.

pub(crate) mod ai;
mod encounter;
pub(crate) mod fighters;
pub(crate) mod sides;
pub(crate) mod strikes;
pub(crate) mod turns;
pub(crate) mod wounds;

pub use encounter::Missile;
pub(crate) use encounter::{Arena, Encounter, Order, Stance, Strike};
pub use fighters::Health;
