//! Sends a picture to the GPU, with one draw call for each change of fill.

use super::{
    Build, Fill, Picture, REMEMBERED, Shader,
    atlas::Atlas,
    geometry::{frame_buffer, mesh},
    shaders::Shaders,
};
use fyrox::{
    core::{
        algebra::{Matrix4, Vector2},
        color::Color,
        math::Rect as Viewport,
    },
    graphics::{
        BlendFactor, BlendFunc, BlendParameters, DrawParameters, ElementRange,
        buffer::BufferUsage,
        error::FrameworkError,
        framebuffer::GpuFrameBuffer,
        geometry_buffer::GpuGeometryBuffer,
        gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
        sampler::GpuSampler,
        server::GraphicsServer,
    },
    renderer::{
        SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, binding, property},
    },
    resource::texture::{TextureMagnificationFilter, TextureResource},
};
use glam::{Vec2, vec2};
use rushlight_nav::Rect;

/// Texels of a ground tile in one map pixel.
const GROUND_DETAIL: f32 = 1.5;

/// Below this many screen pixels for each map pixel, textures shimmer without their mipmaps.
const FAR_ZOOM: f32 = 0.7;

type Binding = (GpuTexture, GpuSampler);

pub(crate) struct Painter {
    pub(super) shaders: Shaders,
    mesh: GpuGeometryBuffer,
    /// One for each build of figure.
    pub(super) atlases: [Atlas; 2],
    inset: GpuFrameBuffer,
    shadow: GpuTexture,
}

impl Painter {
    pub(crate) fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Ok(Self {
            shaders: Shaders::new(server)?,
            mesh: mesh(server, BufferUsage::DynamicDraw, &[2, 2, 4], &[], &[])?,
            atlases: [Atlas::new(server)?, Atlas::new(server)?],
            inset: frame_buffer(server, (1, 1), false)?,
            shadow: shadow_texture(server)?,
        })
    }

    pub(crate) fn paint(
        &mut self,
        context: &mut SceneRenderPassContext,
        picture: &mut Picture,
        target: &GpuFrameBuffer,
        viewport: Viewport<i32>,
        map_to_screen: &Matrix4<f32>,
    ) -> Result<(), FrameworkError> {
        if let Some((mut inset, area, side)) = picture.inset.take() {
            self.paint_inset(context, &mut inset, area, side)?;
        }
        let zoom = map_to_screen[(0, 0)].abs() * viewport.w() as f32 / 2.0;
        for build in [Build::Usual, Build::Huge] {
            self.show_figures(context, picture, build, zoom)?;
        }
        self.mesh.set_buffer_data_of_type(0, &picture.vertices);
        self.mesh.set_triangles(&picture.triangles);
        let blending = |source, target| DrawParameters {
            cull_face: None,
            depth_write: false,
            depth_test: None,
            blend: Some(BlendParameters {
                func: BlendFunc::new(source, target),
                ..BlendParameters::default()
            }),
            ..DrawParameters::default()
        };
        let over = blending(BlendFactor::One, BlendFactor::OneMinusSrcAlpha);
        let multiply = blending(BlendFactor::DstColor, BlendFactor::Zero);
        let is_far = zoom < FAR_ZOOM;
        let stock = context.renderer_resources;
        let clamp = &stock.linear_clamp_sampler;
        let wrap = &stock.linear_wrap_sampler;
        let white = (stock.white_dummy.clone(), stock.nearest_clamp_sampler.clone());
        for (fill, triangles) in &picture.batches {
            let mut bind = |texture, sampler, is_far| bind(context, texture, sampler, is_far);
            let (shader, first, mask) = match fill {
                Fill::Plain => (Shader::Sprite, Some(white.clone()), None),
                Fill::Shadow => (Shader::Sprite, Some((self.shadow.clone(), clamp.clone())), None),
                Fill::Atlas(build) => (
                    Shader::Sprite,
                    Some((self.atlases[*build as usize].texture().clone(), clamp.clone())),
                    None,
                ),
                Fill::Sprite(texture) => (Shader::Sprite, bind(texture, clamp, is_far), None),
                Fill::Inset => (
                    Shader::Sprite,
                    Some((self.inset.color_attachments()[0].texture.clone(), clamp.clone())),
                    None,
                ),
                Fill::Veil(None) => (Shader::Fog, Some(white.clone()), None),
                Fill::Veil(Some(fog)) => (Shader::Fog, bind(fog, clamp, false), None),
                Fill::Ground { tile, mask } => {
                    let tile = tile.as_ref().and_then(|tile| bind(tile, wrap, is_far));
                    (Shader::Ground, tile.or(Some(white.clone())), bind(mask, clamp, false))
                }
            };
            // A texture that is still loading, or failed to, draws nothing.
            let Some(first) = first else { continue };
            let mask = mask.as_ref().unwrap_or(&white);
            let tile_size = size_of_texture(&first.0) / GROUND_DETAIL;
            let is_premultiplied = matches!(fill, Fill::Atlas(_));
            let properties = PropertyGroup::from([
                property("mapToScreen", map_to_screen),
                property("isPremultiplied", &is_premultiplied),
                property("tileSize", &tile_size),
                property("remembered", &REMEMBERED),
            ]);
            let material = RenderMaterial::from([
                binding("picture", (&first.0, &first.1)),
                binding("mask", (&mask.0, &mask.1)),
                binding("properties", &properties),
            ]);
            let range = ElementRange::Specific { offset: triangles.start, count: triangles.len() };
            let buffers = &mut *context.uniform_buffer_cache;
            let _ = self.shaders[shader].run_pass(
                1,
                &"Ldr".into(),
                target,
                &self.mesh,
                viewport,
                &material,
                buffers,
                range,
                Some(if matches!(fill, Fill::Veil(_)) { &multiply } else { &over }),
            )?;
        }
        Ok(())
    }

    fn paint_inset(
        &mut self,
        context: &mut SceneRenderPassContext,
        picture: &mut Picture,
        Rect { min, max }: Rect,
        side: usize,
    ) -> Result<(), FrameworkError> {
        self.inset = frame_buffer(context.server, (side, side), false)?;
        let target = self.inset.clone();
        let viewport = Viewport::new(0, 0, side as i32, side as i32);
        target.clear(viewport, Some(Color::BLACK), None, None);
        // Upside down, so that its first row is its top, as in any other texture.
        let map_to_screen = Matrix4::new_orthographic(min.x, max.x, min.y, max.y, -1.0, 1.0);
        self.paint(context, picture, &target, viewport, &map_to_screen)
    }

    /// Renders the miniatures of one build into their atlas, and points each one's quad at its cell. `zoom` is
    /// the screen's pixels for each map pixel.
    fn show_figures(
        &mut self,
        context: &mut SceneRenderPassContext,
        picture: &mut Picture,
        build: Build,
        zoom: f32,
    ) -> Result<(), FrameworkError> {
        let of_build = || picture.figures.iter().filter(|(_, own, _)| *own == build);
        let figures = Vec::from_iter(of_build().map(|(figure, ..)| figure));
        if figures.is_empty() {
            return Ok(());
        }
        let width = |&(.., first): &(_, _, usize)| {
            picture.vertices[first + 1][0] - picture.vertices[first][0]
        };
        let mut widths = Vec::from_iter(of_build().map(width));
        widths.sort_by(f32::total_cmp);
        let shown = widths[widths.len() / 2] * zoom;
        let cells = self.atlases[build as usize].update(
            context,
            &self.shaders[Shader::Miniature],
            &figures,
            shown,
        )?;
        for (&(.., first), cell) in of_build().zip(cells) {
            let quad = &mut picture.vertices[first..first + 4];
            let area = Rect { min: Vec2::from_slice(&quad[0]), max: Vec2::from_slice(&quad[2]) };
            for (vertex, share) in quad.iter_mut().zip(cell.reach.corners()) {
                (area.min + area.size() * share).write_to_slice(vertex);
                (cell.uv.min + cell.uv.size() * share).write_to_slice(&mut vertex[2..]);
            }
        }
        Ok(())
    }
}

