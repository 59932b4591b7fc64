//! Drawing rooms, scattering props, and finding whom no node places.

use crate::Folder;
use glam::{IVec2, Vec2, ivec2, vec2};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rushlight_authoring::{
    blockout::Blockout,
    rooms::{CELL, Doorway, RoomGrid, Stroke, Tile, TooLarge, Trim, WallStyle},
    scatter::Scatter,
    unplaced,
};
use rushlight_content::RegionKind;
use rushlight_nav::{Rect, Shape};
use rushlight_sim::{Layout, NpcSpawn, Obstacle};
use std::{path::Path, sync::Arc};

fn drawn(strokes: &[(Stroke, [i32; 4])]) -> RoomGrid {
    let mut grid = RoomGrid::default();
    for &(stroke, [a, b, c, d]) in strokes {
        stroke.draw(&mut grid, ivec2(a, b), ivec2(c, d)).expect("room enough");
    }
    grid
}

fn middle(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * CELL
}

#[test]
fn walls_grow_round_rooms_and_a_corridor_cuts_through_them() {
    let grid = drawn(&[
        (Stroke::Room(0), [2, 3, 0, 0]),
        (Stroke::Room(1), [6, 0, 7, 3]),
        (Stroke::Corridor(0), [2, 1, 6, 1]),
        (Stroke::Trim(Trim::Torch), [0, -1, 1, 0]),
    ]);
    assert_eq!(grid.corner, ivec2(-1, -1));
    let expected =
        ["#TT## ####", "#...###11#", "#......11#", "#......11#", "#...###11#", "##### ####"];
    assert_eq!(grid.rows, expected);
}

#[test]
fn erasing_closes_a_room_up_or_opens_a_wall() {
    let room = (Stroke::Room(0), [0, 0, 4, 2]);
    assert_eq!(
        drawn(&[room, (Stroke::Erase, [3, 0, 4, 2])]),
        drawn(&[(Stroke::Room(0), [0, 0, 2, 2])])
    );
    assert_eq!(
        drawn(&[room, (Stroke::Wall, [2, 0, 2, 2]), (Stroke::Erase, [2, 0, 2, 2])]),
        drawn(&[room])
    );
    assert_eq!(drawn(&[room, (Stroke::Erase, [-9, -9, 9, 9])]), RoomGrid::default());
    assert_eq!(drawn(&[room, (Stroke::Erase, [-1, 1, -1, 1])]).rows[2], " .....#");
}

#[test]
fn a_door_goes_in_a_straight_wall_that_runs_either_way() {
    let mut grid = drawn(&[(Stroke::Room(0), [0, 0, 3, 3])]);
    let north = Doorway::at(&grid, middle(ivec2(1, -1)) + Vec2::X).unwrap();
    assert_eq!((north.is_side_on(), north.foot()), (false, vec2(128.0, 0.0)));
    let east = Doorway::at(&grid, middle(ivec2(4, 0))).unwrap();
    assert_eq!((east.is_side_on(), east.foot()), (true, vec2(288.0, 128.0)));
    east.cut(&mut grid).unwrap();
    assert_eq!(grid.rows[1..4], ["#.....", "#.....", "#....#"]);
    assert_eq!(Doorway::at(&grid, middle(ivec2(4, 0))).map(Doorway::foot), Some(east.foot()));
    for cell in [ivec2(-1, -1), ivec2(1, 1), ivec2(9, 9)] {
        assert_eq!(Doorway::at(&grid, middle(cell)), None, "{cell}");
    }
}

