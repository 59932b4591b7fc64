//! Questions about regions and the ways between them.

use crate::{
    rules::{
        Rulebook,
        crossing::{self, Passage},
    },
    state::Story,
};
use glam::Vec3;
use pathfinding::prelude::{bfs_reach, dijkstra};
use rushlight_content::{Connection, ConnectionKind, Region, RegionId};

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
pub struct WorldRoute {
    /// The regions on it, from the first to the last.
    pub regions: Vec<RegionId>,
    /// Its length, in world-map units.
    pub distance: f32,
    /// How long it takes, in game hours.
    pub hours: f32,
}

/// The world as it is at one point of a story.
#[derive(Clone, Copy)]
pub struct WorldGraph<'a> {
    rules: Rulebook<'a>,
    story: &'a Story,
}

impl<'a> WorldGraph<'a> {
    /// The graph as `story` has left its locks and connections.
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
        let counts = move |connection: &&Connection| match locks {
            Locks::Heeded => self.passage(connection, region) == Passage::Open,
            Locks::Ignored => self.is_present(connection),
        };
        self.rules
            .campaign
            .connections_of(region)
            .filter(move |connection| connection.leaves(region))
            .filter(counts)
    }

    /// The connections that lead from `from` straight to `to`.
    pub fn connections_between(
        self,
        from: &'a RegionId,
        to: &'a RegionId,
        locks: Locks,
    ) -> impl Iterator<Item = &'a Connection> {
        self.connections_from(from, locks)
            .filter(move |connection| connection.other_end(from) == to)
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
            .map(move |connection| {
                (connection.other_end(region), self.length(connection), self.hours(connection))
            })
            .chain(walks)
    }

    /// The shortest way, if there is any.
    pub fn route(self, from: &'a RegionId, to: &RegionId, locks: Locks) -> Option<WorldRoute> {
        self.route_by(from, to, locks, |_| true)
    }

    /// The shortest way that fast travel can take: unlocked, and by discovered regions.
    pub(crate) fn known_route(self, from: &'a RegionId, to: &RegionId) -> Option<WorldRoute> {
        self.route_by(from, to, Locks::Heeded, |id| {
            self.rules.campaign.region(id).is_some_and(|region| self.is_discovered(region))
        })
    }

    /// Every region that can be reached, the nearest in steps first.
    pub fn reachable(self, from: &'a RegionId, locks: Locks) -> impl Iterator<Item = &'a RegionId> {
        bfs_reach(from, move |&region| self.neighbours(region, locks).map(|(next, ..)| next))
    }

    /// Whether `connection` can be crossed from `from`.
    pub fn passage(self, connection: &Connection, from: &RegionId) -> Passage {
        crossing::passage(self.rules, self.story, connection, from)
    }

    /// Whether it has not been removed, or has been added.
    pub fn is_present(self, connection: &Connection) -> bool {
        crossing::is_present(self.story, connection)
    }

    /// The points by which the map draws it.
    pub fn course(self, connection: &Connection) -> Vec<Vec3> {
        let [from, to] = [
            (connection.from_position, &connection.from),
            (connection.to_position, &connection.to),
        ]
        .map(|(given, end)| given.unwrap_or(self.centre(end)));
        [&[from], &connection.path[..], &[to]].concat()
    }

    /// From centre to centre, by way of its drawn path.
    pub fn length(self, connection: &Connection) -> f32 {
        [&[self.centre(&connection.from)], &connection.path[..], &[self.centre(&connection.to)]]
            .concat()
            .windows(2)
            .map(|leg| leg[0].distance(leg[1]))
            .sum()
    }

    /// The game time that a crossing takes.
    pub fn hours(self, connection: &Connection) -> f32 {
        let on_foot = self.length(connection) / self.rules.campaign.settings().rules.travel_speed;
        match connection.kind {
            _ if connection.spyglass => 0.0,
            ConnectionKind::Path | ConnectionKind::Bridge | ConnectionKind::Gap => on_foot,
            ConnectionKind::Waterway => on_foot / 2.0,
            ConnectionKind::Ladder => 0.25,
            ConnectionKind::Elevator => 1.0 / 12.0,
            ConnectionKind::Door | ConnectionKind::Portal | ConnectionKind::Custom(_) => 0.0,
        }
    }

    fn route_by(
        self,
        from: &'a RegionId,
        to: &RegionId,
        locks: Locks,
        is_allowed: impl Fn(&RegionId) -> bool,
    ) -> Option<WorldRoute> {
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
        Some(WorldRoute { regions: regions.into_iter().cloned().collect(), distance, hours })
    }

    fn centre(self, region: &RegionId) -> Vec3 {
        self.rules.campaign.region(region).map_or(Vec3::ZERO, |region| region.centre)
    }
}
