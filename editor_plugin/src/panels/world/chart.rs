//! Draws the world graph, and finds the region or connection under a point.

use super::state::{RoutePreview, WorldState};
use crate::ui::{ALARM, AMBER, CYAN, FADED, Marks, PAPER, PanZoom};
use fyrox::core::color::Color;
use glam::{Vec2, Vec3, Vec3Swizzles};
use rushlight_content::{Connection, Document, Kind, Lock, Name, Region, RegionId, WorldFile};
use rushlight_nav::{Rect, Shape};
use std::collections::HashMap;

/// The radius of a region's dot, in screen pixels.
const DOT: f32 = 9.0;
/// With more regions than this in view, they are drawn as bare dots.
const MOST_IN_DETAIL: usize = 150;
const CONNECTION: Color = Color::opaque(176, 146, 104);
const SHADED: Color = Color::opaque(84, 84, 90);

#[derive(Clone, Copy)]
pub(super) enum Hit<'a> {
    Region(&'a Region),
    /// The handle that connections are dragged from.
    Knob(&'a Region),
    Connection(&'a Connection),
}

impl<'a> Hit<'a> {
    pub(super) fn region(self) -> Option<&'a Region> {
        match self {
            Self::Region(region) | Self::Knob(region) => Some(region),
            Self::Connection(_) => None,
        }
    }
}

pub(super) struct WorldChart<'a> {
    world: &'a WorldFile,
    pan_zoom: PanZoom,
    state: &'a WorldState,
    route_preview: &'a RoutePreview,
    centres: HashMap<&'a RegionId, Vec2>,
}

/// The area that holds every region.
pub(super) fn extent(world: &WorldFile) -> Option<Rect> {
    Rect::around(world.regions.iter().flat_map(|region| bounds(region, region.centre.xz())))
}

/// Where a region is, or where a connection begins.
pub(super) fn place_of(world: &WorldFile, name: &Name) -> Option<Vec2> {
    let connection = world
        .connections
        .iter()
        .find(|connection| name.kind == Kind::Connection && connection.id.as_str() == name.id);
    let id = connection.map_or(name.id.as_str(), |connection| connection.from.as_str());
    Some(world.regions.iter().find(|region| region.id.as_str() == id)?.centre.xz())
}

fn bounds(region: &Region, centre: Vec2) -> Vec<Vec2> {
    region.bounds.outline().into_iter().map(|corner| corner + centre).collect()
}

impl<'a> WorldChart<'a> {
    pub(super) fn new(
        world: &'a WorldFile,
        pan_zoom: PanZoom,
        state: &'a WorldState,
        route_preview: &'a RoutePreview,
    ) -> Self {
        let mut centres: HashMap<_, _> =
            world.regions.iter().map(|region| (&region.id, region.centre.xz())).collect();
        if let Some(drag) = &state.gesture
            && !drag.connects
        {
            centres.insert(&drag.region, drag.to + drag.offset);
        }
        Self { world, pan_zoom, state, route_preview, centres }
    }

