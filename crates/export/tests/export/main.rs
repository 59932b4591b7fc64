//! Exporting small campaigns, with stand-ins for the players.

mod contents;
mod destinations;
mod notices;
mod web;
mod windows;

use rushlight_content::{Campaign, pack, write_atomically};
use rushlight_export::{Contents, Export, ExportError, Exported, SceneFiles, Target, find_player};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const SETTINGS: &str = r#"Campaign(format: 1, title: "T", id: "mill#0badcafe", start: "green")"#;

/// A folder that holds a campaign in `campaign/`, and players in `kit/`.
struct Workshop {
    _folder: TempDir,
    top: PathBuf,
    scenes: SceneFiles,
}

impl Workshop {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().expect("a folder");
        let top = folder.path().canonicalize().expect("a folder");
        let index = ("assets/resources.registry".into(), "{}".to_owned());
        let workshop =
            Self { _folder: folder, top, scenes: SceneFiles { index, ..SceneFiles::default() } };
        let usual = [
            ("data/campaign.ron", SETTINGS),
            ("data/world.ron", r#"World(regions: [(id: "green", name: "G")])"#),
        ];
        for (file, content) in usual.iter().chain(files) {
            workshop.write(&format!("campaign/{file}"), content);
        }
        workshop.write("kit/players/version.txt", env!("CARGO_PKG_VERSION"));
        for player in [
            "linux/rushlight-player",
            "macos/rushlight-player",
            "web/player.js",
            "web/player_bg.wasm",
        ] {
            workshop.write(&format!("kit/players/{player}"), player);
        }
        workshop.write("kit/players/windows/rushlight-player.exe", windows::smallest_program());
        workshop
    }

    fn path(&self, path: &str) -> PathBuf {
        self.top.join(path)
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        write_atomically(&self.path(path), content).expect("a writable file");
    }

    fn read(&self, path: &str) -> Vec<u8> {
        std::fs::read(self.path(path)).expect("a file")
    }

    fn contents(&self) -> (Campaign, Contents) {
        let root = self.path("campaign");
        let data = Campaign::load(&root);
        let campaign = data.campaign.clone().unwrap_or_else(|| panic!("{:?}", data.problems));
        let contents =
            Contents::of(&root, &data, &campaign, Some(&self.scenes)).expect("readable files");
        (campaign, contents)
    }

    fn export(&self, target: Target, out: &str) -> Result<Exported, ExportError> {
        self.export_as(target, out, false)
    }

    fn export_as(
        &self,
        target: Target,
        out: &str,
        is_playtest: bool,
    ) -> Result<Exported, ExportError> {
        let (campaign, contents) = self.contents();
        let export = Export {
            root: &self.path("campaign"),
            campaign: &campaign,
            contents: &contents,
            scenes: Some(&self.scenes),
            target,
            player: &find_player(&self.path("kit"), target)?,
            is_playtest,
        };
        export.write(&self.path(out))
    }
}

/// The paths of the files under `folder`, from there.
fn files_in(folder: &Path) -> Vec<String> {
    let files = pack::files_under(folder).into_iter().flatten();
    files
        .map(|file| file.strip_prefix(folder).expect("a file within").display().to_string())
        .collect()
}

#[test]
fn a_player_that_is_lacking_or_of_another_version_is_explained() {
    let workshop = Workshop::with(&[]);
    workshop.write("kit/players/version.txt", "\u{feff}0.0.1\r\n");
    let error = workshop.export(Target::Web, "out").unwrap_err().to_string();
    assert!(error.contains("those of Rushlight 0.0.1,"), "{error}");

    std::fs::remove_dir_all(workshop.path("kit/players")).unwrap();
    workshop.write(&format!("kit/rushlight-player{}", std::env::consts::EXE_SUFFIX), "a program");
    for target in Target::ALL {
        match find_player(&workshop.path("kit"), target) {
            Ok(_) => assert_eq!(target, Target::HOST),
            Err(error) => {
                assert_ne!(target, Target::HOST);
                assert!(error.to_string().contains("copy the `players` folder"), "{error}");
            }
        }
    }
}
