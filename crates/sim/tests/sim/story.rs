//! A small campaign and a world to play it in.

use rushlight_content::{Campaign, RegionId, Text, schema::SCHEMA};
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{
    Actor, ActorId, Beginning, Command, ConsoleRequest, Event, Layout, NpcSpawn, Obstacle, Offer,
    Save, TICK_SECONDS, World,
};
use std::{collections::BTreeMap, fs, sync::Arc};
use tempfile::TempDir;

pub(crate) const HOUSE: Rect = Rect::new(Vec2::new(400.0, 200.0), Vec2::new(200.0, 200.0));

pub(crate) const TALK: &str = r#"Dialogue(start: "greet", nodes: {
    "greet": (text: "Hello.", replies: [(text: "News?", next: "news"), (text: "Bye.")]),
    "news": (text: "None.", replies: [(text: "Oh.", next: "end")]),
    "end": (speaker: "Cat", text: "Miaow."),
})"#;

pub(crate) struct Story {
    folder: TempDir,
    layouts: Arc<BTreeMap<RegionId, Layout>>,
    pub(crate) world: World,
}

/// The hero stands west of a house and Ann east of it.
pub(crate) fn green() -> Layout {
    let post = NpcSpawn {
        npc: "ann".into(),
        position: Vec2::new(800.0, 300.0),
        wander: 80.0,
        ..NpcSpawn::default()
    };
    let mut layout = Layout::default();
    layout.obstacles.push(Obstacle::new(Shape::rect(HOUSE), true));
    layout.entrance = Some(Vec2::new(200.0, 300.0));
    layout.npc_spawns.push(post);
    layout
}

/// The names that data can give for one of the schema's choices.
pub(crate) fn variants(choice: &str) -> Vec<&'static str> {
    let variants = SCHEMA.variants(choice);
    assert!(!variants.is_empty(), "the schema has no {choice}");
    variants.iter().map(|variant| variant.name.as_str()).collect()
}

fn write(folder: &TempDir, file: &str, content: &str) {
    let path = folder.path().join("data").join(file);
    fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
    fs::write(path, content).expect("a writable file");
}

fn load(folder: &TempDir) -> Arc<Campaign> {
    let loaded = Campaign::load(folder.path());
    Arc::new(loaded.campaign.unwrap_or_else(|| panic!("{:#?}", loaded.problems)))
}

impl Story {
    pub(crate) fn new() -> Self {
        Self::begin(green(), 1)
    }

    pub(crate) fn begin(layout: Layout, seed: u64) -> Self {
        let folder = TempDir::new().expect("a folder");
        write(&folder, "campaign.ron", r#"Campaign(format: 1, title: "T", start: "green")"#);
        write(
            &folder,
            "world.ron",
            r#"World(regions: [(id: "green", name: "G"), (id: "far", name: "F")])"#,
        );
        write(&folder, "../assets/bolt.glb", "");
        write(&folder, "npcs/ann.ron", r#"Npc(name: "Ann", region: "green")"#);
        write(&folder, "dialogue/ann.ron", TALK);
        let beginning = Beginning { seed, ..Beginning::default() };
        let layouts = Arc::new(BTreeMap::from([("green".into(), layout)]));
        let world = World::new(load(&folder), layouts.clone(), beginning);
        Self { folder, layouts, world: world.expect("a walkable map") }
    }

    pub(crate) fn edit(&mut self, file: &str, content: &str) -> Vec<Event> {
        self.edit_all(&[(file, content)])
    }

    /// Saves files that refer to each other, and then reloads.
    pub(crate) fn edit_all(&mut self, files: &[(&str, &str)]) -> Vec<Event> {
        for (file, content) in files {
            write(&self.folder, file, content);
        }
        self.world.swap_content(load(&self.folder))
    }

    /// Makes `text` Ann's script, in place of her tree.
    pub(crate) fn script(&mut self, text: &str) {
        _ = fs::remove_file(self.folder.path().join("data/dialogue/ann.ron"));
        self.edit("dialogue/ann.yarn", text);
    }

    /// Talks to Ann, goes on past each line, gives `replies` in turn, and returns all that was said.
    pub(crate) fn converse(&mut self, replies: &[usize]) -> Vec<String> {
        let before = self.log().len();
        let mut replies = replies.iter().copied();
        self.apply(Command::Converse { npc: "ann".into() });
        while let Some(prompt) = self.world.prompt()
            && let Some(number) = if prompt.only_goes_on { Some(1) } else { replies.next() }
        {
            self.apply(Command::Reply { number });
        }
        self.log().split_off(before)
    }

    #[track_caller]
    pub(crate) fn apply(&mut self, command: Command) -> Vec<Event> {
        self.world.apply(command).expect("an accepted command")
    }

    pub(crate) fn wait(&mut self, seconds: f32) -> Vec<Event> {
        (0..(seconds / TICK_SECONDS) as u32).flat_map(|_| self.world.tick()).collect()
    }

    pub(crate) fn talk_to(&mut self, npc: &str) -> Vec<Event> {
        self.apply(Command::TalkTo { npc: npc.into() });
        self.wait(10.0)
    }

    pub(crate) fn npc(&self, id: &str) -> Option<&Actor> {
        self.world.scene().actor(&ActorId::Npc(id.into()))
    }

    /// The replies that show, as `number text` or `- text (reason)`.
    pub(crate) fn offers(&self) -> Vec<String> {
        let shown = |offer: Offer| match offer.number {
            Ok(number) => format!("{number} {}", offer.text),
            Err(reason) => format!("- {} ({reason})", offer.text),
        };
        self.world.prompt().into_iter().flat_map(|prompt| prompt.offers).map(shown).collect()
    }

    /// Carries out a line of the console, and returns its answer or the refusal.
    pub(crate) fn console(&mut self, line: &str) -> String {
        match self.world.console(line) {
            ConsoleRequest::Show(answer) => answer,
            ConsoleRequest::Do(command) => self
                .world
                .apply(command)
                .err()
                .map(|refusal| refusal.to_string())
                .unwrap_or_default(),
        }
    }

    pub(crate) fn restart(&mut self, beginning: Beginning) {
        self.world = World::new(load(&self.folder), Arc::new(BTreeMap::new()), beginning)
            .expect("a beginning");
    }

    /// Goes on from a save, under the content as it is now.
    pub(crate) fn load(&mut self, save: &str) {
        let save = Save::read(&Text::decode("a.save".as_ref(), save.as_bytes()).expect("text"))
            .expect("a save");
        self.world =
            World::load(load(&self.folder), self.layouts.clone(), Beginning::default(), save)
                .expect("a scene");
    }

    pub(crate) fn log(&self) -> Vec<String> {
        let lines = self.world.log().lines();
        lines
            .map(|line| {
                format!(
                    "{}: {}",
                    line.speaker().map_or("*".to_owned(), ToString::to_string),
                    line.message
                )
            })
            .collect()
    }
}
