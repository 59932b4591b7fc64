//! Roads and rivers, and the party's trail along them.

use super::view::{Camera, MARGIN, SHEET};
use crate::{
    render::Picture,
    skin::{Skin, art},
    view::noise,
};
use fyrox::core::color::Color;
use glam::{Vec2, Vec3Swizzles};
use rushlight_content::{Connection, Look, RegionId};
use rushlight_nav::Rect;
use rushlight_sim::{Passage, World};

/// A way to somewhere unknown is drawn for this share of its length.
const STUB: f32 = 0.55;
const TRAIL: Color = Color::opaque(178, 32, 24);
/// The trail goes back this many stops before the latest journey.
const TRAIL_STOPS: usize = 12;

#[derive(PartialEq)]
pub(super) struct Way {
    /// In world-map units.
    pub(super) course: Vec<Vec2>,
    look: Look,
    colour: Color,
    width: f32,
    is_one_way: bool,
    is_locked: bool,
}

impl Way {
    /// `connection` as far as it is known from `from`, unless it is not drawn.
    pub(super) fn of(world: &World, connection: &Connection, from: &RegionId) -> Option<Self> {
        let graph = world.graph();
        let ([red, green, blue], width) =
            connection.stroke().filter(|_| graph.is_present(connection))?;
        let mut course = course(world, connection, from);
        if !graph.is_discovered(world.campaign().region(connection.other_end(from))?) {
            course = first_part(&course, STUB);
        }
        Some(Self {
            course,
            look: connection.look(),
            colour: Color::opaque(red, green, blue),
            width,
            is_one_way: connection.one_way,
            is_locked: graph.passage(connection, from) != Passage::Open,
        })
    }

    pub(super) fn draw(&self, camera: Camera, picture: &mut Picture) {
        let course = Vec::from_iter(self.course.iter().map(|&point| camera.to_sheet(point)));
        let edge = self.colour.lerp(Color::BLACK, 0.45);
        let light = self.colour.lerp(Color::opaque(255, 244, 214), 0.5);
        match self.look {
            Look::River => {
                picture.line(&course, self.width + 3.5, edge);
                picture.line(&course, self.width + 1.0, self.colour);
                picture.line(&course, self.width / 3.0, light);
            }
            Look::Path => {
                picture.line(&course, self.width + 2.5, self.colour);
                picture.line(&course, self.width - 0.5, light);
            }
            Look::Door | Look::Portal | Look::Hidden => {
                for (point, heading) in spaced(&self.course, camera, 9.0) {
                    picture.line(&[point, point + heading * 5.0], self.width, self.colour);
                }
            }
        }
    }

    /// Draws its arrow and its padlock, if it is long enough on the sheet to have room for them.
    pub(super) fn draw_signs(&self, camera: Camera, skin: &Skin, picture: &mut Picture) {
        if length(&self.course) * camera.scale < 56.0 {
            return;
        }
        if let [.., before, at] = first_part(&self.course, 0.66)[..]
            && self.is_one_way
        {
            let heading = (at - before).normalize_or_zero();
            let barb = |side: f32| {
                camera.to_sheet(at) + heading.perp() * side * 7.0 - heading * side.abs() * 9.0
            };
            picture.line(&[-1.0, 0.0, 1.0].map(barb), 2.5, self.colour.lerp(Color::BLACK, 0.45));
        }
        if let Some(&middle) = first_part(&self.course, 0.55).last().filter(|_| self.is_locked) {
            skin.stamp(
                &art::MAP_LOCK,
                Rect::new(camera.to_sheet(middle), Vec2::ZERO).grown(11.0),
                picture,
            );
        }
    }
}

/// Where the party has lately been, leg by leg, and where it is.
#[derive(PartialEq)]
pub(super) struct Trail {
    legs: Vec<Vec<Vec2>>,
    pub(super) party: Vec2,
}

