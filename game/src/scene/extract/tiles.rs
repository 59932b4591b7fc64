//! What a tile map blocks and costs.

use crate::units::{self, PIXELS_PER_UNIT};
use fyrox::{
    core::algebra::{Matrix4, Vector3},
    scene::{
        dim2::collider::{Collider, ColliderShape},
        graph::Graph,
        tilemap::{
            TileCollider, TileDefinitionHandle, TileMap,
            tileset::{TileSet, TileSetPropertyValue},
        },
    },
};
use glam::{Affine2, Vec2, vec2};
use rushlight_nav::{Rect, Shape, Zone};
use rushlight_sim::{Layout, Obstacle, SceneNode};
use std::collections::HashMap;

/// The tile property that makes a tile slow or quick. Zero is the engine's default, and means plain.
pub(crate) const COST: &str = "cost";
/// The tile property that, if it is not zero, lets sight through the tile's collider.
pub(crate) const SEE_THROUGH: &str = "see_through";

/// What one kind of tile means. Shapes are in tiles from its corner.
#[derive(Default, PartialEq)]
struct TileMeaning {
    is_solid: bool,
    partial: Vec<Shape>,
    is_opaque: bool,
    cost: Option<f32>,
}

/// Takes a tile map's own coordinates, in which y runs up, to the map.
pub(crate) fn tiles_to_map(map: &TileMap) -> Affine2 {
    units::placement(map) * Affine2::from_scale(vec2(1.0, -1.0) * PIXELS_PER_UNIT)
}

/// Adds the map's obstacles and zones to `layout`, and returns the ground that it covers.
pub(super) fn read(
    graph: &Graph,
    map: &TileMap,
    node: &SceneNode,
    layout: &mut Layout,
) -> Option<Rect> {
    let set = map.tile_set()?.data_ref();
    let tiles = map.tiles()?.data_ref();
    let set = set.as_loaded_ref()?;
    let mut tiles = Vec::from_iter(tiles.as_loaded_ref()?.iter());
    tiles.sort_unstable_by_key(|(cell, _)| (cell.y, cell.x));
    let sensors = sensor_layers(graph, map);
    let to_map = tiles_to_map(map);
    let mut meanings = HashMap::new();
    let mut area = None::<Rect>;
    for (_, tile) in &tiles {
        meanings.entry(*tile).or_insert_with(|| meaning(set, *tile, &sensors));
    }
    // Neighbours in a row that mean the same are merged into one strip, to keep the shapes few.
    let is_run = |a: &(_, _), b: &(_, _)| {
        b.0 == a.0 + fyrox::core::algebra::Vector2::<i32>::x()
            && (a.1 == b.1 || meanings[&a.1] == meanings[&b.1])
    };
    for run in tiles.chunk_by(is_run) {
        let corner = vec2(run[0].0.x as f32, run[0].0.y as f32);
        let meaning = &meanings[&run[0].1];
        let strip = Shape::rect(Rect::new(corner, vec2(run.len() as f32, 1.0))).transformed(to_map);
        let bounds = strip.bounds();
        area = Some(area.map_or(bounds, |known| known.union(bounds)));
        if let Some(cost) = meaning.cost {
            layout.terrain.push((node.clone(), Zone::new(strip.clone(), cost)));
        }
        let places = (0..run.len())
            .map(|along| to_map * Affine2::from_translation(corner + Vec2::X * along as f32));
        let partial = places
            .flat_map(|place| meaning.partial.iter().map(move |shape| shape.transformed(place)));
        if meaning.is_solid && strip.is_finite() {
            layout.obstacles.push(Obstacle::new(strip, meaning.is_opaque));
        }
        let shapes = partial.filter(Shape::is_finite);
        layout.obstacles.extend(shapes.map(|shape| Obstacle::new(shape, meaning.is_opaque)));
    }
    area
}

fn sensor_layers(graph: &Graph, map: &TileMap) -> Vec<String> {
    let colliders = graph.linear_iter().filter_map(|node| node.cast::<Collider>());
    let layer = |collider: &Collider| match collider.shape() {
        ColliderShape::TileMap(shape)
            if collider.is_sensor() && shape.tile_map.0 == map.handle() =>
        {
            Some(shape.layer_name.to_string())
        }
        _ => None,
    };
    colliders.filter_map(layer).collect()
}

fn meaning(set: &TileSet, tile: TileDefinitionHandle, sensors: &[String]) -> TileMeaning {
    let number = |name: &str| match set.tile_property_value_by_name(tile, &name.into()) {
        Ok(TileSetPropertyValue::F32(number)) => number,
        Ok(TileSetPropertyValue::I32(number)) => number as f32,
        _ => 0.0,
    };
    let cost = number(COST);
    let mut meaning = TileMeaning {
        is_opaque: number(SEE_THROUGH) == 0.0,
        cost: if cost == 0.0 { None } else { Some(cost) },
        ..TileMeaning::default()
    };
    for layer in
        set.colliders.iter().filter(|layer| !sensors.iter().any(|name| name == layer.name.as_str()))
    {
        match set.tile_collider(tile, layer.uuid) {
            TileCollider::Rectangle => meaning.is_solid = true,
            collider => {
                let mut corners = Vec::new();
                let mut triangles = Vec::new();
                collider.build_collider_shape(
                    &Matrix4::identity(),
                    Vector3::zeros(),
                    &mut corners,
                    &mut triangles,
                );
                let corner = |&index: &u32| {
                    corners.get(index as usize).map(|corner| vec2(corner.x, corner.y))
                };
                meaning.partial.extend(
                    triangles
                        .iter()
                        .map(|triangle| Shape::convex(triangle.iter().filter_map(corner))),
                );
            }
        }
    }
    meaning
}
