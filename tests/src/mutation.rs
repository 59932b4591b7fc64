//! Spoils each kind of file at random, and has its reader try it.

use crate::Campaign as Folder;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rushlight_authoring::blockout;
use rushlight_authoring::import;
use rushlight_content::{Campaign, Disk, Document, MAX_FILE_BYTES, ModelStyle, Options, Text};
use rushlight_game::scene::Scenes;
use rushlight_miniatures::ModelCache;
use rushlight_sim::{Beginning, Command, Layout, Layouts, Save, World};
use std::{
    collections::BTreeMap,
    fs,
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::Arc,
};

const NUMBERS: [&str; 12] = [
    "0",
    "-1",
    "1",
    "2",
    "7",
    "1e-30",
    "1e30",
    "-1e30",
    "NaN",
    "inf",
    "4294967295",
    "99999999999999999999",
];
const SCRAPS: [&str; 12] = ["(", ")", "[", "]", "{", "}", "\"", ",", "\\", "/*", "\0", "é🕯"];

/// Files that the demo does not have.
const SAMPLES: [(&str, &str); 5] = [
    (
        "sketch.txt",
        ". = flagstone\nb = barrel\nm = npc chandler\n########\n#.b..m.#\n###++###\n#..@.~T#\n",
    ),
    ("level.map", "type octile\nheight 3\nwidth 4\nmap\n.@..\n..T.\n....\n"),
    (
        "talk.json",
        r#"[{"id": "dialogue-cook", "rootNode": "a", "nodes": {"a": {"speaker": "Cook", "text": "Soup?", "choices": [{"text": "Yes.", "nextNode": "b"}]}, "b": {"text": "No.", "choices": []}}}]"#,
    ),
    (
        "people.json",
        r#"[{"id": "npc-id-cook", "title": "Cook", "location": "village", "dialogueTree": "gossip"}]"#,
    ),
    (
        "world.json",
        r#"{"regions": {"fen": {"name": "Fen", "center": [0, 1, 2], "radius": 30, "difficulty": 2}, "tor": {"name": "Tor", "center": [90, 5, 0], "radius": 12.5}}, "connections": [{"from": "fen", "to": "tor", "type": "path"}], "startRegion": "fen"}"#,
    ),
];

/// The files that are spoiled, in turn.
pub const FILES: [&str; 25] = [
    "data/campaign.ron",
    "data/world.ron",
    "data/items.ron",
    "data/objects.ron",
    "data/creatures.ron",
    "data/spells.ron",
    "data/miniatures.ron",
    "data/rules/abilities.ron",
    "data/rules/classes.ron",
    "data/rules/statuses.ron",
    "data/rules/tactics.ron",
    "data/npcs/pedlar.ron",
    "data/dialogue/chandler.ron",
    "data/quests/cold-lamp.ron",
    "sketch.txt",
    "level.map",
    "talk.json",
    "people.json",
    "world.json",
    "game.save",
    "options.ron",
    "assets/prefabs/chest.rgs",
    "assets/scenes/inn.rgs",
    "assets/models/knight.glb",
    "assets/models/sword.glb",
];

/// A demo to spoil, with what its readers need.
pub struct Readers {
    folder: Folder,
    campaign: Arc<Campaign>,
    layouts: Arc<dyn Layouts>,
    scenes: Scenes,
}

impl Default for Readers {
    fn default() -> Self {
        let folder = Folder::default();
        let scenes = Scenes::open(folder.root()).expect("an engine");
        let campaign = Arc::new(Campaign::load(folder.root()).campaign.expect("a sound demo"));
        let village =
            scenes.load(Path::new("assets/scenes/village.rgs")).expect("a scene").layout().clone();
        let layouts: Arc<dyn Layouts> =
            Arc::new(BTreeMap::from([(campaign.settings().start.clone(), village)]));
        let mut world =
            World::new(campaign.clone(), layouts.clone(), Beginning::default()).expect("a game");
        play(&mut world);
        folder.write("game.save", &world.save().text());
        Options::default()
            .write(&Disk, &folder.root().join("options.ron"))
            .expect("a writable file");
        SAMPLES.iter().for_each(|(file, text)| folder.write(file, text));
        Self { folder, campaign, layouts, scenes }
    }
}

