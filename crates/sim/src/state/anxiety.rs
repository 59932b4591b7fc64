//! How nervous guards are.

use rushlight_content::Campaign;

/// A level from 0 to 1 that fades from the hour at which it was set, so that it needs no ticking.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Anxiety {
    pub(crate) level: f32,
    /// The game hour at which it had that level.
    pub(crate) hours: f64,
}

impl Anxiety {
    pub(crate) fn at(self, campaign: &Campaign, hours: f64) -> f32 {
        if self.level == 0.0 {
            return 0.0;
        }
        let elapsed = (hours - self.hours).max(0.0) as f32;
        self.level * 0.5f32.powf(elapsed / campaign.settings().behaviour.half_life)
    }

    pub(crate) fn add(&mut self, campaign: &Campaign, hours: f64, change: f32) {
        *self = Self { level: (self.at(campaign, hours) + change).clamp(0.0, 1.0), hours };
    }
}
