//! Conditions and effects, played through the console.

use crate::story::Story;
use rushlight_content::Effect;
use rushlight_sim::{Beginning, Command, Customs, Refusal};

const SETTINGS: &str = r#"Campaign(format: 1, title: "T", start: "green", endings: {"sad": (title: "", text: "")},
    effects: [Earn(3)], starts: {"later": (region: "far", effects: [Quest("lamp", "done")])})"#;

fn story() -> Story {
    let mut story = Story::new();
    story.edit("items.ron", r#"{"rope": (name: "rope")}"#);
    story.edit("objects.ron", r#"{"gate": ()}"#);
    story.edit("quests/lamp.ron", r#"Quest(title: "Lamp", stages: {"asked": (text: ""), "done": (text: "", ends: true, effects: [Earn(10)])})"#);
    story.edit("campaign.ron", SETTINGS);
    story
}

#[test]
fn each_condition_is_made_true_by_an_effect_and_false_by_another() {
    let mut story = story();
    for (condition, make, unmake) in [
        ("flag met", "set met", "clear met"),
        ("counter eels 2", "add eels 2", "set-counter eels 1"),
        ("item rope", "give rope", "take rope"),
        ("items rope 3", "give-items rope 3", "take-up-to rope 9"),
        ("gold 20", "earn 20", "pay 1"),
        ("quest lamp asked", "quest lamp asked", "quest lamp done"),
        ("level 2", "experience 100", ""),
        ("level 4", "level 4", ""),
        ("reputation marsh 5", "reputation marsh 5", "reputation marsh -1"),
        ("ability swim", "learn swim", "forget swim"),
        ("time 22 2", "wait-until 1", "wait 1"),
        ("visited far", "visit far", ""),
        ("in-party ann", "recruit ann", "dismiss ann"),
        ("open gate", "open gate", "shut gate"),
        (
            r#"All([Reached("lamp", "asked"), Not(Any([Gold(5), Flag("met")]))])"#,
            "pay-up-to 99",
            "set met",
        ),
    ] {
        for (effect, expected) in [("help", "false"), (make, "true"), (unmake, "false")]
            .into_iter()
            .filter(|(effect, _)| !effect.is_empty())
        {
            story.console(effect);
            assert!(
                story.console(&format!("if {condition}")).starts_with(expected),
                "{condition} after {effect}"
            );
        }
    }
}

#[test]
fn a_stage_rewards_only_once_and_a_start_state_begins_midway() {
    let mut story = story();
    let beginning = Beginning { start: Some("later".to_owned()), ..Beginning::default() };
    story.restart(beginning);
    for line in ["quest lamp asked", "quest lamp done"] {
        story.console(line);
    }
    assert_eq!((story.world.region().as_str(), story.world.story().gold()), ("far", 13));
    assert!(story.console("flags").ends_with("Quests: lamp at done"));
}

#[test]
fn a_day_lasts_24_minutes() {
    let mut story = story();
    story.wait(90.0);
    assert!((story.world.story().hour() - 9.5).abs() < 0.01);
}

#[test]
fn the_console_names_what_it_does_not_know() {
    let mut story = story();
    assert_eq!(story.console("give rpoe"), "there is no item `rpoe`; did you mean `rope`?");
    assert_eq!(story.console("gve rope"), "unknown name `Gve`; did you mean `Give`?");
    assert_eq!(story.console("wait -1"), "this must be from 0 to 24000, but is -1");
    story.console("teleport far 300 400");
    assert_eq!(story.world.hero().position.to_array(), [300.0, 400.0]);
}

#[test]
fn an_ending_stops_the_game() {
    let mut story = story();
    story.console("end sad");
    story.wait(1.0);
    assert_eq!((story.world.story().ending(), story.world.seconds()), (Some("sad"), 0.0));
    assert_eq!(story.world.apply(Command::ToggleFog), Err(Refusal::GameOver));
}

#[test]
fn custom_rules_run_and_cannot_run_for_ever() {
    let mut story = story();
    let beginning = Beginning {
        customs: (Customs::default().with_condition("even", |story| story.gold() % 2 == 0))
            .with_effect("double", |story| vec![Effect::Earn(story.gold())])
            .with_effect("again", |_| vec![Effect::Custom("again".to_owned())]),
        ..Beginning::default()
    };
    story.restart(beginning);
    assert!(story.console("if custom even").starts_with("false"));
    for line in ["custom double", "custom again"] {
        story.console(line);
    }
    assert_eq!(
        (story.console("if custom even"), story.world.story().gold()),
        ("true".to_owned(), 6)
    );
}
