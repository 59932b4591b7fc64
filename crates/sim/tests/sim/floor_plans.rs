//! Scenes as rooms and doorways.

use crate::story::Story;
use rushlight_content::RegionId;
use rushlight_nav::{GridSpec, Rect, Shape, Vec2};
use rushlight_sim::{
    Barrier, CreatureSpawn, FloorPlan, Layout, Obstacle, PresenceGroup, Room, SceneNode,
    SceneObject, SceneObjectKind,
};
use std::{collections::BTreeMap, sync::Arc};

/// It is entered at its west end, and has a chest, which is object 0, at its east end.
fn corridor() -> Layout {
    let chest = SceneObject {
        kind: SceneObjectKind::Chest,
        footprint: Rect::new(Vec2::new(1900.0, 140.0), Vec2::splat(20.0)),
        ..SceneObject::default()
    };
    Layout {
        bounds: Rect::new(Vec2::ZERO, Vec2::new(2000.0, 300.0)),
        entrance: Some(Vec2::new(100.0, 150.0)),
        objects: vec![chest],
        ..Layout::default()
    }
}

/// A strip from one side of the corridor to the other.
fn across(x: f32, width: f32) -> Rect {
    Rect::new(Vec2::new(x, 0.0), Vec2::new(width, 300.0))
}

fn solid(area: Rect) -> Vec<Obstacle> {
    vec![Obstacle::new(Shape::rect(area), true)]
}

fn door(x: f32) -> SceneObject {
    let footprint = across(x, 20.0);
    SceneObject { footprint, while_shut: solid(footprint), ..SceneObject::default() }
}

fn area(kind: SceneObjectKind, footprint: Rect) -> SceneObject {
    SceneObject { kind, footprint, area: vec![Shape::rect(footprint)], ..SceneObject::default() }
}

fn corridor_with(objects: impl IntoIterator<Item = SceneObject>) -> Layout {
    let mut layout = corridor();
    layout.objects.extend(objects);
    layout
}

fn plan_of(layout: Layout, menaces: &[usize]) -> FloorPlan {
    let campaign = Arc::new(Story::new().world.campaign().clone());
    let green: RegionId = "green".into();
    let layouts = Arc::new(BTreeMap::from([(green.clone(), layout)]));
    FloorPlan::new(campaign, layouts, &green, menaces).expect("a plan")
}

/// Each doorway that leads to a later room, with its needs.
fn ways(plan: &FloorPlan) -> Vec<(Room, Room, Vec<Barrier>)> {
    let onward = plan.doorways.iter().filter(|way| way.from < way.to);
    onward.map(|way| (way.from, way.to, way.needs.clone())).collect()
}

#[test]
fn plain_ground_is_one_room_from_which_everything_is_reached() {
    let plan = plan_of(corridor(), &[]);
    assert_eq!((plan.rooms.len(), plan.doorways.len()), (1, 0));
    assert_eq!(plan.objects, [[0]]);
    assert_eq!(plan.people[0].rooms, [0]);
}

#[test]
fn a_door_parts_two_rooms_and_is_used_from_both() {
    let mut layout = corridor_with([door(600.0)]);
    layout.markers.insert("well".to_owned(), Vec2::new(1000.0, 150.0));
    let plan = plan_of(layout, &[]);
    assert_eq!(ways(&plan), [(0, 1, vec![Barrier::WhileShut(1)])]);
    assert_eq!(plan.objects, [vec![1], vec![0, 1]]);
    assert!((640.0..760.0).contains(&plan.doorways[0].beyond.x));
    assert!((460.0..580.0).contains(&plan.doorways[1].beyond.x));
    assert_eq!([plan.rooms_at_marker("well"), plan.rooms_at_marker("missing")], [[1], [0]]);
    assert_eq!(plan.rooms_of_sent(&"ann".into(), &"green".into(), Some("well")), [1]);
}

#[test]
fn two_doors_in_a_row_are_one_doorway_unless_there_is_room_between_them() {
    let [first, second] = [1, 2].map(Barrier::WhileShut);
    let together = plan_of(corridor_with([door(600.0), door(620.0)]), &[]);
    assert_eq!(ways(&together), [(0, 1, vec![first, second])]);
    let apart = plan_of(corridor_with([door(600.0), door(900.0)]), &[]);
    assert_eq!(ways(&apart), [(0, 1, vec![first]), (1, 2, vec![second])]);
}

#[test]
fn a_trigger_across_a_corridor_bars_it_however_thin_it_is() {
    let plan = plan_of(corridor_with([area(SceneObjectKind::Trigger, across(600.0, 1.0))]), &[]);
    assert_eq!(ways(&plan), [(0, 1, vec![]), (1, 2, vec![])]);
    assert_eq!(plan.rooms[1].areas, [1]);
    assert_eq!(plan.objects, [vec![2], vec![]]);
}

#[test]
fn a_trigger_that_can_be_walked_round_is_a_room_to_one_side() {
    let mat = Rect::new(Vec2::new(600.0, 100.0), Vec2::splat(100.0));
    let plan = plan_of(corridor_with([area(SceneObjectKind::Trigger, mat)]), &[]);
    assert_eq!(ways(&plan), [(0, 1, vec![])]);
    assert_eq!(plan.objects[0], [0]);
    assert!(mat.contains(plan.rooms[1].place) && mat.contains(plan.doorways[0].beyond));
}

#[test]
fn a_trap_is_disarmed_from_either_side_and_one_in_a_doorway_is_crossed() {
    let open = plan_of(corridor_with([area(SceneObjectKind::Trap, across(600.0, 60.0))]), &[]);
    assert_eq!(open.objects[1], [0, 2]);
    let trap = area(SceneObjectKind::Trap, across(605.0, 10.0));
    let under_door = plan_of(corridor_with([trap, door(600.0)]), &[]);
    assert_eq!((under_door.rooms.len(), &under_door.doorways[0].crosses), (2, &vec![1]));
}

#[test]
fn a_presence_group_is_a_barrier() {
    let mut layout = corridor();
    let obstacles = solid(across(600.0, 200.0));
    layout.groups.push(PresenceGroup { obstacles, ..PresenceGroup::default() });
    let plan = plan_of(layout, &[]);
    assert_eq!(ways(&plan), [(0, 1, vec![Barrier::Group(0)])]);
    assert_eq!(plan.objects[0], [1]);
}

#[test]
fn the_ground_that_a_menace_sees_is_a_room() {
    let mut layout = corridor();
    let position = Vec2::new(1000.0, 150.0);
    layout.creature_spawns.push(CreatureSpawn { position, ..CreatureSpawn::default() });
    let plan = plan_of(layout, &[0]);
    assert_eq!(ways(&plan), [(0, 1, vec![]), (1, 2, vec![])]);
    assert_eq!(plan.rooms[1].menaces, [0]);
    assert_eq!(plan.creatures, [[1]]);
}

#[test]
fn grids_that_touch_are_one_room_unless_a_door_is_between_them() {
    let grids = [across(0.0, 608.0), across(608.0, 1392.0)];
    let grids = Vec::from(grids.map(|area| (SceneNode::default(), GridSpec::new(area))));
    let open = plan_of(Layout { nav_regions: grids.clone(), ..corridor() }, &[]);
    assert_eq!(open.rooms.len(), 1);
    let shut = plan_of(Layout { nav_regions: grids, ..corridor_with([door(600.0)]) }, &[]);
    assert_eq!(ways(&shut), [(0, 1, vec![Barrier::WhileShut(1)])]);
}
