//! The usual tool: click to select, drag to move, and pull at an outline's handles.

use super::{
    edited_scene::EditedScene,
    outline::EditableOutline,
    picking::{self, PICK_RADIUS},
    tools::Tools,
};
use crate::{node_swap::NodeSwap, ui::PanZoom};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::node::Node,
};
use fyroxed_base::{scene::commands::graph::MoveNodeCommand, world::selection::GraphSelection};
use glam::Vec2;
use rushlight_game::{
    nodes::Rooms,
    units::{placement, position, to_engine},
};

/// A drag that is under way. The scene follows it at once, and it becomes a command when it ends.
pub(super) enum NodeDrag {
    Nodes {
        /// Where the cursor began, and where the node under it stood.
        from: Vec2,
        held: Vec2,
        starts: Vec<(Handle<Node>, Vector3<f32>)>,
    },
    Point {
        index: usize,
        change: NodeSwap,
    },
}

impl NodeDrag {
    /// Handles a press, and returns the drag that it starts, if any. With `adds`, the press
    /// toggles a node in the selection instead of replacing the selection.
    pub(super) fn begin(
        edited_scene: &mut EditedScene,
        at: Vec2,
        pan_zoom: PanZoom,
        adds: bool,
    ) -> Option<Self> {
        if let Some((handle, outline)) = edited_scene.selected_outline() {
            let is_held = |point: Vec2| pan_zoom.is_near(point, at, PICK_RADIUS);
            let corner = outline.points.iter().copied().position(is_held);
            let middle = outline.midpoints().position(is_held);
            if let Some(index) = corner.or(middle.map(|before| before + 1)) {
                let change = NodeSwap::before(handle, &edited_scene.scene.graph[handle]);
                if corner.is_none() {
                    let node = &mut edited_scene.scene.graph[handle];
                    EditableOutline::splice(node, index, 0, Some(at));
                }
                return Some(Self::Point { index, change });
            }
        }
        let picked = picking::pick(edited_scene, at, pan_zoom);
        let was_selected = picked.is_some_and(|node| edited_scene.selected.contains(&node));
        let mut selection = GraphSelection::from_list(if adds || was_selected {
            edited_scene.selected.clone()
        } else {
            Vec::new()
        });
        if let Some(node) = picked
            && (adds || !was_selected)
        {
            selection.insert_or_exclude(node);
        }
        edited_scene.select(selection.nodes().to_vec());
        let graph = &edited_scene.scene.graph;
        let picked = &graph[picked?];
        // Rooms would leave their doors behind, so they move only by their position's numbers.
        if adds
            || (picking::is_underfoot(picked) && !was_selected)
            || picked.cast::<Rooms>().is_some()
        {
            return None;
        }
        let starts = selection
            .root_nodes(graph)
            .into_iter()
            .map(|node| (node, **graph[node].local_transform().position()));
        Some(Self::Nodes { from: at, held: position(picked), starts: starts.collect() })
    }

    pub(super) fn follow(&self, edited_scene: &mut EditedScene, tools: &Tools, to: Vec2) {
        let graph = &mut edited_scene.scene.graph;
        match self {
            Self::Point { index, change } => {
                if let Ok(node) = graph.try_get_node_mut(change.handle()) {
                    EditableOutline::splice(node, *index, 1, Some(tools.snapped(to)));
                }
            }
            Self::Nodes { from, held, starts } => {
                let moved = tools.snapped(*held + to - *from) - *held;
                for &(node, start) in starts {
                    let Ok(parent) = graph.try_get_node(node).map(|node| &graph[node.parent()])
                    else {
                        continue;
                    };
                    let shift = placement(parent).inverse().transform_vector2(moved);
                    graph[node].local_transform_mut().set_position(start + to_engine(shift, 0.0));
                }
            }
        }
    }

    pub(super) fn finish(self, edited_scene: &mut EditedScene) {
        match self {
            Self::Point { change, .. } => {
                if edited_scene.scene.graph.is_valid_handle(change.handle()) {
                    edited_scene.record(change);
                }
            }
            Self::Nodes { starts, .. } => {
                for (handle, start) in starts {
                    let Ok(node) = edited_scene.scene.graph.try_get_node(handle) else { continue };
                    let end = **node.local_transform().position();
                    if start != end {
                        edited_scene.record(MoveNodeCommand::new(handle, start, end));
                    }
                }
            }
        }
    }
}

/// Takes out the corner of the selected outline that is under a point.
pub(super) fn remove_corner(edited_scene: &mut EditedScene, at: Vec2, pan_zoom: PanZoom) {
    let Some((handle, outline)) = edited_scene.selected_outline() else { return };
    if !outline.can_lose_a_point() {
        return;
    }
    let is_under_cursor = |&point: &Vec2| pan_zoom.is_near(point, at, PICK_RADIUS);
    let Some(index) = outline.points.iter().position(is_under_cursor) else { return };
    edited_scene.change(handle, |node| EditableOutline::splice(node, index, 1, None));
}
