//! Where a model's nodes are, in the pose that it holds.

use super::{ModelError, accessor, file::GltfFile};
use glam::{Mat4, Quat, Vec3};
use gltf::json::{
    Animation, Index, Node, Skin,
    animation::{Interpolation, Property},
    validation::Checked::Valid,
};

/// One node of the file, posed.
pub(super) struct PosedNode {
    pub(super) parent: Option<usize>,
    /// The transform from the node's space to the model's.
    pub(super) placement: Mat4,
    /// How much of each of its mesh's morph targets shows.
    pub(super) weights: Vec<f32>,
}

pub(super) struct RestPose {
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

impl RestPose {
    /// The first frame of the animation called `wanted`, or else of one that idles, or else the rest pose.
    pub(super) fn new(file: &GltfFile, wanted: Option<&str>) -> Result<Self, ModelError> {
        let nodes = &file.root.nodes;
        let mut locals: Vec<_> =
            nodes.iter().map(|node| LocalTransform::at_rest(file, node)).collect();
        if let Some(animation) = choose_animation(&file.root.animations, wanted)? {
            apply_first_frame(file, animation, &mut locals)?;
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

/// Finds the animation called `wanted`, or else an idle one. Exporters decorate a clip's name, as
/// in `Armature|Idle`, `Man_Idle` or `IdleLoop`.
fn choose_animation<'a>(
    animations: &'a [Animation],
    wanted: Option<&str>,
) -> Result<Option<&'a Animation>, ModelError> {
    let named =
        || animations.iter().filter_map(|animation| Some((animation.name.as_deref()?, animation)));
    let word = wanted.unwrap_or("idle").to_lowercase();
    let rank = |name: &str| {
        let name = name.to_lowercase();
        let is_whole_part = name.split('|').any(|part| part == word);
        let is_within = wanted.is_none() && name.contains(&word);
        // Prefer an exact match, then the shortest name: `Idle_A` before `Sit_Floor_Idle`.
        if is_whole_part || is_within { Some((!is_whole_part, name.len())) } else { None }
    };
    let ranked = named().filter_map(|(name, animation)| Some((rank(name)?, animation)));
    match (ranked.min_by_key(|(rank, _)| *rank), wanted) {
        (None, Some(wanted)) => Err(ModelError::no_such(
            "animation",
            wanted,
            &Vec::from_iter(named().map(|(name, _)| name)),
        )),
        (best, _) => Ok(best.map(|(_, animation)| animation)),
    }
}

fn apply_first_frame(
    file: &GltfFile,
    animation: &Animation,
    locals: &mut [LocalTransform],
) -> Result<(), ModelError> {
    for channel in &animation.channels {
        let (Some(local), Some(sampler), Valid(property)) = (
            locals.get_mut(channel.target.node.value()),
            animation.samplers.get(channel.sampler.value()),
            channel.target.path,
        ) else {
            continue;
        };
        let values = accessor::read(file, sampler.output, &[1, 3, 4])?;
        // A spline has a tangent on each side of every value.
        let (first, values_per_key) = if sampler.interpolation == Valid(Interpolation::CubicSpline)
        {
            (1, 3)
        } else {
            (0, 1)
        };
        if let Some(matrix) = local.matrix.take() {
            (local.scale, local.rotation, local.translation) =
                matrix.to_scale_rotation_translation();
        }
        match property {
            Property::Translation => {
                local.translation = values.row(first, local.translation.into()).into()
            }
            Property::Scale => local.scale = values.row(first, local.scale.into()).into(),
            Property::Rotation => {
                local.rotation = Quat::from_array(values.row(first, local.rotation.into()))
            }
            Property::MorphTargetWeights => {
                let keys = (file.get(sampler.input)?.count.0 as usize).max(1);
                let targets = values.len() / keys / values_per_key;
                let weights =
                    values.numbers().iter().skip(first * targets).take(targets.min(MOST_MORPHS));
                local.weights = weights.map(|&weight| weight as f32).collect();
            }
        }
    }
    Ok(())
}
