//! The music and the ambient sound of the party's region, the sounds of cutscenes, and recorded lines.

use crate::sound_files;
use fyrox::{
    asset::untyped::ResourceKind,
    core::{algebra::Vector2, pool::Handle, task::TaskPool, uuid::Uuid},
    graph::SceneGraph,
    scene::{
        Scene, SceneContainer,
        base::BaseBuilder,
        graph::Graph,
        sound::{DataSource, Sound, SoundBuffer, SoundBufferResource, SoundBuilder, Status},
    },
};
use rushlight_content::{AssetPath, Problem, known_files, pack};
use rushlight_sim::World;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
};

const FADE_SECONDS: f32 = 1.5;
const MUSIC_GAIN: f32 = 0.5;
const AMBIENCE_GAIN: f32 = 0.7;

/// A short sound that is built into the game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Chime {
    Level,
    Loot,
    Discovery,
    Quest,
}

impl Chime {
    /// The path at which a campaign may have a sound of its own for it, and the built-in one.
    fn files(self) -> (&'static str, &'static [u8]) {
        match self {
            Self::Level => (known_files::LEVEL_CHIME, include_bytes!("../art/sounds/level-up.ogg")),
            Self::Loot => (known_files::LOOT_CHIME, include_bytes!("../art/sounds/loot.ogg")),
            Self::Discovery => {
                (known_files::DISCOVERY_CHIME, include_bytes!("../art/sounds/discovery.ogg"))
            }
            Self::Quest => (known_files::QUEST_CHIME, include_bytes!("../art/sounds/quest.ogg")),
        }
    }
}

/// The looping sounds. They have an engine scene of their own, because the engine cannot resume a
/// sound midway: in the region's scene they would restart at every door.
pub(crate) struct Sounds {
    decoder: Decoder,
    scene: Handle<Scene>,
    loops: BTreeMap<AssetPath, Track>,
    /// The sounds of cutscenes, which play once.
    shots: Vec<(AssetPath, Track)>,
    /// The recording of the latest line.
    voice: Option<(AssetPath, Track)>,
}

/// A sound that is wanted, or is fading out.
struct Track {
    is_wanted: bool,
    repeats: bool,
    /// The sound's node. It is `None` until the file has first been read.
    node: Option<Handle<Sound>>,
    reading: Option<Reading>,
    /// Why its file could not be read the last time.
    problem: Option<Problem>,
}

/// Where a sound will arrive, once it is decoded.
type Reading = Receiver<Result<SoundBuffer, Problem>>;

/// Decodes sounds on other threads or, in a browser, between frames.
struct Decoder {
    root: PathBuf,
    tasks: TaskPool,
}

impl Sounds {
    pub(crate) fn new(root: &Path) -> Self {
        Self {
            decoder: Decoder { root: root.to_owned(), tasks: TaskPool::new() },
            scene: Handle::NONE,
            loops: BTreeMap::new(),
            shots: Vec::new(),
            voice: None,
        }
    }

