//! Abilities and statuses.

use crate::{
    field::{HERO_AT, Rules, STILL, layout, using, wall_with_door},
    story::{Story, variants},
};
use rushlight_nav::Vec2;
use rushlight_sim::{ActorId, Command, Event, Layout, Refusal, Side};

const HERO: ActorId = ActorId::Hero;

/// The hero has the ability `it` with these fields, and ten focus.
fn with_ability(fields: &str, layout: Layout) -> Story {
    let abilities = &format!(r#""it": (name: "It", ai: (rating: 0), {fields})"#);
    let hero = r#"abilities: ["it"], attack: 50, damage: "3", bonuses: [Resource("focus", 10)]"#;
    let creatures = &format!(
        r#""ember": (name: "Ember", peaceful: true, stats: ({STILL}, bonuses: [Resist("fire", 50), Resist("venom", -100), Immune("stunned")]))"#
    );
    Rules { abilities, hero, creatures, ..Rules::default() }.begin(layout)
}

fn one_post() -> Layout {
    layout(&[("post", 60.0, 0.0)])
}

#[test]
fn every_effect_of_an_ability_does_its_work_and_is_logged() {
    let cases = [
        (r#"Strike("might")"#, ", 3: 3, 2 more)"),
        (r#"Damage("2 * might + level", "fire")"#, "It hits Post for 5."),
        (r#"Harm("max(1, might - 9)")"#, "It hits Post for 1."),
        (r#"Mend("4")"#, "Post regains 4."),
        (r#"Inflict("slowed", 5)"#, "Post is slowed."),
        (r#"Cure("rooted")"#, "Post is no longer rooted."),
        (r#"Summon("imp", 5)"#, "Imp appears."),
        (r#"Sometimes(1, [Harm("7"), Sometimes(0, [Harm("50")])])"#, "It hits Post for 7."),
        (r#"OnUser([Inflict("hasted", 5)])"#, "Hero is hasted."),
        (r#"Refill("focus", "2")"#, "Hero regains 2 focus."),
    ];
    for variant in variants("AbilityEffect") {
        let (effect, line) = cases.iter().find(|case| case.0.starts_with(variant)).expect(variant);
        let effect =
            if variant == "Refill" { format!("OnUser([{effect}])") } else { effect.to_string() };
        let fields =
            format!(r#"cost: {{"focus": 3}}, does: [Harm("10"), Inflict("rooted", 9), {effect}]"#);
        let mut story = with_ability(&fields, one_post());
        story.use_on("it", &story.creature(0));
        let log = story.log().join("\n");
        assert!(log.contains(line) && !log.contains("for 50"), "{effect}: {log}");
    }
}

#[test]
fn each_area_covers_its_shape_and_a_wall_stops_it() {
    let posts = [(100.0, 0.0), (100.0, 70.0), (190.0, 0.0), (-100.0, 0.0), (290.0, 0.0)];
    for (fields, expected) in [
        ("target: Ground, area: Circle(100)", [true, true, true, false, false]),
        ("target: Ground, area: Circle(250)", [true, true, true, true, false]),
        ("target: Ground, area: Cone(400, 40)", [true, false, true, false, false]),
        ("target: Ground, area: Cone(150, 120)", [true, true, false, false, false]),
        ("target: Ground, area: Line(400, 30)", [true, false, true, false, false]),
        ("target: Self, area: Circle(130), affects: Foes", [true, true, false, true, false]),
    ] {
        let mut layout = layout(&posts.map(|(x, y)| ("post", x, y)));
        wall_with_door(&mut layout, 230.0);
        let mut story =
            with_ability(&format!(r#"{fields}, range: 300, does: [Harm("5")]"#), layout);
        let at = Some(HERO_AT + Vec2::new(100.0, 0.0));
        story.apply(Command::UseAbility { actor: HERO, ability: "it".into(), target: None, at });
        story.wait(0.5);
        let hurt = [0, 1, 2, 3, 4].map(|index| story.hit_points(&story.creature(index)) < 100);
        assert_eq!((hurt, story.hit_points(&HERO)), (expected, 100), "{fields}");
    }
}

#[test]
fn an_ability_is_refused_on_the_wrong_side() {
    for (target, is_for_foes) in [("Foe", true), ("Ally", false)] {
        let mut story =
            with_ability(&format!(r#"target: {target}, does: [Mend("1")]"#), one_post());
        let accepted =
            [story.creature(0), HERO].map(|aim| story.world.apply(using("it", &aim)).is_ok());
        assert_eq!(accepted, [is_for_foes, !is_for_foes]);
    }
}

#[test]
fn the_user_comes_within_range_pays_and_waits_out_the_cooldown() {
    let fields = r#"range: 150, cost: {"focus": 4}, cooldown: 5, does: [Harm("5")]"#;
    let mut story = with_ability(fields, layout(&[("post", 300.0, 0.0)]));
    let post = story.creature(0);
    story.use_on("it", &post);
    assert_eq!(story.hit_points(&post), 100);
    story.wait(1.5);
    let gap = story.position(&HERO).distance(story.position(&post));
    assert!(story.hit_points(&post) == 95 && (100.0..=150.0).contains(&gap), "{gap}");
    assert_eq!(story.world.apply(using("it", &post)), Err(Refusal::NotReady("it".into())));
    story.wait(5.0);
    story.use_on("it", &post);
    story.wait(6.0);
    let hindrance = story.world.fight().abilities(&HERO)[0].hindrance.clone();
    assert_eq!(story.hit_points(&post), 90);
    assert_eq!(hindrance, Some(rushlight_sim::Hindrance::Lacks("focus".into())));
}

#[test]
fn casting_is_interrupted_by_a_hard_hit_or_a_stun_but_not_by_a_scratch() {
    for (blow, lands) in
        [(r#"Hurt("1")"#, true), (r#"Hurt("60")"#, false), (r#"Inflict("stunned", 1)"#, false)]
    {
        let fields = r#"casting: 2, cost: {"focus": 10}, does: [Harm("5")]"#;
        let mut story = with_ability(fields, one_post());
        let post = story.creature(0);
        story.use_on("it", &post);
        assert_eq!(story.console(blow), "");
        story.wait(3.0);
        let can_pay = story.world.fight().abilities(&HERO)[0].hindrance.is_none();
        assert_eq!((story.hit_points(&post) == 95, can_pay), (lands, !lands), "{blow}");
    }
}

#[test]
fn resistances_weaknesses_immunities_and_shields_show_in_the_arithmetic() {
    let does = r#"does: [Damage("8", "fire"), Damage("3", "venom"), Inflict("stunned", 5), Inflict("warded", 5), Harm("7")]"#;
    let mut story = with_ability(does, layout(&[("ember", 60.0, 0.0)]));
    let ember = story.creature(0);
    story.use_on("it", &ember);
    story.assert_logged("It hits Ember for 4. (8: 8, 4 fire resisted)");
    story.assert_logged("It hits Ember for 6. (3: 3, 3 more from venom)");
    story.assert_logged("Ember cannot be stunned.");
    story.assert_logged("It hits Ember for 2. (7: 7, 5 absorbed by being warded)");
    assert_eq!((story.hit_points(&ember), story.statuses(&ember)), (88, vec![]));
}

#[test]
fn a_status_stacks_to_its_limit_works_over_time_and_ends() {
    let thrice = r#"Inflict("poisoned", 3.1),"#.repeat(3);
    let mut story = with_ability(&format!(r#"does: [{thrice} Inflict("doomed", 2)]"#), one_post());
    let post = story.creature(0);
    story.use_on("it", &post);
    assert_eq!(story.statuses(&post), [("poisoned".to_owned(), 2), ("doomed".to_owned(), 1)]);
    story.wait(4.0);
    assert_eq!((story.hit_points(&post), story.statuses(&post)), (100 - 3 * 2 * 2 - 9, vec![]));
}

#[test]
fn poison_outside_a_fight_leaves_a_hit_point_and_a_rest_ends_it() {
    let mut story = with_ability("", layout(&[]));
    story.console(r#"Inflict("poisoned", 999)"#);
    story.wait(80.0);
    assert_eq!(story.hit_points(&HERO), 1);
    story.apply(Command::Rest);
    assert_eq!((story.hit_points(&HERO), story.statuses(&HERO)), (100, vec![]));
}

#[test]
fn every_restriction_binds_a_foe() {
    for variant in variants("Restriction") {
        // Whether the witch comes nearer, goes further, strikes the hero, and casts.
        let (status, gap, expected) = match variant {
            "NoActions" => ("stunned", 60.0, [false, false, false, false]),
            "NoMoving" => ("rooted", 200.0, [false, false, false, true]),
            "NoAbilities" => ("hushed", 200.0, [true, false, true, false]),
            "MustAttack" => ("taunted", 200.0, [true, false, true, false]),
            "MustFlee" => ("afraid", 200.0, [false, true, false, false]),
            other => panic!("no case for {other}"),
        };
        let rules = Rules {
            abilities: &format!(
                r#""it": (name: "It", range: 300, ai: (rating: 0), does: [Inflict("{status}", 9)]),
                "hex": (name: "Hex", range: 300, casting: 0.5, does: [Inflict("slowed", 9)])"#
            ),
            creatures: r#""witch": (name: "Witch", peaceful: true, stats: (abilities: ["hex"]))"#,
            hero: r#"abilities: ["it"]"#,
            ..Rules::default()
        };
        let mut story = rules.begin(layout(&[("witch", gap, 0.0)]));
        let witch = story.creature(0);
        story.use_on("it", &witch);
        let events = story.wait(2.5);
        let now = story.position(&witch).distance(HERO_AT);
        let has_struck = story
            .log()
            .iter()
            .any(|line| line.contains("Witch hits") || line.contains("Witch misses"));
        let has_cast = events.iter().any(|event| matches!(event, Event::Used { .. }));
        assert_eq!(
            [now < gap - 30.0, now > gap + 30.0, has_struck, has_cast],
            expected,
            "{variant}"
        );
    }
}

#[test]
fn haste_doubles_the_blows_and_slowness_halves_the_pace() {
    let blows = |status: &str| {
        let mut story = with_ability("", one_post());
        story.console(&format!(r#"Inflict("{status}", 99)"#));
        story.apply(Command::SetAi { actor: HERO, on: false });
        story.apply(Command::Attack { target: story.creature(0) });
        story.wait(16.0).iter().filter(|event| **event == Event::Swung(HERO)).count()
    };
    assert!((10..=11).contains(&blows("warded")) && (19..=21).contains(&blows("hasted")));
    let mut story = with_ability("", layout(&[]));
    story.console(r#"Inflict("slowed", 99)"#);
    story.apply(Command::MoveTo { x: 2000.0, y: HERO_AT.y });
    story.wait(3.0);
    assert!((270.0..=320.0).contains(&story.position(&HERO).distance(HERO_AT)));
}

#[test]
fn a_summoned_creature_fights_for_the_party_until_its_time_is_up() {
    let mut story = with_ability(r#"does: [Harm("1"), Summon("imp", 5)]"#, one_post());
    let post = story.creature(0);
    story.use_on("it", &post);
    let allies = |story: &Story| {
        let scene = story.world.scene();
        scene.actors().filter(|actor| scene.side(&actor.id) == Some(Side::Party)).count()
    };
    assert_eq!(allies(&story), 2);
    story.wait(5.0);
    assert!(allies(&story) == 1 && story.hit_points(&post) < 99, "{:?}", story.log());
}

#[test]
fn an_item_is_used_on_a_chosen_target_and_one_that_takes_hours_waits_for_peace() {
    let mut story = with_ability(r#"range: 200, does: [Harm("9")]"#, one_post());
    let items = r#"{"pot": (name: "pot", ability: "it", consumable: true), "eel": (name: "eel", effects: [Wait(1)])}"#;
    story.edit("items.ron", items);
    story.console("give pot");
    story.console("give eel");
    let post = story.creature(0);
    let target = Some(post.clone());
    story.apply(Command::UseItemOn { actor: HERO, item: "pot".into(), target, at: None });
    story.wait(0.5);
    assert_eq!((story.hit_points(&post), story.world.story().pack().len()), (91, 1));
    let refusal = story.world.apply(Command::UseItem { item: "eel".into() }).unwrap_err();
    assert_eq!(refusal.to_string(), "There is no time for that in a fight.");
    assert!(story.world.apply(Command::Rest).is_err());
}

#[test]
fn a_save_in_the_middle_of_casting_plays_on_the_same() {
    let fields = r#"casting: 1, cooldown: 2, cost: {"focus": 1}, does: [Inflict("poisoned", 6), Inflict("warded", 3), Summon("imp", 6)]"#;
    let mut story = with_ability(fields, layout(&[("post", 60.0, 0.0), ("imp", 200.0, 50.0)]));
    let post = story.creature(0);
    story.use_on("it", &post);
    story.wait(3.0);
    story.use_on("it", &post);
    let save = story.world.save().text();
    let events = story.wait(10.0);
    let end = story.world.story().clone();
    story.load(&save);
    assert_eq!((story.wait(10.0), story.world.story()), (events, &end));
}
