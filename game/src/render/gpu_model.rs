//! One miniature's model on the GPU, and drawing it.

use super::geometry::mesh;
use fyrox::{
    core::{
        algebra::{Matrix4, Vector3},
        math::{Rect as Viewport, TriangleDefinition},
    },
    graphics::{
        BlendFactor, BlendFunc, BlendParameters, CompareFunc, CullFace, DrawParameters,
        ElementRange,
        buffer::BufferUsage,
        error::FrameworkError,
        framebuffer::GpuFrameBuffer,
        geometry_buffer::GpuGeometryBuffer,
        gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
        sampler::{
            GpuSampler, GpuSamplerDescriptor, MagnificationFilter, MinificationFilter, WrapMode,
        },
        server::GraphicsServer,
    },
    renderer::{
        SceneRenderPassContext,
        cache::shader::{PropertyGroup, RenderMaterial, RenderPassContainer, binding, property},
    },
};
use glam::{BVec3, Mat4, Vec2, Vec3};
use rushlight_miniatures::{Alpha, FigurePart, Model, Paint, Part, Pass, Texture, Wrap, studio};
use rushlight_nav::Rect;
use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

/// A figure may reach out of its sprite, as one that has fallen does. What is drawn is this many times as wide.
pub(super) const OVERSCAN: f32 = 2.0;
/// Room round a figure for its smoothed edge, in clip space.
const MARGIN: f32 = 0.025;
/// For a model with more vertices, measuring each pose closely would cost more than it saves.
const MOST_MEASURED: usize = 4096;

/// The GPU buffers of each of a model's parts, in the model's order.
pub(super) struct GpuModel {
    parts: Vec<GpuPart>,
    /// Points that the whole model lies among.
    outline: Vec<Vec3>,
}

struct GpuPart {
    mesh: GpuGeometryBuffer,
    picture: Option<(GpuTexture, GpuSampler)>,
    glow_picture: Option<(GpuTexture, GpuSampler)>,
}

impl GpuModel {
    pub(super) fn new(server: &dyn GraphicsServer, model: &Model) -> Result<Self, FrameworkError> {
        // Many parts may show one picture.
        let mut pictures = HashMap::new();
        let mut upload = |texture: &Texture| -> Result<_, FrameworkError> {
            let picture = match pictures.entry(Arc::as_ptr(&texture.levels)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(upload_picture(server, texture)?),
            };
            Ok((picture.clone(), sampler(server, texture)?))
        };
        let mut parts = Vec::new();
        for part in &model.parts {
            parts.push(GpuPart {
                mesh: upload_mesh(server, part)?,
                picture: part.paint.texture.as_ref().map(&mut upload).transpose()?,
                glow_picture: part.paint.glow_texture.as_ref().map(&mut upload).transpose()?,
            });
        }
        Ok(Self { parts, outline: outline(model) })
    }

    /// The part of its picture that `piece`, which has this model, can cover. Its sprite is from 0 to 1.
    pub(super) fn reach(&self, piece: &FigurePart) -> Rect {
        let to_clip_space = studio::camera() * piece.placement;
        let shown =
            self.outline.iter().map(|&point| to_clip_space.project_point3(point).truncate());
        let Rect { min, max } = Rect::around(shown).unwrap_or_default().grown(MARGIN);
        let [min, max] = [min, max]
            .map(|corner| corner.clamp(Vec2::splat(-OVERSCAN), Vec2::splat(OVERSCAN)) / 2.0 + 0.5);
        Rect { min, max }
    }

    /// Draws what `piece`, which has this model, shows in `pass`.
    pub(super) fn draw(
        &self,
        context: &mut SceneRenderPassContext,
        shader: &RenderPassContainer,
        target: &GpuFrameBuffer,
        viewport: Viewport<i32>,
        piece: &FigurePart,
        pass: Pass,
    ) -> Result<(), FrameworkError> {
        let camera =
            matrix(Mat4::from_scale(Vec3::splat(1.0 / OVERSCAN).with_z(1.0)) * studio::camera());
        let placement = matrix(piece.placement);
        let is_translucent = pass == Pass::Translucent;
        for (part, Part { paint, .. }) in self.parts.iter().zip(&piece.model.parts) {
            let Some(alphas) = paint.alpha.drawn_in(pass) else { continue };
            let is_lit = paint.is_lit && !piece.glows;
            let ambient = vector(if is_lit { studio::AMBIENT * piece.tint } else { piece.tint });
            let [(to_sun, sun), (to_fill, fill)] = studio::LIGHTS.map(|(way, colour)| {
                (vector(way), vector(if is_lit { colour * piece.tint } else { Vec3::ZERO }))
            });
            let glow = vector(paint.glow);
            let properties = PropertyGroup::from([
                property("placement", &placement),
                property("camera", &camera),
                property("ambient", &ambient),
                property("toSun", &to_sun),
                property("sun", &sun),
                property("toFill", &to_fill),
                property("fill", &fill),
                property("glow", &glow),
                property("cutoff", &alphas.start),
                property("ceiling", &alphas.end),
                property("isTranslucent", &is_translucent),
            ]);
            let stock = context.renderer_resources;
            let [picture, glow_picture] =
                [&part.picture, &part.glow_picture].map(|picture| match picture {
                    Some((texture, sampler)) => (texture, sampler),
                    None => (&stock.white_dummy, &stock.linear_wrap_sampler),
                });
            let material = RenderMaterial::from([
                binding("picture", picture),
                binding("glowPicture", glow_picture),
                binding("properties", &properties),
            ]);
            let is_plain = paint.alpha == Alpha::Opaque
                && !paint.is_two_sided
                && paint.texture.is_none()
                && paint.glow == Vec3::ZERO
                && shader.get(&"Plain".into()).is_ok();
            let _ = shader.run_pass(
                1,
                &if is_plain { "Plain" } else { "Ldr" }.into(),
                target,
                &part.mesh,
                viewport,
                &material,
                context.uniform_buffer_cache,
                ElementRange::Full,
                Some(&parameters(paint, pass)),
            )?;
        }
        Ok(())
    }
}

