//! Puts a random campaign together: its plot, its people, its objects and its world.

use super::{
    dialogues,
    ground::{self, GAP, Room},
    sample::Sample,
    scripts,
    tables::{ADDING, Footing, OBJECT_KINDS, PLOTS, Topic, footing},
    writer::{Times, Writer, variant_of},
};
use rushlight_content::RegionId;
use rushlight_nav::{Rect, Shape};
use rushlight_sim::{
    CreatureSpawn, Layout, NpcSpawn, PresenceGroup, SceneNode, SceneObject, SceneObjectKind,
};
use std::collections::BTreeMap;

/// Nobody notices the party unless it walks right up to them, and an alarm fades in one wait.
const BEHAVIOUR: &str = "(sight: 1, notice_seconds: 0.01, creature_sight: 1, join_range: 0, \
    give_up: 400, spook_rate: 0, search_rate: 0, own_anxiety: 0, shared_anxiety: 0, half_life: 0.5)";
/// The hero wins every fight. Only the harm of 5000 is deadly.
const HERO: &str = r#"(stats: (hit_points: 500, armour: 100, attack: 100, damage: "100", class: "scout", attributes: {"might": 1}))"#;
const HARMLESS: &str = r#"hit_points: 1, attack: -100, damage: "1", speed: 20"#;
/// A trap's checks go either way about as often, and are never fumbled.
const TRAP_DIFFICULTY: i32 = 10;

