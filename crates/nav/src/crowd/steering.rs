//! One agent's move in a tick: round those ahead, and out of the way of those who moved first.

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

/// Another agent, as this one sees it.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    /// The distance to keep from it.
    pub(super) spacing: f32,
    /// It has made its move this tick, and will not be the one to give way.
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
                (self.position, self.is_displaced) = (aside, true)
            }
            _ => self.walk(stride),
        }
        self.return_to_post(map, others, seconds);
        self.give_way(map, others);
        self.velocity = (self.position - start) / seconds;
    }

    /// A heading that passes the nearest of those in the way, if anyone is.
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

    fn can_swerve_to(&self, map: &mut NavMap, aside: Vec2) -> bool {
        let radius = self.settings.body_radius;
        self.next_corner().is_some_and(|corner| {
            let gain = self.position.distance(corner) - aside.distance(corner);
            gain > self.position.distance(aside) * LEAST_HEADWAY / 2.0
                && map.line_clear(self.position, aside, radius)
                && map.line_clear(aside, corner, radius)
        })
    }

    fn return_to_post(&mut self, map: &mut NavMap, others: &[Neighbour], seconds: f32) {
        let Some((post, patience)) =
            self.post.take().filter(|&(post, patience)| patience > 0.0 && post != self.position)
        else {
            return;
        };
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

    /// Moves as little as will clear those who moved first, and never into a wall.
    fn give_way(&mut self, map: &mut NavMap, others: &[Neighbour]) {
        let settled = || others.iter().filter(|other| other.has_moved);
        let overlap = |place: Vec2, other: &Neighbour| {
            (other.spacing - other.position.distance(place)).max(0.0)
        };
        let crush = |place: Vec2| settled().map(|other| overlap(place, other).powi(2)).sum::<f32>();
        let start = self.position;
        for _ in 0..3 {
            let here = self.position;
            let deepest = settled().max_by(|a, b| overlap(here, a).total_cmp(&overlap(here, b)));
            let Some(other) = deepest.filter(|other| overlap(here, other) > TOUCHING) else {
                break;
            };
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
            let mut best = (crush(here), here);
            for place in places {
                if crush(place) < best.0 - TOUCHING.powi(2)
                    && map.line_clear(here, place, self.settings.body_radius)
                {
                    best = (crush(place), place);
                }
            }
            self.position = best.1;
        }
        if self.position != start {
            self.is_displaced = true;
            if !self.is_moving() {
                self.post = Some((self.post.map_or(start, |(post, _)| post), PATIENCE_SECONDS));
            }
        }
    }
}
