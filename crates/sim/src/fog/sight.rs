//! What one viewer sees.
//!
//! Light spreads outward a cell at a time: each takes it from its two neighbours on the viewer's
//! side, in the shares that the line to the viewer passes them. That costs one step a cell, gives
//! shadows soft edges, and cannot slip between two cells that touch at a corner.

use rushlight_nav::{IVec2, Vec2};

/// The side of a fog's cell, in pixels.
pub(super) const CELL: f32 = 8.0;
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

/// Brightens each of `cells` that `viewer` sees. They are a grid of `size` from `origin`, as are `walls`.
pub(super) fn spread(
    viewer: Vec2,
    sight: f32,
    origin: Vec2,
    size: IVec2,
    walls: Option<&[bool]>,
    cells: &mut [[u8; 2]],
) {
    let home = ((viewer - origin) / CELL).floor().as_ivec2();
    if home.cmplt(IVec2::ZERO).any() || home.cmpge(size).any() {
        return;
    }
    for quadrant in [IVec2::new(1, 1), IVec2::new(-1, 1), IVec2::new(1, -1), IVec2::new(-1, -1)] {
        let room = IVec2::select(quadrant.cmpgt(IVec2::ZERO), size - 1 - home, home);
        let steps = room.min(IVec2::splat((sight / CELL) as i32 + 1));
        let mut row = vec![Light::default(); steps.x as usize + 1];
        for y in 0..=steps.y {
            let mut beside = Light::default();
            for (x, before) in (0..).zip(&mut row) {
                let cell = home + IVec2::new(x, y) * quadrant;
                let offset = (origin + (cell.as_vec2() + 0.5) * CELL - viewer).abs();
                let distance = offset.length();
                if distance >= sight {
                    break;
                }
                let index = (cell.y * size.x + cell.x) as usize;
                let is_wall = walls.is_some_and(|walls| walls[index]);
                beside = match (x, y) {
                    (0, 0) => Light { free: 1.0, all: 1.0 },
                    (0, _) => before.through(is_wall),
                    (_, 0) => beside.through(is_wall),
                    _ => before.mix(beside, offset.x / (offset.x + offset.y)).through(is_wall),
                };
                *before = beside;
                let fade = smooth_step(sight, sight * CLEAR_SHARE, distance);
                let [explored, in_sight] = &mut cells[index];
                *in_sight =
                    (*in_sight).max((smooth_step(0.1, 0.75, beside.all) * fade * 255.0) as u8);
                *explored = (*explored).max(*in_sight);
            }
        }
    }
}

impl Light {
    /// What leaves a cell that this enters.
    fn through(self, is_wall: bool) -> Self {
        if is_wall {
            Self { free: 0.0, all: (self.all - WALL_DIMMING).max(0.0) }
        } else {
            Self { all: self.free, ..self }
        }
    }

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
