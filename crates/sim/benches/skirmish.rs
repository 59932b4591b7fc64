//! How many seconds of a fight of four against six are simulated in a second on one core.
//! The party is one of each class of the kit's ruleset, at level 4, and every fighter thinks.

use rushlight_content::{Campaign, Effect, write_atomically};
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{
    Battle, Beginning, Command, Layout, Obstacle, Opponent, Orders, Skirmish, World,
};
use std::{collections::BTreeMap, error::Error, sync::Arc, time::Instant};

const RUNS: u32 = 300;
const CLASSES: [&str; 4] = ["warden", "poacher", "kindler", "almoner"];

/// The fields of a character of this class, with its gear.
fn character(campaign: &Campaign, class: &str, level: u32) -> Result<String, Box<dyn Error>> {
    let weapon = campaign.ruleset().classes()[class].equipment.worn().next().ok_or("no gear")?.1;
    Ok(format!(
        r#"equipment: (weapon: "{weapon}"), stats: (class: "{class}", level: {level}, hit_points: 20)"#
    ))
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let write = |file: &str, text: &[u8]| write_atomically(&folder.path().join(file), text);
    let load = || Campaign::load(folder.path()).campaign.ok_or("the campaign has errors");
    for (file, content) in rushlight_kit::starter() {
        write(file, content)?;
    }
    let starter = load()?;
    let region = starter.settings().start.clone();
    let mut creatures = String::new();
    for class in CLASSES {
        let [member, foe] = [4, 3].map(|level| character(&starter, class, level));
        let npc = format!(r#"Npc(name: "{class}", region: "{region}", {})"#, member?);
        write(&format!("data/npcs/{class}.ron"), npc.as_bytes())?;
        creatures += &format!(r#""{class}": (name: "{class}", {}),"#, foe?);
    }
    write("data/creatures.ron", format!("{{{creatures}}}").as_bytes())?;
    let campaign = Arc::new(load()?);

    let mut layout = Layout { entrance: Some(Vec2::new(500.0, 700.0)), ..Layout::default() };
    for pillar in 0..24_u8 {
        let corner = Vec2::new((pillar % 6).into(), (pillar / 6).into()) * 260.0 + 300.0;
        layout
            .obstacles
            .push(Obstacle::new(Shape::rect(Rect::new(corner, Vec2::splat(50.0))), true));
    }
    let layouts = Arc::new(BTreeMap::from([(region.clone(), layout)]));
    let mut world = World::new(campaign.clone(), layouts.clone(), Beginning::default())?;
    world.apply(Command::Cause { effect: Effect::Level(4) })?;
    for class in &CLASSES[1..] {
        world.apply(Command::Cause { effect: Effect::Recruit((*class).into()) })?;
    }
    let foes =
        CLASSES.iter().cycle().take(6).map(|class| Opponent::Creature((*class).into(), None));
    let battle = Battle { region, foes: foes.collect() };
    let story = world.story().clone();
    let skirmish = Skirmish::new(campaign, layouts, Beginning::default(), story, &battle)?;

    let began = Instant::now();
    let results = Vec::from_iter((0..RUNS).map(|run| skirmish.play(run.into(), Orders::Ai)));
    let spent = began.elapsed().as_secs_f32();
    let simulated: f32 = results.iter().map(|result| result.seconds).sum();
    let wins = results.iter().filter(|result| result.is_won).count();
    println!("{wins} of {RUNS} fights won, in {:.0} s each", simulated / RUNS as f32);
    println!("Four against six: {:.0}x faster than real time", simulated / spent);
    Ok(())
}
