//! Tools that work on a campaign, or on files made elsewhere, without the engine.

pub mod blockout;
pub mod moving_ai;
