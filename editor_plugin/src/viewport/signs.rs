//! Names, pins, outlines and handles: what a designer needs to see and a player does not.

use super::{
    outline::Outline,
    stage::{Stage, is_pin},
};
use crate::{
    ui::{ALARM, AMBER, CYAN, FADED, Marks, PAPER},
    workspace::Workspace,
};
use fyrox::{core::color::Color, scene::node::Node};
use rushlight_game::{
    nodes::{CameraLimits, Creature, Exit, Ground, Lamp, NavRegion, Npc, Route},
    units::position,
};
use std::collections::HashMap;

const ZONE: Color = Color::opaque(200, 160, 255);

pub(super) fn draw(stage: &Stage, workspace: &Workspace, marks: &mut Marks) {
    let faults: HashMap<_, _> = workspace
        .findings
        .iter()
        .filter_map(|finding| Some((finding.node?, &finding.problem.message)))
        .collect();
    for (_, node) in stage.nodes() {
        if let Some(message) = faults.get(&node.instance_id().0.as_u128()) {
            marks.dot(position(node), 15.0, ALARM.with_new_alpha(170));
            marks.label(
                position(node),
                15.0,
                &[
                    (&name(node, workspace), PAPER),
                    (message.split_once("\": ").map_or(message, |(_, cause)| cause), ALARM),
                ],
            );
        }
    }
    for (handle, node) in stage.own_nodes() {
        let is_selected = stage.selected.contains(&handle);
        match Outline::of(node) {
            Some(outline) if is_selected => marks.line(&outline.edge, 2.0, AMBER),
            Some(_)
                if node.cast::<Ground>().is_some()
                    || node.cast::<CameraLimits>().is_some()
                    || node.cast::<NavRegion>().is_some() => {}
            Some(outline) => marks.line(
                &outline.edge,
                1.5,
                if node.cast::<Route>().is_some() { CYAN } else { ZONE }.with_new_alpha(170),
            ),
            None if is_selected => marks.knob(position(node), 6.0, AMBER),
            None if is_pin(node) => marks.knob(
                position(node),
                3.5,
                if node.cast::<Exit>().is_some() { CYAN } else { PAPER },
            ),
            None => {}
        }
    }
    // People's names have the first claim on the room.
    let (people, places): (Vec<_>, Vec<_>) =
        stage.own_nodes().map(|(_, node)| node).partition(|node| node.cast::<Npc>().is_some());
    people
        .into_iter()
        .for_each(|node| marks.label(position(node), 7.0, &[(&name(node, workspace), PAPER)]));
    for node in places {
        let start = node.cast::<Route>().and_then(|_| Outline::of(node)?.points.first().copied());
        let anchor =
            start.or((is_pin(node) && node.cast::<Lamp>().is_none()).then(|| position(node)));
        let colour = if start.is_some() || node.cast::<Exit>().is_some() {
            CYAN
        } else {
            FADED.lerp(PAPER, 0.6)
        };
        if let Some(anchor) = anchor {
            marks.label(anchor, 7.0, &[(&name(node, workspace), colour)]);
        }
    }
    if let Some((_, outline)) = stage.selected_outline() {
        outline.midpoints().for_each(|point| marks.knob(point, 3.0, PAPER));
        outline.points.iter().for_each(|&point| marks.knob(point, 5.5, AMBER));
    }
}

/// What players will know it as, if the data says.
fn name(node: &Node, workspace: &Workspace) -> String {
    let known = || {
        let campaign = workspace.desk.campaign()?;
        let npc = node
            .cast::<Npc>()
            .and_then(|npc| Some(campaign.npc(&npc.npc.trim().into())?.name.clone()));
        let creature = || {
            Some(campaign.creature(&node.cast::<Creature>()?.creature.trim().into())?.name.clone())
        };
        npc.or_else(creature)
            .or_else(|| Some(format!("Exit: {}", *node.cast::<Exit>()?.connection)))
    };
    known().unwrap_or_else(|| node.name_owned())
}
