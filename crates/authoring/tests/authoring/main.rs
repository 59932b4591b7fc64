//! The tools, on a small campaign.

mod editing;
mod every_kind;
mod generate;
mod import;
mod manual;
mod prove;
mod rename;
mod rooms;
mod scripts;
mod session;
mod spellings;
mod translation;
mod unsaved;
mod worlds;

use rushlight_content::{Campaign, Rename};
use std::{fs, path::Path};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().expect("a folder"));
        let usual = [
            ("data/campaign.ron", r#"Campaign(format: 1, title: "T", start: "green")"#),
            ("data/world.ron", r#"World(regions: [(id: "green", name: "G")])"#),
        ];
        for (file, content) in usual.iter().chain(files) {
            rushlight_content::write_atomically(&folder.root().join(file), content)
                .expect("a writable file");
        }
        folder
    }

    fn root(&self) -> &Path {
        self.0.path()
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root().join(file)).unwrap_or_default()
    }

    fn campaign(&self) -> Campaign {
        let loaded = Campaign::load(self.root());
        assert_eq!(loaded.problems, []);
        loaded.campaign.expect("no errors")
    }

    /// Returns the record of former ids, and removes it.
    fn take_renames(&self) -> Vec<Rename> {
        let renames = self.campaign().renames().to_vec();
        fs::remove_file(self.root().join(Rename::PATH)).expect("a record of former ids");
        renames
    }
}

#[test]
fn a_graph_keeps_text_as_text() {
    let tree = r#"Dialogue(start: "a", nodes: {"a": (text: "<b>&\u{7}", replies: [(text: "Again", next: "a"), (text: "Bye")])})"#;
    let campaign = Folder::with(&[("data/dialogue/a.ron", tree)]).campaign();
    let svg = rushlight_authoring::graph::dialogue(campaign.dialogue(&"a".into()).unwrap());
    assert!(svg.contains(">&lt;b&gt;&amp; <") && svg.matches("marker-end").count() == 1, "{svg}");
}
