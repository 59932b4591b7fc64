//! Loads scene files, with or without a window, and locates their problems.

use super::{campaign_io::CampaignIo, extract, fingerprint::ReadLog, node_ids, scene_text};
use crate::nodes;
use fyrox::{
    asset::{manager::ResourceManager, state::ResourceState},
    core::{
        SafeLock, dyntype::DynTypeConstructorContainer, futures::executor::block_on, log::Log,
        task::TaskPool, uuid::Uuid,
    },
    engine::{
        Engine, EngineInitParams, GraphicsContextParams, SerializationContext, error::EngineError,
    },
    gui::constructor::new_widget_constructor_container,
    scene::{Scene, SceneLoader},
};
use rushlight_content::{
    Campaign, MAX_SCENE_BYTES, NOT_EXPORTED_HELP, Problem, RegionId, Severity, Text, is_exported,
    pack, read_asset,
};
use rushlight_sim::{Layout, LayoutProblem, check_layout};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

// The rules need a source of layouts that threads can share. In a browser the engine's assets cannot be
// shared, but there is only one thread, and the wrapper holds them to it.
#[cfg(target_arch = "wasm32")]
type Shareable<T> = send_wrapper::SendWrapper<T>;
#[cfg(not(target_arch = "wasm32"))]
type Shareable<T> = Box<T>;

/// The engine indexes every asset in the folder that holds this file.
pub(super) const REGISTRY: &str = "assets/resources.registry";

/// Tells an engine where a campaign's assets are, and of the kit's nodes.
pub(crate) fn register(resources: &ResourceManager, serialization: &SerializationContext) {
    resources.state().resource_registry.safe_lock().set_path(REGISTRY);
    nodes::register(serialization);
}

/// An engine that reads the campaign in `root` and writes nothing.
pub(crate) fn new_engine(
    root: &Path,
    graphics: GraphicsContextParams,
) -> Result<Engine, EngineError> {
    engine_with(CampaignIo { root: root.to_owned(), reads: None }, graphics)
}

#[allow(clippy::arc_with_non_send_sync, reason = "the engine asks for an `Arc`, in a browser too")]
fn engine_with(io: CampaignIo, graphics: GraphicsContextParams) -> Result<Engine, EngineError> {
    let task_pool = Arc::new(TaskPool::new());
    Engine::new(EngineInitParams {
        graphics_context_params: graphics,
        resource_manager: ResourceManager::new(Arc::new(io), task_pool.clone()),
        serialization_context: Arc::new(SerializationContext::new()),
        task_pool,
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Arc::default(),
    })
}

/// Reads the scenes of one campaign.
#[derive(Clone)]
pub struct Scenes {
    pub(super) root: PathBuf,
    pub(super) resources: Shareable<ResourceManager>,
    serialization: Arc<SerializationContext>,
    dynamic_types: Arc<DynTypeConstructorContainer>,
}

/// A loaded scene, with its layout and its source text.
pub struct LoadedScene {
    pub(crate) scene: Scene,
    pub(crate) source: SceneSource,
    pub(crate) layout: Layout,
}

/// A scene's text, kept so that a problem can give the line of its node.
pub(crate) struct SceneSource {
    text: Text,
    lost_assets: Vec<Problem>,
}

impl Scenes {
    /// Opens the campaign in `root` with a windowless engine, and silences the engine's log.
    pub fn open(root: &Path) -> Result<Self, EngineError> {
        Self::open_noting(root, None)
    }

    /// Does as [`Self::open`] does, and notes in `reads` each file that the engine goes on to read.
    pub(super) fn open_noting(
        root: &Path,
        reads: Option<Arc<ReadLog>>,
    ) -> Result<Self, EngineError> {
        Log::enable_writing_to_stdout(false);
        let io = CampaignIo { root: root.to_owned(), reads };
        let engine = engine_with(io, GraphicsContextParams::default())?;
        register(&engine.resource_manager, &engine.serialization_context);
        engine.resource_manager.update_or_load_registry();
        Ok(Self::of_engine(root, &engine))
    }

    /// Shares the assets of an engine that is already running on the campaign in `root`.
    pub fn of_engine(root: &Path, engine: &Engine) -> Self {
        Self {
            root: root.to_owned(),
            resources: Shareable::new(engine.resource_manager.clone()),
            serialization: engine.serialization_context.clone(),
            dynamic_types: engine.dyn_type_constructors.clone(),
        }
    }

    /// Loads the scene at `path` in the campaign, and all that it uses.
    pub fn load(&self, path: &Path) -> Result<LoadedScene, Problem> {
        self.load_text(Text::read(&self.root, path, MAX_SCENE_BYTES)?)
    }

