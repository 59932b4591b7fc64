//! Each kind of mistake is reported once, at its place.

use crate::folder::{Folder, TALK, talk};
use rushlight_content::{Campaign, MAX_FILE_BYTES};

#[track_caller]
fn check(file: &str, content: impl AsRef<[u8]>, expected: &[&str]) {
    let folder = Folder::new();
    folder.write(file, content);
    assert_eq!(folder.problems(), expected);
}

#[test]
fn a_missing_comma() {
    check(
        TALK,
        talk("Hi").replace(r#""greet","#, r#""greet""#),
        &[
            "data/dialogue/ann.ron:3:5: expected a comma; look just before here for a missing `,`, `\"` or closing bracket",
        ],
    );
}

#[test]
fn a_misspelt_field() {
    check(
        TALK,
        talk("Héllo").replace("replies", "repleis"),
        &["data/dialogue/ann.ron:4:34: unknown field `repleis`; did you mean `replies`?"],
    );
}

#[test]
fn a_reply_that_leads_nowhere() {
    check(
        TALK,
        talk("Hi").replace(r#"next: "bye""#, r#"next: Some("by")"#),
        &["data/dialogue/ann.ron:4:67: unknown node `by`; did you mean `bye`?"],
    );
}

#[test]
fn a_node_defined_twice() {
    check(
        TALK,
        talk("Hi").replace(r#""bye": "#, r#""greet": "#),
        &["data/dialogue/ann.ron:5:10: the key `greet` is used twice"],
    );
}

#[test]
fn every_bad_reference_of_an_npc_at_once() {
    check(
        "data/npcs/bob.ron",
        "Npc(\n name: \"Bob\",\n region: \"gren\",\n dialogue: \"anne\",\n miniature: \"assets/bob.glb\",\n)",
        &[
            "data/npcs/bob.ron:3:10: unknown region `gren`; did you mean `green`?",
            "data/npcs/bob.ron:4:12: unknown dialogue `anne`; did you mean `ann`?",
            "data/npcs/bob.ron:5:13: there is no file `assets/bob.glb`",
        ],
    );
}

#[test]
fn an_id_defined_twice() {
    check(
        "data/npcs/bob.ron",
        r#"Npc(id: "ann", name: "Bob", region: "green")"#,
        &[
            "data/npcs/bob.ron:1:9: the NPC `ann` is defined twice; the other is in data/npcs/ann.ron",
        ],
    );
}

#[test]
fn an_asset_outside_the_campaign() {
    let folder = Folder::new();
    folder.write(
        "data/world.ron",
        r#"World(regions: [(id: "green", name: "G", scene: "assets/../../x.rgs")])"#,
    );
    assert!(
        matches!(&folder.problems()[..], [only] if only.contains("starts with `assets/` and stays there"))
    );
}

#[test]
fn a_broken_file_does_not_also_break_references_to_it() {
    let folder = Folder::new();
    folder.write("data/npcs/bob.ron", r#"Npc(name: "Bob", region: "green", dialogue: "ann")"#);
    folder.write(TALK, "Dialogue(");
    folder.write("data/world.ron", "World(");
    assert_eq!(folder.problems().len(), 2);
}

#[test]
fn a_later_format_is_named_and_not_picked_apart() {
    check(
        "data/campaign.ron",
        r#"Campaign(format: 9, moons: 2)"#,
        &["data/campaign.ron:1:18: format 9 is unknown; this Rushlight reads formats up to 1"],
    );
}

#[test]
fn a_misplaced_file_is_a_warning() {
    let folder = Folder::new();
    folder.write("data/dialog/bob.ron", talk("Hi"));
    let loaded = Campaign::load(&folder.path(""));
    assert!(loaded.campaign.is_some());
    assert_eq!(loaded.problems[0].message, "nothing reads this file");
}

#[test]
fn an_oversized_file() {
    check(
        TALK,
        vec![b' '; MAX_FILE_BYTES as usize + 1],
        &["data/dialogue/ann.ron:1:1: cannot read the file: it is over the limit of 16 MiB"],
    );
}

#[test]
fn too_many_values() {
    check(
        TALK,
        "(),\n".repeat(400_000),
        &[
            "data/dialogue/ann.ron:375001:1: the file passes the limit of 750000 commas and opening brackets here",
        ],
    );
}

#[test]
fn endless_nesting() {
    let folder = Folder::new();
    folder.write("data/campaign.ron", format!("Campaign(moons: {}", "[(".repeat(300_000)));
    assert!(matches!(&folder.problems()[..], [only] if only.contains("unknown field `moons`")));
}

#[test]
fn a_problem_is_rendered_with_its_line() {
    let folder = Folder::new();
    folder.write("data/npcs/ann.ron", r#"Npc(name: "Ann", region: "gren")"#);
    let expected = r#"error: unknown region `gren`
 --> data/npcs/ann.ron:1:26
  |
1 | Npc(name: "Ann", region: "gren")
  |                          ^^^^^^
  |
  = help: did you mean `green`?"#;
    assert_eq!(Campaign::load(&folder.path("")).problems[0].render(false), expected);
}

#[test]
fn a_party_that_is_too_large_or_repeats_itself() {
    check(
        "data/campaign.ron",
        r#"Campaign(format: 1, title: "T", start: "green", party: [
"ann",
"ann",
"an",
"ann", "ann",
"ann"])"#,
        &[
            "data/campaign.ron:3:1: `ann` is listed twice",
            "data/campaign.ron:4:1: unknown NPC `an`; did you mean `ann`?",
            "data/campaign.ron:5:1: `ann` is listed twice",
            "data/campaign.ron:5:8: `ann` is listed twice",
            "data/campaign.ron:6:1: a party holds 6 at most, the hero included",
        ],
    );
}

#[test]
fn equipment_that_cannot_be_worn() {
    let folder = Folder::new();
    folder.write("data/items.ron", "{\"pot\": (name: \"Pot\", slot: Helm,\narmour: \"tin\")}");
    folder.write("data/miniatures.ron", "Miniatures(scale: NaN)");
    folder.write(
        "data/npcs/ann.ron",
        "Npc(name: \"Ann\", region: \"green\", equipment: (\nweapon: \"pot\",\nhelm: \"pott\"))",
    );
    assert_eq!(
        folder.problems(),
        [
            "data/items.ron:2:9: unknown armour type `tin`",
            "data/miniatures.ron:1:19: this must be from 0.05 to 10, but is NaN",
            "data/npcs/ann.ron:2:9: `pot` does not go in the weapon slot",
            "data/npcs/ann.ron:3:7: `pott` is not an item, and holds no keyword of miniatures.ron; did you mean `pot`?",
        ]
    );
}

#[test]
fn a_marker_that_is_not_there_wherever_it_is_named() {
    let folder = Folder::new();
    folder.write("data/creatures.ron", r#"{"rat": (name: "Rat")}"#);
    folder.write(
        "data/npcs/bo.ron",
        r#"Npc(name: "Bo", region: "green", companion: (waits_in: "green", marker: "inn"))"#,
    );
    let lines = [
        r#"<<move_to ann green gate>>"#,
        r#"<<move_to ann green well>>"#,
        r#"<<spawn rat gate>>"#,
        r#"<<spawn rat gaet>>"#,
        r#"<<spawn rat anywhere>>"#,
        r#"<<walk ann hero>>"#,
        r#"<<walk ann gate>>"#,
        r#"<<face hero anne>>"#,
        r#"<<camera tower>>"#,
    ];
    folder
        .write("data/dialogue/bo.yarn", format!("title: Start\n---\n{}\n===\n", lines.join("\n")));
    let loaded = Campaign::load(&folder.path(""));
    let campaign = folder.campaign();
    let problems = loaded.check_markers(&campaign, |_| Some(["gate".to_owned()].into()));
    assert!(problems.iter().all(|problem| !problem.is_error()));
    let mut problems = Vec::from_iter(problems.iter().map(ToString::to_string));
    problems.sort();
    assert_eq!(
        problems,
        [
            "data/dialogue/bo.yarn:10:13: no actor or marker is called `anne`; did you mean `ann`?",
            "data/dialogue/bo.yarn:11:10: no actor or marker is called `tower`",
            "data/dialogue/bo.yarn:4:21: the scene of `green` has no marker `well`",
            "data/dialogue/bo.yarn:6:13: no scene has a marker `gaet`; did you mean `gate`?",
            "data/npcs/bo.ron:1:73: the scene of `green` has no marker `inn`"
        ]
    );
    assert_eq!(loaded.check_markers(&campaign, |_| None), []);
}
