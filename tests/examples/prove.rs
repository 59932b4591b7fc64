//! Times `rushlight prove` against `check` on generated games of two sizes, and first runs against
//! repeated ones on the demo. `./dev bench prove` runs it.
//!
//! Given the folders of a small campaign and a large one, it times just those.

use rushlight_tests::{Campaign, as_player, program, program_path};
use std::{
    env, fs,
    path::Path,
    process::Stdio,
    thread,
    time::{Duration, Instant},
};

const TENTH: Size = Size { regions: 6, npcs: 30, side_quests: 9, traders: 2 };
const FULL: Size = Size { regions: 60, npcs: 300, side_quests: 94, traders: 20 };

/// A chapter is this many regions, with a main quest that gives the key to the next.
const CHAPTER: usize = 10;
const COMPANIONS: usize = 9;
/// Each topic of small talk is four lines.
const TOPICS: usize = 8;
const WARES: usize = 6;

#[derive(Clone, Copy)]
struct Size {
    regions: usize,
    npcs: usize,
    side_quests: usize,
    traders: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Variant {
    Plain,
    DeadEnd,
    Scenes,
}

/// What one run of a command took.
#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    megabytes: f64,
}

fn main() {
    if let [small, large] = &Vec::from_iter(env::args_os().skip(1))[..] {
        return time_pair([small, large].map(|folder| Campaign::at(folder.into())), "Assuming");
    }
    time_generated("Plain", Variant::Plain);
    time_generated("With a dead end", Variant::DeadEnd);
    time_generated("With scenes", Variant::Scenes);
    time_demo();
}

fn time_generated(title: &str, variant: Variant) {
    let verdict = if variant == Variant::DeadEnd { "The player can get stuck" } else { "Proved" };
    println!("{title}:");
    time_pair([TENTH, FULL].map(|size| generate(size, variant)), verdict);
}

fn time_pair(campaigns: [Campaign; 2], verdict: &str) {
    let rushlight = program_path("rushlight");
    let [small, large] = campaigns.map(|campaign| {
        let check = best_of_three(&rushlight, &campaign, "check", "0 errors").seconds;
        let Cost { seconds, megabytes } = best_of_three(&rushlight, &campaign, "prove", verdict);
        println!(
            "  prove takes {:.1}x as long as check ({seconds:.2} s and {check:.2} s), and {megabytes:.0} MB",
            seconds / check
        );
        seconds
    });
    println!("  The second takes {:.1}x as long to prove as the first", large / small);
}

fn time_demo() {
    let rushlight = program_path("rushlight");
    println!("The demo:");
    for (command, expected) in [("check", "0 errors"), ("prove", "Proved")] {
        // Each copy has an empty cache of its own.
        let demo = Campaign::default();
        let first = run(&rushlight, &demo, command, expected).seconds;
        let Cost { seconds, megabytes } = best_of_three(&rushlight, &demo, command, expected);
        println!(
            "  A repeated {command} is {:.1}x as quick as the first ({seconds:.2} s and {first:.2} s), and takes {megabytes:.0} MB",
            first / seconds
        );
    }
}

fn best_of_three(rushlight: &Path, campaign: &Campaign, command: &str, expected: &str) -> Cost {
    let costs = (0..3).map(|_| run(rushlight, campaign, command, expected));
    costs.min_by(|a, b| a.seconds.total_cmp(&b.seconds)).expect("three runs")
}

/// The command must say `expected`, and leave nothing undecided.
fn run(rushlight: &Path, campaign: &Campaign, command: &str, expected: &str) -> Cost {
    let mut call = as_player(rushlight, campaign);
    call.arg("-C").arg(campaign.root()).arg(command).stdout(Stdio::piped());
    let began = Instant::now();
    let process = call.spawn().expect("it runs");
    let id = process.id();
    let watcher = thread::spawn(move || peak_megabytes(id));
    let output = process.wait_with_output().expect("a process");
    let seconds = began.elapsed().as_secs_f64();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(said.contains(expected) && !said.contains("Not decided"), "{said}");
    Cost { seconds, megabytes: watcher.join().expect("a thread") }
}

/// Watches a process until it ends. Only Linux says how much memory it has held at most.
fn peak_megabytes(process: u32) -> f64 {
    let look = || {
        let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        line.trim().strip_suffix(" kB")?.parse::<f64>().ok()
    };
    let mut kilobytes = 0.0;
    while let Some(peak) = look() {
        kilobytes = peak;
        thread::sleep(Duration::from_millis(2));
    }
    kilobytes / 1024.0
}

