//! Each way in which a game can use a file, and what is left out.

use crate::Workshop;
use rushlight_content::known_files;
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// One triangle, whose corners are in a file beside its folder.
const MODEL: &str = r#"{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "../shapes/flag.bin", "byteLength": 36}]}"#;

fn paths(files: &[&str]) -> BTreeSet<PathBuf> {
    files.iter().map(PathBuf::from).collect()
}

pub(crate) fn with_every_use() -> Workshop {
    let tree = r#"Dialogue(start: "greet", nodes: {"greet": (text: "Hello.")})"#;
    let mut workshop = Workshop::with(&[
        (
            "data/world.ron",
            r#"World(regions: [(id: "green", name: "G", music: "assets/tune.ogg")])"#,
        ),
        ("data/creatures.ron", r#"{"flag": (name: "Flag", miniature: "assets/models/flag.gltf")}"#),
        ("data/dialogue/bo.ron", tree),
        ("data/locale/fr.po", "msgid \"\"\nmsgstr \"\"\n"),
        ("assets/models/flag.gltf", MODEL),
    ]);
    let corners = [0.0_f32, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0];
    workshop.write("campaign/assets/shapes/flag.bin", corners.map(f32::to_le_bytes).concat());
    for file in [
        "assets/tune.ogg",
        "assets/tune.ogg.meta",
        "assets/oak.png",
        "assets/oak.png.meta",
        "assets/voice/bo.greet.ogg",
        "assets/voice/fr/bo.greet.wav",
        known_files::LOOT_CHIME,
    ] {
        workshop.write(&format!("campaign/{file}"), "used");
    }
    workshop.scenes.files = paths(&["assets/oak.png"]);
    workshop
}

#[test]
fn what_is_used_goes_and_the_rest_is_listed() {
    let workshop = with_every_use();
    let used = crate::files_in(&workshop.path("campaign"));
    let unused = [
        "assets/elm.png",
        "assets/source/oak.blend",
        "assets/voice/bo.cut-line.ogg",
        "assets/voice/de/bo.greet.ogg",
        "data/locale/fr.mo",
        "data/spoilers.md",
        "data/world.ron.bak",
        known_files::ROWBOAT,
        known_files::SPYGLASS,
    ];
    for file in unused.iter().chain(&["assets/elm.png.meta", "data/.world.ron.swp", "plot.txt"]) {
        workshop.write(&format!("campaign/{file}"), "not used");
    }
    let (_, contents) = workshop.contents();
    assert_eq!(contents.used, used.iter().map(PathBuf::from).collect());
    assert_eq!(contents.left_out, paths(&unused));
}

#[test]
fn a_race_and_a_spyglass_bring_every_file_that_the_game_knows_of() {
    let world = r#"World(regions: [(id: "green", name: "G"), (id: "isle", name: "I")],
        connections: [(from: "green", to: "isle", mode: "race", spyglass: true)])"#;
    let (campaign, _) = Workshop::with(&[("data/world.ron", world)]).contents();
    let source = include_str!("../../../content/src/known_files.rs");
    let listed = source.split('"').filter(|text| text.starts_with("assets/"));
    assert_eq!(BTreeSet::from_iter(known_files::wanted_by(&campaign)), listed.collect());
}

#[test]
fn the_game_names_no_asset_that_an_export_does_not_know_of() {
    // These make scenes, or name the engine's own index. No game that is being played asks for those.
    let others =
        ["scene/prefab.rs", "scene/node_ids.rs", "scene/extract/tests.rs", "scene/loader.rs"];
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for folder in ["game", "crates/sim", "crates/miniatures", "crates/lettering"] {
        let sources = top.join(folder).join("src");
        for file in crate::files_in(&sources).iter().filter(|file| !others.contains(&file.as_str()))
        {
            let code = fs::read_to_string(sources.join(file)).unwrap();
            assert!(!code.contains("\"assets/"), "{folder}: {file} should use `known_files`");
        }
    }
}
