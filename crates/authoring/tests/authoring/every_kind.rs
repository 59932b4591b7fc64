//! A campaign that names every kind of id in every way that it can be named.
//!
//! Each id that gets renamed ends in `_x`, and is part of no other word. So the right result of a
//! rename is known without the code under test: replace the word in every file and file name.
//! `«»` marks a value that may be wrapped in `Some`, and `¤` a number that may be spelt as any float.

use crate::Folder;
use rushlight_authoring::rename::plan;
use rushlight_content::{Condition, Document, Effect, Kind, Lock, Name, RegionId, Rename, Slot};
use rushlight_sim::{ActorId, Beginning, Command, HeroChoices, Layout, World};
use serde::de::DeserializeOwned;
use std::{collections::BTreeMap, path::Path, sync::Arc};

pub(crate) const SCRIPT: &str = "data/dialogue/script.yarn";

pub(crate) const FILES: [(&str, &str); 21] = [
    (
        "data/campaign.ron",
        r#"Campaign(format: 1, title: "T", start: "region_x", party: ["npc_x"], effects: [Give("item_x")],
        hero: (equipment: (weapon: «"item_x"», extra: {"slot_x": "band"}), creation: «(classes: ["class_x"])»,
        stats: (class: «"class_x"», attributes: {"attribute_x": 1}, abilities: ["zap"], spells: ["ability_x"], loot: [(effects: [Set("flag_x")])])),
        starts: {"late": (region: «"region_x"», at: «(¤90, ¤0.5)», effects: [Learn("ability_x")])},
        endings: {"ending_x": (title: "End", text: "é {counter_x} {{of}} {hero}"), "other": (title: "", text: "")})"#,
    ),
    (
        "data/world.ron",
        r#"World(regions: [
            (id: "region_x", name: "R", npcs: ["npc_x"], spawns: [(creature: "creature_x", weight: ¤0.5)],
             resources: [(item: "item_x")], objectives: {"Find it": Item("item_x")}, biome: «"forest"»),
            (id: "nook", name: "N", inside: «"region_x"»),
            (id: "far", name: "F", centre: (¤90, ¤0, ¤0.5), biome: «"forest"»)],
        connections: [
            (id: "a", from: "region_x", to: "far", radius: ¤90, width: «¤0.5», lock: Key("item_x")),
            (id: "connection_x", from: "far", to: "region_x", lock: ConsumableKey("item_x"),
             when: «Flag("flag_x")», refusal: «"{counter_x}"»),
            (id: "c", from: "far", to: "nook", lock: Quest("quest_x")),
            (id: "d", from: "far", to: "nook", lock: Reputation("faction_x", 1)),
            (id: "e", from: "far", to: "nook", lock: Ability("ability_x")),
            (id: "f", from: "far", to: "nook", lock: Level(2)),
            (id: "g", from: "far", to: "nook", lock: Time(¤1, ¤2)),
            (id: "h", from: "far", to: "nook", lock: FirstTraversal),
            (id: "i", from: "far", to: "nook", lock: None),
            (id: "j", from: "far", to: "nook", lock: Custom("rust"))])"#,
    ),
    (
        "data/items.ron",
        r#"{"first": (name: "F", price: «1», ability: «"ability_x"»),
        "band": (name: "B", slot: «Extra("slot_x")», damage_type: «"damage_type_x"», bonuses: [Grants("ability_x")]), "item_x": (name: "I", description: "{counter_x}", price: «2»,
        slot: «Weapon», when: «Flag("flag_x")», effects: [Take("item_x")])}"#,
    ),
    (
        "data/objects.ron",
        r#"{"idle": (), "object_x": (when: «Open("object_x")», refusal: «"{counter_x}"»,
        effects: [Shut("object_x")], dialogue: «"dialogue_x"»)}"#,
    ),
    (
        "data/creatures.ron",
        r#"{"creature_x": (name: "C", equipment: (weapon: «"item_x"»), stats: (speed: ¤90, spells: ["ability_x"],
        class: «"class_x"», talents: ["talent_x"], tactics: «"tactics_x"», damage_type: «"damage_type_x"»))}"#,
    ),
    (
        "data/spells.ron",
        r#"{"ability_x": (name: "S", missile: "bolt", strength: "1d6", recharge: ¤0.5)}"#,
    ),
    ("data/miniatures.ron", r#"Miniatures(missiles: {"bolt": (model: "assets/bolt.glb")})"#),
    (
        "data/npcs/npc_x.ron",
        r#"Npc(name: "N", region: "region_x", dialogue: «"dialogue_x"», faction: «"faction_x"»,
        stock: {"item_x": 1}, remarks: [(text: "{counter_x}", when: «Flag("flag_x")»)], present: «Not(Ended("quest_x"))»,
        schedule: [(hour: ¤0.5, region: «"region_x"»)], guard: «(when: «Flag("flag_x")»)»)"#,
    ),
    (
        "data/quests/quest_x.ron",
        r#"Quest(title: "Q", stages: {"stage_x": (text: "{counter_x}", effects: [Quest("quest_x", "end")]),
        "end": (text: "", ends: true)})"#,
    ),
    (
        "data/dialogue/dialogue_x.ron",
        r#"Dialogue(start: [(when: «Heard("dialogue_x", "node_x")», node: "node_x"), (node: "node_x")],
        nodes: {"node_x": (speaker: «"npc_x"», later: ["{counter_x}"], when: «Any([Check("skill_x", -9), Item("first")])»,
        directions: [Walk("npc_x", "npc_x")], branches: [(when: «Flag("flag_x")», next: «"node_x"»)], text: "\u{e9} \"{counter_x}\" \\", effects: [
            Set("flag_x"), Clear("flag_x"), Add("counter_x", 1), SetCounter("counter_x", 1), Give("item_x"),
            GiveItems("item_x", 2), Take("item_x"), TakeItems("item_x", 2), Earn(1), Pay(1), PayUpTo(1),
            TakeUpTo("item_x", 2), Remark("npc_x", "{counter_x}"), Talk("dialogue_x"), Remove("npc_x"), Restore("npc_x"),
            Move("npc_x", "region_x"), MoveTo("npc_x", "region_x", "well"), Spawn("creature_x", "well"),
            If(Flag("flag_x"), [Give("item_x")], [Give("item_x")]), Chance(¤1, [Give("item_x")], []), OneOf([[Give("item_x")]]),
            SetQuest("quest_x", "stage_x"),
            Quest("quest_x", "stage_x"), Experience(1), Level(2), Reputation("faction_x", 1), Learn("ability_x"),
            Forget("ability_x"), Wait(¤0.5), WaitUntil(¤1), Visit("region_x"), Teleport("region_x"),
            Recruit("npc_x"), Dismiss("npc_x"), Open("object_x"), Shut("object_x"), Unlock("connection_x"),
            Lock("connection_x"), Connect("connection_x"), Disconnect("connection_x"), Fight("npc_x"),
            ExperienceFor("npc_x", 1), Approve("npc_x", 1), Teach("npc_x", "ability_x"), If(Gold(9), [Rest], []), Cure("status_x"),
            Inflict("status_x", ¤90), Hurt("1d4"), Heal("1d4"), Alarm(¤0.5), Shop("npc_x"), Say("{counter_x}"), End("ending_x"), Custom("rust")],
        replies: [
            (text: "{counter_x}", next: «"node_x"», locked: Because("{counter_x}"), when: «All([
                Flag("flag_x"), Counter("counter_x", 1), Item("item_x"), Items("item_x", 2), Gold(1),
                Started("quest_x"), Ended("quest_x"), Quest("quest_x", "stage_x"), Reached("quest_x", "stage_x"),
                Level(1), Reputation("faction_x", 1), Ability("ability_x"), Time(¤1, ¤2), Visited("region_x"),
                Heard("dialogue_x", "node_x"), InParty("npc_x"), Open("object_x"), Anxiety(¤0.5),
                Anxious("npc_x", ¤0.5), At("region_x"), In("npc_x", "region_x"), Exactly(Items("item_x", 1)),
                Approval("npc_x", 1), Check("skill_x", 1), Try("skill_x", 1), Attribute("attribute_x", 1),
                Class("class_x"), Status("status_x"), Defeated("npc_x"), Not(Any([Flag("flag_x"), Custom("rust")]))])»),
            (text: "Again", jump: «"dialogue_x"», next: «"node_x"»),
            (text: "Bye")])})"#,
    ),
    (
        SCRIPT,
        r#"title: Start
---
<<if $flag_x and item("item_x") and heard("dialogue_x", "node_x") or reputation("faction_x") > 1>>
    npc_x: You have {$counter_x} and {items("item_x")}. // A comment stays.
<<endif>>
<<set $counter_x += 1>>
<<quest quest_x stage_x>>
<<learn "ability_x">>
<<walk npc_x npc_x>>
<<open object_x>>
<<lock connection_x>>
<<spawn creature_x well>>
<<teleport region_x>>
<<inflict status_x 5>>
<<if check("skill_x", 5) and class("class_x") and attribute("attribute_x") > 1>>
    <<teach npc_x ability_x>>
<<endif>>
<<end ending_x>>
===
"#,
    ),
    ("data/rules/attributes.ron", r#"{"attribute_x": (name: "A", each: [Skill("skill_x", 1)])}"#),
    ("data/rules/skills.ron", r#"{"skill_x": (name: "S", used_for: «Traps»)}"#),
    ("data/rules/resources.ron", r#"{"resource_x": (name: "R", regain: ¤0.5)}"#),
    ("data/rules/damage_types.ron", r#"{"damage_type_x": (name: "D")}"#),
    ("data/rules/slots.ron", r#"{"slot_x": (name: "S")}"#),
    (
        "data/rules/talents.ron",
        r#"{"talent_x": (name: "T", bonuses: [Attribute("attribute_x", 1), Resist("damage_type_x", 1), Immune("status_x")])}"#,
    ),
    (
        "data/rules/classes.ron",
        r#"{"class_x": (name: "C", tactics: «"tactics_x"», equipment: (weapon: «"item_x"»),
        levels: [(bonuses: [Resource("resource_x", 9)], choose: ["talent_x"])])}"#,
    ),
    (
        "data/rules/abilities.ron",
        r#"{"zap": (name: "Z", target: Self, range: «¤90», cost: {"resource_x": 1}, ai: (when: [Has("status_x")]), does: [
        Refill("resource_x", "0"), Sometimes(¤0, [Damage("1d4 + max(1, attribute_x)", "damage_type_x"),
        Summon("creature_x", ¤1), Inflict("status_x", ¤1), Cure("status_x")])])}"#,
    ),
    (
        "data/rules/statuses.ron",
        r#"{"status_x": (name: "S", absorbs: «"attribute_x*attribute_x"», afterwards: [Mend("attribute_x")])}"#,
    ),
    (
        "data/rules/tactics.ron",
        r#"{"tactics_x": (actions: [(rating: 1, does: Use("ability_x"), when: [TargetHas("status_x")]),
        (rating: 1, does: Become("tactics_x"), when: [Story(Flag("flag_x"))], say: «"{counter_x}"»)])}"#,
    ),
];

