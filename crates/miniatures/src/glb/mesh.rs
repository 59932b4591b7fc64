//! Turns one glTF primitive into a [`Part`].

use super::{ModelError, data::Data};
use crate::{Part, Vertex};
use glam::{Affine2, Mat4, Vec2, Vec3, Vec4};
use gltf::{
    Primitive, Semantic,
    accessor::{
        DataType::{F32, U8, U16, U32},
        Dimensions,
    },
    material::AlphaMode,
    mesh::Mode,
};

/// There is none for points and lines. A skinned mesh follows its `joints` and not its own `placement`.
pub(super) fn part(
    primitive: &Primitive,
    placement: Mat4,
    joints: Option<&[Mat4]>,
    data: &mut Data,
) -> Result<Option<Part>, ModelError> {
    let material = primitive.material();
    let paint = material.pbr_metallic_roughness();
    let picture = paint.base_color_texture();
    let shift = picture.as_ref().and_then(|picture| picture.texture_transform());
    let uv_set = (shift.as_ref().and_then(|shift| shift.tex_coord()))
        .or(picture.as_ref().map(|picture| picture.tex_coord()));
    let uv_set = uv_set.unwrap_or(0);
    let shift = shift.map_or(Affine2::IDENTITY, |shift| {
        Affine2::from_scale_angle_translation(
            shift.scale().into(),
            -shift.rotation(),
            shift.offset().into(),
        )
    });
    let texture = picture.map(|picture| data.texture(&picture.texture().source())).transpose()?;
    check(primitive, uv_set, data)?;

    let reader = primitive.reader(|buffer| data.buffer(&buffer));
    let mut normals = reader.read_normals().into_iter().flatten();
    let mut uvs = reader.read_tex_coords(uv_set).into_iter().flat_map(|all| all.into_f32());
    let mut colours = reader.read_colors(0).into_iter().flat_map(|all| all.into_rgba_f32());
    let bones = reader.read_joints(0).into_iter().flat_map(|all| all.into_u16());
    let mut weights = bones.zip(reader.read_weights(0).into_iter().flat_map(|all| all.into_f32()));
    let vertices: Vec<_> = (reader.read_positions().into_iter().flatten())
        .map(|position| {
            let mut vertex = Vertex {
                position: position.into(),
                normal: normals.next().map_or(Vec3::ZERO, Vec3::from),
                uv: shift.transform_point2(uvs.next().map_or(Vec2::ZERO, Vec2::from)),
                colour: colours.next().map_or(Vec4::ONE, Vec4::from)
                    * Vec4::from(paint.base_color_factor()),
            };
            vertex.transform(joints.zip(weights.next()).map_or(
                placement,
                |(joints, (bones, weights))| {
                    let joint =
                        |bone: u16| joints.get(usize::from(bone)).copied().unwrap_or_default();
                    bones.into_iter().zip(weights).map(|(bone, weight)| joint(bone) * weight).sum()
                },
            ));
            vertex
        })
        .collect();
    let indices: Vec<u32> = match reader.read_indices() {
        Some(indices) => indices.into_u32().collect(),
        None => (0..vertices.len() as u32).collect(),
    };
    if indices.iter().any(|&index| index as usize >= vertices.len())
        || !vertices.iter().all(|vertex| vertex.position.is_finite())
    {
        return Err(ModelError::damaged("a triangle has a corner that is nowhere"));
    }

    let mut triangles = triangles(primitive.mode(), &indices);
    if joints.is_none() && placement.determinant() < 0.0 {
        triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
    }
    let cutoff = match material.alpha_mode() {
        AlphaMode::Opaque => 0.0,
        AlphaMode::Mask => material.alpha_cutoff().unwrap_or(0.5),
        // A miniature is solid, so only what is nearly clear is left out.
        AlphaMode::Blend => 0.2,
    };
    let mut part =
        Part { vertices, triangles, texture, is_two_sided: material.double_sided(), cutoff };
    if primitive.get(&Semantic::Normals).is_none() {
        shade_flat(&mut part);
    }
    Ok((!part.triangles.is_empty()).then_some(part))
}

fn check(primitive: &Primitive, uv_set: u32, data: &Data) -> Result<(), ModelError> {
    use Dimensions::{Scalar, Vec2, Vec3, Vec4};
    data.check(primitive.indices(), &[Scalar], &[U8, U16, U32])?;
    data.check(primitive.get(&Semantic::Positions), &[Vec3], &[F32])?;
    data.check(primitive.get(&Semantic::Normals), &[Vec3], &[F32])?;
    data.check(primitive.get(&Semantic::TexCoords(uv_set)), &[Vec2], &[U8, U16, F32])?;
    data.check(primitive.get(&Semantic::Colors(0)), &[Vec3, Vec4], &[U8, U16, F32])?;
    data.check(primitive.get(&Semantic::Joints(0)), &[Vec4], &[U8, U16])?;
    data.check(primitive.get(&Semantic::Weights(0)), &[Vec4], &[U8, U16, F32])
}

fn triangles(mode: Mode, indices: &[u32]) -> Vec<[u32; 3]> {
    let runs = indices.array_windows().copied();
    match mode {
        Mode::Triangles => indices.as_chunks().0.to_vec(),
        Mode::TriangleStrip => runs
            .enumerate()
            .map(|(i, [a, b, c])| if i % 2 == 0 { [a, b, c] } else { [b, a, c] })
            .collect(),
        Mode::TriangleFan => runs.map(|[_, b, c]| [indices[0], b, c]).collect(),
        _ => Vec::new(),
    }
}

/// Gives each triangle corners of its own, which face the way that it does.
fn shade_flat(part: &mut Part) {
    let mut vertices = Vec::with_capacity(part.triangles.len() * 3);
    for triangle in &mut part.triangles {
        let corners = triangle.map(|index| part.vertices[index as usize]);
        let [a, b, c] = corners.map(|corner| corner.position);
        let normal =
            (b - a).normalize_or_zero().cross((c - a).normalize_or_zero()).normalize_or_zero();
        *triangle = [0, 1, 2].map(|corner| vertices.len() as u32 + corner);
        vertices.extend(corners.map(|corner| Vertex { normal, ..corner }));
    }
    part.vertices = vertices;
}