    /// Serialises `scene` for `path`, and checks that the text loads back with the same nodes.
    pub fn checked_text(&self, scene: &mut Scene, path: &Path) -> Result<String, Problem> {
        let fault =
            |cause: String| Problem::in_file(path, format!("cannot write the scene: {cause}"));
        let text = scene_text(scene).map_err(|error| fault(error.to_string()))?;
        let read = self
            .parse(&Text::decode(path, text.as_bytes())?)
            .map_err(|problem| fault(problem.message))?;
        let names = |scene: &Scene| {
            let own = scene.graph.linear_iter().filter(|node| node.resource().is_none());
            Vec::from_iter(own.map(|node| (node.instance_id(), node.name_owned())))
        };
        if names(&read) != names(scene) {
            return Err(fault("it would not be read back as it is".to_owned()));
        }
        Ok(text)
    }

    /// Loads the scene that `text` holds, and all that it uses.
    pub fn load_text(&self, text: Text) -> Result<LoadedScene, Problem> {
        let mut scene = self.parse(&text)?;
        node_ids::make_ids_unique(&mut scene.graph);
        scene.graph.update_hierarchical_data();
        Ok(LoadedScene {
            layout: extract::layout(&scene.graph, scene.graph.get_root()),
            source: SceneSource { lost_assets: self.lost_assets(&scene, &text), text },
            scene,
        })
    }

    fn parse(&self, text: &Text) -> Result<Scene, Problem> {
        let path = text.path();
        if text.as_str().trim().is_empty() {
            return Err(Problem::in_file(path, "the file is empty"));
        }
        let loader = fyrox::core::visitor::Visitor::load_from_memory(text.as_str().as_bytes())
            .and_then(|mut visitor| {
                SceneLoader::load(
                    "Scene",
                    self.serialization.clone(),
                    self.dynamic_types.clone(),
                    ResourceManager::clone(&self.resources),
                    &mut visitor,
                    Some(path.to_owned()),
                )
            });
        let loader = loader
            .map_err(|error| Problem::in_file(path, format!("the scene is damaged: {error}")))?;
        Ok(block_on(loader.finish()))
    }

    fn lost_assets(&self, scene: &Scene, text: &Text) -> Vec<Problem> {
        let mut problems = Vec::new();
        for resource in scene.collect_used_resources() {
            let id = resource.resource_uuid();
            let path = self.resources.resource_path(&resource);
            if let Some(path) = path
                .as_ref()
                .filter(|path| !is_exported(path) && pack::exists(&self.root.join(path)))
            {
                let message = format!(
                    "the scene uses `{}`, which would be left out of an exported game",
                    path.display()
                );
                problems.push(at_id(text, id, message).with_help(NOT_EXPORTED_HELP.to_owned()));
            }
            let ResourceState::LoadError { error, .. } = &resource.lock().state else {
                continue;
            };
            problems.push(match path {
                Some(path) => {
                    // The engine reports an empty file or a Git LFS pointer as a decoding error.
                    let plainer = read_asset(&self.root.join(&path), MAX_SCENE_BYTES).err();
                    let cause = plainer.map_or(error.to_string(), |error| error.to_string());
                    Problem::in_file(path, format!("cannot load this asset: {cause}"))
                }
                None => at_id(text, id, format!("the scene uses an asset that is missing ({id})"))
                    .with_help("restore the file together with its .meta file".to_owned()),
            });
        }
        problems.sort_by_key(ToString::to_string);
        problems
    }
}

impl LoadedScene {
    /// The scene's layout.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The engine's scene, for an editor to work on.
    pub fn into_scene(self) -> Scene {
        self.scene
    }

    /// A problem for each asset that the scene uses and that cannot be loaded or exported.
    pub fn lost_assets(&self) -> &[Problem] {
        &self.source.lost_assets
    }

    /// The scene's problems. Given a campaign and a region, it is also checked against that data.
    pub fn problems(&self, region: Option<(&Campaign, &RegionId)>) -> Vec<Problem> {
        self.source.problems(&self.layout, region)
    }
}

impl SceneSource {
    pub(crate) fn problems(
        &self,
        layout: &Layout,
        region: Option<(&Campaign, &RegionId)>,
    ) -> Vec<Problem> {
        let located =
            check_layout(layout, region).into_iter().map(|fault| locate(&self.text, fault));
        self.lost_assets.iter().cloned().chain(located).collect()
    }
}

/// Points `fault` at the line of its node in the scene's `text`.
pub(super) fn locate(text: &Text, fault: LayoutProblem) -> Problem {
    let problem = match &fault.node {
        Some(node) => at_id(text, Uuid::from_u128(node.id), fault.to_string()),
        None => Problem::in_file(text.path(), fault.to_string()),
    };
    match fault.severity {
        Severity::Error => problem.with_help(fault.help),
        Severity::Warning => problem.with_help(fault.help).as_warning(),
    }
}

fn at_id(text: &Text, id: Uuid, message: String) -> Problem {
    let typed = id.to_string();
    let span = text.as_str().find(&typed).map(|start| start..start + typed.len());
    let span = span.or_else(|| node_ids::span_of_node(text.as_str(), id));
    text.problem(span.unwrap_or_default(), message)
}
