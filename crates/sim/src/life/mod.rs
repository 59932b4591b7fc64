//! People and creatures who go about their business, whether or not the party is there to see.
//!
//! Each has one [`Life`]. Its routine is a line of legs in time, which is worked out up to the present
//! in the same way after one tick or after a week. A routine stands still while its owner deals with
//! the party, and the owner then walks back to it.

mod guards;
mod muster;
mod plan;
mod routes;
mod routine;

pub(crate) use plan::Plan;
pub(crate) use plan::Resident;
pub(crate) use routes::Network;
pub use routine::Patrol;

use crate::{ActorId, TICK_SECONDS, World, dice::Dice, errands::Errand, talk::Partner};
use routine::Routine;
use rushlight_content::{NpcId, RegionId};
use rushlight_nav::{AgentSettings, IVec2, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A little less than a miniature's pedestal, in pixels.
const AVOID_RADIUS: f32 = 17.0;
/// How far someone steps off their line to pass a neighbour, which is under a cell, and to pass the party.
const SIDESTEP: (f32, f32) = (14.0, 34.0);
/// How far ahead they look for those to pass, in pixels.
const FORESIGHT: f32 = 64.0;
/// In radians a second.
const TURNING: f32 = 5.0;

/// How aware a guard is of the party.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum State {
    /// Not at all.
    #[default]
    Calm,
    /// They have glimpsed someone.
    Suspicious,
    /// They are sure.
    Alert,
    /// They are looking for someone whom they do not see.
    Searching,
}

/// What someone is doing just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is what it says")]
pub enum Doing {
    #[default]
    Waiting,
    Walking,
    Spooked,
    Talking,
    Staring,
    Chasing,
    Returning,
    Fighting,
    Down,
}

/// The one record of someone who is not in the party, on screen or off.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Life {
    /// The region in whose scene they were last seen.
    pub region: RegionId,
    /// Where in it.
    pub position: Vec2,
    /// Which way they looked, as a unit vector.
    pub heading: Vec2,
    /// How aware they are of the party.
    pub state: State,
    /// What they are doing in that state.
    pub doing: Doing,
    /// How near they are to being sure of what they see, from 0 to 1.
    pub suspicion: f32,
    /// Where they last saw the party.
    pub sighting: Option<Vec2>,
    /// When they were last seen, in game hours.
    pub last_seen: f64,
    routine: Routine,
    /// Where they stand if neither their scene nor their record says.
    home: Vec2,
    /// How far behind the clock their routine is, in seconds.
    delay: f64,
    /// From their line to where they are.
    offset: Vec2,
    /// Whether they have left their routine, and walk as the crowd steers them.
    is_astray: bool,
    /// The seconds that their state has left.
    timer: f32,
    /// Where they were going when the party stopped them.
    put_off: Vec<Vec2>,
    /// For what the party makes them do. Their routine has its own.
    dice: Dice,
}

impl Life {
    /// Where they are on a route, if they walk one.
    pub fn patrol(&self) -> Option<&Patrol> {
        self.routine.patrol.as_ref()
    }

    /// Takes them off their routine, or has them go back to it.
    pub(crate) fn turn_to(&mut self, state: State, doing: Doing) {
        (self.state, self.doing, self.is_astray) = (state, doing, true);
    }
}

/// How someone walks at `speed`.
pub(crate) fn walking(speed: f32) -> AgentSettings {
    let mut settings = AgentSettings::default();
    (settings.speed, settings.avoid_radius) = (speed, AVOID_RADIUS);
    settings
}

/// Where everyone stands, in squares, and whether each is one of the party.
type Bystanders = HashMap<IVec2, Vec<(Vec2, bool)>>;

impl World {
    /// The record of an NPC or a creature that has been seen.
    pub fn life(&self, id: &ActorId) -> Option<&Life> {
        self.lives.get(id)
    }

    /// The lines of this scene's routes as they are walked, round whatever is in the way.
    pub fn patrol_lines(&self) -> impl Iterator<Item = Vec<Vec2>> {
        self.network.lines()
    }

    /// Seconds of play since the midnight before the game began, with those that were skipped.
    pub(crate) fn now(&self) -> f64 {
        self.story.hours * self.hour_seconds()
    }

    pub(crate) fn hour_seconds(&self) -> f64 {
        f64::from(self.campaign.settings().rules.day_minutes) * 60.0 / 24.0
    }