impl Trail {
    /// With a `journey`, that many of the last legs are gone only so far, from 0 to 1.
    pub(super) fn of(world: &World, journey: Option<(usize, f32)>) -> Self {
        let campaign = world.campaign();
        let (going, progress) = journey.unwrap_or_default();
        let stops = &world.notebook().journey;
        let stops = &stops[stops.len().saturating_sub(going + TRAIL_STOPS)..];
        let leg = |[from, to]: &[RegionId; 2]| {
            let connection = campaign.connections_of(from).find(|way| way.other_end(from) == to);
            connection.map(|connection| course(world, connection, from)).unwrap_or_default()
        };
        let mut legs = Vec::from_iter(stops.array_windows().map(leg));
        let latest = legs.split_off(legs.len().saturating_sub(going)).concat();
        // It arrives a moment before the map closes.
        let gone = first_part(&latest, (progress * 1.25).min(1.0));
        let here =
            campaign.region(world.region()).map(|region| region.centre.xz()).unwrap_or_default();
        let party = gone.last().copied().unwrap_or(here);
        legs.push(gone);
        Self { legs, party }
    }

    pub(super) fn draw(&self, camera: Camera, picture: &mut Picture) {
        for (index, leg) in self.legs.iter().enumerate() {
            // A road that has been walked twice has one row of dots.
            let is_repeated = |later: &Vec<Vec2>| later == leg || later.iter().eq(leg.iter().rev());
            if !self.legs[index + 1..].iter().any(is_repeated) {
                for (point, _) in spaced(leg, camera, 11.0) {
                    picture.blob(point, Vec2::splat(4.6), Color::WHITE);
                    picture.blob(point, Vec2::splat(3.4), TRAIL);
                }
            }
        }
    }
}

/// The line that `connection` takes from `from`: through its points, wandering a little between them.
fn course(world: &World, connection: &Connection, from: &RegionId) -> Vec<Vec2> {
    let corners = Vec::from_iter(world.graph().course(connection).iter().map(|point| point.xz()));
    let mut points = Vec::from_iter(corners.first().copied());
    for &[a, b] in corners.array_windows() {
        let wander =
            |share: f32| a.lerp(b, share) + (b - a).perp() * 0.07 * noise(a + b + share * 7.0);
        points.extend([wander(0.33), wander(0.67), b]);
    }
    // Cutting each corner twice over makes a curve.
    for _ in 0..2 {
        let cut = points.array_windows().flat_map(|&[a, b]| [a.lerp(b, 0.25), a.lerp(b, 0.75)]);
        points =
            points.first().copied().into_iter().chain(cut).chain(points.last().copied()).collect();
    }
    if connection.from != *from {
        points.reverse();
    }
    points
}

fn length(course: &[Vec2]) -> f32 {
    course.array_windows().map(|[a, b]| a.distance(*b)).sum()
}

fn first_part(course: &[Vec2], share: f32) -> Vec<Vec2> {
    let mut left = length(course) * share;
    let mut part = Vec::from_iter(course.first().copied());
    for &[a, b] in course.array_windows() {
        part.push(a.move_towards(b, left));
        left -= a.distance(b);
        if left <= 0.0 {
            break;
        }
    }
    part
}

/// The places on the sheet at every `step` along `course`, each with its heading. Those far off the sheet are left out.
pub(super) fn spaced(course: &[Vec2], camera: Camera, step: f32) -> Vec<(Vec2, Vec2)> {
    let reach = SHEET.length() / 2.0 + MARGIN;
    let mut places = Vec::new();
    let mut walked: f32 = 0.0;
    for leg in course.array_windows() {
        let [from, to] = leg.map(|point| camera.to_sheet(point));
        let (heading, length) = (to - from).normalize_and_length();
        let nearest = (SHEET / 2.0 - from).dot(heading);
        let [first, last] = [(nearest - reach).max(0.0), (nearest + reach).min(length)];
        let [first, last] = [first, last].map(|along| ((walked + along) / step).ceil() as i64);
        places.extend(
            (first..last).map(|count| (from + heading * (count as f32 * step - walked), heading)),
        );
        walked = (walked + length) % step;
    }
    places
}
