//! A period of someone's day, as one leg after another.

use super::{Doing, Network, Plan, plan::Pastime, routes::Course};
use crate::{
    ActorId, World,
    dice::{Dice, stable_hash},
};
use rushlight_content::Behaviour;
use rushlight_nav::{NavMap, Vec2};
use serde::{Deserialize, Serialize};

/// How long before a period ends its owner stops, to be in the right place in time. In seconds.
const NOTICE: f64 = 36.0;
/// Time passes even on a route with no length.
const SHORTEST_LEG: f64 = 0.02;

/// A place on a route.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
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
pub(super) struct Leg {
    from: Vec2,
    to: Vec2,
    start: f64,
    end: f64,
    pub(super) heading: Vec2,
    pub(super) doing: Doing,
}

impl Leg {
    pub(super) fn velocity(&self) -> Vec2 {
        (self.to - self.from) / (self.end - self.start).max(SHORTEST_LEG) as f32
    }
}

/// What is to come before anything new is decided.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Step {
    /// To a place, at a speed.
    Walk(Vec2, f32),
    Wait(f32),
    /// A way, for a time.
    Look(Vec2, f32),
    /// Decides what to do at the stop that has been reached.
    Arrive,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Routine {
    /// Tells whether it still follows the same plan.
    print: u64,
    pub(super) leg: Leg,
    pub(super) patrol: Option<Patrol>,
    /// The next is last.
    steps: Vec<Step>,
    is_leaving: bool,
    dice: Dice,
}

/// What a routine is worked out from.
struct Setting<'a> {
    plan: &'a Plan,
    network: &'a Network,
    map: &'a mut NavMap,
    behaviour: &'a Behaviour,
    anxiety: f32,
}

impl Setting<'_> {
    /// Above 1 for an anxious guard.
    fn edge(&self) -> f32 {
        1.0 + self.anxiety * self.behaviour.wariness
    }
}

impl Pastime {
    /// Where it begins: at home, or anywhere on any of its routes.
    pub(super) fn begin(&self, network: &Network, dice: &mut Dice) -> (Vec2, Option<Patrol>) {
        let course = dice.pick(&self.routes, |_| 1.0).and_then(|route| network.course(route));
        course.map_or((self.home, None), |course| {
            let patrol = Patrol::on(course, dice.between(0.0..course.length()), dice);
            (course.point_at(patrol.progress), Some(patrol))
        })
    }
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

impl World {
    /// `earlier` if it follows this plan, and else the plan's beginning.
    pub(super) fn routine_for(
        &mut self,
        id: &ActorId,
        plan: &Plan,
        earlier: Option<Routine>,
    ) -> Routine {
        let print = stable_hash(&format!(
            "{:?}",
            (&self.region, plan.serial, plan.start, plan.end, &plan.pastime)
        ));
        earlier.filter(|earlier| earlier.print == print).unwrap_or_else(|| {
            let mut dice = self.routine_dice(id, plan.serial);
            let (first, patrol) = plan.pastime.begin(&self.network, &mut dice);
            let at = plan.way_in.unwrap_or(first);
            let leg = Leg {
                from: at,
                to: at,
                start: plan.start,
                end: plan.start,
                heading: Vec2::Y,
                doing: Doing::Waiting,
            };
            let mut routine =
                Routine { print, leg, patrol, steps: Vec::new(), is_leaving: false, dice };
            if plan.way_in.is_some() {
                routine.head_for(first, plan.speed, &mut self.stage.map);
            }
            routine
        })
    }

