//! Makes scenes and prefabs from code, for a designer to go on with in the editor.

use super::Scenes;
use crate::{
    nodes::Prop,
    units::{PIXELS_PER_UNIT, to_engine},
};
use atomic_write_file::AtomicWriteFile;
use fyrox::{
    asset::{Resource, TypedResourceData, untyped::ResourceKind},
    core::{
        algebra::Vector3, futures::executor::block_on, pool::Handle, uuid::Uuid, visitor::Visitor,
    },
    graph::SceneGraph,
    material::{Material, MaterialResource},
    resource::{
        model::{Model, ModelResourceExtension},
        texture::{Texture, TextureResource},
    },
    scene::{
        Scene,
        base::BaseBuilder,
        dim2::{
            collider::{ColliderBuilder, ColliderShape},
            rectangle::RectangleBuilder,
            rigidbody::RigidBodyBuilder,
        },
        node::Node,
        rigidbody::RigidBodyType,
    },
};
use glam::Vec2;
use rushlight_content::Problem;
use rushlight_nav::Rect;
use serde::Deserialize;
use std::{
    collections::HashMap,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// How far a sprite stands before its prop's foot, and its shadow lies behind it, in engine units.
const LAYER: f32 = 0.01;

/// A rendered prop's measurements, in map pixels from its foot.
#[derive(Clone, Debug, Deserialize)]
pub struct PropArt {
    /// Left, top, width and height.
    sprite: [f32; 4],
    shadow: [f32; 4],
    colliders: Vec<Footprint>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Footprint {
    /// Centre, width and height.
    Box([f32; 4]),
    /// Centre and radius.
    Circle([f32; 3]),
}

/// A scene under construction. The same calls give the same bytes.
pub struct SceneBuilder<'a> {
    scenes: &'a Scenes,
    path: PathBuf,
    scene: Scene,
    ids_used: u64,
}

impl<'a> SceneBuilder<'a> {
    /// An empty scene that will be saved at `path` in the campaign.
    pub fn new(scenes: &'a Scenes, path: impl Into<PathBuf>) -> Self {
        let mut scene = Scene::new();
        scene.set_skybox(None);
        Self { scenes, path: path.into(), scene, ids_used: 0 }
    }

    /// Gives the asset at `path` its lasting id, unless it has one. Call it before [`Scenes::open`].
    pub fn write_meta(root: &Path, path: &Path) -> io::Result<()> {
        let meta = root.join(path.with_added_extension("meta"));
        if meta.exists() {
            return Ok(());
        }
        write_atomically(&meta, &format!("(\n    resource_id: \"{}\",\n)", stable_id(path, 0)))
    }

    /// The node that all others are under.
    pub fn root(&self) -> Handle<Node> {
        self.scene.graph.get_root()
    }

    /// Adds `node` under `parent`, at a point measured from there.
    pub fn add(
        &mut self,
        parent: Handle<Node>,
        name: &str,
        at: Vec2,
        mut node: Node,
    ) -> Handle<Node> {
        node.set_name(name);
        let handle = self.scene.graph.add_node(node);
        self.place(handle, parent, at);
        handle
    }

    /// Adds an instance of the prefab at `path`.
    pub fn instantiate(
        &mut self,
        parent: Handle<Node>,
        path: &Path,
        at: Vec2,
    ) -> Result<Handle<Node>, Box<Problem>> {
        let handle = self.request::<Model>(path)?.instantiate(&mut self.scene);
        self.scene.graph[handle].set_name(path.file_stem().unwrap_or_default().to_string_lossy());
        self.place(handle, parent, at);
        Ok(handle)
    }

    /// Adds something unseen that blocks feet.
    pub fn add_wall(&mut self, parent: Handle<Node>, name: &str, area: Rect) {
        let body = self.add(parent, name, area.centre(), static_body());
        self.add_collider(body, Footprint::Box([0.0, 0.0, area.size().x, area.size().y]));
    }

    /// Loads the picture at `path`.
    pub fn texture(&self, path: &Path) -> Result<TextureResource, Box<Problem>> {
        self.request::<Texture>(path)
    }

    /// Makes this scene the prefab of a prop whose picture is at `sprite`, with its shadow beside it.
    pub fn wrap_prop(
        &mut self,
        sprite: &Path,
        shadow: &Path,
        art: &PropArt,
    ) -> Result<(), Box<Problem>> {
        let prop = self.add(self.root(), "Prop", Vec2::ZERO, Node::new(Prop::default()));
        self.add_sprite(prop, "Shadow", shadow, art.shadow, LAYER)?;
        self.add_sprite(prop, "Sprite", sprite, art.sprite, -LAYER)?;
        if !art.colliders.is_empty() {
            let body = self.add(prop, "Body", Vec2::ZERO, static_body());
            art.colliders.iter().for_each(|&footprint| self.add_collider(body, footprint));
        }
        Ok(())
    }

    /// Writes the scene as text, with its `.meta` file.
    pub fn save(mut self) -> io::Result<()> {
        let mut visitor = Visitor::new();
        self.scene.save("Scene", &mut visitor).map_err(io::Error::other)?;
        let text = self.with_stable_ids(&visitor.save_ascii_to_string());
        write_atomically(&self.scenes.root.join(&self.path), &text)?;
        Self::write_meta(&self.scenes.root, &self.path)
    }

    fn add_sprite(
        &mut self,
        prop: Handle<Node>,
        name: &str,
        path: &Path,
        area: [f32; 4],
        z: f32,
    ) -> Result<(), Box<Problem>> {
        let mut material = Material::standard_2d();
        material.bind("diffuseTexture", self.texture(path)?);
        let material = MaterialResource::new_ok(self.next_id(), ResourceKind::Embedded, material);
        let sprite = RectangleBuilder::new(BaseBuilder::new()).with_material(material).build_node();
        let area = Rect::new(Vec2::from_slice(&area), Vec2::from_slice(&area[2..]));
        let size = area.size() / PIXELS_PER_UNIT;
        let handle = self.add(prop, name, area.centre(), sprite);
        (self.scene.graph[handle].local_transform_mut())
            .set_position(to_engine(area.centre(), z))
            .set_scale(Vector3::new(size.x, size.y, 1.0));
        Ok(())
    }

    fn add_collider(&mut self, body: Handle<Node>, footprint: Footprint) {
        let (x, y, shape) = match footprint {
            Footprint::Box([x, y, width, height]) => (
                x,
                y,
                ColliderShape::cuboid(
                    width / 2.0 / PIXELS_PER_UNIT,
                    height / 2.0 / PIXELS_PER_UNIT,
                ),
            ),
            Footprint::Circle([x, y, radius]) => {
                (x, y, ColliderShape::ball(radius / PIXELS_PER_UNIT))
            }
        };
        let collider = ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).build_node();
        self.add(body, "Collider", Vec2::new(x, y), collider);
    }

    fn place(&mut self, handle: Handle<Node>, parent: Handle<Node>, at: Vec2) {
        self.scene.graph.link_nodes(handle, parent);
        self.scene.graph[handle].local_transform_mut().set_position(to_engine(at, 0.0));
    }

    /// The engine gives nodes random ids and has no way to set them, so they are swapped in the text.
    fn with_stable_ids(&mut self, text: &str) -> String {
        const MARK: &str = "<uuid:";
        let random: Vec<_> = self
            .scene
            .graph
            .pair_iter()
            .map(|(_, node)| node.instance_id().0.to_string())
            .collect();
        let stable: HashMap<_, _> = random.iter().map(|id| (id.as_str(), self.next_id())).collect();
        let swap = |piece: &str| match piece
            .split_once('>')
            .and_then(|(id, rest)| Some((stable.get(id)?, rest)))
        {
            Some((id, rest)) => format!("{id}>{rest}"),
            None => piece.to_owned(),
        };
        text.split(MARK).map(swap).collect::<Vec<_>>().join(MARK)
    }

    fn next_id(&mut self) -> Uuid {
        self.ids_used += 1;
        stable_id(&self.path, self.ids_used)
    }

    fn request<T: TypedResourceData>(&self, path: &Path) -> Result<Resource<T>, Box<Problem>> {
        let loaded = block_on(self.scenes.resources.request(path));
        loaded.map_err(|error| {
            Problem::in_file(path, format!("cannot load this asset: {error}")).into()
        })
    }
}

fn static_body() -> Node {
    RigidBodyBuilder::new(BaseBuilder::new()).with_body_type(RigidBodyType::Static).build_node()
}

fn stable_id(path: &Path, serial: u64) -> Uuid {
    let half = |salt: u8| {
        let mut hasher = DefaultHasher::new();
        (path, serial, salt).hash(&mut hasher);
        hasher.finish()
    };
    Uuid::from_u64_pair(half(0), half(1))
}

fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}
