//! The music and the ambient sound of the region that the party is in.

use crate::sound_files;
use fyrox::{
    asset::untyped::ResourceKind,
    core::{algebra::Vector2, pool::Handle, uuid::Uuid},
    graph::SceneGraph,
    scene::{
        Scene, SceneContainer,
        base::BaseBuilder,
        graph::Graph,
        sound::{Sound, SoundBuffer, SoundBufferResource, SoundBuilder, Status},
    },
};
use rushlight_content::{AssetPath, Problem};
use rushlight_sim::World;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

const FADE_SECONDS: f32 = 1.5;
const MUSIC_GAIN: f32 = 0.5;
const AMBIENCE_GAIN: f32 = 0.7;

/// The looping sounds. They have an engine scene of their own, because the engine cannot resume a
/// sound midway: in the region's scene they would restart at every door.
pub(crate) struct Sounds {
    root: PathBuf,
    scene: Handle<Scene>,
    loops: BTreeMap<AssetPath, Loop>,
}

/// A sound that is wanted, or is fading out.
struct Loop {
    is_wanted: bool,
    /// The sound's node. It is `None` until the file has first been read.
    node: Option<Handle<Sound>>,
    reading: Option<JoinHandle<Result<SoundBuffer, Problem>>>,
    /// Why its file could not be read the last time.
    problem: Option<Problem>,
}

impl Sounds {
    pub(crate) fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), scene: Handle::NONE, loops: BTreeMap::new() }
    }

    /// Fades in what the region names, and fades out the rest. A zone's own outranks its host's.
    pub(crate) fn follow(&mut self, world: &World, scenes: &mut SceneContainer, seconds: f32) {
        if self.scene.is_none() {
            let mut scene = Scene::new();
            // It is never drawn, and is updated below.
            scene.enabled.set_value_silent(false);
            self.scene = scenes.add(scene);
        }
        let music = world.scene().surroundings().find_map(|region| region.music.as_ref());
        let ambience = world.scene().surroundings().find_map(|region| region.ambience.as_ref());
        let mut wanted = BTreeMap::new();
        if let Some(path) = music {
            wanted.insert(path, MUSIC_GAIN);
        }
        if let Some(path) = ambience {
            wanted.insert(path, AMBIENCE_GAIN);
        }
        for &path in wanted.keys() {
            self.loops.entry(path.clone()).or_insert_with(|| Loop {
                is_wanted: true,
                node: None,
                reading: Some(start_reading(&self.root, path)),
                problem: None,
            });
        }
        let graph = &mut scenes[self.scene].graph;
        self.loops.retain(|path, sound| {
            sound.is_wanted = wanted.contains_key(path);
            sound.finish_reading(graph);
            let goal = wanted.get(path).map_or(0.0, |gain| gain * world.options().volume);
            let is_heard = sound.fade_toward(goal, seconds, graph) > 0.0;
            if !sound.is_wanted && !is_heard {
                sound.stop(graph);
            }
            sound.is_wanted || is_heard
        });
        graph.update(Vector2::repeat(1.0), seconds, Default::default());
    }

    /// Reads the sounds for which `has_changed` holds again. Each plays on until its new file is known to be good.
    pub(crate) fn reload(&mut self, has_changed: impl Fn(&Path) -> bool) {
        for (path, sound) in self.loops.iter_mut().filter(|(path, _)| has_changed(path.as_ref())) {
            sound.reading = Some(start_reading(&self.root, path));
        }
    }

    /// The sounds that have loaded and are not fading out.
    pub(crate) fn playing(&self) -> impl Iterator<Item = &AssetPath> {
        self.loops
            .iter()
            .filter(|(_, sound)| sound.is_wanted && sound.node.is_some())
            .map(|(path, _)| path)
    }

    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.loops.values().filter_map(|sound| sound.problem.as_ref())
    }
}

impl Loop {
    /// A new file gets a new node, since the mixer would go on reading from where it was in the old one.
    fn finish_reading(&mut self, graph: &mut Graph) {
        let Some(Ok(outcome)) =
            self.reading.take_if(|thread| thread.is_finished()).map(JoinHandle::join)
        else {
            return;
        };
        match outcome {
            Err(problem) => self.problem = Some(problem),
            Ok(buffer) => {
                self.problem = None;
                self.stop(graph);
                let buffer =
                    SoundBufferResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, buffer);
                let builder = SoundBuilder::new(BaseBuilder::new())
                    .with_buffer(Some(buffer))
                    .with_looping(true)
                    .with_status(Status::Playing)
                    .with_spatial_blend_factor(0.0)
                    .with_gain(0.0);
                self.node = Some(builder.build(graph));
            }
        }
    }

    /// Moves the gain toward `goal`, and returns the new gain.
    fn fade_toward(&self, goal: f32, seconds: f32, graph: &mut Graph) -> f32 {
        let Some(node) = self.node else { return 0.0 };
        let sound = &mut graph[node];
        let most = seconds / FADE_SECONDS;
        let gain = sound.gain() + (goal - sound.gain()).clamp(-most, most);
        sound.set_gain(gain);
        // The engine passes the blend on only when it is set after the sound has begun.
        sound.set_spatial_blend(0.0);
        gain
    }

    fn stop(&mut self, graph: &mut Graph) {
        if let Some(node) = self.node.take() {
            graph.remove_node(node);
        }
    }
}

fn start_reading(root: &Path, path: &AssetPath) -> JoinHandle<Result<SoundBuffer, Problem>> {
    let root = root.to_owned();
    let path = path.clone();
    thread::spawn(move || sound_files::read(&root, path.as_ref()))
}
