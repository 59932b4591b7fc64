//! Draws rooms, corridors, walls and doors on a Rooms node.

use super::{edited_scene::EditedScene, new_nodes};
use crate::{
    paths::has_extension,
    ui::{ALARM, AMBER, Marks},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    resource::texture::{Texture, TextureResource},
    scene::node::Node,
};
use glam::{IVec2, Vec2};
use rushlight_authoring::{
    blockout::{ground, prefab},
    rooms::{Doorway, RoomGrid, Stroke, Tile, Trim, WALL_HEIGHT, WallStyle},
};
use rushlight_content::{AssetPath, Changes};
use rushlight_game::{
    nodes::{Object, Rooms},
    units::position,
};
use rushlight_nav::Rect;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RoomTool {
    Room,
    Corridor,
    Wall,
    Erase,
    Trim(Trim),
    /// The name of the door's prefab.
    Door(&'static str),
}

#[derive(Default)]
pub(crate) struct RoomSettings {
    /// The style of the next set of rooms.
    pub(crate) style: WallStyle,
    /// The picture of the floor that is laid, or `None` for the first that the rooms have.
    pub(crate) floor: Option<PathBuf>,
}

impl RoomTool {
    pub(super) fn hint(self) -> &'static str {
        match self {
            Self::Room => "Drag out a room, or drag over a floor to lay another.",
            Self::Corridor => "Drag from inside one room to inside another.",
            Self::Wall => "Click or drag where walls go.",
            Self::Erase => "Drag over floor to take it away, or along a wall to open it.",
            Self::Trim(_) => "Click a wall that faces you.",
            Self::Door(_) => "Click a wall, a gap or a corridor.",
        }
    }

    /// Does what a drag between two points of the map does.
    pub(super) fn apply(
        self,
        scene: &mut EditedScene,
        settings: &RoomSettings,
        [from, to]: [Vec2; 2],
    ) -> Result<(), String> {
        let Some((handle, rooms)) = current(scene, Some(from)) else {
            if !matches!(self, Self::Room | Self::Corridor | Self::Wall) {
                return Err("This scene has no rooms yet. Drag out a room first.".to_owned());
            }
            let mut rooms = blank_rooms(scene, settings)?;
            self.draw(scene, &mut rooms, settings, [from, to])?;
            let handle = scene.scene.graph.add_node(Node::new(rooms));
            scene.adopt(vec![handle], new_nodes::home(scene, handle));
            return Ok(());
        };
        let mut rooms = rooms.clone();
        match self {
            Self::Door(name) => hang_door(scene, &mut rooms, name, to)?,
            _ => self.draw(scene, &mut rooms, settings, [from, to])?,
        }
        scene.change(handle, |node| {
            if let Some(shown) = node.cast_mut::<Rooms>() {
                shown.set_grid(rooms.grid());
                if shown.floors != rooms.floors {
                    shown.floors.set_value_and_mark_modified((*rooms.floors).clone());
                }
            }
        });
        Ok(())
    }

    /// Outlines the cells that a drag between two points would change.
    pub(super) fn preview(self, scene: &EditedScene, ends: [Vec2; 2], marks: &mut Marks) {
        let blank = Rooms::default();
        let rooms = current(scene, Some(ends[0])).map_or(&blank, |(_, rooms)| rooms);
        let areas = match self.stroke(0) {
            Some(stroke) => {
                let [from, to] = ends.map(|end| self.cell(rooms, end));
                Vec::from_iter(
                    stroke.rectangles(from, to).into_iter().map(|[a, b]| RoomGrid::area(a, b)),
                )
            }
            None => Vec::from_iter(doorway(rooms, ends[1]).map(Doorway::area)),
        };
        let colour = if self == Self::Erase { ALARM } else { AMBER };
        for area in areas {
            let corners = rooms.on_map(area).corners();
            marks.fill(&corners, colour.with_new_alpha(70));
            marks.outline(&corners, 2.0, colour);
        }
    }

    fn stroke(self, floor: u8) -> Option<Stroke> {
        match self {
            Self::Room => Some(Stroke::Room(floor)),
            Self::Corridor => Some(Stroke::Corridor(floor)),
            Self::Wall => Some(Stroke::Wall),
            Self::Erase => Some(Stroke::Erase),
            Self::Trim(trim) => Some(Stroke::Trim(trim)),
            Self::Door(_) => None,
        }
    }

    /// The cell that a point means. For a trim, the top of a wall counts as that wall.
    fn cell(self, rooms: &Rooms, point: Vec2) -> IVec2 {
        let [under, below] = with_wall_below(rooms, point).map(RoomGrid::cell_at);
        let grid = rooms.grid();
        let is_on_top = !grid.get(under).is_wall() && grid.get(below).is_wall();
        if matches!(self, Self::Trim(_)) && is_on_top { below } else { under }
    }

    fn draw(
        self,
        scene: &EditedScene,
        rooms: &mut Rooms,
        settings: &RoomSettings,
        ends: [Vec2; 2],
    ) -> Result<(), String> {
        let floor = match (&settings.floor, self) {
            (Some(picture), Self::Room | Self::Corridor) => {
                floor_index(rooms, scene.load(picture)?)?
            }
            _ => 0,
        };
        let [from, to] = ends.map(|end| self.cell(rooms, end));
        let mut grid = rooms.grid();
        if let Some(stroke) = self.stroke(floor) {
            stroke
                .draw(&mut grid, from, to)
                .map_err(|error| format!("That is too much: {error}."))?;
        }
        rooms.set_grid(grid);
        Ok(())
    }
}

