//! The hero and companions: who is selected, and moving them in formation.

use crate::{Actor, ActorId, Refusal, World};
use rushlight_nav::{AgentSettings, Vec2};
use serde::{Deserialize, Serialize};

/// In pixels a second.
const SPEED: f32 = 200.0;
/// The distance between places in a formation, in pixels.
const SPACING: f32 = 58.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Party {
    /// The hero is first.
    pub(crate) members: Vec<ActorId>,
    /// Never empty, and in the order of `members`.
    selected: Vec<ActorId>,
}

impl Default for Party {
    fn default() -> Self {
        Self { members: vec![ActorId::Hero], selected: vec![ActorId::Hero] }
    }
}

impl Party {
    /// A newcomer is selected, so that nobody is left behind unasked.
    fn set_members(&mut self, members: Vec<ActorId>) {
        let is_selected = |id: &&ActorId| self.selected.contains(id) || !self.members.contains(id);
        self.selected = members.iter().filter(is_selected).cloned().collect();
        if self.selected.is_empty() {
            self.selected.clone_from(&members);
        }
        self.members = members;
    }
}

/// How a party member walks.
pub(crate) fn marching() -> AgentSettings {
    let mut settings = crate::life::walking(SPEED);
    settings.right_of_way = 1;
    settings
}

impl World {
    /// The hero, then the companions.
    pub fn party(&self) -> impl Iterator<Item = &Actor> {
        self.party.members.iter().filter(|_| !self.is_glimpse).filter_map(|id| self.actor(id))
    }

    /// The members whom the next order is for. There is always one, and the first leads.
    pub fn selected(&self) -> &[ActorId] {
        &self.party.selected
    }

    /// The first of those selected.
    pub fn leader(&self) -> &Actor {
        &self.stage.actors[&self.party.selected[0]]
    }

    pub(crate) fn select(&mut self, actors: &[ActorId]) -> Result<(), Refusal> {
        let members = &self.party.members;
        if let Some(outsider) = actors.iter().find(|id| !members.contains(id)) {
            return Err(Refusal::NotInParty(outsider.clone()));
        }
        actors.first().ok_or(Refusal::EmptySelection)?;
        self.party.selected = members.iter().filter(|id| actors.contains(id)).cloned().collect();
        Ok(())
    }

    /// Sends those selected to `goal` after wherever they are going, or at once.
    pub(crate) fn march(&mut self, goal: Vec2, is_waypoint: bool) {
        self.break_off();
        let group = self.party.selected.clone();
        self.cancel_orders(&group);
        if !is_waypoint {
            group.iter().for_each(|id| self.stage.stop(id));
        }
        self.form_up(&group, goal);
    }

    pub(crate) fn halt_party(&mut self) {
        self.errand = None;
        self.party.members.iter().for_each(|id| self.stage.stop(id));
    }

    /// Adds a place in a formation at `goal` to the route of each of `group`.
    pub(crate) fn form_up(&mut self, group: &[ActorId], goal: Vec2) {
        let start = |id| self.stage.stops(id).last().unwrap_or(self.stage.actors[id].position);
        let starts: Vec<_> = group.iter().map(start).collect();
        let widths = group.iter().map(|id| self.stage.settings(id).body_radius);
        let radius = widths.fold(0.0, f32::max);
        for (id, place) in
            group.iter().zip(self.stage.map.formation(&starts, goal, SPACING, radius))
        {
            self.stage.queue(id, place);
        }
    }

    /// Puts the members who are not on the stage yet in formation at the hero, or else at `entry`.
    pub(crate) fn gather_party(&mut self, entry: Vec2) {
        self.party.set_members(self.story.party(&self.campaign));
        let front = self.stage.add(ActorId::Hero, entry, marching()).position;
        let starts = vec![front; self.party.members.len()];
        let places = self.stage.map.formation(&starts, front, SPACING, 0.0);
        for (id, place) in self.party.members.iter().zip(places) {
            self.stage.add(id.clone(), place, marching());
        }
    }
}