/// The campaign, with each file's name and text passed through `rename`, and its text then through `spell`.
pub(crate) fn folder(
    rename: impl Fn(&str) -> String,
    mut spell: impl FnMut(&str) -> Vec<u8>,
) -> Folder {
    let folder = Folder::with(&[("assets/bolt.glb", "a model")]);
    for (file, text) in FILES {
        let path = folder.root().join(rename(file));
        let content = if file == SCRIPT {
            rename(text).replace('\n', "\r\n").into_bytes()
        } else {
            spell(&rename(text))
        };
        rushlight_content::write_atomically(&path, content).expect("a writable file");
    }
    folder
}

pub(crate) fn plainly(text: &str) -> Vec<u8> {
    text.replace(['«', '»', '¤'], "").into_bytes()
}

pub(crate) fn name_of(kind: Kind) -> Name {
    let id = |kind: Kind| format!("{kind}_x").to_lowercase().replace(' ', "_");
    Name::within(kind, kind.owner().map(id).unwrap_or_default(), id(kind))
}

/// The parser lists an enum's variants when it is given none of them.
fn variants<T: DeserializeOwned>() -> Vec<String> {
    let problem = Document::new(Path::new(""), "Zzzzzzzzzzzzzzzzzzzz").read::<T>().err();
    let list = problem.and_then(|problem| problem.help).expect("a list of variants");
    list.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

#[test]
fn the_campaign_has_every_condition_effect_and_lock() {
    let (effects, conditions) = FILES[9].1.split_once("replies:").unwrap();
    for (text, variants, prefix) in [
        (effects, variants::<Effect>(), ""),
        (conditions, variants::<Condition>(), ""),
        (FILES[1].1, variants::<Lock>(), "lock: "),
    ] {
        assert!(variants.len() >= 10);
        for variant in variants {
            let is_there =
                ["(", ")", "]"].iter().any(|end| text.contains(&format!("{prefix}{variant}{end}")));
            assert!(is_there, "{variant} is missing");
        }
    }
}

#[test]
fn renaming_any_kind_changes_each_mention_and_no_other_byte() {
    for old in Kind::RENAMABLE.map(name_of) {
        let replace = |text: &str| text.replace(&old.id, "renamed");
        let renamed = folder(str::to_owned, plainly);
        let expected = folder(replace, plainly);
        let changes = plan(renamed.root(), &old, "renamed");
        changes
            .unwrap_or_else(|error| panic!("{old:?}: {error:?}"))
            .commit(renamed.root())
            .unwrap();
        for (file, _) in FILES {
            for file in [file.to_owned(), replace(file)] {
                assert_eq!(renamed.read(&file), expected.read(&file), "{old:?} in {file}");
            }
        }
        let Name { kind, owner, id: from } = old;
        assert_eq!(renamed.take_renames(), [Rename { kind, owner, from, to: "renamed".into() }]);
        assert_eq!(renamed.campaign(), expected.campaign());
    }
}

#[test]
fn any_kind_can_be_given_an_id_that_needs_escaping_and_be_given_its_own_back() {
    // Formulas name attributes, so their ids are plain words.
    for old in Kind::RENAMABLE.into_iter().filter(|kind| *kind != Kind::Attribute).map(name_of) {
        let folder = folder(str::to_owned, plainly);
        // A script could not hold such an id.
        std::fs::remove_file(folder.root().join(SCRIPT)).unwrap();
        let before = folder.campaign();
        let odd = Name::within(old.kind, &old.owner, "a \"b\"/é\\");
        for (from, to) in [(&old, &odd), (&odd, &old)] {
            plan(folder.root(), from, &to.id).unwrap().commit(folder.root()).unwrap();
        }
        assert_eq!(folder.take_renames().len(), 2);
        assert_eq!(folder.campaign(), before, "{old:?}");
    }
}

#[test]
fn a_save_follows_the_renaming_of_any_kind() {
    let no_scenes = Arc::new(BTreeMap::<RegionId, Layout>::new());
    // One game before the dialogue that does everything, and one after it.
    let games = |folder: &Folder, rename: &dyn Fn(&str) -> String| {
        [false, true].map(|talks| {
            let hero = Some(HeroChoices {
                name: "H".to_owned(),
                figure: None,
                class: Some(rename("class_x").as_str().into()),
                attributes: [(rename("attribute_x").as_str().into(), 1)].into(),
            });
            let beginning = Beginning { hero, ..Beginning::default() };
            let mut world =
                World::new(Arc::new(folder.campaign()), no_scenes.clone(), beginning).unwrap();
            let actor = || ActorId::Hero;
            for command in [
                Command::Cause { effect: Effect::Set(rename("flag_x")) },
                Command::Cause { effect: Effect::Learn(rename("ability_x")) },
                Command::Cause { effect: Effect::Inflict(rename("status_x").as_str().into(), 9.0) },
                Command::PickTalent { actor: actor(), talent: rename("talent_x").as_str().into() },
                Command::TakeOff {
                    actor: actor(),
                    slot: Slot::Extra(rename("slot_x").as_str().into()),
                },
                Command::UseAbility {
                    actor: actor(),
                    ability: "zap".into(),
                    target: None,
                    at: None,
                },
            ] {
                world.apply(command).unwrap();
            }
            (0..20).for_each(|_| drop(world.tick()));
            if talks {
                world.apply(Command::Converse { npc: rename("npc_x").as_str().into() }).unwrap();
            }
            world
        })
    };
    for old in Kind::RENAMABLE.map(name_of) {
        let folder = folder(str::to_owned, plainly);
        let saves = games(&folder, &str::to_owned).map(|world| world.save());
        // A save names tactics only in a fight, and never a type of damage.
        assert!(
            matches!(old.kind, Kind::Tactics | Kind::DamageType)
                || saves.iter().any(|save| save.text().contains(&old.id)),
            "{old:?}"
        );
        plan(folder.root(), &old, "renamed").unwrap().commit(folder.root()).unwrap();
        let fresh = games(&folder, &|text| text.replace(&old.id, "renamed"));
        for (save, fresh) in saves.into_iter().zip(fresh) {
            let campaign = Arc::new(folder.campaign());
            let loaded =
                World::load(campaign, no_scenes.clone(), Beginning::default(), save).unwrap();
            let outline = |world: &World| {
                let actors = Vec::from_iter(world.scene().actors().map(|actor| actor.id.clone()));
                (world.story().clone(), world.region().clone(), actors)
            };
            assert_eq!(outline(&loaded), outline(&fresh), "{old:?}");
        }
    }
}
