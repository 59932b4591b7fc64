//! A game carries the licence notices of all that is in it.

use crate::{Workshop, contents::with_every_use, files_in};
use rushlight_export::Target;
use std::process::Command;

#[test]
fn the_campaigns_notices_go_with_the_files_that_they_cover() {
    let workshop = with_every_use();
    let covering = ["LICENSE-CC-BY-4.0", "assets/models/Flag_licence.md", "assets/shapes/OFL.txt"];
    let others = ["assets/unused/LICENSE", "assets/notice-board.png", "assets/models/notes.txt"];
    for file in covering.iter().chain(&others) {
        workshop.write(&format!("campaign/{file}"), "terms");
    }
    for target in Target::ALL {
        workshop.export(target, "out").unwrap();
        assert_eq!(files_in(&workshop.path("out/licences")), covering);
    }
}

#[test]
fn the_kits_notices_name_its_fonts_and_every_library_in_a_player() {
    let workshop = Workshop::with(&[]);
    workshop.export(Target::Linux, "out").unwrap();
    let notices = String::from_utf8(workshop.read("out/licences.txt")).unwrap();
    for words in ["Noto Sans: Copyright", "Open Font License", "Bitstream Vera Fonts Copyright"] {
        assert!(notices.contains(words), "{words}");
    }
    let players = [
        ("executor", "x86_64-unknown-linux-gnu"),
        ("executor", "x86_64-pc-windows-gnu"),
        ("rushlight-web", "wasm32-unknown-unknown"),
    ];
    for (package, target) in players {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["tree", "--locked", "--prefix=none", "--edges=normal,no-proc-macro"]);
        let tree = cargo.args(["--package", package, "--target", target]).output().unwrap();
        let tree = String::from_utf8(tree.stdout).unwrap();
        assert!(tree.contains("fyrox v"), "no tree for {target}");
        // The kit's own crates are followed by their folders.
        let libraries = tree
            .lines()
            .map(|line| line.trim_end_matches(" (*)"))
            .filter(|line| !line.contains('('));
        for library in libraries {
            let entry = format!("- {}:", library.replace(" v", " "));
            assert!(notices.contains(&entry), "{library} has no notice: run `./dev notices`");
        }
    }
}
