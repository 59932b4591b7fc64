//! Agents together, and in tight places.

use crate::maps::{field, map, wall};
use proptest::prelude::*;
use rushlight_nav::{
    AgentEvent::{self, Arrived, PathFailed},
    AgentId, AgentSettings, Crowd, NavMap, Shape, Vec2,
};

const SPACING: f32 = 30.0;

struct Scene {
    map: NavMap,
    crowd: Crowd,
    ids: Vec<AgentId>,
    /// The least distance there has been between two agents.
    closest: f32,
}

impl Scene {
    fn new(obstacles: &[Shape], starts: impl IntoIterator<Item = (f32, f32)>) -> Self {
        let mut crowd = Crowd::default();
        let ids =
            starts.into_iter().map(|at| crowd.add(at.into(), AgentSettings::default())).collect();
        Self { map: map(field(obstacles)), crowd, ids, closest: f32::INFINITY }
    }

    fn send(&mut self, agent: usize, target: impl Into<Vec2>) {
        self.crowd.set_target(&mut self.map, self.ids[agent], target.into());
    }

    fn send_together(
        &mut self,
        agents: std::ops::Range<usize>,
        goal: impl Into<Vec2>,
    ) -> Vec<Vec2> {
        let places =
            self.map.formation(&self.positions()[agents.clone()], goal.into(), SPACING, 0.0);
        agents.zip(&places).for_each(|(agent, &place)| self.send(agent, place));
        places
    }

    fn positions(&self) -> Vec<Vec2> {
        self.ids.iter().map(|&id| self.crowd[id].position()).collect()
    }

    /// Runs until nobody has anywhere to go, checking that nobody is ever in a wall.
    #[track_caller]
    fn run(&mut self) -> Vec<AgentEvent> {
        let mut events = Vec::new();
        for _ in 0..60 * 120 {
            events.extend(
                self.crowd.tick(&mut self.map, 1.0 / 60.0).into_iter().map(|(_, event)| event),
            );
            let positions = self.positions();
            for (index, &at) in positions.iter().enumerate() {
                let walls = self.map.walkable().obstacles.iter();
                let room = walls.map(|wall| wall.distance_to(at)).fold(8.0, f32::min);
                assert!(room > 7.9 && !self.map.is_blocked(at), "{at} is {room} from a wall");
                self.closest = positions[..index]
                    .iter()
                    .map(|other| other.distance(at))
                    .fold(self.closest, f32::min);
            }
            if !self.ids.iter().any(|&id| self.crowd[id].is_moving()) {
                return events;
            }
        }
        panic!("stuck at {:?}", self.positions());
    }

    fn rest(&mut self, seconds: u32) {
        (0..seconds * 60).for_each(|_| assert_eq!(self.crowd.tick(&mut self.map, 1.0 / 60.0), []));
    }
}

fn doorway() -> [Shape; 2] {
    [wall(300.0, 0.0, 40.0, 240.0), wall(300.0, 256.0, 40.0, 224.0)]
}

fn column(x: f32, count: usize) -> impl Iterator<Item = (f32, f32)> {
    (0..count).map(move |i| (x, 170.0 + 32.0 * i as f32))
}

#[test]
fn one_arrival_then_stillness_at_any_frame_rate() {
    for rate in [10, 24, 60, 144, 240] {
        let mut scene = Scene::new(&doorway(), [(50.0, 50.0)]);
        let fast = AgentSettings { speed: 2000.0, ..AgentSettings::default() };
        scene.crowd.configure(scene.ids[0], fast);
        scene.send(0, (600.0, 400.0));
        let mut tick =
            || (scene.crowd.tick(&mut scene.map, 1.0 / rate as f32), scene.positions()[0]);
        let ticks: Vec<_> =
            (0..rate * 2).map(|_| tick()).skip_while(|(events, _)| events.is_empty()).collect();
        assert!(ticks[0].1.distance(Vec2::new(600.0, 400.0)) <= 4.0 && ticks[0].0[0].1 == Arrived);
        assert!(ticks[1..].iter().all(|(events, at)| events.is_empty() && *at == ticks[0].1));
    }
}

#[test]
fn six_pass_a_doorway_one_body_wide() {
    let mut scene = Scene::new(&doorway(), column(200.0, 6));
    scene.send_together(0..6, (520.0, 250.0));
    assert_eq!(scene.run(), [Arrived; 6]);
    assert!(scene.closest > 16.0, "{}", scene.closest);
}

#[test]
fn three_pass_each_way_at_once() {
    let mut scene = Scene::new(&doorway(), column(200.0, 3).chain(column(440.0, 3)));
    scene.send_together(0..3, (520.0, 250.0));
    scene.send_together(3..6, (120.0, 250.0));
    assert_eq!(scene.run(), [Arrived; 6]);
    assert!(scene.closest > 16.0, "{}", scene.closest);
}

#[test]
fn a_companion_in_a_corridor_steps_aside_and_nobody_goes_the_long_way() {
    let corridor = [wall(200.0, 40.0, 240.0, 200.0), wall(200.0, 256.0, 240.0, 224.0)];
    let mut scene = Scene::new(&corridor, [(150.0, 248.0), (320.0, 248.0)]);
    scene.send(0, (560.0, 248.0));
    assert_eq!(scene.crowd[scene.ids[0]].route().count(), 1);
    assert_eq!(scene.run(), [Arrived]);
    assert!(scene.closest > 20.0, "{}", scene.closest);
}

