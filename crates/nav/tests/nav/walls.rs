//! Grids built from obstacles, judged against the obstacles themselves.

use crate::maps::{FIELD, legs, wall};
use proptest::prelude::*;
use rushlight_nav::{Affine2, Grid, GridError, GridSpec, Shape, Vec2};

fn grid(obstacles: &[Shape]) -> Grid {
    Grid::new(&GridSpec::new(FIELD), obstacles).expect("a usable spec")
}

/// The least room that the body's centre has anywhere on the way.
fn tightest(obstacles: &[Shape], start: Vec2, points: &[Vec2]) -> f32 {
    legs(start, points)
        .flat_map(|(from, to)| (0..=60).map(move |i| from.lerp(to, i as f32 / 60.0)))
        .flat_map(|point| obstacles.iter().map(move |shape| shape.distance_to(point)))
        .fold(f32::INFINITY, f32::min)
}

#[test]
fn a_clear_line_is_one_leg() {
    let path = grid(&[]).find_path(Vec2::new(20.0, 20.0), Vec2::new(500.0, 333.0));
    assert_eq!((path.points, path.reached), (vec![Vec2::new(500.0, 333.0)], true));
}

#[test]
fn a_gap_exactly_one_body_wide_can_be_passed() {
    let walls = [wall(300.0, 0.0, 40.0, 160.0), wall(300.0, 176.0, 40.0, 304.0)];
    assert!(grid(&walls).find_path(Vec2::new(50.0, 50.0), Vec2::new(600.0, 400.0)).reached);
}

#[test]
fn a_wall_of_no_thickness_between_two_rows_of_centres_still_blocks() {
    let fence = Shape::capsule(Vec2::new(320.0, 0.0), Vec2::new(320.0, 480.0), 0.0);
    let path = grid(&[fence]).find_path(Vec2::new(50.0, 50.0), Vec2::new(600.0, 50.0));
    assert!(!path.reached);
    assert!(path.points.iter().all(|point| point.x < 320.0));
}

#[test]
fn a_start_inside_a_wall_walks_out() {
    let grid = grid(&[wall(100.0, 100.0, 200.0, 200.0)]);
    let path = grid.find_path(Vec2::new(110.0, 200.0), Vec2::new(20.0, 20.0));
    assert!(path.reached);
    assert!(path.points[0].x <= 92.0);
}

#[test]
fn unusable_numbers_are_refused() {
    let refusal = |change: fn(&mut GridSpec)| {
        let mut spec = GridSpec::new(FIELD);
        change(&mut spec);
        Grid::new(&spec, &[]).unwrap_err()
    };
    assert_eq!(refusal(|spec| spec.cell_size = 0.0), GridError::CellSize(0.0));
    assert_eq!(refusal(|spec| spec.radius = -1.0), GridError::Radius(-1.0));
    assert_eq!(refusal(|spec| spec.cell_size = 0.125), GridError::TooLarge(5120.0, 3840.0));
    assert!(matches!(refusal(|spec| spec.area.max.x = f32::NAN), GridError::Size(..)));
}

fn point() -> impl Strategy<Value = Vec2> {
    (0.0..640f32, 0.0..480f32).prop_map(Vec2::from)
}

fn obstacle() -> impl Strategy<Value = Shape> {
    let shape = prop_oneof![
        (0.0..120f32, 0.0..60f32).prop_map(|(width, height)| wall(0.0, 0.0, width, height)),
        (0.0..40f32).prop_map(|radius| Shape::circle(Vec2::ZERO, radius)),
        (0.0..200f32).prop_map(|length| Shape::capsule(Vec2::ZERO, Vec2::X * length, 0.0)),
    ];
    (shape, 0.0..6.3f32, 0.5..2f32, point()).prop_map(|(shape, angle, stretch, at)| {
        shape.transformed(Affine2::from_scale_angle_translation(Vec2::new(stretch, 1.0), angle, at))
    })
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn the_whole_body_stays_clear(
        obstacles in prop::collection::vec(obstacle(), 1..20),
        from in point(),
        to in point(),
    ) {
        let grid = grid(&obstacles);
        let start = grid.nearest_open(from).unwrap();
        let path = grid.find_path(start, to);
        prop_assert!(tightest(&obstacles, start, &path.points) > 7.9);
        let mut at = start;
        for point in path.points {
            prop_assert!(grid.line_clear(at, point), "{at} to {point}");
            at = point;
        }
    }
}
