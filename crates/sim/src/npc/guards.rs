//! What guards see, and what they do about it.

use crate::{
    actor::ActorId,
    event::Event,
    measures::{TICK_SECONDS, walking},
    message,
    outbox::Outbox,
    routine::Doing,
    rules::{Rulebook, conditions, sneaking},
    scene::Scene,
    state::{Awareness, Life, State},
};
use rushlight_content::{Behaviour, Campaign, Kind, Npc, name_of};
use rushlight_nav::Vec2;

/// Someone this near is noticed from any side, in pixels.
const ARMS_LENGTH: f32 = 48.0;
/// Someone this near an alert guard is caught.
const CATCHING: f32 = 70.0;
/// How long a suspicious guard stares at where someone was, in seconds.
const STARING: f32 = 1.5;
/// How long guards leave the party alone after they have had words with it.
const TRUCE: f32 = 6.0;
/// How far round the last sighting a search goes, in pixels.
const SEARCH_RADIUS: f32 = 170.0;
/// A guard who gives chase plans a new path once in this many ticks.
const CHASE_TICKS: u64 = 20;
/// How many rays draw a guard's view.
const RAYS: u8 = 24;

/// Runs the truce down. It lasts for as long as the conversation that began it.
pub(crate) fn tick_truce(state: &mut State, is_talking: bool) {
    let goes_on = is_talking && state.truce > 0.0;
    state.truce = if goes_on { TRUCE } else { (state.truce - TICK_SECONDS).max(0.0) };
}

/// The guards in the scene who are neither fighting nor down.
pub(crate) fn on_duty(state: &State, scene: &Scene) -> Vec<ActorId> {
    let guards =
        scene.plans.iter().filter(|(_, plan)| plan.wary_routes.is_some()).map(|(id, _)| id);
    let is_free = |id: &&ActorId| {
        state.lives[*id].doing != Doing::Fighting && !state.story.roster.is_down(id)
    };
    guards.filter(is_free).cloned().collect()
}

/// The corners of what a guard sees, from their feet round. There are none unless they mind the party.
pub(crate) fn view_cone(
    rules: Rulebook,
    state: &State,
    scene: &Scene,
    id: &ActorId,
) -> Option<Vec<Vec2>> {
    if !scene.plans.contains_key(id) || !minds_the_party(rules, state, id) {
        return None;
    }
    let life = state.lives.get(id)?;
    let width = rules.campaign.settings().behaviour.cone.to_radians();
    let range = sight(rules.campaign, state, id);
    let ray_ends = (0..=RAYS).map(|ray| {
        let turn = Vec2::from_angle((f32::from(ray) / f32::from(RAYS) - 0.5) * width);
        scene.fog.look_along(life.position, life.position + turn.rotate(life.heading) * range)
    });
    Some([life.position].into_iter().chain(ray_ends).collect())
}

/// The other guards who mind the party and would hear `id` shout.
pub(crate) fn within_shout(
    rules: Rulebook,
    state: &State,
    scene: &Scene,
    id: &ActorId,
) -> Vec<ActorId> {
    let Some(shouter) = scene.actors.get(id) else { return Vec::new() };
    let range = rules.campaign.settings().behaviour.shout;
    let hears = |other: &&ActorId| {
        *other != id
            && minds_the_party(rules, state, other)
            && state.lives[*other].position.distance(shouter.position) <= range
    };
    scene.plans.keys().filter(hears).cloned().collect()
}

/// Calms every guard, and begins a truce.
pub(crate) fn call_off(state: &mut State, scene: &mut Scene) {
    for id in scene.plans.keys() {
        if let Some(life) = state.lives.get_mut(id).filter(|life| life.state != Awareness::Calm) {
            calm(life);
            scene.actors.stop(id);
        }
    }
    state.truce = TRUCE;
}

/// The guards of one scene, for one tick.
pub(crate) struct Watch<'a> {
    pub(crate) rules: Rulebook<'a>,
    pub(crate) state: &'a mut State,
    pub(crate) scene: &'a mut Scene,
    pub(crate) outbox: &'a mut Outbox,
    /// Nobody breaks in on a conversation.
    pub(crate) is_party_talking: bool,
}

