//! How the viewport shows each kind of node to a designer.

use crate::ui::{ALARM, CYAN, FADED, PAPER};
use fyrox::{core::color::Color, scene::node::Node};
use rushlight_content::Campaign;
use rushlight_game::nodes::NodeKind;
use rushlight_sim::ActorId;

const ZONE: Color = Color::opaque(200, 160, 255);

/// The marker drawn for a node that is not selected.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    /// No marker: the game draws the node, or it has no position.
    None,
    /// A dot of this colour.
    Pin(Color),
    /// A dot, at the feet of a miniature that can be clicked too.
    Figure,
    /// Its outline, in this colour.
    Edge(Color),
}

/// How a node is shown and picked.
pub(super) struct NodeLook {
    pub(super) sign: Sign,
    /// The colour of its name, if that is shown.
    pub(super) label: Option<Color>,
}

impl NodeLook {
    pub(super) fn of(node: &Node) -> Self {
        let quiet = Some(FADED.lerp(PAPER, 0.6));
        let (sign, label) = match NodeKind::of(node) {
            NodeKind::Npc(_) => (Sign::Figure, Some(PAPER)),
            NodeKind::Creature(_) | NodeKind::Entrance(_) => (Sign::Figure, quiet),
            NodeKind::Exit(_) => (Sign::Pin(CYAN), Some(CYAN)),
            NodeKind::Marker(_) | NodeKind::NavPoint(_) => (Sign::Pin(PAPER), quiet),
            NodeKind::Object(_) | NodeKind::Prop(_) if node.children().is_empty() => {
                (Sign::Pin(PAPER), quiet)
            }
            NodeKind::Lamp(_) => (Sign::Pin(PAPER), None),
            NodeKind::Blocker(_) => (Sign::Edge(ALARM), None),
            NodeKind::Route(_) => (Sign::Edge(CYAN), Some(CYAN)),
            NodeKind::RegionZone(_)
            | NodeKind::TerrainZone(_)
            | NodeKind::Trap(_)
            | NodeKind::Trigger(_) => (Sign::Edge(ZONE), None),
            NodeKind::Atmosphere(_)
            | NodeKind::CameraLimits(_)
            | NodeKind::Ground(_)
            | NodeKind::NavAgent(_)
            | NodeKind::NavRegion(_)
            | NodeKind::Object(_)
            | NodeKind::Presence(_)
            | NodeKind::Prop(_)
            | NodeKind::Rooms(_)
            | NodeKind::Collider(_)
            | NodeKind::Sprite(_)
            | NodeKind::TileMap(_)
            | NodeKind::Other => (Sign::None, None),
        };
        Self { sign, label }
    }
}

/// The name that players see for a node, or the node's own name if the data has none.
pub(crate) fn display_name(node: &Node, campaign: Option<&Campaign>) -> String {
    let known = campaign.and_then(|campaign| match NodeKind::of(node) {
        NodeKind::Npc(spawn) => Some(campaign.npc(&spawn.npc.trim().into())?.name.clone()),
        NodeKind::Creature(spawn) => {
            Some(campaign.creature(&spawn.creature.trim().into())?.name.clone())
        }
        NodeKind::Exit(exit) => Some(format!("Exit: {}", *exit.connection)),
        _ => None,
    });
    known.unwrap_or_else(|| node.name_owned())
}

/// The name that players see for someone whom the game places without a node.
pub(super) fn actor_name<'a>(actor: &ActorId, campaign: &'a Campaign) -> Option<&'a str> {
    Some(match actor {
        ActorId::Hero => &campaign.settings().hero.name,
        ActorId::Npc(id) => &campaign.npc(id)?.name,
        ActorId::Creature(kind, _) => &campaign.creature(kind)?.name,
        ActorId::Node(_) => return None,
    })
}
