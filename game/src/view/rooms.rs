//! The floors and walls of a Rooms node.

use super::{
    Shading,
    standing::{Sprite, Upright},
    texture,
};
use crate::{
    nodes::Rooms,
    render::{Fill, Picture},
};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{color::Color, uuid::Uuid},
    resource::texture::{
        TextureImportOptions, TexturePixelKind, TextureResource, TextureResourceExtension,
        TextureWrapMode,
    },
};
use glam::{IVec2, UVec2, Vec2, vec2};
use rushlight_authoring::rooms::{CELL, RoomGrid, Tile, Trim, WALL_HEIGHT, WallStyle};
use rushlight_nav::Rect;
use std::{collections::HashMap, sync::LazyLock};

/// The shadow of a block, from its cell's top left.
const SHADOW: Rect = Rect::new(vec2(-24.0, -16.0), vec2(128.0, 108.0));
/// The dark line round the top of a wall, which is what makes its blocks look joined.
const RIM: Color = Color::from_rgba(12, 10, 16, 150);
const RIM_WIDTH: f32 = 3.0;
const TORCH: (f32, Color) = (192.0, Color::opaque(255, 160, 76));
const CRYSTALS: (f32, Color) = (130.0, Color::opaque(80, 230, 210));
const FLICKER: f32 = 0.06;

macro_rules! pictures {
    ($($name:literal),*) => {
        [$(($name, &include_bytes!(concat!("../../../assets/sprites/props/", $name, ".png"))[..])),*]
    };
}

/// They are built in, so that every campaign has every style, whenever it was made.
static BLOCKS: LazyLock<HashMap<&str, TextureResource>> = LazyLock::new(|| {
    let files = pictures![
        "wall-cave",
        "wall-cave-crystals",
        "wall-cave-torch",
        "wall-crypt",
        "wall-crypt-niche",
        "wall-crypt-shadow",
        "wall-crypt-torch",
        "wall-keep",
        "wall-keep-torch",
        "wall-plaster",
        "wall-plaster-window"
    ];
    let load = |bytes| {
        let options = TextureImportOptions::default()
            .with_s_wrap_mode(TextureWrapMode::ClampToEdge)
            .with_t_wrap_mode(TextureWrapMode::ClampToEdge);
        TextureResource::load_from_memory(Uuid::new_v4(), ResourceKind::Embedded, bytes, options)
            .expect("built-in pictures are sound")
    };
    files.into_iter().map(|(name, bytes)| (name, load(bytes))).collect()
});

/// A ground's mask that covers everything, at its usual brightness.
static WHOLE_MASK: LazyLock<TextureResource> = LazyLock::new(|| {
    texture(UVec2::splat(2), TexturePixelKind::RG8, [255, 128].repeat(4))
        .expect("two bytes a texel")
});

/// The picture of a block of wall.
pub fn block_picture(style: WallStyle, trim: Trim) -> TextureResource {
    BLOCKS[style.block(trim)].clone()
}

/// The part of one Rooms node that is in or near the view.
pub(super) struct RoomsInView<'a> {
    rooms: &'a Rooms,
    grid: RoomGrid,
    tiles: Vec<(IVec2, Tile)>,
}

impl<'a> RoomsInView<'a> {
    pub(super) fn new(rooms: &'a Rooms, view: Rect) -> Self {
        let grid = rooms.grid();
        // A torch this far off still lights a wall that shows.
        let near = view.grown(TORCH.0 * 2.0);
        let is_near =
            |&(cell, _): &(IVec2, Tile)| rooms.on_map(RoomGrid::area(cell, cell)).overlaps(near);
        Self { rooms, tiles: grid.tiles().filter(is_near).collect(), grid }
    }

    /// The first floor also lies under the walls, and shows when one fades.
    pub(super) fn draw_floors(&self, picture: &mut Picture) {
        let floor_of = |tile| if let Tile::Floor(index) = tile { usize::from(index) } else { 0 };
        let is_one_run = |(a, left): &(IVec2, Tile), (b, right): &(IVec2, Tile)| {
            *a + IVec2::X == *b && floor_of(*left) == floor_of(*right)
        };
        let mut runs = Vec::from_iter(self.tiles.chunk_by(is_one_run));
        // Those of one picture are then drawn together.
        runs.sort_by_key(|run| floor_of(run[0].1));
        for run in runs {
            let tile = self.rooms.floors.get(floor_of(run[0].1)).cloned().flatten();
            let area = self.rooms.on_map(RoomGrid::area(run[0].0, run[run.len() - 1].0));
            picture.stamp(Fill::Ground { tile, mask: WHOLE_MASK.clone() }, area, *self.rooms.tint);
        }
    }

