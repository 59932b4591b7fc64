//! The NPCs of the region that the party is in, and how they pass the time.

use crate::{
    ActorId, TICK_SECONDS, World, dice::Dice, errands::Errand, stage::Stage, talk::Partner,
};
use rushlight_content::NpcId;
use rushlight_nav::{AgentSettings, Vec2};
use std::ops::Range;

/// In pixels a second.
const STROLL_SPEED: f32 = 55.0;
/// A little less than a miniature's pedestal, in pixels.
const AVOID_RADIUS: f32 = 17.0;
const PAUSE_SECONDS: Range<f32> = 2.0..7.0;
/// The room left between those whom the scene gives no place, in pixels.
const SPACING: f32 = 80.0;
/// Turning by this each time spreads a spiral of places evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

#[derive(Clone, Debug)]
pub(crate) struct Townsperson {
    home: Vec2,
    wander: f32,
    pause_left: f32,
    dice: Dice,
    /// Where they were going when the party stopped them.
    put_off: Vec<Vec2>,
}

/// How an NPC walks.
pub(crate) fn strolling() -> AgentSettings {
    let mut settings = AgentSettings::default();
    (settings.speed, settings.avoid_radius) = (STROLL_SPEED, AVOID_RADIUS);
    settings
}

impl Townsperson {
    /// Strolls to somewhere near home, waits, and strolls again.
    fn idle(&mut self, id: &ActorId, stage: &mut Stage) {
        self.put_off.drain(..).for_each(|stop| stage.queue(id, stop));
        if stage.is_moving(id) || !(self.wander > 0.0 && self.wander.is_finite()) {
            return;
        }
        self.pause_left -= TICK_SECONDS;
        if self.pause_left <= 0.0 {
            self.pause_left = self.dice.between(PAUSE_SECONDS);
            let (from, radius) = (stage.actors[id].position, stage.settings(id).body_radius);
            let goal = self.home + self.dice.within_circle(self.wander);
            let path = stage.map.find_path(from, goal, radius);
            // A place just behind a wall is a long walk away.
            if path.reached && path.length(from) <= 2.0 * self.wander + from.distance(self.home) {
                stage.send(id, goal);
            }
        }
    }
}

impl World {
    /// Everyone goes about their business, except whoever the party is dealing with.
    pub(crate) fn tick_townsfolk(&mut self) {
        for (id, npc) in &mut self.townsfolk {
            let is_busy = matches!(&self.errand, Some(Errand::Talk(other)) if other == id)
                || matches!(self.talk.as_ref().map(|talk| &talk.partner), Some(Partner::Npc(other)) if other == id)
                || self.shop.as_ref() == Some(id);
            if !is_busy {
                npc.idle(&ActorId::Npc(id.clone()), &mut self.stage);
            }
        }
    }

    /// Stops someone until the party is done with them.
    pub(crate) fn detain(&mut self, npc: &NpcId) {
        let id = ActorId::Npc(npc.clone());
        self.townsfolk
            .get_mut(npc)
            .into_iter()
            .for_each(|npc| npc.put_off.extend(self.stage.stops(&id)));
        self.stage.stop(&id);
    }

    /// Makes those present match the records: newcomers appear, the rest change or leave.
    pub(crate) fn muster(&mut self) {
        let campaign = self.campaign.clone();
        let is_member = |id: &NpcId| self.party.members.contains(&ActorId::Npc(id.clone()));
        let residents: Vec<_> = campaign
            .npcs()
            .filter(|npc| npc.region == self.region && !is_member(&npc.id))
            .collect();
        self.townsfolk.retain(|id, _| residents.iter().any(|npc| npc.id == *id));
        let has_left = |id: &&ActorId| matches!(id, ActorId::Npc(id) if !self.townsfolk.contains_key(id) && !is_member(id));
        for id in Vec::from_iter(self.stage.actors.keys().filter(has_left).cloned()) {
            self.stage.remove(&id);
        }
        for npc in residents {
            if !self.townsfolk.contains_key(&npc.id) {
                self.admit(&npc.id);
            }
        }
    }

    fn admit(&mut self, id: &NpcId) {
        let post = self.stage.layout.posts.iter().find(|post| post.npc == *id).cloned();
        let marker = self
            .campaign
            .npc(id)
            .and_then(|npc| self.stage.layout.markers.get(npc.marker.as_ref()?))
            .copied();
        let near = post
            .as_ref()
            .map(|post| post.position)
            .or(marker)
            .unwrap_or_else(|| self.free_ground());
        let mut dice = Dice::new(self.seed, id.as_str());
        let newcomer = Townsperson {
            home: self.stage.add(ActorId::Npc(id.clone()), near, strolling()).position,
            wander: post.map_or(0.0, |post| post.wander),
            pause_left: dice.between(PAUSE_SECONDS),
            dice,
            put_off: Vec::new(),
        };
        self.townsfolk.insert(id.clone(), newcomer);
    }

    /// A place by the entrance, within walking reach of it, where nobody stands.
    fn free_ground(&mut self) -> Vec2 {
        let Stage { layout, map, actors, .. } = &mut self.stage;
        let entrance = layout.entrance_or_middle();
        let first = self.townsfolk.len() + 1;
        let spiral = (first..first + 64).map(|turn| {
            entrance + Vec2::from_angle(turn as f32 * GOLDEN_ANGLE) * SPACING * (turn as f32).sqrt()
        });
        let mut places =
            spiral.filter_map(|place| map.find_path(entrance, place, 0.0).points.pop());
        let is_free = |place: &Vec2| {
            actors.values().all(|actor| actor.position.distance(*place) >= SPACING * 0.7)
        };
        places.find(is_free).unwrap_or(entrance)
    }
}
