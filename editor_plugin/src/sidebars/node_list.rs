//! The scene's nodes as a list, in their groups or by search.

use super::state::{Lines, SceneTab};
use crate::{
    ui::{FormCell, FormLine, Tone, has_words},
    viewport::{EditedScene, display_name, is_group, is_own},
    workspace::Workspace,
};
use fyrox::{core::pool::Handle, graph::SceneGraph, scene::node::Node};
use rushlight_game::{nodes::NodeKind, units::position};

const MOST_LISTED: usize = 200;

pub(super) fn search(tab: &SceneTab) -> FormLine<SceneTab> {
    let entry =
        FormCell::entry(&tab.node_search, "Search the scene", |tab: &mut SceneTab, _, typed| {
            typed.clone_into(&mut tab.node_search)
        });
    entry.live().into()
}

pub(super) fn lines(tab: &SceneTab, scene: &EditedScene, workspace: &Workspace) -> Lines {
    let graph = &scene.scene.graph;
    let campaign = workspace.session.campaign().map(AsRef::as_ref);
    let describe = |node: &Node| {
        let name = display_name(node, campaign);
        match NodeKind::of(node).label() {
            Some(kind) if !name.starts_with(kind) => format!("{name} ({kind})"),
            _ if is_group(node) => format!("{name} ({})", node.children().len()),
            _ => name,
        }
    };
    let mut rows = Vec::new();
    if tab.node_search.trim().is_empty() {
        unfold(tab, scene, scene.root, 0, &mut rows);
    } else {
        let nodes = graph.traverse_iter(scene.root).skip(1);
        let found =
            nodes.filter(|(_, node)| is_own(node) && has_words(&describe(node), &tab.node_search));
        rows.extend(found.map(|(handle, _)| (handle, 0)));
    }
    let mut lines = Vec::from_iter(rows.iter().take(MOST_LISTED).map(|&(handle, depth)| {
        let words = "    ".repeat(depth) + &describe(&graph[handle]);
        line(tab, scene, handle, words)
    }));
    if rows.len() > MOST_LISTED {
        lines.push(
            FormCell::text(format!("and {} more", rows.len() - MOST_LISTED), Tone::Faded).into(),
        );
    }
    lines
}

/// Adds the children of `parent` to `rows`, each with its depth, and theirs if they are unfolded.
fn unfold(
    tab: &SceneTab,
    scene: &EditedScene,
    parent: Handle<Node>,
    depth: usize,
    rows: &mut Vec<(Handle<Node>, usize)>,
) {
    let graph = &scene.scene.graph;
    for &child in graph[parent].children().iter().filter(|&&child| is_own(&graph[child])) {
        rows.push((child, depth));
        if tab.unfolded.contains(&graph[child].instance_id().0.as_u128()) {
            unfold(tab, scene, child, depth + 1, rows);
        }
    }
}

fn line(
    tab: &SceneTab,
    scene: &EditedScene,
    handle: Handle<Node>,
    words: String,
) -> FormLine<SceneTab> {
    let graph = &scene.scene.graph;
    let node = &graph[handle];
    let tone = if scene.selected.contains(&handle) { Tone::Accent } else { Tone::Plain };
    let focus = if is_group(node) { None } else { Some(position(node)) };
    let mut cells = vec![FormCell::link(words, tone, move |tab: &mut SceneTab, _| {
        tab.tools.cancel();
        tab.tools.focus = focus;
        tab.tools.edit(move |scene| scene.select(vec![handle]));
    })];
    if node.children().iter().any(|&child| is_own(&graph[child])) {
        let id = node.instance_id().0.as_u128();
        let label = if tab.unfolded.contains(&id) { "-" } else { "+" };
        cells.push(FormCell::button(label, move |tab: &mut SceneTab, _| {
            if !tab.unfolded.remove(&id) {
                tab.unfolded.insert(id);
            }
        }));
    }
    FormLine::of(cells)
}
