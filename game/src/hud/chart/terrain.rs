//! The painted land: washes of colour, trees and hills, and clouds over the unknown.

use super::{
    view::{Camera, MARGIN, SHEET, extent_of},
    ways::{Way, spaced},
};
use crate::{
    render::{Fill, Picture},
    skin::{
        Skin,
        art::{self, Art},
        texture_of,
    },
    view::noise,
};
use fyrox::core::color::Color;
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, Vec4, ivec2, vec2, vec3, vec4};
use image::{Rgba, RgbaImage, imageops};
use rushlight_content::{Bounds, Region};
use rushlight_nav::Rect;

/// The ground is worked out in cells of this many sheet pixels.
const CELL: f32 = 4.0;
/// How many cells round a region or a road count as known.
const HALO: i32 = 10;
/// The least room between two trees, and between two clouds, in sheet pixels.
const STAMP_ROOM: f32 = 15.0;
const CLOUD_ROOM: f32 = 52.0;

/// What the land of one region looks like.
#[derive(PartialEq)]
pub(super) struct Land {
    centre: Vec2,
    bounds: Bounds,
    extent: Rect,
    colour: [u8; 3],
    stamps: [&'static Art; 3],
    /// The share of its ground that has a stamp.
    density: f32,
}

impl Land {
    pub(super) fn of(region: &Region) -> Self {
        let (stamps, density) = match region.biome.as_deref() {
            Some("forest") => ([&art::MAP_FOREST_1, &art::MAP_FOREST_2, &art::MAP_FOREST_3], 1.0),
            Some("marsh") => ([&art::MAP_MARSH_1, &art::MAP_MARSH_2, &art::MAP_MARSH_3], 0.6),
            Some("mountain") => {
                ([&art::MAP_MOUNTAIN_1, &art::MAP_MOUNTAIN_2, &art::MAP_MOUNTAIN_3], 0.85)
            }
            Some("desert") => ([&art::MAP_DESERT_1, &art::MAP_DESERT_2, &art::MAP_DESERT_3], 0.4),
            Some("savanna") => {
                ([&art::MAP_SAVANNA_1, &art::MAP_SAVANNA_2, &art::MAP_SAVANNA_3], 0.45)
            }
            Some("tundra") => ([&art::MAP_TUNDRA_1, &art::MAP_TUNDRA_2, &art::MAP_TUNDRA_3], 0.55),
            _ => (MEADOW, 0.35),
        };
        // A building or a zone with no biome of its own stands in the land round it.
        let has_land =
            region.biome.is_some() || !region.kind.is_indoors() && region.inside.is_none();
        let bounds = if has_land { region.bounds.clone() } else { Bounds::Sphere(0.0) };
        Self {
            centre: region.centre.xz(),
            bounds,
            extent: extent_of(region),
            colour: region.colour(),
            stamps,
            density,
        }
    }

    /// Its edge is bent a little, as a brush would leave it.
    fn contains(&self, point: Vec2) -> bool {
        let size = self.extent.size().max_element().max(f32::EPSILON);
        let bend = |at: Vec2| noise(at / size * 4.0) + noise(at / size * 11.0) * 0.4;
        let offset = point - self.centre + vec2(bend(point), bend(point.perp())) * size * 0.06;
        self.bounds.contains(vec3(offset.x, 0.0, offset.y))
    }
}

static MEADOW: [&Art; 3] = [&art::MAP_MEADOW_1, &art::MAP_MEADOW_2, &art::MAP_MEADOW_3];

#[derive(Clone, Copy, Default)]
struct Cell<'a> {
    is_known: bool,
    is_road: bool,
    land: Option<&'a Land>,
}

/// What is where on the sheet. The cells keep their places in the world, so that nothing crawls as the map is panned.
pub(super) struct Terrain<'a> {
    camera: Camera,
    /// A cell's side in world-map units.
    step: f32,
    first: IVec2,
    size: IVec2,
    cells: Vec<Cell<'a>>,
}

impl<'a> Terrain<'a> {
    /// Each of `lands` covers those before it.
    pub(super) fn new(camera: Camera, lands: &'a [Land], ways: &[Way]) -> Self {
        let step = CELL / camera.scale;
        let first = (camera.area(MARGIN).min / step).floor().as_ivec2();
        let size = ((SHEET + 2.0 * MARGIN) / CELL).as_ivec2();
        let mut terrain = Self {
            camera,
            step,
            first,
            size,
            cells: vec![Cell::default(); size.element_product() as usize],
        };
        for land in lands {
            terrain.make_known(terrain.cell_of(land.centre), HALO * 3 / 2);
            let reach = land.extent.grown(land.extent.size().max_element() * 0.1);
            for at in terrain.cells_in(terrain.cell_of(reach.min), terrain.cell_of(reach.max)) {
                if land.contains(terrain.middle_of(at)) {
                    terrain.cells[(at.y * size.x + at.x) as usize].land = Some(land);
                    if (at + first).rem_euclid(IVec2::splat(4)) == IVec2::ZERO {
                        terrain.make_known(at, HALO);
                    }
                }
            }
        }
        for way in ways {
            for (point, _) in spaced(&way.course, camera, 2.0 * CELL) {
                let at = terrain.cell_of(camera.to_world(point));
                terrain.make_known(at, HALO);
                for near in terrain.cells_in(at - ivec2(2, 1), at + ivec2(2, 3)) {
                    terrain.cells[(near.y * size.x + near.x) as usize].is_road = true;
                }
            }
        }
        terrain
    }

