//! A small campaign on disk for tests to spoil.

use rushlight_content::Campaign;
use std::{fs, path::PathBuf};
use tempfile::TempDir;

pub(crate) const TALK: &str = "data/dialogue/ann.ron";

pub(crate) fn talk(greeting: &str) -> String {
    format!(
        r#"Dialogue(
    start: "greet",
    nodes: {{
        "greet": (text: "{greeting}", replies: [(text: "Bye.", next: "bye")]),
        "bye": (text: "Mind the step."),
    }},
)
"#
    )
}

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        let folder =
            Self(tempfile::Builder::new().prefix("a campaña ").tempdir().expect("a folder"));
        folder.write("data/campaign.ron", r#"Campaign(format: 1, title: "T", start: "green")"#);
        folder.write("data/world.ron", r#"World(regions: [(id: "green", name: "Green")])"#);
        folder.write("data/npcs/ann.ron", r#"Npc(name: "Ann", region: "green")"#);
        folder.write(TALK, talk("Hello."));
        folder
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
        fs::write(path, content).expect("a writable file");
    }

    pub(crate) fn campaign(&self) -> Campaign {
        let loaded = Campaign::load(self.0.path());
        loaded.campaign.unwrap_or_else(|| panic!("{:#?}", loaded.problems))
    }

    pub(crate) fn problems(&self) -> Vec<String> {
        Campaign::load(self.0.path()).problems.iter().map(ToString::to_string).collect()
    }
}
