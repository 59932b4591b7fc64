//! The node that makes its parent walk.

use super::scene_node;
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
    base: Base,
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
    pub(crate) post: Post,
}
scene_node!(NavAgent, "Nav Agent", "93b4e0c7-58fa-4d21-a6b9-2c7f1e85d340");

/// What passes between a script and the simulation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Post {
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
            post: Post::default(),
        }
    }
}

impl NavAgent {
    /// Sends it to a point on the map.
    pub fn set_target(&mut self, point: Vec2) {
        self.post.order = Some(Some(point));
    }

    /// Stops it where it is.
    pub fn stop(&mut self) {
        self.post.order = Some(None);
    }

    /// How it is moving or, without auto-move, how it wants to; in map pixels a second.
    pub fn velocity(&self) -> Vec2 {
        self.post.velocity
    }

    /// What happened to it in the last frame.
    pub fn events(&self) -> &[AgentEvent] {
        &self.post.events
    }

    pub(crate) fn settings(&self) -> AgentSettings {
        let mut settings = AgentSettings::default();
        (settings.speed, settings.arrive_distance) = (*self.speed, *self.arrive_distance);
        (settings.avoid_radius, settings.body_radius) = (*self.avoid_radius, *self.body_radius);
        settings.auto_move = *self.auto_move;
        settings
    }
}
