//! Importing and renaming in a world definition.

use crate::Folder;
use rushlight_authoring::{import, rename};
use rushlight_content::{Bounds, Campaign, Kind, Lock, Name, Weather};

const WORLD: &str = r##"{"startRegion": "a", "regions": {
    "a": {"name": "A", "type": "dungeon", "center": {"x": 1, "y": 2, "z": 3}, "size": [4, 5, 6], "level": 2, "npcs": [{"id": "ann"}],
          "spawnTable": {"creatures": [{"id": "rat", "weight": 0.4, "packSize": [2, 5]}], "resources": [{"id": "reed"}]},
          "weather": "fog", "lighting": "dusk", "music": "lost", "discovered": true},
    "b": {"bounds": {"type": "polygon", "vertices": [[0, 0], [4, 0], [0, 4]], "height": 2}}},
  "connections": [
    {"from": "a", "to": "b", "type": "waterway", "traversalConfig": {"length": 2000, "x": "y"}, "unlockCondition": {"type": "first_traverse", "mode": "racing"}},
    {"from": "a", "to": "b", "bidirectional": false, "visualType": "none", "unlockCondition": {"type": "key", "itemId": "k", "consumable": true}},
    {"id": "q", "from": "a", "to": "b", "bidirectional": true, "unlocked": true, "unlockCondition": {"type": "quest", "questId": "errand"}},
    {"id": "t", "from": "a", "to": "b", "bidirectional": true, "unlockCondition": {"type": "time", "timeRange": [22, 2]}},
    {"id": "r", "from": "a", "to": "b", "bidirectional": true, "unlockCondition": {"type": "reputation", "faction": "f", "minRep": 3}}]}"##;

#[test]
fn a_world_is_imported_with_its_locks_and_placeholders() {
    let folder = Folder::with(&[("w.json", WORLD)]);
    let plan =
        |overwrites| import::plan(folder.root(), &[folder.root().join("w.json")], overwrites);
    let import = plan(false).unwrap();
    import.changes.commit(folder.root()).unwrap();
    assert_eq!(Campaign::load(folder.root()).campaign.unwrap().settings().start.as_str(), "green");
    assert!(plan(false).is_err());
    plan(true).unwrap().changes.commit(folder.root()).unwrap();
    for words in [
        "`a-b` has no `bidirectional`",
        "the creature `rat`",
        "the item `k`",
        "the quest `errand`",
        "the NPC `ann`",
        "music `lost`",
        "`traversalConfig.x`",
    ] {
        assert!(
            import.notes.iter().any(|note| note.contains(words)),
            "{words} in {:#?}",
            import.notes
        );
    }
    let campaign = Campaign::load(folder.root()).campaign.unwrap();
    let a = campaign.region(&campaign.settings().start).unwrap();
    let ways = Vec::from_iter(campaign.connections());
    assert_eq!(
        (&a.bounds, a.weather, a.spawns[0].pack, a.centre.z),
        (&Bounds::Box(4.0, 5.0, 6.0), Weather::Mist, (2, 5), 3.0)
    );
    let locks = [
        Lock::FirstTraversal,
        Lock::ConsumableKey("k".into()),
        Lock::Quest("errand".into()),
        Lock::Time(22.0, 2.0),
        Lock::Reputation("f".to_owned(), 3),
    ];
    assert_eq!(Vec::from_iter(ways.iter().map(|way| way.lock.clone())), locks);
    assert_eq!(
        (
            ways[0].mode.as_deref(),
            ways[0].one_way,
            ways[1].one_way,
            campaign.settings().effects.len()
        ),
        (Some("race"), false, true, 1)
    );
}

#[test]
fn a_connection_keeps_its_id_when_an_end_is_renamed() {
    let world = r#"World(regions: [(id: "green", name: ""), (id: "b", name: "")], connections: [(from: "green", to: "b"), (from: "b", to: "green")])"#;
    let folder = Folder::with(&[("data/world.ron", world)]);
    for (kind, old, new) in [(Kind::Connection, "b-green", "back"), (Kind::Region, "b", "c")] {
        rename::plan(folder.root(), &Name::new(kind, old), new)
            .unwrap()
            .commit(folder.root())
            .unwrap();
    }
    assert_eq!(
        Vec::from_iter(folder.campaign().connections().map(|way| way.id.to_string())),
        ["green-b", "back"]
    );
}
