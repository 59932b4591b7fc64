//! Names, pins, outlines and handles: what a designer needs to see and a player does not.

use super::{
    edited_scene::EditedScene,
    look::{NodeLook, Sign, actor_name, display_name},
    outline::EditableOutline,
};
use crate::{
    ui::{ALARM, AMBER, FADED, Marks, PAPER},
    workspace::Workspace,
};
use rushlight_game::{nodes::NodeKind, units::position};
use std::collections::HashMap;

pub(super) fn draw(edited_scene: &EditedScene, workspace: &Workspace, marks: &mut Marks) {
    let campaign = workspace.session.campaign().map(AsRef::as_ref);
    let faults: HashMap<_, _> = workspace
        .findings
        .iter()
        .filter_map(|finding| Some((finding.node?, &finding.problem.message)))
        .collect();
    for (_, node) in edited_scene.nodes() {
        if let Some(message) = faults.get(&node.instance_id().0.as_u128()) {
            marks.dot(position(node), 15.0, ALARM.with_new_alpha(170));
            // The label already names the node, so the message's prefix is dropped.
            let cause = message.split_once("\": ").map_or(message.as_str(), |(_, cause)| cause);
            marks.label(
                position(node),
                15.0,
                &[(&display_name(node, campaign), PAPER), (cause, ALARM)],
            );
        }
    }
    for (handle, node) in edited_scene.own_nodes() {
        let is_selected = edited_scene.selected.contains(&handle);
        match (EditableOutline::of(node), NodeLook::of(node).sign) {
            (Some(outline), _) if is_selected => marks.line(&outline.edge, 2.0, AMBER),
            (Some(outline), Sign::Edge(colour)) => {
                marks.line(&outline.edge, 1.5, colour.with_new_alpha(170))
            }
            (None, _) if is_selected => marks.knob(position(node), 6.0, AMBER),
            (None, Sign::Pin(colour)) => marks.knob(position(node), 3.5, colour),
            (None, Sign::Figure) => marks.knob(position(node), 3.5, PAPER),
            _ => {}
        }
    }
    let mut nodes = Vec::from_iter(edited_scene.own_nodes().map(|(_, node)| node));
    // NPCs are labelled first, since a label that overlaps an earlier one is dropped.
    nodes.sort_by_key(|node| !matches!(NodeKind::of(node), NodeKind::Npc(_)));
    for node in nodes {
        if let Some(colour) = NodeLook::of(node).label {
            let start =
                EditableOutline::of(node).and_then(|outline| outline.points.first().copied());
            marks.label(
                start.unwrap_or(position(node)),
                7.0,
                &[(&display_name(node, campaign), colour)],
            );
        }
    }
    for (actor, feet) in workspace.scene_facts.unplaced_in(edited_scene.path) {
        if let Some(name) = campaign.and_then(|campaign| actor_name(actor, campaign)) {
            marks.label(*feet, 7.0, &[(name, PAPER), ("placed by the game", FADED)]);
        }
    }
    if let Some((_, outline)) = edited_scene.selected_outline() {
        for point in outline.midpoints() {
            marks.knob(point, 3.0, PAPER);
        }
        for &point in &outline.points {
            marks.knob(point, 5.5, AMBER);
        }
    }
}