#[test]
fn whatever_is_drawn_the_areas_cover_just_the_walls_and_no_floor_leaks() {
    for seed in 0..200 {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let strokes = Vec::from_iter((0..6).map(|_| {
            let stroke =
                [Stroke::Room(0), Stroke::Corridor(1), Stroke::Wall][dice.random_range(0..3)];
            (stroke, [(); 4].map(|()| dice.random_range(-8..8)))
        }));
        let grid = drawn(&strokes);
        assert_eq!(grid.brinks(), [], "seed {seed}");
        let walls = grid.areas(Tile::is_wall);
        for cell in (0..400).map(|index| ivec2(index % 20, index / 20) - 10) {
            let covers = walls.iter().filter(|area| area.contains(middle(cell))).count();
            assert_eq!(covers, usize::from(grid.get(cell).is_wall()), "seed {seed}, {cell}");
        }
    }
}

#[test]
fn a_stroke_past_the_largest_map_changes_nothing() {
    let mut grid = drawn(&[(Stroke::Room(0), [0, 0, 1, 1])]);
    let before = grid.clone();
    for (from, to) in [(IVec2::MIN, IVec2::MAX), (ivec2(300, 0), ivec2(301, 0))] {
        assert_eq!(Stroke::Room(0).draw(&mut grid, from, to), Err(TooLarge));
    }
    assert_eq!(grid, before);
}

#[test]
fn every_block_has_its_picture_and_every_indoor_region_begins_as_a_room() {
    let demo = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (_, name) in WallStyle::ALL.iter().flat_map(|style| style.blocks()) {
        assert!(demo.join(format!("assets/sprites/props/{name}.png")).is_file(), "{name}");
    }
    use RegionKind::{Biome, Building, Dungeon, Room, Zone};
    for kind in [Biome, Building, Dungeon, Room, Zone] {
        let Blockout { rooms, patches, entrance, .. } = Blockout::of_kind(kind);
        assert_eq!((rooms.len(), patches.len()), if kind.is_indoors() { (1, 0) } else { (0, 1) });
        assert!(rooms.iter().all(|set| set.grid.get(RoomGrid::cell_at(entrance)).is_floor()));
    }
}

#[test]
fn a_brush_keeps_its_spacing_and_stays_off_walls() {
    let wall = Shape::rect(Rect::new(vec2(500.0, 0.0), vec2(60.0, 1440.0)));
    let layout = Layout { obstacles: vec![Obstacle::new(wall.clone(), true)], ..Layout::default() };
    let mut brush = Scatter::new(150.0, 70.0, vec![vec2(400.0, 400.0)]);
    let props = Vec::from_iter((0..20).flat_map(|_| brush.dab(vec2(480.0, 400.0), 2, &layout)));
    assert!(props.len() >= 4 && props.iter().any(|prop| prop.kind == 1), "{props:?}");
    for (index, prop) in props.iter().enumerate() {
        let others = props[..index].iter().map(|other| other.foot).chain([vec2(400.0, 400.0)]);
        assert!(others.into_iter().all(|other| other.distance(prop.foot) >= 70.0));
        assert!(
            wall.distance_to(prop.foot) > 0.0 && prop.foot.distance(vec2(480.0, 400.0)) < 151.0
        );
    }
}

#[test]
fn those_whom_no_node_places_are_found_whenever_they_come() {
    let folder = Folder::with(&[
        ("data/world.ron", r#"World(regions: [(id: "green", name: "G"), (id: "far", name: "F")])"#),
        ("data/npcs/ann.ron", r#"Npc(name: "Ann", region: "green")"#),
        ("data/npcs/bob.ron", r#"Npc(name: "Bob", region: "green")"#),
        (
            "data/npcs/cy.ron",
            r#"Npc(name: "Cy", region: "far", schedule: [(hour: 6), (hour: 20, region: "green")])"#,
        ),
    ]);
    let npc_spawns =
        vec![NpcSpawn { npc: "bob".into(), position: Vec2::splat(300.0), ..NpcSpawn::default() }];
    let layout = Layout { npc_spawns, entrance: Some(Vec2::splat(700.0)), ..Layout::default() };
    let found = unplaced::find(&Arc::new(folder.campaign()), &"green".into(), &layout);
    assert_eq!(Vec::from_iter(found.iter().map(|(id, _)| id.to_string())), ["ann", "cy"]);
}
