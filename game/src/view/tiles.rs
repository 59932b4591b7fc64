//! The engine's tile maps, as flat sprites.

use super::standing::Sprite;
use crate::{
    render::{Fill, QuadCorner},
    scene::tiles_to_map,
};
use fyrox::{
    core::color::Color,
    scene::tilemap::{
        TileDefinitionHandle, TileMap, TileRect,
        tileset::{TileMaterialBounds, TileSet},
    },
};
use glam::{Vec2, vec2};
use rushlight_nav::Rect;
use std::collections::HashMap;

/// A tile's corners from its top left, with y up.
const CORNERS: [Vec2; 4] = [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO];

#[derive(Clone)]
struct TileLook {
    fill: Fill,
    uvs: [Vec2; 4],
    colour: Color,
}

/// The tiles in `view`, grouped by page to save draw calls. Returns `None` while the map is
/// loading.
pub(super) fn sprites(map: &TileMap, view: Rect, seconds: f32) -> Option<Vec<Sprite>> {
    let set = map.tile_set()?.data_ref();
    let tiles = map.tiles()?.data_ref();
    let set = set.as_loaded_ref()?;
    let tiles = tiles.as_loaded_ref()?;
    let to_map = tiles_to_map(map);
    let seen =
        Rect::around(view.corners().map(|corner| to_map.inverse().transform_point2(corner)))?
            .grown(1.0);
    // A tile's position is two 32-bit numbers, and the engine adds the width to it.
    let [min, max] = [seen.min, seen.max].map(|corner| {
        corner.as_ivec2().clamp(glam::IVec2::splat(-1 << 29), glam::IVec2::splat(1 << 29))
    });
    let bounds = TileRect::new(min.x, min.y, max.x - min.x + 1, max.y - min.y + 1);
    let mut shown: Vec<_> =
        tiles.bounded_iter(bounds.into()).filter(|&(cell, _)| bounds.contains(cell)).collect();
    shown.sort_unstable_by_key(|(_, tile)| (tile.page.x, tile.page.y));

    let mut looks = HashMap::new();
    let z = map.global_position().z;
    let sprite = |(cell, tile): (fyrox::core::algebra::Vector2<i32>, _)| {
        let TileLook { fill, uvs, colour } =
            looks.entry(tile).or_insert_with(|| look(set, tile, seconds)).clone()?;
        let position = |corner: usize| {
            to_map.transform_point2(vec2(cell.x as f32, cell.y as f32) + CORNERS[corner])
        };
        Some(Sprite {
            z,
            fill,
            corners: [0, 1, 2, 3].map(|i| QuadCorner { position: position(i), uv: uvs[i], colour }),
        })
    };
    Some(shown.into_iter().filter_map(sprite).collect())
}

fn look(set: &TileSet, tile: TileDefinitionHandle, seconds: f32) -> Option<TileLook> {
    let tile = set.get_animated_version(seconds, tile).unwrap_or(tile);
    let data = set.get_tile_render_data(tile.into()).filter(|data| !data.is_empty())?;
    let pictured = |TileMaterialBounds { material, bounds }: TileMaterialBounds| {
        let texture = material.state().data_ref()?.texture("diffuseTexture")?;
        let size = texture.state().data_ref()?.kind().rectangle_size()?;
        let texels = [
            bounds.left_top_corner,
            bounds.right_top_corner,
            bounds.right_bottom_corner,
            bounds.left_bottom_corner,
        ];
        let texels = texels.map(|texel| vec2(texel.x as f32, texel.y as f32));
        // Half a texel inside, so that filtering never reaches a neighbour.
        let middle = texels[0].midpoint(texels[2]);
        Some((
            Fill::Sprite(texture),
            texels.map(|texel| {
                (texel + (middle - texel).signum() / 2.0) / vec2(size.x as f32, size.y as f32)
            }),
        ))
    };
    let (fill, uvs) = data.material_bounds.and_then(pictured).unwrap_or((Fill::Plain, CORNERS));
    Some(TileLook { fill, uvs, colour: data.color })
}
