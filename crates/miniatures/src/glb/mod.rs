//! Reads a `.glb` file into a [`Model`].
//!
//! The engine's importer drops vertex colours and parts with no material, and miniatures are drawn
//! outside its pipeline anyway.

mod data;
mod mesh;
mod skeleton;

use crate::Model;
use data::Data;
use glam::Vec3;
use gltf::{Document, Gltf};
use rushlight_content::{ModelStyle, Slot, did_you_mean};
use std::{io, path::Path};

/// The largest model or texture file.
pub(crate) const MAX_BYTES: u64 = 64 << 20;
const MAX_VERTICES: usize = 1 << 20;
const SUPPORTED_EXTENSIONS: [&str; 1] = ["KHR_texture_transform"];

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
    /// The file needs this glTF extension.
    #[error("the model needs the extension {0}, which is not supported; export it without")]
    Unsupported(String),
    /// A file or picture that it refers to, and the cause.
    #[error("cannot read the model's `{0}`: {1}")]
    Resource(String, String),
    /// A style names a part or an animation that is not there: its kind, its name and a hint.
    #[error("the model has no {0} `{1}`; {2}")]
    NoSuch(&'static str, String, String),
    /// A flat picture cannot be decoded.
    #[error("the picture is damaged or too large: {0}")]
    Picture(String),
    /// The file is sound but shows nothing.
    #[error("the model has no triangles")]
    Empty,
    /// The file is far too detailed for a miniature.
    #[error("the model has more than {MAX_VERTICES} vertices")]
    TooLarge,
}

impl From<gltf::Error> for ModelError {
    fn from(error: gltf::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl ModelError {
    fn damaged(cause: &str) -> Self {
        Self::Damaged(cause.to_owned())
    }

    fn no_such(kind: &'static str, name: &str, known: &[&str]) -> Self {
        let hint = did_you_mean(name, known).unwrap_or_else(|| format!("it has {known:?}"));
        Self::NoSuch(kind, name.to_owned(), hint)
    }
}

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
            mesh::part(&primitive, *placement, joints.as_deref(), &mut data)?
                .into_iter()
                .for_each(|part| model.add(part));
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
