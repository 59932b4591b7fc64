//! What foes do unbidden, and how a fight is laid out and ends.

use crate::{
    field::{HERO_AT, Rules, layout, wall_with_door},
    story::{Story, variants},
};
use rushlight_sim::{ActorId, Command, Event, Layout};

const HERO: ActorId = ActorId::Hero;

/// `orc` goes by these actions, and never strikes unless they say so. `second` is a phase that hexes.
fn with_orc(actions: &str, layout: Layout) -> Story {
    let rules = Rules {
        abilities: r#""hex": (name: "Hex", range: 900, ai: (rating: 0), does: [Harm("1")]),
            "jab": (name: "Jab", range: 900, ai: (rating: 0), does: [Harm("60"), Inflict("slowed", 99)]),
            "chant": (name: "Chant", target: Self, casting: 9, ai: (rating: 0), does: [Mend("1")])"#,
        tactics: &format!(
            r#""orc": (actions: [(rating: 0, does: Attack), {actions}]),
            "second": (actions: [(rating: 1, does: Use("hex"))])"#
        ),
        creatures: r#""orc": (name: "Orc", stats: (hit_points: 100, attack: 50, damage: "1", abilities: ["hex"], tactics: "orc"))"#,
        hero: r#"abilities: ["jab", "chant"]"#,
    };
    rules.begin(layout)
}

fn one_orc() -> Layout {
    layout(&[("orc", 150.0, 0.0)])
}

fn has_hexed(events: &[Event]) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::Used { ability, .. } if ability.as_str() == "hex"))
}

