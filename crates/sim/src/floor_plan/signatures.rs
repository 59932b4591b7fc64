//! What sets one open cell apart from another.

use super::ground::Ground;
use crate::{
    layout::{SceneObject, SceneObjectKind},
    scene::Scene,
};
use rushlight_content::RegionId;
use rushlight_nav::{Rect, Shape, Vec2};

/// Obstacles that play can take out of the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Barrier {
    /// What the object at this index of the layout's `objects` has in the way while it is shut.
    WhileShut(usize),
    /// What the object at this index of the layout's `objects` has in the way while it is open.
    WhileOpen(usize),
    /// The obstacles of the presence group at this index of the layout's `groups`.
    Group(usize),
}

/// All that matters about standing in one cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Signature {
    pub(super) barriers: Vec<Barrier>,
    /// The triggers and traps that cover it, as indices into the layout's `objects`.
    pub(super) areas: Vec<usize>,
    pub(super) zone: Option<RegionId>,
    /// The creatures that see it, as indices into the layout's `creature_spawns`.
    pub(super) menaces: Vec<usize>,
}

/// Whether an object is set off by walking into it.
pub(super) fn is_area(object: &SceneObject) -> bool {
    matches!(object.kind, SceneObjectKind::Trigger | SceneObjectKind::Trap)
}

/// The signature of each cell of `ground`. Each of `menaces` sees as far as `sight`, with every door as it starts.
pub(super) fn label(
    scene: &Scene,
    ground: &Ground,
    menaces: &[usize],
    sight: f32,
) -> Vec<Signature> {
    let layout = &scene.layout;
    let mut signatures = vec![Signature::default(); ground.cells.len()];

    let mut barriers = Vec::new();
    for (index, object) in layout.objects.iter().enumerate() {
        barriers.push((Barrier::WhileShut(index), &object.while_shut));
        barriers.push((Barrier::WhileOpen(index), &object.while_open));
    }
    for (index, group) in layout.groups.iter().enumerate() {
        barriers.push((Barrier::Group(index), &group.obstacles));
    }
    for (barrier, obstacles) in barriers {
        for cell in ground.blocked_by(obstacles) {
            add_once(&mut signatures[cell].barriers, barrier);
        }
    }

    for (index, object) in layout.objects.iter().enumerate().filter(|(_, object)| is_area(object)) {
        for cell in object.area.iter().flat_map(|shape| ground.covered_by(shape)) {
            add_once(&mut signatures[cell].areas, index);
        }
    }

    for (_, _, shapes) in &layout.regions {
        let Some(bounds) = shapes.iter().map(Shape::bounds).reduce(Rect::union) else { continue };
        for cell in ground.cells_in(bounds) {
            signatures[cell].zone = scene.zones.at(ground.cells[cell].place).cloned();
        }
    }

    for &menace in menaces {
        let eye = layout.creature_spawns[menace].position;
        for cell in ground.cells_in(Rect::new(eye, Vec2::ZERO).grown(sight)) {
            let place = ground.cells[cell].place;
            if place.distance(eye) <= sight && scene.fog.is_line_clear(eye, place) {
                add_once(&mut signatures[cell].menaces, menace);
            }
        }
    }
    signatures
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
