//! Draws each 3D miniature on a transparent texture of its own, and keeps that for as long as there is room, since poses
//! come round again.
//!
//! The engine has no offscreen multisampling, so a cutout has two texels each way for each pixel of the screen.
//! Where the middle of a pixel falls on a corner between texels, linear filtering gives the mean of all four.

use super::{
    geometry::frame_buffer,
    gpu_model::{GpuModel, OVERSCAN},
};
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
    cmp::Reverse,
    sync::{Arc, Weak},
};

/// The most texels across a figure's sprite, which is within every driver's limit.
const LONGEST_SIDE: u32 = 2048;
/// The sides of a texture are multiples of this, so that it can be used again for the next pose.
const SIDE_STEP: u32 = 64;
/// Cutouts that are no longer shown are kept until all have this many texels. That is 48 MB, with their depths.
const MOST_TEXELS: u64 = 6_000_000;

/// One figure in one pose.
pub(super) struct Cutout {
    figure: Figure,
    /// The texels across its whole sprite.
    side: u32,
    /// The part of the sprite that is kept, in shares of its size. Most of a sprite is clear.
    pub(super) reach: Rect,
    /// Where that part is in the texture.
    pub(super) uv: Rect,
    sheet: Sheet,
    /// The number of the last update that wanted it.
    last_wanted: u64,
}

struct Sheet {
    size: UVec2,
    pixels: GpuFrameBuffer,
}

#[derive(Default)]
pub(super) struct Cutouts {
    drawn: Vec<Cutout>,
    updates: u64,
    models: Vec<(Weak<Model>, GpuModel)>,
}

impl Cutout {
    pub(super) fn texture(&self) -> &GpuTexture {
        &self.sheet.pixels.color_attachments()[0].texture
    }

    fn shows(&self, (figure, side): (&Figure, u32)) -> bool {
        self.side == side.clamp(1, LONGEST_SIDE) && self.figure.pieces() == figure.pieces()
    }
}

impl Cutouts {
    pub(super) fn clear(&mut self) {
        self.drawn.clear();
    }

    /// The cutout of each of `wanted`: a figure, and the texels across its sprite.
    pub(super) fn update(
        &mut self,
        context: &mut SceneRenderPassContext,
        shader: &RenderPassContainer,
        wanted: &[(&Figure, u32)],
    ) -> Result<Vec<&Cutout>, FrameworkError> {
        self.models.retain(|(model, _)| model.strong_count() > 0);
        self.updates += 1;
        // All that are wanted are marked first, or one might be dropped to make room for another.
        for cutout in &mut self.drawn {
            if wanted.iter().any(|&wish| cutout.shows(wish)) {
                cutout.last_wanted = self.updates;
            }
        }
        for &wish in wanted {
            if !self.drawn.iter().any(|cutout| cutout.shows(wish)) {
                let cutout = self.draw(context, shader, wish)?;
                self.drawn.push(cutout);
            }
        }
        let find = |&wish| self.drawn.iter().find(|cutout| cutout.shows(wish));
        Ok(wanted.iter().filter_map(find).collect())
    }

    /// Drops the cutouts that were wanted longest ago until there is room, and returns a sheet of `size`.
    fn make_room(
        &mut self,
        server: &dyn GraphicsServer,
        size: UVec2,
    ) -> Result<Sheet, FrameworkError> {
        self.drawn.sort_by_key(|cutout| Reverse(cutout.last_wanted));
        let texels = |sheet: &Sheet| u64::from(sheet.size.element_product());
        let mut total: u64 = self.drawn.iter().map(|cutout| texels(&cutout.sheet)).sum();
        let mut spare = None;
        while total > MOST_TEXELS
            && let Some(Cutout { sheet, .. }) =
                self.drawn.pop_if(|oldest| oldest.last_wanted < self.updates)
        {
            total -= texels(&sheet);
            if sheet.size == size {
                spare = Some(sheet);
            }
        }
        match spare {
            Some(sheet) => Ok(sheet),
            None => {
                Ok(Sheet { size, pixels: frame_buffer(server, size.as_usizevec2().into(), true)? })
            }
        }
    }

    fn draw(
        &mut self,
        context: &mut SceneRenderPassContext,
        shader: &RenderPassContainer,
        (figure, side): (&Figure, u32),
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
        let sheet = self.make_room(context.server, size)?;

        // The viewport is all that is drawn, of which the sheet catches only the reach.
        let border = (side as f32 * (OVERSCAN - 1.0) / 2.0).round();
        let corner = (-first - border).as_ivec2();
        let width = side as i32 + 2 * border as i32;
        let viewport = Viewport::new(corner.x, corner.y, width, width);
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
            last_wanted: self.updates,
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
