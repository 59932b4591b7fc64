//! Puts small campaigns together, and asserts what the prover says of them.

use super::{Scenes, messages, played_proof, scenes::scenes};
use crate::Folder;
use rushlight_authoring::prove::{Answer, PlayerAction, Proof, Verdict};
use rushlight_sim::Layout;

const MIGHTY_HERO: &str =
    r#"hero: (stats: (hit_points: 300, armour: 25, attack: 30, damage: "40"))"#;
pub(super) const WIN: &str = r#"(text: "Done.", effects: [End("won")])"#;

/// A campaign that is being put together. It begins in `green`, and has one ending, `won`.
pub(super) struct Draft {
    files: Vec<(String, String)>,
    pub(super) scenes: Scenes,
}

impl Draft {
    pub(super) fn new() -> Self {
        Self { files: Vec::new(), scenes: Scenes::new() }.settings(MIGHTY_HERO)
    }

    /// Writes a file of `data/`, in place of any that has that name.
    pub(super) fn file(mut self, name: &str, text: &str) -> Self {
        self.files.push((format!("data/{name}"), text.to_owned()));
        self
    }

    pub(super) fn settings(self, fields: &str) -> Self {
        let endings = r#"{"won": (title: "Won", text: "")}"#;
        let text = format!(
            r#"Campaign(format: 1, title: "T", start: "green", endings: {endings}, {fields})"#
        );
        self.file("campaign.ron", &text)
    }

    /// Adds a region, `yard`, that is known from the start and joined to `green`.
    pub(super) fn yard(self) -> Self {
        let world = r#"World(
            regions: [(id: "green", name: "Green"), (id: "yard", name: "Yard", centre: (-100, 0, 0), known: true)],
            connections: [(from: "green", to: "yard")],
        )"#;
        self.file("world.ron", world)
    }

    /// Has packs of rats, each worth 4 gold, come to `green` every day.
    pub(super) fn rats(self) -> Self {
        let world = r#"World(regions: [(id: "green", name: "Green", spawns: [(creature: "rat", pack: (1, 2))])])"#;
        let creatures = r#"{"rat": (name: "Rat", stats: (loot: [(effects: [Earn(4)])]))}"#;
        self.file("world.ron", world).file("creatures.ron", creatures)
    }

    pub(super) fn npc_in(self, region: &str, id: &str, fields: &str) -> Self {
        self.file(
            &format!("npcs/{id}.ron"),
            &format!(r#"Npc(name: "{id}", region: "{region}", {fields})"#),
        )
    }

    pub(super) fn npc(self, id: &str, fields: &str) -> Self {
        self.npc_in("green", id, fields)
    }

    /// Gives an NPC one node, with these replies and a last one that does nothing.
    pub(super) fn replies(self, id: &str, replies: &[&str]) -> Self {
        let replies = replies.join(", ");
        let node = format!(r#"(text: "Yes?", replies: [{replies}, (text: "Good day.")])"#);
        self.file(
            &format!("dialogue/{id}.ron"),
            &format!(r#"Dialogue(start: "greet", nodes: {{"greet": {node}}})"#),
        )
    }

    pub(super) fn talker(self, id: &str, replies: &[&str]) -> Self {
        self.npc(id, "").replies(id, replies)
    }

    /// Adds an NPC, `sage`, who talks from a script of one node.
    pub(super) fn script(self, body: &str) -> Self {
        self.npc("sage", "").file("dialogue/sage.yarn", &format!("title: Start\n---{body}===\n"))
    }

    pub(super) fn scene(self, layout: Layout) -> Self {
        Self { scenes: scenes(layout), ..self }
    }

    pub(super) fn folder(&self) -> Folder {
        let files = self.files.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        Folder::with(&Vec::from_iter(files))
    }

    #[track_caller]
    pub(super) fn proof(&self) -> Proof {
        played_proof(&self.folder(), self.scenes.clone())
    }

    #[track_caller]
    pub(super) fn assert_verdict(&self, verdict: Verdict) -> Proof {
        let proof = self.proof();
        assert_eq!(proof.verdict, verdict, "{:?} {:?}", messages(&proof), proof.undecided);
        proof
    }

    #[track_caller]
    pub(super) fn assert_cannot_be_won(&self) {
        assert_eq!(self.assert_verdict(Verdict::Failed).endings[0].reached, Answer::No);
    }

    #[track_caller]
    pub(super) fn assert_stuck_by(&self, fatal: PlayerAction) {
        let proof = self.assert_verdict(Verdict::Failed);
        let Answer::Yes(steps) = &proof.dead_end else { panic!("{:?}", messages(&proof)) };
        assert_eq!(steps.last().map(|step| &step.action), Some(&fatal), "{steps:#?}");
    }
}

pub(super) fn win_when(condition: &str) -> String {
    format!(r#"(text: "Done.", when: {condition}, effects: [End("won")])"#)
}

pub(super) fn reply(effects: &str) -> String {
    format!(r#"(text: "Do it.", effects: [{effects}])"#)
}
