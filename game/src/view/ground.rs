//! The soft, uneven outlines of ground nodes.

use super::texture;
use crate::{
    nodes::Ground,
    render::{Fill, Picture},
    units,
};
use fyrox::resource::texture::{TexturePixelKind, TextureResource};
use glam::{UVec2, Vec2, uvec2};
use rushlight_nav::Rect;

/// A mask's longer side, in texels. Larger grounds get coarser masks.
const MOST_TEXELS: f32 = 768.0;
/// Ground is drawn in blocks of this many mask texels, and empty ones are left out.
const BLOCK: u32 = 4;

/// All that a mask depends on.
#[derive(Clone, PartialEq)]
pub(super) struct GroundOutline {
    points: Vec<Vec2>,
    filled: bool,
    width: f32,
    softness: f32,
}

impl GroundOutline {
    pub(super) fn of(ground: &Ground) -> Self {
        Self {
            points: units::points(ground, &ground.points),
            filled: *ground.filled,
            width: ground.width.max(0.0),
            softness: ground.softness.max(0.0),
        }
    }

    /// How far inside the ground `point` is; negative outside.
    fn depth(&self, point: Vec2) -> f32 {
        let is_closed = self.filled || self.points.len() == 1;
        let edges = if is_closed { self.points.len() } else { self.points.len() - 1 };
        let ends = self.points.iter().cycle().skip(1).take(edges);
        let mut gap = f32::INFINITY;
        let mut is_inside = false;
        for (&from, &to) in self.points.iter().zip(ends) {
            let along = to - from;
            let share = (point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
            gap = gap.min(point.distance(from + along * share.clamp(0.0, 1.0)));
            // A point is inside if a ray to its right crosses an odd number of edges.
            let is_level = (from.y > point.y) != (to.y > point.y);
            is_inside ^= is_level && point.x < from.x + along.x * (point.y - from.y) / along.y;
        }
        self.width / 2.0 + if self.filled && is_inside { gap } else { -gap }
    }

    /// How much of `point` is covered, and how bright the ground is there.
    fn sample(&self, point: Vec2) -> [u8; 2] {
        let ragged = (noise(point / 70.0) + 0.5 * noise(point / 23.0)) * self.softness * 0.6;
        let cover = 0.5 + (self.depth(point) + ragged) / (2.0 * self.softness.max(1.5));
        // Broad patches of light and shade hide the tile's repeat.
        let brightness = 0.5 + 0.07 * noise(point / 260.0 + 9.0) + 0.03 * noise(point / 90.0);
        [cover, brightness].map(|share| (share * 255.0) as u8)
    }
}

/// A texture over a ground node's area, which holds the coverage and brightness of each texel.
pub(super) struct Mask {
    pub(super) outline: GroundOutline,
    area: Rect,
    texture: TextureResource,
    /// The parts of `area` that are not empty.
    strips: Vec<Rect>,
}

impl Mask {
    pub(super) fn new(outline: GroundOutline) -> Option<Self> {
        let bounds = Rect::around(outline.points.iter().copied())?;
        let bounds = bounds.grown(outline.width / 2.0 + outline.softness * 2.0 + 4.0);
        if !(bounds.size().is_finite() && outline.points.iter().all(|point| point.is_finite())) {
            return None;
        }
        let texel =
            (outline.softness / 2.0).clamp(2.0, 8.0).max(bounds.size().max_element() / MOST_TEXELS);
        let blocks = (bounds.size() / (texel * BLOCK as f32)).ceil().as_uvec2();
        let size = blocks * BLOCK;
        let on_map = |texels: Vec2| bounds.min + texels * texel;
        let texels: Vec<_> =
            cells(size).map(|cell| outline.sample(on_map(cell.as_vec2() + 0.5))).collect();

        let mut strips: Vec<Rect> = Vec::new();
        for corner in cells(blocks).map(|block| block * BLOCK) {
            let is_covered = |cell: UVec2| texels[(cell.y * size.x + cell.x) as usize][0] > 0;
            if cells(UVec2::splat(BLOCK)).any(|offset| is_covered(corner + offset)) {
                let [min, max] = [corner, corner + BLOCK].map(|cell| on_map(cell.as_vec2()));
                match strips.last_mut() {
                    Some(strip) if strip.max == max.with_x(min.x) => strip.max = max,
                    _ => strips.push(Rect { min, max }),
                }
            }
        }
        Some(Self {
            outline,
            area: Rect::new(bounds.min, size.as_vec2() * texel),
            texture: texture(size, TexturePixelKind::RG8, texels.into_flattened())?,
            strips,
        })
    }

    pub(super) fn draw(&self, ground: &Ground, view: Rect, picture: &mut Picture) {
        for &strip in self.strips.iter().filter(|strip| strip.overlaps(view)) {
            let fill = Fill::Ground { tile: (*ground.texture).clone(), mask: self.texture.clone() };
            let uv = Rect::new(
                (strip.min - self.area.min) / self.area.size(),
                strip.size() / self.area.size(),
            );
            picture.patch(fill, strip, uv, *ground.tint);
        }
    }
}

fn cells(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| uvec2(x, y)))
}

/// Smooth value noise from -1 to 1, with about one bump a unit.
pub(crate) fn noise(point: Vec2) -> f32 {
    let corner = |dx: u32, dy: u32| {
        let cell = point.floor().as_ivec2().as_uvec2().wrapping_add(uvec2(dx, dy));
        let hash = cell.x.wrapping_mul(0x9e37_79b1) ^ cell.y.wrapping_mul(0x85eb_ca77);
        f32::from(((hash ^ hash >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as u16) / 32768.0 - 1.0
    };
    let share = point - point.floor();
    let share = share * share * (3.0 - 2.0 * share);
    let row = |dy| corner(0, dy) + (corner(1, dy) - corner(0, dy)) * share.x;
    row(0) + (row(1) - row(0)) * share.y
}