/// A texture's own filtering is anisotropic by default, which software rendering pays dearly for,
/// so it is used only where it shows: from afar, and for pixel art.
fn bind(
    context: &mut SceneRenderPassContext,
    texture: &TextureResource,
    bilinear: &GpuSampler,
    is_far: bool,
) -> Option<Binding> {
    let is_pixel_art =
        texture.state().data_ref()?.magnification_filter() == TextureMagnificationFilter::Nearest;
    let cached = context.texture_cache.get(context.server, context.resource_manager, texture)?;
    let sampler = if is_far || is_pixel_art { &cached.gpu_sampler } else { bilinear };
    Some((cached.gpu_texture.clone(), sampler.clone()))
}

fn shadow_texture(server: &dyn GraphicsServer) -> Result<GpuTexture, FrameworkError> {
    const SIDE: usize = 64;
    /// The share of the radius over which it fades.
    const FADE: f32 = 0.45;
    let texel = |index: usize| {
        let middle = vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5;
        let out = (middle / SIDE as f32 * 2.0 - 1.0).length();
        [255, 255, 255, (((1.0 - out) / FADE).clamp(0.0, 1.0) * 255.0) as u8]
    };
    server.create_texture(GpuTextureDescriptor {
        name: "Shadow",
        kind: GpuTextureKind::Rectangle { width: SIDE, height: SIDE },
        pixel_kind: PixelKind::RGBA8,
        data: Some(&Vec::from_iter((0..SIDE * SIDE).flat_map(texel))),
        ..GpuTextureDescriptor::default()
    })
}

fn size_of_texture(texture: &GpuTexture) -> Vector2<f32> {
    match texture.kind() {
        GpuTextureKind::Rectangle { width, height } => Vector2::new(width as f32, height as f32),
        _ => Vector2::repeat(1.0),
    }
}