    /// Works `routine` out up to `time`.
    pub(super) fn catch_up(&mut self, id: &ActorId, routine: &mut Routine, plan: &Plan, time: f64) {
        let (hour_seconds, behaviour) = (self.hour_seconds(), &self.campaign.settings().behaviour);
        let mut setting = Setting {
            plan,
            network: &self.network,
            map: &mut self.stage.map,
            behaviour,
            anxiety: 0.0,
        };
        while !plan.is_still && routine.leg.end <= time && routine.leg.end < plan.end {
            if let (ActorId::Npc(guard), Some(_)) = (id, &plan.wary_routes) {
                setting.anxiety = self.story.anxiety_at(
                    &self.campaign,
                    Some(guard),
                    routine.leg.end / hour_seconds,
                );
            }
            routine.go_on(&mut setting);
        }
    }
}

impl Routine {
    pub(super) fn position(&self, time: f64) -> Vec2 {
        let Leg { from, to, start, end, .. } = self.leg;
        from.lerp(to, ((time - start) / (end - start).max(SHORTEST_LEG)).clamp(0.0, 1.0) as f32)
    }

    fn go_on(&mut self, setting: &mut Setting) {
        let (plan, now, at) = (setting.plan, self.leg.end, self.leg.to);
        let last_call = plan.end - NOTICE.min((plan.end - plan.start) / 2.0);
        if now >= last_call && !std::mem::replace(&mut self.is_leaving, true) {
            return self.leave(setting);
        }
        let (to, seconds, heading, doing) = match self.steps.pop() {
            Some(Step::Walk(to, speed)) => (
                to,
                at.distance(to) / speed,
                (to - at).normalize_or(self.leg.heading),
                Doing::Walking,
            ),
            Some(Step::Wait(seconds)) => (at, seconds, self.leg.heading, Doing::Waiting),
            Some(Step::Look(heading, seconds)) => (at, seconds, heading, Doing::Spooked),
            Some(Step::Arrive) => return self.arrive(setting),
            None if self.is_leaving => (at, f32::MAX, self.leg.heading, Doing::Waiting),
            None if self.patrol.is_some() => return self.march(setting),
            None => return self.idle(setting),
        };
        self.leg = Leg {
            from: at,
            to,
            start: now,
            end: now + f64::from(seconds).max(SHORTEST_LEG),
            heading,
            doing,
        };
        let limit = if self.is_leaving { plan.end } else { last_call };
        if self.leg.end > limit {
            (self.leg.to, self.leg.end) = (self.position(limit), limit);
        }
    }

    /// Waits for as long as it can, and hurries if it must.
    fn leave(&mut self, Setting { plan, map, .. }: &mut Setting) {
        let (path, left) =
            (map.find_path(self.leg.to, plan.way_out, 0.0), (plan.end - self.leg.end) as f32);
        let length = path.length(self.leg.to);
        let speed = plan.speed.max(length / left);
        self.steps = path
            .points
            .iter()
            .rev()
            .map(|&corner| Step::Walk(corner, speed))
            .chain([Step::Wait(left - length / speed)])
            .collect();
    }

    fn head_for(&mut self, goal: Vec2, speed: f32, map: &mut NavMap) {
        self.steps.extend(
            map.find_path(self.leg.to, goal, 0.0)
                .points
                .into_iter()
                .rev()
                .map(|corner| Step::Walk(corner, speed)),
        );
    }

    /// Pauses, and perhaps strolls to somewhere near home.
    fn idle(&mut self, setting: &mut Setting) {
        let (Pastime { home, wander, .. }, at) = (&setting.plan.pastime, self.leg.to);
        let (least, most) = setting.behaviour.pause;
        let (goal, pause) = (
            *home + self.dice.within_circle(*wander),
            self.dice.between(least..most).max(0.1) / setting.edge(),
        );
        if self.take_wanted_routes(setting) {
            return;
        } else if *wander > 0.0 && setting.map.line_clear(at, goal, 0.0) {
            self.steps.push(Step::Walk(goal, setting.plan.speed));
        } else if self.leg.doing != Doing::Waiting && *wander == 0.0 {
            self.leg.heading = Vec2::Y;
        }
        self.steps.push(Step::Wait(pause));
        if self.until_spooked(setting) < pause {
            self.spook(Vec2::Y, setting);
        }
    }

