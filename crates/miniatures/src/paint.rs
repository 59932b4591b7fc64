//! How a part of a model is coloured.

use crate::Texture;
use glam::Vec3;
use std::ops::Range;

/// From this alpha up, a blended surface hides what is behind it. Exporters mark many solid figures as blended.
const NEARLY_SOLID: f32 = 0.98;
/// Below this alpha, a blended surface would not change a pixel.
const NEARLY_CLEAR: f32 = 0.004;

/// Everything about a surface that is the same at each of its vertices.
#[derive(Clone, Debug, PartialEq)]
pub struct Paint {
    /// Multiplies the vertices' colours.
    pub texture: Option<Texture>,
    /// The light that it gives off, in linear colour.
    pub glow: Vec3,
    /// Multiplies `glow`.
    pub glow_texture: Option<Texture>,
    /// What its alpha means.
    pub alpha: Alpha,
    /// Whether triangles show from behind too, lit as if they faced that way.
    pub is_two_sided: bool,
    /// Whether the lights shade it. If not, it shows its own colours.
    pub is_lit: bool,
}

/// What a surface's alpha means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alpha {
    /// Alpha is ignored.
    Opaque,
    /// The surface has a hole wherever alpha is below this threshold.
    Cutout(f32),
    /// Alpha is the surface's opacity.
    Blend,
}

/// A figure is drawn in two passes, so that what is behind glass is there before the glass is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Opaque surfaces, which write depth.
    Solid,
    /// See-through surfaces, blended over the solid ones.
    Translucent,
}

impl Pass {
    /// Both passes, in drawing order.
    pub const ALL: [Self; 2] = [Self::Solid, Self::Translucent];
}

impl Alpha {
    /// The alphas at which a surface is drawn in `pass`, if it is drawn then at all.
    pub fn drawn_in(self, pass: Pass) -> Option<Range<f32>> {
        match (pass, self) {
            (Pass::Solid, Self::Opaque) => Some(f32::MIN..f32::MAX),
            (Pass::Solid, Self::Cutout(least)) => Some(least..f32::MAX),
            (Pass::Solid, Self::Blend) => Some(NEARLY_SOLID..f32::MAX),
            (Pass::Translucent, Self::Blend) => Some(NEARLY_CLEAR..NEARLY_SOLID),
            (Pass::Translucent, Self::Opaque | Self::Cutout(_)) => None,
        }
    }
}
