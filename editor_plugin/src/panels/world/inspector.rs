//! The column beside the world graph: the route preview, and the fields of what is selected.

use super::state::{RoutePreview, WorldState};
use crate::{
    panels::parts,
    ui::{FormCell, FormLine, Tone},
    workspace::{EditorRequest, Workspace},
};
use rushlight_authoring::session::Subject;
use rushlight_content::{Kind, RegionId};

pub(super) fn lines(
    state: &WorldState,
    route_preview: &RoutePreview,
    workspace: &Workspace,
) -> Vec<FormLine<WorldState>> {
    let mut lines = preview(state, route_preview, workspace);
    if workspace.traced.is_some() {
        let hide =
            FormCell::button("Hide the prover's steps", |_, workspace| workspace.traced = None);
        lines.push(hide.into());
    }
    let Some(record) =
        state.selected.as_ref().and_then(|name| workspace.session.records().record(name))
    else {
        lines
            .push(FormCell::text("Click a region or a connection to edit it.", Tone::Faded).into());
        return lines;
    };
    let mut heading =
        vec![FormCell::text(format!("The {} {}", record.name.kind, record.name.id), Tone::Accent)];
    if record.name.kind == Kind::Region {
        let region = RegionId::from(record.name.id.as_str());
        heading.push(FormCell::button("Open scene", move |_, workspace| {
            workspace.ask(EditorRequest::OpenScene(region.clone()))
        }));
        lines.push(FormLine::of(heading));
        lines.push(parts::rename_line(
            &record.name,
            Subject::World,
            |state: &mut WorldState, new| state.selected = Some(new),
        ));
    } else {
        lines.push(FormLine::of(heading));
    }
    lines.extend(parts::fields(workspace, &record));
    lines
}

fn preview(
    state: &WorldState,
    route_preview: &RoutePreview,
    workspace: &Workspace,
) -> Vec<FormLine<WorldState>> {
    let end = |index: usize, current: &str| {
        let regions = workspace.session.world().regions.iter().map(|region| region.id.to_string());
        FormCell::pick_optional(
            regions.collect(),
            "(none)",
            current,
            move |state: &mut WorldState, _, id| {
                state.ends[index] = if id.is_empty() { None } else { Some(id.into()) }
            },
        )
    };
    let goal = state.ends[1].as_ref();
    let outcome = match (&route_preview.route, goal) {
        (Some(route), _) => format!("{:.0} units, {:.1} hours", route.distance, route.hours),
        (None, Some(_)) => "There is no way.".to_owned(),
        (None, None) => format!("{} cannot be reached", route_preview.cut_off.len()),
    };
    let locks = FormCell::switch("heed locks", state.heeds_locks, |state: &mut WorldState, _| {
        state.heeds_locks = !state.heeds_locks
    });
    vec![
        FormLine::of([end(0, route_preview.origin.as_str()), end(1, goal.map_or("", RegionId::as_str))])
            .labelled("route", "The shortest way from one region to another. Those that the first does not lead to are shaded", 0),
        FormLine::of([locks, FormCell::text(outcome, Tone::Faded)]).labelled("", "", 0),
    ]
}
