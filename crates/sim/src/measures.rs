//! The lengths and times that several rules share.

/// How much time one [`World::tick`] covers.
pub const TICK_SECONDS: f32 = 1.0 / 60.0;

/// How far apart two can talk, since either may have been jostled or be behind a counter.
pub(crate) const TALK_RANGE: f32 = 100.0;

/// How far from an object it can be used.
pub(crate) const REACH: f32 = 70.0;
