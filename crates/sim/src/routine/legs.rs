//! A period of someone's day, as one leg after another.

use super::{
    plan::{Pastime, Plan},
    routes::{Course, RouteNetwork},
};
use crate::dice::Dice;
use rushlight_content::Behaviour;
use rushlight_nav::{NavMap, Vec2};
use serde::{Deserialize, Serialize};

/// How long before a period ends its owner stops, to be in the right place in time. In seconds.
const NOTICE: f64 = 36.0;
/// Time passes even on a route with no length.
const SHORTEST_LEG: f64 = 0.02;

/// What someone is doing just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

/// A place on a route.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patrol {
    /// The route's name.
    pub route: String,
    /// How far along it the present leg ends, in pixels.
    pub progress: f32,
    /// Whether it is being walked in the order of its points.
    pub is_forward: bool,
    /// How many crossings have been passed since the last switch.
    pub crossings_passed: u32,
}

/// A straight walk at an even pace, or a wait.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct RoutineLeg {
    from: Vec2,
    to: Vec2,
    start: f64,
    end: f64,
    pub(crate) heading: Vec2,
    pub(crate) doing: Doing,
}

impl RoutineLeg {
    pub(crate) fn velocity(&self) -> Vec2 {
        (self.to - self.from) / (self.end - self.start).max(SHORTEST_LEG) as f32
    }
}

/// What is to come before anything new is decided.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Intention {
    /// Walks to a place, at a speed.
    Walk(Vec2, f32),
    /// Waits for this many seconds.
    Wait(f32),
    /// Looks in a direction, for this many seconds.
    Look(Vec2, f32),
    /// Decides what to do at the stop that has been reached.
    Arrive,
}

/// How far someone has got through their plan.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Routine {
    /// The fingerprint of the plan that it follows.
    print: u64,
    pub(crate) leg: RoutineLeg,
    pub(crate) patrol: Option<Patrol>,
    /// What is to come, with the next step last.
    steps: Vec<Intention>,
    is_leaving: bool,
    dice: Dice,
}

/// What a routine is worked out from.
pub(crate) struct RoutineInputs<'a> {
    plan: &'a Plan,
    network: &'a RouteNetwork,
    map: &'a mut NavMap,
    behaviour: &'a Behaviour,
    /// The owner's anxiety as the next leg begins.
    anxiety: f32,
}

impl<'a> RoutineInputs<'a> {
    pub(crate) fn new(
        plan: &'a Plan,
        network: &'a RouteNetwork,
        map: &'a mut NavMap,
        behaviour: &'a Behaviour,
    ) -> Self {
        Self { plan, network, map, behaviour, anxiety: 0.0 }
    }

    /// What anxiety multiplies a guard's pace by, and divides their waits by.
    fn urgency(&self) -> f32 {
        1.0 + self.anxiety * self.behaviour.wariness
    }
}

/// Where a pastime begins: at home, or anywhere on any of its routes.
pub(crate) fn first_place(
    pastime: &Pastime,
    network: &RouteNetwork,
    dice: &mut Dice,
) -> (Vec2, Option<Patrol>) {
    let course = dice.pick(&pastime.routes, |_| 1.0).and_then(|route| network.course(route));
    let Some(course) = course else { return (pastime.home, None) };
    let patrol = Patrol::on(course, dice.between(0.0..course.length()), dice);
    (course.point_at(patrol.progress), Some(patrol))
}

impl Patrol {
    fn on(course: &Course, progress: f32, dice: &mut Dice) -> Self {
        Self {
            route: course.name.clone(),
            progress,
            is_forward: dice.chance(0.5),
            crossings_passed: 0,
        }
    }
}

impl Routine {
    /// The beginning of `plan`. `dice` must be those of its period.
    pub(crate) fn new(
        plan: &Plan,
        mut dice: Dice,
        network: &RouteNetwork,
        map: &mut NavMap,
    ) -> Self {
        let (first, patrol) = first_place(&plan.pastime, network, &mut dice);
        // Someone who could not walk in, as when a door is shut, is at their place from the start.
        let way_in = plan.way_in.filter(|&exit| map.find_path(exit, first, 0.0).reached);
        let at = way_in.unwrap_or(first);
        let leg = RoutineLeg {
            from: at,
            to: at,
            start: plan.start,
            end: plan.start,
            heading: Vec2::Y,
            doing: Doing::Waiting,
        };
        let print = plan.fingerprint;
        let mut routine = Self { print, leg, patrol, steps: Vec::new(), is_leaving: false, dice };
        if way_in.is_some() {
            routine.head_for(first, plan.speed, map);
        }
        routine
    }