    /// Fades in what the region names, and fades out the rest. A zone's own outranks its host's.
    pub(crate) fn follow(&mut self, world: &World, scenes: &mut SceneContainer, seconds: f32) {
        if self.scene.is_none() {
            let mut scene = Scene::new();
            // It is never drawn, and is updated below.
            scene.enabled.set_value_silent(false);
            self.scene = scenes.add(scene);
        }
        let music = world.scene().music();
        let ambience = world.scene().surroundings().find_map(|region| region.ambience.as_ref());
        let mut wanted = BTreeMap::new();
        if let Some(path) = music {
            wanted.insert(path, MUSIC_GAIN);
        }
        if let Some(path) = ambience {
            wanted.insert(path, AMBIENCE_GAIN);
        }
        for &path in wanted.keys() {
            self.loops
                .entry(path.clone())
                .or_insert_with(|| Track::new(self.decoder.read(path), true));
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
        let volume = world.options().volume;
        self.shots.retain_mut(|(_, sound)| sound.play_through(volume, graph));
        self.voice.take_if(|(_, sound)| !sound.play_through(volume, graph));
        graph.update(Vector2::repeat(1.0), seconds, Default::default());
    }

    pub(crate) fn play_once(&mut self, path: &AssetPath) {
        self.shots.push((path.clone(), Track::new(self.decoder.read(path), false)));
    }

    pub(crate) fn chime(&mut self, chime: Chime) {
        let (path, built_in) = chime.files();
        let path = AssetPath::try_from(path.to_owned()).expect("a path in the assets");
        if pack::exists(&self.decoder.root.join(&path)) {
            return self.play_once(&path);
        }
        let decode = move || {
            Ok(sound_files::decode(DataSource::from_memory(built_in.to_vec()))
                .expect("a built-in sound"))
        };
        self.shots.push((path, Track::new(self.decoder.start(decode), false)));
    }

    /// Cuts the last line's recording short, and plays this one if there is one.
    pub(crate) fn speak(&mut self, recording: Option<AssetPath>, scenes: &mut SceneContainer) {
        if let Some((_, mut last)) = self.voice.take() {
            last.stop(&mut scenes[self.scene].graph);
        }
        self.voice =
            recording.map(|path| (path.clone(), Track::new(self.decoder.read(&path), false)));
    }

    /// Reads the sounds for which `has_changed` holds again. Each plays on until its new file is known to be good.
    pub(crate) fn reload(&mut self, has_changed: impl Fn(&Path) -> bool) {
        for (path, sound) in self.loops.iter_mut().filter(|(path, _)| has_changed(path.as_ref())) {
            sound.reading = Some(self.decoder.read(path));
        }
    }

    /// The sounds that have loaded and are not fading out.
    pub(crate) fn playing(&self) -> impl Iterator<Item = &AssetPath> {
        let once = self.shots.iter().chain(&self.voice).map(|(path, sound)| (path, sound));
        self.loops
            .iter()
            .chain(once)
            .filter(|(_, sound)| sound.is_wanted && sound.node.is_some())
            .map(|(path, _)| path)
    }

    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.loops
            .values()
            .chain(self.voice.iter().map(|(_, sound)| sound))
            .filter_map(|sound| sound.problem.as_ref())
    }
}

impl Track {
    fn new(reading: Reading, repeats: bool) -> Self {
        Self { is_wanted: true, repeats, node: None, reading: Some(reading), problem: None }
    }

    /// Plays a sound that does not repeat, and says whether it is to be kept: one that has ended is not.
    fn play_through(&mut self, volume: f32, graph: &mut Graph) -> bool {
        self.finish_reading(graph);
        self.fade_toward(volume, FADE_SECONDS, graph);
        let has_ended = self.node.is_some_and(|node| graph[node].status() == Status::Stopped);
        if has_ended {
            self.stop(graph);
        }
        !has_ended
    }

    /// A new file gets a new node, since the mixer would go on reading from where it was in the old one.
    fn finish_reading(&mut self, graph: &mut Graph) {
        let Some(Ok(outcome)) = self.reading.as_ref().map(Receiver::try_recv) else { return };
        self.reading = None;
        match outcome {
            Err(problem) => self.problem = Some(problem),
            Ok(buffer) => {
                self.problem = None;
                self.stop(graph);
                let buffer =
                    SoundBufferResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, buffer);
                let builder = SoundBuilder::new(BaseBuilder::new())
                    .with_buffer(Some(buffer))
                    .with_looping(self.repeats)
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

impl Decoder {
    fn read(&self, path: &AssetPath) -> Reading {
        let root = self.root.clone();
        let path = path.clone();
        self.start(move || sound_files::read(&root, path.as_ref()))
    }

    fn start(
        &self,
        decode: impl FnOnce() -> Result<SoundBuffer, Problem> + Send + 'static,
    ) -> Reading {
        let (sender, reading) = mpsc::channel();
        // The sound may no longer be wanted by the time that it is ready.
        self.tasks.spawn_task(async move { _ = sender.send(decode()) });
        reading
    }
}
