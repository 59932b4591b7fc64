//! Small `.glb` files made on the spot, in a campaign's folder.

use glam::Vec3;
use image::RgbaImage;
use rushlight_content::{Campaign, ModelStyle};
use rushlight_miniatures::{Figure, ModelCache};
use serde_json::{Value, json};
use std::{fs, path::Path};
use tempfile::TempDir;

pub(crate) const RED: [f32; 3] = [1.0, 0.0, 0.0];
pub(crate) const GREEN: [f32; 3] = [0.0, 1.0, 0.0];
pub(crate) const BLUE: [f32; 3] = [0.0, 0.0, 1.0];
pub(crate) const WHITE: [f32; 3] = [1.0; 3];

/// A name, the least and the greatest corner, and a colour.
type Block = (&'static str, [f32; 3], [f32; 3], [f32; 3]);

/// Named boxes with vertex colours, and no normals or material.
#[derive(Clone)]
pub(crate) struct Glb {
    pub(crate) json: Value,
    blob: Vec<u8>,
}

impl Glb {
    pub(crate) fn of(boxes: &[Block]) -> Self {
        let json = json!({ "asset": { "version": "2.0" }, "scenes": [{ "nodes": Vec::from_iter(0..boxes.len()) }],
            "nodes": [], "meshes": [], "accessors": [], "bufferViews": [] });
        let mut glb = Self { json, blob: Vec::new() };
        for &(name, min, max, colour) in boxes {
            let faces = [
                [1, 3, 7, 5],
                [0, 4, 6, 2],
                [2, 6, 7, 3],
                [0, 1, 5, 4],
                [4, 5, 7, 6],
                [0, 2, 3, 1],
            ];
            let corners = faces.into_iter().flat_map(|[a, b, c, d]| [a, b, c, a, c, d]);
            let corner = |bits: usize| [0, 1, 2].map(|axis| [min, max][bits >> axis & 1][axis]);
            let positions = glb.list("VEC3", &Vec::from_iter(corners.flat_map(corner)));
            glb.json["accessors"][positions]["min"] = json!(min);
            glb.json["accessors"][positions]["max"] = json!(max);
            let attributes =
                json!({ "POSITION": positions, "COLOR_0": glb.list("VEC3", &colour.repeat(36)) });
            let mesh = glb.push("meshes", json!({ "primitives": [{ "attributes": attributes }] }));
            glb.push("nodes", json!({ "name": name, "mesh": mesh }));
        }
        glb
    }

    /// A red head on a blue body, `size` tall and `size` off the origin.
    pub(crate) fn doll(size: f32) -> Self {
        let at = |x, y, z| ((Vec3::new(x, y, z) + 1.0) * size).to_array();
        Self::of(&[
            ("body", at(-0.2, 0.0, -0.2), at(0.2, 0.6, 0.2), BLUE),
            ("head", at(-0.2, 0.6, -0.2), at(0.2, 1.0, 0.2), RED),
        ])
    }

    pub(crate) fn list(&mut self, shape: &str, floats: &[f32]) -> usize {
        let bytes: Vec<_> = floats.iter().flat_map(|float| float.to_le_bytes()).collect();
        let width = shape[3..].parse::<usize>().expect("a vector");
        self.raw(shape, 5126, floats.len() / width, &bytes)
    }

    pub(crate) fn raw(&mut self, shape: &str, kind: u32, count: usize, bytes: &[u8]) -> usize {
        let view = self.push(
            "bufferViews",
            json!({ "buffer": 0, "byteOffset": self.blob.len(), "byteLength": bytes.len() }),
        );
        self.blob.extend(bytes);
        self.push(
            "accessors",
            json!({ "bufferView": view, "componentType": kind, "count": count, "type": shape }),
        )
    }

    pub(crate) fn push(&mut self, list: &str, entry: Value) -> usize {
        let mut entries = self.json[list].as_array().cloned().unwrap_or_default();
        entries.push(entry);
        self.json[list] = json!(entries);
        entries.len() - 1
    }

    /// Its JSON and its one buffer.
    pub(crate) fn parts(mut self) -> (Value, Vec<u8>) {
        self.json["buffers"] = json!([{ "byteLength": self.blob.len() }]);
        (self.json, self.blob)
    }

    pub(crate) fn bytes(self) -> Vec<u8> {
        let (json, blob) = self.parts();
        let text = json.to_string();
        let text = format!("{text:width$}", width = text.len().next_multiple_of(4));
        let length = |length: usize| (length as u32).to_le_bytes();
        let whole = length(28 + text.len() + blob.len());
        [
            &b"glTF"[..],
            &length(2),
            &whole,
            &length(text.len()),
            b"JSON",
            text.as_bytes(),
            &length(blob.len()),
            b"BIN\0",
            &blob,
        ]
        .concat()
    }
}

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        let folder = Self(TempDir::new().expect("a folder"));
        folder.write("data/campaign.ron", r#"Campaign(format: 1, title: "T", start: "a")"#);
        folder.write("data/world.ron", r#"World(regions: [(id: "a", name: "A")])"#);
        folder
    }

    pub(crate) fn root(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        let path = self.root().join(file);
        fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
        fs::write(path, content).expect("a writable file");
    }

    pub(crate) fn campaign(&self) -> Campaign {
        let loaded = Campaign::load(self.root());
        loaded.campaign.unwrap_or_else(|| panic!("{:#?}", loaded.problems))
    }

    pub(crate) fn display(&self, bytes: Vec<u8>, style: &ModelStyle) -> Result<Figure, String> {
        self.write("model.glb", bytes);
        ModelCache::new(self.root())
            .display(Path::new("model.glb"), style)
            .map_err(|problem| problem.message)
    }
}

/// The middle of the pixels that are plainly of one primary colour, if there are any.
pub(crate) fn middle_of(picture: &RgbaImage, colour: [f32; 3]) -> Option<(u32, u32)> {
    let is_match = |pixel: [u8; 4]| {
        (0..3).all(|c| if colour[c] > 0.0 { pixel[c] > 120 } else { pixel[c] < 20 })
    };
    let found: Vec<_> =
        picture.enumerate_pixels().filter(|(.., pixel)| is_match(pixel.0)).collect();
    let mean = |sum: u32| sum.checked_div(found.len() as u32);
    mean(found.iter().map(|found| found.0).sum()).zip(mean(found.iter().map(|found| found.1).sum()))
}
