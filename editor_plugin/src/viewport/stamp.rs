//! What a designer can put in a scene with a click or a few, and how each thing is made.

use super::{
    edited_scene::EditedScene,
    new_nodes::instantiate,
    outline::EditableOutline,
    room_tool::{self, RoomSettings},
};
use crate::{paths::stem, workspace::Workspace};
use fyrox::{core::pool::Handle, graph::SceneGraph, scene::node::Node};
use glam::Vec2;
use rushlight_authoring::blockout::{ground, prefab};
use rushlight_authoring::session::figures;
use rushlight_content::{Kind, Name};
use rushlight_game::{
    nodes::{Creature, Ground, NodeKind, NodeKindMut, Npc, ObjectKind, one_of_each},
    units::to_engine,
};
use rushlight_nav::Rect;
use std::path::PathBuf;

const ROAD_WIDTH: f32 = 90.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stamp {
    /// One of the kit's kinds of node, by its label.
    Node(&'static str),
    Prefab(PathBuf),
    /// An area of this picture.
    Ground(PathBuf),
    Road(PathBuf),
    /// An NPC or a creature that has a record.
    Figure(Name),
    /// An NPC or a creature, together with a new record.
    NewFigure(Kind),
}

/// The clicks that place a new node on the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Placement {
    Click,
    /// Two opposite corners.
    Rectangle,
    /// At least this many points.
    Points(usize),
}

/// What the menus can add: every kind of node, and a few things that are often wanted.
pub(crate) fn catalogue() -> Vec<(&'static str, Stamp)> {
    let labels = one_of_each().into_iter().filter_map(|node| NodeKind::of(&node).label());
    let mut entries = Vec::from_iter(labels.map(|label| match label {
        "Ground" => (label, Stamp::Ground(ground("earth"))),
        _ => (label, Stamp::Node(label)),
    }));
    entries.extend([
        ("Road", Stamp::Road(ground("earth"))),
        ("Door", Stamp::Prefab(prefab("door-wood"))),
        ("Chest", Stamp::Prefab(prefab("chest"))),
    ]);
    entries.sort_by_key(|(label, _)| label.to_lowercase());
    entries
}

/// A new node of the kind that has this label.
pub(crate) fn new_node(label: &str) -> Option<Node> {
    one_of_each().into_iter().find(|node| node.name() == label)
}

impl Stamp {
    pub(crate) fn label(&self) -> String {
        match self {
            Self::Node(label) => (*label).to_owned(),
            Self::Prefab(path) | Self::Ground(path) => stem(path),
            Self::Road(_) => "road".to_owned(),
            Self::Figure(name) => name.id.clone(),
            Self::NewFigure(Kind::Npc) => "new person".to_owned(),
            Self::NewFigure(kind) => format!("new {kind}"),
        }
    }

    pub(super) fn placement(&self) -> Placement {
        match self {
            Self::Ground(_) => Placement::Points(3),
            Self::Road(_) | Self::Node("Route") => Placement::Points(2),
            Self::Node("Rooms") => Placement::Rectangle,
            Self::Node(label) => match new_node(label).as_ref().and_then(EditableOutline::of) {
                Some(outline) if outline.is_rectangle => Placement::Rectangle,
                Some(_) => Placement::Points(3),
                None => Placement::Click,
            },
            Self::Prefab(_) | Self::Figure(_) | Self::NewFigure(_) => Placement::Click,
        }
    }

    /// Whether the tool stays in hand after a click, because a scene has many of these.
    pub(super) fn repeats(&self) -> bool {
        matches!(self, Self::Prefab(_) | Self::Figure(Name { kind: Kind::Creature, .. }))
    }

    /// Adds the node at or through `points`. It belongs to nothing until the scene adopts it.
    pub(super) fn create(
        &self,
        scene: &mut EditedScene,
        workspace: &mut Workspace,
        rooms: &RoomSettings,
        points: &[Vec2],
    ) -> Result<Handle<Node>, String> {
        let area = Rect::around(points.iter().copied()).unwrap_or_default();
        let mut node = match self {
            Self::Prefab(path) => return instantiate(scene, path, area.centre(), Vec2::ONE),
            Self::Node("Rooms") => return room_tool::begin_rooms(scene, rooms, area),
            Self::Node(label) => {
                let mut node = new_node(label).ok_or("there is no such kind of node")?;
                node.set_name(scene.free_name(label));
                if let Some(NodeKindMut::Object(object)) = NodeKindMut::of(&mut node) {
                    *object.kind = ObjectKind::Sign;
                }
                node
            }
            Self::Ground(picture) | Self::Road(picture) => {
                let mut ground = Ground::default();
                *ground.texture = Some(scene.load(picture)?);
                if let Self::Road(_) = self {
                    *ground.filled = false;
                    *ground.width = ROAD_WIDTH;
                }
                ground.set_name(scene.free_name(&self.label()));
                Node::new(ground)
            }
            Self::Figure(name) => figure(name),
            Self::NewFigure(kind) => {
                let session = &mut workspace.session;
                let region = scene.region(session.world()).cloned();
                let title = if *kind == Kind::Npc { "Person" } else { "Creature" };
                let name = figures::add_figure(session, *kind, title, region.as_ref(), None);
                figure(&name.map_err(|problem| problem.to_string())?)
            }
        };
        let (origin, corners) = match self.placement() {
            Placement::Rectangle => (area.min, vec![area.max]),
            _ => (area.centre().round(), points.to_vec()),
        };
        node.local_transform_mut().set_position(to_engine(origin, 0.0));
        EditableOutline::write(&mut node, corners.iter().map(|&corner| corner - origin));
        Ok(scene.scene.graph.add_node(node))
    }
}

fn figure(name: &Name) -> Node {
    let mut node = if name.kind == Kind::Npc {
        let mut npc = Npc::default();
        npc.npc = name.id.clone().into();
        Node::new(npc)
    } else {
        let mut creature = Creature::default();
        creature.creature = name.id.clone().into();
        Node::new(creature)
    };
    node.set_name(&name.id);
    node
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_menus_can_add_every_kind_of_node() {
        let labels = Vec::from_iter(catalogue().into_iter().map(|(label, _)| label));
        for node in one_of_each() {
            assert!(labels.contains(&node.name()), "{}", node.name());
        }
        let placement = |label| Stamp::Node(label).placement();
        assert_eq!(
            ["Marker", "Blocker", "Camera Limits"].map(placement),
            [Placement::Click, Placement::Points(3), Placement::Rectangle]
        );
    }
}
