//! The lengths, times and paces that several rules share.

use rushlight_content::Campaign;
use rushlight_nav::AgentSettings;

/// How much time one [`World::tick`](crate::World::tick) covers.
pub const TICK_SECONDS: f32 = 1.0 / 60.0;

/// How far apart two can talk, since either may have been jostled or be behind a counter.
pub(crate) const TALK_RANGE: f32 = 100.0;

/// How far from an object it can be used.
pub(crate) const REACH: f32 = 70.0;

/// A little less than the radius of a miniature's pedestal, in pixels.
pub(crate) const AVOID_RADIUS: f32 = 17.0;

/// How fast the party walks unless the hero has a `speed`, in pixels a second.
const PARTY_SPEED: f32 = 200.0;

/// How someone who is not in the party walks at `speed`.
pub(crate) fn walking(speed: f32) -> AgentSettings {
    AgentSettings { speed, avoid_radius: AVOID_RADIUS, ..AgentSettings::default() }
}

/// How a party member walks. Others give way to them.
pub(crate) fn marching(campaign: &Campaign) -> AgentSettings {
    AgentSettings { right_of_way: 1, ..walking(party_speed(campaign)) }
}

/// How fast the party walks, in pixels a second.
pub fn party_speed(campaign: &Campaign) -> f32 {
    campaign.settings().hero.stats.speed.unwrap_or(PARTY_SPEED)
}

/// How someone who has been defeated lies: others walk over them.
pub(crate) fn lying() -> AgentSettings {
    AgentSettings { avoid_radius: 0.0, ..walking(1.0) }
}
