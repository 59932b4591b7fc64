//! Caches the flat ground in square textures, since painting its layers is most of a frame's work.
//!
//! A square is painted again only when the quads that touch it change, or the zoom does.

use super::{Painter, Picture, geometry::frame_buffer};
use fyrox::{
    core::{algebra::Matrix4, color::Color, math::Rect as Viewport},
    graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer},
    renderer::SceneRenderPassContext,
};
use glam::{IVec2, UVec2, Vec2, ivec2};
use rushlight_nav::Rect;
use std::collections::HashMap;

/// A square's side, in window pixels.
pub(crate) const SQUARE: i32 = 256;

struct Square {
    /// The quads that `pixels` was painted from.
    picture: Picture,
    pixels: GpuFrameBuffer,
}

#[derive(Default)]
pub(super) struct Backdrop {
    /// Window pixels for each map pixel.
    scale: f32,
    squares: HashMap<IVec2, Square>,
}

impl Backdrop {
    pub(super) fn clear(&mut self) {
        self.squares.clear();
    }

    /// Fills the window with `picture`, which must reach a square beyond `view` on every side.
    pub(super) fn paint(
        &mut self,
        context: &mut SceneRenderPassContext,
        painter: &mut Painter,
        picture: &Picture,
        view: Rect,
        window: UVec2,
    ) -> Result<(), FrameworkError> {
        let scale = window.y as f32 / view.size().y;
        // Rounding changes the scale a little as the view moves.
        if (scale / self.scale - 1.0).abs() > 1e-4 {
            self.scale = scale;
            self.squares = HashMap::new();
        }
        let corner = (view.min * self.scale).round().as_ivec2();
        let [first, last] = [corner, corner + window.as_ivec2() - 1]
            .map(|pixel| pixel.div_euclid(IVec2::splat(SQUARE)));
        self.squares.retain(|key, _| key.cmpge(first - 1).all() && key.cmple(last + 1).all());
        let keys: Vec<_> =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))).collect();
        let bounds = picture.bounds();
        for &key in &keys {
            let area = Rect::new(
                (key * SQUARE).as_vec2() / self.scale,
                Vec2::splat(SQUARE as f32 / self.scale),
            );
            let part = picture.within(area, &bounds);
            if self.squares.get(&key).is_none_or(|square| !square.picture.looks_like(&part)) {
                self.squares.insert(key, Square::paint(context, painter, part, area)?);
            }
        }
        for key in keys {
            let at = key * SQUARE - corner;
            let bottom = window.y as i32 - at.y - SQUARE;
            let target = context.server.back_buffer();
            self.squares[&key].pixels.blit_to(
                &target,
                0,
                0,
                SQUARE,
                SQUARE,
                at.x,
                bottom,
                at.x + SQUARE,
                bottom + SQUARE,
                true,
                false,
                false,
            );
        }
        Ok(())
    }
}

impl Square {
    fn paint(
        context: &mut SceneRenderPassContext,
        painter: &mut Painter,
        mut picture: Picture,
        Rect { min, max }: Rect,
    ) -> Result<Self, FrameworkError> {
        let pixels = frame_buffer(context.server, (SQUARE as usize, SQUARE as usize), false)?;
        let viewport = Viewport::new(0, 0, SQUARE, SQUARE);
        pixels.clear(viewport, Some(Color::BLACK), None, None);
        painter.paint(
            context,
            &mut picture,
            &pixels,
            viewport,
            &Matrix4::new_orthographic(min.x, max.x, max.y, min.y, -1.0, 1.0),
        )?;
        Ok(Self { picture, pixels })
    }
}