impl<'a> Watch<'a> {
    /// Moves one guard on, and says whether they have caught the party.
    pub(crate) fn tick(&mut self, id: &ActorId) -> bool {
        if !self.scene.plans.contains_key(id) {
            return false;
        }
        let Some((key, mut life)) = self.state.lives.remove_entry(id) else { return false };
        let has_caught = self.react(id, &mut life);
        self.state.lives.insert(key, life);
        has_caught
    }

    fn react(&mut self, id: &ActorId, life: &mut Life) -> bool {
        life.timer -= TICK_SECONDS;
        if !minds_the_party(self.rules, self.state, id) {
            if life.state != Awareness::Calm {
                calm(life);
                self.scene.actors.stop(id);
            }
            return false;
        }
        let seen = self.spot(id, life);
        life.sighting = seen.or(life.sighting);
        let is_moving = self.scene.actors.is_moving(id);
        match (life.state, seen) {
            (Awareness::Alert, Some(at)) if at.distance(life.position) <= CATCHING => return true,
            (Awareness::Alert, Some(at)) => {
                if self.state.ticks.is_multiple_of(CHASE_TICKS) || !is_moving {
                    self.scene.actors.send(id, at);
                }
            }
            (_, Some(at)) => self.stare(id, life, at),
            (Awareness::Alert, None) if !is_moving => self.search(id, life),
            (Awareness::Suspicious, None) if life.timer <= 0.0 => self.search(id, life),
            (Awareness::Alert | Awareness::Suspicious, None) => {}
            (Awareness::Searching, None) if life.timer <= 0.0 => {
                calm(life);
                self.scene.actors.stop(id);
            }
            (Awareness::Searching, None) => self.cast_about(id, life),
            (Awareness::Calm, None) => self.search_if_anxious(id, life),
        }
        false
    }

    /// Where the nearest of the party whom the guard sees is.
    fn spot(&self, id: &ActorId, life: &Life) -> Option<Vec2> {
        if self.is_party_talking || self.state.truce > 0.0 {
            return None;
        }
        let range = sight(self.rules.campaign, self.state, id);
        let half_width = self.behaviour().cone.to_radians() / 2.0;
        let is_seen = |&position: &Vec2| {
            let gap = position - life.position;
            let is_ahead =
                life.state == Awareness::Alert || life.heading.angle_to(gap).abs() <= half_width;
            let is_in_view = gap.length() <= ARMS_LENGTH || gap.length() <= range && is_ahead;
            is_in_view && self.scene.fog.is_line_clear(life.position, position)
        };
        let party = self.scene.actors.among(self.state.party.members());
        let seen = party.map(|member| member.position).filter(is_seen);
        seen.min_by(|a, b| a.distance(life.position).total_cmp(&b.distance(life.position)))
    }

    fn stare(&mut self, id: &ActorId, life: &mut Life, at: Vec2) {
        life.turn_to(Awareness::Suspicious, Doing::Staring);
        self.scene.actors.stop(id);
        self.scene.actors.face(id, at);
        let range = sight(self.rules.campaign, self.state, id);
        // Close up, a guard is sure three times as soon.
        let nearness = 3.0 - 2.0 * (at.distance(life.position) / range).min(1.0);
        let keenness = keenness(self.rules.campaign, self.state, id);
        life.suspicion += TICK_SECONDS * nearness * keenness / self.behaviour().notice_seconds;
        life.timer = STARING;
        if life.suspicion >= 1.0 {
            self.raise_alarm(id, life);
        }
    }

