//! The names, assets and numbers in regions, connections and creatures.

use super::{Kind, Survey, Surveyed, records::PICTURE};
use crate::{Bounds, Connection, ConnectionKind, Place, Region, WorldFile};
use glam::Vec3;
use std::collections::HashSet;

const SOUND: &[&str] = &["ogg", "wav"];
const FURTHEST: f32 = 1e7;
const LARGEST_PACK: u32 = 20;

impl Surveyed for WorldFile {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        if self.regions.len() > Self::MOST_REGIONS {
            survey.error(
                place.field("regions"),
                format!(
                    "there are {} regions, over the limit of {}",
                    self.regions.len(),
                    Self::MOST_REGIONS
                ),
            );
        }
        self.regions.survey(&place.field("regions"), survey);
        self.connections.survey(&place.field("connections"), survey);
        let zones: HashSet<_> = self
            .regions
            .iter()
            .filter(|region| region.inside.is_some())
            .map(|region| &region.id)
            .collect();
        for (index, _) in
            self.regions.iter().enumerate().filter(|(_, region)| {
                region.inside.as_ref().is_some_and(|host| zones.contains(host))
            })
        {
            survey.error(
                place.field("regions").item(index).field("inside"),
                "name the region that has the scene, and not another zone in it",
            );
        }
    }

    fn name_after(&mut self, _: &str) {
        self.name_connections();
    }
}

impl Surveyed for Region {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        survey.defines(Kind::Region, &self.id, place.field("id"));
        survey.words(&self.name, &place.field("name"));
        survey.point(self.centre, place.field("centre"));
        let lengths = match &self.bounds {
            Bounds::Sphere(radius) => vec![*radius],
            Bounds::Box(x, y, z) => vec![*x, *y, *z],
            Bounds::Cylinder(radius, height) => vec![*radius, *height],
            Bounds::Polygon(_, height) => vec![*height, self.bounds.volume().cbrt()],
        };
        if !lengths.iter().all(|length| (f32::MIN_POSITIVE..=FURTHEST).contains(length)) {
            survey.error(
                place.field("bounds"),
                format!("bounds must be above zero and at most {FURTHEST} each way"),
            );
        }
        survey.within(self.difficulty as f32, 1.0..=10.0, place.field("difficulty"));
        survey.asset(&self.scene, &["rgs"], place.field("scene"));
        if let Some(host) = &self.inside {
            survey.reads(Kind::Region, host, place.field("inside"));
            if self.scene.is_some() {
                survey.error(
                    place.field("scene"),
                    "a region that is inside another has no scene of its own",
                );
            }
        }
        for (index, npc) in self.npcs.iter().enumerate() {
            survey.reads(Kind::Npc, npc, place.field("npcs").item(index));
        }
        for (index, spawn) in self.spawns.iter().enumerate() {
            let place = place.field("spawns").item(index);
            survey.reads(Kind::Creature, &spawn.creature, place.field("creature"));
            survey.within(spawn.weight, 1e-6..=1e6, place.field("weight"));
            if spawn.pack.0 > spawn.pack.1 || spawn.pack.1 > LARGEST_PACK {
                survey.error(
                    place.field("pack"),
                    format!("a pack is (fewest, most), and at most {LARGEST_PACK}"),
                );
            }
        }
        for (index, resource) in self.resources.iter().enumerate() {
            let place = place.field("resources").item(index);
            survey.reads(Kind::Item, &resource.item, place.field("item"));
            survey.within(resource.weight, 1e-6..=1e6, place.field("weight"));
            survey.asset(&resource.sprite, PICTURE, place.field("sprite"));
        }
        for (words, condition) in &self.objectives {
            survey.words(words, &place.field("objectives").key(words));
            condition.survey(&place.field("objectives").field(words), survey);
        }
        survey.asset(&self.ambience, SOUND, place.field("ambience"));
        survey.asset(&self.music, SOUND, place.field("music"));
    }
}

impl Surveyed for Connection {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        survey.defines(Kind::Connection, &self.id, place.field("id"));
        survey.reads(Kind::Region, &self.from, place.field("from"));
        survey.reads(Kind::Region, &self.to, place.field("to"));
        if self.from == self.to {
            survey.error(place.field("to"), "a connection must join two different regions");
        }
        for (field, point) in
            [("from_position", self.from_position), ("to_position", self.to_position)]
        {
            if let Some(point) = point {
                survey.point(point, place.field(field));
            }
        }
        self.path
            .iter()
            .enumerate()
            .for_each(|(index, &point)| survey.point(point, place.field("path").item(index)));
        if let ConnectionKind::Custom(name) = &self.kind {
            survey.sets(Kind::Custom, name, place.field("kind"));
        }
        if let Some(mode) = &self.mode {
            survey.sets(Kind::Custom, mode, place.field("mode"));
        }
        self.settings.iter().for_each(|(name, &value)| {
            survey.within(value, -1e6..=1e6, place.field("settings").field(name))
        });
        if let Some(width) = self.width {
            survey.within(width, 0.1..=100.0, place.field("width"));
        }
        self.lock.condition().survey(&place.field("lock"), survey);
        self.when.survey(&place.field("when"), survey);
        if let Some(text) = &self.refusal {
            survey.text(text, &place.field("refusal"));
        }
        survey.within(self.radius, 10.0..=2000.0, place.field("radius"));
    }
}

impl Survey {
    fn point(&mut self, point: Vec3, place: Place) {
        if !point.abs().cmple(Vec3::splat(FURTHEST)).all() {
            self.error(
                place,
                format!("each coordinate must be a number within {FURTHEST} of zero"),
            );
        }
    }
}
