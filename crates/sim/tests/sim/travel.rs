//! Regions, connections, locks and modes.

use crate::story::{Story, green};
use glam::Vec3;
use rushlight_content::RegionId;
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{ActorId, Command, Event, Locks, Passage, Race, Refusal, SceneNode};
use std::any::Any;

/// `far` is 300 east of `green`, and joined to it by `way`.
pub(crate) fn joined(far: &str, way: &str) -> Story {
    let mut story = Story::new();
    story.edit("items.ron", r#"{"key": (name: "key"), "mint": (name: "mint")}"#);
    story.edit("creatures.ron", r#"{"rat": (name: "Rat")}"#);
    story.edit("quests/q.ron", r#"Quest(title: "Q", stages: {"done": (text: "", ends: true)})"#);
    let regions = format!(
        r#"[(id: "green", name: "G"), (id: "far", name: "F", centre: (300, 0, 0), {far})]"#
    );
    story.edit(
        "world.ron",
        &format!(r#"World(regions: {regions}, connections: [(from: "green", to: "far", {way})])"#),
    );
    story
}

pub(crate) fn cross(story: &mut Story) -> Vec<Event> {
    let mut events =
        story.world.apply(Command::Travel { connection: "green-far".into() }).unwrap_or_default();
    while story.world.scene().route(&ActorId::Hero).next().is_some() {
        events.extend(story.world.tick());
    }
    events.extend(story.world.tick());
    events
}

fn passage(story: &Story) -> Passage {
    story.world.graph().passage(
        story.world.campaign().connections().next().expect("a connection"),
        &"green".into(),
    )
}

fn fast_travel(story: &mut Story, region: &str) -> Result<(), String> {
    story
        .world
        .apply(Command::FastTravel { region: region.into() })
        .map(drop)
        .map_err(|refusal| refusal.to_string())
}

#[test]
fn an_exit_faces_the_other_region_and_arriving_does_not_bounce_the_party_back() {
    let mut story = joined("", "");
    let exit = |story: &Story| story.world.scene().exits().next().unwrap().0.position;
    assert!(exit(&story).x > 2400.0);
    let events = cross(&mut story);
    let far = RegionId::from("far");
    let wanted = [
        Event::RegionDiscovered(far.clone()),
        Event::RegionChanged(far.clone()),
        Event::Travelled(far.clone()),
    ];
    assert!(events.ends_with(&wanted), "{events:?}");
    story.wait(2.0);
    assert!(
        exit(&story).x < 150.0
            && story.world.hero().position.x < 300.0
            && story.world.offer().is_none()
    );
    assert!((story.world.story().hour() - 11.2).abs() < 0.1);
    cross(&mut story);
    assert_eq!(
        (story.world.story().visits(&"green".into()), story.world.story().visits(&far)),
        (2, 1)
    );
}

#[test]
fn each_lock_says_what_it_needs_and_opens_to_it() {
    for (far, way, needs, cure) in [
        ("", r#"lock: Key("key")"#, "key", "give key"),
        ("", r#"lock: Quest("q")"#, "progress in “Q”", "quest q done"),
        ("", "lock: Level(2)", "level 2", "level 2"),
        ("level: 3", "", "level 3", "level 3"),
        ("", r#"lock: Reputation("guild", 2)"#, "a standing of 2 with Guild", "reputation guild 2"),
        ("", r#"lock: Ability("swim")"#, "Swim", "learn swim"),
        ("", "kind: Gap", "Jump or Fly", "learn fly"),
        ("", "lock: Time(22, 2)", "the time to be from 22:00 to 02:00", "wait-until 1"),
        ("", r#"lock: Custom("moon")"#, "moon", "unlock green-far"),
    ] {
        let mut story = joined(far, way);
        assert_eq!(reason(passage(&story)), format!("It needs {needs}."));
        cross(&mut story);
        assert_eq!(story.world.region().as_str(), "green");
        story.console(cure);
        cross(&mut story);
        assert_eq!(story.world.region().as_str(), "far", "{way}");
    }
}

#[test]
fn a_consumable_key_is_spent_once_and_the_door_stays_open() {
    let mut story = joined("", r#"kind: Door, lock: ConsumableKey("key")"#);
    story.console("give-items key 2");
    assert!(cross(&mut story).contains(&Event::ConnectionUnlocked("green-far".into())));
    cross(&mut story);
    assert_eq!((story.world.region().as_str(), story.world.story().pack()["key"]), ("green", 1));
}

#[test]
fn effects_raise_and_destroy_a_bridge_and_a_one_way_has_no_way_back() {
    let mut story = joined("", "kind: Bridge, one_way: true");
    let mut after = |line| {
        story.console(line);
        passage(&story)
    };
    assert_eq!(reason(after("lock green-far")), "The bridge is raised.");
    assert_eq!(
        [after("unlock green-far"), after("disconnect green-far"), after("connect green-far")],
        [Passage::Open, Passage::Absent, Passage::Open]
    );
    cross(&mut story);
    assert_eq!((story.world.region().as_str(), story.world.scene().exits().count()), ("far", 0));
}

#[test]
fn routes_are_the_shortest_with_or_without_locks_and_the_smallest_region_wins() {
    let mut story = Story::new();
    story.edit(
        "world.ron",
        r#"World(regions: [
            (id: "green", name: "", bounds: Sphere(50)), (id: "hut", name: "", centre: (10, 0, 0), bounds: Box(4, 4, 4)),
            (id: "b", name: "", centre: (300, 0, 400), bounds: Polygon([(0, -9), (9, 9), (-9, 9)], 2)), (id: "c", name: "", centre: (600, 0, 0), bounds: Cylinder(5, 2))],
        connections: [(from: "green", to: "b"), (from: "b", to: "c"), (from: "green", to: "c", lock: Level(9))])"#,
    );
    let graph = story.world.graph();
    let green = "green".into();
    let c = "c".into();
    assert_eq!(
        [Locks::Heeded, Locks::Ignored]
            .map(|locks| graph.route(&green, &c, locks).unwrap().distance),
        [1000.0, 600.0]
    );
    assert_eq!(
        (
            graph.reachable(&green, Locks::Ignored).count(),
            graph.route(&green, &"hut".into(), Locks::Ignored)
        ),
        (3, None)
    );
    let at = |x, y, z| graph.region_at(Vec3::new(x, y, z)).map_or("", |region| region.id.as_str());
    assert_eq!(
        [
            at(11.0, 0.0, 0.0),
            at(11.0, 3.0, 0.0),
            at(300.0, 0.0, 405.0),
            at(308.0, 0.0, 395.0),
            at(600.0, 2.0, 0.0)
        ],
        ["hut", "green", "b", "", ""]
    );
}

#[test]
fn a_dungeon_shortens_sight_and_forbids_fast_travel() {
    let mut story = joined("kind: Dungeon", "");
    assert_eq!(fast_travel(&mut story, "far"), Err("No known way there is open.".to_owned()));
    let sight = |story: &Story| {
        story
            .world
            .scene()
            .fog()
            .best_in(Rect::new(story.world.hero().position + Vec2::Y * 345.0, Vec2::ZERO))[1]
    };
    assert!(sight(&story) > 100);
    cross(&mut story);
    assert_eq!(
        (sight(&story), fast_travel(&mut story, "green")),
        (0, Err("There is no fast travel from a dungeon.".to_owned()))
    );
    cross(&mut story);
    assert_eq!((story.world.modes().count(), fast_travel(&mut story, "far")), (0, Ok(())));
}

pub(crate) fn race(story: &Story) -> Option<&Race> {
    (story.world.ruling_mode()? as &dyn Any).downcast_ref()
}

/// Steers for the place that is furthest from the next rocks.
pub(crate) fn pilot(race: &Race) -> Command {
    let ahead = || race.rocks.iter().filter(|rock| rock.x > race.boat.x - 70.0);
    let row = ahead().map(|rock| rock.x).fold(f32::MAX, f32::min);
    let room = |y: f32| {
        ahead()
            .filter(|rock| rock.x < row + 60.0)
            .map(|rock| (rock.y - y).abs())
            .fold(90.0, f32::min)
            - (y - race.boat.y).abs() * 0.2
    };
    let best = (-20..=20i8)
        .map(|step| f32::from(step) * 10.0)
        .max_by(|&a, &b| room(a).total_cmp(&room(b)));
    Command::Steer { toward: best.unwrap_or_default() / Race::HALF_WIDTH }
}

#[test]
fn drifting_loses_the_race_and_steering_wins_it_and_opens_fast_travel() {
    for far in [
        "difficulty: 1",
        "difficulty: 3, weather: Mist",
        "difficulty: 5, weather: Rain",
        "difficulty: 10, weather: Storm",
    ] {
        let mut story = joined(
            &format!("known: true, {far}"),
            r#"kind: Waterway, mode: "race", lock: FirstTraversal"#,
        );
        cross(&mut story);
        assert_eq!(story.world.apply(Command::MoveTo { x: 0.0, y: 0.0 }), Err(Refusal::Busy));
        assert!(
            story.wait(30.0).contains(&Event::ModeEnded { mode: "race".to_owned(), won: false }),
            "{far}"
        );
        assert!(story.world.offer().is_some() && fast_travel(&mut story, "far").is_err());
        cross(&mut story);
        while let Some(steer) = race(&story).map(pilot) {
            story.apply(steer);
            story.world.tick();
        }
        assert_eq!(
            (story.world.region().clone(), fast_travel(&mut story, "green")),
            ("far".into(), Ok(())),
            "{far}"
        );
    }
}

#[test]
fn a_region_has_its_packs_and_herbs_which_grow_back_the_next_day() {
    let mut story = joined(
        r#"difficulty: 3, spawns: [(creature: "rat", pack: (2, 2))], resources: [(item: "mint")], objectives: {"Pick": Item("mint")}"#,
        "",
    );
    story.console("teleport far");
    assert_eq!(
        story.world.scene().actors().filter(|actor| actor.name.to_string() == "Rat").count(),
        4
    );
    story.apply(Command::PickupItem { item: "mint".to_owned() });
    story.wait(8.0);
    assert!(story.world.story().has_completed(&"far".into(), 0));
    let mut herbs_after = |line| {
        story.console(line);
        story.console("teleport far");
        story.world.scene().clickable_objects().count()
    };
    assert_eq!([herbs_after("wait 1"), herbs_after("wait 24")], [4, 5]);
}

fn rats(story: &Story) -> Vec<ActorId> {
    let rats = story.world.scene().actors().filter(|actor| actor.name.to_string() == "Rat");
    rats.map(|rat| rat.id.clone()).collect()
}

fn herbs(story: &Story) -> Vec<Vec2> {
    story.world.scene().clickable_objects().map(|herb| herb.footprint.min).collect()
}

/// The party is in a region with four rats in packs and five herbs.
fn in_the_wilds() -> Story {
    let mut story = joined(
        r#"difficulty: 3, spawns: [(creature: "rat", pack: (2, 2))], resources: [(item: "mint")]"#,
        "",
    );
    story.edit("creatures.ron", r#"{"rat": (name: "Rat", peaceful: true)}"#);
    story.console("teleport far");
    story
}

#[test]
fn packs_and_herbs_are_renewed_while_the_party_stays_but_not_while_it_talks() {
    let mut story = in_the_wilds();
    let old_packs = rats(&story);
    story.apply(Command::PickupItem { item: "mint".to_owned() });
    story.wait(12.0);
    story.console("spawn rat nowhere");
    let place = story.world.hero().position;

    story.apply(Command::Converse { npc: "ann".into() });
    story.console("wait 24");
    story.wait(0.1);
    assert_eq!(herbs(&story).len(), 4);
    story.apply(Command::EndTalk);
    story.wait(0.1);
    let renewed = (rats(&story), herbs(&story));
    assert_eq!((renewed.0.len(), renewed.1.len()), (5, 5));
    assert!(old_packs.iter().all(|rat| !renewed.0.contains(rat)));
    assert!(story.world.hero().position.distance(place) < 40.0);

    story.load(&story.world.save().without_cache().text());
    assert_eq!((rats(&story), herbs(&story)), renewed);
}

#[test]
fn a_rest_past_midnight_renews_the_scene_at_once() {
    let mut story = in_the_wilds();
    story.console("wait-until 23");
    let before = herbs(&story);
    story.apply(Command::Rest);
    assert_ne!(herbs(&story), before);
}

#[test]
fn a_save_with_another_seed_keeps_todays_packs_and_herbs_and_changes_tomorrows() {
    let mut story = in_the_wilds();
    let today = (rats(&story), herbs(&story));
    let save = story.world.save();
    let mut tomorrows = Vec::new();
    for seed in [7, 8] {
        story.load(&save.clone().with_seed(seed).text());
        story.load(&story.world.save().without_cache().text());
        assert_eq!((rats(&story), herbs(&story)), today);
        story.console("wait 24");
        story.wait(0.1);
        tomorrows.push(herbs(&story));
    }
    assert_ne!(tomorrows[0], tomorrows[1]);
}

#[test]
fn a_zone_is_entered_on_foot_and_night_darkens_only_the_open_air() {
    let mut layout = green();
    layout.regions.push((
        SceneNode::default(),
        "far".into(),
        vec![Shape::rect(Rect::new(Vec2::new(100.0, 500.0), Vec2::splat(200.0)))],
    ));
    let mut story = Story::begin(layout, 1);
    story.edit("world.ron", r#"World(regions: [(id: "green", name: "G"), (id: "far", name: "F", kind: Room, inside: "green")])"#);
    story.console("wait-until 0");
    assert!(story.world.scene().light().x < 0.5);
    story.apply(Command::MoveTo { x: 200.0, y: 600.0 });
    assert!(story.wait(3.0).contains(&Event::RegionDiscovered("far".into())));
    assert_eq!(
        (story.world.scene().region().as_str(), story.world.scene().light()),
        ("green", Vec3::ONE)
    );
}

fn reason(passage: Passage) -> String {
    let Passage::Locked(reason) = passage else { panic!("{passage:?} is not locked") };
    reason.to_string()
}
