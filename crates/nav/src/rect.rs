//! Axis-aligned areas of a map.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top-left corner.
    pub min: Vec2,
    /// The bottom-right corner.
    pub max: Vec2,
}

impl Rect {
    /// The rectangle of `size` whose top-left corner is `corner`.
    pub const fn new(corner: Vec2, size: Vec2) -> Self {
        Self { min: corner, max: Vec2::new(corner.x + size.x, corner.y + size.y) }
    }

    /// The smallest rectangle that holds all `points`, if there are any.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        points.into_iter().map(|point| Self::new(point, Vec2::ZERO)).reduce(Self::union)
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The corners, clockwise from the top-left one.
    pub fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, min.with_x(max.x), max, min.with_y(max.y)]
    }

    /// The middles of the left, top, right and bottom sides.
    pub fn side_middles(self) -> [Vec2; 4] {
        let middle = self.centre();
        [
            middle.with_x(self.min.x),
            middle.with_y(self.min.y),
            middle.with_x(self.max.x),
            middle.with_y(self.max.y),
        ]
    }

    /// Whether `point` is inside. The top and left edges are, the other two are not.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Whether the two share any area.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The same rectangle with `margin` added on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }
}
