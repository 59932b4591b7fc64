//! Flat pictures, as models.

use crate::{Model, ModelError, Part, Vertex};
use glam::{Vec2, Vec3, Vec4, vec2};
use image::{ImageReader, Limits, RgbaImage, imageops};
use std::{io::Cursor, sync::Arc};

/// The longest side of a texture that every driver takes.
const MAX_TEXTURE_SIDE: u32 = 4096;
/// A picture is shrunk to this, since it is drawn without mipmaps.
const SHOWN_SIDE: u32 = 320;

pub(crate) fn decode(bytes: &[u8]) -> Result<RgbaImage, image::ImageError> {
    let (mut reader, mut limits) =
        (ImageReader::new(Cursor::new(bytes)).with_guessed_format()?, Limits::default());
    (limits.max_image_width, limits.max_image_height) =
        (Some(MAX_TEXTURE_SIDE), Some(MAX_TEXTURE_SIDE));
    reader.limits(limits);
    Ok(reader.decode()?.into_rgba8())
}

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
        // A little inside, since textures repeat.
        uv: uv * 0.996 + 0.002,
        colour: Vec4::ONE,
    };
    let vertices = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(corner).into();
    let part = Part {
        vertices,
        triangles: vec![[0, 1, 2], [0, 2, 3]],
        texture: Some(Arc::new(picture)),
        is_two_sided: true,
        cutoff: 0.5,
    };
    Ok(Model { parts: vec![part], is_flat: true, ..Model::default() })
}
