//! A frame's worth of things to draw, in order, in map pixels.

use fyrox::{
    core::{algebra::Vector4, color::Color, math::TriangleDefinition},
    resource::texture::TextureResource,
};
use glam::Vec2;
use rushlight_miniatures::Figure;
use rushlight_nav::Rect;
use std::ops::Range;

pub(super) const WHOLE: Rect = Rect::new(Vec2::ZERO, Vec2::ONE);

/// The share of its light that remembered ground keeps.
pub(crate) const REMEMBERED: f32 = 1.0 - 0.65;

/// What triangles are filled with.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fill {
    Plain,
    /// A disc whose outer half fades away. It looks as a `blob` does, with far fewer triangles.
    Shadow,
    Sprite(TextureResource),
    /// The picture's miniature with this index.
    Figure(usize),
    Ground {
        tile: Option<TextureResource>,
        mask: TextureResource,
    },
    /// Multiplies what is there by the corners' colours, and by the fog if there is any.
    Veil(Option<TextureResource>),
    /// The cached ground, in the light of the corners' colours.
    Backdrop,
    /// The last inset that was painted.
    Inset,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct QuadCorner {
    pub(crate) position: Vec2,
    pub(crate) uv: Vec2,
    pub(crate) colour: Color,
}

/// Position, texture coordinates and colour, as the shaders take them.
pub(super) type PictureVertex = [f32; 8];

/// Shapes in painter's order: each covers those added before it.
#[derive(Default)]
pub struct Picture {
    pub(super) vertices: Vec<PictureVertex>,
    pub(super) triangles: Vec<TriangleDefinition>,
    /// Stretches of `triangles` that share a fill.
    pub(super) batches: Vec<(Fill, Range<usize>)>,
    /// Each miniature, and the first of the four vertices that will show its cutout.
    pub(super) figures: Vec<(Figure, usize)>,
    /// The ground, which is cached because it seldom changes. Quads of [`Fill::Backdrop`] show it.
    pub(crate) backdrop: Option<Box<Picture>>,
    /// A picture to render once and keep (the minimap), the part of the map that it shows, and its side in pixels.
    pub(crate) inset: Option<(Box<Picture>, Rect, usize)>,
    /// Whether it is the first of a scene, whose textures may have been read anew.
    pub(crate) is_new_scene: bool,
}

impl Picture {
    /// Fills a rectangle.
    pub fn fill(&mut self, area: Rect, colour: Color) {
        self.stamp(Fill::Plain, area, colour);
    }

    /// Draws a smooth-edged line through `points`.
    pub fn line(&mut self, points: &[Vec2], width: f32, colour: Color) {
        let clear = colour.with_new_alpha(0);
        let feather = width.min(1.2);
        let core = (width - feather) / 2.0;
        let edge = (width + feather) / 2.0;
        // Each leg is three bands side by side: a solid core, and a fading edge on each side.
        let across = [(-edge, clear), (-core, colour), (core, colour), (edge, clear)];
        let heading = |leg: usize| {
            Some((*points.get(leg.checked_add(1)?)? - points[leg]).normalize_or_zero())
        };
        let side = |index: usize| {
            let before = heading(index.wrapping_sub(1));
            let after = heading(index);
            (before.unwrap_or_default() + after.unwrap_or_default()).normalize_or_zero().perp()
        };
        for leg in 1..points.len() {
            for band in across.windows(2) {
                let corners =
                    [(leg - 1, band[0]), (leg, band[0]), (leg, band[1]), (leg - 1, band[1])];
                self.quad(
                    Fill::Plain,
                    corners.map(|(index, (offset, colour))| QuadCorner {
                        position: points[index] + side(index) * offset,
                        uv: Vec2::ZERO,
                        colour,
                    }),
                );
            }
        }
    }

    /// Draws the outline of a rectangle.
    pub fn frame(&mut self, area: Rect, width: f32, colour: Color) {
        let corners = area.corners();
        for side in 0..4 {
            self.line(&[corners[side], corners[(side + 1) % 4]], width, colour);
        }
    }

    /// Draws the outline of an ellipse.
    pub fn ring(&mut self, centre: Vec2, radii: Vec2, width: f32, colour: Color) {
        // With this many sides it is nowhere more than a third of a pixel off the true curve.
        let sides = (radii.max_element().sqrt() * 4.0).clamp(8.0, 96.0) as u32;
        self.line(&Vec::from_iter(rim(sides).map(|out| centre + out * radii)), width, colour);
    }