    /// Paints the land, and a haze over what is not known.
    pub(super) fn draw_land(&self, skin: &Skin, picture: &mut Picture) {
        self.draw_wash(picture, |cell, point| {
            let blotch =
                noise(point / self.spacing(40.0)) * 0.6 + noise(point / self.spacing(10.0)) * 0.4;
            match cell.land {
                Some(land) => {
                    let colour = Vec3::from(land.colour.map(f32::from))
                        .lerp(vec3(250.0, 250.0, 190.0), 0.26);
                    colour.extend(205.0 + 35.0 * blotch)
                }
                None if cell.is_known => vec4(176.0, 184.0, 104.0, 135.0 + 45.0 * blotch),
                None => vec4(128.0, 98.0, 60.0, 95.0 + 30.0 * blotch),
            }
        });
        self.scatter(STAMP_ROOM, |cell, foot, room, [luck, kind]| {
            let (stamps, density) =
                cell.land.map_or((MEADOW, 0.1), |land| (land.stamps, land.density));
            if cell.is_known && !cell.is_road && luck < density {
                let side = room * if stamps[0] == &art::MAP_MOUNTAIN_1 { 2.0 } else { 1.35 };
                let area = Rect::new(foot - side * vec2(0.5, 0.9), Vec2::splat(side));
                skin.stamp(stamps[(kind * 2.99) as usize], area, picture);
            }
        });
    }

    /// Hides what is not known of a picture that is already drawn.
    pub(super) fn draw_veil(&self, picture: &mut Picture) {
        self.draw_wash(picture, |cell, _| {
            vec4(196.0, 174.0, 130.0, if cell.is_known { 0.0 } else { 255.0 })
        });
    }

    pub(super) fn draw_clouds(&self, skin: &Skin, picture: &mut Picture) {
        self.scatter(CLOUD_ROOM, |_, middle, room, [luck, kind]| {
            let size = vec2(2.1, 1.3) * room * (0.85 + 0.4 * luck);
            let area = Rect::new(middle - size / 2.0, size);
            let is_known = |point| {
                self.at(self.cell_of(self.camera.to_world(point))).is_some_and(|cell| cell.is_known)
            };
            let core = Rect::new(middle - size / 4.0, size / 2.0);
            if !core.corners().into_iter().chain([middle]).any(is_known) {
                let clouds = [&art::MAP_CLOUD_1, &art::MAP_CLOUD_2, &art::MAP_CLOUD_3];
                skin.stamp(clouds[(kind * 2.99) as usize], area, picture);
            }
        });
    }

    /// Covers the sheet with soft colour. `colour_of` is given a cell and its place in the world.
    fn draw_wash(&self, picture: &mut Picture, colour_of: impl Fn(Cell, Vec2) -> Vec4) {
        let wash = RgbaImage::from_fn(self.size.x as u32, self.size.y as u32, |x, y| {
            let at = ivec2(x as i32, y as i32);
            Rgba(
                colour_of(self.at(at).unwrap_or_default(), self.middle_of(at))
                    .as_u8vec4()
                    .to_array(),
            )
        });
        if let Some(texture) = texture_of(imageops::fast_blur(&wash, 1.4)) {
            let corner = self.camera.to_sheet(self.first.as_vec2() * self.step);
            picture.stamp(
                Fill::Sprite(texture),
                Rect::new(corner, self.size.as_vec2() * CELL),
                Color::WHITE,
            );
        }
    }

    /// Calls `draw` at uneven places from north to south. It is given the cell, the place on the sheet, the room
    /// between places, and two numbers from 0 to 1 that stay the same for that place.
    fn scatter(&self, least_room: f32, mut draw: impl FnMut(Cell, Vec2, f32, [f32; 2])) {
        let spacing = self.spacing(least_room);
        let area = self.camera.area(MARGIN);
        let [first, last] =
            [area.min, area.max].map(|corner| (corner / spacing).floor().as_ivec2());
        for at in
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y).as_vec2()))
        {
            let [across, down, luck, kind] =
                [0.0, 101.0, 211.0, 307.0].map(|salt| noise(at + salt) / 2.0 + 0.5);
            let point =
                (at + vec2(across * 0.7 + at.y.rem_euclid(2.0) / 2.0, down * 0.7)) * spacing;
            if let Some(cell) = self.at(self.cell_of(point)) {
                draw(cell, self.camera.to_sheet(point), spacing * self.camera.scale, [luck, kind]);
            }
        }
    }

    /// A length in the world of at least `on_sheet` pixels. It changes in steps, so that a slight zoom moves nothing.
    fn spacing(&self, on_sheet: f32) -> f32 {
        const RATIO: f32 = 1.5;
        RATIO.powf((on_sheet / self.camera.scale).log(RATIO).ceil())
    }

    fn make_known(&mut self, middle: IVec2, radius: i32) {
        let radius = radius + (noise(self.middle_of(middle) / self.spacing(40.0)) * 3.0) as i32;
        let reach = IVec2::splat(radius);
        for at in self.cells_in(middle.saturating_sub(reach), middle.saturating_add(reach)) {
            if at.distance_squared(middle) <= radius * radius {
                self.cells[(at.y * self.size.x + at.x) as usize].is_known = true;
            }
        }
    }

    fn cell_of(&self, point: Vec2) -> IVec2 {
        (point / self.step).floor().as_ivec2().saturating_sub(self.first)
    }

    fn middle_of(&self, at: IVec2) -> Vec2 {
        (at.as_vec2() + self.first.as_vec2() + 0.5) * self.step
    }

    fn at(&self, at: IVec2) -> Option<Cell<'a>> {
        let is_inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        if is_inside { Some(self.cells[(at.y * self.size.x + at.x) as usize]) } else { None }
    }

    /// The cells from `first` to `last`, without those that are off the sheet.
    fn cells_in(&self, first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> + use<> {
        let (first, last) = (first.max(IVec2::ZERO), last.min(self.size - 1));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
    }
}
