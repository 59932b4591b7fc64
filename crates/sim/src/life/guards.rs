//! What guards see, and what they do about it.

use super::{Doing, Life, State, walking};
use crate::{ActorId, Event, TICK_SECONDS, World, talk::Partner};
use rushlight_content::{Npc, NpcId};
use rushlight_nav::Vec2;

/// Someone this near is noticed from any side, and can be caught. In pixels.
const ARMS_LENGTH: f32 = 48.0;
const CATCHING: f32 = 70.0;
/// How long a suspicious guard stares at where someone was, in seconds.
const STARING: f32 = 1.5;
/// How long guards leave the party alone after they have had words with it.
const TRUCE: f32 = 6.0;
/// How far round the last sighting a search goes, in pixels.
const SEARCH_RADIUS: f32 = 170.0;
const RAYS: u8 = 24;

impl World {
    /// The corners of what a guard sees, from their feet round. There are none unless they mind the party.
    pub fn view_cone(&self, id: &ActorId) -> Option<Vec<Vec2>> {
        let (life, guard) =
            (self.lives.get(id).filter(|_| self.plans.contains_key(id))?, self.watchful(id)?);
        let (width, range) =
            (self.campaign.settings().behaviour.cone.to_radians(), self.range_of(&guard.id));
        let ray = |ray: u8| {
            Vec2::from_angle((f32::from(ray) / f32::from(RAYS) - 0.5) * width).rotate(life.heading)
                * range
        };
        Some(
            [life.position]
                .into_iter()
                .chain((0..=RAYS).map(|index| {
                    self.place.fog.look_along(life.position, life.position + ray(index))
                }))
                .collect(),
        )
    }

    pub(crate) fn tick_guards(&mut self) {
        self.truce = if self.talk.is_some() && self.truce > 0.0 {
            TRUCE
        } else {
            (self.truce - TICK_SECONDS).max(0.0)
        };
        let is_free = |id: &&ActorId| {
            self.record_of_npc(id).is_some_and(|npc| npc.guard.is_some())
                && !matches!(self.lives[*id].doing, Doing::Fighting | Doing::Down)
        };
        for id in Vec::from_iter(self.plans.keys().filter(is_free).cloned()) {
            let (ActorId::Npc(guard), Some(mut life)) =
                (&id, self.lives.get(&id).filter(|_| self.plans.contains_key(&id)).cloned())
            else {
                continue;
            };
            let has_caught = self.watch(&id, guard, &mut life);
            self.lives.insert(id.clone(), life);
            if has_caught {
                self.catch(guard);
            }
        }
    }

    fn watchful(&self, id: &ActorId) -> Option<&Npc> {
        let npc = self.record_of_npc(id).filter(|npc| !self.story.defeated.contains(&npc.id))?;
        self.story.allows(self.rules(), &npc.guard.as_ref()?.when).then_some(npc)
    }

    /// Above 1 for an anxious guard.
    fn edge_of(&self, guard: &NpcId) -> f32 {
        1.0 + self.story.anxiety(&self.campaign, Some(guard))
            * self.campaign.settings().behaviour.wariness
    }

    fn range_of(&self, guard: &NpcId) -> f32 {
        self.campaign.settings().behaviour.sight * self.edge_of(guard)
    }

    /// The nearest of the party whom they see. Nobody breaks in on a conversation.
    fn spot(&self, guard: &NpcId, life: &Life) -> Option<Vec2> {
        let (range, half_width) =
            (self.range_of(guard), self.campaign.settings().behaviour.cone.to_radians() / 2.0);
        let is_seen = |&position: &Vec2| {
            let gap = position - life.position;
            let is_ahead =
                life.state == State::Alert || life.heading.angle_to(gap).abs() <= half_width;
            (gap.length() <= ARMS_LENGTH || gap.length() <= range && is_ahead)
                && self.place.fog.is_line_clear(life.position, position)
        };
        let seen = self
            .party()
            .map(|member| member.position)
            .filter(|_| self.talk.is_none() && self.truce == 0.0)
            .filter(is_seen);
        seen.min_by(|a, b| a.distance(life.position).total_cmp(&b.distance(life.position)))
    }

