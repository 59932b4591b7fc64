//! The column beside the world graph: the route preview, and the fields of what is selected.

use super::state::{RoutePreview, WorldState};
use crate::{
    panels::parts,
    ui::{FormCell, FormLine, Tone},
    workspace::{EditorRequest, Workspace},
};
use rushlight_content::{Kind, Name, RegionId};

pub(super) fn lines(
    state: &WorldState,
    reach: &RoutePreview,
    workspace: &Workspace,
) -> Vec<FormLine<WorldState>> {
    let mut lines = preview(state, reach, workspace);
    lines.extend(workspace.traced.as_ref().map(|_| {
        FormCell::button("Hide the prover's steps", |_, workspace| workspace.traced = None).into()
    }));
    let Some(record) = state.selected.as_ref().and_then(|name| workspace.session.record(name))
    else {
        lines
            .push(FormCell::text("Click a region or a connection to edit it.", Tone::Faded).into());
        return lines;
    };
    let mut heading =
        vec![FormCell::text(format!("The {} {}", record.name.kind, record.name.id), Tone::Accent)];
    let id = record.name.id.clone();
    let renamer = (record.name.kind == Kind::Region).then(|| {
        let region = RegionId::from(id.as_str());
        heading.push(FormCell::button("Open scene", move |_, workspace| {
            workspace.ask(EditorRequest::OpenScene(region.clone()))
        }));
        FormLine::from(FormCell::entry(
            id.clone(),
            "",
            move |state: &mut WorldState, workspace, new| {
                if workspace
                    .attempt(|session| session.rename_region(&id.as_str().into(), new.trim()))
                    .is_some()
                {
                    state.selected = Some(Name::new(Kind::Region, new.trim()));
                }
            },
        ))
        .labelled("id", "What other records call it. Changing it changes them too", 0)
    });
    lines.extend(
        [FormLine::of(heading)].into_iter().chain(renamer).chain(parts::fields(workspace, &record)),
    );
    lines
}

fn preview(
    state: &WorldState,
    reach: &RoutePreview,
    workspace: &Workspace,
) -> Vec<FormLine<WorldState>> {
    let end = |index: usize, current: &str| {
        let regions = workspace.session.world().regions.iter().map(|region| region.id.to_string());
        FormCell::pick_name(
            [String::new()].into_iter().chain(regions).collect(),
            current,
            move |state: &mut WorldState, _, id| {
                state.ends[index] = (!id.is_empty()).then(|| id.into())
            },
        )
    };
    let goal = state.ends[1].as_ref();
    let outcome = match (&reach.route, goal) {
        (Some(route), _) => format!("{:.0} units, {:.1} hours", route.distance, route.hours),
        (None, Some(_)) => "There is no way.".to_owned(),
        (None, None) => format!("{} cannot be reached", reach.cut_off.len()),
    };
    let locks = FormCell::switch("heed locks", state.heeds_locks, |state: &mut WorldState, _| {
        state.heeds_locks ^= true
    });
    vec![
        FormLine::of([end(0, reach.origin.as_str()), end(1, goal.map_or("", RegionId::as_str))])
            .labelled("route", "The shortest way from one region to another. Those that the first does not lead to are shaded", 0),
        FormLine::of([locks, FormCell::text(outcome, Tone::Faded)]).labelled("", "", 0),
    ]
}
