//! Pan and zoom.

use glam::Vec2;
use rushlight_nav::Rect;

/// The transform between a plane's coordinates and a widget's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PanZoom {
    /// The point of the plane at the middle of the widget.
    pub(crate) centre: Vec2,
    /// Screen pixels to a unit of the plane.
    pub(crate) scale: f32,
    /// The widget's size, in screen pixels.
    pub(crate) size: Vec2,
}

impl Default for PanZoom {
    fn default() -> Self {
        Self { centre: Vec2::ZERO, scale: 1.0, size: Vec2::ZERO }
    }
}

impl PanZoom {
    pub(crate) fn to_screen(self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.scale + self.size / 2.0
    }

    pub(crate) fn to_plane(self, pixel: Vec2) -> Vec2 {
        (pixel - self.size / 2.0) / self.scale + self.centre
    }

    /// The part of the plane that shows.
    pub(crate) fn view(self) -> Rect {
        Rect::new(self.to_plane(Vec2::ZERO), self.size / self.scale)
    }

    /// Whether two points are within `pixels` of each other on screen.
    pub(crate) fn is_near(self, a: Vec2, b: Vec2, pixels: f32) -> bool {
        a.distance(b) * self.scale <= pixels
    }

    /// Shows all of `area`, at no more than the scale `largest`.
    pub(crate) fn fit(&mut self, area: Rect, largest: f32) {
        let scale = (self.size / area.size()).min_element().min(largest) * 0.96;
        if scale > 0.0 && area.centre().is_finite() {
            self.centre = area.centre();
            self.scale = scale;
        }
    }

    /// Zooms by notches of the wheel, keeping still what is under `pixel`.
    pub(crate) fn zoom(&mut self, pixel: Vec2, notches: f32) {
        let held = self.to_plane(pixel);
        self.scale = (self.scale * 1.2f32.powf(notches.clamp(-3.0, 3.0))).clamp(0.002, 40.0);
        self.centre += held - self.to_plane(pixel);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn zooming_keeps_the_point_under_the_cursor() {
        let mut pan_zoom = PanZoom { size: vec2(800.0, 600.0), ..PanZoom::default() };
        pan_zoom.fit(Rect::new(Vec2::ZERO, vec2(2560.0, 1440.0)), 1.0);
        assert!(
            pan_zoom.view().contains(Vec2::ZERO) && pan_zoom.view().contains(vec2(2560.0, 1440.0))
        );
        let cursor = vec2(100.0, 500.0);
        let before = pan_zoom;
        pan_zoom.zoom(cursor, 2.0);
        assert!(pan_zoom.to_screen(before.to_plane(cursor)).abs_diff_eq(cursor, 0.01));
        assert!((pan_zoom.scale / before.scale - 1.44).abs() < 1e-4);
    }
}
