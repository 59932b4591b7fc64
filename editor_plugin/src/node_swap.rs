//! The undo step of any change to one node.

use fyrox::{core::pool::Handle, scene::node::Node};
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::{GameSceneContext, graph::ReplaceNodeCommand},
};

/// Holds a copy of a node from before a change that is made straight in the scene. Undo and Redo
/// swap the two: their own fields, their names and their places.
#[derive(Debug)]
pub(crate) struct NodeSwap {
    fields: ReplaceNodeCommand,
    /// Whether the change is already in the scene, so that the first `execute` must do nothing.
    is_done: bool,
}

impl NodeSwap {
    /// Call it before `node` is changed.
    pub(crate) fn before(handle: Handle<Node>, node: &Node) -> Self {
        Self { fields: ReplaceNodeCommand { handle, node: node.clone_box() }, is_done: true }
    }

    pub(crate) fn handle(&self) -> Handle<Node> {
        self.fields.handle
    }

    fn swap(&mut self, context: &mut dyn CommandContext) {
        // This leaves all that is in the engine's base node as it was.
        self.fields.execute(context);
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        let (shown, kept) = (&mut graph[self.fields.handle], &mut self.fields.node);
        std::mem::swap(shown.local_transform_mut(), kept.local_transform_mut());
        if shown.name() != kept.name() {
            let name = shown.name_owned();
            shown.set_name(kept.name());
            kept.set_name(name);
        }
    }
}

impl CommandTrait for NodeSwap {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        format!("Change {}", self.fields.node.name())
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        if self.is_done {
            self.is_done = false;
        } else {
            self.swap(context);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.swap(context);
    }
}
