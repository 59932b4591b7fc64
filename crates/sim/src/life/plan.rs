//! What someone is to do in one period of their day.
//!
//! Each period begins at a set time in a set place, with dice of its own. So it owes nothing to those
//! before it, and a month away costs no more than a day.

use crate::{ActorId, Locks, World, dice::Dice};
use rushlight_content::{Appointment, Npc, RegionId};
use rushlight_nav::Vec2;
use serde::{Deserialize, Serialize};

/// When the day turns over for those who have no schedule.
const TURN_OF_DAY: f64 = 4.0;

/// One stretch of a schedule on one day.
#[derive(Clone, Copy)]
pub(super) struct Period<'a> {
    pub(super) serial: i64,
    /// In game hours.
    pub(super) start: f64,
    pub(super) end: f64,
    entry: Option<&'a Appointment>,
}

impl<'a> Period<'a> {
    pub(super) fn at(schedule: &'a [Appointment], hours: f64) -> Self {
        let (day, hour) = (hours.div_euclid(24.0) as i64, hours.rem_euclid(24.0));
        let begun = if schedule.is_empty() {
            usize::from(hour >= TURN_OF_DAY)
        } else {
            schedule.partition_point(|entry| f64::from(entry.hour) <= hour)
        };
        Self::numbered(schedule, day * schedule.len().max(1) as i64 + begun as i64 - 1)
    }

    fn numbered(schedule: &'a [Appointment], serial: i64) -> Self {
        let count = schedule.len().max(1) as i64;
        let entry = |serial: i64| schedule.get(serial.rem_euclid(count) as usize);
        let start = |serial: i64| {
            serial.div_euclid(count) as f64 * 24.0
                + entry(serial).map_or(TURN_OF_DAY, |entry| entry.hour.into())
        };
        Self { serial, start: start(serial), end: start(serial + 1), entry: entry(serial) }
    }

    pub(super) fn region(self, npc: &'a Npc) -> &'a RegionId {
        self.entry.and_then(|entry| entry.region.as_ref()).unwrap_or(&npc.region)
    }
}

/// Someone who belongs in the scene.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Resident {
    pub(crate) id: ActorId,
    pub(crate) place: Option<Vec2>,
    pub(crate) wander: f32,
    pub(crate) routes: Vec<String>,
    /// Whether the region lists them, so that they are here whatever their schedule says.
    pub(crate) is_guest: bool,
}

/// How the time is passed.
#[derive(Clone, Debug, Default)]
pub(super) struct Pastime {
    pub(super) home: Vec2,
    pub(super) wander: f32,
    pub(super) routes: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct Plan {
    pub(super) serial: i64,
    /// In seconds.
    pub(super) start: f64,
    pub(super) end: f64,
    pub(super) pastime: Pastime,
    /// There are none for someone who is no guard.
    pub(super) wary_routes: Option<Vec<String>>,
    /// The exit by which they come in, if they were in another scene.
    pub(super) way_in: Option<Vec2>,
    /// Where they must be at the end.
    pub(super) way_out: Vec2,
    pub(super) speed: f32,
    /// Whether they only ever stand, and so can be left to the crowd.
    pub(super) is_still: bool,
}

impl World {
    pub(super) fn plan_for(&self, resident: &Resident, home: Vec2, hours: f64) -> Plan {
        let npc = self.record_of_npc(&resident.id);
        let schedule = npc.filter(|_| !resident.is_guest).map_or(&[][..], |npc| &npc.schedule);
        let period = Period::at(schedule, hours);
        let [before, after] = [-1, 1].map(|step| Period::numbered(schedule, period.serial + step));
        let door =
            |other: Period| self.exit_toward(other.region(npc.filter(|_| !schedule.is_empty())?));
        let (pastime, mover) = (
            self.pastime(resident, period, home),
            self.stage.layout.movers.iter().find(|mover| mover.actor == resident.id),
        );
        let wary_routes =
            npc.and_then(|npc| Some(self.known_routes(&npc.guard.as_ref()?.wary_routes)));
        let is_idle = schedule.is_empty()
            && wary_routes.is_none()
            && pastime.wander == 0.0
            && pastime.routes.is_empty();
        Plan {
            serial: period.serial,
            start: period.start * self.hour_seconds(),
            end: period.end * self.hour_seconds(),
            way_in: door(before),
            way_out: door(after).unwrap_or_else(|| {
                self.pastime(resident, after, home)
                    .begin(&self.network, &mut self.routine_dice(&resident.id, after.serial))
                    .0
            }),
            speed: mover
                .map(|mover| mover.settings)
                .filter(|settings| settings.fault().is_none())
                .map_or(self.campaign.settings().behaviour.walk_speed, |settings| settings.speed),
            is_still: is_idle || mover.is_some_and(|mover| !mover.settings.auto_move),
            pastime,
            wary_routes,
        }
    }

    pub(crate) fn record_of_npc(&self, id: &ActorId) -> Option<&Npc> {
        match id {
            ActorId::Npc(npc) => self.campaign.npc(npc),
            _ => None,
        }
    }

    pub(super) fn routine_dice(&self, id: &ActorId, serial: i64) -> Dice {
        Dice::new(self.seed, &format!("{id} {serial}"))
    }

    fn pastime(&self, resident: &Resident, period: Period, home: Vec2) -> Pastime {
        let mut pastime =
            Pastime { home, wander: resident.wander, routes: self.known_routes(&resident.routes) };
        if let Some(entry) = period.entry.filter(|entry| {
            entry.marker.is_some() || entry.wander.is_some() || !entry.routes.is_empty()
        }) {
            let marker =
                entry.marker.as_ref().and_then(|marker| self.stage.layout.markers.get(marker));
            pastime = Pastime {
                home: *marker.unwrap_or(&home),
                wander: entry.wander.unwrap_or(0.0),
                routes: self.known_routes(&entry.routes),
            };
        }
        Pastime {
            wander: if pastime.wander.is_finite() { pastime.wander.max(0.0) } else { 0.0 },
            ..pastime
        }
    }

    fn known_routes(&self, names: &[String]) -> Vec<String> {
        names.iter().filter(|name| self.network.course(name).is_some()).cloned().collect()
    }

    /// There is none for a region of this scene. People have their own keys, so locks do not count.
    fn exit_toward(&self, region: &RegionId) -> Option<Vec2> {
        let host = Some(self.campaign.host_of(region)).filter(|host| **host != self.region)?;
        let regions = self
            .graph()
            .route(&self.region, host, Locks::Ignored)
            .map(|route| route.regions)
            .unwrap_or_default();
        let next = regions.iter().find(|step| *self.campaign.host_of(step) != self.region);
        let leads_there = |exit: &&crate::Exit| {
            self.campaign
                .connection(&exit.connection)
                .is_some_and(|way| Some(way.other_end(&exit.region)) == next)
        };
        Some(
            self.exits
                .iter()
                .find(leads_there)
                .map_or(self.stage.layout.entrance_or_middle(), |exit| exit.position),
        )
    }
}
