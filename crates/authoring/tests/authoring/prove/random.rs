//! Small campaigns of random rules. Whatever adds to an amount happens only once, so each has few states.

use crate::Folder;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(super) const REGIONS: [&str; 4] = ["a", "b", "c", "d"];
const PEOPLE: [&str; 3] = ["p", "q", "r"];
const NODES: [&str; 2] = ["m", "n"];

struct Writer {
    dice: ChaCha8Rng,
    /// How likely an effect is to take something away.
    harshness: f64,
    endings: u32,
}

pub(super) fn campaign(seed: u64) -> Folder {
    let mut writer = Writer {
        dice: ChaCha8Rng::seed_from_u64(seed),
        harshness: [0.0, 0.15, 0.4][seed as usize % 3],
        endings: 0,
    };
    let regions = REGIONS.map(|id| {
        format!(
            r#"(id: "{id}", name: "{id}", level: {})"#,
            1 + u32::from(id != "a" && writer.chance(0.05))
        )
    });
    let ways =
        (1..REGIONS.len() + writer.dice.random_range(0..2)).map(|index| writer.connection(index));
    let mut files = vec![
        ("data/world.ron".to_owned(), format!("World(regions: [{}], connections: [{}])", regions.join(","), Vec::from_iter(ways).join(","))),
        ("data/items.ron".to_owned(), r#"{"key": (name: "key"), "gem": (name: "gem", price: 4)}"#.to_owned()),
        (
            "data/quests/job.ron".to_owned(),
            r#"Quest(title: "J", stages: {"on": (text: "", effects: [Give("key")]), "far": (text: "", effects: [Unlock("w2"), Pay(2)]), "done": (text: "", ends: true, effects: [Experience(100)])})"#.to_owned(),
        ),
    ];
    for id in PEOPLE {
        files.push((
            format!("data/npcs/{id}.ron"),
            format!(
                r#"Npc(name: "{id}", region: "{}", stock: {{"gem": 1}})"#,
                writer.pick(&["a", "a", "b", "c", "d"])
            ),
        ));
        files.push((format!("data/dialogue/{id}.ron"), writer.dialogue(id)));
    }
    let endings =
        Vec::from_iter((0..writer.endings).map(|id| format!(r#""e{id}": (title: "", text: "")"#)))
            .join(",");
    files.push(("data/campaign.ron".to_owned(), format!(r#"Campaign(format: 1, title: "T", start: "a", effects: [Earn(4)], endings: {{{endings}}})"#)));
    Folder::with(&Vec::from_iter(files.iter().map(|(file, text)| (file.as_str(), text.as_str()))))
}

impl Writer {
    fn chance(&mut self, chance: f64) -> bool {
        self.dice.random_bool(chance)
    }

    fn pick(&mut self, options: &[&str]) -> String {
        options[self.dice.random_range(0..options.len())].to_owned()
    }

    fn connection(&mut self, index: usize) -> String {
        let to = index.min(REGIONS.len() - 1);
        let mut ends = [REGIONS[self.dice.random_range(0..to)], REGIONS[to]];
        if index > to && self.chance(0.5) {
            ends.reverse();
        }
        let lock = self.pick(&[
            "None",
            "None",
            "None",
            "FirstTraversal",
            r#"Key("key")"#,
            r#"ConsumableKey("key")"#,
            r#"Quest("job")"#,
        ]);
        let when = if self.chance(0.15) { self.condition() } else { "None".to_owned() };
        let one_way = self.chance(self.harshness / 2.0);
        format!(
            r#"(id: "w{index}", from: "{}", to: "{}", kind: Door, lock: {lock}, when: {when}, one_way: {one_way})"#,
            ends[0], ends[1]
        )
    }

    fn condition(&mut self) -> String {
        match self.dice.random_range(0..10) {
            0 => format!("All([{}, {}])", self.condition(), self.condition()),
            1 => format!("Any([{}, {}])", self.condition(), self.condition()),
            2 | 3 => format!("Not({})", self.condition()),
            _ => self.pick(&[
                r#"Flag("f")"#,
                r#"Flag("f")"#,
                r#"Flag("g")"#,
                r#"Item("key")"#,
                r#"Item("gem")"#,
                "Gold(4)",
                r#"Counter("c", 1)"#,
                r#"Quest("job", "on")"#,
                r#"Started("job")"#,
                r#"Reached("job", "far")"#,
                r#"Visited("b")"#,
                r#"InParty("q")"#,
                r#"Heard("p", "n")"#,
            ]),
        }
    }

    fn effect(&mut self, is_once: bool) -> String {
        match () {
            _ if self.chance(self.harshness) && is_once => {
                self.pick(&[r#"Add("c", -1)"#, "Pay(3)", r#"Take("key")"#, r#"SetCounter("c", 0)"#])
            }
            _ if self.chance(self.harshness) => self.pick(&[
                r#"Clear("f")"#,
                r#"Take("key")"#,
                "Pay(3)",
                r#"Lock("w1")"#,
                r#"Disconnect("w2")"#,
                r#"Teleport("c")"#,
                r#"Dismiss("q")"#,
                r#"SetQuest("job", "on")"#,
                r#"PayUpTo(3), Set("g")"#,
                r#"TakeUpTo("key", 1), Clear("g")"#,
                r#"Quest("job", "on"), Take("key"), Set("f")"#,
            ]),
            _ if is_once => self.pick(&[
                r#"Give("key")"#,
                r#"Give("gem")"#,
                "Earn(2)",
                r#"Add("c", 1)"#,
                r#"Earn(2), Pay(5), Give("key")"#,
            ]),
            _ => self.pick(&[
                r#"Set("f")"#,
                r#"Set("f")"#,
                r#"Set("g")"#,
                r#"Quest("job", "on")"#,
                r#"Quest("job", "far")"#,
                r#"Quest("job", "done")"#,
                r#"Unlock("w1")"#,
                r#"Recruit("q")"#,
            ]),
        }
    }

    fn dialogue(&mut self, owner: &str) -> String {
        let can_leave = self.chance(0.8);
        let special = if self.chance(0.3) {
            format!(r#"(when: {}, node: "n"),"#, self.condition())
        } else {
            String::new()
        };
        let nodes = NODES.map(|id| {
            let effects = if self.chance(0.2) { self.effect(false) } else { String::new() };
            if id == "n" && self.chance(0.3) {
                let when = if self.chance(0.5) { self.condition() } else { "None".to_owned() };
                let branch = format!(r#"(when: {}, once: {}, next: "m")"#, self.condition(), self.chance(0.5));
                return format!(r#""n": (text: "N", when: {when}, effects: [{effects}], branches: [{branch}])"#);
            }
            let replies = [0, 1].map(|index| self.reply(index, owner)).join(",");
            format!(
                r#""{id}": (text: "Said", effects: [{effects}], replies: [{replies}, (text: "Bye")])"#
            )
        });
        format!(
            r#"Dialogue(can_leave: {can_leave}, start: [{special} (node: "m")], nodes: {{{}}})"#,
            nodes.join(",")
        )
    }

    fn reply(&mut self, index: usize, owner: &str) -> String {
        let once = self.chance(0.25);
        let is_last_chance = owner == "r" && self.endings == 0;
        let when =
            if self.chance(0.4) || is_last_chance { self.condition() } else { "None".to_owned() };
        let onward =
            self.pick(&["", "", r#"next: "m""#, r#"next: "n""#, r#"next: "n""#, r#"jump: "p""#]);
        let effects = match () {
            _ if is_last_chance || self.chance(0.03) => {
                self.endings += 1;
                format!(r#"End("e{}")"#, self.endings - 1)
            }
            _ if onward.is_empty() && self.chance(0.08) => format!(r#"Shop("{owner}")"#),
            _ if self.chance(0.7) => self.effect(once),
            _ => String::new(),
        };
        format!(r#"(text: "{index}", once: {once}, when: {when}, effects: [{effects}], {onward})"#)
    }
}
