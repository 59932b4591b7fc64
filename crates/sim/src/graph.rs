//! Questions about regions and the ways between them.

use crate::{Rulebook, Story};
use glam::Vec3;
use pathfinding::prelude::{bfs_reach, dijkstra};
use rushlight_content::{Condition, Connection, ConnectionKind, Lock, Region, RegionId};

/// Whether a connection can be crossed now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Passage {
    /// It is unlocked.
    Open,
    /// It can be crossed in person, which unlocks it.
    Untried,
    /// It cannot, and what the player is told.
    Locked(String),
    /// It is not there.
    Absent,
}

/// Whether a question heeds locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locks {
    /// Only open connections count.
    Heeded,
    /// Every connection that is there does.
    Ignored,
}

/// A way through the world.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    /// From the first to the last.
    pub regions: Vec<RegionId>,
    /// In world-map units.
    pub distance: f32,
    /// In game time.
    pub hours: f32,
}

/// The world as it is at one point of a story.
#[derive(Clone, Copy)]
pub struct WorldGraph<'a> {
    rules: Rulebook<'a>,
    story: &'a Story,
}

impl<'a> WorldGraph<'a> {
    /// For this story.
    pub fn new(rules: Rulebook<'a>, story: &'a Story) -> Self {
        Self { rules, story }
    }

