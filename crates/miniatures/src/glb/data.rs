//! A model's buffers and pictures, whether inside it or beside it.

use super::{MAX_BYTES, ModelError};
use crate::standee;
use gltf::{
    Accessor, Document,
    accessor::{DataType, Dimensions},
    buffer::{self, View},
};
use image::RgbaImage;
use rushlight_content::read_bytes;
use std::{collections::BTreeMap, path::Path, sync::Arc};

pub(super) struct Data<'a> {
    document: &'a Document,
    folder: &'a Path,
    buffers: Vec<Vec<u8>>,
    textures: BTreeMap<usize, Arc<RgbaImage>>,
}

impl<'a> Data<'a> {
    pub(super) fn new(
        document: &'a Document,
        folder: &'a Path,
        mut blob: Option<Vec<u8>>,
    ) -> Result<Self, ModelError> {
        let mut data = Self { document, folder, buffers: Vec::new(), textures: BTreeMap::new() };
        for buffer in document.buffers() {
            data.buffers.push(match buffer.source() {
                buffer::Source::Bin => blob.take().unwrap_or_default(),
                buffer::Source::Uri(uri) => data.fetch(uri)?,
            });
        }
        Ok(data)
    }

    pub(super) fn buffer(&self, buffer: &gltf::Buffer) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(Vec::as_slice)
    }

    /// The library's readers panic on a list of the wrong shape, so each is checked first.
    pub(super) fn check(
        &self,
        list: Option<Accessor>,
        shapes: &[Dimensions],
        types: &[DataType],
    ) -> Result<(), ModelError> {
        let Some(list) = list else { return Ok(()) };
        let fits = |view: View| {
            let stride = view.stride().unwrap_or(list.size());
            let last = list.count().checked_sub(1).and_then(|last| last.checked_mul(stride));
            let end =
                last.and_then(|last| last.checked_add(list.offset())?.checked_add(list.size()));
            stride >= list.size()
                && self.view(&view).zip(end).is_some_and(|(bytes, end)| end <= bytes.len())
        };
        let is_sound = shapes.contains(&list.dimensions())
            && types.contains(&list.data_type())
            && list.sparse().is_none()
            && list.view().is_some_and(fits);
        is_sound.then_some(()).ok_or_else(|| {
            ModelError::Damaged(format!("accessor {} is sparse or malformed", list.index()))
        })
    }

    pub(super) fn texture(&mut self, image: &gltf::Image) -> Result<Arc<RgbaImage>, ModelError> {
        if let Some(texture) = self.textures.get(&image.index()) {
            return Ok(texture.clone());
        }
        let json = &self.document.as_json().images[image.index()];
        let view = json.buffer_view.and_then(|view| self.document.views().nth(view.value()));
        let bytes = match &json.uri {
            Some(uri) => self.fetch(uri)?,
            None => view.and_then(|view| self.view(&view)).unwrap_or_default().to_vec(),
        };
        let name = json.name.clone().unwrap_or_else(|| format!("image {}", image.index()));
        let texture = standee::decode(&bytes)
            .map(Arc::new)
            .map_err(|error| ModelError::Resource(name, error.to_string()))?;
        Ok(self.textures.entry(image.index()).or_insert(texture).clone())
    }

    fn view(&self, view: &View) -> Option<&[u8]> {
        self.buffer(&view.buffer())?.get(view.offset()..)?.get(..view.length())
    }

    fn fetch(&self, uri: &str) -> Result<Vec<u8>, ModelError> {
        if uri.starts_with("data:") {
            return Ok(buffer::Data::from_source(buffer::Source::Uri(uri), Some(self.folder))?.0);
        }
        let name = urlencoding::decode(uri).unwrap_or(uri.into());
        read_bytes(&self.folder.join(&*name), MAX_BYTES)
            .map_err(|error| ModelError::Resource(name.into_owned(), error.to_string()))
    }
}
