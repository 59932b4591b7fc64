//! The usual tool: click to select, drag to move, and pull at an outline's handles.

use super::{
    edited_scene::{EditedScene, GRASP},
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

/// Swaps a node that has been changed already for its old self, and back.
#[derive(Debug)]
pub(super) struct Reshaping {
    swap: ReplaceNodeCommand,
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
        if !std::mem::take(&mut self.is_done) {
            self.swap.execute(context);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.swap.revert(context);
    }
}

impl NodeDrag {
    /// There is none where a press only selects. With `adds`, it adds to the selection or takes from it.
    pub(super) fn begin(
        edited_scene: &mut EditedScene,
        at: Vec2,
        pan_zoom: PanZoom,
        adds: bool,
    ) -> Option<Self> {
        if let Some((handle, outline)) = edited_scene.selected_outline() {
            let is_held = |point: Vec2| pan_zoom.is_near(point, at, GRASP);
            let corner = outline.points.iter().copied().position(is_held);
            let middle = outline.midpoints().position(is_held);
            if let Some(index) = corner.or(middle.map(|before| before + 1)) {
                let change = Reshaping::begin(edited_scene, handle);
                if corner.is_none() {
                    EditableOutline::splice(
                        &mut edited_scene.scene.graph[handle],
                        index,
                        0,
                        Some(at),
                    );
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
        if let Some(node) = picked.filter(|_| adds || !was_selected) {
            selection.insert_or_exclude(node);
        }
        edited_scene.select(selection.nodes().to_vec());
        // Ground is everywhere, and would be moved by every drag that was meant to pan.
        let graph = &edited_scene.scene.graph;
        picked.filter(|&node| !adds && (was_selected || graph[node].cast::<Ground>().is_none()))?;
        let starts = selection
            .root_nodes(graph)
            .into_iter()
            .map(|node| (node, **graph[node].local_transform().position()));
        Some(Self::Nodes { from: at, starts: starts.collect() })
    }

    pub(super) fn follow(&self, edited_scene: &mut EditedScene, to: Vec2) {
        let graph = &mut edited_scene.scene.graph;
        match self {
            Self::Point { index, change } => graph
                .try_get_node_mut(change.swap.handle)
                .into_iter()
                .for_each(|node| EditableOutline::splice(node, *index, 1, Some(to))),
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
        match self {
            Self::Point { change, .. } => edited_scene
                .scene
                .graph
                .is_valid_handle(change.swap.handle)
                .then(|| edited_scene.sender.do_command(change)),
            Self::Nodes { starts, .. } => {
                let ends = starts.into_iter().filter_map(|(node, start)| {
                    Some((
                        node,
                        start,
                        **edited_scene
                            .scene
                            .graph
                            .try_get_node(node)
                            .ok()?
                            .local_transform()
                            .position(),
                    ))
                });
                let moves: Vec<_> = ends
                    .filter(|(_, start, end)| start != end)
                    .map(|(node, start, end)| Command::new(MoveNodeCommand::new(node, start, end)))
                    .collect();
                (!moves.is_empty()).then(|| edited_scene.sender.do_command_group(moves))
            }
        };
    }
}

/// Takes out the corner of the selected outline that is under a point.
pub(super) fn remove_corner(
    edited_scene: &mut EditedScene,
    at: Vec2,
    pan_zoom: PanZoom,
) -> Option<()> {
    let (handle, outline) =
        edited_scene.selected_outline().filter(|(_, outline)| outline.can_lose_a_point())?;
    let index = outline.points.iter().position(|&point| pan_zoom.is_near(point, at, GRASP))?;
    let change = Reshaping::begin(edited_scene, handle);
    EditableOutline::splice(&mut edited_scene.scene.graph[handle], index, 1, None);
    edited_scene.sender.do_command(change);
    Some(())
}