/// The vertices of a small model, or the corners of the box round a large one.
fn outline(model: &Model) -> Vec<Vec3> {
    let vertices = || model.parts.iter().flat_map(|part| &part.vertices);
    if vertices().count() <= MOST_MEASURED {
        return vertices().map(|vertex| vertex.position).collect();
    }
    let (min, max) = model.bounds();
    let corner =
        |bits| Vec3::select(BVec3::new(bits & 1 > 0, bits & 2 > 0, bits & 4 > 0), max, min);
    (0..8).map(corner).collect()
}

fn parameters(paint: &Paint, pass: Pass) -> DrawParameters {
    let over = BlendParameters {
        func: BlendFunc::new(BlendFactor::One, BlendFactor::OneMinusSrcAlpha),
        ..BlendParameters::default()
    };
    DrawParameters {
        // The camera is upside down, which swaps front and back.
        cull_face: if paint.is_two_sided { None } else { Some(CullFace::Front) },
        depth_test: Some(CompareFunc::Less),
        depth_write: pass == Pass::Solid,
        blend: if pass == Pass::Translucent { Some(over) } else { None },
        ..DrawParameters::default()
    }
}

fn upload_mesh(
    server: &dyn GraphicsServer,
    part: &Part,
) -> Result<GpuGeometryBuffer, FrameworkError> {
    let mut floats = Vec::new();
    for vertex in &part.vertices {
        floats.extend(vertex.position.to_array());
        floats.extend(vertex.normal.to_array());
        floats.extend(vertex.uv.to_array());
        floats.extend(vertex.colour.to_array());
        floats.extend(vertex.glow_uv.to_array());
    }
    let triangles: Vec<_> = part.triangles.iter().copied().map(TriangleDefinition).collect();
    mesh(server, BufferUsage::StaticDraw, &[3, 3, 2, 4, 2], &floats, &triangles)
}

fn upload_picture(
    server: &dyn GraphicsServer,
    texture: &Texture,
) -> Result<GpuTexture, FrameworkError> {
    let levels = &texture.levels;
    let bytes = levels.iter().map(|level| level.as_raw().as_slice()).collect::<Vec<_>>().concat();
    server.create_texture(GpuTextureDescriptor {
        name: "Miniature",
        kind: GpuTextureKind::Rectangle {
            width: levels[0].width() as usize,
            height: levels[0].height() as usize,
        },
        pixel_kind: PixelKind::RGBA8,
        mip_count: levels.len(),
        data: Some(&bytes),
        base_level: 0,
        max_level: levels.len() - 1,
    })
}

fn sampler(server: &dyn GraphicsServer, texture: &Texture) -> Result<GpuSampler, FrameworkError> {
    let [s_wrap_mode, t_wrap_mode] = texture.wrap.map(|wrap| match wrap {
        Wrap::Repeat => WrapMode::Repeat,
        Wrap::Mirror => WrapMode::MirroredRepeat,
        Wrap::Clamp => WrapMode::ClampToEdge,
    });
    let (min_filter, mag_filter) = if texture.is_smooth {
        (MinificationFilter::LinearMipMapLinear, MagnificationFilter::Linear)
    } else {
        (MinificationFilter::NearestMipMapLinear, MagnificationFilter::Nearest)
    };
    server.create_sampler(GpuSamplerDescriptor {
        min_filter,
        mag_filter,
        s_wrap_mode,
        t_wrap_mode,
        ..GpuSamplerDescriptor::default()
    })
}

fn matrix(matrix: Mat4) -> Matrix4<f32> {
    Matrix4::from_column_slice(&matrix.to_cols_array())
}

fn vector(vector: Vec3) -> Vector3<f32> {
    vector.to_array().into()
}
