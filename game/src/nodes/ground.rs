//! Grass, roads, floors and water.

use super::outline::default_outline;
use fyrox::{
    core::{
        algebra::Vector2, color::Color, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    resource::texture::TextureResource,
    scene::{base::Base, node::Node},
};

/// A tiled texture inside a soft, uneven outline. Later ones in the scene's tree lie on top.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Ground {
    pub(super) base: Base,
    /// The texture that is repeated across the ground.
    pub texture: InheritableVariable<Option<TextureResource>>,
    /// A colour that the texture is multiplied by. White leaves it unchanged.
    pub tint: InheritableVariable<Color>,
    /// The corners of an area or the course of a road, in pixels from this node.
    pub points: InheritableVariable<Vec<Vector2<f32>>>,
    /// Whether the points enclose an area. If not, they are a road.
    pub filled: InheritableVariable<bool>,
    /// The width of the line through the points, in pixels.
    #[reflect(min_value = 0.0, step = 5.0)]
    pub width: InheritableVariable<f32>,
    /// How wide and ragged the ground's edge is, in pixels. At 0 the edge is sharp, as for a floor.
    #[reflect(min_value = 0.0, step = 2.0)]
    pub softness: InheritableVariable<f32>,
}

impl Default for Ground {
    fn default() -> Self {
        Self {
            base: Base::default(),
            texture: None.into(),
            tint: Color::WHITE.into(),
            points: default_outline().into(),
            filled: true.into(),
            width: 0.0.into(),
            softness: 24.0.into(),
        }
    }
}
