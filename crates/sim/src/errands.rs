//! Walking over to someone or something, to deal with it on arrival.

use crate::{
    ActorId, Object, ObjectKind, Refusal, World,
    measures::{REACH, TALK_RANGE},
    talk::Partner,
};
use rushlight_content::{ConnectionId, NpcId, ObjectId};
use rushlight_nav::{Path, Shape, Vec2};
use serde::{Deserialize, Serialize};

/// How near the hero comes before talking, in pixels.
const TALK_DISTANCE: f32 = 52.0;
/// How far from an object someone stands to use it, in pixels.
const USING_DISTANCE: f32 = 30.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Errand {
    Talk(NpcId),
    Use(ActorId, ObjectId),
    Travel(ActorId, ConnectionId),
}

impl World {
    /// Whether the leader is still on the way to somewhere, someone or something.
    pub fn is_on_an_errand(&self) -> bool {
        self.errand.is_some() || self.stage.is_moving(&self.leader().id)
    }

    pub(crate) fn go_and_talk(&mut self, npc: NpcId) -> Result<(), Refusal> {
        let other = ActorId::Npc(npc.clone());
        let (goal, start) = (self.stage.find(&other)?.position, self.hero().position);
        if self.is_fighting() || self.stage.actors[&other].is_down {
            return Err(Refusal::Busy);
        }
        self.break_off();
        self.detain(&npc);
        let is_follower = |id: &&ActorId| **id != ActorId::Hero && **id != other;
        let followers = self.selected().iter().filter(is_follower).cloned();
        let followers = Vec::from_iter(followers);
        followers.iter().chain([&ActorId::Hero]).for_each(|id| self.stage.stop(id));
        if let Some([front, back]) = self.places_to_talk(start, goal) {
            self.form_up(&[ActorId::Hero], front);
            self.form_up(&followers, back);
        }
        self.errand = Some(Errand::Talk(npc));
        Ok(())
    }

    /// For the hero, and for the rest. They stand to one side where there is room, and so hide nobody.
    fn places_to_talk(&mut self, start: Vec2, goal: Vec2) -> Option<[Vec2; 2]> {
        let (radius, map) = (self.stage.settings(&ActorId::Hero).body_radius, &mut self.stage.map);
        let way = map.find_path(start, goal, radius).points;
        let (end, last_corner) = (*way.last()?, *way.iter().rev().nth(1).unwrap_or(&start));
        let beside = goal + Vec2::X * TALK_DISTANCE.copysign(last_corner.x - goal.x);
        let front = if end == goal && map.line_clear(goal, beside, radius) {
            beside
        } else {
            end.move_towards(last_corner, (TALK_DISTANCE - end.distance(goal)).max(0.0))
        };
        let backs = [front * 2.0 - goal, front.move_towards(last_corner, TALK_DISTANCE)];
        Some([
            front,
            backs.into_iter().find(|&back| map.line_clear(front, back, radius)).unwrap_or(front),
        ])
    }

    pub(crate) fn go_and_use(&mut self, id: ObjectId) -> Result<(), Refusal> {
        let is_hidden = |object: &Object| {
            object.kind == ObjectKind::Trap && self.clickable_objects().all(|other| other.id != id)
        };
        let object = Some(self.object(&id)?)
            .filter(|object| !is_hidden(object))
            .ok_or_else(|| Refusal::NothingHere(id.clone()))?;
        let around = object.footprint.grown(USING_DISTANCE);
        let (leader, middle) = (self.leader().clone(), around.centre());
        let radius = self.stage.settings(&leader.id).body_radius;
        let sides = [around.min, around.max]
            .into_iter()
            .flat_map(|edge| [middle.with_x(edge.x), middle.with_y(edge.y)]);
        let ways =
            sides.map(|side| (side, self.stage.map.find_path(leader.position, side, radius)));
        let walk = |(_, path): &(Vec2, Path)| path.length(leader.position);
        let nearest =
            ways.filter(|(_, path)| path.reached).min_by(|a, b| walk(a).total_cmp(&walk(b)));
        self.march(nearest.map_or(middle, |(side, _)| side), false);
        self.errand = Some(Errand::Use(leader.id, id));
        Ok(())
    }

    /// Gives up whatever the party is in the middle of.
    pub(crate) fn break_off(&mut self) {
        self.end_talk();
        (self.errand, self.shop) = (None, None);
    }

    pub(crate) fn tick_errand(&mut self) {
        let has_stopped = |errand: &mut Errand| match errand {
            Errand::Talk(_) => !self.stage.is_moving(&ActorId::Hero),
            Errand::Use(actor, _) | Errand::Travel(actor, _) => !self.stage.is_moving(actor),
        };
        match self.errand.take_if(has_stopped) {
            Some(Errand::Talk(npc)) => self.meet(npc),
            Some(Errand::Use(actor, object)) => self.reach(&actor, &object),
            Some(Errand::Travel(_, way)) => self
                .set_out(&way)
                .err()
                .into_iter()
                .for_each(|refusal| self.log.narrate(refusal.to_string())),
            None => {}
        }
    }

    fn meet(&mut self, npc: NpcId) {
        let (hero, Some(other)) =
            (self.hero().position, self.actor(&ActorId::Npc(npc.clone())).cloned())
        else {
            return;
        };
        if hero.distance(other.position) > TALK_RANGE {
            return self.log.narrate(format!("There is no way to {} from here.", other.name));
        }
        self.stage.face(&ActorId::Hero, other.position);
        self.stage.face(&other.id, hero);
        self.begin_talk(Partner::Npc(npc));
    }

    fn reach(&mut self, actor: &ActorId, object: &ObjectId) {
        let (Some(user), Ok(object)) = (self.actor(actor), self.object(object).cloned()) else {
            return;
        };
        if Shape::rect(object.footprint).distance_to(user.position) > REACH {
            return self.log.narrate(format!("{} is out of reach.", object.name));
        }
        self.stage.face(actor, object.footprint.centre());
        if object.kind == ObjectKind::Trap {
            self.disarm(&object)
        } else {
            self.use_object(&object)
        }
    }
}
