//! Draws 3D miniatures into the cells of one transparent texture.

use super::geometry::{frame_buffer, mesh};
use fyrox::{
    core::{
        algebra::Matrix4,
        color::Color,
        math::{Rect as Viewport, TriangleDefinition},
    },
    graphics::{
        CompareFunc, CullFace, DrawParameters, ElementRange,
        buffer::BufferUsage,
        error::FrameworkError,
        framebuffer::GpuFrameBuffer,
        geometry_buffer::GpuGeometryBuffer,
        gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
        server::GraphicsServer,
    },
    renderer::{
        SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
        make_viewport_matrix,
    },
};
use glam::{Mat4, Vec2, Vec3, vec2, vec3};
use rushlight_content::{Model, Part};
use rushlight_nav::Rect;
use std::sync::{Arc, Weak};

/// A miniature's sprite is this many pixels each way.
pub(crate) const SPRITE_SIZE: usize = 160;
/// Where the model's origin falls in its sprite, as a share of the sprite's size.
pub(crate) const FEET: Vec2 = vec2(0.5, 0.757);

/// The engine has no offscreen multisampling, so figures are drawn this much larger and shrunk.
const OVERSAMPLING: usize = 2;
/// 4,000 pixels, within every driver's limit.
const MOST_COLUMNS: usize = 25;

/// Everything that decides how a miniature looks. An equal figure is never drawn twice.
#[derive(Clone, PartialEq)]
pub(crate) struct Figure(pub(crate) Vec<Piece>);

#[derive(Clone)]
pub(crate) struct Piece {
    pub(crate) model: Arc<Model>,
    pub(crate) placement: Mat4,
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.model, &other.model) && self.placement == other.placement
    }
}

struct GpuPart {
    mesh: GpuGeometryBuffer,
    texture: Option<GpuTexture>,
    parameters: DrawParameters,
}

pub(super) struct Atlas {
    shader: RenderPassContainer,
    /// Where one figure is drawn large, since a frame buffer can only be cleared whole.
    easel: GpuFrameBuffer,
    sheet: GpuFrameBuffer,
    columns: usize,
    cells: Vec<Option<Figure>>,
    models: Vec<(Weak<Model>, Vec<GpuPart>)>,
}

