//! The ground that 2D colliders cover.

use crate::{
    nodes::Blocker,
    units::{self, PIXELS_PER_UNIT, to_map},
};
use fyrox::{
    core::algebra::Point3,
    graph::SceneGraph,
    scene::{
        dim2::{
            collider::{Collider, ColliderShape, GeometrySource},
            rigidbody::RigidBody,
        },
        graph::Graph,
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
        },
        node::Node,
        rigidbody::RigidBodyType,
    },
};
use glam::Vec2;
use rushlight_nav::{Rect, Shape};

/// The shapes that a collider blocks. A sensor, or part of a moving body, blocks nothing.
pub(super) fn shapes(graph: &Graph, collider: &Collider) -> Vec<Shape> {
    let body =
        graph.try_get_node(collider.parent()).ok().and_then(|parent| parent.cast::<RigidBody>());
    if collider.is_sensor() || body.is_some_and(|body| body.body_type() != RigidBodyType::Static) {
        return Vec::new();
    }
    let placed = |shape: Shape| vec![shape.transformed(units::placement(collider))];
    let mut shapes = match collider.shape() {
        ColliderShape::Ball(ball) => {
            placed(Shape::circle(Vec2::ZERO, ball.radius * PIXELS_PER_UNIT))
        }
        ColliderShape::Cuboid(cuboid) => {
            let half = to_map(cuboid.half_extents).abs();
            placed(Shape::rect(Rect::new(-half, half * 2.0)))
        }
        ColliderShape::Capsule(capsule) => placed(Shape::capsule(
            to_map(capsule.begin),
            to_map(capsule.end),
            capsule.radius * PIXELS_PER_UNIT,
        )),
        ColliderShape::Segment(segment) => {
            placed(Shape::capsule(to_map(segment.begin), to_map(segment.end), 0.0))
        }
        ColliderShape::Triangle(triangle) => {
            placed(Shape::convex([triangle.a, triangle.b, triangle.c].map(to_map)))
        }
        ColliderShape::Trimesh(mesh) => {
            mesh.sources.iter().flat_map(|source| triangles(graph, source)).collect()
        }
        ColliderShape::Heightfield(field) => triangles(graph, &field.geometry_source),
        // A tile map blocks by itself.
        ColliderShape::TileMap(_) => Vec::new(),
    };
    shapes.retain(Shape::is_finite);
    shapes
}

/// The ground that a node stands on: that of the colliders and blockers under it, or else just its own point.
pub(crate) fn footprint(graph: &Graph, node: &Node) -> Rect {
    let parts = || graph.traverse_iter(node.handle()).map(|(_, part)| part);
    let colliders = parts().filter_map(|part| part.cast::<Collider>());
    let blocked = parts().filter_map(|part| part.cast::<Blocker>()).flat_map(Blocker::shapes);
    let all = colliders.flat_map(|collider| shapes(graph, collider)).chain(blocked);
    let areas = all.map(|shape| shape.bounds());
    areas.fold(Rect::new(units::position(node), Vec2::ZERO), Rect::union)
}

/// A mesh's triangles, projected onto the map.
fn triangles(graph: &Graph, source: &GeometrySource) -> Vec<Shape> {
    let Some(mesh) = graph.try_get_node(source.0).ok().and_then(|node| node.cast::<Mesh>()) else {
        return Vec::new();
    };
    let mut shapes = Vec::new();
    for surface in mesh.surfaces() {
        let resource = surface.data();
        let data = resource.data_ref();
        let Some(data) = data.as_loaded_ref() else { continue };
        let corner = |&index: &u32| {
            let position = data
                .vertex_buffer
                .get(index as usize)?
                .read_3_f32(VertexAttributeUsage::Position)
                .ok()?;
            Some(to_map(
                mesh.global_transform().transform_point(&Point3::from(position)).coords.xy(),
            ))
        };
        shapes.extend(
            data.geometry_buffer
                .iter()
                .map(|triangle| Shape::convex(triangle.0.iter().filter_map(corner))),
        );
    }
    shapes
}