    /// Returns whether they have caught the party.
    fn watch(&mut self, id: &ActorId, guard: &NpcId, life: &mut Life) -> bool {
        let (campaign, minds) = (self.campaign.clone(), self.watchful(id).is_some());
        let (behaviour, seen) =
            (&campaign.settings().behaviour, self.spot(guard, life).filter(|_| minds));
        (life.sighting, life.timer) = (seen.or(life.sighting), life.timer - TICK_SECONDS);
        match (life.state, seen) {
            (State::Calm, _) if !minds => {}
            _ if !minds => self.calm(id, life),
            (State::Alert, Some(at)) if at.distance(life.position) <= CATCHING => return true,
            (State::Alert, Some(at))
                if self.ticks.is_multiple_of(20) || !self.stage.is_moving(id) =>
            {
                self.stage.send(id, at)
            }
            (State::Alert, None) if !self.stage.is_moving(id) => self.search(id, life),
            (State::Alert, _) => {}
            (_, Some(at)) => self.stare(id, guard, life, at),
            (State::Suspicious, None) if life.timer <= 0.0 => self.search(id, life),
            (State::Searching, None) if life.timer <= 0.0 => self.calm(id, life),
            (State::Searching, None) => self.cast_about(id, life),
            (State::Calm, None)
                if self.story.anxiety(&campaign, Some(guard)) >= behaviour.search_above
                    && life.dice.chance(behaviour.search_rate / 60.0 * TICK_SECONDS) =>
            {
                let heard = self.plans.keys().find_map(|other| self.lives[other].sighting);
                life.sighting = life.sighting.or(heard).or(Some(life.position));
                self.search(id, life);
            }
            _ => {}
        }
        false
    }

    fn stare(&mut self, id: &ActorId, guard: &NpcId, life: &mut Life, at: Vec2) {
        life.turn_to(State::Suspicious, Doing::Staring);
        self.stage.stop(id);
        self.stage.face(id, at);
        let nearness = 3.0 - 2.0 * (at.distance(life.position) / self.range_of(guard)).min(1.0);
        life.suspicion += TICK_SECONDS * nearness * self.edge_of(guard)
            / self.campaign.settings().behaviour.notice_seconds;
        life.timer = STARING;
        if life.suspicion >= 1.0 {
            self.raise_alarm(id, guard, life);
        }
    }

    fn raise_alarm(&mut self, id: &ActorId, guard: &NpcId, life: &mut Life) {
        let campaign = self.campaign.clone();
        let behaviour = &campaign.settings().behaviour;
        life.turn_to(State::Alert, Doing::Chasing);
        life.suspicion = 1.0;
        self.story.worry(&campaign, Some(guard), behaviour.own_anxiety);
        self.story.worry(&campaign, None, behaviour.shared_anxiety);
        self.log.narrate(format!("{} has seen the party!", self.stage.actors[id].name));
        self.events.push(Event::Alerted(id.clone()));
        if let Some(npc) = campaign.npc(guard) {
            _ = self.stage.add(id.clone(), life.position, walking(npc.stats.speed))
        }
        for other in self.guards_within_shout(id) {
            if let Some(mut theirs) =
                self.lives.get(&other).filter(|theirs| theirs.state == State::Calm).cloned()
            {
                theirs.sighting = life.sighting;
                self.search(&other, &mut theirs);
                self.lives.insert(other, theirs);
            }
        }
    }

    pub(crate) fn guards_within_shout(&self, id: &ActorId) -> Vec<ActorId> {
        let is_near = |other: &ActorId| {
            self.lives[other].position.distance(self.stage.actors[id].position)
                <= self.campaign.settings().behaviour.shout
        };
        self.plans
            .keys()
            .filter(|other| *other != id && self.watchful(other).is_some() && is_near(other))
            .cloned()
            .collect()
    }

    /// Goes to where the party was last seen.
    fn search(&mut self, id: &ActorId, life: &mut Life) {
        let behaviour = &self.campaign.settings().behaviour;
        life.turn_to(State::Searching, Doing::Walking);
        (life.timer, life.suspicion) = (behaviour.search_seconds, life.suspicion.min(0.5));
        self.stage.add(id.clone(), life.position, walking(behaviour.walk_speed * 1.7));
        self.stage.send(id, life.sighting.unwrap_or(life.position));
    }

    fn cast_about(&mut self, id: &ActorId, life: &mut Life) {
        life.doing = if self.stage.is_moving(id) { Doing::Walking } else { Doing::Staring };
        if life.doing == Doing::Staring && life.dice.chance(TICK_SECONDS) {
            let goal =
                life.sighting.unwrap_or(life.position) + life.dice.within_circle(SEARCH_RADIUS);
            self.stage.send(id, goal);
        }
    }

    fn calm(&mut self, id: &ActorId, life: &mut Life) {
        life.turn_to(State::Calm, Doing::Returning);
        life.suspicion = 0.0;
        self.stage.stop(id);
    }

    fn catch(&mut self, guard: &NpcId) {
        let (id, partner) = (ActorId::Npc(guard.clone()), Partner::Npc(guard.clone()));
        if self.tree_of(&partner).is_none() || self.is_fighting() {
            return self.provoke(&id);
        }
        for (other, mut life) in Vec::from_iter(
            self.plans
                .keys()
                .map(|id| (id.clone(), self.lives[id].clone()))
                .filter(|(_, life)| life.state != State::Calm),
        ) {
            self.calm(&other, &mut life);
            self.lives.insert(other, life);
        }
        self.break_off();
        self.halt_party();
        self.truce = TRUCE;
        self.stage.face(&id, self.leader().position);
        self.begin_talk(partner);
    }
}
