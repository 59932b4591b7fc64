//! The light and the fog at each point of the map.
//!
//! The ground is lit by the [veil](super::veil). Upright things are drawn after it, and are tinted by the light at their
//! feet, so a tall prop is not lit by the ground behind it.

use crate::{nodes::Lamp, render::REMEMBERED, units};
use fyrox::core::color::Color;
use glam::{Vec2, Vec3, Vec4, vec2};
use rushlight_nav::Rect;
use rushlight_sim::Fog;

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
        let explored = f32::from(known[0]) / 255.0;
        let light = left_by_fog(known);
        // A barely explored prop turns transparent, or it would be a black shape over lit ground.
        let opacity = (explored * 3.0).min(1.0);
        to_colour(
            shares(colour) * (self.light_at(point) * light / opacity.max(0.01)).extend(opacity),
        )
    }

    /// Whether the ground is shown as it is painted.
    pub(super) fn changes_nothing(&self) -> bool {
        self.fog.is_none() && self.ambient == Vec3::ONE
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

/// The share of the light that is left where the fog is `known` this well. The built-in fog shader works out the same.
pub(super) fn left_by_fog(known: [u8; 2]) -> f32 {
    let [explored, in_sight] = known.map(|strength| f32::from(strength) / 255.0);
    explored * REMEMBERED * (1.0 - in_sight) + in_sight
}

fn shares(colour: Color) -> Vec4 {
    Vec4::from_slice(colour.as_frgba().as_slice())
}

fn to_colour(shares: Vec4) -> Color {
    let [red, green, blue, alpha] =
        (shares * 255.0).round().to_array().map(|channel| channel as u8);
    Color::from_rgba(red, green, blue, alpha)
}
