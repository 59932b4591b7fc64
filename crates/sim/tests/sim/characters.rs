//! Bonuses, classes, levels, the created hero, companions and rests.

use crate::story::{Story, variants};
use rushlight_content::Slot;
use rushlight_sim::{
    ActorId, Beginning, Command, Event, Fighter, HeroChoices,
    rules::{characters, companions, creation, levels},
};

const HERO: ActorId = ActorId::Hero;

const CLASSES: &str = r#"{
    "knight": (name: "Knight", each_level: [HitPoints(5)], levels: [
        (bonuses: [Resource("focus", 6)]),
        (bonuses: [Grants("zap")], choose: ["tough", "keen"]),
        (choose: ["tough", "keen"]),
    ]),
    "sage": (name: "Sage", equipment: (weapon: "staff"), levels: [(bonuses: [Skill("lore", 4)])]),
}"#;

fn with_rules(hero: &str, rules: &str) -> Story {
    let mut story = Story::new();
    let companion = |name: &str| {
        format!(
            r#"Npc(name: "{name}", region: "green", stats: (class: "knight"), companion: (waits_in: "far"))"#
        )
    };
    story.edit_all(&[
        ("rules/attributes.ron", r#"{"might": (name: "Might", each: [Damage(2)])}"#),
        ("rules/skills.ron", r#"{"lore": (name: "Lore")}"#),
        ("rules/resources.ron", r#"{"focus": (name: "focus")}"#),
        ("rules/damage_types.ron", r#"{"fire": (name: "fire")}"#),
        ("rules/slots.ron", r#"{"ring": (name: "ring")}"#),
        ("rules/abilities.ron", r#"{"zap": (name: "Zap", target: Self, cost: {"focus": 6})}"#),
        ("rules/statuses.ron", r#"{"cold": (name: "cold")}"#),
        ("rules/talents.ron", r#"{"tough": (name: "Tough", bonuses: [Armour(3)]), "keen": (name: "Keen", bonuses: [Attack(3)])}"#),
        ("rules/classes.ron", CLASSES),
        ("items.ron", r#"{"staff": (name: "staff", slot: Weapon, damage: "7"), "bread": (name: "bread")}"#),
        ("npcs/bo.ron", &companion("Bo")),
        ("npcs/cy.ron", &companion("Cy")),
        ("campaign.ron", &format!(r#"Campaign(format: 1, title: "T", start: "green", hero: ({hero}), rules: (levels: [100, 200, 300], {rules}))"#)),
    ]);
    story
}

fn fighter<'a>(story: &'a Story, id: &ActorId) -> Fighter<'a> {
    characters::fighter(story.world.campaign(), story.world.story(), id).expect("a record")
}

#[test]
fn every_bonus_adds_up_alike_from_stats_gear_levels_and_statuses() {
    for variant in variants("Bonus") {
        type Total = fn(&Fighter) -> i32;
        let (arguments, total, expected): (&str, Total, i32) = match variant {
            "HitPoints" => ("2", |one| one.totals.hit_points, 8),
            "Armour" => ("2", |one| one.armour(), 18),
            "Attack" => ("2", |one| one.attack(), 10),
            "Damage" => ("2", |one| one.totals.damage, 8),
            "Power" => ("2", |one| one.totals.power, 8),
            "Speed" => ("25", |one| one.pace() as i32, 2),
            "Haste" => ("25", |one| one.tempo() as i32, 2),
            "Attribute" => (r#""might", 2"#, |one| one.totals.damage, 16),
            "Skill" => (r#""lore", 2"#, |one| one.totals.skills.get("lore"), 8),
            "Resource" => (r#""focus", 2"#, |one| one.totals.resources.get("focus"), 8),
            "Resist" => (r#""fire", 2"#, |one| one.totals.resistances.get("fire"), 8),
            "Grants" => (r#""zap""#, |one| one.totals.abilities.len() as i32, 1),
            "Immune" => (r#""cold""#, |one| one.totals.immunities.len() as i32, 4),
            other => panic!("no case for {other}"),
        };
        let bonuses = format!("bonuses: [{variant}({arguments})]");
        let mut story = with_rules("", "");
        let hero =
            format!(r#"(equipment: (extra: {{"ring": "band"}}), stats: (class: "c", {bonuses}))"#);
        story.edit_all(&[
            (
                "rules/classes.ron",
                &format!(r#"{{"c": (name: "C", levels: [({bonuses})]), "knight": (name: "K")}}"#),
            ),
            (
                "rules/statuses.ron",
                &format!(r#"{{"cold": (name: "cold"), "s": (name: "s", {bonuses})}}"#),
            ),
            (
                "items.ron",
                &format!(r#"{{"band": (name: "band", slot: Extra("ring"), {bonuses})}}"#),
            ),
            (
                "campaign.ron",
                &format!(r#"Campaign(format: 1, title: "T", start: "green", hero: {hero})"#),
            ),
        ]);
        story.console(r#"Inflict("s", 9)"#);
        assert_eq!(total(&fighter(&story, &HERO)), expected, "{variant}");
        story.apply(Command::TakeOff { actor: HERO, slot: Slot::Extra("ring".into()) });
        assert!(variant == "Grants" || total(&fighter(&story, &HERO)) < expected, "{variant}");
    }
}

#[test]
fn a_level_gives_its_row_and_offers_each_talent_once() {
    let mut story = with_rules(r#"stats: (class: "knight")"#, "");
    let pick = |talent: &str| Command::PickTalent { actor: HERO, talent: talent.into() };
    assert!(story.world.apply(pick("keen")).is_err());
    let effect = rushlight_content::Effect::Experience(200);
    assert!(story.apply(Command::Cause { effect }).contains(&Event::LevelledUp(HERO)));
    story.apply(pick("keen"));
    assert!(story.world.apply(pick("keen")).is_err());
    story.apply(pick("tough"));
    story.load(&story.world.save().text());
    let hero = fighter(&story, &HERO);
    assert_eq!(
        (hero.level, hero.attack(), hero.armour(), hero.totals.abilities.len()),
        (3, 5, 13, 1)
    );
    assert_eq!(story.hit_points(&HERO), 12 + 2 * 5);
}

#[test]
fn someone_with_no_class_grows_by_the_plain_rule() {
    let mut story = with_rules("", "");
    story.console("Experience(300)");
    let hero = fighter(&story, &HERO);
    assert_eq!((story.hit_points(&HERO), hero.attack(), hero.totals.damage), (24, 4, 2));
}

#[test]
fn each_member_has_their_own_experience_and_a_newcomer_catches_up() {
    let mut story = with_rules("", "catch_up: 0.5");
    for line in ["recruit bo", "Experience(200)", r#"ExperienceFor("bo", 100)"#, "recruit cy"] {
        assert_eq!(story.console(line), "");
    }
    let level = |id: &str| levels::level(story.world.campaign(), story.world.story(), &id.into());
    assert_eq!(["hero", "bo", "cy"].map(level), [3, 4, 2]);
}

#[test]
fn a_created_hero_has_what_was_chosen_and_only_what_is_on_offer() {
    let mut story = with_rules(r#"stats: (class: "knight"), creation: (points: 2)"#, "");
    let choices = |name: &str, class: &str, might| HeroChoices {
        name: name.to_owned(),
        figure: None,
        class: Some(class.into()),
        attributes: [("might".into(), might)].into(),
    };
    for bad in [choices(" ", "sage", 1), choices("A", "pope", 1), choices("A", "sage", 3)] {
        assert!(creation::fault(story.world.campaign(), &bad).is_some(), "{bad:?}");
    }
    story
        .restart(Beginning { hero: Some(choices("Ŝana {x}", "sage", 2)), ..Beginning::default() });
    story.load(&story.world.save().text());
    story.script("title: Start\n---\n{hero()} {class(\"sage\")} {attribute(\"might\")}\n===");
    assert_eq!(story.converse(&[]), ["*: Ŝana {x} True 2"]);
    let hero = fighter(&story, &HERO);
    assert_eq!((String::from(hero.damage_dice()), hero.totals.damage), ("7".to_owned(), 4));
}

#[test]
fn a_companion_waits_when_the_party_is_full_and_can_be_swapped_in() {
    let mut story = with_rules("", "party_size: 2");
    for line in ["recruit bo", "recruit cy", r#"Approve("bo", 3)"#] {
        story.console(line);
    }
    let state = |story: &Story| {
        let (campaign, story) = (story.world.campaign(), story.world.story());
        let waiting =
            companions::on_call(campaign, story).into_iter().map(|npc| npc.id.to_string());
        (story.party(campaign)[1].to_string(), Vec::from_iter(waiting))
    };
    assert_eq!(state(&story), ("bo".to_owned(), vec!["cy".to_owned()]));
    assert!(story.world.apply(Command::Swap { leaves: None, joins: Some("cy".into()) }).is_err());
    story.apply(Command::Swap { leaves: Some("bo".into()), joins: Some("cy".into()) });
    story.load(&story.world.save().text());
    assert_eq!(state(&story), ("cy".to_owned(), vec!["bo".to_owned()]));
    assert!(story.npc("bo").is_none());
    story.console("teleport far");
    assert!(story.npc("bo").is_some() && story.world.story().approval(&"bo".into()) == 3);
}

#[test]
fn a_rest_takes_its_hours_and_its_price_and_gives_everything_back() {
    let hero = r#"stats: (class: "knight", abilities: ["zap"])"#;
    let mut story = with_rules(hero, r#"rest: (hours: 6, effects: [Take("bread")])"#);
    story.use_on("zap", &HERO);
    story.console(r#"Hurt("5")"#);
    let state = |story: &Story| {
        let focus = characters::resource_left(
            story.world.story(),
            &HERO,
            &fighter(story, &HERO),
            &"focus".into(),
        );
        (story.hit_points(&HERO), focus, story.world.story().hour() as u32)
    };
    let refusal = story.world.apply(Command::Rest).unwrap_err();
    assert_eq!((refusal.to_string().as_str(), state(&story)), ("Resting needs bread.", (7, 0, 8)));
    story.console("give bread");
    story.apply(Command::Rest);
    assert_eq!((state(&story), story.world.story().pack().len()), ((12, 6, 14), 0));
}
