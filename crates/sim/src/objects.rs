//! Doors, and walking over to use one.

use crate::{ActorId, Event, Object, Refusal, World};
use rushlight_content::ObjectId;
use rushlight_nav::{Shape, Vec2};

/// How far from an object someone stands to use it, in pixels.
const USING_DISTANCE: f32 = 30.0;
const REACH: f32 = 70.0;

/// Someone on their way to an object.
#[derive(Clone, Debug)]
pub(crate) struct Errand {
    actor: ActorId,
    object: ObjectId,
}

impl World {
    /// Whether `object`, which is in the scene in play, is open.
    pub fn is_open(&self, object: &Object) -> bool {
        self.place.is_open(object)
    }

    pub(crate) fn go_and_use(&mut self, id: ObjectId) -> Result<(), Refusal> {
        let around = self.object(&id)?.footprint.grown(USING_DISTANCE);
        let (leader, middle) = (self.leader().clone(), around.centre());
        let radius = self.stage.settings(&leader.id).body_radius;
        let sides = [around.min, around.max]
            .into_iter()
            .flat_map(|edge| [middle.with_x(edge.x), middle.with_y(edge.y)]);
        let ways =
            sides.map(|side| (side, self.stage.map.find_path(leader.position, side, radius)));
        let walk = |(_, path): &(Vec2, rushlight_nav::Path)| path.length(leader.position);
        let nearest =
            ways.filter(|(_, path)| path.reached).min_by(|a, b| walk(a).total_cmp(&walk(b)));
        self.march(nearest.map_or(middle, |(side, _)| side), false);
        self.errand = Some(Errand { actor: leader.id, object: id });
        Ok(())
    }

    pub(crate) fn tick_errand(&mut self) {
        let Some(Errand { actor, object }) =
            self.errand.take_if(|errand| !self.stage.is_moving(&errand.actor))
        else {
            return;
        };
        let (Some(user), Ok(object)) = (self.actor(&actor), self.object(&object).cloned()) else {
            return;
        };
        if Shape::rect(object.footprint).distance_to(user.position) > REACH {
            return self.log.narrate(format!("{} is out of reach.", object.name));
        }
        self.stage.face(&actor, object.footprint.centre());
        self.set_open(&object, !self.is_open(&object));
    }

    pub(crate) fn set_open(&mut self, object: &Object, is_open: bool) {
        if self.is_open(object) != is_open {
            self.place.opened.insert(object.id.clone(), is_open);
            self.rebuild_ground();
            self.events.push(if is_open { Event::Opened } else { Event::Shut }(object.id.clone()));
        }
    }

    pub(crate) fn object(&self, id: &ObjectId) -> Result<&Object, Refusal> {
        let found = self.stage.layout.objects.iter().find(|object| object.id == *id);
        found.ok_or_else(|| Refusal::NothingHere(id.clone()))
    }
}
