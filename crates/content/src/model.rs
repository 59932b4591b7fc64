//! Reads a `.glb` file into plain coloured triangles.
//!
//! The engine's importer drops vertex colours and parts with no material, and miniatures are drawn
//! outside its pipeline anyway.

use crate::files::text::read_bytes;
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};
use gltf::{Gltf, Primitive, buffer, image::Format, mesh::Mode};
use std::{io, path::Path, sync::Arc};

const MAX_MODEL_BYTES: u64 = 64 << 20;

/// A figure that stands on the origin, y up, facing +z.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// One for each material.
    pub parts: Vec<Part>,
}

/// Triangles that share a texture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// The corners, placed in the model's space.
    pub vertices: Vec<Vertex>,
    /// Indices into `vertices`.
    pub triangles: Vec<[u32; 3]>,
    /// Multiplies the vertices' colours.
    pub texture: Option<Arc<Texture>>,
    /// Whether triangles show from behind too.
    pub is_two_sided: bool,
}

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vertex {
    /// Where it is.
    pub position: Vec3,
    /// Zero where the file has no normals, which asks for flat shading.
    pub normal: Vec3,
    /// Where it is on the texture.
    pub uv: Vec2,
    /// Linear RGBA, with the material's colour multiplied in.
    pub colour: Vec4,
}

/// A picture as sRGB bytes with alpha, row by row from the top.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Texture {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes a pixel.
    pub rgba: Vec<u8>,
}

/// Why a model cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// The file could not be read.
    #[error("cannot read the model: {0}")]
    Io(#[from] io::Error),
    /// The file is not glTF, or is damaged.
    #[error("the model is damaged or not a .glb file: {0}")]
    Damaged(String),
    /// The file is sound but shows nothing.
    #[error("the model has no triangles")]
    Empty,
}

impl From<gltf::Error> for ModelError {
    fn from(error: gltf::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl Model {
    /// Reads the file at `path`, and any textures beside it.
    pub fn read(path: &Path) -> Result<Self, ModelError> {
        Self::parse(&read_bytes(path, MAX_MODEL_BYTES)?, path.parent())
    }

    /// Reads a file's bytes. Textures that are not inside it are looked for in `folder`.
    pub fn parse(bytes: &[u8], folder: Option<&Path>) -> Result<Self, ModelError> {
        let Gltf { document, blob } = Gltf::from_slice(bytes)?;
        let buffers = gltf::import_buffers(&document, folder, blob)?;
        let images = gltf::import_images(&document, folder, &buffers)?;
        let textures: Vec<_> = images.into_iter().map(to_rgba).map(Arc::new).collect();

        let scene = document.default_scene().or_else(|| document.scenes().next());
        let roots = scene.into_iter().flat_map(|scene| scene.nodes());
        let mut pending: Vec<_> = roots.map(|node| (node, Mat4::IDENTITY)).collect();
        let mut seen = vec![false; document.nodes().len()];
        let mut parts = Vec::new();
        while let Some((node, parent)) = pending.pop() {
            if std::mem::replace(&mut seen[node.index()], true) {
                return Err(ModelError::Damaged("a node has two parents".to_owned()));
            }
            let placement = parent * Mat4::from_cols_array_2d(&node.transform().matrix());
            let primitives = node.mesh().into_iter().flat_map(|mesh| mesh.primitives());
            parts.extend(
                primitives.filter_map(|primitive| part(&primitive, placement, &buffers, &textures)),
            );
            pending.extend(node.children().map(|child| (child, placement)));
        }
        if parts.is_empty() {
            return Err(ModelError::Empty);
        }
        Ok(Self { parts })
    }
}

fn part(
    primitive: &Primitive,
    placement: Mat4,
    buffers: &[buffer::Data],
    textures: &[Arc<Texture>],
) -> Option<Part> {
    let reader = primitive.reader(|buffer| buffers.get(buffer.index()).map(|data| &data[..]));
    let paint = primitive.material().pbr_metallic_roughness();
    let picture = paint.base_color_texture();
    let turn = Mat3::from_mat4(placement).inverse().transpose();
    let mut normals = reader.read_normals().into_iter().flatten();
    let uv_set = picture.as_ref().map_or(0, |picture| picture.tex_coord());
    let mut uvs = reader.read_tex_coords(uv_set).into_iter().flat_map(|uvs| uvs.into_f32());
    let mut colours = reader.read_colors(0).into_iter().flat_map(|colours| colours.into_rgba_f32());
    let vertices: Vec<_> = (reader.read_positions()?)
        .map(|position| Vertex {
            position: placement.transform_point3(position.into()),
            normal: (turn * normals.next().map_or(Vec3::ZERO, Vec3::from)).normalize_or_zero(),
            uv: uvs.next().map_or(Vec2::ZERO, Vec2::from),
            colour: colours.next().map_or(Vec4::ONE, Vec4::from)
                * Vec4::from(paint.base_color_factor()),
        })
        .collect();
    let indices: Vec<u32> = match reader.read_indices() {
        Some(indices) => indices.into_u32().collect(),
        None => (0..vertices.len() as u32).collect(),
    };
    let mut triangles = indices.as_chunks().0.to_vec();
    triangles.retain(|corners| corners.iter().all(|&index| (index as usize) < vertices.len()));
    if placement.determinant() < 0.0 {
        triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
    }
    (primitive.mode() == Mode::Triangles && !triangles.is_empty()).then(|| Part {
        vertices,
        triangles,
        is_two_sided: primitive.material().double_sided(),
        texture: picture
            .and_then(|picture| textures.get(picture.texture().source().index()).cloned()),
    })
}

fn to_rgba(image: gltf::image::Data) -> Texture {
    let (channels, bytes_each) = match image.format {
        Format::R8 => (1, 1),
        Format::R8G8 => (2, 1),
        Format::R8G8B8 => (3, 1),
        Format::R8G8B8A8 => (4, 1),
        Format::R16 => (1, 2),
        Format::R16G16 => (2, 2),
        Format::R16G16B16 => (3, 2),
        _ => (4, 2),
    };
    let pixel = |bytes: &[u8]| {
        let channel = |index: usize| bytes[(index + 1) * bytes_each - 1];
        let alpha = if channels % 2 == 0 { channel(channels - 1) } else { u8::MAX };
        match channels {
            1 | 2 => [channel(0), channel(0), channel(0), alpha],
            _ => [channel(0), channel(1), channel(2), alpha],
        }
    };
    Texture {
        width: image.width,
        height: image.height,
        rgba: image.pixels.chunks_exact(channels * bytes_each).flat_map(pixel).collect(),
    }
}
