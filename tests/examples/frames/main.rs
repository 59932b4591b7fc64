//! Times the game's frames against stock Fyrox scenes, and watches its memory. `./dev bench frames` runs it.
//! With `quick` after that it leaves out the memory, and with `memory` all else.

mod stock;

use rushlight_nav::Vec2;
use rushlight_tests::{
    Campaign,
    executor::{Executor, actor, list, position, view},
};
use serde_json::json;
use std::{
    env, fs, thread,
    time::{Duration, Instant},
};

const CROWD: usize = 32;
const ON_SCREEN: usize = 16;
const FIGHTERS: usize = 30;
const MOST_FIGHTS: usize = 12;
/// A place in the village that is out of view from its square.
const AWAY: Vec2 = Vec2::new(2300.0, 900.0);
const MODEL: &str = "assets/models/knight.glb";

fn main() {
    let part = env::args().nth(1).unwrap_or_default();
    if part != "memory" {
        times();
    }
    if part != "quick" {
        memory();
    }
}

fn times() {
    let [empty, offscreen_none, offscreen_all] = stock::milliseconds();
    // Several short runs, since in a long one people would walk out of view.
    let village = [(); 3].map(|()| village()).iter().sum::<f64>() / 3.0;
    println!(
        "The village, with {ON_SCREEN} miniatures, fog and HUD: {village:.1} ms, {:.2}x an empty stock scene ({empty:.1} ms)",
        village / empty
    );
    let fights = Vec::from_iter((0..MOST_FIGHTS).filter_map(|_| fight()).take(3));
    assert_eq!(fights.len(), 3, "too few fights stayed in view");
    let fight = fights.iter().sum::<f64>() / 3.0;
    println!("A fight of {FIGHTERS}: {fight:.1} ms, {:.2}x the village", fight / village);
    println!("A paused game: {:.3}x the processor time of one that runs", paused());
    let ours = crowd(CROWD) - crowd(0);
    let theirs = offscreen_all - offscreen_none;
    println!(
        "{CROWD} moving miniatures: {ours:.1} ms, {:.2}x one offscreen scene each ({theirs:.1} ms)",
        ours / theirs
    );
}

/// The mean frame, while `meanwhile` is called once a second.
fn milliseconds(game: &Executor, mut meanwhile: impl FnMut(u32)) -> f64 {
    let first = frames(game);
    let began = Instant::now();
    for second in 0..6 {
        meanwhile(second);
        thread::sleep(Duration::from_secs(1));
    }
    let drawn = frames(game) - first;
    began.elapsed().as_secs_f64() * 1e3 / drawn as f64
}

fn frames(game: &Executor) -> u64 {
    game.state()["frames"].as_u64().expect("a count")
}

