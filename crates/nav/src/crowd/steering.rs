//! Steering: one agent's move in one tick.
//!
//! 1. If it has left its route, it checks that the next corner is still in sight, or plans again.
//! 2. If a slower agent is in its way, it swerves along the tangent of the circle that it must keep
//!    round that agent. The angle is limited, so that it always gains ground. With nobody in the
//!    way, or no room to swerve, it walks along its route.
//! 3. If it was pushed from its resting place, it steps back toward it once that is free.
//! 4. If it overlaps agents that have already moved, it tries a few directions and takes the step
//!    that leaves the least overlap.
//!
//! An agent without auto-move stops after choosing a heading, which it reports as its velocity.

use super::Agent;
use crate::NavMap;
use glam::Vec2;

/// Agents begin to steer at this many times the distance that they keep.
pub(super) const FORESIGHT: f32 = 2.0;
/// The cosine of the sharpest swerve. Anything above zero still gains ground, so nobody circles.
const LEAST_HEADWAY: f32 = 0.35;
/// How long an agent that stepped aside tries to get back to its place.
const PATIENCE_SECONDS: f32 = 4.0;
/// Overlaps smaller than this are left alone, in pixels, so that agents at rest do not tremble.
pub(super) const TOUCHING: f32 = 0.05;

/// A nearby agent, as seen by the one that is moving.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    /// The distance to keep from it.
    pub(super) spacing: f32,
    /// Whether it has already moved this tick, and so will not give way.
    pub(super) has_moved: bool,
}

impl Agent {
    pub(super) fn advance(&mut self, map: &mut NavMap, others: &[Neighbour], seconds: f32) {
        let start = self.position;
        self.regain_route(map);
        let stride = self.stride(map, seconds);
        if !self.settings.auto_move {
            let aim = self
                .next_corner()
                .map_or(Vec2::ZERO, |corner| (corner - start).clamp_length_max(stride));
            self.velocity = self.swerve(others).map_or(aim, |heading| heading * stride) / seconds;
            return;
        }
        match self.swerve(others).map(|heading| start + heading * stride) {
            Some(aside) if self.can_swerve_to(map, aside) => {
                self.position = aside;
                self.is_displaced = true;
            }
            _ => self.walk(stride),
        }
        self.return_to_resting_place(map, others, seconds);
        self.give_way(map, others);
        self.velocity = (self.position - start) / seconds;
    }

    /// A heading that passes the nearest agent in the way, or `None` if the way is free.
    fn swerve(&self, others: &[Neighbour]) -> Option<Vec2> {
        let corner = self.next_corner()?;
        let ahead = (corner - self.position).try_normalize()?;
        let is_in_the_way = |other: &&Neighbour| {
            let offset = other.position - self.position;
            (0.0..corner.distance(self.position)).contains(&offset.dot(ahead))
                && offset.perp_dot(ahead).abs() < other.spacing
                && offset.length() < other.spacing * FORESIGHT
                && other.velocity.dot(ahead) < self.settings.speed * 0.8
        };
        let gap = |other: &&Neighbour| other.position.distance(self.position);
        let other = others.iter().filter(is_in_the_way).min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        let offset = other.position - self.position;
        // Meeting head on, both go to their right.
        let side = if offset.perp_dot(ahead) >= 0.0 { 1.0 } else { -1.0 };
        let tangent = (other.spacing * 1.05 / offset.length()).min(1.0).asin();
        let turn = (ahead.angle_to(offset) + side * tangent)
            .clamp(-LEAST_HEADWAY.acos(), LEAST_HEADWAY.acos());
        Some(Vec2::from_angle(turn).rotate(ahead))
    }

    /// Whether stepping to `aside` gains ground, misses the walls and keeps the next corner in
    /// sight.
    fn can_swerve_to(&self, map: &mut NavMap, aside: Vec2) -> bool {
        let radius = self.settings.body_radius;
        self.next_corner().is_some_and(|corner| {
            let gain = self.position.distance(corner) - aside.distance(corner);
            gain > self.position.distance(aside) * LEAST_HEADWAY / 2.0
                && map.line_clear(self.position, aside, radius)
                && map.line_clear(aside, corner, radius)
        })
    }

    fn return_to_resting_place(&mut self, map: &mut NavMap, others: &[Neighbour], seconds: f32) {
        let Some((post, patience)) = self.post.take() else { return };
        let keeps_trying = patience > 0.0 && post != self.position;
        if !keeps_trying {
            return;
        }
        self.post = Some((post, patience - seconds));
        let step = self.position.move_towards(post, self.settings.speed * 0.5 * seconds);
        let is_free = |place: Vec2| {
            others.iter().all(|other| other.position.distance(place) >= other.spacing)
        };
        if is_free(post)
            && is_free(step)
            && map.line_clear(self.position, post, self.settings.body_radius)
        {
            self.position = step;
        }
    }

    /// Steps clear of the agents that moved first, as little as possible and never into a wall.
    fn give_way(&mut self, map: &mut NavMap, others: &[Neighbour]) {
        let already_moved = || others.iter().filter(|other| other.has_moved);
        let overlap = |place: Vec2, other: &Neighbour| {
            (other.spacing - other.position.distance(place)).max(0.0)
        };
        let total_overlap =
            |place: Vec2| already_moved().map(|other| overlap(place, other).powi(2)).sum::<f32>();
        let start = self.position;
        for _ in 0..3 {
            let here = self.position;
            let deepest =
                already_moved().max_by(|a, b| overlap(here, a).total_cmp(&overlap(here, b)));
            let Some(other) = deepest else { break };
            if overlap(here, other) <= TOUCHING {
                break;
            }
            let away = (here - other.position).normalize_or(Vec2::X);
            let depth = overlap(here, other).min(other.spacing / 4.0);
            // Stepping out of a walker's line beats being shoved along it.
            let across = other.velocity.perp().normalize_or_zero();
            let aside = (away + across * away.dot(across).signum()).normalize_or(away);
            let turned = |angle: f32| Vec2::from_angle(angle).rotate(away);
            let headings = [
                aside,
                away,
                Vec2::X,
                Vec2::NEG_X,
                Vec2::Y,
                Vec2::NEG_Y,
                turned(1.0),
                turned(-1.0),
            ];
            let places =
                headings.map(|heading| here + heading * depth / heading.dot(away).max(0.5));
            let mut best = here;
            let mut least_overlap = total_overlap(here);
            for place in places {
                if total_overlap(place) < least_overlap - TOUCHING.powi(2)
                    && map.line_clear(here, place, self.settings.body_radius)
                {
                    best = place;
                    least_overlap = total_overlap(place);
                }
            }
            self.position = best;
        }
        if self.position != start {
            self.is_displaced = true;
            if !self.is_moving() {
                self.post = Some((self.post.map_or(start, |(post, _)| post), PATIENCE_SECONDS));
            }
        }
    }
}
