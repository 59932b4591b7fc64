//! Whole maps: regions, sizes of body, terrain, doors and nav points.

use crate::maps::{field, legs, map, wall};
use rushlight_nav::{GridSpec, NavMap, Rect, Shape, Vec2, Walkable, Zone};

const WEST: Vec2 = Vec2::new(100.0, 100.0);
const EAST: Vec2 = Vec2::new(540.0, 100.0);

/// A wall down the middle, with a narrow gap at y = 100 and a wide one at y = 400.
fn two_gaps() -> [Shape; 3] {
    [wall(300.0, 0.0, 40.0, 88.0), wall(300.0, 120.0, 40.0, 220.0), wall(300.0, 460.0, 40.0, 20.0)]
}

fn southmost(map: &mut NavMap, radius: f32) -> f32 {
    let path = map.find_path(WEST, EAST, radius);
    assert!(path.reached);
    path.points.iter().map(|point| point.y).fold(0.0, f32::max)
}

#[test]
fn a_wide_body_gets_a_grid_of_its_own() {
    let mut map = map(field(&two_gaps()));
    assert!(southmost(&mut map, 0.0) < 120.0);
    assert!(southmost(&mut map, 30.0) >= 370.0);
    assert!(!map.find_path(WEST, EAST, 70.0).reached);
}

#[test]
fn a_shut_door_stays_shut_through_a_rebuild() {
    let mut map = map(field(&two_gaps()));
    let door = Vec2::new(320.0, 104.0);
    map.set_blocked(door, true);
    let mut changed = field(&two_gaps());
    changed.obstacles.push(wall(20.0, 20.0, 10.0, 10.0));
    map.rebuild(changed.clone()).unwrap();
    assert!(map.is_blocked(Vec2::splat(25.0)) && southmost(&mut map, 0.0) > 340.0);
    map.set_blocked(door, false);
    assert!(southmost(&mut map, 0.0) < 120.0);

    map.set_blocked(door, true);
    changed.regions[0].cell_size = 8.0;
    map.rebuild(changed).unwrap();
    assert!(map.is_blocked(door));
}

#[test]
fn a_walker_takes_the_bridge_and_straightening_keeps_to_it() {
    let mut walkable = field(&[]);
    walkable.zones = vec![
        Zone::new(wall(272.0, 0.0, 96.0, 480.0), 6.0),
        Zone::new(wall(272.0, 224.0, 96.0, 32.0), 1.0),
    ];
    let mut map = map(walkable.clone());
    let path = map.find_path(WEST, EAST, 0.0);
    assert!(path.reached && path.points.len() <= 3, "{path:?}");
    assert!(
        legs(WEST, &path.points)
            .all(|(a, b)| (0..=100).all(|i| map.cost_at(a.lerp(b, i as f32 / 100.0)) == 1.0))
    );

    walkable.zones[0].cost = 1.2;
    map.rebuild(walkable).unwrap();
    assert_eq!(map.find_path(WEST, EAST, 0.0).points, [EAST]);
}

#[test]
fn a_point_belongs_to_the_first_region_and_paths_cross_between_them() {
    let region = |x, width| GridSpec::new(Rect::new(Vec2::new(x, 0.0), Vec2::new(width, 480.0)));
    for overlap in [0.0, 100.0] {
        let mut walkable = field(&[wall(310.0, 0.0, 20.0, 300.0)]);
        walkable.regions =
            vec![region(0.0, 320.0 + overlap), region(320.0, 320.0), region(1000.0, 100.0)];
        let mut map = map(walkable.clone());
        assert_eq!(
            [319.0, 500.0, 800.0].map(|x| map.region_at(Vec2::new(x, 9.0))),
            [Some(0), Some(1), None]
        );
        let path = map.find_path(WEST, EAST, 0.0);
        assert!(path.reached && path.length(WEST) < 700.0, "{path:?}");
        assert!(
            legs(WEST, &path.points)
                .all(|(a, b)| walkable.obstacles[0].distance_to_line(a, b) > 7.9)
        );
        assert!(!map.find_path(WEST, Vec2::new(1050.0, 50.0), 0.0).reached);
        assert!(map.is_blocked(Vec2::new(800.0, 9.0)));
    }
}

#[test]
fn with_no_grid_paths_go_over_nav_points_or_else_straight() {
    let mut walkable =
        Walkable { obstacles: vec![wall(300.0, 0.0, 40.0, 200.0)], ..Walkable::default() };
    assert_eq!(map(walkable.clone()).find_path(WEST, EAST, 8.0).points, [EAST]);
    let pass = Vec2::new(320.0, 240.0);
    walkable.points = vec![Vec2::new(320.0, 400.0), pass];
    assert_eq!(map(walkable.clone()).find_path(WEST, EAST, 8.0).points, [pass, EAST]);
    assert!(!map(walkable).find_path(WEST, Vec2::new(320.0, 100.0), 8.0).reached);
}
