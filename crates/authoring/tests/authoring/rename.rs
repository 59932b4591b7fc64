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

fn rename_in(files: &[(&str, &str)], kind: Kind, old: &str, new: &str) -> Result<Folder, String> {
    let folder = Folder::with(files);
    match plan(folder.root(), &Name::new(kind, old), new) {
        Ok(changes) => changes.commit(folder.root()).expect("a writable folder"),
        Err(RenameError::BadName(cause)) => return Err(cause),
        Err(error) => panic!("{error:?}"),
    }
    Ok(folder)
}

#[test]
fn an_id_that_would_break_a_file_or_take_anothers_dialogue_is_refused_by_cause() {
    let hello = r#"Dialogue(start: "a", nodes: {"a": (text: "Hello.")})"#;
    let files =
        [("data/npcs/bo.ron", ANN), ("data/npcs/Ada.ron", ANN), ("data/dialogue/door.ron", hello)];
    for (kind, old, new, cause) in [
        (Kind::Npc, "bo", "ada", "take `ada.ron` and `Ada.ron` for one file"),
        (Kind::Npc, "bo", "con", "keeps the name `con.ron` for a device"),
        (Kind::Npc, "bo", "LPT1", "for a device"),
        (Kind::Npc, "bo", "bea ", "a space at one end"),
        (Kind::Npc, "bo", "door", "the NPC `door` would talk from the dialogue `door`"),
        (Kind::Dialogue, "door", "bo", "the NPC `bo` would talk from the dialogue `bo`"),
    ] {
        let refusal = rename_in(&files, kind, old, new).err().unwrap_or_default();
        assert!(refusal.contains(cause), "{new}: {refusal}");
    }
    let recased = rename_in(&files, Kind::Npc, "bo", "Bo").unwrap();
    assert!(recased.read("data/npcs/bo.ron").contains(r#"id: "Bo""#));
}

#[test]
fn an_item_keeps_the_look_that_its_keywords_gave_it() {
    let miniatures = r##"Miniatures(keywords: {"sword": "assets/sword.glb"},
        armour: {"mail": (colour: "#808080", strength: 0.5)})"##;
    let items = r#"{"sword": (name: "", slot: Weapon), "mail": (name: "", slot: Armour), "stick": (name: "", slot: Weapon)}"#;
    let files = [
        ("data/miniatures.ron", miniatures),
        ("data/items.ron", items),
        ("assets/sword.glb", "a model"),
    ];
    let item = |old| {
        rename_in(&files, Kind::Item, old, "new")
            .unwrap()
            .campaign()
            .item(&"new".into())
            .cloned()
            .unwrap()
    };
    assert_eq!(item("sword").model.unwrap().as_str(), "assets/sword.glb");
    assert_eq!(item("mail").armour.unwrap(), "mail");
    assert_eq!(item("stick").model, None);
    assert!(rename_in(&files, Kind::Item, "stick", "sword-2").err().unwrap().contains("a keyword"));
}

#[test]
fn a_region_keeps_its_fog_and_other_connections_their_ids() {
    let world = r#"World(regions: [(id: "green", name: ""), (id: "inn", name: "")],
        connections: [(from: "green", to: "inn"), (from: "green", to: "inn")])"#;
    let files = [("data/world.ron", world)];
    let tavern = rename_in(&files, Kind::Region, "inn", "tavern").unwrap().campaign();
    assert_eq!(tavern.region(&"tavern".into()).unwrap().fog, Some(false));
    let door = rename_in(&files, Kind::Connection, "green-inn", "door").unwrap().campaign();
    assert_eq!(
        Vec::from_iter(door.connections().map(|way| way.id.as_str())),
        ["door", "green-inn-2"]
    );
}
