//! The one table of the kinds of node that the kit knows.
//!
//! Code that treats kinds differently matches on [`NodeKind`] with no catch-all arm, so that the
//! compiler asks for each place when a row is added.

use super::{
    agent::NavAgent,
    ground::Ground,
    life::{Creature, Route, Trap},
    light::{Atmosphere, Lamp},
    markers::{CameraLimits, Entrance, Marker, Npc},
    navigation::{NavPoint, NavRegion, TerrainZone},
    objects::{Object, Presence, Trigger},
    props::{Blocker, Prop},
    rooms::Rooms,
    world::{Exit, RegionZone},
};
use fyrox::{
    core::{math::aabb::AxisAlignedBoundingBox, type_traits::prelude::*},
    engine::SerializationContext,
    graph::constructor::ConstructorProvider,
    scene::{
        base::Base,
        dim2::{collider::Collider, rectangle::Rectangle},
        graph::Graph,
        node::{Node, NodeTrait, constructor::NodeConstructor},
        tilemap::TileMap,
    },
};
use std::ops::{Deref, DerefMut};

/// Makes each struct, which must have a `base` field, into a scene node, and lists them all.
macro_rules! node_kinds {
    ($($node:ident = $label:literal, $uuid:literal;)*) => {
        /// A node, downcast to its concrete type.
        #[derive(Clone, Copy)]
        pub enum NodeKind<'a> {
            $(#[doc = $label] $node(&'a $node),)*
            /// The engine's own 2D collider.
            Collider(&'a Collider),
            /// The engine's own 2D sprite.
            Sprite(&'a Rectangle),
            /// The engine's own tile map.
            TileMap(&'a TileMap),
            /// Any node that means nothing to the kit.
            Other,
        }

        /// One of the kit's own nodes, mutably downcast to its concrete type.
        pub enum NodeKindMut<'a> {
            $(#[doc = $label] $node(&'a mut $node),)*
        }

        impl<'a> NodeKind<'a> {
            /// The kind of `node`.
            pub fn of(node: &'a Node) -> Self {
                None$(.or_else(|| node.cast().map(Self::$node)))*
                    .or_else(|| node.cast().map(Self::Collider))
                    .or_else(|| node.cast().map(Self::Sprite))
                    .or_else(|| node.cast().map(Self::TileMap))
                    .unwrap_or(Self::Other)
            }
        }

        impl NodeKind<'_> {
            /// What a designer calls one of the kit's own kinds.
            pub fn label(self) -> Option<&'static str> {
                match self {
                    $(Self::$node(_) => Some($label),)*
                    Self::Collider(_) | Self::Sprite(_) | Self::TileMap(_) | Self::Other => None,
                }
            }
        }

        impl<'a> NodeKindMut<'a> {
            /// The kind of `node`, if it is one of the kit's own.
            pub fn of(node: &'a mut Node) -> Option<Self> {
                $(if node.cast::<$node>().is_some() {
                    return node.cast_mut().map(Self::$node);
                })*
                None
            }
        }

        /// A new node of each of the kit's kinds, named after its kind.
        pub fn one_of_each() -> Vec<Node> {
            vec![$(new_node::<$node>($label)),*]
        }

        pub(crate) fn register(context: &SerializationContext) {
            $(context.node_constructors.add::<$node>();)*
        }

        $(
            impl Deref for $node {
                type Target = Base;

                fn deref(&self) -> &Base {
                    &self.base
                }
            }

            impl DerefMut for $node {
                fn deref_mut(&mut self) -> &mut Base {
                    &mut self.base
                }
            }

            impl TypeUuidProvider for $node {
                fn type_uuid() -> Uuid {
                    uuid!($uuid)
                }
            }

            impl ConstructorProvider<Node, Graph> for $node {
                fn constructor() -> NodeConstructor {
                    NodeConstructor::new::<Self>()
                        .with_variant($label, |_| new_node::<Self>($label).into())
                        .with_group("Rushlight")
                }
            }

            impl NodeTrait for $node {
                fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
                    self.base.local_bounding_box()
                }

                fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
                    self.base.world_bounding_box()
                }

                fn id(&self) -> Uuid {
                    Self::type_uuid()
                }
            }
        )*
    };
}

// Scenes store these UUIDs, so they never change.
node_kinds! {
    Atmosphere = "Atmosphere", "a41c7b29-6e05-4f8d-b3a7-d92e58c01f64";
    Blocker = "Blocker", "0d7c52b9-84e1-4f3a-9b60-c5a28e17f4d3";
    CameraLimits = "Camera Limits", "e3916b04-7c2f-4a88-b1d9-c46f25a80e7b";
    Creature = "Creature", "61d8b3f5-0c72-4a9e-b4f6-2e8a5c17d093";
    Entrance = "Entrance", "b7a85e19-34d6-4f02-a6c8-51f3e0b92d47";
    Exit = "Exit", "3f7a92d1-6c08-4be5-a4d3-81e5c0b7f246";
    Ground = "Ground", "91d27e6c-5b83-4e0a-87f4-03bc69e5a1d8";
    Lamp = "Lamp", "c73e90a5-1d48-4b2f-8a6c-35f7e4d1b809";
    Marker = "Marker", "4a6c1e08-b7d3-4295-8f50-e3d29b74c6a1";
    NavAgent = "Nav Agent", "93b4e0c7-58fa-4d21-a6b9-2c7f1e85d340";
    NavPoint = "Nav Point", "7e2b5c81-f036-49ad-8c4e-b1a9d3e60f27";
    NavRegion = "Nav Region", "18f6a3d0-c94b-4e72-b5a1-0e8d27c4f693";
    Npc = "NPC", "6f0d3c52-9a41-4c1e-8b57-2e94a7d1c083";
    Object = "Object", "5d8e1f73-a2c9-4b60-9e34-7c01f6b8d25a";
    Presence = "Presence", "4be07d93-a15c-4f28-8d6e-39c2f7b1a0e5";
    Prop = "Prop", "2c49f8a7-e05b-47d3-9f16-8ad07c63b5e2";
    RegionZone = "Region Zone", "8c51e6b0-d237-49fa-b0c8-5a9e7d14f3b2";
    Rooms = "Rooms", "74e9b0a6-2f58-4c1d-8d37-e6031fa95b82";
    Route = "Route", "f2a64c18-9d3e-47b0-8e51-c7b03d9a6e24";
    TerrainZone = "Terrain Zone", "d05a7e94-2b1c-4836-9f7d-48c6e3a0b152";
    Trap = "Trap", "a9e3072b-58d1-4f6c-93b7-4d0c1e6f82a5";
    Trigger = "Trigger", "b19f7c42-0ae6-4d83-95b2-6d4e80a1f7c9";
}

fn new_node<Kind: NodeTrait + Default>(name: &str) -> Node {
    let mut node = Node::new(Kind::default());
    node.set_name(name);
    node
}
