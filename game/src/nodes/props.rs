//! What stands on the ground.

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
    pub(super) base: Base,
    /// Whether the prop's colliders block sight as well as walking.
    pub blocks_sight: InheritableVariable<bool>,
}
