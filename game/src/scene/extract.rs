//! Turns a scene graph into a plain layout, for the game, the editor and `check` alike.

use crate::{
    nodes::{CameraLimits, Entrance, Npc},
    units::{self, PIXELS_PER_UNIT, to_map},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        dim2::{
            collider::{Collider, ColliderShape},
            rigidbody::RigidBody,
        },
        graph::Graph,
        node::Node,
        rigidbody::RigidBodyType,
    },
};
use rushlight_nav::{Rect, Shape};
use rushlight_sim::{Layout, Post, SceneNode};

/// What the enabled nodes under `root` say. Their global transforms must be up to date.
pub fn layout(graph: &Graph, root: Handle<Node>) -> Layout {
    let mut layout = Layout::default();
    for (_, node) in graph.traverse_iter(root).filter(|(_, node)| node.is_globally_enabled()) {
        let position = units::placement(node).translation;
        if let Some(collider) = node.cast::<Collider>() {
            layout.obstacles.extend(obstacle(graph, collider));
        } else if let Some(npc) = node.cast::<Npc>() {
            let mut post = Post::default();
            post.node = SceneNode { name: node.name_owned(), id: node.instance_id().0.as_u128() };
            (post.npc, post.position, post.wander) = (npc.npc.trim().into(), position, *npc.wander);
            layout.posts.push(post);
        } else if let Some(limits) = node.cast::<CameraLimits>() {
            layout.bounds = Rect::new(position, units::pixels(*limits.size));
        } else if node.cast::<Entrance>().is_some() {
            layout.entrance = Some(position);
        }
    }
    layout
}

fn obstacle(graph: &Graph, collider: &Collider) -> Option<Shape> {
    let body =
        graph.try_get_node(collider.parent()).ok().and_then(|parent| parent.cast::<RigidBody>());
    if collider.is_sensor() || body.is_some_and(|body| body.body_type() != RigidBodyType::Static) {
        return None;
    }
    let shape = match collider.shape() {
        ColliderShape::Ball(ball) => Shape::circle(glam::Vec2::ZERO, ball.radius * PIXELS_PER_UNIT),
        ColliderShape::Cuboid(cuboid) => {
            let half = to_map(cuboid.half_extents).abs();
            Shape::rect(Rect::new(-half, half * 2.0))
        }
        ColliderShape::Capsule(capsule) => Shape::capsule(
            to_map(capsule.begin),
            to_map(capsule.end),
            capsule.radius * PIXELS_PER_UNIT,
        ),
        ColliderShape::Segment(segment) => {
            Shape::capsule(to_map(segment.begin), to_map(segment.end), 0.0)
        }
        ColliderShape::Triangle(triangle) => {
            Shape::convex([triangle.a, triangle.b, triangle.c].map(to_map))
        }
        ColliderShape::Trimesh(_) | ColliderShape::Heightfield(_) | ColliderShape::TileMap(_) => {
            return None;
        }
    };
    Some(shape.transformed(units::placement(collider))).filter(Shape::is_finite)
}
