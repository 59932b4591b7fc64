//! What it costs to catch 1,000 patrolling NPCs up by an hour, and by a month.

use rushlight_content::{Campaign, Effect, write_atomically};
use rushlight_nav::{Rect, Vec2};
use rushlight_sim::{Beginning, Command, Layout, NpcSpawn, PatrolRoute, World};
use std::{collections::BTreeMap, error::Error, sync::Arc, time::Instant};

const PEOPLE: u16 = 1000;

/// Twenty streets each way, and everyone walks two that cross.
fn town() -> Result<World, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let mut layout = Layout::default();
    let write =
        |file: &str, text: &str| write_atomically(&folder.path().join("data").join(file), text);
    write("campaign.ron", r#"Campaign(format: 1, title: "", start: "town")"#)?;
    write("world.ron", r#"World(regions: [(id: "town", name: "")])"#)?;
    layout.bounds = Rect::new(Vec2::ZERO, Vec2::splat(6400.0));
    for street in 0..40u16 {
        let mut route = PatrolRoute::default();
        let across = 300.0 + f32::from(street / 2) * 300.0;
        route.node.name = street.to_string();
        route.points = [100.0, 6300.0]
            .map(|along| {
                (
                    if street % 2 == 0 {
                        Vec2::new(along, across)
                    } else {
                        Vec2::new(across, along)
                    },
                    3.0,
                )
            })
            .into();
        layout.routes.push(route);
    }
    for number in 0..PEOPLE {
        write(&format!("npcs/{number}.ron"), r#"Npc(name: "", region: "town")"#)?;
        let post = NpcSpawn {
            npc: number.to_string().as_str().into(),
            routes: [number % 40, (number + 7) % 40].map(|street| street.to_string()).into(),
            ..NpcSpawn::default()
        };
        layout.npc_spawns.push(post);
    }
    let campaign = Campaign::load(folder.path()).campaign.ok_or("the campaign has errors")?;
    Ok(World::new(
        Arc::new(campaign),
        Arc::new(BTreeMap::from([("town".into(), layout)])),
        Beginning::default(),
    )?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut world = town()?;
    let mut millis = |hours: f32| {
        let began = Instant::now();
        world.apply(Command::Cause { effect: Effect::Wait(hours) }).expect("a wait");
        world.tick();
        began.elapsed().as_secs_f64() * 1e3
    };
    let hour = millis(1.0);
    let month = millis(24.0 * 30.0);
    println!("Catching {PEOPLE} NPCs up by an hour: {hour:.1} ms");
    println!("A month: {month:.1} ms, {:.1}x the hour", month / hour);
    Ok(())
}
