//! What the left button does in the viewport, and the panel that chooses it.

use super::{
    catalogue::{CatalogueEntry, Placement},
    nav_overlay::LEGEND,
};
use crate::{
    ui::{FormCell, FormLine, Tone},
    workspace::Workspace,
};
use glam::Vec2;

#[derive(Clone, Copy, Default)]
pub(crate) enum Tool {
    #[default]
    Arrange,
    Create(&'static CatalogueEntry),
    Path,
    Sight,
    Play,
}

#[derive(Default)]
pub(crate) struct Tools {
    pub(super) tool: Tool,
    /// The points clicked so far with the current tool.
    pub(super) points: Vec<Vec2>,
    /// Whether a tool was just chosen, so the editor must switch to the kit's interaction mode.
    pub(super) is_fresh: bool,
    pub(super) hides_grid: bool,
    /// The radius that the grid and the path probe are for, in pixels.
    pub(super) body: f32,
    /// The start state to play in, or blank for a new game.
    pub(crate) start: String,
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

    pub(crate) fn toggle_grid(&mut self) {
        self.hides_grid = !self.hides_grid;
    }

    pub(super) fn hint(&self) -> Option<String> {
        let hint = match self.tool {
            Tool::Arrange => return None,
            Tool::Create(entry) => match entry.placement {
                Placement::Click => format!("Click where the {} goes.", entry.label),
                Placement::Rectangle => {
                    format!("Click two opposite corners of the {}.", entry.label)
                }
                Placement::Points(_) => {
                    format!("Click each point of the {}, then press Enter.", entry.label)
                }
            },
            Tool::Path => "Click two points.".to_owned(),
            Tool::Sight => "Click or drag where the viewer stands.".to_owned(),
            Tool::Play => "Click where the party begins.".to_owned(),
        };
        Some(hint + " Escape ends this.")
    }

    pub(super) fn lines(&self, workspace: &Workspace) -> Vec<FormLine<Self>> {
        let tool = |label: &str, tool| {
            FormCell::button(label, move |tools: &mut Self, _| tools.choose(tool))
        };
        let campaign = workspace.session.campaign();
        let starts =
            campaign.into_iter().flat_map(|campaign| campaign.settings().starts.keys().cloned());
        let start = FormCell::pick_name(
            [String::new()].into_iter().chain(starts).collect(),
            &self.start,
            |tools: &mut Self, _, name| tools.start = name.to_owned(),
        );
        let body =
            FormCell::entry(self.body.to_string(), "", |tools: &mut Self, workspace, typed| {
                match typed.trim().parse() {
                    Ok(body @ 0.0..=500.0) => tools.body = body,
                    _ => workspace.show_error("A body's radius is from 0 to 500 pixels."),
                }
            });
        let notice = match &workspace.notice {
            Some(notice) => FormCell::text(
                &notice.text,
                if notice.is_error { Tone::Error } else { Tone::Plain },
            ),
            None => FormCell::text(
                "Drag to move. Right-click a corner to remove it. The wheel zooms, and the right button pans.",
                Tone::Faded,
            ),
        };
        vec![
            FormLine::of([
                tool("Arrange", Tool::Arrange),
                tool("Probe path", Tool::Path),
                tool("Probe sight", Tool::Sight),
            ]),
            FormLine::from(FormCell::switch("", !self.hides_grid, |tools: &mut Self, _| {
                tools.toggle_grid()
            }))
            .labelled("nav grid", LEGEND, 0),
            FormLine::from(body).labelled(
                "body radius",
                "In pixels. Below the nav region's own, that is used",
                0,
            ),
            FormLine::from(start).labelled(
                "start state",
                "One of the campaign's starts, for Play. Blank is a new game",
                0,
            ),
            tool("Play from here (F6)", Tool::Play).into(),
            notice.into(),
        ]
    }
}
