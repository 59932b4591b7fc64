//! Reads a glTF 2.0 file, binary or text, into a [`Model`].
//!
//! The engine's importer drops vertex colours and parts with no material, and miniatures are drawn
//! outside its pipeline anyway.

mod accessor;
mod animation;
mod file;
mod left_out;
mod material;
mod mesh;
mod pose;

use crate::{Model, ModelError, clips::Clip, error::MAX_VERTICES, model::Poses, studio::to_linear};
use animation::Animation;
use file::GltfFile;
pub(crate) use file::MAX_BYTES;
use gltf::json::{Node, Root, mesh::Primitive};
use pose::Pose;
use rushlight_content::{Colour, ModelStyle, Socket};
use std::{path::Path, sync::Arc};

const POSES_A_SECOND: f32 = 24.0;
const MOST_POSES: usize = 36;
/// The poses of one animation have at most this many vertices in all. A large model gets fewer poses.
const MOST_POSED_VERTICES: usize = 400_000;

/// How one reading of a model differs from the others.
#[derive(Clone, Copy, Default)]
pub(crate) struct Variation<'a> {
    /// A part to leave out, besides those that its style hides.
    pub(crate) also_hidden: Option<&'a str>,
    /// A new colour for each of these nodes, meshes or materials.
    pub(crate) colours: &'a [(String, Colour)],
    /// Whether to pose its animations.
    pub(crate) is_animated: bool,
}

/// Reads a model. Linked files are looked for in `folder`.
pub(crate) fn parse(
    bytes: &[u8],
    folder: &Path,
    style: &ModelStyle,
    variation: Variation,
) -> Result<Model, ModelError> {
    let file = GltfFile::open(bytes, folder)?;
    let find = |clip: Clip, wanted| animation::find(&file.root.animations, clip, wanted);
    let held = find(Clip::Idle, style.pose.as_deref().or(style.clips.idle.as_deref()))?;
    let held = held.map(|animation| Animation::read(&file, animation)).transpose()?;
    let pose = Pose::new(&file, held.as_ref(), 0.0)?;
    check_names(&file.root, &pose, style, variation)?;
    let mut model = posed(&file, &pose, style, variation)?;
    let (min, max) = model.bounds();
    match (max - min).max_element() {
        size if model.parts.is_empty() || size == 0.0 => return Err(ModelError::Empty),
        size if !size.is_normal() => return Err(ModelError::damaged("its size is not a number")),
        _ => {}
    }
    let vertices: usize = model.parts.iter().map(|part| part.vertices.len()).sum();
    for clip in Clip::ALL {
        let found = find(clip, clip.named_in(&style.clips))?;
        // A model that is given a pose to hold does not idle out of it.
        let is_held = clip == Clip::Idle && style.pose.is_some() && style.clips.idle.is_none();
        if let Some(found) = found.filter(|_| variation.is_animated && !is_held) {
            let most = MOST_POSES.min(MOST_POSED_VERTICES / vertices);
            // A broken animation, or one that is too much work, leaves the figure moving as a still one does.
            let poses = Animation::read(&file, found)
                .and_then(|read| poses(&file, &read, most, style, variation));
            model.clips.extend(
                poses.ok().filter(|poses| poses.models.len() > 1).map(|poses| (clip, poses)),
            );
        }
    }
    model.left_out = left_out::list(&file.root);
    model.animations = file.root.animations.iter().filter_map(|clip| clip.name.clone()).collect();
    model.linked_files = file.into_linked_files();
    Ok(model)
}

/// At most `most` poses, spread over `animation`.
fn poses(
    file: &GltfFile,
    animation: &Animation,
    most: usize,
    style: &ModelStyle,
    variation: Variation,
) -> Result<Poses, ModelError> {
    let seconds = animation.seconds();
    let count = ((seconds * POSES_A_SECOND).ceil() as usize).saturating_add(1).min(most);
    let mut models = Vec::new();
    for index in 0..count {
        let pose =
            Pose::new(file, Some(animation), seconds * index as f32 / (count - 1).max(1) as f32)?;
        models.push(Arc::new(posed(file, &pose, style, variation)?));
    }
    Ok(Poses { seconds, models })
}

