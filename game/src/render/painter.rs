//! Sends a picture to the GPU, with one draw call for each change of fill.

use super::{
    Fill, Picture, REMEMBERED, Shader,
    cutouts::Cutouts,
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
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
    },
    resource::texture::{TextureMagnificationFilter, TextureResource},
};
use glam::{Vec2, vec2};
use rushlight_miniatures::studio;
use rushlight_nav::Rect;

/// Texels of a ground tile in one map pixel.
const GROUND_DETAIL: f32 = 1.5;

/// Below this many screen pixels for each map pixel, textures shimmer without their mipmaps.
const FAR_ZOOM: f32 = 0.7;

type Binding = (GpuTexture, GpuSampler);

pub(crate) struct Painter {
    pub(super) shaders: Shaders,
    mesh: GpuGeometryBuffer,
    pub(super) cutouts: Cutouts,
    /// What [`Fill::Backdrop`] shows.
    pub(super) backdrop: Option<GpuTexture>,
    inset: GpuFrameBuffer,
    shadow: GpuTexture,
}

impl Painter {
    pub(crate) fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        Ok(Self {
            shaders: Shaders::new(server)?,
            mesh: mesh(server, BufferUsage::DynamicDraw, &[2, 2, 4], &[], &[])?,
            cutouts: Cutouts::default(),
            backdrop: None,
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
        let screen = Screen::new(map_to_screen, viewport);
        let figures = self.show_figures(context, picture, screen)?;
        self.mesh.set_buffer_data_of_type(0, &picture.vertices);
        self.mesh.set_triangles(&picture.triangles);
        let is_far = screen.zoom() < FAR_ZOOM;
        let stock = context.renderer_resources;
        let clamp = &stock.linear_clamp_sampler;
        let white = (stock.white_dummy.clone(), stock.nearest_clamp_sampler.clone());
        for (fill, triangles) in &picture.batches {
            let mut bind = |texture, sampler, is_far| bind(context, texture, sampler, is_far);
            let own = |texture: &GpuTexture| Some((texture.clone(), clamp.clone()));
            let mut mask = None;
            let first = match fill {
                Fill::Plain | Fill::Veil(None) => Some(white.clone()),
                Fill::Shadow => own(&self.shadow),
                Fill::Figure(index) => own(&figures[*index]),
                Fill::Inset => own(&self.inset.color_attachments()[0].texture),
                Fill::Sprite(texture) => bind(texture, clamp, is_far),
                Fill::Veil(Some(fog)) => bind(fog, clamp, false),
                Fill::Backdrop => {
                    self.backdrop.clone().zip(Some(stock.nearest_wrap_sampler.clone()))
                }
                Fill::Ground { tile, mask: outline } => {
                    mask = bind(outline, clamp, false);
                    let wrap = &stock.linear_wrap_sampler;
                    tile.as_ref().and_then(|tile| bind(tile, wrap, is_far)).or(Some(white.clone()))
                }
            };
            // A texture that is still loading, or failed to, draws nothing.
            let Some(first) = first else { continue };
            let mask = mask.as_ref().unwrap_or(&white);
            let tile_size = size_of_texture(&first.0) / GROUND_DETAIL;
            let is_premultiplied = matches!(fill, Fill::Figure(_));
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
            let (shader, parameters) = self.shader_for(fill);
            let _ = shader.run_pass(
                1,
                &"Ldr".into(),
                target,
                &self.mesh,
                viewport,
                &material,
                buffers,
                range,
                Some(&parameters),
            )?;
        }
        Ok(())
    }

    /// The shader that draws `fill`, and how it is blended with what is there.
    fn shader_for(&self, fill: &Fill) -> (&RenderPassContainer, DrawParameters) {
        let over = BlendFunc::new(BlendFactor::One, BlendFactor::OneMinusSrcAlpha);
        let multiply = BlendFunc::new(BlendFactor::DstColor, BlendFactor::Zero);
        let (shader, blend) = match fill {
            Fill::Backdrop => (&self.shaders.backdrop, None),
            Fill::Veil(_) => (&self.shaders[Shader::Fog], Some(multiply)),
            Fill::Ground { .. } => (&self.shaders[Shader::Ground], Some(over)),
            Fill::Plain | Fill::Shadow | Fill::Sprite(_) | Fill::Figure(_) | Fill::Inset => {
                (&self.shaders[Shader::Sprite], Some(over))
            }
        };
        let parameters = DrawParameters {
            cull_face: None,
            depth_write: false,
            depth_test: None,
            blend: blend.map(|func| BlendParameters { func, ..BlendParameters::default() }),
            ..DrawParameters::default()
        };
        (shader, parameters)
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

    /// Points each miniature's quad at its cutout, and returns their textures.
    fn show_figures(
        &mut self,
        context: &mut SceneRenderPassContext,
        picture: &mut Picture,
        screen: Screen,
    ) -> Result<Vec<GpuTexture>, FrameworkError> {
        // The ground and the inset are painted between frames of the same figures, whose cutouts must stay.
        if picture.figures.is_empty() {
            return Ok(Vec::new());
        }
        let texel = 1.0 / (screen.zoom() * studio::OVERSAMPLING as f32);
        let mut wanted = Vec::new();
        for (figure, first) in &picture.figures {
            let width = picture.vertices[first + 1][0] - picture.vertices[*first][0];
            wanted.push((figure, (width / texel).round() as u32));
        }
        let cutouts = self.cutouts.update(context, &self.shaders[Shader::Miniature], &wanted)?;
        for (index, (figure, first)) in picture.figures.iter().enumerate() {
            let quad = &mut picture.vertices[*first..][..4];
            let corner = screen.on_half_pixel(Vec2::from_slice(&quad[0]));
            let side = wanted[index].1 as f32 * texel;
            let shares =
                cutouts[index].reach.corners().map(|share| figure.hop().transform_point2(share));
            for ((vertex, share), uv) in
                quad.iter_mut().zip(shares).zip(cutouts[index].uv.corners())
            {
                (corner + share * side).write_to_slice(vertex);
                uv.write_to_slice(&mut vertex[2..]);
            }
        }
        Ok(cutouts.iter().map(|cutout| cutout.texture().clone()).collect())
    }
}

/// Where the map lies on the screen's pixels.
#[derive(Clone, Copy)]
struct Screen {
    /// The screen's pixels for each map pixel. It is negative along an axis that runs the other way.
    scale: Vec2,
    /// The pixel that the map's origin falls on.
    origin: Vec2,
}

impl Screen {
    fn new(map_to_screen: &Matrix4<f32>, viewport: Viewport<i32>) -> Self {
        let half = vec2(viewport.w() as f32, viewport.h() as f32) / 2.0;
        Self {
            scale: vec2(map_to_screen[(0, 0)], map_to_screen[(1, 1)]) * half,
            origin: vec2(map_to_screen[(0, 3)], map_to_screen[(1, 3)]) * half + half,
        }
    }

    fn zoom(self) -> f32 {
        self.scale.x.abs()
    }

    /// The nearest point of the map that falls on a whole or a half pixel each way.
    fn on_half_pixel(self, point: Vec2) -> Vec2 {
        let pixel = point * self.scale + self.origin;
        point + ((pixel * 2.0).round() / 2.0 - pixel) / self.scale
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