    fn raise_alarm(&mut self, id: &ActorId, life: &mut Life) {
        let campaign = self.rules.campaign;
        let behaviour = self.behaviour();
        life.turn_to(Awareness::Alert, Doing::Chasing);
        life.suspicion = 1.0;
        let story = &mut self.state.story;
        story.roster.get_mut(id).anxiety.add(campaign, story.hours, behaviour.own_anxiety);
        story.alarm.add(campaign, story.hours, behaviour.shared_anxiety);
        if let Some(guard) = record(campaign, id) {
            self.outbox.narrate(message::alerted(name_of(
                self.rules.campaign,
                Kind::Npc,
                &guard.id,
            )));
            self.scene.actors.set_gait(id, walking(guard.stats.chasing_speed()));
        }
        self.outbox.report(Event::Alerted(id.clone()));
        for other in within_shout(self.rules, self.state, self.scene, id) {
            let Some(mut theirs) = self.state.lives.remove(&other) else { continue };
            if theirs.state == Awareness::Calm {
                theirs.sighting = life.sighting;
                self.search(&other, &mut theirs);
            }
            self.state.lives.insert(other, theirs);
        }
    }

    /// A guard who is anxious enough now and then goes to where anyone last saw the party.
    fn search_if_anxious(&mut self, id: &ActorId, life: &mut Life) {
        let behaviour = self.behaviour();
        let story = &self.state.story;
        if story.anxiety_at(self.rules.campaign, id, story.hours) >= behaviour.search_above
            && life.dice.chance(behaviour.search_rate / 60.0 * TICK_SECONDS)
        {
            let heard_of =
                self.scene.plans.keys().find_map(|other| self.state.lives.get(other)?.sighting);
            life.sighting = life.sighting.or(heard_of).or(Some(life.position));
            self.search(id, life);
        }
    }

    /// Goes to where the party was last seen.
    fn search(&mut self, id: &ActorId, life: &mut Life) {
        let behaviour = self.behaviour();
        life.turn_to(Awareness::Searching, Doing::Walking);
        life.timer = behaviour.search_seconds;
        life.suspicion = life.suspicion.min(0.5);
        self.scene.actors.set_gait(id, walking(behaviour.walk_speed * 1.7));
        self.scene.actors.send(id, life.sighting.unwrap_or(life.position));
    }

    /// Stands for about a second, and then tries another place near the last sighting.
    fn cast_about(&mut self, id: &ActorId, life: &mut Life) {
        life.doing = if self.scene.actors.is_moving(id) { Doing::Walking } else { Doing::Staring };
        if life.doing == Doing::Staring && life.dice.chance(TICK_SECONDS) {
            let middle = life.sighting.unwrap_or(life.position);
            self.scene.actors.send(id, middle + life.dice.within_circle(SEARCH_RADIUS));
        }
    }

    fn behaviour(&self) -> &'a Behaviour {
        &self.rules.campaign.settings().behaviour
    }
}

fn record<'a>(campaign: &'a Campaign, id: &ActorId) -> Option<&'a Npc> {
    campaign.npc(id.npc()?)
}

/// Whether `id` is a guard who has not been defeated, and whose condition holds.
pub(crate) fn minds_the_party(rules: Rulebook, state: &State, id: &ActorId) -> bool {
    let Some(guard) = record(rules.campaign, id).and_then(|npc| npc.guard.as_ref()) else {
        return false;
    };
    !state.story.roster.was_defeated(id)
        && conditions::allows(rules, &state.story, guard.when.as_ref())
}

/// What anxiety multiplies a guard's sight and quickness to notice by.
fn keenness(campaign: &Campaign, state: &State, id: &ActorId) -> f32 {
    let anxiety = state.story.anxiety_at(campaign, id, state.story.hours);
    1.0 + anxiety * campaign.settings().behaviour.wariness
}

/// How far a guard sees a party that is not sneaking.
pub(crate) fn full_sight(campaign: &Campaign, state: &State, id: &ActorId) -> f32 {
    campaign.settings().behaviour.sight * keenness(campaign, state, id)
}

fn sight(campaign: &Campaign, state: &State, id: &ActorId) -> f32 {
    full_sight(campaign, state, id) * sneaking::sight_share(campaign, &state.story, id)
}

fn calm(life: &mut Life) {
    life.turn_to(Awareness::Calm, Doing::Returning);
    life.suspicion = 0.0;
}