impl Readers {
    /// Tries the cases with these seeds. Returns how many were refused, and those that panicked or changed their file.
    pub fn try_spoiled(&self, seeds: Range<u64>) -> (usize, Vec<(u64, &'static str)>) {
        let mut refused = 0;
        let mut failures = Vec::new();
        for seed in seeds {
            let file = FILES[seed as usize % FILES.len()];
            let dice = &mut ChaCha8Rng::seed_from_u64(seed);
            let outcome = self.with_changed(file, |bytes| {
                (0..dice.random_range(1..4)).for_each(|_| spoil(bytes, dice))
            });
            refused += usize::from(matches!(outcome, Some(Err(_))));
            failures.extend(outcome.is_none().then_some((seed, file)));
        }
        (refused, failures)
    }

    /// What the file's reader makes of it after `change`. There is nothing if it panics, or writes to the file.
    pub fn with_changed(
        &self,
        file: &str,
        change: impl FnOnce(&mut Vec<u8>),
    ) -> Option<Result<String, String>> {
        let path = self.folder.root().join(file);
        let clean = fs::read(&path).expect("a readable file");
        let mut changed = clean.clone();
        change(&mut changed);
        fs::write(&path, &changed).expect("a writable file");
        let outcome = catch_unwind(AssertUnwindSafe(|| self.read(file)))
            .ok()
            .filter(|_| fs::read(&path).is_ok_and(|after| after == changed));
        fs::write(&path, clean).expect("a writable file");
        outcome
    }

    /// Whatever is accepted is also put to use.
    fn read(&self, file: &str) -> Result<String, String> {
        let root = self.folder.root();
        let campaign = self.campaign.clone();
        let layouts = self.layouts.clone();
        let path = root.join(file);
        let words = |problem: rushlight_content::Problem| problem.render(false);
        let played =
            |world: Result<World, _>| world.map(|mut world| play(&mut world)).map_err(words);
        match file.rsplit('.').next() {
            _ if file == "options.ron" => {
                Options::read(&Disk, &path).map(|options| format!("{options:?}")).map_err(words)
            }
            Some("ron") => {
                let stored =
                    Document::open(root, Path::new(file)).map(|document| document.to_bytes());
                assert!(
                    stored.map_or(true, |bytes| fs::read(&path).is_ok_and(|file| file == bytes)),
                    "opening and saving changes it"
                );
                let loaded = Campaign::load(root);
                let campaign = loaded
                    .campaign
                    .ok_or_else(|| String::from_iter(loaded.problems.into_iter().map(words)))?;
                played(World::new(Arc::new(campaign), layouts, Beginning::default()))
            }
            Some("save") => played(Text::read(root, &path, MAX_FILE_BYTES).and_then(|text| {
                World::load(campaign, layouts, Beginning::default(), Save::read(&text)?)
            })),
            Some("json") => import::plan(root, &[path], false)
                .map(|plan| format!("{:?}", plan.changes))
                .map_err(|problems| problems.into_iter().map(words).collect()),
            Some("rgs") => {
                let scene = self.scenes.load(Path::new(file)).map_err(words)?;
                let start = campaign.settings().start.clone();
                let (problems, layout): (_, Layout) =
                    (scene.problems(Some((&campaign, &start))), scene.layout().clone());
                Ok(played(World::new(
                    campaign,
                    Arc::new(BTreeMap::from([(start, layout)])),
                    Beginning::default(),
                ))? + &problems.len().to_string())
            }
            Some("glb") => ModelCache::new(root)
                .display(Path::new(file), &ModelStyle::default())
                .map(|figure| format!("{:?}", figure.picture().as_raw()))
                .map_err(words),
            _ => blockout::read(root, &path).map(|blockout| format!("{blockout:?}")).map_err(words),
        }
    }
}

/// Returns the save that it comes to.
fn play(world: &mut World) -> String {
    for command in [
        Command::MoveTo { x: 700.0, y: 700.0 },
        Command::Converse { npc: "chandler".into() },
        Command::Reply { number: 1 },
    ] {
        // A spoiled game may well refuse.
        let _ = world.apply(command);
        (0..10).for_each(|_| drop(world.tick()));
    }
    world.save().text()
}

fn spoil(bytes: &mut Vec<u8>, dice: &mut ChaCha8Rng) {
    // A model's layout is in the text at its start.
    let span = if bytes.starts_with(b"glTF") && dice.random_bool(0.7) {
        bytes.len().min(3000)
    } else {
        bytes.len()
    };
    let at = dice.random_range(0..=span);
    let run = at..(at + dice.random_range(1..60)).min(bytes.len());
    let digit = bytes[at..].iter().position(u8::is_ascii_digit).map(|offset| at + offset);
    match (dice.random_range(0..12), digit) {
        (0..4, Some(start)) => {
            let length = bytes[start..]
                .iter()
                .take_while(|byte| byte.is_ascii_digit() || **byte == b'.')
                .count();
            drop(bytes.splice(
                start..start + length,
                NUMBERS[dice.random_range(0..NUMBERS.len())].bytes(),
            ));
        }
        (4..7, Some(start)) => bytes[start] = dice.random_range(b'0'..=b'9'),
        (7, _) => drop(bytes.drain(run)),
        (8, _) => drop(bytes.splice(at..at, bytes[run].to_vec())),
        (9, _) => drop(bytes.splice(at..at, SCRAPS[dice.random_range(0..SCRAPS.len())].bytes())),
        (10, _) => bytes.truncate(at),
        _ => bytes[run].iter_mut().take(4).for_each(|byte| *byte = dice.random()),
    }
}
