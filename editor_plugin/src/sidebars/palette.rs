//! The palette: all that can be placed, with pictures, by shelf or by search.

use super::{
    fields::first_paragraph,
    shelves::{KIT_SHELVES, shelf_of},
    state::{Lines, SceneTab},
};
use crate::{
    paths::stem,
    ui::{FormCell, FormLine, Tone, has_words},
    viewport::{Stamp, Tool, catalogue, new_node},
    workspace::Workspace,
};
use fyrox::core::reflect::Reflect;
use rushlight_content::{AssetPath, Kind, Name};
use std::path::{Path, PathBuf};

const PEOPLE: &str = "People";
const CREATURES: &str = "Creatures";
const GROUND: &str = "Ground";
const ROADS: &str = "Roads";
const NODES: &str = "Markers and zones";
const MOST_SHOWN: usize = 150;

struct Ware {
    shelf: String,
    label: String,
    /// The asset whose thumbnail it has.
    picture: Option<PathBuf>,
    stamp: Stamp,
}

pub(super) fn heading(tab: &SceneTab, workspace: &Workspace) -> Lines {
    let mut shelves = Vec::from_iter(wares(workspace).into_iter().map(|ware| ware.shelf));
    shelves.dedup();
    let shelf = FormCell::pick_name(shelves, &tab.shelf, |tab: &mut SceneTab, _, shelf| {
        shelf.clone_into(&mut tab.shelf);
        tab.palette_search.clear();
    });
    let search = FormCell::entry(
        &tab.palette_search,
        "Search the palette",
        |tab: &mut SceneTab, _, typed| typed.clone_into(&mut tab.palette_search),
    );
    let tools = &tab.tools;
    let has_brush = matches!(tools.tool, Tool::Brush(_));
    let brush = FormCell::switch("scatter", has_brush, |tab: &mut SceneTab, _| {
        tab.tools.choose(match &tab.tools.tool {
            Tool::Brush(_) => Tool::Arrange,
            Tool::Place(Stamp::Prefab(path)) => Tool::Brush(vec![path.clone()]),
            _ => Tool::Brush(Vec::new()),
        })
    });
    let flip =
        FormCell::switch("mirrored", tools.flips, |tab: &mut SceneTab, _| tab.tools.flips ^= true);
    let switches =
        [brush.with_help("A brush that scatters all the props that you pick"), flip.with_help("X")];
    let mut lines = vec![search.live().into(), shelf.into(), FormLine::of(switches)];
    if has_brush {
        let radius =
            FormCell::number(tools.brush_radius, 10.0..=1000.0, |tab: &mut SceneTab, radius| {
                tab.tools.brush_radius = radius
            });
        let spacing =
            FormCell::number(tools.brush_spacing, 10.0..=1000.0, |tab: &mut SceneTab, spacing| {
                tab.tools.brush_spacing = spacing
            });
        lines.push(FormLine::from(radius).labelled("reach", "The brush's radius, in pixels", 0));
        lines.push(FormLine::from(spacing).labelled(
            "spacing",
            "The least distance between two of them",
            0,
        ));
    }
    lines
}

pub(super) fn tiles(tab: &SceneTab, workspace: &Workspace) -> Lines {
    let SceneTab { shelf, palette_search: search, .. } = tab;
    let mut wares = wares(workspace);
    wares.retain(|ware| match search.trim() {
        "" => ware.shelf == *shelf,
        _ => has_words(&format!("{} {}", ware.label, ware.shelf), search),
    });
    let left_out = wares.len().saturating_sub(MOST_SHOWN);
    let mut lines = FormLine::of_tiles(
        wares.into_iter().take(MOST_SHOWN).map(|ware| tile(ware, tab, workspace)),
    );
    if lines.is_empty() {
        lines.push(FormCell::text("Nothing is called that.", Tone::Faded).into());
    } else if left_out > 0 {
        lines.push(FormCell::text(format!("and {left_out} more"), Tone::Faded).into());
    }
    lines
}

/// The pictures that tile, for grounds and floors.
pub(super) fn grounds(workspace: &Workspace) -> impl Iterator<Item = PathBuf> {
    let pictures = workspace.session.assets(AssetPath::PICTURES).into_iter().map(PathBuf::from);
    pictures.filter(|path| path.starts_with("assets/sprites/ground"))
}

