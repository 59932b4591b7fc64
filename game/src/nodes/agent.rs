//! The node that makes its parent walk.

use fyrox::{
    core::{
        pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    scene::{base::Base, node::Node},
};
use rushlight_nav::{AgentEvent, AgentSettings, Vec2};

/// Walks its parent over the map. Under an NPC or the entrance, it sets how that NPC or the hero walks.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct NavAgent {
    pub(super) base: Base,
    /// On plain ground, in pixels a second.
    #[reflect(min_value = 1.0, step = 5.0)]
    pub speed: InheritableVariable<f32>,
    /// How near its target counts as there, in pixels.
    #[reflect(min_value = 0.0, step = 1.0)]
    pub arrive_distance: InheritableVariable<f32>,
    /// Two agents keep the sum of theirs apart, in pixels. At 0 it walks through others.
    #[reflect(min_value = 0.0, step = 1.0)]
    pub avoid_radius: InheritableVariable<f32>,
    /// Half its width in pixels, if it needs more room than the nav region leaves.
    #[reflect(min_value = 0.0, step = 1.0)]
    pub body_radius: InheritableVariable<f32>,
    /// Whether it moves its parent. If not, it only reports a velocity for a script to use.
    pub auto_move: InheritableVariable<bool>,
    /// A node to walk to when the scene begins.
    pub target: InheritableVariable<Handle<Node>>,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(crate) mailbox: Mailbox,
}

/// What passes between a script and the simulation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mailbox {
    /// A new target, or none to stop.
    pub(crate) order: Option<Option<Vec2>>,
    pub(crate) velocity: Vec2,
    pub(crate) events: Vec<AgentEvent>,
}

impl Default for NavAgent {
    fn default() -> Self {
        let usual = AgentSettings::default();
        Self {
            base: Base::default(),
            speed: usual.speed.into(),
            arrive_distance: usual.arrive_distance.into(),
            avoid_radius: usual.avoid_radius.into(),
            body_radius: usual.body_radius.into(),
            auto_move: usual.auto_move.into(),
            target: Handle::NONE.into(),
            mailbox: Mailbox::default(),
        }
    }
}

impl NavAgent {
    /// Sends it to a point on the map.
    pub fn set_target(&mut self, point: Vec2) {
        self.mailbox.order = Some(Some(point));
    }

    /// Stops it where it is.
    pub fn stop(&mut self) {
        self.mailbox.order = Some(None);
    }

    /// How it is moving or, without auto-move, how it wants to; in map pixels a second.
    pub fn velocity(&self) -> Vec2 {
        self.mailbox.velocity
    }

    /// What happened to it in the last frame.
    pub fn events(&self) -> &[AgentEvent] {
        &self.mailbox.events
    }

    pub(crate) fn settings(&self) -> AgentSettings {
        AgentSettings {
            speed: *self.speed,
            arrive_distance: *self.arrive_distance,
            avoid_radius: *self.avoid_radius,
            body_radius: *self.body_radius,
            auto_move: *self.auto_move,
            ..AgentSettings::default()
        }
    }
}
