//! The line along the hero's route, and the ring at the click.

use crate::render::Picture;
use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use rushlight_sim::Actor;

const CYAN: Color = Color::opaque(0, 235, 255);
const RING: Vec2 = vec2(17.0, 10.0);
/// The ring shrinks onto the click, and fades on arrival, in this long.
const RING_SECONDS: f32 = 0.25;

#[derive(Default)]
pub(crate) struct RouteMarks {
    click: Option<Vec2>,
    age: f32,
    since_arrival: f32,
}

impl RouteMarks {
    pub(crate) fn at(click: Vec2) -> Self {
        Self { click: Some(click), ..Self::default() }
    }

    pub(crate) fn advance(&mut self, hero: &Actor, seconds: f32) {
        self.age += seconds;
        if !hero.is_moving() {
            self.since_arrival += seconds;
        }
    }

    pub(crate) fn draw_line(hero: &Actor, opacity: u8, picture: &mut Picture) {
        let points: Vec<_> =
            [hero.position].into_iter().chain(hero.route().iter().copied()).collect();
        for leg in points.windows(2) {
            picture.line(leg, 3.0, CYAN.with_new_alpha(opacity));
        }
    }

    pub(crate) fn draw_ring(&self, picture: &mut Picture) {
        let left = |seconds: f32| (1.0 - seconds / RING_SECONDS).max(0.0);
        if let Some(click) = self.click.filter(|_| left(self.since_arrival) > 0.0) {
            let colour = CYAN.with_new_alpha((left(self.since_arrival) * 255.0) as u8);
            picture.ring(click, RING * (1.0 + 0.6 * left(self.age)), 3.0, colour);
        }
    }
}
