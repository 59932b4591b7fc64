//! Draws a figure without a GPU, as `assets/shaders/miniature.shader` does with one.

use crate::{
    Figure, Part, Piece, Vertex,
    studio::{self, OVERSAMPLING, SPRITE_SIZE},
};
use glam::{IVec2, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles, ivec2, vec2};
use image::{Rgba, RgbaImage};

const SIDE: i32 = (SPRITE_SIZE * OVERSAMPLING) as i32;

/// A vertex as the camera sees it.
#[derive(Clone, Copy)]
struct Seen {
    /// In samples from the picture's top left.
    position: Vec2,
    /// One over its distance, which unlike the distance changes evenly across the picture.
    nearness: f32,
    uv: Vec2,
    /// Lit, in sRGB.
    colour: Vec4,
}

#[derive(Clone, Copy, Default)]
struct Sample {
    nearness: f32,
    colour: Vec3,
}

impl Figure {
    /// Its sprite, on a transparent background.
    pub fn picture(&self) -> RgbaImage {
        let mut samples = vec![Sample::default(); (SIDE * SIDE) as usize];
        let camera = studio::camera();
        for piece in &self.pieces {
            for part in &piece.model.parts {
                let seen: Vec<_> =
                    part.vertices.iter().map(|&vertex| see(vertex, piece, camera)).collect();
                for triangle in &part.triangles {
                    fill(triangle.map(|index| seen[index as usize]), part, &mut samples);
                }
            }
        }
        RgbaImage::from_fn(SPRITE_SIZE, SPRITE_SIZE, |x, y| {
            let within = (0..OVERSAMPLING.pow(2)).map(|i| {
                (x * OVERSAMPLING + i % OVERSAMPLING, y * OVERSAMPLING + i / OVERSAMPLING)
            });
            let drawn = within
                .map(|(x, y)| samples[(y * SIDE as u32 + x) as usize])
                .filter(|sample| sample.nearness > 0.0);
            // Only the samples that were drawn count toward the colour, so that edges are not dark.
            let sum: Vec4 = drawn.map(|sample| sample.colour.extend(1.0)).sum();
            let mean = (sum.xyz() / sum.w.max(1.0)).extend(sum.w / OVERSAMPLING.pow(2) as f32);
            Rgba((mean * 255.0).round().to_array().map(|channel| channel as u8))
        })
    }
}

fn see(mut vertex: Vertex, piece: &Piece, camera: Mat4) -> Seen {
    vertex.transform(piece.placement);
    let clip = camera * vertex.position.extend(1.0);
    let light = if piece.glows { Vec3::ONE } else { studio::light(vertex.normal) };
    Seen {
        position: (clip.xy() / clip.w + 1.0) * SIDE as f32 / 2.0,
        nearness: clip.w.recip(),
        uv: vertex.uv,
        colour: studio::to_srgb(vertex.colour.xyz() * piece.tint * light).extend(vertex.colour.w),
    }
}

fn fill(corners: [Seen; 3], part: &Part, samples: &mut [Sample]) {
    let [a, b, c] = corners.map(|corner| corner.position);
    let area = (b - a).perp_dot(c - a);
    let is_shown = area < 0.0 || area > 0.0 && part.is_two_sided;
    if !is_shown || corners.iter().any(|corner| corner.nearness <= 0.0) {
        return;
    }
    let first = a.min(b).min(c).as_ivec2().max(IVec2::ZERO);
    let last = a.max(b).max(c).as_ivec2().min(IVec2::splat(SIDE - 1));
    for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
        let [to_a, to_b, to_c] = [a, b, c].map(|corner| corner - (cell.as_vec2() + 0.5));
        let shares =
            Vec3::new(to_b.perp_dot(to_c), to_c.perp_dot(to_a), to_a.perp_dot(to_b)) / area;
        let weights = shares * Vec3::from(corners.map(|corner| corner.nearness));
        let (nearness, sample) =
            (weights.element_sum(), &mut samples[(cell.y * SIDE + cell.x) as usize]);
        if shares.min_element() < 0.0 || nearness <= sample.nearness {
            continue;
        }
        let weighted = || corners.iter().zip((weights / nearness).to_array());
        let mut colour: Vec4 = weighted().map(|(corner, weight)| corner.colour * weight).sum();
        if let Some(texture) = &part.texture {
            colour *= texel(texture, weighted().map(|(corner, weight)| corner.uv * weight).sum());
        }
        if colour.w >= part.cutoff {
            *sample = Sample { nearness, colour: colour.xyz().min(Vec3::ONE) };
        }
    }
}

fn texel(texture: &RgbaImage, uv: Vec2) -> Vec4 {
    let size = vec2(texture.width() as f32, texture.height() as f32);
    let at = uv * size - 0.5;
    let corner = |dx, dy| {
        let cell = (at.floor() + vec2(dx, dy)).as_ivec2().rem_euclid(size.as_ivec2());
        Vec4::from(texture[(cell.x as u32, cell.y as u32)].0.map(f32::from)) / 255.0
    };
    let share = at - at.floor();
    let row = |dy| corner(0.0, dy).lerp(corner(1.0, dy), share.x);
    row(0.0).lerp(row(1.0), share.y)
}
