//! Moves residents along their routines.

use crate::{
    actor::ActorId,
    measures::{AVOID_RADIUS, TICK_SECONDS, walking},
    routine::{Doing, Plan, RouteNetwork, RoutineInputs},
    scene::{Actors, Scene},
    state::{Awareness, Life, State, Story},
};
use rushlight_content::{Campaign, NpcId};
use rushlight_nav::{IVec2, Vec2};
use std::collections::HashMap;

/// How far someone steps off their line to pass a neighbour, in pixels. It is under a nav cell.
const SIDESTEP: f32 = 14.0;
/// How far they step off it to pass one of the party.
const WIDE_SIDESTEP: f32 = 34.0;
/// How far ahead they look for those to pass, in pixels.
const FORESIGHT: f32 = 64.0;
/// How fast they turn, in radians a second.
const TURNING: f32 = 5.0;
/// A way back to a routine may be shut, so it is looked for only once in this many ticks.
const RETRY_TICKS: u64 = 30;

/// Moves everyone on by a tick, except `waiting`, who is dealing with the party.
///
/// It follows the crowd's own tick, since a routine has the last word on where its owner is.
pub(crate) fn tick(
    campaign: &Campaign,
    state: &mut State,
    scene: &mut Scene,
    waiting: Option<&NpcId>,
) {
    let mut bystanders = None;
    let mut walker = Walker {
        campaign,
        story: &state.story,
        routes: &scene.routes,
        actors: &mut scene.actors,
        now: state.now(campaign),
    };
    for (id, plan) in &scene.plans {
        let Some(life) = state.lives.get_mut(id) else { continue };
        if life.state != Awareness::Calm || state.story.roster.is_down(id) {
            life.delay += f64::from(TICK_SECONDS);
        } else if waiting.is_some() && waiting == id.npc() {
            life.doing = Doing::Talking;
            life.delay += f64::from(TICK_SECONDS);
        } else {
            let bystanders = bystanders
                .get_or_insert_with(|| Bystanders::new(state.party.members(), walker.actors));
            walker.go_about(id, life, plan, bystanders, state.ticks);
        }
        let Some(actor) = walker.actors.get(id) else { continue };
        life.position = actor.position;
        life.last_seen = state.story.hours;
        let turned = life.heading.rotate_towards(actor.facing, TURNING * TICK_SECONDS);
        life.heading = turned.normalize_or(actor.facing);
    }
}

/// Stops someone until the party is done with them.
pub(crate) fn detain(state: &mut State, scene: &mut Scene, npc: &NpcId) {
    let id = ActorId::from(npc);
    if let Some(life) = state.lives.get_mut(&id) {
        life.put_off.extend(scene.actors.stops(&id));
    }
    scene.actors.stop(&id);
}

/// What it takes to move one resident.
pub(super) struct Walker<'a> {
    pub(super) campaign: &'a Campaign,
    pub(super) story: &'a Story,
    pub(super) routes: &'a RouteNetwork,
    pub(super) actors: &'a mut Actors,
    /// The time, in seconds of play.
    pub(super) now: f64,
}

