//! The scene in the viewport, and the edits that are made to it. Each becomes one undo step.

use super::outline::EditableOutline;
use crate::node_swap::NodeSwap;
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::{SafeLock, algebra::Vector3, futures::executor::block_on, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node, pivot::Pivot},
};
use fyroxed_base::{
    Editor,
    command::{Command, CommandTrait},
    scene::{
        GameScene, Selection,
        commands::{
            ChangeSelectionCommand,
            graph::{AddModelCommand, DeleteSubGraphCommand, LinkNodesCommand},
        },
    },
    world::selection::GraphSelection,
};
use glam::Vec2;
use rushlight_content::{RegionId, WorldFile};
use rushlight_game::units::{placement, position, to_engine, to_map};
use std::path::Path;

/// How far a duplicate is put from its original, in map pixels.
const DUPLICATE_OFFSET: Vec2 = Vec2::splat(32.0);

pub(crate) struct EditedScene<'a> {
    pub(crate) scene: &'a mut Scene,
    pub(crate) root: Handle<Node>,
    pub(crate) path: Option<&'a Path>,
    pub(crate) selected: Vec<Handle<Node>>,
    pub(crate) resources: &'a ResourceManager,
    /// The commands of the edit that is being made.
    steps: Vec<Command>,
}

/// Where in the scene's tree new nodes go.
#[derive(Clone, Copy)]
pub(crate) enum Home {
    /// Under the root's child of this name, which is made if there is none.
    Group(&'static str),
    Under(Handle<Node>),
}

impl<'a> EditedScene<'a> {
    /// The current scene, to be looked at.
    pub(crate) fn of(editor: &'a mut Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let open = entry.controller.downcast_ref::<GameScene>()?;
        let scene = &mut editor.engine.scenes[open.scene];
        let selected = entry.selection.as_graph().map_or(&[][..], |selection| selection.nodes());
        Some(Self {
            selected: selected
                .iter()
                .copied()
                .filter(|&node| scene.graph.is_valid_handle(node))
                .collect(),
            scene,
            root: open.scene_content_root,
            path: entry.path.as_deref(),
            resources: &editor.engine.resource_manager,
            steps: Vec::new(),
        })
    }

    /// Runs `edit` on the current scene, and makes one undo step of all that it does.
    pub(crate) fn edit<T>(
        editor: &mut Editor,
        edit: impl FnOnce(&mut EditedScene) -> T,
    ) -> Option<T> {
        let mut scene = EditedScene::of(editor)?;
        let outcome = edit(&mut scene);
        let steps = scene.steps;
        if !steps.is_empty() {
            editor.message_sender.do_command_group(steps);
        }
        Some(outcome)
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = (Handle<Node>, &Node)> {
        self.scene
            .graph
            .traverse_iter(self.root)
            .filter(|(_, node)| node.is_globally_enabled() && node.global_visibility())
    }

    /// The visible nodes, without the inner nodes of prefab instances.
    pub(crate) fn own_nodes(&self) -> impl Iterator<Item = (Handle<Node>, &Node)> {
        self.nodes().filter(|(_, node)| is_own(node))
    }

    pub(super) fn selected_outline(&self) -> Option<(Handle<Node>, EditableOutline)> {
        let [handle] = self.selected[..] else { return None };
        Some((handle, EditableOutline::of(self.scene.graph.try_get_node(handle).ok()?)?))
    }

    /// The first region that plays in this scene.
    pub(crate) fn region<'w>(&self, world: &'w WorldFile) -> Option<&'w RegionId> {
        let mut regions = world.regions.iter();
        let own = regions.find(|region| {
            region.scene.as_ref().is_some_and(|scene| Some(scene.as_ref()) == self.path)
        });
        own.map(|region| &region.id)
    }

    pub(crate) fn load<T: TypedResourceData>(&self, path: &Path) -> Result<Resource<T>, String> {
        load(self.resources, path)
    }

    /// The first of "`stem` 1", "`stem` 2" and so on that no node is called.
    pub(super) fn free_name(&self, stem: &str) -> String {
        let mut names = (1..).map(|number| format!("{stem} {number}"));
        let is_free =
            |name: &String| self.scene.graph.linear_iter().all(|node| node.name() != name);
        names.find(is_free).unwrap_or_default()
    }

    pub(super) fn record(&mut self, step: impl CommandTrait) {
        self.steps.push(Command::new(step));
    }

    pub(crate) fn select(&mut self, nodes: Vec<Handle<Node>>) {
        if nodes != self.selected {
            self.selected.clone_from(&nodes);
            let selection = Selection::new(GraphSelection::from_list(nodes));
            self.record(ChangeSelectionCommand::new(selection));
        }
    }

    /// Changes a node's own fields, its name or its place.
    pub(crate) fn change(&mut self, handle: Handle<Node>, change: impl FnOnce(&mut Node)) {
        let Ok(node) = self.scene.graph.try_get_node_mut(handle) else { return };
        let swap = NodeSwap::before(handle, node);
        change(node);
        self.record(swap);
    }

    /// Puts a node at a point of the map, whatever it is under.
    pub(crate) fn move_to(&mut self, handle: Handle<Node>, to: Vec2) {
        let graph = &self.scene.graph;
        let Ok(node) = graph.try_get_node(handle) else { return };
        let Ok(parent) = graph.try_get_node(node.parent()) else { return };
        let shift = placement(parent).inverse().transform_vector2(to - position(node));
        self.change(handle, |node| _ = node.local_transform_mut().offset(to_engine(shift, 0.0)));
    }

