//! Everyone who walks in a scene, and the ground that they walk on.

use crate::{
    actor::{Actor, ActorId},
    dice::stable_hash,
    event::Event,
    layout::AgentSpawn,
    measures::TICK_SECONDS,
    refusal::Refusal,
    state::Story,
};
use rushlight_content::Campaign;
use rushlight_nav::{AgentEvent, AgentSettings, Crowd, NavMap, Vec2};
use std::collections::BTreeMap;

/// Keeps actors and their nav agents in step, so that the rules need only speak of actors.
#[derive(Clone, Debug)]
pub(crate) struct Actors {
    pub(crate) map: NavMap,
    all: BTreeMap<ActorId, Actor>,
    crowd: Crowd,
    /// The nav agents that the scene gives to the hero, NPCs and nodes of its own.
    spawns: Vec<AgentSpawn>,
    /// The points whose cells have been blocked (`true`) or opened by a command, in order.
    set_by_hand: Vec<(Vec2, bool)>,
}

impl Actors {
    /// Begins with the scene's own nodes, on their way to their targets.
    pub(super) fn new(map: NavMap, spawns: Vec<AgentSpawn>) -> Self {
        let mut actors = Self {
            map,
            all: BTreeMap::new(),
            crowd: Crowd::default(),
            spawns,
            set_by_hand: Vec::new(),
        };
        actors.add_nodes();
        actors
    }

