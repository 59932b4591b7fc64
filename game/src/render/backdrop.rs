//! Caches the flat ground, since painting its layers is most of a frame's work.
//!
//! The map is cut into squares, and those in view lie in one texture that wraps round at its edges. A square that
//! comes into view takes the slot of one that has left. It is painted again only when the quads that touch it change,
//! or the zoom does.

use super::{Fill, Painter, Picture, geometry::frame_buffer};
use fyrox::{
    core::{algebra::Matrix4, color::Color, math::Rect as Viewport},
    graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer, server::GraphicsServer},
    renderer::SceneRenderPassContext,
};
use glam::{IVec2, UVec2, Vec2, ivec2};
use rushlight_nav::Rect;
use std::collections::HashMap;

/// A square's side, in window pixels.
pub(crate) const SQUARE: i32 = 256;

pub(super) struct Backdrop {
    pixels: GpuFrameBuffer,
    /// How many squares it holds each way.
    slots: IVec2,
    /// Window pixels for each map pixel.
    scale: f32,
    /// For each slot, the square that it holds and the quads that it was painted from.
    painted: HashMap<IVec2, (IVec2, Picture)>,
}

impl Backdrop {
    pub(super) fn new(server: &dyn GraphicsServer, window: UVec2) -> Result<Self, FrameworkError> {
        let slots = slots_for(window);
        let pixels = frame_buffer(server, (slots * SQUARE).as_usizevec2().into(), false)?;
        Ok(Self { pixels, slots, scale: 0.0, painted: HashMap::new() })
    }

    pub(super) fn fits(&self, window: UVec2) -> bool {
        self.slots == slots_for(window)
    }

    /// Caches the ground of `picture`, which must reach a square beyond `view` on every side, and points the quads that
    /// show it at their part of the cache.
    pub(super) fn update(
        &mut self,
        context: &mut SceneRenderPassContext,
        painter: &mut Painter,
        picture: &mut Picture,
        view: Rect,
        window: UVec2,
    ) -> Result<(), FrameworkError> {
        let Some(ground) = &picture.backdrop else { return Ok(()) };
        let scale = window.y as f32 / view.size().y;
        // Rounding changes the scale a little as the view moves.
        if (scale / self.scale - 1.0).abs() > 1e-4 {
            self.scale = scale;
            self.painted.clear();
        }
        let corner = (view.min * self.scale).round().as_ivec2();
        let [first, last] = [corner, corner + window.as_ivec2() - 1]
            .map(|pixel| pixel.div_euclid(IVec2::splat(SQUARE)));
        let bounds = ground.bounds();
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let square = ivec2(x, y);
                self.paint(context, painter, square, ground.within(self.area(square), &bounds))?;
            }
        }

        let size = self.slots * SQUARE;
        let first_texel = corner.rem_euclid(size).as_vec2();
        picture.set_uvs(&Fill::Backdrop, |point| {
            (first_texel + (point - view.min) / view.size() * window.as_vec2()) / size.as_vec2()
        });
        painter.backdrop = Some(self.pixels.color_attachments()[0].texture.clone());
        Ok(())
    }

    /// Paints `square` with `quads`, unless its slot shows them already.
    fn paint(
        &mut self,
        context: &mut SceneRenderPassContext,
        painter: &mut Painter,
        square: IVec2,
        mut quads: Picture,
    ) -> Result<(), FrameworkError> {
        let slot = square.rem_euclid(self.slots);
        if let Some((held, painted)) = self.painted.get(&slot)
            && *held == square
            && painted.looks_like(&quads)
        {
            return Ok(());
        }
        let area @ Rect { min, max } = self.area(square);
        let viewport = Viewport::new(slot.x * SQUARE, slot.y * SQUARE, SQUARE, SQUARE);
        // Upside down, so that its first row is its top, as in any other texture.
        let map_to_screen = Matrix4::new_orthographic(min.x, max.x, min.y, max.y, -1.0, 1.0);
        // A frame buffer can only be cleared whole.
        let mut blank = Picture::default();
        blank.fill(area.grown(1.0), Color::BLACK);
        for picture in [&mut blank, &mut quads] {
            painter.paint(context, picture, &self.pixels, viewport, &map_to_screen)?;
        }
        self.painted.insert(slot, (square, quads));
        Ok(())
    }

    fn area(&self, square: IVec2) -> Rect {
        Rect::new((square * SQUARE).as_vec2() / self.scale, Vec2::splat(SQUARE as f32 / self.scale))
    }
}

/// The most squares that a window can touch each way.
fn slots_for(window: UVec2) -> IVec2 {
    window.map(|pixels| pixels.div_ceil(SQUARE as u32) + 1).as_ivec2()
}
