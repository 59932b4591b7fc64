//! Where a model's nodes are, in one pose.

use super::{ModelError, accessor, animation::Animation, file::GltfFile};
use glam::{Mat4, Quat, Vec3};
use gltf::json::{Index, Node, Skin, animation::Property};

/// One node of the file, posed.
pub(super) struct PosedNode {
    pub(super) parent: Option<usize>,
    /// The transform from the node's space to the model's.
    pub(super) placement: Mat4,
    /// How much of each of its mesh's morph targets shows.
    pub(super) weights: Vec<f32>,
}

pub(super) struct Pose {
    /// Every node, in the file's order.
    pub(super) nodes: Vec<PosedNode>,
    /// The nodes of the scene that is shown, parents first.
    pub(super) shown: Vec<usize>,
}

/// A node's transform relative to its parent. Its parts are kept apart, since a matrix with a scale
/// of zero would lose the rotation.
struct LocalTransform {
    matrix: Option<Mat4>,
    scale: Vec3,
    rotation: Quat,
    translation: Vec3,
    weights: Vec<f32>,
}

impl Pose {
    /// The pose `seconds` into an animation or, with none, the one at rest.
    pub(super) fn new(
        file: &GltfFile,
        animation: Option<&Animation>,
        seconds: f32,
    ) -> Result<Self, ModelError> {
        let nodes = &file.root.nodes;
        let mut locals: Vec<_> =
            nodes.iter().map(|node| LocalTransform::at_rest(file, node)).collect();
        if let Some(animation) = animation {
            apply(animation, seconds, &mut locals);
        }
        let mut placed: Vec<_> = locals.into_iter().map(LocalTransform::into_posed).collect();
        for (parent, node) in nodes.iter().enumerate() {
            for &child in node.children.iter().flatten() {
                file.get(child)?;
                if placed[child.value()].parent.is_some() {
                    return Err(ModelError::damaged("a node has two parents"));
                }
                placed[child.value()].parent = Some(parent);
            }
        }
        // Every node is placed, since a skin's joints need not be in the scene.
        let roots = (0..nodes.len()).filter(|&index| placed[index].parent.is_none());
        let all = with_descendants(nodes, roots.collect());
        for &index in &all {
            if let Some(parent) = placed[index].parent {
                placed[index].placement = placed[parent].placement * placed[index].placement;
            }
        }
        let default = file.root.scene.map(|scene| file.get(scene)).transpose()?;
        let mut scenes = default.into_iter().chain(&file.root.scenes);
        let shown = match scenes.find(|scene| !scene.nodes.is_empty()) {
            Some(scene) => {
                for &node in &scene.nodes {
                    file.get(node)?;
                }
                with_descendants(nodes, scene.nodes.iter().map(Index::value).collect())
            }
            None => all,
        };
        Ok(Self { nodes: placed, shown })
    }

    /// The skinning matrix of each joint of `skin`.
    pub(super) fn joints(&self, file: &GltfFile, skin: &Skin) -> Result<Vec<Mat4>, ModelError> {
        let inverse_binds =
            skin.inverse_bind_matrices.map(|list| accessor::read(file, list, &[16])).transpose()?;
        file.spend((skin.joints.len() * size_of::<Mat4>()) as u64)?;
        let joint = |(index, &node): (usize, &Index<Node>)| {
            file.get(node)?;
            let identity = Mat4::IDENTITY.to_cols_array();
            let inverse_bind =
                inverse_binds.as_ref().map_or(identity, |rows| rows.row(index, identity));
            Ok(self.nodes[node.value()].placement * Mat4::from_cols_array(&inverse_bind))
        };
        skin.joints.iter().enumerate().map(joint).collect()
    }
}

impl LocalTransform {
    fn at_rest(file: &GltfFile, node: &Node) -> Self {
        let mesh = node.mesh.and_then(|mesh| file.root.get(mesh));
        let weights = node.weights.as_ref().or(mesh.and_then(|mesh| mesh.weights.as_ref()));
        Self {
            matrix: node.matrix.as_ref().map(Mat4::from_cols_array),
            scale: node.scale.map_or(Vec3::ONE, Vec3::from),
            rotation: Quat::from_array(node.rotation.unwrap_or_default().0),
            translation: node.translation.map_or(Vec3::ZERO, Vec3::from),
            weights: weights.into_iter().flatten().take(MOST_MORPHS).copied().collect(),
        }
    }

    /// The node as a `PosedNode` whose placement is still relative to its parent.
    fn into_posed(self) -> PosedNode {
        // A rotation that is stored as small whole numbers is only roughly of unit length.
        let rotation = Quat::from_vec4(glam::Vec4::from(self.rotation).normalize_or(glam::Vec4::W));
        let composed =
            Mat4::from_scale_rotation_translation(self.scale, rotation, self.translation);
        PosedNode {
            parent: None,
            placement: self.matrix.unwrap_or(composed),
            weights: self.weights,
        }
    }
}

/// Far more morph targets than any face has.
const MOST_MORPHS: usize = 1024;

/// `pending` and all nodes under them, each once and after its parent.
fn with_descendants(nodes: &[Node], mut pending: Vec<usize>) -> Vec<usize> {
    let mut is_visited = vec![false; nodes.len()];
    let mut order = Vec::new();
    while let Some(index) = pending.pop() {
        if !is_visited[index] {
            is_visited[index] = true;
            order.push(index);
            pending.extend(nodes[index].children.iter().flatten().map(Index::value));
        }
    }
    order
}

fn apply(animation: &Animation, seconds: f32, locals: &mut [LocalTransform]) {
    for channel in &animation.channels {
        let Some(local) = locals.get_mut(channel.node) else { continue };
        if let Some(matrix) = local.matrix.take() {
            (local.scale, local.rotation, local.translation) =
                matrix.to_scale_rotation_translation();
        }
        let vector = |otherwise: Vec3| channel.vector(seconds, otherwise.extend(0.0)).truncate();
        match channel.property {
            Property::Translation => local.translation = vector(local.translation),
            Property::Scale => local.scale = vector(local.scale),
            Property::Rotation => {
                local.rotation = Quat::from_vec4(channel.vector(seconds, local.rotation.into()))
            }
            Property::MorphTargetWeights => local.weights = channel.weights(seconds, MOST_MORPHS),
        }
    }
}
