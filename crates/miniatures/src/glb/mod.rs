//! Reads a glTF 2.0 file, binary or text, into a [`Model`].
//!
//! The engine's importer drops vertex colours and parts with no material, and miniatures are drawn
//! outside its pipeline anyway.

mod accessor;
mod file;
mod left_out;
mod material;
mod mesh;
mod pose;

use crate::{Model, ModelError, error::MAX_VERTICES};
use file::GltfFile;
pub(crate) use file::MAX_BYTES;
use glam::Vec3;
use gltf::json::{Node, Root};
use pose::RestPose;
use rushlight_content::{ModelStyle, Socket};
use std::path::Path;

/// Reads a model, without the parts that `style` hides or that are called `also_hidden`. Linked
/// files are looked for in `folder`.
pub(crate) fn parse(
    bytes: &[u8],
    folder: &Path,
    style: &ModelStyle,
    also_hidden: Option<&str>,
) -> Result<Model, ModelError> {
    let file = GltfFile::open(bytes, folder)?;
    let pose = RestPose::new(&file, style.pose.as_deref())?;
    let nodes = &file.root.nodes;
    check_hidden_names(&file.root, &pose, &style.hide)?;

    let animations = file.root.animations.iter().filter_map(|clip| clip.name.clone()).collect();
    let mut model = Model { left_out: left_out::list(&file.root), animations, ..Model::default() };
    let mut is_hidden = vec![false; nodes.len()];
    let mut vertices = 0;
    for &index in &pose.shown {
        let node = &nodes[index];
        let placed = &pose.nodes[index];
        let is_named = |name: &str| {
            style.hide.iter().any(|hidden| hidden == name) || Some(name) == also_hidden
        };
        is_hidden[index] = placed.parent.is_some_and(|parent| is_hidden[parent])
            || names(&file.root, node).any(is_named);
        let socket = node.name.as_ref().and_then(|name| name.strip_prefix("socket-"));
        if let Some(slot) = Socket::ALL.into_iter().find(|slot| Some(slot.name()) == socket) {
            model.sockets.insert(slot, placed.placement.transform_point3(Vec3::ZERO));
        }
        if is_hidden[index] {
            continue;
        }
        let Some(mesh) = node.mesh else { continue };
        let joints = node.skin.map(|skin| pose.joints(&file, file.get(skin)?)).transpose()?;
        for primitive in &file.get(mesh)?.primitives {
            // Even an empty primitive counts as work, since many nodes can share many primitives.
            file.spend(WORK_FOR_A_PRIMITIVE)?;
            if let Some(part) = mesh::part(&file, primitive, placed, joints.as_deref())? {
                vertices += part.vertices.len().max(part.triangles.len() / 2);
                model.add(part);
            }
            if vertices > MAX_VERTICES {
                return Err(ModelError::TooLarge);
            }
        }
    }
    model.linked_files = file.into_linked_files();
    let (min, max) = model.bounds();
    match (max - min).max_element() {
        size if model.parts.is_empty() || size == 0.0 => Err(ModelError::Empty),
        size if size.is_normal() => Ok(model),
        _ => Err(ModelError::damaged("its size is not a number")),
    }
}

/// The work charged for each primitive, in bytes. It allows about 65,000 primitives.
const WORK_FOR_A_PRIMITIVE: u64 = 32 << 10;

/// The names by which a part can be hidden: its node's and its mesh's.
fn names<'a>(root: &'a Root, node: &'a Node) -> impl Iterator<Item = &'a str> {
    let mesh = node.mesh.and_then(|mesh| root.get(mesh));
    node.name.as_deref().into_iter().chain(mesh.and_then(|mesh| mesh.name.as_deref()))
}

fn check_hidden_names(root: &Root, pose: &RestPose, hidden: &[String]) -> Result<(), ModelError> {
    let shown = || pose.shown.iter().map(|&index| &root.nodes[index]);
    let is_known =
        |wanted: &str| shown().flat_map(|node| names(root, node)).any(|name| name == wanted);
    let Some(unknown) = hidden.iter().find(|name| !is_known(name)) else { return Ok(()) };
    let parts: Vec<_> = shown().filter_map(|node| node.mesh.and(node.name.as_deref())).collect();
    Err(ModelError::no_such("part", unknown, &parts))
}
