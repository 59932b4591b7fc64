//! What stands on the ground.

use super::scene_node;
use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    scene::{base::Base, node::Node},
};

/// The foot of something that stands on the ground.
///
/// Sprites under it hide whoever is north of this point and are hidden by whoever is south of it.
/// Those that lie behind it, at a greater z, are drawn flat on the ground, as a shadow is.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Prop {
    base: Base,
    /// Whether its colliders block sight as well as feet.
    pub blocks_sight: InheritableVariable<bool>,
}
scene_node!(Prop, "Prop", "2c49f8a7-e05b-47d3-9f16-8ad07c63b5e2");

/// Something that a click opens and shuts, such as a door.
///
/// Whatever is under a child called `Shut` or `Open` shows, and blocks, only in that state.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Object {
    base: Base,
    /// What commands call it. If this is empty, the node's name is used.
    pub object: InheritableVariable<String>,
    /// The name that players see.
    pub label: InheritableVariable<String>,
    /// Whether it is open until someone shuts it.
    pub open: InheritableVariable<bool>,
}
scene_node!(Object, "Object", "5d8e1f73-a2c9-4b60-9e34-7c01f6b8d25a");

impl Object {
    /// The name of the child that is there only while it is open.
    pub const WHILE_OPEN: &str = "Open";
    /// The name of the child that is there only while it is shut.
    pub const WHILE_SHUT: &str = "Shut";
}
