//! What nodes that are drawn as an outline have in common.

use fyrox::core::algebra::Vector2;

/// The corners that such a node has when it is made.
pub(super) fn default_outline() -> Vec<Vector2<f32>> {
    let corners = [(-150.0, -90.0), (150.0, -90.0), (150.0, 90.0), (-150.0, 90.0)];
    corners.map(|(x, y)| Vector2::new(x, y)).into()
}
