//! Where walking is possible, and what it costs.

use super::outline::default_outline;
use crate::units;
use fyrox::{
    core::{
        algebra::Vector2, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::{base::Base, node::Node},
};
use rushlight_nav::{GridSpec, Rect, Shape};

/// A grid to walk on, from this node as its top-left corner. Where two overlap, the first counts.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct NavRegion {
    pub(super) base: Base,
    /// The grid's width and height, in pixels.
    pub size: InheritableVariable<Vector2<f32>>,
    /// The side of one grid cell, in pixels.
    #[reflect(min_value = 1.0, step = 1.0)]
    pub cell_size: InheritableVariable<f32>,
    /// How far walkers keep from walls, in pixels.
    #[reflect(min_value = 0.0, step = 1.0)]
    pub agent_radius: InheritableVariable<f32>,
    /// Whether pathfinding may step diagonally between cells.
    pub diagonals: InheritableVariable<bool>,
    /// Keeps paths to steps from cell to cell, as in a tile-by-tile game.
    pub cell_steps: InheritableVariable<bool>,
}

impl Default for NavRegion {
    fn default() -> Self {
        let defaults = GridSpec::new(Rect::default());
        Self {
            base: Base::default(),
            size: Vector2::new(1280.0, 720.0).into(),
            cell_size: defaults.cell_size.into(),
            agent_radius: defaults.radius.into(),
            diagonals: defaults.diagonals.into(),
            cell_steps: defaults.cell_steps.into(),
        }
    }
}

impl NavRegion {
    pub(crate) fn spec(&self) -> GridSpec {
        let mut spec = GridSpec::new(units::area(self, *self.size));
        spec.cell_size = *self.cell_size;
        spec.radius = *self.agent_radius;
        spec.diagonals = *self.diagonals;
        spec.cell_steps = *self.cell_steps;
        spec
    }
}

/// A waypoint for pathfinding, in a scene that has no nav region.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct NavPoint {
    pub(super) base: Base,
}

/// Ground that is slow, quick or impossible to cross. Where two overlap, the later one's cost counts.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct TerrainZone {
    pub(super) base: Base,
    /// The corners of an area or the course of a road, in pixels from this node.
    pub points: InheritableVariable<Vec<Vector2<f32>>>,
    /// Whether the points enclose an area. If not, they are a road.
    pub filled: InheritableVariable<bool>,
    /// The width of the line through the points, in pixels.
    #[reflect(min_value = 0.0, step = 5.0)]
    pub width: InheritableVariable<f32>,
    /// How many times longer the zone takes to cross than plain ground.
    #[reflect(min_value = 0.1, max_value = 100.0, step = 0.5)]
    pub cost: InheritableVariable<f32>,
    /// Whether the zone blocks walking, as deep water does. It never blocks sight.
    pub impassable: InheritableVariable<bool>,
}

impl Default for TerrainZone {
    fn default() -> Self {
        Self {
            base: Base::default(),
            points: default_outline().into(),
            filled: true.into(),
            width: 0.0.into(),
            cost: 3.0.into(),
            impassable: false.into(),
        }
    }
}

impl TerrainZone {
    pub(crate) fn shapes(&self) -> impl Iterator<Item = Shape> + use<> {
        let pieces = Shape::outline(&units::points(self, &self.points), *self.filled, *self.width);
        pieces.into_iter().filter(Shape::is_finite)
    }
}
