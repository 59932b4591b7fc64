//! Obstacles as convex outlines with rounded corners, which covers every 2D collider.

use crate::Rect;
use glam::{Affine2, Vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

/// Sides of the polygon that stands in for a stretched circle.
const OVAL_SIDES: usize = 24;

/// Everything within some radius of a convex polygon, a segment or a point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    corners: Vec<Vec2>,
    radius: f32,
}

impl Shape {
    /// A disc.
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self { corners: vec![centre], radius }
    }

    /// A segment with round ends. With no radius it is a wall of no thickness.
    pub fn capsule(from: Vec2, to: Vec2, radius: f32) -> Self {
        Self { corners: vec![from, to], radius }
    }

    /// An axis-aligned box.
    pub fn rect(rect: Rect) -> Self {
        Self::convex(rect.corners())
    }

    /// The smallest convex polygon that holds `points`.
    pub fn convex(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self { corners: convex_hull(points.into_iter().collect()), radius: 0.0 }
    }

    /// The pieces of a line of `width` through `points` and, if `is_filled`, of the area inside it.
    /// The area may be any shape.
    pub fn outline(points: &[Vec2], is_filled: bool, width: f32) -> Vec<Self> {
        // An open line has no side from its last point back to its first.
        let is_open = !is_filled && points.len() > 1;
        let side_count = if is_open { points.len() - 1 } else { points.len() };
        let mut pieces = Vec::new();
        if width > 0.0 || !is_filled {
            for (from, to) in edges(points).take(side_count) {
                pieces.push(Self::capsule(from, to, width.max(0.0) / 2.0));
            }
        }
        if !is_filled {
            return pieces;
        }
        let mut levels: Vec<_> = points.iter().map(|point| point.y).collect();
        levels.sort_by(f32::total_cmp);
        levels.dedup();
        // Between one corner's level and the next, the area is a row of trapezoids.
        for &[top, bottom] in levels.array_windows() {
            let spanning =
                edges(points).filter(|(a, b)| a.y.min(b.y) <= top && a.y.max(b.y) >= bottom);
            let cut = |(a, b): Segment| {
                [top, bottom].map(|y| a.lerp(b, (y - a.y) / (b.y - a.y)).with_y(y))
            };
            let mut cuts: Vec<_> = spanning.map(cut).collect();
            cuts.sort_by(|a, b| (a[0].x + a[1].x).total_cmp(&(b[0].x + b[1].x)));
            pieces.extend(cuts.chunks_exact(2).map(|pair| Self::convex(pair.concat())));
        }
        pieces
    }

    /// The shape moved, turned and scaled.
    pub fn transformed(&self, by: Affine2) -> Self {
        let x = by.matrix2.x_axis;
        let y = by.matrix2.y_axis;
        let skew = (x.length_squared() - y.length_squared()).abs() + x.dot(y).abs();
        if self.radius == 0.0 || skew <= x.length_squared() * 1e-4 {
            return Self {
                corners: (self.corners.iter().map(|&c| by.transform_point2(c))).collect(),
                radius: self.radius * x.length(),
            };
        }
        // The polygon lies outside the curve, so that nothing solid is lost.
        let reach = self.radius / (PI / OVAL_SIDES as f32).cos();
        let rim = (0..OVAL_SIDES).map(|i| Vec2::from_angle(TAU * i as f32 / OVAL_SIDES as f32));
        let outline = rim.flat_map(|out| self.corners.iter().map(move |&c| c + out * reach));
        Self::convex(outline.map(|point| by.transform_point2(point)))
    }

    /// The smallest rectangle that holds the shape.
    pub fn bounds(&self) -> Rect {
        let core = Rect::around(self.corners.iter().copied());
        core.unwrap_or_default().grown(self.radius)
    }

    /// How far `point` is from the shape; zero inside it.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        self.gap_and_direction(point).0
    }

    /// How near the straight line between two points comes to the shape.
    pub fn distance_to_line(&self, from: Vec2, to: Vec2) -> f32 {
        self.distance_to_outline(&[from, to])
    }

    /// Whether every number in the shape is usable.
    pub fn is_finite(&self) -> bool {
        self.radius.is_finite() && self.corners.iter().all(|corner| corner.is_finite())
    }

    /// The gap to a point, and the direction from the shape to it. Both are zero for a point inside its corners.
    pub(crate) fn gap_and_direction(&self, point: Vec2) -> (f32, Vec2) {
        if holds(&self.corners, point) {
            return (0.0, Vec2::ZERO);
        }
        let mut shortest = Vec2::INFINITY;
        for edge in edges(&self.corners) {
            let offset = point - nearest_on(edge, point);
            if offset.length_squared() < shortest.length_squared() {
                shortest = offset;
            }
        }
        ((shortest.length() - self.radius).max(0.0), shortest.normalize_or_zero())
    }

    /// The gap to a convex `outline`, which may be a segment or a point; zero if they meet.
    pub(crate) fn distance_to_outline(&self, outline: &[Vec2]) -> f32 {
        let holds_any = |outer, inner: &[Vec2]| inner.first().is_some_and(|&p| holds(outer, p));
        if holds_any(&self.corners, outline) || holds_any(outline, &self.corners) {
            return 0.0;
        }
        let gaps = edges(&self.corners)
            .flat_map(|mine| edges(outline).map(move |theirs| segment_gap(mine, theirs)));
        (gaps.fold(f32::INFINITY, f32::min) - self.radius).max(0.0)
    }
}

