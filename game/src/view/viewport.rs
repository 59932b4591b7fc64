//! The part of the map that the window shows.

use glam::Vec2;
use rushlight_nav::Rect;

/// Windows of any size show this many map pixels from top to bottom, until the player zooms.
const MAP_HEIGHT: f32 = 720.0;
/// How quickly the camera closes on its target, as a rate a second.
const FOLLOW_RATE: f32 = 5.0;

/// The HUD can hide this much at each side of a window of that height, so the view may go so far past the map's edges.
const HUD_BEFORE: Vec2 = Vec2::new(100.0, 0.0);
const HUD_AFTER: Vec2 = Vec2::new(220.0, 60.0);
/// Whoever the view follows is kept this far clear of the HUD.
const ELBOW_ROOM: f32 = 70.0;

const LEAST_ZOOM: f32 = 0.5;
const MOST_ZOOM: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    centre: Vec2,
    window: Vec2,
    bounds: Rect,
    zoom: f32,
}

impl Viewport {
    pub(crate) fn new(bounds: Rect, window: Vec2, centre: Vec2) -> Self {
        let mut viewport = Self { centre, window, bounds, zoom: 1.0 };
        viewport.resize(window);
        viewport.look_at(centre);
        viewport
    }

    pub(crate) fn resize(&mut self, window: Vec2) {
        self.window = window.max(Vec2::ONE);
        self.jump_to(self.centre);
    }

    /// Brings `target` as near to the middle as the map's edges allow.
    pub(crate) fn look_at(&mut self, target: Vec2) {
        self.jump_to(self.centre_for(target));
    }

    /// Switches to another map, and keeps the window size and the zoom.
    pub(crate) fn move_to_map(&mut self, bounds: Rect, centre: Vec2) {
        self.bounds = bounds;
        self.look_at(centre);
    }

    /// Moves the view by window pixels.
    pub(crate) fn pan(&mut self, by: Vec2) {
        self.jump_to(self.centre + by / self.scale());
    }

    /// Zooms about `anchor`, a point in the window.
    pub(crate) fn zoom_by(&mut self, factor: f32, anchor: Vec2) {
        let before = self.to_map(anchor);
        let usual = self.window.y / MAP_HEIGHT;
        self.zoom = (self.scale() / usual * factor).clamp(LEAST_ZOOM, MOST_ZOOM);
        self.jump_to(self.centre + before - self.to_map(anchor));
    }

    pub(crate) fn follow(&mut self, target: Vec2, seconds: f32) {
        self.jump_to(
            self.centre.lerp(self.centre_for(target), 1.0 - (-FOLLOW_RATE * seconds).exp()),
        );
    }

    /// The visible part of the map. Its corner is on a whole window pixel, so that textures do not
    /// crawl as it moves.
    pub(crate) fn area(&self) -> Rect {
        let corner = (self.centre * self.scale() - self.window / 2.0).round() / self.scale();
        Rect::new(corner, self.window / self.scale())
    }

    pub(crate) fn to_map(self, in_window: Vec2) -> Vec2 {
        self.area().min + in_window / self.scale()
    }

    pub(crate) fn to_window(self, on_map: Vec2) -> Vec2 {
        (on_map - self.area().min) * self.scale()
    }

    /// The centre that shows `target` and nothing past the map's edges, unless the HUD would then hide it.
    fn centre_for(&self, target: Vec2) -> Vec2 {
        let half = self.window / self.scale() / 2.0;
        let inside = target.max(self.bounds.min + half).min(self.bounds.max - half);
        let [before, after] =
            [HUD_BEFORE, HUD_AFTER].map(|side| self.hud_on_map(side + ELBOW_ROOM));
        inside.min(target + half - before).max(target - half + after)
    }

    fn jump_to(&mut self, centre: Vec2) {
        let half = self.window / self.scale() / 2.0;
        let min = self.bounds.min - self.hud_on_map(HUD_BEFORE);
        let max = self.bounds.max + self.hud_on_map(HUD_AFTER);
        self.centre = centre.max(min + half).min(max - half);
    }

    /// The map pixels that lie under a part of the HUD, which grows with the window.
    fn hud_on_map(&self, size: Vec2) -> Vec2 {
        size * self.window.y / MAP_HEIGHT / self.scale()
    }

    /// Window pixels for each map pixel. A small map is enlarged to fill the window.
    fn scale(&self) -> f32 {
        (self.window.y / MAP_HEIGHT * self.zoom)
            .max((self.window / self.bounds.size()).max_element())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    const WINDOW: Vec2 = vec2(1280.0, 720.0);

    #[test]
    fn the_view_leaves_the_map_only_to_keep_its_target_clear_of_the_hud() {
        let map = Rect::new(Vec2::ZERO, vec2(2560.0, 1440.0));
        let view = |target| Viewport::new(map, WINDOW, target).area();
        assert_eq!(view(vec2(200.0, 10.0)).min, map.min);
        assert_eq!(view(vec2(2200.0, 1300.0)).max, map.max);
        assert_eq!(view(vec2(90.0, 10.0)).min, vec2(-80.0, 0.0));
        assert_eq!(view(vec2(9000.0, 9000.0)).max, map.max + HUD_AFTER);
    }

    #[test]
    fn zooming_keeps_the_anchor_still() {
        let mut viewport = Viewport::new(Rect::new(Vec2::ZERO, WINDOW * 4.0), WINDOW, WINDOW * 2.0);
        let anchor = vec2(100.0, 600.0);
        let before = viewport.to_map(vec2(100.0, 600.0));
        viewport.zoom_by(99.0, anchor);
        assert!(
            viewport.to_map(anchor).abs_diff_eq(before, 1.0)
                && viewport.area().size() == WINDOW / 2.0
        );
    }

    #[test]
    fn a_small_map_fills_the_window() {
        let room = Rect::new(Vec2::ZERO, vec2(640.0, 360.0));
        assert_eq!(Viewport::new(room, WINDOW, room.centre()).area(), room);
    }
}
