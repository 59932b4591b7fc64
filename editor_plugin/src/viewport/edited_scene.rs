//! The scene in the viewport: picking its nodes, and sending commands that edit it.

use super::{
    look::{NodeLook, Sign},
    outline::EditableOutline,
};
use crate::ui::PanZoom;
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, node::Node},
};
use fyroxed_base::{
    Editor,
    command::Command,
    message::MessageSender,
    scene::{
        GameScene, Selection,
        commands::{ChangeSelectionCommand, graph::AddModelCommand},
    },
    world::selection::GraphSelection,
};
use glam::{Vec2, vec2};
use rushlight_game::{
    nodes::NodeKind,
    units::{position, sprite_corners},
};
use rushlight_nav::Rect;

/// How close a click must be to hit a point, in screen pixels.
pub(super) const PICK_RADIUS: f32 = 9.0;
/// The area that a miniature covers, relative to its feet.
const FIGURE: Rect = Rect::new(vec2(-28.0, -84.0), vec2(56.0, 100.0));

pub(super) struct EditedScene<'a> {
    pub(super) scene: &'a mut Scene,
    pub(super) root: Handle<Node>,
    pub(super) selected: Vec<Handle<Node>>,
    pub(super) resources: &'a ResourceManager,
    pub(super) sender: &'a MessageSender,
}

impl<'a> EditedScene<'a> {
    pub(super) fn of(editor: &'a mut Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let open = entry.controller.downcast_ref::<GameScene>()?;
        let selected = entry.selection.as_graph().map(|selection| selection.nodes().to_vec());
        Some(Self {
            scene: &mut editor.engine.scenes[open.scene],
            root: open.scene_content_root,
            selected: selected.unwrap_or_default(),
            resources: &editor.engine.resource_manager,
            sender: &editor.message_sender,
        })
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = (Handle<Node>, &Node)> {
        self.scene
            .graph
            .traverse_iter(self.root)
            .filter(|(_, node)| node.is_globally_enabled() && node.global_visibility())
    }

    /// The visible nodes, without the inner nodes of prefab instances.
    pub(super) fn own_nodes(&self) -> impl Iterator<Item = (Handle<Node>, &Node)> {
        self.nodes()
            .filter(|(_, node)| node.resource().is_none() || node.is_resource_instance_root())
    }

    pub(super) fn selected_outline(&self) -> Option<(Handle<Node>, EditableOutline)> {
        let [handle] = self.selected[..] else { return None };
        Some((handle, EditableOutline::of(self.scene.graph.try_get_node(handle).ok()?)?))
    }

    /// The node under `point`. Pins win, then lines, then the frontmost sprite, then the smallest area.
    pub(super) fn pick(&self, point: Vec2, pan_zoom: PanZoom) -> Option<Handle<Node>> {
        let outlines = || {
            self.own_nodes()
                .filter_map(|(handle, node)| Some((handle, node, EditableOutline::of(node)?)))
        };
        let pin = self.own_nodes().find(|(_, node)| {
            let is_near = pan_zoom.is_near(position(node), point, PICK_RADIUS);
            match NodeLook::of(node).sign {
                Sign::Pin(_) => is_near,
                Sign::Figure => is_near || FIGURE.contains(point - position(node)),
                Sign::Edge(_) | Sign::None => false,
            }
        });
        let line = || {
            outlines().find(|(_, node, outline)| {
                !matches!(NodeKind::of(node), NodeKind::Ground(ground) if *ground.filled)
                    && outline.distance_to(point) * pan_zoom.scale < PICK_RADIUS / 2.0
            })
        };
        let picture = || {
            let covers = |node: &Node| {
                matches!(NodeKind::of(node), NodeKind::Sprite(_))
                    && node.name() != "Shadow"
                    && Rect::around(sprite_corners(node)).is_some_and(|area| area.contains(point))
            };
            let owners =
                self.nodes().filter(|(_, node)| covers(node)).map(|(handle, _)| self.owner(handle));
            owners.max_by_key(|&owner| position(&self.scene.graph[owner]).y as i32)
        };
        let area = || {
            let holding = outlines().filter(|(_, node, outline)| {
                !matches!(NodeKind::of(node), NodeKind::Route(_)) && outline.encloses(point)
            });
            holding.min_by_key(|(.., outline)| {
                let bounds = Rect::around(outline.points.iter().copied()).unwrap_or_default();
                bounds.size().element_product() as u64
            })
        };
        pin.map(|(handle, _)| handle)
            .or_else(|| line().map(|(handle, ..)| handle))
            .or_else(picture)
            .or_else(|| area().map(|(handle, ..)| handle))
    }

    pub(super) fn select(&self, nodes: Vec<Handle<Node>>) {
        if nodes != self.selected {
            self.sender.send_command(selecting(nodes));
        }
    }

    /// Names each newly dropped prefab after its file. They would all be called "SceneRoot".
    pub(super) fn name_props(&mut self) {
        for (_, node) in
            self.scene.graph.pair_iter_mut().filter(|(_, node)| node.name() == "SceneRoot")
        {
            let path = node.resource().and_then(|prefab| self.resources.resource_path(&prefab));
            if let Some(path) = path
                && let Some(stem) = path.file_stem()
            {
                node.set_name(stem.to_string_lossy());
            }
        }
    }

    /// Makes a node that has just been added part of the content, as a step that can be undone.
    pub(super) fn adopt(&mut self, node: Handle<Node>) {
        self.scene.graph.link_nodes(node, self.root);
        let added = AddModelCommand::new(self.scene.graph.take_reserve_sub_graph(node));
        self.sender.do_command_group(vec![Command::new(added), selecting(vec![node])]);
    }

    /// The prefab instance, object or prop that a sprite is part of.
    fn owner(&self, sprite: Handle<Node>) -> Handle<Node> {
        let graph = &self.scene.graph;
        let ancestors = std::iter::successors(Some(sprite), |&handle| {
            Some(graph[handle].parent()).filter(|&parent| parent != self.root && parent.is_some())
        });
        let is_whole = |node: &Node| {
            node.is_resource_instance_root()
                || matches!(NodeKind::of(node), NodeKind::Prop(_) | NodeKind::Object(_))
        };
        ancestors.filter(|&handle| is_whole(&graph[handle])).last().unwrap_or(sprite)
    }
}

fn selecting(nodes: Vec<Handle<Node>>) -> Command {
    Command::new(ChangeSelectionCommand::new(Selection::new(GraphSelection::from_list(nodes))))
}
