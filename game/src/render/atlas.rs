//! Draws 3D miniatures into the cells of one transparent texture.

use super::{geometry::frame_buffer, gpu_model::GpuModel};
use fyrox::{
    core::{color::Color, math::Rect as Viewport},
    graphics::{
        ElementRange, error::FrameworkError, framebuffer::GpuFrameBuffer, gpu_texture::GpuTexture,
        server::GraphicsServer,
    },
    renderer::{
        SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
        make_viewport_matrix,
    },
};
use glam::{Vec2, vec2};
use rushlight_miniatures::{Figure, Model, Pass, studio};
use rushlight_nav::Rect;
use std::sync::{Arc, Weak};

const SPRITE_SIZE: usize = studio::SPRITE_SIZE as usize;
/// The engine has no offscreen multisampling, so figures are drawn this much larger and shrunk.
const OVERSAMPLING: usize = studio::OVERSAMPLING as usize;
/// The atlas keeps to this many pixels a side, which is within every driver's limit.
const LONGEST_SIDE: usize = 4000;
const MOST_DETAIL: usize = 6;

pub(super) struct Atlas {
    /// Where one figure is drawn large, since a frame buffer can only be cleared whole.
    scratch: GpuFrameBuffer,
    sheet: GpuFrameBuffer,
    /// The side of a cell, in pixels.
    side: usize,
    columns: usize,
    cells: Vec<Option<Figure>>,
    models: Vec<(Weak<Model>, GpuModel)>,
}

impl Atlas {
    pub(super) fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let empty = frame_buffer(server, (1, 1), false)?;
        Ok(Self {
            scratch: empty.clone(),
            sheet: empty,
            side: 0,
            columns: 0,
            cells: Vec::new(),
            models: Vec::new(),
        })
    }

    pub(super) fn texture(&self) -> &GpuTexture {
        &self.sheet.color_attachments()[0].texture
    }

    pub(super) fn clear(&mut self) {
        self.cells.fill(None);
    }

    /// Draws those of `figures` that have no cell yet, and returns where each one is. A cell has `detail`
    /// times the pixels of a plain sprite, each way.
    pub(super) fn update(
        &mut self,
        context: &mut SceneRenderPassContext,
        shader: &RenderPassContainer,
        figures: &[&Figure],
        detail: usize,
    ) -> Result<Vec<Rect>, FrameworkError> {
        self.models.retain(|(model, _)| model.strong_count() > 0);
        self.make_room(context.server, figures.len(), detail)?;
        for cell in &mut self.cells {
            if let Some(held) = &*cell
                && !figures.contains(&held)
            {
                *cell = None;
            }
        }
        let mut areas = Vec::new();
        for &figure in figures {
            let mut cell = self.cells.iter().position(|held| held.as_ref() == Some(figure));
            if cell.is_none() {
                cell = self.cells.iter().position(Option::is_none);
                if let Some(cell) = cell {
                    self.draw(context, shader, figure, cell)?;
                }
            }
            areas.push(cell.map(|cell| self.uv(cell)).unwrap_or_default());
        }
        Ok(areas)
    }

    /// Makes room for `count` figures, with less `detail` if so many would not fit otherwise.
    fn make_room(
        &mut self,
        server: &dyn GraphicsServer,
        count: usize,
        detail: usize,
    ) -> Result<(), FrameworkError> {
        let columns = ((count - 1).isqrt() + 1).min(LONGEST_SIDE / SPRITE_SIZE);
        let side =
            SPRITE_SIZE * detail.clamp(1, MOST_DETAIL).min(LONGEST_SIDE / SPRITE_SIZE / columns);
        if side != self.side {
            self.scratch = frame_buffer(server, (side * OVERSAMPLING, side * OVERSAMPLING), true)?;
        }
        if side != self.side || columns > self.columns {
            self.sheet = frame_buffer(server, (columns * side, columns * side), false)?;
            (self.side, self.columns) = (side, columns);
            self.cells = vec![None; columns * columns];
        }
        Ok(())
    }

    /// A cell's texture coordinates, inset by half a texel so that filtering never reaches a
    /// neighbour.
    fn uv(&self, cell: usize) -> Rect {
        let corner = vec2((cell % self.columns) as f32, (cell / self.columns) as f32);
        let columns = self.columns as f32;
        Rect::new(corner / columns, Vec2::splat(1.0 / columns))
            .grown(-0.5 / (columns * self.side as f32))
    }

    fn draw(
        &mut self,
        context: &mut SceneRenderPassContext,
        shader: &RenderPassContainer,
        figure: &Figure,
        cell: usize,
    ) -> Result<(), FrameworkError> {
        let side = (self.side * OVERSAMPLING) as i32;
        let viewport = Viewport::new(0, 0, side, side);
        self.scratch.clear(viewport, Some(Color::from_rgba(0, 0, 0, 0)), Some(1.0), Some(0));
        for pass in Pass::ALL {
            for piece in figure.pieces() {
                let model = self.upload(context.server, &piece.model)?;
                self.models[model].1.draw(context, shader, &self.scratch, viewport, piece, pass)?;
            }
        }
        self.cells[cell] = Some(figure.clone());
        self.shrink_into(context, cell)
    }

    /// At exactly half size, linear filtering averages four samples for each pixel.
    fn shrink_into(
        &self,
        context: &mut SceneRenderPassContext,
        cell: usize,
    ) -> Result<(), FrameworkError> {
        let [x, y, side] =
            [cell % self.columns, cell / self.columns, 1].map(|n| (n * self.side) as i32);
        let viewport = Viewport::new(x, y, side, side);
        let stock = context.renderer_resources;
        let matrix = make_viewport_matrix(viewport);
        let properties = PropertyGroup::from([property("worldViewProjection", &matrix)]);
        let large = (&self.scratch.color_attachments()[0].texture, &stock.linear_clamp_sampler);
        let material = RenderMaterial::from([
            binding("diffuseTexture", large),
            binding("properties", &properties),
        ]);
        let buffers = &mut *context.uniform_buffer_cache;
        (stock.shaders.blit)
            .run_pass(
                1,
                &"Primary".into(),
                &self.sheet,
                &stock.quad,
                viewport,
                &material,
                buffers,
                ElementRange::Full,
                None,
            )
            .map(drop)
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
