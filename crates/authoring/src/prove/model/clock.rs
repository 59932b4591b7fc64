//! The time of day during one of the player's steps.
//!
//! The player can wait for any hour before a step, so the hour is not a fact. A step begins with the whole
//! day open to it, and each test of the time narrows the hours at which it may have begun.

/// The minutes in a day.
const DAY: u16 = 24 * 60;

/// A stretch of the day, in minutes. It may run past midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hours {
    from: u16,
    length: u16,
}

impl Hours {
    /// From the first hour up to the second, as the condition `Time` means it.
    pub(crate) fn between(from: f32, until: f32) -> Self {
        let [from, until] = [from, until].map(|hour| (hour * 60.0).round() as u16);
        let length = if from <= until { until - from } else { until + DAY - from };
        Self { from: from % DAY, length }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clock {
    /// When the step may have begun.
    start: Hours,
    now: Now,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Now {
    /// This many minutes after the step began.
    After(u16),
    /// This minute of the day, whenever the step began.
    At(u16),
}

impl Clock {
    pub(crate) const ANY_TIME: Self =
        Self { start: Hours { from: 0, length: DAY }, now: Now::After(0) };

    pub(crate) fn after(self, hours: f32) -> Self {
        let minutes = (hours * 60.0).round().rem_euclid(DAY.into()) as u16;
        let now = match self.now {
            Now::After(passed) => Now::After((passed + minutes) % DAY),
            Now::At(minute) => Now::At((minute + minutes) % DAY),
        };
        Self { now, ..self }
    }

    pub(crate) fn at(self, hour: f32) -> Self {
        Self { now: Now::At(0), ..self }.after(hour)
    }

    /// Whether it is now within `hours`. If that depends on when the step began, the error is the clock
    /// for an earlier beginning and for a later one.
    pub(crate) fn is_within(self, hours: Hours) -> Result<bool, [Self; 2]> {
        if hours.length == 0 || hours.length >= DAY {
            return Ok(hours.length > 0);
        }
        let passed = match self.now {
            Now::At(minute) => return Ok((minute + DAY - hours.from) % DAY < hours.length),
            Now::After(passed) => passed,
        };
        let opening = (hours.from + DAY - passed) % DAY;
        // A whole day has no first minute, so it may as well begin with these hours.
        let from = if self.start.length == DAY { opening } else { self.start.from };
        let since_opening = (from + DAY - opening) % DAY;
        let is_within = since_opening < hours.length;
        let until_change = if is_within { hours.length } else { DAY } - since_opening;
        if until_change >= self.start.length {
            return Ok(is_within);
        }
        let earlier = Hours { from, length: until_change };
        let later =
            Hours { from: (from + until_change) % DAY, length: self.start.length - until_change };
        Err([earlier, later].map(|start| Self { start, ..self }))
    }

    /// The hours between which the step must begin, unless any will do.
    pub(crate) fn start(self) -> Option<(f32, f32)> {
        let Hours { from, length } = self.start;
        if length == DAY {
            return None;
        }
        Some((f32::from(from) / 60.0, f32::from((from + length) % DAY) / 60.0))
    }
}
