//! Lists of effects happen whole or not at all, and quests only go forward.

use crate::{
    story::{Story, green},
    things::{use_it, with_object},
    travel::joined,
};
use rushlight_content::Socket;
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{ActorId, Command, Event, Layout, Obstacle, SceneObjectKind};

const ITEMS: &str =
    r#"{"key": (name: "key"), "mint": (name: "mint"), "crown": (name: "crown", slot: Helm)}"#;

/// Every way in which an effect can be impossible, with what the player is told is lacking.
const IMPOSSIBLE: [(&str, &str); 8] = [
    ("Pay(11)", "11 gold"),
    ("Pay(6), Pay(6)", "12 gold"),
    (r#"Take("key")"#, "key"),
    (r#"Give("key"), TakeItems("key", 3)"#, "key ×2"),
    (r#"Pay(5), Recruit("ann")"#, "room in the party for Ann"),
    (r#"Fight("n1")"#, "1 to have left the party"),
    (r#"Quest("toll", "paid")"#, "99 gold"),
    (r#"SetQuest("toll", "paid")"#, "99 gold"),
];

/// Gives the party ten gold, and fills it.
fn fill_party(story: &mut Story) {
    story.edit(
        "quests/toll.ron",
        r#"Quest(title: "T", stages: {"paid": (text: "", effects: [Pay(99)])})"#,
    );
    for number in 1..=5 {
        story.edit(
            &format!("npcs/n{number}.ron"),
            &format!(r#"Npc(name: "{number}", region: "green")"#),
        );
        story.console(&format!("recruit n{number}"));
    }
    story.console("earn 10");
}

fn talk(story: &mut Story, reply: &str, next: &str) {
    let nodes =
        format!(r#""a": (text: "A", replies: [(text: "Yes", {reply})]), "b": (text: "B", {next})"#);
    story.edit("dialogue/ann.ron", &format!(r#"Dialogue(start: "a", nodes: {{{nodes}}})"#));
    story.apply(Command::Converse { npc: "ann".into() });
}

#[test]
fn a_reply_whose_effects_or_next_node_cannot_happen_is_locked_with_the_reason() {
    let mut story = joined("", "");
    fill_party(&mut story);
    for (effects, lack) in IMPOSSIBLE {
        let effects = format!("effects: [{effects}]");
        for (reply, next) in [(effects.as_str(), ""), (r#"next: "b""#, &effects)] {
            talk(&mut story, reply, next);
            assert_eq!(story.offers(), [&format!("- Yes (Needs {lack})"), "1 (Leave.)"]);
        }
    }
}

#[test]
fn an_object_whose_effects_cannot_happen_stays_shut_and_says_why() {
    for (effects, lack) in IMPOSSIBLE {
        let mut story = with_object(SceneObjectKind::Chest, "");
        fill_party(&mut story);
        story.edit("objects.ron", &format!(r#"{{"it": (effects: [Set("f"), {effects}])}}"#));
        assert!(!use_it(&mut story));
        assert_eq!(story.log().last().unwrap(), &format!("*: It: needs {lack}."));
        assert_eq!((story.world.story().gold(), story.world.story().flags().len()), (10, 0));
    }
}

#[test]
fn an_item_whose_effects_cannot_happen_is_kept() {
    let mut story = Story::new();
    story.edit(
        "items.ron",
        r#"{"pie": (name: "pie", consumable: true, effects: [Set("f"), Pay(1)])}"#,
    );
    story.console("give pie");
    let before = story.world.story().clone();
    let refusal = story.world.apply(Command::UseItem { item: "pie".into() }).unwrap_err();
    assert_eq!((refusal.to_string().as_str(), story.world.story()), ("needs 1 gold", &before));
}

#[test]
fn a_trap_whose_effects_cannot_happen_is_not_set() {
    let mut story = with_object(SceneObjectKind::Trap, "effects: [Pay(1)]");
    story.apply(Command::Place { actor: ActorId::Hero, x: 200.0, y: 480.0 });
    assert!(!story.wait(1.0).contains(&Event::TrapSprung("it".into())));
    story.console("earn 1");
    assert!(story.wait(1.0).contains(&Event::TrapSprung("it".into())));
}

#[test]
fn a_trap_with_a_check_is_rolled_once_for_each_step_on_it() {
    let mut story = with_object(SceneObjectKind::Trap, "");
    story.edit("rules/skills.ron", r#"{"luck": (name: "Luck")}"#);
    story.edit("objects.ron", r#"{"it": (when: Try("luck", 40), effects: [Earn(1)])}"#);
    story.apply(Command::Place { actor: ActorId::Hero, x: 200.0, y: 480.0 });
    let sprung = story.wait(1.0).into_iter().filter(|event| matches!(event, Event::TrapSprung(_)));
    assert_eq!(sprung.count(), 1);
}

#[test]
fn effects_happen_in_order_and_some_take_only_what_there_is() {
    let mut story = joined("", "");
    talk(
        &mut story,
        r#"effects: [Earn(5), Pay(3), PayUpTo(9), Give("key"), TakeUpTo("key", 4)]"#,
        "",
    );
    story.apply(Command::Reply { number: 1 });
    assert_eq!(story.log()[3..6], ["*: Paid 3 gold.", "*: Paid 2 gold.", "*: Gained: key."]);
    assert_eq!((story.world.story().gold(), story.world.story().pack().len()), (0, 0));
}

#[test]
fn a_quest_goes_back_only_when_it_is_set() {
    let mut story = Story::new();
    let stages = r#""begun": (text: "", effects: [Earn(1)]), "clue": (text: "", effects: [Earn(10)]),
        "found": (text: ""), "done": (text: "", ends: true), "lost": (text: "", ends: true, effects: [Earn(100)])"#;
    story.edit("quests/well.ron", &format!(r#"Quest(title: "W", stages: {{{stages}}})"#));
    for (effect, stage, present, gold) in [
        ("Quest", "begun", "begun", 1),
        ("Quest", "found", "found", 1),
        ("Quest", "begun", "found", 1),
        ("Quest", "clue", "found", 11),
        ("Quest", "done", "done", 11),
        ("Quest", "begun", "done", 11),
        ("Quest", "lost", "done", 11),
        ("SetQuest", "begun", "begun", 11),
        ("Quest", "found", "found", 11),
        ("Quest", "lost", "lost", 111),
    ] {
        assert_eq!(story.console(&format!(r#"{effect}("well", "{stage}")"#)), "");
        let story = story.world.story();
        let now = story.quests()[0].1.last().unwrap();
        assert_eq!((now.as_str(), story.gold()), (present, gold), "after {effect} {stage}");
    }
}

#[test]
fn someone_in_another_region_or_far_off_comes_to_fight() {
    for region in ["green", "far"] {
        let mut layout = green();
        layout.npc_spawns[0].position = Vec2::new(2400.0, 1300.0);
        let mut story = Story::begin(layout, 1);
        story.edit(
            "npcs/ann.ron",
            &format!(r#"Npc(name: "Ann", region: "{region}", stats: (hit_points: 1))"#),
        );
        story.console("fight ann");
        story.load(&story.world.save().text());
        story.wait(0.5);
        assert!(story.world.is_fighting(), "{region}");
        story.wait(20.0);
        assert_eq!(story.console("if defeated ann"), "true");
        assert_eq!(story.console("fight ann"), "needs Ann undefeated");
    }
}

#[test]
fn a_guard_from_another_region_goes_back_after_giving_up() {
    let mut story = Story::new();
    story.edit("npcs/ann.ron", r#"Npc(name: "Ann", region: "far", guard: ())"#);
    story.console("fight ann");
    let ann = ActorId::from("ann");
    assert!(story.world.scene().actor(&ann).is_some());
    story.apply(Command::Place { actor: ann.clone(), x: 3000.0, y: 1300.0 });
    story.wait(8.0);
    assert!(!story.world.is_fighting() && story.world.scene().actor(&ann).is_none());
}

#[test]
fn the_next_node_is_said_after_a_teleport_or_the_start_of_a_fight() {
    for effect in [r#"Teleport("far")"#, r#"Fight("ann")"#] {
        let mut story = joined("", "");
        let next = r#"effects: [Earn(3)], replies: [(text: "Oh")]"#;
        talk(&mut story, &format!(r#"effects: [{effect}], next: "b""#), next);
        story.apply(Command::Reply { number: 1 });
        story.load(&story.world.save().text());
        let is_blow = |event: &Event| matches!(event, Event::Swung(_));
        assert!(!story.wait(8.0).iter().any(is_blow));
        assert!(story.log().contains(&"Ann: B".to_owned()));
        assert_eq!((story.offers(), story.world.story().gold()), (vec!["1 Oh".to_owned()], 3));
        story.apply(Command::Reply { number: 1 });
        assert!(story.world.region().as_str() == "far" || story.wait(8.0).iter().any(is_blow));
    }
}

#[test]
fn a_dismissed_companion_gives_back_what_the_player_gave() {
    let mut story = Story::new();
    story.edit("items.ron", ITEMS);
    story.edit(
        "npcs/ann.ron",
        r#"Npc(name: "Ann", region: "green", equipment: (weapon: "assets/bolt.glb"))"#,
    );
    story.console("recruit ann");
    story.console("give crown");
    story.apply(Command::Wear { actor: "ann".into(), item: "crown".into() });
    story.console("dismiss ann");
    assert_eq!(Vec::from_iter(story.world.story().pack()), [(&"crown".into(), &1)]);
    let outfit = &story.npc("ann").unwrap().equipment;
    assert!(outfit[Socket::Helm].is_none() && outfit[Socket::Weapon].is_some());
}

#[test]
fn starting_gear_with_no_record_goes_in_the_pack_and_can_be_worn_again() {
    for (gear, name) in [("old-hat", "old hat"), ("assets/bolt.glb", "bolt")] {
        let mut story = Story::new();
        story.edit("items.ron", ITEMS);
        story.edit("miniatures.ron", r#"Miniatures(keywords: {"hat": "assets/bolt.glb"})"#);
        let hero = format!(r#"(equipment: (helm: "{gear}"))"#);
        story.edit(
            "campaign.ron",
            &format!(r#"Campaign(format: 1, title: "T", start: "green", hero: {hero})"#),
        );
        let before = story.world.hero().equipment.clone();
        story.console("give crown");
        story.apply(Command::Wear { actor: ActorId::Hero, item: "crown".into() });
        assert_eq!(story.world.campaign().item(&gear.into()).unwrap().name, name);
        story.apply(Command::Wear { actor: ActorId::Hero, item: gear.into() });
        assert_eq!(story.world.hero().equipment, before);
    }
}

#[test]
fn creatures_spawn_in_a_small_walled_room() {
    let mut layout = green();
    layout.npc_spawns.clear();
    let room = Rect::new(Vec2::new(100.0, 200.0), Vec2::new(14.0, 11.0) * 16.0);
    layout.obstacles = Shape::outline(&room.corners(), false, 8.0)
        .into_iter()
        .map(|wall| Obstacle::new(wall, true))
        .collect();
    let corners = room.corners();
    layout.obstacles.extend(
        Shape::outline(&[corners[3], corners[0]], false, 8.0)
            .into_iter()
            .map(|wall| Obstacle::new(wall, true)),
    );
    let mut story = Story::begin(layout, 1);
    story.edit("creatures.ron", r#"{"rat": (name: "Rat", peaceful: true)}"#);
    story.edit(
        "world.ron",
        r#"World(regions: [(id: "green", name: "G", spawns: [(creature: "rat", pack: (2, 2))])])"#,
    );
    story.console("teleport green");
    let scene = story.world.scene();
    let rats =
        scene.actors().filter(|actor| scene.is_enemy(&actor.id) && room.contains(actor.position));
    assert_eq!(rats.count(), 2);
}

#[test]
fn a_foe_or_a_recruit_who_is_walled_off_comes_to_the_party() {
    for effect in ["fight ann", "recruit ann"] {
        let ann = ActorId::from("ann");
        let mut layout = green();
        layout.npc_spawns[0].position = Vec2::new(200.0, 550.0);
        layout.npc_spawns[0].wander = 0.0;
        let cell = Rect::new(Vec2::new(140.0, 490.0), Vec2::splat(120.0));
        let corners = cell.corners();
        for wall in Shape::outline(&[&corners[..], &corners[..1]].concat(), false, 8.0) {
            layout.obstacles.push(Obstacle::new(wall, true));
        }
        let mut story = Story::begin(layout, 1);
        assert!(cell.contains(story.position(&ann)));
        story.console(effect);
        assert!(!cell.contains(story.position(&ann)), "{effect}");
    }
}

#[test]
fn waiting_until_any_minute_shows_that_minute() {
    let mut story = Story::new();
    for minute in (0..24 * 60).step_by(6) {
        story.console(&format!("WaitUntil({:.1})", f64::from(minute) / 60.0));
        let expected = format!("*: It is {:02}:{:02}", minute / 60, minute % 60);
        assert!(story.log().last().unwrap().starts_with(&expected), "{:?}", story.log().last());
    }
}

#[test]
fn a_pack_keeps_clear_of_other_creatures() {
    for seed in 1..=20 {
        let bounds = Rect::new(Vec2::ZERO, Vec2::splat(2000.0));
        let mut story = Story::begin(Layout { bounds, ..Layout::default() }, seed);
        story.edit("creatures.ron", r#"{"rat": (name: "Rat", peaceful: true)}"#);
        let region =
            r#"(id: "green", name: "G", difficulty: 6, spawns: [(creature: "rat", pack: (1, 1))])"#;
        story.edit("world.ron", &format!("World(regions: [{region}])"));
        story.console("teleport green");
        let rats =
            story.world.scene().actors().filter(|actor| matches!(actor.id, ActorId::Creature(..)));
        let rats = Vec::from_iter(rats.map(|rat| rat.position));
        assert_eq!(rats.len(), 3);
        // Each is up to 110 pixels from its lair, and lairs are 450 apart.
        for (a, b) in [(0, 1), (0, 2), (1, 2)] {
            assert!(rats[a].distance(rats[b]) > 230.0, "seed {seed}");
        }
    }
}
