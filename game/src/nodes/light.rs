//! A scene's light and fog.

use fyrox::{
    core::{
        color::Color, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    scene::{base::Base, node::Node},
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// The light and fog settings of the whole scene.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Atmosphere {
    pub(super) base: Base,
    /// Marks the scene as a town or an interior, which never starts fogged.
    pub town_or_interior: InheritableVariable<bool>,
    /// Whether the scene starts under fog of war.
    pub fog: InheritableVariable<FogSetting>,
    /// Makes sight a plain circle that walls do not block.
    pub plain_circles: InheritableVariable<bool>,
    /// The ambient light: multiplies the colour of everything that no lamp reaches.
    pub light: InheritableVariable<Color>,
    /// How far each party member's own light reaches, in pixels.
    #[reflect(min_value = 0.0, step = 10.0)]
    pub lantern: InheritableVariable<f32>,
}

impl Default for Atmosphere {
    fn default() -> Self {
        Self {
            base: Base::default(),
            town_or_interior: false.into(),
            fog: FogSetting::ByName.into(),
            plain_circles: false.into(),
            light: Color::WHITE.into(),
            lantern: 0.0.into(),
        }
    }
}

/// Whether a scene starts fogged.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "0b9f4d6e-83a1-4c57-a2e8-6f13c7d590b4")]
pub enum FogSetting {
    /// Fogged, unless its name has the word homestead, village, town, interior, shop or inn.
    #[default]
    ByName,
    /// The scene starts fogged.
    On,
    /// The scene starts without fog.
    Off,
}

/// A pool of light.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Lamp {
    pub(super) base: Base,
    /// The colour of the light at its centre.
    pub colour: InheritableVariable<Color>,
    /// How far the light reaches, in pixels.
    #[reflect(min_value = 0.0, step = 10.0)]
    pub radius: InheritableVariable<f32>,
    /// How much the light's radius flickers, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.02)]
    pub flicker: InheritableVariable<f32>,
}

impl Default for Lamp {
    fn default() -> Self {
        Self {
            base: Base::default(),
            colour: Color::opaque(255, 190, 120).into(),
            radius: 200.0.into(),
            flicker: 0.06.into(),
        }
    }
}
