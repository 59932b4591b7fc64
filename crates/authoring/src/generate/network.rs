//! Where regions lie, and which are joined.

use glam::{IVec2, Vec2};
use pathfinding::prelude::kruskal_indices;
use rand::Rng;
use spade::{DelaunayTriangulation, Point2, Triangulation};
use std::collections::{BTreeSet, HashMap};

/// No two regions are nearer than this, in world-map units.
pub(super) const SPACING: i32 = 100;
const TRIES: usize = 24;

/// Poisson-disk points that grow outward from the origin. They are whole numbers, so that every machine agrees.
pub(super) fn scatter(count: usize, dice: &mut impl Rng) -> Vec<Vec2> {
    let mut points = vec![IVec2::ZERO];
    let mut cells = HashMap::from([(IVec2::ZERO, vec![IVec2::ZERO])]);
    for attempt in 0.. {
        if points.len() == count {
            break;
        }
        let offset =
            IVec2::from([(); 2].map(|()| dice.random_range(-SPACING * 3 / 2..=SPACING * 3 / 2)));
        let point = points[(attempt / TRIES).min(points.len() - 1)] + offset;
        let cell = point.div_euclid(IVec2::splat(SPACING));
        let mut near = (0..9)
            .filter_map(|index| cells.get(&(cell + IVec2::new(index % 3, index / 3) - 1)))
            .flatten();
        if near.all(|other| other.distance_squared(point) >= SPACING * SPACING) {
            points.push(point);
            cells.entry(cell).or_default().push(point);
        }
    }
    points.iter().map(IVec2::as_vec2).collect()
}

/// Links the points by a minimum spanning tree of their Delaunay edges, and by the share `density`
/// of the other edges, mostly the shorter ones.
pub(super) fn join(points: &[Vec2], density: f32, dice: &mut impl Rng) -> Vec<(usize, usize)> {
    let corners = points.iter().map(|point| Point2::new(point.x, point.y)).collect();
    let mesh = DelaunayTriangulation::<Point2<f32>>::bulk_load_stable(corners)
        .expect("the points are small whole numbers");
    let ends = mesh.undirected_edges().map(|edge| edge.vertices().map(|end| end.index()));
    let edges = BTreeSet::from_iter(ends.map(|[a, b]| (a.min(b), a.max(b))));
    let weighed: Vec<_> = edges
        .iter()
        .map(|&(a, b)| (a, b, (points[a].distance_squared(points[b]) as u64, a, b)))
        .collect();
    let mut links =
        BTreeSet::from_iter(kruskal_indices(points.len(), &weighed).map(|(a, b, _)| (a, b)));
    let spare = weighed.iter().filter(|&&(a, b, _)| !links.contains(&(a, b)));
    let mut spare: Vec<_> =
        spare.map(|&(a, b, (length, ..))| (length * dice.random_range(100..250), a, b)).collect();
    spare.sort_unstable();
    let extra = (spare.len() as f32 * density).round() as usize;
    links.extend(spare.iter().take(extra).map(|&(_, a, b)| (a, b)));
    links.into_iter().collect()
}
