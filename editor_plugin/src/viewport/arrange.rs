//! The usual tool: click to select, drag to move, and pull at an outline's handles.

use super::{
    edited_scene::{EditedScene, PICK_RADIUS},
    outline::EditableOutline,
};
use crate::ui::PanZoom;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::node::Node,
};
use fyroxed_base::{
    command::{Command, CommandContext, CommandTrait},
    scene::commands::graph::{MoveNodeCommand, ReplaceNodeCommand},
    world::selection::GraphSelection,
};
use glam::Vec2;
use rushlight_game::{
    nodes::Ground,
    units::{placement, to_engine},
};

/// A drag that is under way. The scene follows it at once, and it becomes a command when it ends.
pub(super) enum NodeDrag {
    Nodes { from: Vec2, starts: Vec<(Handle<Node>, Vector3<f32>)> },
    Point { index: usize, change: Reshaping },
}

/// The undo step of an outline edit. It holds a copy of the node from before the edit.
#[derive(Debug)]
pub(super) struct Reshaping {
    swap: ReplaceNodeCommand,
    /// Whether the edit is already in the scene, so that the first `execute` must do nothing.
    is_done: bool,
}

impl Reshaping {
    fn begin(edited_scene: &EditedScene, handle: Handle<Node>) -> Self {
        Self {
            swap: ReplaceNodeCommand { handle, node: edited_scene.scene.graph[handle].clone_box() },
            is_done: true,
        }
    }
}

impl CommandTrait for Reshaping {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Reshape".to_owned()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        if self.is_done {
            self.is_done = false;
        } else {
            self.swap.execute(context);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.swap.revert(context);
    }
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
                let change = Reshaping::begin(edited_scene, handle);
                if corner.is_none() {
                    let node = &mut edited_scene.scene.graph[handle];
                    EditableOutline::splice(node, index, 0, Some(at));
                }
                return Some(Self::Point { index, change });
            }
        }
        let picked = edited_scene.pick(at, pan_zoom);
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
        // Ground is everywhere, and would be moved by every drag that was meant to pan.
        let graph = &edited_scene.scene.graph;
        let is_ground = graph[picked?].cast::<Ground>().is_some();
        if adds || (is_ground && !was_selected) {
            return None;
        }
        let starts = selection
            .root_nodes(graph)
            .into_iter()
            .map(|node| (node, **graph[node].local_transform().position()));
        Some(Self::Nodes { from: at, starts: starts.collect() })
    }

    pub(super) fn follow(&self, edited_scene: &mut EditedScene, to: Vec2) {
        let graph = &mut edited_scene.scene.graph;
        match self {
            Self::Point { index, change } => {
                if let Ok(node) = graph.try_get_node_mut(change.swap.handle) {
                    EditableOutline::splice(node, *index, 1, Some(to));
                }
            }
            Self::Nodes { from, starts } => {
                for &(node, start) in starts {
                    let Ok(parent) = graph.try_get_node(node).map(|node| &graph[node.parent()])
                    else {
                        continue;
                    };
                    let shift = placement(parent).inverse().transform_vector2((to - *from).round());
                    graph[node].local_transform_mut().set_position(start + to_engine(shift, 0.0));
                }
            }
        }
    }

    pub(super) fn finish(self, edited_scene: &EditedScene) {
        let graph = &edited_scene.scene.graph;
        match self {
            Self::Point { change, .. } => {
                if graph.is_valid_handle(change.swap.handle) {
                    edited_scene.sender.do_command(change);
                }
            }
            Self::Nodes { starts, .. } => {
                let mut moves = Vec::new();
                for (handle, start) in starts {
                    let Ok(node) = graph.try_get_node(handle) else { continue };
                    let end = **node.local_transform().position();
                    if start != end {
                        moves.push(Command::new(MoveNodeCommand::new(handle, start, end)));
                    }
                }
                if !moves.is_empty() {
                    edited_scene.sender.do_command_group(moves);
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
    let change = Reshaping::begin(edited_scene, handle);
    EditableOutline::splice(&mut edited_scene.scene.graph[handle], index, 1, None);
    edited_scene.sender.do_command(change);
}
