//! The options that are set by sliding.

use rushlight_content::Options;
use std::ops::RangeInclusive;

/// An option that is set by sliding.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dial {
    Volume,
    TextSize,
    Sight,
}

impl Dial {
    /// Sets the option from the slider's position: `share` is 0 at the left end and 1 at the right.
    pub(crate) fn turn(self, options: &mut Options, share: f32) {
        let (value, range, steps) = self.of(options);
        let share = (share * steps).round() / steps;
        *value = (range.start() + (range.end() - range.start()) * share)
            .clamp(*range.start(), *range.end());
    }

    /// Moves the option up by `count` steps.
    pub(crate) fn nudge(self, options: &mut Options, count: f32) {
        let (value, range, steps) = self.of(options);
        let share = (*value - range.start()) / (range.end() - range.start());
        self.turn(options, share + count / steps);
    }

    /// The option's value, its range, and the number of steps in that range.
    pub(super) fn of(self, options: &mut Options) -> (&mut f32, RangeInclusive<f32>, f32) {
        match self {
            Self::Volume => (&mut options.volume, Options::VOLUME, 20.0),
            Self::TextSize => (&mut options.text_size, Options::TEXT_SIZE, 7.0),
            Self::Sight => (&mut options.sight, Options::SIGHT, 24.0),
        }
    }
}
