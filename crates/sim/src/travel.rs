//! Exits, crossings and fast travel.

use crate::{
    Event, ModeSetup, Passage, Refusal, Route, World, WorldGraph, errands::Errand, modes::History,
};
use glam::Vec3Swizzles;
use rushlight_content::{
    Connection, ConnectionId, ConnectionKind, Effect, Lock, RegionId, Weather,
};
use rushlight_nav::Vec2;

/// How far inside the map's edge an exit with no node is, in pixels.
const EDGE: f32 = 110.0;
/// How far beyond an exit's radius the party arrives.
const CLEAR_OF_EXIT: f32 = 30.0;
const LEAST_APART: f32 = 220.0;

/// Where a connection meets the scene in play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exit {
    /// Which one.
    pub connection: ConnectionId,
    /// The end that is here.
    pub region: RegionId,
    /// Where it is.
    pub position: Vec2,
}

impl World {
    /// The world as it is now.
    pub fn graph(&self) -> WorldGraph<'_> {
        WorldGraph::new(self.rules(), &self.story)
    }

    /// The exits that lead out of this scene, locked or not.
    pub fn exits(&self) -> impl Iterator<Item = (&Exit, &Connection)> {
        let exits = self
            .exits
            .iter()
            .filter_map(|exit| Some((exit, self.campaign.connection(&exit.connection)?)));
        exits.filter(|(exit, way)| way.leaves(&exit.region) && self.graph().is_present(way))
    }

    /// The exit that the leader is near enough to take.
    pub fn offer(&self) -> Option<(&Exit, &Connection)> {
        let gap = |exit: &Exit| exit.position.distance(self.leader().position);
        let near = self.exits().filter(|(exit, way)| {
            gap(exit) <= way.radius && self.talk.is_none() && self.ruling_mode().is_none()
        });
        near.min_by(|a, b| gap(a.0).total_cmp(&gap(b.0)))
    }

    /// The way that fast travel would take, or why there is none.
    pub fn fast_route(&self, region: &RegionId) -> Result<Route, Refusal> {
        self.campaign.find_region(region).map_err(Refusal::Unknown)?;
        if self.is_fighting() {
            return Err(Refusal::NoWay("There is no fast travel from a fight.".to_owned()));
        }
        if let Some((name, _)) = self.modes().find(|(_, mode)| !mode.allows_fast_travel()) {
            return Err(Refusal::NoWay(format!("There is no fast travel from a {name}.")));
        }
        let route =
            self.graph().known_route(self.region(), region).filter(|route| route.regions.len() > 1);
        route.ok_or_else(|| Refusal::NoWay("No known way there is open.".to_owned()))
    }

    pub(crate) fn fast_travel(&mut self, region: RegionId) -> Result<(), Refusal> {
        let Route { regions, hours, .. } = self.fast_route(&region)?;
        let last = self
            .graph()
            .connections_between(&regions[regions.len() - 2], &region, crate::Locks::Heeded)
            .next()
            .map(|way| way.id.clone());
        self.arrive(region, last.as_ref(), hours)
    }

    /// Crosses from where the leader stands, or walks to the exit first.
    pub(crate) fn travel(&mut self, id: ConnectionId) -> Result<(), Refusal> {
        let (exit, way) = self
            .exits()
            .find(|(_, way)| way.id == id)
            .ok_or_else(|| Refusal::NoWay(format!("No exit here is called `{id}`.")))?;
        if exit.position.distance(self.leader().position) <= way.radius {
            return self.set_out(&id);
        }
        self.march(exit.position, false);
        self.errand = Some(Errand::Travel(self.leader().id.clone(), id));
        Ok(())
    }

    pub(crate) fn set_out(&mut self, id: &ConnectionId) -> Result<(), Refusal> {
        let near = self.exits().find(|(exit, way)| {
            way.id == *id && exit.position.distance(self.leader().position) <= way.radius
        });
        let (exit, way) =
            near.ok_or_else(|| Refusal::NoWay("The way there is blocked.".to_owned()))?;
        let passage = self.graph().passage(way, &exit.region);
        if let Passage::Locked(reason) = passage {
            return Err(Refusal::NoWay(reason));
        }
        let ends = || {
            [way.other_end(&exit.region), &exit.region]
                .into_iter()
                .filter_map(|end| self.campaign.region(end))
        };
        let setup = ModeSetup {
            difficulty: ends().map(|end| end.difficulty).max().unwrap_or(1),
            weather: ends()
                .map(|end| end.weather)
                .find(|&weather| weather != Weather::Clear)
                .unwrap_or_default(),
            settings: way.settings.clone(),
            seed: self.seed.wrapping_add(self.ticks),
        };
        // A first-traversal mode is played only until it has been won.
        let mode = way
            .mode
            .clone()
            .filter(|_| way.lock != Lock::FirstTraversal || passage == Passage::Untried);
        self.break_off();
        self.halt_party();
        if !mode.is_some_and(|mode| self.push_mode(History::new(&mode, setup, Some(id.clone())))) {
            self.finish_crossing(id);
        }
        Ok(())
    }

    pub(crate) fn finish_crossing(&mut self, id: &ConnectionId) {
        let Some((exit, way)) = self.exits().find(|(_, way)| way.id == *id) else { return };
        let (to, hours, is_first) = (
            way.other_end(&exit.region).clone(),
            self.graph().hours(way),
            !self.story.unlocked.contains_key(id),
        );
        let mut effects = if is_first { way.unlocking() } else { Vec::new() };
        if let ConnectionKind::Custom(name) = &way.kind {
            effects.push(Effect::Custom(name.clone()));
        }
        match self.arrive(to, Some(id), hours) {
            Ok(()) => self.cause(&effects),
            Err(refusal) => self.log.narrate(refusal.to_string()),
        }
    }

    fn arrive(
        &mut self,
        region: RegionId,
        by: Option<&ConnectionId>,
        hours: f32,
    ) -> Result<(), Refusal> {
        // The new scene's herbs and packs are those of the day of arrival.
        let before = self.story.hours;
        self.story.hours += f64::from(hours);
        self.enter(&region, |world| world.landing(by?))
            .inspect_err(|_| self.story.hours = before)?;
        self.events.push(Event::Travelled(region));
        Ok(())
    }

    /// A little way in from an exit, so that it is not offered again at once.
    pub(crate) fn landing(&mut self, id: &ConnectionId) -> Option<Vec2> {
        let mut at = self.exits.iter().find(|exit| exit.connection == *id)?.position;
        let mut left = self.campaign.connection(id)?.radius + CLEAR_OF_EXIT;
        let (entrance, middle) =
            (self.stage.layout.entrance_or_middle(), self.stage.layout.bounds.centre());
        for corner in self
            .stage
            .map
            .find_path(at, if entrance.distance(at) > left { entrance } else { middle }, 0.0)
            .points
        {
            let step = at.distance(corner).min(left);
            (at, left) = (at.move_towards(corner, step), left - step);
        }
        Some(at)
    }

    /// Each exit is at its node or, with none, on free ground at the edge that faces the other region.
    pub(crate) fn place_exits(&mut self) {
        let campaign = self.campaign.clone();
        let ends =
            [&self.region].into_iter().chain(campaign.zones_of(&self.region).map(|zone| &zone.id));
        let ways: Vec<_> = ends
            .flat_map(|end| campaign.connections_of(end).map(move |way| (end.clone(), way)))
            .collect();
        self.exits.clear();
        for (region, way) in ways {
            let node = self
                .stage
                .layout
                .exits
                .iter()
                .find(|(_, id, _)| *id == way.id)
                .map(|(.., position)| *position);
            let position = node
                .or_else(|| self.zone_middle(&region))
                .unwrap_or_else(|| self.edge_facing(way, &region));
            self.exits.push(Exit { connection: way.id.clone(), region, position });
        }
    }

    fn edge_facing(&mut self, way: &Connection, region: &RegionId) -> Vec2 {
        let centre =
            |id| self.campaign.region(id).map(|region| region.centre.xz()).unwrap_or_default();
        let own_end = if way.from == *region { way.from_position } else { way.to_position };
        let heading = own_end.and_then(|end| (end.xz() - centre(region)).try_normalize());
        let heading = heading
            .unwrap_or((centre(way.other_end(region)) - centre(region)).normalize_or(Vec2::X));
        let (bounds, entrance) = (self.stage.layout.bounds, self.stage.layout.entrance_or_middle());
        let places = (0..12u8).map(|turn| {
            let heading = Vec2::from_angle(f32::from(turn) * 0.5).rotate(heading);
            let edge = bounds.centre()
                + heading
                    * ((bounds.size() / 2.0 - EDGE).max(Vec2::ONE) / heading.abs()).min_element();
            self.stage.map.find_path(entrance, edge, 0.0).points.pop().unwrap_or(entrance)
        });
        let places: Vec<_> = places.collect();
        *places
            .iter()
            .find(|place| {
                self.exits.iter().all(|exit| exit.position.distance(**place) >= LEAST_APART)
            })
            .unwrap_or(&places[0])
    }
}
