//! Turns one glTF primitive into a [`Part`].

use super::{
    ModelError,
    accessor::{self, Rows},
    file::GltfFile,
    material::{self, Mapping, Material},
    pose::PosedNode,
};
use crate::{Part, Vertex, error::MAX_VERTICES};
use glam::{Mat4, Vec2, Vec3, Vec4};
use gltf::json::{
    mesh::{Mode, Primitive, Semantic},
    validation::Checked::Valid,
};

/// A closed mesh has about two triangles for each vertex.
const MAX_INDICES: u64 = 6 * MAX_VERTICES as u64;

/// Returns `None` if the primitive has no triangle to show. A skinned mesh follows its `joints`,
/// not its node.
pub(super) fn part(
    file: &GltfFile,
    primitive: &Primitive,
    node: &PosedNode,
    joints: Option<&[Mat4]>,
) -> Result<Option<Part>, ModelError> {
    let Some(&positions) = primitive.attributes.get(&Valid(Semantic::Positions)) else {
        return Ok(None);
    };
    let count = file.get(positions)?.count.0;
    let index_count =
        primitive.indices.map_or(Ok(count), |list| file.get(list).map(|list| list.count.0))?;
    if count > MAX_VERTICES as u64 || index_count > MAX_INDICES {
        return Err(ModelError::TooLarge);
    }
    let mesh = Mesh { file, primitive, count: count as usize };
    let mut triangles = mesh.triangles()?;
    if triangles.is_empty() {
        return Ok(None);
    }
    let material = material::read(file, primitive.material)?;
    let mut vertices = mesh.vertices(&material)?;
    mesh.morph(&mut vertices, &node.weights)?;
    let placements = mesh.placements(node.placement, joints)?;
    for (vertex, &placement) in vertices.iter_mut().zip(&placements) {
        vertex.transform(placement);
    }
    // A mirroring transform reverses a triangle's winding, so swap it back.
    for corners in &mut triangles {
        if placements[corners[0] as usize].determinant() < 0.0 {
            corners.swap(1, 2);
        }
    }
    // A part is hidden by scaling it to nothing, and must not count toward the model's size.
    let position = |index: u32| vertices[index as usize].position;
    triangles.retain(|&[a, b, c]| position(a) != position(b) || position(a) != position(c));

    let mut part = Part { vertices, triangles, paint: material.paint };
    if primitive.attributes.contains_key(&Valid(Semantic::Normals)) {
        drop_unused_vertices(&mut part);
    } else {
        shade_flat(&mut part);
    }
    if !part.vertices.iter().all(|vertex| vertex.position.is_finite()) {
        return Err(ModelError::damaged("a triangle has a corner that is nowhere"));
    }
    Ok(if part.triangles.is_empty() { None } else { Some(part) })
}

struct Mesh<'a> {
    file: &'a GltfFile<'a>,
    primitive: &'a Primitive,
    /// How many vertices it has.
    count: usize,
}

