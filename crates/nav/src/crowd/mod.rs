//! Agents that follow paths and keep apart.
//!
//! Each tick they move one after another, and each gives way to those before it. The order is by
//! right of way, then by who has least far to go, except that someone who is being walked into
//! moves next, so that a push travels down a queue. The first in the order never gives way and
//! always gains ground, which is why no crowd can jam. Where there is no room at all, as in a dead
//! end, one passes through another.

mod agent;
mod neighbours;
mod steering;

pub use agent::{Agent, AgentSettings};

use crate::NavMap;
use glam::Vec2;
use neighbours::Neighbours;
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, collections::VecDeque, ops::Index};
use steering::{FORESIGHT, Neighbour, TOUCHING};

/// Names an agent for as long as it is in its crowd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AgentId(usize);

/// What a tick reports of an agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AgentEvent {
    /// It reached its last target.
    Arrived,
    /// A target cannot be reached, or an end of the way is outside every region. The agent still
    /// goes as near as it can.
    PathFailed,
}

/// All the agents on one map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Crowd {
    agents: Vec<Option<Agent>>,
    vacant: Vec<usize>,
    /// The map's revision when paths were last planned.
    revision: u64,
}

/// Panics if the agent has been removed.
impl Index<AgentId> for Crowd {
    type Output = Agent;

    fn index(&self, id: AgentId) -> &Agent {
        self.agents[id.0].as_ref().expect("the agent is in the crowd")
    }
}

