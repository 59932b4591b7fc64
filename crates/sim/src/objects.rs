//! Doors, chests, signs, pickups and triggers.

use crate::{Event, Object, ObjectKind, Refusal, World, talk::Partner};
use rushlight_content::{Effect, ObjectId, ObjectRecord};

impl World {
    /// Whether `object`, which is in the scene in play, is open or has been taken.
    pub fn is_open(&self, object: &Object) -> bool {
        object.is_open(&self.region, &self.story)
    }

    /// The objects that a click can do something with.
    pub fn clickable_objects(&self) -> impl DoubleEndedIterator<Item = &Object> {
        self.stage.layout.objects.iter().filter(|object| match object.kind {
            ObjectKind::Door | ObjectKind::Sign => true,
            ObjectKind::Chest | ObjectKind::Pickup => !self.is_open(object),
            ObjectKind::Trigger => false,
            ObjectKind::Trap => {
                self.known_traps().any(|(trap, is_set)| is_set && trap.id == object.id)
            }
        })
    }

    pub(crate) fn object(&self, id: &ObjectId) -> Result<&Object, Refusal> {
        let found = self.stage.layout.objects.iter().find(|object| object.id == *id);
        found.ok_or_else(|| Refusal::NothingHere(id.clone()))
    }

    /// The nearest pickup that has this id, or that gives the item with this id.
    pub(crate) fn find_pickup(&self, id: &str) -> Result<ObjectId, Refusal> {
        let gives = |effect: &Effect| matches!(effect, Effect::Give(item) | Effect::GiveItems(item, _) if item.as_str() == id);
        let is_wanted = |object: &&Object| {
            object.kind == ObjectKind::Pickup
                && (object.id.as_str() == id || self.effects_of(object).iter().any(gives))
        };
        let distance =
            |object: &&Object| object.footprint.centre().distance(self.leader().position);
        let nearest = self
            .clickable_objects()
            .filter(is_wanted)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map(|object| object.id.clone()).ok_or_else(|| Refusal::NothingHere(id.into()))
    }

    pub(crate) fn use_object(&mut self, object: &Object) {
        let (key, record) = (object.key(&self.region), self.record_of(object));
        let is_first_use = !self.story.used.contains(&key);
        let repeats = matches!(object.kind, ObjectKind::Sign | ObjectKind::Trigger) && !record.once;
        if object.kind == ObjectKind::Door && self.is_open(object) {
            return self.set_open(object, false);
        }
        if let Err(refusal) = self
            .demand(&record.when)
            .or_else(|refusal| if is_first_use || repeats { Err(refusal) } else { Ok(()) })
        {
            let told =
                record.refusal.map(|text| self.story.fill(&self.campaign, &text, &object.name));
            return self
                .log
                .narrate(told.unwrap_or_else(|| format!("{}: {refusal}.", object.name)));
        }
        if matches!(object.kind, ObjectKind::Door | ObjectKind::Chest | ObjectKind::Pickup) {
            self.set_open(object, true);
        }
        if is_first_use || repeats {
            self.story.used.insert(key);
            let (scene, effects) = (self.scenes_set, self.effects_of(object));
            self.cause(&effects);
            if scene == self.scenes_set
                && self.tree_of(&Partner::Object(object.id.clone())).is_some()
            {
                self.halt_party();
                self.begin_talk(Partner::Object(object.id.clone()));
            } else if effects.is_empty() && object.kind == ObjectKind::Chest {
                self.log.narrate("It is empty.".to_owned());
            }
        }
    }

    pub(crate) fn set_open(&mut self, object: &Object, is_open: bool) {
        if self.is_open(object) != is_open {
            self.story.opened.insert(object.key(&self.region), is_open);
            self.rebuild_ground();
            self.events.push(if is_open { Event::Opened } else { Event::Shut }(object.id.clone()));
        }
    }

    /// A trigger works when one of the party is inside it and its condition holds, and was not so before.
    pub(crate) fn tick_triggers(&mut self) {
        if self.talk.is_some() {
            return;
        }
        let is_pressed = |object: &&Object| {
            let is_inside =
                |position| object.area.iter().any(|shape| shape.distance_to(position) == 0.0);
            self.party().any(|member| is_inside(member.position))
                && self.story.allows(self.rules(), &self.record_of(object).when)
        };
        let pressed: Vec<_> = self
            .stage
            .layout
            .objects
            .iter()
            .filter(|object| object.kind == ObjectKind::Trigger)
            .filter(is_pressed)
            .collect();
        self.triggered.retain(|id| pressed.iter().any(|object| object.id == *id));
        if let Some(fresh) =
            pressed.into_iter().find(|object| !self.triggered.contains(&object.id)).cloned()
        {
            self.triggered.push(fresh.id.clone());
            self.use_object(&fresh);
        }
    }

    pub(crate) fn record_of(&self, object: &Object) -> ObjectRecord {
        object.record.as_ref().and_then(|id| self.campaign.object(id)).cloned().unwrap_or_default()
    }

    fn effects_of(&self, object: &Object) -> Vec<Effect> {
        let item = object.item.iter().filter(|item| self.campaign.item(item).is_some());
        item.cloned().map(Effect::Give).chain(self.record_of(object).effects).collect()
    }
}
