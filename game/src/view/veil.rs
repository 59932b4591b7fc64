//! Puts the light and the fog on the ground, with a grid of quads that have the light at their corners.
//!
//! A veil multiplies what has been drawn, and takes the fog from a texture. That is a second pass over every pixel. So
//! where the fog changes smoothly, its share is put in the corners too, and the ground is drawn ready lit.

use super::{Shading, shading::left_by_fog, texture};
use crate::render::{Fill, Picture, QuadCorner};
use fyrox::{
    core::color::Color,
    resource::texture::{TexturePixelKind, TextureResource},
};
use glam::{FloatExt, IVec2, Vec2, ivec2};
use rushlight_nav::Rect;
use rushlight_sim::Fog;

/// The grid has about this many quads from top to bottom.
const ROWS: f32 = 22.0;
/// How far a quad's corners may misjudge the fog's share of the light within it. The eye does not see so little.
const TOLERANCE: f32 = 0.02;

/// Darkens all that has been drawn in `view`.
pub(crate) fn draw_over(
    shading: &Shading,
    view: Rect,
    fog: &mut FogTexture,
    picture: &mut Picture,
) {
    if shading.changes_nothing() {
        return;
    }
    let texture = shading.fog.and_then(|cells| fog.of(cells));
    for quad in grid(shading, view) {
        picture.quad(Fill::Veil(texture.clone()), quad);
    }
}

/// Draws the cached ground in `view`, as it would look under [`draw_over`] with the built-in fog shader.
pub(crate) fn draw_ground(
    shading: &Shading,
    view: Rect,
    fog: &mut FogTexture,
    picture: &mut Picture,
) {
    let mut strips = Vec::<[QuadCorner; 4]>::new();
    let mut veiled = Vec::new();
    for mut quad in grid(shading, view) {
        let area = Rect { min: quad[0].position, max: quad[2].position };
        match shading.fog.map_or(Some([1.0; 4]), |fog| smooth_shares(fog, area)) {
            Some(shares) => {
                for (corner, share) in quad.iter_mut().zip(shares) {
                    corner.colour = Color::BLACK.lerp(corner.colour, share);
                }
            }
            None => {
                veiled.push(quad);
                quad = quad.map(|corner| QuadCorner { colour: Color::WHITE, ..corner });
            }
        }
        match strips.last_mut() {
            Some(strip) if is_one_strip(strip, &quad) => strip[1..3].copy_from_slice(&quad[1..3]),
            _ => strips.push(quad),
        }
    }
    // The window is black to begin with.
    strips.retain(|strip| strip.iter().any(|corner| corner.colour != Color::BLACK));
    for strip in strips {
        picture.quad(Fill::Backdrop, strip);
    }
    let texture = shading.fog.and_then(|cells| fog.of(cells));
    for quad in veiled {
        picture.quad(Fill::Veil(texture.clone()), quad);
    }
}

/// A fog's cells, kept up to date on the GPU.
#[derive(Default)]
pub(crate) struct FogTexture {
    texture: Option<TextureResource>,
    revision: u64,
}

impl FogTexture {
    pub(super) fn of(&mut self, fog: &Fog) -> Option<TextureResource> {
        let bytes = fog.cells().as_flattened();
        match &self.texture {
            None => {
                self.texture = texture(fog.size().as_uvec2(), TexturePixelKind::RG8, bytes.to_vec())
            }
            Some(texture) if self.revision != fog.revision() => {
                texture.data_ref().modify().data_mut().copy_from_slice(bytes)
            }
            Some(_) => {}
        }
        self.revision = fog.revision();
        self.texture.clone()
    }
}

/// Quads that cover `view`, row by row. Their corners are middles of the fog's cells, and so keep their places on the
/// map: pools of light do not crawl as the view moves.
fn grid(shading: &Shading, view: Rect) -> Vec<[QuadCorner; 4]> {
    let area = shading.fog.map_or(Rect::new(Vec2::ZERO, Vec2::ONE), Fog::area);
    let origin = area.min + Fog::CELL / 2.0;
    let step = (view.size().y / ROWS / Fog::CELL).round().max(1.0) * Fog::CELL;
    let first = ((view.min - origin) / step).floor().as_ivec2();
    let last = ((view.max - origin) / step).ceil().as_ivec2();
    let row = |y: i32| {
        Vec::from_iter((first.x..=last.x).map(|x| {
            let position = origin + ivec2(x, y).as_vec2() * step;
            let uv = (position - area.min) / area.size();
            QuadCorner { position, uv, colour: shading.lit(Color::WHITE, position) }
        }))
    };
    let rows = Vec::from_iter((first.y..=last.y).map(row));
    let mut quads = Vec::new();
    for [above, below] in rows.array_windows() {
        for x in 1..above.len() {
            quads.push([above[x - 1], above[x], below[x], below[x - 1]]);
        }
    }
    quads
}

/// The share of the light that the fog leaves at each corner of a quad, if those are enough to tell it throughout.
fn smooth_shares(fog: &Fog, quad: Rect) -> Option<[f32; 4]> {
    let share = |cell: IVec2| {
        let cell = cell.min(fog.size() - 1).max(IVec2::ZERO);
        let known = fog.cells().get((cell.y * fog.size().x + cell.x) as usize);
        known.copied().map_or(0.0, left_by_fog)
    };
    let cells =
        quad.corners().map(|corner| ((corner - fog.area().min) / Fog::CELL).floor().as_ivec2());
    let shares @ [top_left, top_right, bottom_right, bottom_left] = cells.map(share);
    let side = cells[2].x - cells[0].x;
    for y in 0..=side {
        for x in 0..=side {
            let (across, down) = (x as f32 / side as f32, y as f32 / side as f32);
            // A quad is two triangles, which share the diagonal from its top left.
            let third = if across > down { top_right } else { bottom_left };
            let blended =
                top_left.lerp(third, across.max(down)) + (bottom_right - third) * across.min(down);
            if (blended - share(cells[0] + ivec2(x, y))).abs() > TOLERANCE {
                return None;
            }
        }
    }
    Some(shares)
}

/// Whether `right` goes on from `left` in the same even light, so that one quad can stand for both.
fn is_one_strip(left: &[QuadCorner; 4], right: &[QuadCorner; 4]) -> bool {
    left[1].position == right[0].position
        && left.iter().chain(right).all(|corner| corner.colour == left[0].colour)
}
