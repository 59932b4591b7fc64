//! One agent: its settings, and the route that it follows.

use crate::NavMap;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// An agent slows over the distance that it would cover in this long.
const BRAKING_SECONDS: f32 = 0.2;
/// The share of its speed that a braking agent always keeps.
const SLOWEST_SHARE: f32 = 0.3;

/// How an agent walks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AgentSettings {
    /// Its speed on plain ground, in pixels a second.
    pub speed: f32,
    /// The distance from a target at which it has arrived, in pixels.
    pub arrive_distance: f32,
    /// Two agents stay the sum of their avoid radii apart. At 0 it neither avoids others nor is
    /// avoided.
    pub avoid_radius: f32,
    /// Half its width, if it needs more room between walls than the region allows for.
    pub body_radius: f32,
    /// Whether the crowd moves it. If not, it only reports a velocity, and its owner sets its
    /// position.
    pub auto_move: bool,
    /// Its priority: where two agents cannot pass, the one with the lower value gives way.
    pub right_of_way: u8,
}

impl Default for AgentSettings {
    fn default() -> Self {
        Self {
            speed: 100.0,
            arrive_distance: 4.0,
            avoid_radius: 12.0,
            body_radius: 0.0,
            auto_move: true,
            right_of_way: 0,
        }
    }
}

impl AgentSettings {
    /// The name and value of the first number that is negative, infinite or not a number, or of a
    /// speed of zero.
    pub fn fault(&self) -> Option<(&'static str, f32)> {
        if !(self.speed.is_finite() && self.speed > 0.0) {
            return Some(("speed", self.speed));
        }
        let lengths = [
            ("arrive distance", self.arrive_distance),
            ("avoid radius", self.avoid_radius),
            ("body radius", self.body_radius),
        ];
        lengths.into_iter().find(|(_, length)| !(length.is_finite() && *length >= 0.0))
    }
}

/// The path to one target.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Leg {
    target: Vec2,
    corners: VecDeque<Vec2>,
    /// Whether the path reaches the target. If not, planning again reports no second failure.
    is_hopeful: bool,
}

/// One walker in a crowd.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Agent {
    pub(super) settings: AgentSettings,
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    pub(super) legs: VecDeque<Leg>,
    /// Whether it has left the line that was planned, and so may have a wall in its way.
    pub(super) is_displaced: bool,
    /// Where it stood before it stepped aside, and how much longer it will try to get back there.
    pub(super) post: Option<(Vec2, f32)>,
    /// Whether the next tick must report `PathFailed`.
    pub(super) has_failed: bool,
}

impl Agent {
    pub(super) fn new(position: Vec2, settings: AgentSettings) -> Self {
        Self {
            settings,
            position,
            velocity: Vec2::ZERO,
            legs: VecDeque::new(),
            is_displaced: false,
            post: None,
            has_failed: false,
        }
    }

    /// The agent's settings.
    pub fn settings(&self) -> &AgentSettings {
        &self.settings
    }

    /// The agent's position, in pixels.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// How it moved in the last tick or, without auto-move, how it wants to; in pixels a second.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// Whether it has somewhere to go.
    pub fn is_moving(&self) -> bool {
        !self.legs.is_empty()
    }

    /// The corners that it has yet to walk to, through all its targets.
    pub fn route(&self) -> impl Iterator<Item = Vec2> {
        self.legs.iter().flat_map(|leg| &leg.corners).copied()
    }

    /// Where the way to each of its targets ends.
    pub fn stops(&self) -> impl Iterator<Item = Vec2> {
        self.legs.iter().filter_map(|leg| leg.corners.back()).copied()
    }

    pub(super) fn add_target(&mut self, map: &mut NavMap, target: Vec2) {
        self.add_leg(map, target, true);
    }

    pub(super) fn replan(&mut self, map: &mut NavMap) {
        for Leg { target, is_hopeful, .. } in std::mem::take(&mut self.legs) {
            self.add_leg(map, target, is_hopeful);
        }
        self.is_displaced = false;
    }

    /// After a push: cuts a corner that no longer needs turning, or plans anew if a wall is between.
    pub(super) fn regain_route(&mut self, map: &mut NavMap) {
        let position = self.position;
        let radius = self.settings.body_radius;
        if !self.is_displaced {
            return;
        }
        let Some(Leg { corners, .. }) = self.legs.front_mut() else {
            return;
        };
        self.is_displaced = false;
        let is_plain = map.walkable().zones.is_empty();
        let mut sees = |index| {
            corners.get(index).is_some_and(|&corner| map.line_clear(position, corner, radius))
        };
        if is_plain && sees(1) {
            corners.pop_front();
        } else if !sees(0) {
            self.replan(map);
        }
    }

    pub(super) fn next_corner(&self) -> Option<Vec2> {
        self.route().next()
    }

    pub(super) fn distance_left(&self) -> f32 {
        let mut at = self.position;
        self.route().map(|corner| std::mem::replace(&mut at, corner).distance(corner)).sum()
    }

    /// How far it would walk in `seconds`.
    pub(super) fn stride(&self, map: &NavMap, seconds: f32) -> f32 {
        let speed = self.settings.speed / map.cost_at(self.position);
        let braking = (self.distance_left() / (speed * BRAKING_SECONDS)).clamp(SLOWEST_SHARE, 1.0);
        speed * braking * seconds
    }

    /// Walks exactly along the route, stopping at the end of a leg.
    pub(super) fn walk(&mut self, mut stride: f32) {
        let Some(Leg { corners, .. }) = self.legs.front_mut() else { return };
        while let Some(&corner) = corners.front() {
            let gap = self.position.distance(corner);
            if gap > stride {
                self.position += (corner - self.position) * (stride / gap);
                return;
            }
            self.position = corner;
            stride -= gap;
            corners.pop_front();
        }
    }

    /// Drops the corners and the leg that have been reached. Returns whether the agent has arrived
    /// at its last target.
    pub(super) fn finish_leg(&mut self) -> bool {
        let Some(Leg { corners, .. }) = self.legs.front_mut() else { return false };
        let is_near =
            |corner: &Vec2| corner.distance(self.position) <= self.settings.arrive_distance;
        // An agent that is moved by its owner never lands exactly on a corner.
        while (corners.len() == 1 || !self.settings.auto_move)
            && corners.front().is_some_and(is_near)
        {
            corners.pop_front();
        }
        let finished = self.legs.pop_front_if(|leg| leg.corners.is_empty());
        // The next leg was planned from the very end of this one.
        if finished.is_some() {
            self.is_displaced = true;
        }
        finished.is_some_and(|leg| leg.is_hopeful) && self.legs.is_empty()
    }

    fn add_leg(&mut self, map: &mut NavMap, target: Vec2, was_reachable: bool) {
        let from = self.stops().last().unwrap_or(self.position);
        let path = map.find_path(from, target, self.settings.body_radius);
        if was_reachable && !path.reached {
            self.has_failed = true;
        }
        self.legs.push_back(Leg { target, corners: path.points.into(), is_hopeful: path.reached });
    }
}
