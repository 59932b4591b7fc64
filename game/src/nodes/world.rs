//! Where a scene meets the world graph.

use super::outline::default_outline;
use fyrox::{
    core::{
        algebra::Vector2, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::{base::Base, node::Node},
};

/// Where a connection leaves this scene, and where the party arrives by it.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Exit {
    pub(super) base: Base,
    /// The id of a connection in `data/world.ron`.
    #[reflect(tag = "rushlight:connection")]
    pub connection: InheritableVariable<String>,
}

/// The ground of a region that is inside this scene's own.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct RegionZone {
    pub(super) base: Base,
    /// The id of a region in `data/world.ron`.
    #[reflect(tag = "rushlight:region")]
    pub region: InheritableVariable<String>,
    /// The corners of the region's area, in pixels from this node.
    pub points: InheritableVariable<Vec<Vector2<f32>>>,
}

impl Default for RegionZone {
    fn default() -> Self {
        Self {
            base: Base::default(),
            region: String::new().into(),
            points: default_outline().into(),
        }
    }
}
