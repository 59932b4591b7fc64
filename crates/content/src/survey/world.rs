//! Checks the names, assets and numbers in regions and connections.

use super::{Kind, Survey, Surveyed};
use crate::{
    AssetPath, Bounds, Connection, ConnectionKind, Place, Region, Resource, Spawn, WorldFile,
    language::text_id,
};
use glam::Vec3;
use std::collections::HashSet;

/// The largest coordinate or length, in world-map units.
const FURTHEST: f32 = 1e7;
const LARGEST_PACK: u32 = 20;

impl Surveyed for WorldFile {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { regions, connections } = self;
        if regions.len() > Self::MOST_REGIONS {
            survey.error(
                place.field("regions"),
                format!(
                    "there are {} regions, over the limit of {}",
                    regions.len(),
                    Self::MOST_REGIONS
                ),
            );
        }
        regions.survey(&place.field("regions"), survey);
        connections.survey(&place.field("connections"), survey);
        let zones: HashSet<_> = regions
            .iter()
            .filter(|region| region.inside.is_some())
            .map(|region| &region.id)
            .collect();
        for (index, region) in regions.iter().enumerate() {
            if region.inside.as_ref().is_some_and(|host| zones.contains(host)) {
                survey.error(
                    place.field("regions").item(index).field("inside"),
                    "name the region that has the scene, and not another zone in it",
                );
            }
        }
    }

    fn name_after(&mut self, _: &str) {
        self.name_connections();
    }
}

impl Surveyed for Region {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self {
            id,
            name,
            kind: _,
            scene,
            centre,
            bounds,
            biome: _,
            difficulty,
            level: _,
            inside,
            known: _,
            npcs,
            spawns,
            resources,
            objectives,
            on_arrival,
            on_victory,
            ambience,
            music,
            weather: _,
            fog: _,
            light: _,
        } = self;
        on_arrival.survey(&place.field("on_arrival"), survey);
        on_victory.survey(&place.field("on_victory"), survey);
        survey.defines(Kind::Region, id, place.field("id"));
        survey.name(Kind::Region, id, name, place);
        survey.point(*centre, place.field("centre"));
        let lengths = match bounds {
            Bounds::Sphere(radius) => vec![*radius],
            Bounds::Box(x, y, z) => vec![*x, *y, *z],
            Bounds::Cylinder(radius, height) => vec![*radius, *height],
            Bounds::Polygon(_, height) => vec![*height, bounds.volume().cbrt()],
        };
        if !lengths.iter().all(|length| (f32::MIN_POSITIVE..=FURTHEST).contains(length)) {
            survey.error(
                place.field("bounds"),
                format!("bounds must be above zero and at most {FURTHEST} each way"),
            );
        }
        survey.within(*difficulty as f32, 1.0..=10.0, place.field("difficulty"));
        survey.asset(scene, AssetPath::SCENES, place.field("scene"));
        if let Some(host) = inside {
            survey.reads(Kind::Region, host, place.field("inside"));
            if scene.is_some() {
                survey.error(
                    place.field("scene"),
                    "a region that is inside another has no scene of its own",
                );
            }
        }
        for (index, npc) in npcs.iter().enumerate() {
            survey.reads(Kind::Npc, npc, place.field("npcs").item(index));
        }
        for (index, spawn) in spawns.iter().enumerate() {
            let Spawn { creature, weight, pack } = spawn;
            let place = place.field("spawns").item(index);
            survey.reads(Kind::Creature, creature, place.field("creature"));
            survey.within(*weight, 1e-6..=1e6, place.field("weight"));
            let (fewest, most) = *pack;
            if fewest > most || most > LARGEST_PACK {
                survey.error(
                    place.field("pack"),
                    format!("a pack is (fewest, most), and at most {LARGEST_PACK}"),
                );
            }
        }
        for (index, resource) in resources.iter().enumerate() {
            let Resource { item, weight, sprite } = resource;
            let place = place.field("resources").item(index);
            survey.reads(Kind::Item, item, place.field("item"));
            survey.within(*weight, 1e-6..=1e6, place.field("weight"));
            survey.asset(sprite, AssetPath::PICTURES, place.field("sprite"));
        }
        for (index, (words, condition)) in objectives.iter().enumerate() {
            let text_id = text_id::listed(Kind::Region, id, "objective", index);
            survey.label(text_id, words, place.field("objectives").key(words));
            condition.survey(&place.field("objectives").field(words), survey);
        }
        survey.asset(ambience, AssetPath::SOUNDS, place.field("ambience"));
        survey.asset(music, AssetPath::SOUNDS, place.field("music"));
    }
}

impl Surveyed for Connection {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self {
            id,
            from,
            to,
            kind,
            one_way: _,
            lock,
            when,
            refusal,
            mode,
            settings,
            spyglass,
            on_spying,
            absent: _,
            radius,
            look: _,
            colour: _,
            width,
            from_position,
            to_position,
            path,
        } = self;
        survey.defines(Kind::Connection, id, place.field("id"));
        survey.reads(Kind::Region, from, place.field("from"));
        survey.reads(Kind::Region, to, place.field("to"));
        if *from == *to {
            survey.error(place.field("to"), "a connection must join two different regions");
        }
        for (field, point) in [("from_position", *from_position), ("to_position", *to_position)] {
            if let Some(point) = point {
                survey.point(point, place.field(field));
            }
        }
        for (index, &point) in path.iter().enumerate() {
            survey.point(point, place.field("path").item(index));
        }
        if let ConnectionKind::Custom(name) = kind {
            survey.sets(Kind::Custom, name, place.field("kind"));
        }
        if let Some(mode) = mode {
            survey.sets(Kind::Custom, mode, place.field("mode"));
            survey.shows_id(mode, &place.field("mode"));
        }
        for (name, &value) in settings {
            survey.within(value, -1e6..=1e6, place.field("settings").field(name));
        }
        if let Some(width) = *width {
            survey.within(width, 0.1..=100.0, place.field("width"));
        }
        lock.condition().survey(&place.field("lock"), survey);
        when.survey(&place.field("when"), survey);
        if let Some(text) = refusal {
            survey.text(
                text_id::part(Kind::Connection, id, "refusal"),
                text,
                &place.field("refusal"),
            );
        } else {
            survey.shows_lack(lock.condition().as_ref(), &place.field("lock"));
            survey.shows_lack(when.as_ref(), &place.field("when"));
        }
        on_spying.survey(&place.field("on_spying"), survey);
        if !spyglass && !on_spying.is_empty() {
            survey.warning(
                place.field("on_spying"),
                "these never happen, since there is no `spyglass`",
            );
        }
        survey.within(*radius, 10.0..=2000.0, place.field("radius"));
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
