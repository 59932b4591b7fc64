//! Routes, creatures and traps.

use super::outline::default_outline;
use fyrox::{
    core::{
        algebra::Vector2, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::{base::Base, node::Node},
};

/// A line that people walk. They know it by this node's name.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Route {
    pub(super) base: Base,
    /// Its corners, in pixels from this node.
    pub points: InheritableVariable<Vec<Vector2<f32>>>,
    /// Whether it goes round. If not, it is walked back and forth.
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
    /// How far from here it strolls, in pixels.
    #[reflect(min_value = 0.0, step = 10.0)]
    pub wander: InheritableVariable<f32>,
}

/// Ground that harms whoever first walks onto it, unless it is found and disarmed.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Trap {
    pub(super) base: Base,
    /// The id of the record in `data/objects.ron` that has its effects.
    #[reflect(tag = "rushlight:object")]
    pub object: InheritableVariable<String>,
    /// Its corners, in pixels from this node.
    pub points: InheritableVariable<Vec<Vector2<f32>>>,
    /// What a d20, the party's level and its best bonus must reach to find it.
    pub find: InheritableVariable<i32>,
    /// What they must reach to disarm it.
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
