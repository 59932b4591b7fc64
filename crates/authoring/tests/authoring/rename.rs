//! Renaming ids.

use crate::Folder;
use rushlight_authoring::rename::{RenameError, plan};
use rushlight_content::{Kind, Name};

const TREE: &str = "// eels, in a comment\r\nDialogue(start:\"hi\" ,nodes:{\r\n\t\"hi\":(text:\"{eels} {{eels}} eels\",effects:[Add(\"eels\",1),Set(\"eels\"),Recruit(\"ann\")],\r\n\treplies:[(text:\"hi\",next:Some(\"hi\"),when:Heard(\"ann\",\"hi\")),(text:\"\")])})";
const ANN: &str = r#"Npc(name: "ann", region: "green")"#;

fn renamed(old: Name, new: &str) -> Result<Folder, RenameError> {
    let folder = Folder::with(&[("data/dialogue/ann.ron", TREE), ("data/npcs/ann.ron", ANN)]);
    plan(folder.root(), &old, new)?.commit(folder.root())?;
    folder.campaign();
    Ok(folder)
}

#[test]
fn only_mentions_of_that_kind_change() {
    let counter = renamed(Name::new(Kind::Counter, "eels"), "fish").unwrap();
    assert_eq!(
        counter.read("data/dialogue/ann.ron"),
        TREE.replace("\"{eels}", "\"{fish}").replace("Add(\"eels", "Add(\"fish")
    );
    let node = renamed(Name::within(Kind::Node, "ann", "hi"), "ho").unwrap();
    assert_eq!(
        node.read("data/dialogue/ann.ron"),
        TREE.replace("\"hi\"", "\"ho\"").replace("text:\"ho", "text:\"hi")
    );
}

#[test]
fn an_npc_keeps_its_tree_whichever_is_renamed() {
    let npc = renamed(Name::new(Kind::Npc, "ann"), "bea").unwrap();
    assert_eq!([npc.read("data/npcs/bea.ron"), npc.read("data/npcs/ann.ron")], [ANN, ""]);
    assert_eq!(npc.read("data/dialogue/bea.ron"), TREE.replace("\"ann\"", "\"bea\""));
    let tree = renamed(Name::new(Kind::Dialogue, "ann"), "a/b").unwrap().campaign();
    assert_eq!(tree.dialogue_of(tree.npc(&"ann".into()).unwrap()).unwrap().id.as_str(), "a/b");
}

#[test]
fn a_missing_or_taken_id_is_refused() {
    for (old, new) in [("gren", "x"), ("green", "green"), ("green", " ")] {
        assert!(matches!(renamed(Name::new(Kind::Region, old), new), Err(RenameError::BadName(_))));
    }
}
