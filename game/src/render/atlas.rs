//! Draws 3D miniatures into the cells of one transparent texture.

use super::{geometry::frame_buffer, gpu_model::GpuModel};
use fyrox::{
    core::{color::Color, math::Rect as Viewport},
    graphics::{
        DrawParameters, ElementRange, ScissorBox, error::FrameworkError,
        framebuffer::GpuFrameBuffer, gpu_texture::GpuTexture, server::GraphicsServer,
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

/// The engine has no offscreen multisampling, so figures are drawn this much larger and shrunk.
const OVERSAMPLING: usize = studio::OVERSAMPLING as usize;
/// The atlas keeps to this many pixels a side, which is within every driver's limit.
const LONGEST_SIDE: usize = 4000;
/// The side of a cell is a multiple of this, within these bounds.
const SIDE_STEP: usize = 16;
const SMALLEST_CELL: usize = 96;
const LARGEST_CELL: usize = 960;

/// Where a figure is in the atlas.
#[derive(Default)]
pub(super) struct AtlasCell {
    pub(super) uv: Rect,
    /// The part of the cell that it can cover, from 0 to 1. Most of a cell is clear, and need not be drawn.
    pub(super) reach: Rect,
}

pub(super) struct Atlas {
    /// Where one figure is drawn large, since a frame buffer can only be cleared whole.
    scratch: GpuFrameBuffer,
    sheet: GpuFrameBuffer,
    /// The side of a cell, in pixels.
    side: usize,
    columns: usize,
    /// Each figure, and the part of its cell that it can cover.
    cells: Vec<Option<(Figure, Rect)>>,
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

    /// Draws those of `figures` that have no cell yet, and returns where each one is. Most are shown
    /// `shown` pixels wide.
    pub(super) fn update(
        &mut self,
        context: &mut SceneRenderPassContext,
        shader: &RenderPassContainer,
        figures: &[&Figure],
        shown: f32,
    ) -> Result<Vec<AtlasCell>, FrameworkError> {
        self.models.retain(|(model, _)| model.strong_count() > 0);
        self.make_room(context.server, figures.len(), shown)?;
        for cell in &mut self.cells {
            if let Some((held, _)) = &*cell
                && !figures.contains(&held)
            {
                *cell = None;
            }
        }
        let mut areas = Vec::new();
        for &figure in figures {
            let mut cell = self
                .cells
                .iter()
                .position(|held| held.as_ref().is_some_and(|(held, _)| held == figure));
            if cell.is_none() {
                cell = self.cells.iter().position(Option::is_none);
                if let Some(cell) = cell {
                    self.draw(context, shader, figure, cell)?;
                }
            }
            let held = cell.and_then(|cell| {
                Some(AtlasCell { uv: self.uv(cell), reach: self.cells[cell].as_ref()?.1 })
            });
            areas.push(held.unwrap_or_default());
        }
        Ok(areas)
    }

    /// Makes room for `count` figures, with fewer pixels than are `shown` if so many would not fit otherwise.
    fn make_room(
        &mut self,
        server: &dyn GraphicsServer,
        count: usize,
        shown: f32,
    ) -> Result<(), FrameworkError> {
        let columns = ((count - 1).isqrt() + 1).min(LONGEST_SIDE / SMALLEST_CELL);
        let wanted =
            (shown as usize).next_multiple_of(SIDE_STEP).clamp(SMALLEST_CELL, LARGEST_CELL);
        // Cells that are a little too large are kept, or every figure would be drawn again at each step of a zoom.
        let side = if (wanted..=wanted * 5 / 4).contains(&self.side) { self.side } else { wanted };
        let side = side.min(LONGEST_SIDE / columns);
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
        let mut reach = Rect::new(studio::FEET, Vec2::ZERO);
        for piece in figure.pieces() {
            let model = self.upload(context.server, &piece.model)?;
            reach = reach.union(self.models[model].1.reach(piece));
        }
        for pass in Pass::ALL {
            for piece in figure.pieces() {
                let model = self.upload(context.server, &piece.model)?;
                self.models[model].1.draw(context, shader, &self.scratch, viewport, piece, pass)?;
            }
        }
        self.cells[cell] = Some((figure.clone(), reach));
        self.shrink_into(context, cell, reach)
    }

    /// At exactly half size, linear filtering averages four samples for each pixel.
    fn shrink_into(
        &self,
        context: &mut SceneRenderPassContext,
        cell: usize,
        reach: Rect,
    ) -> Result<(), FrameworkError> {
        let [x, y, side] =
            [cell % self.columns, cell / self.columns, 1].map(|n| (n * self.side) as i32);
        let viewport = Viewport::new(x, y, side, side);
        // Only the figure's reach is ever shown, with the texels next to it that filtering reads.
        let Rect { min, max } = reach.grown(2.0 / side as f32);
        let [min, max] = [min, max].map(|share| (share * side as f32).as_ivec2());
        let (width, height) = (max - min).into();
        let parameters = DrawParameters {
            cull_face: None,
            depth_test: None,
            scissor_box: Some(ScissorBox { x: x + min.x, y: y + min.y, width, height }),
            ..DrawParameters::default()
        };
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
                Some(&parameters),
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
