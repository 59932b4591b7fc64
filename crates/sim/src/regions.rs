//! What being in a region does: zones, discovery, objectives, light and sight.

use crate::{
    Event, ModeSetup, World,
    modes::{DUNGEON, History},
};
use glam::Vec3;
use rushlight_content::{Region, RegionId, RegionKind, Weather};
use rushlight_nav::{Rect, Shape, Vec2};

/// The share of sight that mist leaves.
const MIST: f32 = 0.75;
/// The light out of doors at some hours; it changes evenly between them.
const DAYLIGHT: [(f32, [f32; 3]); 8] = [
    (0.0, [0.4, 0.46, 0.7]),
    (4.5, [0.4, 0.46, 0.7]),
    (6.0, [0.95, 0.76, 0.7]),
    (7.5, [1.0; 3]),
    (17.0, [1.0; 3]),
    (19.0, [1.0, 0.74, 0.58]),
    (21.0, [0.4, 0.46, 0.7]),
    (24.0, [0.4, 0.46, 0.7]),
];

impl World {
    /// The region that the party is in: the smallest zone round its leader, or else the scene's own.
    pub fn region(&self) -> &RegionId {
        self.zone.as_ref().unwrap_or(&self.region)
    }

    /// The region whose scene is in play.
    pub fn scene_region(&self) -> &RegionId {
        &self.region
    }

    /// The records of the zone that the party is in, if it is in one, and then of the scene's region.
    pub fn surroundings(&self) -> impl Iterator<Item = &Region> {
        self.zone.iter().chain([&self.region]).filter_map(|id| self.campaign.region(id))
    }

    /// What falls from the sky here.
    pub fn weather(&self) -> Weather {
        self.surroundings()
            .map(|region| region.weather)
            .find(|&weather| weather != Weather::Clear)
            .unwrap_or_default()
    }

    /// What the hour, the weather and the region multiply the scene's own light by.
    pub fn light(&self) -> Vec3 {
        let own = self
            .surroundings()
            .find_map(|region| region.light)
            .map_or(Vec3::ONE, |light| Vec3::from(light.0.map(f32::from)) / 255.0);
        let (hour, is_indoors) =
            (self.story.hour(), self.surroundings().any(|region| region.kind.is_indoors()));
        let sky =
            DAYLIGHT.array_windows().find(|[_, (until, _)]| hour <= *until).filter(|_| !is_indoors);
        let sky = sky.map_or(Vec3::ONE, |[(from, early), (until, late)]| {
            Vec3::from(*early).lerp((*late).into(), (hour - from) / (until - from))
        });
        own * sky * if self.weather() == Weather::Storm { 0.8 } else { 1.0 }
    }

    /// How far the party sees, in pixels.
    pub(crate) fn sight(&self) -> f32 {
        self.options.sight
            * self.modes().map(|(_, mode)| mode.sight()).product::<f32>()
            * if self.weather() == Weather::Mist { MIST } else { 1.0 }
    }

    pub(crate) fn zone_middle(&self, zone: &RegionId) -> Option<Vec2> {
        Some(
            self.zone_areas()
                .find(|(id, _)| *id == zone)?
                .1
                .iter()
                .map(Shape::bounds)
                .reduce(Rect::union)?
                .centre(),
        )
    }

    pub(crate) fn zone_at(&self, point: Vec2) -> Option<RegionId> {
        let size = |area: &[Shape]| {
            area.iter()
                .map(Shape::bounds)
                .reduce(Rect::union)
                .unwrap_or_default()
                .size()
                .element_product()
        };
        let holding = self
            .zone_areas()
            .filter(|(_, area)| area.iter().any(|shape| shape.distance_to(point) == 0.0));
        holding.min_by(|a, b| size(a.1).total_cmp(&size(b.1))).map(|(id, _)| id.clone())
    }

    pub(crate) fn tick_region(&mut self) {
        let before = self.region().clone();
        self.zone = self.zone_at(self.leader().position);
        self.notice_region(&before, false);
        let objectives = self.surroundings().flat_map(|region| {
            region.objectives.iter().map(move |(words, condition)| (&region.id, words, condition))
        });
        let done = objectives.filter(|(region, words, condition)| {
            !self.story.has_completed(region, words) && self.story.holds(self.rules(), condition)
        });
        for (region, words) in
            done.map(|(region, words, _)| (region.clone(), words.clone())).collect::<Vec<_>>()
        {
            self.log.narrate(format!("Objective completed: {words}"));
            self.story.objectives.insert((region, words));
        }
    }

    /// Reports a change since the party was in `before`. Stepping out of a zone is no new visit to its host.
    pub(crate) fn notice_region(&mut self, before: &RegionId, is_new_scene: bool) {
        if self.region() == before {
            return;
        }
        let entered = is_new_scene.then_some(&self.region).into_iter().chain(&self.zone);
        for id in entered.cloned().collect::<Vec<_>>() {
            let visits = self.story.visits.entry(id.clone()).or_default();
            *visits += 1;
            if *visits == 1 {
                if let Some(region) = self.campaign.region(&id) {
                    self.log.narrate(format!("Discovered {}.", region.name));
                }
                self.events.push(Event::RegionDiscovered(id));
            }
        }
        self.events.push(Event::RegionChanged(self.region().clone()));
        self.follow_dungeon();
    }

    pub(crate) fn follow_dungeon(&mut self) {
        let is_dungeon = self.surroundings().any(|region| region.kind == RegionKind::Dungeon);
        self.modes.retain(|(history, _)| history.name != DUNGEON || is_dungeon);
        if is_dungeon && self.modes().all(|(name, _)| name != DUNGEON) {
            self.push_mode(History::new(DUNGEON, ModeSetup::default(), None));
        }
    }

    fn zone_areas(&self) -> impl Iterator<Item = (&RegionId, &[Shape])> {
        let zones =
            self.stage.layout.regions.iter().filter(|(_, id, _)| {
                *id != self.region && *self.campaign.host_of(id) == self.region
            });
        zones.map(|(_, id, area)| (id, &area[..]))
    }
}