    /// Fills an ellipse whose outer half fades away.
    pub(crate) fn blob(&mut self, centre: Vec2, radii: Vec2, colour: Color) {
        let corner = |out: Vec2, colour| QuadCorner {
            position: centre + out * radii,
            uv: Vec2::ZERO,
            colour,
        };
        let clear = colour.with_new_alpha(0);
        let sides = if radii.max_element() < 9.0 { 6 } else { 16 };
        for (a, b) in rim(sides).zip(rim(sides).skip(1)) {
            let inner_a = corner(a * 0.55, colour);
            let inner_b = corner(b * 0.55, colour);
            let middle = corner(Vec2::ZERO, colour);
            self.quad(Fill::Plain, [middle, inner_a, inner_b, middle]);
            self.quad(Fill::Plain, [inner_a, corner(a, clear), corner(b, clear), inner_b]);
        }
    }

    pub(crate) fn figure(&mut self, figure: Figure, area: Rect, tint: Color) {
        let fill = Fill::Figure(self.figures.len());
        self.figures.push((figure, self.vertices.len()));
        self.stamp(fill, area, tint);
    }

    /// Stretches the whole of a fill over `area`.
    pub(crate) fn stamp(&mut self, fill: Fill, area: Rect, colour: Color) {
        self.patch(fill, area, WHOLE, colour);
    }

    /// Stretches the part `uv` of a fill over `area`.
    pub(crate) fn patch(&mut self, fill: Fill, area: Rect, uv: Rect, colour: Color) {
        let positions = area.corners();
        let uvs = uv.corners();
        self.quad(
            fill,
            [0, 1, 2, 3].map(|i| QuadCorner { position: positions[i], uv: uvs[i], colour }),
        );
    }

    pub(crate) fn quad(&mut self, fill: Fill, corners: [QuadCorner; 4]) {
        self.push(
            &fill,
            &corners.map(|QuadCorner { position, uv, colour }| {
                let colour = colour.as_frgba();
                [position.x, position.y, uv.x, uv.y, colour.x, colour.y, colour.z, colour.w]
            }),
        );
    }

    /// Its quads in order, with the fill that each run of them has.
    pub(crate) fn quads(
        &self,
    ) -> impl Iterator<Item = (&Fill, impl Iterator<Item = [QuadCorner; 4]>)> {
        let corner = |[x, y, u, v, red, green, blue, alpha]: PictureVertex| QuadCorner {
            position: Vec2::new(x, y),
            uv: Vec2::new(u, v),
            colour: Color::from(Vector4::new(red, green, blue, alpha)),
        };
        self.batches.iter().map(move |(fill, triangles)| {
            let quads = self.vertices[triangles.start * 2..triangles.end * 2].as_chunks().0;
            (fill, quads.iter().map(move |quad: &[PictureVertex; 4]| quad.map(corner)))
        })
    }

    /// Gives each corner that has `fill` the texture coordinates of its position.
    pub(super) fn set_uvs(&mut self, fill: &Fill, uv_at: impl Fn(Vec2) -> Vec2) {
        for (_, triangles) in self.batches.iter().filter(|(own, _)| own == fill) {
            for vertex in &mut self.vertices[triangles.start * 2..triangles.end * 2] {
                uv_at(Vec2::from_slice(vertex)).write_to_slice(&mut vertex[2..]);
            }
        }
    }

    /// The bounds of each quad.
    pub(super) fn bounds(&self) -> Vec<Rect> {
        let bounds = |quad: &[PictureVertex; 4]| {
            let [a, b, c, d] = quad.map(|vertex| Vec2::new(vertex[0], vertex[1]));
            Rect { min: a.min(b).min(c).min(d), max: a.max(b).max(c).max(d) }
        };
        self.vertices.as_chunks().0.iter().map(bounds).collect()
    }

    /// The quads that may touch `area`, given their [`bounds`](Self::bounds).
    pub(super) fn within(&self, area: Rect, bounds: &[Rect]) -> Self {
        let mut part = Self::default();
        let quads = self.vertices.as_chunks().0;
        for (fill, triangles) in &self.batches {
            // Each quad has two triangles.
            for index in (triangles.start / 2..triangles.end / 2)
                .filter(|&index| bounds[index].overlaps(area))
            {
                part.push(fill, &quads[index]);
            }
        }
        part
    }

    pub(super) fn looks_like(&self, other: &Self) -> bool {
        self.vertices == other.vertices && self.batches == other.batches
    }

    fn push(&mut self, fill: &Fill, quad: &[PictureVertex; 4]) {
        let first = self.vertices.len() as u32;
        let start = self.triangles.len();
        self.vertices.extend(quad);
        self.triangles.extend(
            [[0, 1, 2], [0, 2, 3]].map(|corners| TriangleDefinition(corners.map(|i| first + i))),
        );
        match self.batches.last_mut() {
            Some((last, range)) if last == fill => range.end = self.triangles.len(),
            _ => self.batches.push((fill.clone(), start..self.triangles.len())),
        }
    }
}

/// Points round a unit circle, ending where they began.
fn rim(sides: u32) -> impl Iterator<Item = Vec2> {
    (0..=sides).map(move |i| Vec2::from_angle(std::f32::consts::TAU * i as f32 / sides as f32))
}
