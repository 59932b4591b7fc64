//! The ground of the scene in play, and everyone who walks on it.

use crate::{Actor, ActorId, Event, Layout, Refusal, TICK_SECONDS};
use rushlight_nav::{AgentEvent, AgentSettings, Crowd, GridError, NavMap, Vec2, Walkable};
use std::collections::BTreeMap;

/// Keeps actors and their agents in step, so that the rules need only speak of actors.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    pub(crate) layout: Layout,
    pub(crate) map: NavMap,
    pub(crate) actors: BTreeMap<ActorId, Actor>,
    pub(crate) crowd: Crowd,
    /// The cells that have been blocked or opened by hand, in order.
    pub(crate) by_hand: Vec<(Vec2, bool)>,
}

impl Stage {
    /// With the scene's own agents on it, and on their way.
    pub(crate) fn new(layout: Layout, walkable: Walkable) -> Result<Self, GridError> {
        let (map, movers) = (NavMap::new(walkable)?, layout.movers.clone());
        let mut stage = Self {
            layout,
            map,
            actors: BTreeMap::new(),
            crowd: Crowd::default(),
            by_hand: Vec::new(),
        };
        for mover in movers.into_iter().filter(|mover| matches!(mover.actor, ActorId::Node(_))) {
            stage.add(mover.actor, mover.position, mover.settings);
        }
        Ok(stage)
    }

    /// Adds an actor, or changes how one that is here walks. A nav agent in the scene outranks `usual`.
    pub(crate) fn add(&mut self, id: ActorId, near: Vec2, usual: AgentSettings) -> &mut Actor {
        let mover = self.layout.movers.iter().find(|mover| mover.actor == id);
        let mut settings = mover.map_or(usual, |mover| mover.settings);
        settings.right_of_way = usual.right_of_way;
        let actor = self.actors.entry(id.clone()).or_insert_with(|| {
            let position = self.map.nearest_open(near, settings.body_radius).unwrap_or(near);
            let agent = self.crowd.add(position, settings);
            if let Some(target) = mover.and_then(|mover| mover.target) {
                self.crowd.set_target(&mut self.map, agent, target);
            }
            Actor::new(id, agent, position)
        });
        self.crowd.configure(actor.agent, settings);
        actor
    }

    pub(crate) fn remove(&mut self, id: &ActorId) {
        if let Some(actor) = self.actors.remove(id) {
            self.crowd.remove(actor.agent);
        }
    }

    pub(crate) fn find(&self, id: &ActorId) -> Result<&Actor, Refusal> {
        self.actors.get(id).ok_or_else(|| Refusal::NobodyHere(id.clone()))
    }

    pub(crate) fn settings(&self, id: &ActorId) -> AgentSettings {
        self.actors.get(id).map(|actor| *self.crowd[actor.agent].settings()).unwrap_or_default()
    }

    pub(crate) fn is_moving(&self, id: &ActorId) -> bool {
        self.actors.get(id).is_some_and(|actor| self.crowd[actor.agent].is_moving())
    }

    pub(crate) fn route(&self, id: &ActorId) -> impl Iterator<Item = Vec2> + use<'_> {
        self.actors.get(id).into_iter().flat_map(|actor| self.crowd[actor.agent].route())
    }

    pub(crate) fn stops(&self, id: &ActorId) -> impl Iterator<Item = Vec2> + use<'_> {
        self.actors.get(id).into_iter().flat_map(|actor| self.crowd[actor.agent].stops())
    }

    pub(crate) fn send(&mut self, id: &ActorId, target: Vec2) {
        self.stop(id);
        self.queue(id, target);
    }

    pub(crate) fn queue(&mut self, id: &ActorId, target: Vec2) {
        if let Some(actor) = self.actors.get(id).filter(|actor| !actor.is_down) {
            self.crowd.queue_target(&mut self.map, actor.agent, target);
        }
    }

    pub(crate) fn stop(&mut self, id: &ActorId) {
        if let Some(actor) = self.actors.get_mut(id) {
            self.crowd.stop(actor.agent);
            actor.velocity = Vec2::ZERO;
        }
    }

    pub(crate) fn place(&mut self, id: &ActorId, position: Vec2) {
        if let Some(actor) = self.actors.get_mut(id) {
            self.crowd.place(actor.agent, position);
            actor.position = position;
        }
    }

    /// Puts an actor where something other than the crowd has moved it.
    pub(crate) fn carry(&mut self, id: &ActorId, position: Vec2, velocity: Vec2, facing: Vec2) {
        self.place(id, position);
        if let Some(actor) = self.actors.get_mut(id) {
            (actor.velocity, actor.facing) = (velocity, facing);
        }
    }

    pub(crate) fn set_blocked(&mut self, point: Vec2, is_blocked: bool) {
        self.by_hand.retain(|(other, _)| *other != point);
        self.by_hand.push((point, is_blocked));
        self.map.set_blocked(point, is_blocked);
        self.map.forget_history();
    }

    pub(crate) fn face(&mut self, id: &ActorId, point: Vec2) {
        if let Some(actor) = self.actors.get_mut(id) {
            actor.face(point);
        }
    }

    pub(crate) fn tick(&mut self) -> Vec<Event> {
        let reports = self.crowd.tick(&mut self.map, TICK_SECONDS);
        let mut events = Vec::new();
        for actor in self.actors.values_mut() {
            let agent = &self.crowd[actor.agent];
            (actor.position, actor.velocity) = (agent.position(), agent.velocity());
            // Someone who is jostled keeps looking where they mean to go.
            agent.route().take(1).for_each(|corner| actor.face(corner));
            let first = reports.partition_point(|&(id, _)| id < actor.agent);
            for (_, report) in reports[first..].iter().take_while(|&&(id, _)| id == actor.agent) {
                events.push(match report {
                    AgentEvent::Arrived => Event::Arrived(actor.id.clone()),
                    _ => Event::PathFailed(actor.id.clone()),
                });
            }
        }
        events
    }
}
