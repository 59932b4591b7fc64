//! Pictures that are wrapped round models, and how they are sampled.

use crate::studio::{to_linear, to_srgb};
use glam::{IVec2, Vec2, Vec3, Vec4, ivec2};
use image::{ImageError, ImageReader, Limits, Rgba, RgbaImage};
use std::{io::Cursor, sync::Arc};

/// The longest side of a picture that is read.
const MAX_SIDE: u32 = 8192;
/// A figure is drawn 320 samples tall, so more detail than this is never seen.
const LONGEST_KEPT_SIDE: u32 = 2048;

/// A picture, and how it is laid on a surface.
#[derive(Clone, Debug)]
pub struct Texture {
    /// The picture in sRGB, and then copies of half the size each, down to one pixel.
    pub levels: Arc<Vec<RgbaImage>>,
    /// What lies past its edges, across and down.
    pub wrap: [Wrap; 2],
    /// Whether its pixels blend into each other, or show as squares.
    pub is_smooth: bool,
}

/// What lies past the edge of a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    /// The picture again.
    Repeat,
    /// The picture again, turned over.
    Mirror,
    /// The last pixel.
    Clamp,
}

/// Two textures are equal if they share one picture, which spares comparing pixels.
impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.levels, &other.levels)
            && self.wrap == other.wrap
            && self.is_smooth == other.is_smooth
    }
}

impl Texture {
    /// The colour at `uv`, filtered between two mipmaps as on a GPU. `steps` is the change in `uv`
    /// to the next sample across and down, which chooses the mipmaps.
    pub(crate) fn sample(&self, uv: Vec2, steps: [Vec2; 2]) -> Vec4 {
        let [across, down] =
            steps.map(|step| (step * dimensions(&self.levels[0]).as_vec2()).length());
        let last = (self.levels.len() - 1) as f32;
        let level = across.max(down).max(1.0).log2().min(last);
        let [sharp, blurred] =
            [level.floor(), level.ceil()].map(|level| self.sample_level(level as usize, uv));
        sharp.lerp(blurred, level.fract())
    }

    fn sample_level(&self, level: usize, uv: Vec2) -> Vec4 {
        let picture = &self.levels[level];
        let size = dimensions(picture);
        let pixel = |at: Vec2| {
            let [x, y] =
                [0, 1].map(|axis| self.wrap[axis].index(at[axis].floor() as i32, size[axis]));
            Vec4::from(picture[(x, y)].0.map(f32::from)) / 255.0
        };
        let at = uv * size.as_vec2();
        if !self.is_smooth {
            return pixel(at);
        }
        let corner = at - 0.5;
        let share = corner - corner.floor();
        let row = |start: Vec2| pixel(start).lerp(pixel(start + Vec2::X), share.x);
        row(corner).lerp(row(corner + Vec2::Y), share.y)
    }
}

impl Wrap {
    fn index(self, index: i32, count: i32) -> u32 {
        let wrapped = match self {
            Self::Repeat => index.rem_euclid(count),
            Self::Mirror => {
                let within_pair = index.rem_euclid(2 * count);
                within_pair.min(2 * count - 1 - within_pair)
            }
            Self::Clamp => index.clamp(0, count - 1),
        };
        wrapped as u32
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Result<RgbaImage, ImageError> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits);
    Ok(reader.decode()?.into_rgba8())
}

/// The [`levels`](Texture::levels) of a texture that shows `picture`.
pub(crate) fn levels(picture: RgbaImage) -> Vec<RgbaImage> {
    let longest_side = |level: &RgbaImage| level.width().max(level.height());
    let next = |level: &RgbaImage| if longest_side(level) > 1 { Some(halved(level)) } else { None };
    std::iter::successors(Some(picture), next)
        .skip_while(|level| longest_side(level) > LONGEST_KEPT_SIDE)
        .collect()
}

/// The next mipmap. It averages linear colour, not sRGB, so that fine detail does not darken.
fn halved(picture: &RgbaImage) -> RgbaImage {
    let light: [f32; 256] = std::array::from_fn(|value| to_linear([value as u8; 3]).x);
    let (width, height) = picture.dimensions();
    RgbaImage::from_fn((width / 2).max(1), (height / 2).max(1), |x, y| {
        let mut colour = Vec3::ZERO;
        let mut alpha = 0.0;
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let [r, g, b, a] =
                picture[((2 * x + right).min(width - 1), (2 * y + down).min(height - 1))].0;
            colour += Vec3::from([r, g, b].map(|value| light[usize::from(value)])) / 4.0;
            alpha += f32::from(a) / 4.0;
        }
        Rgba((to_srgb(colour) * 255.0).extend(alpha).round().to_array().map(|value| value as u8))
    })
}

fn dimensions(picture: &RgbaImage) -> IVec2 {
    ivec2(picture.width() as i32, picture.height() as i32)
}