#[test]
fn six_sent_into_a_small_room_stay_on_its_side_of_the_wall() {
    // The door is in the west wall, and open ground lies just behind the thin east one.
    let room = [
        wall(300.0, 208.0, 60.0, 8.0),
        wall(300.0, 280.0, 60.0, 8.0),
        wall(352.0, 0.0, 4.0, 420.0),
        wall(296.0, 208.0, 8.0, 32.0),
        wall(296.0, 256.0, 8.0, 32.0),
    ];
    let mut scene = Scene::new(&room, column(100.0, 6));
    let places = scene.send_together(0..6, (340.0, 248.0));
    let (inside, outside): (Vec<Vec2>, Vec<Vec2>) =
        places.iter().partition(|place| place.x > 304.0);
    assert!(
        inside.len() >= 2
            && inside.iter().all(|place| place.x < 352.0 && (216.0..280.0).contains(&place.y)),
        "{places:?}"
    );
    assert!(
        !outside.is_empty()
            && outside.iter().all(|place| place.distance(Vec2::new(300.0, 248.0)) < 70.0),
        "{places:?}"
    );
    assert_eq!(scene.run(), [Arrived; 6]);
}

#[test]
fn a_walker_goes_round_someone_in_the_open_without_moving_them() {
    let mut scene = Scene::new(&[], [(100.0, 200.0), (300.0, 200.0)]);
    scene.send(0, (500.0, 200.0));
    assert_eq!(scene.run(), [Arrived]);
    assert!(scene.closest > 23.9);
    assert_eq!(scene.positions()[1], Vec2::new(300.0, 200.0));
}

#[test]
fn with_no_avoid_radius_an_agent_walks_through_others() {
    let mut scene = Scene::new(&[], [(100.0, 200.0), (300.0, 200.0)]);
    let ghost = AgentSettings { avoid_radius: 0.0, ..AgentSettings::default() };
    scene.crowd.configure(scene.ids[0], ghost);
    scene.send(0, (500.0, 200.0));
    scene.run();
    assert!(scene.closest < 2.0);
}

#[test]
fn an_unreachable_or_outside_end_fails_once_and_never_arrives() {
    let mut scene = Scene::new(&[wall(300.0, 0.0, 40.0, 480.0)], [(100.0, 100.0)]);
    for target in [(500.0, 100.0), (100.0, -50.0)] {
        scene.send(0, target);
        assert_eq!(scene.run(), [PathFailed]);
    }
    scene.crowd.place(scene.ids[0], Vec2::splat(-50.0));
    scene.send(0, (100.0, 100.0));
    assert_eq!(scene.crowd.tick(&mut scene.map, 0.1), [(scene.ids[0], PathFailed)]);
}

#[test]
fn a_walker_replans_when_its_way_closes() {
    let walls = [wall(300.0, 0.0, 40.0, 240.0), wall(300.0, 256.0, 40.0, 160.0)];
    let mut scene = Scene::new(&walls, [(100.0, 248.0)]);
    scene.send(0, (500.0, 248.0));
    scene.rest(1);
    scene.map.set_blocked(Vec2::new(320.0, 248.0), true);
    scene.rest(1);
    assert!(scene.crowd[scene.ids[0]].route().any(|corner| corner.y > 416.0));
    assert_eq!(scene.run(), [Arrived]);
}

#[test]
fn queued_targets_are_visited_in_turn() {
    let mut scene = Scene::new(&[], [(100.0, 100.0)]);
    scene.send(0, (300.0, 100.0));
    scene.crowd.queue_target(&mut scene.map, scene.ids[0], Vec2::new(100.0, 110.0));
    scene.rest(2);
    assert!(scene.positions()[0].x > 280.0);
    assert_eq!(scene.run(), [Arrived]);
}

#[test]
fn without_auto_move_an_agent_only_reports_a_velocity() {
    let mut scene = Scene::new(&doorway(), [(100.0, 100.0)]);
    let id = scene.ids[0];
    let manual = AgentSettings { auto_move: false, ..AgentSettings::default() };
    scene.crowd.configure(id, manual);
    scene.send(0, (500.0, 100.0));
    scene.rest(1);
    assert_eq!(scene.positions()[0], Vec2::splat(100.0));
    assert!((scene.crowd[id].velocity().length() - 100.0).abs() < 0.1);
    let arrives = (0..1000).any(|_| {
        scene.crowd.place(id, scene.crowd[id].position() + scene.crowd[id].velocity() / 60.0);
        scene.crowd.tick(&mut scene.map, 1.0 / 60.0) == [(id, Arrived)]
    });
    assert!(arrives);
}

fn point() -> impl Strategy<Value = Vec2> {
    (0.0..640f32, 0.0..480f32).prop_map(Vec2::from)
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn everyone_arrives_on_a_thousand_party_trips(
        walls in prop::collection::vec((point(), 0.0..150f32, any::<bool>()), 5..40),
        start in point(),
        goals in prop::collection::vec(point(), 5),
    ) {
        let wall = |&(at, length, is_level): &(Vec2, f32, bool)| if is_level { wall(at.x, at.y, length, 10.0) } else { wall(at.x, at.y, 10.0, length) };
        let mut scene = Scene::new(&Vec::from_iter(walls.iter().map(wall)), []);
        let start = scene.map.nearest_open(start, 0.0).unwrap();
        let places = scene.map.formation(&[start; 6], start, SPACING, 0.0);
        scene.ids = places.into_iter().map(|at| scene.crowd.add(at, AgentSettings::default())).collect();
        for goal in goals {
            let reachable = scene.map.find_path(start, goal, 0.0).points.pop().unwrap_or(start);
            scene.send_together(0..6, reachable);
            prop_assert_eq!(scene.run(), [Arrived; 6]);
        }
        scene.rest(6);
        let settled = scene.positions();
        scene.rest(1);
        prop_assert_eq!(scene.positions(), settled);
    }
}
