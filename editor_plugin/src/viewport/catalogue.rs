//! The nodes that the Rushlight menu can create.

use super::outline::EditableOutline;
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    resource::{
        model::{Model, ModelResourceExtension},
        texture::Texture,
    },
    scene::{Scene, node::Node},
};
use glam::Vec2;
use rushlight_game::nodes::Presence;
use rushlight_game::{nodes::*, units::to_engine};
use rushlight_nav::Rect;

/// The clicks that place a new node on the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Placement {
    Click,
    /// Two opposite corners.
    Rectangle,
    /// At least this many points.
    Points(usize),
}

enum NodeSource {
    Node(fn() -> Node),
    Prefab(&'static str),
    /// A ground node's texture, and its width if it is a road.
    Ground(&'static str, Option<f32>),
}

pub(crate) struct CatalogueEntry {
    pub(crate) label: &'static str,
    pub(super) placement: Placement,
    source: NodeSource,
}

const fn node<T: fyrox::scene::node::NodeTrait + Default>(
    label: &'static str,
    placement: Placement,
) -> CatalogueEntry {
    CatalogueEntry { label, placement, source: NodeSource::Node(|| Node::new(T::default())) }
}

const fn prefab(label: &'static str, path: &'static str) -> CatalogueEntry {
    CatalogueEntry { label, placement: Placement::Click, source: NodeSource::Prefab(path) }
}

const EARTH: &str = "assets/sprites/ground/earth.png";

pub(crate) static CATALOGUE: [CatalogueEntry; 17] = [
    node::<Npc>("NPC", Placement::Click),
    node::<Creature>("Creature", Placement::Click),
    node::<Route>("Route", Placement::Points(2)),
    node::<Marker>("Marker", Placement::Click),
    node::<Exit>("Exit", Placement::Click),
    CatalogueEntry {
        label: "Ground",
        placement: Placement::Points(3),
        source: NodeSource::Ground(EARTH, None),
    },
    CatalogueEntry {
        label: "Road",
        placement: Placement::Points(2),
        source: NodeSource::Ground(EARTH, Some(90.0)),
    },
    node::<TerrainZone>("Terrain Zone", Placement::Points(3)),
    node::<NavRegion>("Nav Region", Placement::Rectangle),
    node::<RegionZone>("Region Zone", Placement::Points(3)),
    prefab("Door", "assets/prefabs/door-wood.rgs"),
    prefab("Chest", "assets/prefabs/chest.rgs"),
    CatalogueEntry {
        label: "Clickable Object",
        placement: Placement::Click,
        source: NodeSource::Node(sign),
    },
    node::<Trap>("Trap", Placement::Points(3)),
    node::<Trigger>("Trigger", Placement::Points(3)),
    node::<Lamp>("Lamp", Placement::Click),
    node::<Presence>("Presence", Placement::Click),
];

fn sign() -> Node {
    let mut object = Object::default();
    object.kind = ObjectKind::Sign.into();
    Node::new(object)
}

impl CatalogueEntry {
    /// Creates the node at or through `points`, with a unique name. It is a child of the graph's
    /// root until `EditedScene::adopt` moves it into the scene's content.
    pub(super) fn create(
        &self,
        scene: &mut Scene,
        resources: &ResourceManager,
        points: &[Vec2],
    ) -> Result<Handle<Node>, String> {
        let lost = |path, error: &dyn std::fmt::Display| {
            format!("{path}: cannot load this asset: {error}")
        };
        let handle = match self.source {
            NodeSource::Node(make) => scene.graph.add_node(make()),
            NodeSource::Prefab(path) => block_on(resources.request::<Model>(path))
                .map_err(|error| lost(path, &error))?
                .instantiate(scene),
            NodeSource::Ground(path, width) => {
                let mut ground = Ground::default();
                let texture = block_on(resources.request::<Texture>(path))
                    .map_err(|error| lost(path, &error))?;
                ground.texture = Some(texture).into();
                ground.filled = width.is_none().into();
                ground.width = width.unwrap_or(0.0).into();
                scene.graph.add_node(Node::new(ground))
            }
        };
        let area = Rect::around(points.iter().copied()).unwrap_or_default();
        let (origin, corners) = match self.placement {
            Placement::Rectangle => (area.min, vec![area.max]),
            _ => (area.centre().round(), points.to_vec()),
        };
        let mut names = (1..).map(|number| format!("{} {number}", self.label));
        let name = names
            .find(|name| scene.graph.linear_iter().all(|node| node.name() != name))
            .unwrap_or_default();
        let node = &mut scene.graph[handle];
        node.set_name(name);
        node.local_transform_mut().set_position(to_engine(origin, 0.0));
        EditableOutline::write(node, corners.iter().map(|&corner| corner - origin));
        Ok(handle)
    }
}
