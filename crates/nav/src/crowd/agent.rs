//! One walker: what it is like, and the way that it means to go.

use crate::NavMap;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// An agent slows over the distance that it would cover in this long.
const BRAKING_SECONDS: f32 = 0.2;
const SLOWEST_SHARE: f32 = 0.3;

/// How an agent walks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AgentSettings {
    /// On plain ground, in pixels a second.
    pub speed: f32,
    /// How near its target counts as there, in pixels.
    pub arrive_distance: f32,
    /// Two agents keep the sum of theirs apart. At 0 it neither avoids others nor is avoided.
    pub avoid_radius: f32,
    /// Half its width, if it needs more room between walls than the region allows for.
    pub body_radius: f32,
    /// If not, it only reports a velocity, and its owner says where it is.
    pub auto_move: bool,
    /// Where two cannot pass, the one with less gives way.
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
        let lengths = [
            ("arrive distance", self.arrive_distance),
            ("avoid radius", self.avoid_radius),
            ("body radius", self.body_radius),
        ];
        let speed =
            Some(("speed", self.speed)).filter(|(_, speed)| !(speed.is_finite() && *speed > 0.0));
        speed.or(lengths.into_iter().find(|(_, length)| !(length.is_finite() && *length >= 0.0)))
    }
}

/// The way to one target.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Leg {
    target: Vec2,
    corners: VecDeque<Vec2>,
    /// False once the agent has reported that it cannot get there.
    is_hopeful: bool,
}

/// Someone in a crowd.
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

    /// How it walks.
    pub fn settings(&self) -> &AgentSettings {
        &self.settings
    }

    /// Where it is.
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
        let Some(Leg { corners, .. }) = self.legs.front_mut().filter(|_| self.is_displaced) else {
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
        speed
            * (self.distance_left() / (speed * BRAKING_SECONDS)).clamp(SLOWEST_SHARE, 1.0)
            * seconds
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

    /// Drops what has been reached, and says whether that was the last target itself.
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
        self.is_displaced |= finished.is_some();
        finished.is_some_and(|leg| leg.is_hopeful) && self.legs.is_empty()
    }

    fn add_leg(&mut self, map: &mut NavMap, target: Vec2, was_hopeful: bool) {
        let from = self.stops().last().unwrap_or(self.position);
        let path = map.find_path(from, target, self.settings.body_radius);
        self.has_failed |= was_hopeful && !path.reached;
        self.legs.push_back(Leg { target, corners: path.points.into(), is_hopeful: path.reached });
    }
}
