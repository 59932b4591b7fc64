//! Where someone is at any time, whether or not the party is there to see.
//!
//! A day is cut into periods, and a [`Plan`] says how one of them is passed. A [`Routine`] turns that
//! into a line of timed legs, which is worked out in the same way after one tick or after a week. Each
//! period begins at a set time in a set place, with dice of its own. So it owes nothing to those before
//! it, and a month away costs no more than a day.

mod legs;
mod plan;
mod routes;

pub use legs::{Doing, Patrol};
pub(crate) use legs::{Routine, RoutineInputs, first_place};
pub(crate) use plan::{Pastime, Period, Plan, Resident};
pub(crate) use routes::RouteNetwork;
