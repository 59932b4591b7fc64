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
    /// Walking speed on plain ground, in pixels a second.
    #[reflect(min_value = 1.0, step = 5.0)]
    pub speed: InheritableVariable<f32>,
    /// How close the agent must get to its target to have arrived, in pixels.
    #[reflect(min_value = 0.0, step = 1.0)]
    pub arrive_distance: InheritableVariable<f32>,
    /// The room kept from other agents, in pixels. Two agents stay the sum of their radii apart. At
    /// 0 the agent walks through others.
    #[reflect(min_value = 0.0, step = 1.0)]
    pub avoid_radius: InheritableVariable<f32>,
    /// Half the agent's width in pixels. Set it if the agent needs more room from walls than the
    /// nav region's agent radius.
    #[reflect(min_value = 0.0, step = 1.0)]
    pub body_radius: InheritableVariable<f32>,
    /// Whether the agent moves its parent node. If not, it only reports a velocity for a script to
    /// use.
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
    /// The pending order: `Some(Some(point))` to walk there, `Some(None)` to stop.
    pub(crate) order: Option<Option<Vec2>>,
    pub(crate) velocity: Vec2,
    pub(crate) events: Vec<AgentEvent>,
}

impl Default for NavAgent {
    fn default() -> Self {
        let defaults = AgentSettings::default();
        Self {
            base: Base::default(),
            speed: defaults.speed.into(),
            arrive_distance: defaults.arrive_distance.into(),
            avoid_radius: defaults.avoid_radius.into(),
            body_radius: defaults.body_radius.into(),
            auto_move: defaults.auto_move.into(),
            target: Handle::NONE.into(),
            mailbox: Mailbox::default(),
        }
    }
}

impl NavAgent {
    /// Sends the agent to a point on the map.
    pub fn set_target(&mut self, point: Vec2) {
        self.mailbox.order = Some(Some(point));
    }

    /// Stops the agent where it is.
    pub fn stop(&mut self) {
        self.mailbox.order = Some(None);
    }

    /// The agent's velocity in map pixels a second. Without auto-move, the velocity that it wants.
    pub fn velocity(&self) -> Vec2 {
        self.mailbox.velocity
    }

    /// The agent's events from the last frame.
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
