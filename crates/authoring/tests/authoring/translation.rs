//! Writing and updating PO files, and playing with them.

use crate::Folder;
use rushlight_authoring::translation::{self, Coverage};
use rushlight_content::{
    Campaign, Kind, Language, Languages, Message, Name, Tag, Text,
    language::{interface, kit_entries, po, pseudo_translation},
    name_of, template, write_atomically,
};
use rushlight_sim::{Beginning, Command, Layout, Save, World, message};
use std::{collections::BTreeMap, path::Path, process, sync::Arc};

const FRENCH: &str = "data/locale/fr.po";
const SCRIPT: &str = "data/dialogue/ann.yarn";
const ANN: &str = r#"title: Start
---
<<declare $pears = 1>>
<<declare $mood = "glum">>
Ann: Good morning to you, {hero()}.
Crier: I have [plural value={$pears} one="a pear" other="% pears"/], and am {$mood}.
-> Right.
    <<give elixir>>
    Ann: Mind the "step".
-> Tell me the news. <<if $met_reeve>> #greyed
-> Right. #line:turn
    <<set $met_reeve to true>>
    Ann: The mill is that way.
===
"#;

fn folder() -> Folder {
    Folder::with(&[
        (
            "data/npcs/ann.ron",
            r#"Npc(name: "Ann", region: "green", faction: "mill-folk", stats: (loot: [(effects: [Reputation("mill-folk", 1)])]))"#,
        ),
        (
            "data/items.ron",
            r#"{"elixir": (name: "brine elixir", description: "=Salty,\nand cold.")}"#,
        ),
        (SCRIPT, ANN),
    ])
}

fn french() -> Tag {
    "fr".parse().expect("a code")
}

impl Folder {
    fn write(&self, file: &str, text: &str) {
        write_atomically(&self.root().join(file), text).expect("a writable file");
    }

    /// Does what `rushlight translate fr` does.
    fn translate(&self) -> Coverage {
        let loaded = Campaign::load(self.root());
        let campaign = loaded.campaign.as_ref().expect("no errors");
        let texts = translation::texts(&loaded, campaign, &BTreeMap::<_, Layout>::new())
            .expect("no scenes");
        let changes =
            translation::plan(self.root(), campaign, &texts, &french()).expect("a sound file");
        changes.commit(self.root()).expect("a writable folder");
        Coverage::of(campaign, &self.language(), &texts)
    }

    fn language(&self) -> Language {
        let languages = Languages::load(self.root(), &self.campaign());
        assert_eq!(languages.problems().next(), None);
        languages.find(&french()).expect("a file")
    }

    fn entries(&self) -> Vec<po::Entry> {
        po::read(&Text::read(self.root(), FRENCH.as_ref(), u64::MAX >> 1).expect("a file"))
            .expect("PO")
    }

    fn entry(&self, source: &str) -> po::Entry {
        let found = self.entries().into_iter().find(|entry| entry.source.contains(source));
        found.unwrap_or_else(|| panic!("no entry has {source:?}"))
    }

    /// Gives each text of the campaign's own a translation that ends with its id.
    fn fill_in(&self) {
        self.translate();
        let mut entries = self.entries();
        for entry in entries.iter_mut().filter(|entry| entry.translation.is_empty()) {
            entry.translation = format!("{} <{}>", pseudo_translation(&entry.source), entry.id);
            entry.comments.push(format!("about {}", entry.id));
        }
        self.write(FRENCH, &po::write(&entries));
    }

    fn run(&self, line: &str) {
        let mut words = line.split(' ');
        let mut command = process::Command::new(words.next().expect("a program"));
        let output = command
            .args(words)
            .current_dir(self.root())
            .output()
            .expect("gettext and translate-toolkit");
        assert!(output.status.success(), "{line}: {output:?}");
    }
}

