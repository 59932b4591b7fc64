//! Edits to the world graph.

use super::{Edit, EditSession};
use glam::Vec2;
use rushlight_content::{ConnectionId, Document, Kind, Name, Place, Problem, RegionId, WorldFile};
use std::path::Path;

/// Adds a region at a point of the map's plane, and returns its id.
pub fn add_region(session: &mut EditSession, at: Vec2) -> Result<RegionId, Problem> {
    let is_free = |id: &String| session.world.regions.iter().all(|region| region.id.as_str() != id);
    let (number, id) = (1..)
        .map(|number| (number, format!("region-{number}")))
        .find(|(_, id)| is_free(id))
        .unwrap_or_default();
    // Adding zero turns -0 into 0.
    let entry = format!(
        "(id: \"{id}\", name: \"Region {number}\", centre: ({}, 0, {}))",
        at.x.round() + 0.0,
        at.y.round() + 0.0
    );
    edit_world(session, &[Edit::Push(Place::top("regions"), entry)]).map(|()| id.as_str().into())
}

/// Moves a region's centre in the map's plane, and the ends of connections that are placed in it.
pub fn move_region(session: &mut EditSession, id: &RegionId, to: Vec2) -> Result<(), Problem> {
    let Some((index, region)) =
        session.world.regions.iter().enumerate().find(|(_, region)| region.id == *id)
    else {
        return Ok(());
    };
    let shift =
        glam::Vec3::new(to.x.round() - region.centre.x, 0.0, to.y.round() - region.centre.z);
    let moved = |place: Place, from: glam::Vec3| {
        Edit::Set(place, format!("({}, {}, {})", from.x + shift.x, from.y, from.z + shift.z))
    };
    let mut edits = Vec::new();
    if shift != glam::Vec3::ZERO {
        edits.push(moved(Place::top("regions").item(index).field("centre"), region.centre));
        for (index, way) in session.world.connections.iter().enumerate() {
            let ends = [
                ("from_position", &way.from, way.from_position),
                ("to_position", &way.to, way.to_position),
            ];
            for (field, end, position) in ends {
                if end == id
                    && let Some(position) = position
                {
                    edits.push(moved(Place::top("connections").item(index).field(field), position));
                }
            }
        }
    }
    edit_world(session, &edits)
}

/// Joins two regions by a path, and returns its id.
pub fn connect(
    session: &mut EditSession,
    from: &RegionId,
    to: &RegionId,
) -> Result<ConnectionId, Problem> {
    let list = Place::top("connections");
    let entry = format!("(from: {}, to: {})", Document::quote(from), Document::quote(to));
    let is_listed =
        session.document(Path::new(WorldFile::PATH)).is_some_and(|world| world.has(&list));
    let edit = if is_listed {
        Edit::Push(list, entry)
    } else {
        Edit::Set(list, format!("[\n    {entry},\n]"))
    };
    edit_world(session, &[edit])?;
    Ok(session.world.connections.last().map(|way| way.id.clone()).unwrap_or_default())
}

/// Removes a region with its connections, or one connection.
pub fn delete(session: &mut EditSession, name: &Name) -> Result<(), Problem> {
    let is = |kind, id: &str| name.kind == kind && name.id == id;
    // Remove from the end, so that the earlier indices stay valid.
    let ways = session.world.connections.iter().enumerate().rev();
    let ways = ways.filter(|(_, way)| {
        is(Kind::Connection, way.id.as_str())
            || is(Kind::Region, way.from.as_str())
            || is(Kind::Region, way.to.as_str())
    });
    let region =
        session.world.regions.iter().position(|region| is(Kind::Region, region.id.as_str()));
    let places = ways
        .map(|(index, _)| Place::top("connections").item(index))
        .chain(region.map(|index| Place::top("regions").item(index)));
    edit_world(session, &Vec::from_iter(places.map(Edit::Remove)))
}

fn edit_world(session: &mut EditSession, edits: &[Edit]) -> Result<(), Problem> {
    session.edit(Path::new(WorldFile::PATH), edits)
}
