//! Turns a scene and a world into a picture. Nothing here touches the GPU or changes the game.

pub(crate) mod dangers;
mod effects;
mod exits;
pub(crate) mod fights;
mod figures;
mod ground;
mod minimap;
pub(crate) mod race;
mod rooms;
mod route;
mod scenery;
mod shading;
mod sprites;
mod standing;
mod tiles;
pub(crate) mod veil;
mod viewport;
pub(crate) mod weather;
pub(crate) mod workings;

pub(crate) use effects::{Caption, CaptionKind, Effects};
pub(crate) use exits::Exits;
pub(crate) use figures::Figures;
pub(crate) use ground::noise;
pub(crate) use minimap::Minimap;
pub use rooms::block_picture;
pub(crate) use route::RouteMarks;
pub(crate) use scenery::{Scenery, Showing, draw_ghost};
pub(crate) use shading::Shading;
pub(crate) use sprites::Sprites;
pub(crate) use standing::Standing;
pub(crate) use veil::FogTexture;
pub(crate) use viewport::Viewport;

use fyrox::{
    asset::untyped::ResourceKind,
    core::{color::Color, uuid::Uuid},
    resource::texture::{
        Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource,
    },
};
use glam::UVec2;

/// The colour of whatever is under the pointer.
pub(crate) const HOVER: Color = Color::opaque(255, 190, 80);
/// The colour of selected party members and their route.
pub(crate) const CYAN: Color = Color::opaque(0, 235, 255);

/// Makes a texture. Returns `None` if the length of `bytes` does not match `size` and `pixels`.
pub(crate) fn texture(
    size: UVec2,
    pixels: TexturePixelKind,
    bytes: Vec<u8>,
) -> Option<TextureResource> {
    let mut texture = Texture::from_bytes(
        TextureKind::Rectangle { width: size.x, height: size.y },
        pixels,
        bytes,
    )?;
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    Some(TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture))
}

fn faded(colour: Color, opacity: f32) -> Color {
    colour.with_new_alpha((f32::from(colour.a) * opacity) as u8)
}