const RULESET: [(&str, &str); 5] = [
    ("attributes", r#"{"might": (name: "Might")}"#),
    ("skills", r#"{"wits": (name: "Wits")}"#),
    ("classes", r#"{"scout": (name: "Scout"), "monk": (name: "Monk")}"#),
    ("abilities", r#"{"feint": (name: "Feint", does: [Strike("1")])}"#),
    ("statuses", r#"{"dazed": (name: "Dazed", until_rest: true)}"#),
];

/// Something that the player can do, before it is given to a reply, an object or an item.
struct Deed {
    /// A condition, or `None`.
    when: String,
    effects: String,
    once: bool,
}

struct Draft {
    writer: Writer,
    files: Vec<(String, String)>,
    scenes: BTreeMap<RegionId, Layout>,
    /// The region whose scene may have two rooms, a zone, and something underfoot.
    hall: &'static str,
    /// The ground in the hall that is taken by a door, a wall, a zone, a trigger or a trap.
    taken: Vec<Rect>,
    /// The replies that deeds have added to each NPC whose dialogue is in RON.
    replies: BTreeMap<&'static str, Vec<String>>,
    /// The entries of `objects.ron` and of `items.ron`.
    objects: Vec<String>,
    items: Vec<String>,
    opening_effects: Vec<String>,
    party: Vec<String>,
    node_count: u128,
    stand_count: usize,
}

/// The campaign of this seed.
pub(crate) fn campaign(seed: u64) -> Sample {
    let mut draft = Draft::new(Writer::new(seed));
    draft.add_zone();
    draft.add_own_gear();
    draft.add_gate();
    let endings = draft.add_deeds();
    draft.add_people();
    draft.add_presence_group();
    draft.add_creatures();
    draft.add_world();
    draft.add_quest();
    draft.finish(&endings)
}

impl Draft {
    fn new(mut writer: Writer) -> Self {
        let hall = writer.pick(&["a", "a", "b"]);
        let mut replies = BTreeMap::from_iter(writer.people.iter().map(|&id| (id, Vec::new())));
        if writer.chance(0.3) {
            replies.remove("q");
        }
        let scenes = writer.regions.iter().map(|&id| (RegionId::from(id), ground::one_room()));
        let scenes = BTreeMap::from_iter(scenes);
        Self {
            writer,
            files: Vec::new(),
            scenes,
            hall,
            taken: Vec::new(),
            replies,
            objects: Vec::new(),
            items: vec![
                r#""key": (name: "key")"#.into(),
                r#""gem": (name: "gem", price: 4)"#.into(),
            ],
            opening_effects: vec!["Earn(4)".into()],
            party: Vec::new(),
            node_count: 0,
            stand_count: 0,
        }
    }

    fn add_file(&mut self, path: &str, text: String) {
        self.files.push((format!("data/{path}"), text));
    }

    fn node(&mut self, name: &str) -> SceneNode {
        self.node_count += 1;
        SceneNode { name: name.to_owned(), id: self.node_count }
    }

    fn scene(&mut self, region: &str) -> &mut Layout {
        self.scenes.get_mut(region).expect("a region with a scene")
    }

    fn any_room(&mut self, region: &str) -> Room {
        let rooms = Room::all(self.scene(region));
        self.writer.pick(rooms)
    }

    /// A region, which is most often the first.
    fn any_region(&mut self) -> &'static str {
        let regions = self.writer.regions.clone();
        if self.writer.chance(0.4) { "a" } else { self.writer.pick(&regions) }
    }

    /// Gives the hall a second room, unless it has one, for the caller to put something in the gap.
    fn take_gap(&mut self) -> Option<Rect> {
        if self.taken.contains(&GAP) {
            return None;
        }
        self.taken.push(GAP);
        let Layout { bounds, obstacles, .. } = ground::two_rooms();
        let scene = self.scene(self.hall);
        scene.bounds = bounds;
        scene.obstacles = obstacles;
        Some(GAP)
    }

    /// The gap, unless there may be a fight: the explorer takes it that foes can get at the party.
    fn take_gap_to_shut(&mut self) -> Option<Rect> {
        if self.writer.has(Topic::Fights) { None } else { self.take_gap() }
    }

    /// The gap or a nook of the hall, if the one that is drawn is free.
    fn take_floor(&mut self) -> Option<Rect> {
        if self.writer.chance(0.5) {
            return self.take_gap();
        }
        let nook = self.any_room(self.hall).nook();
        if self.taken.contains(&nook) {
            return None;
        }
        self.taken.push(nook);
        Some(nook)
    }

    fn add_zone(&mut self) {
        let chance = if self.writer.has(Topic::Journeys) { 0.5 } else { 0.06 };
        if self.writer.feature("Zone", chance) {
            let area = self.take_floor().expect("the zone is the first to take any ground");
            let node = self.node("z");
            self.scene(self.hall).regions.push((node, "z".into(), vec![Shape::rect(area)]));
            self.writer.places.push("z");
        }
    }

    fn add_own_gear(&mut self) {
        if self.writer.feature_of(Topic::Company, "OwnGear", 0.4) {
            self.items.push(r#""helm": (name: "helm", slot: Helm, price: 4)"#.into());
            self.writer.items = vec!["key", "helm", "helm"];
        }
    }

    /// Adds the object that `Open` and `Shut` name.
    fn add_gate(&mut self) {
        if self.writer.has(Topic::Objects) {
            let when = self.writer.condition_or_none(0.5);
            let deed = Deed { when, effects: String::new(), once: true };
            if !self.add_object("gate", SceneObjectKind::Door, &deed) {
                self.add_object("gate", SceneObjectKind::Chest, &deed);
            }
        }
    }

    /// Adds the plot and a few idle deeds, and returns the ids of the endings.
    fn add_deeds(&mut self) -> Vec<&'static str> {
        let writer = &mut self.writer;
        let plot = PLOTS.iter().find(|plot| plot.topic == writer.topics[0]).expect("a plot");
        let mut deeds = vec![planned(writer, plot.help, 0.45)];
        if writer.chance(if plot.topic == Topic::Checks { 1.0 } else { 0.15 }) {
            deeds[0].when = writer.condition();
        }
        if writer.chance(0.45) {
            deeds.push(planned(writer, plot.harm, 0.3));
        }
        writer.note("Condition", variant_of(plot.need));
        deeds.push(Deed { when: plot.need.to_owned(), ..planned(writer, r#"End("won")"#, 0.0) });
        let mut endings = vec!["won"];
        if writer.chance(0.2) {
            endings.push("lost");
            deeds.push(Deed { when: writer.condition(), ..planned(writer, r#"End("lost")"#, 0.0) });
        }
        for _ in 0..writer.pick(&[1, 1, 2]) {
            deeds.push(idle(writer));
        }
        for (number, deed) in deeds.iter().enumerate() {
            self.place(number, deed);
        }
        endings
    }

    /// Gives a deed to an object, an item or a reply.
    fn place(&mut self, number: usize, deed: &Deed) {
        let Deed { when, effects, once } = deed;
        if self.writer.chance(0.3) {
            let kind = self.writer.pick(&OBJECT_KINDS);
            if self.add_object(&format!("thing{number}"), kind, deed) {
                return;
            }
        }
        if self.items.len() < 3 && self.writer.feature("UsableItem", 0.06) {
            self.items.push(format!(
                r#""charm": (name: "charm", when: {when}, effects: [{effects}], consumable: {once})"#
            ));
            self.opening_effects.push(r#"Give("charm")"#.into());
            return;
        }
        let speakers = Vec::from_iter(self.replies.keys().copied());
        let replies = self.replies.entry(self.writer.pick(&speakers)).or_default();
        replies.push(dialogues::reply(number, when, effects, *once));
    }

    /// Adds an object that does `deed`, and says whether there was room for it.
    fn add_object(&mut self, id: &str, kind: SceneObjectKind, deed: &Deed) -> bool {
        let mut object = SceneObject {
            node: self.node(id),
            id: id.into(),
            record: Some(id.into()),
            kind,
            name: id.to_owned(),
            find_difficulty: TRAP_DIFFICULTY,
            disarm_difficulty: TRAP_DIFFICULTY,
            ..SceneObject::default()
        };
        let mut region = self.hall;
        match footing(kind) {
            Footing::InWall => {
                let Some(gap) = self.take_gap_to_shut() else { return false };
                self.writer.note("Feature", "DoorInWall");
                object.footprint = gap;
                object.while_shut = vec![ground::wall(gap)];
            }
            Footing::InRoom if self.stand_count == 2 => return false,
            Footing::InRoom => {
                region = self.any_region();
                object.footprint = self.any_room(region).stand(self.stand_count);
                self.stand_count += 1;
            }
            Footing::Underfoot => {
                let Some(floor) = self.take_floor() else { return false };
                object.footprint = floor;
                object.area = vec![Shape::rect(floor)];
            }
        }
        self.scene(region).objects.push(object);

        let writer = &mut self.writer;
        writer.note("SceneObjectKind", &format!("{kind:?}"));
        let Deed { when, effects, once } = deed;
        let mut fields = format!("when: {when}, effects: [{effects}], once: {once}");
        if kind == SceneObjectKind::Trap && writer.chance(0.5) {
            fields += &writer.fill(", on_disarming: [@gain]");
        }
        let has_check = when.contains("Check(") || when.contains("Try(");
        if (has_check || kind == SceneObjectKind::Trap) && writer.chance(0.3) {
            fields += &writer.fill(", on_failure: [@effect]");
        }
        if kind == SceneObjectKind::Sign && writer.has(Topic::Talk) && writer.chance(0.5) {
            fields += r#", dialogue: "aside""#;
        }
        if footing(kind) != Footing::InWall && writer.feature("Present", 0.08) {
            fields += &writer.fill(", present: @when");
        }
        self.objects.push(format!(r#""{id}": ({fields})"#));
        true
    }

    fn add_people(&mut self) {
        for (number, id) in self.writer.people.clone().into_iter().enumerate() {
            // Each has a place in every scene, since effects and schedules can send them anywhere.
            for region in self.writer.regions.clone() {
                let position = self.any_room(region).home(number);
                let spawn = NpcSpawn {
                    node: self.node(id),
                    npc: id.into(),
                    position,
                    ..NpcSpawn::default()
                };
                self.scene(region).npc_spawns.push(spawn);
            }
            let region = self.any_region();
            let mut fields = format!(r#"name: "{id}", region: "{region}""#);
            let mut loot = String::new();
            if self.writer.has(Topic::Fights) && self.writer.chance(0.3) {
                loot = self.writer.fill("(effects: [@gain])");
            }
            fields += &format!(", stats: ({HARMLESS}, experience: 0, loot: [{loot}])");
            match id {
                "p" => fields += r#", faction: "guild", stock: {"gem": 1}"#,
                "q" => fields += &self.parts_of_q(),
                _ => {}
            }
            let has_deeds = self.replies.get(id).is_some_and(|replies| !replies.is_empty());
            let is_silent = id != "p"
                && !has_deeds
                && !fields.contains("guard:")
                && self.writer.feature_of(Topic::Fights, "SilentGuard", 0.3);
            if is_silent {
                fields += ", guard: (when: None)";
            } else if let Some(replies) = self.replies.get(id) {
                let text = dialogues::of_npc(&mut self.writer, replies);
                self.add_file(&format!("dialogue/{id}.ron"), text);
            } else {
                let text = scripts::script(&mut self.writer);
                self.add_file(&format!("dialogue/{id}.yarn"), text);
            }
            self.add_file(&format!("npcs/{id}.ron"), format!("Npc({fields})"));
        }
        if self.writer.has(Topic::Talk) {
            let text = dialogues::aside(&mut self.writer);
            self.add_file("dialogue/aside.ron", text);
        }
    }

    /// The fields that make `q` a guard, a companion, or someone who comes and goes.
    fn parts_of_q(&mut self) -> String {
        let writer = &mut self.writer;
        let mut fields = String::new();
        if writer.feature_of(Topic::Hours, "Schedule", 0.6) {
            fields += &writer.fill(r#", schedule: [(hour: 6), (hour: 18, region: "@region")]"#);
        }
        let is_guarded = writer.has(Topic::Fights) || writer.has(Topic::Alarm);
        if writer.feature("Guard", if is_guarded { 0.3 } else { 0.04 }) {
            fields += &format!(", guard: (when: {})", writer.condition_or_none(0.5));
        }
        if writer.feature_of(Topic::Company, "Companion", 0.6) {
            let form = writer.pick(&["(waits_in: None)", r#"(waits_in: "@region")"#]);
            fields += &format!(", companion: {}", writer.fill(form));
        }
        if writer.items.contains(&"helm") {
            fields += r#", equipment: (helm: "helm")"#;
        }
        if writer.feature("Present", 0.06) {
            fields += &writer.fill(", present: @when");
        }
        if writer.has(Topic::Company) && writer.chance(0.25) {
            self.party.push(r#""q""#.into());
        }
        fields
    }

    /// Adds a wall in the gap, or else takes `q` and the hall's objects away, while a condition holds.
    fn add_presence_group(&mut self) {
        if !self.writer.feature("PresenceGroup", 0.1) {
            return;
        }
        let record = self.writer.fill(r#""veil": (present: @when)"#);
        self.objects.push(record);
        let mut group =
            PresenceGroup { node: self.node("veil"), record: "veil".into(), ..Default::default() };
        let gap = if self.writer.chance(0.6) { self.take_gap_to_shut() } else { None };
        let scene = self.scene(self.hall);
        if let Some(gap) = gap {
            group.obstacles.push(ground::wall(gap));
        } else {
            group.members.push(scene.npc_spawns[1].node.id);
            group.members.extend(scene.objects.iter().map(|object| object.node.id));
        }
        scene.groups.push(group);
    }

    fn add_creatures(&mut self) {
        if !self.writer.has(Topic::Creatures) {
            return;
        }
        let chance = if self.writer.feature("ChanceLoot", 0.3) { 0.5 } else { 1.0 };
        // A creature's loot never spawns another, which would go on for ever.
        let form = self.writer.pick(&[r#"Set("f")"#, r#"Set("f"), Give("key")"#, "@effect"]);
        let effects = self.writer.fill(form);
        let loot = format!("(effects: [{effects}], chance: {chance:?})");
        let stats = format!("{HARMLESS}, experience: 100, loot: [{loot}]");
        self.add_file("creatures.ron", format!(r#"{{"rat": (name: "rat", stats: ({stats}))}}"#));
        if self.writer.feature("PlacedCreature", 0.6) {
            let region = self.any_region();
            let position = self.any_room(region).den();
            let node = self.node("rat");
            let spawn = CreatureSpawn { node, creature: "rat".into(), position, wander: 0.0 };
            self.scene(region).creature_spawns.push(spawn);
        }
    }

    fn add_world(&mut self) {
        let has_foes = self.writer.has(Topic::Fights) || self.writer.has(Topic::Creatures);
        // Only one place has effects on arrival, so that two cannot send the party to and fro.
        let places = self.writer.places.clone();
        let eventful = self.writer.pick(&places);
        let mut regions = String::new();
        for id in places {
            let mut fields = format!(r#"id: "{id}", name: "{id}", fog: false"#);
            if id == "z" {
                fields += &format!(r#", inside: "{}""#, self.hall);
            } else {
                let post = self.any_room(id).post();
                self.scene(id).markers.insert("post".to_owned(), post);
            }
            let writer = &mut self.writer;
            if id == eventful && writer.feature("OnArrival", if id == "z" { 0.8 } else { 0.15 }) {
                fields += &format!(", on_arrival: [{}]", writer.effect(Times::Many));
            }
            if has_foes && writer.feature("OnVictory", 0.3) {
                fields += &format!(", on_victory: [{}]", writer.effect(Times::Many));
            }
            if id == "b" && writer.has(Topic::Levels) && writer.chance(0.2) {
                fields += ", level: 2";
            }
            regions += &format!("    ({fields}),\n");
        }
        let mut connections = String::new();
        for id in self.writer.ways.clone() {
            connections += &self.connection(id);
        }
        let text = format!("World(regions: [\n{regions}], connections: [\n{connections}])");
        self.add_file("world.ron", text);
    }

    fn connection(&mut self, id: &str) -> String {
        let (from, to) = match id {
            "w1" => ("a", "b"),
            _ if self.writer.regions.contains(&"c") => (self.writer.pick(&["a", "b"]), "c"),
            _ => ("b", "a"),
        };
        for end in [from, to] {
            let position = self.any_room(end).exit();
            let node = self.node(id);
            self.scene(end).exits.push((node, id.into(), position));
        }
        let writer = &mut self.writer;
        let lock = if writer.chance(0.5) { writer.lock() } else { "None".to_owned() };
        let when = writer.condition_or_none(0.08);
        let one_way = writer.feature("OneWay", 0.08);
        let absent = writer.has(Topic::Ways) && writer.chance(0.15);
        format!(
            "    (id: \"{id}\", from: \"{from}\", to: \"{to}\", kind: Door, lock: {lock}, \
             when: {when}, one_way: {one_way}, absent: {absent}),\n"
        )
    }

    fn add_quest(&mut self) {
        if self.writer.has(Topic::Quests) {
            let rewards = ["", "", r#"Set("g")"#, r#"Give("key")"#, "Pay(3)", "Experience(100)"];
            let [on, far, done] = [(); 3].map(|()| self.writer.pick(&rewards));
            let text = format!(
                r#"Quest(title: "Job", stages: {{
    "on": (text: "On", effects: [{on}]),
    "far": (text: "Far", effects: [{far}]),
    "done": (text: "Done", effects: [{done}], ends: true),
}})"#
            );
            self.add_file("quests/job.ron", text);
        }
    }

    fn finish(mut self, endings: &[&str]) -> Sample {
        // A rest turns day to night, as every other wait does.
        let mut rest = "hours: 12".to_owned();
        if self.writer.feature("Resting", 0.08) {
            rest += &format!(", when: {}", self.writer.condition_or_none(0.5));
            rest += &format!(", effects: [{}]", self.writer.effect(Times::Many));
        }
        let party_size = self.writer.pick(&[2, 3]);
        let endings = endings.iter().map(|id| format!(r#""{id}": (title: "{id}", text: "")"#));
        let settings = format!(
            r#"Campaign(
    format: 1, title: "T", start: "a", party: [{}], effects: [{}],
    endings: {{{}}},
    hero: {HERO},
    rules: (day_minutes: 1440, start_hour: 12, party_size: {party_size}, rest: ({rest})),
    behaviour: {BEHAVIOUR},
)"#,
            self.party.join(", "),
            self.opening_effects.join(", "),
            Vec::from_iter(endings).join(", "),
        );
        self.add_file("campaign.ron", settings);
        self.add_file("items.ron", format!("{{{}}}", self.items.join(",\n")));
        self.add_file("objects.ron", format!("{{{}}}", self.objects.join(",\n")));
        for (table, text) in RULESET {
            self.add_file(&format!("rules/{table}.ron"), text.to_owned());
        }
        Sample { files: self.files, scenes: self.scenes, used: self.writer.used }
    }
}

/// A deed of the plot, which can be done only once with this chance, or if it adds to an amount.
fn planned(writer: &mut Writer, effect: &str, chance_of_once: f64) -> Deed {
    let variant = variant_of(effect);
    writer.note("Effect", variant);
    let once = ADDING.contains(&variant) || writer.chance(chance_of_once);
    Deed { when: "None".to_owned(), effects: effect.to_owned(), once }
}

/// A deed that has nothing to do with the plot, unless by chance.
fn idle(writer: &mut Writer) -> Deed {
    let once = writer.chance(0.5);
    let times = if once { Times::Once } else { Times::Many };
    let mut effects = writer.effect(times);
    if writer.chance(0.3) {
        effects += &format!(", {}", writer.effect(times));
    }
    Deed { when: writer.condition_or_none(0.35), effects, once }
}
