//! The first draft of a scene, as plain data.

mod plan;
mod sketch;
mod symbols;

use crate::moving_ai::Map;
use plan::LONGEST_SIDE;
pub use plan::{Blockout, Patch, Prop, RoomSet, Setting, Tiles, ground, prefab};
use rushlight_content::{
    AssetPath, Changes, Document, MAX_FILE_BYTES, Place, Problem, Region, RegionId, Text,
    WorldFile, why_not_portable,
};
use rushlight_nav::{Cell, Vec2};
use rushlight_sim::Layout;
use std::path::Path;

const TILE_SIDE: f32 = 32.0;

/// Reads a Moving AI map or a text sketch, whose names refer to the campaign in `root`.
pub fn read(root: &Path, file: &Path) -> Result<Blockout, Problem> {
    let text = Text::read(Path::new(""), file, MAX_FILE_BYTES)?;
    if !text.as_str().trim_start().starts_with("type ") {
        return sketch::read(root, &text);
    }
    let map = Map::read(file)?;
    let size = map.size();
    let side = TILE_SIDE.min((LONGEST_SIDE / size.max_element() as f32).floor());
    let open = (0..size.element_product())
        .map(|index| Cell::new(index % size.x, index / size.x))
        .filter(|&cell| map.is_open(cell));
    let middle = open.min_by_key(|cell| cell.distance_squared(size / 2));
    let middle = middle.ok_or_else(|| Problem::in_file(file, "the map has no open cell"))?;
    let tiles = Some(Tiles { map, side, floor: ground("flagstone"), wall: ground("cobble") });
    Ok(Blockout {
        size: size.as_vec2() * side,
        entrance: (middle.as_vec2() + 0.5) * side,
        tiles,
        ..Blockout::default()
    })
}

/// A place for an exit toward `heading`: as near that edge of the map as can be walked to, and
/// clear of other exits.
pub fn exit_place(layout: &Layout, heading: Vec2) -> Vec2 {
    // Among rooms it stays clear of the walls, which would hide it.
    let clearance = if layout.roofed.is_empty() { 0.0 } else { 60.0 };
    let inner = layout.bounds.grown(-80.0);
    let entrance = layout.entrance_or_middle();
    let mut map = layout.map().unwrap_or_default();
    let start = map.nearest_open(entrance, 0.0).unwrap_or(entrance);
    let mut places = (0..12u8).map(|turn| {
        let heading = Vec2::from_angle(f32::from(turn) * 0.5).rotate(heading.normalize_or(Vec2::X));
        let edge = inner.centre() + heading * (inner.size() / 2.0 / heading.abs()).min_element();
        map.find_path(start, edge, clearance).points.pop().unwrap_or(start).round()
    });
    places
        .find(|place| layout.exits.iter().all(|(.., other)| other.distance(*place) > 200.0))
        .unwrap_or(start)
}

/// The path for a new scene of `region`, and the change that lists it in `world.ron`.
///
/// Nothing is written. A region that is not listed yet is added. Fails if the scene exists already.
pub fn claim_scene(root: &Path, region: &RegionId) -> Result<(AssetPath, Changes), Problem> {
    let mut world = Document::open(root, Path::new(WorldFile::PATH))?;
    let regions = world.read::<WorldFile>()?.regions;
    let listed = regions.iter().position(|record| record.id == *region);
    let named = listed.and_then(|index| regions[index].scene.clone());
    let stem = region.as_str().replace(|c: char| !c.is_alphanumeric() && c != '_', "-");
    let usual = AssetPath::try_from(format!("assets/scenes/{stem}.rgs"));
    let scene = named
        .clone()
        .map_or(usual, Ok)
        .map_err(|fault| Problem::in_file(WorldFile::PATH, fault))?;
    if root.join(&scene).exists() {
        return Err(Problem::in_file(&scene, "this scene exists already, and was left as it is"));
    }
    if let Some(cause) = why_not_portable(root, scene.as_ref()) {
        return Err(Problem::in_file(&scene, format!("the scene cannot have this name: {cause}")));
    }
    let place = Place::top("regions");
    let id = Document::quote(region);
    let path = Document::quote(&scene);
    match listed {
        Some(_) if named.is_some() => {}
        Some(index) => world.set_field(&place.item(index), "scene", &path),
        None => world.push(&place, &format!("(id: {id}, name: {id}, scene: {path})")),
    }
    let result = world.read::<WorldFile>()?.regions;
    let is_listed =
        result.iter().any(|record| record.id == *region && record.scene.as_ref() == Some(&scene));
    let others = |regions: Vec<Region>| regions.into_iter().filter(|record| record.id != *region);
    if !is_listed || !others(result).eq(others(regions)) {
        return Err(Problem::in_file(WorldFile::PATH, "the scene could not be listed here"));
    }
    let mut changes = Changes::default();
    changes.write(WorldFile::PATH, world.to_bytes());
    Ok((scene, changes))
}
