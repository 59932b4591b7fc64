//! What can be walked to and seen in a scene, apart from any game.

use super::{Layout, LayoutProblem, Object, ObjectKind, SceneNode};
use crate::{
    Fog,
    measures::{REACH, TALK_RANGE},
};
use rushlight_nav::{GridError, NavMap, Rect, Shape, Vec2};

impl Layout {
    /// The grids with these objects open, and the rest shut.
    pub fn map_with(&self, is_open: impl Fn(&Object) -> bool) -> Result<NavMap, GridError> {
        self.check_bounds()?;
        NavMap::new(self.walkable(is_open))
    }

    /// Where the hero begins.
    pub fn entrance_or_middle(&self) -> Vec2 {
        self.entrance.unwrap_or(self.bounds.centre())
    }

    /// The people, exits and objects that cannot be reached from the entrance or an exit, even with every door open.
    pub(crate) fn out_of_reach(&self) -> Vec<(SceneNode, Vec2)> {
        let Ok(mut map) =
            self.map_with(|object| object.kind == ObjectKind::Door || object.starts_open)
        else {
            return Vec::new();
        };
        let (point, entrance) = (|at| Rect::new(at, Vec2::ZERO), self.entrance_or_middle());
        let people = self.posts.iter().map(|post| (&post.node, point(post.position), TALK_RANGE));
        let objects = self.objects.iter().map(|object| (&object.node, object.footprint, REACH));
        let exits = self.exits.iter().map(|(node, _, at)| (node, point(*at), REACH));
        let mut is_cut_off = |area: Rect, reach| {
            let others = self.exits.iter().map(|(.., at)| *at).filter(|at| *at != area.min);
            ![entrance]
                .into_iter()
                .chain(others)
                .any(|start| can_reach(&mut map, start, area, reach))
        };
        people
            .chain(objects)
            .chain(exits)
            .filter(|&(_, area, reach)| is_cut_off(area, reach))
            .map(|(node, area, _)| (node.clone(), area.centre()))
            .collect()
    }

    /// The fog as one viewer with this length of sight leaves it.
    pub fn sight_from(&self, viewer: Vec2, sight: f32) -> Result<Fog, GridError> {
        self.check_bounds()?;
        let mut fog = Fog::new(self.bounds);
        fog.is_plain = self.setting.sees_through_walls;
        fog.set_walls(
            self.all_obstacles(|object| object.starts_open)
                .filter(|obstacle| obstacle.is_opaque)
                .map(|wall| &wall.shape),
        );
        fog.look_from(vec![viewer], sight);
        Ok(fog)
    }

    pub(super) fn check_reach(&self) -> impl Iterator<Item = LayoutProblem> {
        self.out_of_reach()
            .into_iter()
            .map(|(node, _)| LayoutProblem::warning(&node, "it cannot be walked to".to_owned()))
    }
}

/// Whether a walk from `start` ends within `reach` of `area`.
pub(crate) fn can_reach(map: &mut NavMap, start: Vec2, area: Rect, reach: f32) -> bool {
    let start = map.nearest_open(start, 0.0).unwrap_or(start);
    Shape::rect(area)
        .distance_to(map.find_path(start, area.centre(), 0.0).points.pop().unwrap_or(start))
        <= reach
}