/// The rooms that are being drawn: those under a point, or else the selected ones, or else the first.
pub(crate) fn current<'a>(
    scene: &'a EditedScene,
    at: Option<Vec2>,
) -> Option<(Handle<Node>, &'a Rooms)> {
    let all = scene.own_nodes().filter_map(|(handle, node)| Some((handle, node.cast::<Rooms>()?)));
    all.min_by_key(|(handle, rooms)| {
        (!at.is_some_and(|at| holds(rooms, at)), !scene.selected.contains(handle))
    })
}

pub(super) fn holds(rooms: &Rooms, point: Vec2) -> bool {
    rooms.grid().get(RoomGrid::cell_at(point - position(rooms))) != Tile::Nothing
}

pub(super) fn bounds(rooms: &Rooms) -> Option<Rect> {
    rooms.grid().bounds().map(|area| rooms.on_map(area))
}

/// Adds a Rooms node that has one room. It belongs to nothing until the scene adopts it.
pub(super) fn begin_rooms(
    scene: &mut EditedScene,
    settings: &RoomSettings,
    room: Rect,
) -> Result<Handle<Node>, String> {
    let mut rooms = blank_rooms(scene, settings)?;
    RoomTool::Room.draw(scene, &mut rooms, settings, [room.min, room.max])?;
    Ok(scene.scene.graph.add_node(Node::new(rooms)))
}

/// Rebuilds the current rooms in another style. A first floor that was the old style's own follows.
pub(crate) fn restyle(scene: &mut EditedScene, style: WallStyle) -> Result<(), String> {
    let Some((handle, rooms)) = current(scene, None) else { return Ok(()) };
    let mut floors = (*rooms.floors).clone();
    let usual = scene.load(&ground(WallStyle::from(*rooms.walls).floor())).ok();
    if let Some(first) = floors.first_mut().filter(|first| **first == usual) {
        *first = Some(scene.load(&ground(style.floor()))?);
    }
    scene.change(handle, |node| {
        if let Some(rooms) = node.cast_mut::<Rooms>() {
            rooms.walls.set_value_and_mark_modified(style.into());
            rooms.floors.set_value_and_mark_modified(floors);
        }
    });
    Ok(())
}

fn blank_rooms(scene: &EditedScene, settings: &RoomSettings) -> Result<Rooms, String> {
    let mut rooms = Rooms::default();
    rooms.set_name(scene.free_name("Rooms"));
    *rooms.walls = settings.style.into();
    let floor = settings.floor.clone().unwrap_or_else(|| ground(settings.style.floor()));
    rooms.floors.push(Some(scene.load(&floor)?));
    Ok(rooms)
}

/// The index of `picture` among the floors of `rooms`, to which it is added if need be.
fn floor_index(rooms: &mut Rooms, picture: TextureResource) -> Result<u8, String> {
    let picture = Some(picture);
    if !rooms.floors.contains(&picture) {
        rooms.floors.push(picture.clone());
    }
    match rooms.floors.iter().position(|floor| *floor == picture) {
        Some(index @ ..Tile::MOST_FLOORS) => Ok(index as u8),
        _ => Err(format!("One set of rooms can have {} kinds of floor.", Tile::MOST_FLOORS)),
    }
}

/// A point of the map, and the ground of a wall whose top would be drawn there, both from the grid's origin.
fn with_wall_below(rooms: &Rooms, point: Vec2) -> [Vec2; 2] {
    [0.0, WALL_HEIGHT].map(|drop| point - position(rooms) + Vec2::Y * drop)
}

fn doorway(rooms: &Rooms, point: Vec2) -> Option<Doorway> {
    let grid = rooms.grid();
    with_wall_below(rooms, point).into_iter().find_map(|point| Doorway::at(&grid, point))
}

fn hang_door(
    scene: &mut EditedScene,
    rooms: &mut Rooms,
    name: &str,
    at: Vec2,
) -> Result<(), String> {
    let doorway = doorway(rooms, at).ok_or(
        "A door needs two cells of straight wall, gap or corridor, with wall at each end.",
    )?;
    let foot = position(rooms).round() + doorway.foot();
    let is_there =
        |node: &Node| node.cast::<Object>().is_some() && position(node).distance(foot) < 1.0;
    if scene.nodes().any(|(_, node)| is_there(node)) {
        return Err("There is a door here already.".to_owned());
    }
    let mut grid = rooms.grid();
    doorway.cut(&mut grid).map_err(|error| error.to_string())?;
    rooms.set_grid(grid);

    let name = if doorway.is_side_on() { format!("{name}-side") } else { name.to_owned() };
    copy_from_kit(scene, &name)?;
    let door = new_nodes::instantiate(scene, &prefab(&name), foot, Vec2::ONE)?;
    scene.adopt(vec![door], new_nodes::home(scene, door));
    Ok(())
}

/// Gives the campaign, in whose folder the editor runs, whichever files of a prop it lacks.
fn copy_from_kit(scene: &EditedScene, prop: &str) -> Result<(), String> {
    if prefab(prop).exists() {
        return Ok(());
    }
    let mut changes = Changes::default();
    for (path, content) in rushlight_kit::prop(prop).filter(|(path, _)| !Path::new(path).exists()) {
        changes.write(path, content);
    }
    changes.commit(Path::new(".")).map_err(|problem| problem.to_string())?;
    // The prefab finds its pictures by their ids, which the engine learns when it is asked for each by its path.
    for picture in changes.paths().filter(|path| has_extension(path, AssetPath::PICTURES)) {
        scene.load::<Texture>(picture)?;
    }
    Ok(())
}
