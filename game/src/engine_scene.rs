//! The engine's scene that is in play, kept in step with the world.

use crate::{
    agents,
    render::WindowPass,
    scene::{Library, LoadedScene, SceneSource, layout},
    session::Session,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, SceneContainer, sound::Sound},
};
use rushlight_content::Problem;
use rushlight_sim::SceneView;
use std::time::{Duration, Instant};

/// Scripts and animations may move walls, and the engine does not say when.
const RESCAN_PAUSE: Duration = Duration::from_millis(100);
/// A huge scene is scanned less often, so that it takes one part in this many of the time.
const RESCAN_SHARE: u32 = 50;

#[derive(Default)]
pub(crate) struct EngineScene {
    pub(crate) scene: Handle<Scene>,
    pub(crate) problems: Vec<Problem>,
    source: Option<SceneSource>,
    serial: u64,
    events_told: usize,
    next_scan: Option<Instant>,
}

impl EngineScene {
    pub(crate) fn follow(
        &mut self,
        session: &mut Session,
        library: &Library,
        scenes: &mut SceneContainer,
    ) {
        self.follow_scene(session, library, scenes);
        if session.world.spying().is_some() {
            return;
        }
        let graph = &mut scenes[self.scene].graph;
        let (latest, count) = &mut session.events;
        let untold =
            latest.len().saturating_sub(*count - std::mem::replace(&mut self.events_told, *count));
        agents::follow(&session.world, &latest.make_contiguous()[untold..], graph);
        for order in agents::orders(&session.world, graph) {
            // An agent's NPC may be in another region.
            let _ = session.apply(order);
        }
        let now = Instant::now();
        if self.source.is_some() && self.next_scan.is_none_or(|due| due <= now) {
            let obstacles = layout(graph, graph.get_root()).obstacles;
            self.next_scan = Some(now + RESCAN_PAUSE.max(now.elapsed() * RESCAN_SHARE));
            session.world.set_obstacles(obstacles);
        }
    }

    /// Takes out the scene's own Sound nodes, and says whether it had any. The mixer panics if a sound gets shorter as it plays.
    pub(crate) fn silence(&self, scenes: &mut SceneContainer) -> bool {
        let Ok(scene) = scenes.try_get_mut(self.scene) else { return false };
        let count = scene.graph.node_count();
        while let Some((sound, _)) =
            scene.graph.find_from_root(&mut |node| node.cast::<Sound>().is_some())
        {
            scene.graph.remove_node(sound);
        }
        scene.graph.node_count() < count
    }

    /// For a world that has nothing to do with the last one.
    pub(crate) fn begin_again(&mut self) {
        self.serial = 0;
        self.events_told = 0;
    }

    /// Judges the scene anew, as is needed when the data has changed.
    pub(crate) fn check(&mut self, shown: SceneView) {
        if let Some(source) = &self.source {
            self.problems =
                source.problems(shown.layout(), Some((shown.campaign(), shown.region())));
        }
    }

    /// Swaps the scene if the world has set another.
    pub(crate) fn follow_scene(
        &mut self,
        Session { world, .. }: &Session,
        library: &Library,
        scenes: &mut SceneContainer,
    ) {
        let shown = world.shown();
        if self.serial == shown.serial() {
            return;
        }
        let loaded = shown
            .campaign()
            .region(shown.region())
            .map_or(Ok(None), |region| library.scene(region));
        self.problems = Vec::from_iter(loaded.as_ref().err().cloned());
        let (scene, source) =
            loaded.ok().flatten().map(|LoadedScene { scene, source, .. }| (scene, source)).unzip();
        let mut scene = scene.unwrap_or_else(Scene::new);
        WindowPass::take_over(&mut scene);
        if self.scene.is_some() {
            scenes.remove(self.scene);
        }
        self.scene = scenes.add(scene);
        self.source = source;
        self.serial = shown.serial();
        self.check(shown);
    }
}