type Segment = (Vec2, Vec2);

fn edges(outline: &[Vec2]) -> impl Iterator<Item = Segment> + Clone {
    let next = outline.iter().cycle().skip(1);
    outline.iter().copied().zip(next.copied())
}

/// A number whose sign tells which side of the segment's line `point` is on; zero on the line.
fn side((from, to): Segment, point: Vec2) -> f32 {
    (to - from).perp_dot(point - from)
}

/// Whether `point` is strictly inside a convex outline of either winding.
fn holds(outline: &[Vec2], point: Vec2) -> bool {
    let mut sides = edges(outline).map(|edge| side(edge, point));
    outline.len() > 2 && (sides.clone().all(|side| side > 0.0) || sides.all(|side| side < 0.0))
}

fn segment_gap(a: Segment, b: Segment) -> f32 {
    let straddles = |line, (from, to): Segment| side(line, from) * side(line, to) < 0.0;
    if straddles(a, b) && straddles(b, a) {
        return 0.0;
    }
    let gap = |segment, point: Vec2| point.distance(nearest_on(segment, point));
    (gap(a, b.0).min(gap(a, b.1))).min(gap(b, a.0).min(gap(b, a.1)))
}

fn nearest_on((from, to): Segment, point: Vec2) -> Vec2 {
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
    from + along * share.clamp(0.0, 1.0)
}

/// The convex hull of `points`, by Andrew's monotone chain.
fn convex_hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let chain = |points: &mut dyn Iterator<Item = &Vec2>| {
        let mut chain = Vec::new();
        for &point in points {
            while matches!(chain[..], [.., a, b] if side((a, b), point) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        chain
    };
    [chain(&mut points.iter()), chain(&mut points.iter().rev())].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn distance_is_zero_inside_and_grows_outside() {
        let house = Shape::rect(Rect::new(Vec2::ZERO, vec2(10.0, 10.0)));
        assert_eq!(house.distance_to(vec2(5.0, 5.0)), 0.0);
        assert_eq!(house.distance_to(vec2(13.0, 14.0)), 5.0);
        let log = Shape::capsule(Vec2::ZERO, vec2(10.0, 0.0), 2.0);
        assert_eq!(log.distance_to(vec2(5.0, 5.0)), 3.0);
    }

    #[test]
    fn a_stretched_circle_becomes_an_oval() {
        let oval = Shape::circle(Vec2::ZERO, 10.0).transformed(Affine2::from_scale(vec2(3.0, 1.0)));
        assert!((oval.distance_to(vec2(40.0, 0.0)) - 10.0).abs() < 0.3);
        assert!((oval.distance_to(vec2(0.0, 20.0)) - 10.0).abs() < 0.1);
    }

    #[test]
    fn an_outline_keeps_its_hollows() {
        let cup = [(0, 0), (10, 0), (10, 20), (20, 20), (20, 0), (30, 0), (30, 30), (0, 30)];
        let cup = cup.map(|(x, y)| vec2(x as f32, y as f32));
        let gap = |pieces: &[Shape], x, y| {
            pieces.iter().map(|piece| piece.distance_to(vec2(x, y))).fold(99.0, f32::min)
        };
        let filled = Shape::outline(&cup, true, 0.0);
        let line = Shape::outline(&cup, false, 4.0);
        assert_eq!(
            [gap(&filled, 5.0, 5.0), gap(&filled, 15.0, 25.0), gap(&filled, 15.0, 5.0)],
            [0.0, 0.0, 5.0]
        );
        assert_eq!([gap(&line, 15.0, 25.0), gap(&line, 0.0, 15.0)], [3.0, 8.0]);
    }

    #[test]
    fn a_mirrored_box_is_still_solid() {
        let flip = Affine2::from_scale(vec2(-1.0, 1.0));
        let house = Shape::rect(Rect::new(Vec2::ZERO, vec2(10.0, 10.0))).transformed(flip);
        assert_eq!(house.distance_to(vec2(-5.0, 5.0)), 0.0);
    }
}
