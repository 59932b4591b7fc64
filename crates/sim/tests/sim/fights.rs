//! Fights and traps.

use crate::{
    field::using,
    story::{Story, green},
};
use rushlight_content::Roll;
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{
    ActorId, Beginning, CombatRules, Command, CreatureSpawn, Customs, Event, Fighter, Refusal,
    SceneObject, SceneObjectKind,
};

/// Two rats east of the house, and a trap south of the hero.
fn cellar(rat: &str) -> Story {
    let mut layout = green();
    let mut trap = SceneObject::default();
    for (id, y) in [(1, 280.0), (2, 320.0)] {
        let mut den = CreatureSpawn::default();
        den.node.id = id;
        den.creature = "rat".into();
        den.position = Vec2::new(630.0, y);
        layout.creature_spawns.push(den);
    }
    trap.id = "pit".into();
    trap.record = Some("pit".into());
    trap.kind = SceneObjectKind::Trap;
    trap.find_difficulty = 10;
    trap.disarm_difficulty = 10;
    trap.footprint = Rect::new(Vec2::new(170.0, 740.0), Vec2::splat(60.0));
    trap.area = vec![Shape::rect(trap.footprint)];
    layout.objects.push(trap);
    let mut story = Story::begin(layout, 1);
    story.edit("objects.ron", r#"{"pit": (effects: [Hurt("5")])}"#);
    story.edit("miniatures.ron", r#"Miniatures(missiles: {"bolt": (model: "assets/bolt.glb")})"#);
    story.edit("spells.ron", r#"{"fire": (name: "Fire", missile: "bolt", strength: "9", radius: 80, recharge: 5), "mend": (name: "Mend", missile: "bolt", strength: "3", heals: true, recharge: 5)}"#);
    story
        .edit("items.ron", r#"{"bow": (name: "bow", slot: Weapon, damage: "9", missile: "bolt")}"#);
    story.edit("creatures.ron", &format!(r#"{{"rat": (name: "Rat", {rat})}}"#));
    let hero = r#"(stats: (hit_points: 30, traps: 20, spells: ["fire", "mend"]))"#;
    story.edit("campaign.ron", &format!(r#"Campaign(format: 1, title: "T", start: "green", hero: {hero}, behaviour: (creature_sight: 500, trap_range: 900))"#));
    story
}

fn rats(story: &Story) -> Vec<ActorId> {
    story
        .world
        .scene()
        .actors()
        .filter(|actor| story.world.scene().is_enemy(&actor.id))
        .map(|actor| actor.id.clone())
        .collect()
}

fn hit_points(story: &Story) -> u32 {
    story.world.scene().health(&ActorId::Hero).expect("a hero").left
}

const WEAK: &str = r#"stats: (hit_points: 4, armour: 0, damage: "1", loot: [(effects: [Earn(2)]), (effects: [Earn(99)], chance: 0)])"#;

#[test]
fn creatures_notice_the_party_only_in_sight_then_chase_fight_and_stay_dead() {
    let mut story = cellar(WEAK);
    assert!(!story.wait(1.0).contains(&Event::FightStarted));
    story.apply(Command::Place { actor: ActorId::Hero, x: 700.0, y: 700.0 });
    assert!(story.wait(0.3).contains(&Event::FightStarted));
    story.apply(Command::Place { actor: ActorId::Hero, x: 200.0, y: 300.0 });
    let save = story.world.save().text();
    let events = story.wait(30.0);
    assert!(
        events.contains(&Event::FightEnded)
            && story.log().iter().any(|line| line.starts_with("*: Hero hits Rat for "))
    );
    assert_eq!((story.world.story().gold(), story.world.story().experience()), (4, 20));
    story.load(&save);
    assert_eq!(story.wait(30.0), events);
    ["teleport far", "wait 99", "teleport green"]
        .into_iter()
        .for_each(|line| _ = story.console(line));
    assert_eq!(story.world.scene().actors().count(), 2);
}

#[test]
fn a_spell_bursts_on_a_pack_and_must_recharge() {
    let mut story = cellar(&format!("{WEAK}, peaceful: true"));
    story.apply(using("fire", &rats(&story)[0]));
    assert!(
        story.wait(4.0).iter().any(|event| matches!(event, Event::Landed { .. }))
            && rats(&story).is_empty()
    );
    assert_eq!(
        story.world.apply(using("fire", &ActorId::Hero)),
        Err(Refusal::NotReady("fire".into()))
    );
    story.console(r#"Hurt("10")"#);
    story.apply(using("mend", &ActorId::Hero));
    assert!(story.wait(2.0).contains(&Event::Healed { actor: ActorId::Hero, amount: 3 }));
}

#[test]
fn a_bow_strikes_from_afar_and_a_friend_cannot_be_attacked() {
    let mut story = cellar(r#"peaceful: true, stats: (armour: 0, hit_points: 1, speed: 1)"#);
    story.console("give bow");
    story.apply(Command::Wear { actor: ActorId::Hero, item: "bow".into() });
    story.apply(Command::Place { actor: ActorId::Hero, x: 1200.0, y: 600.0 });
    assert_eq!(
        story.world.apply(Command::Attack { target: "ann".into() }),
        Err(Refusal::NotAnEnemy("ann".into()))
    );
    story.apply(Command::Attack { target: rats(&story).remove(0) });
    story.wait(8.0);
    assert!(rats(&story).len() == 1 && story.world.hero().position.x > 850.0);
}

#[test]
fn dialogue_starts_a_fight_whose_rules_can_be_replaced_and_a_fallen_party_is_out() {
    struct Deadly;
    impl CombatRules for Deadly {
        fn blow(
            &self,
            attacker: &Fighter,
            _: &Fighter,
            _: &mut dyn FnMut(Roll) -> i32,
        ) -> Option<u32> {
            attacker.stats.spells.is_empty().then_some(999)
        }
    }
    let mut story = cellar(WEAK);
    let mut beginning = Beginning::default();
    story.edit(
        "dialogue/ann.ron",
        r#"Dialogue(start: "a", nodes: {"a": (text: "Die!", effects: [Fight("ann")])})"#,
    );
    beginning.customs = Customs::default().with_combat(Deadly);
    story.restart(beginning);
    assert!(story.talk_to("ann").contains(&Event::Fell(ActorId::Hero)) && story.world.has_fallen());
    assert_eq!(story.world.apply(Command::FindTraps), Err(Refusal::GameOver));
}

#[test]
fn a_trap_hurts_once_and_wounds_close_with_time() {
    let mut story = cellar("peaceful: true");
    for y in [770.0, 500.0, 770.0] {
        story.apply(Command::Place { actor: ActorId::Hero, x: 200.0, y });
        story.wait(0.1);
        assert_eq!(hit_points(&story), 25);
    }
    story.console("wait 1");
    story.wait(0.1);
    assert_eq!(hit_points(&story), 30);
}

#[test]
fn a_trap_is_never_found_in_the_dark_and_once_found_can_be_disarmed() {
    let mut story = cellar("peaceful: true");
    assert_eq!(
        (
            story.apply(Command::FindTraps),
            story.world.apply(Command::Use { object: "pit".into() }).is_ok()
        ),
        (vec![], false)
    );
    story.apply(Command::ToggleFog);
    assert!(story.apply(Command::FindTraps).contains(&Event::TrapFound("pit".into())));
    story.apply(Command::Use { object: "pit".into() });
    assert!(story.wait(4.0).contains(&Event::TrapDisarmed("pit".into())));
    story.apply(Command::MoveTo { x: 200.0, y: 770.0 });
    story.wait(1.0);
    assert_eq!(hit_points(&story), 30);
}

#[test]
fn dice_are_read_as_people_type_them() {
    let read = |typed: &str| Roll::try_from(typed.to_owned()).map(String::from).ok();
    assert_eq!(
        ["2D6 + 1", "d8-2", "4"].map(read),
        ["2d6+1", "1d8-2", "4"].map(|roll| Some(roll.to_owned()))
    );
    assert_eq!(["1d0", "999d6", "d", ""].map(read), [None, None, None, None]);
}

#[test]
fn an_order_given_as_the_last_foe_falls_is_kept() {
    let mut story = cellar(WEAK);
    story.apply(Command::Place { actor: ActorId::Hero, x: 700.0, y: 700.0 });
    assert!((0..3000).any(|_| story.world.tick().contains(&Event::FightEnded)));
    story.apply(Command::TalkTo { npc: "ann".into() });
    story.wait(20.0);
    assert!(story.world.prompt().is_some(), "{:?}", story.log());
}

/// The hero stands in the open with the rats after them.
fn in_a_fight(rat: &str, hero: &str) -> Story {
    let mut story = cellar(rat);
    let spells = r#"{"frost": (name: "Frost", missile: "bolt", strength: "0", slows: 30, recharge: 99),
        "ember": (name: "Ember", missile: "bolt", strength: "0", recharge: 99),
        "fire": (name: "Fire", missile: "bolt", strength: "30", recharge: 99),
        "mend": (name: "Mend", missile: "bolt", strength: "7", heals: true, recharge: 99)}"#;
    story.edit("spells.ron", spells);
    story.edit("campaign.ron", &format!(r#"Campaign(format: 1, title: "T", start: "green", hero: (stats: ({hero})), behaviour: (creature_sight: 500))"#));
    story.apply(Command::Place { actor: ActorId::Hero, x: 900.0, y: 500.0 });
    story
}

/// How far the hero walks east in a second, once under way.
fn pace(story: &mut Story) -> f32 {
    story.apply(Command::MoveTo { x: 2500.0, y: 500.0 });
    story.wait(0.5);
    let from = story.world.hero().position;
    story.wait(1.0);
    (story.world.hero().position.distance(from) / 10.0).round() * 10.0
}

#[test]
fn the_heros_speed_is_the_pace_of_the_party() {
    assert_eq!(pace(&mut in_a_fight("peaceful: true", "")), 200.0);
    assert_eq!(pace(&mut in_a_fight("peaceful: true", "speed: 300")), 300.0);
}

#[test]
fn slowing_lasts_through_another_spell() {
    let mut story = in_a_fight("", "hit_points: 999, attack: -99, damage: \"0\"");
    let rat = r#"{"rat": (name: "Rat", stats: (speed: 1, spells: ["frost", "ember"]))}"#;
    story.edit("creatures.ron", rat);
    story.wait(6.0);
    assert!(story.log().contains(&"*: Rat casts Ember.".to_owned()), "{:?}", story.log());
    story.apply(Command::Place { actor: ActorId::Hero, x: 1000.0, y: 500.0 });
    assert_eq!(pace(&mut story), 90.0);
    story.wait(40.0);
    story.apply(Command::Place { actor: ActorId::Hero, x: 1500.0, y: 500.0 });
    assert_eq!(pace(&mut story), 200.0);
}

#[test]
fn a_foe_heals_a_friend_who_is_badly_hurt() {
    let rat = r#"stats: (hit_points: 50, damage: "0", spells: ["mend"])"#;
    let mut story = in_a_fight(rat, r#"damage: "0", spells: ["fire"]"#);
    story.wait(3.0);
    assert!(!story.log().contains(&"*: Rat casts Mend.".to_owned()));
    let target = rats(&story)[0].clone();
    story.apply(using("fire", &target));
    assert!(story.wait(5.0).contains(&Event::Healed { actor: target, amount: 7 }));
}

#[test]
fn the_heros_loot_comes_up_when_the_hero_falls() {
    let hero = r#"hit_points: 1, damage: "0", loot: [(effects: [Set("fell")])]"#;
    let mut story = in_a_fight("stats: (attack: 50, hit_points: 99)", hero);
    story.wait(10.0);
    assert!(story.world.story().flags().contains("fell"));
}

/// Ann has turned on the hero, who has run far enough for her to give up, and has come back.
fn with_a_grudge(ann: &str) -> Story {
    let mut story = cellar("peaceful: true");
    story.edit("npcs/ann.ron", &format!(r#"Npc(name: "Ann", region: "green", {ann})"#));
    story.apply(Command::Place { actor: ActorId::Hero, x: 900.0, y: 400.0 });
    story.console("fight ann");
    story.apply(Command::Place { actor: ActorId::Hero, x: 2500.0, y: 1400.0 });
    assert!(story.wait(1.0).contains(&Event::FightEnded));
    story.apply(Command::Place { actor: ActorId::Hero, x: 900.0, y: 400.0 });
    story
}

#[test]
fn an_npc_who_gives_up_keeps_a_grudge_until_they_are_defeated() {
    let mut story = with_a_grudge(WEAK);
    let ann = ActorId::from("ann");
    story.console("teleport far");
    story.console("teleport green");
    story.load(&story.world.save().text());
    story.apply(Command::Place { actor: ActorId::Hero, x: 900.0, y: 400.0 });
    assert!(!story.wait(2.0).contains(&Event::FightStarted));
    assert!(story.world.story().has_grudge(&"ann".into()) && story.world.scene().is_enemy(&ann));
    let refusal = story.world.apply(Command::TalkTo { npc: "ann".into() }).unwrap_err();
    assert_eq!(refusal.to_string(), "Ann has turned against the party, and will not talk.");

    story.apply(Command::Attack { target: ann.clone() });
    let events = story.wait(30.0);
    assert!(events.contains(&Event::FightStarted) && events.contains(&Event::Fell(ann)));
    assert!(!story.world.story().has_grudge(&"ann".into()));
}

#[test]
fn restoring_or_recruiting_an_npc_ends_their_grudge_and_a_guard_keeps_none() {
    for effect in ["restore ann", "recruit ann"] {
        let mut story = with_a_grudge(WEAK);
        assert_eq!(story.console(effect), "");
        assert!(!story.world.story().has_grudge(&"ann".into()), "{effect}");
        story.apply(Command::TalkTo { npc: "ann".into() });
    }
    assert!(!with_a_grudge("guard: ()").world.story().has_grudge(&"ann".into()));
}

#[test]
fn an_area_spares_an_npc_with_a_grudge_unless_it_is_aimed_at_them() {
    let mut story = with_a_grudge("stats: (hit_points: 99)");
    let ann = ActorId::from("ann");
    let wide = r#"{"fire": (name: "Fire", missile: "bolt", strength: "99", radius: 400, recharge: 1),
        "mend": (name: "Mend", missile: "bolt", strength: "3", heals: true, recharge: 5)}"#;
    story.edit("spells.ron", wide);
    story.apply(Command::Place { actor: ActorId::Hero, x: 750.0, y: 450.0 });
    let rat = story.creature(0);
    story.apply(using("fire", &rat));
    assert!(story.wait(5.0).contains(&Event::Fell(rat)));
    assert_eq!((story.hit_points(&ann), story.world.is_fighting()), (99, false));

    story.apply(using("fire", &ann));
    assert!(story.wait(5.0).contains(&Event::Fell(ann)));
}
