//! Times `rushlight prove` against `check` on the demo, and on two sizes of world. `./dev bench prove` runs it.

use rushlight_tests::{Campaign, program};
use std::{fs, time::Instant};

fn main() {
    let demo = Campaign::default();
    let [check, prove] = ["check", "prove"].map(|command| seconds(&demo, command));
    println!(
        "Proving the demo takes {:.1}x as long as checking it ({prove:.2} s and {check:.2} s)",
        prove / check
    );
    let [small, large] = [20, 200].map(|regions| seconds(&world(regions), "prove"));
    println!(
        "Proving 200 regions takes {:.1}x as long as 20 ({large:.2} s and {small:.2} s)",
        large / small
    );
}

/// The best of three. The command must succeed.
fn seconds(campaign: &Campaign, command: &str) -> f64 {
    let run = |_| {
        let began = Instant::now();
        let output = program("rushlight", campaign)
            .arg("-C")
            .arg(campaign.root())
            .arg(command)
            .output()
            .expect("it runs");
        let seconds = began.elapsed().as_secs_f64();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(
            output.status.success() && !said.contains("Not decided") && !said.contains("never"),
            "{said}"
        );
        seconds
    };
    (0..3).map(run).fold(f64::INFINITY, f64::min)
}

/// A tree of regions with a lock on every fourth way, half of which use their keys up. Each key is given in some
/// earlier region, and each region has a side quest that can end in two ways. The ending needs every region's lock open.
fn world(regions: usize) -> Campaign {
    let campaign = Campaign::default();
    fs::remove_dir_all(campaign.root().join("data")).expect("a writable folder");
    let mut places = String::new();
    let mut ways = String::new();
    let mut items = String::new();
    let mut visits = String::new();
    let person = |id: String, region: usize, tree: String| {
        campaign.write(
            &format!("data/npcs/{id}.ron"),
            &format!(r#"Npc(name: "{id}", region: "r{region}")"#),
        );
        campaign.write(&format!("data/dialogue/{id}.ron"), &tree);
    };
    for index in 0..regions {
        let earlier = |stride: usize| index.saturating_sub(1 + index * stride % 9);
        places += &format!(
            "(id: \"r{index}\", name: \"Region {index}\", centre: ({}, 0, {})),\n",
            index % 15 * 90,
            index / 15 * 90
        );
        let lock = match index % 8 {
            3 => format!("Key(\"k{index}\")"),
            7 => format!("ConsumableKey(\"k{index}\")"),
            _ => "None".to_owned(),
        };
        if index > 0 {
            ways += &format!("(from: \"r{}\", to: \"r{index}\", lock: {lock}),\n", earlier(5));
        }
        if lock != "None" {
            items += &format!("\"k{index}\": (name: \"key {index}\"),\n");
            visits += &format!("Visited(\"r{index}\"), ");
            person(
                format!("keeper{index}"),
                earlier(7),
                offer(&format!(r#"once: true, effects: [Give("k{index}")]"#)),
            );
        }
        items += &format!("\"t{index}\": (name: \"trinket {index}\"),\n");
        campaign.write(&format!("data/quests/q{index}.ron"), QUEST);
        person(format!("asker{index}"), index, ASKER.replace('#', &index.to_string()));
        let finding = format!(
            r#"when: Quest("q{index}", "asked"), effects: [Give("t{index}"), Quest("q{index}", "found")]"#
        );
        person(format!("finder{index}"), earlier(2), offer(&finding));
    }
    person(
        "queen".to_owned(),
        regions - 1,
        offer(&format!(r#"when: All([{visits}]), effects: [End("won")]"#)),
    );
    campaign
        .write("data/world.ron", &format!("World(regions: [\n{places}], connections: [\n{ways}])"));
    campaign.write("data/items.ron", &format!("{{\n{items}}}"));
    campaign.write("data/campaign.ron", r#"Campaign(format: 1, title: "Large", start: "r0", endings: {"won": (title: "Won", text: "")})"#);
    campaign
}

fn offer(fields: &str) -> String {
    format!(
        r#"Dialogue(start: "a", nodes: {{"a": (text: "Yes?", replies: [(text: "Please.", {fields}), (text: "No.")])}})"#
    )
}

const QUEST: &str = r#"Quest(title: "Lost", stages: {
    "asked": (text: ""), "found": (text: ""),
    "returned": (text: "", ends: true, effects: [Earn(5), Experience(10)]), "kept": (text: "", ends: true),
})"#;

const ASKER: &str = r##"Dialogue(start: [(when: Ended("q#"), node: "after"), (when: Started("q#"), node: "wait"), (node: "ask")], nodes: {
    "ask": (text: "Find it?", replies: [(text: "Yes.", effects: [Quest("q#", "asked")]), (text: "No.")]),
    "wait": (text: "Well?", replies: [
        (text: "Here.", when: Item("t#"), effects: [Take("t#"), Quest("q#", "returned")]),
        (text: "Mine.", when: Item("t#"), effects: [Quest("q#", "kept")]),
        (text: "Not yet."),
    ]),
    "after": (text: "Hm."),
})"##;