impl Atlas {
    pub(super) fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let side = SPRITE_SIZE * OVERSAMPLING;
        Ok(Self {
            shader: RenderPassContainer::from_str(
                server,
                include_str!("../../../assets/shaders/miniature.shader"),
            )?,
            easel: frame_buffer(server, (side, side), true)?,
            sheet: frame_buffer(server, (SPRITE_SIZE, SPRITE_SIZE), false)?,
            columns: 1,
            cells: vec![None],
            models: Vec::new(),
        })
    }

    pub(super) fn texture(&self) -> &GpuTexture {
        &self.sheet.color_attachments()[0].texture
    }

    /// Draws those of `figures` that have no cell yet, and returns where each one is.
    pub(super) fn update(
        &mut self,
        context: &mut SceneRenderPassContext,
        figures: &[&Figure],
    ) -> Result<Vec<Rect>, FrameworkError> {
        self.models.retain(|(model, _)| model.strong_count() > 0);
        self.make_room(context.server, figures.len())?;
        for cell in &mut self.cells {
            cell.take_if(|held| !figures.contains(&&*held));
        }
        let mut areas = Vec::new();
        for &figure in figures {
            let mut cell = self.cells.iter().position(|held| held.as_ref() == Some(figure));
            if cell.is_none() {
                cell = self.cells.iter().position(Option::is_none);
                cell.map_or(Ok(()), |cell| self.draw(context, figure, cell))?;
            }
            areas.push(cell.map(|cell| self.uv(cell)).unwrap_or_default());
        }
        Ok(areas)
    }

    fn make_room(
        &mut self,
        server: &dyn GraphicsServer,
        count: usize,
    ) -> Result<(), FrameworkError> {
        let columns = (count.isqrt() + 1).min(MOST_COLUMNS);
        if count > self.cells.len() && columns > self.columns {
            self.sheet =
                frame_buffer(server, (columns * SPRITE_SIZE, columns * SPRITE_SIZE), false)?;
            (self.columns, self.cells) = (columns, vec![None; columns * columns]);
        }
        Ok(())
    }

    /// Half a texel inside the cell, so that filtering never reaches a neighbour.
    fn uv(&self, cell: usize) -> Rect {
        let corner = vec2((cell % self.columns) as f32, (cell / self.columns) as f32);
        let columns = self.columns as f32;
        Rect::new(corner / columns, Vec2::splat(1.0 / columns))
            .grown(-0.5 / (columns * SPRITE_SIZE as f32))
    }

    fn draw(
        &mut self,
        context: &mut SceneRenderPassContext,
        figure: &Figure,
        cell: usize,
    ) -> Result<(), FrameworkError> {
        let side = (SPRITE_SIZE * OVERSAMPLING) as i32;
        let viewport = Viewport::new(0, 0, side, side);
        self.easel.clear(viewport, Some(Color::from_rgba(0, 0, 0, 0)), Some(1.0), Some(0));
        let camera = Matrix4::from_column_slice(&camera().to_cols_array());
        for piece in &figure.0 {
            let placement = Matrix4::from_column_slice(&piece.placement.to_cols_array());
            let properties = PropertyGroup::from([
                property("placement", &placement),
                property("camera", &camera),
            ]);
            let model = self.upload(context.server, &piece.model)?;
            for GpuPart { mesh, texture, parameters } in &self.models[model].1 {
                let stock = context.renderer_resources;
                let picture =
                    (texture.as_ref().unwrap_or(&stock.white_dummy), &stock.linear_wrap_sampler);
                let material = RenderMaterial::from([
                    binding("picture", picture),
                    binding("properties", &properties),
                ]);
                let buffers = &mut *context.uniform_buffer_cache;
                let _ = (self.shader).run_pass(
                    1,
                    &"Ldr".into(),
                    &self.easel,
                    mesh,
                    viewport,
                    &material,
                    buffers,
                    ElementRange::Full,
                    Some(parameters),
                )?;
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
            [cell % self.columns, cell / self.columns, 1].map(|n| (n * SPRITE_SIZE) as i32);
        let viewport = Viewport::new(x, y, side, side);
        let stock = context.renderer_resources;
        let matrix = make_viewport_matrix(viewport);
        let properties = PropertyGroup::from([property("worldViewProjection", &matrix)]);
        let large = (&self.easel.color_attachments()[0].texture, &stock.linear_clamp_sampler);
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
        let parts = model.parts.iter().map(|part| upload_part(server, part));
        self.models.push((Arc::downgrade(model), parts.collect::<Result<_, _>>()?));
        Ok(self.models.len() - 1)
    }
}

/// Upside down, so that a cell's first row is its top, as in any other texture.
fn camera() -> Mat4 {
    Mat4::from_scale(vec3(1.0, -1.0, 1.0))
        * Mat4::perspective_rh_gl(36f32.to_radians(), 1.0, 0.5, 6.0)
        * Mat4::look_at_rh(vec3(0.0, 1.45, 1.95), vec3(0.0, 0.45, 0.0), Vec3::Y)
}

fn upload_part(server: &dyn GraphicsServer, part: &Part) -> Result<GpuPart, FrameworkError> {
    let floats: Vec<f32> = (part.vertices.iter())
        .flat_map(|vertex| {
            let geometry = vertex.position.to_array().into_iter().chain(vertex.normal.to_array());
            geometry.chain(vertex.uv.to_array()).chain(vertex.colour.to_array())
        })
        .collect();
    let triangles: Vec<_> = part.triangles.iter().copied().map(TriangleDefinition).collect();
    let texture = part.texture.as_ref().map(|texture| {
        server.create_texture(GpuTextureDescriptor {
            name: "Miniature",
            kind: GpuTextureKind::Rectangle {
                width: texture.width as usize,
                height: texture.height as usize,
            },
            pixel_kind: PixelKind::RGBA8,
            data: Some(&texture.rgba),
            ..GpuTextureDescriptor::default()
        })
    });
    Ok(GpuPart {
        mesh: mesh(server, BufferUsage::StaticDraw, &[3, 3, 2, 4], &floats, &triangles)?,
        texture: texture.transpose()?,
        parameters: DrawParameters {
            // The camera is upside down, which swaps front and back.
            cull_face: (!part.is_two_sided).then_some(CullFace::Front),
            depth_test: Some(CompareFunc::Less),
            ..DrawParameters::default()
        },
    })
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
