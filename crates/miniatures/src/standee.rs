//! Flat pictures, as models.

use crate::{Alpha, Model, ModelError, Paint, Part, Texture, Vertex, Wrap, texture::decode};
use glam::{Vec2, Vec3, Vec4, vec2};
use image::imageops;
use std::sync::Arc;

/// A card is always drawn at about this size, so it is shrunk once, which is sharper than mipmaps.
const SHOWN_SIDE: u32 = 320;

/// A card whose longer side is one unit, standing on the origin and cut out by the picture's alpha.
pub(crate) fn parse(bytes: &[u8]) -> Result<Model, ModelError> {
    let mut picture = decode(bytes).map_err(|error| ModelError::Picture(error.to_string()))?;
    let size = vec2(picture.width() as f32, picture.height() as f32);
    let shape = size / size.max_element();
    if size.max_element() > SHOWN_SIDE as f32 {
        let shown = (shape * SHOWN_SIDE as f32).ceil().as_uvec2();
        picture = imageops::thumbnail(&picture, shown.x, shown.y);
    }
    let corner = |uv: Vec2| Vertex {
        position: (vec2(uv.x - 0.5, 1.0 - uv.y) * shape).extend(0.0),
        normal: Vec3::Z,
        uv,
        glow_uv: uv,
        colour: Vec4::ONE,
    };
    let vertices = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(corner).into();
    let paint = Paint {
        texture: Some(Texture {
            levels: Arc::new(vec![picture]),
            wrap: [Wrap::Clamp; 2],
            is_smooth: true,
        }),
        glow: Vec3::ZERO,
        glow_texture: None,
        alpha: Alpha::Cutout(0.5),
        is_two_sided: true,
        is_lit: false,
    };
    let part = Part { vertices, triangles: vec![[0, 1, 2], [0, 2, 3]], paint };
    Ok(Model { parts: vec![part], is_flat: true, ..Model::default() })
}
