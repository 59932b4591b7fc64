//! All that changes as a game is played.

use crate::{
    activity::Activity,
    actor::Actor,
    combat::{Arena, Encounter},
    content::Content,
    modes::ModeStack,
    outbox::Outbox,
    scene::Scene,
    state::State,
    view::SceneView,
};
use rushlight_content::ConnectionId;
use rushlight_nav::Vec2;

/// The parts of a game in progress.
#[derive(Debug)]
pub(crate) struct Play {
    pub(crate) state: State,
    /// The scene that the party is in.
    pub(crate) scene: Scene,
    pub(crate) encounter: Encounter,
    pub(crate) activity: Activity,
    pub(crate) modes: ModeStack,
    pub(crate) watched: Option<Watched>,
    pub(crate) outbox: Outbox,
}

/// The scene that is seen through a spyglass.
#[derive(Debug)]
pub(crate) struct Watched {
    pub(crate) connection: ConnectionId,
    pub(crate) scene: Scene,
    /// Where the spyglass points.
    pub(crate) focus: Vec2,
}

impl Play {
    /// The party has yet to be put in the scene.
    pub(crate) fn new(state: State, scene: Scene) -> Self {
        Self {
            state,
            scene,
            encounter: Encounter::default(),
            activity: Activity::Exploring,
            modes: ModeStack::default(),
            watched: None,
            outbox: Outbox::default(),
        }
    }

    /// The party's scene, to be asked about.
    pub(crate) fn view<'a>(&'a self, content: &'a Content) -> SceneView<'a> {
        SceneView {
            content,
            state: &self.state,
            scene: &self.scene,
            encounter: Some(&self.encounter),
        }
    }

    /// The parts that a fight works on.
    pub(crate) fn arena<'a>(&'a mut self, content: &'a Content) -> Arena<'a> {
        let Self { state, scene, encounter, outbox, .. } = self;
        Arena { rules: content.rules(), state, scene, encounter, outbox }
    }

    pub(crate) fn hero(&self) -> &Actor {
        self.scene.actors.iter().next().expect("the hero is in the party's scene")
    }

    /// The first of those selected.
    pub(crate) fn leader(&self) -> &Actor {
        self.scene.actors.get(self.state.party.leader()).expect("the party is in its scene")
    }
}
