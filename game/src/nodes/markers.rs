//! Nodes that draw nothing themselves, and only say where something is.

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
    pub(super) base: Base,
    /// The id of a record in `data/npcs/`.
    #[reflect(tag = "rushlight:NPC")]
    pub npc: InheritableVariable<String>,
    /// How far the NPC wanders from this node, in pixels. At 0 the NPC stands still.
    #[reflect(min_value = 0.0, step = 10.0)]
    pub wander: InheritableVariable<f32>,
    /// The names of the Route nodes that the NPC patrols, in place of wandering.
    #[reflect(tag = "rushlight:route")]
    pub routes: InheritableVariable<Vec<String>>,
    /// What the NPC says if the data has no dialogue for them.
    #[reflect(tag = "rushlight:text")]
    pub text: InheritableVariable<String>,
    /// The player's replies to the NPC's text. Each ends the conversation.
    #[reflect(tag = "rushlight:text")]
    pub replies: InheritableVariable<Vec<String>>,
}

/// Where the hero begins.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Entrance {
    pub(super) base: Base,
}

/// A place that data can refer to by this node's name.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Marker {
    pub(super) base: Base,
}

/// The extent of the map, from this node as its top-left corner.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct CameraLimits {
    pub(super) base: Base,
    /// The map's width and height, in pixels.
    pub size: InheritableVariable<Vector2<f32>>,
}

impl Default for CameraLimits {
    fn default() -> Self {
        Self { base: Base::default(), size: Vector2::new(2560.0, 1440.0).into() }
    }
}
