//! Makes scenes and prefabs from code, for a designer to go on with in the editor.

use super::{Scenes, make_ids_unique};
use crate::units::to_engine;
use fyrox::{
    asset::{Resource, TypedResourceData, untyped::ResourceKind},
    core::{futures::executor::block_on, pool::Handle, uuid::Uuid},
    graph::SceneGraph,
    resource::{
        model::{Model, ModelResourceExtension},
        texture::{Texture, TextureResource},
    },
    scene::{Scene, graph::Graph, node::Node},
};
use glam::Vec2;
use rushlight_content::{Changes, Problem};
use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

/// A scene under construction. The same calls give the same bytes.
pub struct SceneBuilder<'a> {
    scenes: &'a Scenes,
    path: PathBuf,
    scene: Scene,
    /// The ids of nodes that were in the file already.
    kept_ids: HashSet<Uuid>,
    ids_used: u64,
}

impl<'a> SceneBuilder<'a> {
    /// An empty scene that will be saved at `path` in the campaign.
    pub fn new(scenes: &'a Scenes, path: impl Into<PathBuf>) -> Self {
        let mut scene = Scene::new();
        scene.set_skybox(None);
        Self { scenes, path: path.into(), scene, kept_ids: HashSet::new(), ids_used: 0 }
    }

    /// The scene that is at `path` in the campaign, to be added to.
    pub fn open(scenes: &'a Scenes, path: impl Into<PathBuf>) -> Result<Self, Problem> {
        let path = path.into();
        let scene = scenes.load(&path)?.scene;
        let kept_ids = scene.graph.linear_iter().map(|node| node.instance_id().0).collect();
        // Skip far ahead, because the file's embedded resources took ids from the same series.
        let ids_used = u64::from(scene.graph.capacity()) << 32;
        Ok(Self { scenes, path, scene, kept_ids, ids_used })
    }

    /// The graph that is being built.
    pub fn graph(&mut self) -> &mut Graph {
        &mut self.scene.graph
    }

    /// Plans to give the asset at `path` under `root` its lasting id, unless it has one.
    pub fn add_meta(root: &Path, path: &Path, changes: &mut Changes) {
        let meta = path.with_added_extension("meta");
        if !root.join(&meta).exists() {
            changes.write(meta, format!("(\n    resource_id: \"{}\",\n)", stable_id(path, 0)));
        }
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
    ) -> Result<Handle<Node>, Problem> {
        let handle = self.request::<Model>(path)?.instantiate(&mut self.scene);
        self.scene.graph[handle].set_name(path.file_stem().unwrap_or_default().to_string_lossy());
        self.place(handle, parent, at);
        Ok(handle)
    }

    /// Loads the picture at `path`.
    pub fn texture(&self, path: &Path) -> Result<TextureResource, Problem> {
        self.request::<Texture>(path)
    }

    /// Plans to write the scene, with its `.meta` file. The text is first loaded and compared with the scene.
    pub fn add_to(mut self, changes: &mut Changes) -> Result<(), Problem> {
        make_ids_unique(&mut self.scene.graph);
        let text = self.scenes.checked_text(&mut self.scene, &self.path)?;
        changes.write(self.path.clone(), self.with_stable_ids(&text));
        Self::add_meta(&self.scenes.root, &self.path, changes);
        Ok(())
    }

    /// A resource that is saved inside the scene.
    pub(super) fn embed<T: TypedResourceData>(&mut self, data: T) -> Resource<T> {
        Resource::new_ok(self.next_id(), ResourceKind::Embedded, data)
    }

    fn place(&mut self, handle: Handle<Node>, parent: Handle<Node>, at: Vec2) {
        self.scene.graph.link_nodes(handle, parent);
        self.scene.graph[handle].local_transform_mut().set_position(to_engine(at, 0.0));
    }

    /// The engine gives new nodes random ids, which are swapped here for ones that come from the path.
    fn with_stable_ids(&mut self, text: &str) -> String {
        const MARK: &str = "<uuid:";
        let random: Vec<_> = self
            .scene
            .graph
            .pair_iter()
            .map(|(_, node)| node.instance_id().0)
            .filter(|id| !self.kept_ids.contains(id))
            .map(|id| id.to_string())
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

    pub(super) fn next_id(&mut self) -> Uuid {
        self.ids_used += 1;
        stable_id(&self.path, self.ids_used)
    }

    fn request<T: TypedResourceData>(&self, path: &Path) -> Result<Resource<T>, Problem> {
        let loaded = block_on(self.scenes.resources.request(path));
        loaded.map_err(|error| Problem::in_file(path, format!("cannot load this asset: {error}")))
    }
}

fn stable_id(path: &Path, serial: u64) -> Uuid {
    let half = |salt: u8| {
        let mut hasher = DefaultHasher::new();
        (path, serial, salt).hash(&mut hasher);
        hasher.finish()
    };
    Uuid::from_u64_pair(half(0), half(1))
}
