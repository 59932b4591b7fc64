//! What stands on the ground, and what it blocks.

use super::outline::default_outline;
use crate::units;
use fyrox::{
    core::{
        algebra::Vector2, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::{base::Base, node::Node},
};
use rushlight_nav::Shape;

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

/// Ground that nobody can walk on, such as a house in a painted background.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Blocker {
    pub(super) base: Base,
    /// The corners of its area, in pixels from this node.
    pub points: InheritableVariable<Vec<Vector2<f32>>>,
    /// Whether it blocks sight as well as walking.
    pub blocks_sight: InheritableVariable<bool>,
}

impl Default for Blocker {
    fn default() -> Self {
        Self { base: Base::default(), points: default_outline().into(), blocks_sight: false.into() }
    }
}

impl Blocker {
    pub(crate) fn shapes(&self) -> impl Iterator<Item = Shape> + use<> {
        let pieces = Shape::outline(&units::points(self, &self.points), true, 0.0);
        pieces.into_iter().filter(Shape::is_finite)
    }
}
