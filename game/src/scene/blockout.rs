//! Turns a blockout into scene nodes.

use super::{
    SceneBuilder,
    extract::{COST, SEE_THROUGH},
};
use crate::{
    nodes::{
        Atmosphere, CameraLimits, Entrance, Exit, Ground, NavRegion, Npc, Rooms, TerrainZone, Walls,
    },
    units::PIXELS_PER_UNIT,
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        pool::Handle,
    },
    material::Material,
    scene::{
        base::BaseBuilder,
        node::Node,
        pivot::Pivot,
        tilemap::{
            TileCollider, TileDefinitionHandle, TileGridMap, TileMap, TileMapBuilder, TileMapData,
            tileset::{
                TileBounds, TileDefinition, TileMaterialBounds, TileSet, TileSetColliderLayer,
                TileSetPage, TileSetPageSource, TileSetPropertyLayer, TileSetPropertyType,
            },
        },
    },
};
use glam::{IVec2, Vec2};
use rushlight_authoring::blockout::{Blockout, Patch, RoomSet, Setting, Tiles};
use rushlight_content::Problem;
use rushlight_nav::Rect;

/// A ground's picture is cut into this many tiles each way.
const TILES_A_PICTURE: i32 = 8;
/// The pages of the generated tile set.
const FLOOR_PAGE: i16 = 0;
const WALL_PAGE: i16 = 1;

