//! Draws each 3D miniature on a transparent texture of its own, and keeps that until its pose or its size changes.
//!
//! The engine has no offscreen multisampling, so a cutout has two texels each way for each pixel of the screen.
//! Where the middle of a pixel falls on a corner between texels, linear filtering gives the mean of all four.

use super::{geometry::frame_buffer, gpu_model::GpuModel};
use fyrox::{
    core::{color::Color, math::Rect as Viewport},
    graphics::{
        error::FrameworkError, framebuffer::GpuFrameBuffer, gpu_texture::GpuTexture,
        server::GraphicsServer,
    },
    renderer::{SceneRenderPassContext, cache::shader::RenderPassContainer},
};
use glam::{UVec2, Vec2};
use rushlight_miniatures::{Figure, Model, Pass, studio};
use rushlight_nav::Rect;
use std::{
    mem::take,
    sync::{Arc, Weak},
};

/// The most texels across a figure's sprite, which is within every driver's limit.
const LONGEST_SIDE: u32 = 2048;
/// The sides of a texture are multiples of this, so that it can be used again for the next pose.
const SIDE_STEP: u32 = 64;

/// One figure in one pose.
pub(super) struct Cutout {
    figure: Figure,
    /// The texels across its whole sprite.
    side: u32,
    /// The part of the sprite that is kept, from 0 to 1. Most of a sprite is clear.
    pub(super) reach: Rect,
    /// Where that part is in the texture.
    pub(super) uv: Rect,
    sheet: Sheet,
}

struct Sheet {
    size: UVec2,
    pixels: GpuFrameBuffer,
}

#[derive(Default)]
pub(super) struct Cutouts {
    drawn: Vec<Cutout>,
    models: Vec<(Weak<Model>, GpuModel)>,
}

impl Cutout {
    pub(super) fn texture(&self) -> &GpuTexture {
        &self.sheet.pixels.color_attachments()[0].texture
    }

    fn shows(&self, (figure, side): (&Figure, u32)) -> bool {
        self.side == side.clamp(1, LONGEST_SIDE) && self.figure == *figure
    }
}

impl Cutouts {
    pub(super) fn clear(&mut self) {
        self.drawn.clear();
    }

    /// The cutout of each of `wanted`: a figure, and the texels across its sprite. All others are forgotten.
    pub(super) fn update(
        &mut self,
        context: &mut SceneRenderPassContext,
        shader: &RenderPassContainer,
        wanted: &[(&Figure, u32)],
    ) -> Result<Vec<&Cutout>, FrameworkError> {
        self.models.retain(|(model, _)| model.strong_count() > 0);
        let mut spare = Vec::new();
        for cutout in take(&mut self.drawn) {
            if wanted.iter().any(|&wish| cutout.shows(wish)) {
                self.drawn.push(cutout);
            } else {
                spare.push(cutout.sheet);
            }
        }
        let mut indices = Vec::new();
        for &wish in wanted {
            let known = self.drawn.iter().position(|cutout| cutout.shows(wish));
            indices.push(known.unwrap_or(self.drawn.len()));
            if known.is_none() {
                let cutout = self.draw(context, shader, wish, &mut spare)?;
                self.drawn.push(cutout);
            }
        }
        Ok(indices.into_iter().map(|index| &self.drawn[index]).collect())
    }

    fn draw(
        &mut self,
        context: &mut SceneRenderPassContext,
        shader: &RenderPassContainer,
        (figure, side): (&Figure, u32),
        spare: &mut Vec<Sheet>,
    ) -> Result<Cutout, FrameworkError> {
        let side = side.clamp(1, LONGEST_SIDE);
        let mut reach = Rect::new(studio::FEET, Vec2::ZERO);
        for piece in figure.pieces() {
            let model = self.upload(context.server, &piece.model)?;
            reach = reach.union(self.models[model].1.reach(piece));
        }
        let first = (reach.min * side as f32).floor();
        let end = (reach.max * side as f32).ceil();
        let size = (end - first).as_uvec2().map(|texels| texels.max(1).next_multiple_of(SIDE_STEP));
        let sheet = match spare.iter().position(|sheet| sheet.size == size) {
            Some(index) => spare.swap_remove(index),
            None => Sheet {
                size,
                pixels: frame_buffer(context.server, size.as_usizevec2().into(), true)?,
            },
        };

        // The whole sprite is the viewport, of which the sheet catches only the reach.
        let viewport = Viewport::new(-first.x as i32, -first.y as i32, side as i32, side as i32);
        sheet.pixels.clear(viewport, Some(Color::from_rgba(0, 0, 0, 0)), Some(1.0), Some(0));
        for pass in Pass::ALL {
            for piece in figure.pieces() {
                let model = self.upload(context.server, &piece.model)?;
                self.models[model].1.draw(context, shader, &sheet.pixels, viewport, piece, pass)?;
            }
        }
        Ok(Cutout {
            figure: figure.clone(),
            side,
            reach: Rect { min: first / side as f32, max: end / side as f32 },
            uv: Rect::new(Vec2::ZERO, (end - first) / size.as_vec2()),
            sheet,
        })
    }

    fn upload(
        &mut self,
        server: &dyn GraphicsServer,
        model: &Arc<Model>,
    ) -> Result<usize, FrameworkError> {
        if let Some(index) =
            self.models.iter().position(|(held, _)| held.as_ptr() == Arc::as_ptr(model))
        {
            return Ok(index);
        }
        self.models.push((Arc::downgrade(model), GpuModel::new(server, model)?));
        Ok(self.models.len() - 1)
    }
}