#[test]
fn every_situation_holds_an_action_back_until_it_comes_about() {
    for variant in variants("Situation") {
        let jab = |story: &mut Story| _ = story.use_on("jab", &story.creature(0));
        let (situation, bring_about): (&str, &dyn Fn(&mut Story)) = match variant {
            "HealthBelow" => ("HealthBelow(0.5)", &jab),
            "Has" => (r#"Has("slowed")"#, &jab),
            "TargetBelow" => ("TargetBelow(0.5)", &|story| _ = story.console(r#"Hurt("50")"#)),
            "TargetHas" => {
                (r#"TargetHas("slowed")"#, &|story| _ = story.console(r#"Inflict("slowed", 9)"#))
            }
            "TargetIsCasting" => ("TargetIsCasting", &|story| _ = story.use_on("chant", &HERO)),
            "FoeWithin" => ("FoeWithin(100)", &|story| {
                story.apply(Command::Place { actor: HERO, x: HERO_AT.x + 80.0, y: HERO_AT.y });
            }),
            "After" => ("After(4)", &|story| _ = story.wait(1.0)),
            "Story" => (r#"Story(Flag("now"))"#, &|story| _ = story.console(r#"Set("now")"#)),
            "Unless" => (r#"Unless(Story(Not(Gold(1))))"#, &|story| _ = story.console("earn 1")),
            "Alone" | "Catches" => continue,
            other => panic!("no case for {other}"),
        };
        let action = format!(r#"(rating: 5, does: Use("hex"), when: [{situation}])"#);
        let mut story = with_orc(&action, one_orc());
        assert!(!has_hexed(&story.wait(2.5)), "{situation}");
        bring_about(&mut story);
        assert!(has_hexed(&story.wait(3.0)), "{situation}: {:?}", story.log());
    }
}

#[test]
fn alone_and_catches_count_heads() {
    for (situation, orcs, expected) in
        [("Alone", 1, true), ("Alone", 2, false), ("Catches(1)", 1, true), ("Catches(2)", 1, false)]
    {
        let action = format!(r#"(rating: 5, does: Use("hex"), when: [{situation}])"#);
        let orcs = &[("orc", 150.0, 0.0), ("orc", 150.0, 80.0)][..orcs];
        let mut story = with_orc(&action, layout(orcs));
        // The second orc joins a moment after the first.
        story.wait(0.5);
        assert_eq!(has_hexed(&story.wait(3.0)), expected, "{situation}");
    }
}

#[test]
fn every_tactic_is_followed() {
    for variant in variants("Tactic") {
        let mut layout = layout(&[("orc", 150.0, 0.0), ("imp", 1100.0, 0.0)]);
        let does = match variant {
            "Use" => r#"Use("hex")"#,
            "Become" => r#"Become("second")"#,
            "KeepRange" => r#"KeepRange(250)), (rating: 2, does: Use("hex")"#,
            "CallForHelp" => "CallForHelp(1000)",
            plain => plain,
        };
        if variant == "OpenDoor" {
            wall_with_door(&mut layout, 60.0);
        }
        let mut story = with_orc(&format!("(rating: 5, does: {does})"), layout);
        let [orc, imp] = [0, 1].map(|index| story.creature(index));
        if variant == "OpenDoor" {
            story.apply(Command::SetOpen { object: "door".into(), open: true });
            story.wait(0.5);
            story.apply(Command::SetOpen { object: "door".into(), open: false });
        }
        let events = story.wait(2.5);
        let gap = story.position(&orc).distance(HERO_AT);
        let is_followed = match variant {
            "Attack" => events.contains(&Event::Swung(orc)) && gap < 80.0,
            "Use" | "Become" => has_hexed(&events),
            "KeepRange" => has_hexed(&events) && gap > 220.0,
            "Flee" => gap > 350.0,
            "OpenDoor" => events.contains(&Event::Opened("door".into())),
            "CallForHelp" => story.world.fight().is_fighting(&imp),
            other => panic!("no case for {other}"),
        };
        assert!(is_followed, "{variant} at {gap}: {:?}", story.log());
        assert_eq!(story.world.fight().is_fighting(&imp), variant == "CallForHelp");
    }
}

#[test]
fn every_choice_of_target_picks_its_member() {
    for variant in variants("TargetChoice") {
        let action =
            format!(r#"(rating: 5, does: Use("hex"), target: {variant}, when: [Story(Gold(1))])"#);
        let mut story = with_orc(&action, one_orc());
        for (id, hit_points, west) in
            [("weak", 5, 50.0), ("strong", 500, 100.0), ("far", 50, 150.0)]
        {
            let npc = format!(
                r#"Npc(name: "{id}", region: "green", stats: (hit_points: {hit_points}, tactics: "still"))"#
            );
            story.edit(&format!("npcs/{id}.ron"), &npc);
            story.console(&format!("recruit {id}"));
            story.apply(Command::SetAi { actor: id.into(), on: true });
            story.apply(Command::Place { actor: id.into(), x: HERO_AT.x - west, y: HERO_AT.y });
        }
        story.console("earn 1");
        let hurt = story.wait(3.0).into_iter().find_map(|event| match event {
            Event::Hurt { actor, .. } => Some(actor.to_string()),
            _ => None,
        });
        let expected = match variant {
            "Nearest" => "hero",
            "Furthest" => "far",
            "Weakest" => "weak",
            "Strongest" => "strong",
            other => panic!("no case for {other}"),
        };
        assert_eq!(hurt.as_deref(), Some(expected));
    }
}

#[test]
fn an_action_marked_once_is_done_once_with_its_line() {
    let mut story = with_orc(r#"(rating: 5, does: Use("hex"), once: true, say: "Ha!")"#, one_orc());
    story.wait(9.0);
    assert!(story.hit_points(&HERO) == 99 && story.log().contains(&"Orc: Ha!".to_owned()));
}

#[test]
fn a_member_uses_abilities_only_with_their_ai_on() {
    for is_on in [false, true] {
        let abilities = r#""zap": (name: "Zap", range: 300, does: [Harm("99")])"#;
        let rules = Rules { abilities, hero: r#"abilities: ["zap"]"#, ..Rules::default() };
        let mut story = rules.begin(layout(&[("imp", 150.0, 0.0)]));
        story.apply(Command::SetAi { actor: HERO, on: is_on });
        let events = story.wait(2.0);
        assert_eq!(events.iter().any(|event| matches!(event, Event::Used { .. })), is_on);
    }
}

#[test]
fn a_foe_behind_a_shut_door_gives_up_and_is_whole_again() {
    let mut layout = one_orc();
    wall_with_door(&mut layout, 60.0);
    let mut story = with_orc("", layout);
    let orc = story.creature(0);
    story.apply(Command::SetOpen { object: "door".into(), open: true });
    story.use_on("jab", &orc);
    assert_eq!(story.hit_points(&orc), 40);
    story.apply(Command::SetOpen { object: "door".into(), open: false });
    assert!(story.wait(8.0).contains(&Event::FightEnded));
    assert_eq!(story.hit_points(&orc), 100);
}

#[test]
fn a_crowd_stands_round_its_target() {
    let imps = [0.0, 20.0, 40.0, 60.0, 80.0].map(|y| ("imp", 200.0, y));
    let mut story = Rules::default().begin(layout(&imps));
    story.wait(6.0);
    let scene = story.world.scene();
    let foes = scene.actors().filter(|actor| scene.is_enemy(&actor.id));
    let places = Vec::from_iter(foes.map(|foe| foe.position));
    assert_eq!(places.len(), 5);
    for (index, place) in places.iter().enumerate() {
        assert!(place.distance(HERO_AT) <= 72.0, "{places:?}");
        assert!(places[..index].iter().all(|other| other.distance(*place) > 40.0), "{places:?}");
    }
}

#[test]
fn a_creature_that_can_see_a_fight_joins_it_from_beyond_its_own_sight() {
    for (imps, joins) in
        [(&[("imp", -450.0, 0.0)][..], false), (&[("imp", -450.0, 0.0), ("imp", 150.0, 0.0)], true)]
    {
        let mut story = Rules::default().begin(layout(imps));
        story.wait(1.0);
        assert_eq!(story.world.fight().is_fighting(&story.creature(0)), joins);
    }
}