    /// Walks to the next stop, unless something gives a fright on the way.
    fn march(&mut self, setting: &mut Setting) {
        let (speed, calm_for) = (setting.plan.speed * setting.edge(), self.until_spooked(setting));
        let Some((patrol, course)) = self.patrol.as_mut().and_then(|patrol| {
            setting.network.course(&patrol.route).map(|course| (patrol, course))
        }) else {
            return self.patrol = None;
        };
        if course.next_stop(patrol.progress, patrol.is_forward).is_none() {
            patrol.is_forward ^= !course.is_loop;
            patrol.progress = if patrol.is_forward { 0.0 } else { course.length() };
        }
        let Some(stop) = course.next_stop(patrol.progress, patrol.is_forward) else {
            return self.steps.push(Step::Wait(1.0));
        };
        let gap = stop.along - patrol.progress;
        if calm_for * speed >= gap.abs() {
            patrol.progress = stop.along;
            return self.steps.extend([Step::Arrive, Step::Walk(stop.position, speed)]);
        }
        patrol.progress += calm_for * speed * gap.signum();
        patrol.is_forward ^= self.dice.chance(setting.behaviour.reverse_chance);
        let place = course.point_at(patrol.progress);
        self.spook((stop.position - self.leg.to).normalize_or(Vec2::Y), setting);
        self.steps.push(Step::Walk(place, speed));
    }

    fn arrive(&mut self, setting: &mut Setting) {
        let (network, routes) =
            (setting.network, wanted_routes(setting.plan, setting.behaviour, setting.anxiety));
        if self.take_wanted_routes(setting) {
            return;
        }
        let Some(patrol) = &mut self.patrol else { return };
        let Some(stop) = network
            .course(&patrol.route)
            .and_then(|course| course.stops.iter().find(|stop| stop.along == patrol.progress))
        else {
            return;
        };
        self.steps.extend((stop.wait > 0.0).then(|| Step::Wait(stop.wait / setting.edge())));
        let turnings: Vec<_> =
            stop.crossings.iter().filter(|(route, _)| routes.contains(route)).collect();
        if !turnings.is_empty() {
            let chance = setting.behaviour.switch_chance
                + setting.behaviour.switch_growth * patrol.crossings_passed as f32;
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
    fn take_wanted_routes(&mut self, setting: &mut Setting) -> bool {
        let routes = wanted_routes(setting.plan, setting.behaviour, setting.anxiety);
        if self.patrol.as_ref().map_or(routes.is_empty(), |patrol| routes.contains(&patrol.route)) {
            return false;
        }
        let goal;
        (goal, self.patrol) = Pastime { routes: routes.to_vec(), ..setting.plan.pastime.clone() }
            .begin(setting.network, &mut self.dice);
        self.head_for(goal, setting.plan.speed * setting.edge(), setting.map);
        true
    }

    /// In seconds. Only guards are ever spooked.
    fn until_spooked(&mut self, setting: &Setting) -> f32 {
        let rate = setting
            .plan
            .wary_routes
            .as_ref()
            .map_or(0.0, |_| setting.behaviour.spook_rate * setting.edge().powi(2) / 60.0);
        if rate > 0.0 { -(1.0 - self.dice.between(0.0..1.0)).ln() / rate } else { f32::INFINITY }
    }

    /// Looks to one side of `heading`, and then a little to the other.
    fn spook(&mut self, heading: Vec2, Setting { behaviour, .. }: &Setting) {
        let angle = self.dice.between(0.4..1.0)
            * behaviour.spook_angle.to_radians()
            * if self.dice.chance(0.5) { 1.0 } else { -1.0 };
        let seconds = self.dice.between(behaviour.spook_seconds.0..behaviour.spook_seconds.1);
        self.steps.extend([(-0.5, 0.35), (1.0, 0.65)].map(|(turn, share)| {
            Step::Look(Vec2::from_angle(angle * turn).rotate(heading), seconds * share)
        }));
    }
}

fn wanted_routes<'a>(plan: &'a Plan, behaviour: &Behaviour, anxiety: f32) -> &'a [String] {
    plan.wary_routes
        .as_ref()
        .filter(|routes| anxiety >= behaviour.wary_above && !routes.is_empty())
        .unwrap_or(&plan.pastime.routes)
}
