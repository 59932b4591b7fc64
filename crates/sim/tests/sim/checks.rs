//! Checks in talk, on locks, on traps and for sneaking.

use crate::{
    field::{HERO_AT, Rules, layout},
    story::{Story, green},
    things::{use_it, with_object},
};
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{ActorId, Command, Event, SceneObject, SceneObjectKind};

const SKILLS: &str = r#"{
    "lore": (name: "Lore"), "tact": (name: "Tact", rolled_by: Hero),
    "stealth": (name: "Stealth", rolled_by: Worst, used_for: Sneaking),
}"#;

/// Ann asks, and the reply leads to `check`.
fn quiz(check: &str, seed: u64) -> Story {
    let mut story = Story::begin(green(), seed);
    story.edit("rules/skills.ron", SKILLS);
    story.script(&format!(
        "title: Start\n---\nAnn: Well?\n-> Guess.\n  <<if {check}>>\n  Ann: Right.\n  <<else>>\n  Ann: Wrong.\n  <<endif>>\n==="
    ));
    story
}

fn passes(story: &mut Story) -> bool {
    story.converse(&[1]).last().expect("a line") == "Ann: Right."
}

#[test]
fn the_odds_show_before_and_the_roll_after_and_they_agree() {
    let mut wins = 0;
    for seed in 0..100 {
        let mut story = quiz(r#"check("lore", 16)"#, seed);
        story.apply(Command::Converse { npc: "ann".into() });
        assert_eq!(story.world.prompt().unwrap().offers[0].lead().to_string(), "[Lore 25%, Hero]");
        story.apply(Command::Reply { number: 1 });
        let log = story.log();
        let has_won = log.contains(&"Ann: Right.".to_owned());
        let verb = if has_won { "succeeds" } else { "fails" };
        assert!(log.iter().any(|line| line.starts_with(&format!("*: Hero {verb} at Lore: "))));
        wins += u32::from(has_won);
    }
    assert!((15..=35).contains(&wins), "{wins}");
}

#[test]
fn neither_asking_again_nor_loading_rolls_anew_unless_it_is_a_try() {
    for (function, can_change) in [("check", false), ("try", true)] {
        let mut story = quiz(&format!(r#"{function}("lore", 11)"#), 1);
        let save = story.world.save().text();
        let outcomes = [(); 12].map(|()| passes(&mut story));
        assert_eq!(outcomes.contains(&!outcomes[0]), can_change);
        story.load(&save);
        story.wait(3.0);
        assert_eq!([(); 12].map(|()| passes(&mut story)), outcomes);
    }
}

#[test]
fn a_skill_says_which_of_the_party_rolls() {
    for (skill, lead) in
        [("lore", "[Lore 75%, Bo]"), ("tact", "[Tact 50%, Hero]"), ("stealth", "[Stealth 25%, Bo]")]
    {
        let mut story = quiz(&format!(r#"check("{skill}", 11)"#), 1);
        let bonuses = r#"[Skill("lore", 5), Skill("tact", 5), Skill("stealth", -5)]"#;
        story.edit(
            "npcs/bo.ron",
            &format!(r#"Npc(name: "Bo", region: "green", stats: (bonuses: {bonuses}))"#),
        );
        story.console("recruit bo");
        story.apply(Command::Converse { npc: "ann".into() });
        assert_eq!(story.world.prompt().unwrap().offers[0].lead().to_string(), lead);
    }
}

#[test]
fn a_lock_is_rolled_once_has_a_branch_for_failure_and_is_not_rolled_with_the_key() {
    for (difficulty, has_key, opens, gold, rolls) in
        [(1, false, true, 0, 1), (21, false, false, 1, 1), (21, true, true, 0, 0)]
    {
        let mut story = with_object(SceneObjectKind::Door, "");
        story.edit("rules/skills.ron", SKILLS);
        let when = format!(r#"Any([Check("lore", {difficulty}), Item("key")])"#);
        story.edit("objects.ron", &format!(r#"{{"it": (when: {when}, on_failure: [Earn(1)])}}"#));
        if has_key {
            story.console("give key");
        }
        let scene = story.world.scene();
        let odds = scene.odds_of_using(&scene.layout().objects[0]).map(|odds| odds.percent);
        assert_eq!(odds, (!has_key).then_some(if opens { 100 } else { 0 }));
        assert_eq!(use_it(&mut story), opens);
        use_it(&mut story);
        let rolled = story.log().iter().filter(|line| line.contains(" at Lore: ")).count();
        assert_eq!((story.world.story().gold(), rolled), (gold, rolls));
    }
}

#[test]
fn a_sneaking_party_that_passes_gets_nearer_unseen() {
    for (watch, sneaks, is_seen) in [(1, true, false), (21, true, true), (1, false, true)] {
        let creatures = &format!(r#""owl": (name: "Owl", stats: (watch: {watch}))"#);
        let mut story =
            Rules { creatures, ..Rules::default() }.begin(layout(&[("owl", 700.0, 0.0)]));
        story.edit("rules/skills.ron", SKILLS);
        story.apply(Command::Sneak { on: sneaks });
        story.apply(Command::MoveTo { x: HERO_AT.x + 500.0, y: HERO_AT.y });
        assert_eq!(story.wait(6.0).contains(&Event::FightStarted), is_seen, "{:?}", story.log());
        assert_eq!(story.world.story().is_sneaking(), !is_seen);
    }
}

#[test]
fn a_walk_goes_round_a_trap_that_has_been_found() {
    for is_found in [false, true] {
        let mut layout = layout(&[]);
        let footprint = Rect::new(HERO_AT + Vec2::new(100.0, -40.0), Vec2::splat(80.0));
        layout.objects.push(SceneObject {
            id: "pit".into(),
            kind: SceneObjectKind::Trap,
            find_difficulty: 1,
            footprint,
            area: vec![Shape::rect(footprint)],
            ..SceneObject::default()
        });
        let mut story = Rules::default().begin(layout);
        if is_found {
            assert!(story.apply(Command::FindTraps).contains(&Event::TrapFound("pit".into())));
        }
        story.apply(Command::MoveTo { x: HERO_AT.x + 400.0, y: HERO_AT.y });
        let events = story.wait(5.0);
        assert_eq!(events.contains(&Event::TrapSprung("pit".into())), !is_found);
        assert_eq!(events.contains(&Event::Arrived(ActorId::Hero)), is_found);
    }
}