    /// The thing under `point`. Knobs win, then dots, then connections, then the smallest region.
    pub(super) fn hit(&self, point: Vec2) -> Option<Hit<'a>> {
        let regions = || self.world.regions.iter().rev();
        let is_near = |place: Vec2| self.pan_zoom.is_near(place, point, DOT + 3.0);
        let touches = |connection: &&Connection| {
            self.course(connection).array_windows().any(|&[from, to]| {
                Shape::capsule(from, to, 0.0).distance_to(point) * self.pan_zoom.scale < 6.0
            })
        };
        let holds = |region: &&Region| {
            let offset = point - self.centres[&region.id];
            region.bounds.contains(Vec3::new(offset.x, 0.0, offset.y))
        };
        if let Some(region) = regions().find(|region| self.knob(region).is_some_and(is_near)) {
            return Some(Hit::Knob(region));
        }
        if let Some(region) = regions().find(|region| is_near(self.centres[&region.id])) {
            return Some(Hit::Region(region));
        }
        if let Some(connection) = self.world.connections.iter().rev().find(touches) {
            return Some(Hit::Connection(connection));
        }
        regions()
            .filter(holds)
            .min_by(|a, b| a.bounds.volume().total_cmp(&b.bounds.volume()))
            .map(Hit::Region)
    }

    pub(super) fn marks(&self) -> Marks {
        let mut marks = Marks::new(self.pan_zoom);
        let view = self.pan_zoom.view();
        let in_view = self.centres.values().filter(|&&centre| view.contains(centre)).count();
        let is_detailed = in_view <= MOST_IN_DETAIL;
        // Hovered and selected regions are always drawn in detail, and are labelled first.
        let (mut detailed, mut bare): (Vec<_>, Vec<_>) =
            self.world.regions.iter().partition(|region| self.knob(region).is_some());
        if is_detailed {
            detailed.append(&mut bare);
        }
        for region in &detailed {
            self.draw_bounds(region, &mut marks);
        }
        for connection in &self.world.connections {
            self.draw_connection(connection, is_detailed, &mut marks);
        }
        let route = self.route_preview.route.iter().flat_map(|route| &route.regions);
        marks.line(
            &Vec::from_iter(route.filter_map(|id| self.centres.get(id).copied())),
            4.0,
            CYAN,
        );
        if let Some(drag) = &self.state.gesture
            && drag.connects
            && let Some(&from) = self.centres.get(&drag.region)
        {
            marks.line(&[from, drag.to], 2.0, AMBER);
        }
        for region in &bare {
            marks.dot(self.centres[&region.id], 3.5, self.colour(region));
        }
        for region in &detailed {
            self.draw_region(region, &mut marks);
        }
        if is_detailed {
            for connection in &self.world.connections {
                self.label_connection(connection, &mut marks);
            }
        }
        marks
    }

    /// The position of a region's connection handle. Only a hovered or selected region has one.
    fn knob(&self, region: &Region) -> Option<Vec2> {
        let is_active = self.state.hovered.as_ref() == Some(&region.id)
            || self.state.is_selected(Kind::Region, region.id.as_str());
        if !is_active {
            return None;
        }
        Some(self.centres[&region.id] + Vec2::X * DOT * 2.6 / self.pan_zoom.scale)
    }

    /// The points of a connection's line. It is empty if either end has no position.
    fn course(&self, connection: &Connection) -> Vec<Vec2> {
        let ends = [
            (connection.from_position, &connection.from),
            (connection.to_position, &connection.to),
        ];
        let [Some(from), Some(to)] =
            ends.map(|(given, end)| given.map(Vec3::xz).or_else(|| self.centres.get(end).copied()))
        else {
            return Vec::new();
        };
        [from]
            .into_iter()
            .chain(connection.path.iter().map(|point| point.xz()))
            .chain([to])
            .collect()
    }

    fn colour(&self, region: &Region) -> Color {
        let [red, green, blue] = region.colour().map(|channel| channel.saturating_add(50));
        if self.route_preview.cut_off.contains(&region.id) {
            SHADED
        } else {
            Color::opaque(red, green, blue)
        }
    }

    fn draw_bounds(&self, region: &Region, marks: &mut Marks) {
        let corners = bounds(region, self.centres[&region.id]);
        let colour = self.colour(region);
        // From the centre, so that a polygon with dents is filled too.
        marks.fill(
            &[&[self.centres[&region.id]], &corners[..], &corners[..corners.len().min(1)]].concat(),
            colour.with_new_alpha(56),
        );
        marks.outline(
            &corners,
            1.5,
            if self.state.is_selected(Kind::Region, region.id.as_str()) { AMBER } else { colour },
        );
    }

    fn draw_region(&self, region: &Region, marks: &mut Marks) {
        let centre = self.centres[&region.id];
        let is_cut_off = self.route_preview.cut_off.contains(&region.id);
        if self.state.is_selected(Kind::Region, region.id.as_str()) {
            marks.dot(centre, DOT + 4.0, AMBER);
        }
        marks.knob(centre, DOT, self.colour(region));
        if let Some(knob) = self.knob(region) {
            marks.knob(knob, 7.0, AMBER);
            for arm in [Vec2::X, Vec2::Y].map(|axis| axis * 4.5 / self.pan_zoom.scale) {
                marks.line(&[knob - arm, knob + arm], 2.0, Color::BLACK);
            }
        }
        let kind = format!("{:?}{}", region.kind, if is_cut_off { ", out of reach" } else { "" });
        marks.label(
            centre,
            DOT + 4.0,
            &[(&region.name, if is_cut_off { FADED } else { PAPER }), (&kind, FADED)],
        );
    }

    fn draw_connection(&self, connection: &Connection, is_detailed: bool, marks: &mut Marks) {
        let (colour, width) = match connection.lock {
            _ if self.state.is_selected(Kind::Connection, connection.id.as_str()) => (AMBER, 4.0),
            _ if connection.absent => (SHADED, 1.0),
            Lock::None if connection.when.is_none() => (CONNECTION, 2.0),
            _ => (ALARM, 2.0),
        };
        let course = self.course(connection);
        marks.line(&course, if is_detailed { width } else { width / 2.0 }, colour);
        if is_detailed && let Some([from, to]) = middle_leg(&course) {
            marks.arrowhead(from.lerp(to, 0.78), to - from, colour);
            if !connection.one_way {
                marks.arrowhead(to.lerp(from, 0.78), from - to, colour);
            }
        }
    }

    fn label_connection(&self, connection: &Connection, marks: &mut Marks) {
        if !marks.has_room_for_labels() {
            return;
        }
        let Some([from, to]) = middle_leg(&self.course(connection)) else { return };
        let kind = Document::quote(&connection.kind);
        let lock = Document::quote(&connection.lock);
        let mut lines = vec![(kind.as_str(), CONNECTION)];
        if connection.lock != Lock::None {
            lines.push((lock.as_str(), ALARM));
        } else if connection.when.is_some() {
            lines.push(("on a condition", ALARM));
        }
        marks.label(from.midpoint(to), -17.0, &lines);
    }
}

fn middle_leg(course: &[Vec2]) -> Option<[Vec2; 2]> {
    course.array_windows().nth(course.len().checked_sub(2)? / 2).copied()
}
