//! The line along the leader's route, and the rings where it is going.

use super::{CYAN, faded};
use crate::render::Picture;
use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use rushlight_sim::{Event, SceneView};

const UNREACHABLE: Color = Color::opaque(255, 110, 90);
const RING: Vec2 = vec2(17.0, 10.0);
/// The ring shrinks onto the click, and fades on arrival, in this long.
const RING_SECONDS: f32 = 0.25;

#[derive(Default)]
pub(crate) struct RouteMarks {
    click: Option<Vec2>,
    has_failed: bool,
    age: f32,
    since_arrival: f32,
}

impl RouteMarks {
    pub(crate) fn at(click: Vec2) -> Self {
        Self { click: Some(click), ..Self::default() }
    }

    pub(crate) fn handle_event(&mut self, scene: SceneView, event: &Event) {
        if let Event::PathFailed(id) = event
            && *id == scene.selected()[0]
        {
            self.has_failed = true;
        }
    }

    pub(crate) fn advance(&mut self, scene: SceneView, seconds: f32) {
        self.age += seconds;
        if scene.route(&scene.selected()[0]).next().is_none() {
            self.since_arrival += seconds;
        }
    }

    pub(crate) fn draw_line(scene: SceneView, opacity: f32, picture: &mut Picture) {
        let Some(leader) = scene.actor(&scene.selected()[0]) else { return };
        let points: Vec<_> = [leader.position].into_iter().chain(scene.route(&leader.id)).collect();
        for leg in points.windows(2) {
            picture.line(leg, 3.0, faded(CYAN, opacity));
        }
    }

    pub(crate) fn draw_rings(&self, scene: SceneView, picture: &mut Picture) {
        for stop in scene.selected().iter().flat_map(|id| scene.stops(id)) {
            picture.ring(stop, RING * 0.45, 2.0, faded(CYAN, 0.6));
        }
        let left = |seconds: f32| (1.0 - seconds / RING_SECONDS).max(0.0);
        if let Some(click) = self.click
            && left(self.since_arrival) > 0.0
        {
            let colour =
                faded(if self.has_failed { UNREACHABLE } else { CYAN }, left(self.since_arrival));
            picture.ring(click, RING * (1.0 + 0.6 * left(self.age)), 3.0, colour);
        }
    }
}
