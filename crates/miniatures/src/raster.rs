//! A software rasteriser. It draws a figure as `assets/shaders/miniature.shader` does on a GPU.
//!
//! 1. Each vertex is lit, and projected onto a grid of samples finer than the sprite's pixels.
//! 2. Each triangle tests the samples in its bounding box. A sample is inside when none of its
//!    barycentric weights is negative.
//! 3. The weights are divided by each corner's depth, which corrects colours and texture
//!    coordinates for perspective. Their sum is the inverse depth, used for the depth test.
//! 4. Solid surfaces are drawn first and write depth. Translucent ones are then blended over them,
//!    unsorted.
//! 5. Each pixel is the mean of its samples.

use crate::{
    Figure, FigurePart, Paint, Part, Pass, Texture, Vertex,
    studio::{self, OVERSAMPLING, SPRITE_SIZE},
};
use glam::{IVec2, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles, ivec2};
use image::{Rgba, RgbaImage};
use std::ops::Range;

/// A vertex as the camera sees it.
#[derive(Clone, Copy)]
struct ProjectedVertex {
    /// In samples from the picture's top left.
    position: Vec2,
    /// One over the depth. Unlike the depth, it changes linearly across the picture.
    inverse_depth: f32,
    uv: Vec2,
    glow_uv: Vec2,
    /// The lit sRGB colour, seen from the front and from behind.
    front: Vec4,
    back: Vec4,
}

#[derive(Clone, Copy, Default)]
struct Sample {
    /// The inverse depth of the nearest solid surface, or zero if there is none.
    inverse_depth: f32,
    /// The colour, with premultiplied alpha.
    colour: Vec4,
}

impl Figure {
    /// Draws the figure's sprite, on a transparent background.
    pub fn picture(&self) -> RgbaImage {
        self.picture_of_side(SPRITE_SIZE)
    }

    /// The same [`picture`](Self::picture), `pixels` each way.
    pub fn picture_of_side(&self, pixels: u32) -> RgbaImage {
        let side = (pixels * OVERSAMPLING) as i32;
        let mut samples = vec![Sample::default(); (side * side) as usize];
        for pass in Pass::ALL {
            for piece in &self.pieces {
                for part in &piece.model.parts {
                    draw(piece, part, pass, &mut samples, side);
                }
            }
        }
        RgbaImage::from_fn(pixels, pixels, |x, y| {
            let within = (0..OVERSAMPLING.pow(2)).map(|i| {
                (x * OVERSAMPLING + i % OVERSAMPLING, y * OVERSAMPLING + i / OVERSAMPLING)
            });
            let sum: Vec4 =
                within.map(|(x, y)| samples[(y * side as u32 + x) as usize].colour).sum();
            // Only what was drawn counts toward the colour, so that edges are not dark.
            let colour = sum.xyz() / sum.w.max(f32::EPSILON);
            let mean = colour.extend(sum.w / OVERSAMPLING.pow(2) as f32);
            Rgba((mean * 255.0).round().to_array().map(|channel| channel as u8))
        })
    }
}

fn draw(piece: &FigurePart, part: &Part, pass: Pass, samples: &mut [Sample], side: i32) {
    let Some(alphas) = part.paint.alpha.drawn_in(pass) else { return };
    let camera = studio::camera();
    let is_lit = part.paint.is_lit && !piece.glows;
    let projected: Vec<_> =
        part.vertices.iter().map(|&vertex| project(vertex, piece, is_lit, camera, side)).collect();
    for corners in &part.triangles {
        let corners = corners.map(|index| projected[index as usize]);
        if let Some(triangle) = Triangle::facing_camera(corners, &part.paint) {
            triangle.fill(pass, &alphas, samples, side);
        }
    }
}

fn project(
    mut vertex: Vertex,
    piece: &FigurePart,
    is_lit: bool,
    camera: Mat4,
    side: i32,
) -> ProjectedVertex {
    vertex.transform(piece.placement);
    let clip = camera * vertex.position.extend(1.0);
    let shade = |normal| {
        let light = if is_lit { studio::light(normal) } else { Vec3::ONE };
        studio::to_srgb(vertex.colour.xyz() * piece.tint * light).extend(vertex.colour.w)
    };
    ProjectedVertex {
        position: (clip.xy() / clip.w + 1.0) * side as f32 / 2.0,
        inverse_depth: clip.w.recip(),
        uv: vertex.uv,
        glow_uv: vertex.glow_uv,
        front: shade(vertex.normal),
        back: shade(-vertex.normal),
    }
}