impl Mesh<'_> {
    fn attribute(&self, semantic: Semantic, widths: &[usize]) -> Result<Option<Rows>, ModelError> {
        let list = self.primitive.attributes.get(&Valid(semantic));
        list.map(|&list| accessor::read(self.file, list, widths)).transpose()
    }

    fn triangles(&self) -> Result<Vec<[u32; 3]>, ModelError> {
        let indices: Vec<u32> = match self.primitive.indices {
            Some(list) => {
                let rows = accessor::read(self.file, list, &[1])?;
                rows.numbers().iter().map(|&index| index as u32).collect()
            }
            None => (0..self.count as u32).collect(),
        };
        if indices.iter().any(|&index| index as usize >= self.count) {
            return Err(ModelError::damaged("a triangle has a corner that is nowhere"));
        }
        self.file.spend((self.count * size_of::<Vertex>()) as u64)?;
        let runs = indices.array_windows().copied();
        Ok(match self.primitive.mode {
            Valid(Mode::Triangles) => indices.as_chunks().0.to_vec(),
            Valid(Mode::TriangleStrip) => runs
                .enumerate()
                .map(|(i, [a, b, c])| if i % 2 == 0 { [a, b, c] } else { [b, a, c] })
                .collect(),
            Valid(Mode::TriangleFan) => runs.map(|[_, b, c]| [indices[0], b, c]).collect(),
            _ => Vec::new(),
        })
    }

    fn vertices(&self, material: &Material) -> Result<Vec<Vertex>, ModelError> {
        let positions = self.attribute(Semantic::Positions, &[3])?;
        let normals = self.attribute(Semantic::Normals, &[3])?;
        let colours = self.attribute(Semantic::Colors(0), &[3, 4])?;
        let uvs = self.attribute(Semantic::TexCoords(material.mapping.set), &[2])?;
        let glow_uvs = self.attribute(Semantic::TexCoords(material.glow_mapping.set), &[2])?;
        let vertex = |index| {
            let uv = |rows, mapping: Mapping| {
                mapping.transform.transform_point2(Vec2::from(row(rows, index, [0.0; 2])))
            };
            Vertex {
                position: row(&positions, index, [0.0; 3]).into(),
                normal: row(&normals, index, [0.0; 3]).into(),
                uv: uv(&uvs, material.mapping),
                glow_uv: uv(&glow_uvs, material.glow_mapping),
                colour: Vec4::from(row(&colours, index, [1.0; 4])) * material.colour,
            }
        };
        Ok((0..self.count).map(vertex).collect())
    }

    fn morph(&self, vertices: &mut [Vertex], weights: &[f32]) -> Result<(), ModelError> {
        let targets = self.primitive.targets.iter().flatten().zip(weights);
        for (target, &weight) in targets.filter(|(_, weight)| **weight != 0.0) {
            let read = |list: Option<_>| {
                list.map(|list| accessor::read(self.file, list, &[3])).transpose()
            };
            let position_deltas = read(target.positions)?;
            let normal_deltas = read(target.normals)?;
            self.file.spend(vertices.len() as u64)?;
            for (index, vertex) in vertices.iter_mut().enumerate() {
                vertex.position += Vec3::from(row(&position_deltas, index, [0.0; 3])) * weight;
                vertex.normal += Vec3::from(row(&normal_deltas, index, [0.0; 3])) * weight;
            }
        }
        Ok(())
    }

    /// Each vertex's transform into the model's space: the weighted mean of its joints, or else
    /// `own`.
    fn placements(&self, own: Mat4, joints: Option<&[Mat4]>) -> Result<Vec<Mat4>, ModelError> {
        let Some(joints) = joints else { return Ok(vec![own; self.count]) };
        let mut sums = vec![(Mat4::ZERO, 0.0); self.count];
        // Each set gives a vertex four more joints.
        for set in 0.. {
            let indices = self.attribute(Semantic::Joints(set), &[4])?;
            let weights = self.attribute(Semantic::Weights(set), &[4])?;
            let (Some(indices), Some(weights)) = (indices, weights) else { break };
            for (vertex, (sum, total)) in sums.iter_mut().enumerate() {
                for (joint, weight) in
                    indices.row(vertex, [0.0; 4]).into_iter().zip(weights.row(vertex, [0.0; 4]))
                {
                    *sum += joints.get(joint as usize).copied().unwrap_or_default() * weight;
                    *total += weight;
                }
            }
        }
        Ok(sums
            .into_iter()
            .map(|(sum, total)| if total > 0.0 { sum / total } else { own })
            .collect())
    }
}

fn row<const WIDTH: usize>(
    rows: &Option<Rows>,
    index: usize,
    default: [f32; WIDTH],
) -> [f32; WIDTH] {
    rows.as_ref().map_or(default, |rows| rows.row(index, default))
}

/// Several primitives may share one list of vertices, each using only some.
fn drop_unused_vertices(part: &mut Part) {
    let mut new_indices = vec![None; part.vertices.len()];
    let mut used = Vec::new();
    for index in part.triangles.as_flattened_mut() {
        let old = *index as usize;
        *index = *new_indices[old].get_or_insert_with(|| {
            used.push(part.vertices[old]);
            used.len() as u32 - 1
        });
    }
    part.vertices = used;
}

/// Gives each triangle vertices of its own, with the triangle's normal.
fn shade_flat(part: &mut Part) {
    let mut vertices = Vec::with_capacity(part.triangles.len() * 3);
    for triangle in &mut part.triangles {
        let corners = triangle.map(|index| part.vertices[index as usize]);
        let [a, b, c] = corners.map(|corner| corner.position);
        let normal =
            (b - a).normalize_or_zero().cross((c - a).normalize_or_zero()).normalize_or(Vec3::Y);
        *triangle = [0, 1, 2].map(|corner| vertices.len() as u32 + corner);
        vertices.extend(corners.map(|corner| Vertex { normal, ..corner }));
    }
    part.vertices = vertices;
}