    /// Whether it was begun for a plan that is the same as this one.
    pub(crate) fn follows(&self, plan: &Plan) -> bool {
        self.print == plan.fingerprint
    }

    /// Works out the legs up to `time`. `anxiety_at` gives a guard's anxiety at any time.
    pub(crate) fn catch_up(
        &mut self,
        time: f64,
        mut inputs: RoutineInputs,
        anxiety_at: impl Fn(f64) -> f32,
    ) {
        let plan = inputs.plan;
        while !plan.is_still && self.leg.end <= time && self.leg.end < plan.end {
            if plan.wary_routes.is_some() {
                inputs.anxiety = anxiety_at(self.leg.end);
            }
            self.go_on(&mut inputs);
        }
    }

    /// Where its owner is at `time`, which must be within the present leg.
    pub(crate) fn position(&self, time: f64) -> Vec2 {
        let RoutineLeg { from, to, start, end, .. } = self.leg;
        from.lerp(to, ((time - start) / (end - start).max(SHORTEST_LEG)).clamp(0.0, 1.0) as f32)
    }

    fn go_on(&mut self, inputs: &mut RoutineInputs) {
        let plan = inputs.plan;
        let now = self.leg.end;
        let at = self.leg.to;
        let last_call = plan.end - NOTICE.min((plan.end - plan.start) / 2.0);
        if now >= last_call && !self.is_leaving {
            self.is_leaving = true;
            return self.leave(inputs);
        }
        let (to, seconds, heading, doing) = match self.steps.pop() {
            Some(Intention::Walk(to, speed)) => (
                to,
                at.distance(to) / speed,
                (to - at).normalize_or(self.leg.heading),
                Doing::Walking,
            ),
            Some(Intention::Wait(seconds)) => (at, seconds, self.leg.heading, Doing::Waiting),
            Some(Intention::Look(heading, seconds)) => (at, seconds, heading, Doing::Spooked),
            Some(Intention::Arrive) => return self.arrive(inputs),
            None if self.is_leaving => (at, f32::MAX, self.leg.heading, Doing::Waiting),
            None if self.patrol.is_some() => return self.march(inputs),
            None => return self.idle(inputs),
        };
        self.leg = RoutineLeg {
            from: at,
            to,
            start: now,
            end: now + f64::from(seconds).max(SHORTEST_LEG),
            heading,
            doing,
        };
        let limit = if self.is_leaving { plan.end } else { last_call };
        if self.leg.end > limit {
            self.leg.to = self.position(limit);
            self.leg.end = limit;
        }
    }

    /// Waits for as long as it can, and hurries if it must.
    fn leave(&mut self, RoutineInputs { plan, map, .. }: &mut RoutineInputs) {
        let path = map.find_path(self.leg.to, plan.way_out, 0.0);
        let left = (plan.end - self.leg.end) as f32;
        let length = path.length(self.leg.to);
        let speed = plan.speed.max(length / left);
        self.steps = path
            .points
            .iter()
            .rev()
            .map(|&corner| Intention::Walk(corner, speed))
            .chain([Intention::Wait(left - length / speed)])
            .collect();
    }

    fn head_for(&mut self, goal: Vec2, speed: f32, map: &mut NavMap) {
        self.steps.extend(
            map.find_path(self.leg.to, goal, 0.0)
                .points
                .into_iter()
                .rev()
                .map(|corner| Intention::Walk(corner, speed)),
        );
    }

    /// Pauses, and perhaps strolls to somewhere near home.
    fn idle(&mut self, inputs: &mut RoutineInputs) {
        let Pastime { home, wander, .. } = &inputs.plan.pastime;
        let (least, most) = inputs.behaviour.pause;
        let goal = *home + self.dice.within_circle(*wander);
        let pause = self.dice.between(least..most).max(0.1) / inputs.urgency();
        if self.take_wanted_routes(inputs) {
            return;
        } else if *wander > 0.0 && inputs.map.line_clear(self.leg.to, goal, 0.0) {
            self.steps.push(Intention::Walk(goal, inputs.plan.speed));
        } else if self.leg.doing != Doing::Waiting && *wander == 0.0 {
            self.leg.heading = Vec2::Y;
        }
        self.steps.push(Intention::Wait(pause));
        if self.until_spooked(inputs) < pause {
            self.spook(Vec2::Y, inputs);
        }
    }

