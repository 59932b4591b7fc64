//! Turns obstacles into blocked cells.
//!
//! Walkers keep to the ground spanned by the centres of open cells, so it is that ground, and not
//! the whole of each cell, that must be clear. A gap then needs room for only one row of centres.
//!
//! The first pass blocks each cell whose centre is within the body's radius of the obstacle. A sharp
//! corner or a thin wall can still lie between open centres. So the second pass tests the segments
//! and squares between nearby centres, and blocks the nearest cell of each that comes too close.

use super::Bitmap;
use crate::{Cell, GridSpec, Shape};
use glam::{IVec2, ivec2};

/// Pixels by which a body may graze a wall, so that an exact fit survives rounding.
const GRAZE: f32 = 0.01;

/// Neighbouring centres between which a corner or a thin wall can hide.
const SPANS: [&[IVec2]; 3] = [
    &[ivec2(0, 0), ivec2(1, 0)],
    &[ivec2(0, 0), ivec2(0, 1)],
    &[ivec2(0, 0), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1)],
];

pub(crate) fn block(blocked: &mut Bitmap, spec: &GridSpec, obstacle: &Shape) {
    let radius = (spec.radius - GRAZE).max(GRAZE);
    let centre = |cell: Cell| spec.cell_area(cell).centre();
    let gap = |cell: Cell| obstacle.distance_to(centre(cell));
    let cells = spec.cells_under(obstacle.bounds().grown(radius + spec.cell_size), blocked.size());

    let mut fringe = Vec::new();
    for cell in cells {
        if blocked.get(cell) {
            continue;
        }
        match obstacle.gap_and_direction(centre(cell)) {
            (gap, _) if gap < radius => blocked.set(cell, true),
            (gap, away) if gap < radius + 1.5 * spec.cell_size => fringe.push((cell, gap, away)),
            _ => {}
        }
    }
    for span in SPANS {
        for &(cell, own_gap, away) in &fringe {
            let cells = span.iter().map(|&offset| cell + offset);
            // A convex obstacle lies wholly behind its nearest point, which rules out most spans cheaply.
            let is_clear = |offset: &IVec2| {
                own_gap + away.dot(offset.as_vec2()) * spec.cell_size >= spec.radius
            };
            if span.iter().all(is_clear) || cells.clone().any(|cell| blocked.get(cell)) {
                continue;
            }
            let outline: Vec<_> = cells.clone().map(centre).collect();
            if obstacle.distance_to_outline(&outline) < radius
                && let Some(nearest) = cells.min_by(|&a, &b| gap(a).total_cmp(&gap(b)))
            {
                blocked.set(nearest, true);
            }
        }
    }
}
