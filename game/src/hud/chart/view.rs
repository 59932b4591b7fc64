//! What part of the world map is shown, and the journey that it is showing.

use glam::{Vec2, Vec3Swizzles, vec2};
use rushlight_content::{Region, RegionId};
use rushlight_nav::Rect;
use rushlight_sim::World;

/// The size of the map's sheet.
pub(super) const SHEET: Vec2 = vec2(780.0, 540.0);
/// How far past the sheet the map is painted, so that a cloud whose middle is outside still shows.
pub(super) const MARGIN: f32 = 80.0;
/// At first the map shows at most this many regions, those nearest the party.
const FIRST_REGIONS: usize = 24;
/// The least that the first view spans, in world-map units.
const LEAST_SPAN: f32 = 260.0;
/// Sheet pixels for each world-map unit.
const LEAST_SCALE: f32 = 1e-4;
const MOST_SCALE: f32 = 40.0;
const JOURNEY_SECONDS: f32 = 1.8;

#[derive(Default)]
pub(crate) struct ChartView {
    /// The region that is picked.
    pub(super) inspected: Option<RegionId>,
    /// It is `None` until the player pans or zooms.
    camera: Option<Camera>,
    /// How many legs the journey that is being shown has, and how far along it is, from 0 to 1.
    pub(super) journey: Option<(usize, f32)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Camera {
    centre: Vec2,
    /// Sheet pixels for each world-map unit.
    pub(super) scale: f32,
}

impl Camera {
    pub(super) fn to_sheet(self, point: Vec2) -> Vec2 {
        SHEET / 2.0 + (point - self.centre) * self.scale
    }

    pub(super) fn to_world(self, on_sheet: Vec2) -> Vec2 {
        self.centre + (on_sheet - SHEET / 2.0) / self.scale
    }

    /// The part of the world that is on the sheet, or within `margin` sheet pixels of it.
    pub(super) fn area(self, margin: f32) -> Rect {
        Rect { min: self.to_world(Vec2::splat(-margin)), max: self.to_world(SHEET + margin) }
    }

    fn showing<'a>(regions: impl Iterator<Item = &'a Region>) -> Self {
        let extent = Rect::around(regions.flat_map(|region| extent_of(region).corners()))
            .unwrap_or_default();
        let scale = ((SHEET - 90.0) / extent.size().max(Vec2::splat(LEAST_SPAN))).min_element();
        Self { centre: extent.centre(), scale: scale.max(LEAST_SCALE) }
    }
}

impl ChartView {
    /// Moves the map by shares of its sheet.
    pub(crate) fn pan(&mut self, world: &World, by: Vec2) {
        let camera = self.camera(world);
        self.look(world, Camera { centre: camera.centre + by * SHEET / camera.scale, ..camera });
    }

    /// Zooms about `anchor`, which is in shares of the sheet.
    pub(crate) fn zoom(&mut self, world: &World, factor: f32, anchor: Vec2) {
        let before = self.camera(world);
        let least = Camera::showing(discovered(world)).scale / 2.0;
        let after = Camera { scale: (before.scale * factor).min(MOST_SCALE).max(least), ..before };
        let shift = before.to_world(anchor * SHEET) - after.to_world(anchor * SHEET);
        self.look(world, Camera { centre: after.centre + shift, ..after });
    }

    pub(crate) fn inspect(&mut self, region: RegionId) {
        self.inspected = Some(region);
    }

    /// Shows the party going the last `legs` of its journey, which it has just done.
    pub(crate) fn show_journey(&mut self, world: &World, legs: usize) {
        let stops = world.notebook().journey.iter().rev().take(legs + 1);
        let mut stops = Vec::from_iter(stops.filter_map(|id| world.campaign().region(id)));
        if !stops.iter().all(|stop| self.camera(world).area(-20.0).contains(stop.centre.xz())) {
            self.camera = Some(Camera::showing(stops.drain(..)));
        }
        self.journey = Some((legs, 0.0));
    }

    pub(crate) fn end_journey(&mut self) {
        self.journey = None;
    }

    pub(crate) fn is_travelling(&self) -> bool {
        self.journey.is_some()
    }

    pub(in crate::hud) fn advance(&mut self, seconds: f32) {
        if let Some((_, progress)) = &mut self.journey {
            *progress += seconds / JOURNEY_SECONDS;
        }
        self.journey.take_if(|(_, progress)| *progress >= 1.0);
    }

    pub(super) fn camera(&self, world: &World) -> Camera {
        self.camera.unwrap_or_else(|| {
            let here = world
                .campaign()
                .region(world.region())
                .map(|region| region.centre)
                .unwrap_or_default();
            let mut regions = Vec::from_iter(discovered(world));
            regions.sort_by(|a, b| a.centre.distance(here).total_cmp(&b.centre.distance(here)));
            Camera::showing(regions.into_iter().take(FIRST_REGIONS))
        })
    }

    /// The middle of the sheet stays over what is known, so that the player cannot get lost.
    fn look(&mut self, world: &World, camera: Camera) {
        let known = Rect::around(discovered(world).flat_map(|region| extent_of(region).corners()))
            .unwrap_or_default();
        self.camera =
            Some(Camera { centre: camera.centre.max(known.min).min(known.max), ..camera });
    }
}

pub(super) fn discovered(world: &World) -> impl Iterator<Item = &Region> {
    world.campaign().regions().filter(|region| world.graph().is_discovered(region))
}

pub(super) fn extent_of(region: &Region) -> Rect {
    let outline = region.bounds.outline().into_iter().map(|corner| corner + region.centre.xz());
    Rect::around(outline).unwrap_or_default()
}
