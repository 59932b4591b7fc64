//! Turns a scene and a world into a picture. Nothing here touches the GPU or changes the game.

mod cast;
mod fog;
mod ground;
mod models;
mod motion;
mod route;
mod scenery;
mod viewport;

pub(crate) use cast::Cast;
pub(crate) use fog::FogOverlay;
pub(crate) use models::Models;
pub(crate) use route::RouteMarks;
pub(crate) use scenery::{Scenery, Standing};
pub(crate) use viewport::Viewport;

use fyrox::{
    asset::untyped::ResourceKind,
    core::uuid::Uuid,
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
};
use glam::UVec2;

/// A texture of two bytes a texel.
fn two_channel_texture(size: UVec2, texels: &[[u8; 2]]) -> Option<TextureResource> {
    let kind = TextureKind::Rectangle { width: size.x, height: size.y };
    let texture = Texture::from_bytes(kind, TexturePixelKind::RG8, texels.as_flattened().to_vec())?;
    Some(TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture))
}