    /// A shadow falls to the east, so only a wall with something to fall on there has one.
    pub(super) fn shadows(&self) -> impl Iterator<Item = Sprite> {
        let is_hemmed_in =
            |cell: IVec2| [IVec2::X, IVec2::Y].iter().all(|&way| self.is_wall(cell + way));
        self.walls().filter(move |(cell, ..)| !is_hemmed_in(*cell)).map(|(_, ground, _)| {
            let fill = Fill::Sprite(BLOCKS["wall-crypt-shadow"].clone());
            Sprite::over(Rect::new(ground.min + SHADOW.min, SHADOW.size()), fill, 1.0, Color::WHITE)
        })
    }

    pub(super) fn add_lights(&self, shading: &mut Shading, seconds: f32) {
        let style = WallStyle::from(*self.rooms.walls);
        for (_, ground, trim) in
            self.walls().filter(|(.., trim)| style.block(*trim) != style.block(Trim::Plain))
        {
            let (radius, colour) = match (style, trim) {
                (_, Trim::Torch) => TORCH,
                (WallStyle::Cave, _) => CRYSTALS,
                _ => continue,
            };
            shading.add_flame(ground.centre() + Vec2::Y * 47.0, radius, colour, FLICKER, seconds);
        }
    }

    /// The blocks that show in `view`, and then their rims, so that each row is drawn in few batches.
    pub(super) fn uprights(&self, view: Rect) -> Vec<Upright> {
        let style = WallStyle::from(*self.rooms.walls);
        let mut blocks = Vec::new();
        let mut rims = Vec::new();
        for (cell, ground, trim) in self.walls() {
            let top = Rect::new(ground.min - Vec2::Y * WALL_HEIGHT, ground.size());
            // The block to the south would cover its face.
            let whole = if self.is_wall(cell + IVec2::Y) { top } else { top.union(ground) };
            if !whole.overlaps(view) {
                continue;
            }
            let upright = |part, sprite| Upright {
                key: (self.rooms.handle(), cell, part),
                foot: ground.centre().with_y(ground.max.y),
                footprint: ground,
                sprite,
            };
            let share = whole.size().y / (CELL + WALL_HEIGHT);
            let fill = Fill::Sprite(block_picture(style, trim));
            blocks.push(upright(0, Sprite::over(whole, fill, share, Color::WHITE)));
            let [across, down] = [vec2(CELL, RIM_WIDTH), vec2(RIM_WIDTH, whole.size().y)];
            let edges = [
                (IVec2::NEG_Y, Rect::new(top.min, across)),
                (IVec2::NEG_X, Rect::new(top.min, down)),
                (IVec2::X, Rect::new(top.min + Vec2::X * (CELL - RIM_WIDTH), down)),
            ];
            for (part, (way, edge)) in (1..).zip(edges) {
                if !self.is_wall(cell + way) {
                    rims.push(upright(part, Sprite::over(edge, Fill::Plain, 1.0, RIM)));
                }
            }
        }
        blocks.append(&mut rims);
        blocks
    }

    /// Each wall's cell, its ground on the map, and its trim.
    fn walls(&self) -> impl Iterator<Item = (IVec2, Rect, Trim)> {
        self.tiles.iter().filter_map(|&(cell, tile)| match tile {
            Tile::Wall(trim) => Some((cell, self.rooms.on_map(RoomGrid::area(cell, cell)), trim)),
            Tile::Nothing | Tile::Floor(_) => None,
        })
    }

    fn is_wall(&self, cell: IVec2) -> bool {
        self.grid.get(cell).is_wall()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_block_of_every_style_is_built_in() {
        for (_, name) in WallStyle::ALL.iter().flat_map(|style| style.blocks()) {
            assert!(BLOCKS.contains_key(name), "{name}");
        }
    }
}
