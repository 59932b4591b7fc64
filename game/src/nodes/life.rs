//! Routes, creatures and traps.

use super::outline::default_outline;
use fyrox::{
    core::{
        algebra::Vector2, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::{base::Base, node::Node},
};

/// A patrol route. NPCs refer to it by this node's name.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Route {
    pub(super) base: Base,
    /// The route's corners, in pixels from this node.
    pub points: InheritableVariable<Vec<Vector2<f32>>>,
    /// Whether the route is a closed loop. If not, it is walked back and forth.
    pub looped: InheritableVariable<bool>,
    /// The seconds to wait at the first corner, the second, and so on.
    pub waits: InheritableVariable<Vec<f32>>,
}

impl Default for Route {
    fn default() -> Self {
        Self {
            base: Base::default(),
            points: default_outline().into(),
            looped: true.into(),
            waits: Vec::new().into(),
        }
    }
}

/// One creature, which does not come back once it is defeated.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Creature {
    pub(super) base: Base,
    /// The id of a record in `data/creatures.ron`.
    #[reflect(tag = "rushlight:creature")]
    pub creature: InheritableVariable<String>,
    /// How far the creature wanders from this node, in pixels.
    #[reflect(min_value = 0.0, step = 10.0)]
    pub wander: InheritableVariable<f32>,
}

/// Ground that harms whoever first walks onto it, unless it is found and disarmed.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Trap {
    pub(super) base: Base,
    /// The id of the record in `data/objects.ron` that has the trap's effects.
    #[reflect(tag = "rushlight:object")]
    pub object: InheritableVariable<String>,
    /// The corners of the trap's area, in pixels from this node.
    pub points: InheritableVariable<Vec<Vector2<f32>>>,
    /// The difficulty of the check that finds the trap.
    pub find: InheritableVariable<i32>,
    /// The difficulty of the check that disarms the trap.
    pub disarm: InheritableVariable<i32>,
}

impl Default for Trap {
    fn default() -> Self {
        let points = Vec::from_iter(default_outline().iter().map(|corner| corner / 3.0));
        Self {
            base: Base::default(),
            object: String::new().into(),
            points: points.into(),
            find: 12.into(),
            disarm: 14.into(),
        }
    }
}