/// What the bone of this name holds, if it is a hand as the usual rigs name them.
fn held_in(bone: &str) -> Option<Socket> {
    let letters = bone.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let ends_in = |endings: [&str; 2]| endings.iter().any(|ending| letters.ends_with(ending));
    if ends_in(["righthand", "handr"]) {
        Some(Socket::Weapon)
    } else if ends_in(["lefthand", "handl"]) {
        Some(Socket::Shield)
    } else {
        None
    }
}

/// The model's triangles and sockets in one pose.
fn posed(
    file: &GltfFile,
    pose: &Pose,
    style: &ModelStyle,
    variation: Variation,
) -> Result<Model, ModelError> {
    let nodes = &file.root.nodes;
    let mut model = Model::default();
    let mut is_hidden = vec![false; nodes.len()];
    let mut vertices = 0;
    for &index in &pose.shown {
        let node = &nodes[index];
        let placed = &pose.nodes[index];
        let is_named = |name: &str| {
            style.hide.iter().any(|hidden| hidden == name) || Some(name) == variation.also_hidden
        };
        is_hidden[index] = placed.parent.is_some_and(|parent| is_hidden[parent])
            || names(&file.root, node).any(is_named);
        let socket = node.name.as_ref().and_then(|name| name.strip_prefix("socket-"));
        if let Some(slot) = Socket::ALL.into_iter().find(|slot| Some(slot.name()) == socket) {
            model.place_socket(slot, placed.placement);
        } else if let Some(slot) = node.name.as_deref().and_then(held_in)
            && !model.sockets.contains_key(&slot)
        {
            model.place_socket(slot, placed.placement);
        }
        if is_hidden[index] {
            continue;
        }
        let Some(mesh) = node.mesh else { continue };
        let joints = node.skin.map(|skin| pose.joints(file, file.get(skin)?)).transpose()?;
        for primitive in &file.get(mesh)?.primitives {
            // Even an empty primitive counts as work, since many nodes can share many primitives.
            file.spend(WORK_FOR_A_PRIMITIVE)?;
            if let Some(mut part) = mesh::part(file, primitive, placed, joints.as_deref())? {
                let colour_of =
                    |name: &str| variation.colours.iter().find(|(part, _)| part == name);
                if let Some((_, colour)) =
                    paint_names(&file.root, node, primitive).find_map(colour_of)
                {
                    for vertex in &mut part.vertices {
                        vertex.colour = to_linear(colour.0).extend(vertex.colour.w);
                    }
                }
                vertices += part.vertices.len().max(part.triangles.len() / 2);
                model.add(part);
            }
            if vertices > MAX_VERTICES {
                return Err(ModelError::TooLarge);
            }
        }
    }
    Ok(model)
}

/// The work charged for each primitive, in bytes. It allows about 65,000 primitives.
const WORK_FOR_A_PRIMITIVE: u64 = 32 << 10;

/// The names by which a part can be hidden: its node's and its mesh's.
fn names<'a>(root: &'a Root, node: &'a Node) -> impl Iterator<Item = &'a str> {
    let mesh = node.mesh.and_then(|mesh| root.get(mesh));
    node.name.as_deref().into_iter().chain(mesh.and_then(|mesh| mesh.name.as_deref()))
}

/// The names by which a part can be recoloured: those that hide it, and its material's.
fn paint_names<'a>(
    root: &'a Root,
    node: &'a Node,
    primitive: &Primitive,
) -> impl Iterator<Item = &'a str> {
    let material = primitive.material.and_then(|material| root.get(material));
    material.and_then(|material| material.name.as_deref()).into_iter().chain(names(root, node))
}

/// Fails if a part that is to be hidden or recoloured is not there.
fn check_names(
    root: &Root,
    pose: &Pose,
    style: &ModelStyle,
    variation: Variation,
) -> Result<(), ModelError> {
    let shown = || pose.shown.iter().map(|&index| &root.nodes[index]);
    let is_part =
        |wanted: &str| shown().flat_map(|node| names(root, node)).any(|name| name == wanted);
    let is_material =
        |wanted: &str| root.materials.iter().any(|own| own.name.as_deref() == Some(wanted));
    let recoloured =
        variation.colours.iter().map(|(name, _)| name).filter(|name| !is_material(name));
    let Some(unknown) = style.hide.iter().chain(recoloured).find(|name| !is_part(name)) else {
        return Ok(());
    };
    let parts: Vec<_> = shown().filter_map(|node| node.mesh.and(node.name.as_deref())).collect();
    Err(ModelError::no_such("part", unknown, &parts))
}
