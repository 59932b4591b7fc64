//! Saving, loading, and what happens to saves on disk.

use crate::{
    story::{Story, TALK},
    travel::{cross, joined, pilot, race},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rushlight_content::Slots;
use rushlight_sim::{Beginning, Command, Event, Save, World};
use std::{
    collections::BTreeMap, env, fs, io::Read, path::Path, process, sync::Arc, thread,
    time::Duration,
};

/// The hero is too tough to fall, so the game goes on for as long as it is played.
fn wilds() -> Story {
    let mut story = joined(
        r#"spawns: [(creature: "rat", pack: (2, 3))], resources: [(item: "mint")]"#,
        r#"mode: "race", lock: FirstTraversal, settings: {"length": 2000}"#,
    );
    let hero = "(stats: (hit_points: 5000))";
    story.edit(
        "campaign.ron",
        &format!(r#"Campaign(format: 1, title: "T", start: "green", hero: {hero})"#),
    );
    story
}

/// Half a second of play that depends only on `turn` and the world.
fn play(story: &mut Story, turn: u64) -> Vec<Event> {
    let mut dice = ChaCha8Rng::seed_from_u64(turn);
    let command = match (race(story), dice.random_range(0..40)) {
        (Some(race), _) => pilot(race),
        (_, 0) => {
            Command::MoveTo { x: dice.random_range(0.0..2560.0), y: dice.random_range(0.0..1440.0) }
        }
        (_, 1) => Command::TalkTo { npc: "ann".into() },
        (_, 2..=3) => Command::Travel { connection: "green-far".into() },
        (_, 4) => Command::PickupItem { item: "mint".to_owned() },
        _ => Command::Reply { number: 1 },
    };
    [story.world.apply(command).unwrap_or_default(), story.wait(0.5)].concat()
}

#[test]
fn saving_and_loading_midway_changes_no_later_event() {
    let mut straight = wilds();
    let mut reloaded = wilds();
    for turn in 0..400 {
        assert_eq!(play(&mut straight, turn), play(&mut reloaded, turn), "turn {turn}");
        if turn % 7 == 0 {
            reloaded.load(&reloaded.world.save().text());
        }
    }
    assert_eq!(straight.world.save().text(), reloaded.world.save().text());
    let story = straight.world.story();
    assert!(story.visits(&"far".into()) > 0 && story.experience() > 0 && !straight.world.is_over());
}

#[test]
fn a_save_that_has_lost_its_cache_loses_no_game() {
    let mut straight = wilds();
    let mut rebuilt = wilds();
    let outline = |story: &Story| {
        let world = &story.world;
        let places =
            Vec::from_iter(world.scene().actors().map(|actor| (actor.id.clone(), actor.position)));
        let doing = (world.prompt(), world.is_fighting(), race(story).map(|race| race.boat));
        (world.story().clone(), places, doing, story.log())
    };
    for turn in 0..300 {
        play(&mut straight, turn);
        if turn % 11 == 0 {
            rebuilt.load(&straight.world.save().without_cache().text());
            assert_eq!(outline(&rebuilt), outline(&straight), "turn {turn}");
        }
    }
}

#[test]
fn a_lost_game_of_format_1_opens() {
    let mut story = wilds();
    story.load(include_str!("format-1.save"));
    assert_eq!((story.world.region().as_str(), story.world.story().day()), ("far", 1));
    assert!(story.world.has_fallen());
}

#[test]
fn a_save_that_has_seen_thousands_of_creatures_can_be_read() {
    let mut story = joined("", "");
    let region = |number| {
        format!(
            r#"(id: "r{number}", name: "", difficulty: 10, spawns: [(creature: "rat", pack: (20, 20))])"#
        )
    };
    let regions = Vec::from_iter((0..64).map(region)).join(",");
    story.edit("world.ron", &format!(r#"World(regions: [(id: "green", name: "G"), {regions}])"#));
    for number in 0..64 {
        story.console(&format!("teleport r{number}"));
    }
    let folder = tempfile::tempdir().unwrap();
    let slots = Slots::new(folder.path(), "c");
    story.world.save().write(&slots, "a").unwrap();
    let (save, damage) = Save::open(&slots, "a").unwrap();
    assert!(damage.is_none() && save.text() == story.world.save().text());
    assert!(save.text().matches("rat").count() > 6300);
}

#[test]
fn a_save_that_cannot_be_read_is_set_aside_and_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let slots = Slots::new(folder.path(), "c");
    with_gold(1).write(&slots, "a").unwrap();
    let unreadable = ["(format: 99)", "half a save"];
    for text in unreadable {
        fs::write(folder.path().join("c/a.save"), text).unwrap();
        with_gold(2).write(&slots, "a").unwrap();
    }
    let kept = [1, 2].map(|number| {
        fs::read_to_string(folder.path().join(format!("c/a.unreadable-{number}"))).unwrap()
    });
    assert_eq!(kept, unreadable);
}

#[test]
fn a_save_is_refused_by_another_campaign() {
    let mut story = Story::new();
    let save = story.world.save();
    story.edit("campaign.ron", r#"Campaign(format: 1, title: "T", id: "other", start: "green")"#);
    let campaign = story.world.campaign().clone().into();
    let loaded = World::load(campaign, Arc::new(BTreeMap::new()), Beginning::default(), save);
    assert_eq!(
        loaded.err().unwrap().message,
        "the save belongs to the campaign `T`, and this is `other`"
    );
}

#[test]
fn a_save_from_mid_talk_opens_after_edits_and_lists_what_no_longer_applies() {
    let mut story = joined("", "");
    story.console("set met");
    story.console("visit far");
    story.talk_to("ann");
    story.apply(Command::Reply { number: 1 });
    let save = story.world.save().text();
    story.edit(
        "dialogue/ann.ron",
        &TALK
            .replace("\"news\"", "\"tidings\"")
            .replace("(text: \"Bye.\")", "(text: \"New.\"), (text: \"Bye.\")"),
    );
    story.edit("world.ron", r#"World(regions: [(id: "green", name: "G")])"#);
    story.load(&save);
    assert_eq!((story.offers().len(), story.console("if flag met").as_str()), (3, "true"));
    let log = story.log().join("\n");
    assert!(
        log.contains("there is no region `far`") && log.contains("there is no node `news`"),
        "{log}"
    );
}

#[test]
fn a_party_saved_in_a_region_that_has_gone_wakes_at_the_start() {
    let mut story = joined("", "");
    cross(&mut story);
    let save = story.world.save().text();
    story.edit("world.ron", r#"World(regions: [(id: "green", name: "G")])"#);
    story.load(&save);
    assert_eq!(
        (story.world.region().as_str(), story.world.hero().position.to_array()),
        ("green", [200.0, 300.0])
    );
}

fn with_gold(gold: u32) -> Save {
    let mut story = Story::new();
    story.console(&format!("earn {gold}"));
    story.world.save()
}

fn gold_in(slots: &Slots) -> Result<(u32, bool), String> {
    let (save, damage) = Save::open(slots, "a").map_err(|problem| problem.message)?;
    let mut story = Story::new();
    story.load(&save.text());
    Ok((story.world.story().gold(), damage.is_some()))
}

#[test]
fn a_damaged_save_gives_way_to_the_last_good_one_and_never_replaces_it() {
    let folder = tempfile::tempdir().unwrap();
    let slots = Slots::new(folder.path(), "c");
    let file = folder.path().join("c/a.save");
    (1..=2).for_each(|gold| with_gold(gold).write(&slots, "a").unwrap());
    let whole = fs::read_to_string(&file).unwrap();
    for damaged in [&whole.as_bytes()[..whole.len() / 2], &[0; 900], &[]] {
        fs::write(&file, damaged).unwrap();
        assert_eq!(gold_in(&slots), Ok((1, true)));
        with_gold(3).write(&slots, "a").unwrap();
        assert_eq!(gold_in(&slots), Ok((3, false)));
    }
    fs::write(&file, whole.replace("format: 2", "format: 99")).unwrap();
    assert_eq!(
        gold_in(&slots),
        Err("the save has format 99; this Rushlight reads formats up to 2".to_owned())
    );
}

#[test]
fn a_write_that_fails_leaves_the_slot_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let slots = Slots::new(folder.path(), "c");
    with_gold(1).write(&slots, "a").unwrap();
    fs::create_dir(folder.path().join("c/a.backup")).unwrap();
    assert!(
        with_gold(2).write(&slots, "a").unwrap_err().message.starts_with("cannot write the save")
    );
    assert_eq!(gold_in(&slots), Ok((1, false)));
}

/// The test runs itself again as the program that is killed.
#[test]
fn killed_at_200_random_moments_it_loads_the_old_or_the_new_state() {
    const FOLDER: &str = "RUSHLIGHT_SAVE_FOR_EVER_IN";
    let saves = [1, 2].map(with_gold);
    if let Some(folder) = env::var_os(FOLDER) {
        for save in saves.iter().cycle().take(10_000) {
            eprint!(".");
            save.write(&Slots::new(Path::new(&folder), "c"), "a").unwrap();
        }
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let slots = Slots::new(folder.path(), "c");
    let texts = saves.each_ref().map(Save::text);
    saves[0].write(&slots, "a").unwrap();
    for _ in 0..200 {
        let mut command = process::Command::new(env::current_exe().unwrap());
        command
            .args(["killed_at_200", "--nocapture"])
            .env(FOLDER, folder.path())
            .stdout(process::Stdio::null());
        let mut saver = command.stderr(process::Stdio::piped()).spawn().unwrap();
        saver.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        thread::sleep(Duration::from_micros(dice.random_range(0..8000)));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let (save, damage) = Save::open(&slots, "a").unwrap();
        assert!(damage.is_none() && texts.contains(&save.text()));
    }
}

#[test]
fn a_companion_who_has_just_been_sent_home_goes_on_talking_after_a_load() {
    let mut story = joined("", "");
    ["recruit ann", "teleport far"].into_iter().for_each(|line| _ = story.console(line));
    story.talk_to("ann");
    story.console("dismiss ann");
    story.load(&story.world.save().text());
    assert!(story.npc("ann").is_none() && story.world.prompt().is_some());
}

#[test]
fn a_save_with_a_changed_number_is_damaged() {
    let changed = include_str!("format-1.save").replacen("gold: 0", "gold: 7", 1);
    let text = rushlight_content::Text::decode(Path::new("a.save"), changed.as_bytes()).unwrap();
    assert_eq!(
        Save::read(&text).unwrap_err().message,
        "the save is damaged: it does not match its checksum"
    );
}
