//! What someone is to do in one period of their day.

use crate::actor::ActorId;
use rushlight_content::{Appointment, Npc, RegionId};
use rushlight_nav::Vec2;
use serde::{Deserialize, Serialize};

/// The hour at which the day turns over for those who have no schedule.
const TURN_OF_DAY: f64 = 4.0;

/// One stretch of a schedule on one day.
#[derive(Clone, Copy)]
pub(crate) struct Period<'a> {
    /// Counts the periods since the game's first midnight.
    pub(crate) serial: i64,
    /// When it begins, in game hours.
    pub(crate) start: f64,
    /// When it ends, in game hours.
    pub(crate) end: f64,
    /// The schedule's entry, unless the schedule is empty.
    pub(crate) entry: Option<&'a Appointment>,
}

impl<'a> Period<'a> {
    pub(crate) fn at(schedule: &'a [Appointment], hours: f64) -> Self {
        let day = hours.div_euclid(24.0) as i64;
        let hour = hours.rem_euclid(24.0);
        let begun_today = if schedule.is_empty() {
            usize::from(hour >= TURN_OF_DAY)
        } else {
            schedule.partition_point(|entry| f64::from(entry.hour) <= hour)
        };
        Self::numbered(schedule, day * schedule.len().max(1) as i64 + begun_today as i64 - 1)
    }

    pub(crate) fn numbered(schedule: &'a [Appointment], serial: i64) -> Self {
        let count = schedule.len().max(1) as i64;
        let entry = |serial: i64| schedule.get(serial.rem_euclid(count) as usize);
        let start = |serial: i64| {
            serial.div_euclid(count) as f64 * 24.0
                + entry(serial).map_or(TURN_OF_DAY, |entry| entry.hour.into())
        };
        Self { serial, start: start(serial), end: start(serial + 1), entry: entry(serial) }
    }

    /// The region in which `npc` passes it.
    pub(crate) fn region(self, npc: &'a Npc) -> &'a RegionId {
        self.entry.and_then(|entry| entry.region.as_ref()).unwrap_or(&npc.region)
    }
}

/// An NPC or a creature that belongs in a scene, as the scene places it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Resident {
    pub(crate) id: ActorId,
    /// Where it stands, if the scene says.
    pub(crate) place: Option<Vec2>,
    /// How far from there it strolls, in pixels.
    pub(crate) wander: f32,
    /// The names of the routes that it walks.
    pub(crate) routes: Vec<String>,
    /// Whether it is here whatever its schedule says.
    pub(crate) is_guest: bool,
}

/// How the time is passed: on routes or, with none, strolling round a place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pastime {
    pub(crate) home: Vec2,
    pub(crate) wander: f32,
    pub(crate) routes: Vec<String>,
}

/// What one resident does in the present period.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// Is the same for two plans only if they give the same routine.
    pub(crate) fingerprint: u64,
    /// When the period begins, in seconds of play.
    pub(crate) start: f64,
    /// When it ends, in seconds of play.
    pub(crate) end: f64,
    pub(crate) pastime: Pastime,
    /// The routes that a guard walks while anxious. It is `None` for anyone but a guard.
    pub(crate) wary_routes: Option<Vec<String>>,
    /// The exit by which they come in, if they were in another scene.
    pub(crate) way_in: Option<Vec2>,
    /// Where they must be when the period ends.
    pub(crate) way_out: Vec2,
    /// How fast they walk, in pixels a second.
    pub(crate) speed: f32,
    /// Whether they only ever stand, and so can be left to the crowd.
    pub(crate) is_still: bool,
}