fn generate(size: Size, variant: Variant) -> Campaign {
    let campaign = Campaign::made_by(&["new", "."]);
    fs::remove_dir_all(campaign.root().join("data")).expect("a writable folder");
    if variant != Variant::Scenes {
        // Checking art that nothing uses would flatter the ratios.
        fs::remove_dir_all(campaign.root().join("assets")).expect("a writable folder");
    }
    campaign.write("data/campaign.ron", SETTINGS);
    campaign.write("data/creatures.ron", CREATURES);
    write_world(&campaign, size);
    write_items(&campaign, size);

    // What the hero can say to each NPC, besides small talk.
    let mut replies = vec![Vec::new(); size.npcs];
    for quest in 0..size.side_quests {
        add_side_quest(&campaign, size, &mut replies, quest);
    }
    for chapter in 0..chapters(size) {
        add_main_quest(&campaign, &mut replies, chapter);
    }
    let last_key = format!("key-{}", chapters(size) - 1);
    let deeds = size.side_quests / 2;
    replies[size.npcs - 1].extend([
        format!(r#"(text: "Home.", when: Item("{last_key}"), effects: [End("plain")])"#),
        format!(r#"(text: "Glory.", when: All([Item("{last_key}"), Counter("deeds", {deeds})]), effects: [End("hero")])"#),
        format!(r#"(text: "The crown.", when: Item("{last_key}"), effects: [Pay(200), End("crown")])"#),
    ]);
    if variant == Variant::DeadEnd {
        let fatal = format!(r#"(text: "Have this key.", effects: [Take("{last_key}")])"#);
        replies[size.npcs / 2].push(fatal);
    }
    for (npc, replies) in replies.into_iter().enumerate() {
        write_npc(&campaign, size, npc, replies);
    }

    if variant == Variant::Scenes {
        for region in 0..size.regions {
            let mut command = program("rushlight", &campaign);
            command.args(["scene", "new", &format!("r{region}")]).current_dir(campaign.root());
            let output = command.output().expect("it runs");
            assert!(output.status.success(), "{output:?}");
        }
    }
    campaign
}

fn chapters(size: Size) -> usize {
    size.regions.div_ceil(CHAPTER)
}

/// Each chapter is a binary tree, behind a lock in the last region of the chapter before.
fn write_world(campaign: &Campaign, size: Size) {
    let mut regions = String::new();
    let mut connections = String::new();
    for region in 0..size.regions {
        let chapter = region / CHAPTER;
        let within = region % CHAPTER;
        let wildlife = if region % 3 == 1 { WILDLIFE } else { "" };
        regions += &format!(
            "(id: \"r{region}\", name: \"Region {region}\", centre: ({}, 0, {}), {wildlife}),\n",
            region / 3 * 100,
            region % 3 * 100
        );
        if within > 0 {
            let parent = chapter * CHAPTER + (within - 1) / 2;
            connections += &format!("(from: \"r{parent}\", to: \"r{region}\"),\n");
        } else if chapter > 0 {
            connections += &format!(
                "(from: \"r{}\", to: \"r{region}\", lock: Key(\"key-{}\")),\n",
                region - 1,
                chapter - 1
            );
        }
    }
    let world = format!("World(regions: [\n{regions}], connections: [\n{connections}])");
    campaign.write("data/world.ron", &world);
}

fn write_items(campaign: &Campaign, size: Size) {
    let mut items = vec![r#""herb": (name: "herb", price: 4)"#.to_owned()];
    for quest in 0..size.side_quests {
        items.push(format!(r#""thing-{quest}": (name: "thing {quest}")"#));
    }
    for chapter in 0..chapters(size) {
        items.push(format!(r#""key-{chapter}": (name: "key {chapter}")"#));
    }
    for ware in 0..WARES {
        let price = 5 + ware * 20;
        let using = if ware % 3 == 0 { r#"consumable: true, effects: [Heal("1d4")]"# } else { "" };
        items.push(format!(r#""ware-{ware}": (name: "ware {ware}", price: {price}, {using})"#));
    }
    campaign.write("data/items.ron", &format!("{{\n{}\n}}", items.join(",\n")));
}

/// One NPC wants a thing that a neighbour has. Some cost gold, some wait for the quest before, and some can be spoilt.
fn add_side_quest(campaign: &Campaign, size: Size, replies: &mut [Vec<String>], quest: usize) {
    let giver = (quest * 7 + 3) % replies.len();
    let holder = (giver + size.regions) % replies.len();
    let id = format!("side-{quest}");
    let thing = format!("thing-{quest}");
    let earlier = match quest % 5 {
        4 => format!(r#"Reached("side-{}", "done")"#, quest - 1),
        _ => String::new(),
    };
    let price = if quest % 4 == 1 { "Pay(15), " } else { "" };
    replies[giver].extend([
        format!(r#"(text: "Any work?", when: All([Not(Started("{id}")), {earlier}]), effects: [Quest("{id}", "asked")])"#),
        format!(r#"(text: "Here it is.", when: Quest("{id}", "got"), effects: [Take("{thing}"), Quest("{id}", "done")])"#),
    ]);
    replies[holder].push(format!(
        r#"(text: "I need that.", when: Quest("{id}", "asked"), effects: [{price}Give("{thing}"), Quest("{id}", "got")])"#
    ));
    let mut spoilt = "";
    if quest % 3 == 2 {
        spoilt = r#""spoilt": (text: "Kept it.", ends: true),"#;
        replies[giver].push(format!(
            r#"(text: "I shall keep it.", when: Quest("{id}", "got"), effects: [Quest("{id}", "spoilt")])"#
        ));
    }
    let record = format!(
        r#"Quest(title: "{id}", stages: {{
            "asked": (text: "Fetch it."),
            "got": (text: "Bring it back."),
            "done": (text: "Done.", ends: true, effects: [Experience(50), Earn(20), Reputation("guild", 2), Add("deeds", 1)]),
            {spoilt}
        }})"#
    );
    campaign.write(&format!("data/quests/{id}.ron"), &record);
}

/// Someone in the chapter parts with its key for gold, or for the party's good name.
fn add_main_quest(campaign: &Campaign, replies: &mut [Vec<String>], chapter: usize) {
    let id = format!("main-{chapter}");
    let standing = 6 * (chapter + 1);
    replies[chapter * CHAPTER + 2].extend([
        format!(r#"(text: "The key?", when: Not(Started("{id}")), effects: [Quest("{id}", "asked")])"#),
        format!(r#"(text: "I will pay.", when: Quest("{id}", "asked"), effects: [Pay(100), Quest("{id}", "done")])"#),
        format!(r#"(text: "You know me.", when: All([Quest("{id}", "asked"), Reputation("guild", {standing})]), effects: [Quest("{id}", "done")])"#),
    ]);
    let record = format!(
        r#"Quest(title: "{id}", stages: {{
            "asked": (text: "Get the key."),
            "done": (text: "Got it.", ends: true, effects: [Experience(100), Give("key-{chapter}")]),
        }})"#
    );
    campaign.write(&format!("data/quests/{id}.ron"), &record);
}

fn write_npc(campaign: &Campaign, size: Size, npc: usize, mut replies: Vec<String>) {
    let id = format!("npc-{npc}");
    let mut fields = format!(r#"name: "Person {npc}", region: "r{}""#, npc % size.regions);
    if npc % (size.npcs / size.traders) == 1 {
        let stock = (0..WARES).map(|ware| format!(r#""ware-{ware}": {}"#, 1 + (npc + ware) % 5));
        fields +=
            &format!(r#", faction: "guild", stock: {{{}}}"#, Vec::from_iter(stock).join(", "));
        replies.push(format!(r#"(text: "Your wares?", effects: [Shop("{id}")])"#));
    }
    if (0..COMPANIONS).any(|companion| npc == companion * (size.npcs / COMPANIONS)) {
        fields += ", companion: ()";
        replies.extend([
            format!(
                r#"(text: "Join me.", when: Not(InParty("{id}")), effects: [Recruit("{id}")])"#
            ),
            format!(r#"(text: "Go home.", when: InParty("{id}"), effects: [Dismiss("{id}")])"#),
        ]);
    }
    campaign.write(&format!("data/npcs/{id}.ron"), &format!("Npc({fields})"));

    let mut nodes = String::new();
    for topic in 0..TOPICS {
        // The first topic opens the second, and the third can be raised only once.
        let logic = match topic {
            0 => format!(r#"effects: [Set("met-{npc}")]"#),
            1 => format!(r#"when: Flag("met-{npc}")"#),
            2 => "once: true".to_owned(),
            _ => String::new(),
        };
        replies.push(format!(r#"(text: "Topic {topic}?", next: "topic-{topic}", {logic})"#));
        nodes += &format!(
            r#""topic-{topic}": (text: "It is a long story.", next: "more-{topic}"),
            "more-{topic}": (text: "And that is all.", replies: [(text: "I see.", next: "greet")]),
            "#
        );
    }
    let replies = replies.join(",\n");
    let tree = format!(
        r#"Dialogue(start: "greet", nodes: {{
            "greet": (text: "Yes?", replies: [{replies}, (text: "Farewell.")]),
            {nodes}
        }})"#
    );
    campaign.write(&format!("data/dialogue/{id}.ron"), &tree);
}

const SETTINGS: &str = r#"Campaign(format: 1, title: "Large", start: "r0", effects: [Earn(10)], endings: {
    "plain": (title: "Home", text: "The end."),
    "hero": (title: "Glory", text: "The end."),
    "crown": (title: "The Crown", text: "The end."),
})"#;

const CREATURES: &str = r#"{"goblin": (name: "Goblin", stats: (loot: [(effects: [Earn(3)])]))}"#;

const WILDLIFE: &str = r#"spawns: [(creature: "goblin", weight: 1, pack: (1, 3))], resources: [(item: "herb", weight: 1)]"#;
