//! All that changes as a game is played.

use crate::landmarks::Landmarks;
use crate::{
    activity::Activity,
    actor::Actor,
    combat::{Arena, Encounter},
    content::Content,
    modes::ModeStack,
    outbox::Outbox,
    scene::Scene,
    staging::Staging,
    state::State,
    view::SceneView,
};
use rushlight_content::Campaign;
use rushlight_content::{ConnectionId, RegionId};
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
    /// The regions that the party has just come into, whose `on_arrival` effects are due.
    pub(crate) arrivals: Vec<RegionId>,
    /// Whether nobody is looking, as in a simulated fight, so that the fog need not be lifted.
    pub(crate) is_unseen: bool,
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
            arrivals: Vec::new(),
            is_unseen: false,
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

    /// The state of the cutscene, if there is one.
    pub(crate) fn staging(&self) -> Option<&Staging> {
        self.activity.conversation()?.staging.as_ref()
    }

    pub(crate) fn set_staging(&mut self, staging: Staging) {
        if let Some(conversation) = self.activity.conversation_mut() {
            conversation.staging = Some(staging);
        }
    }

    /// What the nodes that the conversation and the log refer to are like in `campaign`.
    pub(crate) fn landmarks(&self, campaign: &Campaign) -> Landmarks {
        let open = self.activity.conversation().into_iter();
        let paths = open
            .flat_map(|open| open.trail.iter().chain(&open.talk.detours).chain([&open.talk.at]));
        let quoted = self.outbox.log.quotes().map(|quote| (&quote.dialogue, &quote.node));
        Landmarks::round(campaign, paths.map(|(dialogue, node)| (dialogue, node)).chain(quoted))
    }

    /// Points the conversation and the log at the nodes that `landmarks` have become in `campaign`.
    pub(crate) fn follow_landmarks(&mut self, campaign: &Campaign, landmarks: &Landmarks) {
        let moves = landmarks.follow(campaign);
        if let Some(open) = self.activity.conversation_mut() {
            for (dialogue, node) in
                open.trail.iter_mut().chain(&mut open.talk.detours).chain([&mut open.talk.at])
            {
                moves.apply(dialogue, node);
            }
        }
        for quote in self.outbox.log.quotes_mut() {
            moves.apply(&quote.dialogue, &mut quote.node);
        }
    }

    pub(crate) fn hero(&self) -> &Actor {
        self.scene.actors.iter().next().expect("the hero is in the party's scene")
    }

    /// The first of those selected.
    pub(crate) fn leader(&self) -> &Actor {
        self.scene.actors.get(self.state.party.leader()).expect("the party is in its scene")
    }
}