impl Crowd {
    /// Adds an agent. Settings that have a [`fault`](AgentSettings::fault) are replaced by the defaults.
    pub fn add(&mut self, position: Vec2, settings: AgentSettings) -> AgentId {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.agents.push(None);
            self.agents.len() - 1
        });
        self.agents[index] = Some(Agent::new(position, AgentSettings::default()));
        self.configure(AgentId(index), settings);
        AgentId(index)
    }

    /// Takes an agent out. A later one may be given its id.
    pub fn remove(&mut self, id: AgentId) {
        if self.agents.get_mut(id.0).and_then(Option::take).is_some() {
            self.vacant.push(id.0);
        }
    }

    /// Changes how an agent walks, unless `settings` has a fault.
    pub fn configure(&mut self, id: AgentId, settings: AgentSettings) {
        if let Some(agent) = self.get_mut(id)
            && settings.fault().is_none()
            && agent.settings != settings
        {
            agent.settings = settings;
            agent.is_displaced = true;
        }
    }

    /// Puts an agent somewhere. It keeps its targets.
    pub fn place(&mut self, id: AgentId, position: Vec2) {
        if let Some(agent) = self.get_mut(id)
            && position.is_finite()
        {
            agent.position = position;
            agent.is_displaced = true;
            agent.post = None;
        }
    }

    /// Sends an agent to `target`, in place of wherever it was going.
    pub fn set_target(&mut self, map: &mut NavMap, id: AgentId, target: Vec2) {
        self.stop(id);
        self.queue_target(map, id, target);
    }

    /// Sends an agent to `target` after everywhere else that it is going.
    pub fn queue_target(&mut self, map: &mut NavMap, id: AgentId, target: Vec2) {
        if let Some(agent) = self.get_mut(id) {
            agent.post = None;
            agent.add_target(map, target);
        }
    }

    /// Stops an agent where it is.
    pub fn stop(&mut self, id: AgentId) {
        if let Some(agent) = self.get_mut(id) {
            agent.legs.clear();
            agent.velocity = Vec2::ZERO;
            agent.has_failed = false;
        }
    }

    /// Whether its paths were planned on the map as it is now.
    pub fn is_current(&self, map: &NavMap) -> bool {
        self.revision == map.revision()
    }

    /// Sets whether the paths count as planned on `map`, for a crowd that was stored apart from it.
    pub fn set_current(&mut self, map: &NavMap, is_current: bool) {
        self.revision = if is_current { map.revision() } else { u64::MAX };
    }

    /// Moves everyone on by `seconds`, first planning anew if the map has changed.
    /// The events are in the order of their agents' ids.
    pub fn tick(&mut self, map: &mut NavMap, seconds: f32) -> Vec<(AgentId, AgentEvent)> {
        if !self.is_current(map) {
            self.revision = map.revision();
            for agent in self.agents.iter_mut().flatten() {
                adapt_to_map(agent, map);
            }
        }
        if seconds > 0.0 && seconds.is_finite() {
            self.advance_all(map, seconds);
        }
        let mut events = Vec::new();
        for (index, agent) in self.agents.iter_mut().enumerate() {
            let Some(agent) = agent else { continue };
            if std::mem::take(&mut agent.has_failed) {
                events.push((AgentId(index), AgentEvent::PathFailed));
            }
            if agent.finish_leg() {
                events.push((AgentId(index), AgentEvent::Arrived));
            }
        }
        events
    }

    fn advance_all(&mut self, map: &mut NavMap, seconds: f32) {
        let avoiding = |agent: &Option<Agent>| {
            agent
                .as_ref()
                .filter(|agent| agent.settings.avoid_radius > 0.0)
                .map(|agent| (agent.position, agent.settings))
        };
        let reach = self.agents.iter().filter_map(avoiding).map(|(_, settings)| {
            2.0 * (settings.avoid_radius * FORESIGHT + settings.speed * seconds)
        });
        let neighbours = Neighbours::new(
            reach.fold(0.0, f32::max),
            self.agents.iter().map(|agent| Some(avoiding(agent)?.0)),
        );

        let mut has_moved = vec![false; self.agents.len()];
        let mut near = Vec::new();
        let mut others = Vec::new();
        let mut pending = VecDeque::new();
        for first in self.order() {
            pending.push_back(first);
            while let Some(index) = pending.pop_front() {
                if has_moved[index] {
                    continue;
                }
                let Some(mut agent) = self.agents[index].take() else { continue };
                near.clear();
                others.clear();
                let avoids_others = agent.settings.avoid_radius > 0.0;
                for found in neighbours.around(agent.position) {
                    if avoids_others
                        && let Some(Agent { position, velocity, settings, .. }) = self.agents[found]
                    {
                        let spacing = settings.avoid_radius + agent.settings.avoid_radius;
                        // An agent that its owner moves cannot be made to give way.
                        others.push(Neighbour {
                            position,
                            velocity,
                            spacing,
                            has_moved: has_moved[found] || !settings.auto_move,
                        });
                        near.push(found);
                    }
                }
                agent.advance(map, &others, seconds);
                // Agents that this one has walked into move next.
                for (&found, other) in near.iter().zip(&others) {
                    if other.position.distance(agent.position) < other.spacing - TOUCHING {
                        pending.push_back(found);
                    }
                }
                self.agents[index] = Some(agent);
                has_moved[index] = true;
            }
        }
    }

    /// The order of moves: walkers, then agents at rest, then those returning after stepping aside.
    fn order(&self) -> impl Iterator<Item = usize> + use<> {
        let rank = |(index, agent): (usize, &Option<Agent>)| {
            let agent = agent.as_ref()?;
            let priority =
                (!agent.is_moving(), agent.post.is_some(), Reverse(agent.settings.right_of_way));
            // The bits of non-negative floats sort as the floats do.
            Some((priority, agent.distance_left().abs().to_bits(), index))
        };
        let mut ranks: Vec<_> = self.agents.iter().enumerate().filter_map(rank).collect();
        ranks.sort_unstable();
        ranks.into_iter().map(|(.., index)| index)
    }

    fn get_mut(&mut self, id: AgentId) -> Option<&mut Agent> {
        self.agents.get_mut(id.0)?.as_mut()
    }
}

/// After the map has changed, a moving agent plans again, and one at rest steps out of any new
/// wall.
fn adapt_to_map(agent: &mut Agent, map: &mut NavMap) {
    let position = agent.position;
    let radius = agent.settings.body_radius;
    if agent.is_moving() {
        agent.replan(map);
    } else if agent.settings.auto_move
        && map.region_at(position).is_some()
        && !map.line_clear(position, position, radius)
    {
        agent.position = map.nearest_open(position, radius).unwrap_or(position);
        agent.post = None;
    }
}
