//! Small graphs, and the layouts that they give.

use super::layout;
use crate::{
    agents,
    nodes::{Entrance, Ground, NavAgent, NavRegion, Prop, TerrainZone},
    scene::{SceneBuilder, Scenes},
    units,
};
use fyrox::{
    core::algebra::{UnitQuaternion, Vector2, Vector3},
    scene::{
        base::BaseBuilder,
        dim2::{
            collider::{ColliderBuilder, ColliderShape},
            rigidbody::RigidBodyBuilder,
        },
        node::Node,
        pivot::Pivot,
        rigidbody::RigidBodyType,
    },
};
use glam::{Vec2, vec2};
use rushlight_content::Campaign;
use rushlight_nav::{AgentEvent, Rect};
use rushlight_sim::{Beginning, Layout, World};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

const SPOT: Vec2 = vec2(600.0, 400.0);

fn demo() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn scene() -> SceneBuilder<'static> {
    static SCENES: LazyLock<Scenes> = LazyLock::new(|| Scenes::open(&demo()).expect("an engine"));
    SceneBuilder::new(&SCENES, "never-saved.rgs")
}

fn read(scene: &mut SceneBuilder) -> Layout {
    let graph = scene.graph();
    graph.update_hierarchical_data();
    layout(graph, graph.get_root())
}

fn body(kind: RigidBodyType) -> Node {
    RigidBodyBuilder::new(BaseBuilder::new()).with_body_type(kind).build_node()
}

fn collider(shape: ColliderShape, is_sensor: bool) -> Node {
    ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).with_sensor(is_sensor).build_node()
}

#[test]
fn every_shape_blocks_where_it_is_turned_and_scaled_to() {
    let left = Vector2::new(-1.0, 0.0);
    let right = Vector2::new(1.0, 0.0);
    for shape in [
        ColliderShape::cuboid(1.0, 0.1),
        ColliderShape::capsule(left, right, 0.1),
        ColliderShape::segment(left, right),
        ColliderShape::triangle(left, right, Vector2::new(0.0, 0.1)),
    ] {
        let mut scene = scene();
        let wall = scene.add(scene.root(), "Wall", SPOT, body(RigidBodyType::Static));
        scene.add(wall, "Collider", Vec2::ZERO, collider(shape.clone(), false));
        (scene.graph()[wall].local_transform_mut())
            .set_scale(Vector3::new(2.0, 1.0, 1.0))
            .set_rotation(UnitQuaternion::from_euler_angles(0.0, 0.0, 90f32.to_radians()));
        let map = read(&mut scene).map().unwrap();
        assert!(
            map.is_blocked(SPOT + Vec2::Y * 190.0) && !map.is_blocked(SPOT + Vec2::X * 90.0),
            "{shape:?}"
        );
    }
}

#[test]
fn sensors_and_moving_bodies_do_not_block_and_a_prop_may_let_sight_through() {
    let mut scene = scene();
    let fence = scene.add(scene.root(), "Fence", SPOT, Node::new(Prop::default()));
    for (parent, kind, is_sensor) in [
        (scene.root(), RigidBodyType::Static, true),
        (scene.root(), RigidBodyType::Dynamic, false),
        (scene.root(), RigidBodyType::Static, false),
        (fence, RigidBodyType::Static, false),
    ] {
        let body = scene.add(parent, "Body", Vec2::ZERO, body(kind));
        scene.add(body, "Collider", Vec2::ZERO, collider(ColliderShape::ball(0.5), is_sensor));
    }
    assert_eq!(
        Vec::from_iter(read(&mut scene).obstacles.iter().map(|obstacle| obstacle.is_opaque)),
        [false, true]
    );
}

#[test]
fn a_door_prefab_blocks_only_while_it_is_shut() {
    let mut scene = scene();
    for _ in 0..2 {
        scene.instantiate(scene.root(), Path::new("assets/prefabs/door-wood.rgs"), SPOT).unwrap();
    }
    let mut layout = read(&mut scene);
    assert_eq!(
        Vec::from_iter(layout.objects.iter().map(|door| door.id.as_str())),
        ["door-wood", "door-wood#2"]
    );
    assert!(layout.map().unwrap().is_blocked(SPOT - 20.0));
    for door in &mut layout.objects {
        door.starts_open = true;
    }
    assert!(!layout.map().unwrap().is_blocked(SPOT - 20.0));
}

#[test]
fn with_no_camera_limits_the_bounds_are_the_backgrounds() {
    let mut scene = scene();
    let ground = scene.add(scene.root(), "Patch", SPOT, Node::new(Ground::default()));
    assert_eq!(read(&mut scene).bounds.size(), vec2(2560.0, 1440.0));
    scene.graph()[ground].local_transform_mut().set_scale(Vector3::repeat(4.0));
    assert_eq!(read(&mut scene).bounds, Rect::new(vec2(0.0, 40.0), vec2(1200.0, 720.0)));
}

#[test]
fn regions_and_zones_reach_the_map() {
    let mut scene = scene();
    scene.add(scene.root(), "Region", Vec2::splat(100.0), Node::new(NavRegion::default()));
    scene.add(scene.root(), "Bog", SPOT, Node::new(TerrainZone::default()));
    let map = read(&mut scene).map().unwrap();
    assert_eq!(
        (map.region_at(Vec2::splat(90.0)), map.cost_at(SPOT), map.cost_at(SPOT + 200.0)),
        (None, 3.0, 1.0)
    );
}

#[test]
fn a_plain_node_or_a_physics_body_follows_its_agent() {
    for parent in
        [Node::new(Pivot::default()), body(RigidBodyType::Dynamic), body(RigidBodyType::Static)]
    {
        let mut scene = scene();
        scene.add(scene.root(), "Entrance", Vec2::splat(100.0), Node::new(Entrance::default()));
        let cart = scene.add(scene.root(), "Cart", SPOT, parent);
        scene.add(cart, "Collider", Vec2::ZERO, collider(ColliderShape::ball(0.2), false));
        let agent = scene.add(cart, "Agent", Vec2::ZERO, Node::new(NavAgent::default()));
        let campaign = Arc::new(Campaign::load(&demo()).campaign.unwrap());
        let layouts =
            Arc::new(BTreeMap::from([(campaign.settings().start.clone(), read(&mut scene))]));
        // A game that begins at a given place has no opening scene to hold everyone still.
        let beginning = Beginning { at: Some(Vec2::splat(100.0)), ..Beginning::default() };
        let mut world = World::new(campaign, layouts, beginning).unwrap();
        let graph = scene.graph();

        graph[agent].cast_mut::<NavAgent>().unwrap().set_target(SPOT + 100.0);
        for order in agents::orders(&world, graph) {
            world.apply(order).unwrap();
        }
        let events: Vec<_> = (0..120).flat_map(|_| world.tick()).collect();
        agents::follow(&world, &events, graph);
        assert!(units::position(&graph[cart]).distance(SPOT + 100.0) < 4.1);
        assert_eq!(graph[agent].cast::<NavAgent>().unwrap().events(), [AgentEvent::Arrived]);
    }
}
