//! The ground that an ability covers.

use crate::{
    actor::{ActorId, Side},
    fog::Fog,
    measures::AVOID_RADIUS,
    scene::Scene,
};
use rushlight_content::{Ability, Affected, Area};
use rushlight_nav::{Shape, Vec2};
use std::f32::consts::TAU;

/// How many rays outline a whole circle.
const RAYS: u8 = 48;

/// An area, as someone who stands at `from` aims it at `toward`.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub(crate) area: Area,
    pub(crate) from: Vec2,
    pub(crate) toward: Vec2,
}

/// Everyone in `scene` whom an ability's area works on, when `user` aims it from one point at another.
pub(crate) fn caught<'a>(
    scene: &'a Scene,
    side_of: impl Fn(&ActorId) -> Option<Side>,
    user: &ActorId,
    ability: &Ability,
    from: Vec2,
    toward: Vec2,
) -> Vec<&'a ActorId> {
    let Some(area) = ability.area else { return Vec::new() };
    // Only a foe can have left the fight since letting it go.
    let side = side_of(user).unwrap_or(Side::Foes);
    let placed = Placed { area, from, toward };
    let caught = scene.actors.iter().filter(|actor| {
        side_of(&actor.id).is_some_and(|other| affects(ability, side, other, actor.id == *user))
            && placed.covers(&scene.fog, actor.position)
    });
    caught.map(|actor| &actor.id).collect()
}

/// Whether an area that `side` aims works on someone of the side `other`.
pub(super) fn affects(ability: &Ability, side: Side, other: Side, is_user: bool) -> bool {
    match ability.affected() {
        Affected::Foes => other != side,
        Affected::Friends => other == side,
        Affected::Everyone => !is_user,
    }
}

impl Placed {
    /// Whether someone who stands at `point` is caught. A cone or a line need only brush their pedestal.
    pub(crate) fn covers(self, walls: &Fog, point: Vec2) -> bool {
        let offset = point - self.origin();
        let is_inside = match self.area {
            Area::Circle(radius) => offset.length() <= radius,
            Area::Cone(length, degrees) => {
                let leeway = (AVOID_RADIUS / offset.length().max(AVOID_RADIUS)).asin();
                offset.length() <= length
                    && offset != Vec2::ZERO
                    && self.heading().angle_to(offset).abs() <= degrees.to_radians() / 2.0 + leeway
            }
            Area::Line(length, width) => {
                let line =
                    Shape::capsule(self.from, self.from + self.heading() * length, width / 2.0);
                offset.dot(self.heading()) > 0.0 && line.distance_to(point) <= AVOID_RADIUS
            }
        };
        is_inside && walls.is_line_clear(self.origin(), point)
    }

    /// The point that it spreads from, and then its edge as far as walls let it go.
    pub(crate) fn outline(self, walls: &Fog) -> Vec<Vec2> {
        let origin = self.origin();
        let fan = |length: f32, angle: f32| {
            let ray = move |index: u8| {
                let turn = (f32::from(index) / f32::from(RAYS) - 0.5) * angle;
                origin + Vec2::from_angle(turn).rotate(self.heading()) * length
            };
            Vec::from_iter((0..=RAYS).map(ray))
        };
        let edge = match self.area {
            Area::Circle(radius) => fan(radius, TAU),
            Area::Cone(length, degrees) => fan(length, degrees.to_radians()),
            Area::Line(length, width) => {
                let [along, across] =
                    [self.heading() * length, self.heading().perp() * width / 2.0];
                vec![
                    origin - across,
                    origin + along - across,
                    origin + along + across,
                    origin + across,
                ]
            }
        };
        [origin]
            .into_iter()
            .chain(edge.into_iter().map(|end| walls.look_along(origin, end)))
            .collect()
    }

    fn origin(self) -> Vec2 {
        if matches!(self.area, Area::Circle(_)) { self.toward } else { self.from }
    }

    fn heading(self) -> Vec2 {
        (self.toward - self.from).normalize_or(Vec2::Y)
    }
}
