//! The HUD's wood and parchment, and its pictures of miniatures.

use crate::view::{noise, texture};
use fyrox::{
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    resource::texture::{TexturePixelKind, TextureResource},
};
use glam::{UVec2, Vec2, Vec3, uvec2, vec2, vec3};
use image::imageops::{self, FilterType};
use rushlight_miniatures::Figure;
use std::sync::LazyLock;

const SIZE: UVec2 = uvec2(384, 192);

/// A material for widgets with solid brushes, which is all that the theme uses.
pub(super) static PLAIN: LazyLock<MaterialResource> = LazyLock::new(|| {
    let shader = Shader::from_string(include_str!("widget.shader")).expect("a built-in shader");
    MaterialResource::new_embedded(Material::from_shader(ShaderResource::new_embedded(shader)))
});

pub(super) static WOOD_GRAIN: LazyLock<Option<TextureResource>> = LazyLock::new(|| {
    painted(|at| {
        let bend = noise(at / vec2(150.0, 60.0)) * 9.0;
        let grain = noise(vec2(at.x / 130.0, (at.y + bend) / 7.0))
            + noise(vec2(at.x / 50.0, (at.y + bend) / 1.8)) * 0.6;
        vec3(52.0, 35.0, 24.0) * (1.1 - 0.3 * at.y / SIZE.y as f32 + grain * 0.11)
    })
});

pub(super) static PAPER: LazyLock<Option<TextureResource>> = LazyLock::new(|| {
    painted(|at| {
        let stain = noise(at / 55.0) * 0.5 + noise(at / 17.0) * 0.25 + noise(at / 2.0) * 0.2;
        let rim = (at / SIZE.as_vec2() * 2.0 - 1.0).abs().powf(14.0).element_sum();
        vec3(238.0, 222.0, 186.0).lerp(
            vec3(190.0, 152.0, 98.0),
            (0.1 + stain * 0.12 + rim * (0.55 + stain * 0.3)).clamp(0.0, 1.0),
        )
    })
});

fn painted(colour_at: impl Fn(Vec2) -> Vec3) -> Option<TextureResource> {
    let places =
        (0..SIZE.element_product()).map(|index| uvec2(index % SIZE.x, index / SIZE.x).as_vec2());
    texture(
        SIZE,
        TexturePixelKind::RGB8,
        places.flat_map(|at| colour_at(at).as_u8vec3().to_array()).collect(),
    )
}

/// A picture of `figure` that is `side` pixels each way.
pub(super) fn portrait(figure: &Figure, side: f32) -> Option<TextureResource> {
    let picture =
        imageops::resize(&figure.picture(), side as u32, side as u32, FilterType::CatmullRom);
    texture(UVec2::splat(side as u32), TexturePixelKind::RGBA8, picture.into_raw())
}
