//! Smooth-edged marks on a clear sheet, painted once into a texture.

use crate::view::texture;
use fyrox::resource::texture::{TexturePixelKind, TextureResource};
use glam::Vec2;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

/// A line through `points`, or the area inside them too.
#[derive(PartialEq)]
pub(super) struct Mark {
    pub(super) points: Vec<Vec2>,
    pub(super) is_filled: bool,
    pub(super) width: f32,
    pub(super) colour: [u8; 3],
    pub(super) opacity: f32,
}

impl Mark {
    pub(super) fn line(points: impl Into<Vec<Vec2>>, width: f32, colour: [u8; 3]) -> Self {
        Self { points: points.into(), is_filled: false, width, colour, opacity: 1.0 }
    }

    /// One point makes a line of no length, which round ends turn into a dot.
    fn path(&self) -> Option<Path> {
        let first = self.points.first()?;
        let mut path = PathBuilder::new();
        path.move_to(first.x, first.y);
        for point in &self.points {
            path.line_to(point.x, point.y);
        }
        if self.is_filled {
            path.close();
        }
        path.finish()
    }
}

/// `marks` on a sheet of `size`, both enlarged by `scale`.
pub(super) fn paint(marks: &[Mark], size: Vec2, scale: f32) -> Option<TextureResource> {
    let size = (size * scale).as_uvec2();
    let mut sheet = Pixmap::new(size.x, size.y)?;
    let enlarged = Transform::from_scale(scale, scale);
    for mark in marks {
        let Some(path) = mark.path() else { continue };
        let [red, green, blue] = mark.colour;
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, (mark.opacity * 255.0) as u8);
        if mark.is_filled {
            sheet.fill_path(&path, &paint, FillRule::Winding, enlarged, None);
        }
        let stroke = Stroke {
            width: mark.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        sheet.stroke_path(&path, &paint, &stroke, enlarged, None);
    }
    let colours = sheet.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes =
        colours.flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()]);
    texture(size, TexturePixelKind::RGBA8, bytes.collect())
}
