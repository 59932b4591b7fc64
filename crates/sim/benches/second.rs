//! What one simulated second costs with 200 creatures, and with 500 NPCs.

use rushlight_content::{Campaign, write_atomically};
use rushlight_nav::{Rect, Vec2};
use rushlight_sim::{Beginning, CreatureSpawn, Layout, NpcSpawn, TICK_SECONDS, World};
use std::{collections::BTreeMap, error::Error, sync::Arc, time::Instant};

const SECONDS: usize = 15;

/// Everyone strolls round a place of their own. The creatures nearest the hero fight.
fn field(creatures: u16, people: u16) -> Result<World, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let write =
        |file: &str, text: &str| write_atomically(&folder.path().join("data").join(file), text);
    let hero = "(stats: (hit_points: 100000))";
    write(
        "campaign.ron",
        &format!(r#"Campaign(format: 1, title: "", start: "field", hero: {hero})"#),
    )?;
    write("world.ron", r#"World(regions: [(id: "field", name: "")])"#)?;
    write("creatures.ron", r#"{"rat": (name: "", stats: (hit_points: 1000))}"#)?;
    let place = |number: u16| Vec2::new((number % 25).into(), (number / 25).into()) * 120.0 + 200.0;
    let bounds = Rect::new(Vec2::ZERO, Vec2::splat(3400.0));
    let mut layout = Layout { bounds, ..Layout::default() };
    layout.entrance = Some(Vec2::new(1700.0, 740.0));
    for number in 0..creatures {
        let mut spawn = CreatureSpawn::default();
        spawn.node.id = number.into();
        spawn.creature = "rat".into();
        spawn.position = place(number);
        spawn.wander = 100.0;
        layout.creature_spawns.push(spawn);
    }
    for number in 0..people {
        write(&format!("npcs/{number}.ron"), r#"Npc(name: "", region: "field")"#)?;
        let npc = number.to_string().as_str().into();
        layout.npc_spawns.push(NpcSpawn {
            npc,
            position: place(number),
            wander: 100.0,
            ..NpcSpawn::default()
        });
    }
    let campaign = Campaign::load(folder.path()).campaign.ok_or("the campaign has errors")?;
    let layouts = BTreeMap::from([("field".into(), layout)]);
    Ok(World::new(Arc::new(campaign), Arc::new(layouts), Beginning::default())?)
}

fn main() -> Result<(), Box<dyn Error>> {
    for (name, mut world) in [("200 creatures", field(200, 0)?), ("500 NPCs", field(0, 500)?)] {
        let mut costs = Vec::new();
        for _ in 0..SECONDS {
            let began = Instant::now();
            for _ in 0..(1.0 / TICK_SECONDS).round() as u32 {
                world.tick();
            }
            costs.push(began.elapsed().as_secs_f64());
        }
        costs.sort_by(f64::total_cmp);
        let median = costs[SECONDS / 2];
        println!(
            "A second with {name}: {:.1} ms, {:.0}x faster than real time",
            median * 1e3,
            1.0 / median
        );
    }
    Ok(())
}
