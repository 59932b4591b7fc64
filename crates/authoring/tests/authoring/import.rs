//! Importing JSON.

use crate::Folder;
use rushlight_authoring::import::plan;
use rushlight_content::Message;

const NPCS: &str =
    r#"[{"id": "../Ann", "title": "Ann", "dialogueTree": "t", "location": "mill", "urn": 1}]"#;
const TREE: &str = r#"{"id": "t", "rootNode": "a", "nodes": {
    "a": {"speaker": "Ann", "text": "It's {hero} \"}}\" \\'\n灯", "choices": [{"text": "{", "nextNode": null}, {"text": "b", "nextNode": "b"}]},
    "b": {"text": "", "choices": []}}}"#;

fn import(folder: &Folder, overwrites: bool) -> Result<Vec<String>, Vec<String>> {
    let files = ["npcs.json", "tree.json"].map(|file| folder.root().join(file));
    let described =
        |problem: &rushlight_content::Problem| format!("{}: {}", problem.line, problem.message);
    let import = plan(folder.root(), &files, overwrites)
        .map_err(|problems| Vec::from_iter(problems.iter().map(described)))?;
    import.changes.commit(folder.root()).expect("a writable folder");
    Ok(import.notes)
}

#[test]
fn text_shows_exactly_as_it_was_and_what_is_missing_or_dropped_is_reported() {
    let folder = Folder::with(&[("npcs.json", NPCS), ("tree.json", &format!("\u{feff}{TREE}"))]);
    assert_eq!(
        import(&folder, false).unwrap(),
        [
            "made a placeholder for the region `mill`, which is named but missing",
            "dropped the NPC field `urn` (×1)"
        ]
    );
    let campaign = folder.campaign();
    let tree = campaign.dialogue_of(campaign.npc(&"../Ann".into()).unwrap()).unwrap();
    assert_eq!(
        Message::filled(String::new(), &tree.nodes[0].text, |_| Message::default()).to_string(),
        "It's {hero} \"}}\" \\'\n灯"
    );
    assert!(folder.read("data/dialogue/t.ron").contains("It's"));
}

#[test]
fn nothing_is_overwritten_unasked() {
    let folder = Folder::with(&[("npcs.json", NPCS), ("tree.json", TREE)]);
    import(&folder, false).unwrap();
    assert_eq!(
        import(&folder, false).unwrap_err()[1],
        "1: the dialogue `t` is in data/dialogue/t.ron already"
    );
    import(&folder, true).unwrap();
    assert_eq!(folder.campaign().npcs().count(), 1);
}

#[test]
fn a_fault_anywhere_writes_nothing() {
    for (tree, expected) in [
        (
            TREE.replace(r#""nextNode": "b""#, r#""nextNode": "c""#),
            "2: the nextNode `c` is not a node of the dialogue `t`",
        ),
        (TREE.replace(r#""id": "t""#, r#""id": "u""#), "5: unknown dialogue `t`"),
        (TREE.replace(r#""b": {"#, r#""a": {"#), "3: the key `a` is used twice"),
        (TREE[..40].to_owned(), "2: EOF while parsing an object"),
    ] {
        let folder = Folder::with(&[("npcs.json", NPCS), ("tree.json", &tree)]);
        assert_eq!(import(&folder, false).unwrap_err(), [expected]);
        assert!(!folder.root().join("data/npcs").exists());
    }
}
