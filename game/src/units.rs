//! The one place where map pixels and engine units meet.
//!
//! Map pixels run right and down. In the engine's 2D view +x is left and +y is up, and the editor
//! zooms well only at about 100 pixels a unit, so both axes are divided by -100.

use fyrox::{
    core::algebra::{Matrix4, Vector2, Vector3},
    scene::base::Base,
};
use glam::{Affine2, Mat2, Vec2, vec2};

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

/// A node's field that is already in map pixels.
pub(crate) fn pixels(field: Vector2<f32>) -> Vec2 {
    vec2(field.x, field.y)
}
