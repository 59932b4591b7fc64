//! Light and fog.
//!
//! The ground is drawn at full brightness, and then multiplied by the veil: a grid of quads with
//! the light at their corners and the fog as their texture. Upright things are drawn after the
//! veil, and are tinted by the light at their feet, so a tall prop is not lit by the ground behind
//! it.

use super::texture;
use crate::{
    nodes::Lamp,
    render::{Fill, Picture, QuadCorner, REMEMBERED},
    units,
};
use fyrox::{
    core::color::Color,
    resource::texture::{TexturePixelKind, TextureResource},
};
use glam::{Vec2, Vec3, Vec4, uvec2, vec2};
use rushlight_nav::Rect;
use rushlight_sim::Fog;

/// The veil is lit at the corners of this many quads from top to bottom.
const VEIL_ROWS: f32 = 20.0;
/// A pool of light on the ground is seen from the side, and so looks flattened.
const POOL: Vec2 = vec2(1.0, 0.78);
/// Widens the centre of a pool of light, where it has the lamp's full colour.
const GLARE: f32 = 1.5;
const LANTERN: Vec3 = Vec3::new(0.95, 0.86, 0.72);

const NIGHT_LANTERN: f32 = 190.0;
/// Night dims the ambient light no further than this, so that a dusky scene stays playable.
const DARKEST: Vec3 = Vec3::new(0.3, 0.35, 0.5);

struct Pool {
    centre: Vec2,
    radius: f32,
    colour: Vec3,
}

/// The light of one frame.
pub(crate) struct Shading<'a> {
    ambient: Vec3,
    pools: Vec<Pool>,
    /// How far each party member's own light reaches.
    pub(super) lantern: f32,
    pub(crate) fog: Option<&'a Fog>,
}

impl Default for Shading<'_> {
    fn default() -> Self {
        Self { ambient: Vec3::ONE, pools: Vec::new(), lantern: 0.0, fog: None }
    }
}

impl Shading<'_> {
    pub(super) fn set_ambient(&mut self, colour: Color) {
        self.ambient = shares(colour).truncate();
    }

    /// Multiplies the light that comes from no lamp. In the dark the party always carries one.
    pub(crate) fn dim(&mut self, by: Vec3) {
        self.ambient = (self.ambient * by).max(self.ambient.min(DARKEST));
        self.lantern = self.lantern.max(if by.min_element() < 0.7 { NIGHT_LANTERN } else { 0.0 });
    }

    pub(super) fn add_lamp(&mut self, lamp: &Lamp, view: Rect, seconds: f32) {
        let centre = units::position(lamp);
        // A prop whose foot is below the view may still show, and need its light.
        if view.grown(*lamp.radius * 2.0).contains(centre) {
            self.add_flame(centre, *lamp.radius, *lamp.colour, *lamp.flicker, seconds);
        }
    }

    pub(super) fn add_flame(
        &mut self,
        centre: Vec2,
        radius: f32,
        colour: Color,
        flicker: f32,
        seconds: f32,
    ) {
        let waver = super::noise(centre + Vec2::X * seconds * 6.0) * flicker.clamp(0.0, 1.0);
        self.add_pool(centre, radius * (1.0 + waver), shares(colour).truncate());
    }

    pub(crate) fn add_lantern(&mut self, centre: Vec2) {
        self.add_pool(centre, self.lantern, LANTERN);
    }

    pub(super) fn add_pool(&mut self, centre: Vec2, radius: f32, colour: Vec3) {
        if radius > 0.0 {
            self.pools.push(Pool { centre, radius, colour });
        }
    }

    /// `colour` as it looks in the light at `point`.
    pub(super) fn lit(&self, colour: Color, point: Vec2) -> Color {
        to_colour(shares(colour) * self.light_at(point).extend(1.0))
    }

    /// `colour` in the light at `point`, dimmed by the fog of the best-known cell under `ground`.
    pub(super) fn lit_and_fogged(&self, colour: Color, point: Vec2, ground: Rect) -> Color {
        let known = self.fog.map_or([u8::MAX; 2], |fog| fog.best_in(ground));
        let [explored, in_sight] = known.map(|strength| f32::from(strength) / 255.0);
        let light = explored * REMEMBERED * (1.0 - in_sight) + in_sight;
        // A barely explored prop turns transparent, or it would be a black shape over lit ground.
        let opacity = (explored * 3.0).min(1.0);
        to_colour(
            shares(colour) * (self.light_at(point) * light / opacity.max(0.01)).extend(opacity),
        )
    }

    /// Darkens all that has been drawn in `view`.
    pub(crate) fn veil(&self, view: Rect, texture: &mut FogTexture, picture: &mut Picture) {
        let texture = self.fog.and_then(|fog| texture.of(fog));
        if texture.is_none() && self.ambient == Vec3::ONE {
            return;
        }
        let area = self.fog.map_or(view, Fog::area);
        let step = if self.pools.is_empty() {
            view.size().max_element()
        } else {
            view.size().y / VEIL_ROWS
        };
        // The corners keep their places on the map, so that pools do not crawl as the view moves.
        let first = (view.min / step).floor();
        let count = ((view.max / step).ceil() - first).as_uvec2();
        let corner = |index: u32| {
            let position =
                (first + uvec2(index % (count.x + 1), index / (count.x + 1)).as_vec2()) * step;
            QuadCorner {
                position,
                uv: (position - area.min) / area.size(),
                colour: self.lit(Color::WHITE, position),
            }
        };
        let corners: Vec<_> = (0..(count + 1).element_product()).map(corner).collect();
        for quad in 0..count.element_product() {
            let top = quad + quad / count.x;
            let row = count.x + 1;
            picture.quad(
                Fill::Veil(texture.clone()),
                [top, top + 1, top + row + 1, top + row].map(|index| corners[index as usize]),
            );
        }
    }

    fn light_at(&self, point: Vec2) -> Vec3 {
        let mut light = self.ambient;
        for pool in &self.pools {
            // 1 at the pool's centre, and 0 at its edge.
            let nearness = 1.0 - ((point - pool.centre) / POOL / pool.radius).length_squared();
            if nearness <= 0.0 {
                continue;
            }
            light = light.lerp(light.max(pool.colour), (nearness * nearness * GLARE).min(1.0));
        }
        light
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

fn shares(colour: Color) -> Vec4 {
    Vec4::from_slice(colour.as_frgba().as_slice())
}

fn to_colour(shares: Vec4) -> Color {
    let [red, green, blue, alpha] =
        (shares * 255.0).round().to_array().map(|channel| channel as u8);
    Color::from_rgba(red, green, blue, alpha)
}
