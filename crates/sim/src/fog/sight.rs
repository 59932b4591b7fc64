//! What one viewer sees.
//!
//! Light spreads outward a cell at a time: each takes it from its two neighbours on the viewer's
//! side, in the shares that the line to the viewer passes them. That costs one step a cell, gives
//! shadows soft edges, and cannot slip between two cells that touch at a corner.

use super::Fog;
use rushlight_nav::{IVec2, Vec2};

/// Sight is whole for this share of its length, and fades beyond.
const CLEAR_SHARE: f32 = 300.0 / 425.0;
/// The light that each cell of wall takes away, so that a wall is lit through but a mountain is not.
const WALL_DIMMING: f32 = 1.0 / 22.0;

/// The light that leaves a cell.
#[derive(Clone, Copy, Default)]
struct Light {
    /// Toward open ground.
    free: f32,
    /// Toward walls, which includes what is already inside one.
    all: f32,
}

impl Fog {
    pub(super) fn see_from(&mut self, viewer: Vec2, sight: f32) {
        let home = self.cell_at(viewer);
        if home.cmplt(IVec2::ZERO).any() || home.cmpge(self.size).any() {
            return;
        }
        for way in [IVec2::new(1, 1), IVec2::new(-1, 1), IVec2::new(1, -1), IVec2::new(-1, -1)] {
            let room = IVec2::select(way.cmpgt(IVec2::ZERO), self.size - 1 - home, home);
            let steps = room.min(IVec2::splat((sight / Self::CELL) as i32 + 1));
            let mut row = vec![Light::default(); steps.x as usize + 1];
            for y in 0..=steps.y {
                let mut beside = Light::default();
                for (x, before) in (0..).zip(&mut row) {
                    let cell = home + IVec2::new(x, y) * way;
                    let offset = (self.centre(cell) - viewer).abs();
                    let distance = offset.length();
                    if distance >= sight {
                        break;
                    }
                    let index = self.index(cell);
                    beside = match (x, y) {
                        (0, 0) => Light { free: 1.0, all: 1.0 },
                        (0, _) => self.pass(index, *before),
                        (_, 0) => self.pass(index, beside),
                        _ => self.pass(index, before.mix(beside, offset.x / (offset.x + offset.y))),
                    };
                    *before = beside;
                    let fade = smooth_step(sight, sight * CLEAR_SHARE, distance);
                    let [explored, in_sight] = &mut self.cells[index];
                    *in_sight =
                        (*in_sight).max((smooth_step(0.1, 0.75, beside.all) * fade * 255.0) as u8);
                    *explored = (*explored).max(*in_sight);
                }
            }
        }
    }

    fn pass(&self, index: usize, light: Light) -> Light {
        if self.opaque[index] && !self.is_plain {
            Light { free: 0.0, all: (light.all - WALL_DIMMING).max(0.0) }
        } else {
            Light { all: light.free, ..light }
        }
    }
}

impl Light {
    fn mix(self, other: Self, share: f32) -> Self {
        Self {
            free: self.free + (other.free - self.free) * share,
            all: self.all + (other.all - self.all) * share,
        }
    }
}

fn smooth_step(none: f32, whole: f32, value: f32) -> f32 {
    let share = ((value - none) / (whole - none)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
