//! The nodes that Rushlight adds to the editor's Create menu.
//!
//! Their fields are in map pixels, x right and y down from the node. Their UUIDs are stored in
//! scenes, and so never change. A `rushlight:` tag tells the editor which ids to offer for a field.

mod agent;
mod ground;
mod life;
mod light;
mod markers;
mod navigation;
mod objects;
mod props;
mod world;

pub use agent::NavAgent;
pub use ground::Ground;
pub use life::{Creature, Route, Trap};
pub use light::{Atmosphere, FogSetting, Lamp};
pub use markers::{CameraLimits, Entrance, Marker, Npc};
pub use navigation::{NavPoint, NavRegion, TerrainZone};
pub use objects::{Object, ObjectKind, Trigger};
pub use props::Prop;
pub use world::{Exit, RegionZone};

use fyrox::{
    core::algebra::Vector2,
    engine::SerializationContext,
    gui::inspector::editors::{
        PropertyEditorDefinitionContainer, collection::VecCollectionPropertyEditorDefinition,
        inherit::InheritablePropertyEditorDefinition,
    },
};

pub(crate) fn register(context: &SerializationContext) {
    let constructors = &context.node_constructors;
    constructors.add::<Atmosphere>();
    constructors.add::<CameraLimits>();
    constructors.add::<Creature>();
    constructors.add::<Entrance>();
    constructors.add::<Exit>();
    constructors.add::<Ground>();
    constructors.add::<Lamp>();
    constructors.add::<Marker>();
    constructors.add::<NavAgent>();
    constructors.add::<NavPoint>();
    constructors.add::<NavRegion>();
    constructors.add::<Npc>();
    constructors.add::<Object>();
    constructors.add::<Prop>();
    constructors.add::<RegionZone>();
    constructors.add::<Route>();
    constructors.add::<TerrainZone>();
    constructors.add::<Trap>();
    constructors.add::<Trigger>();
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_vec_collection::<Vector2<f32>>();
    editors.insert(VecCollectionPropertyEditorDefinition::<f32>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<f32>>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
    editors.register_inheritable_enum::<FogSetting, _>();
    editors.register_inheritable_enum::<ObjectKind, _>();
}

fn default_outline() -> Vec<Vector2<f32>> {
    [(-150.0, -90.0), (150.0, -90.0), (150.0, 90.0), (-150.0, 90.0)]
        .map(|(x, y)| Vector2::new(x, y))
        .into()
}

/// Makes a struct with a `base` field into a scene node, listed in the Create menu as `$label`.
macro_rules! scene_node {
    ($node:ident, $label:literal, $uuid:literal) => {
        const _: () = {
            use fyrox::{
                core::{math::aabb::AxisAlignedBoundingBox, type_traits::prelude::*},
                graph::constructor::ConstructorProvider,
                scene::{
                    base::Base,
                    graph::Graph,
                    node::{Node, NodeTrait, constructor::NodeConstructor},
                },
            };

            impl std::ops::Deref for $node {
                type Target = Base;

                fn deref(&self) -> &Base {
                    &self.base
                }
            }

            impl std::ops::DerefMut for $node {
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
                    let create = |_: &mut Graph| {
                        let mut node = Node::new(Self::default());
                        node.set_name($label);
                        node.into()
                    };
                    NodeConstructor::new::<Self>()
                        .with_variant($label, create)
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
        };
    };
}
use scene_node;
