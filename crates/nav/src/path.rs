//! The answer to a search.

use glam::Vec2;

/// A way over the map as straight legs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    /// The end of each leg. The start is left out, so this is empty when there is nowhere to go.
    pub points: Vec<Vec2>,
    /// Whether the last point is the goal, and not just the nearest place to it.
    pub reached: bool,
    /// The length of the cell steps before straightening. `None` if there was no search, as for a
    /// clear line.
    pub grid_length: Option<f64>,
}

impl Path {
    pub(crate) fn new(points: Vec<Vec2>, reached: bool) -> Self {
        Self { points, reached, grid_length: None }
    }

    /// Where a walk from `start` is after `distance`, or the end if it is shorter than that.
    pub fn point_at(&self, start: Vec2, mut distance: f32) -> Vec2 {
        let mut at = start;
        for &corner in &self.points {
            let step = at.distance(corner).min(distance);
            at = at.move_towards(corner, step);
            distance -= step;
        }
        at
    }

    /// How far it is to walk from `start`.
    pub fn length(&self, start: Vec2) -> f32 {
        let starts = [&start].into_iter().chain(&self.points);
        starts.zip(&self.points).map(|(a, b)| a.distance(*b)).sum()
    }
}