impl Walker<'_> {
    /// Brings a life up to date for the time that its owner was out of sight.
    ///
    /// Whoever was after the party searches on for a while, walks back, and takes up their routine.
    pub(super) fn move_on_unseen(&mut self, id: &ActorId, life: &mut Life, plan: &Plan) {
        let settings = self.campaign.settings();
        let away = (self.story.hours - life.last_seen) * settings.rules.hour_seconds();
        if life.is_astray {
            let searching = match life.state {
                Awareness::Calm => 0.0,
                Awareness::Searching => life.timer,
                Awareness::Suspicious | Awareness::Alert => settings.behaviour.search_seconds,
            };
            let left_off_at = life.routine.position(self.now - away - life.delay);
            let way_back = self.actors.map.find_path(life.position, left_off_at, 0.0);
            let busy = f64::from(searching + way_back.length(life.position) / plan.speed);
            life.delay += away.min(busy);
            life.is_astray = away < busy;
            life.timer = searching - away as f32;
            let is_searching = life.timer > 0.0 && life.sighting.is_some();
            life.state = if is_searching { Awareness::Searching } else { Awareness::Calm };
            let seconds_walked = (-life.timer).max(0.0);
            life.position = way_back.point_at(life.position, seconds_walked * plan.speed);
        }
        if !life.is_astray {
            life.position = self.catch_up(id, life, plan);
            life.offset = Vec2::ZERO;
            life.heading = life.routine.leg.heading;
            life.doing = life.routine.leg.doing;
        }
        life.last_seen = self.story.hours;
    }

    fn go_about(
        &mut self,
        id: &ActorId,
        life: &mut Life,
        plan: &Plan,
        others: &Bystanders,
        ticks: u64,
    ) {
        for stop in life.put_off.drain(..) {
            self.actors.queue(id, stop);
        }
        let Some(position) = self.actors.get(id).map(|actor| actor.position) else { return };
        let is_moving = self.actors.is_moving(id);
        if plan.is_still && !life.is_astray {
            life.doing = if is_moving { Doing::Walking } else { Doing::Waiting };
        } else if life.is_astray || is_moving {
            life.delay += f64::from(TICK_SECONDS);
            life.is_astray = true;
            life.doing = Doing::Returning;
            if !is_moving {
                self.go_back(id, life, plan, position, ticks);
            }
        } else {
            self.follow_routine(id, life, plan, position, others);
        }
    }

    fn follow_routine(
        &mut self,
        id: &ActorId,
        life: &mut Life,
        plan: &Plan,
        position: Vec2,
        others: &Bystanders,
    ) {
        let on_line = self.catch_up(id, life, plan);
        let leg = &life.routine.leg;
        let is_walking = leg.doing == Doing::Walking;
        let wanted = if is_walking { others.sidestep(position, leg.heading) } else { Vec2::ZERO };
        let offset = life.offset.move_towards(wanted, plan.speed * 0.7 * TICK_SECONDS);
        if offset == Vec2::ZERO || !self.actors.map.is_blocked(on_line + offset) {
            life.offset = offset;
        } else {
            life.offset *= 0.9;
        }
        life.doing = leg.doing;
        self.actors.carry(id, on_line + life.offset, leg.velocity(), leg.heading);
    }

    fn go_back(&mut self, id: &ActorId, life: &mut Life, plan: &Plan, position: Vec2, ticks: u64) {
        let on_line = life.routine.position(self.now - life.delay);
        self.actors.set_gait(id, walking(plan.speed));
        if position.distance(on_line) <= WIDE_SIDESTEP {
            life.is_astray = false;
            life.offset = position - on_line;
        } else if ticks.is_multiple_of(RETRY_TICKS) {
            self.actors.send(id, on_line);
        }
    }

    /// Works the routine out up to the present, and returns where it has got to.
    fn catch_up(&mut self, id: &ActorId, life: &mut Life, plan: &Plan) -> Vec2 {
        let settings = self.campaign.settings();
        let time = self.now - life.delay;
        let inputs =
            RoutineInputs::new(plan, self.routes, &mut self.actors.map, &settings.behaviour);
        life.routine.catch_up(time, inputs, |seconds| {
            self.story.anxiety_at(self.campaign, id, seconds / settings.rules.hour_seconds())
        });
        life.routine.position(time)
    }
}

/// Where everyone stands, and how widely each is passed. They are kept in squares, to be quick to find.
struct Bystanders(HashMap<IVec2, Vec<(Vec2, f32)>>);

impl Bystanders {
    fn new(party: &[ActorId], actors: &Actors) -> Self {
        let mut squares = HashMap::<_, Vec<_>>::new();
        for actor in actors.iter() {
            let berth = if party.contains(&actor.id) { WIDE_SIDESTEP } else { SIDESTEP };
            squares.entry(square(actor.position)).or_default().push((actor.position, berth));
        }
        Self(squares)
    }

    /// The offset that passes whoever is in the way. Two who meet head on both go to their right.
    fn sidestep(&self, position: Vec2, heading: Vec2) -> Vec2 {
        let squares = (0..9).map(|index| square(position) + IVec2::new(index % 3, index / 3) - 1);
        let near = squares.filter_map(|square| self.0.get(&square)).flatten();
        let is_in_the_way = |gap: Vec2| {
            let is_ahead = (-AVOID_RADIUS..FORESIGHT).contains(&gap.dot(heading));
            gap != Vec2::ZERO && is_ahead && heading.perp_dot(gap).abs() < AVOID_RADIUS * 2.4
        };
        let gaps = near.map(|&(other, berth)| (other - position, berth));
        let in_the_way = gaps.filter(|&(gap, _)| is_in_the_way(gap));
        match in_the_way.min_by(|a, b| a.0.length().total_cmp(&b.0.length())) {
            Some((gap, berth)) if heading.perp_dot(gap) > 4.0 => -heading.perp() * berth,
            Some((_, berth)) => heading.perp() * berth,
            None => Vec2::ZERO,
        }
    }
}

fn square(point: Vec2) -> IVec2 {
    (point / FORESIGHT).floor().as_ivec2()
}
