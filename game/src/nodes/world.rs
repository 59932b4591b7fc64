//! Where a scene meets the world graph.

use super::{default_outline, scene_node};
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
    base: Base,
    /// The id of a connection in `data/world.ron`.
    #[reflect(tag = "rushlight:connection")]
    pub connection: InheritableVariable<String>,
}
scene_node!(Exit, "Exit", "3f7a92d1-6c08-4be5-a4d3-81e5c0b7f246");

/// The ground of a region that is inside this scene's own.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct RegionZone {
    base: Base,
    /// The id of a region in `data/world.ron`.
    #[reflect(tag = "rushlight:region")]
    pub region: InheritableVariable<String>,
    /// Its corners, in pixels from this node.
    pub points: InheritableVariable<Vec<Vector2<f32>>>,
}
scene_node!(RegionZone, "Region Zone", "8c51e6b0-d237-49fa-b0c8-5a9e7d14f3b2");

impl Default for RegionZone {
    fn default() -> Self {
        Self {
            base: Base::default(),
            region: String::new().into(),
            points: default_outline().into(),
        }
    }
}