    /// Follows the crowd's own tick, since a routine has the last word on where its owner is.
    pub(crate) fn tick_lives(&mut self) {
        let now = self.now();
        if now >= self.next_muster {
            self.muster();
            self.dress_all();
        }
        let mut bystanders = Bystanders::new();
        for actor in self.actors() {
            bystanders
                .entry(square(actor.position))
                .or_default()
                .push((actor.position, self.party.members.contains(&actor.id)));
        }
        let (partner, plans) =
            (self.dealing_with().cloned().map(ActorId::Npc), std::mem::take(&mut self.plans));
        for (id, plan) in &plans {
            let Some((id, mut life)) = self.lives.remove_entry(id) else { continue };
            if partner.as_ref() == Some(&id) && life.state == State::Calm {
                (life.doing, life.delay) = (Doing::Talking, life.delay + f64::from(TICK_SECONDS));
            } else if life.state == State::Calm && life.doing != Doing::Down {
                self.go_about(&id, &mut life, plan, &bystanders);
            } else {
                life.delay += f64::from(TICK_SECONDS);
            }
            let actor = &self.stage.actors[&id];
            (life.position, life.last_seen) = (actor.position, self.story.hours);
            life.heading = life
                .heading
                .rotate_towards(actor.facing, TURNING * TICK_SECONDS)
                .normalize_or(actor.facing);
            self.lives.insert(id, life);
        }
        self.plans = plans;
    }

    /// Stops someone until the party is done with them.
    pub(crate) fn detain(&mut self, npc: &NpcId) {
        let id = ActorId::Npc(npc.clone());
        if let Some(life) = self.lives.get_mut(&id) {
            life.put_off.extend(self.stage.stops(&id));
        }
        self.stage.stop(&id);
    }

    fn dealing_with(&self) -> Option<&NpcId> {
        match (&self.errand, self.talk.as_ref().map(|talk| &talk.partner)) {
            (Some(Errand::Talk(npc)), _) | (_, Some(Partner::Npc(npc))) => Some(npc),
            _ => self.shop.as_ref(),
        }
    }

    fn go_about(&mut self, id: &ActorId, life: &mut Life, plan: &Plan, bystanders: &Bystanders) {
        life.put_off.drain(..).for_each(|stop| self.stage.queue(id, stop));
        let (position, is_moving) = (self.stage.actors[id].position, self.stage.is_moving(id));
        if plan.is_still && !life.is_astray {
            return life.doing = if is_moving { Doing::Walking } else { Doing::Waiting };
        }
        if life.is_astray || is_moving {
            life.delay += f64::from(TICK_SECONDS);
            return self.go_back(id, life, plan);
        }
        let time = self.now() - life.delay;
        self.catch_up(id, &mut life.routine, plan, time);
        let (line, leg) = (life.routine.position(time), &life.routine.leg);
        let wanted = if leg.doing == Doing::Walking {
            sidestep(position, leg.heading, bystanders)
        } else {
            Vec2::ZERO
        };
        let offset = life.offset.move_towards(wanted, plan.speed * 0.7 * TICK_SECONDS);
        life.offset = if offset == Vec2::ZERO || !self.stage.map.is_blocked(line + offset) {
            offset
        } else {
            life.offset * 0.9
        };
        life.doing = leg.doing;
        self.stage.carry(id, line + life.offset, leg.velocity(), leg.heading);
    }

    fn go_back(&mut self, id: &ActorId, life: &mut Life, plan: &Plan) {
        let (position, line) =
            (self.stage.actors[id].position, life.routine.position(self.now() - life.delay));
        (life.is_astray, life.doing) = (true, Doing::Returning);
        if self.stage.is_moving(id) {
            return;
        }
        self.stage.add(id.clone(), position, walking(plan.speed));
        if position.distance(line) <= SIDESTEP.1 {
            (life.is_astray, life.offset) = (false, position - line);
        } else if self.ticks.is_multiple_of(30) {
            // The way may be shut, so it is not tried at every tick.
            self.stage.send(id, line);
        }
    }
}

fn square(point: Vec2) -> IVec2 {
    (point / FORESIGHT).floor().as_ivec2()
}

/// The offset that passes whoever is in the way. Meeting head on, both go to their right.
fn sidestep(position: Vec2, heading: Vec2, bystanders: &Bystanders) -> Vec2 {
    let near = (0..9)
        .filter_map(|index| {
            bystanders.get(&(square(position) + IVec2::new(index % 3, index / 3) - 1))
        })
        .flatten();
    let gaps = near
        .map(|&(other, is_party)| (other - position, is_party))
        .filter(|(gap, _)| *gap != Vec2::ZERO);
    let in_the_way = gaps.filter(|(gap, _)| {
        (-AVOID_RADIUS..FORESIGHT).contains(&gap.dot(heading))
            && heading.perp_dot(*gap).abs() < AVOID_RADIUS * 2.4
    });
    let nearest = in_the_way.min_by(|a, b| a.0.length().total_cmp(&b.0.length()));
    nearest.map_or(Vec2::ZERO, |(gap, is_party)| {
        heading.perp()
            * if heading.perp_dot(gap) > 4.0 { -1.0 } else { 1.0 }
            * if is_party { SIDESTEP.1 } else { SIDESTEP.0 }
    })
}
