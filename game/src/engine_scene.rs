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
use std::time::Duration;
use web_time::Instant;

/// The least time between scans for obstacles. Scripts and animations may move walls, and the
/// engine does not report it.
const RESCAN_PAUSE: Duration = Duration::from_millis(100);
/// The pause is at least this many times as long as the scan, so a huge scene is scanned less
/// often.
const RESCAN_SHARE: u32 = 50;

#[derive(Default)]
pub(crate) struct EngineScene {
    pub(crate) scene: Handle<Scene>,
    pub(crate) problems: Vec<Problem>,
    source: Option<SceneSource>,
    /// The serial number of the world's scene that `scene` was loaded for.
    serial: u64,
    /// How many of the session's events have been passed on to the nav agents.
    events_seen: usize,
    next_scan: Option<Instant>,
}

impl EngineScene {
    /// Syncs the scene, its nav agents and its obstacles with the world.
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
        let unseen = session.event_count - self.events_seen;
        self.events_seen = session.event_count;
        let events = session.recent_events.make_contiguous();
        let first_unseen = events.len().saturating_sub(unseen);
        agents::follow(&session.world, &events[first_unseen..], graph);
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

    /// Removes the scene's Sound nodes, and returns whether it had any. The mixer panics if a sound
    /// gets shorter as it plays.
    pub(crate) fn remove_sounds(&self, scenes: &mut SceneContainer) -> bool {
        let Ok(scene) = scenes.try_get_mut(self.scene) else { return false };
        let count = scene.graph.node_count();
        while let Some((sound, _)) =
            scene.graph.find_from_root(&mut |node| node.cast::<Sound>().is_some())
        {
            scene.graph.remove_node(sound);
        }
        scene.graph.node_count() < count
    }

    /// Forgets the last world, for a new or loaded game.
    pub(crate) fn reset(&mut self) {
        self.serial = 0;
        self.events_seen = 0;
    }

    /// Checks the scene for problems again, as is needed when the data has changed.
    pub(crate) fn check(&mut self, shown: SceneView) {
        if let Some(source) = &self.source {
            self.problems =
                source.problems(shown.layout(), Some((shown.campaign(), shown.region())));
        }
    }

    /// Loads the scene that the world shows, unless it is loaded already.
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
        let loaded = match shown.campaign().region(shown.region()) {
            Some(region) => library.scene(region),
            None => Ok(None),
        };
        self.problems = Vec::from_iter(loaded.as_ref().err().cloned());
        let (mut scene, source) = match loaded {
            Ok(Some(LoadedScene { scene, source, .. })) => (scene, Some(source)),
            Ok(None) | Err(_) => (Scene::new(), None),
        };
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