#[test]
fn an_entry_has_its_id_its_speaker_the_line_before_and_its_place() {
    let folder = folder();
    folder.translate();
    let entry = folder.entry("The mill is");
    assert_eq!(entry.notes, ["Speaker: Ann", "Line before: Hero: Right."]);
    assert_eq!(entry.references[0], "data/dialogue/ann.yarn:13");
    assert!(entry.id.starts_with("line:ann-"));
    assert_eq!(
        folder.entry("I have").source,
        r#"I have [plural value={pears} one="a pear" other="{pears} pears"/], and am {mood}."#
    );
    for source in ["Crier", "glum", "met reeve", "Mill folk", "Gained: {item}.", "New game"] {
        assert!(folder.entries().iter().any(|entry| entry.source == source), "{source}");
    }
    let written = folder.read(FRENCH);
    folder.translate();
    assert_eq!(folder.read(FRENCH), written);
}

#[test]
fn a_conversation_and_its_save_are_the_same_in_every_language() {
    let folder = folder();
    folder.fill_in();
    let campaign = Arc::new(folder.campaign());
    let layouts = Arc::new(BTreeMap::<_, Layout>::new());
    let mut world = World::new(campaign.clone(), layouts.clone(), Beginning::default()).unwrap();
    world.apply(Command::Converse { npc: "ann".into() }).unwrap();
    world.apply(Command::Reply { number: 1 }).unwrap();
    let language = folder.language();
    let offers = world.prompt().unwrap().offers;
    assert!(language.text(&offers[2].text).ends_with("<line:turn>"));
    assert!(language.text(offers[1].number.as_ref().unwrap_err()).ends_with("<word:met_reeve>"));
    world.apply(Command::Reply { number: 1 }).unwrap();

    let log = |world: &World| {
        let parts =
            world.log().lines().flat_map(|line| line.speaker().into_iter().chain([&line.message]));
        Vec::from_iter(parts.map(|message| language.text(message)))
    };
    let save =
        Save::read(&Text::decode(Path::new(""), world.save().text().as_bytes()).unwrap()).unwrap();
    let loaded = World::load(campaign, layouts, Beginning::default(), save).unwrap();
    assert_eq!(log(&loaded), log(&world));
    assert!(log(&world).iter().all(|text| text.contains('‹')), "{:#?}", log(&world));
    let all = log(&world).concat();
    assert!(
        ["<value:", "<speaker:", "<campaign:hero>", "<item:elixir>", "<npc:ann>"]
            .iter()
            .all(|id| all.contains(id))
    );
}

