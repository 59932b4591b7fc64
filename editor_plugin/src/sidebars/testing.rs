//! The probes, the nav grid and Play from here.

use super::state::{Lines, SceneTab};
use crate::{
    ui::{FormCell, FormLine},
    viewport::{LEGEND, Tool},
    workspace::Workspace,
};

pub(super) fn lines(tab: &SceneTab, workspace: &Workspace) -> Lines {
    let tools = &tab.tools;
    let campaign = workspace.session.campaign();
    let starts =
        campaign.into_iter().flat_map(|campaign| campaign.settings().starts.keys().cloned());
    let start = FormCell::pick_optional(
        starts.collect(),
        "(a new game)",
        &tools.start,
        |tab: &mut SceneTab, _, name| name.clone_into(&mut tab.tools.start),
    );
    let body =
        FormCell::number(tools.body, 0.0..=500.0, |tab: &mut SceneTab, body| tab.tools.body = body);
    let grid = FormCell::switch("show the nav grid", tools.shows_grid, |tab: &mut SceneTab, _| {
        tab.tools.shows_grid ^= true
    });
    vec![
        tab.tool("Play from here (F6)", Tool::Play).into(),
        FormLine::from(start).labelled("start state", "One of the campaign's starts, for Play", 0),
        FormLine::of([tab.tool("Probe path", Tool::Path), tab.tool("Probe sight", Tool::Sight)]),
        grid.into(),
        FormCell::note(LEGEND).into(),
        FormLine::from(body).labelled(
            "body radius",
            "In pixels. Below the nav region's own, that is used",
            0,
        ),
    ]
}