fn tile(ware: Ware, tab: &SceneTab, workspace: &Workspace) -> FormCell<SceneTab> {
    let Ware { label, picture, stamp, .. } = ware;
    let is_chosen = match (&tab.tools.tool, &stamp) {
        (Tool::Brush(prefabs), Stamp::Prefab(path)) => prefabs.contains(path),
        (tool, _) => *tool == Tool::Place(stamp.clone()),
    };
    let node = if let Stamp::Node(label) = stamp { new_node(label) } else { None };
    let help = node.map(|node| first_paragraph(Reflect::doc(&node)));
    let thumbnail = picture.and_then(|picture| workspace.thumbnails.of(picture));
    let tile = FormCell::tile(&label, thumbnail, is_chosen, move |tab: &mut SceneTab, _| {
        let tool = match (tab.tools.tool.clone(), &stamp) {
            (Tool::Brush(mut prefabs), Stamp::Prefab(path)) => {
                match prefabs.iter().position(|picked| picked == path) {
                    Some(index) => _ = prefabs.remove(index),
                    None => prefabs.push(path.clone()),
                }
                Tool::Brush(prefabs)
            }
            _ => Tool::Place(stamp.clone()),
        };
        tab.tools.choose(tool);
    });
    tile.with_help(&help.unwrap_or_default())
}

/// Everything on the palette, shelf by shelf.
fn wares(workspace: &Workspace) -> Vec<Ware> {
    let files = workspace.session.asset_files().iter().map(Path::new);
    let prefabs = files.filter(|path| {
        path.extension().is_some_and(|kind| kind == "rgs") && path.starts_with("assets/prefabs")
    });
    let pictured = |shelf: &str, path: &Path, stamp: fn(PathBuf) -> Stamp| Ware {
        shelf: shelf.to_owned(),
        label: stem(path).replace('-', " "),
        picture: Some(path.to_owned()),
        stamp: stamp(path.to_owned()),
    };
    let mut wares =
        Vec::from_iter(prefabs.map(|path| pictured(&shelf_of(path), path, Stamp::Prefab)));
    let rank = |ware: &Ware| {
        KIT_SHELVES.iter().position(|(shelf, _)| *shelf == ware.shelf).unwrap_or(KIT_SHELVES.len())
    };
    wares.sort_by_key(|ware| (rank(ware), ware.shelf.clone()));
    wares.extend(grounds(workspace).map(|path| pictured(GROUND, &path, Stamp::Ground)));
    wares.extend(grounds(workspace).map(|path| pictured(ROADS, &path, Stamp::Road)));
    wares.extend(figures(workspace, Kind::Npc, PEOPLE, "New person"));
    wares.extend(figures(workspace, Kind::Creature, CREATURES, "New creature"));
    let nodes = catalogue().into_iter().filter(|(_, stamp)| matches!(stamp, Stamp::Node(_)));
    wares.extend(nodes.map(|(label, stamp)| Ware {
        shelf: NODES.to_owned(),
        label: label.to_owned(),
        picture: None,
        stamp,
    }));
    wares
}

fn figures(workspace: &Workspace, kind: Kind, shelf: &str, new: &str) -> Vec<Ware> {
    let ware = |label: &str, model: Option<&AssetPath>, stamp| Ware {
        shelf: shelf.to_owned(),
        label: label.to_owned(),
        picture: Some(model.map_or("assets/models/pawn.glb", AssetPath::as_str).into()),
        stamp,
    };
    let campaign = workspace.session.campaign();
    let known = workspace.session.records().ids(kind, "").into_iter().map(|id| {
        let record = campaign.and_then(|campaign| match kind {
            Kind::Npc => campaign.npc(&id.as_str().into()).map(|npc| (&npc.name, npc.figure())),
            _ => campaign
                .creature(&id.as_str().into())
                .map(|creature| (&creature.name, creature.miniature.as_ref())),
        });
        let (label, model) = record.unwrap_or((&id, None));
        ware(label, model, Stamp::Figure(Name::new(kind, &id)))
    });
    [ware(new, None, Stamp::NewFigure(kind))].into_iter().chain(known).collect()
}
