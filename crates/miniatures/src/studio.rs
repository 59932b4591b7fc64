//! The camera and lights that every miniature is seen by.

use glam::{Mat4, Vec2, Vec3, vec2, vec3};

/// A miniature's sprite is this many pixels each way.
pub const SPRITE_SIZE: u32 = 160;
/// Each pixel is the mean of this many samples each way.
pub const OVERSAMPLING: u32 = 2;
/// Where the model's origin falls in its sprite, as a share of the sprite's size.
pub const FEET: Vec2 = vec2(0.5, 0.757);
/// The point that the camera looks at, which falls in the middle of the sprite.
pub(crate) const FOCUS: Vec3 = vec3(0.0, 0.45, 0.0);

/// How far the camera looks down, in radians.
pub(crate) const PITCH: f32 = 0.4738;
/// The width and height that it sees at its focus.
pub(crate) const FRAME_SIDE: f32 = 1.424;

/// The light that comes from everywhere, in linear colour.
pub const AMBIENT: Vec3 = vec3(0.4, 0.4, 0.45);
/// The direction and colour of each light: the props' sun, then a cool fill light.
pub const LIGHTS: [(Vec3, Vec3); 2] = [
    (vec3(-0.501, 0.691, 0.521), vec3(1.15, 0.95, 0.66)),
    (vec3(0.742, 0.212, 0.636), vec3(0.16, 0.2, 0.28)),
];

/// From model space to clip space. It is upside down, so that a picture's first row is its top.
pub fn camera() -> Mat4 {
    Mat4::from_scale(vec3(1.0, -1.0, 1.0))
        * Mat4::perspective_rh_gl(36f32.to_radians(), 1.0, 0.5, 6.0)
        * Mat4::look_at_rh(vec3(0.0, 1.45, 1.95), FOCUS, Vec3::Y)
}

pub(crate) fn light(normal: Vec3) -> Vec3 {
    AMBIENT + LIGHTS.iter().map(|&(way, colour)| colour * normal.dot(way).max(0.0)).sum::<Vec3>()
}

pub(crate) fn to_srgb(linear: Vec3) -> Vec3 {
    linear.map(|c| if c <= 0.003_130_8 { c * 12.92 } else { 1.055 * c.powf(1.0 / 2.4) - 0.055 })
}

pub(crate) fn to_linear(srgb: [u8; 3]) -> Vec3 {
    shares_to_linear(Vec3::from(srgb.map(f32::from)) / 255.0)
}

/// Converts sRGB with channels from 0 to 1 to linear colour.
pub(crate) fn shares_to_linear(srgb: Vec3) -> Vec3 {
    srgb.map(|c| if c <= 0.040_45 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_origin_falls_on_the_feet() {
        let in_sprite = camera().project_point3(Vec3::ZERO).truncate() / 2.0 + 0.5;
        assert!(in_sprite.abs_diff_eq(FEET, 1e-3), "{in_sprite}");
    }
}
