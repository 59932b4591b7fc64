//! Where a model's nodes are, in the pose that it holds.

use super::{ModelError, data::Data};
use glam::{Mat4, Quat, Vec3};
use gltf::{
    Animation, Document, Node, Skin,
    accessor::{DataType::F32, Dimensions},
    animation::{Interpolation, util::ReadOutputs},
    json::{animation::Property, validation::Checked},
};
use std::collections::BTreeMap;

pub(super) struct Placed<'a> {
    pub(super) node: Node<'a>,
    /// An index into the same list, and always an earlier one.
    pub(super) parent: Option<usize>,
    pub(super) placement: Mat4,
}

/// Every node of the scene, parents first.
pub(super) fn place<'a>(
    document: &'a Document,
    data: &Data,
    pose: Option<&str>,
) -> Result<Vec<Placed<'a>>, ModelError> {
    let mut local: Vec<_> =
        document.nodes().map(|node| Mat4::from_cols_array_2d(&node.transform().matrix())).collect();
    let is_wanted = |name: &str| name.eq_ignore_ascii_case(pose.unwrap_or("idle"));
    match (document.animations().find(|animation| animation.name().is_some_and(is_wanted)), pose) {
        (Some(animation), _) => hold_first_frame(document, &animation, data, &mut local)?,
        (None, Some(pose)) => {
            let known: Vec<_> =
                document.animations().filter_map(|animation| animation.name()).collect();
            return Err(ModelError::no_such("animation", pose, &known));
        }
        (None, None) => {}
    }

    let scene = document.default_scene().or_else(|| document.scenes().next());
    let mut pending: Vec<_> =
        scene.iter().flat_map(|scene| scene.nodes()).map(|node| (node, None)).collect();
    let (mut placed, mut seen) = (Vec::<Placed>::new(), vec![false; local.len()]);
    while let Some((node, parent)) = pending.pop() {
        if std::mem::replace(&mut seen[node.index()], true) {
            return Err(ModelError::damaged("a node has two parents"));
        }
        let above = parent.map_or(Mat4::IDENTITY, |parent: usize| placed[parent].placement);
        pending.extend(node.children().map(|child| (child, Some(placed.len()))));
        placed.push(Placed { placement: above * local[node.index()], node, parent });
    }
    Ok(placed)
}

/// What each joint of `skin` does to the vertices that follow it.
pub(super) fn joints(skin: &Skin, placed: &[Placed], data: &Data) -> Result<Vec<Mat4>, ModelError> {
    data.check(skin.inverse_bind_matrices(), &[Dimensions::Mat4], &[F32])?;
    let reader = skin.reader(|buffer| data.buffer(&buffer));
    let mut unbinds = reader.read_inverse_bind_matrices().into_iter().flatten();
    let placements: BTreeMap<_, _> =
        placed.iter().map(|placed| (placed.node.index(), placed.placement)).collect();
    let joint = |node: Node| {
        let unbind =
            unbinds.next().map_or(Mat4::IDENTITY, |matrix| Mat4::from_cols_array_2d(&matrix));
        placements.get(&node.index()).copied().unwrap_or_default() * unbind
    };
    Ok(skin.joints().map(joint).collect())
}

fn hold_first_frame(
    document: &Document,
    animation: &Animation,
    data: &Data,
    local: &mut [Mat4],
) -> Result<(), ModelError> {
    // The library does not validate a channel's target.
    let targets = document.as_json().animations[animation.index()]
        .channels
        .iter()
        .map(|channel| &channel.target);
    for (channel, target) in animation.channels().zip(targets) {
        let shape = match target.path {
            Checked::Valid(Property::Translation | Property::Scale) => Dimensions::Vec3,
            Checked::Valid(Property::Rotation) => Dimensions::Vec4,
            _ => continue,
        };
        let Some(matrix) = local.get_mut(target.node.value()) else { continue };
        data.check(Some(channel.sampler().output()), &[shape], &[F32])?;
        // A spline lists a tangent before each value.
        let first = usize::from(channel.sampler().interpolation() == Interpolation::CubicSpline);
        let (mut scale, mut turn, mut shift) = matrix.to_scale_rotation_translation();
        match channel.reader(|buffer| data.buffer(&buffer)).read_outputs() {
            Some(ReadOutputs::Translations(mut all)) => {
                shift = all.nth(first).map_or(shift, Vec3::from)
            }
            Some(ReadOutputs::Scales(mut all)) => scale = all.nth(first).map_or(scale, Vec3::from),
            Some(ReadOutputs::Rotations(all)) => {
                turn = all.into_f32().nth(first).map_or(turn, Quat::from_array)
            }
            _ => {}
        }
        *matrix = Mat4::from_scale_rotation_translation(scale, turn, shift);
    }
    Ok(())
}
