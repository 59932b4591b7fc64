//! Nodes that draw nothing themselves, and only say where something is.

use super::scene_node;
use fyrox::{
    core::{
        algebra::Vector2, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::{base::Base, node::Node},
};

/// Where an NPC stands.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Npc {
    base: Base,
    /// The id of a record in `data/npcs/`.
    #[reflect(tag = "rushlight:NPC")]
    pub npc: InheritableVariable<String>,
    /// How far from here they stroll, in pixels. At 0 they stand still.
    #[reflect(min_value = 0.0, step = 10.0)]
    pub wander: InheritableVariable<f32>,
    /// The names of Route nodes that they walk, in place of strolling.
    #[reflect(tag = "rushlight:route")]
    pub routes: InheritableVariable<Vec<String>>,
    /// What they say if the data has no dialogue for them.
    pub text: InheritableVariable<String>,
    /// What the player can answer to that. Each ends the conversation.
    pub replies: InheritableVariable<Vec<String>>,
}
scene_node!(Npc, "NPC", "6f0d3c52-9a41-4c1e-8b57-2e94a7d1c083");

/// Where the hero begins.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Entrance {
    base: Base,
}
scene_node!(Entrance, "Entrance", "b7a85e19-34d6-4f02-a6c8-51f3e0b92d47");

/// A place that data can refer to by this node's name.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Marker {
    base: Base,
}
scene_node!(Marker, "Marker", "4a6c1e08-b7d3-4295-8f50-e3d29b74c6a1");

/// The extent of the map, from this node as its top-left corner.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct CameraLimits {
    base: Base,
    /// Width and height, in pixels.
    pub size: InheritableVariable<Vector2<f32>>,
}
scene_node!(CameraLimits, "Camera Limits", "e3916b04-7c2f-4a88-b1d9-c46f25a80e7b");

impl Default for CameraLimits {
    fn default() -> Self {
        Self { base: Base::default(), size: Vector2::new(2560.0, 1440.0).into() }
    }
}
