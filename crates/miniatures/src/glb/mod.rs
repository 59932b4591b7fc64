//! Reads a `.glb` file into a [`Model`].
//!
//! The engine's importer drops vertex colours and parts with no material, and miniatures are drawn
//! outside its pipeline anyway.

mod data;
mod mesh;
mod skeleton;

use crate::{Model, ModelError, error::MAX_VERTICES};
use data::Data;
use glam::Vec3;
use gltf::{Document, Gltf};
use rushlight_content::{ModelStyle, Slot};
use std::path::Path;

/// The largest model or texture file.
pub(crate) const MAX_BYTES: u64 = 64 << 20;
const SUPPORTED_EXTENSIONS: [&str; 1] = ["KHR_texture_transform"];

/// Leaves out what `style` hides, and any part called `also_hidden`. Other files are looked for in `folder`.
pub(crate) fn parse(
    bytes: &[u8],
    folder: &Path,
    style: &ModelStyle,
    also_hidden: Option<&str>,
) -> Result<Model, ModelError> {
    let (document, blob) = open(bytes)?;
    let mut data = Data::new(&document, folder, blob)?;
    let placed = skeleton::place(&document, &data, style.pose.as_deref())?;
    let names = |node: &gltf::Node<'_>| {
        [
            node.name(),
            node.mesh().and_then(|mesh| document.as_json().meshes[mesh.index()].name.as_deref()),
        ]
        .map(|name| name.map(str::to_owned))
    };
    let known: Vec<_> = placed.iter().flat_map(|placed| names(&placed.node)).flatten().collect();
    if let Some(unknown) = style.hide.iter().find(|name| !known.contains(name)) {
        let shown: Vec<_> =
            placed.iter().filter_map(|placed| placed.node.mesh().and(placed.node.name())).collect();
        return Err(ModelError::no_such("part", unknown, &shown));
    }

    let (mut model, mut vertices) = (Model::default(), 0);
    let mut is_hidden = vec![false; placed.len()];
    for (index, skeleton::Placed { node, parent, placement }) in placed.iter().enumerate() {
        let is_named =
            |name: &String| style.hide.contains(name) || Some(name.as_str()) == also_hidden;
        is_hidden[index] = parent.is_some_and(|parent| is_hidden[parent])
            || names(node).iter().flatten().any(is_named);
        let socket = node.name().and_then(|name| name.strip_prefix("socket-"));
        if let Some(slot) = Slot::ALL.into_iter().find(|slot| Some(slot.name()) == socket) {
            model.sockets.insert(slot, placement.transform_point3(Vec3::ZERO));
        }
        let Some(mesh) = node.mesh().filter(|_| !is_hidden[index]) else { continue };
        let joints = node.skin().map(|skin| skeleton::joints(&skin, &placed, &data)).transpose()?;
        for primitive in mesh.primitives() {
            let lists = [primitive.indices(), primitive.get(&gltf::Semantic::Positions)];
            vertices += lists
                .iter()
                .flatten()
                .map(|list| list.count().min(MAX_VERTICES + 1))
                .max()
                .unwrap_or(0);
            if vertices > MAX_VERTICES {
                return Err(ModelError::TooLarge);
            }
            if let Some(part) = mesh::part(&primitive, *placement, joints.as_deref(), &mut data)? {
                model.add(part);
            }
        }
    }
    let (min, max) = model.bounds();
    match (max - min).max_element() {
        size if model.parts.is_empty() || size == 0.0 => Err(ModelError::Empty),
        size if size.is_normal() => Ok(model),
        _ => Err(ModelError::damaged("its size is not a number")),
    }
}

fn open(bytes: &[u8]) -> Result<(Document, Option<Vec<u8>>), ModelError> {
    // The library trusts the header's length, and the index of each list of positions.
    if bytes.get(8..12).is_none_or(|length| length != (bytes.len() as u32).to_le_bytes()) {
        return Err(ModelError::damaged("its length is not what its header says"));
    }
    let Gltf { document, blob } = Gltf::from_slice_without_validation(bytes)?;
    if let Some(name) =
        document.extensions_required().find(|name| !SUPPORTED_EXTENSIONS.contains(name))
    {
        return Err(ModelError::Unsupported(name.to_owned()));
    }
    let json = document.into_json();
    let mut lists = json
        .meshes
        .iter()
        .flat_map(|mesh| &mesh.primitives)
        .flat_map(|part| part.attributes.values());
    if lists.any(|list| list.value() >= json.accessors.len()) {
        return Err(ModelError::damaged("a mesh refers to data that is not there"));
    }
    Ok((Document::from_json(json)?, blob))
}
