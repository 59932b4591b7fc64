//! Smooth-edged marks on a clear sheet, painted once into a texture.

use crate::view::texture;
use fyrox::resource::texture::{TexturePixelKind, TextureResource};
use glam::{UVec2, Vec2, Vec3, Vec4};
use rushlight_nav::{Rect, Shape};

/// A line through `points`, or the area inside them too.
#[derive(PartialEq)]
pub(super) struct Mark {
    pub(super) points: Vec<Vec2>,
    pub(super) is_filled: bool,
    pub(super) width: f32,
    pub(super) colour: [u8; 3],
    pub(super) opacity: f32,
}

impl Mark {
    pub(super) fn line(points: impl Into<Vec<Vec2>>, width: f32, colour: [u8; 3]) -> Self {
        Self { points: points.into(), is_filled: false, width, colour, opacity: 1.0 }
    }
}

/// `marks` on a sheet of `size`, both enlarged by `scale`.
pub(super) fn paint(marks: &[Mark], size: Vec2, scale: f32) -> Option<TextureResource> {
    let size = (size * scale).as_uvec2();
    let mut pixels = vec![Vec4::ZERO; size.element_product() as usize];
    for mark in marks {
        let points = Vec::from_iter(mark.points.iter().map(|&point| point * scale));
        let reach = mark.width * scale / 2.0;
        let shapes = Shape::outline(&points, mark.is_filled, reach * 2.0);
        let mut cover = std::collections::BTreeMap::new();
        for shape in &shapes {
            let Rect { min, max } = shape.bounds().grown(1.0);
            let first = min.as_uvec2();
            let last = max.as_uvec2().min(size);
            for at in
                (first.y..last.y).flat_map(|y| (first.x..last.x).map(move |x| UVec2::new(x, y)))
            {
                let share = 1.0 - shape.distance_to(at.as_vec2() + 0.5);
                if share > 0.0 {
                    let most = cover.entry(at.y * size.x + at.x).or_insert(share);
                    *most = share.max(*most);
                }
            }
        }
        let colour = Vec3::from(mark.colour.map(f32::from)).extend(255.0);
        for (index, share) in cover {
            pixels[index as usize] = pixels[index as usize].lerp(colour, share * mark.opacity);
        }
    }
    let straight = |pixel: Vec4| {
        (pixel.truncate() * 255.0 / pixel.w.max(1.0)).extend(pixel.w).as_u8vec4().to_array()
    };
    texture(size, TexturePixelKind::RGBA8, pixels.into_iter().flat_map(straight).collect())
}