struct Triangle<'a> {
    corners: [ProjectedVertex; 3],
    /// Twice its area in samples, and below zero if it is seen from the front.
    area: f32,
    paint: &'a Paint,
}

impl<'a> Triangle<'a> {
    /// Returns `None` if the triangle is culled: edge-on, one-sided and facing away, or behind the
    /// camera.
    fn facing_camera(corners: [ProjectedVertex; 3], paint: &'a Paint) -> Option<Self> {
        let [a, b, c] = corners.map(|corner| corner.position);
        let area = (b - a).perp_dot(c - a);
        let is_shown = area < 0.0 || area > 0.0 && paint.is_two_sided;
        if !is_shown || corners.iter().any(|corner| corner.inverse_depth <= 0.0) {
            return None;
        }
        Some(Self { corners, area, paint })
    }

    fn fill(&self, pass: Pass, alphas: &Range<f32>, samples: &mut [Sample], side: i32) {
        let [a, b, c] = self.corners.map(|corner| corner.position);
        let first = a.min(b).min(c).as_ivec2().max(IVec2::ZERO);
        let last = a.max(b).max(c).as_ivec2().min(IVec2::splat(side - 1));
        for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
            // Off the very middle, so that an edge between two triangles gives the sample to only one.
            let at = cell.as_vec2() + Vec2::new(0.5003, 0.5001);
            let weights = self.weights(at);
            let inverse_depth = weights.element_sum();
            let sample = &mut samples[(cell.y * side + cell.x) as usize];
            if weights.min_element() < 0.0 || inverse_depth <= sample.inverse_depth {
                continue;
            }
            let colour = self.colour(at);
            if !alphas.contains(&colour.w) {
                continue;
            }
            let solid = colour.xyz().min(Vec3::ONE).extend(1.0);
            match pass {
                Pass::Solid => *sample = Sample { inverse_depth, colour: solid },
                Pass::Translucent => sample.colour = sample.colour.lerp(solid, colour.w),
            }
        }
    }

    /// The barycentric weights at a point, each divided by its corner's depth. They add up to the
    /// point's inverse depth.
    fn weights(&self, at: Vec2) -> Vec3 {
        let [to_a, to_b, to_c] = self.corners.map(|corner| corner.position - at);
        let shares = Vec3::new(to_b.perp_dot(to_c), to_c.perp_dot(to_a), to_a.perp_dot(to_b));
        shares / self.area * Vec3::from(self.corners.map(|corner| corner.inverse_depth))
    }

    /// Each corner, with its perspective-correct weight at a point. The weights add up to one.
    fn shares(&self, at: Vec2) -> impl Iterator<Item = (&ProjectedVertex, f32)> {
        let weights = self.weights(at);
        self.corners.iter().zip((weights / weights.element_sum()).to_array())
    }

    fn colour(&self, at: Vec2) -> Vec4 {
        let lit =
            |corner: &ProjectedVertex| if self.area < 0.0 { corner.front } else { corner.back };
        let lit: Vec4 = self.shares(at).map(|(corner, share)| lit(corner) * share).sum();
        let colour = lit * self.texel(self.paint.texture.as_ref(), at, |corner| corner.uv);
        if self.paint.glow == Vec3::ZERO {
            return colour;
        }
        let texel = self.texel(self.paint.glow_texture.as_ref(), at, |corner| corner.glow_uv);
        let glow = self.paint.glow * studio::shares_to_linear(texel.xyz());
        studio::to_srgb(studio::shares_to_linear(colour.xyz()) + glow).extend(colour.w)
    }

    fn texel(
        &self,
        texture: Option<&Texture>,
        at: Vec2,
        uv_of: fn(&ProjectedVertex) -> Vec2,
    ) -> Vec4 {
        let Some(texture) = texture else { return Vec4::ONE };
        let uv_at = |at| self.shares(at).map(|(corner, share)| uv_of(corner) * share).sum::<Vec2>();
        let uv = uv_at(at);
        texture.sample(uv, [Vec2::X, Vec2::Y].map(|step| uv_at(at + step) - uv))
    }
}
