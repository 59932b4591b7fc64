//! The music and the ambient sound of the region that the party is in.

use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        sound::{Sound, SoundBufferResource, SoundBuilder, Status},
    },
};
use rushlight_content::{AssetPath, Problem};
use rushlight_sim::World;
use std::collections::BTreeMap;

const FADE_SECONDS: f32 = 1.5;
const MUSIC_GAIN: f32 = 0.5;
const AMBIENCE_GAIN: f32 = 0.7;

#[derive(Default)]
pub(crate) struct Sounds {
    loops: BTreeMap<AssetPath, Handle<Sound>>,
    pub(crate) problems: Vec<Problem>,
    /// Those that are wanted, which may still be loading.
    buffers: BTreeMap<AssetPath, SoundBufferResource>,
}

impl Sounds {
    /// Fades in what the region names, and fades out the rest. A zone's own outranks its host's.
    pub(crate) fn follow(
        &mut self,
        world: &World,
        graph: &mut Graph,
        resources: &ResourceManager,
        seconds: f32,
    ) {
        let volume = world.options().volume;
        let music = world
            .surroundings()
            .find_map(|region| region.music.as_ref())
            .zip(Some(MUSIC_GAIN * volume));
        let ambience = world
            .surroundings()
            .find_map(|region| region.ambience.as_ref())
            .zip(Some(AMBIENCE_GAIN * volume));
        let wanted = BTreeMap::from_iter(music.into_iter().chain(ambience));
        self.buffers.retain(|path, _| wanted.contains_key(path));
        self.problems.clear();
        for &path in wanted.keys() {
            let buffer =
                self.buffers.entry(path.clone()).or_insert_with(|| resources.request(path));
            self.problems.extend(
                buffer
                    .is_failed_to_load()
                    .then(|| Problem::in_file(path, "cannot read the sound").as_warning()),
            );
            if buffer.is_ok() && !self.loops.contains_key(path) {
                let builder = SoundBuilder::new(BaseBuilder::new())
                    .with_buffer(Some(buffer.clone()))
                    .with_looping(true);
                self.loops.insert(
                    path.clone(),
                    builder
                        .with_status(Status::Playing)
                        .with_spatial_blend_factor(0.0)
                        .with_gain(0.0)
                        .build(graph),
                );
            }
        }
        self.loops.retain(|path, &mut handle| {
            let (sound, goal, most) =
                (&mut graph[handle], wanted.get(path), seconds / FADE_SECONDS);
            sound.set_gain(sound.gain() + (goal.unwrap_or(&0.0) - sound.gain()).clamp(-most, most));
            let is_heard = goal.is_some() || sound.gain() > 0.0;
            if !is_heard {
                graph.remove_node(handle);
            }
            is_heard
        });
    }

    /// Those that have loaded, and are not fading out.
    pub(crate) fn playing(&self) -> impl Iterator<Item = &AssetPath> {
        self.loops.keys().filter(|path| self.buffers.contains_key(path))
    }

    /// Moves the loops to another scene, so that music goes on through a door.
    pub(crate) fn carry(&mut self, from: &Graph, to: &mut Graph) {
        for handle in self.loops.values_mut() {
            *handle = to.add_node(Node::new(from[*handle].clone())).to_variant();
        }
    }
}
