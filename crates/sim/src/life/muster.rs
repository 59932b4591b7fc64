//! Who is in the scene in play, and where they have got to since they were last seen.

use super::{Doing, Life, Plan, Resident, State, plan::Period, walking};
use crate::{ActorId, World, dice::Dice, stage::Stage};
use rushlight_content::Npc;
use rushlight_nav::Vec2;

use std::collections::BTreeSet;

/// The room left between those whom the scene gives no place, in pixels.
const SPACING: f32 = 80.0;
/// Turning by this each time spreads a spiral of places evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// After this many game hours unseen, someone whom the party kept is no longer late.
const CATCHING_UP: f64 = 12.0;

impl World {
    /// Makes those present match the records and the hour: newcomers appear, and the rest change or leave.
    pub(crate) fn muster(&mut self) {
        let (campaign, now) = (self.campaign.clone(), self.now());
        let regions =
            campaign.region(&self.region).into_iter().chain(campaign.zones_of(&self.region));
        let guests = BTreeSet::from_iter(regions.flat_map(|region| &region.npcs));
        self.lives.retain(|id, _| !self.party.members.contains(id));
        self.next_muster = f64::INFINITY;
        let mut residents = Vec::from_iter(
            campaign.npcs().filter_map(|npc| self.resident(npc, guests.contains(&npc.id))),
        );
        residents.extend(self.packs.iter().filter(|pack| matches!(&pack.id, ActorId::Creature(kind, _) if campaign.creature(kind).is_some())).cloned());
        // The fallen lie until the party has gone.
        residents.retain(|Resident { id, .. }| {
            self.stage.actors.contains_key(id) || !self.is_defeated(id)
        });
        let staying = BTreeSet::from_iter(residents.iter().map(|resident| &resident.id));
        let has_left = |id: &&ActorId| {
            !matches!(id, ActorId::Node(_))
                && !staying.contains(id)
                && !self.party.members.contains(id)
        };
        Vec::from_iter(self.stage.actors.keys().filter(has_left).cloned())
            .iter()
            .for_each(|id| self.stage.remove(id));
        self.plans.retain(|id, plan| {
            staying.contains(id)
                && self.lives.get(id).is_some_and(|life| now - life.delay < plan.end)
        });
        for resident in &residents {
            if !self.plans.contains_key(&resident.id) {
                self.admit(resident);
            }
            self.next_muster =
                self.next_muster.min(self.plans[&resident.id].end + self.lives[&resident.id].delay);
        }
    }

    fn is_defeated(&self, id: &ActorId) -> bool {
        match id {
            ActorId::Npc(npc) => self.story.defeated.contains(npc),
            _ => self.lives.get(id).is_some_and(|life| life.doing == Doing::Down),
        }
    }

    /// There is none for someone who is elsewhere at this hour.
    fn resident(&mut self, npc: &Npc, is_guest: bool) -> Option<Resident> {
        let is_here = |region| *self.campaign.host_of(region) == self.region;
        let id = (is_guest || npc.haunts().any(is_here))
            .then(|| ActorId::Npc(npc.id.clone()))
            .filter(|id| !self.party.members.contains(id))?;
        let life = self.lives.get_mut(&id);
        let delay = life.map_or(0.0, |life| {
            life.delay *= f64::from(self.story.hours - life.last_seen < CATCHING_UP);
            life.delay
        });
        let period = Period::at(&npc.schedule, (self.now() - delay) / self.hour_seconds());
        self.next_muster = self.next_muster.min(period.end * self.hour_seconds() + delay);
        let (layout, region) = (&self.stage.layout, period.region(npc));
        let post = layout.posts.iter().find(|post| post.npc == npc.id);
        let marker = || layout.markers.get(npc.marker.as_ref()?).copied();
        (is_guest || *self.campaign.host_of(region) == self.region).then(|| Resident {
            id,
            place: post
                .map(|post| post.position)
                .or_else(marker)
                .or_else(|| self.zone_middle(region)),
            wander: post.map_or(0.0, |post| post.wander),
            routes: post.map(|post| post.routes.clone()).unwrap_or_default(),
            is_guest,
        })
    }

