//! Ground that is harder or easier to cross than the rest.

use super::Bitmap;
use crate::{Cell, GridSpec, Shape};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The price of crossing one cell, in twentieths of plain ground's.
pub(crate) type Level = u16;
const PLAIN: Level = 20;

/// An area with a cost of its own. Where zones overlap, the later one counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    /// The cells whose centres are in this shape have the cost.
    pub shape: Shape,
    /// How many times longer it takes to cross than plain ground.
    pub cost: f32,
}

impl Zone {
    /// Costs outside this range count as its nearer end.
    pub const COSTS: RangeInclusive<f32> = 0.1..=100.0;

    /// A zone over `shape`.
    pub fn new(shape: Shape, cost: f32) -> Self {
        Self { shape, cost }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    size: IVec2,
    levels: Vec<Level>,
    pub(crate) cheapest: Level,
}

impl Terrain {
    /// Returns `None` if all the ground is plain.
    pub(super) fn new(spec: &GridSpec, size: IVec2, zones: &[Zone]) -> Option<Self> {
        if zones.is_empty() {
            return None;
        }
        let mut levels = vec![PLAIN; size.element_product() as usize];
        for zone in zones {
            let cost = zone.cost.max(*Zone::COSTS.start()).min(*Zone::COSTS.end());
            for cell in spec.cells_under(zone.shape.bounds(), size) {
                if zone.shape.distance_to(spec.cell_area(cell).centre()) == 0.0 {
                    levels[(cell.y * size.x + cell.x) as usize] =
                        (cost * f32::from(PLAIN)).round() as Level;
                }
            }
        }
        let cheapest = *levels.iter().min()?;
        if levels.iter().all(|&level| level == PLAIN) {
            return None;
        }
        Some(Self { size, levels, cheapest })
    }

    pub(crate) fn level(&self, cell: Cell) -> Level {
        let cell = cell.clamp(IVec2::ZERO, self.size - 1);
        self.levels[(cell.y * self.size.x + cell.x) as usize]
    }

    pub(super) fn cost(&self, cell: Cell) -> f32 {
        f32::from(self.level(cell)) / f32::from(PLAIN)
    }

    /// A step pays for the dearest cell that it brushes, so it cannot cut a corner of water either.
    pub(crate) fn step_level(&self, from: Cell, to: Cell) -> Level {
        let brushed = [from, to, from.with_x(to.x), from.with_y(to.y)];
        brushed.into_iter().map(|cell| self.level(cell)).max().unwrap_or(PLAIN)
    }

    /// A copy of `blocked` in which all ground dearer than `level` is blocked too.
    pub(crate) fn walled_above(&self, blocked: &Bitmap, level: Level) -> Bitmap {
        let mut walled = blocked.clone();
        for (index, _) in (0..).zip(&self.levels).filter(|&(_, &found)| found > level) {
            walled.set(Cell::new(index % self.size.x, index / self.size.x), true);
        }
        walled
    }

    /// The price of a straight line between two points in cells.
    pub(crate) fn price_along(&self, from: Vec2, to: Vec2) -> f32 {
        // Where the line crosses each edge between cells, as shares of its length.
        let crossings = |from: f32, to: f32| {
            (from.min(to) as i32 + 1..=from.max(to) as i32)
                .map(move |edge| (edge as f32 - from) / (to - from))
        };
        let mut shares: Vec<_> =
            crossings(from.x, to.x).chain(crossings(from.y, to.y)).chain([0.0, 1.0]).collect();
        shares.sort_by(f32::total_cmp);
        let price = |span: &[f32]| {
            let cell = from.lerp(to, span[0].midpoint(span[1])).floor().as_ivec2();
            f32::from(self.level(cell)) * (span[1] - span[0])
        };
        shares.windows(2).map(price).sum::<f32>() * from.distance(to)
    }
}
