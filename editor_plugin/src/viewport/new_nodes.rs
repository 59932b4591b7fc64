//! Makes instances of prefabs, and finds each new node its group.

use super::edited_scene::{EditedScene, Home};
use crate::paths::stem;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    resource::model::{Model, ModelResourceExtension},
    scene::node::Node,
};
use glam::Vec2;
use rushlight_game::{nodes::NodeKind, units::to_engine};
use std::path::Path;

/// Adds an instance of a prefab. A negative `scale.x` flips it.
pub(super) fn instantiate(
    scene: &mut EditedScene,
    path: &Path,
    at: Vec2,
    scale: Vec2,
) -> Result<Handle<Node>, String> {
    if scene.path == Some(path) {
        return Err("A prefab cannot be placed inside itself.".to_owned());
    }
    let handle = scene.load::<Model>(path)?.instantiate(scene.scene);
    let node = &mut scene.scene.graph[handle];
    node.set_name(stem(path));
    node.local_transform_mut().set_position(to_engine(at, 0.0));
    if scale != Vec2::ONE {
        node.local_transform_mut().set_scale(Vector3::new(scale.x, scale.y, 1.0));
    }
    Ok(handle)
}

/// The group in which a new node is kept.
pub(super) fn home(scene: &EditedScene, node: Handle<Node>) -> Home {
    Home::Group(match NodeKind::of(&scene.scene.graph[node]) {
        NodeKind::Atmosphere(_)
        | NodeKind::CameraLimits(_)
        | NodeKind::Entrance(_)
        | NodeKind::Exit(_)
        | NodeKind::Presence(_) => return Home::Under(scene.root),
        // Within this group, what is added later lies on top.
        NodeKind::Ground(_) | NodeKind::Rooms(_) | NodeKind::Sprite(_) | NodeKind::TileMap(_) => {
            "Ground"
        }
        NodeKind::Npc(_) | NodeKind::Route(_) => "People",
        NodeKind::Creature(_) => "Creatures",
        NodeKind::Object(_) | NodeKind::Trap(_) | NodeKind::Trigger(_) => "Objects",
        NodeKind::Marker(_) | NodeKind::RegionZone(_) => "Places",
        NodeKind::Blocker(_)
        | NodeKind::Collider(_)
        | NodeKind::NavAgent(_)
        | NodeKind::NavPoint(_)
        | NodeKind::NavRegion(_)
        | NodeKind::TerrainZone(_) => "Walking",
        NodeKind::Lamp(_) | NodeKind::Prop(_) | NodeKind::Other => "Props",
    })
}
