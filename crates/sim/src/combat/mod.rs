//! Fights in real time: who is in one, what each means to do, and what comes of it.
//!
//! Walking and missiles move at every tick. All else happens in steps of a fifth of a second, at each of
//! which `upkeep` runs the timers, and then `turns` has each fighter follow an [`Order`]. That is the
//! player's or, through `ai`, their own. `orders` holds both to the same rules.

pub(crate) mod ai;
pub(crate) mod areas;
mod blows;
mod combatants;
pub(crate) mod conjuring;
mod encounter;
mod footwork;
pub(crate) mod impacts;
pub(crate) mod orders;
pub(crate) mod sides;
pub(crate) mod strikes;
mod tally;
pub(crate) mod turns;
pub(crate) mod upkeep;
pub(crate) mod wounds;

pub use encounter::{Aim, Missile, Order};
pub(crate) use encounter::{Arena, Encounter, STEP_TICKS, Stance};
pub use orders::Hindrance;
pub use tally::{Cause, Contribution, Tally};