    fn admit(&mut self, resident: &Resident) {
        let (id, on_stage) =
            (&resident.id, self.stage.actors.get(&resident.id).map(|actor| actor.position));
        let earlier = self.lives.remove(id);
        let (delay, earlier) = (
            earlier.as_ref().map_or(0.0, |life| life.delay),
            earlier.filter(|life| life.region == self.region),
        );
        let home = resident
            .place
            .or(earlier.as_ref().map(|life| life.home))
            .or(on_stage)
            .unwrap_or_else(|| self.free_ground());
        let home = self.stage.map.nearest_open(home, 0.0).unwrap_or(home);
        let plan = self.plan_for(resident, home, (self.now() - delay) / self.hour_seconds());
        let routine =
            self.routine_for(id, &plan, earlier.as_ref().map(|life| life.routine.clone()));
        let mut life = match earlier {
            Some(life) => Life { routine, home, ..life },
            None => Life {
                region: self.region.clone(),
                position: home,
                heading: Vec2::Y,
                state: State::Calm,
                doing: Doing::Waiting,
                suspicion: 0.0,
                sighting: None,
                last_seen: self.story.hours,
                routine,
                home,
                delay,
                offset: Vec2::ZERO,
                // Someone who has just left the party walks home.
                is_astray: on_stage.is_some(),
                timer: 0.0,
                put_off: Vec::new(),
                dice: Dice::new(self.seed, &id.to_string()),
            },
        };
        if on_stage.is_none() {
            self.move_on_unseen(id, &mut life, &plan);
        }
        if life.state == State::Calm && life.doing != Doing::Down || on_stage.is_none() {
            self.stage.add(id.clone(), life.position, walking(plan.speed));
        }
        if on_stage.is_none() {
            self.stage.carry(id, self.stage.actors[id].position, Vec2::ZERO, life.heading)
        }
        self.lives.insert(id.clone(), life);
        self.plans.insert(id.clone(), plan);
    }

    /// Whoever was after the party searches on for a while, walks back, and takes up their routine.
    fn move_on_unseen(&mut self, id: &ActorId, life: &mut Life, plan: &Plan) {
        let (now, away) = (self.now(), (self.story.hours - life.last_seen) * self.hour_seconds());
        if life.is_astray {
            let searching = match life.state {
                State::Calm => 0.0,
                State::Searching => life.timer,
                _ => self.campaign.settings().behaviour.search_seconds,
            };
            let path = self.stage.map.find_path(
                life.position,
                life.routine.position(now - away - life.delay),
                0.0,
            );
            let busy = f64::from(searching + path.length(life.position) / plan.speed);
            (life.delay, life.is_astray, life.timer) =
                (life.delay + away.min(busy), away < busy, searching - away as f32);
            life.state = if life.timer > 0.0 && life.sighting.is_some() {
                State::Searching
            } else {
                State::Calm
            };
            let mut left = -life.timer.min(0.0) * plan.speed;
            for corner in path.points {
                (life.position, left) = (
                    life.position.move_towards(corner, left),
                    (left - life.position.distance(corner)).max(0.0),
                );
            }
        }
        if !life.is_astray {
            self.catch_up(id, &mut life.routine, plan, now - life.delay);
            (life.position, life.offset) = (life.routine.position(now - life.delay), Vec2::ZERO);
            (life.heading, life.doing) = (life.routine.leg.heading, life.routine.leg.doing);
        }
        life.last_seen = self.story.hours;
    }

    /// A place by the entrance, within walking reach of it, where nobody stands.
    fn free_ground(&mut self) -> Vec2 {
        let Stage { layout, map, actors, .. } = &mut self.stage;
        let (entrance, first) = (layout.entrance_or_middle(), self.plans.len() + 1);
        let spiral = (first..first + 64).map(|turn| {
            entrance + Vec2::from_angle(turn as f32 * GOLDEN_ANGLE) * SPACING * (turn as f32).sqrt()
        });
        let mut places =
            spiral.filter_map(|place| map.find_path(entrance, place, 0.0).points.pop());
        places
            .find(|place| {
                actors.values().all(|actor| actor.position.distance(*place) >= SPACING * 0.7)
            })
            .unwrap_or(entrance)
    }
}