    /// Everyone, the hero first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Actor> {
        self.all.values()
    }

    pub(crate) fn get(&self, id: &ActorId) -> Option<&Actor> {
        self.all.get(id)
    }

    pub(crate) fn find(&self, id: &ActorId) -> Result<&Actor, Refusal> {
        self.get(id).ok_or_else(|| Refusal::NobodyHere(id.clone()))
    }

    /// Those of `ids` who are here.
    pub(crate) fn among<'a>(&'a self, ids: &'a [ActorId]) -> impl Iterator<Item = &'a Actor> {
        ids.iter().filter_map(|id| self.get(id))
    }

    /// Adds an actor near a point, or changes how one that is here walks.
    /// The scene's own nav agent for the actor outranks `usual`.
    pub(crate) fn add(&mut self, id: &ActorId, near: Vec2, usual: AgentSettings) -> &Actor {
        let spawn = self.spawns.iter().find(|spawn| spawn.actor == *id);
        let mut settings = spawn.map_or(usual, |spawn| spawn.settings);
        settings.right_of_way = usual.right_of_way;
        let actor = self.all.entry(id.clone()).or_insert_with(|| {
            let position = self.map.nearest_open(near, settings.body_radius).unwrap_or(near);
            let agent = self.crowd.add(position, settings);
            if let Some(target) = spawn.and_then(|spawn| spawn.target) {
                self.crowd.set_target(&mut self.map, agent, target);
            }
            Actor::new(id.clone(), agent, position)
        });
        self.crowd.configure(actor.agent, settings);
        actor
    }

    /// Changes how an actor walks, if it is here.
    pub(crate) fn set_gait(&mut self, id: &ActorId, usual: AgentSettings) {
        if let Some(actor) = self.get(id) {
            self.add(id, actor.position, usual);
        }
    }

    pub(crate) fn remove(&mut self, id: &ActorId) {
        if let Some(actor) = self.all.remove(id) {
            self.crowd.remove(actor.agent);
        }
    }

    /// Gives each actor the name, the miniature and the equipment that it should have.
    pub(crate) fn dress(&mut self, campaign: &Campaign, story: &Story) {
        for actor in self.all.values_mut() {
            if actor.id.record(campaign).is_some() {
                actor.name = story.name_of(campaign, &actor.id);
                actor.miniature = story.figure_of(campaign, &actor.id).cloned();
                actor.equipment = story.equipment(campaign, &actor.id);
            }
        }
    }

    pub(crate) fn body_radius(&self, id: &ActorId) -> f32 {
        self.get(id).map_or(0.0, |actor| self.crowd[actor.agent].settings().body_radius)
    }

    pub(crate) fn is_moving(&self, id: &ActorId) -> bool {
        self.get(id).is_some_and(|actor| self.crowd[actor.agent].is_moving())
    }

    /// The corners that an actor has yet to walk to, through all its waypoints.
    pub(crate) fn route(&self, id: &ActorId) -> impl Iterator<Item = Vec2> + use<'_> {
        self.get(id).into_iter().flat_map(|actor| self.crowd[actor.agent].route())
    }

    /// Where the way to each of an actor's waypoints ends.
    pub(crate) fn stops(&self, id: &ActorId) -> impl Iterator<Item = Vec2> + use<'_> {
        self.get(id).into_iter().flat_map(|actor| self.crowd[actor.agent].stops())
    }

    /// Sends an actor to `target`, in place of wherever it was going.
    pub(crate) fn send(&mut self, id: &ActorId, target: Vec2) {
        self.stop(id);
        self.queue(id, target);
    }

    /// Sends an actor to `target` after everywhere else that it is going.
    pub(crate) fn queue(&mut self, id: &ActorId, target: Vec2) {
        if let Some(actor) = self.all.get(id) {
            self.crowd.queue_target(&mut self.map, actor.agent, target);
        }
    }

    pub(crate) fn stop(&mut self, id: &ActorId) {
        if let Some(actor) = self.all.get_mut(id) {
            self.crowd.stop(actor.agent);
            actor.velocity = Vec2::ZERO;
        }
    }

    /// Puts an actor somewhere at once. It keeps its targets.
    pub(crate) fn place(&mut self, id: &ActorId, position: Vec2) {
        if let Some(actor) = self.all.get_mut(id) {
            self.crowd.place(actor.agent, position);
            actor.position = position;
        }
    }

    /// Puts an actor where something other than the crowd has moved it.
    pub(crate) fn carry(&mut self, id: &ActorId, position: Vec2, velocity: Vec2, facing: Vec2) {
        if let Some(actor) = self.all.get_mut(id) {
            self.crowd.place(actor.agent, position);
            actor.position = position;
            actor.velocity = velocity;
            actor.facing = facing;
        }
    }

    pub(crate) fn face(&mut self, id: &ActorId, point: Vec2) {
        if let Some(actor) = self.all.get_mut(id) {
            actor.face(point);
        }
    }

    pub(crate) fn set_blocked(&mut self, point: Vec2, is_blocked: bool) {
        self.set_by_hand.retain(|(other, _)| *other != point);
        self.set_by_hand.push((point, is_blocked));
        self.map.set_blocked(point, is_blocked);
        self.map.forget_history();
    }

    pub(crate) fn set_by_hand(&self) -> &[(Vec2, bool)] {
        &self.set_by_hand
    }

    pub(crate) fn crowd(&self) -> &Crowd {
        &self.crowd
    }

    /// Is the same for two maps only if paths that were planned on one fit the other.
    pub(crate) fn ground_fingerprint(&self) -> u64 {
        stable_hash(&format!("{:?}", self.map.walkable()))
    }

    /// Replaces everyone with `actors`, whose agents are in `crowd`.
    pub(crate) fn adopt(&mut self, actors: Vec<Actor>, crowd: Crowd, paths_fit: bool) {
        self.all = actors.into_iter().map(|actor| (actor.id.clone(), actor)).collect();
        self.crowd = crowd;
        self.crowd.set_current(&self.map, paths_fit);
        self.add_nodes();
    }

    /// Moves the crowd on by a tick, and returns who arrived or found no way.
    pub(crate) fn tick(&mut self) -> Vec<Event> {
        let reports = self.crowd.tick(&mut self.map, TICK_SECONDS);
        let mut events = Vec::new();
        for actor in self.all.values_mut() {
            let agent = &self.crowd[actor.agent];
            actor.position = agent.position();
            actor.velocity = agent.velocity();
            // Someone who is jostled keeps looking where they mean to go.
            if let Some(corner) = agent.route().next() {
                actor.face(corner);
            }
            let first = reports.partition_point(|&(id, _)| id < actor.agent);
            for (_, report) in reports[first..].iter().take_while(|&&(id, _)| id == actor.agent) {
                events.push(match report {
                    AgentEvent::Arrived => Event::Arrived(actor.id.clone()),
                    AgentEvent::PathFailed => Event::PathFailed(actor.id.clone()),
                });
            }
        }
        events
    }

    fn add_nodes(&mut self) {
        for spawn in self.spawns.clone() {
            if matches!(spawn.actor, ActorId::Node(_)) {
                self.add(&spawn.actor, spawn.position, spawn.settings);
            }
        }
    }
}
