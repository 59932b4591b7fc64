//! The usual tool: click to select, drag to move, and pull at an outline's handles.

use super::{
    outline::Outline,
    stage::{GRASP, Stage},
};
use crate::ui::Lens;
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
pub(super) enum Drag {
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
    fn begin(stage: &Stage, handle: Handle<Node>) -> Self {
        Self {
            swap: ReplaceNodeCommand { handle, node: stage.scene.graph[handle].clone_box() },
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

impl Drag {
    /// There is none where a press only selects. With `adds`, it adds to the selection or takes from it.
    pub(super) fn begin(stage: &mut Stage, at: Vec2, lens: Lens, adds: bool) -> Option<Self> {
        if let Some((handle, outline)) = stage.selected_outline() {
            let is_held = |point: Vec2| lens.is_near(point, at, GRASP);
            let corner = outline.points.iter().copied().position(is_held);
            let middle = outline.midpoints().position(is_held);
            if let Some(index) = corner.or(middle.map(|before| before + 1)) {
                let change = Reshaping::begin(stage, handle);
                if corner.is_none() {
                    Outline::splice(&mut stage.scene.graph[handle], index, 0, Some(at));
                }
                return Some(Self::Point { index, change });
            }
        }
        let picked = stage.pick(at, lens);
        let was_selected = picked.is_some_and(|node| stage.selected.contains(&node));
        let mut selection = GraphSelection::from_list(if adds || was_selected {
            stage.selected.clone()
        } else {
            Vec::new()
        });
        if let Some(node) = picked.filter(|_| adds || !was_selected) {
            selection.insert_or_exclude(node);
        }
        stage.select(selection.nodes().to_vec());
        // Ground is everywhere, and would be moved by every drag that was meant to pan.
        let graph = &stage.scene.graph;
        picked.filter(|&node| !adds && (was_selected || graph[node].cast::<Ground>().is_none()))?;
        let starts = selection
            .root_nodes(graph)
            .into_iter()
            .map(|node| (node, **graph[node].local_transform().position()));
        Some(Self::Nodes { from: at, starts: starts.collect() })
    }

    pub(super) fn follow(&self, stage: &mut Stage, to: Vec2) {
        let graph = &mut stage.scene.graph;
        match self {
            Self::Point { index, change } => graph
                .try_get_node_mut(change.swap.handle)
                .into_iter()
                .for_each(|node| Outline::splice(node, *index, 1, Some(to))),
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

    pub(super) fn finish(self, stage: &Stage) {
        match self {
            Self::Point { change, .. } => stage
                .scene
                .graph
                .is_valid_handle(change.swap.handle)
                .then(|| stage.sender.do_command(change)),
            Self::Nodes { starts, .. } => {
                let ends = starts.into_iter().filter_map(|(node, start)| {
                    Some((
                        node,
                        start,
                        **stage.scene.graph.try_get_node(node).ok()?.local_transform().position(),
                    ))
                });
                let moves: Vec<_> = ends
                    .filter(|(_, start, end)| start != end)
                    .map(|(node, start, end)| Command::new(MoveNodeCommand::new(node, start, end)))
                    .collect();
                (!moves.is_empty()).then(|| stage.sender.do_command_group(moves))
            }
        };
    }
}

/// Takes out the corner of the selected outline that is under a point.
pub(super) fn remove_corner(stage: &mut Stage, at: Vec2, lens: Lens) -> Option<()> {
    let (handle, outline) =
        stage.selected_outline().filter(|(_, outline)| outline.can_lose_a_point())?;
    let index = outline.points.iter().position(|&point| lens.is_near(point, at, GRASP))?;
    let change = Reshaping::begin(stage, handle);
    Outline::splice(&mut stage.scene.graph[handle], index, 1, None);
    stage.sender.do_command(change);
    Some(())
}