    /// Puts a node under another, where it stands.
    pub(crate) fn move_under(&mut self, handle: Handle<Node>, parent: Handle<Node>) {
        self.record(LinkNodesCommand::new(handle, parent));
    }

    /// Makes nodes that have just been added to the graph part of the content, and selects them.
    pub(crate) fn adopt(&mut self, nodes: Vec<Handle<Node>>, home: Home) {
        let graph = &mut self.scene.graph;
        let (parent, is_new) = match home {
            Home::Under(parent) => (parent, false),
            Home::Group(name) => {
                let is_group = |&&child: &&Handle<Node>| {
                    graph[child].name() == name && is_group(&graph[child])
                };
                match graph[self.root].children().iter().find(is_group) {
                    Some(&group) => (group, false),
                    None => {
                        let group = graph.add_node(Node::new(Pivot::default()));
                        graph[group].set_name(name);
                        graph.link_nodes(group, self.root);
                        (group, true)
                    }
                }
            }
        };
        // They keep their places on the map, however the parent has been moved, scaled or flipped.
        let to_parent = placement(&graph[parent]).inverse();
        for &node in &nodes {
            let transform = graph[node].local_transform_mut();
            let on_map = to_map(transform.position().xy());
            let depth = transform.position().z;
            let unscale = Vector3::new(to_parent.x_axis.x, to_parent.y_axis.y, 1.0);
            transform.set_position(to_engine(to_parent.transform_point2(on_map), depth));
            transform.set_scale(transform.scale().component_mul(&unscale));
            graph.link_nodes(node, parent);
        }
        for added in if is_new { vec![parent] } else { nodes.clone() } {
            self.record_addition(added);
        }
        self.select(nodes);
    }

    pub(crate) fn duplicate_selection(&mut self) {
        let mut copies = Vec::new();
        for original in self.selected_wholes() {
            let graph = &mut self.scene.graph;
            let mut scratch = Graph::new();
            let between = copy(graph, original, &mut scratch);
            let twin = copy(&scratch, between, graph);
            graph.link_nodes(twin, graph[original].parent());
            graph[twin].local_transform_mut().offset(to_engine(DUPLICATE_OFFSET, 0.0));
            // Data and NPCs refer to markers and routes by name, so a numbered one gets the next number.
            let name = graph[twin].name_owned();
            if graph[twin].resource().is_none() {
                let name =
                    self.free_name(name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end());
                self.scene.graph[twin].set_name(name);
            }
            self.record_addition(twin);
            copies.push(twin);
        }
        self.select(copies);
    }

    /// Mirrors each selected node from left to right.
    pub(crate) fn flip_selection(&mut self) {
        for handle in self.selected_wholes() {
            self.change(handle, |node| {
                let transform = node.local_transform_mut();
                transform.set_scale(transform.scale().component_mul(&Vector3::new(-1.0, 1.0, 1.0)));
            });
        }
    }

    pub(crate) fn delete_selection(&mut self) {
        let doomed = self.selected_wholes();
        self.select(Vec::new());
        for handle in doomed {
            self.record(DeleteSubGraphCommand::new(handle));
        }
    }

    /// The selected nodes that are neither under another of them, nor the root, nor part of a prefab.
    fn selected_wholes(&self) -> Vec<Handle<Node>> {
        let graph = &self.scene.graph;
        let mut wholes = GraphSelection::from_list(self.selected.clone()).root_nodes(graph);
        wholes.retain(|&node| node != self.root && is_own(&graph[node]));
        wholes
    }

    /// Takes a new branch out of the graph, for a command to put back.
    fn record_addition(&mut self, node: Handle<Node>) {
        let branch = self.scene.graph.take_reserve_sub_graph(node);
        self.record(AddModelCommand::new(branch));
    }
}

/// Whether a node is the scene's own, and not an inner part of a prefab.
pub(crate) fn is_own(node: &Node) -> bool {
    node.resource().is_none() || node.is_resource_instance_root()
}

/// Whether a node does nothing but hold others.
pub(crate) fn is_group(node: &Node) -> bool {
    node.cast::<Pivot>().is_some() && node.resource().is_none()
}

pub(crate) fn load<T: TypedResourceData>(
    resources: &ResourceManager,
    path: &Path,
) -> Result<Resource<T>, String> {
    let fault = |cause: String| format!("{}: cannot load this asset: {cause}", path.display());
    register_by_meta_file(resources, path);
    let request =
        resources.try_request(path).ok_or_else(|| fault("it is of another kind".to_owned()))?;
    block_on(request).map_err(|error| fault(error.to_string()))
}

/// The engine makes up an id for a file that it has not noticed yet. A scene saved with that id
/// would lose the asset, so a file that was only just written is given the id in its `.meta`.
fn register_by_meta_file(resources: &ResourceManager, path: &Path) {
    let Ok(path) = resources.resource_io().canonicalize_path(path) else { return };
    let registry = resources.state().resource_registry.clone();
    let mut registry = registry.safe_lock();
    if !registry.is_registered(&path) {
        // A file without a `.meta` has no id to keep.
        registry.modify().read_metadata(path).ok();
    }
}

fn copy(from: &Graph, node: Handle<Node>, to: &mut Graph) -> Handle<Node> {
    from.copy_node(node, to, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {}).0
}