#[test]
fn an_update_keeps_the_translators_work_and_marks_what_changed() {
    let folder = folder();
    folder.fill_in();
    let before = folder.entries();
    let script = ANN
        .replace("Good morning to you", "Good evening to you")
        .replace("The mill is that way.", "Nobody knows.")
        .replace("-> Right.\n", "-> Who are you?\n-> Right.\n");
    folder.write(SCRIPT, &script);
    folder.write("data/items.ron", r#"{"elixir": (name: "tonic")}"#);
    let coverage = folder.translate();
    assert_eq!((coverage.fuzzy, coverage.all - coverage.done), (3, 4));

    let old = |source: &str| before.iter().find(|entry| entry.source.contains(source)).unwrap();
    for (now, then) in [
        ("Good evening", "Good morning"),
        ("Nobody knows", "The mill is"),
        ("tonic", "brine elixir"),
    ] {
        let entry = folder.entry(now);
        assert!(entry.is_fuzzy());
        assert_eq!(
            (entry.translation, entry.comments),
            (old(then).translation.clone(), old(then).comments.clone())
        );
        assert_eq!(entry.previous.as_ref(), Some(&old(then).source));
    }
    assert_eq!(folder.entry("Who are you").translation, "");
    assert_eq!(
        (folder.entry("Right.").is_fuzzy(), folder.entry("Right.").translation),
        (false, old("Right.").translation.clone())
    );
    assert!(folder.entry("Salty").is_obsolete);
    folder.run("msgfmt --check -o out.mo data/locale/fr.po");

    folder.write(
        "data/items.ron",
        r#"{"elixir": (name: "tonic", description: "=Salty,\nand cold.")}"#,
    );
    folder.translate();
    assert_eq!(
        (folder.entry("Salty").is_obsolete, folder.entry("Salty").translation),
        (false, old("Salty").translation.clone())
    );
}

#[test]
fn translations_follow_a_rename_before_and_after_an_update() {
    let folder = folder();
    folder.write("data/npcs/bob.ron", r#"Npc(name: "Ann", region: "green")"#);
    folder.fill_in();
    for (kind, old, new) in [
        (Kind::Npc, "bob", "zed"),
        (Kind::Counter, "pears", "plums"),
        (Kind::Item, "elixir", "cure"),
    ] {
        let changes =
            rushlight_authoring::rename::plan(folder.root(), &Name::new(kind, old), new).unwrap();
        changes.commit(folder.root()).unwrap();
    }
    for _ in ["before", "after"] {
        assert!(
            folder
                .language()
                .text(&name_of(&folder.campaign(), Kind::Npc, "zed"))
                .ends_with("<npc:bob>")
        );
        let coverage = folder.translate();
        assert_eq!(coverage.done, coverage.all);
        assert!(folder.entry("I have").translation.contains("{plums}"));
    }
}

#[test]
fn a_file_survives_gettext_and_a_spreadsheet() {
    let trips: [&[&str]; 3] = [
        &["msgmerge -q -o data/locale/fr.po before.po before.po"],
        &[
            "po2csv --progress=none before.po sheet.csv",
            "csv2po --progress=none -t before.po sheet.csv data/locale/fr.po",
        ],
        &[
            "po2csv --progress=none before.po sheet.csv",
            "csv2po --progress=none sheet.csv data/locale/fr.po",
        ],
    ];
    let folder = folder();
    folder.fill_in();
    let written = folder.read(FRENCH);
    let pairs = || {
        let entries = folder.entries().into_iter().filter(|entry| !entry.is_header());
        Vec::from_iter(
            entries.map(|entry| (entry.id, entry.source, entry.translation, entry.flags)),
        )
    };
    let before = pairs();
    for trip in trips {
        folder.write("before.po", &written);
        std::fs::remove_file(folder.root().join(FRENCH)).unwrap();
        trip.iter().for_each(|line| folder.run(line));
        assert_eq!(
            pairs().into_iter().zip(&before).find(|(now, then)| now != *then),
            None,
            "{trip:?}"
        );
        folder.translate();
        assert_eq!(
            pairs().into_iter().zip(&before).find(|(now, then)| now != *then),
            None,
            "{trip:?}"
        );
        folder.run("msgfmt --check -o out.mo data/locale/fr.po");
    }
}

#[test]
fn every_name_that_the_game_can_show_is_listed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let loaded = Campaign::load(&root);
    let campaign = loaded.campaign.as_ref().unwrap();
    let texts = translation::texts(&loaded, campaign, &BTreeMap::<_, Layout>::new()).unwrap();
    let mut kinds = std::collections::BTreeSet::new();
    for (name, _) in loaded.uses().filter(|(_, found)| found.is_definition) {
        let Message::Template { id, source, .. } = name_of(campaign, name.kind, &name.id) else {
            panic!()
        };
        let has_name = !matches!(
            name.kind,
            Kind::Dialogue
                | Kind::Object
                | Kind::Connection
                | Kind::Armour
                | Kind::Missile
                | Kind::Tactics
        );
        assert_eq!(
            texts.iter().any(|text| text.id == id && text.source == source),
            has_name,
            "{id}"
        );
        kinds.insert(name.kind);
    }
    assert!(kinds.len() > 18, "{kinds:?}");
}

#[test]
fn every_wording_has_its_variables_and_the_kits_three_translations() {
    let wordings = Vec::from_iter(interface::WORDINGS.iter().chain(message::WORDINGS));
    for wording in &wordings {
        let mut parameters = wording.parameters.to_vec();
        parameters.sort_unstable();
        assert_eq!(template::variables(wording.english), parameters, "{}", wording.id);
        assert_eq!(
            wordings.iter().filter(|other| other.id == wording.id).count(),
            1,
            "{}",
            wording.id
        );
    }
    for tag in ["de", "es", "fr"] {
        let entries = kit_entries(&tag.parse().unwrap());
        for wording in &wordings {
            let is_its =
                |entry: &&po::Entry| entry.id == wording.id && entry.source == wording.english;
            assert!(
                entries.iter().find(is_its).is_some_and(|entry| !entry.translation.is_empty()),
                "{tag} {}",
                wording.id
            );
        }
    }
}
