//! A generated world as RON.

use super::{PlannedRegion, WorldPlan, network::SPACING};
use rushlight_content::{Changes, FORMAT, Settings, WorldFile};

const CREATURES: &str = r#"{
    "goblin": (name: "Goblin", miniature: "assets/models/goblin.glb", equipment: (weapon: "dagger")),
    "hound": (name: "Hound", miniature: "assets/models/hound.glb"),
    "skeleton": (name: "Skeleton", miniature: "assets/models/skeleton.glb", equipment: (weapon: "sword")),
}
"#;
const ITEMS: &str = r#"{
    "kingcup": (name: "kingcup", price: 4),
    "mint": (name: "mint", price: 2),
    "thyme": (name: "thyme", price: 3),
}
"#;

pub(super) fn files(world: &WorldPlan) -> Changes {
    let recipe = &world.recipe;
    let mut changes = Changes::default();
    let regions: String = world
        .sites
        .iter()
        .enumerate()
        .map(|(index, site)| region(site, index, recipe.has_scenes))
        .collect();
    let link = |&(from, to): &(usize, usize)| {
        let [from, to] = [from, to].map(|end| &world.sites[end]);
        let kind = match (from.biome.name, to.biome.name) {
            ("marsh", "marsh") => ", kind: Waterway",
            ("marsh", _) | (_, "marsh") => ", kind: Bridge",
            _ => "",
        };
        format!("        (from: \"{}\", to: \"{}\"{kind}),\n", from.id, to.id)
    };
    let connections: String = world.links.iter().map(link).collect();
    changes.write(
        WorldFile::PATH,
        format!(
            "World(\n    regions: [\n{regions}    ],\n    connections: [\n{connections}    ],\n)\n"
        ),
    );
    let seed = recipe.seed;
    let count = recipe.regions;
    let start = &world.sites[0].id;
    // Worlds from different recipes must not share saves, and the same recipe gives the same bytes.
    let mark = crc32fast::hash(format!("{recipe:?}").as_bytes());
    let settings = format!(
        r#"Campaign(
    format: {FORMAT},
    title: "World {seed}",
    id: "world-{seed}-{count}#{mark:08x}",
    start: "{start}",
    hero: (name: "Robin", miniature: "assets/models/knight.glb", equipment: (weapon: "sword"), stats: (hit_points: 40, armour: 15, attack: 5, damage: "1d10+2")),
)
"#
    );
    changes.write(Settings::PATH, settings);
    changes.write("data/creatures.ron", CREATURES);
    changes.write("data/items.ron", ITEMS);
    changes
}

fn region(site: &PlannedRegion, index: usize, has_scene: bool) -> String {
    let PlannedRegion { id, name, centre, biome, difficulty, .. } = site;
    let mut lines = vec![
        format!(
            "id: \"{id}\", name: \"{name}\", biome: \"{}\", difficulty: {difficulty},",
            biome.name
        ),
        format!("centre: ({}, 0, {}), bounds: Sphere({}),", centre.x, centre.y, SPACING * 2 / 5),
        format!(
            "ambience: \"assets/sounds/{}.ogg\", resources: [(item: \"{}\")],",
            biome.ambience, biome.herb
        ),
    ];
    if has_scene {
        lines.push(format!("scene: \"{}\",", site.scene()));
    }
    if index > 0 {
        let largest = 1 + difficulty / 4;
        lines.push(format!("spawns: [(creature: \"{}\", pack: (1, {largest}))],", biome.creature));
    }
    if index % 3 == 2 && biome.weather != "Clear" {
        lines.push(format!("weather: {},", biome.weather));
    }
    format!(
        "        (\n{}        ),\n",
        String::from_iter(lines.iter().map(|line| format!("            {line}\n")))
    )
}