    /// Walks to the next stop, unless something gives a fright on the way.
    fn march(&mut self, inputs: &mut RoutineInputs) {
        let speed = inputs.plan.speed * inputs.urgency();
        let calm_for = self.until_spooked(inputs);
        let Some(patrol) = &mut self.patrol else { return };
        let Some(course) = inputs.network.course(&patrol.route) else {
            self.patrol = None;
            return;
        };
        if course.next_stop(patrol.progress, patrol.is_forward).is_none() {
            if !course.is_loop {
                patrol.is_forward = !patrol.is_forward;
            }
            patrol.progress = if patrol.is_forward { 0.0 } else { course.length() };
        }
        let Some(stop) = course.next_stop(patrol.progress, patrol.is_forward) else {
            return self.steps.push(Intention::Wait(1.0));
        };
        let gap = stop.along - patrol.progress;
        if calm_for * speed >= gap.abs() {
            patrol.progress = stop.along;
            return self.steps.extend([Intention::Arrive, Intention::Walk(stop.position, speed)]);
        }
        patrol.progress += calm_for * speed * gap.signum();
        if self.dice.chance(inputs.behaviour.reverse_chance) {
            patrol.is_forward = !patrol.is_forward;
        }
        let place = course.point_at(patrol.progress);
        self.spook((stop.position - self.leg.to).normalize_or(Vec2::Y), inputs);
        self.steps.push(Intention::Walk(place, speed));
    }

    fn arrive(&mut self, inputs: &mut RoutineInputs) {
        let network = inputs.network;
        let routes = wanted_routes(inputs.plan, inputs.behaviour, inputs.anxiety);
        if self.take_wanted_routes(inputs) {
            return;
        }
        let Some(patrol) = &mut self.patrol else { return };
        let Some(stop) = network
            .course(&patrol.route)
            .and_then(|course| course.stops.iter().find(|stop| stop.along == patrol.progress))
        else {
            return;
        };
        if stop.wait > 0.0 {
            self.steps.push(Intention::Wait(stop.wait / inputs.urgency()));
        }
        let turnings: Vec<_> =
            stop.crossings.iter().filter(|(route, _)| routes.contains(route)).collect();
        if !turnings.is_empty() {
            let chance = inputs.behaviour.switch_chance
                + inputs.behaviour.switch_growth * patrol.crossings_passed as f32;
            patrol.crossings_passed += 1;
            if self.dice.chance(chance)
                && let Some((route, along)) = self.dice.pick(&turnings, |_| 1.0)
                && let Some(course) = network.course(route)
            {
                *patrol = Patrol::on(course, *along, &mut self.dice);
            }
        }
    }

    /// Returns whether it had to change over, as when a guard has grown anxious or calm.
    fn take_wanted_routes(&mut self, inputs: &mut RoutineInputs) -> bool {
        let routes = wanted_routes(inputs.plan, inputs.behaviour, inputs.anxiety);
        if self.patrol.as_ref().map_or(routes.is_empty(), |patrol| routes.contains(&patrol.route)) {
            return false;
        }
        let pastime = Pastime { routes: routes.to_vec(), ..inputs.plan.pastime.clone() };
        let (goal, patrol) = first_place(&pastime, inputs.network, &mut self.dice);
        self.patrol = patrol;
        self.head_for(goal, inputs.plan.speed * inputs.urgency(), inputs.map);
        true
    }

    /// The seconds until the next fright. Only guards are ever spooked.
    fn until_spooked(&mut self, inputs: &RoutineInputs) -> f32 {
        let rate = inputs
            .plan
            .wary_routes
            .as_ref()
            .map_or(0.0, |_| inputs.behaviour.spook_rate * inputs.urgency().powi(2) / 60.0);
        if rate > 0.0 { -(1.0 - self.dice.between(0.0..1.0)).ln() / rate } else { f32::INFINITY }
    }

    /// Looks to one side of `heading`, and then a little to the other.
    fn spook(&mut self, heading: Vec2, RoutineInputs { behaviour, .. }: &RoutineInputs) {
        let angle = self.dice.between(0.4..1.0)
            * behaviour.spook_angle.to_radians()
            * if self.dice.chance(0.5) { 1.0 } else { -1.0 };
        let seconds = self.dice.between(behaviour.spook_seconds.0..behaviour.spook_seconds.1);
        self.steps.extend([(-0.5, 0.35), (1.0, 0.65)].map(|(turn, share)| {
            Intention::Look(Vec2::from_angle(angle * turn).rotate(heading), seconds * share)
        }));
    }
}

fn wanted_routes<'a>(plan: &'a Plan, behaviour: &Behaviour, anxiety: f32) -> &'a [String] {
    plan.wary_routes
        .as_ref()
        .filter(|routes| anxiety >= behaviour.wary_above && !routes.is_empty())
        .unwrap_or(&plan.pastime.routes)
}
