//! The regions that are drawn inside a scene.

use crate::layout::Layout;
use rushlight_content::{Campaign, RegionId};
use rushlight_nav::{Rect, Shape, Vec2};

/// Each zone's id, its ground, and the box round that.
#[derive(Clone, Debug)]
pub(crate) struct Zones(Vec<(RegionId, Vec<Shape>, Rect)>);

impl Zones {
    /// Those that `layout` draws, and that the campaign says are inside `host`.
    pub(super) fn new(campaign: &Campaign, host: &RegionId, layout: &Layout) -> Self {
        let mut zones = Vec::new();
        for (_, id, shapes) in &layout.regions {
            if let Some(bounds) = shapes.iter().map(Shape::bounds).reduce(Rect::union)
                && id != host
                && campaign.host_of(id) == host
            {
                zones.push((id.clone(), shapes.clone(), bounds));
            }
        }
        Self(zones)
    }

    pub(crate) fn middle(&self, zone: &RegionId) -> Option<Vec2> {
        self.0.iter().find(|(id, ..)| id == zone).map(|(.., bounds)| bounds.centre())
    }

    /// The smallest zone that holds `point`.
    pub(crate) fn at(&self, point: Vec2) -> Option<&RegionId> {
        let holds = |shapes: &[Shape]| shapes.iter().any(|shape| shape.distance_to(point) == 0.0);
        let size = |bounds: Rect| bounds.size().element_product();
        let holding = self.0.iter().filter(|(_, shapes, _)| holds(shapes));
        holding.min_by(|a, b| size(a.2).total_cmp(&size(b.2))).map(|(id, ..)| id)
    }
}