impl SceneBuilder<'_> {
    /// Adds all that `blockout` holds.
    pub fn block_out(&mut self, blockout: &Blockout) -> Result<(), Problem> {
        if blockout.size != Vec2::ZERO {
            let mut limits = CameraLimits::default();
            limits.size = vector(blockout.size).into();
            self.add(self.root(), "Camera Limits", Vec2::ZERO, Node::new(limits));
        }
        self.add(self.root(), "Atmosphere", Vec2::ZERO, Node::new(atmosphere(blockout.setting)));
        self.add(self.root(), "Entrance", blockout.entrance, Node::new(Entrance::default()));
        let [ground, props, people] = ["Ground", "Props", "People"]
            .map(|name| self.add(self.root(), name, Vec2::ZERO, Node::new(Pivot::default())));
        for patch in &blockout.patches {
            self.add_patch(ground, patch)?;
        }
        for set in &blockout.rooms {
            self.add_rooms(ground, set)?;
        }
        if let Some(tiles) = &blockout.tiles {
            self.add_tiles(ground, tiles)?;
        }
        for prop in &blockout.props {
            let handle = self.instantiate(props, &prop.prefab, prop.foot)?;
            self.graph()[handle].local_transform_mut().set_scale(Vector3::new(
                prop.stretch.x,
                prop.stretch.y,
                1.0,
            ));
        }
        for (id, position) in &blockout.exits {
            let mut exit = Exit::default();
            exit.connection = id.to_string().into();
            self.add(self.root(), id.as_str(), *position, Node::new(exit));
        }
        for (id, position) in &blockout.npcs {
            let mut npc = Npc::default();
            npc.npc = id.to_string().into();
            self.add(people, id.as_str(), *position, Node::new(npc));
        }
        Ok(())
    }

    fn add_rooms(&mut self, parent: Handle<Node>, set: &RoomSet) -> Result<(), Problem> {
        let mut rooms = Rooms::default();
        rooms.walls = Walls::from(set.style).into();
        for picture in &set.floors {
            rooms.floors.push(Some(self.texture(picture)?));
        }
        rooms.set_grid(set.grid.clone());
        self.add(parent, "Rooms", Vec2::ZERO, Node::new(rooms));
        Ok(())
    }

    fn add_patch(&mut self, parent: Handle<Node>, patch: &Patch) -> Result<(), Problem> {
        let centre = Rect::around(patch.points.iter().copied()).unwrap_or_default().centre();
        let points = Vec::from_iter(patch.points.iter().map(|&corner| vector(corner - centre)));
        let mut ground = Ground::default();
        ground.texture = Some(self.texture(&patch.picture)?).into();
        ground.points = points.clone().into();
        // The rim makes neighbouring patches overlap where they fade.
        ground.softness = patch.softness.into();
        ground.width = patch.road_width.unwrap_or(28.0).into();
        ground.filled = patch.road_width.is_none().into();
        let name = patch.picture.file_stem().unwrap_or_default().to_string_lossy();
        let handle = self.add(parent, &name, centre, Node::new(ground));
        if patch.is_water {
            let mut zone = TerrainZone::default();
            zone.points = points.into();
            zone.impassable = true.into();
            self.add(handle, "Deep", Vec2::ZERO, Node::new(zone));
        }
        Ok(())
    }

    fn add_tiles(&mut self, parent: Handle<Node>, tiles: &Tiles) -> Result<(), Problem> {
        let size = tiles.map.size();
        let mut data = TileMapData::default();
        for cell in cells(size) {
            let [x, y] = (cell % TILES_A_PICTURE).as_i16vec2().to_array();
            let page = if tiles.map.is_open(cell) { FLOOR_PAGE } else { WALL_PAGE };
            data.set(
                Vector2::new(cell.x, -1 - cell.y),
                TileDefinitionHandle::new(page, 0, x, -1 - y),
            );
        }
        let set = self.tile_set(tiles)?;
        let mut node =
            TileMapBuilder::new(BaseBuilder::new()).with_tile_set(self.embed(set)).build_node();
        let data = self.embed(data);
        if let Some(map) = node.cast_mut::<TileMap>() {
            map.set_tiles(data);
        }
        let scale = tiles.side / PIXELS_PER_UNIT;
        node.local_transform_mut().set_scale(Vector3::new(scale, scale, 1.0));
        self.add(parent, "Tiles", Vec2::ZERO, node);

        let mut region = NavRegion::default();
        region.size = vector(size.as_vec2() * tiles.side).into();
        region.cell_size = tiles.side.into();
        region.agent_radius = (tiles.side / 2.0).into();
        self.add(self.root(), "Nav Region", Vec2::ZERO, Node::new(region));
        Ok(())
    }

    /// A page of floor and a page of wall, with the properties that the game reads.
    fn tile_set(&mut self, tiles: &Tiles) -> Result<TileSet, Problem> {
        let mut set = TileSet::default();
        let walls = self.next_id();
        set.colliders.push(TileSetColliderLayer {
            uuid: walls,
            name: "walls".into(),
            color: Color::RED,
        });
        for (name, prop_type) in
            [(COST, TileSetPropertyType::F32), (SEE_THROUGH, TileSetPropertyType::I32)]
        {
            set.properties.push(TileSetPropertyLayer {
                uuid: self.next_id(),
                name: name.into(),
                prop_type,
                named_values: Vec::new(),
            });
        }
        for (page, picture) in [(FLOOR_PAGE, &tiles.floor), (WALL_PAGE, &tiles.wall)] {
            let texture = self.texture(picture)?;
            let mut material = Material::standard_tile();
            let side = texture.data_ref().kind().rectangle_size().unwrap_or_default().x
                / TILES_A_PICTURE as u32;
            material.bind("diffuseTexture", texture);
            let material = self.embed(material);
            let mut definitions = TileGridMap::default();
            for cell in cells(IVec2::splat(TILES_A_PICTURE)) {
                let corner = |x, y| Vector2::new(cell.x as u32 + x, cell.y as u32 + y) * side;
                let bounds = TileBounds {
                    left_top_corner: corner(0, 0),
                    right_top_corner: corner(1, 0),
                    left_bottom_corner: corner(0, 1),
                    right_bottom_corner: corner(1, 1),
                };
                let mut tile = TileDefinition {
                    material_bounds: TileMaterialBounds { material: material.clone(), bounds },
                    ..TileDefinition::default()
                };
                if page == WALL_PAGE {
                    tile.data.colliders.insert(walls, TileCollider::Rectangle);
                    tile.data.color = Color::opaque(84, 84, 104);
                }
                definitions.insert(Vector2::new(cell.x, -1 - cell.y), tile);
            }
            let icon = TileDefinitionHandle::new(page, 0, 0, -1);
            set.insert_page(
                Vector2::new(page.into(), 0),
                TileSetPage { icon, source: TileSetPageSource::Freeform(definitions) },
            );
        }
        Ok(set)
    }
}

fn atmosphere(setting: Setting) -> Atmosphere {
    let mut atmosphere = Atmosphere::default();
    match setting {
        Setting::Outdoors => {}
        Setting::Interior => {
            atmosphere.town_or_interior = true.into();
            atmosphere.light = Color::opaque(240, 222, 196).into();
        }
        Setting::Underground => {
            atmosphere.light = Color::opaque(120, 128, 156).into();
            atmosphere.lantern = 260.0.into();
        }
    }
    atmosphere
}

fn cells(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
}

fn vector(pixels: Vec2) -> Vector2<f32> {
    Vector2::new(pixels.x, pixels.y)
}