    /// The smallest region that holds a point of the world map.
    pub fn region_at(self, point: Vec3) -> Option<&'a Region> {
        let holding = self
            .rules
            .campaign
            .regions()
            .filter(|region| region.bounds.contains(point - region.centre));
        holding.min_by(|a, b| a.bounds.volume().total_cmp(&b.bounds.volume()))
    }

    /// Whether the region is on the player's map.
    pub fn is_discovered(self, region: &Region) -> bool {
        region.known || self.story.visits(&region.id) > 0
    }

    /// The connections that lead out of `region`.
    pub fn connections_from(
        self,
        region: &'a RegionId,
        locks: Locks,
    ) -> impl Iterator<Item = &'a Connection> {
        let counts = move |way: &&Connection| match locks {
            Locks::Heeded => self.passage(way, region) == Passage::Open,
            Locks::Ignored => self.is_present(way),
        };
        self.rules
            .campaign
            .connections_of(region)
            .filter(move |way| way.leaves(region))
            .filter(counts)
    }

    /// Those of them that lead to `to`.
    pub fn connections_between(
        self,
        from: &'a RegionId,
        to: &'a RegionId,
        locks: Locks,
    ) -> impl Iterator<Item = &'a Connection> {
        self.connections_from(from, locks).filter(move |way| way.other_end(from) == to)
    }

    /// The regions one step from `region`, with the distance and the hours to each. A zone is a step from its host.
    pub fn neighbours(
        self,
        region: &'a RegionId,
        locks: Locks,
    ) -> impl Iterator<Item = (&'a RegionId, f32, f32)> {
        let campaign = self.rules.campaign;
        let host = Some(campaign.host_of(region)).filter(|&host| host != region);
        let walks = host.into_iter().chain(campaign.zones_of(region).map(|zone| &zone.id));
        let walks =
            walks.map(move |other| (other, self.centre(region).distance(self.centre(other)), 0.0));
        self.connections_from(region, locks)
            .map(move |way| (way.other_end(region), self.length(way), self.hours(way)))
            .chain(walks)
    }

    /// The shortest way, if there is any.
    pub fn route(self, from: &'a RegionId, to: &RegionId, locks: Locks) -> Option<Route> {
        self.route_by(from, to, locks, |_| true)
    }

    /// The shortest way that fast travel can take: unlocked, and by discovered regions.
    pub(crate) fn known_route(self, from: &'a RegionId, to: &RegionId) -> Option<Route> {
        self.route_by(from, to, Locks::Heeded, |id| {
            self.rules.campaign.region(id).is_some_and(|region| self.is_discovered(region))
        })
    }

    /// Every region that can be reached, the nearest in steps first.
    pub fn reachable(self, from: &'a RegionId, locks: Locks) -> impl Iterator<Item = &'a RegionId> {
        bfs_reach(from, move |&region| self.neighbours(region, locks).map(|(next, ..)| next))
    }

    /// Whether `way` can be crossed from `from`.
    pub fn passage(self, way: &Connection, from: &RegionId) -> Passage {
        let (rules, story, is_unlocked) =
            (self.rules, self.story, self.story.unlocked.get(&way.id).copied());
        let lock = way.barrier().filter(|_| is_unlocked != Some(true));
        let level =
            rules.campaign.region(way.other_end(from)).map(|region| Condition::Level(region.level));
        let needs = Condition::All(lock.into_iter().chain(way.when.clone()).chain(level).collect());
        let refusal = |usual: String| {
            Passage::Locked(
                way.refusal.as_ref().map_or(usual, |text| story.fill(rules.campaign, text, "")),
            )
        };
        match is_unlocked {
            _ if !self.is_present(way) => Passage::Absent,
            _ if !way.leaves(from) => {
                Passage::Locked("There is no way back from this side.".to_owned())
            }
            Some(false) => refusal(
                if way.kind == ConnectionKind::Bridge {
                    "The bridge is raised."
                } else {
                    "The way is closed."
                }
                .to_owned(),
            ),
            _ if !story.holds(rules, &needs) => {
                refusal(format!("It needs {}.", story.lack(rules, &needs)))
            }
            None if matches!(way.lock, Lock::FirstTraversal | Lock::ConsumableKey(_)) => {
                Passage::Untried
            }
            _ => Passage::Open,
        }
    }

    /// Whether it has not been removed, or has been added.
    pub fn is_present(self, way: &Connection) -> bool {
        self.story.connected.get(&way.id).copied().unwrap_or(!way.absent)
    }

    /// The points by which the map draws it.
    pub fn course(self, way: &Connection) -> Vec<Vec3> {
        let [from, to] = [(way.from_position, &way.from), (way.to_position, &way.to)]
            .map(|(given, end)| given.unwrap_or(self.centre(end)));
        [&[from], &way.path[..], &[to]].concat()
    }

    /// From centre to centre, by way of its drawn path.
    pub fn length(self, way: &Connection) -> f32 {
        [&[self.centre(&way.from)], &way.path[..], &[self.centre(&way.to)]]
            .concat()
            .windows(2)
            .map(|leg| leg[0].distance(leg[1]))
            .sum()
    }

    /// The game time that a crossing takes.
    pub fn hours(self, way: &Connection) -> f32 {
        let on_foot = self.length(way) / self.rules.campaign.settings().rules.travel_speed;
        match way.kind {
            _ if way.spyglass => 0.0,
            ConnectionKind::Path | ConnectionKind::Bridge | ConnectionKind::Gap => on_foot,
            ConnectionKind::Waterway => on_foot / 2.0,
            ConnectionKind::Ladder => 0.25,
            ConnectionKind::Elevator => 1.0 / 12.0,
            _ => 0.0,
        }
    }

    fn route_by(
        self,
        from: &'a RegionId,
        to: &RegionId,
        locks: Locks,
        is_allowed: impl Fn(&RegionId) -> bool,
    ) -> Option<Route> {
        // The search counts whole numbers.
        let steps = |&region: &&'a RegionId| {
            Vec::from_iter(
                self.neighbours(region, locks)
                    .filter(|(next, ..)| is_allowed(next))
                    .map(|(next, length, _)| (next, (f64::from(length) * 1e3) as u64 + 1)),
            )
        };
        let (regions, _) = dijkstra(&from, steps, |&region| region == to)?;
        let legs = regions.windows(2).filter_map(|leg| {
            self.neighbours(leg[0], locks)
                .filter(|(next, ..)| *next == leg[1])
                .min_by(|a, b| a.1.total_cmp(&b.1))
        });
        let (distance, hours) =
            legs.fold((0.0, 0.0), |(distance, hours), leg| (distance + leg.1, hours + leg.2));
        Some(Route { regions: regions.into_iter().cloned().collect(), distance, hours })
    }

    fn centre(self, region: &RegionId) -> Vec3 {
        self.rules.campaign.region(region).map_or(Vec3::ZERO, |region| region.centre)
    }
}
