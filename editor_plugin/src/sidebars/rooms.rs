//! The tools, styles and floors with which rooms are drawn.

use super::{
    palette,
    state::{Lines, SceneTab},
};
use crate::{
    paths::stem,
    ui::{FormCell, FormLine, Tone},
    viewport::{
        EditedScene, Stamp, Tool,
        room_tool::{self, RoomTool},
    },
    workspace::Workspace,
};
use rushlight_authoring::rooms::{Trim, WallStyle};
use rushlight_game::preview::block_picture;

pub(super) fn lines(tab: &SceneTab, scene: &EditedScene, workspace: &Workspace) -> Lines {
    let current = room_tool::current(scene, None).map(|(_, rooms)| WallStyle::from(*rooms.walls));
    let style = current.unwrap_or(tab.tools.rooms.style);
    let tool = |label, tool| tab.tool(label, Tool::Rooms(tool));
    let heading = |words| FormLine::from(FormCell::text(words, Tone::Faded));
    let trims = style.blocks().iter().map(|&(trim, _)| {
        let label = match (trim, style) {
            (Trim::Plain, _) => "Plain",
            (Trim::Torch, _) => "Torch",
            (Trim::Ornament, WallStyle::Timber) => "Window",
            (Trim::Ornament, WallStyle::Cave) => "Crystals",
            (Trim::Ornament, WallStyle::Crypt | WallStyle::Keep) => "Niche",
        };
        tool(label, RoomTool::Trim(trim))
    });
    let mut lines = vec![
        heading("Draw"),
        FormLine::of([
            tool("Room", RoomTool::Room),
            tool("Corridor", RoomTool::Corridor),
            tool("Wall", RoomTool::Wall),
            tool("Erase", RoomTool::Erase),
        ]),
        FormLine::of([
            tool("Wooden door", RoomTool::Door("door-wood")),
            tool("Iron door", RoomTool::Door("door-iron")),
        ]),
        FormLine::of(trims),
    ];
    if current.is_some() {
        let another = tab.tool("Begin other rooms", Tool::Place(Stamp::Node("Rooms")));
        lines.push(another.with_help("A separate set, which can have other walls").into());
    }
    lines.push(heading("Walls"));
    lines.extend(FormLine::of_tiles(WallStyle::ALL.map(|own| style_tile(own, own == style))));
    lines.push(heading("Floor"));
    let floors = [None].into_iter().chain(palette::grounds(workspace).map(Some)).map(|floor| {
        let label = floor.as_deref().map_or("the rooms' own".to_owned(), stem);
        let thumbnail = floor.as_ref().and_then(|floor| workspace.thumbnails.of(floor));
        FormCell::tile(
            &label,
            thumbnail,
            floor == tab.tools.rooms.floor,
            move |tab: &mut SceneTab, _| {
                tab.tools.rooms.floor.clone_from(&floor);
                if tab.tools.tool != Tool::Rooms(RoomTool::Corridor) {
                    tab.tools.choose(Tool::Rooms(RoomTool::Room));
                }
            },
        )
    });
    lines.extend(FormLine::of_tiles(floors));
    lines
}

fn style_tile(style: WallStyle, is_chosen: bool) -> FormCell<SceneTab> {
    let picture = block_picture(style, Trim::Plain);
    FormCell::tile(&format!("{style:?}"), Some(picture), is_chosen, move |tab: &mut SceneTab, _| {
        tab.tools.rooms.style = style;
        tab.tools.try_edit(move |scene, _| room_tool::restyle(scene, style));
    })
}
