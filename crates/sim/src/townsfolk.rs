//! The NPCs of the region that the party is in, and how they pass the time.

use crate::{
    ActorId, TICK_SECONDS, World, dice::Dice, errands::Errand, stage::Stage, talk::Partner,
};
use rushlight_content::NpcId;
use rushlight_nav::{AgentSettings, Vec2};
use serde::{Deserialize, Serialize};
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

#[derive(Clone, Debug, Serialize, Deserialize)]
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
        let partner = match (&self.errand, self.talk.as_ref().map(|talk| &talk.partner)) {
            (Some(Errand::Talk(npc)), _) | (_, Some(Partner::Npc(npc))) => Some(npc),
            _ => self.shop.as_ref(),
        };
        for (id, person) in &mut self.townsfolk {
            if !matches!(id, ActorId::Npc(npc) if Some(npc) == partner) {
                person.idle(id, &mut self.stage);
            }
        }
    }

    /// Stops someone until the party is done with them.
    pub(crate) fn detain(&mut self, npc: &NpcId) {
        let id = ActorId::Npc(npc.clone());
        self.townsfolk
            .get_mut(&id)
            .into_iter()
            .for_each(|npc| npc.put_off.extend(self.stage.stops(&id)));
        self.stage.stop(&id);
    }

    /// Makes those present match the records: newcomers appear, the rest change or leave.
    pub(crate) fn muster(&mut self) {
        let campaign = self.campaign.clone();
        let regions =
            campaign.region(&self.region).into_iter().chain(campaign.zones_of(&self.region));
        let locals = campaign
            .npcs()
            .filter(|npc| *campaign.host_of(&npc.region) == self.region)
            .map(|npc| &npc.id);
        let residents: Vec<_> = locals
            .chain(regions.flat_map(|region| &region.npcs))
            .filter(|&id| !self.party.members.contains(&ActorId::Npc(id.clone())))
            .collect();
        self.townsfolk.retain(|id, _| match id {
            ActorId::Npc(npc) => residents.contains(&npc),
            ActorId::Creature(kind, _) => campaign.creature(kind).is_some(),
            _ => false,
        });
        let has_left = |id: &&ActorId| {
            !matches!(id, ActorId::Node(_))
                && !self.townsfolk.contains_key(id)
                && !self.party.members.contains(id)
        };
        for id in Vec::from_iter(self.stage.actors.keys().filter(has_left).cloned()) {
            self.stage.remove(&id);
        }
        for id in residents {
            if !self.townsfolk.contains_key(&ActorId::Npc(id.clone())) {
                self.admit(id);
            }
        }
    }

    /// Puts someone on the stage, to stroll up to `wander` from `near`.
    pub(crate) fn settle(&mut self, id: ActorId, near: Vec2, wander: f32) {
        let mut dice = Dice::new(self.seed, &id.to_string());
        let home = self.stage.add(id.clone(), near, strolling()).position;
        self.townsfolk.insert(
            id,
            Townsperson {
                home,
                wander,
                pause_left: dice.between(PAUSE_SECONDS),
                dice,
                put_off: Vec::new(),
            },
        );
    }

    fn admit(&mut self, id: &NpcId) {
        let post = self
            .stage
            .layout
            .posts
            .iter()
            .find(|post| post.npc == *id)
            .map(|post| (post.position, post.wander));
        let record = self.campaign.npc(id);
        let marker =
            record.and_then(|npc| self.stage.layout.markers.get(npc.marker.as_ref()?)).copied();
        let near = post.map(|post| post.0).or(marker).or_else(|| self.zone_middle(&record?.region));
        let near = near.unwrap_or_else(|| self.free_ground());
        self.settle(ActorId::Npc(id.clone()), near, post.map_or(0.0, |post| post.1));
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
