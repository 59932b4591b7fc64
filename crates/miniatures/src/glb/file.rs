//! Opens a `.glb` or `.gltf` file, and the buffers and pictures that are inside it or beside it.

use super::ModelError;
use crate::texture;
use gltf::json::{self, Index, Root, Value, root::Get};
use image::RgbaImage;
use rushlight_content::{Text, read_asset};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

/// How many bytes may be read or decoded for one model. A small file can name the same data, or a
/// huge blank picture, any number of times.
const MAX_WORK: u64 = 2 << 30;

/// An open glTF file. The `gltf` crate's checks and readers refuse some valid files and panic on
/// some broken ones. So only its types are used, and each index is checked where it is followed.
pub(super) struct GltfFile<'a> {
    pub(super) root: Root,
    folder: &'a Path,
    buffers: Vec<Vec<u8>>,
    pictures: RefCell<BTreeMap<usize, Arc<Vec<RgbaImage>>>>,
    linked: RefCell<Vec<PathBuf>>,
    work_left: Cell<u64>,
}

impl<'a> GltfFile<'a> {
    /// Parses `bytes` and reads its buffers. Linked files are looked for in `folder`.
    pub(super) fn open(bytes: &[u8], folder: &'a Path) -> Result<Self, ModelError> {
        let (text, mut blob) = split(bytes)?;
        let root = parse(&text)?;
        super::left_out::refuse_unsupported(&root)?;
        let mut file = Self {
            root,
            folder,
            buffers: Vec::new(),
            pictures: RefCell::default(),
            linked: RefCell::default(),
            work_left: Cell::new(MAX_WORK),
        };
        let read = |buffer: &json::Buffer| match &buffer.uri {
            Some(uri) => file.fetch(uri),
            None => Ok(blob.take().unwrap_or_default()),
        };
        file.buffers = file.root.buffers.iter().map(read).collect::<Result<_, _>>()?;
        Ok(file)
    }

    pub(super) fn get<T>(&self, index: Index<T>) -> Result<&T, ModelError>
    where
        Root: Get<T>,
    {
        self.root
            .get(index)
            .ok_or_else(|| ModelError::damaged("it refers to a part that is not there"))
    }

    /// The bytes of a buffer view.
    pub(super) fn view(&self, index: Index<json::buffer::View>) -> Result<&[u8], ModelError> {
        let view = self.get(index)?;
        let start = view.byte_offset.unwrap_or_default().0 as usize;
        let buffer = self.buffers.get(view.buffer.value());
        buffer
            .and_then(|buffer| buffer.get(start..)?.get(..view.byte_length.0 as usize))
            .ok_or_else(|| ModelError::damaged("some of its data is missing"))
    }

    /// A picture and its mipmaps, decoded once however many textures show it.
    pub(super) fn picture(
        &self,
        index: Index<json::Image>,
    ) -> Result<Arc<Vec<RgbaImage>>, ModelError> {
        if let Some(levels) = self.pictures.borrow().get(&index.value()) {
            return Ok(levels.clone());
        }
        let image = self.get(index)?;
        let bytes = match (&image.uri, image.buffer_view) {
            (Some(uri), _) => self.fetch(uri)?,
            (None, Some(view)) => self.view(view)?.to_vec(),
            (None, None) => return Err(ModelError::damaged("a picture has no data")),
        };
        let picture = texture::decode(&bytes).map_err(|error| {
            let file = image.uri.clone().filter(|uri| !uri.starts_with("data:"));
            let name = file.or(image.name.clone()).unwrap_or(format!("image {}", index.value()));
            ModelError::Resource(name, error.to_string())
        })?;
        self.spend(picture.len() as u64)?;
        let levels = Arc::new(texture::levels(picture));
        self.pictures.borrow_mut().insert(index.value(), levels.clone());
        Ok(levels)
    }

    /// Counts `bytes` toward the limit on reading one model.
    pub(super) fn spend(&self, bytes: u64) -> Result<(), ModelError> {
        let left = self.work_left.get().checked_sub(bytes).ok_or(ModelError::TooMuchData)?;
        self.work_left.set(left);
        Ok(())
    }

    /// The other files that were read, from the model's own folder.
    pub(super) fn into_linked_files(self) -> Vec<PathBuf> {
        self.linked.into_inner()
    }

    fn fetch(&self, uri: &str) -> Result<Vec<u8>, ModelError> {
        if uri.starts_with("data:") {
            let source = gltf::buffer::Source::Uri(uri);
            return Ok(gltf::buffer::Data::from_source(source, Some(self.folder))?.0);
        }
        let name = urlencoding::decode(uri).unwrap_or(uri.into()).replace('\\', "/");
        let bytes = read_asset(&self.folder.join(&name), MAX_BYTES)
            .map_err(|error| ModelError::Resource(name.clone(), error.to_string()))?;
        self.spend(bytes.len() as u64)?;
        self.linked.borrow_mut().push(name.into());
        Ok(bytes)
    }
}

/// The JSON of a file and, if it is a `.glb`, the buffer inside it.
fn split(bytes: &[u8]) -> Result<(Text, Option<Vec<u8>>), ModelError> {
    let decode = |json| {
        Text::decode(Path::new(""), json).map_err(|problem| ModelError::Damaged(problem.message))
    };
    if !bytes.starts_with(b"glTF") {
        return Ok((decode(bytes)?, None));
    }
    // The `gltf` crate trusts the length in the header, so check it first.
    let stated =
        bytes.get(8..).and_then(<[u8]>::first_chunk).map(|&length| u32::from_le_bytes(length));
    let whole =
        stated.and_then(|length| bytes.get(..length as usize)).filter(|whole| whole.len() > 12);
    let glb = gltf::Glb::from_slice(whole.ok_or_else(|| ModelError::damaged("it is cut short"))?)?;
    // Some exporters pad with zeros, where spaces are due.
    let end = glb.json.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let text = Text::decode(Path::new(""), &glb.json[..end]);
    let text = text.map_err(|problem| ModelError::Damaged(problem.message))?;
    Ok((text, glb.bin.map(Into::into)))
}

fn parse(text: &Text) -> Result<Root, ModelError> {
    let damaged = |error: json::Error| ModelError::Damaged(error.to_string());
    let mut value: Value = json::deserialize::from_str(text.as_str()).map_err(damaged)?;
    let version = value.pointer("/asset/version").and_then(Value::as_str);
    if version.is_some_and(|version| !version.starts_with("2.")) {
        return Err(ModelError::damaged("only glTF 2 is read"));
    }
    // The library's types require two things that the specification does not.
    for scene in items(&mut value, "scenes").filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
    for animation in items(&mut value, "animations") {
        if let Some(Value::Array(channels)) = animation.get_mut("channels") {
            channels.retain(|channel| channel.pointer("/target/node").is_some());
        }
    }
    json::deserialize::from_value(value).map_err(damaged)
}

fn items<'a>(value: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    value.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}

/// The largest model or texture file.
pub(crate) const MAX_BYTES: u64 = 64 << 20;
