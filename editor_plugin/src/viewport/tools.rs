//! What the left button does in the viewport, and the settings of those tools.

use super::{
    edited_scene::EditedScene,
    room_tool::{RoomSettings, RoomTool},
    stamp::{Placement, Stamp},
};
use crate::workspace::Workspace;
use fyrox::{core::pool::Handle, scene::node::Node};
use glam::Vec2;
use std::path::PathBuf;

/// The side of the squares that things snap to, in map pixels. It is half a cell of a room.
const SNAP: f32 = 32.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Tool {
    #[default]
    Arrange,
    Place(Stamp),
    /// Places it as a part of this node.
    PlaceUnder(Stamp, Handle<Node>),
    /// Scatters these prefabs.
    Brush(Vec<PathBuf>),
    Rooms(RoomTool),
    /// Moves the foot of this prop.
    Foot(Handle<Node>),
    Path,
    Sight,
    Play,
}

/// An edit that a form has asked for. Its error is shown to the designer.
type SceneJob = Box<dyn FnOnce(&mut EditedScene, &mut Workspace) -> Result<(), String>>;

pub(crate) struct Tools {
    pub(crate) tool: Tool,
    /// The points clicked so far with the current tool.
    pub(super) points: Vec<Vec2>,
    /// Whether a tool was just chosen, so the editor must switch to the kit's interaction mode.
    pub(super) is_fresh: bool,
    pub(crate) snaps: bool,
    /// Whether prefabs are placed mirrored.
    pub(crate) flips: bool,
    /// How far the brush reaches, and how far apart it keeps its props, in pixels.
    pub(crate) brush_radius: f32,
    pub(crate) brush_spacing: f32,
    pub(crate) rooms: RoomSettings,
    pub(crate) shows_grid: bool,
    /// The radius that the grid and the path probe are for, in pixels.
    pub(crate) body: f32,
    /// The start state to play in, or blank for a new game.
    pub(crate) start: String,
    /// A point of the map to bring into view.
    pub(crate) focus: Option<Vec2>,
    pub(super) jobs: Vec<SceneJob>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::Arrange,
            points: Vec::new(),
            is_fresh: false,
            snaps: false,
            flips: false,
            brush_radius: 150.0,
            brush_spacing: 110.0,
            rooms: RoomSettings::default(),
            shows_grid: false,
            body: 0.0,
            start: String::new(),
            focus: None,
            jobs: Vec::new(),
        }
    }
}

impl Tool {
    pub(super) fn stamp(&self) -> Option<&Stamp> {
        match self {
            Self::Place(stamp) | Self::PlaceUnder(stamp, _) => Some(stamp),
            _ => None,
        }
    }

    pub(super) fn hint(&self) -> Option<String> {
        let hint = match self {
            Self::Arrange => return None,
            Self::Place(Stamp::Node("Nav Agent")) => "Click whoever it is to walk.".to_owned(),
            Self::Place(stamp) | Self::PlaceUnder(stamp, _) => {
                let label = stamp.label();
                match stamp.placement() {
                    Placement::Click => format!("Click where the {label} goes."),
                    Placement::Rectangle => format!("Drag out the {label}."),
                    Placement::Points(_) => {
                        format!("Click each point of the {label}, and double-click the last.")
                    }
                }
            }
            Self::Brush(prefabs) if prefabs.is_empty() => {
                "Pick what to scatter in the palette.".to_owned()
            }
            Self::Brush(_) => "Drag to scatter them.".to_owned(),
            Self::Rooms(tool) => tool.hint().to_owned(),
            Self::Foot(_) => "Click where the picture meets the ground.".to_owned(),
            Self::Path => "Click two points.".to_owned(),
            Self::Sight => "Click or drag where the viewer stands.".to_owned(),
            Self::Play => "Click where the party begins.".to_owned(),
        };
        Some(hint + " A right click or Escape ends this.")
    }
}

impl Tools {
    pub(crate) fn choose(&mut self, tool: Tool) {
        self.tool = tool;
        self.points = Vec::new();
        self.is_fresh = true;
    }

    pub(crate) fn cancel(&mut self) {
        self.tool = Tool::Arrange;
        self.points = Vec::new();
    }

    /// Has `job` run on the current scene, as one undo step.
    pub(crate) fn try_edit(
        &mut self,
        job: impl FnOnce(&mut EditedScene, &mut Workspace) -> Result<(), String> + 'static,
    ) {
        self.jobs.push(Box::new(job));
    }

    /// Does as [`Self::try_edit`] does, for an edit that cannot fail.
    pub(crate) fn edit(&mut self, job: impl FnOnce(&mut EditedScene) + 'static) {
        self.try_edit(|scene, _| {
            job(scene);
            Ok(())
        });
    }

    /// The point at which a click at `point` puts something.
    pub(super) fn snapped(&self, point: Vec2) -> Vec2 {
        if self.snaps { (point / SNAP).round() * SNAP } else { point.round() }
    }

    /// The scale at which a prefab is placed.
    pub(super) fn scale(&self) -> Vec2 {
        Vec2::ONE.with_x(if self.flips { -1.0 } else { 1.0 })
    }
}
