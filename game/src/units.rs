//! The one place where map pixels and engine units meet.
//!
//! Map pixels run right and down. In the engine's 2D view +x is left and +y is up, and the editor
//! zooms well only at about 100 pixels a unit, so both axes are divided by -100.

use fyrox::{
    core::algebra::{Matrix4, Vector2, Vector3},
    scene::base::Base,
};
use glam::{Affine2, Mat2, Vec2, vec2};
use rushlight_nav::Rect;

/// Map pixels in one engine unit.
pub const PIXELS_PER_UNIT: f32 = 100.0;

/// The engine position of a map point, at depth `z`.
pub fn to_engine(point: Vec2, z: f32) -> Vector3<f32> {
    Vector3::new(-point.x / PIXELS_PER_UNIT, -point.y / PIXELS_PER_UNIT, z)
}

/// The map point of an engine position.
pub fn to_map(position: Vector2<f32>) -> Vec2 {
    vec2(position.x, position.y) * -PIXELS_PER_UNIT
}

/// Takes map pixels measured from a node to their place on the map.
pub fn placement(node: &Base) -> Affine2 {
    let matrix = node.global_transform();
    let column = |index: usize| vec2(matrix[(0, index)], matrix[(1, index)]);
    Affine2::from_mat2_translation(
        Mat2::from_cols(column(0), column(1)),
        column(3) * -PIXELS_PER_UNIT,
    )
}

/// [`to_engine`] as a matrix.
pub(crate) fn map_to_engine() -> Matrix4<f32> {
    Matrix4::new_nonuniform_scaling(&to_engine(Vec2::ONE, 1.0))
}

/// Where a node is on the map.
pub fn position(node: &Base) -> Vec2 {
    to_map(node.global_position().xy())
}

/// The area of `size`, in pixels, that has a node as its top-left corner.
pub(crate) fn area(node: &Base, size: Vector2<f32>) -> Rect {
    Rect::new(position(node), vec2(size.x, size.y))
}

/// Points that are measured in pixels from a node, on the map.
pub(crate) fn points(node: &Base, points: &[Vector2<f32>]) -> Vec<Vec2> {
    let placement = placement(node);
    points.iter().map(|point| placement.transform_point2(vec2(point.x, point.y))).collect()
}

/// The corners of a stock 2D sprite on the map, clockwise from its picture's top left.
pub fn sprite_corners(sprite: &Base) -> [Vec2; 4] {
    let placement = placement(sprite);
    Rect::default()
        .grown(PIXELS_PER_UNIT / 2.0)
        .corners()
        .map(|corner| placement.transform_point2(corner))
}