fn add_people(campaign: &Campaign, count: usize) {
    for index in 0..count {
        campaign.write(
            &format!("data/npcs/extra-{index}.ron"),
            &format!(r#"Npc(name: "Extra", region: "village", {})"#, looks(index, count)),
        );
    }
}

/// Each of `count` people has a size of their own, since figures that look alike would share their pictures.
fn looks(index: usize, count: usize) -> String {
    let size = 1.0 + (index as f32 - count as f32 / 2.0) * 0.006;
    format!(r#"miniature: "{MODEL}", appearance: (size: {size})"#)
}

/// Everyone is gathered round the square, and the party walks to and fro.
fn village() -> f64 {
    let campaign = Campaign::default();
    add_people(&campaign, ON_SCREEN);
    let game = Executor::start(&campaign, &[]);
    let state = game.act(json!({ "action": "toggle_fog" }));
    let hero = position(actor(&state, "hero"));
    let party = list(&state["party"]);
    let others =
        list(&state["actors"]).iter().map(|actor| &actor["id"]).filter(|id| !party.contains(id));
    for (index, id) in others.enumerate() {
        let near = hero
            + Vec2::new(index as f32 % 7.0 * 60.0 - 150.0, if index < 7 { -150.0 } else { 130.0 });
        let at = if index + party.len() < ON_SCREEN { near } else { AWAY };
        game.act(json!({ "action": "place", "actor": id, "x": at.x, "y": at.y }));
    }
    let state = game.state();
    let is_shown = |actor: &&serde_json::Value| {
        actor["in_sight"] == true && view(&state).contains(position(actor))
    };
    assert!(
        list(&state["actors"]).iter().filter(is_shown).count() >= ON_SCREEN && state["fog"] == true
    );
    milliseconds(&game, |second| {
        game.act(json!({ "action": "move_to", "x": hero.x + if second % 2 == 0 { 130.0 } else { -100.0 }, "y": hero.y }));
    })
}

/// In the same square and under the same fog, with so many hit points on both sides that nobody falls.
/// A fight that drifts partly out of view would flatter the figure, and gives none.
fn fight() -> Option<f64> {
    let campaign = Campaign::default();
    for file in ["data/campaign.ron", "data/npcs/osric.ron", "data/npcs/sedge.ron"] {
        campaign.replace(file, "hit_points: ", "hit_points: 90");
    }
    let foes = Vec::from_iter((3..FIGHTERS).map(|index| format!("foe-{index}")));
    for (index, id) in foes.iter().enumerate() {
        let looks = looks(index, foes.len());
        let fields =
            r#"equipment: (weapon: "skinning-dagger"), stats: (hit_points: 9000, attack: -30)"#;
        campaign.write(
            &format!("data/npcs/{id}.ron"),
            &format!(r#"Npc(name: "Foe", region: "village", {looks}, {fields})"#),
        );
    }
    let game = Executor::start(&campaign, &[]);
    let mut state = game.act(json!({ "action": "toggle_fog" }));
    state["options"]["pause"] = json!({ "fight_begins": false });
    game.act(json!({ "action": "set_options", "options": state["options"] }));
    let hero = position(actor(&state, "hero"));
    let party = list(&state["party"]).len();
    let is_bystander = |id: &&serde_json::Value| !list(&state["party"]).contains(id);
    for id in list(&state["actors"]).iter().map(|actor| &actor["id"]).filter(is_bystander) {
        game.act(json!({ "action": "place", "actor": id, "x": AWAY.x, "y": AWAY.y }));
    }
    for (index, id) in foes.iter().enumerate() {
        let at =
            hero + Vec2::new((index % 9) as f32 * 50.0 - 200.0, (index / 9) as f32 * 50.0 + 70.0);
        game.act(json!({ "action": "place", "actor": id, "x": at.x, "y": at.y }));
        game.act(json!({ "action": "cause", "effect": { "Fight": id } }));
    }
    game.step(4.0);
    let time = milliseconds(&game, |_| {});
    let state = game.state();
    let is_shown = |actor: &&serde_json::Value| {
        actor["enemy"] == true && view(&state).contains(position(actor))
    };
    assert!(state["fighting"] == true && state["paused"] == false);
    let shown = list(&state["actors"]).iter().filter(is_shown).count() + party;
    if shown == FIGHTERS { Some(time) } else { None }
}

/// The processor time of a paused game, over that of one that runs.
fn paused() -> f64 {
    let campaign = Campaign::default();
    let game = Executor::start(&campaign, &[]);
    let ticks = || {
        thread::sleep(Duration::from_secs(2));
        let before = game.processor_ticks();
        thread::sleep(Duration::from_secs(5));
        (game.processor_ticks() - before) as f64
    };
    let running = ticks();
    game.post("/user_input/key", json!({ "key": "Space" }));
    ticks() / running
}

/// On plain ground, with `count` people crossing the window.
fn crowd(count: usize) -> f64 {
    let campaign = Campaign::default();
    fs::remove_dir_all(campaign.root().join("data")).expect("a writable folder");
    campaign.write("data/campaign.ron", r#"Campaign(format: 1, title: "Crowd", start: "village")"#);
    campaign.write("data/world.ron", r#"World(regions: [(id: "village", name: "Plain")])"#);
    add_people(&campaign, count);
    let game = Executor::start(&campaign, &[]);
    for action in ["place", "send"] {
        for index in 0..count {
            let at =
                Vec2::new(700.0 + (index / 8) as f32 * 70.0, 450.0 + (index % 8) as f32 * 70.0);
            let x = at.x + if action == "send" { 950.0 } else { 0.0 };
            game.act(
                json!({ "action": action, "actor": format!("extra-{index}"), "x": x, "y": at.y }),
            );
        }
    }
    let time = milliseconds(&game, |_| {});
    assert_eq!(
        list(&game.state()["actors"])
            .iter()
            .filter(|actor| !list(&actor["route"]).is_empty())
            .count(),
        count
    );
    time
}

fn memory() {
    let campaign = Campaign::default();
    let game = Executor::start(&campaign, &[]);
    let first = frames(&game);
    let mut sizes = Vec::new();
    for change in 1..=50 {
        let region = ["village", "forest", "catacombs"][change as usize % 3];
        game.act(json!({ "action": "teleport", "region": region }));
        game.act(json!({ "action": "move_to", "x": 300 + change * 397 % 2000, "y": 300 + change * 211 % 900 }));
        while frames(&game) < first + change * 200 {
            thread::sleep(Duration::from_millis(200));
        }
        sizes.push(game.megabytes());
    }
    let peaks: Vec<_> =
        sizes.chunks(10).map(|fifth| fifth.iter().copied().fold(0.0, f64::max)).collect();
    println!(
        "Peak MB in each fifth of 10,000 frames and 50 scene changes: {peaks:.0?}; the last is {:.2}x the second",
        peaks[4] / peaks[1]
    );
}
