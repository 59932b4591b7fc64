//! How nervous guards are.

use super::Story;
use rushlight_content::{Campaign, NpcId};
use serde::{Deserialize, Serialize};

/// A level that fades from the hour at which it was set, so that it needs no ticking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Anxiety {
    level: f32,
    hours: f64,
}

impl Anxiety {
    fn at(self, campaign: &Campaign, hours: f64) -> f32 {
        if self.level == 0.0 {
            0.0
        } else {
            self.level
                * 0.5f32.powf(
                    (hours - self.hours).max(0.0) as f32 / campaign.settings().behaviour.half_life,
                )
        }
    }
}

impl Story {
    /// From 0 to 1: the anxiety that all guards share, with this one's own.
    pub fn anxiety(&self, campaign: &Campaign, guard: Option<&NpcId>) -> f32 {
        self.anxiety_at(campaign, guard, self.hours)
    }

    pub(crate) fn anxiety_at(&self, campaign: &Campaign, guard: Option<&NpcId>, hours: f64) -> f32 {
        let own = guard
            .and_then(|guard| self.nerves.get(guard))
            .map_or(0.0, |own| own.at(campaign, hours));
        (self.alarm.at(campaign, hours) + own).min(1.0)
    }

    /// Changes a guard's own anxiety, or the shared one.
    pub(crate) fn worry(&mut self, campaign: &Campaign, guard: Option<&NpcId>, change: f32) {
        let anxiety =
            guard.map_or(&mut self.alarm, |guard| self.nerves.entry(guard.clone()).or_default());
        *anxiety = Anxiety {
            level: (anxiety.at(campaign, self.hours) + change).clamp(0.0, 1.0),
            hours: self.hours,
        };
    }
}
